//! The clock stops as a choice lands, so that both callers are heard and both stakes are read.

use rules::content::{MAX_RATING, Portraits, Recording};
use rules::sim::dispatch::{Call, Night, StoryCall};
use ui::input::KeyAction;
use ui::{Actions, Align, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Screen, Signal, Transition, View};
use crate::hud::format::{countdown, money, upper};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page, skill_tags};
use crate::modes::Pacing;
use crate::scene::SceneBuilder;
use crate::scene::markers::manila;

pub struct Choice {
    night: Night,
    /// How many of the callers have been put on the air.
    heard: usize,
}

#[derive(Clone, Copy)]
pub struct ToTheDesk;

impl Choice {
    pub fn new(night: Night) -> Self {
        Self { night, heard: 0 }
    }

    fn sides(&self) -> impl Iterator<Item = (&Call, &StoryCall)> {
        let stories = self.night.open.iter().filter_map(|it| Some((it, self.night.story(it)?)));
        stories.filter(|(_, story)| story.side.is_some())
    }

    /// Why it is a choice.
    fn terms(&self) -> String {
        let night = &self.night;
        let expertise = self.sides().find_map(|(_, story)| story.expertise());
        let Some(skill) = expertise else {
            return "Start work on either, and the other is gone.".into();
        };
        let call = self.sides().next().map(|(call, _)| call);
        let work_s = call.map_or(0, |call| night.template(call).work_s);
        let experts: Vec<_> =
            night.experts(skill).map(|it| night.operative(it).surname()).collect();
        let who = match experts[..] {
            [] => "Nobody on shift has it, so either is a long shot.".into(),
            [only] => format!("Only {only} has it, and cannot do both."),
            [one, other, ..] => format!("{one} and {other} have it: one could go to each."),
        };
        format!("Each takes {work_s} s of work, at {skill} {MAX_RATING}. {who}")
    }

    /// For a narrow window, where both must still be in view at once.
    fn small_card(&self, index: usize, story: &StoryCall, ui: &mut Ui, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        ui.group(Node::column().remainder().gap(4.0), |ui| {
            ui.group(Node::row().gap(8.0), |ui| {
                face(story, index, &view.content.portraits).draw(
                    SIZES.portrait_row,
                    color.magenta,
                    ui,
                );
                ui.group(Node::column().remainder().across(Align::Start), |ui| {
                    ui.text(text.strong, color.magenta, upper(&story.caller));
                    ui.text(text.name, color.ink, &story.title);
                });
            });
            if let Some(side) = &story.side {
                ui.paragraph(text.body, color.red, format_args!("If nobody goes: {}", side.stake));
            }
            ui.paragraph(text.aside, color.ink, &story.text);
        });
    }

    fn card(&self, index: usize, (call, story): (&Call, &StoryCall), ui: &mut Ui, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let tint = if call.is_an_envelope() { manila(color) } else { color.magenta };
        page::card(ui, SIZES.choice_card, |ui| {
            ui.group(Node::row().gap(16.0), |ui| {
                face(story, index, &view.content.portraits).draw(SIZES.portrait_medium, tint, ui);
                ui.group(Node::column().remainder().across(Align::Start).gap(4.0), |ui| {
                    ui.text(text.strong, tint, upper(&story.caller));
                    ui.text(text.title, color.ink, &story.title);
                    let (place, left) =
                        (&self.night.place(call).name, countdown(call.deadline - self.night.now));
                    ui.text(text.body, color.ink_dim, format_args!("{place} · {left} left"));
                    skill_tags(&self.night, call, ui, view.profile.settings());
                    if let Some(bribe) = story.bribe() {
                        let (pay, heat) = (money(bribe.job.pay), bribe.heat);
                        ui.text(text.strong, tint, format_args!("Pays {pay}, for {heat} heat"));
                    }
                });
            });
            ui.paragraph(text.name, color.ink, &story.text);
            ui.spacer();
            ui.rule();
            if let Some(side) = &story.side {
                page::captioned(ui, "IF NOBODY GOES", |ui| {
                    ui.paragraph(text.strong, color.red, &side.stake);
                });
            }
        });
    }
}

/// The two look at each other.
fn face<'a>(story: &'a StoryCall, index: usize, portraits: &'a Portraits) -> Portrait<'a> {
    Portrait::of(portraits, story.caller_id()).facing_left(index > 0)
}

impl Screen for Choice {
    type Action = ToTheDesk;
    const KIND: Kind = Kind::Pause;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<ToTheDesk>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let time = self.night.setup.time_at(self.night.now);
        let width = 2.0 * SIZES.choice_card;
        let button = |ui: &mut Ui| {
            page::menu(ui, |ui| {
                ui.button(
                    actions.on_click("to the desk", ToTheDesk),
                    Emphasis::Primary,
                    "BACK TO THE DESK",
                );
            })
        };
        if ui.is_narrow() {
            return page::fixed_dialog(ui, SIZES.page, |ui| {
                ui.paragraph(text.strong, color.amber, self.terms());
                ui.scroller("dialog", Node::row().across(Align::Start).gap(16.0), |ui| {
                    for (index, (_, story)) in self.sides().enumerate() {
                        self.small_card(index, story, ui, view);
                    }
                });
                button(ui);
            });
        }
        let body = |ui: &mut Ui| {
            page::captioned(ui, format_args!("{time} · THE CLOCK IS STOPPED"), |ui| {
                ui.text(text.title, color.ink, "Two lines at once");
            });
            page::beside(ui, 12.0, |ui| {
                for (index, side) in self.sides().enumerate() {
                    self.card(index, side, ui, view);
                }
            });
            ui.group(Node::column().width(width), |ui| {
                ui.paragraph(text.strong, color.amber, self.terms());
                let how = "Both are at the top of your calls. Choose by sending someone. Letting one go adds no heat.";
                ui.paragraph(text.body, color.ink, how);
            });
        };
        page::dialog(ui, body, button);
    }

    fn action_for(&self, signal: Signal) -> Option<ToTheDesk> {
        matches!(signal, Signal::Key(KeyAction::Back | KeyAction::Confirm)).then_some(ToTheDesk)
    }

    fn act(&mut self, ToTheDesk: ToTheDesk, context: &mut Context) -> Transition {
        context.sound.hang_up();
        Transition::Close
    }

    fn tick(&mut self, _: &Ui, _: Pacing, context: &mut Context) -> Transition {
        if context.sound.is_on_air() {
            return Transition::Stay;
        }
        let next = self.sides().nth(self.heard).map(|(_, it)| Recording::of(&it.caller, &it.text));
        if let Some(take) = next {
            self.heard += 1;
            if let Some(take) = take {
                context.sound.speak(take);
            }
        }
        Transition::Stay
    }
}
