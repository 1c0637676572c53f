//! The real clipboard, under X11 and Wayland.

use std::process::{Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, WindowClass};

use super::desktop::{AMBER, Desktop, Process, RED, wait_for};

const TO_THE_WIRE: &str = "key Tab Tab Tab Tab Return sleep 1";

/// Copies tonight's code on the wire's page, pastes it into the box, and works that night.
fn copy_and_paste_a_code(desktop: &Desktop) {
    desktop.xdotool(&format!("{TO_THE_WIRE} key ctrl+c sleep 1 key ctrl+v sleep 2"));
    // Tonight's night would start on Enter too, but not with a letter more than its code.
    desktop.xdotool("key 7 Return sleep 1");
    assert!((0..900).any(|y| desktop.pixel(200, y) == RED));
    desktop.xdotool("key BackSpace Return sleep 1 key Return");
    wait_for("the first card", || [AMBER, RED].contains(&desktop.pixel(23, 200)));
}

#[test]
fn a_code_goes_through_the_clipboard_under_x11() {
    let desktop = Desktop::new();
    let game = desktop.open_the_title();
    copy_and_paste_a_code(&desktop);
    desktop.quit(game);
    let mut tapes = desktop.sandbox.path("night-shift/tapes").read_dir().unwrap();
    assert!(tapes.any(|it| it.unwrap().file_name().to_string_lossy().starts_with("unfinished-")));
}

#[test]
fn a_code_goes_through_the_clipboard_under_wayland_with_no_x_server() {
    let desktop = Desktop::new();
    let mut weston = Command::new("weston");
    weston.args([
        "--backend=x11-backend.so",
        "--shell=kiosk-shell.so",
        "--socket=test",
        "--no-config",
    ]);
    weston.args(["--width=1440", "--height=900"]).env("DISPLAY", &desktop.display);
    weston
        .env("XDG_RUNTIME_DIR", desktop.sandbox.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let _weston = Process(weston.spawn().expect("weston is installed; tools/test installs it"));
    wait_for("weston", || desktop.sandbox.path("test").exists());
    let mut command = desktop.sandbox.command("--mute --quality low");
    let _game = Process(command.env("WAYLAND_DISPLAY", "test").spawn().unwrap());
    wait_for("the title", || desktop.shows_the_title());
    desktop.xdotool("search --class weston windowfocus --sync sleep 1");
    copy_and_paste_a_code(&desktop);
}

#[test]
fn an_owner_that_never_answers_holds_nothing_up() {
    let desktop = Desktop::new();
    let (owner, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let (window, root) = (owner.generate_id().unwrap(), owner.setup().roots[screen].root);
    owner
        .create_window(
            0,
            window,
            root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &Default::default(),
        )
        .unwrap();
    let clipboard = owner.intern_atom(false, b"CLIPBOARD").unwrap().reply().unwrap().atom;
    owner.set_selection_owner(window, clipboard, x11rb::CURRENT_TIME).unwrap().check().unwrap();

    let _game = desktop.open_the_title();
    desktop.xdotool(&format!("{TO_THE_WIRE} key ctrl+v"));
    wait_for("the paste", || {
        matches!(owner.poll_for_event().unwrap(), Some(Event::SelectionRequest(_)))
    });
    assert!((200..800).any(|y| desktop.pixel(125, y) == AMBER));
    desktop.xdotool("key F1");
    let mut asked_again = 0;
    wait_for("the rules", || {
        asked_again += std::iter::from_fn(|| owner.poll_for_event().unwrap()).count();
        !(200..800).any(|y| desktop.pixel(125, y) == AMBER)
    });
    // arboard asks for six formats in turn, and gives each four seconds.
    assert!(asked_again < 5, "the game waited for the paste to give up");
}
