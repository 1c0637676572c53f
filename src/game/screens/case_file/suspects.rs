//! The page of the case file on which the player names someone to be tailed.

use rules::content::{Aside, Cause, Content, Person};
use rules::sim::campaign::Agency;
use ui::{Align, Node, Theme, Ui, WidgetId};

use super::papers::Papers;
use crate::hud::SIZES;
use crate::hud::format::upper;
use crate::hud::portrait::Portrait;

pub struct Suspects<'a> {
    pub agency: &'a Agency,
    pub content: &'a Content,
    pub papers: &'a Papers,
    /// False once the night has begun.
    pub can_name: bool,
}

impl<'a> Suspects<'a> {
    /// Those who have been heard from, each with its position among the story's asides.
    fn known(&self) -> impl Iterator<Item = (usize, &'a Aside, &'a Person)> {
        let story = &self.content.story;
        story.asides.iter().enumerate().filter_map(|(index, aside)| {
            let person = story.person(aside.suspect()?)?;
            let is_known = self.papers.said_by(Some(person)).next().is_some();
            (is_known && (self.is_open(aside) || self.is_tailed(aside)))
                .then_some((index, aside, person))
        })
    }

    pub fn is_empty(&self) -> bool {
        self.known().next().is_none()
    }

    fn is_open(&self, aside: &Aside) -> bool {
        self.agency.suspects(self.content).any(|it| it.call.id == aside.call.id)
    }

    fn is_tailed(&self, aside: &Aside) -> bool {
        self.agency.deeds.contains(&aside.call.id)
    }

    /// `button` gives the widget that names the aside at a position, or takes the name back.
    pub fn draw(&self, ui: &mut Ui, button: impl Fn(usize) -> WidgetId) {
        let Theme { color, text, .. } = ui.theme;
        ui.text(text.title, color.ink, "Who is it?");
        let advice = match self.agency.suspects(self.content).next() {
            None => "There is nobody left to follow.",
            Some(_) if self.can_name => {
                "Name one person a night, and a tail on them comes in as a call. It pays nothing, \
                 and it takes someone with STH off the desk. Read what they have said first."
            }
            Some(_) => "A name must go in before the shift, from the store or the briefing.",
        };
        ui.paragraph(text.news, color.ink_dim, advice);
        ui.group(Node::row().gap(10.0).wrapping().across(Align::Stretch), |ui| {
            for (index, aside, person) in self.known() {
                self.card(aside, person, ui, || button(index));
            }
        });
    }

    fn card(&self, aside: &Aside, person: &Person, ui: &mut Ui, button: impl Fn() -> WidgetId) {
        let Theme { color, text, .. } = ui.theme;
        let is_named =
            self.agency.named(self.content).is_some_and(|it| it.call.id == aside.call.id);
        let edge = if is_named { color.red } else { color.line };
        let card = Node::row().width(SIZES.suspect_card).padding(12.0, 12.0).gap(12.0);
        ui.group(card.fill(color.night).edge(edge), |ui| {
            Portrait::of(&self.content.portraits, person.id()).print(SIZES.portrait_small, ui);
            ui.group(Node::column().remainder().across(Align::Start).gap(4.0), |ui| {
                ui.text(text.name, color.ink, &person.name);
                ui.paragraph(text.body, color.ink_dim, upper(&person.role));
                match aside.cause {
                    Cause::Suspect { is_right: true, .. } if self.is_tailed(aside) => {
                        ui.text(text.strong, color.red, "THAT'S THE ONE")
                    }
                    _ if self.is_tailed(aside) => ui.text(text.strong, color.green, "CLEARED"),
                    _ if self.can_name && is_named => {
                        ui.small_button(button(), color.red, "NAMED · UNDO")
                    }
                    _ if self.can_name => ui.small_button(button(), color.ink, "TAIL TONIGHT"),
                    _ if is_named => ui.text(text.strong, color.red, "TAILED TONIGHT"),
                    _ => {}
                }
            });
        });
    }
}
