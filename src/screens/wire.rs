//! Tonight's wire, and any other night by its code.

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::{SIZES, leaderboard, page};
use crate::input::{KeyAction, KeyName};
use crate::modes::{NightMode, unfinished_wire_night};
use crate::profile::{Board, Profile};
use crate::scene::SceneBuilder;
use crate::sim::night_code::{BadCode, Code};
use crate::soundtrack::REFUSE;
use crate::ui::{Actions, Emphasis, Node, Theme, Ui};

const LONGEST_CODE: usize = 22;
const PITCH: &str = "One night, with the same calls, the same seven operatives and the same \
    rules at every desk in the world.";
const ABOUT_CODES: &str =
    "Each night's results show its code. It deals the same calls to a standard staff.";

pub struct Wire {
    tonight: Code,
    is_unfinished: bool,
    typed: String,
    mistake: Option<BadCode>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Start,
    Resume,
    /// `None` for a key that types nothing that a code can hold.
    Type(Option<char>),
    Erase,
    WorkTypedCode,
    Back,
}

impl Wire {
    pub fn new(profile: &Profile) -> Self {
        let tonight = Code::wire(profile.clock().utc_date());
        let is_unfinished = unfinished_wire_night(tonight, profile).is_some();
        Self { tonight, is_unfinished, typed: String::new(), mistake: None }
    }

    fn tonight(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let date = self.tonight.seed;
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        let eyebrow = format_args!("{year}-{month:02}-{day:02} · UNTIL MIDNIGHT UTC");
        page::heading(ui, eyebrow, "Tonight's wire");
        ui.paragraph(ui.theme.text.prose, ui.theme.color.ink, PITCH);
        page::buttons(ui, |ui| {
            let start = actions.on_click("start", Action::Start);
            if self.is_unfinished {
                ui.button(actions.on_click("resume", Action::Resume), Emphasis::Primary, "RESUME");
                ui.button(start, Emphasis::Plain, "START OVER");
            } else {
                ui.button(start, Emphasis::Primary, "TAKE THE DESK");
            }
            ui.button(actions.on_click("back", Action::Back), Emphasis::Plain, "BACK");
        });
    }

    fn code_box(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let Theme { color, text, size, .. } = ui.theme;
        ui.text(text.header, color.ink_dim, "OR TYPE ANY NIGHT'S CODE");
        ui.space(6.0);
        ui.group(Node::row().gap(8.0), |ui| {
            let edge = if self.mistake.is_some() { color.red } else { color.cyan };
            let field = Node::row().width(SIZES.code_box).height(size.button).padding(14.0, 0.0);
            ui.group(field.fill(color.night).edge(edge), |ui| {
                ui.text(text.figure, color.ink, format_args!("{}_", self.typed));
            });
            let emphasis = if self.typed.is_empty() { Emphasis::Disabled } else { Emphasis::Plain };
            ui.button(
                actions.on_click("typed code", Action::WorkTypedCode),
                emphasis,
                "WORK THAT NIGHT",
            );
        });
        ui.space(6.0);
        match &self.mistake {
            Some(mistake) => ui.paragraph(text.body, color.red, mistake),
            None => ui.paragraph(text.body, color.ink_dim, ABOUT_CODES),
        }
    }
}

impl Screen for Wire {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        scene.show_city(page::shot(ui, 0.0));
        let main = |ui: &mut Ui| {
            self.tonight(ui, actions);
            ui.space(40.0);
            self.code_box(ui, actions);
        };
        let aside = |ui: &mut Ui| {
            page::captioned(ui, "TONIGHT'S CODE", |ui| {
                ui.text(text.total, color.amber, self.tonight)
            });
            ui.rule();
            match view.profile.records().scores(Board::Night(self.tonight)) {
                [] => ui.text(text.aside, color.ink_dim, "No score on it yet."),
                scores => leaderboard::draw(ui, scores, None),
            }
        };
        page::page_and_aside(ui, [SIZES.page_slim, SIZES.wire_aside], main, aside, |_| {});
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Typed(key, letter) => Some(Action::Type(code_letter(key, letter))),
            Signal::Key(KeyAction::Erase) => Some(Action::Erase),
            Signal::Key(KeyAction::Back) => Some(Action::Back),
            Signal::Key(KeyAction::Confirm) if !self.typed.is_empty() => {
                Some(Action::WorkTypedCode)
            }
            Signal::Key(KeyAction::Confirm) if self.is_unfinished => Some(Action::Resume),
            Signal::Key(KeyAction::Confirm) => Some(Action::Start),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        self.mistake = None;
        match action {
            Action::Start => {
                let mode = NightMode::Wire(self.tonight);
                return Transition::Open(Route::NewNight(self.tonight.setup().into(), mode));
            }
            Action::Resume => return Transition::Open(Route::CodedNight(self.tonight)),
            Action::Type(letter) => {
                if self.typed.len() < LONGEST_CODE {
                    self.typed.extend(letter);
                }
            }
            Action::Erase => {
                self.typed.pop();
            }
            Action::WorkTypedCode => match self.typed.parse() {
                Ok(code) => return Transition::Open(Route::CodedNight(code)),
                Err(mistake) => {
                    self.mistake = Some(mistake);
                    context.sound.play(REFUSE);
                }
            },
            Action::Back => return Transition::Open(Route::Title),
        }
        Transition::Stay
    }
}

/// A key counts by its place if what it prints is no use: AZERTY's unshifted digits, or Cyrillic.
fn code_letter(KeyName(name): KeyName, letter: Option<char>) -> Option<char> {
    let is_digit = name.parse::<u8>().is_ok();
    let printed = letter.filter(|it| !is_digit && (it.is_ascii_alphanumeric() || *it == '-'));
    printed.or(name.parse().ok()).map(|letter| letter.to_ascii_uppercase())
}
