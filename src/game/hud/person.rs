//! How an operative is shown, at the desk and in the store alike.

use std::fmt::{self, Display};

use frame::{Color, Outline};
use glam::Vec2;
use rules::content::{MAX_RATING, Operative, Ratings, Skill};
use ui::{Node, Theme, Ui};

use super::SIZES;
use super::format::initials;

/// The same as their dot on the map.
pub fn badge(operative: &Operative, tint: Color, is_filled: bool, ui: &mut Ui) {
    let (fill, ink) = if is_filled { (tint, ui.theme.color.night) } else { (Color::CLEAR, tint) };
    let badge = Node::row().size(Vec2::splat(SIZES.badge)).centered().outline(Outline::Round);
    ui.group(badge.fill(fill).edge(tint), |ui| {
        ui.unspoken(|ui| ui.text(ui.theme.text.strong, ink, initials(operative)))
    });
}

/// Each skill keeps its own column, so that the eye can run down a list of people.
pub fn skills(ratings: Ratings, lit: &[Skill], is_dimmed: bool, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::spread().height(text.body.line), |ui| {
        ui.say(skills_in_words(ratings));
        for skill in Skill::ALL {
            let tint = match ratings[skill] {
                0 => color.line,
                _ if lit.contains(&skill) => color.amber,
                2.. if !is_dimmed => color.ink,
                _ => color.ink_dim,
            };
            ui.group(Node::row().width(SIZES.skill).gap(3.0), |ui| {
                ui.text(text.body, tint, skill);
                if ratings[skill] > 0 {
                    ui.pips(ratings[skill], MAX_RATING, tint);
                }
            });
        }
    });
}

/// `STH 3, NEG 1`, the best first.
pub fn skills_in_words(ratings: Ratings) -> impl Display {
    fmt::from_fn(move |f| {
        let mut skills = Skill::ALL;
        skills.sort_by_key(|&skill| std::cmp::Reverse(ratings[skill]));
        for (index, skill) in skills.into_iter().filter(|&it| ratings[it] > 0).enumerate() {
            write!(f, "{}{skill} {}", if index > 0 { ", " } else { "" }, ratings[skill])?;
        }
        Ok(())
    })
}
