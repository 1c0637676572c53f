//! What a window does for a performance engineer: F3's views, F4's trace, and traces of hitches.

use std::sync::Arc;
use std::time::Duration;

use datafile::FileError;
use frame::host::Task;
use frame::trace::{self, FrameRecord, Timeline};
use game::{Event, Game, Monitor};
use render::GpuError;
use web_time::Instant;

use super::slot_profiler::SlotProfiler;
use super::window::Display;
use crate::metadata::Metadata;

/// How much a saved trace covers.
pub const SNAPSHOT: Duration = Duration::from_secs(10);
/// A hitch's trace waits this long, to show what followed it too.
const AFTERMATH: Duration = Duration::from_secs(1);
const MOST_HITCHES: u32 = 20;
const SLOT_SAMPLES: usize = 9;

/// Given a name without its ending and a trace, it keeps the trace and says where.
pub type TraceKeeper = Arc<dyn Fn(&str, &str) -> Result<String, FileError> + Send + Sync>;

pub struct Profiling {
    pub timeline: Timeline,
    /// As of the last frame that it changed in.
    pub metadata: Option<Metadata>,
    keeper: TraceKeeper,
    view: View,
    /// Each ends with what to tell the player.
    writers: Vec<Task<String>>,
    hitches: Option<HitchWatch>,
}

enum View {
    Hidden,
    Frames,
    Slots(Option<SlotProfiler>),
    Overdraw,
}

struct HitchWatch {
    threshold: Duration,
    /// The hitch that is waiting for its aftermath.
    waiting: Option<FrameRecord>,
    saved: u32,
}

impl Profiling {
    /// A frame longer than `hitch` gets a trace saved.
    pub fn new(timeline: Timeline, keeper: TraceKeeper, hitch: Option<Duration>) -> Self {
        Self {
            timeline,
            metadata: None,
            keeper,
            view: View::Hidden,
            writers: Vec::new(),
            hitches: hitch.map(|threshold| HitchWatch { threshold, waiting: None, saved: 0 }),
        }
    }

    pub fn show_next_view(&mut self) {
        self.view = match self.view {
            View::Hidden => View::Frames,
            View::Frames => View::Slots(None),
            View::Slots(_) => View::Overdraw,
            View::Overdraw => View::Hidden,
        };
    }

    /// Whether anything shows them, or is waiting to save them.
    pub fn wants_gpu_times(&self) -> bool {
        !matches!(self.view, View::Hidden) || self.hitches.is_some()
    }

    /// Its extra frames would otherwise look like a machine that is too slow.
    pub fn is_slowing_the_game(&self) -> bool {
        matches!(self.view, View::Slots(_) | View::Overdraw)
    }

    pub fn before_frame(&mut self, game: &mut Game, display: &mut Display) -> Result<(), GpuError> {
        for writer in self.writers.extract_if(.., |writer| writer.is_finished()) {
            game.handle(Event::Notice(
                writer.wait().unwrap_or_else(|| "The trace is not saved.".into()),
            ));
        }
        let monitor = match &mut self.view {
            View::Hidden => None,
            View::Frames => Some(Monitor::Frames {
                readout: Box::new(self.timeline.readout()),
                present_mode: display.present_mode(),
            }),
            View::Slots(kept) => {
                let (viewport, painter) = (display.surface_for(game), &mut display.painter);
                let profiler = match kept.take().filter(|it| it.viewport() == viewport) {
                    Some(profiler) => kept.insert(profiler),
                    None => kept.insert(SlotProfiler::new(painter, viewport, SLOT_SAMPLES)?),
                };
                painter.gpu.clone().unless_lost(|| profiler.step(painter, game, false))?;
                Some(Monitor::Slots {
                    costs: profiler.costs(),
                    has_timestamps: painter.renderer.has_timestamps(),
                })
            }
            View::Overdraw => Some(Monitor::Overdraw),
        };
        game.handle(Event::Monitor(monitor));
        Ok(())
    }

    pub fn after_frame(&mut self, frame: FrameRecord) {
        let is_ordinary = frame.number > 0 && !self.is_slowing_the_game();
        let Some(watch) = self.hitches.as_mut().filter(|it| it.saved < MOST_HITCHES) else {
            return;
        };
        if is_ordinary && frame.length() > watch.threshold {
            watch.waiting.get_or_insert(frame);
        }
        if let Some(hitch) = watch.waiting.take_if(|hitch| Instant::now() > hitch.ended + AFTERMATH)
        {
            watch.saved += 1;
            self.save_hitch(hitch);
        }
    }

    pub fn save_snapshot(&mut self) {
        self.save("trace", "The last ten seconds are".into(), 0);
    }

    /// The GPU has gone, and with it anything made on it.
    pub fn forget_the_gpu(&mut self) {
        if let View::Slots(profiler) = &mut self.view {
            *profiler = None;
        }
    }

    /// Waits for any trace that is being written.
    pub fn close(&mut self) {
        if let Some(hitch) = self.hitches.as_mut().and_then(|watch| watch.waiting.take()) {
            self.save_hitch(hitch);
        }
        for writer in self.writers.drain(..) {
            writer.wait();
        }
    }

    fn save_hitch(&mut self, hitch: FrameRecord) {
        let (number, ms) = (hitch.number, trace::milliseconds(hitch.length()));
        self.save(
            &format!("hitch-{number}"),
            format!("Frame {number} took {ms:.0} ms. Its trace is"),
            number,
        );
    }

    /// Only the copy is made on this thread.
    fn save(&mut self, stem: &str, what: String, first_of_interest: u64) {
        let _scope = trace::scope("copy the trace");
        let (mut snapshot, metadata) = (self.timeline.last(SNAPSHOT), self.metadata.clone());
        snapshot.first_of_interest = first_of_interest;
        let (keep, stem) = (Arc::clone(&self.keeper), stem.to_owned());
        self.writers.push(Task::start(move || {
            let _job = trace::job("write a trace");
            match keep(&stem, &snapshot.to_chrome_json(&metadata)) {
                Ok(place) => format!("{what} in {place}"),
                Err(cause) => format!("The trace is not saved. {cause}"),
            }
        }));
    }
}
