//! Which of its texts each call gets, so that a campaign hears them all before it hears one twice.

use std::collections::BTreeMap;

use super::Setup;
use super::dealer::Dealt;
use crate::sim::{Dice, Stream};

/// Each template's calls take its texts in turn, the unheard first. Only the words change.
pub fn give_fresh_texts(setup: &Setup, calls: &mut [Dealt]) {
    let Some(heard) = &setup.heard else { return };
    let mut piles = BTreeMap::new();
    for call in calls {
        if call.origin.story().is_some() {
            continue;
        }
        let pile = piles.entry(call.template).or_insert_with(|| {
            let texts = &setup.template_at(call.template).texts;
            let mut order: Vec<_> = (0..texts.len()).collect();
            Dice::new(setup.seed, Stream::Texts, &[call.template as u32]).shuffle(&mut order);
            order.sort_by_key(|&text| texts[text].id().is_some_and(|id| heard.contains(id)));
            order
        });
        call.text = pile[0];
        pile.rotate_left(1);
    }
}
