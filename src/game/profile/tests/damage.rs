//! Every loader is fed damaged files. Whatever it accepts is then used.

use std::path::Path;

use datafile::FileError;
use frame::Viewport;
use proptest::prelude::*;
use rules::sim::bots::Bot;
use rules::sim::campaign::Agency;
use rules::sim::{AnyTape, museum};
use ui::input::{Input, KeyAction};

use super::*;
use crate::screens::Route;
use crate::{Event, Game};

const NUMBERS: [&str; 8] = ["0", "1", "2", "7", "99", "65536", "4294967295", "-1"];
const JUNK: [&str; 8] = ["", ",", ")", "\"", "NaN", "[[[[", "\u{feff}é\r\n", "\0"];

#[derive(Clone, Debug)]
struct Damage {
    /// In ten-thousandths of the file.
    at: usize,
    kind: usize,
    choice: usize,
}

impl Damage {
    /// Most damage is a changed number, since that gets past the parser to the checks behind it.
    fn done_to(&self, text: &str) -> String {
        let at = text.floor_char_boundary(text.len() * self.at / 10_000);
        let (head, tail) = text.split_at(at);
        let is_digit = |it: char| it.is_ascii_digit();
        match (self.kind, tail.find(is_digit), tail.split_once('\n')) {
            (0, ..) => head.into(),
            (1, ..) => [head, JUNK[self.choice], tail].concat(),
            (2, _, Some((line, rest))) => {
                [head, line, "\n", rest.split_once('\n').map_or("", |it| it.1)].concat()
            }
            (_, Some(start), _) => [
                head,
                &tail[..start],
                NUMBERS[self.choice],
                tail[start..].trim_start_matches(is_digit),
            ]
            .concat(),
            _ => text.into(),
        }
    }
}

fn damage() -> impl Strategy<Value = Damage> {
    (0..10_000_usize, 0..9_usize, 0..8_usize).prop_map(|(at, kind, choice)| Damage {
        at,
        kind,
        choice,
    })
}

fn damaged(disk: &Disk, source: &str, name: &str, damage: &Damage) -> PathBuf {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(source))
        .unwrap();
    disk.write(name, &damage.done_to(&text))
}

fn load_tape(path: &Path) -> Result<AnyTape, FileError> {
    AnyTape::parse(path, &datafile::read(path)?)
}

/// Enter, on whatever comes first, gets from the title into the campaign and on from there.
fn play_a_little(profile: Profile) {
    let mut game = Game::new(Content::built_in().clone(), profile, Route::Title);
    for _ in 0..8 {
        game.frame(Viewport::new([1280, 720], 1.0));
        game.handle(Event::Input(Input::Key { action: KeyAction::Confirm, down: true }));
        (0..30).for_each(|_| game.handle(Event::Tick));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn tapes(damage in damage(), name in prop::sample::select(&["tape-v1", "tape-v1-orders", "museum-tape-v1"][..])) {
        let disk = Disk::new();
        let path = damaged(&disk, &format!("tests/frozen/{name}.ron"), "tape.ron", &damage);
        if let Err(error) = load_tape(&path) {
            prop_assert!(error.to_string().contains("tape.ron"));
        }
    }

    #[test]
    fn saves(damage in damage()) {
        let disk = Disk::new();
        let path = damaged(&disk, "tests/frozen/save-v1.ron", "saves/slot-1.ron", &damage);
        let before = fs::read(&path).unwrap();
        let is_whole = matches!(disk.saves().read(0), SlotState::InUse(_));
        let files = path.parent().unwrap().read_dir().unwrap();
        prop_assert!(files.flatten().any(|file| fs::read(file.path()).unwrap() == before));
        if is_whole {
            play_a_little(disk.profile());
        }
    }

    #[test]
    fn settings_packs_and_records(damage in damage()) {
        let disk = Disk::new();
        for (source, name) in [("settings-v1-full", "settings"), ("packs-v1", "packs"), ("records-v1", "records")] {
            damaged(&disk, &format!("tests/frozen/{source}.ron"), &format!("{name}.ron"), &damage);
        }
        let mut profile = disk.profile();
        prop_assert!(datafile::Validate::validate(profile.settings()).is_ok());
        while let Some(notice) = profile.take_notice() {
            prop_assert!(notice.contains(".ron"), "{}", notice);
        }
    }

    #[test]
    fn content(damage in damage(), name in prop::sample::select(&["rules", "chapters", "calls", "places", "operatives", "campaign", "resumes", "story", "museum"][..]), chapter in 1..=7_usize) {
        let disk = Disk::new();
        damaged(&disk, &format!("assets/data/{name}.ron"), &format!("{name}.ron"), &damage);
        if let Ok(content) = crate::load_content(Some(disk.0.path())) {
            let setup = Agency { chapter, ..Agency::new(&content, 1) }.setup(&content, 1);
            prop_assert!(Bot::Steady.play(setup.into()).tape.verify().is_ok());
            let setup = museum::Setup::new(1, content.museum);
            prop_assert!(museum::play(museum::Watchman::Idle, setup.into(), |_, _| false).1.verify().is_ok());
        }
    }
}

#[test]
fn a_tape_cannot_make_the_game_run_without_bound() {
    let (disk, sample) = (Disk::new(), include_str!("../../../../tests/frozen/tape-v1.ron"));
    let end = sample.split("end: (").nth(1).unwrap().split(',').next().unwrap();
    let hash = sample.split("hashes: [").nth(1).unwrap().lines().nth(1).unwrap();
    for (text, cause) in [
        (sample.replace(&format!("end: ({end},"), "end: (4294967295,"), "the tape goes on"),
        (sample.replace("hour_s: 50", "hour_s: 4000000"), "hour_s is 4000000"),
        (sample.replacen(hash, &hash.repeat(50_000), 1), "ten seconds apart"),
    ] {
        let path = disk.0.path().join("tape.ron");
        fs::write(&path, text).unwrap();
        let error = load_tape(&path).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
