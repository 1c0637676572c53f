//! The one owner of shader packs and content mods: [`PackCommand`]s go in, and a [`PackStatus`]
//! comes out.

mod content_mods;
mod held;
mod install;
mod library;
mod listing;
mod picture;
mod read;
mod source;
mod status;
mod store;
#[cfg(test)]
mod tests;
mod trial;
mod watch;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

pub use content_mods::ContentListing;
pub use listing::{Cost, Listing, Sample, title_of};
pub use read::{Reader, files_of, read_pack};
pub use status::{ActivePack, Chosen, PackStatus, stored_name};
pub use store::STORED;

use crate::content::Content;
use crate::frame::{PackFiles, PackReport, Receipt, ShaderFault};
use crate::input::function_key;
use crate::profile::Profile;
use store::PackStore;
use trial::Trial;
use watch::WatchedPack;

pub const MOST_STACKED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackCommand {
    /// Looks for packs in the data folder.
    List,
    /// Looks for content mods too, and starts measuring each pack.
    Browse,
    StopBrowsing,
    /// Puts one of [`PackStatus::installed`] on top of the stack, or takes it out.
    Toggle(usize),
    UseStock,
    /// `share` is of the parameter's range, from 0 to 1.
    SetParameter {
        pack: usize,
        index: usize,
        channel: usize,
        share: f32,
    },
    ResetParameters,
    /// One of [`PackStatus::content_mods`], or `None` for the built-in content.
    ChooseContent(Option<usize>),
    ToggleStock,
    ToggleFreeze,
    FrameFinished(Receipt),
    /// The game is closing with the GPU still answering.
    EndTrial,
    GpuLost {
        may_be_the_cause: bool,
    },
}

/// What the command line says of a run.
pub struct Startup<'a> {
    pub data_dir: &'a Path,
    /// In place of the packs last chosen.
    pub packs: &'a [PathBuf],
    pub has_content: bool,
    pub is_safe_mode: bool,
}

/// The default has no data folder, and offers only the examples.
#[derive(Default)]
pub struct Packs {
    status: PackStatus,
    store: Option<PackStore>,
    /// With no data folder, those that can be chosen.
    held: Vec<PackFiles>,
    is_safe_mode: bool,
    /// In step with [`PackStatus::stack`].
    stack: Vec<WatchedPack>,
    /// Of the whole stack, unless it is empty.
    trial: Option<Trial>,
    /// The stack is not even compiled until the player asks for it.
    is_suspect: bool,
    /// The renderer holds something other than the stack.
    must_compile: bool,
    is_measuring: bool,
    next_content: Option<Content>,
    notices: VecDeque<String>,
}

impl Packs {
    pub fn open(startup: Startup, profile: &Profile) -> Self {
        let store = PackStore::new(startup.data_dir);
        let is_safe_mode = startup.is_safe_mode;
        let mut packs = Self { store: Some(store.clone()), is_safe_mode, ..Self::default() };
        packs.status.is_content_fixed = startup.has_content || is_safe_mode;
        if is_safe_mode {
            return packs;
        }
        if startup.packs.is_empty() {
            packs.take_up_the_chosen(profile);
        } else {
            let paths = startup.packs.iter().map(|it| it.canonicalize().unwrap_or(it.clone()));
            packs.take_up(paths.map(WatchedPack::new).collect());
            packs.status.is_from_the_command_line = true;
        }
        if packs.stack.iter().any(|pack| store.is_on_trial(&pack.name)) {
            packs.suspend("hung, crashed or lost the graphics device when last used");
        }
        if let Some(name) =
            profile.pack_choices().content.as_deref().filter(|_| !startup.has_content)
        {
            packs.load_content(Some(name));
        }
        packs
    }

    /// For packs that the renderer already holds. Every one of them has the `chosen` values.
    pub fn fixed(stack: Vec<ActivePack>, chosen: &Chosen) -> Self {
        let mut packs = Self::default();
        packs.status.stack = stack;
        packs.status.set_values(|_| Some(chosen));
        packs
    }

    pub fn status(&self) -> &PackStatus {
        &self.status
    }

    /// Whether [`PackCommand::FrameFinished`] is wanted.
    pub fn is_on_trial(&self) -> bool {
        self.trial.as_ref().is_some_and(Trial::is_running)
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }

    pub fn apply(&mut self, command: PackCommand, profile: &mut Profile) {
        let has_packs = !self.stack.is_empty();
        match command {
            PackCommand::List => self.list(),
            PackCommand::Browse => {
                self.list();
                self.list_content();
                self.is_measuring = !self.is_safe_mode;
            }
            PackCommand::StopBrowsing => self.is_measuring = false,
            PackCommand::Toggle(index) => {
                if let Some(name) = self.status.installed.get(index).map(|it| it.name.clone()) {
                    self.toggle(&name, profile);
                }
            }
            PackCommand::UseStock => self.choose(Vec::new(), profile),
            PackCommand::SetParameter { pack, index, channel, share } => {
                self.set_parameter(pack, index, channel, share, profile)
            }
            PackCommand::ResetParameters => {
                profile.change_pack_choices(|choices| {
                    choices.parameters.retain(|name, _| self.status.position_of(name).is_none());
                });
                self.status.set_values(|_| None);
            }
            PackCommand::ChooseContent(index) => {
                let name =
                    index.and_then(|it| self.status.content_mods.get(it)).map(|it| it.name.clone());
                if !self.status.is_content_fixed && self.load_content(name.as_deref()) {
                    profile.change_pack_choices(|choices| choices.content = name);
                }
            }
            PackCommand::ToggleStock => {
                self.status.shading.shows_stock = has_packs && !self.status.shading.shows_stock;
            }
            PackCommand::ToggleFreeze => {
                self.status.is_frozen = has_packs && !self.status.is_frozen
            }
            PackCommand::FrameFinished(receipt) => {
                if self.trial.as_mut().is_some_and(|trial| !trial.judge(receipt)) {
                    self.suspend("stalled the graphics device");
                }
            }
            PackCommand::EndTrial => self.end_trial(),
            PackCommand::GpuLost { may_be_the_cause } => self.lose_gpu(may_be_the_cause),
        }
    }

    /// Before each frame, hands `compile` the stack if the renderer lacks it. True if anything changed.
    pub fn update(
        &mut self,
        screens_opened: u64,
        profile: &Profile,
        compile: impl FnOnce(&[&PackFiles]) -> Vec<PackReport>,
    ) -> bool {
        if self.is_suspect && self.status.shading.shows_stock {
            return false;
        }
        self.is_suspect = false;
        for pack in &mut self.stack {
            self.must_compile |= pack.refresh(&mut self.notices);
        }
        if let Some(trial) = &mut self.trial {
            trial.follow(screens_opened, &self.status.shading);
        }
        if !std::mem::take(&mut self.must_compile) {
            return false;
        }
        if let Some(trial) = &mut self.trial {
            trial.begin();
        }
        let reports = compile(&self.stack.iter().map(|pack| &pack.files).collect::<Vec<_>>());
        for ((active, pack), report) in self.status.stack.iter_mut().zip(&self.stack).zip(reports) {
            if report.warnings != active.report.warnings
                && let Some(warning) = report.warnings.first()
            {
                self.notices.push_back(format!("{}: {}", warning.location(), warning.message));
            }
            *active =
                ActivePack { name: pack.name.clone(), ..ActivePack::new(&pack.files, report) };
            if let Some(cause) = &pack.failure {
                active.report.faults = vec![ShaderFault::new("The pack cannot be read", cause)];
            }
        }
        self.status.set_values(|name| profile.pack_choices().parameters.get(name));
        true
    }

    fn toggle(&mut self, name: &str, profile: &mut Profile) {
        let is_installed =
            |name: &&String| self.status.installed.iter().any(|it| it.name == **name);
        let others = self.stack.iter().map(|pack| &pack.name).filter(|it| *it != name);
        let mut names: Vec<_> = others.filter(is_installed).cloned().collect();
        if self.status.position_of(name).is_none() {
            names.push(name.into());
        }
        self.choose(names, profile);
    }

    fn choose(&mut self, names: Vec<String>, profile: &mut Profile) {
        if self.is_safe_mode {
            self.notices.push_back("Safe mode keeps to the stock shaders.".into());
        } else if names.len() > MOST_STACKED {
            self.notices.push_back(format!("At most {MOST_STACKED} packs can be on at once."));
        } else {
            profile.change_pack_choices(|choices| choices.set_stack(names));
            self.take_up_the_chosen(profile);
        }
    }

    fn set_parameter(
        &mut self,
        pack: usize,
        index: usize,
        channel: usize,
        share: f32,
        profile: &mut Profile,
    ) {
        let Some(pack) = self.status.stack.get(pack) else { return };
        let Some(parameter) = pack.report.parameters.get(index) else { return };
        let (min, max) = parameter.control.range();
        profile.change_pack_choices(|choices| {
            let values = choices.parameters.entry(pack.name.clone()).or_default();
            values.insert(stored_name(parameter, channel), min + (max - min) * share);
        });
        self.status.set_values(|name| profile.pack_choices().parameters.get(name));
    }

    fn take_up_the_chosen(&mut self, profile: &Profile) {
        let names = profile.pack_choices().stack().take(MOST_STACKED);
        let stack = match &self.store {
            Some(store) => names.map(|name| WatchedPack::new(store.folder().join(name))).collect(),
            None => names.filter_map(|name| self.held_pack(name)).map(WatchedPack::held).collect(),
        };
        self.take_up(stack);
    }

    fn take_up(&mut self, stack: Vec<WatchedPack>) {
        self.end_trial();
        // A pack in a folder asks to be compiled once it has been read.
        self.must_compile |= !self.stack.is_empty() || (self.store.is_none() && !stack.is_empty());
        self.stack = stack;
        self.is_suspect = false;
        let names: Vec<_> = self.stack.iter().map(|pack| pack.name.clone()).collect();
        let active = |name: &String| ActivePack { name: name.clone(), ..ActivePack::default() };
        self.status.stack = names.iter().map(active).collect();
        self.status.shading = Default::default();
        self.status.is_frozen = false;
        self.status.is_from_the_command_line = false;
        self.trial =
            self.store.clone().filter(|_| !names.is_empty()).map(|it| Trial::new(it, names));
    }

    fn end_trial(&mut self) {
        if let Some(trial) = &mut self.trial {
            trial.end();
        }
    }

    /// A new device has no pack on it, and a pack may be why the old one went.
    fn lose_gpu(&mut self, may_be_the_cause: bool) {
        if self.stack.is_empty() {
            return;
        }
        self.must_compile = true;
        if may_be_the_cause && !self.status.shading.shows_stock {
            self.trial.iter_mut().for_each(Trial::fail);
            self.suspend("was in use when the graphics device was lost");
        }
    }

    fn suspend(&mut self, reason: &str) {
        self.is_suspect = true;
        self.status.shading.shows_stock = true;
        let names: Vec<_> = self.stack.iter().map(|pack| pack.name.as_str()).collect();
        let (names, key) = (names.join(" or "), function_key(6));
        self.notices.push_back(format!(
            "Stock shaders are in use: the pack {names} {reason}. {key} tries it again."
        ));
    }
}
