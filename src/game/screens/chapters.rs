//! Chapter select: go on with the campaign, or work an old night again.

use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Question, Route, Screen, Signal, Transition, View};
use crate::hud::{SIZES, page};
use crate::profile::{Phase, Save};
use crate::scene::SceneBuilder;

pub struct Chapters;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Continue,
    Replay(usize),
    Scores,
    Back,
}

impl Screen for Chapters {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let save = view.profile.campaign();
        scene.show_city(page::shot(ui, 0.0));
        page::page(ui, SIZES.page_medium, |ui| {
            page::heading(ui, "A REPLAY NEVER HARMS THE CAMPAIGN", "Seven nights");
            ui.group(Node::column().gap(6.0), |ui| {
                for (number, chapter) in (1..).zip(&view.content.chapters) {
                    row(number, &chapter.title, save, ui, actions);
                }
            });
            page::buttons(ui, |ui| {
                if save.phase == Phase::Ended {
                    ui.button(
                        actions.on_click("ending", Action::Continue),
                        Emphasis::Plain,
                        "THE ENDING",
                    );
                }
                ui.button(actions.on_click("scores", Action::Scores), Emphasis::Plain, "SCORES");
                ui.button(actions.on_click("back", Action::Back), Emphasis::Plain, "BACK");
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        Transition::Open(match action {
            Action::Continue => Route::Campaign,
            Action::Replay(chapter) => match &context.profile.campaign().replay {
                Some(tape) if tape.setup.number != chapter => {
                    Route::Question(Question::Replay { chapter, unfinished: tape.setup.number })
                }
                _ => Route::Replay(chapter),
            },
            Action::Scores => Route::Scores,
            Action::Back => Route::Title,
        })
    }
}

fn row(number: usize, title: &str, save: &Save, ui: &mut Ui, actions: &Actions<Action>) {
    let Theme { color, text, .. } = ui.theme;
    let (action, verb, tint) = if number == save.agency.chapter && save.phase != Phase::Ended {
        (Some(Action::Continue), "CONTINUE", color.amber)
    } else if save.checkpoint(number).is_some() {
        let is_begun = save.replay.as_ref().is_some_and(|tape| tape.setup.number == number);
        (Some(Action::Replay(number)), if is_begun { "RESUME" } else { "REPLAY" }, color.cyan)
    } else {
        (None, "LOCKED", color.ink_dim)
    };
    let mut node = Node::row().height(SIZES.list_row).padding(20.0, 0.0).gap(20.0);
    let mut lit = 0.0;
    if let Some(action) = action {
        let id = actions.on_click(("chapter", number), action);
        node = node.focusable(id);
        lit = ui.pointer.highlight(id);
    }
    let edge = if action == Some(Action::Continue) { tint } else { color.line.mix(tint, lit) };
    ui.group(node.fill(color.panel.mix(tint, 0.1 * lit)).edge(edge), |ui| {
        ui.text(text.figure, tint, number);
        ui.text(text.title, if action.is_some() { color.ink } else { color.ink_dim }, title);
        ui.spacer();
        ui.text(text.button, tint, verb);
    });
}
