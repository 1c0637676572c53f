//! The state of a night, and what can be read off it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::booking::Booking;
use super::deal::deal;
use super::dealer::Dealt;
use super::deck::give_fresh_texts;
use super::weather::{Forecast, deal_blackouts, deal_floods};
use super::{Duty, Homecoming, Mark, Outcome, Setup, StoryCall};
use crate::content::{District, HQ, Leeway, Operative, Place, Template, Text};
use crate::sim::streets::{Spot, Street};
use crate::sim::{Digest, Tick, seconds};

/// Unique within a night.
pub type CallId = u32;
/// A position in the roster.
pub type RosterIndex = usize;

#[derive(Clone, Debug)]
pub struct Night {
    pub setup: Arc<Setup>,
    pub now: Tick,
    pub heat: u32,
    /// While Burnt, when the countdown runs out.
    pub notice_ends: Option<Tick>,
    /// Oldest first.
    pub open: Vec<Call>,
    pub settled: Vec<Settled>,
    /// One for each of the roster.
    pub duties: Vec<Duty>,
    /// Who may not take which template again tonight.
    pub burned: Vec<(RosterIndex, usize)>,
    pub favors: u32,
    /// A favor will cancel the heat of the next lost call or closed envelope.
    pub is_favor_armed: bool,
    pub leeway: Leeway,
    /// How often someone has run the lights, and the heat that it added.
    pub lights_run: u32,
    pub lights_heat: u32,
    /// Each is the position of its card, and what it was played on.
    pub(super) tricks_played: Vec<(usize, Mark)>,
    /// Standing orders, oldest first.
    pub(super) bookings: Vec<Booking>,
    pub floods: Forecast<Street>,
    pub blackouts: Forecast<District>,
    pub finish: Option<Finish>,
    /// Private, so that neither a bot nor the HUD can see ahead.
    pub(super) to_come: VecDeque<Dealt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call {
    pub id: CallId,
    pub template: usize,
    pub text: usize,
    pub place: usize,
    pub priority: bool,
    pub landed: Tick,
    pub deadline: Tick,
    /// Whom a 10-99 names.
    pub barred: Option<RosterIndex>,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Dealt,
    /// A position among the setup's story calls.
    Story(usize),
    /// Opened by a close at this place.
    FollowUp {
        from: usize,
    },
    Envelope {
        pay: u32,
    },
    /// A story call that is an envelope, by its position among the setup's story calls.
    Bribe(usize),
    Rescue {
        people: u32,
    },
}

impl Origin {
    /// A position among the setup's story calls.
    pub fn story(self) -> Option<usize> {
        match self {
            Self::Story(index) | Self::Bribe(index) => Some(index),
            Self::Dealt | Self::FollowUp { .. } | Self::Envelope { .. } | Self::Rescue { .. } => {
                None
            }
        }
    }
}

impl Call {
    pub fn is_an_envelope(&self) -> bool {
        matches!(self.origin, Origin::Envelope { .. } | Origin::Bribe(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settled {
    pub call: Call,
    pub at: Tick,
    pub outcome: Outcome,
    /// The rule's figure, before heat is held within its range.
    pub heat_change: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Sunrise,
    /// The police closed the desk.
    ShutDown,
}

impl Night {
    pub fn new(setup: Arc<Setup>) -> Self {
        let floods = deal_floods(&setup);
        let mut calls = deal(&setup, &floods);
        give_fresh_texts(&setup, &mut calls);
        let first_duty = |who| match setup.kit(who).reports_at {
            Some(time) => Duty::Training { until: setup.tick_at(time).max(1) },
            None => Duty::Available,
        };
        let mut night = Self {
            now: 0,
            heat: setup.heat,
            notice_ends: None,
            open: Vec::new(),
            settled: Vec::new(),
            duties: (0..setup.roster.len()).map(first_duty).collect(),
            burned: Vec::new(),
            finish: None,
            to_come: calls.into(),
            favors: setup.favors,
            is_favor_armed: false,
            leeway: Leeway::NORMAL,
            lights_run: 0,
            lights_heat: 0,
            tricks_played: Vec::new(),
            bookings: Vec::new(),
            floods: Forecast::new(floods),
            blackouts: Forecast::new(deal_blackouts(&setup)),
            setup,
        };
        night.review_notice();
        night
    }

    pub fn call(&self, id: CallId) -> Option<&Call> {
        self.open.iter().find(|call| call.id == id)
    }

    pub fn template(&self, call: &Call) -> &Template {
        let own_job = self.story(call).and_then(StoryCall::own_job);
        own_job.unwrap_or_else(|| self.setup.template_at(call.template))
    }

    /// Before any bonus.
    pub fn base_pay(&self, call: &Call) -> u32 {
        let pay =
            if let Origin::Envelope { pay } = call.origin { pay } else { self.template(call).pay };
        self.haggled(call, pay)
    }

    pub fn place(&self, call: &Call) -> &Place {
        &self.setup.places[call.place]
    }

    /// What the desk calls its place.
    pub fn address(&self, call: &Call) -> &str {
        self.place(call).address(self.case_text(call).premises())
    }

    pub fn story(&self, call: &Call) -> Option<&StoryCall> {
        self.setup.story.get(call.origin.story()?)
    }

    pub fn title(&self, call: &Call) -> &str {
        self.story(call).map_or(&self.template(call).name, |story| &story.title)
    }

    pub fn case_text(&self, call: &Call) -> &Text {
        self.story(call).map_or(&self.template(call).texts[call.text], |story| &story.text)
    }

    pub fn operative(&self, who: RosterIndex) -> &Operative {
        &self.setup.roster[who]
    }

    pub fn everyone(&self) -> std::ops::Range<RosterIndex> {
        0..self.duties.len()
    }

    /// Whoever is driving to, waiting at or working this call.
    pub fn crew(&self, id: CallId) -> impl Iterator<Item = RosterIndex> + Clone {
        self.everyone().filter(move |&who| self.duties[who].job().is_some_and(|job| job.call == id))
    }

    /// Those that the briefing announces, soonest first, each with the tick at which it lands.
    pub fn story_to_come(&self) -> impl Iterator<Item = (Tick, &StoryCall)> {
        let to_come = self.to_come.iter().filter_map(|it| Some((it.lands, it.origin.story()?)));
        to_come.map(|(lands, index)| (lands, &self.setup.story[index]))
    }

    /// Whether they are two ordinary calls that landed together.
    pub fn are_bunched(&self, one: &Call, other: &Call) -> bool {
        let Some(bunches) = self.setup.chapter.bunches else { return false };
        one.id != other.id
            && [one.origin, other.origin] == [Origin::Dealt; 2]
            && one.landed.abs_diff(other.landed) <= seconds(bunches.within_s)
    }

    /// How many more must be sent.
    pub fn hands_wanted(&self, call: &Call) -> usize {
        1 + usize::from(self.template(call).two_hander) - self.crew(call.id).count()
    }

    pub fn is_covered(&self, call: &Call) -> bool {
        self.hands_wanted(call) == 0
    }

    /// At HQ and free, or driving home with a radio and no rest owed.
    pub fn is_on_call(&self, who: RosterIndex) -> bool {
        match self.duties[who] {
            Duty::Available => true,
            Duty::Returning { then: Homecoming::Ready, ref trip } => {
                let is_relayed =
                    trip.departs == self.now && self.booking(who).is_some() && self.has_a_relay();
                is_relayed || self.can_be_raised(who)
            }
            _ => false,
        }
    }

    /// On the road. In an evacuation everyone can be.
    pub fn can_be_raised(&self, who: RosterIndex) -> bool {
        self.setup.kit(who).radio || self.is_evacuating()
    }

    /// When work on a call began and will end. Its timer no longer runs.
    pub fn work_span(&self, id: CallId) -> Option<(Tick, Tick)> {
        self.duties.iter().find_map(|duty| match duty {
            Duty::OnScene { job, since, until } if job.call == id => Some((*since, *until)),
            _ => None,
        })
    }

    /// Open calls that still need someone sent, oldest first.
    pub fn waiting(&self) -> impl Iterator<Item = &Call> {
        self.open.iter().filter(|call| !self.is_covered(call))
    }

    /// The lines have closed, and every open call has its crew or their bookings.
    pub fn has_nothing_left_to_decide(&self) -> bool {
        let is_arranged = |call: &Call| self.booked(call.id).count() >= self.hands_wanted(call);
        self.now > self.setup.last_call()
            && self.finish.is_none()
            && self.waiting().all(is_arranged)
    }

    pub fn spot(&self, who: RosterIndex) -> Spot {
        match &self.duties[who] {
            Duty::EnRoute { trip, .. } | Duty::Returning { trip, .. } => trip.spot(self.now),
            duty => {
                let scene = duty.job().and_then(|job| self.call(job.call));
                scene.map_or(HQ, |call| self.place(call).at).into()
            }
        }
    }

    /// Tapes store this. A new mechanic may add words only on nights that use it.
    pub fn hash(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(&[self.now, self.heat, self.notice_ends.unwrap_or(0)]);
        for call in self.open.iter().chain(self.settled.iter().map(|settled| &settled.call)) {
            let barred = call.barred.map_or(0, |who| who as u32 + 1);
            digest.add(&[call.id, call.template as u32, call.place as u32, call.deadline, barred]);
        }
        for Settled { at, outcome, heat_change, .. } in &self.settled {
            digest.add(&[*at, outcome.pay(), heat_change.cast_unsigned()]);
        }
        for duty in &self.duties {
            let (from, to) = duty.span().unwrap_or_default();
            digest.add(&[duty.job().map_or(0, |job| job.call), from, to]);
            if duty.is_wounded() {
                digest.add(&[u32::MAX]);
            }
        }
        for &Booking { who, call, lights, .. } in &self.bookings {
            digest.add(&[who as u32, call]);
            if lights {
                digest.add(&[u32::MAX]);
            }
        }
        for &(card, _) in &self.tricks_played {
            digest.add(&[card as u32]);
        }
        if self.setup.favors > 0 {
            digest.add(&[self.favors, self.is_favor_armed.into()]);
        }
        digest
    }
}
