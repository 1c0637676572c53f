//! What has just happened, for as long as the map should show it.

use arrayvec::ArrayVec;
use rules::sim::dispatch::{Band, Event, Loss, Outcome, Roll, Settled};
use rules::sim::{Tick, seconds};

/// Longer than any of them is shown.
const KEPT_FOR: Tick = seconds(6);
const MOST_ENDINGS: usize = 6;

#[derive(Default)]
pub struct Moments {
    /// Oldest first.
    pub endings: ArrayVec<Ending, MOST_ENDINGS>,
    /// With its age.
    pub wave: Option<(Wave, Tick)>,
    /// Of a call that is about to be settled.
    roll: Option<Roll>,
}

#[derive(Clone, Copy)]
pub struct Ending {
    pub settled: Settled,
    /// Of several, the last that came up, or else the first.
    pub roll: Option<Roll>,
    pub age: Tick,
}

/// The city's answer to a turn in the night.
#[derive(Clone, Copy)]
pub enum Wave {
    TargetMade,
    Hotter(Band),
    Cooler,
}

impl Moments {
    pub fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Rolled { roll, .. } if self.roll.is_none() || roll.comes_up() => {
                self.roll = Some(roll)
            }
            Event::Settled(Settled {
                outcome: Outcome::Lost(Loss::Refused | Loss::Abandoned),
                ..
            }) => {}
            Event::Settled(settled) => {
                if self.endings.is_full() {
                    self.endings.remove(0);
                }
                self.endings.push(Ending { settled, roll: self.roll.take(), age: 0 });
            }
            Event::BandChanged { from, to } => {
                self.wave = Some((if to > from { Wave::Hotter(to) } else { Wave::Cooler }, 0));
            }
            _ => {}
        }
    }

    pub fn hail_the_target(&mut self) {
        self.wave = Some((Wave::TargetMade, 0));
    }

    pub fn tick(&mut self) {
        for ending in &mut self.endings {
            ending.age += 1;
        }
        self.endings.retain(|ending| ending.age < KEPT_FOR);
        self.wave = self.wave.map(|(wave, age)| (wave, age + 1)).filter(|it| it.1 < KEPT_FOR);
    }
}
