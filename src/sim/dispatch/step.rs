//! What time does.

use super::deal::Dealt;
use super::night::Job;
use super::{Band, Call, Duty, Event, Finish, Grade, Loss, Night, OperativeId, Outcome, Settled};
use crate::content::MAX_HEAT;
use crate::sim::{Dice, Stream, seconds};

impl Night {
    /// Advances one tick. Arrivals come before expiry, so arrival wins a tie.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        if self.finish.is_some() {
            return;
        }
        self.now += 1;
        for who in self.everyone() {
            self.advance_duty(who, events);
        }
        self.expire_calls(events);
        if self.now.is_multiple_of(seconds(self.setup.rules.heat.decay_every_s)) {
            self.change_heat(-1, events);
        }
        while let Some(dealt) = self.to_come.pop_front_if(|dealt| dealt.lands <= self.now) {
            self.land(dealt, events);
        }
        if self.now == self.setup.last_call() {
            events.push(Event::LastCall);
        }
        self.finish_if_due(events);
    }

    fn advance_duty(&mut self, who: OperativeId, events: &mut Vec<Event>) {
        if self.duties[who].span().is_none_or(|(_, ends)| ends > self.now) {
            return;
        }
        let job = self.duties[who].job().copied();
        let Some((job, &call)) = job.and_then(|job| Some((job, self.call(job.call)?))) else {
            self.duties[who] = Duty::Available;
            return;
        };
        if let Duty::EnRoute { .. } = self.duties[who] {
            self.duties[who] = Duty::OnScene { job, since: self.now, until: self.now + job.work };
            events.push(Event::Arrived { call, who });
        } else {
            let outcome = self.work_outcome(&call, who, job);
            self.settle(call, outcome, events);
        }
    }

    fn work_outcome(&mut self, call: &Call, who: OperativeId, job: Job) -> Outcome {
        let odds = self.setup.rules.outcomes.long_shot_pct;
        if job.grade == Grade::LongShot && !self.dice(Stream::LongShot, call.id, who).chance(odds) {
            self.burned.push((who, call.template));
            return Outcome::Lost(Loss::LongShotFailed(who));
        }
        Outcome::Closed { by: who, grade: job.grade, skills: job.skills, pay: job.pay }
    }

    fn expire_calls(&mut self, events: &mut Vec<Event>) {
        while let Some(&call) = self.open.iter().find(|call| self.has_expired(call)) {
            let loss = self.assignee(call.id).map_or(Loss::Unanswered, Loss::TooLate);
            self.settle(call, Outcome::Lost(loss), events);
        }
    }

    fn has_expired(&self, call: &Call) -> bool {
        call.deadline <= self.now && self.work_span(call.id).is_none()
    }

    fn settle(&mut self, call: Call, outcome: Outcome, events: &mut Vec<Event>) {
        while let Some(who) = self.assignee(call.id) {
            self.send_home(who, call.id);
        }
        self.open.retain(|open| open.id != call.id);
        let heat_change = self.heat_for(&call, &outcome);
        let settled = Settled { call, at: self.now, outcome, heat_change };
        self.settled.push(settled);
        events.push(Event::Settled(settled));
        self.change_heat(heat_change, events);
    }

    fn land(&mut self, dealt: Dealt, events: &mut Vec<Event>) {
        let Dealt { id, template, text, place, priority, .. } = dealt;
        let timer = self.setup.timer(template, priority, self.band() >= Band::Watched);
        let (landed, deadline) = (self.now, self.now + timer);
        let mut call = Call { id, template, text, place, priority, landed, deadline, barred: None };
        if self.band() >= Band::Hot {
            call.barred = self.roll_bar(&call);
        }
        self.open.push(call);
        events.push(Event::Landed { call, heat: self.heat });
    }

    /// A 10-99 names someone who qualifies, unless that would leave nobody.
    fn roll_bar(&self, call: &Call) -> Option<OperativeId> {
        let mut dice = Dice::new(self.setup.seed, Stream::Bar, &[call.id]);
        if !dice.chance(self.setup.rules.heat.bar_pct) {
            return None;
        }
        let (qualified, others): (Vec<_>, Vec<_>) =
            self.everyone().partition(|&who| self.assess(call, who).qualifies());
        dice.pick(if qualified.len() > 1 { &qualified } else { &others }).copied()
    }

    fn finish_if_due(&mut self, events: &mut Vec<Event>) {
        let finish = if self.heat == MAX_HEAT || self.notice_ends == Some(self.now) {
            Finish::ShutDown
        } else if self.now >= self.setup.last_call() && self.open.is_empty() {
            Finish::Sunrise
        } else {
            return;
        };
        while let Some(&call) = self.open.first() {
            self.settle(call, Outcome::Lost(Loss::Abandoned), events);
        }
        self.finish = Some(finish);
        events.push(Event::Finished(finish));
    }
}
