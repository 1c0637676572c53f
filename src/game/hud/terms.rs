//! A night's target and wrinkles in words, from the figures in use.

use std::fmt::{self, Display};

use rules::content::{Chapter, Content, Difficulty, Lights, MAX_RATING, Person, Target, Wrinkle};
use rules::sim::campaign::{Agency, Books};
use rules::sim::dispatch::Setup;
use ui::{Emphasis, Theme, Ui, WidgetId};

use super::format::money;
use super::page;

/// The rest of what is new waits until it matters at the desk.
const TOLD_BEFOREHAND: usize = 2;

pub fn name(wrinkle: Wrinkle) -> &'static str {
    match wrinkle {
        Wrinkle::Resting => "RESTING",
        Wrinkle::RoughHeat => "ROUGH WORK",
        Wrinkle::Wounds => "WOUNDS",
        Wrinkle::Floods => "FLOODS",
        Wrinkle::Blackouts => "BLACKOUTS",
        Wrinkle::Chains => "LEADS",
        Wrinkle::TwoHanders => "TWO-HANDERS",
        Wrinkle::Envelopes => "ENVELOPES",
        Wrinkle::Lights => "RUNNING THE LIGHTS",
        Wrinkle::RisingWater => "THE WATER",
        Wrinkle::Habits => "HABITS",
        Wrinkle::Bunches => "BUNCHES",
        Wrinkle::Evacuation => "THE EVACUATION",
    }
}

pub fn explain(wrinkle: Wrinkle, chapter: &Chapter) -> impl Display {
    fmt::from_fn(move |f| match wrinkle {
        Wrinkle::Resting => {
            let (pay, rest_s) = chapter.rest.map_or((0, 0), |rest| (rest.hard_pay, rest.rest_s));
            write!(
                f,
                "After a case worth {} or more, an operative rests {rest_s} s at HQ.",
                money(pay)
            )
        }
        Wrinkle::RoughHeat => {
            write!(f, "A close that is not clean adds {} heat.", chapter.rough_heat)
        }
        Wrinkle::Wounds => {
            let work = if chapter.envelopes.is_some() {
                "Rough FRC work, or a FRC envelope,"
            } else {
                "Rough FRC work"
            };
            let nights =
                if chapter.on_shift.is_some() { "tonight and tomorrow" } else { "for the night" };
            write!(f, "{work} has a {}% risk of a wound: out {nights}.", chapter.wound_pct)
        }
        Wrinkle::RisingWater => {
            let district = chapter.rising_water.map_or("the city", |it| it.district.name());
            write!(f, "The river takes {district} street by street, and does not give them back.")
        }
        Wrinkle::Habits => f.write_str(
            "A name in blue on a row is a habit that applies. Point at the row to read it.",
        ),
        Wrinkle::Bunches => {
            f.write_str("Calls land together. Read them all first: two may want the same person.")
        }
        Wrinkle::Evacuation => write!(
            f,
            "From {} every call is people. They pay nothing and change no heat, and rough work is \
             slow. Anyone can be sent from the road. Keep heat for the lights.",
            chapter.trade_ends()
        ),
        Wrinkle::Floods => {
            f.write_str("Flooded streets close for a while. Routes and ETAs go round them.")
        }
        Wrinkle::Blackouts => {
            f.write_str("Sent to a dark district, STH counts one higher and TCH one lower.")
        }
        Wrinkle::Envelopes => {
            f.write_str("A manila card pays well and adds heat. Refusing it costs nothing.")
        }
        Wrinkle::Lights => {
            let Lights { drive_pct, heat } =
                chapter.lights.unwrap_or(Lights { drive_pct: 100, heat: 0 });
            write!(f, "Any order can drive out in {drive_pct}% of the time, for {heat} heat.")
        }
        Wrinkle::Chains => f.write_str("Closing a lead opens a second call that pays more."),
        Wrinkle::TwoHanders => {
            f.write_str("Send two. They pool their skills and start when both arrive.")
        }
    })
}

fn target_in_words(chapter: &Chapter, target: Option<Target>) -> impl Display {
    fmt::from_fn(move |f| {
        let Some(Target { closed, clean, take, heat_under }) = target else {
            let more = if chapter.evacuation.is_some() { ", and get everyone out" } else { "" };
            return write!(f, "Keep the desk open until {}{more}.", chapter.last_call);
        };
        match (closed.max(clean), clean) {
            (0, _) => {}
            (closed, 0) => write!(f, "Close {closed}, ")?,
            (closed, clean) => write!(f, "Close {closed}, {clean} of them clean, ")?,
        }
        match (closed.max(clean), take) {
            (0, 0) => return write!(f, "End with heat under {heat_under}."),
            (_, 0) => {}
            (0, take) => write!(f, "Take {}, ", money(take))?,
            (_, take) => write!(f, "take {}, ", money(take))?,
        }
        write!(f, "and end with heat under {heat_under}.")?;
        if chapter.scored {
            write!(f, " All work stops at {}.", chapter.last_call)?;
        }
        Ok(())
    })
}

/// `target` is the chapter's, at the difficulty in use.
pub fn target(ui: &mut Ui, chapter: &Chapter, target: Option<Target>) {
    page::captioned(ui, "TONIGHT'S TARGET", |ui| {
        ui.paragraph(ui.theme.text.strong, ui.theme.color.amber, target_in_words(chapter, target))
    });
}

/// Every wrinkle that the night has, new or not.
pub fn in_force(Setup { chapter, templates, kits, .. }: &Setup) -> impl Iterator<Item = Wrinkle> {
    let wrinkles = [
        (Wrinkle::Evacuation, chapter.evacuation.is_some()),
        (Wrinkle::Bunches, chapter.bunches.is_some()),
        (Wrinkle::Resting, chapter.rest.is_some()),
        (Wrinkle::RoughHeat, chapter.rough_heat > 0),
        (Wrinkle::Envelopes, chapter.envelopes.is_some()),
        (Wrinkle::Lights, chapter.lights.is_some()),
        (Wrinkle::Wounds, chapter.wound_pct > 0),
        (Wrinkle::Habits, kits.iter().any(|kit| !kit.habits.is_empty())),
        (Wrinkle::Floods, chapter.floods.is_some()),
        (Wrinkle::RisingWater, chapter.rising_water.is_some()),
        (Wrinkle::Blackouts, chapter.blackouts.is_some()),
        (Wrinkle::Chains, templates.iter().any(|it| it.leads_to.is_some())),
        (Wrinkle::TwoHanders, templates.iter().any(|it| it.two_hander)),
    ];
    wrinkles.into_iter().filter_map(|(wrinkle, applies)| applies.then_some(wrinkle))
}

/// The coming night's target, and what is new in it.
pub fn tonight(ui: &mut Ui, agency: &Agency, content: &Content, difficulty: Difficulty) {
    let Theme { color, text, .. } = ui.theme;
    let chapter = agency.tonight(content);
    target(ui, chapter, content.campaign.leeway(difficulty).target(chapter, agency.chapter));
    let books = agency.books(content, 0);
    if books.overhead() > 0 {
        let has_a_take = chapter.target.is_none_or(|target| target.take > 0);
        let advice = if has_a_take { "" } else { " Every case past the target helps to pay them." };
        let words = format_args!("{} at sunrise.{advice}", overhead(&books));
        ui.paragraph(text.body, color.ink, words);
    }
    if agency.heat > 0 {
        let words = format_args!("You start with heat {}, carried from last night.", agency.heat);
        ui.paragraph(text.body, color.sodium, words);
    }
    choice(ui, agency, content);
    if chapter.rough_heat > 0 && !chapter.new.contains(&Wrinkle::RoughHeat) {
        ui.text(
            text.body,
            color.ink,
            format_args!("A rough close adds {} heat tonight.", chapter.rough_heat),
        );
    }
    if agency.on_notice {
        let warning = "Last night ended Burnt, so tonight's countdown is half as long.";
        page::captioned(ui, "ON NOTICE", |ui| ui.paragraph(text.body, color.red, warning));
    }
    for &wrinkle in chapter.new.iter().take(TOLD_BEFOREHAND) {
        page::captioned(ui, format_args!("NEW · {}", name(wrinkle)), |ui| {
            ui.paragraph(text.body, color.ink, explain(wrinkle, chapter));
        });
    }
}

/// What is due, as the start of a sentence.
pub fn overhead(books: &Books) -> impl Display {
    let what = if books.arrears > 0 { "Unpaid rent and wages" } else { "Rent and wages" };
    let bill = money(books.overhead());
    fmt::from_fn(move |f| write!(f, "{what} take {bill}"))
}

/// Told the day before, while there is time to make a second expert.
fn choice(ui: &mut Ui, agency: &Agency, content: &Content) {
    let Theme { color, text, .. } = ui.theme;
    let Some((skill, sides)) =
        agency.expertise_wanted(content).zip(agency.episode(content).sides())
    else {
        return;
    };
    let means = if agency.tonight(content).training { "gear or training" } else { "gear" };
    let line_up = agency.line_up(content);
    let mut names =
        agency.experts(&line_up, skill).map(|who| agency.staff[who].operative.surname());
    page::captioned(
        ui,
        format_args!("AT {} · TWO CALLS NEED {skill} {MAX_RATING}", sides[0].at),
        |ui| {
            let mut say = |tint, words: &dyn Display| ui.paragraph(text.body, tint, words);
            let [one, other] =
                sides.map(|it| content.story.person(&it.caller).map_or("", Person::surname));
            say(color.ink, &format_args!("{one} and {other} will ring together."));
            match (names.next(), names.next()) {
                (None, _) => say(
                    color.red,
                    &format_args!("Nobody on shift has it. Make an expert with {means}."),
                ),
                (Some(only), None) => say(
                    color.magenta,
                    &format_args!(
                        "{only} can take one. To save both, make a second expert with {means}."
                    ),
                ),
                (Some(one), Some(other)) => {
                    say(color.green, &format_args!("{one} and {other} can save both."))
                }
            }
        },
    );
}

/// The chapter's side contract, while it is on offer.
pub fn contract(ui: &mut Ui, id: WidgetId, agency: &Agency, content: &Content) {
    if agency.has_contract() {
        let most = money(content.museum.contract_limit);
        ui.button(id, Emphasis::Plain, format_args!("MUSEUM JOB · PAYS UP TO {most}"));
    }
}
