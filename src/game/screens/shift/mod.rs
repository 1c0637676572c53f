//! The desk: a night in progress.

mod action;
mod announcements;
mod bulletin;
mod card;
mod city;
mod clock;
mod clock_buttons;
mod coach;
mod coaching;
mod desk;
mod entry;
mod errand;
mod foresight;
mod house_bar;
mod layout;
mod lesson;
mod log;
mod moments;
mod notes;
mod orders;
mod particulars;
mod plate;
mod prospect;
mod queue;
mod queue_panel;
mod radio;
mod room;
mod roster;
mod row;
mod selection;
mod spoken;
mod stamps;
mod strip;
mod timeline;
mod tints;
mod top_bar;
mod verdict;
mod view;
mod view_of_the_city;

use std::cell::OnceCell;
use std::sync::Arc;

use frame::{Foreseen, trace};
use rules::content::{Assist, Content, Difficulty, Portraits};
use rules::sim::debrief::Lesson;
use rules::sim::dispatch::{Night, Order, Setup, Tape};
use rules::sim::tape::Diverged;
use rules::sim::{AnyTape, Tick, seconds};
use ui::input::KeyAction;
use ui::{Actions, Ui};

use super::route::{Heard, PauseMenu};
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::SIZES;
use crate::modes::{FinishedNight, NightMode, Pacing, Progress, Runner};
use crate::output::ServiceRequest;
use crate::profile::Profile;
use crate::scene::SceneBuilder;
use crate::settings::Settings;
use action::Action;
use clock::HURRIED_STEPS;
use coach::Coach;
use desk::Desk;
use orders::Revocable;
use queue::Space;
use selection::Selection;
use view::DeskView;

/// How long before its changed order a lesson starts to play.
const LEAD_IN: Tick = seconds(4);

pub struct Shift {
    runner: Runner<NightMode>,
    desk: Desk,
    /// The latest orders, oldest first. They can be taken back until the clock moves.
    revocable: Vec<Revocable>,
    /// Those that a call may bring, so that none is first rasterised in the middle of the night.
    faces: OnceCell<Arc<[Foreseen]>>,
}

impl Shift {
    pub fn new(setup: Arc<Setup>, mode: NightMode) -> Self {
        Self::running(Runner::new(setup, mode))
    }

    /// The tape must be known to play as far as `from`.
    pub fn watching(tape: Tape, mode: NightMode, from: Tick) -> Self {
        let mut shift = Self::running(Runner::watching(tape, mode));
        shift.skip(from).expect("the tape plays");
        shift
    }

    /// Starts just before the changed order, with its call selected.
    pub fn watching_a_lesson(Lesson { idea, tape, .. }: Lesson, mode: NightMode) -> Self {
        let from = idea.at.saturating_sub(LEAD_IN).max(idea.call.landed);
        let mut shift = Self::watching(tape, mode, from);
        shift.desk.lesson = Some(idea);
        shift.desk.selected = Some(Selection::Call(idea.call.id));
        shift
    }

    /// The player takes over a recorded night where its tape ends.
    pub fn taking_over(tape: &Tape, mode: NightMode) -> Result<Self, Diverged> {
        let mut shift = Self::running(Runner::watching(tape.clone(), mode));
        // One step more than the tape is long, for the orders given on its last tick.
        trace::opaque("resume the night", || shift.skip(tape.end.0.saturating_add(1)))?;
        shift.runner.take_over();
        shift.desk.night_clock.is_held = shift.runner.mode().is_rehearsal();
        Ok(shift)
    }

    pub fn coached(mut self) -> Self {
        self.desk.coach = Some(Coach::new(self.night()));
        self
    }

    /// For a night that was saved with its choice on screen. It is put again when play goes on.
    pub fn with_any_open_choice(mut self) -> Self {
        self.desk.has_a_new_choice = self.night().has_a_fresh_choice();
        self
    }

    pub fn night(&self) -> &Night {
        self.runner.state()
    }

    /// For a night that has ended.
    pub fn finish(mut self, content: &Content, profile: &mut Profile) -> FinishedNight {
        self.runner.finish(content, profile)
    }

    pub fn pause_menu(&self, profile: &Profile) -> Route {
        let (mode, night) = (self.runner.mode(), self.night());
        let is_practice = matches!(mode, NightMode::Run) && !profile.is_keeping_the_run();
        let leave_label = if mode.is_rehearsal() {
            "BACK TO THE REAL NIGHT"
        } else if mode.is_saved() && !is_practice && profile.save_failure().is_none() {
            "SAVE AND LEAVE"
        } else {
            "LEAVE THE DESK"
        };
        let leave = if mode.is_saved() { Route::Title } else { Route::after_night(mode) };
        let when = format!("AT {}", night.setup.time_at(night.now));
        let papers = match mode {
            NightMode::Campaign => {
                Some(("CASE FILE", Route::CaseFile(Heard::AtTheDesk(Box::new(night.clone())))))
            }
            NightMode::Run => Some(("RULES AND CREW", Route::Build)),
            _ => None,
        };
        Route::Pause(Box::new(PauseMenu {
            when,
            leave_label,
            leave,
            rules: self.rules(profile),
            papers,
        }))
    }

    fn running(runner: Runner<NightMode>) -> Self {
        let desk = Desk::new(runner.state());
        Self { desk, runner, revocable: Vec::new(), faces: OnceCell::new() }
    }

    fn desk_view<'a>(&'a self, actions: &'a Actions<Action>, view: &View<'a>) -> DeskView<'a> {
        DeskView {
            night: self.night(),
            desk: &self.desk,
            mode: self.runner.mode(),
            is_watching: self.runner.is_watching(),
            settings: view.profile.settings(),
            may_hold: self.desk.lesson.is_some() || self.may_hold(view.profile.settings()),
            can_undo: self.desk.night_clock.is_held && self.can_undo(),
            overhead: match self.runner.mode() {
                NightMode::Campaign if self.night().target().is_some() => {
                    view.profile.campaign().agency.books(view.content, 0).overhead()
                }
                _ => 0,
            },
            content: view.content,
            keys: view.keys,
            actions,
        }
    }

    /// Plays on with no picture or sound.
    fn skip(&mut self, steps: Tick) -> Result<(), Diverged> {
        for _ in 0..steps {
            self.runner.step(&mut self.desk)?;
            self.desk.animate(self.runner.state(), false, Space::AMPLE);
        }
        self.desk.look_ahead(self.runner.state());
        self.desk.sounds.clear();
        self.desk.has_a_new_choice = false;
        Ok(())
    }

    fn skip_to_sunrise(&mut self) {
        while self.night().has_nothing_left_to_decide() && self.skip(1).is_ok() {}
    }

    /// Figures on their way to the top bar would hang over the dialog.
    fn cover_with(&mut self, dialog: Route) -> Transition {
        self.desk.moments.endings.clear();
        Transition::Open(dialog)
    }

    fn difficulty(&self, profile: &Profile) -> Difficulty {
        self.runner.mode().difficulty(profile.settings().difficulty, &self.night().setup)
    }

    fn rules(&self, profile: &Profile) -> Route {
        let own = profile.settings().difficulty;
        Route::Rules(Some(self.difficulty(profile)).filter(|&difficulty| difficulty != own))
    }

    /// A change of difficulty is an order like any other, so that the tape has it.
    fn follow_the_difficulty(&mut self, content: &Content, profile: &Profile) {
        let leeway = content.campaign.leeway(self.difficulty(profile));
        let (night, hard) = (self.night(), content.campaign.hard);
        if leeway != hard && (night.leeway == hard || night.setup.is_dealt_for_hard) {
            self.runner.note(Assist::Eased);
        }
        if leeway != self.night().leeway {
            self.revocable.clear();
            self.runner.order(Order::Leeway(leeway), &mut self.desk);
        }
        if self.night().leeway == content.campaign.easy {
            self.runner.note(Assist::Easy);
        }
    }
}

fn faces_to_come(setup: &Setup, portraits: &Portraits) -> Arc<[Foreseen]> {
    let mut faces = Vec::new();
    let callers = setup.story.iter().map(|call| call.caller_id());
    let allies = setup.helps.iter().map(|help| help.who.as_str());
    let callers = callers.chain(allies).map(|id| portraits.of(id));
    for svg in callers.chain([portraits.blind()]) {
        for side in [SIZES.portrait_row, SIZES.portrait_small] {
            faces.push(Foreseen { svg: Arc::clone(svg), side });
        }
    }
    faces.into()
}

impl Screen for Shift {
    type Action = Action;
    const KIND: Kind = Kind::Night;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let faces =
            self.faces.get_or_init(|| faces_to_come(&self.night().setup, &view.content.portraits));
        ui.foreseen.clone_from(faces);
        layout::draw(self.desk_view(actions, view), ui);
    }

    fn draw_the_scene(
        &self,
        ui: &mut Ui,
        scene: &mut SceneBuilder,
        actions: &Actions<Action>,
        view: &View,
    ) {
        city::draw(self.desk_view(actions, view), ui, scene);
    }

    fn is_calm(&self, settings: &Settings) -> bool {
        self.desk.is_calm(settings)
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        let is_a_lesson = self.desk.lesson.is_some();
        match signal {
            Signal::Key(KeyAction::Back) if is_a_lesson => Some(Action::BackToTheDebrief),
            Signal::Key(KeyAction::Back) if self.desk.trick_in_hand.is_some() => {
                Some(Action::Deselect)
            }
            Signal::Key(KeyAction::Confirm) if self.desk.trick_in_hand.is_some() => {
                self.desk.trick_in_hand.map(Action::Trick)
            }
            Signal::Key(KeyAction::Trick) => Some(Action::NextTrick),
            Signal::OtherButton => Some(Action::Deselect),
            Signal::Key(KeyAction::PickCall(key)) => Some(Action::ChooseCallByKey(key)),
            Signal::Key(KeyAction::SendOperative(who)) if who < self.night().duties.len() => {
                Some(Action::ChooseOperativeByKey(who))
            }
            Signal::Key(KeyAction::Confirm | KeyAction::Next | KeyAction::Pause)
                if self.desk.bulletins.stops_the_clock() =>
            {
                Some(Action::HearNoMore)
            }
            Signal::Key(KeyAction::Confirm | KeyAction::Next)
                if self.night().has_nothing_left_to_decide() && !self.runner.is_watching() =>
            {
                Some(Action::SkipToSunrise)
            }
            Signal::Key(KeyAction::Next) if !self.runner.is_watching() => Some(Action::RunOn),
            Signal::Key(KeyAction::Erase) => Some(Action::Undo),
            Signal::Key(KeyAction::Lights) if self.night().setup.chapter.lights.is_some() => {
                Some(Action::ToggleLights)
            }
            Signal::Key(KeyAction::Slower) => Some(Action::ChangeSpeed { is_faster: false }),
            Signal::Key(KeyAction::Faster) => Some(Action::ChangeSpeed { is_faster: true }),
            Signal::Key(KeyAction::Favor) => Some(Action::ToggleFavor),
            Signal::Key(KeyAction::Back) if self.desk.selected.is_some() => Some(Action::Deselect),
            Signal::Key(KeyAction::Back) | Signal::Interrupt => Some(Action::Pause),
            Signal::Key(KeyAction::Pause) => Some(Action::HoldOrPause),
            Signal::HeldInView => Some(Action::NoteHold),
            Signal::Key(KeyAction::Copy) => Some(Action::CopyCode),
            Signal::Key(KeyAction::Help) => Some(Action::Rules),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let is_shift_held = context.keyboard.modifiers.shift;
        match action {
            Action::ChooseCall(call) => self.choose_call(call, false, context),
            Action::ChooseCallByKey(key) => {
                if let Some(call) = self.desk.queue.call_for(key) {
                    self.choose_call(call, true, context);
                }
            }
            Action::Reveal(call) => self.desk.toggle_selection(Selection::Call(call), true),
            Action::Deselect if self.desk.trick_in_hand.is_some() => self.desk.trick_in_hand = None,
            Action::Deselect => self.desk.selected = None,
            Action::Trick(card) => self.choose_trick(card, context),
            Action::NextTrick => {
                self.desk.trick_in_hand = self.desk.next_trick(self.runner.state())
            }
            Action::ChooseOperativeByKey(who) if is_shift_held && self.desk.call().is_none() => {
                self.take_back(who, context)
            }
            Action::ChooseOperative(who) | Action::ChooseOperativeByKey(who) => {
                self.choose_operative(who, context)
            }
            Action::ToggleLights => self.desk.has_lights_on = !self.desk.has_lights_on,
            Action::Refuse(call) => self.refuse_envelope(call, context),
            Action::LongShot(who) | Action::RunTheLights(who) => {
                if let Some(call) = self.desk.call() {
                    self.assign(call, who, true, context);
                }
            }
            Action::Drop { call, who } => self.assign(call, who, is_shift_held, context),
            Action::Recall(who) => self.order(who, Order::Recall { operative: who }, context),
            Action::Unbook(who) => self.order(who, Order::Unbook { operative: who }, context),
            Action::ToggleFavor => self.toggle_favor(context),
            Action::DismissCoach => {
                if let Some(coach) = &mut self.desk.coach {
                    coach.dismiss();
                }
            }
            Action::ChangeSpeed { is_faster } => {
                self.desk.night_clock.change_speed(is_faster, context.profile.settings())
            }
            Action::Undo => self.undo_the_last_order(),
            Action::HearNoMore => self.desk.bulletins.start_the_clock(),
            Action::RunOn if self.desk.has_only_just_stopped() => {}
            Action::RunOn if self.desk.night_clock.is_hurrying() => {
                self.desk.night_clock.stop_hurrying()
            }
            Action::RunOn => self.desk.night_clock.run_on(self.runner.state()),
            Action::SkipToSunrise => self.skip_to_sunrise(),
            Action::BackToTheDebrief => return Transition::Close,
            // The pause menu would lead away from the debrief.
            Action::Pause | Action::HoldOrPause if self.desk.lesson.is_some() => {
                let is_held = &mut self.desk.night_clock.is_held;
                *is_held = !*is_held || matches!(action, Action::Pause);
            }
            Action::StartTheClock => self.desk.night_clock.is_held = false,
            Action::HoldOrPause
                if self.desk.night_clock.is_held || self.may_hold(context.profile.settings()) =>
            {
                self.desk.night_clock.is_held = !self.desk.night_clock.is_held;
                self.runner.note(Assist::PausedOrders);
            }
            Action::HoldOrPause | Action::Pause => {
                return self.cover_with(self.pause_menu(context.profile));
            }
            Action::NoteHold => self.runner.note(Assist::PausedOrders),
            Action::CopyCode => {
                let code = self.runner.mode().code_to_share(&self.night().setup);
                if let Some(code) = code {
                    context.request(ServiceRequest::Copy(code.to_string()));
                }
            }
            Action::Rules => return self.cover_with(self.rules(context.profile)),
        }
        self.desk.look_ahead(self.runner.state());
        Transition::Stay
    }

    fn tick(&mut self, ui: &Ui, pacing: Pacing, context: &mut Context) -> Transition {
        self.follow_the_difficulty(context.content, context.profile);
        self.desk.follow_a_drag(self.runner.state(), ui, context.profile.settings());
        self.desk.bulletins.may_stop_the_clock = !self.runner.is_watching();
        self.desk.is_read = ui.is_read;
        let stops = context.profile.settings().stop_for_orders && !self.runner.is_watching();
        self.desk.night_clock.watch_for_orders(stops, self.runner.state());
        let steps = if self.desk.night_clock.is_hurrying() { HURRIED_STEPS } else { pacing.steps };
        let pacing = Pacing { steps, ..pacing };
        let progress = self.runner.tick(pacing, &mut self.desk, context.content, context.profile);
        if self.desk.night_clock.after_tick(stops, self.runner.state()) {
            self.runner.note(Assist::PausedOrders);
            self.desk.note_a_stop();
        }
        context.news.append(&mut self.desk.news);
        let night = self.runner.state();
        self.desk.look_ahead(night);
        let is_aiming = queue_panel::is_aiming(ui, self.desk.operative().is_some());
        self.desk.animate(night, is_aiming, queue_panel::space(ui));
        self.desk.sounds.tick(context.sound);
        self.desk.rig.tick(context.keyboard.direction());
        if std::mem::take(&mut self.desk.has_a_new_choice) && !self.runner.is_watching() {
            // The dialog puts the two callers on the air itself.
            self.desk.sounds.clear_the_air();
            self.desk.queue.come_to_rest(night, &self.desk.foresight, queue_panel::space(ui));
            return self.cover_with(Route::Choice(Box::new(night.clone())));
        }
        match progress {
            Progress::Running => Transition::Stay,
            Progress::Finished(_) if self.desk.lesson.is_some() => Transition::Close,
            Progress::Finished(night) => Transition::Open(Route::Sunrise(night.into())),
            Progress::OutOfTape => Transition::Quit,
            Progress::Damaged(damage) => Transition::Fail(damage),
        }
    }

    /// A laptop that is shut in a pause may never wake.
    fn save(&self, profile: &mut Profile) {
        self.runner.save(profile);
    }

    fn tape(&self) -> Option<AnyTape> {
        Some(self.runner.tape().into())
    }

    fn speed_pct(&self, settings: &Settings) -> u32 {
        self.desk.night_clock.speed_pct(settings)
    }

    fn rain(&self) -> f32 {
        let height = if self.night().setup.chapter.floods.is_some() { 2.0 } else { 1.0 };
        height * (1.0 - view_of_the_city::dawn(self.night()))
    }
}
