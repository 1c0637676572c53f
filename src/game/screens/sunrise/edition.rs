//! What the morning's paper has to say about a night.

use rules::content::{Brief, Content, Line, Telling, Text};
use rules::sim::campaign::Agency;
use rules::sim::dispatch::{Finish, Loss, Night, Outcome};

use crate::hud::front_page::Edition;
use crate::modes::FinishedNight;

const BRIEFS: usize = 3;
const SHUT_DOWN: (&str, &str) = (
    "POLICE CLOSE DETECTIVE AGENCY",
    "Two patrolmen climbed the stairs and unplugged the radio. The phone went on ringing for some time.",
);
const NO_NEWS: (&str, &str) = ("RAIN CONTINUES", "The phones have stopped.");

pub fn of(finished: &FinishedNight, agency: &Agency, content: &Content) -> Edition {
    let night = &finished.state;
    let mut briefs = briefs(night, content);
    let has_a_story = finished.mode.tells_the_story() && !night.setup.story.is_empty();
    let episode = content.story.nights.get(night.setup.number - 1).filter(|_| has_a_story);
    let (headline, lead) = if night.finish == Some(Finish::ShutDown) {
        plain_story(SHUT_DOWN)
    } else if let Some(episode) = episode {
        let memory = agency.memory_after(night);
        let telling = Telling { story: &content.story, memory: &memory };
        let headline = match telling.first(&episode.headlines) {
            Some(line) => line.text.to_string(),
            None => night.setup.chapter.title.to_uppercase(),
        };
        (headline, telling.sunrise(night.setup.number))
    } else if briefs.is_empty() {
        plain_story(NO_NEWS)
    } else {
        let gravest = briefs.remove(0);
        plain_story((&gravest.headline, &gravest.text))
    };
    briefs.truncate(BRIEFS);
    Edition { headline, lead, briefs }
}

fn plain_story((headline, words): (&str, &str)) -> (String, Vec<Line>) {
    let text = Text::Bare(words.into());
    (headline.into(), vec![Line { speaker: None, is_an_operative: false, signature: None, text }])
}

/// The gravest first, except that the gravest loss leads: it is what the player will wonder about.
fn briefs(night: &Night, content: &Content) -> Vec<Brief> {
    let mut found = Vec::new();
    for sequel in &content.sequels {
        let case = night.settled.iter().find(|settled| {
            night.case_text(&settled.call).id() == Some(&sequel.case)
                && !settled.outcome.is_sold()
                && settled.outcome != Outcome::Lost(Loss::Abandoned)
        });
        match case.map(|settled| settled.outcome.is_closed()) {
            Some(true) => found.push((true, &sequel.closed)),
            Some(false) => found.push((false, &sequel.lost)),
            None => {}
        }
    }
    if let Some(loss) = found.iter().position(|(is_closed, _)| !is_closed) {
        found[..=loss].rotate_right(1);
    }
    found.into_iter().map(|(_, brief)| brief.clone()).collect()
}
