//! Tonight's wire, the week's run, and any other night or run by its code.

use arrayvec::ArrayString;
use rules::sim::AnyCode;
use rules::sim::dispatch::Setup;
use rules::sim::night_code::{BadCode, Code};
use rules::sim::run::RunCode;
use ui::input::{KeyAction, KeyName};
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, leaderboard, page, terms};
use crate::output::ServiceRequest;
use crate::profile::{Profile, UNFINISHED_KEPT, UnfinishedNight};
use crate::scene::SceneBuilder;
use crate::soundtrack::REFUSE;

const LONGEST_CODE: usize = 22;
/// Of pasted text, which may be anything.
const WORDS_SEARCHED: usize = 200;
const PITCH: &str = "One night, with the same calls, the same operatives and the same \
    rules at every desk in the world.";
const ABOUT_CODES: &str = "A night's results show its code, and so does a run's last page.";

pub struct Wire {
    tonight: Code,
    tonights_setup: Setup,
    /// The last played comes first.
    unfinished: Vec<UnfinishedNight>,
    /// The night whose deletion awaits a second click.
    night_to_delete: Option<Code>,
    has_copied: bool,
    /// START OVER awaits a second click.
    is_starting_over: bool,
    typed: ArrayString<LONGEST_CODE>,
    mistake: Option<BadCode>,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// From where it was left, if it is unfinished.
    Work(Code),
    WeeklyRun,
    AskToStartOver,
    StartOver(UnfinishedNight),
    AskToDelete(Code),
    Delete(UnfinishedNight),
    Keep,
    CopyCode,
    NoteCopied,
    AskToPaste,
    Paste(ArrayString<LONGEST_CODE>),
    /// `None` for a key that types nothing that a code can hold.
    Type(Option<char>),
    Erase,
    WorkTypedCode,
    Back,
}

impl Wire {
    pub fn new(profile: &mut Profile) -> Self {
        let tonight = Code::wire(profile.clock().utc_date());
        Self {
            tonight,
            tonights_setup: tonight.setup(),
            unfinished: profile.unfinished_nights(),
            night_to_delete: None,
            has_copied: false,
            is_starting_over: false,
            typed: ArrayString::new(),
            mistake: None,
        }
    }

    fn unfinished_tonight(&self) -> Option<UnfinishedNight> {
        self.unfinished.iter().copied().find(|night| night.code == self.tonight)
    }

    fn unfinished_nights(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let Theme { color, text, .. } = ui.theme;
        if self.unfinished.is_empty() {
            return;
        }
        ui.rule();
        ui.group(Node::spread(), |ui| {
            ui.text(text.header, color.ink_dim, "LEFT UNFINISHED");
            ui.text(text.body, color.ink_dim, format_args!("last {UNFINISHED_KEPT} kept"));
        });
        for (index, &night) in self.unfinished.iter().enumerate() {
            let id = |name, action| actions.on_click((name, index), action);
            ui.group(Node::row().gap(6.0), |ui| {
                if self.night_to_delete == Some(night.code) {
                    ui.text(text.strong, color.red, night.code);
                    ui.spacer();
                    // KEEP lies where DELETE was, so that a double click deletes nothing.
                    ui.small_button(id("confirm", Action::Delete(night)), color.red, "YES, DELETE");
                    ui.small_button(id("spare", Action::Keep), color.ink, "KEEP");
                } else {
                    ui.text(text.strong, color.ink, night.code);
                    ui.spacer();
                    ui.small_button(
                        id("unfinished", Action::Work(night.code)),
                        color.cyan,
                        "GO ON",
                    );
                    ui.small_button(
                        id("delete", Action::AskToDelete(night.code)),
                        color.ink,
                        "DELETE",
                    );
                }
            });
        }
    }

    fn tonight(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let date = self.tonight.seed;
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        let eyebrow = format_args!("{year}-{month:02}-{day:02} · UNTIL MIDNIGHT UTC");
        page::heading(ui, eyebrow, "Tonight's wire");
        ui.paragraph(ui.theme.text.prose, ui.theme.color.ink, PITCH);
        page::buttons(ui, |ui| {
            let work = Action::Work(self.tonight);
            match self.unfinished_tonight() {
                Some(night) if self.is_starting_over => {
                    let keep = actions.on_click("keep", Action::Keep);
                    ui.button(keep, Emphasis::Primary, "KEEP MY UNFINISHED NIGHT");
                    let start = actions.on_click("start", Action::StartOver(night));
                    ui.button(start, Emphasis::Plain, "THROW IT AWAY");
                    return;
                }
                Some(_) => {
                    ui.button(actions.on_click("resume", work), Emphasis::Primary, "RESUME");
                    let ask = actions.on_click("start over", Action::AskToStartOver);
                    ui.button(ask, Emphasis::Plain, "START OVER");
                }
                None => {
                    ui.button(actions.on_click("start", work), Emphasis::Primary, "TAKE THE DESK")
                }
            }
            ui.button(
                actions.on_click("weekly", Action::WeeklyRun),
                Emphasis::Plain,
                "THE WEEK'S RUN",
            );
            ui.button(actions.on_click("back", Action::Back), Emphasis::Plain, "BACK");
        });
    }

    /// What sets tonight apart from yesterday.
    fn billing(&self, view: &View, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let Setup { chapter, roster, .. } = &self.tonights_setup;
        ui.text(text.title, color.ink, &chapter.title);
        for &wrinkle in &chapter.new {
            ui.paragraph(text.body, color.ink_dim, terms::explain(wrinkle, chapter));
        }
        ui.group(Node::row().gap(6.0).wrapping(), |ui| {
            for operative in roster {
                let face = Portrait::of(&view.content.portraits, operative.id());
                face.draw(SIZES.portrait_row, color.cyan, ui);
            }
        });
    }

    fn code_box(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let Theme { color, text, size, .. } = ui.theme;
        ui.text(text.header, color.ink_dim, "OR TYPE THE CODE OF A NIGHT OR A RUN");
        ui.space(6.0);
        ui.group(Node::row().gap(8.0), |ui| {
            let edge = if self.mistake.is_some() { color.red } else { color.cyan };
            let field = Node::row().width(SIZES.code_box).height(size.button).padding(14.0, 0.0);
            ui.group(field.fill(color.night).edge(edge), |ui| {
                ui.text(text.figure, color.ink, format_args!("{}_", self.typed));
                if self.typed.is_empty() {
                    ui.spacer();
                    ui.small_button(
                        actions.on_click("paste", Action::AskToPaste),
                        color.cyan,
                        "PASTE",
                    );
                }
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
            ui.group(Node::spread(), |ui| {
                page::captioned(ui, "TONIGHT'S CODE", |ui| {
                    ui.text(text.total, color.amber, self.tonight)
                });
                let label = if self.has_copied { "COPIED" } else { "COPY" };
                ui.small_button(actions.on_click("copy code", Action::CopyCode), color.cyan, label);
            });
            ui.rule();
            self.billing(view, ui);
            ui.rule();
            leaderboard::draw(ui, view.profile.records().night(self.tonight), None);
            self.unfinished_nights(ui, actions);
        };
        page::page_and_aside(ui, [SIZES.page_slim, SIZES.wire_aside], main, aside, |_| {});
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Typed(key, letter) => Some(Action::Type(code_letter(key, letter))),
            Signal::Pasted(text) => Some(Action::Paste(code_in(text))),
            Signal::Key(KeyAction::Paste) => Some(Action::AskToPaste),
            Signal::Key(KeyAction::Copy) => Some(Action::CopyCode),
            Signal::Key(KeyAction::Erase) => Some(Action::Erase),
            Signal::Key(KeyAction::Back) => Some(Action::Back),
            Signal::Key(KeyAction::Confirm) if !self.typed.is_empty() => {
                Some(Action::WorkTypedCode)
            }
            Signal::Key(KeyAction::Confirm) => Some(Action::Work(self.tonight)),
            Signal::Copied => Some(Action::NoteCopied),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        self.mistake = None;
        self.is_starting_over = false;
        self.night_to_delete = None;
        match action {
            Action::Work(code) => return Transition::Open(Route::CodedNight(code)),
            Action::WeeklyRun => {
                let code = RunCode::weekly(context.profile.clock().utc_date());
                return Transition::Open(Route::RunHome(Some(code)));
            }
            Action::AskToStartOver => self.is_starting_over = true,
            Action::StartOver(night) => {
                context.profile.delete_unfinished_night(night);
                return Transition::Open(Route::CodedNight(night.code));
            }
            Action::AskToDelete(code) => self.night_to_delete = Some(code),
            Action::Delete(night) => {
                context.profile.delete_unfinished_night(night);
                self.unfinished = context.profile.unfinished_nights();
            }
            Action::Keep => {}
            Action::CopyCode => {
                self.has_copied = false;
                context.request(ServiceRequest::Copy(self.tonight.to_string()));
            }
            Action::NoteCopied => self.has_copied = true,
            Action::AskToPaste => context.request(ServiceRequest::Paste),
            Action::Paste(text) => {
                self.typed = text;
                self.mistake = text.parse::<AnyCode>().err();
            }
            Action::Type(letter) => {
                if let Some(letter) = letter
                    && !self.typed.is_full()
                {
                    self.typed.push(letter);
                }
            }
            Action::Erase => {
                self.typed.pop();
            }
            Action::WorkTypedCode => match self.typed.parse() {
                Ok(code) => return Transition::Open(Route::for_code(code)),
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

/// The first word that is a code, or else as much of the text as could be one.
fn code_in(text: &str) -> ArrayString<LONGEST_CODE> {
    let is_part_of_a_code = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
    let mut words = text.split(|letter| !is_part_of_a_code(letter)).take(WORDS_SEARCHED);
    let found = words.find(|word| word.parse::<AnyCode>().is_ok()).unwrap_or(text);
    let has_room_for_dashes = found.len() <= LONGEST_CODE;
    let is_kept =
        |letter: char| is_part_of_a_code(letter) && (letter != '-' || has_room_for_dashes);
    let mut code = ArrayString::new();
    for letter in found.chars().filter(|&it| is_kept(it)).take(LONGEST_CODE) {
        code.push(letter.to_ascii_uppercase());
    }
    code
}
