//! The story's calls as a night holds them, and the choices between two of them.

use datafile::{Invalid, Validate, ensure, line};
use serde::{Deserialize, Serialize};

use crate::content::{Envelope, Skill, Template, Text, TimeOfDay};

/// A story call with its text chosen. It lands at `at`, or soon after.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryCall {
    pub id: String,
    /// Their name.
    pub caller: String,
    /// Where it is not their name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caller_id: Option<String>,
    pub title: String,
    pub at: TimeOfDay,
    pub template: usize,
    pub place: usize,
    pub text: Text,
    pub closed: Text,
    pub lost: Text,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// Closing it sounds the flood siren.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub siren: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub personal: Option<Personal>,
}

/// A call that this agency has brought on itself. It lands in a lull, moves no other call, and adds no
/// heat if it is lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Personal {
    Tail(Template),
    Offer(Envelope),
}

/// One of the two calls of a choice. Both land at the very minute, and losing one adds no heat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    /// What comes of letting it go.
    pub stake: String,
    pub terms: SideTerms,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SideTerms {
    /// It needs the top rating, and nothing shortens its work.
    Expert(Template),
    /// An ordinary job that a bribe pays to have undone.
    Honest,
    Bribe(Envelope),
}

impl StoryCall {
    pub fn caller_id(&self) -> &str {
        self.caller_id.as_deref().unwrap_or(&self.caller)
    }

    pub fn surname(&self) -> &str {
        self.caller.rsplit(' ').next().unwrap_or_default()
    }

    /// The job that it has in place of its template's.
    pub fn own_job(&self) -> Option<&Template> {
        if let Some(Personal::Tail(job) | Personal::Offer(Envelope { job, .. })) = &self.personal {
            return Some(job);
        }
        match &self.side.as_ref()?.terms {
            SideTerms::Expert(job) | SideTerms::Bribe(Envelope { job, .. }) => Some(job),
            SideTerms::Honest => None,
        }
    }

    pub fn bribe(&self) -> Option<&Envelope> {
        if let Some(Personal::Offer(envelope)) = &self.personal {
            return Some(envelope);
        }
        match &self.side.as_ref()?.terms {
            SideTerms::Bribe(envelope) => Some(envelope),
            SideTerms::Expert(_) | SideTerms::Honest => None,
        }
    }

    /// The skill in which it needs the top rating.
    pub fn expertise(&self) -> Option<Skill> {
        match &self.side.as_ref()?.terms {
            SideTerms::Expert(job) => job.required.first().copied(),
            SideTerms::Honest | SideTerms::Bribe(_) => None,
        }
    }
}

impl Validate for StoryCall {
    fn validate(&self) -> Result<(), Invalid> {
        self.at.check("at")?;
        let mut texts = vec![&self.caller, &self.title, self.text.words()];
        texts.extend([self.closed.words(), self.lost.words()]);
        if let Some(Side { stake, terms }) = &self.side {
            texts.push(stake);
            match terms {
                SideTerms::Expert(job) => job.validate()?,
                SideTerms::Honest => {}
                SideTerms::Bribe(envelope) => envelope.validate()?,
            }
        }
        match &self.personal {
            Some(Personal::Tail(job)) => job.validate()?,
            Some(Personal::Offer(envelope)) => envelope.validate()?,
            None => {}
        }
        ensure(self.personal.is_none() || self.side.is_none(), "a personal call cannot be a side")?;
        texts.into_iter().try_for_each(|text| line("a story call's text", text, 200))
    }
}
