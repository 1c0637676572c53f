//! A game in a window: it is given its events, and its output is carried out.

mod clock;
mod each_frame;
mod loading;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use datafile::MAX_WRITTEN_BYTES;
use frame::trace;
use game::profile::{Placement, is_importable};
use game::storage::file;
use game::{Activity, Event, Game, Request, State, WindowRequest};
use render::GpuError;
use ui::input::Input;
use web_time::Instant;

use crate::packs::{Dropped, PackSampler, Packs};
use crate::painter::Painting;
use crate::profiling::Profiling;
use crate::services::Services;
use crate::window::{Client, Display, Flow, WindowState};
use clock::Stopwatch;
use loading::Loading;

/// Files that the command line asked for.
#[derive(Default)]
pub struct Outputs {
    /// Where the first game's tape goes.
    pub record: Option<PathBuf>,
    pub trace: Option<PathBuf>,
}

pub struct Session {
    /// How closing went, once it has.
    pub closed: Result<()>,
    game: Game,
    /// As of the game's last output.
    state: State,
    packs: Packs,
    sampler: Option<PackSampler>,
    services: Box<dyn Services>,
    profiling: Profiling,
    outputs: Outputs,
    painting: Painting,
    loading: Loading,
    stopwatch: Stopwatch,
    placement: Option<Placement>,
    must_minimise: bool,
    /// It ends the next frame, and the session.
    failure: Option<anyhow::Error>,
    drawn_at: Instant,
    /// The last frame had nothing to draw on, which is how a hung GPU looks from here.
    is_starved: bool,
    /// When the oldest input that no frame has shown yet arrived.
    input_at: Option<Instant>,
    /// The interval that the next frame is due after, unless the game is resting.
    due: Option<Duration>,
}

impl Session {
    pub fn new(
        game: Game,
        packs: Packs,
        services: Box<dyn Services>,
        profiling: Profiling,
        outputs: Outputs,
        painting: Painting,
    ) -> Self {
        let mut session = Self {
            closed: Ok(()),
            placement: game.profile().desktop().window,
            game,
            state: State::default(),
            packs,
            sampler: None,
            services,
            profiling,
            outputs,
            painting,
            loading: Loading::Compiling,
            stopwatch: Stopwatch::default(),
            must_minimise: false,
            failure: None,
            drawn_at: Instant::now(),
            is_starved: false,
            input_at: None,
            due: None,
        };
        session.serve_the_game();
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// What the game asks for is done before this returns: Safari opens a file picker or writes the
    /// clipboard only inside the click.
    pub fn send(&mut self, event: Event) {
        self.game.handle(event);
        self.serve_the_game();
    }

    pub fn compile_the_packs_again(&mut self) {
        self.packs.compile_again();
    }

    /// Switches a pack or a content mod on. False if it does not load.
    pub fn hold_pack(&mut self, dropped: Dropped) -> bool {
        let is_held = self.packs.hold(dropped);
        self.send(Event::PackDropped);
        is_held
    }

    fn serve_the_game(&mut self) {
        let output = self.game.take_output();
        self.state = output.state;
        for request in output.requests {
            match request {
                Request::Service(request) => self.services.serve(request),
                Request::Packs(command) => self.packs.apply(command),
                Request::Window(WindowRequest::Minimise) => self.must_minimise = true,
                Request::Window(WindowRequest::ShowNextMonitor) => self.profiling.show_next_view(),
                Request::Window(WindowRequest::SaveTrace) => self.profiling.save_snapshot(),
            }
        }
        self.services.play_sound(output.mix, output.cues);
        if let Some(tape) = output.closed_tapes.first()
            && let Some(path) = self.outputs.record.take()
            && let Err(error) = file::write(&path, tape.to_text().as_bytes())
        {
            self.failure = Some(error.into());
        }
        if let Some(damage) = output.damage {
            self.failure.get_or_insert(damage.into());
        }
        self.packs.report_to(&mut self.game);
    }

    /// Whatever closed the window, the night so far is kept.
    fn close(&mut self) -> Result<()> {
        if !self.is_starved {
            self.packs.end_trial();
        }
        self.send(Event::Quit);
        if let Some(failure) = self.game.profile().save_failure() {
            // After a hang-up there is no terminal to tell.
            let _ = writeln!(io::stderr(), "warning: {failure}");
        }
        self.profiling.close();
        if let Some(path) = &self.outputs.trace {
            let Profiling { timeline, metadata, .. } = &self.profiling;
            file::write(path, timeline.to_chrome_json(metadata).as_bytes())?;
        }
        self.failure.take().map_or(Ok(()), Err)
    }
}

impl Client for Session {
    fn input(&mut self, input: Input) {
        let _work = trace::work("input");
        self.input_at.get_or_insert_with(Instant::now);
        let is_a_press =
            matches!(input, Input::Key { down: true, .. } | Input::Bindable { down: true, .. });
        if is_a_press && self.loading == Loading::ShownCompiling {
            return;
        }
        // Time that passed in a menu must not be charged to the shift that this input resumes.
        if matches!(self.state.activity, Activity::Menu | Activity::Idle) {
            self.game.handle(Event::Elapsed(self.stopwatch.lap()));
        }
        self.send(Event::Input(input));
    }

    fn dropped(&mut self, path: &Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_WRITTEN_BYTES)
            && let Ok(bytes) = std::fs::read(path)
            && is_importable(&name, &bytes)
        {
            self.send(Event::Import { name, bytes });
        } else {
            self.packs.install(path);
            self.send(Event::PackDropped);
        }
    }

    fn frame(&mut self, display: &mut Display) -> Result<Flow> {
        self.run_a_frame(display)
    }

    fn survive(&mut self, error: &GpuError) -> bool {
        self.sampler = None;
        self.profiling.forget_the_gpu();
        self.loading = Loading::Compiling;
        let may_be_a_packs_doing =
            matches!(error, GpuError::Device(_) | GpuError::DeviceLost | GpuError::TooLarge(..));
        self.packs.lose_gpu(may_be_a_packs_doing);
        if self.profiling.metadata.is_some() {
            self.send(Event::Interrupt);
        }
        true
    }

    fn window_state(&self) -> WindowState {
        let is_full_screen = self.game.profile().settings().full_screen;
        WindowState { placement: self.placement, is_full_screen }
    }

    fn exiting(&mut self, window: Option<WindowState>) {
        if let Some(placement) = window.and_then(|window| window.placement) {
            self.game.handle(Event::WindowPlaced(placement));
        }
        self.closed = self.close();
    }
}
