//! The screens, on a pushdown stack. Each returns its transition as a value.

mod board;
mod briefing;
mod chapters;
mod credits;
mod debrief;
mod driver;
mod ending;
mod files;
pub mod flow;
mod format;
mod howto;
pub mod keyboard;
pub mod monitor;
mod museum;
mod notice;
mod page;
mod pause;
mod person;
mod scores;
mod settings;
mod shift;
mod soundboard;
mod stack;
mod store;
mod sunrise;
mod terms;
mod title;
mod wire;
mod workbench;
mod world;

use briefing::Briefing;
use chapters::Chapters;
use credits::Credits;
use debrief::Debrief;
use ending::Ending;
use files::Files;
use howto::HowTo;
pub use museum::{Engagement, Watch};
use pause::Pause;
use scores::Scores;
use settings::SettingsScreen;
pub use settings::Tab;
pub use shift::Shift;
use soundboard::Soundboard;
pub use stack::Stack;
use store::Store;
use sunrise::Sunrise;
pub use title::Title;
use wire::Wire;
pub use workbench::{Packs, Workbench};
pub use world::{Request, World};

use crate::content::KeyName;
use crate::frame::{Key, Scene};
use crate::sim::AnyTape;
use crate::sim::campaign::Purchase;
use crate::sim::dispatch::{CallId, RosterIndex};
use crate::ui::Slide;

pub type Ui = crate::ui::Ui<Control>;
type Node = crate::ui::Node<Control>;

/// Everything that can be clicked or scrolled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Start,
    Continue,
    Files,
    Museum,
    Open(usize),
    Erase(usize),
    LetGo,
    /// The second step of something that cannot be taken back.
    Confirm,
    Chapter(usize),
    Scores,
    Watch(usize),
    Buy(Purchase),
    Resumes,
    Undo,
    Dismiss,
    Settings,
    Tab(Tab),
    Choose {
        row: usize,
        choice: usize,
    },
    Slider(usize),
    Workbench,
    /// `None` for the stock shaders.
    Pack(Option<usize>),
    /// Scrollers.
    Page,
    Dialog,
    Pane(u8),
    HowTo,
    Credits,
    Back,
    Retry,
    ToTitle,
    Quit,
    Pause,
    Queue,
    Card(CallId),
    Beacon(CallId),
    Roster,
    Operative(RosterIndex),
    LongShot(RosterIndex),
    Recall(RosterIndex),
    Unbook(RosterIndex),
    Favor,
    Skip,
    Debrief,
    Scrub,
    Lesson(usize),
    Wire,
    NightCode,
    Bind(usize),
}

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    /// Closes every screen and opens this one.
    Reset(Box<dyn Screen>),
    /// The same for the title, which must see what those screens saved as they closed.
    ToTitle,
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
pub trait Screen: std::any::Any {
    fn click(&mut self, control: Control, world: &mut World) -> Transition;

    fn slide(&mut self, _control: Control, _slide: Slide, _world: &mut World) {}

    fn key(&mut self, _key: Key, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// A bindable key, before its binding is looked up. True if the screen has used it.
    fn typed(&mut self, _name: KeyName, _letter: Option<char>, _world: &mut World) -> bool {
        false
    }

    /// The pointer went down on one control and came up on another.
    fn drop(&mut self, _from: Control, _to: Control, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// What Enter clicks when nothing has focus.
    fn default_control(&self) -> Option<Control> {
        None
    }

    fn help(&self) -> Transition {
        Transition::push(HowTo { fixed: None })
    }

    /// A game against the clock: the arrows are its own, and do not move focus.
    fn is_live(&self) -> bool {
        false
    }

    /// Of the game that it is playing, so far.
    fn tape(&self) -> Option<AnyTape> {
        None
    }

    /// The player has been called away.
    fn interrupt(&mut self, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// Sixty times a second.
    fn tick(&mut self, _ui: &Ui, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World);

    /// As it is heard: from 0 when dry, through 1 on an ordinary night, to 2 in a storm.
    fn rain(&self) -> f32 {
        1.0
    }

    /// An overlay is drawn over the nearest screen beneath it that is not one.
    fn is_overlay(&self) -> bool {
        false
    }

    /// While it is on the stack, even the rain stands still.
    fn is_pause(&self) -> bool {
        false
    }

    /// Another screen is opening over it.
    fn cover(&mut self, _world: &mut World) {}

    /// The screen is leaving the stack, or the game is closing.
    fn close(&mut self, _world: &mut World) {}
}
