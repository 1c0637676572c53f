//! The stock pipelines, compiled on other threads so that the window can show their progress.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use frame::host::Task;
use frame::trace;
use shading::slots::{self, Phase, Slot};
use web_time::Instant;

use crate::gpu::builder::{Built, PipelineBuilder};
use crate::gpu::direct_shaders::DirectShader;

/// With this set, all are compiled in turn at the start, each after its name on standard error. A
/// driver's own reports on them can then be told apart.
const NAMING_VARIABLE: &str = "NIGHT_SHIFT_NAME_SHADERS";
/// Every machine has a second core.
const FIRST_WORKERS: usize = 2;

/// A pipeline for each slot, as one of the two paths draws it.
pub struct PipelineSet {
    /// By [`Slot::index`]. The sets share those that are the same in each.
    cells: Vec<Arc<OnceLock<wgpu::RenderPipeline>>>,
    build: fn(&PipelineBuilder, &Slot) -> Built,
    shared: Arc<Shared>,
    have_all_been_started: AtomicBool,
}

struct Shared {
    builder: PipelineBuilder,
    /// What the driver said of the first that it would not build.
    refusal: OnceLock<String>,
    is_cancelled: AtomicBool,
}

impl PipelineSet {
    /// Compiles it now if no thread has yet, and waits if one is at it.
    pub fn get(&self, slot: &Slot) -> &wgpu::RenderPipeline {
        self.cells[slot.index].get_or_init(|| {
            let _job = trace::job(trace::intern(&format!("compile {}", slot.name)));
            let (pipeline, error) = (self.build)(&self.shared.builder, slot);
            if let Some(error) = error {
                let _ = self.shared.refusal.set(format!("it refused {}: {error}", slot.file));
            }
            pipeline
        })
    }

    #[cfg(test)]
    pub fn count_ready(&self) -> usize {
        self.cells.iter().filter(|cell| cell.get().is_some()).count()
    }

    fn compile_unless_cancelled(&self, slot: &Slot) {
        if !self.shared.is_cancelled.load(Ordering::Relaxed) {
            self.get(slot);
        }
    }
}

pub struct StockPipelines {
    pub direct: Arc<PipelineSet>,
    pub with_packs: Arc<PipelineSet>,
    pub erasers: Arc<PipelineSet>,
    workers: Vec<Task<()>>,
    /// The name of each of the first screen's slots, as it becomes ready.
    finished: Receiver<&'static str>,
    /// Those of the first screen's that have yet to come through [`Self::finished`].
    awaited: usize,
}

fn first_screen_slots() -> impl Iterator<Item = &'static Slot> {
    slots::ALL.iter().copied().filter(|slot| slot.is_eager)
}

impl StockPipelines {
    /// Starts on the first screen's slots.
    pub fn start(builder: PipelineBuilder) -> Self {
        let [direct, with_packs, erasers] = empty_sets(builder);
        if std::env::var_os(NAMING_VARIABLE).is_some() {
            for slot in slots::ALL {
                let switch = slot.switch.map_or(String::new(), |name| format!("+{name}"));
                eprintln!("compiling {}{switch}", slot.name);
                direct.get(slot);
            }
            eprintln!("compiling text");
        }
        let (sender, finished) = mpsc::channel();
        let taken = Arc::new(AtomicUsize::new(0));
        let mut workers = Vec::new();
        for _ in 0..FIRST_WORKERS {
            let set = Arc::clone(&direct);
            let taken = Arc::clone(&taken);
            let sender = sender.clone();
            workers.push(Task::start(move || {
                while let Some(slot) =
                    first_screen_slots().nth(taken.fetch_add(1, Ordering::Relaxed))
                {
                    set.compile_unless_cancelled(slot);
                    let _ = sender.send(slot.name);
                }
            }));
        }
        Self {
            direct,
            with_packs,
            erasers,
            workers,
            finished,
            awaited: first_screen_slots().count(),
        }
    }

    /// The share of the first screen's slots that are ready, if some are not after `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<f32> {
        let began = Instant::now();
        // A browser has finished them all by now, and cannot time a wait.
        self.awaited -= self.finished.try_iter().count();
        while self.awaited > 0 {
            match self.finished.recv_timeout(patience.saturating_sub(began.elapsed())) {
                Ok(_) => self.awaited -= 1,
                Err(RecvTimeoutError::Timeout) => {
                    return Some(1.0 - self.awaited as f32 / first_screen_slots().count() as f32);
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        None
    }

    /// From the last, since a frame that cannot wait needs the first ones first.
    pub fn compile_the_rest(&mut self, set: Arc<PipelineSet>) {
        if set.have_all_been_started.swap(true, Ordering::Relaxed) {
            return;
        }
        self.workers.push(Task::start(move || {
            for slot in slots::ALL.iter().rev() {
                set.compile_unless_cancelled(slot);
            }
        }));
    }

    pub fn refusal(&self) -> Option<&str> {
        self.direct.shared.refusal.get().map(String::as_str)
    }

    /// Waits for all that have been started.
    pub fn join(&mut self) {
        for worker in self.workers.drain(..) {
            worker.wait();
        }
    }
}

impl Drop for StockPipelines {
    /// A process must not exit while a driver is compiling.
    fn drop(&mut self) {
        self.direct.shared.is_cancelled.store(true, Ordering::Relaxed);
        self.join();
    }
}

/// The direct path's, that of the path with packs, and its erasers.
fn empty_sets(builder: PipelineBuilder) -> [Arc<PipelineSet>; 3] {
    let shared = Arc::new(Shared {
        builder,
        refusal: OnceLock::new(),
        is_cancelled: AtomicBool::new(false),
    });
    let set = |cells, build| {
        let shared = Arc::clone(&shared);
        Arc::new(PipelineSet {
            cells,
            build,
            shared,
            have_all_been_started: AtomicBool::new(false),
        })
    };
    let mut direct = Vec::new();
    let mut with_packs = Vec::new();
    let mut erasers = Vec::new();
    for slot in slots::ALL {
        let cell = Arc::default();
        let is_shared = DirectShader::of(slot).is_none();
        let under_packs = if is_shared { Arc::clone(&cell) } else { Arc::default() };
        let is_erased = slot.phase == Phase::Moving;
        erasers.push(if is_erased { Arc::default() } else { Arc::clone(&under_packs) });
        with_packs.push(under_packs);
        direct.push(cell);
    }
    [
        set(direct, PipelineBuilder::build_direct),
        set(with_packs, PipelineBuilder::build_stock),
        set(erasers, PipelineBuilder::build_eraser),
    ]
}
