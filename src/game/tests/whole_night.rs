use proptest::prelude::*;

use super::*;
use crate::screens::Driver;
use crate::sim::bots::Bot;

impl Player {
    /// Plays the night on screen as `bot` would, by clicking each call's place and then a name.
    pub(super) fn work_the_night(&mut self, setup: Setup, bot: Bot) -> Night {
        let (mut night, events) = (Night::new(setup.into()), &mut Vec::new());
        while night.finish.is_none() {
            self.wait(1);
            night.step(events);
            if let Some(order @ Order::Send { call, operative, .. }) = bot.decide(&night) {
                let call = *night.call(call).unwrap();
                // A person cannot click a card that is still sliding in.
                if night.now > call.landed + seconds(1) {
                    self.click(&night.place(&call).name);
                    self.click(&night.operative(operative).name);
                    night.order(order, events).unwrap();
                    assert_eq!(
                        self.game.frame(self.viewport).0.scene.dots.len(),
                        night.duties.len()
                    );
                    assert_eq!(self.game.ui.text_faults(), [""; 0]);
                }
            }
        }
        self.wait(seconds(4));
        night
    }
}

#[test]
fn a_night_is_played_from_the_title_to_the_tally() {
    let mut player = Player::at_the_title(2);
    player.click("TAKE THE DESK");
    let night = player.work_the_night(first_night(2), Bot::Steady);

    let tally = night.tally();
    assert!(tally.met && tally.closed > 20);
    assert!(player.sees("Sunrise") && player.sees("TARGET MET"));
    player.find(&format!("${},{:03}", tally.take / 1_000, tally.take % 1_000));
    player.find(&tally.closed.to_string());
    assert_eq!(player.tapes()[0].verify().unwrap().hash(), night.hash());

    player.click("TITLE");
    player.click("QUIT");
    assert!(player.game.is_over());
}

#[test]
fn a_neglected_desk_is_shut_down() {
    let mut player = Player::at_the_desk(first_night(1));
    player.work_the_night(first_night(1), Bot::Idle);
    assert!(player.sees("Shut down") && player.sees("TARGET MISSED"));
}

#[test]
fn a_stall_does_not_run_the_clock() {
    let mut player = Player::at_the_desk(first_night(1));
    player.game.advance(Duration::from_secs(8 * 3_600));
    assert!(player.sees("19:00"));
}

proptest! {
    #![proptest_config(crate::seeded_cases(12))]

    #[test]
    fn a_tape_replays_to_the_same_hash_at_any_frame_rate(
        seed: u64,
        frame_micros in prop::collection::vec(2_000..240_000u64, 1..8),
    ) {
        let played = Bot::Careless.play(first_night(seed).into());
        let shift = Shift::driven(played.tape.setup.clone(), Driver::tape(played.tape));
        let mut player = Player::of(Game::new(World::new(Content::built_in().clone(), 0), shift));
        let mut remaining = Duration::from_secs(u64::from(played.night.now / 60 + 5));
        for frame in frame_micros.iter().cycle().map(|&micros| Duration::from_micros(micros)) {
            let Some(left) = remaining.checked_sub(frame) else { break };
            player.game.advance(frame);
            remaining = left;
        }
        // Playback checks every hash as it goes, and reports the first that differs.
        prop_assert_eq!(player.game.take_requests().count(), 0);
        prop_assert!(player.sees("TARGET M"));
        player.find(&played.night.tally().closed.to_string());
    }
}
