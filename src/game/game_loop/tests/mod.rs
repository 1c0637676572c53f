//! The game played through its real screens, by clicking on the words shown, with no GPU.

mod access;
mod accidents;
mod budget;
mod by_ear;
mod campaign;
mod clock;
mod controls;
mod costs;
mod desk;
mod drops;
mod envelopes_and_lights;
mod keyboard;
mod layout;
mod marks;
mod mods;
mod moments;
mod museum;
mod orders;
mod pacing;
mod run;
mod saving;
mod selecting;
mod soak;
mod sound;
mod story;
mod whole_night;

use frame::{Cue, Rect};
use glam::Vec2;
use rules::content::Difficulty;
use rules::sim::campaign::Agency;
use rules::sim::dispatch::{Night, Order, Setup, Tape};
use rules::sim::seconds;
use ui::WidgetId;
use ui::input::{Input, KeyAction, KeyName, Modifiers};

use super::*;
use crate::modes::NightMode;
use crate::output::Activity;
use crate::profile::{Phase, Save};

struct Player {
    game: Game,
    viewport: Viewport,
}

impl Player {
    fn of(game: Game) -> Self {
        Self { game, viewport: Viewport::new([1440, 900], 1.0) }
    }

    /// In a window where no queue needs scrolling.
    fn tall(game: Game) -> Self {
        Self { game, viewport: Viewport::new([1440, 2400], 1.0) }
    }

    fn assert_tidy(&mut self) {
        self.game.frame(self.viewport);
        assert_eq!(self.game.ui.text_faults(), [""; 0]);
    }

    fn at_the_title(seed: u64) -> Self {
        let content = Content::built_in();
        Self::of(staging::title(content, Profile::in_memory(content, seed)))
    }

    fn at_the_desk(setup: Setup) -> Self {
        let content = Content::built_in();
        let route = Route::NewNight(setup.into(), NightMode::Practice(None));
        Self::of(Game::new(content.clone(), Profile::in_memory(content, 1), route))
    }

    fn save(&self) -> &Save {
        self.game.profile.campaign()
    }

    /// As the next start would read them.
    fn stored_settings(&self) -> Settings {
        self.game.profile.stored_settings()
    }

    fn labels(&mut self) -> Vec<(String, Rect)> {
        self.game.frame(self.viewport);
        self.game.ui.labels()
    }

    fn sees(&mut self, words: &str) -> bool {
        self.labels().iter().any(|(label, _)| label.contains(words))
    }

    /// The topmost place where exactly this is written.
    fn find(&mut self, wanted: &str) -> Vec2 {
        let labels = self.labels();
        let found = labels.iter().rfind(|(label, _)| label == wanted);
        let shown = || labels.iter().map(|(label, _)| label).collect::<Vec<_>>();
        found.unwrap_or_else(|| panic!("no {wanted:?} among {:?}", shown())).1.center()
    }

    fn hover(&mut self, label: &str) {
        let at = self.find(label);
        self.game.take_a_look();
        self.game.handle(Event::Input(Input::Pointer(Some(at))));
    }

    fn click_at(&mut self, at: Vec2) {
        self.game.take_a_look();
        self.game.handle(Event::Input(Input::Pointer(Some(at))));
        self.game.handle(Event::Input(Input::Button { down: true }));
        self.game.handle(Event::Input(Input::Button { down: false }));
        self.game.handle(Event::Input(Input::Pointer(None)));
    }

    fn click(&mut self, label: &str) {
        let at = self.find(label);
        self.click_at(at);
    }

    fn click_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    fn press(&mut self, key: KeyAction) {
        self.game.frame(self.viewport);
        self.game.handle(Event::Input(Input::Key { action: key, down: true }));
        self.game.handle(Event::Input(Input::Key { action: key, down: false }));
    }

    /// From the briefing to the first tick of the night, with no coach. Returns what was dealt.
    fn take_the_desk(&mut self) -> Setup {
        self.click("TAKE THE DESK");
        while self.sees("ONE MOMENT…") {
            self.wait(1);
        }
        if self.sees("SKIP") {
            self.click("SKIP");
        }
        self.game.interrupt();
        self.click("RESUME");
        let Phase::Night(tape) = &self.save().phase else { panic!("no night has begun") };
        Setup::clone(&tape.setup)
    }

    /// A key that can be bound, by its place.
    fn strike(&mut self, name: &'static str) {
        self.game.frame(self.viewport);
        for down in [true, false] {
            self.game.handle(Event::Input(Input::Bindable {
                name: KeyName(name),
                letter: name.parse().ok(),
                down,
            }));
        }
    }

    fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = *self.game.settings();
        change(&mut settings);
        self.game.handle(Event::OverrideSettings(Box::new(settings)));
    }

    /// By keys alone.
    fn focus(&mut self, id: impl Into<WidgetId>) {
        let id = id.into();
        for _ in 0..200 {
            if self.game.ui.pointer.focused() == Some(id) {
                return;
            }
            self.press(KeyAction::Tab);
        }
        panic!("the keyboard cannot reach {id:?}");
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.game.tick());
    }

    fn tapes(&mut self) -> Vec<Tape> {
        let night = |tape| match tape {
            AnyTape::Night(tape) => Some(tape),
            AnyTape::Round(_) => None,
        };
        self.game.take_output().closed_tapes.into_iter().filter_map(night).collect()
    }

    fn orders_on_quitting(mut self) -> Vec<Order> {
        self.game.quit();
        self.tapes().remove(0).orders.into_iter().map(|(_, order)| order).collect()
    }
}

fn staged(name: &str) -> Player {
    let (_, stage) = staging::SCREENS.iter().find(|screen| screen.0 == name).unwrap();
    Player::of(stage(Content::built_in(), Viewport::new([1440, 900], 1.0)))
}

fn first_night(seed: u64) -> Setup {
    let content = Content::built_in();
    Setup { story: Vec::new(), ..Agency::new(content, 0).setup(content, seed) }
}

fn dollars(amount: u32) -> String {
    if amount < 1_000 {
        format!("${amount}")
    } else {
        format!("${},{:03}", amount / 1_000, amount % 1_000)
    }
}
