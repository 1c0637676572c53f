//! One of three house rules is taken.

use std::fmt::{self, Display};

use rules::content::{Card, Content};
use rules::sim::run::Hindsight;
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::parts;
use super::table::{Offer, Table};
use crate::hud::SIZES;
use crate::hud::format::{count, number, upper};
use crate::profile::RunSave;
use crate::scene::SceneBuilder;
use crate::screens::screen::MORNING_RAIN;
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::soundtrack::STAMP;

pub struct Draft {
    offers: Vec<Card>,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// The offer at this position.
    Take(usize),
    Build,
    Leave,
}

impl Draft {
    pub fn new(save: &RunSave, content: &Content) -> Self {
        Self { offers: save.run.offers(&save.book(content)).into_iter().cloned().collect() }
    }
}

fn last_night(card: &Card, hindsight: Hindsight, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let Hindsight { closes, take, heat } = hindsight;
    let changes_the_night = !card.changes.is_empty() || card.trick.is_some();
    ui.group(Node::column().gap(2.0), |ui| {
        parts::caption("LAST NIGHT, WITH THE SAME ORDERS", ui);
        if closes > 0 {
            ui.group(Node::row().wrapping().gap(8.0), |ui| {
                if take != 0 {
                    ui.text(
                        text.strong,
                        if take > 0 { color.green } else { color.red },
                        signed(take, "$"),
                    );
                }
                if heat != 0 {
                    let tint = if heat < 0 { color.green } else { color.red };
                    ui.text(text.strong, tint, format_args!("heat {}", signed(heat, "")));
                }
                ui.text(text.body, color.ink, format_args!("on {}", count(closes, "close")));
            });
        }
        let remark = match (closes, changes_the_night) {
            (0, false) => "It would have borne on no close.",
            (0, true) => "No change, until you play to it.",
            (_, true) => "What else it changes is not counted.",
            (_, false) => return,
        };
        ui.paragraph(text.body, color.ink_dim, remark);
    });
}

fn signed(figure: i64, unit: &str) -> impl Display {
    let sign = if figure < 0 { '−' } else { '+' };
    fmt::from_fn(move |f| write!(f, "{sign}{unit}{}", number(figure.saturating_abs())))
}

impl Screen for Draft {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Some(save) = view.profile.run() else { return };
        let table = Table {
            save,
            view,
            title: "Take a house rule",
            build: actions.on_click("build", Action::Build),
            leave: actions.on_click("leave", Action::Leave),
        };
        let (portraits, tint) = (&view.content.portraits, ui.theme.color.cyan);
        let cards = |ui: &mut Ui| {
            for (index, card) in self.offers.iter().enumerate() {
                let best = view.profile.ledger().best_of_rule(&card.name);
                let eyebrow = fmt::from_fn(|f| match best {
                    0 => f.write_str("HOUSE RULE"),
                    rank => write!(f, "WON AT RANK {rank}"),
                });
                Offer { card, portraits, tint, side: SIZES.portrait_medium }.draw(
                    eyebrow,
                    ui,
                    |ui| {
                        if let Some(&(_, hindsight)) =
                            save.hindsight.iter().find(|it| it.0 == card.name)
                        {
                            last_night(card, hindsight, ui);
                        }
                        let id = actions.on_click(("take", index), Action::Take(index));
                        ui.button(
                            id,
                            Emphasis::Primary,
                            format_args!("TAKE {}", upper(&card.name)),
                        );
                        ui.describe_the_last_widget(&card.text);
                    },
                );
            }
        };
        table.draw(ui, scene, cards, |_| {});
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Back) => Some(Action::Leave),
            Signal::Key(KeyAction::Help) => Some(Action::Build),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        Transition::Open(match action {
            Action::Take(index) => {
                context.profile.change_run(|save| save.run.draft(&self.offers[index]));
                context.sound.play(STAMP);
                Route::Run
            }
            Action::Build => Route::Build,
            Action::Leave => Route::Title,
        })
    }

    fn rain(&self) -> f32 {
        MORNING_RAIN
    }
}
