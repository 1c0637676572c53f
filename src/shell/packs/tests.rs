use std::io::Write;

use frame::Viewport;
use frame::packs::Cost;
use game::Route;
use game::profile::Profile;
use game::storage::file::write_within;
use tempfile::TempDir;

use super::*;

fn write_zip(path: &Path, post: &str) {
    let mut archive = zip::ZipWriter::new(std::fs::File::create(path).unwrap());
    archive.start_file("post.wgsl", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(post.as_bytes()).unwrap();
    archive.finish().unwrap();
}

fn open(data_dir: &Path, choices: &PackChoices) -> Packs {
    Packs::open(Startup { data_dir: Some(data_dir), ..Startup::default() }, choices)
}

/// A game that has been told all that `packs` has to tell.
fn told_by(packs: &mut Packs) -> Game {
    let content = Content::built_in();
    let mut game = Game::new(content.clone(), Profile::in_memory(content, 1), Route::Title);
    assert!(packs.report_to(&mut game) && !packs.report_to(&mut game));
    game
}

fn dropped(name: &str, path: &str, bytes: Vec<u8>) -> Dropped {
    Dropped { name: name.into(), files: vec![(path.into(), bytes)] }
}

#[test]
fn a_dropped_pack_is_installed_and_switched_on_and_never_replaces_another() {
    let (downloads, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut packs = open(data.path(), &PackChoices::default());
    let at = |name| downloads.path().join(name);
    write_zip(&at("noir.zip"), "// @name Deep Noir\n// @author Ana");
    for name in ["fog/LICENSE", "fog/post.wgsl", "a.glsl"] {
        write_within(&at(name), b"").unwrap();
    }
    for name in ["noir.zip", "noir.zip", "fog", "a.glsl", "fog/LICENSE"] {
        packs.install(&at(name));
    }
    write_zip(&at("noir.zip"), "2");
    packs.install(&at("noir.zip"));
    assert!(packs.notices.iter().any(|it| it.starts_with("Nothing was installed. LICENSE")));

    let game = told_by(&mut packs);
    let choices = game.profile().pack_choices();
    assert!(choices.stack().eq(["noir.zip", "fog", "a.glsl", "noir 2.zip"]));
    assert!(data.path().join("packs/fog/LICENSE").exists());
    let noir = game.packs().installed.iter().find(|it| it.name == "noir.zip").unwrap();
    assert_eq!((&*noir.title, noir.author.as_deref()), ("Deep Noir", Some("Ana")));
    assert_eq!(open(data.path(), choices).status().stack.len(), 4);
}

#[test]
fn a_pack_that_hangs_while_it_is_measured_is_not_measured_again() {
    let data = TempDir::new().unwrap();
    let measured = |hangs: bool| {
        let mut packs = open(data.path(), &PackChoices::default());
        let mut count = 0;
        packs.apply(PackCommand::Browse);
        while packs.has_one_to_measure() {
            let sample = |_: &PackFiles| {
                count += 1;
                let cost = Cost::Unusable(String::new());
                if hangs { Err(()) } else { Ok(Sample { picture: None, cost }) }
            };
            if packs.measure_one(sample).is_err() {
                break;
            }
        }
        count
    };
    assert_eq!([measured(false), measured(true), measured(false)], [6, 1, 5]);
}

#[test]
fn packs_are_held_in_memory_where_there_is_no_data_folder() {
    let mut choices = PackChoices::default();
    choices.set_stack(vec!["gone".into(), "two-strip".into()]);
    let mut packs = Packs::open(Startup::default(), &choices);
    let red = b"void mainImage(out vec4 color, in vec2 at) { color = vec4(1, 0, 0, 1); }".to_vec();
    packs.hold(dropped("red.glsl", "red.glsl", red.clone()));
    packs.hold(dropped("download", "top/post.glsl", red));
    assert!(packs.update(0, |packs| packs.iter().map(|files| shading::check(files)).collect()));
    let status = packs.status();
    let stack: Vec<_> =
        status.stack.iter().map(|it| (&*it.name, it.report.changes.len())).collect();
    assert_eq!(stack, [("two-strip", 1), ("red.glsl", 1), ("download", 1)]);
    assert_eq!((status.installed.len(), status.faults().count()), (8, 0));

    let mut packs = Packs::default();
    packs.hold(dropped("notes.txt", "notes.txt", Vec::new()));
    let mut game = told_by(&mut packs);
    game.frame(Viewport::new([1440, 900], 1.0));
    assert!(game.labels().iter().any(|(words, _)| words.contains("a pack is a folder")));
}

#[test]
fn a_dropped_content_mod_is_switched_on_with_a_data_folder_or_without() {
    let (downloads, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let path = downloads.path().join("Odds.zip");
    let mut archive = zip::ZipWriter::new(std::fs::File::create(&path).unwrap());
    archive.start_file("odds/RULES.ron", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(include_bytes!("../../../assets/mods/long-odds/rules.ron")).unwrap();
    archive.finish().unwrap();

    let mut on_a_desktop = open(data.path(), &PackChoices::default());
    on_a_desktop.install(&path);
    let mut in_a_page = Packs::default();
    in_a_page.hold(dropped("Odds.zip", "Odds.zip", std::fs::read(&path).unwrap()));
    let restarted = open(data.path(), &on_a_desktop.choices);
    let dropped_before = vec![dropped("Odds.zip", "Odds.zip", std::fs::read(&path).unwrap())];
    let reloaded =
        Packs::open(Startup { dropped_before, ..Startup::default() }, &in_a_page.choices);
    for mut packs in [on_a_desktop, in_a_page, restarted, reloaded] {
        assert_eq!(packs.next_content.take().unwrap().modded.name.as_deref(), Some("Odds"));
        packs.apply(PackCommand::Browse);
        let listed = packs.status().content_mods;
        assert!(listed.len() == 2 && listed.iter().all(|it| it.changes == Ok(vec!["rules.ron"])));
    }
}
