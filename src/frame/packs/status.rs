//! All that the rest of the game may know about packs and mods.

use std::collections::BTreeMap;
use std::path::PathBuf;

use datafile::Digest;

use super::{ContentListing, Listing};
use crate::{Control, PackFiles, PackReport, Parameter, Restyle, ShaderFault, Shading, Values};

/// The player's values for one pack, by [`stored_name`].
pub type Chosen = BTreeMap<String, f32>;

#[derive(Clone, Default)]
pub struct PackStatus {
    /// The packs in the data folder, once they have been listed.
    pub installed: Vec<Listing>,
    pub folder: Option<PathBuf>,
    /// Those in use, the lowest first.
    pub stack: Vec<ActivePack>,
    pub shading: Shading,
    pub content_mods: Vec<ContentListing>,
    pub content_folder: Option<PathBuf>,
    /// `--content` or safe mode has settled the content for this run.
    pub is_content_fixed: bool,
}

#[derive(Clone, Default)]
pub struct ActivePack {
    pub name: String,
    pub report: PackReport,
    pub theme: Option<Restyle>,
    /// Of all its files.
    pub digest: Digest,
}

impl ActivePack {
    pub fn new(files: &PackFiles, report: PackReport) -> Self {
        let mut digest = Digest::default();
        for (name, text) in &files.texts {
            digest.add_bytes(name.as_bytes());
            digest.add_bytes(text.as_deref().unwrap_or_default().as_bytes());
        }
        for picture in files.pictures.values().flatten() {
            digest.add_bytes(&picture.rgba);
        }
        if let Some(theme) = files.theme {
            digest.add_bytes(format!("{theme:?}").as_bytes());
        }
        Self { name: files.name.clone(), report, theme: files.theme, digest }
    }

    /// Each parameter's value: the one that was `chosen`, or else its default.
    pub fn values(&self, chosen: Option<&Chosen>) -> Values {
        let mut values = Values::default();
        for parameter in &self.report.parameters {
            let (min, max) = parameter.control.range();
            let places = &mut values[parameter.index][..parameter.control.channels()];
            for (channel, place) in places.iter_mut().enumerate() {
                let stored = chosen.and_then(|it| it.get(&stored_name(parameter, channel)));
                let mut value = stored.map_or(parameter.default[channel], |it| it.clamp(min, max));
                if parameter.control == Control::Switch {
                    value = value.round();
                }
                *place = value;
            }
        }
        values
    }
}

impl PackStatus {
    /// For a run with no player. Every pack has the `chosen` values.
    pub fn fixed(stack: Vec<ActivePack>, chosen: &Chosen) -> Self {
        let values = stack.iter().map(|pack| pack.values(Some(chosen))).collect();
        Self { stack, shading: Shading { values, shows_stock: false }, ..Self::default() }
    }

    /// Of those in use, the lowest first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.stack.iter().map(|pack| pack.name.as_str())
    }

    /// Its place in the stack, from 0.
    pub fn position_of(&self, name: &str) -> Option<usize> {
        self.stack.iter().position(|pack| pack.name == name)
    }

    pub fn faults(&self) -> impl Iterator<Item = (&ActivePack, &ShaderFault)> {
        self.stack.iter().flat_map(|pack| pack.report.faults.iter().map(move |fault| (pack, fault)))
    }

    /// Those in force, the lowest first.
    pub fn themes(&self) -> impl Iterator<Item = Restyle> + Clone {
        self.stack.iter().filter(|_| !self.shading.shows_stock).filter_map(|pack| pack.theme)
    }

    pub fn value(&self, pack: usize, parameter: &Parameter) -> [f32; 4] {
        self.shading.values[pack][parameter.index]
    }
}

/// A colour is stored as three numbers.
pub fn stored_name(parameter: &Parameter, channel: usize) -> String {
    match parameter.control {
        Control::Color => format!("{}.{}", parameter.name, ["r", "g", "b"][channel]),
        Control::Slider { .. } | Control::Switch => parameter.name.clone(),
    }
}
