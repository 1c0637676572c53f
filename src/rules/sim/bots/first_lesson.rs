//! Whom the tutorial names for the first call.

use crate::sim::dispatch::{Grade, Night, Order, RosterIndex, Timing};
use crate::sim::{Tick, seconds};

/// Long enough for the next two calls to land.
const FORESIGHT: Tick = seconds(32);

/// The best grade, then whoever the coming calls will miss least, then the best pay. Unlike a bot,
/// it looks ahead: a teacher knows the lesson.
pub fn first_lesson(night: &Night) -> Option<RosterIndex> {
    let call = night.waiting().next()?;
    let candidates = night.everyone().filter(|&who| night.assess(call, who).can_send());
    candidates.max_by_key(|&who| {
        let job = night.assess(call, who).job;
        let mut later = night.clone();
        let order = Order::Send { call: call.id, operative: who, long_shot: false };
        let _ = later.order(order, &mut Vec::new());
        (job.grade, coming_calls_served(later), job.pay)
    })
}

/// How many of them someone can reach as they land, and how many clean.
fn coming_calls_served(mut night: Night) -> (u32, u32) {
    let (mut reached, mut clean) = (0, 0);
    for _ in 0..FORESIGHT {
        night.step(&mut Vec::new());
        for call in night.open.iter().filter(|call| call.landed == night.now) {
            let previews = night.everyone().filter_map(|who| night.preview(call, who));
            let able =
                previews.filter(|it| it.assessment.qualifies() && it.timing == Timing::InTime);
            let best = able.map(|it| it.assessment.job.grade).max();
            reached += u32::from(best.is_some());
            clean += u32::from(best == Some(Grade::Clean));
        }
    }
    (reached, clean)
}
