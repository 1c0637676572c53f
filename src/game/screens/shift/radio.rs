//! The radio's panel: how the last case came out over the latest lines, or whatever borrows its place.

use frame::Layer;
use ui::{Align, Node, Theme, Ui, WidgetId};

use super::action::Action;
use super::log::Caption;
use super::plate::Plate;
use super::room::is_cramped;
use super::view::DeskView;
use super::{coaching, lesson};
use crate::hud::SIZES;
use crate::hud::format::upper;

const PANEL: WidgetId = WidgetId::new("radio");
/// Widths of an average letter, a little over, for reckoning how many lines some words need.
const TYPED_LETTER: f32 = 7.8;
const ITALIC_LETTER: f32 = 6.6;
const PADDING: f32 = 16.0;

pub fn draw(view: DeskView, ui: &mut Ui) {
    let DeskView { night, desk, actions, .. } = view;
    let coach = desk.coach.as_ref().filter(|coach| coach.is_speaking());
    let case = view.selected_call().filter(|_| is_cramped(ui));
    let bulletin = |ui: &mut Ui| {
        let go_on = actions.on_click("hear no more", Action::HearNoMore);
        desk.bulletins.draw(night, &view.content.portraits, go_on, ui)
    };
    if desk.bulletins.is_urgent() {
        bulletin(ui);
    } else if let Some(coach) = coach {
        coaching::draw(coach, view, ui);
    } else if let Some(idea) = &desk.lesson {
        lesson::draw(idea, view, ui);
    } else if let Some(call) = case {
        Plate::new(ui.theme.color.amber).draw(ui, night.address(call), night.case_text(call));
    } else if desk.bulletins.is_showing() {
        bulletin(ui);
    } else {
        log(view, ui);
    }
}

/// What is being heard, for whoever cannot hear it.
pub fn caption(DeskView { night, desk, settings, .. }: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let on_air = desk.sounds.radio.on_air().filter(|_| settings.captions);
    let Some(line) = on_air.filter(|line| !desk.bulletins.quotes(night, &line.text)) else {
        return;
    };
    let line = Caption::of(line, night);
    // On the map's layer, whose few glyphs are cheap to place again.
    ui.group(Node::row().along(Align::Center).layer(Layer::Map), |ui| {
        let plate = Node::row().shrink().padding(10.0, 3.0).gap(8.0).fill(color.night.faded(0.88));
        ui.group(plate, |ui| {
            ui.text(text.strong, color.cyan, upper(line.speaker));
            ui.paragraph(text.body, color.ink, line.words);
        });
    });
}

fn log(DeskView { night, desk, content, .. }: DeskView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (height, padding) =
        if is_cramped(ui) { (SIZES.cramped_news, 2.0) } else { (SIZES.log, 12.0) };
    let width = ui.size_of(PANEL).map_or(SIZES.queue, |size| size.x) - 2.0 * PADDING;
    let lines_of =
        |words: &str, letter: f32| (words.chars().count() as f32 * letter / width).ceil();
    let ending = desk.log.last_ending.and_then(|settled| {
        let is_closed = settled.outcome.is_closed();
        Some((content.brief(night.case_text(&settled.call), is_closed)?, is_closed))
    });
    let mut room = height - 2.0 * padding;
    let panel = Node::column().height(height).padding(PADDING, padding).measured(PANEL);
    ui.panel(panel, |ui| {
        ui.group(Node::column().grow().height(0.0).clipping(), |ui| {
            if let Some((brief, is_closed)) = ending {
                let tint = if is_closed { color.ink } else { color.ink.mix(color.red, 0.45) };
                // Italics lean past the end of a line.
                ui.group(Node::column().padding(1.0, 0.0), |ui| {
                    ui.paragraph(text.aside, tint, &brief.text)
                });
                room -= lines_of(&brief.text, ITALIC_LETTER) * text.aside.line + 4.0;
            } else if !is_cramped(ui) {
                ui.text(text.header, color.ink_dim, "RADIO");
                room -= text.header.line;
            }
            ui.spacer();
            let fitting = desk.log.lines().rev().take_while(|line| {
                room -= lines_of(&line.text, TYPED_LETTER) * text.body.line;
                room >= 0.0
            });
            let older = desk.log.lines().len() - fitting.count();
            for line in desk.log.lines().skip(older) {
                ui.paragraph(text.body, line.color(color), &line.text);
            }
        });
    });
}
