//! A run's cards along the top of the map: which bear on an order, and the tricks that are left.

use std::fmt::{self, Display};

use frame::Color;
use rules::content::{Card, Count, Effect, Trick};
use rules::sim::dispatch::{Bargain, Call, Job, Night};
use ui::input::KeyAction;
use ui::{Align, Node, Purpose, Role, Theme, Ui, WidgetId};

use super::action::Action;
use super::prospect::Prospect;
use super::room::is_cramped;
use super::view::DeskView;
use crate::hud::SIZES;
use crate::hud::format::{money, times, whole_seconds};
use crate::hud::portrait::Portrait;

const PADDING: f32 = 3.0;

/// What it takes from the top of the map.
pub fn height(night: &Night) -> f32 {
    if night.setup.house.is_empty() { 0.0 } else { SIZES.house_icon + 2.0 * PADDING }
}

fn id_of(card: usize) -> WidgetId {
    ("house", card).into()
}

pub fn card_pointed_at<'a>(night: &'a Night, ui: &Ui) -> Option<&'a Card> {
    let widget = ui.pointer.focused().or(ui.pointer.hovered())?;
    night.setup.house.get(widget.index).filter(|_| widget == id_of(widget.index))
}

pub fn draw(view: DeskView, ui: &mut Ui) {
    let (night, color) = (view.night, ui.theme.color);
    if night.setup.house.is_empty() {
        return;
    }
    let job = view.order_pointed_at(ui).and_then(|(call, who)| {
        Some(Prospect::of(night, call, who, view.desk.has_lights_on).preview()?.assessment.job)
    });
    ui.group(Node::row().wrapping().along(Align::Center), |ui| {
        for (index, card) in night.setup.house.iter().enumerate() {
            let has_uses = card.trick.is_some_and(|trick| trick.uses() > 0);
            // A cramped map has no room for those that only sit there. The pause menu lists them.
            if !has_uses && (is_cramped(ui) || view.content.portraits.file(&card.name).is_none()) {
                continue;
            }
            let lit = job.and_then(|job| tint_of(night, &job, index, ui));
            let node = Node::row().padding(PADDING, PADDING).gap(5.0).fill(color.panel);
            let id = view.actions.on_click(id_of(index), Action::Trick(index));
            ui.group(node.clickable(id), |ui| {
                if has_uses {
                    ui.remark(format_args!("{}. {}", card.name, card.text));
                } else {
                    ui.say(format_args!("{}. {}", card.name, card.text));
                    ui.say_as(Role::Text);
                }
                if !is_cramped(ui) {
                    let icon = Portrait::of(&view.content.portraits, &card.name);
                    let light = if job.is_some() && lit.is_none() { 0.4 } else { 1.0 };
                    icon.lit(light).draw(SIZES.house_icon, lit.unwrap_or(color.cyan), ui);
                }
                if pays_for_a_streak(card) {
                    let streak = night.clean_streak();
                    ui.text(ui.theme.text.strong, color.green, format_args!("{streak} CLEAN"));
                    ui.say_more(format_args!("{streak} clean in a row so far."));
                }
                if let Some(trick) = card.trick.filter(|_| has_uses) {
                    button(view, index, trick, ui);
                }
            });
        }
        tip_off(night, ui);
    });
    if let Some(trick) = view.desk.trick_in_hand.and_then(|card| night.setup.house[card].trick) {
        ui.group(Node::row().centered(), |ui| {
            ui.group(Node::row().padding(6.0, 2.0).fill(color.amber), |ui| {
                ui.say_for(Purpose::News);
                ui.text(ui.theme.text.strong, color.night, prompt(trick));
            });
        });
    }
}

fn pays_for_a_streak(card: &Card) -> bool {
    let mut effects = card.clauses.iter().flat_map(|clause| &clause.gives);
    effects.any(|effect| matches!(effect, Effect::PayPer(Count::CleanStreak, _)))
}

/// What the trick in hand would make of a call. `None` if there is none that can be played on it.
pub fn bargain(view: DeskView, call: &Call) -> Option<impl Display + use<>> {
    let bargain = view.night.bargain(view.desk.trick_in_hand?, call)?;
    Some(fmt::from_fn(move |f| match bargain {
        Bargain::ExtraSeconds(seconds) => write!(f, "Holds +{seconds} s"),
        Bargain::SoldFor(price) => write!(f, "Sells for {}", money(price)),
        Bargain::Raised(pay) => write!(f, "Would pay {}", money(pay)),
    }))
}

fn button(view: DeskView, card: usize, trick: Trick, ui: &mut Ui) {
    let (color, left) = (ui.theme.color, view.night.uses_left(card));
    let verb = match trick {
        Trick::Hold { .. } => "STALL",
        Trick::Sell { .. } => "SELL",
        Trick::Haggle { .. } => "HAGGLE",
        Trick::Cab { .. } => "CAB",
        Trick::Marker { .. } => "MARKER",
        Trick::Solicit { .. } => "RING",
        Trick::TipOff | Trick::Relay => return,
    };
    let tint = match left {
        0 => color.ink_dim,
        _ if view.desk.trick_in_hand == Some(card) => color.green,
        _ => color.amber,
    };
    let is_next =
        view.desk.trick_in_hand.is_none() && view.desk.next_trick(view.night) == Some(card);
    let key = view.keys.for_action(KeyAction::Trick);
    let hint = fmt::from_fn(|f| if is_next { write!(f, " [{key}]") } else { Ok(()) });
    ui.small_button(id_of(card), tint, format_args!("{verb} {left}{hint}"));
}

fn prompt(trick: Trick) -> &'static str {
    match trick {
        Trick::Hold { .. } => "Stall which call?",
        Trick::Sell { .. } => "Sell which call?",
        Trick::Haggle { .. } => "Haggle over which?",
        Trick::Cab { .. } => "A cab for whom?",
        Trick::Marker { .. } => "Enter signs it.",
        Trick::Solicit { .. } => "Enter rings.",
        Trick::TipOff | Trick::Relay => "",
    }
}

fn tip_off(night: &Night, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let Some((lands, _)) = night.tipped_off().next() else { return };
    ui.group(Node::row().padding(7.0, PADDING).gap(7.0).fill(color.panel), |ui| {
        let seconds = whole_seconds(lands.saturating_sub(night.now));
        ui.text(text.body, color.ink, format_args!("In {seconds:2} s:"));
        for (_, template) in night.tipped_off() {
            let skills = fmt::from_fn(|f| {
                for (index, skill) in template.required.iter().enumerate() {
                    write!(f, "{}{skill}", if index > 0 { "+" } else { "" })?;
                }
                Ok(())
            });
            ui.text(text.strong, color.amber, skills);
        }
    });
}

/// `None` if the card does not bear on the job. Red if any part of it is against the player.
pub fn tint_of(night: &Night, job: &Job, card: usize, ui: &Ui) -> Option<Color> {
    night.effects_of(job, card).next()?;
    let lowers_the_pay = night.pay_steps(job).any(|step| step.card == card && step.pct < 100);
    let adds_heat = night
        .effects_of(job, card)
        .any(|it| matches!(it, Effect::Warming(_) | Effect::HeatPct(101..)));
    Some(if lowers_the_pay || adds_heat { ui.theme.color.red } else { ui.theme.color.green })
}

/// What one card does to the job.
pub fn effects<'a>(night: &'a Night, job: &'a Job, card: usize) -> impl Display + 'a {
    fmt::from_fn(move |f| {
        let mut lead = "";
        if let Some(step) = night.pay_steps(job).find(|step| step.card == card) {
            write!(f, "pay {}", times(step.pct))?;
            lead = ", ";
        }
        for effect in night.effects_of(job, card) {
            match effect {
                Effect::PayPct(_) | Effect::PayPer(..) => continue,
                Effect::Cooling(points) => write!(f, "{lead}heat −{points}"),
                Effect::Warming(points) => write!(f, "{lead}heat +{points}"),
                Effect::HeatPct(pct) => write!(f, "{lead}heat {}", times(pct)),
                Effect::WorkPct(pct) => write!(f, "{lead}work {}", times(pct)),
                Effect::DrivePct(pct) => write!(f, "{lead}drive {}", times(pct)),
                Effect::NoRest => write!(f, "{lead}no rest"),
                Effect::NoWound => write!(f, "{lead}no wound"),
                Effect::FreeLights => write!(f, "{lead}free lights"),
                Effect::Sharper => write!(f, "{lead}skills +1"),
            }?;
            lead = ", ";
        }
        if lead.is_empty() { write!(f, "pay {}", times(100)) } else { Ok(()) }
    })
}
