//! Shader packs and content mods at work. The game sends [`PackCommand`]s, and is told what comes of them.
//!
//! `library` and `content_mods` have those that could be used, `stack` has those that are on, and `choosing` carries out
//! the player's choices between them.

mod choosing;
mod content_mods;
mod dropping;
mod examples;
mod file_watch;
mod install;
mod library;
mod sampler;
mod stack;
mod store;
#[cfg(test)]
mod tests;
mod trial;
mod watch;

use std::path::{Path, PathBuf};

use frame::packs::{PackCommand, PackStatus};
use frame::{PackFiles, PackReport};
use game::profile::PackChoices;
use game::{Event, Game};
use render::Receipt;
use rules::content::Content;

pub use dropping::Dropped;
pub(crate) use sampler::PackSampler;
pub use store::STORED;

use content_mods::ContentMods;
use library::{Library, Sample};
use stack::PackStack;
use store::PackStore;
use watch::WatchedPack;

pub const MOST_STACKED: usize = 8;

/// What the command line, or a page's address, says of a run.
#[derive(Default)]
pub struct Startup<'a> {
    /// With none, the examples and whatever is dropped are held in memory.
    pub data_dir: Option<&'a Path>,
    /// In place of the packs last chosen.
    pub packs: &'a [PathBuf],
    /// What a page has kept from earlier visits.
    pub dropped_before: Vec<Dropped>,
    /// A page's last visit froze or stopped. It has no data folder to keep a trial's marker in.
    pub was_cut_short: bool,
    pub has_content: bool,
    pub is_safe_mode: bool,
}

/// The default has no data folder, and offers only the examples.
#[derive(Default)]
pub struct Packs {
    library: Library,
    content_mods: ContentMods,
    stack: PackStack,
    choices: PackChoices,
    is_safe_mode: bool,
    /// `--content` or safe mode has settled the content for this run.
    is_content_fixed: bool,
    is_from_the_command_line: bool,
    /// Since the game was last told.
    has_changed: bool,
    notices: Vec<String>,
    next_content: Option<Content>,
}

impl Packs {
    pub fn open(startup: Startup, choices: &PackChoices) -> Self {
        let mut packs = Self {
            library: Library::new(startup.data_dir.map(PackStore::new)),
            content_mods: ContentMods::new(startup.data_dir.map(PackStore::new)),
            choices: choices.clone(),
            is_safe_mode: startup.is_safe_mode,
            is_content_fixed: startup.has_content || startup.is_safe_mode,
            has_changed: true,
            ..Self::default()
        };
        if startup.is_safe_mode {
            return packs;
        }
        for dropped in startup.dropped_before {
            packs.hold_again(dropped);
        }
        if startup.packs.is_empty() {
            packs.take_up_the_chosen();
        } else {
            let paths = startup.packs.iter().map(|it| it.canonicalize().unwrap_or(it.clone()));
            packs.stack.replace(paths.map(WatchedPack::new).collect(), packs.library.store());
            packs.is_from_the_command_line = true;
        }
        if packs.stack.names().any(|name| packs.library.is_on_trial(name)) {
            packs.suspend("hung, crashed or lost the graphics device when last used");
        } else if startup.was_cut_short && packs.is_any_on() {
            packs.suspend("was in use when this page last stopped");
        }
        if let Some(name) = choices.content.as_deref().filter(|_| !startup.has_content) {
            packs.load_content(Some(name));
        }
        packs
    }

    pub fn apply(&mut self, command: PackCommand) {
        self.has_changed = true;
        match command {
            PackCommand::List => self.list(),
            PackCommand::Browse => {
                self.list();
                self.content_mods.list();
                self.library.is_measuring = !self.is_safe_mode;
            }
            PackCommand::StopBrowsing => self.library.is_measuring = false,
            PackCommand::Toggle(index) => {
                if let Some(listing) = self.library.installed.get(index) {
                    self.toggle(&listing.name.clone());
                }
            }
            PackCommand::UseStock => self.choose(Vec::new()),
            PackCommand::SetParameter { pack, index, channel, share } => {
                self.set_parameter(pack, index, channel, share);
            }
            PackCommand::ResetParameters => self.reset_parameters(),
            PackCommand::ChooseContent(index) => {
                let listing = index.and_then(|index| self.content_mods.listed.get(index));
                self.choose_content(listing.map(|it| it.name.clone()));
            }
            PackCommand::ToggleStock => self.stack.toggle_stock(),
        }
    }

    /// Tells the game of whatever has changed. False if nothing has.
    pub fn report_to(&mut self, game: &mut Game) -> bool {
        if !self.has_changed && self.notices.is_empty() {
            return false;
        }
        self.has_changed = false;
        if self.choices != *game.profile().pack_choices() {
            game.handle(Event::PackChoices(self.choices.clone()));
        }
        if let Some(content) = self.next_content.take() {
            game.handle(Event::Content(Box::new(content)));
        }
        for notice in self.notices.drain(..) {
            game.handle(Event::Notice(notice));
        }
        game.handle(Event::Modding(self.is_from_the_command_line));
        game.handle(Event::PackStatus(Box::new(self.status())));
        true
    }

    /// Before each frame, hands `compile` the stack if the renderer lacks it. True if it did.
    pub(crate) fn update(
        &mut self,
        screens_opened: u64,
        compile: impl FnOnce(&[&PackFiles]) -> Vec<PackReport>,
    ) -> bool {
        let has_compiled = self.stack.update(screens_opened, &mut self.notices, compile);
        if has_compiled {
            self.stack.set_values(&self.choices);
            self.has_changed = true;
        }
        has_compiled
    }

    /// For when a compiler that works elsewhere has answered.
    pub(crate) fn compile_again(&mut self) {
        self.stack.must_compile = true;
    }

    pub(crate) fn is_any_on(&self) -> bool {
        !self.stack.active.is_empty()
    }

    /// Whether [`Self::judge`] wants each frame's receipt.
    pub(crate) fn is_on_trial(&self) -> bool {
        self.stack.is_on_trial()
    }

    pub(crate) fn judge(&mut self, receipt: Receipt) {
        if !self.stack.passes(receipt) {
            self.suspend("stalled the graphics device");
        }
    }

    /// For when the game closes with the GPU still answering.
    pub(crate) fn end_trial(&mut self) {
        self.stack.end_trial();
    }

    /// A new device has no pack on it, and a pack may be why the old one went.
    pub(crate) fn lose_gpu(&mut self, may_be_a_packs_doing: bool) {
        if !self.is_any_on() {
            return;
        }
        self.stack.must_compile = true;
        if may_be_a_packs_doing && !self.stack.shading.shows_stock {
            self.stack.fail_trial();
            self.suspend("was in use when the graphics device was lost");
        }
    }

    pub(crate) fn has_one_to_measure(&self) -> bool {
        self.library.has_one_to_measure()
    }

    /// Hands `sample` the next pack that the Mods screen wants measured.
    pub(crate) fn measure_one<E>(
        &mut self,
        sample: impl FnOnce(&PackFiles) -> Result<Sample, E>,
    ) -> Result<(), E> {
        self.has_changed = true;
        self.library.measure_one(|name| self.stack.is_drawing(name), sample)
    }

    fn status(&self) -> PackStatus {
        let store = self.library.store();
        PackStatus {
            installed: self.library.installed.clone(),
            folder: store.map(PackStore::folder),
            stack: self.stack.active.clone(),
            shading: self.stack.shading.clone(),
            content_mods: self.content_mods.listed.clone(),
            content_folder: store.map(PackStore::content_folder),
            is_content_fixed: self.is_content_fixed,
        }
    }

    fn list(&mut self) {
        if let Some(store) = self.library.store().filter(|_| !self.is_safe_mode)
            && let Err(cause) = store.install_examples()
        {
            self.notices.push(format!("The examples are not installed. {cause}"));
        }
        self.library.list();
    }

    fn suspend(&mut self, reason: &str) {
        self.stack.suspend();
        let names = self.stack.names().collect::<Vec<_>>().join(" or ");
        let key = ui::input::function_key(6);
        self.notices.push(format!(
            "Stock shaders are in use: the pack {names} {reason}. {key} tries it again."
        ));
    }
}
