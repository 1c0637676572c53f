//! The one place where screens are made: what each [`Route`] opens.

use std::rc::Rc;
use std::sync::Arc;

use frame::packs::PackCommand;
use rules::content::Difficulty;
use rules::sim::dispatch::{Order, Setup, Tape};
use rules::sim::run::Stage;
use rules::sim::{museum, seconds};

use super::briefing::Briefing;
use super::case_file::CaseFile;
use super::chapters::Chapters;
use super::choice::Choice;
use super::credits::Credits;
use super::debrief::Debrief;
use super::dialogue::Dialogue;
use super::ending::Ending;
use super::files::Files;
use super::line_up::LineUp;
use super::mods::Mods;
use super::mounted::{AnyScreen, mount};
use super::museum::{MuseumRules, Patrol, Results};
use super::night_card::NightCard;
use super::pause::Pause;
use super::question::QuestionDialog;
use super::rules::RulesCard;
use super::run::{Build, Contracts, Draft, LedgerPage, RunEnd, RunHome};
use super::scores::Scores;
use super::settings::SettingsDialog;
use super::shaders::ShadersPanel;
use super::shift::Shift;
use super::store::{Hiring, NewLevel, Store};
use super::sunrise::Sunrise;
use super::title::Title;
use super::wire::Wire;
use super::{Context, Route, Screen};
use crate::modes::{NightMode, RoundMode, Runner};
use crate::profile::{PastRun, Phase};

pub struct Opened {
    pub screen: Box<dyn AnyScreen>,
    /// What opens over it at once.
    pub then: Option<Route>,
}

fn only(screen: impl Screen) -> Opened {
    Opened { screen: mount(screen), then: None }
}

pub fn open(route: Route, context: &mut Context) -> Opened {
    let (content, profile) = (context.content, &mut *context.profile);
    match route {
        Route::Title => only(Title::new(profile)),
        Route::Files => only(Files::new(profile, false)),
        Route::FileForNewCampaign => only(Files::new(profile, true)),
        Route::Chapters => only(Chapters),
        Route::Scores => only(Scores::default()),
        Route::Wire => only(Wire::new(profile)),
        Route::Continue => match profile.campaign().live_replay().cloned() {
            Some(tape) => resume(&tape, NightMode::Replay, context),
            None => campaign(context),
        },
        Route::Campaign => campaign(context),
        Route::ScenesAfter(chapter) => {
            match Dialogue::new(chapter, None, Some(Route::Campaign), profile.campaign(), content) {
                Some(dialogue) => only(dialogue),
                None => campaign(context),
            }
        }
        Route::SceneAgain { chapter, position } => {
            let dialogue =
                Dialogue::new(chapter, Some(position), None, profile.campaign(), content);
            only(dialogue.expect("the case file lists only scenes that can be played"))
        }
        Route::Choice(night) => only(Choice::new(*night)),
        Route::CaseFile(heard) => only(CaseFile::new(&heard, profile, content)),
        Route::Briefing => only(Briefing::new(content, profile)),
        Route::CampaignNight(seed) => {
            let agency = &profile.campaign().agency;
            let is_dealt_for_hard = profile.settings().difficulty == Difficulty::Hard;
            let setup = Setup { is_dealt_for_hard, ..agency.setup(content, seed) };
            let shift = Shift::new(setup.into(), NightMode::Campaign);
            only(if agency.nights_worked == 0 { shift.coached() } else { shift })
        }
        Route::Replay(chapter) => replay(chapter, context),
        Route::CodedNight(code) => match profile.open_coded_night(code) {
            Some(tape) => resume(&tape, NightMode::Wire(code), context),
            None => {
                let setup = Arc::new(code.setup());
                let screen = mount(Shift::new(setup.clone(), NightMode::Wire(code)));
                Opened { screen, then: Some(Route::NightCard(code, setup)) }
            }
        },
        Route::RunHome(code) => only(RunHome::new(code, content, profile)),
        Route::Run => run(context),
        Route::PracticeRun(code) => {
            profile.begin_practice_run(code, content);
            run(context)
        }
        Route::RunEnd(past, news) => only(RunEnd::new(past, news)),
        Route::Ledger => only(LedgerPage::default()),
        Route::Build => only(Build),
        Route::NewNight(setup, mode) => only(Shift::new(setup, mode)),
        Route::TakeOver(tape, mode) => {
            only(Shift::taking_over(&tape, mode).expect("the tape was made in this run"))
        }
        Route::WatchNight(tape, mode) => only(Shift::watching(tape, mode, 0)),
        Route::WatchLesson(lesson, mode) => only(Shift::watching_a_lesson(*lesson, mode)),
        Route::NightCard(code, setup) => only(NightCard { code, setup }),
        Route::Sunrise(night) => only(Sunrise::new(night, content, profile)),
        Route::Round { round, seed, mode, is_afresh } => {
            let left = take_up_a_round(round, mode, is_afresh, context);
            let runner = left.unwrap_or_else(|| new_round(round, seed, mode, context));
            let patrol = Patrol::new(runner, content);
            Opened { then: (!is_afresh).then(|| patrol.opening_card()), screen: mount(patrol) }
        }
        Route::WatchRound(tape) => {
            only(Patrol::new(Runner::watching(tape, RoundMode::Practice), content))
        }
        Route::RoundResults(round) => only(Results::new(round, content)),
        Route::DroppedTape(tape) => open(Route::to_watch(tape), context),
        Route::Question(question) => only(QuestionDialog::new(question)),
        Route::Debrief(night, review) => only(Debrief::new(night, review)),
        Route::Pause(menu) => only(Pause(*menu)),
        Route::Rules(difficulty) => only(RulesCard::new(difficulty)),
        Route::MuseumRules { setup, coming_round } => only(MuseumRules { setup, coming_round }),
        Route::Settings => only(SettingsDialog::default()),
        Route::Mods => {
            context.command_packs(PackCommand::Browse);
            only(Mods::default())
        }
        Route::Shaders => {
            context.command_packs(PackCommand::List);
            only(ShadersPanel::default())
        }
        Route::Credits => only(Credits::new()),
        Route::Hiring => only(Hiring),
        Route::LineUp => only(LineUp::new(&profile.campaign().agency, content)),
        Route::NewLevel(who) => only(NewLevel { who }),
    }
}

fn campaign(context: &mut Context) -> Opened {
    context.profile.change_campaign(|save| save.is_replaying = false);
    match context.profile.campaign().phase.clone() {
        Phase::Day(None) => open(Route::Briefing, context),
        Phase::Day(Some(books)) => only(Store::new(books, context.content, context.profile)),
        Phase::Night(tape) => resume(&tape, NightMode::Campaign, context),
        Phase::Ended => only(Ending::new(context.content, context.profile)),
    }
}

fn run(context: &mut Context) -> Opened {
    let Some(save) = context.profile.run() else { return open(Route::RunHome(None), context) };
    match (&save.run.stage, save.night.clone()) {
        (Stage::Draft, _) => only(Draft::new(save, context.content)),
        (Stage::Contracts, _) => only(Contracts::new(save, context.content)),
        (Stage::Night(_), Some(tape)) => resume(&tape, NightMode::Run, context),
        (Stage::Night(signed), None) => {
            let (contract, deal) = &**signed;
            let book = save.book(context.content);
            let setup = save.run.setup(&book, Some(&contract.condition), deal.seed, deal.take);
            only(Shift::new(setup.into(), NightMode::Run))
        }
        (Stage::Over(_), _) => {
            let past = PastRun::of(save, context.profile.clock().today());
            only(RunEnd::new(past.into(), Vec::new()))
        }
    }
}

fn new_round(round: usize, seed: u64, mode: RoundMode, context: &Context) -> Runner<RoundMode> {
    let is_endless = context.content.week.building(round).is_some_and(|it| it.is_endless);
    let seed = if is_endless { context.profile.clock().utc_date() } else { seed };
    Runner::new(museum::Setup::of_round(context.content, round, seed).into(), mode)
}

/// The round that was left unfinished, if there is one. To start afresh gives it up.
fn take_up_a_round(
    round: usize,
    mode: RoundMode,
    is_afresh: bool,
    context: &mut Context,
) -> Option<Runner<RoundMode>> {
    let profile = &mut *context.profile;
    let tape = match mode {
        RoundMode::Scored => profile.open_round(round, context.content)?,
        RoundMode::Contract => profile.campaign().contract.clone()?,
        RoundMode::Practice => return None,
    };
    if !is_afresh {
        match Runner::resuming(&tape, mode) {
            Ok(runner) => return Some(runner),
            Err(damage) => profile.notify(format!("That round must start again: {damage}.")),
        }
    }
    if mode == RoundMode::Scored {
        profile.forget_round();
    } else {
        profile.change_campaign(|save| save.contract = None);
    }
    None
}

/// The same roster, kit and heat as the first time, with new calls.
fn replay(chapter: usize, context: &mut Context) -> Opened {
    let unfinished = context.profile.campaign().replay.clone();
    if let Some(tape) = unfinished.filter(|tape| tape.setup.number == chapter) {
        return resume(&tape, NightMode::Replay, context);
    }
    let seed = context.profile.take_seed();
    match context.profile.campaign().checkpoint(chapter) {
        Some(agency) => {
            only(Shift::new(agency.setup(context.content, seed).into(), NightMode::Replay))
        }
        None => only(Chapters),
    }
}

/// A saved night opens paused, or at its sunrise if it had ended.
fn resume(tape: &Tape, mode: NightMode, context: &mut Context) -> Opened {
    let is_replay = matches!(mode, NightMode::Replay);
    let is_a_runs = matches!(mode, NightMode::Run);
    let is_untaught = matches!(mode, NightMode::Campaign)
        && context.profile.campaign().agency.nights_worked == 0
        && tape.end.0 <= seconds(tape.setup.rules.calls.first_s)
        && !tape.orders.iter().any(|(_, order)| matches!(order, Order::Send { .. }));
    match Shift::taking_over(tape, mode) {
        Ok(shift) if shift.night().finish.is_some() => {
            let night = shift.finish(context.content, context.profile);
            open(Route::Sunrise(Rc::new(night)), context)
        }
        Ok(shift) if is_untaught => {
            Opened { then: Some(shift.pause_menu(context.profile)), screen: mount(shift.coached()) }
        }
        Ok(shift) => {
            let then = Some(shift.pause_menu(context.profile));
            Opened { then, screen: mount(shift.with_any_open_choice()) }
        }
        Err(damage) if is_a_runs => {
            context.profile.discard_damaged_run_night(&damage);
            run(context)
        }
        Err(damage) => {
            context.profile.discard_damaged_night(is_replay, &damage);
            if is_replay { replay(tape.setup.number, context) } else { campaign(context) }
        }
    }
}
