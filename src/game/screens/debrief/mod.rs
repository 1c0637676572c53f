//! The night under a glass: scrub the tape, see what would have gone better, and take over.

mod lesson;

use std::cell::RefCell;
use std::rc::Rc;

use frame::Rect;
use glam::{Vec2, vec2};
use rules::sim::debrief::Review;
use rules::sim::dispatch::Night;
use rules::sim::{Tick, seconds};
use ui::{Actions, Align, Emphasis, Node, Slide, Theme, Ui, WidgetId};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::{SIZES, callout, chart, map, page, skill_tags};
use crate::modes::{FinishedNight, NightMode, Pacing};
use crate::scene::markers::Map;
use crate::scene::{Look, SceneBuilder, Shot};

/// How far an arrow key scrubs.
const STEP: Tick = seconds(2);
const MAP: WidgetId = WidgetId::new("map");
const METHOD: &str = "Each gain comes from playing the night again with that change, and your \
    other orders as nearly as they could be kept.";

pub struct Debrief {
    finished: Rc<FinishedNight>,
    /// Shared with the sunrise beneath, which began it.
    review: Rc<RefCell<Review>>,
    /// As of the cursor.
    night: Night,
    /// The lesson whose moment that is.
    lesson: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Action {
    ShowLesson(usize),
    WatchLesson(usize),
    Scrub(Slide),
    TakeOver,
    Close,
}

impl Debrief {
    pub fn new(finished: Rc<FinishedNight>, review: Rc<RefCell<Review>>) -> Self {
        let night = review.borrow().night_at(0);
        let mut debrief = Self { finished, review, night, lesson: None };
        debrief.show_lesson(0);
        debrief
    }

    fn show_lesson(&mut self, index: usize) {
        let review = self.review.borrow();
        if let Some(lesson) = review.lesson(index) {
            self.night = review.night_at(lesson.idea.at);
            self.lesson = Some(index);
        }
    }

    fn scrub(&mut self, slide: Slide) {
        let review = self.review.borrow();
        let last = review.timeline.length - 1;
        let at = match slide {
            Slide::By(step) if step < 0.0 => self.night.now.saturating_sub(STEP),
            Slide::By(_) => self.night.now + STEP,
            Slide::To(_) => (slide.applied_to(0.0) * last as f32) as Tick,
        };
        self.night = review.night_at(at.min(last));
        self.lesson = None;
    }

    fn timeline(&self, review: &Review, ui: &mut Ui, actions: &Actions<Action>) {
        let Theme { color, text, .. } = ui.theme;
        let night = &self.night;
        ui.panel(Node::column().padding(SIZES.inset_x, SIZES.side_inset_y).gap(8.0), |ui| {
            ui.group(Node::row().gap(16.0), |ui| {
                ui.text(text.figure, color.amber, night.setup.time_at(night.now));
                let (waiting, closed, heat) =
                    (night.waiting().count(), night.tally().closed, night.heat);
                ui.text(
                    text.body,
                    color.ink,
                    format_args!("{waiting} waiting · {closed} closed · heat {heat}"),
                );
                ui.spacer();
                ui.unspoken(|ui| ui.text(text.body, color.ink_dim, "Drag to scrub"));
            });
            chart::draw(night, &review.timeline, ui, |ui, size| {
                ui.unspoken(|ui| self.cursor_and_flags(review, size, ui));
                let id = actions.on_slide("scrub", |_, slide| Action::Scrub(slide));
                let share = night.now as f32 / review.timeline.length.max(1) as f32;
                let name =
                    format_args!("The moment to take over at, {}", night.setup.time_at(night.now));
                ui.scrubber(id, Rect::new(Vec2::ZERO, size), share, name);
            });
            ui.group(Node::row().gap(8.0), |ui| {
                ui.button(
                    actions.on_click("take over", Action::TakeOver),
                    Emphasis::Primary,
                    "TAKE OVER HERE",
                );
                ui.button(actions.on_click("close", Action::Close), Emphasis::Plain, "BACK");
                ui.space(8.0);
                ui.text(text.body, color.ink_dim, "Practice: nothing is scored.");
            });
        });
    }

    /// Over a plot of this size.
    fn cursor_and_flags(&self, review: &Review, size: Vec2, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let across = |at: Tick| (size.x * at as f32 / review.timeline.length as f32).round();
        for (number, lesson) in (1..).zip(review.lessons().unwrap_or_default()) {
            let at = vec2(across(lesson.idea.at).min(size.x - 8.0).max(8.0), 2.0);
            let flag = Node::row().at(at).pivot(0.5, 0.0).padding(4.0, 0.0).yielding();
            ui.group(flag.fill(color.amber), |ui| ui.text(text.strong, color.night, number));
        }
        let cursor = Rect::new(vec2(across(self.night.now) - 1.0, 0.0), vec2(2.0, size.y));
        ui.add(Node::row().covering(cursor).fill(color.ink));
    }

    fn lessons(&self, review: &Review, ui: &mut Ui, actions: &Actions<Action>) {
        let Theme { color, text, .. } = ui.theme;
        ui.text(text.title, color.ink, "With hindsight");
        let remark = match review.lessons() {
            None => "Playing the night again, one order different each time…",
            Some([]) => "No single order that was tried would have done better.",
            Some(_) => METHOD,
        };
        ui.paragraph(text.body, color.ink_dim, remark);
        for (index, lesson) in review.lessons().unwrap_or_default().iter().enumerate() {
            let card = lesson::Card {
                number: index + 1,
                is_shown: self.lesson == Some(index),
                id: actions.on_click(("lesson", index), Action::ShowLesson(index)),
                watch_id: actions.on_click(("watch", index), Action::WatchLesson(index)),
            };
            card.draw(lesson, &self.night, ui);
        }
    }
}

impl Screen for Debrief {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let (review, margin) = (&*self.review.borrow(), ui.theme.size.margin);
        if ui.is_narrow() {
            scene.show_city(page::shot(ui, 0.0));
            page::page(ui, SIZES.page, |ui| {
                self.timeline(review, ui, actions);
                ui.space(margin);
                let panel = Node::column().padding(SIZES.inset_x, SIZES.side_inset_y).gap(10.0);
                ui.panel(panel, |ui| self.lessons(review, ui, actions));
            });
            return;
        }
        let frame = Rect::new(Vec2::splat(margin), ui.size_of(MAP).unwrap_or(ui.size()));
        let look = Look::of_the_map(self.night.dark_district());
        scene.show_city(Shot { frame, look, ..Shot::default() });
        let lesson = self.lesson.and_then(|index| review.lesson(index));
        let selected = map::Selected { call: lesson.map(|it| it.idea.call.id), operative: None };
        map::draw(&self.night, selected, |_| None::<char>, ui, scene.scene);
        if let Some(call) = map::hovered(&self.night, ui) {
            let (night, camera) = (&self.night, scene.scene.camera);
            let map = Map { night, camera, palette: ui.theme.color, selected: None };
            let tint = map.tint(call);
            callout::frame(&map, (Some(call), frame), tint, ui, |ui| {
                callout::case(night, call, false, tint, ui);
                skill_tags(night, call, ui, view.profile.settings());
            });
        }
        let window = Node::row().size(ui.size()).padding(margin, margin).gap(margin);
        ui.group(window.across(Align::Stretch), |ui| {
            ui.group(Node::column().remainder().gap(margin), |ui| {
                ui.add(Node::row().grow().measured(MAP));
                self.timeline(review, ui, actions);
            });
            ui.group(Node::column().width(SIZES.lessons), |ui| {
                ui.panel(
                    Node::column().shrink().padding(SIZES.side_inset_x, SIZES.side_inset_y),
                    |ui| {
                        ui.scroller("page", Node::column().gap(10.0), |ui| {
                            self.lessons(review, ui, actions)
                        });
                    },
                );
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Close)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        let mode = NightMode::rehearsal_of(&self.finished);
        match action {
            Action::ShowLesson(index) => self.show_lesson(index),
            Action::WatchLesson(index) => {
                if let Some(lesson) = self.review.borrow().lesson(index) {
                    return Transition::Open(Route::WatchLesson(Box::new(lesson.clone()), mode));
                }
            }
            Action::Scrub(slide) => self.scrub(slide),
            Action::TakeOver => {
                return Transition::Open(Route::TakeOver(
                    self.finished.tape.until(&self.night),
                    mode,
                ));
            }
            Action::Close => return Transition::Close,
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &Ui, pacing: Pacing, _: &mut Context) -> Transition {
        pacing.search(|| self.review.borrow_mut().run(Review::SLICE));
        Transition::Stay
    }
}
