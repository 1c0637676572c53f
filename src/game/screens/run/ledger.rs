//! Past runs, and every house rule with the best rank that it has won at.

use rules::sim::run::{Book, Fate};
use ui::input::KeyAction;
use ui::{Actions, Align, Emphasis, Node, Role, Theme, Ui};

use super::{end, parts};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page, unlocks};
use crate::scene::SceneBuilder;
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};

/// At a time.
const RUNS_SHOWN: usize = 10;

#[derive(Default)]
pub struct LedgerPage {
    /// The position of the rule that is explained.
    rule: usize,
    /// How many of the latest runs are passed over.
    skipped: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Rule(usize),
    /// The run at this position in the ledger.
    Open(usize),
    Skip(usize),
    Back,
}

impl LedgerPage {
    fn rules(&self, ui: &mut Ui, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let (content, ledger) = (view.content, view.profile.ledger());
        let version = Book::version_for(content);
        let run = Book::rules_of(version, content);
        let tier = if version.is_some() { ledger.tier(run) } else { run.top_tier() };
        ui.group(Node::row().wrapping().gap(3.0), |ui| {
            for (index, rule) in run.house_rules.iter().enumerate() {
                let id = actions.on_click(("rule", index), Action::Rule(index));
                let lit = if index == self.rule { 1.0 } else { ui.pointer.highlight(id) };
                let best = ledger.best_of_rule(&rule.name);
                let tint = if best > 0 { color.amber } else { color.cyan };
                let tile = Node::column().padding(2.0, 2.0).across(Align::Center).focusable(id);
                ui.group(tile.edge(color.ink.faded(lit)), |ui| {
                    ui.say_as(Role::Tab { is_chosen: index == self.rule });
                    ui.remark(&rule.name);
                    let light = if rule.tier <= tier { 1.0 } else { 0.25 };
                    Portrait::of(&content.portraits, &rule.name).lit(light).draw(
                        SIZES.portrait_quote,
                        tint,
                        ui,
                    );
                    ui.group(Node::row().height(text.strong.line), |ui| {
                        if best > 0 {
                            ui.text(text.strong, color.amber, format_args!("rank {best}"));
                        }
                    });
                });
            }
        });
        let Some(rule) = run.house_rules.get(self.rule) else { return };
        ui.space(8.0);
        ui.group(Node::row().gap(10.0), |ui| {
            ui.text(text.title, color.ink, &rule.name);
            parts::seal(ledger.best_of_rule(&rule.name), ui);
            if rule.tier > tier {
                ui.tag(
                    color.amber,
                    format_args!("LOCKED. {}", unlocks::key_to_a_tier(rule.tier, run)),
                );
            }
        });
        ui.group(Node::column().height(2.0 * text.typed.line), |ui| {
            ui.paragraph(text.typed, color.ink, &rule.text)
        });
    }

    fn runs(&self, ui: &mut Ui, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let runs = view.profile.ledger().runs();
        parts::caption("PAST RUNS", ui);
        if runs.is_empty() {
            ui.text(text.aside, color.ink_dim, "None yet.");
        }
        ui.group(Node::column().gap(3.0), |ui| {
            for (index, past) in runs.iter().enumerate().rev().skip(self.skipped).take(RUNS_SHOWN) {
                let id = actions.on_click(("past run", index), Action::Open(index));
                let fill = color.card.mix(color.cyan, 0.12 * ui.pointer.highlight(id));
                ui.group(Node::column().padding(10.0, 4.0).fill(fill).focusable(id), |ui| {
                    let tint = if past.fate == Fate::Won { color.green } else { color.ink };
                    ui.text(text.aside, tint, end::verdict(past));
                    ui.group(Node::spread(), |ui| {
                        let under = if past.code.version.is_none() { ", mod" } else { "" };
                        ui.text(
                            text.body,
                            color.ink_dim,
                            format_args!("{}, rank {}{under}", past.crew, past.code.rank),
                        );
                        ui.text(text.body, color.ink_dim, &past.date);
                    });
                });
            }
        });
        ui.group(Node::row().gap(8.0), |ui| {
            if let Some(newer) = self.skipped.checked_sub(RUNS_SHOWN) {
                ui.small_button(
                    actions.on_each_click("newer", Action::Skip(newer)),
                    color.cyan,
                    "NEWER",
                );
            }
            let older = self.skipped + RUNS_SHOWN;
            if older < runs.len() {
                ui.small_button(
                    actions.on_each_click("older", Action::Skip(older)),
                    color.cyan,
                    "OLDER",
                );
            }
        });
    }
}

impl Screen for LedgerPage {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        scene.show_city(page::shot(ui, 0.0));
        let main = |ui: &mut Ui| {
            page::heading(ui, "EACH RULE, AND THE BEST RANK THAT IT HAS WON", "The ledger");
            self.rules(ui, actions, view);
        };
        let buttons = |ui: &mut Ui| {
            page::buttons(ui, |ui| {
                ui.button(actions.on_click("back", Action::Back), Emphasis::Primary, "BACK")
            });
        };
        let widths = [SIZES.page_slim, SIZES.wire_aside];
        page::page_and_aside(ui, widths, main, |ui| self.runs(ui, actions, view), buttons);
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::Key(KeyAction::Back)).then_some(Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Rule(index) => self.rule = index,
            Action::Skip(count) => self.skipped = count,
            Action::Open(index) => {
                if let Some(past) = context.profile.ledger().runs().get(index) {
                    return Transition::Open(Route::RunEnd(past.clone().into(), Vec::new()));
                }
            }
            Action::Back => return Transition::Open(Route::RunHome(None)),
        }
        Transition::Stay
    }
}
