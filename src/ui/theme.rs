//! The tokens of `assets/theme.ron` and `assets/palettes.ron`.

use std::sync::{LazyLock, Mutex};

use frame::Palette;
use serde::Deserialize;
use serde::de::IgnoredAny;

pub const THEME_FILE: &str = include_str!("../../assets/theme.ron");
/// A pack's `theme.ron` is an edited copy of this.
pub const PALETTES_FILE: &str = include_str!("../../assets/palettes.ron");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Palettes {
    color: Palette,
    safe_color: Palette,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    #[serde(skip)]
    pub color: Palette,
    #[serde(skip)]
    safe_color: Palette,
    paper_color: Palette,
    pub text: TextStyles,
    pub size: Sizes,
    pub seconds: Durations,
    /// The sizes of the game's own panels, which it reads for itself.
    #[serde(rename = "layout")]
    _layout: IgnoredAny,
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

    /// The ordinary one and the colour-blind one.
    pub fn palettes(&self) -> [Palette; 2] {
        [self.color, self.safe_color]
    }

    /// Each distinct palette's theme is made once and kept for good, as the game's own are.
    pub fn with_colors(color: Palette) -> &'static Self {
        static THEMES: Mutex<Vec<&'static Theme>> = Mutex::new(Vec::new());
        let mut themes = THEMES.lock().expect("no holder of the lock panics");
        if let Some(known) = themes.iter().find(|theme| theme.color == color) {
            return known;
        }
        let theme = Box::leak(Box::new(Theme { color, ..Theme::read() }));
        themes.push(theme);
        theme
    }

    /// Dark on light, in colours that are safe for everyone.
    pub fn paper() -> &'static Self {
        static THEME: LazyLock<Theme> =
            LazyLock::new(|| Theme { color: Theme::built_in().paper_color, ..Theme::read() });
        &THEME
    }

    fn read() -> Self {
        let Palettes { color, safe_color } = ron::from_str(PALETTES_FILE).expect("they are valid");
        Self { color, safe_color, ..ron::from_str(THEME_FILE).expect("the theme is valid") }
    }
}

#[derive(Clone, Copy, Debug, Hash, Deserialize)]
pub enum Face {
    Serif,
    SerifUpright,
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
    pub masthead: TextStyle,
    pub news_headline: TextStyle,
    pub news: TextStyle,
    pub typed: TextStyle,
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
    pub button: f32,
    pub segment: f32,
    pub keycap: f32,
    pub slider_value: f32,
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
    pub stamp: f32,
    pub travel: f32,
    pub wave: f32,
    pub dawn: f32,
}
