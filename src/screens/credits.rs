//! Who and what the game is made from, and then their licences, a page at a time.

use super::{Control, Node, Screen, Transition, Ui, World, page};
use crate::frame::{Key, Scene};
use crate::ui::{Align, Emphasis, Theme};

const LICENCES: &str = include_str!("../../assets/licences.txt");
const WIDTH: f32 = 560.0;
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
    /// Of the licences.
    pages: Vec<String>,
    /// 0 is the credits.
    page: usize,
}

impl Credits {
    pub fn new() -> Self {
        let sections =
            LICENCES.split('\x0c').map(|section| section.trim().lines().collect::<Vec<_>>());
        let pages = sections.flat_map(|lines| {
            lines.chunks(LINES_A_PAGE).map(|it| it.join("\n")).collect::<Vec<_>>()
        });
        Self { pages: pages.collect(), page: 0 }
    }
}

impl Screen for Credits {
    fn click(&mut self, control: Control, _: &mut World) -> Transition {
        let count = self.pages.len() + 1;
        match control {
            Control::Continue => self.page = (self.page + 1) % count,
            Control::Undo => self.page = (self.page + count - 1) % count,
            _ => return Transition::Pop,
        }
        Transition::Stay
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, _: &World) {
        let Theme { color, text, .. } = ui.theme;
        page::dialog(ui, |ui| {
            ui.group(Node::row().gap(8.0), |ui| {
                ui.button(Control::Back, Emphasis::Primary, "BACK");
                ui.button(Control::Undo, Emphasis::Plain, "PREVIOUS");
                ui.button(Control::Continue, Emphasis::Plain, "NEXT");
                ui.spacer();
                ui.text(
                    text.body,
                    color.ink_dim,
                    format_args!("{} of {}", self.page + 1, self.pages.len() + 1),
                );
            });
            let sheet = Node::column().width(WIDTH).height(text.body.line * LINES_A_PAGE as f32);
            ui.group(sheet.across(Align::Start).gap(14.0), |ui| match self.page.checked_sub(1) {
                Some(index) => ui.text(text.body, color.ink, &self.pages[index]),
                None => {
                    page::wordmark(ui, text.title);
                    for (heading, words) in CREDITS {
                        page::captioned(ui, heading, |ui| {
                            ui.paragraph(text.name, color.ink, WIDTH, words)
                        });
                    }
                }
            });
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
