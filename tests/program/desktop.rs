//! A private X server to run the real window on.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::{Sandbox, project_file};

pub const WIDTH: u32 = 1440;
pub const AMBER: [u8; 3] = [0xff, 0xb3, 0x47];
pub const RED: [u8; 3] = [0xff, 0x55, 0x66];
pub const CYAN: [u8; 3] = [0x5f, 0xd4, 0xe0];

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub display: String,
    _server: Process,
    pub sandbox: Sandbox,
}

impl Desktop {
    pub fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write(
            "night-shift/settings.ron",
            "(version: 1, step_down: false, frame_cap: 30, pause_unfocused: false)",
        );
        let mut server = Command::new("Xvfb")
            .args(
                "-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 1440x900x24 -fbdir"
                    .split(' '),
            )
            .arg(sandbox.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed; tools/test installs it");
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server, sandbox }
    }

    pub fn launch(&self, line: &str) -> Command {
        let mut command = self.sandbox.command(line);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("NIGHT_SHIFT_FAULTS", self.sandbox.path(""));
        // No test may reach the machine's own speakers.
        command.env("ALSA_CONFIG_PATH", self.sandbox.path("asound.conf"));
        command
    }

    /// Starts a window manager, for minimising and closing.
    pub fn manage(&self) -> Process {
        let mut manager = Command::new("openbox");
        manager.env("DISPLAY", &self.display).env("HOME", self.sandbox.path(""));
        manager.args(["--startup", "touch managed"]).current_dir(self.sandbox.path(""));
        let manager = manager.stderr(Stdio::null()).stdout(Stdio::null()).spawn();
        let manager = Process(manager.expect("openbox is installed; tools/test installs it"));
        wait_for("the window manager", || self.sandbox.path("managed").exists());
        manager
    }

    pub fn xdotool(&self, line: &str) {
        let status =
            Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed; tools/test installs it").success());
    }

    pub fn cause(&self, fault: &str) {
        self.sandbox.write(fault, "");
        wait_for(fault, || !self.sandbox.path(fault).exists());
    }

    /// Enough for the game to take its input and tick, however slowly it draws.
    pub fn let_frames_pass(&self) {
        for _ in 0..4 {
            // A frame takes the file, and comes to no harm.
            self.cause("suboptimal");
        }
    }

    pub fn shows_the_title(&self) -> bool {
        (300..800).filter(|&y| self.pixel(330, y) == AMBER).count() > 20
    }

    /// The button that starts a round.
    pub fn shows_the_museums_card(&self) -> bool {
        (500..800).filter(|&y| self.pixel(320, y) == AMBER).count() > 20
    }

    pub fn wait_for_the_title(&self) {
        wait_for("the title", || self.shows_the_title());
        self.xdotool("search --name Night.Shift windowfocus --sync");
    }

    pub fn open_the_title(&self) -> Process {
        let game = Process(self.launch("--mute --quality low").spawn().unwrap());
        self.wait_for_the_title();
        game
    }

    pub fn quit(&self, mut game: Process) {
        self.xdotool("key ctrl+q");
        wait_for("the game to quit", || game.0.try_wait().unwrap().is_some());
        assert!(game.0.wait().unwrap().success());
    }

    /// The pause menu's first button.
    pub fn is_paused(&self) -> bool {
        (300..480).filter(|&y| self.pixel(800, y) == AMBER).count() > 30
    }

    /// A saved campaign, taken up in the middle of a night.
    pub fn continue_a_night(&self, flags: &str) -> Process {
        self.sandbox
            .write("night-shift/saves/slot-1.ron", project_file("tests/frozen/save-v1.ron"));
        let mut command = self.launch(&format!("--mute --quality low {flags}"));
        let game = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        wait_for("the title", || (400..700).any(|y| self.pixel(130, y) == AMBER));
        self.xdotool("search --name Night.Shift windowfocus --sync key Tab Return");
        self.resume();
        game
    }

    pub fn resume(&self) {
        wait_for("a pause", || self.is_paused());
        self.xdotool("key space");
        wait_for("play", || !self.is_paused());
    }

    /// From the server's framebuffer, an XWD file: a header, a colour table, then BGRX pixels.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let file = std::fs::File::open(self.sandbox.path("Xvfb_screen0")).unwrap();
        let word = |offset: u32| {
            let mut bytes = [0; 4];
            file.read_exact_at(&mut bytes, offset.into()).unwrap();
            bytes
        };
        let start = u32::from_be_bytes(word(0)) + 12 * u32::from_be_bytes(word(76));
        let [blue, green, red, _] = word(start + 4 * (y * WIDTH + x));
        [red, green, blue]
    }
}

pub fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !has_happened() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}
