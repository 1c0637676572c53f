//! The game's end of the sound thread. Opening a device and decoding never hold up a frame.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use frame::{Cue, Mix};

use super::device;
use super::supervisor::{BACKOFF, DeviceSupervisor};

const CHECK_EVERY: Duration = Duration::from_millis(250);
/// Messages that may wait while a driver hangs.
const BACKLOG: usize = 64;
/// A cue that has waited this long, as for a device to open, no longer marks its moment.
const STALE: Duration = Duration::from_secs(1);

enum Message {
    Mix(Mix),
    Cue(Cue, Instant),
}

pub struct Speaker {
    sender: SyncSender<Message>,
    mix: Mix,
}

impl Speaker {
    /// The thread ends by itself once this is dropped.
    pub fn start(mix: Mix) -> Self {
        let (sender, receiver) = mpsc::sync_channel(BACKLOG);
        // Without a thread the game is silent, as it is without a device.
        let _ = std::thread::Builder::new().name("sound".into()).spawn(move || {
            let mut mix = mix;
            // A driver that panics is tried again, like one that has gone.
            while catch_unwind(AssertUnwindSafe(|| run(&receiver, &mut mix))).is_err() {
                std::thread::sleep(BACKOFF[1]);
            }
        });
        Self { sender, mix }
    }

    pub fn send(&mut self, mix: Mix, cues: impl Iterator<Item = Cue>) {
        if mix != self.mix && self.sender.try_send(Message::Mix(mix)).is_ok() {
            self.mix = mix;
        }
        for cue in cues {
            let _ = self.sender.try_send(Message::Cue(cue, Instant::now()));
        }
    }
}

fn run(receiver: &Receiver<Message>, mix: &mut Mix) {
    let (mut supervisor, started) = (DeviceSupervisor::new(device::connect, *mix), Instant::now());
    loop {
        supervisor.check(started.elapsed());
        match receiver.recv_timeout(CHECK_EVERY) {
            Ok(Message::Mix(new)) => {
                *mix = new;
                supervisor.set(new);
            }
            Ok(Message::Cue(cue, sent)) if sent.elapsed() < STALE => supervisor.play(cue),
            Ok(Message::Cue(..)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
