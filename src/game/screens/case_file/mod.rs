//! The case file: each caller and what they said, the week's notes, and the proofs.

mod papers;
mod suspects;

use glam::vec2;
use rules::content::{Content, Person, Proof};
use ui::{Actions, Align, Node, Role, Theme, Ui};

use super::route::Heard;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::format::upper;
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page, story};
use crate::profile::{Phase, Profile};
use crate::scene::SceneBuilder;
use papers::{Clue, Papers};
use suspects::Suspects;

/// With more callers than this, only the open tab has room for a name.
const NAMED_TABS: usize = 5;

pub struct CaseFile {
    papers: Papers,
    tab: Tab,
    is_before_the_shift: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Evidence,
    Notes,
    Suspects,
    /// A position among the story's people.
    Caller(usize),
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(Tab),
    /// A position among the story's asides. Naming them again takes it back.
    Name(usize),
    Play {
        chapter: usize,
        position: usize,
    },
    Close,
}

impl CaseFile {
    pub fn new(heard: &Heard, profile: &Profile, content: &Content) -> Self {
        let papers = Papers::gather(heard, profile.campaign(), content);
        let has_a_proof = papers.proofs.iter().any(Option::is_some);
        let tab = match heard {
            Heard::AskedForASuspect => Tab::Suspects,
            _ if has_a_proof => Tab::Evidence,
            _ => Tab::Notes,
        };
        let is_before_the_shift = !matches!(heard, Heard::AtTheDesk(_))
            && matches!(profile.campaign().phase, Phase::Day(_));
        Self { papers, tab, is_before_the_shift }
    }

    fn suspects<'a>(&'a self, view: &View<'a>) -> Suspects<'a> {
        let agency = &view.profile.campaign().agency;
        Suspects {
            agency,
            content: view.content,
            papers: &self.papers,
            can_name: self.is_before_the_shift,
        }
    }

    fn tabs(&self, ui: &mut Ui, actions: &Actions<Action>, view: &View) {
        let content = view.content;
        let text = &Theme::paper().text;
        let is_heard = |person: &&Person| self.papers.said_by(Some(person)).next().is_some();
        let callers = content.story.people.iter().filter(is_heard).count();
        ui.group(Node::row().gap(3.0).across(Align::End).wrapping(), |ui| {
            let suspects = (!self.suspects(view).is_empty()).then_some((Tab::Suspects, "SUSPECTS"));
            for (tab, name) in
                [(Tab::Evidence, "EVIDENCE"), (Tab::Notes, "NOTES")].into_iter().chain(suspects)
            {
                self.tab(tab, (name, 0), ui, actions, |ui| {
                    ui.text(text.strong, ui.theme.color.ink, name);
                });
            }
            for (index, person) in content.story.people.iter().enumerate() {
                if is_heard(&person) {
                    self.tab(Tab::Caller(index), ("caller", index), ui, actions, |ui| {
                        ui.say(format_args!("What {} has said", person.surname()));
                        Portrait::of(&content.portraits, person.id()).print(SIZES.portrait_tab, ui);
                        if !ui.is_narrow()
                            && (callers <= NAMED_TABS || self.tab == Tab::Caller(index))
                        {
                            ui.text(text.news, ui.theme.color.ink, person.surname());
                        }
                    });
                }
            }
            ui.spacer();
            ui.group(Node::row().padding(0.0, 6.0), |ui| {
                let id = actions.on_click("close", Action::Close);
                ui.small_button(id, ui.theme.color.ink, "CLOSE");
            });
        });
    }

    fn tab(
        &self,
        tab: Tab,
        id: (&'static str, usize),
        ui: &mut Ui,
        actions: &Actions<Action>,
        label: impl FnOnce(&mut Ui),
    ) {
        let (paper, id) = (Theme::paper().color, actions.on_click(id, Action::Turn(tab)));
        let lit = if tab == self.tab { 1.0 } else { 0.5 * ui.pointer.highlight(id) };
        let height = SIZES.portrait_tab + if tab == self.tab { 16.0 } else { 10.0 };
        let node = Node::row().height(height).padding(8.0, 0.0).gap(8.0).focusable(id);
        ui.sheet(node.fill(paper.line.mix(paper.card, lit)), |ui| {
            ui.say_as(Role::Tab { is_chosen: tab == self.tab });
            label(ui);
        });
    }

    fn evidence(&self, ui: &mut Ui, actions: &Actions<Action>, content: &Content) {
        let Theme { color, text, .. } = ui.theme;
        ui.text(text.title, color.ink, "The proofs");
        ui.text(
            text.news,
            color.ink_dim,
            "What you can prove by the last night decides who answers for it.",
        );
        page::beside(ui, 12.0, |ui| {
            for (proof, &state) in content.story.proofs.iter().zip(&self.papers.proofs) {
                exhibit(proof, state, ui);
            }
        });
        if !self.papers.scenes.is_empty() {
            ui.text(text.title, color.ink, "To hear again");
        }
        ui.group(Node::row().gap(8.0).wrapping(), |ui| {
            for (index, &(chapter, position, ref title)) in self.papers.scenes.iter().enumerate() {
                let id = actions.on_click(("scene", index), Action::Play { chapter, position });
                let label = format_args!("{chapter} · {}", upper(title));
                ui.button(id, ui::Emphasis::Plain, label);
            }
        });
    }

    fn caller(&self, person: &Person, ui: &mut Ui, content: &Content) {
        let Theme { color, text, .. } = ui.theme;
        let side = if ui.is_narrow() { SIZES.portrait_small } else { SIZES.portrait_large };
        ui.group(Node::row().across(Align::Start).gap(24.0), |ui| {
            Portrait::of(&content.portraits, person.id()).print(side, ui);
            ui.group(Node::column().remainder().gap(14.0), |ui| {
                page::captioned(ui, upper(&person.role), |ui| {
                    ui.text(text.title, color.ink, &person.name);
                });
                self.clues(Some(person), ui);
            });
        });
    }

    /// Those with the same heading stand under it once.
    fn clues(&self, person: Option<&Person>, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let mut last_heading = "";
        ui.group(Node::column().gap(4.0), |ui| {
            for clue in self.papers.said_by(person) {
                if clue.heading != last_heading {
                    ui.rule();
                    ui.text(text.strong, color.ink_dim, &clue.heading);
                    last_heading = &clue.heading;
                }
                words(clue, ui);
            }
            if last_heading.is_empty() {
                ui.text(text.name, color.ink_dim, "Nothing yet.");
            }
        });
    }
}

fn words(Clue { line, outcome, .. }: &Clue, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    match &line.signature {
        Some(signature) => story::typed_card(line.text.words(), signature, ui),
        None => ui.paragraph(text.news, color.ink, &line.text),
    }
    if let Some(outcome) = outcome {
        let tint = if outcome.is_closed { color.green } else { color.red };
        ui.group(Node::row().gap(10.0), |ui| {
            ui.text(text.strong, tint, &outcome.report);
            ui.paragraph(text.aside, color.ink, &outcome.reply);
        });
    }
    ui.space(2.0);
}

/// `is_held` is `None` while the proof is still to come, and then even its name is unknown.
fn exhibit(proof: &Proof, is_held: Option<bool>, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let node = if ui.is_narrow() { Node::column() } else { Node::column().remainder() };
    let fill = if is_held == Some(true) { color.night } else { color.panel };
    ui.group(node.padding(16.0, 14.0).gap(6.0).fill(fill).edge(color.line), |ui| {
        match is_held {
            Some(true) => ui.text(text.strong, color.green, "IN HAND"),
            Some(false) => ui.text(text.strong, color.red, "GONE"),
            None => return ui.text(text.name, color.ink_dim, "An empty sleeve."),
        }
        ui.text(text.title, color.ink, &proof.name);
        ui.paragraph(text.news, color.ink, &proof.text);
    });
}

impl Screen for CaseFile {
    type Action = Action;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let (content, paper) = (view.content, Theme::paper().color);
        let size = vec2(SIZES.case_file_width, SIZES.case_file_height);
        let size = size.min(ui.size() - 2.0 * ui.theme.size.margin);
        page::veil(ui, |ui| {
            ui.group(Node::column().size(size), |ui| {
                self.tabs(ui, actions, view);
                let folder = Node::column().grow().height(0.0).padding(10.0, 10.0);
                ui.sheet(folder.fill(paper.card), |ui| {
                    let sheet = Node::column().grow().height(0.0).padding(10.0, 6.0);
                    ui.group(sheet.fill(paper.panel), |ui| {
                        let page = Node::column().padding(14.0, 12.0).gap(12.0);
                        match self.tab {
                            Tab::Evidence => ui.scroller("evidence", page, |ui| {
                                self.evidence(ui, actions, content);
                            }),
                            Tab::Suspects => ui.scroller("suspects", page, |ui| {
                                let button =
                                    |index| actions.on_click(("name", index), Action::Name(index));
                                self.suspects(view).draw(ui, button);
                            }),
                            Tab::Notes => ui.scroller("notes", page, |ui| self.clues(None, ui)),
                            Tab::Caller(index) => ui.scroller(("said", index), page, |ui| {
                                self.caller(&content.story.people[index], ui, content);
                            }),
                        }
                    });
                });
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Close)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Turn(tab) => self.tab = tab,
            Action::Name(index) => {
                let named = context.content.story.asides[index].suspect().map(String::from);
                context.profile.change_campaign(|save| {
                    save.agency.suspect =
                        named.filter(|it| save.agency.suspect.as_ref() != Some(it));
                });
            }
            Action::Play { chapter, position } => {
                return Transition::Open(Route::SceneAgain { chapter, position });
            }
            Action::Close => return Transition::Close,
        }
        Transition::Stay
    }
}
