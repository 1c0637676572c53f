//! A run's front page: how it ended, what it was built of, and a line to copy.

use std::rc::Rc;

use rules::content::RUN_NIGHTS;
use rules::sim::run::{Fate, NightRecord};
use ui::input::KeyAction;
use ui::{Actions, Align, Emphasis, Node, Theme, Ui};

use super::parts;
use crate::hud::format::{money, upper};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, front_page, leaderboard, page};
use crate::output::ServiceRequest;
use crate::profile::PastRun;
use crate::scene::SceneBuilder;
use crate::screens::screen::MORNING_RAIN;
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};

pub struct RunEnd {
    past: Rc<PastRun>,
    /// What it has opened.
    news: Vec<String>,
    headline: String,
    story: String,
    has_copied: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Another,
    Ledger,
    Copy,
    NoteCopied,
    Title,
}

impl RunEnd {
    pub fn new(past: Rc<PastRun>, news: Vec<String>) -> Self {
        let (headline, story) = report(&past);
        Self { past, news, headline: headline.to_uppercase(), story, has_copied: false }
    }

    fn line_to_copy(&self) -> String {
        let PastRun { code, crew, rules, nights, .. } = &*self.past;
        let marks: String = nights.iter().map(|night| if night.met { '■' } else { '□' }).collect();
        let best = money(nights.iter().map(|night| night.take).max().unwrap_or(0));
        format!(
            "Night Shift, rank {}, {crew}: {} {marks} Best night {best}, with {}.",
            code.rank,
            verdict(&self.past),
            rules.join(", ")
        )
    }

    fn paper(&self, view: &View, ui: &mut Ui) {
        let Theme { color, text, .. } = Theme::paper();
        let (past, portraits) = (&*self.past, &view.content.portraits);
        ui.sheet(Node::column().padding(24.0, 14.0).gap(8.0).fill(color.panel), |ui| {
            front_page::masthead(format_args!("{} · RANK {}", past.date, past.code.rank), ui);
            ui.group(Node::column().across(Align::Center), |ui| {
                ui.paragraph(text.news_headline, color.ink, &self.headline);
            });
            ui.rule();
            ui.group(Node::row().across(Align::Start).gap(14.0), |ui| {
                Portrait::of(portraits, &past.crew).print(SIZES.portrait_small, ui);
                ui.group(Node::column().remainder(), |ui| {
                    ui.paragraph(text.news, color.ink, &self.story)
                });
                Portrait::of(portraits, &past.adversary)
                    .facing_left(true)
                    .print(SIZES.portrait_small, ui);
            });
            ui.rule();
            parts::caption("HOW THE HOUSE WAS RUN", ui);
            ui.group(Node::row().wrapping().gap(6.0), |ui| {
                for rule in &past.rules {
                    ui.group(Node::row().width_share(0.32).gap(8.0), |ui| {
                        Portrait::of(portraits, rule).print(SIZES.portrait_quote, ui);
                        ui.group(Node::column().remainder(), |ui| {
                            ui.paragraph(text.name, color.ink, rule)
                        });
                    });
                }
            });
        });
    }

    fn figures(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        for (number, NightRecord { condition, deal, take, heat, met, .. }) in
            (1..).zip(&self.past.nights)
        {
            let tint = if *met { color.green } else { color.red };
            ui.group(Node::row().gap(8.0), |ui| {
                ui.text(text.body, color.ink_dim, number);
                ui.group(Node::column().remainder(), |ui| {
                    ui.text(text.aside, color.ink, condition);
                    let figures =
                        format_args!("{} of {}, heat {heat}", money(*take), money(deal.take));
                    ui.text(text.body, color.ink_dim, figures);
                });
                ui.text(text.strong, tint, if *met { "MET" } else { "MISSED" });
            });
        }
        if !self.past.assists.is_empty() {
            ui.group(Node::row().gap(6.0), |ui| {
                ui.text(text.body, color.ink_dim, "Marked");
                leaderboard::assists(ui, &self.past.assists);
            });
        }
        if !self.news.is_empty() {
            ui.rule();
            parts::caption("NOW OPEN", ui);
            ui.group(Node::column().gap(2.0), |ui| {
                for sentence in &self.news {
                    ui.paragraph(text.body, color.amber, sentence);
                }
            });
        }
    }
}

/// In a few words, for the ledger and for the line to copy.
pub fn verdict(past: &PastRun) -> impl std::fmt::Display {
    let (adversary, nights) = (&past.adversary, past.nights.len());
    std::fmt::from_fn(move |f| match past.fate {
        Fate::Won => write!(f, "Beat {adversary}."),
        Fate::Scraped => write!(f, "Settled with {adversary}."),
        Fate::Beaten => write!(f, "Lost to {adversary}."),
        Fate::StruckOut => write!(f, "Struck out on night {nights}."),
        Fate::GivenUp => write!(f, "Given up after night {nights}."),
    })
}

/// A headline and a story.
fn report(PastRun { adversary, nights, fate, .. }: &PastRun) -> (String, String) {
    let total = money(nights.iter().fold(0, |sum: u32, night| sum.saturating_add(night.take)));
    let last = money(nights.last().map_or(0, |night| night.take));
    match fate {
        Fate::Won => (
            format!("Small agency beats {adversary}"),
            format!(
                "A firm of detectives over a laundry took in {last} last night, and {total} in \
                 {RUN_NIGHTS} nights, against every effort to stop it. The losing side could not be \
                 reached for comment. The winners could not be woken."
            ),
        ),
        Fate::Scraped => (
            format!("Agency settles with {adversary}"),
            format!(
                "The firm took in {last} last night, which was less than it was asked for and more \
                 than anyone expected. It keeps its name. The furniture is being discussed."
            ),
        ),
        Fate::Beaten => (
            format!("Agency falls to {adversary}"),
            format!(
                "After a week in which it took in {total}, the firm came up short on the one night \
                 that counted. A man has been seen measuring the door."
            ),
        ),
        Fate::StruckOut => (
            "Office to let, with telephones".into(),
            format!(
                "A detective agency has closed after letting down one client too many, having taken \
                 in {total}. Its enemies, who had made plans, are said to be hurt."
            ),
        ),
        Fate::GivenUp => (
            "Detectives missing".into(),
            format!(
                "The staff of an agency went out for coffee with {total}, and have not come back."
            ),
        ),
    }
}

impl Screen for RunEnd {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        scene.show_city(page::shot(ui, f32::from(self.past.fate == Fate::Won)));
        let width = SIZES.front_page.min(page::room_beside(ui, SIZES.wire_aside));
        let main = |ui: &mut Ui| {
            ui.group(Node::spread().wrapping(), |ui| {
                ui.text(text.title, color.ink, verdict(&self.past));
                ui.text(text.button, color.cyan, self.past.code);
            });
            ui.space(6.0);
            self.paper(view, ui);
        };
        let aside = |ui: &mut Ui| {
            parts::caption(upper(&self.past.crew), ui);
            self.figures(ui);
        };
        let buttons = |ui: &mut Ui| {
            page::buttons(ui, |ui| {
                ui.button(
                    actions.on_click("another", Action::Another),
                    Emphasis::Primary,
                    "ANOTHER RUN",
                );
                ui.button(actions.on_click("ledger", Action::Ledger), Emphasis::Plain, "LEDGER");
                ui.button(actions.on_click("title", Action::Title), Emphasis::Plain, "TITLE");
                let label = if self.has_copied { "COPIED" } else { "COPY A LINE" };
                ui.small_button(actions.on_click("copy", Action::Copy), color.cyan, label);
            });
        };
        page::page_and_aside(ui, [width, SIZES.wire_aside], main, aside, buttons);
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Copy) => Some(Action::Copy),
            Signal::Key(KeyAction::Back) => Some(Action::Another),
            Signal::Copied => Some(Action::NoteCopied),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Another => return Transition::Open(Route::RunHome(None)),
            Action::Ledger => return Transition::Open(Route::Ledger),
            Action::Title => return Transition::Open(Route::Title),
            Action::Copy => {
                self.has_copied = false;
                let (words, code) = (self.line_to_copy(), self.past.code.to_string());
                context.request(ServiceRequest::CopyLine { words, code });
            }
            Action::NoteCopied => self.has_copied = true,
        }
        Transition::Stay
    }

    fn rain(&self) -> f32 {
        MORNING_RAIN
    }
}
