use rules::content::{Content, Skill};
use rules::sim::campaign::Purchase;
use ui::WidgetId;

use crate::profile::Profile;
use crate::soundtrack::{Soundboard, TILL};

#[derive(Clone, Copy)]
pub enum Action {
    /// Opens the dossier of the member at this position in the staff.
    Select(usize),
    PickSkill(Skill),
    Buy(Purchase),
    AskToLetGo,
    Keep,
    Undo,
    Resumes,
    CaseFile,
    GuardTheMuseum,
    Briefing,
    Chapters,
}

/// The button that makes a purchase. Only one member's are on show at a time.
pub fn button_for(purchase: Purchase) -> WidgetId {
    match purchase {
        Purchase::Hire(choice) => ("hire", choice),
        Purchase::LetGo(_) => ("let go", 0),
        Purchase::Radio(_) => ("radio", 0),
        Purchase::Gear(_, skill) => ("gear", skill as usize),
        Purchase::Train(_, skill) => ("train", skill as usize),
        Purchase::Level(_, choice) => ("level", choice),
        Purchase::Favor => ("favor", 0),
        Purchase::LieLow(points) => ("lie low", points as usize),
    }
    .into()
}

pub fn buy(purchase: Purchase, content: &Content, profile: &mut Profile, sound: &mut Soundboard) {
    if profile.change_campaign(|save| save.agency.buy(content, purchase)).is_ok() {
        sound.play(TILL);
    }
}
