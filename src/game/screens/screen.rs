//! What a screen is, and what it is given.

use frame::packs::{PackCommand, PackStatus};
use rules::content::Content;
use rules::sim::AnyTape;
use ui::input::{KeyAction, KeyHints, KeyName, Keyboard};
use ui::{Actions, Ui};

use super::Transition;
use crate::capabilities::Capabilities;
use crate::modes::Pacing;
use crate::output::{Request, ServiceRequest};
use crate::pace::Step;
use crate::profile::Profile;
use crate::reader::News;
use crate::scene::SceneBuilder;
use crate::settings::Settings;
use crate::soundtrack::Soundboard;

/// [`Screen::rain`] after sunrise.
pub const MORNING_RAIN: f32 = 0.4;

/// Only the top screen gets input and ticks.
pub trait Screen: 'static {
    /// Everything that the player can do here.
    type Action: Copy;
    const KIND: Kind;

    /// Describes the screen, and tells `actions` what each widget does.
    fn draw(
        &self,
        ui: &mut Ui,
        scene: &mut SceneBuilder,
        actions: &Actions<Self::Action>,
        view: &View,
    );

    /// For a screen that keeps its scene apart from [`Self::draw`]. It is called for every frame.
    fn draw_the_scene(
        &self,
        _ui: &mut Ui,
        _scene: &mut SceneBuilder,
        _actions: &Actions<Self::Action>,
        _view: &View,
    ) {
    }

    /// Nothing in [`Self::draw`] is moving fast, so that a few frames may go by without it.
    fn is_calm(&self, _settings: &Settings) -> bool {
        false
    }

    /// `None` leaves the signal to the game loop.
    fn action_for(&self, signal: Signal) -> Option<Self::Action>;

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Transition;

    /// Sixty times a second.
    fn tick(&mut self, _ui: &Ui, _pacing: Pacing, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Another screen is opening over it, or it is closing.
    fn save(&self, _profile: &mut Profile) {}

    /// The tape of the game that it shows.
    fn tape(&self) -> Option<AnyTape> {
        None
    }

    /// As it is heard: from 0 when dry, through 1 on an ordinary night, to 2 in a storm.
    fn rain(&self) -> f32 {
        1.0
    }

    /// How fast its game runs.
    fn speed_pct(&self, _settings: &Settings) -> u32 {
        100
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Page,
    Night,
    Round,
    /// Drawn over the nearest page or game beneath it.
    Dialog,
    /// A dialog that leaves what is beneath it in plain view.
    Panel,
    /// A dialog under which even the rain stands still.
    Pause,
}

impl Kind {
    /// Played against the clock. The arrows are its own, and do not move focus.
    pub fn is_game(self) -> bool {
        matches!(self, Self::Night | Self::Round)
    }
}

/// What reaches a screen other than through its widgets.
#[derive(Clone, Copy, PartialEq)]
pub enum Signal<'a> {
    Key(KeyAction),
    /// A bindable key and what it types, before its binding is looked up.
    Typed(KeyName, Option<char>),
    Pasted(&'a str),
    /// The system has taken what the screen asked to have copied.
    Copied,
    /// A right click, wherever it was.
    OtherButton,
    /// The player has been called away.
    Interrupt,
    /// The game's clock is stopped from outside, with the game still in view.
    HeldInView,
}

impl Signal<'_> {
    pub const BACK: Self = Self::Key(KeyAction::Back);
}

/// What a screen may change when it acts or ticks.
pub struct Context<'a> {
    pub content: &'a Content,
    pub keyboard: &'a Keyboard,
    pub profile: &'a mut Profile,
    pub packs: &'a PackStatus,
    pub sound: &'a mut Soundboard,
    pub requests: &'a mut Vec<Request>,
    /// For a screen reader.
    pub news: &'a mut Vec<News>,
}

impl Context<'_> {
    /// Any answer comes later, as a [`Signal`].
    pub fn request(&mut self, request: ServiceRequest) {
        self.requests.push(Request::Service(request));
    }

    /// What comes of it shows in the next [`View`].
    pub fn command_packs(&mut self, command: PackCommand) {
        self.requests.push(Request::Packs(command));
    }
}

/// What a screen may read as it draws.
pub struct View<'a> {
    pub content: &'a Content,
    pub profile: &'a Profile,
    pub packs: &'a PackStatus,
    pub keys: KeyHints<'a>,
    pub capabilities: Capabilities,
    /// While frames run over.
    pub stepped_down_to: Option<Step>,
}
