//! The back of the card: the rules that later nights bring.

use rules::content::{Content, Wrinkle};
use ui::Ui;

use super::entry::{entry, section};
use crate::hud::terms;

pub fn money_and_people(ui: &mut Ui, content: &Content) {
    let color = ui.theme.color;
    section(ui, "MONEY");
    let take = "The target names a take. From night 3, ordinary calls alone will not reach it.";
    entry(ui, color.amber, "THE TAKE", take);
    wrinkle(ui, content, "ENVELOPES", Wrinkle::Envelopes);
    wrinkle(ui, content, "LIGHTS", Wrinkle::Lights);
    let favor = "Armed, it cancels the heat of the next lost call or closed envelope.";
    entry(ui, color.amber, "FAVORS", favor);
    ui.space(6.0);
    section(ui, "PEOPLE");
    if let Some(places) = content.chapters.iter().find_map(|chapter| chapter.on_shift) {
        let words = format_args!("Up to {places} work a night. Change them at the briefing.");
        entry(ui, color.amber, "ON SHIFT", words);
    }
    wrinkle(ui, content, "HABITS", Wrinkle::Habits);
    wrinkle(ui, content, "RESTING", Wrinkle::Resting);
    wrinkle(ui, content, "WOUNDS", Wrinkle::Wounds);
    if content.chapters.iter().any(|chapter| chapter.choices) {
        entry(
            ui,
            color.amber,
            "CHOICES",
            "Two callers may need one expert. Letting one go adds no heat.",
        );
    }
}

pub fn city(ui: &mut Ui, content: &Content) {
    section(ui, "THE CITY");
    wrinkle(ui, content, "FLOODS", Wrinkle::Floods);
    wrinkle(ui, content, "BLACKOUTS", Wrinkle::Blackouts);
    wrinkle(ui, content, "LEADS", Wrinkle::Chains);
    wrinkle(ui, content, "TWO-HANDERS", Wrinkle::TwoHanders);
    wrinkle(ui, content, "THE WATER", Wrinkle::RisingWater);
}

/// With the figures of the night that brings it in. If none does, it is left out.
fn wrinkle(ui: &mut Ui, content: &Content, term: &str, wrinkle: Wrinkle) {
    if let Some(chapter) = content.chapters.iter().find(|it| it.new.contains(&wrinkle)) {
        entry(ui, ui.theme.color.amber, term, terms::explain(wrinkle, chapter));
    }
}
