//! The end of a night: what came of it, and what to do next.

mod tally;

use super::flow::{self, Stakes};
use super::format::{in_seconds, money, upper};
use super::{Chapters, Control, Scores, Screen, Shift, Transition, Ui, World, page};
use crate::content::Deeds;
use crate::frame::Scene;
use crate::sim::Tick;
use crate::sim::campaign::deeds_after;
use crate::sim::dispatch::{Finish, Night};
use crate::ui::{Emphasis, Theme};

const WIDTH: f32 = 560.0;
const ASIDE: f32 = 500.0;

pub struct Sunrise {
    night: Night,
    stakes: Stakes,
    is_met: bool,
    deeds: Deeds,
    /// The name that its tape would have on the leaderboard.
    tape: String,
    age: Tick,
}

impl Sunrise {
    pub fn new(night: Night, stakes: Stakes, world: &World) -> Self {
        let deeds = deeds_after(&world.save.agency.deeds, &night);
        Self {
            is_met: night.tally().met,
            tape: flow::tape_name(&night),
            night,
            stakes,
            deeds,
            age: 0,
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
            format_args!("NIGHT {} · {}", setup.number, upper(&setup.chapter.title)),
            headline,
        );
        match story.nights.get(setup.number - 1) {
            _ if self.is_shut_down() => {
                let remark = "Two patrolmen come up the stairs and unplug the radio. \
                    The phone goes on ringing for some time.";
                ui.paragraph(text.prose, color.ink, WIDTH, remark);
            }
            Some(episode) if !setup.story.is_empty() => {
                page::passages(ui, story, &episode.sunrise, &self.deeds, WIDTH);
            }
            _ => ui.text(text.prose, color.ink, "The phones have stopped."),
        }
    }

    fn choices(&self, ui: &mut Ui, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let is_missed = self.stakes == Stakes::Campaign && !self.is_met;
        page::buttons(ui, |ui| match self.stakes {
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
            Stakes::Review => ui.button(Control::Back, Emphasis::Primary, "BACK"),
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
            (Control::Retry, _) => {}
            (Control::Start, _) => std::sync::Arc::make_mut(&mut setup).seed = world.take_seed(),
            (_, Stakes::Replay) => return Transition::reset(Chapters),
            (_, Stakes::Review) => return Transition::reset(Scores),
            _ => return Transition::ToTitle,
        }
        Transition::reset(Shift::new(setup, self.stakes))
    }

    fn tick(&mut self, _: &Ui, _: &mut World) -> Transition {
        self.age += 1;
        Transition::Stay
    }

    fn rain(&self) -> f32 {
        page::MORNING_RAIN
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let risen = (0.4 + in_seconds(self.age) / ui.theme.seconds.dawn).min(1.0);
        world.show_city(scene, page::backdrop(ui, if self.is_shut_down() { 0.0 } else { risen }));
        page::page(ui, WIDTH, |ui| {
            self.story(ui, world);
            self.choices(ui, world);
        });
        let rank = world.save.scores.iter().position(|score| score.tape == self.tape);
        page::aside(ui, ASIDE, |ui, width| {
            tally::draw(&self.night, rank, width, ui, &world.content)
        });
    }
}
