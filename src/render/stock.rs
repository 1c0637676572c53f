//! The stock pipelines, compiled on other threads so that the window can show their progress.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::Duration;

use super::builder::PipelineBuilder;
use super::slots::{self, Slot};

pub struct StockPipelines {
    shared: Arc<Shared>,
    workers: Vec<JoinHandle<()>>,
    /// Nothing is ever sent: it disconnects once the first screen's slots are done.
    first_screen: Receiver<()>,
}

struct Shared {
    builder: PipelineBuilder,
    /// In the order of [`slots::ALL`].
    pipelines: [OnceLock<wgpu::RenderPipeline>; slots::ALL.len()],
    /// What the driver said of the first that it would not build.
    refusal: OnceLock<String>,
    is_cancelled: AtomicBool,
}

impl Shared {
    fn get(&self, slot: &Slot) -> &wgpu::RenderPipeline {
        self.pipelines[slot.index].get_or_init(|| {
            let (pipeline, error) = self.builder.build(slot, &self.builder.stock_wgsl(slot));
            if let Some(error) = error {
                let _ = self.refusal.set(format!("it refused {}: {error}", slot.file));
            }
            pipeline
        })
    }

    fn compile<'a>(&self, slots: impl Iterator<Item = &'a &'static Slot>) {
        for slot in slots {
            if !self.is_cancelled.load(Ordering::Relaxed) {
                self.get(slot);
            }
        }
    }
}

fn first_screen_slots() -> impl DoubleEndedIterator<Item = &'static &'static Slot> {
    slots::ALL.iter().filter(|slot| slot.is_eager())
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
        let (sender, first_screen) = mpsc::channel();
        let mut workers = Vec::new();
        for is_reversed in [false, true] {
            let (shared, sender) = (Arc::clone(&shared), sender.clone());
            workers.push(std::thread::spawn(move || {
                let _connected = sender;
                if is_reversed {
                    shared.compile(first_screen_slots().rev());
                } else {
                    shared.compile(first_screen_slots());
                }
            }));
        }
        Self { shared, workers, first_screen }
    }

    /// Compiles it now if no thread has yet, and waits if one is at it.
    pub fn get(&self, slot: &Slot) -> &wgpu::RenderPipeline {
        self.shared.get(slot)
    }

    /// The share of the first screen's slots that are ready, if some are not after `patience`.
    pub fn wait(&self, patience: Duration) -> Option<f32> {
        if self.first_screen.recv_timeout(patience) != Err(RecvTimeoutError::Timeout) {
            return None;
        }
        let is_ready = |slot: &&&Slot| self.shared.pipelines[slot.index].get().is_some();
        Some(
            first_screen_slots().filter(is_ready).count() as f32
                / first_screen_slots().count() as f32,
        )
    }

    pub fn compile_the_rest(&mut self) {
        let shared = Arc::clone(&self.shared);
        self.workers.push(std::thread::spawn(move || shared.compile(slots::ALL.iter())));
    }

    pub fn refusal(&self) -> Option<&str> {
        self.shared.refusal.get().map(String::as_str)
    }

    #[cfg(test)]
    pub fn join(&mut self) -> usize {
        self.workers.drain(..).for_each(|worker| worker.join().unwrap());
        self.shared.pipelines.iter().filter(|pipeline| pipeline.get().is_some()).count()
    }
}

impl Drop for StockPipelines {
    /// A process must not exit while a driver is compiling.
    fn drop(&mut self) {
        self.shared.is_cancelled.store(true, Ordering::Relaxed);
        for worker in self.workers.drain(..) {
            let _ = worker.join();
        }
    }
}
