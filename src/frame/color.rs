use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use serde::Deserialize;

/// sRGB with straight alpha. Everything blends in this space, as on a web page.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Deserialize)]
#[serde(try_from = "String")]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b, 255])
    }

    pub fn from_rgb(rgb: Vec3, alpha: f32) -> Self {
        Self(rgb.extend(alpha).to_array().map(|channel| (channel * 255.0 + 0.5) as u8))
    }

    pub fn rgb(self) -> Vec3 {
        Vec3::new(self.0[0].into(), self.0[1].into(), self.0[2].into()) / 255.0
    }

    pub fn is_visible(self) -> bool {
        self.0[3] > 0
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        self.0[3] = (f32::from(self.0[3]) * opacity + 0.5) as u8;
        self
    }

    pub fn scaled(self, brightness: f32) -> Self {
        Self::from_rgb(self.rgb() * brightness, f32::from(self.0[3]) / 255.0)
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * amount + 0.5) as u8
        }))
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6)
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or_else(|| format!("{text:?} is not a colour like \"#ffb347\""))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub night: Color,
    pub panel: Color,
    pub card: Color,
    pub line: Color,
    pub ink: Color,
    pub ink_dim: Color,
    pub amber: Color,
    pub cyan: Color,
    pub red: Color,
    pub green: Color,
    pub magenta: Color,
    pub sodium: Color,
}
