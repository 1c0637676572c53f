//! One thing for sale, as the ledger and the dossier show it.

use std::fmt::Display;

use rules::content::{Content, Difficulty};
use rules::sim::campaign::{Agency, Purchase, Unavailable};
use ui::{Actions, Align, Node, Theme, Ui};

use super::action::{Action, button_for};
use crate::hud::SIZES;
use crate::hud::format::money;

/// What the store's papers are drawn from.
#[derive(Clone, Copy)]
pub struct StoreView<'a> {
    pub agency: &'a Agency,
    pub content: &'a Content,
    pub difficulty: Difficulty,
    pub actions: &'a Actions<Action>,
}

impl StoreView<'_> {
    /// An order slip, all of which is its button. It says why, if it cannot be bought.
    pub fn slip(self, purchase: Purchase, title: impl Display, effect: impl Display, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let quote = self.agency.quote(self.content, purchase);
        let mut node = Node::column().padding(10.0, 5.0).edge(color.line);
        if quote.is_ok() {
            let id = self.actions.on_click(button_for(purchase), Action::Buy(purchase));
            let lit = ui.pointer.highlight(id);
            node = node.focusable(id).fill(color.night.mix(color.amber, 0.12 * lit));
            node = node.edge(color.ink_dim.mix(color.ink, lit));
        }
        let price = money(purchase.list_price(self.content));
        ui.group(node, |ui| {
            ui.group(Node::spread(), |ui| {
                ui.text(text.name, if quote.is_ok() { color.ink } else { color.ink_dim }, title);
                match quote {
                    Ok(_) => ui.text(text.figure, color.amber, price),
                    Err(Unavailable::Cash) => ui.text(text.figure, color.ink_dim, price),
                    Err(reason) => ui.tag(color.red, reason),
                }
            });
            ui.paragraph(text.body, color.ink_dim, effect);
            if let Err(reason @ Unavailable::Cash) = quote {
                ui.text(text.strong, color.red, reason);
            }
        });
    }

    /// One of a row of amounts of the same thing.
    pub fn stub(self, purchase: Purchase, label: impl Display, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let node = Node::column().remainder().height(SIZES.stub).centered().across(Align::Center);
        let price = money(purchase.list_price(self.content));
        let (mut node, mut ink, mut price_ink) =
            (node.edge(color.line), color.ink_dim, color.ink_dim);
        if self.agency.quote(self.content, purchase).is_ok() {
            let (id, action) = (button_for(purchase), Action::Buy(purchase));
            if purchase == Purchase::LieLow(1) {
                self.actions.on_each_click(id, action);
            } else {
                self.actions.on_click(id, action);
            }
            let fill = color.night.mix(color.amber, 0.12 * ui.pointer.highlight(id));
            node = node.focusable(id).fill(fill).edge(color.ink_dim);
            ink = color.ink;
            price_ink = color.amber;
        }
        ui.group(node, |ui| {
            ui.text(text.strong, ink, label);
            ui.text(text.body, price_ink, price);
        });
    }
}

/// The printed head of a sheet, over a thick rule and a thin one.
pub fn letterhead(title: impl Display, aside: impl Display, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::column().gap(2.0), |ui| {
        ui.group(Node::spread().across(Align::End), |ui| {
            ui.text(text.title, color.ink, title);
            ui.group(Node::row().padding(0.0, 5.0), |ui| {
                ui.text(text.header, color.ink_dim, aside)
            });
        });
        ui.add(Node::row().height(2.0).fill(color.ink));
        ui.add(Node::row().height(1.0).fill(color.ink));
    });
}
