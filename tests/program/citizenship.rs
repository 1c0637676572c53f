//! What a desktop expects of any program: signals, window places, the clipboard, pipes and links.

use std::os::unix::fs::FileTypeExt;
use std::process::Command;

use super::Sandbox;
use super::desktop::{AMBER, Desktop, Process, RED, wait_for};
use super::profiling::Trace;

const WINDOW: &str = "search --name Night.Shift";

impl Desktop {
    fn open_the_title(&self) -> Process {
        let game = Process(self.launch("--mute --quality low").spawn().unwrap());
        wait_for("the title", || (300..800).any(|y| self.pixel(330, y) == AMBER));
        self.xdotool(&format!("{WINDOW} windowfocus --sync"));
        game
    }

    fn quit(&self, mut game: Process) {
        self.xdotool("key ctrl+q");
        wait_for("the game to quit", || game.0.try_wait().unwrap().is_some());
        assert!(game.0.wait().unwrap().success());
    }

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

fn signal(game: &mut Process, name: &str) {
    let id = game.0.id().to_string();
    assert!(
        Command::new("sh")
            .args(["-c", r#"kill -s "$0" "$1""#, name, &id])
            .status()
            .unwrap()
            .success()
    );
    wait_for(name, || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success(), "{name}");
}

#[test]
fn a_signal_is_a_quit_that_keeps_the_tape_and_the_trace() {
    for name in ["TERM", "INT", "HUP"] {
        let desktop = Desktop::new();
        let line = "play --chapter 1 --seed 7 --mute --quality low --record t.ron --trace t.json";
        let mut game = Process(desktop.launch(line).spawn().unwrap());
        wait_for("the first card", || [AMBER, RED].contains(&desktop.pixel(23, 200)));
        signal(&mut game, name);
        assert!(desktop.sandbox.json("replay t.ron --headless --json")["calls"].as_u64() > Some(0));
        assert!(!Trace::parse(&desktop.sandbox.read("t.json")).frame_starts().is_empty());
    }
}

#[test]
fn a_signal_saves_the_night() {
    let desktop = Desktop::new();
    let mut game = desktop.continue_a_night("");
    desktop.xdotool("sleep 0.5");
    let save = desktop.sandbox.read("night-shift/saves/slot-1.ron");
    signal(&mut game, "TERM");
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
fn a_code_goes_through_the_real_clipboard() {
    let desktop = Desktop::new();
    let game = desktop.open_the_title();
    desktop.xdotool("key Tab Tab Tab Return sleep 1 key ctrl+c sleep 0.5 key ctrl+v sleep 1");
    // Tonight's night would start on Enter too, but not with a letter more than its code.
    desktop.xdotool("key 7 Return sleep 1");
    assert!((0..900).any(|y| desktop.pixel(200, y) == RED));
    desktop.xdotool("key BackSpace Return sleep 1 key Return");
    wait_for("the first card", || [AMBER, RED].contains(&desktop.pixel(23, 200)));
    desktop.quit(game);
    let mut tapes = desktop.sandbox.path("night-shift/tapes").read_dir().unwrap();
    assert!(tapes.any(|it| it.unwrap().file_name().to_string_lossy().starts_with("unfinished-")));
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
