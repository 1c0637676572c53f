//! The tokens of `assets/theme.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::frame::Palette;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub color: Palette,
    safe_color: Palette,
    pub text: TextStyles,
    pub size: Sizes,
    pub seconds: Durations,
}

impl Theme {
    pub fn built_in() -> &'static Self {
        static THEME: LazyLock<Theme> = LazyLock::new(Theme::read);
        &THEME
    }

    /// With colours that do not rest on red against green.
    pub fn color_safe() -> &'static Self {
        static THEME: LazyLock<Theme> =
            LazyLock::new(|| Theme { color: Theme::built_in().safe_color, ..Theme::read() });
        &THEME
    }

    fn read() -> Self {
        ron::from_str(include_str!("../../assets/theme.ron")).expect("the theme is valid")
    }
}

#[derive(Clone, Copy, Debug, Hash, Deserialize)]
pub enum Face {
    Serif,
    Mono,
    MonoBold,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextStyle {
    pub face: Face,
    pub size: f32,
    pub line: f32,
    pub tracking: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextStyles {
    pub banner: TextStyle,
    pub headline: TextStyle,
    pub title: TextStyle,
    pub prose: TextStyle,
    pub name: TextStyle,
    pub aside: TextStyle,
    pub total: TextStyle,
    pub figure: TextStyle,
    pub button: TextStyle,
    pub body: TextStyle,
    pub strong: TextStyle,
    pub header: TextStyle,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sizes {
    pub margin: f32,
    pub padding: f32,
    pub gap: f32,
    pub tick_inset: f32,
    pub top_bar: f32,
    pub queue: f32,
    pub roster: f32,
    pub log: f32,
    pub card: f32,
    pub card_covered: f32,
    pub row: f32,
    pub row_tight: f32,
    pub callout: f32,
    pub button: f32,
    pub menu: f32,
    pub page_margin: f32,
    pub narrow: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Durations {
    pub hover: f32,
    pub pulse: f32,
    pub slide: f32,
    pub flash: f32,
    pub linger: f32,
    pub letter: f32,
    pub dawn: f32,
}
