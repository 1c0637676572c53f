//! What a desktop expects of any program: signals, window places, pipes and links.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileTypeExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use super::Sandbox;
use super::desktop::{AMBER, Desktop, Process, RED, wait_for};
use super::profiling::Trace;

const WINDOW: &str = "search --name Night.Shift";

impl Desktop {
    /// Across, down, width and height.
    fn geometry(&self) -> [i32; 4] {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(WINDOW.split(' ')).args(["getwindowgeometry", "--shell"]);
        let output = xdotool.env("DISPLAY", &self.display).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        ["X=", "Y=", "WIDTH=", "HEIGHT="].map(|name| {
            text.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap_or(-1)
        })
    }
}

fn send(process: &Process, number: libc::c_int) {
    // SAFETY: the process is this test's own child, and has not been waited for.
    assert_eq!(unsafe { libc::kill(process.0.id().cast_signed(), number) }, 0);
}

fn signal(game: &mut Process, number: libc::c_int) {
    send(game, number);
    wait_for("the game to quit", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success(), "signal {number}");
}

#[test]
fn a_signal_is_a_quit_that_keeps_the_tape_and_the_trace() {
    for number in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        let desktop = Desktop::new();
        let line = "play --chapter 1 --seed 7 --mute --quality low --record t.ron --trace t.json";
        let mut game = Process(desktop.launch(line).spawn().unwrap());
        wait_for("the first card", || [AMBER, RED].contains(&desktop.pixel(23, 200)));
        signal(&mut game, number);
        assert!(desktop.sandbox.json("replay t.ron --headless --json")["calls"].as_u64() > Some(0));
        assert!(!Trace::parse(&desktop.sandbox.read("t.json")).frame_starts().is_empty());
    }
}

#[test]
fn a_signal_saves_the_night() {
    let desktop = Desktop::new();
    let mut game = desktop.continue_a_night("");
    desktop.let_frames_pass();
    let save = desktop.sandbox.read("night-shift/saves/slot-1.ron");
    signal(&mut game, libc::SIGTERM);
    assert_ne!(desktop.sandbox.read("night-shift/saves/slot-1.ron"), save);
}

#[test]
fn the_window_comes_back_as_it_was_and_never_off_screen() {
    let desktop = Desktop::new();
    let _manager = desktop.manage();
    let remember = |position| {
        let window =
            format!("(position: Some({position}), size: (1000, 700), is_maximised: false)");
        desktop.sandbox.write("night-shift/desktop.ron", format!("(window: Some({window}))"));
    };
    remember("(9000, -4000)");
    let game = desktop.open_the_title();
    let [x, y, width, height] = desktop.geometry();
    assert!((0..=440).contains(&x) && (0..=200).contains(&y) && [width, height] == [1000, 700]);

    desktop
        .xdotool(&format!("{WINDOW} windowsize --sync 1100 720 windowmove --sync 30 50 sleep 1"));
    desktop.let_frames_pass();
    let moved = desktop.geometry();
    desktop.quit(game);
    let game = desktop.open_the_title();
    assert_eq!(desktop.geometry(), moved);

    desktop.xdotool("key alt+Return");
    wait_for("full screen", || desktop.geometry()[2..] == [1440, 900]);
    desktop.quit(game);
    let _game = desktop.open_the_title();
    wait_for("full screen again", || desktop.geometry()[2..] == [1440, 900]);
    desktop.xdotool("key F11");
    wait_for("the window as it was", || desktop.geometry() == moved);
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let desktop = Desktop::new();
    let mut command = desktop.launch("--mute --quality low");
    // SAFETY: `signal` may be called between a fork and an exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGHUP, libc::SIG_IGN);
            Ok(())
        })
    };
    let mut game = Process(command.spawn().unwrap());
    desktop.wait_for_the_title();
    send(&game, libc::SIGHUP);
    desktop.xdotool("key F1");
    wait_for("the rules", || !(400..700).any(|y| desktop.pixel(130, y) == super::desktop::AMBER));
    assert!(game.0.try_wait().unwrap().is_none());
    signal(&mut game, libc::SIGTERM);
}

#[test]
fn an_interrupted_bench_writes_what_it_has() {
    let sandbox = Sandbox::new();
    let line =
        "bench --scene paused --frames 1000000 --size 64x40 --csv f.csv --trace t.json --json";
    let mut command = sandbox.command(line);
    let mut bench = Process(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let mut progress = BufReader::new(bench.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let frames_in = |line: String| line.split(' ').next()?.parse::<u32>().ok();
    progress.by_ref().filter_map(frames_in).find(|&drawn| drawn > 20).unwrap();
    send(&bench, libc::SIGINT);
    let report: serde_json::Value =
        serde_json::from_reader(bench.0.stdout.take().unwrap()).unwrap();
    assert_eq!((bench.0.wait().unwrap().code(), &report["interrupted"]), (Some(1), &true.into()));
    assert_eq!(report["frames"], sandbox.read("f.csv").lines().count() - 1);
    assert!(!Trace::parse(&sandbox.read("t.json")).frame_starts().is_empty());
}

#[test]
fn a_save_can_be_imported_where_nothing_can_be_dropped() {
    let desktop = Desktop::new();
    desktop.sandbox.write("old.ron", super::project_file("tests/frozen/save-v2.ron"));
    let _game = Process(desktop.launch("--mute --import old.ron").spawn().unwrap());
    wait_for("the file", || desktop.sandbox.path("night-shift/saves/slot-1.ron").exists());
}

#[test]
fn output_goes_into_a_pipe_or_a_device_and_through_a_link() {
    let sandbox = Sandbox::new();
    assert!(Command::new("mkfifo").arg(sandbox.path("pipe")).status().unwrap().success());
    let pipe = sandbox.path("pipe");
    let reader = std::thread::spawn(move || std::fs::read_to_string(pipe).unwrap());
    std::os::unix::fs::symlink("tape.ron", sandbox.path("link")).unwrap();
    std::os::unix::fs::symlink("/dev/null", sandbox.path("device")).unwrap();
    for name in ["pipe", "link", "device"] {
        sandbox.run(&format!("simulate --chapter 1 --record {name}"));
    }
    assert_eq!(reader.join().unwrap(), sandbox.read("tape.ron"));
    assert!(sandbox.path("pipe").metadata().unwrap().file_type().is_fifo());
    assert!(sandbox.path("link").is_symlink() && sandbox.path("device").is_symlink());
    sandbox.assert_fails("replay tape.ron --headless --trace link", 2, &["would overwrite"]);
}
