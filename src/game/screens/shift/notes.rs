//! A card's notes in words.

use rules::sim::dispatch::{Call, Night, Timing};
use rules::sim::seconds;
use ui::{Theme, Ui};

use super::entry::Note;
use crate::hud::format::{initials, money, people};

/// Fills a row.
pub fn draw(night: &Night, call: &Call, note: Note, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let name = |who| night.operative(who).surname();
    match (note, night.crew(call.id).next()) {
        (Note::Barred(who), _) => {
            ui.text(text.body, color.red, format_args!("10-99: not {}", name(who)))
        }
        (Note::Booked(who), _) => match night.preview_of_booking(who).map(|preview| preview.timing)
        {
            Some(Timing::InTime) => {
                ui.first_line(text.body, color.cyan, format_args!("{} is booked", name(who)))
            }
            Some(Timing::DependsOnTraffic) => ui.first_line(
                text.body,
                color.amber,
                format_args!("{}, booked, may be late", name(who)),
            ),
            _ => ui.text(text.body, color.red, format_args!("{} can't make it", name(who))),
        },
        (Note::Envelope(heat), _) => {
            let client = night.envelope(call).map_or("", |envelope| &envelope.client);
            ui.first_line(text.body, color.ink_dim, client);
            ui.text(text.body, color.red, format_args!("heat +{heat}"));
        }
        (Note::Priority, _) => ui.text(text.strong, color.red, "PRIORITY"),
        (Note::Caller, _) => {
            let caller = night.story(call).map_or("", |story| &story.caller);
            ui.first_line(text.strong, color.magenta, caller);
        }
        (Note::People(count), _) => {
            ui.text(text.strong, color.ink, format_args!("{} to get out", people(count)))
        }
        (Note::Tail, _) => ui.first_line(text.body, color.magenta, "Unpaid. No heat if let go"),
        (Note::Side, _) => match night.rival(call) {
            Some(rival) => {
                ui.first_line(text.body, color.magenta, format_args!("Or: {}", night.title(rival)))
            }
            None => ui.first_line(text.body, color.magenta, "No heat if let go"),
        },
        (Note::TwoHander, Some(who)) => {
            ui.first_line(text.body, color.cyan, format_args!("{} needs a second", name(who)));
        }
        (Note::TwoHander, None) => ui.first_line(text.body, color.cyan, "Two-hander: send two"),
        (Note::Lead, _)
            if call.deadline + seconds(night.template(call).work_s) > night.setup.trade_ends() =>
        {
            let last_call = night.setup.chapter.trade_ends();
            ui.first_line(text.body, color.green, format_args!("A lead, if closed by {last_call}"));
        }
        (Note::Lead, _) => ui.first_line(text.body, color.green, "A lead: opens another call"),
        (Note::FollowUp, _) => ui.first_line(text.body, color.green, "Follows from your lead"),
        (Note::Dark, _) => ui.first_line(text.body, color.ink, "Blackout: STH +1, TCH −1"),
    }
}

pub fn draw_in_brief(night: &Night, call: &Call, note: Note, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (tint, words) = match note {
        Note::Barred(who) => {
            let initials = initials(night.operative(who));
            return ui.text(text.body, color.red, format_args!("not {initials}"));
        }
        Note::Envelope(heat) => {
            let pay = money(night.base_pay(call));
            return ui.text(text.body, color.red, format_args!("{pay} +{heat}"));
        }
        Note::People(count) => {
            let remark = match night.booked(call.id).count() {
                0 if night.hands_wanted(call) > 1 => ", send two",
                0 => "",
                _ => ", booked",
            };
            return match remark {
                "" => ui.text(text.strong, color.ink, people(count)),
                _ => ui.text(text.strong, color.cyan, format_args!("{count}{remark}")),
            };
        }
        Note::Tail => (color.magenta, "unpaid"),
        Note::Priority => (color.red, "PRIORITY"),
        Note::Side | Note::Caller => {
            (color.magenta, night.story(call).map_or("", |story| story.surname()))
        }
        Note::Booked(_) => (color.cyan, "booked"),
        Note::TwoHander => (color.cyan, "send two"),
        Note::Lead => (color.green, "a lead"),
        Note::FollowUp => (color.green, "follow-up"),
        Note::Dark => (color.ink, "blackout"),
    };
    ui.text(text.body, tint, words);
}

/// For a screen reader. `None` if the card's own sentence has it already.
pub fn in_words(night: &Night, call: &Call, note: Note) -> Option<String> {
    Some(match note {
        Note::Barred(who) => format!("Police expect {}", night.operative(who).surname()),
        Note::Envelope(_) => format!("From {}", night.envelope(call)?.client),
        Note::Caller => format!("From {}", night.story(call)?.caller),
        Note::Tail => "Unpaid. No heat if let go".into(),
        Note::Side => format!("This or {}", night.title(night.rival(call)?)),
        Note::Lead => "A lead: opens another call".into(),
        Note::FollowUp => "Follows from your lead".into(),
        Note::Dark => "Blackout: STH +1, TCH −1".into(),
        Note::Booked(_) | Note::Priority | Note::People(_) | Note::TwoHander => return None,
    })
}
