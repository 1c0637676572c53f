//! Holds the source to the table of modules in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::project_file;

struct Module {
    name: String,
    may_import: Vec<String>,
    alone_uses: Vec<String>,
}

fn modules() -> Vec<Module> {
    let quoted =
        |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect::<Vec<_>>();
    let page = project_file("docs/architecture.md");
    let rows = page.lines().skip_while(|line| !line.starts_with("| Module")).skip(2);
    rows.take_while(|line| line.starts_with('|'))
        .map(|row| {
            let cells: Vec<_> = row.split('|').map(quoted).collect();
            Module {
                name: cells[1][0].clone(),
                may_import: cells[3].clone(),
                alone_uses: cells[4].clone(),
            }
        })
        .collect()
}

/// Each source file of a module that is not a test, without its comments.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let mut paths = vec![if folder.is_dir() { folder } else { folder.with_extension("rs") }];
    while let Some(path) = paths.pop() {
        if path.file_stem().unwrap() == "tests" {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            found.push((path, code.collect::<Vec<_>>().join("\n")));
        }
    }
    found
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

#[test]
fn the_table_lists_every_module() {
    let library = project_file("src/lib.rs");
    let declared = library.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let mut listed: Vec<_> = modules().into_iter().map(|module| module.name).collect();
    listed.sort();
    assert_eq!(declared.collect::<Vec<_>>(), listed);
}

#[test]
fn modules_import_only_what_they_may() {
    let modules = modules();
    for module in &modules {
        let others = modules.iter().filter(|other| other.name != module.name);
        for (path, code) in sources(&module.name) {
            for imported in code.split("crate::").skip(1).filter_map(|rest| words(rest).next()) {
                let allowed =
                    imported == module.name || module.may_import.iter().any(|it| it == imported);
                assert!(
                    allowed || ["app", "browser"].contains(&&*module.name),
                    "{path:?} imports {imported:?}"
                );
            }
            for library in others.clone().flat_map(|other| &other.alone_uses) {
                let path_roots = code.split("::").filter_map(|before| words(before).last());
                let is_used = path_roots.into_iter().any(|root| root == library);
                assert!(!is_used, "{path:?} uses {library}");
            }
        }
    }
}

#[test]
fn the_rules_use_no_floats_clocks_or_hash_maps() {
    for (path, code) in sources("sim") {
        let banned = ["f32", "f64", "Instant", "SystemTime", "HashMap", "HashSet"];
        assert_eq!(words(&code).find(|word| banned.contains(word)), None, "{path:?}");
    }
}

/// The lower-case parts of each name in the code: `RosterIndex` and `roster_index` give the same.
fn name_parts(code: &str) -> BTreeSet<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in code.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(letter.to_ascii_lowercase());
        previous = letter;
    }
    let parts = spaced.split(|letter: char| !letter.is_alphabetic());
    parts.map(|part| part.strip_suffix('s').unwrap_or(part).to_owned()).collect()
}

/// The games' vocabulary is read from their own types, so a new mechanic's word is covered too.
#[test]
fn the_engine_names_nothing_of_either_game() {
    // Plain English that the games' types share with the engine.
    const ORDINARY: &str = "drawing advice any beat call changed check code content deck distance effect entry err \
        error file finish finished first font gain game header id index lazy level light line \
        member memory mod mode of order origin outcome output path place point \
        progress refusal rest resume round rule search set setup side source \
        stage step store stream stretch target test text tick tile time timing \
        unavailable up water work";
    // Released names: a palette colour, a shader slot, a ground surface and a sound bus.
    const RELEASED: &str = "night route street radio";

    let mut vocabulary =
        name_parts("heat favor wire dispatch desk guard exhibit flashlight police");
    for (_, code) in ["content", "sim", "modes"].into_iter().flat_map(sources) {
        let names: Vec<_> = words(&code).filter(|word| !word.is_empty()).collect();
        for [keyword, name] in names.array_windows() {
            if ["struct", "enum", "type", "mod"].contains(keyword) {
                vocabulary.extend(name_parts(name));
            }
        }
    }
    assert!(["robber", "booking", "roster", "perk"].iter().all(|it| vocabulary.contains(*it)));
    let vocabulary = &(&vocabulary - &name_parts(ORDINARY)) - &name_parts(RELEASED);

    let mut found = BTreeSet::new();
    for (path, code) in ["audio", "frame", "render", "ui"].into_iter().flat_map(sources) {
        for word in name_parts(&code).intersection(&vocabulary) {
            found.insert(format!("{word} in {}", path.display()));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let mut imports = BTreeSet::new();
    for (path, code) in modules().iter().flat_map(|module| sources(&module.name)) {
        for statement in code.split("use super::").skip(1) {
            for name in words(statement.split(';').next().unwrap()) {
                imports.insert((path.clone(), path.with_file_name(name).with_extension("rs")));
            }
        }
    }
    for (from, to) in &imports {
        assert!(
            from == to || !imports.contains(&(to.clone(), from.clone())),
            "{from:?} and {to:?}"
        );
    }
}
