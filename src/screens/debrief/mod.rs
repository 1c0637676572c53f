//! The night under a glass: scrub the tape, see what would have gone better, and take over.

pub mod chart;

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::flow::Stakes;
use super::format::money;
use super::shift::{callout, map};
use super::{Control, Node, Screen, Shift, Transition, Ui, World, page};
use crate::frame::{Key, Rect, Scene};
use crate::scene::Shot;
use crate::sim::debrief::{Lesson, Review};
use crate::sim::dispatch::{Night, Order, Outcome};
use crate::sim::{Tick, seconds};
use crate::ui::{Align, Emphasis, Slide, Theme};

/// Ticks simulated for each one on screen: well under a frame's worth.
pub const SLICE: Tick = 5_000;
const LESSONS: f32 = 380.0;
/// What the timeline's panel takes, with eight lanes.
const TIMELINE: f32 = 316.0;
const ARROW_STEP: Tick = seconds(2);

pub struct Debrief {
    /// Shared with the sunrise beneath, which began it.
    review: Rc<RefCell<Review>>,
    stakes: Stakes,
    /// As of the cursor.
    night: Night,
    /// The lesson whose moment that is.
    lesson: Option<usize>,
}

impl Debrief {
    pub fn new(review: Rc<RefCell<Review>>, stakes: Stakes) -> Self {
        let night = review.borrow().night_at(0);
        let mut debrief = Self { review, stakes, night, lesson: None };
        debrief.show(0);
        debrief
    }

    fn show(&mut self, index: usize) {
        let review = self.review.borrow();
        if let Some(lesson) = review.lessons().and_then(|lessons| lessons.get(index)) {
            (self.night, self.lesson) = (review.night_at(lesson.idea.at), Some(index));
        }
    }

    fn rehearse(&self, world: &mut World) -> Stakes {
        if self.stakes != Stakes::Rehearsal {
            world.rehearsed = Some((self.review.borrow().tape.clone(), self.stakes));
        }
        Stakes::Rehearsal
    }

    fn timeline(&self, review: &Review, width: f32, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (night, tally) = (&self.night, self.night.tally());
        ui.panel(Node::column().padding(26.0, 20.0).gap(8.0), |ui| {
            ui.group(Node::row().gap(16.0), |ui| {
                ui.text(text.figure, color.amber, night.setup.time_at(night.now));
                let state = format_args!(
                    "{} waiting · {} closed · heat {}",
                    night.waiting().count(),
                    tally.closed,
                    night.heat
                );
                ui.text(text.body, color.ink, state);
                ui.spacer();
                ui.text(text.body, color.ink_dim, "Drag to scrub");
            });
            chart::draw(night, &review.timeline, width - 52.0, ui, |ui, size| {
                let across =
                    |at: Tick| (size.x * at as f32 / review.timeline.length as f32).round();
                for (number, lesson) in (1..).zip(review.lessons().unwrap_or_default()) {
                    let flag = Node::row()
                        .at(vec2(across(lesson.idea.at), 2.0))
                        .pivot(0.5, 0.0)
                        .padding(4.0, 0.0);
                    let flag = flag.yielding().fill(color.amber);
                    ui.group(
                        flag.offset(vec2(across(lesson.idea.at).clamp(8.0, size.x - 8.0), 2.0)),
                        |ui| ui.text(text.strong, color.night, number),
                    );
                }
                ui.add(
                    Node::row()
                        .at(vec2(across(night.now) - 1.0, 0.0))
                        .size(vec2(2.0, size.y))
                        .fill(color.ink),
                );
                ui.scrubber(Control::Scrub, Rect::new(Vec2::ZERO, size));
            });
            ui.group(Node::row().gap(8.0), |ui| {
                ui.button(Control::Start, Emphasis::Primary, "TAKE OVER HERE");
                ui.button(Control::Back, Emphasis::Plain, "BACK");
                ui.space(8.0);
                ui.text(text.body, color.ink_dim, "Practice: nothing is scored.");
            });
        });
    }

    fn lessons(&self, review: &Review, width: f32, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        ui.text(text.title, color.ink, "With hindsight");
        let remark = match review.lessons() {
            None => "Playing the night again, one order different each time…",
            Some([]) => "No single order that was tried would have done better.",
            Some(_) => {
                "Each gain comes from playing the night again with that change, and your other orders as nearly as they could be kept."
            }
        };
        ui.paragraph(text.body, color.ink_dim, width, remark);
        for (index, lesson) in review.lessons().unwrap_or_default().iter().enumerate() {
            let (control, night, idea) = (Control::Lesson(index), &self.night, &lesson.idea);
            let lit =
                if self.lesson == Some(index) { 1.0 } else { 0.5 * ui.pointer.highlight(control) };
            let card = Node::column().padding(14.0, 12.0).gap(5.0).focusable(control);
            ui.group(
                card.fill(color.card.mix(color.amber, 0.08 * lit))
                    .edge(color.line.mix(color.amber, lit)),
                |ui| {
                    let (time, code) =
                        (night.setup.time_at(idea.at), &night.template(&idea.call).code);
                    ui.text(
                        text.strong,
                        color.amber,
                        format_args!("{} · {time} · {code} {}", index + 1, night.title(&idea.call)),
                    );
                    ui.paragraph(text.name, color.ink, width - 28.0, advice(night, lesson));
                    ui.paragraph(text.strong, color.green, width - 28.0, gain(lesson));
                    ui.group(Node::row(), |ui| {
                        ui.small_button(Control::Watch(index), color.cyan, "WATCH IT PLAY OUT")
                    });
                },
            );
        }
    }
}

fn advice<'a>(night: &'a Night, Lesson { idea, .. }: &'a Lesson) -> impl Display + 'a {
    fmt::from_fn(move |f| {
        match idea.outcome {
            Outcome::Closed { by, .. } => {
                write!(f, "{} closed it rough.", night.operative(by).surname())?
            }
            Outcome::Lost(_) => f.write_str("It was lost.")?,
        }
        let name = night.operative(idea.who).surname();
        match idea.order {
            Order::Book { .. } => write!(f, " Book {name}, who would be free in time."),
            _ => write!(f, " Send {name}, who was free."),
        }
    })
}

fn gain(Lesson { before, after, .. }: &Lesson) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("By sunrise:")?;
        let (take, clean, heat) =
            (after.take - before.take, after.clean - before.clean, before.heat - after.heat);
        (take > 0).then(|| write!(f, " +{}", money(take))).transpose()?;
        (clean > 0).then(|| write!(f, " +{clean} clean")).transpose()?;
        (heat > 0).then(|| write!(f, " −{heat} heat")).transpose()?;
        f.write_str(if after.met && !before.met { ", and the target met" } else { "" })
    })
}

impl Screen for Debrief {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            Control::Lesson(index) => self.show(index),
            Control::Start => {
                let tape = self.review.borrow().tape.until(&self.night);
                let stakes = self.rehearse(world);
                let shift = Shift::resumed(&tape, stakes).expect("the review has played this far");
                return Transition::reset(shift.held());
            }
            Control::Watch(index) => {
                let stakes = self.rehearse(world);
                if let Some(lesson) = self.review.borrow().lessons().and_then(|it| it.get(index)) {
                    let from = lesson.idea.at.saturating_sub(ARROW_STEP);
                    return Transition::reset(
                        Shift::watching(lesson.tape.clone(), stakes).skipped_to(from),
                    );
                }
            }
            Control::Back => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn slide(&mut self, _: Control, slide: Slide, _: &mut World) {
        let review = self.review.borrow();
        let last = review.timeline.length - 1;
        let at = match slide {
            Slide::By(step) if step < 0.0 => self.night.now.saturating_sub(ARROW_STEP),
            Slide::By(_) => self.night.now + ARROW_STEP,
            Slide::To(_) => (slide.applied_to(0.0) * last as f32) as Tick,
        };
        (self.night, self.lesson) = (review.night_at(at.min(last)), None);
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn tick(&mut self, _: &Ui, world: &mut World) -> Transition {
        world.search(|| self.review.borrow_mut().run(SLICE));
        Transition::Stay
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let (review, margin, window) = (&*self.review.borrow(), ui.theme.size.margin, ui.size());
        if ui.is_narrow() {
            world.show_city(scene, page::backdrop(ui, 0.0));
            return page::page(ui, page::WIDTH, |ui| {
                self.timeline(review, page::WIDTH, ui);
                ui.space(margin);
                ui.panel(Node::column().padding(26.0, 20.0).gap(10.0), |ui| {
                    self.lessons(review, page::WIDTH - 52.0, ui)
                });
            });
        }
        let width = window.x - LESSONS - 3.0 * margin;
        let frame = Rect::new(Vec2::splat(margin), vec2(width, window.y - TIMELINE - 2.0 * margin));
        world.show_city(scene, Shot { frame, dark: self.night.dark_district(), ..Shot::default() });
        let lesson = self.lesson.and_then(|index| review.lessons()?.get(index));
        map::draw(&self.night, lesson.map(|lesson| lesson.idea.call.id), ui, scene);
        callout::draw(&self.night, None, ui, scene, frame, world);
        ui.group(
            Node::row().size(window).padding(margin, margin).gap(margin).across(Align::Stretch),
            |ui| {
                ui.group(Node::column().width(width).along(Align::End), |ui| {
                    self.timeline(review, width, ui)
                });
                ui.group(Node::column().width(LESSONS), |ui| {
                    ui.panel(Node::column().shrink().padding(22.0, 20.0), |ui| {
                        ui.scroller(Control::Page, Node::column().gap(10.0), |ui| {
                            self.lessons(review, LESSONS - 44.0, ui)
                        });
                    });
                });
            },
        );
    }
}
