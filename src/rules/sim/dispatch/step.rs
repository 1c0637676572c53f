//! What time does.

use super::dealer::Dealt;
use super::{
    Band, Call, Duty, Event, Finish, Gamble, Homecoming, Job, Loss, Night, Outcome, Roll,
    RosterIndex, Settled,
};
use crate::content::MAX_HEAT;
use crate::sim::{Dice, Stream, Tick, seconds};

impl Night {
    /// Advances one tick. Arrivals come before expiry, so arrival wins a tie.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        if self.finish.is_some() {
            return;
        }
        self.now += 1;
        self.advance_weather(events);
        for who in self.everyone() {
            self.advance_duty(who, events);
        }
        self.expire_calls(events);
        self.keep_bookings(events);
        if self.now.is_multiple_of(seconds(self.setup.rules.heat.decay_every_s)) {
            self.change_heat(-1, events);
        }
        while let Some(dealt) = self.to_come.pop_front_if(|dealt| dealt.lands <= self.now) {
            self.land(dealt, events);
        }
        if Some(self.now) == self.setup.evacuation_begins() {
            events.push(Event::Evacuation);
        }
        if self.now == self.setup.last_call() {
            events.push(Event::LastCall);
        }
        self.finish_if_due(events);
    }

    fn advance_duty(&mut self, who: RosterIndex, events: &mut Vec<Event>) {
        if self.duties[who].span().is_none_or(|(_, ends)| ends > self.now) {
            return;
        }
        match self.duties[who] {
            Duty::EnRoute { job, .. } => self.arrive(who, job, events),
            Duty::OnScene { job, .. } => self.finish_work(who, job, events),
            Duty::Returning { then: Homecoming::Rest(rest), .. } => {
                self.duties[who] = Duty::Resting { since: self.now, until: self.now + rest };
                events.push(Event::Resting(who));
            }
            Duty::Returning { then: Homecoming::Down, .. } => self.duties[who] = Duty::Down,
            _ => self.duties[who] = Duty::Available,
        }
    }

    /// Work starts once the whole crew is there.
    fn arrive(&mut self, who: RosterIndex, job: Job, events: &mut Vec<Event>) {
        let Some(&call) = self.call(job.call) else { return };
        self.duties[who] = Duty::Standby { job };
        events.push(Event::Arrived { call, who });
        let is_there = |who: RosterIndex| matches!(self.duties[who], Duty::Standby { .. });
        if self.is_covered(&call) && self.crew(call.id).all(is_there) {
            for duty in &mut self.duties {
                if let Some(&job) = duty.job().filter(|job| job.call == call.id) {
                    *duty = Duty::OnScene { job, since: self.now, until: self.now + job.work };
                }
            }
            self.give_up_its_rival(&call, events);
        }
    }

    fn finish_work(&mut self, who: RosterIndex, job: Job, events: &mut Vec<Event>) {
        let Some(&call) = self.call(job.call) else { return };
        let with = self.crew(call.id).find(|&other| other != who);
        let closes = self.roll(Gamble::LongShot, job.odds_pct, (call, who), events);
        let mut wounds = Vec::new();
        for who in [who].into_iter().chain(with) {
            let Job { wound_pct, rest, .. } = self.duties[who].job().copied().unwrap_or(job);
            let then = if closes && self.roll(Gamble::Wound, wound_pct, (call, who), events) {
                wounds.push(Event::Wounded { call, who });
                Homecoming::Down
            } else if rest > 0 {
                Homecoming::Rest(rest)
            } else {
                Homecoming::Ready
            };
            self.send_home(who, call.id, then);
            self.burned.extend((!closes).then_some((who, call.template)));
        }
        if closes {
            let Job { grade, skills, pay, .. } = job;
            let outcome = Outcome::Closed { by: who, with, grade, skills, pay };
            self.settle(call, outcome, self.heat_if_closed(&call, &job), events);
            events.extend(wounds);
            self.open_follow_up(&call, events);
        } else {
            self.lose(call, Loss::LongShotFailed(who), events);
        }
    }

    /// A certainty is no event.
    fn roll(
        &self,
        gamble: Gamble,
        odds_pct: u32,
        (call, who): (Call, RosterIndex),
        events: &mut Vec<Event>,
    ) -> bool {
        let stream = match gamble {
            Gamble::LongShot => Stream::LongShot,
            Gamble::Wound => Stream::Wound,
        };
        let number = self.dice(stream, call.id, who).between(0, 99) + 1;
        let roll = Roll { gamble, odds_pct, number };
        if (1..100).contains(&odds_pct) {
            events.push(Event::Rolled { call, who, roll });
        }
        roll.comes_up()
    }

    fn expire_calls(&mut self, events: &mut Vec<Event>) {
        while let Some(&call) = self.open.iter().find(|call| self.has_expired(call)) {
            let driving = self.crew(call.id).find(|&who| self.duties[who].span().is_some());
            let loss = match driving {
                Some(who) if self.is_covered(&call) => Loss::TooLate(who),
                _ if self.crew(call.id).count() > 0 => Loss::ShortHanded,
                _ if call.is_an_envelope() => Loss::Refused,
                _ => Loss::Unanswered,
            };
            self.lose(call, loss, events);
        }
    }

    fn has_expired(&self, call: &Call) -> bool {
        call.deadline <= self.now && self.work_span(call.id).is_none()
    }

    pub(super) fn lose(&mut self, call: Call, loss: Loss, events: &mut Vec<Event>) {
        let heat_due = if loss == Loss::Abandoned { 0 } else { self.heat_if_lost(&call) };
        self.settle(call, Outcome::Lost(loss), heat_due, events);
    }

    pub(super) fn settle(
        &mut self,
        call: Call,
        outcome: Outcome,
        heat_due: i32,
        events: &mut Vec<Event>,
    ) {
        for who in self.crew(call.id).collect::<Vec<_>>() {
            if outcome != Outcome::Lost(Loss::Abandoned) {
                self.lapse_habits_resting_on(who, events);
            }
            self.send_home(who, call.id, Homecoming::Ready);
        }
        self.open.retain(|open| open.id != call.id);

        let is_a_strike = heat_due > 0 && (call.is_an_envelope() || !outcome.is_closed());
        let is_forgiven = self.is_favor_armed && is_a_strike;
        let heat_change = if is_forgiven { 0 } else { heat_due };
        let settled = Settled { call, at: self.now, outcome, heat_change };
        self.settled.push(settled);
        events.push(Event::Settled(settled));
        if is_forgiven {
            self.favors -= 1;
            self.is_favor_armed = false;
            events.push(Event::FavorUsed(call));
        }
        self.change_heat(heat_change, events);
    }

    fn open_follow_up(&mut self, call: &Call, events: &mut Vec<Event>) {
        let Some(dealt) = self.follow_up(call) else { return };
        if dealt.lands == self.now {
            self.land(dealt, events);
        } else {
            let index = self.to_come.partition_point(|it| it.lands <= dealt.lands);
            self.to_come.insert(index, dealt);
        }
    }

    pub(super) fn land(&mut self, dealt: Dealt, events: &mut Vec<Event>) {
        let Dealt { id, template, text, place, priority, origin, .. } = dealt;
        let (landed, deadline) = (self.now, self.now);
        let mut call =
            Call { id, template, text, place, priority, landed, deadline, barred: None, origin };
        call.deadline = self.deadline_of(&call);
        if self.band() >= Band::Hot {
            call.barred = self.roll_bar(&call);
        }
        self.open.push(call);
        events.push(Event::Landed { call, heat: self.heat });
    }

    /// For a call that lands now.
    fn deadline_of(&self, call: &Call) -> Tick {
        if call.people().is_some() {
            return self.deadline_of_rescue(call);
        }
        let is_watched = self.band() >= Band::Watched;
        let timer = self.setup.timer(self.template(call), call.priority, is_watched);
        self.now + timer * self.leeway.timer_pct / 100
    }

    /// A 10-99 names someone who qualifies, unless that would leave nobody.
    fn roll_bar(&self, call: &Call) -> Option<RosterIndex> {
        let mut dice = Dice::new(self.setup.seed, Stream::Bar, &[call.id]);
        if !dice.chance(self.setup.rules.heat.bar_pct) {
            return None;
        }
        let (qualified, others): (Vec<_>, Vec<_>) = self
            .everyone()
            .filter(|&who| !self.duties[who].is_wounded())
            .partition(|&who| self.assess(call, who).qualifies());
        let is_indispensable = |who: RosterIndex| {
            let call = Call { barred: Some(who), ..*call };
            !self.everyone().any(|other| self.assess(&call, other).qualifies())
        };
        let spare: Vec<_> = qualified.into_iter().filter(|&who| !is_indispensable(who)).collect();
        dice.pick(if spare.is_empty() { &others } else { &spare }).copied()
    }

    fn finish_if_due(&mut self, events: &mut Vec<Event>) {
        let finish = if self.heat == MAX_HEAT || self.notice_ends == Some(self.now) {
            Finish::ShutDown
        } else if self.now >= self.setup.last_call()
            && (self.open.is_empty() || self.setup.chapter.is_scored())
        {
            Finish::Sunrise
        } else {
            return;
        };
        while let Some(&call) = self.open.first() {
            self.lose(call, Loss::Abandoned, events);
        }
        self.finish = Some(finish);
        events.push(Event::Finished(finish));
    }
}
