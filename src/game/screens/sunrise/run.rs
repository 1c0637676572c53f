//! What a sunrise does to the run.

use std::fmt;

use rules::sim::dispatch::Night;
use ui::Ui;

use crate::hud::format::money;
use crate::hud::unlocks;
use crate::modes::FinishedNight;
use crate::profile::PastRun;
use crate::screens::{Context, Route, View};

pub fn explain(night: &Night, view: &View, ui: &mut Ui) {
    let Some(save) = view.profile.run().filter(|_| !night.setup.is_the_last_of_a_run()) else {
        return;
    };
    let (tally, allowed) = (night.tally(), save.rules(view.content).strikes);
    let spare = tally.take.saturating_sub(night.target().map_or(0, |target| target.take));
    let words = fmt::from_fn(|f| match save.run.strikes() + 1 {
        _ if tally.met => write!(f, "The {} over the take is yours to spend.", money(spare)),
        strike if strike >= allowed => {
            write!(f, "That is the last strike, and the end of the run.")
        }
        strike => {
            write!(f, "That is strike {strike} of {allowed}. There is no reward, and no retry.")
        }
    });
    ui.space(14.0);
    ui.paragraph(ui.theme.text.body, ui.theme.color.ink_dim, words);
}

/// Returns where that leads.
pub fn accept(night: &FinishedNight, context: &mut Context) -> Route {
    let Context { content, profile, .. } = context;
    let before = profile.ledger().clone();
    profile.change_run(|save| save.accept_night(&night.state, &night.tape, content));
    match profile.run() {
        Some(save) if !save.is_under_way() => {
            let news = unlocks::between(&before, profile.ledger(), save.rules(content));
            Route::RunEnd(PastRun::of(save, profile.clock().today()).into(), news)
        }
        _ => Route::Run,
    }
}
