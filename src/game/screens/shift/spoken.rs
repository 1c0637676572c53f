//! The desk in sentences, for a screen reader. Each begins with the fact that decides.

use std::cmp::Reverse;
use std::fmt::Write;

use rules::sim::dispatch::{Call, Duty, Grade, Night, Preview, Reach, RosterIndex, Timing};
use ui::input::KeyAction;
use ui::{Purpose, Role, Ui};

use super::entry::QueueEntry;
use super::prospect::Prospect;
use super::selection::Selection;
use super::view::DeskView;
use super::{announcements, errand, house_bar, notes, particulars, verdict};
use crate::hud::format::{count, money, the, whole_seconds};
use crate::hud::person::skills_in_words;

/// Of the group that is being filled.
pub fn card(entry: &QueueEntry, view: DeskView, ui: &mut Ui) {
    let (night, desk, this) = (view.night, view.desk, &entry.call);
    if !entry.is_waiting(night) {
        ui.say_as(Role::Text);
        let crew: Vec<_> = night.crew(this.id).map(|who| night.operative(who).surname()).collect();
        if entry.outcome.is_none() {
            let state = if entry.has_gone_wrong(night) { "Late" } else { "Under way" };
            ui.say(format_args!("{state}. {}, {}.", night.title(this), crew.join(" and ")));
        } else {
            ui.say("");
        }
        return;
    }
    let mut words = announcements::sentence(night, this);
    if let Some(who) = night.booked(this.id).next() {
        let _ = write!(words, " {} is booked.", night.operative(who).surname());
    }
    words += &match (desk.operative(), desk.foresight.reach(this.id)) {
        (Some(who), _) => format!(" {}", prospect(view, this, who)),
        _ if desk.call() == Some(this.id) => " Selected.".into(),
        (None, Reach::Nobody) => " Out of reach.".into(),
        (None, Reach::LongShot) => " Long shot only.".into(),
        (None, Reach::Lights) => " Lights only.".into(),
        (None, Reach::Ordinary) => String::new(),
    };
    if let Some(bargain) = house_bar::bargain(view, this) {
        let _ = write!(words, " {bargain}.");
    }
    ui.say(words);

    let mut detail = view.key_of(this.id).map(|key| format!("Key {key}. ")).unwrap_or_default();
    for note in entry.notes(night).filter_map(|note| notes::in_words(night, this, note)) {
        let _ = write!(detail, "{note}. ");
    }
    if !this.is_an_envelope() {
        let _ = write!(
            detail,
            "{}, or {} heat if lost. ",
            money(night.base_pay(this)),
            night.heat_if_lost(this)
        );
    }
    let _ = write!(detail, "{}.", night.address(this));
    // A caller's words are announced as they ring.
    if !desk.bulletins.quotes(night, night.case_text(this).words()) {
        let _ = write!(detail, " {}", night.case_text(this));
    }
    ui.say_more(detail);
    if desk.call().is_none() && most_pressing(view) == Some(this) {
        ui.say_for(Purpose::NextStep(desk.occasion));
    }
}

/// Of the group that is being filled.
pub fn row(view: DeskView, who: RosterIndex, ui: &mut Ui) {
    let (night, operative) = (view.night, view.night.operative(who));
    let (name, key) = (operative.surname(), view.keys.for_action(KeyAction::SendOperative(who)));
    let Some(call) = view.selected_call() else {
        let is_selected = view.desk.selected == Some(Selection::Operative(who));
        let (duty, mark) = (duty(night, who, ui), if is_selected { " Selected." } else { "" });
        let skills = format!(" {}.", skills_in_words(operative.skills));
        let (first, later) = if night.is_on_call(who) { (&*skills, "") } else { ("", &*skills) };
        ui.say(format_args!("{name}. {duty}.{first}{mark}"));
        let habits =
            night.setup.kit(who).habits.iter().map(|it| format!(" {}: {}", it.name, it.text));
        return ui.say_more(format_args!("Key {key}.{later}{}", habits.collect::<String>()));
    };
    ui.say(format_args!("{name}. {}", prospect(view, call, who)));
    let mut detail = format!("Key {key}.");
    if let Some(preview) = Prospect::of(night, call, who, view.desk.has_lights_on).preview() {
        let job = preview.assessment.job;
        let _ = write!(detail, " Free again in {} s.", whole_seconds(preview.back.likeliest()));
        for (index, card) in night.cards_of(&job) {
            let _ = write!(detail, " {}: {}.", card.name, house_bar::effects(night, &job, index));
        }
    }
    ui.say_more(detail);
    if first_choice(view, call) == Some(who) {
        ui.say_for(Purpose::NextStep(view.desk.occasion));
    }
}

/// Of the group that is being filled.
pub fn summary(DeskView { night, desk, .. }: DeskView, ui: &mut Ui) {
    let (tally, target) = (night.tally(), night.target());
    let is_held = desk.night_clock.is_held || desk.is_stopped(night);
    let mut words = format!(
        "{}{}. ",
        night.setup.time_at(night.now),
        if is_held { ", clock stopped" } else { "" }
    );
    let unanswered = night.waiting().filter(|call| !night.is_taken_on(call)).count();
    let free = night.everyone().filter(|&who| night.is_on_call(who)).count();
    let _ = write!(
        words,
        "{} unanswered, {free} free. Heat {}",
        count(unanswered as u32, "call"),
        night.heat
    );
    if desk.foresight.heat.most != night.heat as i32 {
        let _ = write!(words, ", heading for {}", verdict::heat_range(desk.foresight.heat));
    }
    let _ = match (night.notice_ends, target) {
        (Some(ends), _) => {
            let (under, left) =
                (night.setup.rules.heat.burnt_from, whole_seconds(ends.saturating_sub(night.now)));
            write!(words, ". Get under {under} in {left} s, or be shut down.")
        }
        (None, Some(target)) => write!(words, ", end under {}.", target.heat_under),
        (None, None) => write!(words, ", stay under {}.", night.setup.rules.heat.burnt_from),
    };
    let of = |goal: Option<u32>| {
        goal.filter(|&it| it > 0).map(|it| format!(" of a target of {it}")).unwrap_or_default()
    };
    let _ = match night.headcount().filter(|_| night.is_evacuating()) {
        Some(headcount) => {
            write!(words, " Got out {} of {}.", headcount.rescued, headcount.in_danger)
        }
        None => write!(
            words,
            " Take {}{}. Closed {}{}, clean {}{}, lost {}.",
            money(tally.take),
            of(target.map(|it| it.take)),
            tally.closed,
            of(target.map(|it| it.closed)),
            tally.clean,
            of(target.map(|it| it.clean)),
            tally.lost
        ),
    };
    ui.say(format_args!("{words} Last call {}.", night.setup.chapter.last_call));
    ui.say_for(Purpose::Summary);
}

/// What the map shows that no card or row does.
pub fn map(night: &Night) -> String {
    let mut words = String::from("Map.");
    if let Some(district) = night.dark_district() {
        let _ = write!(words, " Power is out in {}.", district.name());
    }
    if !night.floods.active.is_empty() {
        let _ = write!(words, " {} flooded.", count(night.floods.active.len() as u32, "crossing"));
    }
    for call in &night.open {
        let _ = write!(words, " {} in {}.", night.title(call), night.district(call).name());
    }
    if night.open.is_empty() { words + " No calls." } else { words }
}

fn duty(night: &Night, who: RosterIndex, ui: &Ui) -> String {
    let duty = &night.duties[who];
    let mut words = errand::status(duty, ui).0.to_lowercase();
    words[..1].make_ascii_uppercase();
    if let Some(call) = duty.job().and_then(|job| night.call(job.call)) {
        let _ = write!(words, ", {}", night.title(call));
    }
    if let Some((eta, _)) = night.free_in(who).filter(|_| !night.is_on_call(who)) {
        let _ = write!(words, ", free in {} s", whole_seconds(eta.likeliest()));
    } else if *duty != Duty::Available && night.is_on_call(who) {
        words += ", can take a call";
    }
    if let Some(call) = night.booking(who) {
        let _ = write!(words, ". Booked for {}", the(night.title(call)));
    }
    words
}

fn prospect(view: DeskView, call: &Call, who: RosterIndex) -> String {
    let night = view.night;
    match Prospect::of(night, call, who, view.desk.has_lights_on) {
        Prospect::Send(preview) => order(view, call, who, &preview),
        Prospect::Book(preview) if night.booking(who) == Some(call) => {
            format!("Booked. {}", order(view, call, who, &preview))
        }
        Prospect::Book(preview) => {
            format!("Busy, can be booked. {}", order(view, call, who, &preview))
        }
        Prospect::LongShot(preview) => format!("Long shot, {}%.", preview.assessment.job.odds_pct),
        Prospect::OnlyWithLights => "Only by running the lights.".into(),
        Prospect::Closed(refusal) => format!("No. {refusal}."),
    }
}

fn order(view: DeskView, call: &Call, who: RosterIndex, preview: &Preview) -> String {
    let (night, job) = (view.night, preview.assessment.job);
    let mut words = String::from(if job.grade == Grade::Clean { "Clean" } else { "Rough" });
    if job.pay > 0 {
        let _ = write!(words, ", {}", money(job.pay));
    }
    let _ = write!(words, ", there in {} s.", whole_seconds(preview.arrives.likeliest()));
    if preview.timing != Timing::InTime {
        words += " May be late.";
    } else if preview.completion != Timing::InTime {
        words += " May run past last call.";
    }
    if preview.heat_change.most > 0 {
        let _ = write!(words, " Adds {} heat.", verdict::heat_range(preview.heat_change));
    }
    if job.wound_pct > 0 {
        let _ = write!(words, " {}% risk of a wound.", job.wound_pct);
    }
    let worst = view.desk.foresight.tolls((call.id, who)).max_by_key(|it| it.1);
    if let Some((other, toll)) = worst.and_then(|(other, toll)| Some((night.call(other)?, toll))) {
        let _ = write!(words, " {}", particulars::toll_in_words(night, other, toll));
    }
    if let Some(booked) = night.booking(who).filter(|&booked| booked != call) {
        let _ = write!(words, " Drops {}.", the(night.title(booked)));
    }
    if let Some(time) = verdict::missed_choice(night, who, preview) {
        let _ = write!(words, " Not back for the {time} calls.");
    } else if let Some(story) = night.caller_left_waiting(who, night.now + preview.back.likeliest())
    {
        let _ = write!(words, " Leaves nobody for {}, who calls soon.", story.surname());
    }
    words
}

/// The one that an eye would go to: in time, then clean, then free now. What it gives up is not weighed.
fn first_choice(view: DeskView, call: &Call) -> Option<RosterIndex> {
    view.night.everyone().min_by_key(|&who| {
        let prospect = Prospect::of(view.night, call, who, view.desk.has_lights_on);
        let merits = prospect
            .preview()
            .map(|it| (it.timing == Timing::InTime, it.assessment.job.grade == Grade::Clean));
        Reverse((prospect.is_open(), merits, matches!(prospect, Prospect::Send(_))))
    })
}

/// `None` while the clock runs, since the player's cursor is then their own to move.
fn most_pressing<'a>(view: DeskView<'a>) -> Option<&'a Call> {
    let (night, desk) = (view.night, view.desk);
    let is_wanted =
        desk.night_clock.is_held || desk.is_stopped(night) || desk.operative().is_some();
    let unanswered = night.waiting().filter(|call| is_wanted && !night.is_taken_on(call));
    unanswered.min_by_key(|call| (call.is_an_envelope(), !call.priority, call.deadline))
}
