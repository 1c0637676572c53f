//! All that the rest of the game may know about packs.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::frame::{Parameter, ShaderFault, Shading};

/// The player's values for one pack, by parameter.
type Chosen<'a> = Option<&'a BTreeMap<String, f32>>;

#[derive(Default)]
pub struct PackStatus {
    /// The packs in the data folder, once they have been listed.
    pub names: Vec<String>,
    pub folder: Option<PathBuf>,
    /// The name of the loaded pack's folder.
    pub current: Option<String>,
    pub is_from_the_command_line: bool,
    pub parameters: Vec<Parameter>,
    pub faults: Vec<ShaderFault>,
    pub shading: Shading,
    pub is_frozen: bool,
}

impl PackStatus {
    pub fn value(&self, parameter: &Parameter) -> f32 {
        self.shading.values[parameter.index]
    }

    /// How far along its range the parameter is, from 0 to 1.
    pub fn share(&self, parameter: &Parameter) -> f32 {
        (self.value(parameter) - parameter.min) / (parameter.max - parameter.min)
    }

    pub(super) fn set_parameters(&mut self, parameters: Vec<Parameter>, chosen: Chosen) {
        self.parameters = parameters;
        self.set_values(chosen);
    }

    pub(super) fn set_values(&mut self, chosen: Chosen) {
        self.shading.values.fill(0.0);
        for parameter in &self.parameters {
            self.shading.values[parameter.index] =
                match chosen.and_then(|values| values.get(&parameter.name)) {
                    Some(value) => value.clamp(parameter.min, parameter.max),
                    None => parameter.default,
                };
        }
    }
}
