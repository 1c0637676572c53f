//! The end of a round: what is left, with the lights up, and the best scores.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::{Card, Engagement, Watch};
use crate::content::{Assists, Record};
use crate::frame::{Key, Rect, Scene};
use crate::scene::museum::Gallery;
use crate::screens::format::{count, money, number};
use crate::screens::{Control, Node, Request, Screen, Transition, Ui, World, board, flow, page};
use crate::sim::museum::Round;
use crate::ui::{Emphasis, Theme};

const WIDTH: f32 = 420.0;

pub struct Results {
    round: Round,
    engagement: Engagement,
    gallery: Gallery,
    rank: Option<usize>,
}

/// Enters the score and pays any contract. Returns the score's place on the board.
pub fn settle(
    round: &Round,
    assists: Assists,
    engagement: Engagement,
    world: &mut World,
) -> Option<usize> {
    if engagement == Engagement::Contract {
        world.save.agency.complete_contract(round.rules().contract_pay(round.score()));
        world.keep();
    }
    let record = Record {
        score: round.score().into(),
        date: world.archive.today(),
        seed: round.setup.seed,
        assists,
    };
    (engagement != Engagement::Practice).then(|| {
        world.requests.push_back(Request::KeepRecords);
        record.enter(&mut world.records.museum)
    })?
}

impl Results {
    pub fn new(round: Round, engagement: Engagement, rank: Option<usize>) -> Self {
        Self {
            gallery: Gallery::new(round.plan(), Theme::built_in().color),
            round,
            engagement,
            rank,
        }
    }

    fn sum(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (round, rules) = (&self.round, self.round.rules());
        let line = |ui: &mut Ui, what: &dyn Display, points: u32| {
            ui.group(Node::spread(), |ui| {
                ui.text(text.button, color.ink, what);
                ui.text(text.figure, color.ink, number(points.into()));
            });
        };
        line(
            ui,
            &format_args!("{} kept", count(round.kept(), "exhibit")),
            round.kept() * rules.kept_points,
        );
        line(
            ui,
            &format_args!("{} caught", count(round.caught, "robber")),
            round.caught * rules.catch_points,
        );
        ui.rule();
        ui.group(Node::spread(), |ui| {
            match self.rank {
                _ if self.engagement == Engagement::Contract => {
                    let pay = money(rules.contract_pay(round.score()));
                    ui.text(text.button, color.green, format_args!("THE CONTRACT PAYS {pay}"));
                }
                Some(0) => ui.text(text.button, color.green, "YOUR BEST"),
                _ => ui.text(text.button, color.ink_dim, "SCORE"),
            }
            ui.text(text.total, color.amber, number(round.score().into()));
        });
    }
}

impl Screen for Results {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            _ if self.engagement == Engagement::Contract => flow::resume_campaign(world),
            Control::Retry => {
                let watch = Watch::new(world.take_seed(), self.engagement, world);
                Transition::reset(Watch { opens_with_card: false, ..watch })
            }
            _ => Transition::ToTitle,
        }
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let beside = Rect {
            min: vec2((page::margin(ui) + WIDTH + 40.0).min(ui.size().x / 2.0), 0.0),
            max: ui.size(),
        };
        self.gallery.show(
            scene,
            &self.round,
            Rect { max: beside.max - Vec2::X * 24.0, ..beside },
            ui.theme.color,
            true,
        );
        let headline = match (self.round.kept(), self.round.stolen()) {
            (_, 0) => "Not a scratch",
            (0, _) => "Cleaned out",
            (kept, stolen) if kept > stolen => "Most of it",
            _ => "Bare walls",
        };
        page::page(ui, WIDTH, |ui| {
            page::heading(ui, "THE MUSEUM · LIGHTS UP", headline);
            ui.panel(Node::column().padding(26.0, 22.0).gap(8.0), |ui| {
                self.sum(ui);
                if !world.records.museum.is_empty() {
                    ui.rule();
                    board::draw(ui, &world.records.museum, self.rank);
                }
            });
            page::buttons(ui, |ui| {
                if self.engagement == Engagement::Contract {
                    return ui.button(Control::Continue, Emphasis::Primary, "BACK TO THE OFFICE");
                }
                ui.button(Control::Retry, Emphasis::Primary, "ANOTHER ROUND");
                ui.button(Control::Back, Emphasis::Plain, "BACK");
            });
        });
    }

    fn help(&self) -> Transition {
        Transition::push(Card { verb: "BACK" })
    }

    fn rain(&self) -> f32 {
        page::MORNING_RAIN
    }
}
