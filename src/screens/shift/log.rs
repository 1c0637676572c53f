//! The radio log: events as lines of type.

use std::collections::VecDeque;

use crate::content::TimeOfDay;
use crate::frame::{Color, Palette};
use crate::screens::format::{in_seconds, money};
use crate::screens::{Node, Ui};
use crate::sim::dispatch::{
    Band, Call, Event, Finish, Grade, Loss, Night, OperativeId, Outcome, Settled,
};
use crate::sim::{Dice, Stream, Tick};
use crate::ui::{Align, Theme};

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
        [color.ink, color.amber, color.cyan, color.magenta, color.green, color.red][self as usize]
    }
}

impl Log {
    pub fn new(night: &Night) -> Self {
        let mut log = Self(VecDeque::new());
        log.write(night, Tone::Plain, "Desk open. Click a call, then click who goes.".into(), 0);
        log
    }

    pub fn hear(&mut self, night: &Night, event: &Event, clock: Tick) {
        if let Some((tone, text)) = describe(night, event) {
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
    }

    fn write(&mut self, night: &Night, tone: Tone, text: String, typed_at: Tick) {
        if self.0.len() == LINES {
            self.0.pop_front();
        }
        self.0.push_back(Line { time: night.setup.time_at(night.now), text, tone, typed_at });
    }

    pub fn draw(&self, ui: &mut Ui, clock: Tick) {
        let Theme { color, text, size, seconds } = ui.theme;
        ui.panel(Node::column().height(size.log).padding(size.padding, 14.0).gap(4.0), |ui| {
            ui.header("RADIO LOG", |_| {});
            let lines = Node::column().grow().padding(size.padding, 0.0).along(Align::End);
            ui.group(lines.gap(1.0).clipping(), |ui| {
                for line in &self.0 {
                    let letters = (in_seconds(clock - line.typed_at) / seconds.letter).floor();
                    ui.group(Node::row().gap(10.0), |ui| {
                        ui.text(text.body, color.ink_dim, line.time);
                        let label = ui.label(text.body, line.tone.color(color), None, &line.text);
                        ui.add(label.revealed(letters / line.text.chars().count() as f32));
                    });
                }
            });
        });
    }
}

fn describe(night: &Night, event: &Event) -> Option<(Tone, String)> {
    let radio = |who: OperativeId| &night.operative(who).radio;
    Some(match *event {
        Event::Landed { call, .. } => {
            let (template, place) = (night.template(&call), &night.place(&call).name);
            let (tone, lead) =
                if call.priority { (Tone::Bad, "PRIORITY ") } else { (Tone::Call, "") };
            (tone, format!("{lead}{} {}, {place}.", template.code, night.title(&call)))
        }
        Event::Sent { call, who, .. } => (Tone::Radio, says(night, &call, who, &radio(who).sent)),
        Event::Arrived { call, who } => (Tone::Radio, says(night, &call, who, &radio(who).arrived)),
        Event::Recalled { call, who } => {
            (Tone::Radio, says(night, &call, who, &radio(who).recalled))
        }
        Event::Settled(settled) => ending(night, &settled),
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

fn ending(night: &Night, Settled { call, outcome, heat_change, .. }: &Settled) -> (Tone, String) {
    let code = &night.template(call).code;
    let radio = |who: OperativeId| &night.operative(who).radio;
    let lost = |how, rest| (Tone::Bad, format!("{code} {how}, heat {heat_change:+}. {rest}"));
    match *outcome {
        Outcome::Closed { by, grade: Grade::Clean, pay, .. } => {
            let reply = says(night, call, by, &radio(by).clean);
            (Tone::Good, format!("{code} clean, {}. {reply}", money(pay)))
        }
        Outcome::Closed { by, pay, .. } => {
            let reply = says(night, call, by, &radio(by).rough);
            (
                Tone::Plain,
                match heat_change {
                    0 => format!("{code} rough, {}. {reply}", money(pay)),
                    _ => format!("{code} rough, heat {heat_change:+}. {reply}"),
                },
            )
        }
        Outcome::Lost(Loss::TooLate(who)) => {
            lost("late", says(night, call, who, &radio(who).failed))
        }
        Outcome::Lost(Loss::LongShotFailed(who)) => {
            lost("blown", says(night, call, who, &radio(who).failed))
        }
        Outcome::Lost(Loss::Unanswered) => {
            lost("lost", format!("Nobody came to {}.", night.place(call).name))
        }
        Outcome::Lost(Loss::ShortHanded) => lost("lost", "It needed two.".into()),
        Outcome::Lost(Loss::Abandoned) => (Tone::Bad, format!("{code} left open.")),
    }
}

fn says(night: &Night, call: &Call, who: OperativeId, lines: &[String]) -> String {
    let mut dice = Dice::new(night.setup.seed, Stream::Cosmetic, &[call.id, night.now]);
    format!("{}: {}", night.operative(who).surname(), dice.pick(lines).map_or("", String::as_str))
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
