use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Digest;

/// What the dice are for. Tapes depend on these numbers: add, never renumber.
#[derive(Clone, Copy)]
pub enum Stream {
    Calls = 1,
    Traffic = 2,
    LongShot = 3,
    Bar = 4,
    Cosmetic = 5,
    Bot = 6,
    Wound = 7,
    Floods = 8,
    Blackouts = 9,
    Campaign = 10,
    Resumes = 11,
    Perks = 12,
    Entries = 13,
    Robbers = 14,
    Envelopes = 15,
    RisingWater = 16,
    Texts = 17,
    Rescues = 18,
    Run = 19,
    Solicited = 20,
}

/// Dice for one question, such as the traffic that one operative meets on one call. Asking again
/// gives the same answer, and no question disturbs another.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64, stream: Stream, question: &[u32]) -> Self {
        let mut key = Digest::default();
        key.add(&[seed as u32, (seed >> 32) as u32, stream as u32]);
        key.add(question);
        Self(Xoshiro256PlusPlus::seed_from_u64(key.value()))
    }

    /// Mapped here, because rand may change how its own ranges use the generator.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below((high - low + 1) as usize) as u32
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.between(0, 99) < percent
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
