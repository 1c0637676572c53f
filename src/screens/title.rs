use super::{
    Control, Credits, Engagement, Files, Node, Screen, SettingsScreen, Transition, Ui, Watch, Wire,
    World, flow, page,
};
use crate::frame::Scene;
use crate::sim::campaign::{SLOTS, SlotState};
use crate::ui::{Emphasis, Theme};

const WIDTH: f32 = 520.0;

pub struct Title {
    /// The slot that "Continue" opens, and its chapter.
    latest: Option<(usize, usize)>,
}

impl Title {
    pub fn new(world: &mut World) -> Self {
        let slot = world.unsaved_slot().or_else(|| world.archive.latest());
        let latest = slot.and_then(|slot| match world.read_slot(slot) {
            SlotState::InUse(save) => Some((
                slot,
                save.live_replay().map_or(save.agency.chapter, |tape| tape.setup.number),
            )),
            SlotState::Empty => None,
            SlotState::Refused(reason) => {
                world.notices.tell(format!("File {} cannot be continued. {reason}", slot + 1));
                None
            }
        });
        Self { latest }
    }
}

impl Screen for Title {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        let slot = match control {
            Control::Continue => self.latest.map(|(slot, _)| slot),
            Control::Start => (0..SLOTS).find(|&slot| world.read_slot(slot) == SlotState::Empty),
            Control::Files => None,
            Control::Wire => return Transition::reset(Wire::new(world)),
            Control::Museum => return Watch::begin(Engagement::Scored, world),
            Control::Credits => return Transition::push(Credits::new()),
            Control::HowTo => return self.help(),
            Control::Settings => return Transition::push(SettingsScreen::default()),
            Control::Quit => return Transition::Quit,
            _ => return Transition::Stay,
        };
        match slot {
            Some(slot) if world.open_slot(slot) => flow::resume(world),
            _ => Transition::reset(Files::new(world)),
        }
    }

    fn default_control(&self) -> Option<Control> {
        Some(if self.latest.is_some() { Control::Continue } else { Control::Start })
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        world.show_city(scene, page::backdrop(ui, 0.0));
        page::page(ui, WIDTH, |ui| {
            ui.text(text.button, color.cyan, "PRIVATE INQUIRIES · OPEN ALL NIGHT");
            ui.space(10.0);
            page::wordmark(ui, text.banner);
            ui.space(18.0);
            let pitch = "Six operatives, one radio and a city that will not stop calling. \
                Send who is here now, or wait for the one who would do it clean.";
            ui.paragraph(text.prose, color.ink, 430.0, pitch);
            ui.space(32.0);
            page::menu(ui, |ui| {
                if let Some((_, chapter)) = self.latest {
                    ui.button(
                        Control::Continue,
                        Emphasis::Primary,
                        format_args!("CONTINUE · NIGHT {chapter}"),
                    );
                }
                let emphasis =
                    if self.latest.is_some() { Emphasis::Plain } else { Emphasis::Primary };
                ui.button(Control::Start, emphasis, "NEW CAMPAIGN");
                ui.button(Control::Files, Emphasis::Plain, "FILES AND CHAPTERS");
                ui.button(Control::Wire, Emphasis::Plain, "TONIGHT'S WIRE");
                ui.button(Control::Museum, Emphasis::Plain, "THE MUSEUM");
            });
            ui.space(18.0);
            ui.group(Node::row().gap(8.0), |ui| {
                for (control, label) in [
                    (Control::HowTo, "HOW TO PLAY"),
                    (Control::Settings, "SETTINGS"),
                    (Control::Credits, "CREDITS"),
                    (Control::Quit, "QUIT"),
                ] {
                    ui.small_button(control, color.ink, label);
                }
            });
        });
    }
}
