//! Whole campaigns, with a cat on the keyboard.

use rules::sim::bots::{Bot, Shopper};
use rules::sim::campaign::Purchase;
use rules::sim::{Dice, Stream};
use ui::input::Bindings;

use super::*;
use crate::screens::{Shift, button_for};

const KEYS: [KeyAction; 12] = [
    KeyAction::Up,
    KeyAction::Down,
    KeyAction::Left,
    KeyAction::Right,
    KeyAction::Tab,
    KeyAction::Confirm,
    KeyAction::Back,
    KeyAction::PageDown,
    KeyAction::Erase,
    KeyAction::Help,
    KeyAction::ShadersPanel,
    KeyAction::FullScreen,
];

impl Player {
    fn offers(&mut self) -> Vec<WidgetId> {
        self.game.frame(self.viewport);
        self.game.ui.widgets().collect()
    }

    fn blunder(&mut self, dice: &mut Dice) {
        let offers = self.offers();
        match dice.below(5) {
            0 => self.press(KEYS[dice.below(KEYS.len())]),
            1 => {
                let keys: Vec<_> = Bindings::default().iter().collect();
                self.strike(keys[dice.below(keys.len())].1.0)
            }
            2 => self.click_at(Vec2::new(dice.below(1_440) as f32, dice.below(900) as f32)),
            3 => self.game.handle(Event::Input(
                [Input::Blur, Input::Focus, Input::Wheel(90.0)][dice.below(3)],
            )),
            _ => dice.pick(&offers).into_iter().for_each(|&id| self.use_widget(id)),
        }
    }

    /// Three seconds of the night, with `planner`'s order.
    fn work(&mut self) {
        for _ in 0..seconds(3) {
            self.wait(1);
            let Some(night) = self.night() else { return };
            if let Some(order) = Bot::Planner.decide(night) {
                return self.give(order);
            }
        }
    }

    /// What someone would click who only wanted to get on.
    fn press_on(&mut self) {
        let offers = self.offers();
        let wanted = Shopper::new(&mut self.save().agency.clone(), Content::built_in()).shop();
        let is_in_the_store = self.sees("Day business");
        let purchase =
            wanted.first().filter(|_| is_in_the_store).into_iter().flat_map(|&purchase| {
                let way_there = match purchase {
                    Purchase::Hire(_) => "resumes".into(),
                    Purchase::Radio(who) | Purchase::Gear(who, _) | Purchase::Train(who, _) => {
                        ("member", who).into()
                    }
                    _ => button_for(purchase),
                };
                // A member's buttons are there only while their dossier is open.
                [way_there, button_for(purchase)]
            });
        let purchase: Vec<WidgetId> = purchase.collect();
        if let [way_there, button] = purchase[..]
            && offers.contains(&way_there)
        {
            self.use_widget(way_there);
            if way_there != button {
                self.use_widget(button);
            }
            return self.wait(30);
        }
        let purchase = purchase.into_iter();
        let onward = [
            "continue",
            "new campaign",
            "take the desk",
            "accept",
            "briefing",
            "ending",
            "close",
            "resume",
            "back",
            "title",
        ]
        .map(WidgetId::new);
        let choice = purchase.chain(onward).find(|id| offers.contains(id));
        match choice.or(offers.first().copied().filter(|_| !self.game.is_live())) {
            Some(id) => self.use_widget(id),
            None => self.wait(seconds(5)),
        }
        self.wait(30);
    }
}

#[test]
fn ten_campaigns_reach_an_ending_through_random_clicks_and_keys() {
    for seed in 0..10 {
        let (mut player, mut dice) =
            (Player::at_the_title(seed), Dice::new(seed, Stream::Bot, &[]));
        let mut steps = 0;
        while !player.sees("ENDING ") {
            steps += 1;
            assert!(steps < 12_000, "seed {seed} is stuck at {:?}", player.labels());
            if player.game.is_over() {
                player.game = staging::title(Content::built_in(), player.game.profile);
            } else if dice.chance(if player.game.is_live() { 6 } else { 30 }) {
                player.blunder(&mut dice);
            } else if let Some(id) = player
                .offers()
                .into_iter()
                .find(|it| ["dismiss coach", "start the clock"].contains(&it.name))
            {
                player.use_widget(id);
            } else if player.game.stack.top_as::<Shift>().is_some() {
                player.work();
            } else {
                player.press_on();
            }
            // The bot thinks on the third second, which a faster clock would skip.
            player.set(|settings| settings.speed_pct = 100);
            assert_eq!(player.game.take_output().damage, None);
            player.game.take_output();
        }
        assert!(player.save().agency.nights_worked >= 7);
    }
}
