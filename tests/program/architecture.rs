//! Holds the source to the table of modules in `docs/architecture.md`.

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
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)];
    while let Some(path) = paths.pop() {
        if path.file_stem().unwrap() == "tests" {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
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
                assert!(allowed || module.name == "app", "{path:?} imports {imported:?}");
            }
            for library in others.clone().flat_map(|other| &other.alone_uses) {
                assert!(!code.contains(&format!("{library}::")), "{path:?} uses {library}");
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

#[test]
fn the_engine_names_no_game_mode() {
    for (path, code) in ["audio", "frame", "render", "ui"].into_iter().flat_map(sources) {
        for name in ["dispatch", "operative", "museum"] {
            assert!(!code.to_lowercase().contains(name), "{path:?} mentions {name}");
        }
    }
}
