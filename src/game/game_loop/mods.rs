//! What the game does on news of shader packs and content mods. The program round it runs them.

use frame::packs::PackStatus;

use super::Game;
use crate::hud::mod_fonts;
use crate::profile::PackChoices;

impl Game {
    pub(super) fn set_pack_status(&mut self, status: PackStatus) {
        // Time was frozen for a look at the packs that were on.
        if !status.names().eq(self.packs.names()) {
            self.is_frozen = false;
        }
        self.packs = status;
    }

    pub(super) fn remember_pack_choices(&mut self, choices: PackChoices) {
        self.profile.change_pack_choices(|old| *old = choices);
        // A slider that is being dragged is saved when it is let go.
        if !self.ui.pointer.is_down {
            self.profile.save_preferences();
        }
    }

    /// Content changes only under the title, where no night or campaign is in hand.
    pub(super) fn take_up_new_content(&mut self) {
        if self.stack.is_over_the_title()
            && let Some(content) = self.next_content.take()
        {
            self.content = *content;
            self.load_fonts();
        }
    }

    pub(super) fn load_fonts(&mut self) {
        for fault in mod_fonts::load(&self.content, &mut self.ui) {
            self.notices.push(fault);
        }
    }
}
