//! Tonight's wire, and any other night by its code.

use super::flow::{self, Stakes};
use super::{Control, Node, Screen, Shift, Transition, Ui, World, board, page, soundboard};
use crate::content::KeyName;
use crate::frame::{Key, Scene};
use crate::sim::night_code::{BadCode, Code};
use crate::ui::{Emphasis, Theme};

const WIDTH: f32 = 520.0;
const ASIDE: f32 = 380.0;
const LONGEST_CODE: usize = 20;

pub struct Wire {
    tonight: Code,
    unfinished: Option<Shift>,
    typed: String,
    mistake: Option<BadCode>,
}

impl Wire {
    pub fn new(world: &World) -> Self {
        let tonight = Code::wire(world.archive.utc_date());
        Self {
            tonight,
            unfinished: flow::unfinished_wire(tonight, world),
            typed: String::new(),
            mistake: None,
        }
    }

    fn begin(code: Code) -> Transition {
        Transition::reset(Shift::new(code.setup().into(), Stakes::Wire(code)))
    }

    fn code_box(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        ui.text(text.header, color.ink_dim, "OR TYPE ANY NIGHT'S CODE");
        ui.space(6.0);
        ui.group(Node::row().gap(8.0), |ui| {
            let edge = if self.mistake.is_some() { color.red } else { color.cyan };
            ui.group(
                Node::row()
                    .width(250.0)
                    .height(ui.theme.size.button)
                    .padding(14.0, 0.0)
                    .fill(color.night)
                    .edge(edge),
                |ui| {
                    ui.text(text.figure, color.ink, format_args!("{}_", self.typed));
                },
            );
            let emphasis = if self.typed.is_empty() { Emphasis::Disabled } else { Emphasis::Plain };
            ui.button(Control::NightCode, emphasis, "WORK THAT NIGHT");
        });
        ui.space(6.0);
        match &self.mistake {
            Some(mistake) => ui.paragraph(text.body, color.red, WIDTH, mistake),
            None => ui.paragraph(
                text.body,
                color.ink_dim,
                WIDTH,
                "Each night's results show its code. It deals the same calls to a standard staff.",
            ),
        }
    }
}

impl Screen for Wire {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match (control, self.typed.parse()) {
            (Control::Start, _) => Self::begin(self.tonight),
            (Control::Continue, _) => {
                self.unfinished.take().map_or(Transition::Stay, Transition::reset)
            }
            (Control::NightCode, Ok(code)) => flow::unfinished_wire(code, world)
                .map_or_else(|| Self::begin(code), Transition::reset),
            (Control::NightCode, Err(mistake)) => {
                self.mistake = Some(mistake);
                world.sound.play(soundboard::REFUSE);
                Transition::Stay
            }
            _ => Transition::ToTitle,
        }
    }

    fn typed(&mut self, KeyName(name): KeyName, letter: Option<char>, _: &mut World) -> bool {
        // By its place if what it prints is no use: AZERTY's unshifted digits, or Cyrillic letters.
        let is_digit = name.parse::<u8>().is_ok();
        let printed = letter.filter(|it| !is_digit && (it.is_ascii_alphanumeric() || *it == '-'));
        let letter = printed.or(name.parse().ok()).filter(|_| self.typed.len() < LONGEST_CODE);
        self.typed.extend(letter.map(|letter| letter.to_ascii_uppercase()));
        self.mistake = None;
        true
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        if key == Key::Erase {
            self.typed.pop();
            self.mistake = None;
        }
        page::back_on_escape(self, key, world)
    }

    fn default_control(&self) -> Option<Control> {
        Some(match self.unfinished {
            _ if !self.typed.is_empty() => Control::NightCode,
            Some(_) => Control::Continue,
            None => Control::Start,
        })
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let date = self.tonight.seed;
        world.show_city(scene, page::backdrop(ui, 0.0));
        let main = |ui: &mut Ui| {
            let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
            page::heading(
                ui,
                format_args!("{year}-{month:02}-{day:02} · UNTIL MIDNIGHT UTC"),
                "Tonight's wire",
            );
            let pitch = "One night, with the same calls, the same seven operatives and the same rules at every desk in the world.";
            ui.paragraph(text.prose, color.ink, WIDTH, pitch);
            page::buttons(ui, |ui| {
                if self.unfinished.is_some() {
                    ui.button(Control::Continue, Emphasis::Primary, "RESUME");
                    ui.button(Control::Start, Emphasis::Plain, "START OVER");
                } else {
                    ui.button(Control::Start, Emphasis::Primary, "TAKE THE DESK");
                }
                ui.button(Control::Back, Emphasis::Plain, "BACK");
            });
            ui.space(40.0);
            self.code_box(ui);
        };
        let aside = |ui: &mut Ui, _| {
            page::captioned(ui, "TONIGHT'S CODE", |ui| {
                ui.text(text.total, color.amber, self.tonight)
            });
            ui.rule();
            match world.records.wire.get(&self.tonight.to_string()) {
                Some(records) => board::draw(ui, records, None),
                None => ui.text(text.aside, color.ink_dim, "No score on it yet."),
            }
        };
        page::page_and_aside(ui, [WIDTH, ASIDE], main, aside, |_| {});
    }
}
