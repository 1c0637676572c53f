//! Gives the interface a content mod's fonts, and says which of its letters still cannot be shown.

use rules::content::Content;
use ui::Ui;

const LETTERS_NAMED: usize = 6;

/// Returns a sentence for each file that has a fault.
pub fn load(content: &Content, ui: &mut Ui) -> Vec<String> {
    let mut faults = Vec::new();
    for font in &content.modded.fonts {
        if !ui.add_font(font.bytes.clone()) {
            faults.push(format!("{}: not a font that can be read", font.name));
        }
    }
    for file in &content.modded.files {
        let missing: Vec<_> = file.letters.iter().filter(|&&it| !ui.has_a_font_for(it)).collect();
        if missing.is_empty() {
            continue;
        }
        let named = missing
            .iter()
            .take(LETTERS_NAMED)
            .map(|&&it| format!("{it} (U+{:04X})", u32::from(it)));
        faults.push(format!(
            "{}: no font covers {} of its characters, which will show as boxes: {}. Put a .ttf or \
             .otf file that has them in the mod's fonts folder",
            file.name,
            missing.len(),
            named.collect::<Vec<_>>().join(", "),
        ));
    }
    faults
}
