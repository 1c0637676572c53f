//! The packs that are on: their files, what the renderer made of them, and their trial.

use frame::packs::ActivePack;
use frame::{PackFiles, PackReport, ShaderFault, Shading};
use game::profile::PackChoices;
use render::Receipt;

use super::store::PackStore;
use super::trial::Trial;
use super::watch::WatchedPack;

#[derive(Default)]
pub struct PackStack {
    /// The lowest first.
    watched: Vec<WatchedPack>,
    /// In step with those.
    pub active: Vec<ActivePack>,
    pub shading: Shading,
    /// The renderer holds something other than the stack.
    pub must_compile: bool,
    /// Of the whole stack, unless it is empty or there is no data folder.
    trial: Option<Trial>,
    /// The stack is not even compiled until the player asks for it.
    is_suspect: bool,
}

impl PackStack {
    pub fn replace(&mut self, packs: Vec<WatchedPack>, store: Option<&PackStore>) {
        self.end_trial();
        // A pack in a folder asks to be compiled once it has been read.
        let are_held = store.is_none() && !packs.is_empty();
        let must_compile = self.must_compile || !self.watched.is_empty() || are_held;
        let names: Vec<_> = packs.iter().map(|pack| pack.name.clone()).collect();
        let uncompiled = |name: &String| ActivePack { name: name.clone(), ..ActivePack::default() };
        *self = Self {
            watched: packs,
            active: names.iter().map(uncompiled).collect(),
            must_compile,
            trial: store.filter(|_| !names.is_empty()).map(|it| Trial::new(it.clone(), names)),
            ..Self::default()
        };
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.watched.iter().map(|pack| pack.name.as_str())
    }

    pub fn contains(&self, name: &str) -> bool {
        self.names().any(|other| other == name)
    }

    pub fn is_drawing(&self, name: &str) -> bool {
        self.contains(name) && !self.is_suspect
    }

    pub fn toggle_stock(&mut self) {
        self.shading.shows_stock = !self.watched.is_empty() && !self.shading.shows_stock;
    }

    pub fn suspend(&mut self) {
        self.is_suspect = true;
        self.shading.shows_stock = true;
    }

    pub fn set_values(&mut self, choices: &PackChoices) {
        let values = |pack: &ActivePack| pack.values(choices.parameters.get(&pack.name));
        self.shading.values = self.active.iter().map(values).collect();
    }

    /// Reads again whatever has changed on disk, and hands it to `compile`. True if it did.
    pub fn update(
        &mut self,
        screens_opened: u64,
        notices: &mut Vec<String>,
        compile: impl FnOnce(&[&PackFiles]) -> Vec<PackReport>,
    ) -> bool {
        if self.is_suspect && self.shading.shows_stock {
            return false;
        }
        self.is_suspect = false;
        for pack in &mut self.watched {
            self.must_compile |= pack.refresh(notices);
        }
        if let Some(trial) = &mut self.trial {
            trial.follow(screens_opened, &self.shading);
        }
        if !std::mem::take(&mut self.must_compile) {
            return false;
        }
        if let Some(trial) = &mut self.trial {
            trial.begin();
        }
        let reports = compile(&self.watched.iter().map(|pack| &pack.files).collect::<Vec<_>>());
        for ((active, pack), report) in self.active.iter_mut().zip(&self.watched).zip(reports) {
            if report.warnings != active.report.warnings
                && let Some(warning) = report.warnings.first()
            {
                notices.push(format!("{}: {}", warning.location(), warning.message));
            }
            *active =
                ActivePack { name: pack.name.clone(), ..ActivePack::new(&pack.files, report) };
            if let Some(cause) = &pack.failure {
                active.report.faults = vec![ShaderFault::new("The pack cannot be read", cause)];
            }
        }
        true
    }

    pub fn is_on_trial(&self) -> bool {
        self.trial.as_ref().is_some_and(Trial::is_running)
    }

    /// False if this frame has failed the trial.
    pub fn passes(&mut self, receipt: Receipt) -> bool {
        self.trial.as_mut().is_none_or(|trial| trial.judge(receipt))
    }

    pub fn end_trial(&mut self) {
        if let Some(trial) = &mut self.trial {
            trial.end();
        }
    }

    pub fn fail_trial(&mut self) {
        if let Some(trial) = &mut self.trial {
            trial.fail();
        }
    }
}
