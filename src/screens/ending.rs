use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::{SIZES, page};
use crate::scene::SceneBuilder;
use crate::ui::{Actions, Emphasis, Ui};

pub struct Ending;

#[derive(Clone, Copy)]
pub enum Action {
    Title,
    Scores,
    Chapters,
}

impl Screen for Ending {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let (story, deeds) = (&view.content.story, &view.profile.campaign().agency.deeds);
        let ending = story.ending(deeds);
        let number = story.endings.iter().take_while(|other| other.id != ending.id).count() + 1;
        scene.show_city(page::shot(ui, 1.0));
        page::page(ui, SIZES.page, |ui| {
            page::heading(
                ui,
                format_args!("ENDING {number} OF {}", story.endings.len()),
                &ending.title,
            );
            page::passages(ui, story, &ending.passages, deeds);
            page::buttons(ui, |ui| {
                ui.button(actions.on_click("title", Action::Title), Emphasis::Primary, "GO HOME");
                ui.button(actions.on_click("scores", Action::Scores), Emphasis::Plain, "SCORES");
                ui.button(
                    actions.on_click("chapters", Action::Chapters),
                    Emphasis::Plain,
                    "CHAPTERS",
                );
            });
        });
    }

    fn action_for(&self, _: Signal) -> Option<Action> {
        None
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        Transition::Open(match action {
            Action::Title => Route::Title,
            Action::Scores => Route::Scores,
            Action::Chapters => Route::Chapters,
        })
    }
}
