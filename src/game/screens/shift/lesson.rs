//! Points out the one order that was changed, while a lesson from the debrief plays out.

use std::fmt;

use rules::sim::debrief::Idea;
use rules::sim::dispatch::Order;
use ui::Ui;

use super::action::Action;
use super::plate::Plate;
use super::view::DeskView;
use crate::hud::format::the;

pub fn draw(idea: &Idea, DeskView { night, actions, .. }: DeskView, ui: &mut Ui) {
    let title = night.title(&idea.call);
    let time = night.setup.time_at(idea.at);
    let verb = match idea.order {
        Order::Book { .. } => "is booked for",
        Order::RunTheLights { .. } => "runs the lights to",
        _ => "is sent to",
    };
    let words = fmt::from_fn(|f| {
        let Some(who) = idea.who else {
            return write!(
                f,
                "At {time}, the envelope for {title} is refused. On the night, you took it."
            );
        };
        let name = night.operative(who).surname();
        write!(f, "At {time}, {name} {verb} {}.", the(title))?;
        match night.settled.iter().find(|it| it.call.id == idea.call.id) {
            Some(settled) if settled.outcome.is_clean() => {
                f.write_str(" This time it closed clean.")
            }
            Some(_) => f.write_str(" This time it closed."),
            None if idea.outcome.is_closed() => f.write_str(" On the night, it closed rough."),
            None if idea.call.is_an_envelope() => f.write_str(" On the night, you passed it up."),
            None => f.write_str(" On the night, it was lost."),
        }
    });
    let back = actions.on_click("back to the debrief", Action::BackToTheDebrief);
    let plate = Plate::new(ui.theme.color.magenta).with_button(back, "BACK TO THE DEBRIEF");
    plate.draw(ui, "THE CHANGED ORDER", words);
}
