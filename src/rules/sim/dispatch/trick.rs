//! What a run's cards let the player do or see.

use super::dealer::{Dealt, first_in_reach};
use super::{Call, CallId, Duty, Event, Loss, Night, Origin, Outcome, Refusal, RosterIndex};
use crate::content::{MAX_PAY, Template, Trick};
use crate::sim::{Dice, Stream, Tick, seconds};

/// Clear of every other call's id.
const FIRST_SOLICITED: CallId = 400_001;

/// What a trick is played on.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Mark {
    Call(CallId),
    Operative(RosterIndex),
    Nothing,
}

/// What a trick would make of a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bargain {
    ExtraSeconds(u32),
    SoldFor(u32),
    /// Its new pay, for half of its time.
    Raised(u32),
}

impl Night {
    /// Each with the position of its card.
    pub fn tricks(&self) -> impl Iterator<Item = (usize, Trick)> {
        self.setup.house.iter().enumerate().filter_map(|(index, card)| Some((index, card.trick?)))
    }

    pub fn uses_left(&self, card: usize) -> u32 {
        let uses = self.setup.house.get(card).and_then(|card| card.trick).map_or(0, Trick::uses);
        uses.saturating_sub(self.tricks_played.iter().filter(|it| it.0 == card).count() as u32)
    }

    pub fn can_play(&self, card: usize, mark: Mark) -> Result<Trick, Refusal> {
        let trick =
            self.setup.house.get(card).and_then(|card| card.trick).ok_or(Refusal::NoTrick)?;
        if self.uses_left(card) == 0 {
            return Err(Refusal::NoTrick);
        }
        let is_apt = match (trick, mark) {
            (_, Mark::Call(id)) => {
                let call = self.call(id).ok_or(Refusal::NoSuchCall)?;
                !self.tricks_played.contains(&(card, mark))
                    && match trick {
                        Trick::Hold { .. } => self.work_span(id).is_none(),
                        Trick::Sell { .. } => !self.is_taken_on(call) && !call.is_an_envelope(),
                        Trick::Haggle { .. } => !self.is_taken_on(call),
                        _ => false,
                    }
            }
            (Trick::Cab { .. }, Mark::Operative(who)) => self.duties.get(who).is_some_and(|duty| {
                matches!(duty, Duty::Returning { .. } | Duty::Resting { .. }) && !duty.is_wounded()
            }),
            (Trick::Marker { .. }, Mark::Nothing) => self.heat > 0,
            (Trick::Solicit { .. }, Mark::Nothing) => {
                self.now <= self.setup.trade_ends() && !self.setup.envelopes.is_empty()
            }
            _ => false,
        };
        if is_apt { Ok(trick) } else { Err(Refusal::NotNow) }
    }

    /// `None` if the card cannot be played on the call.
    pub fn bargain(&self, card: usize, call: &Call) -> Option<Bargain> {
        match self.can_play(card, Mark::Call(call.id)).ok()? {
            Trick::Hold { extra_s, .. } => Some(Bargain::ExtraSeconds(extra_s)),
            Trick::Sell { pay_pct, .. } => Some(Bargain::SoldFor(self.share_of_pay(call, pay_pct))),
            Trick::Haggle { pay_pct, .. } => {
                Some(Bargain::Raised(self.share_of_pay(call, pay_pct)))
            }
            _ => None,
        }
    }

    fn share_of_pay(&self, call: &Call, pct: u32) -> u32 {
        (self.base_pay(call) * pct / 100).min(MAX_PAY)
    }

    pub(super) fn play(
        &mut self,
        card: usize,
        mark: Mark,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let trick = self.can_play(card, mark)?;
        self.tricks_played.push((card, mark));
        events.push(Event::Trick { card, mark });
        let now = self.now;
        let call = self.open.iter_mut().find(|call| Mark::Call(call.id) == mark);
        match (trick, call, mark) {
            (Trick::Hold { extra_s, .. }, Some(call), _) => call.deadline += seconds(extra_s),
            (Trick::Haggle { .. }, Some(call), _) => call.deadline -= (call.deadline - now) / 2,
            (Trick::Sell { pay_pct, .. }, Some(&mut call), _) => {
                let price = self.share_of_pay(&call, pay_pct);
                self.settle(call, Outcome::Lost(Loss::Sold(price)), 0, events);
            }
            (Trick::Cab { .. }, _, Mark::Operative(who)) => self.duties[who] = Duty::Available,
            (Trick::Marker { heat, .. }, ..) => self.change_heat(-(heat as i32), events),
            (Trick::Solicit { pay_pct, .. }, ..) => self.land(self.solicited(pay_pct), events),
            _ => {}
        }
        Ok(())
    }

    fn solicited(&self, pay_pct: u32) -> Dealt {
        let setup = &self.setup;
        let is_one = |card: usize| matches!(setup.house[card].trick, Some(Trick::Solicit { .. }));
        let turn = self.tricks_played.iter().filter(|it| is_one(it.0)).count() as u32;
        let mut dice = Dice::new(setup.seed, Stream::Solicited, &[turn]);
        let index = dice.below(setup.envelopes.len());
        let job = &setup.envelopes[index].job;
        let mut places: Vec<_> = (0..setup.places.len()).collect();
        dice.shuffle(&mut places);
        let timer = setup.timer(job, false, true);
        Dealt {
            id: FIRST_SOLICITED + turn,
            lands: self.now,
            template: setup.templates.len() + index,
            text: dice.below(job.texts.len()),
            place: first_in_reach(setup, &places, timer, self.closures()).unwrap_or(0),
            priority: false,
            origin: Origin::Envelope { pay: (job.pay * pay_pct / 100).min(MAX_PAY) },
        }
    }

    /// `pay`, with any haggling over this call.
    pub(super) fn haggled(&self, call: &Call, mut pay: u32) -> u32 {
        for &(card, mark) in &self.tricks_played {
            if let Some(Trick::Haggle { pay_pct, .. }) = self.setup.house[card].trick
                && mark == Mark::Call(call.id)
            {
                pay = (pay * pay_pct / 100).min(MAX_PAY);
            }
        }
        pay
    }

    /// What tonight's markers come to.
    pub fn debt(&self) -> u32 {
        let debts = self.tricks_played.iter().map(|it| match self.setup.house[it.0].trick {
            Some(Trick::Marker { debt, .. }) => debt,
            _ => 0,
        });
        debts.sum()
    }

    pub(super) fn has_a_relay(&self) -> bool {
        self.tricks().any(|(_, trick)| trick == Trick::Relay)
    }

    /// With a tip-off: when each call of the next bunch lands, and what it is.
    pub fn tipped_off(&self) -> impl Iterator<Item = (Tick, &Template)> {
        let has_one = self.tricks().any(|(_, trick)| trick == Trick::TipOff);
        let mut ordinary = self.to_come.iter().filter(|it| it.origin == Origin::Dealt).peekable();
        let within = seconds(self.setup.chapter.bunches.map_or(0, |it| it.within_s));
        let until = ordinary.peek().filter(|_| has_one).map_or(0, |first| first.lands + within);
        let bunch = ordinary.take_while(move |it| it.lands <= until);
        bunch.map(|it| (it.lands, &self.setup.templates[it.template]))
    }
}
