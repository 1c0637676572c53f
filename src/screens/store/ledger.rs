//! The books, tonight's terms, and the two things bought for the agency as a whole.

use std::fmt::{self, Display};

use super::shelf;
use crate::screens::format::money;
use crate::screens::{Node, Ui, World, terms};
use crate::sim::campaign::{Books, Purchase};
use crate::ui::Theme;

pub fn draw(books: &Books, width: f32, ui: &mut Ui, world: &World) {
    let Theme { color, text, .. } = ui.theme;
    let (agency, rules) = (&world.save.agency, &world.content.campaign);
    let entry = |ui: &mut Ui, what: &str, sign: &str, amount: u32| {
        ui.group(Node::spread(), |ui| {
            ui.text(text.body, color.ink_dim, what);
            ui.text(
                text.body,
                if sign == "+" { color.green } else { color.ink },
                format_args!("{sign}{}", money(amount)),
            );
        });
    };
    ui.group(Node::column().gap(1.0), |ui| {
        ui.text(text.header, color.ink_dim, "THE BOOKS");
        ui.space(3.0);
        entry(ui, "Brought forward", "", books.opening);
        entry(ui, "Last night's take", "+", books.take);
        let costs = [
            ("Banked on an earlier try", books.banked_before),
            ("Rent", books.rent),
            ("Wages", books.wages),
            ("Overhead still owed", books.arrears),
        ];
        costs
            .into_iter()
            .filter(|cost| cost.1 > 0)
            .for_each(|(what, amount)| entry(ui, what, "−", amount));
        entry(ui, "Cash this morning", "", books.closing());
    });

    let steps = [1, 5, agency.heat]
        .into_iter()
        .enumerate()
        .filter(|&(step, points)| step < 2 || points > 5);
    let offers = steps.map(|(_, points)| (Purchase::LieLow(points), less_heat(points)));
    let price = format_args!("{} a point", money(rules.lie_low_a_point));
    shelf(ui, world, ("LIE LOW", price, width), "Heat carries into tonight.", offers);

    let title = format_args!("FAVORS {}/{}", agency.favors, rules.favors_held);
    let effect = "Armed, it cancels the heat of one loss.";
    shelf(
        ui,
        world,
        (title, money(rules.favor), width),
        effect,
        [(Purchase::Favor, "BUY A FAVOR")],
    );

    ui.rule();
    terms::tonight(ui, agency, &world.content, width);
}

fn less_heat(points: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "HEAT −{points}"))
}
