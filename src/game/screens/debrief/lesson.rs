//! One order that would have done better, as a card.

use std::fmt::{self, Display};

use crate::hud::format::the;
use rules::sim::debrief::Lesson;
use rules::sim::dispatch::{Night, Order, Outcome};
use ui::{Node, Theme, Ui, WidgetId};

use crate::hud::format::{money, people};

pub struct Card {
    pub number: usize,
    /// The map is at its moment.
    pub is_shown: bool,
    pub id: WidgetId,
    pub watch_id: WidgetId,
}

impl Card {
    pub fn draw(&self, lesson: &Lesson, night: &Night, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let lit = if self.is_shown { 1.0 } else { 0.5 * ui.pointer.highlight(self.id) };
        let card = Node::column()
            .padding(14.0, 12.0)
            .gap(5.0)
            .focusable(self.id)
            .fill(color.card.mix(color.amber, 0.08 * lit))
            .edge(color.line.mix(color.amber, lit));
        let (time, call) = (night.setup.time_at(lesson.idea.at), &lesson.idea.call);
        let title = night.title(call);
        ui.group(card, |ui| {
            ui.text(text.strong, color.amber, format_args!("{} · {time} · {title}", self.number));
            ui.text(text.body, color.ink_dim, night.address(call));
            ui.paragraph(text.name, color.ink, advice(night, lesson));
            ui.paragraph(text.strong, color.green, gain(lesson));
            ui.group(Node::row(), |ui| {
                ui.small_button(self.watch_id, color.cyan, "WATCH IT PLAY OUT")
            });
        });
    }
}

fn advice<'a>(night: &'a Night, Lesson { idea, .. }: &'a Lesson) -> impl Display + 'a {
    fmt::from_fn(move |f| {
        let Some(who) = idea.who else { return f.write_str("You took this envelope. Refuse it.") };
        match idea.outcome {
            Outcome::Lost(_) if idea.call.is_an_envelope() => {
                f.write_str("You passed up this envelope.")?
            }
            Outcome::Closed { by, .. } => {
                write!(f, "{} closed it rough.", night.operative(by).surname())?
            }
            Outcome::Lost(_) => f.write_str("It was lost.")?,
        }
        let name = night.operative(who).surname();
        if let Some((other, stand_in)) = idea.exchange {
            let (stand_in, other) = (night.operative(stand_in).surname(), night.title(&other));
            write!(f, " Swap them: {name} here, and {stand_in} to {}.", the(other))
        } else if matches!(idea.order, Order::Book { .. }) {
            write!(f, " Book {name}, who would be free in time.")
        } else if matches!(idea.order, Order::RunTheLights { .. }) {
            write!(f, " Have {name} run the lights.")
        } else {
            write!(f, " Send {name}, who was free.")
        }
    })
}

fn gain(Lesson { before, after, .. }: &Lesson) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("By sunrise:")?;
        if after.rescued > before.rescued {
            write!(f, " +{} out", people(after.rescued - before.rescued))?;
        }
        if after.take > before.take {
            write!(f, " +{}", money(after.take - before.take))?;
        }
        if after.take < before.take {
            write!(f, " −{}", money(before.take - after.take))?;
        }
        if after.clean > before.clean {
            write!(f, " +{} clean", after.clean - before.clean)?;
        }
        if after.heat < before.heat {
            write!(f, " −{} heat", before.heat - after.heat)?;
        }
        if after.heat > before.heat {
            write!(f, " +{} heat", after.heat - before.heat)?;
        }
        if after.met && !before.met {
            f.write_str(", and the target met")?;
        }
        Ok(())
    })
}
