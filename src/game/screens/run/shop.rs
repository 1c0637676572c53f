//! What a run's spare cash buys. It comes before the contract, so that the proof counts it.

use rules::sim::run::{Book, Run, Spending};
use ui::{Node, Theme, Ui, WidgetId};

use super::parts;
use crate::hud::format::money;

/// Points of heat for each click.
const LYING_LOW: u32 = 5;

/// `button` binds the one at this position to a purchase.
pub fn draw(run: &Run, book: &Book, button: impl Fn(usize, Spending) -> WidgetId, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    if run.nights.is_empty() {
        return;
    }
    let radios = (0..run.staff.len()).map(Spending::Radio);
    let wares =
        [Spending::LieLow(run.heat.min(LYING_LOW)), Spending::Favor].into_iter().chain(radios);
    ui.panel(Node::column().padding(18.0, 10.0).gap(6.0), |ui| {
        parts::caption("SPEND BEFORE YOU SIGN", ui);
        ui.group(Node::row().wrapping().gap(6.0), |ui| {
            let mut has_named_radios = false;
            for (position, spending) in wares.enumerate() {
                let Some(price) = run.price(book, spending) else { continue };
                let offer = |ui: &mut Ui, label: &dyn std::fmt::Display| {
                    let tint = if price <= run.cash { color.amber } else { color.ink_dim };
                    ui.small_button(button(position, spending), tint, label);
                };
                match spending {
                    Spending::LieLow(points) => {
                        offer(ui, &format_args!("LIE LOW: HEAT −{points} · {}", money(price)))
                    }
                    Spending::Favor => offer(ui, &format_args!("A FAVOR · {}", money(price))),
                    Spending::Radio(who) => {
                        if !std::mem::replace(&mut has_named_radios, true) {
                            ui.text(text.body, color.ink, format_args!("A radio, {}:", money(price)));
                        }
                        let name = run.staff[who].operative.surname();
                        offer(ui, &name);
                        ui.name_the_last_widget(format_args!("A radio for {name}, {}", money(price)));
                    }
                }
            }
        });
        let words = format_args!(
            "An armed favor cancels the heat of the next loss or envelope. You hold {}. With a radio, they take calls from the road.",
            run.favors
        );
        ui.paragraph(text.body, color.ink_dim, words);
    });
}
