//! What is worth a moment's reading: a caller's words, a new wrinkle, and the night's turning points.

use std::collections::VecDeque;

use rules::content::{MAX_RATING, Portraits, Skill, Text, Wrinkle};
use rules::sim::dispatch::{Call, Event, Grade, Loss, Night, Outcome, Settled, Timing};
use rules::sim::{Tick, seconds};
use ui::{Ui, WidgetId};

use super::plate::Plate;
use crate::hud::format::{countdown, upper};
use crate::hud::portrait::Portrait;
use crate::hud::terms;

const SHOWN_FOR: Tick = seconds(11);
/// A caller's last words stay for this, and for this again for every ten letters.
const LAST_WORDS: (Tick, Tick) = (seconds(2), seconds(1) / 2);
/// About as long as a job and the drive home.
const WARNING_OF_A_CHOICE: Tick = seconds(45);

#[derive(Clone, Copy)]
enum Item {
    Story(Call),
    /// The clock stops for it.
    LastWords(Settled),
    Wrinkle(Wrinkle),
    ChoiceAhead,
    TargetMade,
    WallGone,
    Evacuation,
    /// A position among the night's helps.
    Ally(usize),
}

pub struct Bulletins {
    untold: Vec<Wrinkle>,
    waiting: VecDeque<Item>,
    /// How long the first has been showing.
    age: Tick,
    /// False while a tape plays, since that keeps its own time.
    pub may_stop_the_clock: bool,
}

impl Bulletins {
    pub fn new(night: &Night) -> Self {
        let untold = night.setup.chapter.new.clone();
        Self { untold, waiting: VecDeque::new(), age: 0, may_stop_the_clock: false }
    }

    pub fn on_event(&mut self, night: &Night, event: &Event) {
        if let Event::Landed { call, .. } = event
            && night.story(call).is_some_and(|story| story.side.is_none())
        {
            self.interrupt_with(Item::Story(*call));
        }
        if let Event::Settled(settled) = event
            && has_last_words(night, settled)
        {
            self.waiting
                .retain(|item| !matches!(item, Item::Story(it) if it.id == settled.call.id));
            self.interrupt_with(Item::LastWords(*settled));
        }
        if *event == Event::Evacuation {
            self.waiting.clear();
            self.interrupt_with(Item::Evacuation);
        }
        let appeared = self.untold.extract_if(.., |wrinkle| shows(night, event, *wrinkle));
        self.waiting.extend(appeared.map(Item::Wrinkle));
    }

    pub fn after_step(&mut self, night: &Night) {
        if night.coming_need().is_some_and(|(at, _)| at == night.now + WARNING_OF_A_CHOICE) {
            self.interrupt_with(Item::ChoiceAhead);
        }
        self.waiting.extend(night.ally_speaking().map(Item::Ally));
        if night.setup.wall_goes() == Some(night.now) {
            self.interrupt_with(Item::WallGone);
        }
    }

    pub fn tell_of_the_target(&mut self) {
        self.waiting.push_back(Item::TargetMade);
    }

    /// It does not wait behind a hint.
    fn interrupt_with(&mut self, item: Item) {
        self.waiting.push_front(item);
        self.age = 0;
    }

    pub fn tick(&mut self, night: &Night) {
        let shown_for = match self.waiting.front() {
            Some(Item::LastWords(settled)) => {
                let letters = last_words(night, settled).map_or(0, |it| it.words().len());
                LAST_WORDS.0 + LAST_WORDS.1 * letters as Tick / 10
            }
            Some(_) => SHOWN_FOR,
            None => return,
        };
        self.age += 1;
        if self.age > shown_for {
            self.dismiss();
        }
    }

    pub fn dismiss(&mut self) {
        self.waiting.pop_front();
        self.age = 0;
    }

    /// Whatever the player does next starts the clock again.
    pub fn start_the_clock(&mut self) {
        if self.stops_the_clock() {
            self.dismiss();
        }
    }

    pub fn stops_the_clock(&self) -> bool {
        self.may_stop_the_clock && self.has_last_words()
    }

    pub fn has_last_words(&self) -> bool {
        matches!(self.waiting.front(), Some(Item::LastWords(_)))
    }

    /// Whether it is a caller's words, which nothing may cover.
    pub fn is_urgent(&self) -> bool {
        matches!(self.waiting.front(), Some(Item::Story(_) | Item::LastWords(_)))
    }

    pub fn is_showing(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether these words are on show already.
    pub fn quotes(&self, night: &Night, words: &str) -> bool {
        let quoted = match self.waiting.front() {
            Some(Item::Story(call)) => Some(night.case_text(call)),
            Some(Item::LastWords(settled)) => last_words(night, settled),
            Some(&Item::Ally(index)) => night.setup.helps[index].says.as_ref(),
            _ => None,
        };
        quoted.is_some_and(|text| text.words() == words)
    }

    /// `go_on` is the button that starts a stopped clock.
    pub fn draw(&self, night: &Night, portraits: &Portraits, go_on: WidgetId, ui: &mut Ui) {
        let color = ui.theme.color;
        match self.waiting.front() {
            Some(Item::LastWords(settled)) => {
                let Some((story, words)) =
                    night.story(&settled.call).zip(last_words(night, settled))
                else {
                    return;
                };
                let (tint, fate) = if settled.outcome.is_closed() {
                    (color.green, "CLOSED")
                } else {
                    (color.red, "LOST")
                };
                let face = Portrait::of(portraits, story.caller_id());
                let mut plate = Plate::new(tint).with_face(face).in_full_width();
                if self.may_stop_the_clock {
                    plate = plate.with_button(go_on, "GO ON");
                }
                plate.draw(ui, format_args!("{} · {fate}", upper(&story.caller)), words);
            }
            Some(Item::Story(call)) => {
                let Some(story) = night.story(call) else { return };
                let plate =
                    Plate::new(color.magenta).with_face(Portrait::of(portraits, story.caller_id()));
                plate.draw(ui, format_args!("{} ON THE LINE", upper(story.surname())), &story.text);
            }
            Some(Item::ChoiceAhead) => choice_ahead(night, portraits, ui),
            Some(Item::TargetMade) => {
                let limit = night.heat_limit();
                let words = format_args!(
                    "Whatever more you take still counts. End the night with heat under {limit}."
                );
                Plate::new(color.green).draw(ui, "THAT MAKES THE TARGET", words);
            }
            Some(Item::Evacuation) => {
                let words = "Every new call is people. Anyone not owed a rest can go from the road. \
                             Take the largest first, and spend the heat on the lights.";
                Plate::new(color.red).draw(ui, "THE BOTTOMS IS CALLING", words);
            }
            Some(&Item::Ally(index)) => {
                let help = &night.setup.helps[index];
                let plate = Plate::new(color.green).with_face(Portrait::of(portraits, &help.who));
                let words = help.says.as_ref().map_or(help.text.as_str(), Text::words);
                plate.draw(ui, format_args!("HELP · {}", upper(&help.name)), words);
            }
            Some(Item::WallGone) => {
                Plate::new(color.red).draw(
                    ui,
                    "THE SEA WALL HAS GONE",
                    "The river is in the Bottoms, and climbing towards the chalk.",
                );
            }
            Some(&Item::Wrinkle(wrinkle)) => {
                let heading = format_args!("NEW · {}", terms::name(wrinkle));
                Plate::new(color.cyan).draw(
                    ui,
                    heading,
                    terms::explain(wrinkle, &night.setup.chapter),
                );
            }
            None => {}
        }
    }
}

/// An offer that is turned down is not worth stopping for.
fn has_last_words(night: &Night, settled: &Settled) -> bool {
    let is_passed_over = matches!(settled.outcome, Outcome::Lost(Loss::Abandoned | Loss::Refused));
    night.story(&settled.call).is_some() && !is_passed_over
}

fn last_words<'a>(night: &'a Night, settled: &Settled) -> Option<&'a Text> {
    let story = night.story(&settled.call)?;
    Some(if settled.outcome.is_closed() { &story.closed } else { &story.lost })
}

fn choice_ahead(night: &Night, portraits: &Portraits, ui: &mut Ui) {
    let Some((at, skill)) = night.coming_need() else { return };
    let heading =
        format_args!("IN {} · TWO CALLS NEED {skill} {MAX_RATING}", countdown(at - night.now));
    let plate = Plate::new(ui.theme.color.magenta);
    let mut experts = night.experts(skill).map(|who| night.operative(who));
    let Some(expert) = experts.next() else {
        return plate.draw(ui, heading, "Nobody on shift has it, so either will be a long shot.");
    };
    let (plate, name) = (plate.with_face(Portrait::of(portraits, expert.id())), expert.surname());
    match experts.next().map(|second| second.surname()) {
        Some(second) => plate.draw(
            ui,
            heading,
            format_args!("Keep {name} and {second} off any long job until then."),
        ),
        None => plate.draw(ui, heading, format_args!("Keep {name} off any long job until then.")),
    }
}

/// Risks are told as soon as they could be taken, not once they have bitten.
fn shows(night: &Night, event: &Event, wrinkle: Wrinkle) -> bool {
    match (wrinkle, event) {
        (Wrinkle::Resting, Event::Resting(_))
        | (Wrinkle::Floods, Event::Flooded(_))
        | (Wrinkle::Blackouts, Event::Blackout(_)) => true,
        (
            Wrinkle::RoughHeat,
            Event::Settled(Settled { outcome: Outcome::Closed { grade, .. }, .. }),
        ) => *grade != Grade::Clean,
        (Wrinkle::Wounds, Event::Landed { call, .. }) => {
            night.template(call).required.contains(&Skill::Force)
        }
        (Wrinkle::Chains, Event::Landed { call, .. }) => night.template(call).leads_to.is_some(),
        (Wrinkle::TwoHanders, Event::Landed { call, .. }) => night.template(call).two_hander,
        (Wrinkle::Envelopes, Event::Landed { call, .. }) => call.is_an_envelope(),
        (Wrinkle::Bunches, Event::Landed { call, .. }) => {
            night.open.iter().any(|other| night.are_bunched(call, other))
        }
        (Wrinkle::Lights, Event::Landed { call, .. }) => night.everyone().any(|who| {
            let preview = night.preview(call, who);
            preview.is_some_and(|it| it.assessment.qualifies() && it.timing != Timing::InTime)
        }),
        (Wrinkle::RisingWater, Event::Flooded(_)) => {
            night.floods.active.iter().any(|flood| flood.until == Tick::MAX)
        }
        (Wrinkle::Habits, Event::Landed { call, .. }) => night.everyone().any(|who| {
            let assessment = night.assess(call, who);
            assessment.qualifies() && night.habits(assessment.job.habits).next().is_some()
        }),
        _ => false,
    }
}
