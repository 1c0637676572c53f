//! The packs' passes at one size of window: what each draws on, what it reads, and in what order.

mod clock;
pub mod loaded;
mod resampling;
mod step;
mod wiring;

use frame::{Frame, ShownBuffer};
use shading::{Changing, Shader};
use wgpu::TextureView;

pub use clock::EffectClock;

use crate::gpu::batch::Batch;
use crate::gpu::draw::{Replacements, Work};
use crate::gpu::texture;
use crate::gpu::timing::{Pass, Segment};
use crate::gpu::uniforms::{Extras, Globals};
use step::Step;

#[derive(Default)]
pub struct Effects {
    /// Of the window that they were made for.
    pub pixels: [u32; 2],
    pub replacements: Replacements,
    /// One for each slot that is replaced.
    of_slots: Vec<Run>,
    pub posts: Vec<Run>,
    pub finals: Vec<Run>,
    /// The scene without its markers, if any pass reads it.
    pub city: Option<TextureView>,
    /// What the HUD is drawn on, if there is a final pass to read it.
    pub finished: Option<TextureView>,
    /// Draws a buffer on the window, if there are any.
    showing: Option<wgpu::RenderPipeline>,
}

/// One effect's passes.
pub struct Run {
    pass: Pass,
    pub buffers: Vec<Step>,
    pub main: Step,
    /// For any post pass but the last.
    pub relay: Option<Relay>,
}

/// Gives the colours that a post pass returned their heights again, as the next one's `scene`.
pub struct Relay {
    pub pipeline: wgpu::RenderPipeline,
    pub group: wgpu::BindGroup,
    pub output: TextureView,
}

impl Effects {
    /// `globals` are those of the three passes.
    pub fn upload(
        &self,
        work: &mut Work,
        frame: &Frame,
        globals: &[Globals; 3],
        clock: &EffectClock,
    ) {
        for run in self.runs() {
            for step in run.steps() {
                step.upload(work, frame, globals[run.pass as usize], clock);
            }
        }
    }

    /// Those of the slots that are drawn in `pass`.
    pub fn draw_buffers_of_slots(&self, work: &mut Work, pass: Pass, whole_window: &Batch) {
        for run in self.of_slots.iter().filter(|run| run.pass == pass) {
            run.draw_buffers(work, whole_window);
            run.main.fill_its_mipmaps(work, pass, whole_window);
        }
    }

    /// `area` holds the buffer's place in the window.
    pub fn show(&self, work: &mut Work, shown: &ShownBuffer, area: &Batch, window: &TextureView) {
        let mut buffers = self.runs().flat_map(|run| &run.buffers);
        let buffer = buffers.find(|it| it.pack == shown.pack && *it.program.file == *shown.file);
        let group = buffer.and_then(|it| it.output_group.as_ref());
        let (Some(group), Some(pipeline)) = (group, &self.showing) else { return };
        let color = texture::attachment(window, wgpu::LoadOp::Load);
        work.pass(
            Segment { pass: Pass::Screen, name: "shown buffer" },
            group,
            color,
            None,
            |draw| {
                draw.built_in("shown buffer", pipeline, area);
            },
        );
    }

    /// Every changing value that the scenery's shaders read. It must be drawn again when they do.
    pub fn read_by_scenery(&self, frame: &Frame) -> Vec<f32> {
        let mut values = Vec::new();
        for run in self.of_slots.iter().filter(|run| run.pass == Pass::Scenery) {
            for step in run.steps() {
                for changing in &step.program.shader.follows {
                    values.push(match *changing {
                        Changing::Time => frame.scene.time,
                        Changing::Dawn => frame.scene.dawn,
                        Changing::Mood(field) => Extras::of(frame).mood[field],
                    });
                }
                if step.last_frame.is_some() || step.program.reads_a_later_buffer() {
                    values.push(frame.scene.time);
                }
                for parameter in &step.program.parameters {
                    values.extend(step.values(frame)[parameter.index]);
                }
            }
        }
        values
    }

    /// A buffer is drawn for the backdrop in view, and would not suit the next.
    pub fn can_draw_scenery_ahead(&self) -> bool {
        self.of_slots.iter().all(|run| run.pass != Pass::Scenery || run.buffers.is_empty())
    }

    pub fn replaces_a_moving_slot(&self) -> bool {
        self.of_slots.iter().any(|run| run.pass == Pass::Moving)
    }

    /// The one that is drawn under this name.
    pub fn shader_named(&self, name: &str) -> Option<&Shader> {
        let step = self.runs().flat_map(Run::steps).find(|step| step.custom.name == name)?;
        Some(&step.program.shader)
    }

    /// How many times the passes that are drawn off screen would cover the window, to the nearest.
    pub fn whole_window_passes(&self) -> usize {
        let area = |[width, height]: [u32; 2]| width as f32 * height as f32;
        let steps = self.runs().flat_map(Run::steps).filter(|step| step.output.is_some());
        let covered =
            steps.map(|step| area(step.pixels) / area(self.pixels)).sum::<f32>().round() as usize;
        covered
            + self.runs().filter(|run| run.relay.is_some()).count()
            + usize::from(self.finished.is_some())
    }

    fn runs(&self) -> impl Iterator<Item = &Run> {
        self.of_slots.iter().chain(&self.posts).chain(&self.finals)
    }
}

impl Run {
    pub fn draw_buffers(&self, work: &mut Work, whole_window: &Batch) {
        for buffer in &self.buffers {
            buffer.draw_on_its_output(work, self.pass, whole_window, false);
        }
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        self.buffers.iter().chain([&self.main])
    }
}
