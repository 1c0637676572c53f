//! The real clipboard, under X11 and Wayland.

use std::process::{Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, WindowClass};

use super::desktop::{AMBER, CYAN, Desktop, Process, RED, wait_for};

impl Desktop {
    /// The top of the box for a code, or `None` on another page.
    fn code_box(&self) -> Option<u32> {
        (450..750).find(|&y| [130, 200, 350].iter().all(|&x| self.pixel(x, y) == CYAN))
    }

    /// Its PASTE button, which is the only thing at its right end.
    fn offers_to_paste(&self, top: u32) -> bool {
        (300..355).any(|x| self.pixel(x, top + 20) != self.pixel(358, top + 20))
    }

    fn open_the_wire(&self) {
        self.xdotool("key Tab Tab Tab Tab Return");
        wait_for("the wire", || self.code_box().is_some());
    }
}

/// Copies tonight's code on the wire's page, pastes it into the box, and works that night.
fn copy_and_paste_a_code(desktop: &Desktop) {
    desktop.open_the_wire();
    let top = desktop.code_box().unwrap();
    assert!(desktop.offers_to_paste(top));
    // Each has a thread of its own, so a paste can overtake the copy before it.
    wait_for("the code in the box", || {
        desktop.xdotool("key ctrl+c sleep 1 key ctrl+v sleep 1");
        desktop.let_frames_pass();
        !desktop.offers_to_paste(top)
    });
    // With anything in the box, only a right code leads on.
    desktop.xdotool("key Return");
    wait_for("the night's card", || desktop.code_box().is_none());
    desktop.xdotool("key Return");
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
    weston.args(["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--socket=test"]);
    // A starved compositor can hold a key down for long enough that it repeats.
    desktop.sandbox.write("weston.ini", "[keyboard]\nrepeat-delay=600000\n");
    weston.arg(format!("--config={}", desktop.sandbox.path("weston.ini").display()));
    weston.args(["--width=1440", "--height=900"]).env("DISPLAY", &desktop.display);
    weston
        .env("XDG_RUNTIME_DIR", desktop.sandbox.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let _weston = Process(weston.spawn().expect("weston is installed; tools/test installs it"));
    wait_for("weston", || desktop.sandbox.path("test").exists());
    let mut command = desktop.sandbox.command("--mute --quality low");
    command.env("WAYLAND_DISPLAY", "test").env("NIGHT_SHIFT_FAULTS", desktop.sandbox.path(""));
    let _game = Process(command.spawn().unwrap());
    wait_for("the title", || desktop.shows_the_title());
    // X sends keys to the window under the pointer. Giving that window the focus makes
    // Weston take the keyboard from the game, and one time in seven it never gives it back.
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
    desktop.open_the_wire();
    desktop.xdotool("key ctrl+v");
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
