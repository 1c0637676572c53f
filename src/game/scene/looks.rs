//! The city's scenery in each of its looks, built once.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use frame::host::Task;
use frame::{Palette, Scenery};

use super::city::{self, Look};

/// Filled by whichever thread comes to it first.
type Built = Arc<OnceLock<Arc<Scenery>>>;

pub struct City {
    /// Each that has been asked for.
    looks: RefCell<Vec<(Look, Built)>>,
    pub(super) palette: Palette,
}

impl City {
    pub fn new(palette: Palette) -> Self {
        Self { looks: Default::default(), palette }
    }

    /// Starts on any that are new, on another thread: each takes longer than a frame should.
    pub fn build_ahead(&self, looks: impl Iterator<Item = Look>) {
        let mut wanted = Vec::new();
        for look in looks {
            if self.known(look).is_none() {
                wanted.push((look, self.add(look)));
            }
        }
        if !wanted.is_empty() {
            let palette = self.palette;
            Task::start(move || {
                let _job = frame::trace::job("build the city ahead");
                for (look, built) in wanted {
                    build_once(&built, &palette, look);
                }
            });
        }
    }

    pub(super) fn scenery(&self, look: Look) -> Arc<Scenery> {
        let built = self.known(look).unwrap_or_else(|| self.add(look));
        build_once(&built, &self.palette, look)
    }

    fn known(&self, look: Look) -> Option<Built> {
        let looks = self.looks.borrow();
        looks.iter().find(|(known, _)| *known == look).map(|(_, built)| Arc::clone(built))
    }

    fn add(&self, look: Look) -> Built {
        let built = Built::default();
        self.looks.borrow_mut().push((look, Arc::clone(&built)));
        built
    }
}

fn build_once(built: &Built, palette: &Palette, look: Look) -> Arc<Scenery> {
    Arc::clone(built.get_or_init(|| Arc::new(city::build(palette, look))))
}
