//! Decides what a screen reader is told, and when: the urgent first, and a little at a time.

use rules::sim::dispatch::CallId;
use rules::sim::{TICKS_PER_SECOND, Tick, seconds};

use super::spelling::spelt_out;

/// A slow voice's. The game is never told when a reader has finished.
const LETTERS_A_SECOND: usize = 18;
/// In one announcement. The rest wait for the next.
const MOST_AT_ONCE: usize = 3;
/// What comes within this of the first is said with it, as a bunch of calls should be.
const GATHERING: Tick = 12;
/// Passing news that has waited this long is dropped. The log still has it.
const STALE: Tick = seconds(12);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// It cuts short whatever is being said.
    Urgent,
    /// It waits its turn, however long that takes.
    Needed,
    Passing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct News {
    pub urgency: Urgency,
    pub words: String,
    /// Later news of it takes this one's place, so that nothing is told once it is untrue.
    pub topic: Option<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Call(CallId),
    Heat,
    Band,
    Clock,
}

impl News {
    pub fn new(urgency: Urgency, words: impl ToString) -> Self {
        Self { urgency, words: words.to_string(), topic: None }
    }

    pub fn about(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Announcement {
    /// It grows with each, so that the same words can be said twice.
    pub number: u32,
    pub words: String,
    pub is_urgent: bool,
}

#[derive(Default)]
pub struct Announcer {
    pub last: Announcement,
    /// Each with how long it has waited.
    waiting: Vec<(News, Tick)>,
    /// Until the last one should have been said.
    speaking: Tick,
}

impl Announcer {
    pub fn add(&mut self, news: News) {
        self.waiting.retain(|(other, _)| news.topic.is_none() || other.topic != news.topic);
        if self.waiting.iter().all(|(other, _)| other.words != news.words) {
            self.waiting.push((news, 0));
        }
    }

    /// For an answer to a key.
    pub fn say_now(&mut self, words: &str) {
        self.announce(words, true);
    }

    /// The player has moved on, and their reader has stopped speaking to follow them.
    pub fn note_a_key(&mut self) {
        self.speaking = 0;
    }

    pub fn forget_what_waits(&mut self) {
        self.waiting.clear();
    }

    pub fn is_speaking(&self) -> bool {
        self.speaking > 0
    }

    /// `just_read` is the name under the cursor, which need not be said again.
    pub fn tick(&mut self, just_read: Option<&str>) {
        self.speaking = self.speaking.saturating_sub(1);
        for (_, waited) in &mut self.waiting {
            *waited += 1;
        }
        self.waiting.retain(|(news, waited)| news.urgency != Urgency::Passing || *waited < STALE);
        if !self.waiting.iter().any(|&(_, waited)| waited >= GATHERING) {
            return;
        }
        self.waiting.sort_by_key(|(news, _)| news.urgency);
        let is_urgent = self.waiting[0].0.urgency == Urgency::Urgent;
        if self.is_speaking() && (self.last.is_urgent || !is_urgent) {
            return;
        }
        let count = self.waiting.len().min(MOST_AT_ONCE);
        let sentences: Vec<_> = self.waiting.drain(..count).map(|it| ended(it.0.words)).collect();
        let mut words = spelt_out(&sentences.join(" "));
        if let Some(name) = just_read.filter(|name| name.ends_with('.') && **name != words) {
            words = words.replacen(name, "", 1);
        }
        self.announce(&words, is_urgent);
    }

    fn announce(&mut self, words: &str, is_urgent: bool) {
        let words = spelt_out(words);
        self.speaking = (words.len() * TICKS_PER_SECOND as usize / LETTERS_A_SECOND) as Tick;
        self.last = Announcement { number: self.last.number + 1, words, is_urgent };
    }
}

fn ended(words: String) -> String {
    if words.trim_end().ends_with(['.', '!', '?', '…', '”', '"']) { words } else { words + "." }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_urgent_comes_first_and_a_flood_is_cut_down() {
        let (mut announcer, mut said) = (Announcer::default(), Vec::new());
        for number in 0..40 {
            announcer.add(News::new(Urgency::Passing, format!("Case {number} closed clean")));
        }
        announcer.add(News::new(Urgency::Needed, "Wiretap"));
        for heat in [7, 31] {
            announcer.add(News::new(Urgency::Needed, format!("Heat {heat}")).about(Topic::Heat));
        }
        announcer.add(News::new(Urgency::Urgent, "Lost"));
        for _ in 0..seconds(60) {
            announcer.tick(None);
            said.push(announcer.last.words.clone());
        }
        said.dedup();
        assert_eq!(said[..2], ["", "Lost. Wiretap. Heat 31."]);
        assert!(said.len() <= 6, "{said:?}");
    }
}
