//! The one owner of shader packs: [`PackCommand`]s go in, and a [`PackStatus`] comes out.

mod folder;
mod status;
mod store;
mod trial;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

pub use folder::read_pack;
pub use status::PackStatus;

use crate::frame::{PackFiles, Parameter, Receipt, ShaderFault};
use crate::input::function_key;
use crate::profile::Profile;
use folder::WatchedFolder;
use store::PackStore;
use trial::Trial;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackCommand {
    /// Looks for packs in the data folder.
    List,
    /// A position among [`PackStatus::names`], or `None` for the stock shaders.
    Choose(Option<usize>),
    /// `share` is of the parameter's range, from 0 to 1.
    SetParameter {
        index: usize,
        share: f32,
    },
    ResetParameters,
    ToggleStock,
    ToggleFreeze,
    FrameFinished(Receipt),
    /// The game is closing with the GPU still answering.
    EndTrial,
    GpuLost {
        may_be_the_cause: bool,
    },
}

/// What compiling a pack's files gives.
pub type Compiled = (Vec<Parameter>, Vec<ShaderFault>);

/// The default has no data folder, and so no packs to offer.
#[derive(Default)]
pub struct Packs {
    status: PackStatus,
    store: Option<PackStore>,
    is_safe_mode: bool,
    pack: Option<Pack>,
    /// The renderer holds shaders of a pack that has since been put away.
    must_unload: bool,
    notices: VecDeque<String>,
}

struct Pack {
    name: String,
    folder: WatchedFolder,
    /// As the renderer last saw them.
    files: Option<PackFiles>,
    trial: Trial,
    /// It is not even compiled until the player asks for it.
    is_suspect: bool,
}

impl Packs {
    /// Takes up `folder` if one is given, or else the pack last chosen.
    pub fn open(
        data_dir: &Path,
        folder: Option<&Path>,
        is_safe_mode: bool,
        profile: &Profile,
    ) -> Self {
        let store = PackStore::new(data_dir);
        let mut packs = Self { store: Some(store.clone()), is_safe_mode, ..Self::default() };
        if is_safe_mode {
            return packs;
        }
        match folder {
            Some(folder) => packs.take_up(Some(folder.canonicalize().unwrap_or(folder.into()))),
            None => packs.take_up_the_chosen(profile),
        }
        packs.status.is_from_the_command_line = folder.is_some();
        if packs.pack.as_ref().is_some_and(|pack| store.is_on_trial(&pack.name)) {
            packs.suspend("hung, crashed or lost the graphics device when it was last used");
        }
        packs
    }

    /// For a pack that the renderer already holds, with its parameters at their defaults.
    pub fn at_defaults(parameters: Vec<Parameter>) -> Self {
        let mut packs = Self::default();
        packs.status.set_parameters(parameters, None);
        packs
    }

    pub fn status(&self) -> &PackStatus {
        &self.status
    }

    /// Whether [`PackCommand::FrameFinished`] is wanted.
    pub fn is_on_trial(&self) -> bool {
        self.pack.as_ref().is_some_and(|pack| pack.trial.is_running())
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }

    pub fn apply(&mut self, command: PackCommand, profile: &mut Profile) {
        match command {
            PackCommand::List => self.list(),
            PackCommand::Choose(index) => self.choose(index, profile),
            PackCommand::SetParameter { index, share } => self.set_parameter(index, share, profile),
            PackCommand::ResetParameters => {
                if let Some(pack) = &self.pack {
                    profile.change_pack_choices(|choices| {
                        choices.parameters.remove(&pack.name);
                    });
                    self.status.set_values(None);
                }
            }
            PackCommand::ToggleStock => {
                self.status.shading.shows_stock =
                    self.pack.is_some() && !self.status.shading.shows_stock;
            }
            PackCommand::ToggleFreeze => {
                self.status.is_frozen = self.pack.is_some() && !self.status.is_frozen;
            }
            PackCommand::FrameFinished(receipt) => {
                if let Some(pack) = &mut self.pack
                    && !pack.trial.judge(receipt)
                {
                    self.suspend("stalled the graphics device");
                }
            }
            PackCommand::EndTrial => self.end_trial(),
            PackCommand::GpuLost { may_be_the_cause } => self.lose_gpu(may_be_the_cause),
        }
    }

    /// Before each frame, hands `compile` whatever the renderer lacks. True if it did.
    pub fn update(
        &mut self,
        screens_opened: u64,
        profile: &Profile,
        mut compile: impl FnMut(&PackFiles) -> Compiled,
    ) -> bool {
        if std::mem::take(&mut self.must_unload) {
            compile(&PackFiles::new());
        }
        let Some(pack) = &mut self.pack else { return false };
        if pack.is_suspect && self.status.shading.shows_stock {
            return false;
        }
        pack.is_suspect = false;
        pack.trial.follow(screens_opened, self.status.shading);
        match pack.folder.read_if_due() {
            None => return false,
            Some(Ok(files)) if pack.files.as_ref() == Some(&files) => return false,
            Some(Ok(files)) => {
                pack.trial.begin();
                let mut names_before = pack.files.iter().flat_map(PackFiles::keys);
                if let Some(gone) = names_before.find(|name| !files.contains_key(*name)) {
                    self.notices.push_back(format!("{gone} is gone from the pack."));
                }
                let (parameters, faults) = compile(&files);
                let chosen = profile.pack_choices().parameters.get(&pack.name);
                self.status.set_parameters(parameters, chosen);
                self.status.faults = faults;
                pack.files = Some(files);
            }
            Some(Err(cause)) => {
                self.status.faults = vec![ShaderFault::new("The pack cannot be read", cause)];
                pack.files = None;
            }
        }
        true
    }

    fn list(&mut self) {
        let Some(store) = &self.store else { return };
        if !self.is_safe_mode
            && let Err(cause) = store.install_examples()
        {
            self.notices.push_back(format!("The example packs are not installed. {cause}"));
        }
        self.status.names = store.names();
        self.status.folder = Some(store.folder());
    }

    fn choose(&mut self, index: Option<usize>, profile: &mut Profile) {
        if self.is_safe_mode {
            self.notices.push_back("Safe mode keeps to the stock shaders.".into());
            return;
        }
        let name = index.and_then(|index| self.status.names.get(index).cloned());
        profile.change_pack_choices(|choices| choices.chosen = name);
        self.take_up_the_chosen(profile);
    }

    fn set_parameter(&mut self, index: usize, share: f32, profile: &mut Profile) {
        let (Some(pack), Some(parameter)) = (&self.pack, self.status.parameters.get(index)) else {
            return;
        };
        let value = parameter.min + (parameter.max - parameter.min) * share;
        profile.change_pack_choices(|choices| {
            let values = choices.parameters.entry(pack.name.clone()).or_default();
            values.insert(parameter.name.clone(), value);
        });
        self.status.set_values(profile.pack_choices().parameters.get(&pack.name));
    }

    fn take_up_the_chosen(&mut self, profile: &Profile) {
        let chosen = self.store.as_ref().zip(profile.pack_choices().chosen.as_ref());
        self.take_up(chosen.map(|(store, name)| store.folder().join(name)));
    }

    fn take_up(&mut self, folder: Option<PathBuf>) {
        self.end_trial();
        if self.pack.take().is_some() {
            self.must_unload = true;
        }
        if let (Some(folder), Some(store)) = (folder, &self.store) {
            let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            self.pack = Some(Pack {
                trial: Trial::new(store.clone(), name.clone()),
                name,
                folder: WatchedFolder::new(folder),
                files: None,
                is_suspect: false,
            });
        }
        self.status = PackStatus {
            names: std::mem::take(&mut self.status.names),
            folder: self.status.folder.take(),
            current: self.pack.as_ref().map(|pack| pack.name.clone()),
            ..PackStatus::default()
        };
    }

    fn end_trial(&mut self) {
        if let Some(pack) = &mut self.pack {
            pack.trial.end();
        }
    }

    /// A new device has no pack on it, and the pack may be why the old one went.
    fn lose_gpu(&mut self, may_be_the_cause: bool) {
        let Some(pack) = &mut self.pack else { return };
        pack.files = None;
        pack.folder.read_again();
        if may_be_the_cause && !self.status.shading.shows_stock {
            pack.trial.fail();
            self.suspend("was in use when the graphics device was lost");
        }
    }

    fn suspend(&mut self, reason: &str) {
        let Some(pack) = &mut self.pack else { return };
        pack.is_suspect = true;
        self.status.shading.shows_stock = true;
        let (name, key) = (&pack.name, function_key(6));
        self.notices.push_back(format!(
            "Stock shaders are in use: the pack {name} {reason}. {key} tries it again."
        ));
    }
}
