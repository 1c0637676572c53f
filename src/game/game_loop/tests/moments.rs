//! How a close, a loss and a roll land.

use super::controls::tail_job;
use super::*;

impl Player {
    fn wait_for_an_ending(&mut self) {
        while self.night().unwrap().settled.is_empty() {
            self.wait(1);
        }
    }
}

#[test]
fn a_close_is_stamped_at_its_pin_and_its_figures_travel() {
    let (mut player, night, call) = tail_job();
    let brief = Content::built_in().brief(night.case_text(&call), true).unwrap();
    ["1", "Z"].into_iter().for_each(|key| player.strike(key));
    player.wait_for_an_ending();
    player.labels();
    player.wait(seconds(1) * 3 / 4);
    assert!(player.sees("CLEAN $180") && player.sees(&brief.headline) && player.sees(&brief.text));
    let early = player.find("heat −3");
    player.wait(seconds(1) / 2);
    assert!(player.find("heat −3").y < early.y);
    player.wait(seconds(3));
    assert!(!player.sees(&brief.headline) && player.sees(&brief.text));
}

#[test]
fn a_loss_says_what_became_of_them_and_nothing_moves_under_reduced_motion() {
    let (mut player, night, call) = tail_job();
    let brief = Content::built_in().brief(night.case_text(&call), false).unwrap();
    player.set(|it| it.reduced_motion = true);
    player.wait_for_an_ending();
    let at_first = player.find(&brief.headline);
    player.wait(seconds(1));
    assert_eq!(player.find(&brief.headline), at_first);
    assert!(player.labels().iter().all(|label| label.0 != "heat +8"));
}

#[test]
fn a_long_shot_shows_its_odds_and_then_its_roll() {
    let (mut player, ..) = tail_job();
    player.strike("1");
    player.click("send anyway · 35%");
    while player.night().unwrap().work_span(1).is_none() {
        player.wait(1);
    }
    assert!(player.sees("LONG SHOT") && player.sees("35%"));
    player.wait_for_an_ending();
    player.wait(seconds(1));
    let has_closed = player.night().unwrap().settled[0].outcome.is_closed();
    assert!(player.sees(if has_closed { "IT CAME OFF" } else { "BLOWN" }));
}

#[test]
fn the_clock_stops_for_a_callers_last_words_and_starts_by_itself_or_at_a_word() {
    for is_patient in [true, false] {
        let mut player = staged("last-words");
        let stopped_at = player.night().unwrap().now;
        player.wait(10);
        assert!(player.sees(" · CLOSED") && player.night().unwrap().now == stopped_at);
        if is_patient {
            player.wait(seconds(8));
        } else {
            player.click("GO ON");
            player.wait(1);
        }
        assert!(player.night().unwrap().now > stopped_at);
    }
}
