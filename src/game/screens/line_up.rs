//! Picks who goes on shift tonight.

use rules::content::Content;
use rules::sim::campaign::{Agency, Member};
use ui::input::KeyAction;
use ui::{Actions, Align, Emphasis, Node, Theme, Ui, WidgetId};

use super::{Context, Kind, Screen, Signal, Transition, View};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, forecast, page, person};
use crate::scene::SceneBuilder;

pub struct LineUp {
    /// Positions in the staff. While the player chooses, there may be too few or too many.
    picked: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Toggle(usize),
    Done,
    Cancel,
}

impl LineUp {
    pub fn new(agency: &Agency, content: &Content) -> Self {
        Self { picked: agency.line_up(content) }
    }

    fn buttons(&self, places: usize, ui: &mut Ui, actions: &Actions<Action>) {
        let (done, picked) = (actions.on_click("done", Action::Done), self.picked.len());
        ui.group(Node::row().gap(8.0), |ui| {
            if picked < places {
                ui.button(done, Emphasis::Disabled, format_args!("PICK {} MORE", places - picked));
            } else if picked > places {
                ui.button(done, Emphasis::Disabled, format_args!("SEND {} HOME", picked - places));
            } else {
                ui.button(done, Emphasis::Primary, "FIELD THESE");
            }
            ui.button(actions.on_click("cancel", Action::Cancel), Emphasis::Plain, "CANCEL");
        });
    }
}

impl Screen for LineUp {
    type Action = Action;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let (agency, content) = (&view.profile.campaign().agency, view.content);
        let places = agency.places_on_shift(content);
        page::fixed_dialog(ui, SIZES.line_up, |ui| {
            ui.text(text.title, color.ink, format_args!("Pick {places} for tonight."));
            ui.scroller("staff", Node::column().padding(page::BLEED, 2.0).gap(4.0), |ui| {
                forecast::draw(agency, content, &self.picked, ui);
                for (who, member) in agency.staff.iter().enumerate() {
                    let id = actions.on_click(("pick", who), Action::Toggle(who));
                    let id = agency.is_fit(content, who).then_some(id);
                    row(
                        id,
                        member,
                        Portrait::of(&content.portraits, member.operative.id()),
                        self.picked.contains(&who),
                        ui,
                    );
                }
            });
            self.buttons(places, ui, actions);
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Confirm) => Some(Action::Done),
            Signal::Key(KeyAction::Back) => Some(Action::Cancel),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let places = context.profile.campaign().agency.places_on_shift(context.content);
        match action {
            Action::Toggle(who) if self.picked.contains(&who) => {
                self.picked.retain(|&other| other != who)
            }
            Action::Toggle(who) => self.picked.push(who),
            Action::Done if self.picked.len() != places => {}
            Action::Done => {
                context.profile.change_campaign(|save| save.agency.choose_line_up(&self.picked));
                return Transition::Close;
            }
            Action::Cancel => return Transition::Close,
        }
        Transition::Stay
    }
}

/// With no `id`, they cannot be picked.
fn row(id: Option<WidgetId>, member: &Member, face: Portrait, is_picked: bool, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let hover = id.map_or(0.0, |id| ui.pointer.highlight(id));
    let lit = if is_picked { 0.7 + 0.3 * hover } else { 0.4 * hover };
    let mut node = Node::row().height(SIZES.list_row).padding(size.padding, 0.0).gap(10.0);
    if let Some(id) = id {
        node = node.focusable(id);
    }
    let (state, tint) = match id {
        None => ("WOUNDED", color.red),
        Some(_) if is_picked => ("ON SHIFT", color.amber),
        Some(_) => ("AT HOME", color.ink_dim),
    };
    let node = node.fill(color.card.mix(color.amber, 0.08 * lit));
    ui.group(node.edge(color.line.mix(color.amber, lit)), |ui| {
        face.lit(if is_picked { 1.0 } else { 0.45 }).draw(SIZES.portrait_row, color.cyan, ui);
        ui.group(Node::column().remainder().across(Align::Start), |ui| {
            ui.text(text.name, color.ink, &member.operative.name);
            ui.group(Node::row().gap(8.0), |ui| {
                ui.text(text.body, tint, state);
                if member.radio {
                    ui.text(text.body, color.cyan, "RADIO");
                }
                if let Some(habit) = member.habits.first().filter(|_| !ui.is_narrow()) {
                    ui.text(text.body, color.ink_dim, format_args!("· {}", habit.name));
                }
            });
        });
        ui.group(Node::column().width(SIZES.skills), |ui| {
            person::skills(member.skills(), &member.gear, !is_picked, ui);
        });
    });
}
