//! One kind of thing for sale, as the ledger and the dossier show it.

use std::fmt::Display;

use super::action::{Action, button_for};
use crate::content::{Content, Difficulty};
use crate::hud::SIZES;
use crate::sim::campaign::{Agency, Purchase, Unavailable};
use crate::ui::{Actions, Node, Theme, Ui};

/// What the store's panes are drawn from.
#[derive(Clone, Copy)]
pub struct StoreView<'a> {
    pub agency: &'a Agency,
    pub content: &'a Content,
    pub difficulty: Difficulty,
    pub actions: &'a Actions<Action>,
}

impl StoreView<'_> {
    /// Its name and price, what it does, and a button for each way to buy it.
    pub fn shelf<L: Display>(
        self,
        ui: &mut Ui,
        title: impl Display,
        price: impl Display,
        effect: impl Display,
        offers: impl IntoIterator<Item = (Purchase, L)>,
    ) {
        let Theme { color, text, .. } = ui.theme;
        ui.rule();
        ui.group(Node::column().gap(4.0), |ui| {
            ui.group(Node::spread(), |ui| {
                ui.text(text.strong, color.ink, title);
                ui.text(text.body, color.amber, price);
            });
            ui.paragraph(text.body, color.ink_dim, effect);
            ui.group(Node::row().height(SIZES.offers).gap(6.0), |ui| self.offers(ui, offers));
        });
    }

    fn offers<L: Display>(self, ui: &mut Ui, offers: impl IntoIterator<Item = (Purchase, L)>) {
        let Theme { color, text, .. } = ui.theme;
        let mut is_any_open = false;
        let mut reason = None;
        for (purchase, label) in offers {
            match self.agency.quote(self.content, purchase) {
                Ok(_) => {
                    let (id, action) = (button_for(purchase), Action::Buy(purchase));
                    if purchase == Purchase::LieLow(1) {
                        self.actions.on_each_click(id, action);
                    } else {
                        self.actions.on_click(id, action);
                    }
                    ui.small_button(id, color.amber, label);
                    is_any_open = true;
                }
                // The want of cash says most, since it is the one that can change.
                Err(why) if reason.is_none() || why == Unavailable::Cash => reason = Some(why),
                Err(_) => {}
            }
        }
        if !is_any_open && let Some(reason) = reason {
            ui.text(text.aside, color.ink, reason);
        }
    }
}
