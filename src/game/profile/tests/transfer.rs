//! Moving the player's files from one copy of the game to another.

use rules::content::Difficulty;

use super::*;

fn import(profile: &mut Profile, archive: &[u8]) -> Vec<Replacement> {
    match profile.import("night-shift (1).zip", archive) {
        Some(Imported::Files(files)) => files.replacements,
        _ => panic!("it was not taken for an export"),
    }
}

fn in_safe_mode(disk: &Disk) -> Profile {
    Profile::open(disk.storage(), FixedClock, Content::built_in(), 1, true)
}

#[test]
fn an_import_adds_campaigns_and_scores_and_changes_nothing_else_unasked() {
    let disk = Disk::new();
    let mut from = disk.profile();
    from.change_settings(|settings| settings.frame_cap = 30);
    from.enter_record(Board::Museum, score(70));
    let archive = from.export();

    let mut to = Profile::in_memory(Content::built_in(), 9);
    assert!(to.open_slot(0, Content::built_in()));
    to.change_campaign(|save| save.agency.cash = 77);
    to.change_settings(|settings| settings.difficulty = Difficulty::Hard);
    let (own, own_settings) = (to.read_slot(0), *to.settings());
    let replacements = import(&mut to, &archive);
    assert_eq!([to.read_slot(0), to.read_slot(1)], [own, holding(2)]);
    assert_eq!(to.read_latest_slot().unwrap().0, 0);
    assert_eq!([*to.settings(), to.stored_settings()], [own_settings; 2]);
    assert_eq!(to.records(), from.records());

    let [settings] = &replacements[..] else { panic!("only the settings differ") };
    to.replace(settings);
    assert_eq!([*to.settings(), to.stored_settings()], [*from.settings(); 2]);
    assert!(import(&mut to, &archive).is_empty());
    assert!(notices(&mut to).contains("in file 2 already") && to.read_slot(2) == SlotState::Empty);
    assert_eq!(to.records(), from.records());
}

#[test]
fn continue_stays_with_the_players_own_campaign_on_a_real_disk() {
    let disk = Disk::new();
    disk.profile().import("slot-1.ron", document::to_text(&save(8)).as_bytes());
    assert_eq!(disk.profile().read_slot(1), holding(8));
    assert_eq!(disk.profile().read_latest_slot().unwrap().0, 0);
}

#[test]
fn an_unfinished_night_that_both_sides_have_is_asked_about() {
    let code = Code::new(4, 77);
    let [short, long] = [1, 60].map(|length| played_for(seconds(length), code.setup()));
    let [mut to, mut from] = [&short, &long].map(|tape| {
        let mut profile = Profile::in_memory(Content::built_in(), 1);
        profile.save_coded_night(code, tape, false);
        profile
    });
    let replacements = import(&mut to, &from.export());
    assert_eq!(to.open_coded_night(code), Some(short));
    let [Replacement::Tape(rival)] = &replacements[..] else { panic!("one night differs") };
    assert_eq!(rival.imported_time.unwrap().to_string(), "20:12");
    to.replace(&replacements[0]);
    assert_eq!(to.open_coded_night(code), Some(long));
}

#[test]
fn safe_mode_exports_the_stored_settings_and_stores_what_it_says_it_has() {
    let disk = Disk::new();
    disk.write("settings.ron", "(version: 1, frame_cap: 30)");
    let archive = in_safe_mode(&disk).export();

    let other_disk = Disk::new();
    let mut other = in_safe_mode(&other_disk);
    let replacements = import(&mut other, &archive);
    other.replace(&replacements[0]);
    assert!(notices(&mut other).contains("once you leave safe mode"));
    assert_eq!([other.settings().frame_cap, other_disk.profile().settings().frame_cap], [60, 30]);
}

#[test]
fn an_import_that_cannot_be_stored_says_so_and_claims_nothing() {
    let disk = Disk::new();
    let mut from = disk.profile();
    from.change_settings(|settings| settings.mono = true);
    from.enter_record(Board::Museum, score(70));
    let mut to =
        Profile::open(MemoryStorage::with_quota(0), FixedClock, Content::built_in(), 1, false);
    let replacements = import(&mut to, &from.export());
    to.replace(&replacements[0]);
    assert!(notices(&mut to).lines().all(|line| line.contains("not imported")));
}

#[test]
fn a_lone_file_is_known_by_what_it_holds_and_a_bad_one_is_named() {
    let mut profile = Profile::in_memory(Content::built_in(), 1);
    let as_notepad_saves =
        |cash| format!("\u{feff}{}", document::to_text(&save(cash)).replace('\n', "\r\n"));
    for cash in 1..=4 {
        profile.import("Zoë's campaign.RON", as_notepad_saves(cash).as_bytes());
    }
    assert_eq!(profile.read_slot(2), holding(3));
    assert!(notices(&mut profile).ends_with("every file is in use. Erase one to make room"));

    let tape = include_bytes!("../../../../tests/frozen/tape-v1.ron");
    assert!(matches!(profile.import("night.ron", tape), Some(Imported::Tape(_))));
    profile.import("slot-1.ron", b"(version: 2, agency: ");
    assert!(notices(&mut profile).starts_with("Nothing was imported. slot-1.ron"));
    assert!(
        profile.import("bloom.zip", b"PK").is_none() && profile.import("a.glsl", b"").is_none()
    );
}
