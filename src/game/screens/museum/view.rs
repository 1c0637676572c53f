use frame::{Camera, Rect};
use glam::{Vec2, vec2};
use rules::sim::Tick;
use rules::sim::museum::Round;
use ui::input::KeyHints;
use ui::{Ui, WidgetId};

use crate::hud::SIZES;
use crate::settings::Settings;
use crate::soundtrack::MuseumSounds;

/// What a round's panels are drawn from.
#[derive(Clone, Copy)]
pub struct RoundView<'a> {
    pub round: &'a Round,
    pub sounds: &'a MuseumSounds,
    /// The round's clock, run on past its end.
    pub time_shown: Tick,
    pub camera: &'a Camera,
    pub settings: &'a Settings,
    /// The best score so far.
    pub best: Option<i64>,
    pub tip: Option<&'a str>,
    pub keys: KeyHints<'a>,
    pub pause_id: WidgetId,
    pub lock_id: WidgetId,
    pub switch_id: WidgetId,
}

/// The part of the window that the plan is fitted into.
pub fn plan_area(ui: &Ui) -> Rect {
    let margin = ui.theme.size.margin;
    Rect { min: vec2(0.0, SIZES.top_bar + margin), max: ui.size() - Vec2::Y * SIZES.museum_strip }
        .shrunk(margin)
}
