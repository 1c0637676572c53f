//! How the campaign came out: the ending, what became of everyone, and the choices that led there.

use rules::content::{Content, Episode, Line, Memory, Telling};
use ui::{Actions, Align, Emphasis, Node, Theme, Ui};

use super::route::Heard;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page, story};
use crate::profile::Profile;
use crate::scene::SceneBuilder;

pub struct Ending {
    memory: Memory,
    passages: Vec<Line>,
    epilogue: Vec<Line>,
    is_at_the_epilogue: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    TurnThePage,
    CaseFile,
    Title,
    Scores,
    Chapters,
}

impl Ending {
    pub fn new(content: &Content, profile: &Profile) -> Self {
        let memory = profile.campaign().agency.memory();
        let telling = Telling { story: &content.story, memory: &memory };
        let (passages, epilogue) =
            (telling.all(&content.story.ending(&memory).passages), telling.epilogue());
        Self { memory, passages, epilogue, is_at_the_epilogue: false }
    }

    fn afterwards(&self, ui: &mut Ui, content: &Content) {
        page::heading(ui, "AND IN THE SPRING", "The back room");
        ui.group(Node::column().gap(18.0), |ui| {
            for pair in self.epilogue.chunks(2) {
                page::beside(ui, 18.0, |ui| {
                    for line in pair {
                        let column = Node::column();
                        let half = if ui.is_narrow() { column } else { column.width_share(0.48) };
                        ui.group(half, |ui| {
                            story::line(line, ui.theme.text.name, &content.portraits, ui);
                        });
                    }
                });
            }
        });
    }

    /// Each night's two sides, with the one that was let go in the dark.
    fn choices(&self, ui: &mut Ui, content: &Content) {
        let Theme { color, text, .. } = ui.theme;
        ui.text(text.header, color.ink_dim, "WHERE IT COULD HAVE GONE THE OTHER WAY");
        for sides in content.story.nights.iter().filter_map(Episode::sides) {
            ui.group(Node::row().gap(8.0), |ui| {
                for beat in sides {
                    let is_closed = self.memory.deeds.contains(&beat.id);
                    let (light, ink) =
                        if is_closed { (1.0, color.ink) } else { (0.3, color.ink_dim) };
                    let face = Portrait::of(&content.portraits, &beat.caller).lit(light);
                    face.draw(SIZES.portrait_tab, color.magenta, ui);
                    ui.group(Node::column().remainder().across(Align::Start), |ui| {
                        ui.text(text.aside, ink, &beat.title);
                        let state = match self.memory.handling.get(&beat.id) {
                            Some(handling) => &handling.surname,
                            None if is_closed => "Closed",
                            None => "Let go",
                        };
                        ui.text(text.body, if is_closed { color.cyan } else { ink }, state);
                    });
                }
            });
        }
    }

    fn buttons(&self, ui: &mut Ui, actions: &Actions<Action>) {
        page::buttons(ui, |ui| {
            let mut button = |name, action, emphasis, label| {
                ui.button(actions.on_click(name, action), emphasis, label);
            };
            if !self.is_at_the_epilogue && !self.epilogue.is_empty() {
                button("epilogue", Action::TurnThePage, Emphasis::Primary, "AFTERWARDS");
                button("case file", Action::CaseFile, Emphasis::Plain, "CASE FILE");
                return;
            }
            button("title", Action::Title, Emphasis::Primary, "GO HOME");
            button("scores", Action::Scores, Emphasis::Plain, "SCORES");
            button("chapters", Action::Chapters, Emphasis::Plain, "CHAPTERS");
            if self.is_at_the_epilogue {
                button("ending", Action::TurnThePage, Emphasis::Plain, "BACK");
            }
        });
    }
}

impl Screen for Ending {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let (content, endings) = (view.content, &view.content.story.endings);
        let ending = content.story.ending(&self.memory);
        let number = endings.iter().take_while(|other| other.id != ending.id).count() + 1;
        scene.show_city(page::vista(ui, ending.view, 1.0));
        let main = |ui: &mut Ui| {
            page::heading(ui, format_args!("ENDING {number} OF {}", endings.len()), &ending.title);
            story::lines(&self.passages, &content.portraits, ui);
        };
        let buttons = |ui: &mut Ui| self.buttons(ui, actions);
        if self.is_at_the_epilogue {
            page::page(ui, if ui.is_narrow() { SIZES.page } else { SIZES.epilogue }, |ui| {
                self.afterwards(ui, content);
                buttons(ui);
            });
        } else if content.story.nights.iter().any(|night| night.choice.is_some()) {
            let choices = |ui: &mut Ui| self.choices(ui, content);
            page::page_and_aside(ui, [SIZES.page, SIZES.ending_aside], main, choices, buttons);
        } else {
            page::page(ui, SIZES.page, |ui| {
                main(ui);
                buttons(ui);
            });
        }
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK && self.is_at_the_epilogue).then_some(Action::TurnThePage)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        Transition::Open(match action {
            Action::TurnThePage => {
                self.is_at_the_epilogue = !self.is_at_the_epilogue;
                return Transition::Stay;
            }
            Action::CaseFile => Route::CaseFile(Heard::BeforeTheBriefing),
            Action::Title => Route::Title,
            Action::Scores => Route::Scores,
            Action::Chapters => Route::Chapters,
        })
    }
}
