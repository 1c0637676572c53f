//! What lies round the window: the clipboard, the player's files and the speakers.

use frame::{Cue, Mix};
use game::reader::Reading;
use game::{Event, ServiceRequest};

pub trait Services {
    /// It must not wait.
    fn serve(&mut self, request: ServiceRequest);

    /// Asked before each frame, for answers that have been a while coming.
    fn take_answers(&mut self) -> Vec<Event> {
        Vec::new()
    }

    /// After each frame, while a screen reader runs.
    fn show_to_the_reader(&mut self, reading: &Reading);

    /// Called once the first frame is up, so that start-up does not wait for it.
    fn start_sound(&mut self) {}

    fn play_sound(&mut self, mix: Mix, cues: Vec<Cue>);
}
