//! The game played through its real screens, by clicking on the words shown, with no GPU.

mod access;
mod budget;
mod campaign;
mod controls;
mod desk;
mod keyboard;
mod layout;
mod museum;
mod saving;
mod soak;
mod sound;
mod whole_night;

use glam::Vec2;

use super::*;
use crate::content::Content;
use crate::frame::{Input, Key, Rect};
use crate::screens::flow::{self, Stakes};
use crate::screens::{Control, Shift};
use crate::sim::campaign::{Agency, Phase};
use crate::sim::dispatch::{Night, Order, Setup, Tape};
use crate::sim::seconds;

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
        let archive = archive::MemoryArchive::default();
        Self::of(staging::title(World::new(Content::built_in().clone(), archive, seed)))
    }

    fn at_the_desk(setup: Setup) -> Self {
        Self::of(Game::new(
            staging::world(Content::built_in()),
            Shift::new(setup.into(), Stakes::Practice),
        ))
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
        self.game.input(Input::Pointer(Some(at)));
    }

    fn click_at(&mut self, at: Vec2) {
        self.game.input(Input::Pointer(Some(at)));
        self.game.input(Input::Button { down: true });
        self.game.input(Input::Button { down: false });
        self.game.input(Input::Pointer(None));
    }

    fn click(&mut self, label: &str) {
        let at = self.find(label);
        self.click_at(at);
    }

    fn press(&mut self, key: Key) {
        self.game.frame(self.viewport);
        self.game.input(Input::Key { key, down: true });
        self.game.input(Input::Key { key, down: false });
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
        let Phase::Night(tape) = &self.game.world.save.phase else { panic!("no night has begun") };
        Setup::clone(&tape.setup)
    }

    /// A key that can be bound, by its place.
    fn strike(&mut self, name: &'static str) {
        self.game.frame(self.viewport);
        for down in [true, false] {
            self.game.input(Input::Bindable { name, letter: name.parse().ok(), down });
        }
    }

    fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.game.world.settings);
    }

    /// By keys alone.
    fn focus(&mut self, control: Control) {
        for _ in 0..200 {
            if self.game.ui.pointer.focused() == Some(control) {
                return;
            }
            self.press(Key::Tab);
        }
        panic!("the keyboard cannot reach {control:?}");
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.game.tick());
    }

    fn tapes(&mut self) -> Vec<Tape> {
        let tape = |request| {
            if let Request::KeepTape(AnyTape::Night(tape)) = request { Some(tape) } else { None }
        };
        std::iter::from_fn(|| self.game.take_request()).filter_map(tape).collect()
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
