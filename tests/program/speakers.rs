//! The running game, recorded through a private PulseAudio server.

use std::io::Read;
use std::process::{Command, Stdio};

use super::desktop::{AMBER, Desktop, Process, RED, wait_for};

struct Server<'a> {
    _process: Process,
    desktop: &'a Desktop,
}

impl<'a> Server<'a> {
    fn start(desktop: &'a Desktop) -> Self {
        let socket = desktop.sandbox.path("pulse.sock");
        let _ = std::fs::remove_file(&socket);
        let config = format!("pcm.!default {{ type pulse server \"unix:{}\" }}", socket.display());
        desktop.sandbox.write("asound.conf", config);
        let listen =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let mut command = tool(desktop, "pulseaudio");
        command.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]);
        command.args(["-L", "module-null-sink norewinds=1", "-L", &listen]);
        let process = command.spawn().expect("tools/test puts a private pulseaudio on PATH");
        wait_for("the sound server", || socket.exists());
        Self { _process: Process(process), desktop }
    }

    /// The loudest of half a second of samples.
    fn peak(&self) -> u16 {
        let mut command = tool(self.desktop, "parec");
        command.args(["-d", "null.monitor", "--format=s16le", "--latency-msec=50"]);
        let mut recorder = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let mut bytes = vec![0; 88_200];
        recorder.0.stdout.take().unwrap().read_exact(&mut bytes).unwrap();
        let samples = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        samples.map(i16::unsigned_abs).max().unwrap()
    }

    fn streams(&self) -> usize {
        let list = tool(self.desktop, "pactl").args(["list", "short", "sink-inputs"]).output();
        String::from_utf8(list.unwrap().stdout).unwrap().lines().count()
    }
}

fn tool(desktop: &Desktop, program: &str) -> Command {
    let (mut command, home) = (Command::new(program), desktop.sandbox.path(""));
    let socket = format!("unix:{}", desktop.sandbox.path("pulse.sock").display());
    command.env("HOME", &home).env("XDG_RUNTIME_DIR", &home).env("PULSE_SERVER", socket);
    command.env_remove("DISPLAY").stderr(Stdio::null());
    command
}

fn play(desktop: &Desktop, flags: &str) -> Process {
    let settings = "(version: 1, frame_cap: 10, mute_unfocused: false, pause_unfocused: false)";
    desktop.sandbox.write("night-shift/settings.ron", settings);
    let mut command = desktop.launch(&format!("play --chapter 1 --seed 7 --quality low {flags}"));
    let game = Process(command.stderr(Stdio::piped()).spawn().unwrap());
    wait_for("the first card", || [AMBER, RED].contains(&desktop.pixel(23, 200)));
    game
}

#[test]
fn sound_starts_when_a_server_appears_and_returns_after_it_dies() {
    let desktop = Desktop::new();
    let mut game = play(&desktop, "");
    for _ in 0..2 {
        let server = Server::start(&desktop);
        wait_for("the rain", || server.peak() > 200);
        assert_eq!(server.streams(), 1);
    }
    assert!(game.0.try_wait().unwrap().is_none());
    game.0.kill().unwrap();
    assert!(!std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap().contains("ALSA"));
}

#[test]
fn mute_opens_no_device() {
    let desktop = Desktop::new();
    let server = Server::start(&desktop);
    let _game = play(&desktop, "--mute");
    assert_eq!((server.peak(), server.streams()), (0, 0));
}
