//! What has just happened, for as long as the map should show it.

use arrayvec::ArrayVec;
use rules::content::DESKS;
use rules::sim::dispatch::{Band, Event, Job, Loss, Night, Outcome, Roll, Settled};
use rules::sim::{Tick, seconds};

/// Longer than any of them is shown.
const KEPT_FOR: Tick = seconds(8);
/// How long each of a run's cards has, as they take their turns at a fee.
const TURN: Tick = seconds(1) / 3;
const MOST_ENDINGS: usize = 6;

#[derive(Default)]
pub struct Moments {
    /// Oldest first.
    pub endings: ArrayVec<Ending, MOST_ENDINGS>,
    /// With its age.
    pub wave: Option<(Wave, Tick)>,
    /// Of a call that is about to be settled.
    roll: Option<Roll>,
    /// Everyone's as of the last step, since a job is gone by the time that its close is told.
    jobs: [Option<Job>; DESKS],
}

#[derive(Clone, Copy)]
pub struct Ending {
    pub settled: Settled,
    /// Of several, the last that came up, or else the first.
    pub roll: Option<Roll>,
    /// The job that closed it, and how many cards changed its fee.
    pub job: Option<Job>,
    pub turns: u32,
    pub age: Tick,
}

impl Ending {
    pub fn turns_taken(&self) -> u32 {
        (self.age / TURN).min(self.turns)
    }

    /// Zero until the last card has had its turn.
    pub fn age_of_the_fee(&self) -> Tick {
        self.age.saturating_sub(self.turns * TURN)
    }
}

/// The city's answer to a turn in the night.
#[derive(Clone, Copy)]
pub enum Wave {
    TargetMade,
    Hotter(Band),
    Cooler,
}

impl Moments {
    pub fn on_event(&mut self, night: &Night, event: &Event) {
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
                let job = match settled.outcome {
                    Outcome::Closed { by, pay, .. } => {
                        self.jobs.get(by).copied().flatten().filter(|job| job.pay == pay)
                    }
                    Outcome::Lost(_) => None,
                };
                let turns = job.map_or(0, |job| night.pay_steps(&job).count() as u32);
                self.endings.push(Ending { settled, roll: self.roll.take(), job, turns, age: 0 });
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

    pub fn after_step(&mut self, night: &Night) {
        for (job, duty) in self.jobs.iter_mut().zip(&night.duties) {
            *job = duty.job().copied();
        }
    }

    /// True if a card has just taken its turn.
    pub fn tick(&mut self) -> bool {
        let mut has_turned = false;
        for ending in &mut self.endings {
            let before = ending.turns_taken();
            ending.age += 1;
            has_turned |= ending.turns_taken() > before;
        }
        self.endings.retain(|ending| ending.age < KEPT_FOR);
        self.wave = self.wave.map(|(wave, age)| (wave, age + 1)).filter(|it| it.1 < KEPT_FOR);
        has_turned
    }
}
