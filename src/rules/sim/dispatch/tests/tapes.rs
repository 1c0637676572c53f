use super::*;
use crate::sim::bots::Bot;

fn tape() -> Tape {
    Bot::Steady.play(setup(3).into()).tape
}

fn refusal(text: &str) -> String {
    match Tape::parse("night.ron".as_ref(), text) {
        Ok(tape) => tape.verify().unwrap_err().to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_tape_plays_by_its_own_numbers() {
    let mut slow = setup(3);
    slow.rules.travel.block_s = 9;
    let played = Bot::Steady.play(slow.into());
    assert_ne!(played.tape.end, tape().end);
    assert_eq!(played.tape.verify().unwrap().tally(), played.night.tally());
}

#[test]
fn an_edited_tape_is_caught() {
    let mut dropped = tape();
    dropped.orders.remove(4);
    assert!(refusal(&dropped.to_text()).contains("no longer matches its hash"));

    let mut impossible = tape();
    impossible.orders[0].1 = Order::Recall { operative: 40 };
    assert!(refusal(&impossible.to_text()).contains("an order is refused"));

    let mut endless = tape();
    endless.end.0 = Tick::MAX;
    assert!(refusal(&endless.to_text()).contains("the night is over"));

    let mut shuffled = tape();
    shuffled.orders.swap(0, 5);
    assert!(refusal(&shuffled.to_text()).contains("out of order"));

    assert!(refusal(&tape().to_text().replace("hour_s: 50", "hour_s: 0")).contains("hour_s is 0"));
}

#[test]
fn a_newer_tape_is_named_as_such() {
    assert!(refusal("(version: 99, reels: [])").contains("needs a newer Night Shift"));
}

#[test]
fn bots_do_not_see_the_calls_to_come_or_the_dice() {
    // `planner` takes its side in a choice by the seed.
    let mut setup = chapter(7, 8);
    setup.story.retain(|call| call.side.is_none());
    for bot in Bot::ALL {
        bot.play_until(setup.clone().into(), |night, _| {
            if night.now.is_multiple_of(seconds(3)) {
                let mut blind = night.clone();
                blind.to_come.clear();
                blind.floods.forget();
                blind.blackouts.forget();
                std::sync::Arc::make_mut(&mut blind.setup).seed += 1;
                assert_eq!(bot.decide(&blind), bot.decide(night));
            }
            false
        });
    }
}
