//! The radio log: events as lines of type.

use std::collections::VecDeque;

use frame::{Color, Palette};
use rules::content::{Recording, TimeOfDay};
use rules::sim::Tick;
use rules::sim::dispatch::{Band, Call, Event, Finish, Grade, Loss, Night, Outcome, Settled};
use ui::{Align, Node, Theme, Ui};

use crate::hud::SIZES;
use crate::hud::format::{in_seconds, money, people};
use crate::soundtrack::reply;

const LINES: usize = 4;

pub struct Log(VecDeque<Line>);

struct Line {
    time: TimeOfDay,
    text: String,
    tone: Tone,
    typed_at: Tick,
}

#[derive(Clone, Copy)]
enum Tone {
    Plain,
    Call,
    Radio,
    Story,
    Good,
    Bad,
}

impl Tone {
    fn color(self, color: &Palette) -> Color {
        match self {
            Self::Plain => color.ink,
            Self::Call => color.amber,
            Self::Radio => color.cyan,
            Self::Story => color.magenta,
            Self::Good => color.green,
            Self::Bad => color.red,
        }
    }
}

impl Log {
    pub fn new(night: &Night) -> Self {
        let mut log = Self(VecDeque::new());
        log.write(night, Tone::Plain, "Desk open. Click a call, then click who goes.".into(), 0);
        log
    }

    /// Whether it typed anything.
    pub fn on_event(&mut self, night: &Night, event: &Event, clock: Tick) -> bool {
        let line = describe(night, event);
        let is_news = line.is_some();
        if let Some((tone, text)) = line {
            self.write(night, tone, text, clock);
        }
        if let Event::Settled(Settled { call, outcome, .. }) = event
            && let Some(story) = night.story(call)
        {
            let words = if outcome.is_closed() { &story.closed } else { &story.lost };
            self.write(night, Tone::Story, format!("{}: {words}", story.surname()), clock);
        }
        if let Event::Landed { call: call @ Call { barred: Some(who), .. }, .. } = event {
            let (name, code) = (night.operative(*who).surname(), &night.template(call).code);
            let text = format!("10-99 on channel 7. Police expect {name} at that {code}.");
            self.write(night, Tone::Bad, text, clock);
        }
        is_news
    }

    fn write(&mut self, night: &Night, tone: Tone, text: String, typed_at: Tick) {
        if self.0.len() == LINES {
            self.0.pop_front();
        }
        self.0.push_back(Line { time: night.setup.time_at(night.now), text, tone, typed_at });
    }

    /// For a cramped desk: whatever is on the air, or else the latest line.
    pub fn draw_strip(&self, ui: &mut Ui, on_air: Option<Caption>) {
        let Theme { color, text, .. } = ui.theme;
        ui.panel(Node::row().height(SIZES.log_strip).padding(20.0, 0.0), |ui| {
            if let Some(Caption { speaker, words }) = on_air {
                ui.paragraph(text.body, color.cyan, format_args!("{speaker}: {words}"));
            } else if let Some(line) = self.0.back() {
                ui.paragraph(text.body, line.tone.color(color), &line.text);
            }
        });
    }

    pub fn draw(&self, ui: &mut Ui, clock: Tick) {
        let Theme { color, text, size, seconds, .. } = ui.theme;
        ui.panel(Node::column().height(SIZES.log).padding(size.padding, 14.0).gap(4.0), |ui| {
            ui.header("RADIO LOG", |_| {});
            let lines = Node::column().grow().padding(size.padding, 0.0).along(Align::End);
            ui.group(lines.gap(1.0).clipping(), |ui| {
                for line in &self.0 {
                    let letters = (in_seconds(clock - line.typed_at) / seconds.letter).floor();
                    ui.group(Node::row().gap(10.0), |ui| {
                        ui.text(text.body, color.ink_dim, line.time);
                        let label = ui.label(text.body, line.tone.color(color), &line.text);
                        let typed = if ui.is_still {
                            1.0
                        } else {
                            letters / line.text.chars().count() as f32
                        };
                        ui.add(label.revealed(typed));
                    });
                }
            });
        });
    }
}

/// A line on the air.
#[derive(Clone, Copy)]
pub struct Caption<'a> {
    pub speaker: &'a str,
    pub words: &'a str,
}

impl<'a> Caption<'a> {
    /// A recording knows its speaker by their id, and a mod may have given them another name.
    pub fn of(line: &'a Recording, night: &'a Night) -> Self {
        let operatives = night.setup.roster.iter().map(|it| (it.id(), it.name.as_str()));
        let callers = night.setup.story.iter().map(|it| (it.caller_id(), it.caller.as_str()));
        let known = operatives.chain(callers).find(|&(id, _)| id == line.speaker);
        Self { speaker: known.map_or(&line.speaker, |(_, name)| name), words: &line.text }
    }
}

fn describe(night: &Night, event: &Event) -> Option<(Tone, String)> {
    let says = || {
        let quote = |(who, words)| format!("{}: {words}", night.operative(who).surname());
        reply(night, event).map(quote).unwrap_or_default()
    };
    Some(match *event {
        Event::Landed { call, .. } if call.is_an_envelope() => {
            let (client, pay) = (&night.envelope(&call)?.client, money(night.base_pay(&call)));
            (Tone::Plain, format!("An envelope under the door. {pay}, from {client}."))
        }
        Event::Settled(settled) if settled.call.is_an_envelope() => {
            let (client, heat) = (&night.envelope(&settled.call)?.client, settled.heat_change);
            match settled.outcome {
                Outcome::Closed { pay, .. } => {
                    (Tone::Plain, format!("{client} pays {}, heat {heat:+}.", money(pay)))
                }
                Outcome::Lost(_) => (Tone::Plain, format!("{client} will ask elsewhere.")),
            }
        }
        Event::Landed { call, .. } if call.people().is_some() => {
            let (count, place) = (people(call.people()?), &night.place(&call).name);
            (Tone::Call, format!("{count} at {place}."))
        }
        Event::Settled(Settled { call, outcome, .. }) if call.people().is_some() => {
            let (count, place) = (people(call.people()?), &night.place(&call).name);
            match outcome {
                Outcome::Closed { .. } => (Tone::Good, format!("{count} out of {place}.")),
                Outcome::Lost(_) => (Tone::Bad, format!("{place} has stopped ringing. {count}.")),
            }
        }
        Event::Landed { call, .. } => {
            let (template, place) = (night.template(&call), &night.place(&call).name);
            let (tone, lead) =
                if call.priority { (Tone::Bad, "PRIORITY ") } else { (Tone::Call, "") };
            (tone, format!("{lead}{} {}, {place}.", template.code, night.title(&call)))
        }
        Event::Sent { .. } | Event::Arrived { .. } | Event::Recalled { .. } => {
            (Tone::Radio, Some(says()).filter(|words| !words.is_empty())?)
        }
        Event::HabitLapsed { who, leaver, .. } => {
            let [name, leaver] = [who, leaver].map(|who| night.operative(who).surname());
            (Tone::Bad, format!("{leaver} has turned back, so {name} loses a habit."))
        }
        Event::Evacuation => {
            (Tone::Story, "All other lines are held. The Bottoms is calling.".into())
        }
        Event::Booked { call, who } => {
            let (name, code) = (night.operative(who).surname(), &night.template(&call).code);
            (Tone::Radio, format!("{name} will take the {code} next."))
        }
        Event::BookingLapsed { call, who } => {
            let (name, code) = (night.operative(who).surname(), &night.template(&call).code);
            (Tone::Bad, format!("{name} can no longer take the {code}. It is still waiting."))
        }
        Event::Settled(settled) => ending(night, &settled, says()),
        Event::BandChanged { from, to } => {
            (if to > from { Tone::Bad } else { Tone::Good }, band_news(night, to, to > from))
        }
        Event::Wounded { who, .. } => (
            Tone::Bad,
            format!("{} is hurt, and down for the night.", night.operative(who).surname()),
        ),
        Event::FavorUsed(_) => {
            (Tone::Good, "A sergeant who owes you has mislaid the report.".into())
        }
        Event::Blackout(district) => (Tone::Plain, format!("Power out: {}.", district.name())),
        // The map and the roster tell these better than four lines of log could.
        Event::Resting(_) | Event::Flooded(_) | Event::Drained(_) | Event::PowerBack(_) => {
            return None;
        }
        Event::LastCall => (Tone::Plain, "Lines closed. Finish what is open.".into()),
        Event::Finished(Finish::Sunrise) => (Tone::Plain, "That is the last of them.".into()),
        Event::Finished(Finish::ShutDown) => {
            (Tone::Bad, "Police on the stairs. Desk closed.".into())
        }
    })
}

fn ending(night: &Night, settled: &Settled, reply: String) -> (Tone, String) {
    let Settled { call, outcome, heat_change, .. } = settled;
    let code = &night.template(call).code;
    let lost = |how, rest| (Tone::Bad, format!("{code} {how}, heat {heat_change:+}. {rest}"));
    match *outcome {
        Outcome::Closed { pay: 0, .. } => (Tone::Good, format!("{code} done. {reply}")),
        Outcome::Closed { grade: Grade::Clean, pay, .. } => {
            (Tone::Good, format!("{code} clean, {}. {reply}", money(pay)))
        }
        Outcome::Closed { pay, .. } if *heat_change == 0 => {
            (Tone::Plain, format!("{code} rough, {}. {reply}", money(pay)))
        }
        Outcome::Closed { .. } => {
            (Tone::Plain, format!("{code} rough, heat {heat_change:+}. {reply}"))
        }
        Outcome::Lost(Loss::TooLate(_)) => lost("late", reply),
        Outcome::Lost(Loss::LongShotFailed(_)) => lost("blown", reply),
        Outcome::Lost(Loss::Unanswered | Loss::Refused) if night.heat_if_lost(call) == 0 => {
            (Tone::Bad, format!("Nobody went to {}.", night.place(call).name))
        }
        Outcome::Lost(Loss::Unanswered | Loss::Refused) => {
            lost("lost", format!("Nobody came to {}.", night.place(call).name))
        }
        Outcome::Lost(Loss::ShortHanded) => lost("lost", "It needed two.".into()),
        Outcome::Lost(Loss::Abandoned) => (Tone::Bad, format!("{code} left open.")),
    }
}

fn band_news(night: &Night, band: Band, is_rising: bool) -> String {
    let rules = &night.setup.rules.heat;
    match (band, is_rising) {
        (Band::Watched, true) => {
            let shorter = 100 - rules.watched_timer_pct;
            format!("WATCHED. A prowl car outside. New timers are {shorter}% shorter.")
        }
        (Band::Hot, true) => "HOT. The police are listening on channel 7. Expect 10-99s.".into(),
        (Band::Burnt, _) => {
            format!(
                "BURNT. Get under {} before the countdown ends. At 100 it ends at once.",
                rules.burnt_from
            )
        }
        _ => format!("Heat is down to {}.", band.name()),
    }
}
