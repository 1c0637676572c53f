//! Asks before something of the player's is replaced or left. The safe answer is the ready one.

use std::fmt::Write;

use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::route::Question;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::{SIZES, page};
use crate::profile::{Replacement, RivalTape, RunSave};
use crate::scene::SceneBuilder;

pub struct QuestionDialog {
    question: Question,
    wording: Wording,
}

struct Wording {
    title: &'static str,
    detail: String,
    no: &'static str,
    yes: &'static str,
}

#[derive(Clone, Copy)]
pub enum Answer {
    No,
    Yes,
}

impl QuestionDialog {
    pub fn new(question: Question) -> Self {
        Self { wording: Wording::of(&question), question }
    }
}

impl Wording {
    fn of(question: &Question) -> Self {
        match question {
            Question::Import(Replacement::Settings(_)) => Self {
                title: "Take the imported settings?",
                detail: "They differ from yours, and would replace your difficulty, keys, picture \
                    and sound."
                    .into(),
                no: "KEEP MINE",
                yes: "REPLACE MINE",
            },
            Question::Import(Replacement::Tape(tape)) => Self {
                title: "You have that game too",
                detail: describe(tape),
                no: "KEEP MINE",
                yes: "REPLACE MINE",
            },
            Question::Import(Replacement::Run(save)) => Self {
                title: "You have a run under way",
                detail: format!(
                    "There is room for one. The import's is at night {} with the {}. Taking it gives yours up.",
                    save.run.day() + 1,
                    save.run.crew_name
                ),
                no: "KEEP MINE",
                yes: "REPLACE MINE",
            },
            Question::StopForOrders => Self {
                title: "Stop the clock for orders?",
                detail: "A screen reader is running. Up and Down read the screen, and Enter presses a \
                    button. The night's clock can wait whenever a call wants an order. Scores note it. \
                    The settings have this under ACCESS."
                    .into(),
                no: "LET IT RUN",
                yes: "STOP FOR ORDERS",
            },
            Question::NewRun(_) => Self {
                title: "You have a run under way",
                detail: "There is room for one. Beginning another gives it up.".into(),
                no: "KEEP IT",
                yes: "GIVE IT UP",
            },
            Question::WatchTape(_) => Self {
                title: "Leave this game for the tape?",
                detail: "The game is saved first, unless it is practice.".into(),
                no: "STAY",
                yes: "WATCH THE TAPE",
            },
            Question::Replay { chapter, unfinished } => Self {
                title: "A replay is unfinished",
                detail: format!(
                    "A file keeps one. Replaying night {chapter} ends your replay of night \
                     {unfinished}."
                ),
                no: "KEEP IT",
                yes: "END IT",
            },
        }
    }
}

fn describe(tape: &RivalTape) -> String {
    let mut words = match tape.code {
        Some(code) => format!("Night {code} is unfinished both here and in the import."),
        None => format!("The import has a different tape named {:.40}.", tape.file_name),
    };
    if let (Some(own), Some(imported)) = (tape.own_time, tape.imported_time) {
        let _ = write!(words, " Yours has reached {own}, and the imported one {imported}.");
    }
    words
}

impl Screen for QuestionDialog {
    type Action = Answer;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Answer>, _: &View) {
        let Theme { color, text, .. } = ui.theme;
        let Wording { title, detail, no, yes } = &self.wording;
        let body = |ui: &mut Ui| {
            ui.group(Node::column().width(SIZES.narrow_card).gap(10.0), |ui| {
                ui.text(text.title, color.ink, title);
                ui.paragraph(text.body, color.ink, detail);
            });
        };
        page::dialog(ui, body, |ui| {
            ui.button(actions.on_click("no", Answer::No), Emphasis::Primary, no);
            ui.button(actions.on_click("yes", Answer::Yes), Emphasis::Plain, yes);
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Answer> {
        matches!(signal, Signal::Key(KeyAction::Back | KeyAction::Confirm)).then_some(Answer::No)
    }

    fn act(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match (answer, &self.question) {
            (Answer::No, _) => Transition::Close,
            (Answer::Yes, Question::Import(replacement)) => {
                context.profile.replace(replacement);
                Transition::Close
            }
            (Answer::Yes, Question::StopForOrders) => {
                context.profile.change_settings(|settings| settings.stop_for_orders = true);
                Transition::Close
            }
            (Answer::Yes, &Question::NewRun(code)) => {
                context.profile.begin_run(RunSave::new(code, context.content));
                Transition::Open(Route::Run)
            }
            (Answer::Yes, Question::WatchTape(tape)) => {
                Transition::Open(Route::DroppedTape(tape.clone()))
            }
            (Answer::Yes, Question::Replay { chapter, .. }) => {
                Transition::Open(Route::Replay(*chapter))
            }
        }
    }
}
