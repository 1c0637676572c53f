//! The note of tonight's terms, and the account book with what is bought for the agency as a whole.

use rules::sim::campaign::{Books, Purchase};
use ui::{Align, Node, Theme, Ui};

use super::effects;
use super::shelf::{StoreView, letterhead};
use crate::hud::format::money;
use crate::hud::terms;

pub fn draw(books: &Books, ui: &mut Ui, view: StoreView) {
    let paper = Theme::paper().color;
    ui.sheet(Node::row().across(Align::Stretch).fill(paper.panel), |ui| {
        // The book's cloth spine.
        ui.add(Node::row().width(10.0).fill(paper.red.scaled(0.6)));
        ui.group(Node::column().remainder().padding(14.0, 10.0).gap(8.0), |ui| {
            letterhead("The Books", "DAY LEDGER", ui);
            ui.group(Node::column().gap(1.0), |ui| entries(books, view.agency.arrears > 0, ui));
            expenses(ui, view);
        });
    });
    ui.sheet(Node::column().grow().padding(16.0, 10.0).gap(5.0).fill(paper.night), |ui| {
        terms::tonight(ui, view.agency, view.content, view.difficulty);
    });
}

/// Unpaid overhead `is_owed` after a miss, and is otherwise forgiven.
fn entries(books: &Books, is_owed: bool, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let entry = |ui: &mut Ui, what: &str, sign: &str, amount: u32, tint| {
        ui.group(Node::spread(), |ui| {
            ui.text(text.body, color.ink_dim, what);
            ui.text(text.body, tint, format_args!("{sign}{}", money(amount)));
        });
    };
    entry(ui, "Brought forward", "", books.opening, color.ink);
    entry(ui, "Last night's take", "+", books.take, color.green);
    for (what, amount) in [
        ("Banked on an earlier try", books.banked_before),
        ("Rent", books.rent),
        ("Wages", books.wages),
        ("Overhead still owed", books.arrears),
    ] {
        if amount > 0 {
            entry(ui, what, "−", amount, color.red);
        }
    }
    if books.unpaid() > 0 {
        let (what, tint) =
            if is_owed { ("Unpaid, due at sunrise", color.red) } else { ("Forgiven", color.green) };
        entry(ui, what, "+", books.unpaid(), tint);
    }
    ui.add(Node::row().height(1.0).fill(color.ink));
    entry(ui, "Cash this morning", "", books.closing(), color.ink);
}

fn expenses(ui: &mut Ui, view: StoreView) {
    let Theme { color, text, .. } = ui.theme;
    let (agency, rules) = (view.agency, &view.content.campaign);
    ui.group(Node::column().gap(3.0), |ui| {
        ui.group(Node::spread(), |ui| {
            ui.text(text.name, color.ink, "Lie low");
            let limit = agency.tonight(view.content).target.map(|target| target.heat_under);
            match (agency.heat, limit) {
                (0, _) => ui.text(text.body, color.ink_dim, "No heat to lose"),
                (heat, Some(limit)) => ui.text(
                    text.body,
                    color.ink_dim,
                    format_args!("{heat} of tonight's {limit} used"),
                ),
                (heat, None) => {
                    ui.text(text.body, color.ink_dim, format_args!("{heat} carries into tonight"))
                }
            }
        });
        ui.group(Node::row().gap(6.0), |ui| {
            for points in [1, 5].into_iter().chain((agency.heat > 5).then_some(agency.heat)) {
                view.stub(Purchase::LieLow(points), format_args!("HEAT −{points}"), ui);
            }
        });
    });
    let title = format_args!("A favor ({} of {})", agency.favors, rules.favors_held);
    view.slip(Purchase::Favor, title, effects::of_a_favor(view), ui);
}
