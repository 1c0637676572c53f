//! Whole campaigns, with a cat on the keyboard.

use super::*;
use crate::content::Bindings;
use crate::sim::bots::{Bot, Shopper};
use crate::sim::campaign::Purchase;
use crate::sim::{Dice, Stream};

const KEYS: [Key; 12] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Tab,
    Key::Confirm,
    Key::Back,
    Key::PageDown,
    Key::Erase,
    Key::Help,
    Key::Workbench,
    Key::FullScreen,
];

impl Player {
    fn offers(&mut self) -> Vec<Control> {
        self.game.frame(self.viewport);
        self.game.ui.controls().collect()
    }

    /// With the pointer, scrolling to it first.
    fn use_control(&mut self, control: Control) {
        self.game.frame(self.viewport);
        self.game.ui.pointer.reveal(control);
        self.game.frame(self.viewport);
        if let Some(at) = self.game.ui.pointer.center_of(control) {
            self.click_at(at * self.game.magnification);
        }
    }

    fn blunder(&mut self, dice: &mut Dice) {
        let offers = self.offers();
        match dice.below(5) {
            0 => self.press(KEYS[dice.below(KEYS.len())]),
            1 => self.strike(Bindings::ACTIONS[dice.below(Bindings::ACTIONS.len())].1),
            2 => self.click_at(Vec2::new(dice.below(1_440) as f32, dice.below(900) as f32)),
            3 => self.game.input([Input::Blur, Input::Focus, Input::Wheel(90.0)][dice.below(3)]),
            _ => dice.pick(&offers).into_iter().for_each(|&control| self.use_control(control)),
        }
    }

    /// Three seconds of the night, with `planner`'s order.
    fn work(&mut self) {
        for _ in 0..seconds(3) {
            self.wait(1);
            let Some(shift) = self.game.stack.top_as::<Shift>() else { return };
            match Bot::Planner.decide(shift.night()) {
                Some(Order::Send { call, operative, .. }) => {
                    if self.sees("WHO TAKES") {
                        self.press(Key::Back);
                    }
                    return [Control::Card(call), Control::Operative(operative)]
                        .into_iter()
                        .for_each(|it| self.use_control(it));
                }
                Some(_) => return self.use_control(Control::Favor),
                None => {}
            }
        }
    }

    /// What someone would click who only wanted to get on.
    fn press_on(&mut self) {
        let offers = self.offers();
        let wanted =
            Shopper::new(&mut self.game.world.save.agency.clone(), Content::built_in()).shop();
        let is_in_the_store = self.sees("Day business");
        let purchase =
            wanted.first().filter(|_| is_in_the_store).into_iter().flat_map(|&purchase| {
                let way_there = match purchase {
                    Purchase::Hire(_) => Control::Resumes,
                    Purchase::Radio(who) | Purchase::Gear(who, _) | Purchase::Train(who, _) => {
                        Control::Operative(who)
                    }
                    _ => Control::Skip,
                };
                [Control::Buy(purchase), way_there]
            });
        let onward = match () {
            () if self.sees("QUIT") && self.sees("CREDITS") => {
                [Control::Continue, Control::Start, Control::Back]
            }
            () if self.sees("TAKE THE DESK") && self.sees("OF 7") => {
                [Control::Start, Control::Back, Control::Back]
            }
            () if self.sees("PREVIOUS") => [Control::Back; 3],
            () => [Control::Continue, Control::Back, Control::ToTitle],
        };
        let choice = purchase.chain(onward).find(|control| offers.contains(control));
        match choice.or(offers.first().copied().filter(|_| !self.game.stack.is_live())) {
            Some(control) => self.use_control(control),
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
                player.game = staging::title(player.game.world);
            } else if dice.chance(if player.game.stack.is_live() { 6 } else { 30 }) {
                player.blunder(&mut dice);
            } else if player.offers().contains(&Control::Skip) {
                player.use_control(Control::Skip);
            } else if player.game.stack.top_as::<Shift>().is_some() {
                player.work();
            } else {
                player.press_on();
            }
            // The bot thinks on the third second, which a faster clock would skip.
            player.set(|settings| settings.speed_pct = 100);
            while let Some(request) = player.game.take_request() {
                assert!(!matches!(request, Request::ReportDamage(_)), "{request:?}");
            }
        }
        assert!(player.game.world.save.agency.nights_worked >= 7);
    }
}
