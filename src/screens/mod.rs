//! The screens, on a pushdown stack. Each returns its transition as a value.

mod format;
mod howto;
mod page;
mod pause;
mod shift;
mod stack;
mod sunrise;
mod title;

use glam::Vec2;

pub use howto::HowTo;
pub use pause::Pause;
pub use shift::{Driver, Shift};
pub use stack::Stack;
pub use sunrise::Sunrise;
pub use title::Title;

use crate::content::Content;
use crate::frame::{Key, Scene};
use crate::scene::{City, Shot};
use crate::sim::dispatch::{CallId, Diverged, OperativeId, Tape};
use crate::ui::Theme;

pub type Ui = crate::ui::Ui<Control>;
type Node = crate::ui::Node<Control>;

/// Everything that can be clicked or scrolled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Start,
    HowTo,
    Back,
    Retry,
    ToTitle,
    Quit,
    Pause,
    Queue,
    Card(CallId),
    Beacon(CallId),
    Roster,
    Operative(OperativeId),
    LongShot(OperativeId),
    Recall(OperativeId),
}

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    /// Closes every screen and opens this one.
    Reset(Box<dyn Screen>),
    Quit,
}

impl Transition {
    fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    fn reset(screen: impl Screen + 'static) -> Self {
        Self::Reset(Box::new(screen))
    }
}

/// Only the top screen gets input and ticks.
pub trait Screen {
    fn click(&mut self, control: Control, world: &mut World) -> Transition;

    fn key(&mut self, _key: Key, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// Sixty times a second.
    fn tick(&mut self, _ui: &Ui, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World);

    /// An overlay is drawn over the nearest screen beneath it that is not one.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The screen is leaving the stack, or the game is closing.
    fn close(&mut self, _world: &mut World) {}
}

/// What a screen asks of the program around the game.
#[derive(Debug)]
pub enum Request {
    /// A night has ended, or been left.
    KeepTape(Tape),
    ReportDamage(Diverged),
}

/// What all screens share.
pub struct World {
    pub content: Content,
    pub held: HeldKeys,
    /// Since the game opened.
    pub seconds: f64,
    pub requests: Vec<Request>,
    city: City,
    next_seed: u64,
}

impl World {
    /// Nights that the player starts take `first_seed` and the seeds after it.
    pub fn new(content: Content, first_seed: u64) -> Self {
        Self {
            content,
            held: HeldKeys::default(),
            seconds: 0.0,
            requests: Vec::new(),
            city: City::new(Theme::built_in().color),
            next_seed: first_seed,
        }
    }

    fn take_seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        seed
    }

    fn show_city(&self, scene: &mut Scene, shot: Shot) {
        self.city.show(scene, shot, self.seconds);
    }
}

#[derive(Default)]
pub struct HeldKeys(u32);

impl HeldKeys {
    pub fn set(&mut self, key: Key, down: bool) {
        self.0 = self.0 & !(1 << key as u32) | u32::from(down) << key as u32;
    }

    fn has(&self, key: Key) -> bool {
        self.0 & 1 << key as u32 != 0
    }

    fn direction(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.has(more)) - f32::from(self.has(less));
        Vec2::new(axis(Key::Left, Key::Right), axis(Key::Up, Key::Down))
    }
}
