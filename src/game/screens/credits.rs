//! Who and what the game is made from, and then their licences, a page at a time.

use ui::{Actions, Align, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Screen, Signal, Transition, View};
use crate::hud::{SIZES, page};
use crate::scene::SceneBuilder;

const LICENCES: &str = include_str!("../../../assets/licences.txt");

const LINES_A_PAGE: usize = 28;

const CREDITS: [(&str, &str); 5] = [
    (
        "THE GAME",
        "Code, story and tunes were written by Claude, a language model. MIT or Apache-2.0.",
    ),
    ("TYPE", "Instrument Serif and JetBrains Mono, under the SIL Open Font License."),
    (
        "VOICES",
        "All are synthetic, made with Piper from voices that Bryce Beattie trained on public-domain \
         recordings: Keith Ito's LJ Speech Dataset, and LibriVox.",
    ),
    (
        "THE BAND",
        "Clarinet, bass and drums from the FluidR3 soundfont, by Frank Wen and Toby Smithe.",
    ),
    ("LIBRARIES", "wgpu, winit, glyphon, kira, cpal, taffy and many more. Their licenses follow."),
];

pub struct Credits {
    licence_pages: Vec<String>,
    /// Page 0 is the credits, and the licences follow.
    page: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Previous,
    Next,
    Close,
}

impl Credits {
    pub fn new() -> Self {
        let sections =
            LICENCES.split('\x0c').map(|section| section.trim().lines().collect::<Vec<_>>());
        let pages = sections.flat_map(|lines| {
            lines.chunks(LINES_A_PAGE).map(|it| it.join("\n")).collect::<Vec<_>>()
        });
        Self { licence_pages: pages.collect(), page: 0 }
    }
}

impl Screen for Credits {
    type Action = Action;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, _: &View) {
        let Theme { color, text, .. } = ui.theme;
        let buttons = |ui: &mut Ui| {
            ui.button(actions.on_click("close", Action::Close), Emphasis::Primary, "BACK");
            ui.button(
                actions.on_each_click("previous", Action::Previous),
                Emphasis::Plain,
                "PREVIOUS",
            );
            ui.button(actions.on_each_click("next", Action::Next), Emphasis::Plain, "NEXT");
            ui.spacer();
            ui.text(
                text.body,
                color.ink_dim,
                format_args!("{} of {}", self.page + 1, self.licence_pages.len() + 1),
            );
        };
        let body = |ui: &mut Ui| {
            let sheet = Node::column()
                .width(SIZES.page_medium)
                .height(text.body.line * LINES_A_PAGE as f32);
            ui.group(sheet.across(Align::Start).gap(14.0), |ui| match self.page.checked_sub(1) {
                Some(index) => ui.text(text.body, color.ink, &self.licence_pages[index]),
                None => {
                    page::wordmark(ui, text.title);
                    for (heading, words) in CREDITS {
                        page::captioned(ui, heading, |ui| {
                            ui.paragraph(text.name, color.ink, words)
                        });
                    }
                }
            });
        };
        page::dialog(ui, body, buttons);
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Close)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        let count = self.licence_pages.len() + 1;
        match action {
            Action::Previous => self.page = (self.page + count - 1) % count,
            Action::Next => self.page = (self.page + 1) % count,
            Action::Close => return Transition::Close,
        }
        Transition::Stay
    }
}
