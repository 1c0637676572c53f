//! The sizes of the game's panels: `layout` in `assets/theme.ron`, which explains them.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::ui::THEME_FILE;

pub static SIZES: LazyLock<Sizes> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Theme {
        layout: Sizes,
    }
    ron::from_str::<Theme>(THEME_FILE).expect("the theme is valid").layout
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sizes {
    pub top_bar: f32,
    pub inset_x: f32,
    pub inset_y: f32,
    pub side_inset_x: f32,
    pub side_inset_y: f32,
    pub queue: f32,
    pub roster: f32,
    pub log: f32,
    pub log_strip: f32,
    pub room_for_log: f32,
    pub room_for_map: f32,
    pub caption: f32,
    pub card: f32,
    pub card_covered: f32,
    pub row: f32,
    pub row_tight: f32,
    pub row_footer: f32,
    pub cramped_news: f32,
    pub two_lines: f32,
    pub one_line: f32,
    pub compact_gap: f32,
    pub surname: f32,
    pub speed_figure: f32,
    pub callout: f32,
    pub heat_meter: f32,
    pub room_for_heat_meter: f32,
    pub take_figure: f32,
    pub heat_figure: f32,
    pub heat_band: f32,
    pub badge: f32,
    pub skill: f32,
    pub skills: f32,
    pub page_margin: f32,
    pub page: f32,
    pub page_medium: f32,
    pub page_slim: f32,
    pub page_results: f32,
    pub pitch: f32,
    pub menu: f32,
    pub briefing_aside: f32,
    pub sunrise_aside: f32,
    pub wire_aside: f32,
    pub code_box: f32,
    pub list_row: f32,
    pub file_row: f32,
    pub board_rank: f32,
    pub board_score: f32,
    pub table_rank: f32,
    pub table_cell: f32,
    pub table_date: f32,
    pub table_code: f32,
    pub store_width: f32,
    pub store_height: f32,
    pub ledger: f32,
    pub dossier: f32,
    pub offers: f32,
    pub room_to_pin: f32,
    pub lessons: f32,
    pub chart_names: f32,
    pub chart_heat: f32,
    pub chart_lane: f32,
    pub museum_strip: f32,
    pub museum_caption: f32,
    pub museum_footsteps: f32,
    pub rules_column: f32,
    pub rules_term: f32,
    pub museum_card: f32,
    pub line_up: f32,
    pub perk_card: f32,
    pub resume_card: f32,
    pub narrow_card: f32,
    pub settings_width: f32,
    pub settings_height: f32,
    pub settings_title: f32,
    pub key_title: f32,
    pub shaders_panel: f32,
    pub notice: f32,
    pub shader_fault: f32,
}
