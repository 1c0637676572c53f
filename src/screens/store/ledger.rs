//! The books, tonight's terms, and the two things bought for the agency as a whole.

use std::fmt::{self, Display};

use super::shelf::StoreView;
use crate::hud::format::money;
use crate::hud::terms;
use crate::sim::campaign::{Books, Purchase};
use crate::ui::{Node, Theme, Ui};

pub fn draw(books: &Books, ui: &mut Ui, view: StoreView) {
    let (agency, rules) = (view.agency, &view.content.campaign);
    ui.group(Node::column().gap(1.0), |ui| entries(books, ui));

    let all_of_it = (agency.heat > 5).then_some(agency.heat);
    let steps = [1, 5].into_iter().chain(all_of_it);
    let offers = steps.map(|points| (Purchase::LieLow(points), less_heat(points)));
    let price = format_args!("{} a point", money(rules.lie_low_a_point));
    view.shelf(ui, "LIE LOW", price, "Heat carries into tonight.", offers);

    let title = format_args!("FAVORS {}/{}", agency.favors, rules.favors_held);
    let effect = "Armed, it cancels the heat of one loss or envelope.";
    view.shelf(ui, title, money(rules.favor), effect, [(Purchase::Favor, "BUY A FAVOR")]);

    ui.rule();
    terms::tonight(ui, agency, view.content, view.difficulty);
}

fn entries(books: &Books, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let entry = |ui: &mut Ui, what: &str, sign: &str, amount: u32, tint| {
        ui.group(Node::spread(), |ui| {
            ui.text(text.body, color.ink_dim, what);
            ui.text(text.body, tint, format_args!("{sign}{}", money(amount)));
        });
    };
    ui.text(text.header, color.ink_dim, "THE BOOKS");
    ui.space(3.0);
    entry(ui, "Brought forward", "", books.opening, color.ink);
    entry(ui, "Last night's take", "+", books.take, color.green);
    for (what, amount) in [
        ("Banked on an earlier try", books.banked_before),
        ("Rent", books.rent),
        ("Wages", books.wages),
        ("Overhead still owed", books.arrears),
    ] {
        if amount > 0 {
            entry(ui, what, "−", amount, color.ink);
        }
    }
    entry(ui, "Cash this morning", "", books.closing(), color.ink);
}

fn less_heat(points: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "HEAT −{points}"))
}
