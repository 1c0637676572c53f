use super::habits::{HabitSet, may_be};
use super::{Call, Event, Grade, Job, Night, StoryCall};
use crate::content::{HeatRules, MAX_HEAT, Occasion};

/// Each band includes the effects of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Band {
    Quiet,
    Watched,
    Hot,
    Burnt,
}

impl Band {
    pub fn of(heat: u32, rules: &HeatRules) -> Self {
        match heat {
            _ if heat >= rules.burnt_from => Self::Burnt,
            _ if heat >= rules.hot_from => Self::Hot,
            _ if heat >= rules.watched_from => Self::Watched,
            _ => Self::Quiet,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Quiet => "QUIET",
            Self::Watched => "WATCHED",
            Self::Hot => "HOT",
            Self::Burnt => "BURNT",
        }
    }
}

impl Night {
    pub fn band(&self) -> Band {
        Band::of(self.heat, &self.setup.rules.heat)
    }

    /// What heat must end under or, on a night with no target, stay under.
    pub fn heat_limit(&self) -> u32 {
        self.setup.chapter.target.map_or(self.setup.rules.heat.burnt_from, |it| it.heat_under)
    }

    pub fn heat_if_lost(&self, call: &Call) -> i32 {
        let is_optional = |story: &StoryCall| story.side.is_some() || story.personal.is_some();
        if call.is_an_envelope()
            || call.people().is_some()
            || self.story(call).is_some_and(is_optional)
        {
            return 0;
        }
        let rules = &self.setup.rules.heat;
        (if call.priority { rules.lost_priority } else { rules.lost } * self.leeway.loss_pct / 100)
            as i32
    }

    pub fn heat_if_closed(&self, call: &Call, job: &Job) -> i32 {
        if call.people().is_some() {
            return 0;
        }
        self.heat_of_a_close(job.habits, call, job.grade)
    }

    /// With the cards that bear on it whoever goes, and nobody's habits.
    pub fn heat_of_an_envelope(&self, call: &Call) -> u32 {
        let clauses = self.clauses_where(|it| it.when == Occasion::Always && may_be(it.on, call));
        let clauses = self.habits_for_grade(clauses, call, Grade::Clean);
        self.heat_of_a_close(clauses, call, Grade::Clean).max(0) as u32
    }

    fn heat_of_a_close(&self, habits: HabitSet, call: &Call, grade: Grade) -> i32 {
        let effects = self.effects(habits);
        let mut heat = self.heat_before_habits(call, grade);
        if heat > 0 {
            heat = heat * effects.heat_pct as i32 / 100;
        }
        heat + effects.warming as i32 - effects.cooling as i32
    }

    fn heat_before_habits(&self, call: &Call, grade: Grade) -> i32 {
        if let Some(envelope) = self.envelope(call) {
            return envelope.heat as i32;
        }
        match grade {
            Grade::Clean => {
                -((self.setup.rules.heat.clean_relief * self.leeway.relief_pct / 100) as i32)
            }
            Grade::Rough | Grade::LongShot => self.setup.chapter.rough_heat as i32,
        }
    }

    pub(super) fn change_heat(&mut self, change: i32, events: &mut Vec<Event>) {
        // Reaching the top ends the shift: nothing later in the same tick takes that back.
        if self.heat == MAX_HEAT {
            return;
        }
        let from = self.band();
        self.heat = self.heat.saturating_add_signed(change).min(MAX_HEAT);
        if self.band() != from {
            events.push(Event::BandChanged { from, to: self.band() });
            self.review_notice();
        }
    }

    /// Starts the countdown in full on entering Burnt, and cancels it on leaving.
    pub(super) fn review_notice(&mut self) {
        let ends = self.now + self.setup.notice();
        self.notice_ends = (self.band() == Band::Burnt).then_some(ends);
    }
}
