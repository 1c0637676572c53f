//! Where a run is chosen: its crew and its rank.

use rules::content::{Content, RUN_NIGHTS, RunRules};
use rules::sim::run::{Book, Run, RunCode};
use ui::input::KeyAction;
use ui::{Actions, Align, Emphasis, Node, Role, Theme, Ui};

use super::parts;
use crate::hud::format::upper;
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page, unlocks};
use crate::profile::{Ledger, Profile, RunSave, SlotState};
use crate::scene::SceneBuilder;
use crate::screens::{Context, Kind, Question, Route, Screen, Signal, Transition, View};

const PITCH: &str = "Six nights, and a new house rule each day. Three misses end it.";
const FOR_A_NEWCOMER: &str = "New to the desk? The campaign's first night teaches it in five minutes. \
    The run assumes that you know it.";

pub struct RunHome {
    /// As it would begin.
    run: Run,
    /// It comes from a code, so there is nothing to choose.
    is_fixed: bool,
    /// The night that a stored run has reached, from 1.
    under_way: Option<usize>,
    is_a_newcomer: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Crew(usize),
    Rank(usize),
    Begin,
    Continue,
    Ledger,
    Back,
}

impl RunHome {
    pub fn new(code: Option<RunCode>, content: &Content, profile: &mut Profile) -> Self {
        profile.read_ledger();
        let under_way = match profile.read_run() {
            SlotState::InUse(save) if save.is_under_way() => Some(save.run.day() + 1),
            _ => None,
        };
        let has_worked_a_night =
            profile.read_latest_slot().is_some_and(|it| it.1.agency.nights_worked > 0);
        let is_a_newcomer =
            !has_worked_a_night && under_way.is_none() && profile.ledger().runs().is_empty();
        let chosen = code.unwrap_or_else(|| likeliest_code(content, profile));
        let run = Run::new(chosen, &Book::of(chosen.version, content));
        Self { run, is_fixed: code.is_some(), under_way, is_a_newcomer }
    }

    fn rules<'a>(&self, content: &'a Content) -> &'a RunRules {
        Book::rules_of(self.run.code.version, content)
    }

    /// 0 for a crew that is not open. Under a mod, everything is.
    fn highest_rank(&self, crew: usize, run: &RunRules, ledger: &Ledger) -> usize {
        if self.is_fixed || self.run.code.version.is_none() {
            run.ranks.len()
        } else if ledger.has_opened(&run.crews[crew], run) {
            ledger.highest_open_rank(&run.crews[crew], run)
        } else {
            0
        }
    }

    fn can_begin(&self, content: &Content, ledger: &Ledger) -> bool {
        self.highest_rank(self.run.code.crew, self.rules(content), ledger) > 0
    }

    fn crews(&self, ui: &mut Ui, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let (run, ledger) = (self.rules(view.content), view.profile.ledger());
        ui.group(Node::row().wrapping().across(Align::Start).gap(4.0), |ui| {
            for (index, crew) in run.crews.iter().enumerate() {
                let id = actions.on_click(("crew", index), Action::Crew(index));
                let is_open = self.highest_rank(index, run, ledger) > 0;
                let is_chosen = index == self.run.code.crew;
                let tint = if is_chosen { color.amber } else { color.cyan };
                let lit = if is_chosen { 1.0 } else { ui.pointer.highlight(id) };
                let tile = Node::column().across(Align::Center).padding(2.0, 2.0).focusable(id);
                ui.group(tile.edge(tint.faded(lit)), |ui| {
                    ui.say_as(Role::Tab { is_chosen });
                    let picture = Portrait::of(&view.content.portraits, &crew.name);
                    picture.lit(if is_open { 1.0 } else { 0.3 }).draw(
                        SIZES.portrait_small,
                        tint,
                        ui,
                    );
                    ui.text(
                        text.aside,
                        if is_open { color.ink } else { color.ink_dim },
                        &crew.name,
                    );
                    match ledger.best_of_crew(&crew.name) {
                        _ if !is_open => parts::caption("LOCKED", ui),
                        0 => {}
                        rank => ui.text(text.header, color.green, format_args!("WON AT {rank}")),
                    }
                });
            }
        });
    }

    fn ranks(&self, ui: &mut Ui, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, size, .. } = ui.theme;
        let (run, code) = (self.rules(view.content), self.run.code);
        let highest = self.highest_rank(code.crew, run, view.profile.ledger());
        let name = upper(&run.ranks[code.rank - 1].name);
        parts::caption(format_args!("RANK {} · {name}", code.rank), ui);
        if !self.is_fixed {
            ui.group(Node::row().gap(3.0), |ui| {
                for rank in 1..=run.ranks.len() {
                    if rank <= highest {
                        ui.segment(
                            actions.on_click(("rank", rank), Action::Rank(rank)),
                            rank == code.rank,
                            rank,
                        );
                        ui.name_the_last_widget(format_args!(
                            "Rank {rank}, {}, for this crew",
                            run.ranks[rank - 1].name
                        ));
                    } else {
                        let closed = Node::row().remainder().height(size.segment).centered();
                        ui.group(closed.edge(color.line.faded(0.5)), |ui| {
                            ui.text(text.body, color.ink_dim, "·")
                        });
                    }
                }
            });
        }
        parts::ranks(&self.run.ranks, ui);
        if highest == 0 {
            ui.paragraph(
                text.strong,
                color.amber,
                unlocks::key_to_a_crew(&run.crews[code.crew], run),
            );
        } else if highest < run.ranks.len() {
            ui.paragraph(
                text.body,
                color.ink_dim,
                format_args!("A win at rank {highest} opens the next for this crew."),
            );
        }
    }

    fn billing(&self, view: &View, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (run, portraits) = (&self.run, &view.content.portraits);
        ui.group(Node::column(), |ui| {
            ui.text(text.title, color.amber, &run.crew_name);
            ui.paragraph(
                text.aside,
                color.ink,
                &self.rules(view.content).crews[run.code.crew].text,
            );
        });
        for hand in &run.staff {
            parts::operative(&hand.operative, &hand.kit.habits, hand.kit.radio, portraits, ui);
        }
        ui.rule();
        parts::caption("WAITING ON THE LAST NIGHT", ui);
        parts::card(&run.adversary, color.red, portraits, ui);
    }

    fn buttons(&self, ui: &mut Ui, actions: &Actions<Action>, view: &View) {
        page::buttons(ui, |ui| {
            let mut emphasis = Emphasis::Primary;
            if let Some(night) = self.under_way {
                let label = format_args!("GO ON · NIGHT {night} OF {RUN_NIGHTS}");
                ui.button(actions.on_click("continue", Action::Continue), emphasis, label);
                emphasis = Emphasis::Plain;
            }
            if !self.can_begin(view.content, view.profile.ledger()) {
                emphasis = Emphasis::Disabled;
            }
            ui.button(actions.on_click("begin", Action::Begin), emphasis, "BEGIN");
            ui.button(actions.on_click("ledger", Action::Ledger), Emphasis::Plain, "LEDGER");
            ui.button(actions.on_click("back", Action::Back), Emphasis::Plain, "BACK");
        });
    }

    fn choose(&mut self, code: RunCode, content: &Content) -> Transition {
        self.run = Run::new(code, &Book::of(code.version, content));
        Transition::Stay
    }
}

/// The crew that was last played, at its highest rank.
fn likeliest_code(content: &Content, profile: &mut Profile) -> RunCode {
    let code = RunCode::with_every_card(content, profile.take_seed(), Some(0), 1);
    if code.version.is_none() {
        return code;
    }
    let (run, ledger) = (Book::rules_of(code.version, content), profile.ledger());
    let last = ledger.runs().last().map(|past| &past.crew);
    let crew =
        run.crews.iter().position(|crew| Some(&crew.name) == last && ledger.has_opened(crew, run));
    let crew = crew.unwrap_or(0);
    RunCode {
        tier: ledger.tier(run),
        crew,
        rank: ledger.highest_open_rank(&run.crews[crew], run),
        ..code
    }
}

impl Screen for RunHome {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        scene.show_city(page::shot(ui, 0.0));
        let main = |ui: &mut Ui| {
            if self.is_fixed {
                page::heading(
                    ui,
                    format_args!("{} · THE SAME AT EVERY DESK", self.run.code),
                    "The run",
                );
            } else {
                page::heading(ui, "ABOUT FORTY MINUTES", "The run");
            }
            ui.group(Node::column().gap(8.0), |ui| {
                ui.paragraph(text.prose, color.ink, PITCH);
                if self.is_a_newcomer {
                    ui.paragraph(text.body, color.amber, FOR_A_NEWCOMER);
                }
                ui.space(4.0);
                if !self.is_fixed {
                    self.crews(ui, actions, view);
                    ui.space(4.0);
                }
                self.ranks(ui, actions, view);
            });
        };
        let widths = [SIZES.page, SIZES.run_aside];
        page::page_and_aside(
            ui,
            widths,
            main,
            |ui| self.billing(view, ui),
            |ui| self.buttons(ui, actions, view),
        );
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Back) => Some(Action::Back),
            Signal::Key(KeyAction::Confirm) if self.under_way.is_some() => Some(Action::Continue),
            Signal::Key(KeyAction::Confirm) => Some(Action::Begin),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let Context { content, profile, .. } = context;
        let code = self.run.code;
        Transition::Open(match action {
            Action::Crew(crew) => {
                let highest = self.highest_rank(crew, self.rules(content), profile.ledger());
                return self.choose(
                    RunCode { crew, rank: code.rank.min(highest).max(1), ..code },
                    content,
                );
            }
            Action::Rank(rank) => return self.choose(RunCode { rank, ..code }, content),
            Action::Begin if !self.can_begin(content, profile.ledger()) => return Transition::Stay,
            Action::Begin | Action::Continue if !profile.open_run() => return Transition::Stay,
            Action::Begin if profile.run().is_some_and(RunSave::is_under_way) => {
                Route::Question(Question::NewRun(code))
            }
            Action::Begin => {
                profile.begin_run(RunSave::new(code, content));
                Route::Run
            }
            Action::Continue => Route::Run,
            Action::Ledger => Route::Ledger,
            Action::Back => Route::Title,
        })
    }
}
