//! The stock pipelines, compiled on other threads so that the window can show their progress.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::builder::PipelineBuilder;
use super::slots::{self, Destination, Slot};
use crate::host::Task;

/// With this set, all are compiled in turn at the start, each after its name on standard error. A
/// driver's own reports on them can then be told apart.
const NAMING_VARIABLE: &str = "NIGHT_SHIFT_NAME_SHADERS";

pub struct StockPipelines {
    shared: Arc<Shared>,
    workers: Vec<Task<()>>,
    /// Nothing is ever sent: it disconnects once the first screen's slots are done.
    first_screen: Receiver<()>,
    /// For each [`Destination`].
    have_all_been_started: [bool; 2],
}

struct Shared {
    builder: PipelineBuilder,
    /// By [`Slot::index`], and then by [`Destination`].
    pipelines: [[OnceLock<wgpu::RenderPipeline>; 2]; slots::ALL.len()],
    /// What the driver said of the first that it would not build.
    refusal: OnceLock<String>,
    is_cancelled: AtomicBool,
}

impl Shared {
    fn cell(&self, slot: &Slot, destination: Destination) -> &OnceLock<wgpu::RenderPipeline> {
        let destination =
            if slot.differs_on_the_window() { destination } else { Destination::Window };
        &self.pipelines[slot.index][destination as usize]
    }

    fn get(&self, slot: &Slot, destination: Destination) -> &wgpu::RenderPipeline {
        self.cell(slot, destination).get_or_init(|| {
            let (pipeline, error) = self.builder.build_stock(slot, destination);
            if let Some(error) = error {
                let _ = self.refusal.set(format!("it refused {}: {error}", slot.file));
            }
            pipeline
        })
    }

    fn compile(&self, slots: impl Iterator<Item = &'static Slot>, destination: Destination) {
        for slot in slots {
            if !self.is_cancelled.load(Ordering::Relaxed) {
                self.get(slot, destination);
            }
        }
    }
}

fn every_slot() -> impl DoubleEndedIterator<Item = &'static Slot> {
    slots::ALL.iter().copied()
}

fn first_screen_slots() -> impl DoubleEndedIterator<Item = &'static Slot> {
    every_slot().filter(|slot| slot.is_eager())
}

impl StockPipelines {
    /// Starts on the first screen's slots, from both ends: every machine has a second core.
    pub fn start(builder: PipelineBuilder) -> Self {
        let shared = Arc::new(Shared {
            builder,
            pipelines: Default::default(),
            refusal: OnceLock::new(),
            is_cancelled: AtomicBool::new(false),
        });
        if std::env::var_os(NAMING_VARIABLE).is_some() {
            for slot in every_slot() {
                let switch = slot.switch.map_or(String::new(), |name| format!("+{name}"));
                eprintln!("compiling {}{switch}", slot.name);
                shared.get(slot, Destination::Window);
            }
            eprintln!("compiling text");
        }
        let (sender, first_screen) = mpsc::channel();
        let mut workers = Vec::new();
        for is_reversed in [false, true] {
            let (shared, sender) = (Arc::clone(&shared), sender.clone());
            workers.push(Task::start(move || {
                let _connected = sender;
                if is_reversed {
                    shared.compile(first_screen_slots().rev(), Destination::Window);
                } else {
                    shared.compile(first_screen_slots(), Destination::Window);
                }
            }));
        }
        Self { shared, workers, first_screen, have_all_been_started: [false; 2] }
    }

    /// Compiles it now if no thread has yet, and waits if one is at it.
    pub fn get(&self, slot: &Slot, destination: Destination) -> &wgpu::RenderPipeline {
        self.shared.get(slot, destination)
    }

    /// The share of the first screen's slots that are ready, if some are not after `patience`.
    pub fn wait(&self, patience: Duration) -> Option<f32> {
        // A browser has finished them by now, and cannot time a wait.
        if self.first_screen.try_recv() == Err(TryRecvError::Disconnected)
            || self.first_screen.recv_timeout(patience) != Err(RecvTimeoutError::Timeout)
        {
            return None;
        }
        let is_ready = |slot: &&Slot| self.shared.cell(slot, Destination::Window).get().is_some();
        Some(
            first_screen_slots().filter(is_ready).count() as f32
                / first_screen_slots().count() as f32,
        )
    }

    /// From the last, since a frame that cannot wait needs the first ones first.
    pub fn compile_the_rest(&mut self, destination: Destination) {
        if !std::mem::replace(&mut self.have_all_been_started[destination as usize], true) {
            let shared = Arc::clone(&self.shared);
            self.workers.push(Task::start(move || shared.compile(every_slot().rev(), destination)));
        }
    }

    pub fn refusal(&self) -> Option<&str> {
        self.shared.refusal.get().map(String::as_str)
    }

    /// Waits for all that have been started, and counts those that are ready.
    pub fn join(&mut self) -> usize {
        for worker in self.workers.drain(..) {
            worker.wait();
        }
        self.shared.pipelines.as_flattened().iter().filter(|it| it.get().is_some()).count()
    }
}

impl Drop for StockPipelines {
    /// A process must not exit while a driver is compiling.
    fn drop(&mut self) {
        self.shared.is_cancelled.store(true, Ordering::Relaxed);
        self.join();
    }
}
