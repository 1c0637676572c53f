//! The radio log: events as lines of type.

use std::collections::VecDeque;

use frame::{Color, Palette};
use rules::content::{Card, Recording, Trick};
use rules::sim::dispatch::{
    Band, Call, Event, Finish, Gamble, Grade, Loss, Mark, Night, Outcome, Roll, Settled,
};

use crate::hud::format::{money, people, the};
use crate::soundtrack::reply;

const LINES: usize = 6;

pub struct Log {
    lines: VecDeque<Line>,
    /// The latest call whose ending is worth a word.
    pub last_ending: Option<Settled>,
}

pub struct Line {
    pub text: String,
    tone: Tone,
}

impl Line {
    pub fn color(&self, color: &Palette) -> Color {
        self.tone.color(color)
    }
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
    pub fn new() -> Self {
        let mut log = Self { lines: VecDeque::new(), last_ending: None };
        log.write(Tone::Plain, "Desk open. Click a call, then click who goes.".into());
        log
    }

    /// Oldest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + ExactSizeIterator {
        self.lines.iter()
    }

    /// Whether it typed anything.
    pub fn on_event(&mut self, night: &Night, event: &Event) -> bool {
        let line = describe(night, event);
        let is_news = line.is_some();
        if let Some((tone, text)) = line {
            self.write(tone, text);
        }
        if let Event::Settled(settled) = event {
            if let Some(story) = night.story(&settled.call) {
                let words = if settled.outcome.is_closed() { &story.closed } else { &story.lost };
                self.write(Tone::Story, format!("{}: {words}", story.surname()));
            } else if !matches!(
                settled.outcome,
                Outcome::Lost(Loss::Refused | Loss::Abandoned | Loss::Sold(_))
            ) {
                self.last_ending = Some(*settled);
            }
        }
        if let Event::Landed { call: call @ Call { barred: Some(who), .. }, .. } = event {
            let (name, title) = (night.operative(*who).surname(), the(night.title(call)));
            self.write(Tone::Bad, format!("10-99 on channel 7. Police expect {name} at {title}."));
        }
        is_news
    }

    pub fn tell_of_an_undo(&mut self) {
        self.write(Tone::Plain, "Belay that.".into());
    }

    pub fn tell_of_a_refused_trick(&mut self, card: &Card) {
        let need = match card.trick {
            Some(Trick::Hold { .. }) => "a call that nobody has reached, once each",
            Some(Trick::Sell { .. }) => "a call that nobody has, and not an envelope",
            Some(Trick::Haggle { .. }) => "a call that nobody has, once each",
            Some(Trick::Cab { .. }) => "someone who is driving home or resting",
            Some(Trick::Marker { .. }) => "some heat, and a marker left",
            Some(Trick::Solicit { .. }) => "open lines, and a number left",
            Some(Trick::TipOff | Trick::Relay) | None => return,
        };
        self.write(Tone::Bad, format!("{} needs {need}.", card.name));
    }

    fn write(&mut self, tone: Tone, text: String) {
        if self.lines.len() == LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(Line { text, tone });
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

pub fn words_for(night: &Night, event: &Event) -> Option<String> {
    describe(night, event).map(|(_, words)| words)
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
            let (count, place) = (people(call.people()?), night.address(&call));
            (Tone::Call, format!("{count} at {place}."))
        }
        Event::Settled(Settled { call, outcome, .. }) if call.people().is_some() => {
            let (count, place) = (people(call.people()?), night.address(&call));
            match outcome {
                Outcome::Closed { .. } => (Tone::Good, format!("{count} out of {place}.")),
                Outcome::Lost(_) => (Tone::Bad, format!("{place} has stopped ringing. {count}.")),
            }
        }
        Event::Landed { call, .. } => {
            let (template, place) = (night.template(&call), night.address(&call));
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
        Event::Rolled { who, roll, .. } => describe_a_roll(night.operative(who).surname(), roll),
        Event::Trick { card, mark } => (Tone::Radio, describe_a_trick(night, card, mark)?),
        Event::Evacuation => (Tone::Story, "No new business. The Bottoms is calling.".into()),
        Event::Booked { call, who } => {
            let (name, title) = (night.operative(who).surname(), the(night.title(&call)));
            (Tone::Radio, format!("{name} will take {title} next."))
        }
        Event::BookingLapsed { call, who } => {
            let (name, title) = (night.operative(who).surname(), the(night.title(&call)));
            (Tone::Bad, format!("{name} can no longer take {title}. It is still waiting."))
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

fn describe_a_trick(night: &Night, card: usize, mark: Mark) -> Option<String> {
    let subject = match mark {
        Mark::Call(id) => night.title(night.call(id)?),
        Mark::Operative(who) => night.operative(who).surname(),
        Mark::Nothing => "",
    };
    Some(match night.setup.house[card].trick? {
        Trick::Hold { extra_s, .. } => format!("{subject}: they will hold another {extra_s} s."),
        Trick::Haggle { .. } => format!("{subject}: they will pay more, but not wait."),
        Trick::Cab { .. } => format!("{subject} is at HQ, and slightly green."),
        Trick::Marker { debt, .. } => format!("The captain takes your marker for {}.", money(debt)),
        Trick::Sell { .. } | Trick::Solicit { .. } | Trick::TipOff | Trick::Relay => return None,
    })
}

fn describe_a_roll(name: &str, roll: Roll) -> (Tone, String) {
    let (tone, words) = match (roll.gamble, roll.comes_up()) {
        (Gamble::LongShot, true) => (Tone::Good, "pulls it off"),
        (Gamble::LongShot, false) => (Tone::Bad, "blows it"),
        (Gamble::Wound, true) => (Tone::Bad, "does not duck"),
        (Gamble::Wound, false) => (Tone::Good, "ducks"),
    };
    (tone, format!("{name} {words}: rolled {} against {}%.", roll.number, roll.odds_pct))
}

fn ending(night: &Night, settled: &Settled, reply: String) -> (Tone, String) {
    let Settled { call, outcome, heat_change, .. } = settled;
    let title = night.title(call);
    let lost = |how, rest| (Tone::Bad, format!("{title} {how}, heat {heat_change:+}. {rest}"));
    match *outcome {
        Outcome::Closed { pay: 0, .. } => (Tone::Good, format!("{title} done. {reply}")),
        Outcome::Closed { grade: Grade::Clean, pay, .. } => {
            (Tone::Good, format!("{title} clean, {}. {reply}", money(pay)))
        }
        Outcome::Closed { pay, .. } if *heat_change == 0 => {
            (Tone::Plain, format!("{title} rough, {}. {reply}", money(pay)))
        }
        Outcome::Closed { .. } => {
            (Tone::Plain, format!("{title} rough, heat {heat_change:+}. {reply}"))
        }
        Outcome::Lost(Loss::TooLate(_)) => lost("late", reply),
        Outcome::Lost(Loss::LongShotFailed(_)) => lost("blown", reply),
        Outcome::Lost(Loss::Unanswered | Loss::Refused) if night.heat_if_lost(call) == 0 => {
            (Tone::Bad, format!("Nobody went to {}.", night.address(call)))
        }
        Outcome::Lost(Loss::Unanswered | Loss::Refused) => {
            lost("lost", format!("Nobody came to {}.", night.address(call)))
        }
        Outcome::Lost(Loss::Sold(price)) => {
            (Tone::Good, format!("{title} sold across the street, {}.", money(price)))
        }
        Outcome::Lost(Loss::ShortHanded) => lost("lost", "It needed two.".into()),
        Outcome::Lost(Loss::Abandoned) => (Tone::Bad, format!("{title} left open.")),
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
