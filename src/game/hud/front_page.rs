//! The Evening Post, as it lies on the desk.

use std::fmt::Display;
use std::sync::{Arc, LazyLock};

use glam::{Vec2, vec2};
use rules::content::{Brief, Line, Portraits};
use ui::{Align, Node, Theme, Ui};

use super::format::upper;
use super::portrait::Portrait;
use super::{SIZES, story};

static STAMP: LazyLock<Arc<str>> =
    LazyLock::new(|| include_str!("../../../assets/stamp.svg").into());
const STAMP_SIZE: Vec2 = vec2(138.0, 95.0);
const MARGIN: f32 = 24.0;

pub struct Edition {
    pub headline: String,
    pub lead: Vec<Line>,
    pub briefs: Vec<Brief>,
}

pub struct FrontPage<'a> {
    pub edition: &'a Edition,
    pub portraits: &'a Portraits,
    pub width: f32,
    /// How far the stamp has come down, from 0 to 1.
    pub stamped: f32,
}

impl FrontPage<'_> {
    pub fn draw(&self, dateline: impl Display, ui: &mut Ui) {
        let Theme { color, text, .. } = Theme::paper();
        ui.sheet(Node::column().padding(MARGIN, 14.0).gap(6.0).fill(color.panel), |ui| {
            masthead(dateline, ui);
            ui.group(Node::column().across(Align::Center), |ui| {
                ui.paragraph(text.news_headline, color.ink, &self.edition.headline);
            });
            ui.rule();
            ui.group(Node::row().across(Align::Stretch).gap(14.0).padding(0.0, 4.0), |ui| {
                ui.group(Node::column().remainder().gap(8.0), |ui| {
                    for line in &self.edition.lead {
                        self.lead(line, ui);
                    }
                });
                if !self.edition.briefs.is_empty() {
                    ui.add(Node::row().width(1.0).fill(color.line));
                    let column = Node::column().width((0.39 * self.width).round()).gap(6.0);
                    ui.group(column, |ui| briefs(&self.edition.briefs, ui));
                }
            });
            if self.stamped > 0.0 {
                let lift = 40.0 * (1.0 - self.stamped).powi(2);
                let corner = vec2(self.width - STAMP_SIZE.x - 4.0, -lift - 4.0);
                let stamp = Node::row().at(corner).size(STAMP_SIZE).opacity(0.9 * self.stamped);
                ui.add(stamp.cutout(&STAMP, color.green, color.green));
            }
        });
    }

    fn lead(&self, line: &Line, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        match (&line.signature, &line.speaker) {
            (Some(signature), _) => story::typed_card(line.text.words(), signature, ui),
            (None, None) => ui.paragraph(text.news, color.ink, &line.text),
            (None, Some(person)) => ui.group(Node::row().across(Align::Start).gap(10.0), |ui| {
                Portrait::of(self.portraits, person.id()).print(SIZES.portrait_quote, ui);
                ui.group(Node::column().remainder(), |ui| {
                    ui.text(text.strong, color.ink_dim, upper(&person.name));
                    ui.paragraph(text.aside, color.ink, &line.text);
                });
            }),
        }
    }
}

pub fn masthead(dateline: impl Display, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::row().centered(), |ui| ui.text(text.masthead, color.ink, "The Evening Post"));
    ui.group(Node::column().gap(2.0), |ui| {
        ui.add(Node::row().height(2.0).fill(color.ink));
        ui.group(Node::spread(), |ui| {
            ui.text(text.header, color.ink, format_args!("EARLY EDITION · {dateline}"));
            ui.text(text.header, color.ink, "TEN CENTS");
        });
        ui.add(Node::row().height(1.0).fill(color.ink));
    });
}

fn briefs(briefs: &[Brief], ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    for (index, brief) in briefs.iter().enumerate() {
        if index > 0 {
            ui.rule();
        }
        ui.group(Node::column().gap(1.0), |ui| {
            ui.paragraph(text.strong, color.ink, &brief.headline);
            ui.paragraph(text.news, color.ink, &brief.text);
        });
    }
}
