//! Keeps one stream open while there is a device, and looks for another when there is none.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use frame::{Cue, Mix};

use super::Mixer;

/// A stream that asks for no samples for this long is dead.
pub const STALL: Duration = Duration::from_millis(1_500);
/// The wait between tries doubles from the first of these to the second.
pub const BACKOFF: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(4)];

pub struct Connection {
    pub _stream: Box<dyn Any>,
    pub mixer: Mixer,
    pub health: Arc<Health>,
}

/// All that a device's callbacks may say.
#[derive(Default)]
pub struct Health {
    has_beaten: AtomicBool,
    has_failed: AtomicBool,
}

impl Health {
    pub fn beat(&self) {
        self.has_beaten.store(true, Ordering::Relaxed);
    }

    pub fn fail(&self) {
        self.has_failed.store(true, Ordering::Relaxed);
    }
}

pub struct DeviceSupervisor<C> {
    connect: C,
    connection: Option<Connection>,
    mix: Mix,
    /// When to give up on the stream or, with none, when to try for one.
    deadline: Duration,
    wait: Duration,
}

impl<C: FnMut(&Mix) -> Option<Connection>> DeviceSupervisor<C> {
    pub fn new(connect: C, mix: Mix) -> Self {
        Self { connect, connection: None, mix, deadline: Duration::ZERO, wait: BACKOFF[0] }
    }

    pub fn set(&mut self, mix: Mix) {
        self.mix = mix;
        if let Some(connection) = &mut self.connection {
            connection.mixer.set(&mix);
        }
    }

    /// With no device the cue is dropped: late, it would mislead.
    pub fn play(&mut self, cue: Cue) {
        if let Some(connection) = &mut self.connection {
            connection.mixer.play(cue);
        }
    }

    /// `now` counts from any fixed moment.
    pub fn check(&mut self, now: Duration) {
        match self.connection.as_ref().map(|connection| &connection.health) {
            Some(health) if health.has_failed.load(Ordering::Relaxed) => self.give_up(now),
            Some(health) if health.has_beaten.swap(false, Ordering::Relaxed) => {
                self.deadline = now + STALL;
                self.wait = BACKOFF[0];
            }
            _ if now < self.deadline => {}
            Some(_) => self.give_up(now),
            None => match (self.connect)(&self.mix) {
                None => self.give_up(now),
                Some(connection) => {
                    // Opening can take seconds, so its time to start runs from the next check.
                    connection.health.beat();
                    self.connection = Some(connection);
                }
            },
        }
    }

    fn give_up(&mut self, now: Duration) {
        self.connection = None;
        self.deadline = now + self.wait;
        self.wait = (self.wait * 2).min(BACKOFF[1]);
    }
}
