//! The story's lines as a page shows them: narration, a speaker with their face, or a typed card.

use frame::{Color, Palette};
use rules::content::{Line, Person, Portraits};
use ui::{Align, Node, TextStyle, Theme, Ui};

use super::SIZES;
use super::format::upper;
use super::portrait::Portrait;

pub fn lines(lines: &[Line], portraits: &Portraits, ui: &mut Ui) {
    ui.group(Node::column().gap(14.0), |ui| {
        for one in lines {
            line(one, ui.theme.text.prose, portraits, ui);
        }
    });
}

pub fn line(line: &Line, style: TextStyle, portraits: &Portraits, ui: &mut Ui) {
    let color = ui.theme.color;
    match (&line.signature, &line.speaker) {
        (Some(signature), _) => typed_card(line.text.words(), signature, ui),
        (None, None) => ui.paragraph(style, color.ink, &line.text),
        (None, Some(person)) => ui.group(Node::row().across(Align::Start).gap(14.0), |ui| {
            let tint = tint(line, &color);
            Portrait::of(portraits, person.id()).draw(SIZES.portrait_quote, tint, ui);
            ui.group(Node::column().remainder(), |ui| {
                byline(person, tint, ui);
                ui.paragraph(style, color.ink, &line.text);
            });
        }),
    }
}

/// Operatives and callers keep the colours that they have at the desk.
pub fn tint(line: &Line, color: &Palette) -> Color {
    if line.is_an_operative { color.cyan } else { color.magenta }
}

pub fn byline(person: &Person, tint: Color, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::row().gap(10.0), |ui| {
        ui.text(text.strong, tint, upper(&person.name));
        ui.text(text.body, color.ink_dim, &person.role);
    });
}

pub fn typed_card(words: &str, signature: &str, ui: &mut Ui) {
    let paper = Theme::paper().color;
    let card = Node::column().width(SIZES.typed_card).padding(6.0, 6.0);
    ui.sheet(card.fill(paper.night).edge(paper.line), |ui| {
        let text = &ui.theme.text;
        ui.group(Node::column().padding(20.0, 12.0).gap(4.0).edge(paper.line), |ui| {
            ui.paragraph(text.typed, paper.ink, words);
            ui.group(Node::row().along(Align::End), |ui| ui.text(text.typed, paper.red, signature));
        });
    });
}
