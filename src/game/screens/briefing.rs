//! Before a night: the story so far, the target, and whatever is new.

use rules::content::{Ally, Aside, Beat, CHAPTERS, Content, Line, MAX_RATING, Skill, Telling};
use rules::sim::Tick;
use rules::sim::bots::{Advice, FairSeedSearch, SEEDS_TRIED, Verdict};
use rules::sim::campaign::Agency;
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::route::Heard;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page, story, terms};
use crate::modes::Pacing;
use crate::profile::{Phase, Profile};
use crate::scene::{SceneBuilder, Shot};

/// Ticks that `planner` plays for each one on screen: well under a frame's worth.
const SLICE: Tick = 1_200;

pub struct Briefing {
    /// For the difficulty that it was begun with. The settings are not reachable from here.
    search: FairSeedSearch,
    /// The player is ready, and waits only for the verdict.
    is_ready: bool,
    passages: Vec<Line>,
}

#[derive(Clone, Copy)]
pub enum Action {
    TakeTheDesk,
    ChangeLineUp,
    CaseFile,
    NameASuspect,
    GuardTheMuseum,
    Back,
}

impl Briefing {
    pub fn new(content: &Content, profile: &Profile) -> Self {
        let leeway = content.campaign.leeway(profile.settings().difficulty);
        let agency = &profile.campaign().agency;
        let telling = Telling { story: &content.story, memory: &agency.memory() };
        let passages = telling.all(&agency.episode(content).briefing);
        Self { search: FairSeedSearch::new(agency, content, leeway), is_ready: false, passages }
    }

    fn begin_if_ready(&self) -> Transition {
        match self.search.verdict {
            Some(verdict) if self.is_ready => Transition::Open(Route::CampaignNight(verdict.seed)),
            _ => Transition::Stay,
        }
    }

    fn odds(&self, can_train: bool, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        page::captioned(ui, "THE ODDS", |ui| match self.search.verdict {
            None => ui.text(text.body, color.ink_dim, "Trying tonight's calls on your staff…"),
            Some(Verdict { advice: None, .. }) => {
                ui.text(text.body, color.green, "Fair: your staff can meet this target.")
            }
            Some(Verdict { advice: Some(advice), .. }) => bad_odds(advice, can_train, ui),
        });
    }
}

impl Screen for Briefing {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let (content, save) = (view.content, view.profile.campaign());
        let agency = &save.agency;
        let (chapter, episode) = (agency.tonight(content), agency.episode(content));
        scene.show_city(Shot {
            is_stormy: chapter.floods.is_some(),
            ..page::vista(ui, episode.view, 0.0)
        });
        let main = |ui: &mut Ui| {
            page::heading(
                ui,
                format_args!("NIGHT {} OF {CHAPTERS}", agency.chapter),
                &chapter.title,
            );
            story::lines(&self.passages, &content.portraits, ui);
        };
        let aside = |ui: &mut Ui| {
            terms::tonight(ui, agency, content, view.profile.settings().difficulty);
            line_up(ui, agency, content, actions);
            self.odds(chapter.training, ui);
            expected(agency, content, ui);
            tail(agency, content, actions, ui);
            allies(agency, content, ui);
            // Before the first night there is no store to offer it in.
            if save.phase == Phase::Day(None) {
                terms::contract(
                    ui,
                    actions.on_click("museum", Action::GuardTheMuseum),
                    agency,
                    content,
                );
            }
        };
        let buttons = |ui: &mut Ui| {
            page::buttons(ui, |ui| {
                let label = if self.is_ready { "ONE MOMENT…" } else { "TAKE THE DESK" };
                ui.button(
                    actions.on_click("take the desk", Action::TakeTheDesk),
                    Emphasis::Primary,
                    label,
                );
                ui.button(
                    actions.on_click("case file", Action::CaseFile),
                    Emphasis::Plain,
                    "CASE FILE",
                );
                ui.button(actions.on_click("back", Action::Back), Emphasis::Plain, "BACK");
            });
        };
        page::page_and_aside(ui, [SIZES.page, SIZES.briefing_aside], main, aside, buttons);
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Confirm | KeyAction::Pause) => Some(Action::TakeTheDesk),
            Signal::Key(KeyAction::Back) => Some(Action::Back),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::TakeTheDesk => {
                self.is_ready = true;
                self.begin_if_ready()
            }
            Action::ChangeLineUp => {
                self.is_ready = false;
                Transition::Open(Route::LineUp)
            }
            Action::CaseFile => {
                self.is_ready = false;
                Transition::Open(Route::CaseFile(Heard::AtTheBriefing))
            }
            Action::NameASuspect => {
                self.is_ready = false;
                Transition::Open(Route::CaseFile(Heard::AskedForASuspect))
            }
            Action::GuardTheMuseum => {
                Transition::Open(Route::side_contract(context.content, context.profile))
            }
            Action::Back => {
                let has_a_store = matches!(context.profile.campaign().phase, Phase::Day(Some(_)));
                Transition::Open(if has_a_store { Route::Campaign } else { Route::Chapters })
            }
        }
    }

    fn tick(&mut self, _: &Ui, pacing: Pacing, context: &mut Context) -> Transition {
        if !self.search.is_for(&context.profile.campaign().agency) {
            *self = Self { is_ready: self.is_ready, ..Self::new(context.content, context.profile) };
        }
        pacing.search(|| self.search.run(SLICE));
        self.begin_if_ready()
    }
}

/// Nothing, when the whole staff works.
fn line_up(ui: &mut Ui, agency: &Agency, content: &Content, actions: &Actions<Action>) {
    let Theme { color, text, .. } = ui.theme;
    let on_shift = agency.line_up(content);
    if on_shift.len() == agency.staff.len() {
        return;
    }
    let absent = (0..agency.staff.len()).filter(|who| !on_shift.contains(who));
    ui.group(Node::column().gap(2.0), |ui| {
        ui.group(Node::spread(), |ui| {
            ui.text(text.header, color.ink_dim, format_args!("{} ON SHIFT", on_shift.len()));
            if absent.clone().any(|who| agency.is_fit(content, who)) {
                ui.small_button(
                    actions.on_click("line-up", Action::ChangeLineUp),
                    color.amber,
                    "CHANGE",
                );
            }
        });
        for who in absent {
            let name = &agency.staff[who].operative.name;
            if agency.is_fit(content, who) {
                ui.text(text.body, color.ink, format_args!("{name} stays home."));
            } else {
                ui.text(text.body, color.red, format_args!("{name} is laid up with a wound."));
            }
        }
    });
}

/// Nothing, on a night when nobody can be named.
fn tail(agency: &Agency, content: &Content, actions: &Actions<Action>, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    if agency.suspects(content).next().is_none() {
        return;
    }
    let id = actions.on_click("suspect", Action::NameASuspect);
    ui.group(Node::spread().gap(8.0), |ui| match agency.named(content) {
        Some(Aside { call, .. }) => {
            ui.text(text.body, color.magenta, format_args!("{} {}", call.at, call.title));
            ui.small_button(id, color.ink_dim, "CHANGE");
        }
        None => {
            ui.text(text.body, color.ink_dim, "Nobody is being tailed.");
            ui.small_button(id, color.magenta, "NAME A SUSPECT");
        }
    });
}

fn allies(agency: &Agency, content: &Content, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let allies = agency.allies(content);
    if allies.is_empty() {
        return;
    }
    ui.rule();
    ui.text(text.header, color.ink_dim, "HELPING TONIGHT");
    for Ally { help, .. } in allies {
        ui.group(Node::row().gap(8.0), |ui| {
            Portrait::of(&content.portraits, &help.who).draw(SIZES.portrait_tab, color.green, ui);
            ui.group(Node::column().remainder(), |ui| {
                ui.paragraph(text.body, color.ink, &help.text)
            });
        });
    }
}

fn bad_odds(Advice { skill, lie_low }: Advice, can_train: bool, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let verdict = format_args!("Bad: careful play missed on all {SEEDS_TRIED} deals tried.");
    ui.paragraph(text.strong, color.red, verdict);
    let heat = if lie_low { "Lie low first. " } else { "" };
    let means = if can_train { "hire, train or buy gear" } else { "hire or buy gear" };
    let help = format_args!(
        "{heat}More {skill} would help most: {means}. \
         So would an easier difficulty."
    );
    ui.paragraph(text.body, color.ink, help);
}

/// So that a story call never finds the right operative out for want of warning.
fn expected(agency: &Agency, content: &Content, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let episode = agency.episode(content);
    // A bribe gives no warning.
    let mut beats = agency.beats(content).filter(|beat| !episode.is_a_bribe(beat)).peekable();
    if beats.peek().is_none() {
        return;
    }
    ui.rule();
    ui.text(text.header, color.ink_dim, "EXPECTING TO HEAR FROM");
    ui.group(Node::column().gap(4.0), |ui| {
        for beat in beats {
            let is_a_side =
                episode.sides().is_some_and(|sides| sides.iter().any(|it| it.id == beat.id));
            caller(beat, agency.expertise_wanted(content).filter(|_| is_a_side), content, ui);
        }
    });
}

fn caller(beat: &Beat, expertise: Option<Skill>, content: &Content, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let template = content.templates.iter().find(|it| it.code == beat.code);
    let (Some(template), Some(caller)) = (template, content.story.person(&beat.caller)) else {
        return;
    };
    ui.group(Node::row().gap(8.0), |ui| {
        Portrait::of(&content.portraits, caller.id()).draw(SIZES.portrait_tab, color.magenta, ui);
        ui.text(text.body, color.ink_dim, beat.at);
        ui.text(text.name, color.ink, &caller.name);
        ui.spacer();
        if let Some(skill) = expertise {
            return ui.tag(color.amber, format_args!("{skill} {MAX_RATING} REQ"));
        }
        for skill in &template.required {
            ui.tag(color.amber, format_args!("{skill} REQ"));
        }
    });
}
