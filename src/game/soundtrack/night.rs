//! How a night sounds: which event makes which noise, who speaks, and when the needle drops.

use frame::Cue;
use rules::content::{BLOCKS, Recording};
use rules::sim::dispatch::{Band, Call, Event, Finish, Night, Outcome, Settled};
use rules::sim::{TICKS_PER_SECOND, Tick, seconds};

use super::radio::{Radio, Urgency};
use super::reply::reply;
use super::soundboard::{self, STAMP, Soundboard};

const TICK: Cue = Cue::new("effects/tick");
const CALL: Cue = Cue::new("effects/call");
const KLAXON: Cue = Cue::new("effects/klaxon");
const CHIME: Cue = Cue::new("effects/chime");
const BREACH: Cue = Cue::new("effects/breach");
const SIREN: Cue = Cue::new("effects/siren");
const LOST: Cue = Cue::new("effects/lost");
const STATIC: Cue = Cue::new("effects/static");
const MUSIC: [&str; 3] = ["music/dusk", "music/midnight", "music/dawn"];

/// A voice waits this long for the bell or the chime before it.
const AFTER_THE_BELL: Tick = TICKS_PER_SECOND / 2;
const CHATTER_EVERY: Tick = seconds(14);
/// How far to the side a call at the edge of the map sounds.
const WIDTH: f32 = 0.6;

#[derive(Default)]
pub struct NightSounds {
    pub radio: Radio,
    /// Since the last tick.
    cues: Vec<Cue>,
    has_dawned: bool,
    last_chatter: Tick,
    is_the_siren_mended: bool,
}

impl NightSounds {
    pub fn on_event(&mut self, night: &Night, event: &Event) {
        let pan = event.call().map_or(0.0, |call| pan(night, call));
        self.cues.extend(effect(event).map(|cue| cue.panned(pan)));
        match event {
            Event::Landed { call, .. } => self.announce(night, call),
            Event::Evacuation => {
                self.clear_the_air();
                self.cues.push(if self.is_the_siren_mended { SIREN } else { soundboard::THUNDER });
                self.radio.offer(&Recording::about("evacuation"), Urgency::Story, AFTER_THE_BELL);
            }
            Event::Sent { lights: true, .. } if !night.is_evacuating() => {
                self.radio.offer(&Recording::about("police lights"), Urgency::Chatter, seconds(2));
            }
            Event::LastCall | Event::Finished(_) if !self.has_dawned => {
                self.has_dawned = true;
                self.cues.push(Cue::new(MUSIC[2]));
            }
            _ => {}
        }
        if let Some((who, words)) = reply(night, event) {
            let take = Recording::of(night.operative(who).id(), words);
            self.radio.offer(take.as_slice(), Urgency::Reply, AFTER_THE_BELL / 2);
        }
        if let Event::Settled(Settled { call, outcome, .. }) = event
            && let Some(story) = night.story(call)
        {
            if story.siren && outcome.is_closed() {
                self.is_the_siren_mended = true;
                self.cues.push(SIREN);
            }
            let words = if outcome.is_closed() { &story.closed } else { &story.lost };
            let take = Recording::of(&story.caller, words);
            self.radio.offer(take.as_slice(), Urgency::Story, AFTER_THE_BELL);
        }
    }

    pub fn ring_the_till(&mut self) {
        self.cues.push(soundboard::TILL);
    }

    pub fn type_a_line(&mut self) {
        self.cues.push(TICK);
    }

    /// After each step of the night.
    pub fn after_step(&mut self, night: &Night) {
        let drops = [seconds(1), night.setup.last_call() / 2];
        let due = drops.iter().position(|&at| at == night.now && !self.has_dawned);
        self.cues.extend(due.map(|index| Cue::new(MUSIC[index])));
        if night.setup.wall_goes() == Some(night.now) {
            self.cues.push(BREACH);
            self.cues.extend(self.is_the_siren_mended.then_some(SIREN));
        }

        if let Some(help) = night.ally_speaking().map(|index| &night.setup.helps[index]) {
            let take = help.says.as_ref().and_then(|says| Recording::of(&help.who, says));
            self.radio.offer(take.as_slice(), Urgency::Story, 0);
        }
        let is_due = night.now >= self.last_chatter + CHATTER_EVERY && !night.is_evacuating();
        if night.band() >= Band::Hot && is_due && self.radio.is_quiet() {
            self.last_chatter = night.now;
            self.radio.offer(&Recording::about("police"), Urgency::Chatter, 0);
        }
    }

    /// Drops the lines that are waiting for the air.
    pub fn clear_the_air(&mut self) {
        self.radio = Radio::default();
    }

    /// Forgets whatever a night that was caught up with would have sounded.
    pub fn clear(&mut self) {
        self.radio = Radio::default();
        self.cues.clear();
    }

    /// Sixty times a real second.
    pub fn tick(&mut self, sound: &mut Soundboard) {
        for cue in self.cues.drain(..) {
            sound.play(cue);
        }
        self.radio.tick(sound);
    }

    fn announce(&mut self, night: &Night, call: &Call) {
        let code = &night.template(call).code;
        let (takes, urgency) = match night.story(call) {
            Some(story) => {
                (Recording::of(&story.caller, &story.text).into_iter().collect(), Urgency::Story)
            }
            None if call.people().is_some() => {
                let take = Recording::of("Switchboard", night.case_text(call));
                (take.into_iter().collect(), Urgency::Priority)
            }
            None if call.priority => {
                (Recording::about(&format!("{code} priority")), Urgency::Priority)
            }
            None => (Recording::about(code), Urgency::Call),
        };
        self.radio.offer(&takes, urgency, AFTER_THE_BELL);
        if call.barred.is_some() {
            self.radio.offer(&Recording::about("police 10-99"), Urgency::Call, seconds(2));
        }
    }
}

fn effect(event: &Event) -> Option<Cue> {
    Some(match event {
        Event::Landed { call, .. } if call.priority => KLAXON,
        Event::Landed { .. } => CALL,
        Event::Settled(Settled { call, outcome, .. }) => match outcome {
            Outcome::Closed { .. } if call.is_an_envelope() => STAMP,
            _ if outcome.is_sold() => soundboard::TILL,
            Outcome::Lost(_) if call.is_an_envelope() => return None,
            _ if outcome.is_clean() => CHIME,
            Outcome::Closed { .. } => STAMP,
            Outcome::Lost(_) => LOST,
        },
        Event::BandChanged { from, to } if to > from => STATIC,
        Event::BandChanged { .. } => CHIME,
        Event::Wounded { .. } | Event::Blackout(_) | Event::Finished(Finish::ShutDown) => STATIC,
        Event::BookingLapsed { .. } | Event::HabitLapsed { .. } => soundboard::REFUSE,
        Event::Trick { .. } => STAMP,
        Event::Flooded(_) => soundboard::THUNDER,
        _ => return None,
    })
}

/// The side of the screen that its beacon is on.
fn pan(night: &Night, call: &Call) -> f32 {
    let at = night.place(call).at;
    WIDTH * (at.0 as f32 - at.1 as f32) / BLOCKS as f32
}
