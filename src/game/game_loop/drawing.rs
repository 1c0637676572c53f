//! Builds a [`Frame`] from the screens and whatever is shown over them.

use cosmic_text::FontSystem;
use frame::packs::PackStatus;
use frame::{Frame, Viewport, trace};
use ui::Theme;

use super::{Game, key_hints};
use crate::hud::{loading, monitor, pack_status};
use crate::scene::SceneBuilder;
use crate::screens::{Kind, View};

/// Shader time wraps here, before `f32` grows too coarse for smooth rain.
const TIME_WRAP_S: f64 = 3_600.0;
/// A frame is described again when a size that it was built on changes, up to this many times.
const MOST_DESCRIPTIONS: usize = 3;
/// Ticks for which calm panels stand. Their bars move by about a pixel in that time.
const PANELS_STAND: u32 = 3;

impl Game {
    /// The picture as of now, and the fonts that its text was shaped with.
    pub fn frame(&mut self, viewport: Viewport) -> (&Frame, &mut FontSystem) {
        let _work = trace::work("build");
        self.viewport = Some(viewport);
        let is_a_new_screen = std::mem::take(&mut self.is_frame_stale);
        self.collect_notices();
        let settings = self.profile.settings();
        self.governor.follow(settings);
        self.magnification = settings.interface_pct as f32 / 100.0;
        self.frame.viewport = viewport.magnified(self.magnification);
        self.ui.scene_theme =
            if settings.safe_colors { Theme::color_safe() } else { Theme::built_in() };
        self.ui.theme = restyled(&self.packs, settings.safe_colors).unwrap_or(self.ui.scene_theme);
        self.ui.is_still = settings.reduced_motion;

        let seconds = self.pacer.seconds(self.is_paused());
        let keeps_the_panels = !is_a_new_screen && self.may_keep_the_panels();
        if !keeps_the_panels {
            self.ticks_since_panels = 0;
        }
        for _ in 0..MOST_DESCRIPTIONS {
            self.describe(seconds, keeps_the_panels);
            if self.ui.lay_out() {
                break;
            }
        }
        self.ui.paint(&mut self.frame.hud);
        self.read_the_frame();

        let scene = &mut self.frame.scene;
        let settings = self.profile.settings();
        scene.time = (seconds % TIME_WRAP_S) as f32;
        scene.render_scale = settings.render_scale_pct as f32 / 100.0;
        scene.has_scanlines = settings.scanlines;
        scene.has_reduced_motion = settings.reduced_motion;
        scene.mood.rain = self.stack.rain();
        self.frame.shows_overdraw = matches!(self.monitor, Some(monitor::Monitor::Overdraw));
        let shading = &self.packs.shading;
        self.frame.shading.values.clone_from(&shading.values);
        self.frame.shading.shows_stock = shading.shows_stock;
        if !shading.values.is_empty() {
            let surroundings = &mut self.frame.surroundings;
            surroundings.pointer = self.ui.pointer.position.unwrap_or(surroundings.pointer);
            surroundings.is_pressed = self.ui.pointer.is_down;
            surroundings.pressed_at = self.ui.pointer.pressed_at();
            surroundings.date = self.profile.clock().date_and_seconds();
        }
        (&self.frame, self.ui.fonts())
    }

    /// What to draw on, where the system stretches a surface to its window.
    pub fn surface_for(&self, window: Viewport) -> Viewport {
        let has_stepped_down = self.governor.step().is_some_and(|step| step.is_small);
        if has_stepped_down || self.settings().wants_a_small_surface() {
            window.shrunk()
        } else {
            window
        }
    }

    /// A picture with no scene in it. `share` is how much of the scene's shaders is compiled.
    pub fn loading_frame(&mut self, viewport: Viewport, share: f32) -> (&Frame, &mut FontSystem) {
        self.frame.viewport = viewport;
        self.frame.scene.render_scale = 1.0;
        self.is_frame_stale = true;
        self.ui.begin(viewport);
        loading::draw(share, &mut self.ui);
        self.ui.lay_out();
        self.ui.paint(&mut self.frame.hud);
        (&self.frame, self.ui.fonts())
    }

    /// Each text in the last frame, with its middle as shares of the window.
    pub fn labels(&self) -> Vec<(String, [f32; 2])> {
        let labels = self.ui.labels().into_iter();
        labels.map(|(words, rect)| (words, (rect.center() / self.ui.size()).into())).collect()
    }

    fn collect_notices(&mut self) {
        while let Some(notice) = self.profile.take_notice() {
            self.notices.push(notice);
        }
        for notice in self.new_notices.drain(..) {
            self.notices.push(notice);
        }
        self.notices.show_save_failure(self.profile.save_failure());
    }

    fn may_keep_the_panels(&self) -> bool {
        self.ticks_since_panels < PANELS_STAND
            && self.has_settled()
            && !self.is_frozen
            && self.stack.is_calm(self.settings())
            && self.ui.can_keep_the_panels(self.frame.viewport)
    }

    fn describe(&mut self, seconds: f64, keeps_the_panels: bool) {
        let _scope = trace::scope("screens");
        let hides_the_game = self.hides_the_game();
        let settings = self.profile.settings();
        let view = View {
            content: &self.content,
            profile: &self.profile,
            packs: &self.packs,
            keys: key_hints(&self.keyboard, &self.profile),
            capabilities: self.capabilities,
            stepped_down_to: self.governor.step(),
        };
        let mut scene = SceneBuilder {
            scene: &mut self.frame.scene,
            city: &self.city,
            seconds,
            rain_streaks: settings.rain * self.downpour,
            is_still: settings.reduced_motion,
        };
        if keeps_the_panels {
            self.ui.begin_with_the_last_panels();
            self.stack.draw_the_scene(&mut self.ui, &mut scene, &view);
            return;
        }
        self.ui.begin(self.frame.viewport);
        self.stack.draw(&mut self.ui, &mut scene, &view, hides_the_game);
        // The box would cover a dialog, and the Shaders panel lists the faults itself.
        let shows_a_fault = !matches!(self.stack.top_kind(), Some(Kind::Dialog | Kind::Panel));
        pack_status::draw(view.packs, self.is_frozen, shows_a_fault, &mut self.ui);
        self.notices.draw(&mut self.ui);
        if let Some(shown) = &self.monitor {
            self.ui.unspoken(|ui| monitor::draw(shown, ui));
        }
    }
}

/// `None` if no pack has a theme.
fn restyled(packs: &PackStatus, is_color_safe: bool) -> Option<&'static Theme> {
    packs.themes().next()?;
    let stock = Theme::built_in().palettes();
    let mut palettes = stock;
    for theme in packs.themes() {
        theme.apply(&mut palettes, stock);
    }
    let [ordinary, safe] = palettes;
    Some(Theme::with_colors(if is_color_safe { safe } else { ordinary }))
}
