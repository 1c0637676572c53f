//! The head of a bench report or a trace.

use datafile::Digest;
use frame::Viewport;
use game::Game;
use serde::Serialize;

use crate::painter::Painter;

/// What was run, and on what.
#[derive(Clone, Serialize)]
pub struct Metadata {
    pub build: &'static str,
    pub os: &'static str,
    pub adapter: String,
    pub driver: String,
    pub backend: &'static str,
    pub size: [u32; 2],
    /// What is drawn on. It is smaller than `size` where the system stretches it.
    pub surface: [u32; 2],
    pub scale: f32,
    pub quality: &'static str,
    pub shaders: Option<String>,
    pub packs: Vec<Named>,
    /// `None` for the built-in content.
    pub content: Option<Named>,
    /// `None` off screen.
    pub present_mode: Option<&'static str>,
}

/// A file or folder, and what tells it from another of the same name.
#[derive(Clone, Serialize)]
pub struct Named {
    pub name: String,
    pub digest: Digest,
}

const BUILD: &str = if cfg!(debug_assertions) {
    concat!(env!("CARGO_PKG_VERSION"), " debug")
} else {
    concat!(env!("CARGO_PKG_VERSION"), " release")
};

impl Metadata {
    pub fn of(
        painter: &Painter,
        game: &Game,
        [window, surface]: [Viewport; 2],
        present_mode: Option<&'static str>,
    ) -> Self {
        let (adapter, driver) = painter.gpu.names();
        Self {
            build: BUILD,
            os: std::env::consts::OS,
            adapter,
            driver,
            backend: painter.gpu.backend.name(),
            size: window.pixels,
            surface: surface.pixels,
            scale: window.scale,
            shaders: painter.packs_given.clone(),
            packs: packs(game),
            content: content(game),
            present_mode,
            quality: game.profile().settings().quality().map_or("custom", |quality| quality.name()),
        }
    }
}

/// A digest covers the values of the pack's parameters too.
fn packs(game: &Game) -> Vec<Named> {
    let status = game.packs();
    let mut packs = Vec::new();
    for (pack, values) in status.stack.iter().zip(&status.shading.values) {
        let mut digest = pack.digest;
        digest.add_bytes(bytemuck::bytes_of(values));
        packs.push(Named { name: pack.name.clone(), digest });
    }
    packs
}

fn content(game: &Game) -> Option<Named> {
    let modded = &game.content().modded;
    let mut digest = Digest::default();
    for part in [modded.nights, modded.museum] {
        digest.add_bytes(&part.unwrap_or_default().value().to_le_bytes());
    }
    Some(Named { name: modded.name.clone()?, digest })
}
