use proptest::prelude::*;
use rules::sim::bots::Bot;

use super::*;

impl Player {
    /// Plays the night on screen as `bot` would, except that it ignores the story calls in `snubbed`.
    pub(super) fn work_the_night(&mut self, setup: Setup, bot: Bot, snubbed: &[&str]) -> Night {
        assert_eq!(*self.night().unwrap().setup, setup);
        loop {
            self.wait(1);
            if self.night().is_none() {
                self.assert_tidy();
                self.click("BACK TO THE DESK");
            }
            let night = self.night().unwrap();
            if night.finish.is_some() {
                let night = night.clone();
                self.wait(seconds(4));
                return night;
            }
            if !night.now.is_multiple_of(seconds(3)) {
                continue;
            }
            let mut noticed = night.clone();
            noticed.open.retain(|call| {
                let is_sliding_in = night.now < call.landed + 20;
                !is_sliding_in
                    && night.story(call).is_none_or(|story| !snubbed.contains(&&*story.id))
            });
            if let Some(order) = bot.decide(&noticed) {
                self.give(order);
                self.assert_tidy();
            }
        }
    }
}

#[test]
fn a_night_is_played_from_the_title_to_the_tally() {
    let mut player = Player::at_the_title(2);
    player.click("NEW CAMPAIGN");
    let setup = player.take_the_desk();
    let night = player.work_the_night(setup, Bot::Steady, &[]);

    let tally = night.tally();
    assert!(tally.met && tally.closed > 20);
    assert!(player.sees("Sunrise") && player.sees("TARGET MET"));
    player.find(&dollars(tally.take));
    player.find(&tally.closed.to_string());
    assert_eq!(player.tapes()[0].verify().unwrap().hash(), night.hash());
}

#[test]
fn a_neglected_desk_is_shut_down() {
    let mut player = Player::at_the_desk(first_night(1));
    player.work_the_night(first_night(1), Bot::Idle, &[]);
    assert!(player.sees("Shut down") && player.sees("TARGET MISSED"));
}

#[test]
fn a_stall_does_not_run_the_clock() {
    let mut player = Player::at_the_desk(first_night(1));
    player.game.advance(Duration::from_secs(4));
    assert!(player.sees("19:00") && !player.sees("RESUME"));
    player.game.advance(Duration::from_secs(8 * 3_600));
    player.wait(seconds(60));
    assert!(player.sees("PAUSED AT 19:00"));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn a_tape_replays_to_the_same_hash_at_any_frame_rate(
        seed: u64,
        frame_micros in prop::collection::vec(2_000..240_000u64, 1..8),
    ) {
        let played = Bot::Careless.play(first_night(seed).into());
        let mut player = Player::of(staging::replay(Content::built_in(), played.tape, 0));
        let mut remaining = Duration::from_secs(u64::from(played.night.now / 60 + 5));
        for frame in frame_micros.iter().cycle().map(|&micros| Duration::from_micros(micros)) {
            let Some(left) = remaining.checked_sub(frame) else { break };
            player.game.advance(frame);
            remaining = left;
        }
        // Playback checks every hash as it goes, and reports the first that differs.
        prop_assert!(player.game.take_output().damage.is_none());
        prop_assert!(player.sees("TARGET M"));
        player.find(&played.night.tally().closed.to_string());
    }
}
