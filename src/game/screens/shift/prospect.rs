//! What a click on this operative, for this call, would amount to.

use frame::Color;
use rules::sim::dispatch::{Call, Night, Preview, Refusal, RosterIndex, Timing};
use ui::Ui;

#[derive(Clone, Copy)]
pub enum Prospect {
    Send(Preview),
    Book(Preview),
    /// They lack a skill, but are free and could get there.
    LongShot(Preview),
    /// They could get there only by running the lights.
    OnlyWithLights,
    Closed(Refusal),
}

impl Prospect {
    /// The rules take an order that cannot arrive, but the desk does not offer one. Lights that cost
    /// nothing are always run.
    pub fn of(night: &Night, call: &Call, who: RosterIndex, has_lights_on: bool) -> Self {
        let is_booked = night.booking(who) == Some(call);
        let preview = if is_booked {
            night.preview_of_booking(who)
        } else {
            let free_lights = night.preview_with_lights(call, who);
            let free_lights = free_lights
                .filter(|it| it.assessment.job.lights_heat == 0 && it.assessment.qualifies());
            free_lights.or_else(|| night.preview_either_way(call, who, has_lights_on))
        };
        let Some(preview) = preview else { return Self::Closed(Refusal::Down) };
        let (assessment, is_too_late) = (preview.assessment, preview.timing == Timing::TooLate);
        match assessment.permit(false) {
            _ if assessment.qualifies() && is_too_late => {
                match night.preview_with_lights(call, who) {
                    Some(quicker) if quicker.timing != Timing::TooLate => Self::OnlyWithLights,
                    _ => Self::Closed(Refusal::TooFar),
                }
            }
            Ok(()) => Self::Send(preview),
            Err(_) if preview.can_be_booked() => Self::Book(preview),
            Err(_) if assessment.permit(true).is_ok() && assessment.timing != Timing::TooLate => {
                Self::LongShot(preview)
            }
            Err(refusal) => Self::Closed(refusal),
        }
    }

    pub fn preview(&self) -> Option<Preview> {
        match self {
            Self::Send(preview) | Self::Book(preview) | Self::LongShot(preview) => Some(*preview),
            Self::OnlyWithLights | Self::Closed(_) => None,
        }
    }

    /// Whether a plain click gives an order.
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Send(_) | Self::Book(_))
    }

    /// The fill and edge of its row or card. `lit` is how far it is hovered.
    pub fn colors(&self, lit: f32, ui: &Ui) -> (Color, Color) {
        let color = ui.theme.color;
        match self {
            Self::Send(_) => (color.card.mix(color.amber, 0.06 + 0.04 * lit), color.amber),
            Self::Book(_) => {
                (color.card.mix(color.cyan, 0.06 * lit), color.line.mix(color.cyan, 0.6))
            }
            Self::LongShot(_) | Self::OnlyWithLights | Self::Closed(_) => {
                (color.panel, color.line.faded(0.6))
            }
        }
    }
}
