//! All that the player has heard so far, worked out afresh from the story and their deeds.

use rules::content::{Beat, CHAPTERS, Content, Line, Memory, Person, Telling};
use rules::sim::campaign::Agency;
use rules::sim::dispatch::Night;

use crate::profile::{Phase, Save};
use crate::screens::route::Heard;

pub struct Papers {
    pub clues: Vec<Clue>,
    /// In the story's order. `None` while its call is still to come.
    pub proofs: Vec<Option<bool>>,
    /// The chapter, position and title of each scene that has been played.
    pub scenes: Vec<(usize, usize, String)>,
}

pub struct Clue {
    /// When and how it was heard.
    pub heading: String,
    pub line: Line,
    pub outcome: Option<Outcome>,
}

pub struct Outcome {
    pub is_closed: bool,
    /// Who went, and how it was done.
    pub report: String,
    pub reply: String,
}

impl Papers {
    pub fn gather(heard: &Heard, save: &Save, content: &Content) -> Self {
        let agency = &save.agency;
        let memory = match heard {
            Heard::AtTheDesk(night) => agency.memory_after(night),
            Heard::BeforeTheBriefing | Heard::AtTheBriefing | Heard::AskedForASuspect => {
                agency.memory()
            }
        };
        let telling = Telling { story: &content.story, memory: &memory };
        let nights_over = if save.phase == Phase::Ended { CHAPTERS } else { agency.chapter - 1 };
        let mut papers = Self { clues: Vec::new(), proofs: Vec::new(), scenes: Vec::new() };
        let mut settled = Vec::new();

        for (chapter, episode) in (1..=nights_over).zip(&content.story.nights) {
            papers.add(chapter, "DUSK", telling.all(&episode.briefing));
            for beat in &episode.calls {
                // A campaign may have passed this night under rules that had no bribes.
                if has_landed(beat, agency) || !episode.is_a_bribe(beat) {
                    papers.add_call(chapter, beat, true, telling);
                    settled.push(&beat.id);
                }
            }
            papers.add_asides(chapter, telling);
            papers.add(chapter, "SUNRISE", telling.sunrise(chapter));
            let telling_then = Telling { memory: &save.memory_on(chapter), ..telling };
            for (position, scene) in
                content.story.scenes_of(chapter, &memory).into_iter().enumerate()
            {
                if telling_then.scene(scene).is_some() {
                    papers.scenes.push((chapter, position, scene.title.clone()));
                }
            }
        }

        let (chapter, tonight) = (agency.chapter, agency.episode(content));
        let has_been_missed = agency.best_take.is_some();
        if has_been_missed || !matches!(heard, Heard::BeforeTheBriefing) {
            papers.add(chapter, "DUSK", telling.all(&tonight.briefing));
        }
        for beat in &tonight.calls {
            let was_heard_before = has_been_missed && has_landed(beat, agency);
            match heard {
                Heard::AtTheDesk(night) => match is_over(night, beat) {
                    Some(is_over) => {
                        papers.add_call(chapter, beat, is_over, telling);
                        settled.extend(is_over.then_some(&beat.id));
                    }
                    None if was_heard_before => papers.add_call(chapter, beat, false, telling),
                    None => {}
                },
                Heard::BeforeTheBriefing | Heard::AtTheBriefing | Heard::AskedForASuspect
                    if was_heard_before =>
                {
                    papers.add_call(chapter, beat, true, telling);
                    // A proof that was missed is not gone, since its call will come again.
                    settled.extend(memory.deeds.contains(&beat.id).then_some(&beat.id));
                }
                Heard::BeforeTheBriefing | Heard::AtTheBriefing | Heard::AskedForASuspect => {}
            }
        }
        if nights_over < chapter {
            papers.add_asides(chapter, telling);
        }
        if has_been_missed && !agency.was_shut_down {
            let telling_then = Telling { memory: &agency.memory(), ..telling };
            papers.add(chapter, "SUNRISE", telling_then.sunrise(chapter));
        }

        for proof in &content.story.proofs {
            let is_held = memory.deeds.contains(&proof.call);
            papers.proofs.push(settled.contains(&&proof.call).then_some(is_held));
        }
        papers
    }

    /// With `None`, the narration and the typed cards.
    pub fn said_by(&self, person: Option<&Person>) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(move |clue| clue.line.speaker.as_ref() == person)
    }

    fn add(&mut self, chapter: usize, when: &str, lines: Vec<Line>) {
        for line in lines {
            let heading = format!("NIGHT {chapter} · {when}");
            self.clues.push(Clue { heading, line, outcome: None });
        }
    }

    fn add_asides(&mut self, chapter: usize, telling: Telling) {
        for aside in telling.story.asides_on(chapter, telling.memory) {
            self.add_call(chapter, &aside.call, true, telling);
        }
    }

    fn add_call(&mut self, chapter: usize, beat: &Beat, is_over: bool, telling: Telling) {
        let Some(line) = telling.first(&beat.texts) else { return };
        self.clues.push(Clue {
            heading: format!("NIGHT {chapter} · {} · {}", beat.at, beat.title.to_uppercase()),
            line: Line { speaker: telling.story.person(&beat.caller).cloned(), ..line },
            outcome: is_over.then(|| outcome(beat, telling.memory)),
        });
    }
}

/// On any night that the agency has worked.
fn has_landed(beat: &Beat, agency: &Agency) -> bool {
    let mut ids = beat.texts.iter().filter_map(|text| text.id.as_ref());
    agency.deeds.contains(&beat.id) || ids.any(|id| agency.heard.contains(id))
}

/// `None` if it has not landed.
fn is_over(night: &Night, beat: &Beat) -> Option<bool> {
    let is_it = |call| night.story(call).is_some_and(|story| story.id == beat.id);
    if night.settled.iter().any(|settled| is_it(&settled.call)) {
        return Some(true);
    }
    night.open.iter().any(is_it).then_some(false)
}

fn outcome(beat: &Beat, memory: &Memory) -> Outcome {
    let is_closed = memory.deeds.contains(&beat.id);
    let report = match memory.handling.get(&beat.id) {
        Some(it) if it.clean => format!("{} closed it clean.", it.surname),
        Some(it) => format!("{} closed it rough.", it.surname),
        None if is_closed => "Closed.".into(),
        None => "Not closed.".into(),
    };
    let reply = if is_closed { &beat.closed } else { &beat.lost };
    Outcome { is_closed, report, reply: reply.to_string() }
}
