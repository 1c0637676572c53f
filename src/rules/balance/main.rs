//! The balance of the built-in content. It takes minutes, so only `tools/balance` runs it.

mod decisions;
mod ladder;
mod run;
mod story;
mod week;
mod worth;

use std::sync::Arc;

use rules::content::Content;
use rules::sim::bots::{Bot, Career, Played, Shopper, reference};
use rules::sim::dispatch::Setup;

const SEEDS: u64 = 200;

fn content() -> &'static Content {
    Content::built_in()
}

/// As `simulate` deals it.
fn setup_of(chapter: usize, seed: u64) -> Arc<Setup> {
    reference(content(), chapter, seed).unwrap().setup(content(), seed).into()
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

/// Plays each seed, on every core.
fn on_each_seed<T: Send>(play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let seeds: Vec<_> = (1..=SEEDS).collect();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let play = &play;
    std::thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(cores));
        let threads: Vec<_> = shares
            .map(|share| scope.spawn(move || share.iter().map(|&it| play(it)).collect::<Vec<_>>()))
            .collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}
