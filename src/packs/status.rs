//! All that the rest of the game may know about packs and mods.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::content_mods::ContentListing;
use super::listing::Listing;
use crate::datafile::Digest;
use crate::frame::{
    Control, PackFiles, PackReport, Parameter, Restyle, ShaderFault, Shading, Values,
};

/// The player's values for one pack, by [`stored_name`].
pub type Chosen = BTreeMap<String, f32>;

#[derive(Default)]
pub struct PackStatus {
    /// The packs in the data folder, once they have been listed.
    pub installed: Vec<Listing>,
    pub folder: Option<PathBuf>,
    /// Those in use, the lowest first.
    pub stack: Vec<ActivePack>,
    pub is_from_the_command_line: bool,
    pub shading: Shading,
    pub is_frozen: bool,
    pub content_mods: Vec<ContentListing>,
    pub content_folder: Option<PathBuf>,
    /// `--content` or safe mode has settled the content for this run.
    pub is_content_fixed: bool,
}

#[derive(Default)]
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
}

impl PackStatus {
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

    pub(super) fn set_values<'a>(&mut self, chosen_for: impl Fn(&str) -> Option<&'a Chosen>) {
        let values = self.stack.iter().map(|pack| values(&pack.report, chosen_for(&pack.name)));
        self.shading.values = values.collect();
    }
}

/// A colour is stored as three numbers.
pub fn stored_name(parameter: &Parameter, channel: usize) -> String {
    match parameter.control {
        Control::Color => format!("{}.{}", parameter.name, ["r", "g", "b"][channel]),
        Control::Slider { .. } | Control::Switch => parameter.name.clone(),
    }
}

fn values(report: &PackReport, chosen: Option<&Chosen>) -> Values {
    let mut values = Values::default();
    for parameter in &report.parameters {
        let (min, max) = parameter.control.range();
        for (channel, place) in
            values[parameter.index][..parameter.control.channels()].iter_mut().enumerate()
        {
            let stored = chosen.and_then(|chosen| chosen.get(&stored_name(parameter, channel)));
            let value = stored.map_or(parameter.default[channel], |value| value.clamp(min, max));
            let is_a_switch = parameter.control == Control::Switch;
            *place = if is_a_switch { value.round() } else { value };
        }
    }
    values
}
