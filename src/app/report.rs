//! A night's result and events, as the commands print them.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::sim::dispatch::{Event, Finish, Grade, Loss, Night, Outcome, Settled, Tally};
use crate::sim::{Digest, TICKS_PER_SECOND, Tick};

#[derive(Serialize)]
pub struct Run {
    seed: u64,
    calls: u32,
    closed: u32,
    clean: u32,
    lost: u32,
    take: u32,
    heat: u32,
    pub met: bool,
    hash: Digest,
}

impl Run {
    pub fn of(night: &Night) -> Self {
        let Tally { calls, closed, clean, lost, take, heat, met } = night.tally();
        Self {
            seed: night.setup.seed,
            calls,
            closed,
            clean,
            lost,
            take,
            heat,
            met,
            hash: night.hash(),
        }
    }
}

pub fn print_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn print_table(out: &mut impl Write, runs: &[Run]) -> io::Result<()> {
    writeln!(out, "    seed  calls  closed  clean  lost   take  heat  target  hash")?;
    for Run { seed, calls, closed, clean, lost, take, heat, met, hash } in runs {
        let target = if *met { "met" } else { "missed" };
        write!(out, "{seed:8}  {calls:5}  {closed:6}  {clean:5}  {lost:4}  ")?;
        writeln!(out, "{take:5}  {heat:4}  {target:6}  {hash}")?;
    }
    Ok(())
}

pub fn event_json(night: &Night, event: &Event) -> Value {
    let mut line = match *event {
        Event::Landed { call, heat } => json!({
            "event": "call",
            "call": call.id,
            "code": night.template(&call).code,
            "place": night.place(&call).name,
            "priority": call.priority,
            "timer": in_seconds(call.deadline - call.landed),
            "heat": heat,
            "text": night.case_text(&call),
            "barred": call.barred,
        }),
        Event::Sent { call, who, long_shot } => {
            json!({"event": "sent", "call": call.id, "operative": who, "long_shot": long_shot})
        }
        Event::Recalled { call, who } => {
            json!({"event": "recalled", "call": call.id, "operative": who})
        }
        Event::Arrived { call, who } => {
            json!({"event": "arrived", "call": call.id, "operative": who})
        }
        Event::Settled(settled) => settled_json(&settled),
        Event::BandChanged { to, .. } => json!({"event": "band", "band": to.name().to_lowercase()}),
        Event::LastCall => json!({"event": "last_call"}),
        Event::Finished(finish) => json!({"event": "end", "early": finish == Finish::ShutDown}),
    };
    line["seed"] = night.setup.seed.into();
    line["t"] = in_seconds(night.now).into();
    line
}

fn settled_json(Settled { call, outcome, heat_change, .. }: &Settled) -> Value {
    match *outcome {
        Outcome::Closed { by, grade, skills, pay } => json!({
            "event": "closed",
            "call": call.id,
            "operative": by,
            "skills": skills,
            "long_shot": grade == Grade::LongShot,
            "clean": grade == Grade::Clean,
            "pay": pay,
            "heat_change": heat_change,
        }),
        Outcome::Lost(loss) => {
            let cause = match loss {
                Loss::Unanswered => "unanswered",
                Loss::TooLate(_) => "late",
                Loss::LongShotFailed(_) => "long_shot",
                Loss::Abandoned => "abandoned",
            };
            json!({"event": "lost", "call": call.id, "cause": cause, "heat_change": heat_change})
        }
    }
}

fn in_seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
