//! The story's scenes, voiced, a line at a time and at the player's pace.

use frame::{Outline, Rect};
use glam::Vec2;
use rules::content::{Content, Line, Person, Recording, Telling, Vista};
use ui::input::KeyAction;
use ui::{Actions, Align, Emphasis, Node, Theme, Ui};

use super::screen::MORNING_RAIN;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::format::upper;
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page, story};
use crate::modes::Pacing;
use crate::profile::Save;
use crate::scene::SceneBuilder;

/// How far the sun has risen.
const DAWN: f32 = 0.5;
/// The light on someone who is only listening.
const LISTENING: f32 = 0.3;
/// More speakers than this in one scene are heard and not seen.
const MOST_FACES: usize = 4;

pub struct Dialogue {
    view: Option<Vista>,
    /// Each with its title. None is empty.
    scenes: Vec<(String, Vec<Line>)>,
    scene: usize,
    line: usize,
    has_spoken: bool,
    /// With `None` it closes, back to the screen that it was opened over.
    then: Option<Route>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Next,
    Previous,
    Skip,
}

impl Dialogue {
    /// The scenes that follow a night, or only the one at `position`. `None` if there are none.
    pub fn new(
        chapter: usize,
        position: Option<usize>,
        then: Option<Route>,
        save: &Save,
        content: &Content,
    ) -> Option<Self> {
        let episode = content.story.nights.get(chapter - 1)?;
        let memory = save.memory_on(chapter);
        let telling = Telling { story: &content.story, memory: &memory };
        let mut scenes = Vec::new();
        for (index, scene) in content.story.scenes_of(chapter, &memory).into_iter().enumerate() {
            if position.is_none_or(|wanted| wanted == index) {
                scenes.extend(telling.scene(scene).map(|lines| (scene.title.clone(), lines)));
            }
        }
        let dialogue =
            Self { view: episode.view, scenes, scene: 0, line: 0, has_spoken: false, then };
        (!dialogue.scenes.is_empty()).then_some(dialogue)
    }

    fn lines(&self) -> &[Line] {
        &self.scenes[self.scene].1
    }

    /// Everyone who speaks in the scene, in the order that they first do.
    fn faces(&self, ui: &mut Ui, view: &View) {
        let mut cast: Vec<(&Person, &Line)> = Vec::new();
        for line in self.lines() {
            if let Some(person) = &line.speaker
                && cast.iter().all(|(other, _)| *other != person)
            {
                cast.push((person, line));
            }
        }
        let side = if ui.is_narrow() { SIZES.portrait_small } else { SIZES.portrait_large };
        let speaking = self.lines()[self.line].speaker.as_ref();
        ui.group(Node::row().centered().gap(side / 6.0), |ui| {
            for (index, &(person, line)) in cast.iter().enumerate().take(MOST_FACES) {
                Portrait::of(&view.content.portraits, person.id())
                    .facing_left(2 * index >= cast.len())
                    .lit(if speaking == Some(person) { 1.0 } else { LISTENING })
                    .draw(side, story::tint(line, &ui.theme.color), ui);
            }
        });
    }

    /// Its height is fixed, so that NEXT stays under the pointer.
    fn words(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let line = &self.lines()[self.line];
        let style = if ui.is_narrow() { text.name } else { text.title };
        let room = Node::column().height(text.body.line + 4.4 * style.line);
        ui.group(room.across(Align::Center).gap(6.0), |ui| match &line.speaker {
            Some(person) => {
                story::byline(person, story::tint(line, color), ui);
                ui.paragraph(style, color.ink, &line.text);
            }
            None => {
                ui.space(text.body.line);
                ui.paragraph(style, color.ink.mix(color.ink_dim, 0.7), &line.text);
            }
        });
    }

    fn controls(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let color = ui.theme.color;
        let back = if self.line > 0 { Emphasis::Plain } else { Emphasis::Disabled };
        ui.group(Node::row().centered().gap(8.0), |ui| {
            ui.button(actions.on_each_click("previous", Action::Previous), back, "BACK");
            ui.button(actions.on_each_click("next", Action::Next), Emphasis::Primary, "GO ON");
            ui.button(actions.on_click("skip", Action::Skip), Emphasis::Plain, "SKIP");
        });
        ui.group(Node::row().centered().gap(5.0).wrapping(), |ui| {
            for index in 0..self.lines().len() {
                let tint = if index <= self.line { color.amber } else { color.line };
                ui.glyph(Outline::Round, 6.0, tint);
            }
        });
    }

    fn end_the_scene(&mut self) -> Transition {
        if self.scene + 1 == self.scenes.len() {
            return self.then.clone().map_or(Transition::Close, Transition::Open);
        }
        self.scene += 1;
        self.line = 0;
        Transition::Stay
    }
}

impl Screen for Dialogue {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        scene.show_city(page::vista(ui, self.view, DAWN));
        let window = Node::column().covering(Rect::new(Vec2::ZERO, ui.size()));
        let width = page::fit_to_window(ui, SIZES.stage);
        let gap = if ui.is_narrow() { 8.0 } else { 22.0 };
        ui.group(window.centered().fill(color.night.faded(0.84)), |ui| {
            ui.scroller("page", Node::column().width(width).padding(0.0, 8.0).gap(gap), |ui| {
                ui.group(Node::row().centered(), |ui| {
                    ui.text(text.button, color.cyan, upper(&self.scenes[self.scene].0));
                });
                self.faces(ui, view);
                self.words(ui);
                self.controls(ui, actions);
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Confirm | KeyAction::Pause) => Some(Action::Next),
            Signal::Key(KeyAction::Back) => Some(Action::Skip),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        context.sound.hang_up();
        self.has_spoken = false;
        match action {
            Action::Next if self.line + 1 < self.lines().len() => self.line += 1,
            Action::Next | Action::Skip => return self.end_the_scene(),
            Action::Previous => self.line = self.line.saturating_sub(1),
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &Ui, _: Pacing, context: &mut Context) -> Transition {
        if !std::mem::replace(&mut self.has_spoken, true) {
            let line = &self.lines()[self.line];
            let take = line.speaker.as_ref().and_then(|it| Recording::of(&it.name, &line.text));
            if let Some(take) = take {
                context.sound.speak(take);
            }
        }
        Transition::Stay
    }

    fn rain(&self) -> f32 {
        MORNING_RAIN
    }
}
