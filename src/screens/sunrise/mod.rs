//! The end of a night: what came of it, and what to do next.

mod tally;

use std::cell::RefCell;
use std::rc::Rc;

use super::flow::{self, Stakes};
use super::format::{count, in_seconds, money, upper};
use super::{
    Chapters, Control, Debrief, Scores, Screen, Shift, Transition, Ui, Wire, World, debrief, page,
};
use crate::content::Deeds;
use crate::frame::Scene;
use crate::sim::campaign::{self, deeds_after};
use crate::sim::debrief::Review;
use crate::sim::dispatch::{Finish, Night, Tape};
use crate::sim::night_code::Code;
use crate::sim::{AnyTape, Tick};
use crate::ui::{Emphasis, Theme};

const WIDTH: f32 = 560.0;
const ASIDE: f32 = 500.0;

pub struct Sunrise {
    night: Night,
    stakes: Stakes,
    is_met: bool,
    deeds: Deeds,
    /// On a night that is scored: the score, and its place on its board.
    score: Option<(i64, Option<usize>)>,
    review: Rc<RefCell<Review>>,
    age: Tick,
}

impl Sunrise {
    pub fn open(night: Night, tape: Tape, stakes: Stakes, world: &World) -> Transition {
        let score = match stakes {
            Stakes::Wire(code) => {
                let (score, board) = (
                    campaign::score(code.score_rules(), &night),
                    world.records.wire.get(&code.to_string()),
                );
                Some((
                    score,
                    board.and_then(|board| board.iter().rposition(|it| it.score == score)),
                ))
            }
            Stakes::Rehearsal => None,
            _ => night
                .setup
                .chapter
                .target
                .is_none()
                .then(|| (campaign::score(&world.content.campaign.score, &night), None)),
        };
        Transition::reset(Self {
            is_met: night.tally().met,
            deeds: deeds_after(&world.save.agency.deeds, &night),
            review: Rc::new(RefCell::new(Review::new(tape, &night))),
            night,
            stakes,
            score,
            age: 0,
        })
    }

    /// That of the real night, after practice.
    pub fn reopen(world: &mut World) -> Transition {
        let real = world.rehearsed.take();
        let real = real.and_then(|(tape, stakes)| Some((tape.verify().ok()?, tape, stakes)));
        real.map_or(Transition::ToTitle, |(night, tape, stakes)| {
            Self::open(night, tape, stakes, world)
        })
    }

    fn code(&self) -> Code {
        let setup = &self.night.setup;
        if let Stakes::Wire(code) = self.stakes {
            code
        } else {
            Code::new(setup.number, setup.seed)
        }
    }

    fn is_shut_down(&self) -> bool {
        self.night.finish == Some(Finish::ShutDown)
    }

    fn story(&self, ui: &mut Ui, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let (story, setup) = (&world.content.story, &self.night.setup);
        let headline = match self.is_met {
            _ if self.is_shut_down() => "Shut down",
            true => "Sunrise",
            false => "Short of the mark",
        };
        page::heading(
            ui,
            std::fmt::from_fn(|f| match self.stakes {
                Stakes::Rehearsal => write!(f, "{} · PRACTICE", upper(&setup.chapter.title)),
                _ => write!(f, "{} · CODE {}", upper(&setup.chapter.title), self.code()),
            }),
            headline,
        );
        match story.nights.get(setup.number - 1) {
            _ if self.is_shut_down() => {
                let remark = "Two patrolmen come up the stairs and unplug the radio. \
                    The phone goes on ringing for some time.";
                ui.paragraph(text.prose, color.ink, WIDTH, remark);
            }
            Some(episode)
                if !setup.story.is_empty()
                    && !matches!(self.stakes, Stakes::Wire(_) | Stakes::Rehearsal) =>
            {
                page::passages(ui, story, &episode.sunrise, &self.deeds, WIDTH);
            }
            _ => ui.text(text.prose, color.ink, "The phones have stopped."),
        }
    }

    fn choices(&self, ui: &mut Ui, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let is_missed = self.stakes == Stakes::Campaign && !self.is_met;
        page::buttons(ui, |ui| {
            match self.stakes {
                Stakes::Campaign if is_missed => {
                    ui.button(Control::Retry, Emphasis::Primary, "RETRY");
                    ui.button(Control::Continue, Emphasis::Plain, "CARRY ON");
                }
                Stakes::Campaign => ui.button(Control::Continue, Emphasis::Primary, "CONTINUE"),
                Stakes::Replay | Stakes::Practice => {
                    ui.button(Control::Start, Emphasis::Primary, "NEW CALLS");
                    ui.button(Control::Retry, Emphasis::Plain, "SAME CALLS");
                    ui.button(Control::Back, Emphasis::Plain, "BACK");
                }
                Stakes::Wire(_) => {
                    ui.button(Control::Retry, Emphasis::Primary, "AGAIN");
                    ui.button(Control::Back, Emphasis::Plain, "BACK");
                }
                Stakes::Rehearsal => {
                    ui.button(Control::Back, Emphasis::Primary, "BACK TO THE REAL NIGHT")
                }
                Stakes::Review => ui.button(Control::Back, Emphasis::Primary, "BACK"),
            }
            ui.button(Control::Debrief, Emphasis::Plain, "DEBRIEF");
        });
        if is_missed {
            ui.space(14.0);
            let retry = "Retry: the same calls from dusk, at no cost.";
            let cash =
                money(world.save.agency.books(&world.content, self.night.tally().take).closing());
            let heat = self.night.heat.min(world.content.campaign.heat_cap);
            let carry_on = format_args!(
                "Carry on: to the store with {cash}, heat {heat} and tonight's XP, then this night again with new calls. Gear is used up."
            );
            ui.paragraph(text.body, color.ink_dim, WIDTH, format_args!("{retry}\n{carry_on}"));
        }
    }
}

impl Screen for Sunrise {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        let mut setup = self.night.setup.clone();
        match (control, self.stakes) {
            (Control::Continue, _) => return flow::settle(&self.night, world),
            (Control::Debrief, _) => {
                return Transition::push(Debrief::new(Rc::clone(&self.review), self.stakes));
            }
            (Control::Retry, _) => {}
            (Control::Start, _) => std::sync::Arc::make_mut(&mut setup).seed = world.take_seed(),
            (_, Stakes::Replay) => return Transition::reset(Chapters),
            (_, Stakes::Review) => return Transition::reset(Scores),
            (_, Stakes::Wire(_)) => return Transition::reset(Wire::new(world)),
            (_, Stakes::Rehearsal) => return Self::reopen(world),
            _ => return Transition::ToTitle,
        }
        Transition::reset(Shift::new(setup, self.stakes))
    }

    fn tick(&mut self, _: &Ui, world: &mut World) -> Transition {
        self.age += 1;
        world.search(|| self.review.borrow_mut().run(debrief::SLICE));
        Transition::Stay
    }

    fn tape(&self) -> Option<AnyTape> {
        Some(self.review.try_borrow().ok()?.tape.clone().into())
    }

    fn rain(&self) -> f32 {
        page::MORNING_RAIN
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let risen = (0.4 + in_seconds(self.age) / ui.theme.seconds.dawn).min(1.0);
        world.show_city(scene, page::backdrop(ui, if self.is_shut_down() { 0.0 } else { risen }));
        let aside = |ui: &mut Ui, width| {
            // The long night's is entered as the desk closes, which is after this screen is made.
            let entered =
                || world.save.scores.iter().position(|it| it.tape == flow::tape_name(&self.night));
            let score = self.score.map(|(score, rank)| (score, rank.or_else(entered)));
            tally::draw(&self.night, score, width, ui);
            ui.rule();
            let review = self.review.borrow();
            debrief::chart::draw(&self.night, &review.timeline, width, ui, |_, _| {});
            let (color, style) = (ui.theme.color, ui.theme.text.body);
            match review.lessons().map(<[_]>::len) {
                None => ui.text(style, color.ink_dim, "Looking for better orders…"),
                Some(0) => ui.text(style, color.ink_dim, "No better single order was found."),
                Some(found) => ui.text(
                    style,
                    color.amber,
                    format_args!(
                        "The debrief has {} for you.",
                        count(found as u32, "better order")
                    ),
                ),
            }
        };
        page::page_and_aside(
            ui,
            [WIDTH, ASIDE],
            |ui| self.story(ui, world),
            aside,
            |ui| self.choices(ui, world),
        );
    }
}
