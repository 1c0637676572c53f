//! Keeps the backdrop up to the frame, and makes the next one a little at a time if it is announced.

use frame::{Frame, Palette};

use crate::gpu::bindings::Bindings;
use crate::gpu::device::Gpu;
use crate::gpu::draw::Work;
use crate::gpu::part::Part;
use crate::passes::framing::Framing;
use crate::passes::scenery::SceneryPass;
use crate::passes::targets::Targets;

/// Frames over which the next one's images and instances are uploaded, at about 48 kB each.
const UPLOADS: u32 = 16;
/// Frames over which it is then drawn, at about a quarter of a screen of fragments each.
const STRIPS: u32 = 24;

pub struct Backdrops {
    pass: SceneryPass,
    shown: Option<Targets>,
    /// The changing values that the scenery's shaders read when it was drawn. `None` if it must be drawn.
    drawn_with: Option<Vec<f32>>,
    are_images_uploaded: bool,
    next: Option<Next>,
}

struct Next {
    targets: Targets,
    steps_taken: u32,
}

impl Backdrops {
    pub fn new(gpu: &Gpu) -> Self {
        let pass = SceneryPass::new(gpu);
        Self { pass, shown: None, drawn_with: None, are_images_uploaded: false, next: None }
    }

    /// For when the scenery's shaders have changed.
    pub fn spoil(&mut self) {
        self.drawn_with = None;
        self.next = None;
    }

    /// Makes [`Self::shown`] fit the frame. True if any of its textures are new.
    pub fn follow(
        &mut self,
        gpu: &Gpu,
        bindings: &Bindings,
        frame: &Frame,
        needs_a_scene: bool,
    ) -> bool {
        let scenery = &frame.scene.scenery;
        let framing = Framing::new(gpu, frame);
        let is_new = !self.shown.as_ref().is_some_and(|shown| shown.suits(scenery, framing));
        if is_new {
            // The old one goes first, so that two are not held at once.
            self.shown = None;
            let next = self.next.take();
            let ready = next.filter(|next| next.is_ready() && next.targets.suits(scenery, framing));
            self.are_images_uploaded = ready.is_some();
            self.drawn_with.take_if(|_| ready.is_none());
            self.shown = ready.map(|next| next.targets);
        }
        let shown = self.shown.get_or_insert_with(|| Targets::new(gpu, bindings, scenery, framing));
        shown.want_a_scene(gpu, bindings, needs_a_scene) || is_new
    }

    pub fn shown(&self) -> &Targets {
        self.shown.as_ref().expect("it has followed a frame")
    }

    pub fn is_current(&self, read_by_scenery: &[f32]) -> bool {
        self.drawn_with.as_deref() == Some(read_by_scenery)
    }

    pub fn draw(&mut self, work: &mut Work, palette: &Palette, read_by_scenery: Vec<f32>) {
        let Some(shown) = &self.shown else { return };
        if !std::mem::replace(&mut self.are_images_uploaded, true) {
            shown.upload_images(work, Part::WHOLE);
        }
        self.pass.encode(work, shown, palette, Part::WHOLE, !read_by_scenery.is_empty());
        shown.scene_copied_from.set(None);
        self.drawn_with = Some(read_by_scenery);
        // What has been drawn of the next was drawn with other values.
        self.next = None;
    }

    /// Takes one step towards the backdrop that the frame announces. It overwrites the scenery
    /// pass's globals, so it must not follow [`Self::draw`] in a frame.
    pub fn prepare_the_next(&mut self, work: &mut Work, bindings: &Bindings, frame: &Frame) {
        let Some((scenery, camera)) = &frame.scene.upcoming else {
            self.next = None;
            return;
        };
        let framing = Framing::with_camera(work.gpu, frame, camera);
        self.next.take_if(|next| !next.targets.suits(scenery, framing));
        let next = self.next.get_or_insert_with(|| Next {
            targets: Targets::new(work.gpu, bindings, scenery, framing),
            steps_taken: 0,
        });
        if next.is_ready() {
            return;
        }
        match next.steps_taken.checked_sub(UPLOADS) {
            None => {
                let part = Part { index: next.steps_taken, of: UPLOADS };
                next.targets.upload_images(work, part);
                self.pass.upload(work, scenery, part);
            }
            Some(index) => {
                bindings.upload_scenery_globals(work, framing.globals(frame)[0]);
                let part = Part { index, of: STRIPS };
                self.pass.encode(work, &next.targets, &frame.scene.palette, part, false);
            }
        }
        next.steps_taken += 1;
    }
}

impl Next {
    fn is_ready(&self) -> bool {
        self.steps_taken == UPLOADS + STRIPS
    }
}
