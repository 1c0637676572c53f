//! The choice of one content mod, or none.

use frame::packs::{ContentListing, PackCommand};
use ui::{Actions, Node, Theme, Ui};

use crate::screens::View;

/// In characters.
const LONGEST_FAULT: usize = 240;
const IGNORED_NAMED: usize = 3;

pub fn draw<A: Copy>(view: &View, ui: &mut Ui, actions: &Actions<A>, action: fn(PackCommand) -> A) {
    let Theme { color, text, .. } = ui.theme;
    let (status, chosen) = (view.packs, view.profile.pack_choices().content.as_ref());
    let advice = if status.is_content_fixed {
        "The command line has set this run's content, so a choice here does nothing."
    } else {
        "A content mod changes the calls, the people or the rules. It takes effect at the title \
         screen, and its saves and scores carry its name. To add one, drop its zip or folder on \
         the game."
    };
    ui.paragraph(text.body, color.ink_dim, advice);
    let listings =
        status.content_mods.iter().enumerate().map(|(index, it)| (Some(index), Some(it)));
    for (index, listing) in [(None, None)].into_iter().chain(listings) {
        let number = index.map_or(0, |index| index + 1);
        let id = actions.on_click(("content", number), action(PackCommand::ChooseContent(index)));
        let (is_chosen, lit) = (chosen == listing.map(|it| &it.name), ui.pointer.highlight(id));
        let edge = if is_chosen { color.cyan } else { color.line.mix(color.amber, lit) };
        let row = Node::row().padding(14.0, 10.0).gap(12.0).focusable(id);
        ui.group(row.fill(color.card.mix(color.cyan, 0.1 * lit)).edge(edge), |ui| {
            ui.group(Node::column().remainder().gap(2.0), |ui| describe(listing, ui));
            if is_chosen {
                ui.tag(color.cyan, "ON");
            }
        });
    }
}

fn describe(listing: Option<&ContentListing>, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.paragraph(text.name, color.ink, listing.map_or("Night Shift", |it| &it.name));
    match listing.map(|it| &it.changes) {
        None => ui.text(text.body, color.ink_dim, "The game as it came"),
        Some(Ok(files)) if files.is_empty() => ui.text(text.body, color.ink_dim, "Changes nothing"),
        Some(Ok(files)) => {
            ui.paragraph(text.body, color.ink_dim, format_args!("Changes {}", files.join(", ")))
        }
        Some(Err(cause)) => {
            ui.paragraph(text.body, color.red, format_args!("{cause:.LONGEST_FAULT$}"))
        }
    }
    let ignored = listing.map_or(&[][..], |it| &it.ignored);
    for sentence in ignored.iter().take(IGNORED_NAMED) {
        ui.paragraph(text.body, color.amber, format_args!("{sentence:.LONGEST_FAULT$}"));
    }
    if ignored.len() > IGNORED_NAMED {
        ui.text(text.body, color.amber, format_args!("And {} more", ignored.len() - IGNORED_NAMED));
    }
}
