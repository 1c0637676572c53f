//! Work from people whom the agency should not work for.

use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::calls::MAX_PAY;
use super::{MAX_HEAT, Template};

/// One client's kind of job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Envelope {
    pub client: String,
    /// What closing it adds, however clean the work.
    pub heat: u32,
    pub job: Template,
}

impl Envelope {
    pub(super) fn scaled(&self, pct: u32) -> Self {
        let pay = (self.job.pay * pct / 100).min(MAX_PAY);
        let heat = (self.heat * pct / 100).min(MAX_HEAT);
        Self { client: self.client.clone(), heat, job: Template { pay, ..self.job.clone() } }
    }
}

impl ListEntry for Envelope {
    const KIND: &str = "envelope";
    const COUNT: RangeInclusive<usize> = 0..=50;

    fn key(&self) -> &str {
        &self.job.code
    }
}

impl Validate for Envelope {
    fn validate(&self) -> Result<(), Invalid> {
        line("client", &self.client, 16)?;
        within("heat", self.heat, 0..=MAX_HEAT)?;
        ensure(self.job.leads_to.is_none(), "an envelope cannot lead to another call")?;
        self.job.validate()
    }
}
