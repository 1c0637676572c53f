//! The real window on a private X server, with real pointer and key events.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::Sandbox;
use super::profiling::Trace;

const WIDTH: u32 = 1440;
const AMBER: [u8; 3] = [0xff, 0xb3, 0x47];
const RED: [u8; 3] = [0xff, 0x55, 0x66];
const CYAN: [u8; 3] = [0x5f, 0xd4, 0xe0];

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    _server: Process,
    sandbox: Sandbox,
}

impl Desktop {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("night-shift/settings.ron", "(version: 1, step_down: false, frame_cap: 30)");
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

    fn launch(&self, line: &str) -> Command {
        let mut command = self.sandbox.command(line);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    fn xdotool(&self, line: &str) {
        let status =
            Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed; tools/test installs it").success());
    }

    /// From the server's framebuffer, an XWD file: a header, a colour table, then BGRX pixels.
    fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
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

fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !has_happened() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

#[test]
fn real_clicks_dispatch_an_operative_and_the_order_is_on_the_tape() {
    let desktop = Desktop::new();
    let events = desktop.sandbox.events("simulate --chapter 1 --seed 7 --events");
    let sent = events.iter().find(|event| event["event"] == "sent" && event["call"] == 1).unwrap();
    let operative = sent["operative"].as_u64().unwrap() as u32;
    let (stripe, row_edge, row_y) = (23, WIDTH - 23, 150 + 84 * operative);

    let line = "play --chapter 1 --seed 7 --backend vulkan --record night.ron";
    let mut game = Process(desktop.launch(line).spawn().unwrap());
    wait_for("the first card", || [AMBER, RED].contains(&desktop.pixel(stripe, 200)));
    desktop.xdotool("search --name Night.Shift windowfocus --sync mousemove 140 160 click 1");
    wait_for("the operative to glow", || desktop.pixel(row_edge, row_y) == AMBER);
    desktop.xdotool(&format!("mousemove 1280 {row_y} click 1"));
    wait_for("the card to be covered", || desktop.pixel(stripe, 140) == CYAN);

    desktop.xdotool("key space");
    wait_for("the pause menu", || desktop.pixel(stripe, 140) != CYAN);
    desktop.xdotool("key Up Return");
    wait_for("the game to quit", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());

    let order = format!("Send(call: 1, operative: {operative}, long_shot: false)");
    assert!(desktop.sandbox.read("night.ron").contains(&order));
    assert!(
        desktop.sandbox.json("replay night.ron --headless --json")["calls"].as_u64() >= Some(1)
    );
}

#[test]
fn bench_runs_in_a_window_on_vulkan_and_gl() {
    let desktop = Desktop::new();
    for backend in ["vulkan", "gl"] {
        let line = format!("bench --window --frames 3 --size 640x400 --json --backend {backend}");
        let output = desktop.launch(&line).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((&report["backend"], &report["size"]), (&backend.into(), &[640, 400].into()));
    }
}

#[test]
fn frames_keep_to_the_cap_slow_down_when_paused_and_stop_when_minimised() {
    let desktop = Desktop::new();
    let mut manager = Command::new("openbox");
    manager
        .env("DISPLAY", &desktop.display)
        .env("HOME", desktop.sandbox.path(""))
        .stderr(Stdio::null())
        .stdout(Stdio::null());
    manager.args(["--startup", "touch managed"]).current_dir(desktop.sandbox.path(""));
    let _manager = Process(manager.spawn().expect("openbox is installed; tools/test installs it"));
    wait_for("the window manager", || desktop.sandbox.path("managed").exists());

    let line = "play --chapter 1 --seed 7 --quality low --trace trace.json";
    let mut game = Process(desktop.launch(line).spawn().unwrap());
    wait_for("the first card", || {
        [AMBER, RED].contains(&desktop.pixel(23, 200))
            || [AMBER, RED].contains(&desktop.pixel(24, 200))
    });
    let window = "search --name Night.Shift";
    desktop.xdotool(&format!("{window} windowminimize"));
    desktop.xdotool("sleep 3");
    desktop.xdotool(&format!("{window} windowactivate"));
    desktop.xdotool("sleep 1 key F3 space sleep 4 key F4");
    let snapshots = desktop.sandbox.path("night-shift/traces");
    wait_for("the snapshot", || snapshots.exists());
    desktop.xdotool("key alt+F4");
    wait_for("the game to close", || game.0.try_wait().unwrap().is_some());

    let starts = Trace::parse(&desktop.sandbox.read("trace.json")).frame_starts();
    let most_in_a_second = |starts: &[f64]| {
        let within =
            |from: &f64| starts.iter().filter(|at| (*from..from + 1.0).contains(at)).count();
        starts.iter().map(within).max().unwrap()
    };
    assert!(
        starts.windows(2).any(|pair| pair[1] - pair[0] > 2.0),
        "it drew while minimised: {starts:?}"
    );
    assert!(most_in_a_second(&starts) <= 36);
    let end = starts.last().unwrap();
    let paused: Vec<_> =
        starts.iter().copied().filter(|at| (end - 3.0..end - 1.0).contains(at)).collect();
    assert!(most_in_a_second(&paused) <= 10);

    let snapshot = snapshots.read_dir().unwrap().next().unwrap().unwrap().path();
    let starts = Trace::parse(&std::fs::read_to_string(snapshot).unwrap()).frame_starts();
    assert!((4.0..11.0).contains(&(starts.last().unwrap() - starts[0])));
}
