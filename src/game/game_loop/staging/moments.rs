//! Moments of a night that are worth a picture, and the search for them.

use rules::content::Content;
use rules::sim::bots::{Bot, Played};
use rules::sim::campaign::Agency;
use rules::sim::dispatch::{Call, CallId, Duty, Night, Origin, RosterIndex, Timing, Toll};
use rules::sim::{Tick, seconds};

use super::{SEED, SEEDS_TRIED};

pub type Moment = fn(&Night) -> bool;

/// The first moment that `is_wanted` on any of a run of seeds, or else the end of the last.
pub fn find(content: &Content, agency: &Agency, bot: Bot, is_wanted: Moment) -> Played {
    let is_due = |night: &Night| night.now.is_multiple_of(10) || night.finish.is_some();
    let play = |seed| {
        bot.play_until(agency.setup(content, seed).into(), |night, _| {
            is_due(night) && is_wanted(night)
        })
    };
    let found = (SEED..SEEDS_TRIED).map(play).find(|played| is_wanted(&played.night));
    found.unwrap_or_else(|| play(SEEDS_TRIED))
}

/// No card is sliding and no line half typed.
pub fn is_still(night: &Night) -> bool {
    let began = night.duties.iter().filter_map(Duty::span).map(|(from, _)| from + seconds(1));
    let landed = night.open.iter().map(|call| call.landed);
    let ended = night.settled.last().map(|settled| settled.at + seconds(2));
    began.chain(landed).chain(ended).all(|at| night.now > at + seconds(1))
}

pub fn is_busy(night: &Night) -> bool {
    night.now > seconds(200)
        && is_still(night)
        && night.waiting().all(|call| call.deadline > night.now + seconds(20))
        && night.waiting().count() >= 3
        && night.waiting().any(|call| call.priority)
        && night.duties.iter().filter(|duty| matches!(duty, Duty::EnRoute { .. })).count() >= 2
        && night
            .waiting()
            .any(|call| night.everyone().any(|who| night.assess(call, who).can_send()))
}

pub fn is_busy_and_varied(night: &Night) -> bool {
    let is_alone =
        |call: &Call| night.open.iter().filter(|it| it.template == call.template).count() == 1;
    is_busy(night) && night.waiting().all(is_alone)
}

pub fn has_caller(night: &Night) -> bool {
    let is_new = |landed| night.now < landed + seconds(10);
    is_still(night)
        && night.waiting().any(|call| night.story(call).is_some() && is_new(call.landed))
}

pub fn has_dark_call(night: &Night) -> bool {
    night.now > seconds(120)
        && is_still(night)
        && night.waiting().any(|it| night.is_dark(night.place(it).at))
}

pub fn has_pair_and_chain(night: &Night) -> bool {
    is_still(night)
        && night.waiting().any(|call| night.hands_wanted(call) == 2)
        && night.open.iter().any(|call| matches!(call.origin, Origin::FollowUp { .. }))
}

pub fn is_late_and_hot(night: &Night) -> bool {
    is_still(night)
        && night.waiting().count() >= 4
        && night.dark_district().is_some()
        && night.waiting().any(|it| it.barred.is_some())
}

pub fn is_on_notice(night: &Night) -> bool {
    night.notice_ends.is_some() && is_still(night)
}

pub fn is_missed(night: &Night) -> bool {
    night.finish.is_some()
        && night.now > night.setup.last_call()
        && night.heat < 85
        && !night.tally().met
}

pub fn has_an_envelope_and_a_habit(night: &Night) -> bool {
    let Some(envelope) = night.waiting().find(|call| call.is_an_envelope()) else { return false };
    let suits = |who| {
        let assessment = night.assess(envelope, who);
        assessment.can_send() && night.habits(assessment.job.habits).next().is_some()
    };
    night.waiting().count() >= 2
        && night.now > envelope.landed + seconds(1)
        && night.everyone().any(suits)
}

pub fn is_just_before_a_choice(night: &Night) -> bool {
    let side = night.setup.story.iter().find(|call| call.side.is_some());
    side.is_some_and(|call| night.now + seconds(1) / 2 >= night.setup.tick_at(call.at))
}

pub fn has_lost_the_wall(night: &Night) -> bool {
    night.setup.wall_goes().is_some_and(|at| night.now >= at + seconds(3))
}

pub fn has_people_waiting(night: &Night) -> bool {
    night.tally().rescued > 0 && night.waiting().filter(|call| call.people().is_some()).count() >= 3
}

pub fn has_a_fresh_bunch(night: &Night) -> bool {
    let Some(last) = night.open.last() else { return false };
    night.now > seconds(60) && night.waiting().filter(|it| night.are_bunched(it, last)).count() >= 2
}

/// One that could be given now, and would put another call out of reach.
pub fn costly_order(night: &Night) -> Option<(CallId, RosterIndex)> {
    if night.now < seconds(100) || night.waiting().count() < 3 || !is_still(night) {
        return None;
    }
    let mut orders = night.waiting().flat_map(|call| night.everyone().map(move |who| (call, who)));
    let (call, who) = orders.find(|&(call, who)| {
        let preview = night.preview(call, who).filter(|it| it.timing == Timing::InTime);
        let Some(preview) = preview.filter(|it| it.assessment.can_send()) else { return false };
        let mut others = night.waiting().filter(|other| other.id != call.id);
        others.any(|it| {
            night.toll((call, who, preview), it, night.hopes(it)) == Some(Toll::OutOfReach)
        })
    })?;
    Some((call.id, who))
}

fn is_a_second_off(night: &Night, tick: Tick) -> bool {
    (night.now + seconds(1)..night.now + seconds(1) + 10).contains(&tick)
        && night.now > seconds(100)
}

fn closing(night: &Night) -> impl Iterator<Item = &Call> {
    let ends_soon =
        |call: &&Call| night.work_span(call.id).is_some_and(|it| is_a_second_off(night, it.1));
    night.open.iter().filter(ends_soon)
}

pub fn is_about_to_close(night: &Night) -> bool {
    night.waiting().count() >= 2 && closing(night).any(|call| call.origin == Origin::Dealt)
}

pub fn is_about_to_close_a_story(night: &Night) -> bool {
    closing(night).any(|call| night.story(call).is_some())
}

pub fn is_about_to_lose(night: &Night) -> bool {
    night
        .waiting()
        .any(|call| call.origin == Origin::Dealt && is_a_second_off(night, call.deadline))
}

pub fn risks_a_wound(night: &Night) -> bool {
    let is_at_risk = |duty: &Duty| matches!(duty, Duty::OnScene { job, .. } if job.wound_pct > 0);
    night.duties.iter().any(is_at_risk)
}

/// A job is about to close, for a fee that three of a run's cards have raised.
pub fn is_about_to_pay_off(night: &Night) -> bool {
    night.duties.iter().any(|duty| {
        let ends_soon = duty.span().is_some_and(|(_, ends)| ends == night.now + seconds(1) / 2);
        matches!(duty, Duty::OnScene { job, .. }
            if ends_soon && night.pay_steps(job).filter(|step| step.pct > 100).count() >= 3)
    })
}
