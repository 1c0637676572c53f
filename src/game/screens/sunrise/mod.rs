//! The end of a night: what came of it, and what to do next.

mod edition;
mod run;
mod tally;

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use rules::content::{CHAPTERS, Content};
use rules::sim::campaign::Agency;
use rules::sim::debrief::Review;
use rules::sim::dispatch::{Finish, Night, Setup};
use rules::sim::night_code::Code;
use rules::sim::{AnyTape, Tick};
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::screen::MORNING_RAIN;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::format::{count, in_seconds, money, upper};
use crate::hud::front_page::{Edition, FrontPage};
use crate::hud::{SIZES, chart, page, terms};
use crate::modes::{FinishedNight, NightMode, Pacing, accept_night};
use crate::output::ServiceRequest;
use crate::profile::Profile;
use crate::scene::SceneBuilder;
use crate::soundtrack::{STAMP, TILL};

/// When the stamp starts to come down, and when it lands.
const STAMP_FALLS: (Tick, Tick) = (40, 52);

pub struct Sunrise {
    finished: Rc<FinishedNight>,
    is_met: bool,
    edition: Edition,
    review: Rc<RefCell<Review>>,
    /// `None` if no code deals this night.
    code: Option<Code>,
    has_copied: bool,
    age: Tick,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Banks a night of the campaign or the run, met or missed.
    Accept,
    SameCalls,
    NewCalls,
    Debrief,
    CopyCode,
    NoteCopied,
    Back,
}

impl Action {
    fn name(self) -> &'static str {
        match self {
            Self::Accept => "accept",
            Self::SameCalls => "same calls",
            Self::NewCalls => "new calls",
            Self::Debrief => "debrief",
            Self::CopyCode | Self::NoteCopied => "copy code",
            Self::Back => "back",
        }
    }
}

impl Sunrise {
    pub fn new(finished: Rc<FinishedNight>, content: &Content, profile: &Profile) -> Self {
        let code = finished.mode.code_to_share(&finished.state.setup);
        Self {
            code: code.filter(|_| !finished.mode.is_rehearsal()),
            is_met: finished.state.tally().met,
            edition: edition::of(&finished, &profile.campaign().agency, content),
            review: Rc::new(RefCell::new(Review::new(finished.tape.clone(), &finished.state))),
            finished,
            has_copied: false,
            age: 0,
        }
    }

    fn night(&self) -> &Night {
        &self.finished.state
    }

    fn has_a_stamp(&self) -> bool {
        self.is_met && self.night().target().is_some()
    }

    fn is_shut_down(&self) -> bool {
        self.night().finish == Some(Finish::ShutDown)
    }

    /// The likeliest comes first.
    fn choices(&self) -> &'static [(Action, &'static str)] {
        match self.finished.mode {
            NightMode::Campaign if self.is_met => &[(Action::Accept, "CONTINUE")],
            NightMode::Run => &[(Action::Accept, "CONTINUE")],
            NightMode::Campaign => {
                &[(Action::SameCalls, "RETRY"), (Action::Accept, "CARRY ON AND REPEAT")]
            }
            NightMode::Replay | NightMode::Practice(None) => &[
                (Action::NewCalls, "NEW CALLS"),
                (Action::SameCalls, "SAME CALLS"),
                (Action::Back, "BACK"),
            ],
            NightMode::Wire(_) | NightMode::Practice(Some(_)) => {
                &[(Action::SameCalls, "AGAIN"), (Action::Back, "BACK")]
            }
            NightMode::ScoreTape => &[(Action::Back, "BACK")],
            NightMode::Rehearsal(_) => &[(Action::Back, "BACK TO THE REAL NIGHT")],
        }
    }

    fn paper(&self, width: f32, content: &Content, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (mode, setup) = (&self.finished.mode, &self.night().setup);
        let verdict = if self.is_shut_down() {
            "Shut down"
        } else if self.is_met {
            "Sunrise"
        } else {
            "Short of the mark"
        };
        ui.group(Node::spread(), |ui| {
            ui.text(text.title, color.ink, verdict);
            if mode.is_rehearsal() {
                ui.text(text.button, color.cyan, "PRACTICE");
            } else if let Some(code) = self.code {
                ui.text(text.button, color.cyan, format_args!("CODE {code}"));
            }
        });
        ui.space(6.0);
        let (from, to) = STAMP_FALLS;
        let fallen = self.age.saturating_sub(from).min(to - from) as f32 / (to - from) as f32;
        let stamped = if !self.has_a_stamp() {
            0.0
        } else if ui.is_still {
            1.0
        } else {
            fallen
        };
        let page =
            FrontPage { edition: &self.edition, portraits: &content.portraits, width, stamped };
        page.draw(upper(&setup.chapter.title), ui);
    }

    fn show_city(&self, ui: &Ui, scene: &mut SceneBuilder, content: &Content) {
        let night = self.night();
        let risen = (0.4 + in_seconds(self.age) / ui.theme.seconds.dawn).min(1.0);
        let view =
            content.story.nights.get(night.setup.number - 1).and_then(|episode| episode.view);
        let mut shot = page::vista(ui, view, if self.is_shut_down() { 0.0 } else { risen });
        shot.look.is_flooded |= night.setup.wall_goes().is_some_and(|at| at <= night.now);
        scene.show_city(shot);
    }

    fn figures(&self, ui: &mut Ui) {
        let (color, style) = (ui.theme.color, ui.theme.text.body);
        let review = self.review.borrow();
        tally::draw(&self.finished, ui);
        ui.rule();
        chart::draw(self.night(), &review.timeline, ui, |_, _| {});
        match review.lessons() {
            None => ui.text(style, color.ink_dim, "Looking for better orders…"),
            Some([]) => ui.text(style, color.ink_dim, "No better single order was found."),
            Some(lessons) => {
                let found = count(lessons.len() as u32, "better order");
                ui.text(style, color.amber, format_args!("The debrief has {found} for you."));
            }
        }
    }

    fn buttons(&self, ui: &mut Ui, actions: &Actions<Action>, view: &View) {
        page::buttons(ui, |ui| {
            let choices = self.choices().iter().chain(&[(Action::Debrief, "DEBRIEF")]);
            for (index, &(action, label)) in choices.enumerate() {
                let emphasis = if index == 0 { Emphasis::Primary } else { Emphasis::Plain };
                ui.button(actions.on_click(action.name(), action), emphasis, label);
            }
            if self.code.is_some() {
                let offer = if view.capabilities.copies_links { "COPY LINK" } else { "COPY CODE" };
                let label = if self.has_copied { "COPIED" } else { offer };
                let id = actions.on_click(Action::CopyCode.name(), Action::CopyCode);
                ui.small_button(id, ui.theme.color.cyan, label);
            }
        });
    }

    fn explain_the_bill(&self, agency: &Agency, content: &Content, ui: &mut Ui) {
        let books = agency.books(content, self.night().tally().take);
        if books.overhead() > 0 && agency.chapter < CHAPTERS {
            let bill = terms::overhead(&books);
            let words = fmt::from_fn(|f| match books.unpaid() {
                0 => write!(f, "{bill}, which leaves {} to spend.", money(books.closing())),
                unpaid => write!(f, "{bill}. You are {} short, which is forgiven.", money(unpaid)),
            });
            ui.space(14.0);
            ui.paragraph(ui.theme.text.body, ui.theme.color.ink_dim, words);
        }
    }

    fn explain_a_miss(&self, agency: &Agency, content: &Content, ui: &mut Ui) {
        let books = agency.books(content, self.night().tally().take);
        let cash = fmt::from_fn(|f| match books.unpaid() {
            0 => write!(f, "{}", money(books.closing())),
            unpaid => write!(f, "{} of overhead still owed", money(unpaid)),
        });
        let heat = self.night().heat.min(content.campaign.heat_cap);
        let terms = format_args!(
            "Retry: the same calls from dusk, at no cost.\n\
             Carry on: to the store with {cash}, heat {heat} and tonight's XP, \
             then this night again with new calls. Gear is used up."
        );
        ui.space(14.0);
        ui.paragraph(ui.theme.text.body, ui.theme.color.ink_dim, terms);
    }
}

impl Screen for Sunrise {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        self.show_city(ui, scene, view.content);
        let width = SIZES.front_page.min(page::room_beside(ui, SIZES.sunrise_aside));
        let buttons = |ui: &mut Ui| {
            self.buttons(ui, actions, view);
            let agency = &view.profile.campaign().agency;
            match self.finished.mode {
                NightMode::Campaign if self.is_met => {
                    self.explain_the_bill(agency, view.content, ui)
                }
                NightMode::Campaign => self.explain_a_miss(agency, view.content, ui),
                NightMode::Run => run::explain(self.night(), view, ui),
                _ => {}
            }
        };
        page::page_and_aside(
            ui,
            [width, SIZES.sunrise_aside],
            |ui| self.paper(width, view.content, ui),
            |ui| self.figures(ui),
            buttons,
        );
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Copy) => Some(Action::CopyCode),
            Signal::Copied => Some(Action::NoteCopied),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let (mode, setup) = (self.finished.mode.clone(), &self.night().setup);
        Transition::Open(match action {
            Action::Accept if matches!(mode, NightMode::Run) => {
                run::accept(&self.finished, context)
            }
            Action::Accept => {
                accept_night(self.night(), context.content, context.profile);
                if self.is_met { Route::ScenesAfter(setup.number) } else { Route::Campaign }
            }
            Action::SameCalls => Route::NewNight(setup.clone(), mode),
            Action::NewCalls => {
                let setup = Setup { seed: context.profile.take_seed(), ..Setup::clone(setup) };
                Route::NewNight(setup.into(), mode)
            }
            Action::Debrief => Route::Debrief(self.finished.clone(), self.review.clone()),
            Action::CopyCode => {
                self.has_copied = false;
                if let Some(code) = self.code {
                    context.request(ServiceRequest::Copy(code.to_string()));
                }
                return Transition::Stay;
            }
            Action::NoteCopied => {
                self.has_copied = true;
                return Transition::Stay;
            }
            Action::Back => Route::after_night(&mode),
        })
    }

    fn tick(&mut self, _: &Ui, pacing: Pacing, context: &mut Context) -> Transition {
        self.age += 1;
        if self.has_a_stamp() && self.age == STAMP_FALLS.1 {
            context.sound.play(STAMP);
            context.sound.play(TILL);
        }
        pacing.search(|| self.review.borrow_mut().run(Review::SLICE));
        Transition::Stay
    }

    fn tape(&self) -> Option<AnyTape> {
        Some(self.finished.tape.clone().into())
    }

    fn rain(&self) -> f32 {
        MORNING_RAIN
    }
}
