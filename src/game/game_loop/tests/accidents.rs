//! Input that the player did not mean as a move must not be one.

use rules::content::{Assist, Difficulty};
use rules::sim::night_code::Code;
use ui::input::{Finger, Layout, System};

use super::controls::tail_job;
use super::*;
use crate::output::{ServiceRequest, WindowRequest};

const CONTROL: Modifiers = Modifiers { shift: false, control: true, alt: false, logo: false };
const ALT: Modifiers = Modifiers { shift: false, control: false, alt: true, logo: false };
const LOGO: Modifiers = Modifiers { shift: false, control: false, alt: false, logo: true };
/// Between the two halves of a quick double click, and of a slow one.
const DOUBLE_CLICK_TICKS: [u32; 2] = [3, 25];

impl Player {
    fn hold(&mut self, held: Modifiers, work: impl FnOnce(&mut Self)) {
        self.game.handle(Event::Input(Input::Modifiers(held)));
        work(self);
        self.game.handle(Event::Input(Input::Modifiers(Modifiers::default())));
    }

    fn command(&mut self, key: &'static str) {
        self.hold(System::CURRENT.command_key(), |player| player.strike(key));
    }

    /// Where the pointer is, with no time taken to look.
    fn click_at_once(&mut self) {
        self.game.frame(self.viewport);
        self.game.handle(Event::Input(Input::Button { down: true }));
        self.game.handle(Event::Input(Input::Button { down: false }));
    }

    fn watch(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.game.frame(self.viewport);
            self.game.advance(Duration::from_secs(1) / 60);
        }
    }

    fn double_click(&mut self, at: Vec2, ticks_apart: u32) {
        self.game.take_a_look();
        self.game.handle(Event::Input(Input::Pointer(Some(at))));
        self.click_at_once();
        self.watch(ticks_apart);
        self.click_at_once();
    }

    fn type_on(&mut self, name: &'static str, letter: char) {
        for down in [true, false] {
            self.game.handle(Event::Input(Input::Bindable {
                name: KeyName(name),
                letter: Some(letter),
                down,
            }));
        }
    }

    fn name_of(&self, action: KeyAction) -> String {
        key_hints(&self.game.keyboard, &self.game.profile).for_action(action).to_string()
    }
}

#[test]
fn no_chord_sends_an_operative() {
    for held in [CONTROL, ALT, LOGO] {
        let (mut player, ..) = tail_job();
        player.strike("1");
        for key in ["Z", "X", "C", "V", "B", "N", "M"] {
            player.hold(held, |player| player.strike(key));
        }
        player.hold(held, |player| player.click("Ida Pruitt"));
        assert!(player.sees("WHO TAKES"));
        assert_eq!(player.orders_on_quitting(), []);
    }
}

#[test]
fn chords_work_the_window() {
    let mut player = Player::at_the_title(1);
    player.hold(ALT, |player| player.press(KeyAction::Confirm));
    assert!(player.stored_settings().full_screen && player.sees("NEW CAMPAIGN"));

    for key in ["M", "3", "4"] {
        player.command(key);
    }
    assert_eq!(
        player.game.take_output().requests,
        [
            Request::Window(WindowRequest::Minimise),
            Request::Window(WindowRequest::ShowNextMonitor),
            Request::Window(WindowRequest::SaveTrace)
        ]
    );
    player.command("1");
    assert!(player.sees("POLICE HEAT"));
    player.command("Q");
    assert!(player.game.is_over());
}

#[test]
fn a_code_is_copied_and_is_picked_out_of_pasted_text() {
    let mut player = Player::at_the_title(1);
    player.click("TONIGHT'S WIRE");
    player.command("C");
    player.command("V");
    let tonight = Code::wire(19_741_103).to_string();
    assert_eq!(
        player.game.take_output().requests,
        [Request::Service(ServiceRequest::Copy(tonight)), Request::Service(ServiceRequest::Paste)]
    );
    assert!(!player.sees("COPIED") && !player.sees("V_"));
    player.game.handle(Event::Copied(Err("It is busy.".into())));
    assert!(!player.sees("COPIED") && player.sees("The code was not copied. It is busy."));
    player.game.handle(Event::Copied(Ok(())));
    assert!(player.sees("COPIED"));

    player.game.handle(Event::Pasted("é\n".repeat(100_000)));
    let code = Code::new(4, 77).to_string();
    player.game.handle(Event::Pasted(format!("Try this one: “{}”.\r\n", code.to_lowercase())));
    player.click("WORK THAT NIGHT");
    assert!(player.sees("High Water") && player.sees(&code));
}

#[test]
fn a_double_click_sends_and_does_not_press_the_recall_that_appears() {
    let (mut scout, ..) = tail_job();
    scout.click("Tail Subject");
    scout.click("Ida Pruitt");
    let recall = scout.find("RECALL");

    for ticks_apart in DOUBLE_CLICK_TICKS {
        let (mut player, ..) = tail_job();
        player.click("Tail Subject");
        player.labels();
        player.double_click(recall, ticks_apart);
        assert!(player.sees("EN ROUTE"));
        player.watch(seconds(1));
        player.click_at_once();
        assert!(player.sees("RETURNING"));
    }
}

#[test]
fn a_double_click_selects_a_card_and_leaves_it_selected() {
    for ticks_apart in DOUBLE_CLICK_TICKS {
        let (mut player, ..) = tail_job();
        let card = player.find("Tail Subject");
        player.double_click(card, ticks_apart);
        assert!(player.sees("WHO TAKES"));
    }
}

#[test]
fn a_double_click_does_not_reach_the_next_screen() {
    for ticks_apart in DOUBLE_CLICK_TICKS {
        let mut player = Player::at_the_title(1);
        let title_buttons = ["NEW CAMPAIGN", "TONIGHT'S WIRE"].map(|label| player.find(label));
        player.click("TONIGHT'S WIRE");
        let back = player.find("BACK");
        player.double_click(back, ticks_apart);
        assert_eq!(["NEW CAMPAIGN", "TONIGHT'S WIRE"].map(|it| player.find(it)), title_buttons);
    }
}

#[test]
fn a_click_on_what_has_only_just_appeared_does_nothing() {
    let mut player = Player::at_the_title(1);
    let new_campaign = player.find("NEW CAMPAIGN");
    player.click("TONIGHT'S WIRE");
    player.watch(seconds(1));
    player.game.handle(Event::Input(Input::Pointer(Some(new_campaign))));
    player.press(KeyAction::Back);
    player.click_at_once();
    assert!(player.sees("NEW CAMPAIGN"));
    player.watch(seconds(1));
    player.click_at_once();
    assert!(player.sees("TAKE THE DESK"));
}

#[test]
fn a_key_is_named_by_what_it_types_and_no_layout_is_guessed() {
    let mut player = Player::at_the_title(1);
    // Spanish has this in common with QWERTZ, but not its Y and Z.
    player.type_on("BracketRight", '+');
    assert_eq!(player.name_of(KeyAction::Faster), "+");
    assert_eq!(player.name_of(KeyAction::SendOperative(0)), "Z");
    assert_eq!(player.stored_settings().layout, Layout::Qwerty);
    assert_eq!(player.game.profile.desktop().key_letters["BracketRight"], '+');

    // Dvorak, as the system tells it before any key is pressed.
    player.game.set_system_letters(vec![(KeyName("Z"), ';'), (KeyName("X"), 'q')]);
    assert_eq!([0, 1].map(|row| player.name_of(KeyAction::SendOperative(row))), [";", "Q"]);

    player.game.set_system_letters(vec![(KeyName("BracketRight"), '=')]);
    assert_eq!(player.name_of(KeyAction::Faster), "=");
}

#[test]
fn a_direction_is_held_until_both_of_its_keys_are_released() {
    let mut player = Player::at_the_title(1);
    let letter_key = |down| Input::Bindable { name: KeyName("D"), letter: Some('d'), down };
    let arrow = |down| Input::Key { action: KeyAction::Right, down };
    for input in [letter_key(true), arrow(true), letter_key(false)] {
        player.game.handle(Event::Input(input));
    }
    assert_eq!(player.game.keyboard.direction(), Vec2::X);
    player.game.handle(Event::Input(arrow(false)));
    assert_eq!(player.game.keyboard.direction(), Vec2::ZERO);
}

#[test]
fn the_shaders_panel_marks_an_assist_or_on_hard_hides_the_board() {
    for (difficulty, assists) in
        [(Difficulty::Normal, vec![Assist::PausedOrders]), (Difficulty::Hard, vec![])]
    {
        let (mut player, ..) = tail_job();
        player.set(|it| it.difficulty = difficulty);
        player.press(KeyAction::ShadersPanel);
        player.watch(seconds(1));
        assert_eq!(player.sees("a stopped game is hidden"), assists.is_empty());
        assert_ne!(player.sees("Tail Subject"), assists.is_empty());
        player.game.quit();
        assert!(player.tapes()[0].assists.iter().eq(&assists), "{difficulty:?}");
    }
}

#[test]
fn the_museum_has_a_speed_of_its_own() {
    let mut player = Player::at_the_title(1);
    player.set(|it| it.speed_pct = 300);
    player.click("THE MUSEUM");
    player.wait(1);
    player.click("START THE ROUND");
    player.watch(seconds(5) / 2);
    assert!(player.sees("2:28"));
    player.press(KeyAction::Slower);
    let Settings { speed_pct, museum_speed_pct, .. } = *player.game.settings();
    assert!(speed_pct == 300 && museum_speed_pct < 100);
}

#[test]
fn a_finger_taps_and_scrolls() {
    let (mut player, ..) = tail_job();
    let card = player.find("Tail Subject");
    player.game.take_a_look();
    for finger in [Finger::Down, Finger::Moved, Finger::Up] {
        player.game.handle(Event::Input(Input::Touch(finger, card)));
    }
    assert!(player.sees("WHO TAKES"));

    let mut player = staged("how-to-play");
    player.set(|it| it.interface_pct = 200);
    let before = player.find("TIMER");
    player.game.take_a_look();
    // The labels' places are in magnified pixels.
    let start = before * player.game.magnification;
    for (finger, up) in [(Finger::Down, 0.0), (Finger::Moved, 40.0), (Finger::Up, 40.0)] {
        player.game.handle(Event::Input(Input::Touch(finger, start - Vec2::Y * up)));
    }
    assert_eq!(player.find("TIMER").y, before.y - 20.0);
}
