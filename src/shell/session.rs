//! A game in a window, in real time.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use web_time::{Instant, SystemTime};

use super::Desktop;
use super::pack_sampler::PackSampler;
use super::painter::{Metadata, Painting};
use super::profiling::Profiling;
#[cfg(feature = "fault-injection")]
use super::window::fault;
use super::window::{Client, Display, Flow, WindowState};
use crate::game::{Cadence, Game};
use crate::input::{Input, WindowRequest};
use crate::packs::PackCommand;
use crate::profile::Placement;
use crate::render::GpuError;
use crate::storage::file;
use crate::trace::{self, Outcome};

/// Between frames of a paused game that nobody is touching.
const IDLE_INTERVAL: Duration = Duration::from_millis(250);
/// Between looks at a pack while paused. Nothing is drawn for a look.
const WATCH_INTERVAL: Duration = Duration::from_millis(40);
/// Shaders that take longer than this get a picture of their progress, and a new one this often.
const LOADING_INTERVAL: Duration = Duration::from_millis(150);

/// Files that the command line asked for.
#[derive(Default)]
pub struct Outputs {
    /// Where the first game's tape goes.
    pub record: Option<PathBuf>,
    pub trace: Option<PathBuf>,
}

pub struct Session {
    pub game: Game,
    /// How closing went, once it has.
    pub closed: Result<()>,
    profiling: Profiling,
    outputs: Outputs,
    painting: Painting,

    drawn_at: Instant,
    /// The last frame had nothing to draw on, which is how a hung GPU looks from here.
    is_starved: bool,

    /// When the oldest input that no frame has shown yet arrived.
    input_at: Option<Instant>,
    /// The interval that the next frame is due after, unless the game is resting.
    due: Option<Duration>,
    shader_state: ShaderState,
    sampler: Option<PackSampler>,
    desktop: Box<dyn Desktop>,
    placement: Option<Placement>,

    caught_up_to: Option<(Instant, SystemTime)>,
}

#[derive(Clone, Copy, PartialEq)]
enum ShaderState {
    Compiling,
    /// The window shows their progress, and not the game.
    ShownCompiling,
    /// Those of the first screen are ready.
    FirstReady,
    /// The rest have been started too.
    AllStarted,
}

impl Session {
    pub fn new(
        game: Game,
        desktop: Box<dyn Desktop>,
        profiling: Profiling,
        outputs: Outputs,
        painting: Painting,
    ) -> Self {
        Self {
            placement: game.profile().desktop().window,
            shader_state: ShaderState::Compiling,

            sampler: None,

            drawn_at: Instant::now(),
            is_starved: false,
            game,
            profiling,
            outputs,
            closed: Ok(()),

            painting,
            desktop,

            input_at: None,
            due: None,
            caught_up_to: None,
        }
    }

    /// Whatever closed the window, the night so far is kept.
    fn close(&mut self) -> Result<()> {
        if !self.is_starved {
            self.game.command_packs(PackCommand::EndTrial);
        }
        self.game.quit();
        if let Some(failure) = self.game.profile().save_failure() {
            // After a hang-up there is no terminal to tell.
            let _ = writeln!(io::stderr(), "warning: {failure}");
        }
        let recorded = self.record_closed_games();
        self.profiling.close();
        if let Some(path) = &self.outputs.trace {
            let Profiling { timeline, metadata, .. } = &self.profiling;
            file::write(path, timeline.to_chrome_json(metadata).as_bytes())?;
        }
        recorded
    }

    fn catch_up(&mut self) {
        let now = (Instant::now(), SystemTime::now());
        let then = self.caught_up_to.replace(now).unwrap_or(now);
        // On macOS and Linux only the wall clock shows that the machine has slept.
        let slept = now.1.duration_since(then.1).ok().filter(|&gap| gap > Game::ABSENCE);
        #[cfg(feature = "fault-injection")]
        let slept = slept.or(fault::is_wanted("sleep").then_some(Duration::from_secs(8 * 3_600)));
        self.game.advance(slept.unwrap_or(now.0 - then.0));
    }

    /// Fails if the tape being watched was damaged.
    fn record_closed_games(&mut self) -> Result<()> {
        if let Some(tape) = self.game.take_closed_tapes().first()
            && let Some(path) = self.outputs.record.take()
        {
            file::write(&path, tape.to_text().as_bytes())?;
        }
        match self.game.take_damage() {
            Some(damage) => Err(damage.into()),
            None => Ok(()),
        }
    }

    /// True while the game cannot be drawn yet.
    fn wait_for_shaders(&mut self, display: &mut Display) -> Result<bool> {
        if matches!(self.shader_state, ShaderState::FirstReady | ShaderState::AllStarted) {
            return Ok(false);
        }
        let Some(share) = display.painter.renderer.wait_for_shaders(LOADING_INTERVAL)? else {
            self.shader_state = ShaderState::FirstReady;
            self.caught_up_to = None;
            return Ok(false);
        };
        self.shader_state = ShaderState::ShownCompiling;
        display.draw_loading(&mut self.game, share)?;
        Ok(true)
    }

    fn serve_the_desktop(&mut self, display: &mut Display) {
        for request in self.game.take_window_requests() {
            match request {
                WindowRequest::Minimise => display.minimise(),
                WindowRequest::ShowNextMonitor => self.profiling.show_next_view(),
                WindowRequest::SaveTrace => self.profiling.save_snapshot(),
            }
        }
        self.serve_desktop_requests();
        self.desktop.deliver(&mut self.game);
    }

    fn serve_desktop_requests(&mut self) {
        for request in self.game.take_desktop_requests() {
            self.desktop.serve(request);
        }
    }

    /// One a frame, for as long as the Mods screen has any left.
    fn measure_a_pack(&mut self, display: &Display) -> Result<(), GpuError> {
        if !self.game.has_a_pack_to_measure() {
            self.sampler = None;
            return Ok(());
        }
        let gpu = &display.painter.gpu;
        gpu.unless_lost(|| {
            let (content, settings) = (self.game.content(), *self.game.settings());
            let mut sampler = match self.sampler.take() {
                Some(sampler) => sampler,
                None => {
                    PackSampler::new(gpu, &self.painting, content, settings, display.viewport())?
                }
            };
            self.game.measure_a_pack(|files| sampler.sample(files))?;
            self.sampler = Some(sampler);
            self.caught_up_to = None;
            Ok(())
        })
    }

    /// After the frame has asked for any change of the game's own.
    fn follow_the_window(&mut self, display: &mut Display) {
        if let Some(state) = display.take_state(self.placement) {
            self.placement = state.placement;
            self.game.note_full_screen(state.is_full_screen);
        }
    }

    fn note_metadata(&mut self, display: &Display, has_reloaded: bool) {
        let (viewport, settings) = (display.viewport(), self.game.settings());
        let quality = settings.quality().map_or("custom", |quality| quality.name());
        let is_current = |old: &Metadata| (old.size, old.quality) == (viewport.pixels, quality);
        if has_reloaded || !self.profiling.metadata.as_ref().is_some_and(is_current) {
            self.profiling.metadata =
                Some(display.painter.metadata(&self.game, viewport, Some(display.present_mode())));
        }
    }
}

impl Client for Session {
    fn input(&mut self, input: Input) {
        let _work = trace::work("input");
        self.input_at.get_or_insert_with(Instant::now);
        let is_a_press =
            matches!(input, Input::Key { down: true, .. } | Input::Bindable { down: true, .. });
        if is_a_press && self.shader_state == ShaderState::ShownCompiling {
            return;
        }
        // Time that passed in a pause must not be charged to the shift that this input resumes.
        if self.game.is_paused() {
            self.catch_up();
        }
        self.game.input(input);
        // Safari opens a file picker or writes the clipboard only inside the click.
        self.serve_desktop_requests();
        self.desktop.play_sound(&mut self.game);
    }

    fn dropped(&mut self, path: &Path) {
        self.desktop.open_dropped(path, &mut self.game);
    }

    fn survive(&mut self, error: &GpuError) -> bool {
        self.sampler = None;
        self.profiling.forget_the_gpu();
        if self.profiling.metadata.is_some() {
            self.game.interrupt();
        }
        self.shader_state = ShaderState::Compiling;
        let may_be_the_cause =
            matches!(error, GpuError::Device(_) | GpuError::DeviceLost | GpuError::TooLarge(..));
        self.game.command_packs(PackCommand::GpuLost { may_be_the_cause });
        true
    }

    fn window_state(&self) -> WindowState {
        WindowState { placement: self.placement, is_full_screen: self.game.settings().full_screen }
    }

    fn exiting(&mut self, window: Option<WindowState>) {
        if let Some(placement) = window.and_then(|window| window.placement) {
            self.game.remember_window(placement);
        }
        self.closed = self.close();
    }

    fn frame(&mut self, display: &mut Display) -> Result<Flow> {
        #[cfg(feature = "fault-injection")]
        assert!(!fault::is_wanted("panic"), "a panic was asked for");
        if self.wait_for_shaders(display)? {
            return Ok(Flow::Pace(Duration::ZERO));
        }
        let began = Instant::now();
        {
            let _work = trace::work("update");
            self.catch_up();
            self.desktop.play_sound(&mut self.game);
            self.record_closed_games()?;
            self.serve_the_desktop(display);
        }
        if self.game.is_over() {
            return Ok(Flow::Close);
        }
        let has_reloaded =
            self.game.update_packs(|packs| display.painter.renderer.load_packs(packs));
        self.measure_a_pack(display)?;
        let is_watching = !self.game.pack_status().stack.is_empty();
        let idle = if is_watching { WATCH_INTERVAL } else { IDLE_INTERVAL };
        if self.game.is_idle()
            && !has_reloaded
            && is_watching
            && began < self.drawn_at + IDLE_INTERVAL
        {
            return Ok(Flow::Wait(idle));
        }
        let wants_gpu_times = self.profiling.wants_gpu_times() || self.outputs.trace.is_some();
        display.painter.renderer.want_timing(wants_gpu_times);
        self.profiling.before_frame(&mut self.game, display)?;
        let painter = &mut display.painter;
        painter.renderer.want_receipts(&painter.gpu, self.game.is_trying_a_pack());
        let drawn = display.draw(&mut self.game)?;
        self.follow_the_window(display);
        self.is_starved = drawn.is_none();
        let Some(counters) = drawn else {
            self.due = None;
            return Ok(Flow::Wait(IDLE_INTERVAL / 4));
        };
        let refresh = display.refresh_interval();
        let cadence = Cadence::new(self.game.settings().frame_cap, refresh);
        let refresh_and_due = self.due.take().map(|due| [refresh.unwrap_or(due), due]);
        let outcome = Outcome { counters, input_at: self.input_at.take(), refresh_and_due };
        let record = display.painter.end_frame(&mut self.profiling.timeline, began, outcome);
        self.profiling.after_frame(record);
        self.drawn_at = began;
        if let Some(receipt) = display.painter.renderer.take_receipt() {
            self.game.command_packs(PackCommand::FrameFinished(receipt));
        }
        if self.shader_state == ShaderState::FirstReady {
            display.painter.renderer.compile_the_rest();
            self.shader_state = ShaderState::AllStarted;
        }
        self.desktop.start_sound(&self.game);

        self.note_metadata(display, has_reloaded);
        if !self.profiling.is_slowing_the_game() {
            self.game.judge_frame(record.interval, cadence.budget);
        }
        if self.game.is_idle() {
            return Ok(Flow::Wait(idle));
        }
        self.due = Some(cadence.budget);
        if cadence.acquires_ahead() {
            display.acquire_ahead()?;
        }
        Ok(Flow::Pace(cadence.timer.unwrap_or_default()))
    }
}
