//! The names in a zip that Windows Explorer made, which are in the code page of the maker's language.
//! Nothing in the archive says which that was.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS, WINDOWS_874, WINDOWS_1258};
use frame::{DirectiveLine, folded};

/// The zip crate reads any other name as code page 437, which serves for western Europe.
const CODE_PAGES: [&Encoding; 7] =
    [IBM866, SHIFT_JIS, GBK, BIG5, EUC_KR, WINDOWS_874, WINDOWS_1258];

/// The one in which some name of the archive is a file that one of its `shaders` asks for.
pub fn code_page_of(raw_names: &[Vec<u8>], shaders: &[String]) -> Option<&'static Encoding> {
    let mut wanted = std::collections::BTreeSet::new();
    for line in shaders.iter().flat_map(|text| DirectiveLine::all_in(text)) {
        let Some((path, _)) = line.file() else { continue };
        wanted.extend(path.split('/').filter(|part| !part.is_ascii()).map(folded));
    }
    CODE_PAGES.into_iter().find(|code_page| {
        raw_names.iter().any(|raw| {
            let (name, _) = code_page.decode_without_bom_handling(raw);
            name.split(['/', '\\']).any(|part| wanted.contains(&folded(part)))
        })
    })
}
