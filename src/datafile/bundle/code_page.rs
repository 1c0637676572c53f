//! The names in a zip that Windows Explorer made, which are in the code page of the maker's language.
//! Nothing in the archive says which that was.

use std::collections::BTreeSet;
use std::io::{Read, Seek};

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS, WINDOWS_874, WINDOWS_1258};
use zip::ZipArchive;

use super::folded;
use crate::decode_leniently;

/// The zip crate reads any other name as code page 437, which serves for western Europe.
const CODE_PAGES: [&Encoding; 7] =
    [IBM866, SHIFT_JIS, GBK, BIG5, EUC_KR, WINDOWS_874, WINDOWS_1258];
/// Of the files that may mention another's name.
const TEXT_ENDINGS: [&str; 4] = [".wgsl", ".glsl", ".frag", ".ron"];
/// Of those, in all.
const SAMPLED_BYTES: u64 = 4 << 20;

/// The one in which some name has a word that the archive's own texts use. `None` if every name is UTF-8.
pub fn of(archive: &mut ZipArchive<impl Read + Seek>) -> Option<&'static Encoding> {
    let mut raw_names = Vec::new();
    let mut text_indices = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).ok()?;
        if str::from_utf8(entry.name_raw()).is_err() {
            raw_names.push(entry.name_raw().to_vec());
        }
        let name = entry.name().ok()?.to_lowercase();
        if TEXT_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
            text_indices.push(index);
        }
    }
    if raw_names.is_empty() {
        return None;
    }
    let mut used = BTreeSet::new();
    let mut room = SAMPLED_BYTES;
    for index in text_indices {
        let mut bytes = Vec::new();
        room -= archive.by_index(index).ok()?.take(room).read_to_end(&mut bytes).ok()? as u64;
        used.extend(foreign_words(&decode_leniently(&bytes)));
    }
    CODE_PAGES.into_iter().find(|code_page| {
        raw_names.iter().any(|raw| {
            let (name, _) = code_page.decode_without_bom_handling(raw);
            foreign_words(&name).any(|word| used.contains(&word))
        })
    })
}

fn foreign_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_ascii()).map(folded)
}
