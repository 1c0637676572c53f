//! A night's result and events, as the commands print them.

mod museum;
mod run;

use std::fmt;
use std::io::{self, Write};

use rules::content::{Content, District, Headcount};
use rules::sim::bots::Career;
use rules::sim::dispatch::{
    Band, Event, Finish, Gamble, Grade, Loss, Mark, Night, Outcome, Settled, Tally,
};
use rules::sim::{Digest, TICKS_PER_SECOND, Tick};
use serde::Serialize;
use serde_json::{Value, json};

pub use museum::{RoundRun, round_event_json};
pub use run::WholeRun;

/// One run, as JSON or as a line of a table.
pub trait Row: Serialize + fmt::Display {
    const HEADING: &str;
    const GOAL: &str = "met the target";
    fn met(&self) -> bool;
}

#[derive(Serialize)]
pub struct Run {
    seed: u64,
    chapter: usize,
    calls: u32,
    closed: u32,
    clean: u32,
    lost: u32,
    take: u32,
    heat: u32,
    met: bool,
    /// Only for a night with an evacuation.
    #[serde(flatten)]
    headcount: Option<Headcount>,
    hash: Digest,
}

impl Run {
    pub fn of(night: &Night) -> Self {
        let Tally { calls, closed, clean, lost, take, heat, met, .. } = night.tally();
        Self {
            seed: night.setup.seed,
            chapter: night.setup.run_night.unwrap_or(night.setup.number),
            calls,
            closed,
            clean,
            lost,
            take,
            heat,
            met,
            headcount: night.headcount(),
            hash: night.hash(),
        }
    }
}

impl Row for Run {
    const HEADING: &str = "    seed  calls  closed  clean  lost   take  heat  target  hash";

    fn met(&self) -> bool {
        self.met
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed, calls, closed, clean, lost, take, heat, met, hash, .. } = self;
        let target = if *met { "met" } else { "missed" };
        write!(f, "{seed:8}  {calls:5}  {closed:6}  {clean:5}  {lost:4}  ")?;
        write!(f, "{take:5}  {heat:4}  {target:6}  {hash}")?;
        match self.headcount {
            Some(Headcount { rescued, in_danger }) => {
                write!(f, "  {rescued} of {in_danger} got out")
            }
            None => Ok(()),
        }
    }
}

#[derive(Serialize)]
pub struct CampaignRun {
    seed: u64,
    met: bool,
    retries: u32,
    ending: Option<String>,
    nights: Vec<Run>,
}

impl CampaignRun {
    pub fn of(content: &Content, career: &Career) -> Self {
        Self {
            seed: career.agency.seed,
            met: career.is_finished,
            retries: career.retries,
            ending: career.is_finished.then(|| career.agency.ending(content).id.clone()),
            nights: career.nights.iter().map(|played| Run::of(&played.night)).collect(),
        }
    }
}

impl Row for CampaignRun {
    const HEADING: &str = "    seed  nights  retries  reached  ending";

    fn met(&self) -> bool {
        self.met
    }
}

impl fmt::Display for CampaignRun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed, retries, ending, nights, .. } = self;
        let (reached, ending) = (nights.last().map_or(0, |night| night.chapter), ending.as_deref());
        write!(
            f,
            "{seed:8}  {:6}  {retries:7}  {reached:7}  {}",
            nights.len(),
            ending.unwrap_or("gave up")
        )
    }
}

pub fn print_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn print_table<R: Row>(out: &mut impl Write, runs: &[R]) -> io::Result<()> {
    writeln!(out, "{}", R::HEADING)?;
    runs.iter().try_for_each(|run| writeln!(out, "{run}"))
}

/// `seed` is the run's, which in a campaign is not the night's.
pub fn event_json(seed: u64, night: &Night, event: &Event) -> Value {
    let mut line = match *event {
        Event::Landed { call, heat } => json!({
            "code": night.template(&call).code,
            "place": night.place(&call).id(),
            "priority": call.priority,
            "timer": in_seconds(call.deadline - call.landed),
            "heat": heat,
            "text": night.case_text(&call).words(),
            "text_id": night.case_text(&call).id(),
            "barred": call.barred,
            "envelope": night.envelope(&call).map(|envelope| envelope.heat),
            "people": call.people(),
            "story": night.story(&call).map(|story| &story.id),
        }),
        Event::Sent { who, long_shot, lights, .. } => {
            json!({"operative": who, "long_shot": long_shot, "lights": lights})
        }
        Event::Rolled { who, roll, .. } => {
            let gamble = if roll.gamble == Gamble::Wound { "wound" } else { "long_shot" };
            json!({"operative": who, "for": gamble, "odds": roll.odds_pct, "roll": roll.number})
        }
        Event::Recalled { who, .. }
        | Event::Booked { who, .. }
        | Event::BookingLapsed { who, .. }
        | Event::HabitLapsed { who, .. }
        | Event::Arrived { who, .. }
        | Event::Wounded { who, .. }
        | Event::Resting(who) => json!({"operative": who}),
        Event::Settled(settled) => settled_json(&settled),
        Event::BandChanged { to, .. } => json!({"band": band_id(to)}),
        Event::Flooded(street) | Event::Drained(street) => json!({"street": street.ends()}),
        Event::Blackout(district) | Event::PowerBack(district) => {
            json!({"district": district_id(district)})
        }
        Event::Trick { card, mark } => {
            let rule = &night.setup.house[card].name;
            match mark {
                Mark::Call(id) => json!({"rule": rule, "call": id}),
                Mark::Operative(who) => json!({"rule": rule, "operative": who}),
                Mark::Nothing => json!({"rule": rule}),
            }
        }
        Event::FavorUsed(_) | Event::Evacuation | Event::LastCall => json!({}),
        Event::Finished(finish) => json!({"early": finish == Finish::ShutDown}),
    };
    line["event"] = event.name().into();
    if let Some(call) = event.call() {
        line["call"] = call.id.into();
    }
    if let Some(who) = line.get("operative").and_then(Value::as_u64) {
        line["operative_id"] = night.operative(who as usize).id().into();
    }
    line["seed"] = seed.into();
    line["chapter"] = night.setup.run_night.unwrap_or(night.setup.number).into();
    line["t"] = in_seconds(night.now).into();
    line
}

fn settled_json(Settled { outcome, heat_change, .. }: &Settled) -> Value {
    match *outcome {
        Outcome::Closed { by, with, grade, skills, pay } => json!({
            "operative": by,
            "partner": with,
            "skills": skills,
            "long_shot": grade == Grade::LongShot,
            "clean": grade == Grade::Clean,
            "pay": pay,
            "heat_change": heat_change,
        }),
        Outcome::Lost(loss) => {
            let cause = match loss {
                Loss::Unanswered => "unanswered",
                Loss::ShortHanded => "short_handed",
                Loss::TooLate(_) => "late",
                Loss::LongShotFailed(_) => "long_shot",
                Loss::Refused => "refused",
                Loss::Sold(pay) => return json!({"pay": pay}),
                Loss::Abandoned => "abandoned",
            };
            json!({"cause": cause, "heat_change": heat_change})
        }
    }
}

/// Scripts match on these, so they are kept apart from the names on screen.
fn band_id(band: Band) -> &'static str {
    match band {
        Band::Quiet => "quiet",
        Band::Watched => "watched",
        Band::Hot => "hot",
        Band::Burnt => "burnt",
    }
}

/// Scripts match on these, so they are kept apart from the names on screen.
fn district_id(district: District) -> &'static str {
    match district {
        District::Uptown => "Uptown",
        District::Theaters => "the Theaters",
        District::Yards => "the Yards",
        District::Bottoms => "the Bottoms",
    }
}

fn in_seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
