//! Moving the player's files from one copy of the game to another.

use super::*;

fn notices(profile: &mut Profile) -> String {
    std::iter::from_fn(|| profile.take_notice()).collect::<Vec<_>>().join("\n")
}

#[test]
fn an_export_carries_campaigns_settings_and_scores_and_an_import_replaces_no_campaign() {
    let disk = Disk::new();
    let mut from = disk.profile();
    from.change_settings(|settings| settings.frame_cap = 30);
    from.enter_record(Board::Museum, Score::new(70, "2026-12-25".into(), 1, Default::default()));
    let archive = from.export();

    let mut to = Profile::in_memory(Content::built_in(), 9);
    assert!(to.open_slot(0, Content::built_in()));
    to.change_campaign(|save| save.agency.cash = 77);
    let own = to.read_slot(0);
    assert!(to.import("night-shift (1).zip", &archive).is_some());
    assert_eq!([to.read_slot(0), to.read_slot(1)], [own, holding(2)]);
    assert_eq!((to.stored_settings().frame_cap, to.records()), (30, from.records()));

    to.import("night-shift.zip", &archive);
    assert!(notices(&mut to).contains("in file 2 already") && to.read_slot(2) == SlotState::Empty);
    assert_eq!(to.records(), from.records());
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

    let tape = include_bytes!("../../../tests/frozen/tape-v1.ron");
    assert!(matches!(profile.import("night.ron", tape), Some(Imported::Tape(_))));
    profile.import("slot-1.ron", b"(version: 2, agency: ");
    assert!(notices(&mut profile).starts_with("Nothing was imported. slot-1.ron"));
    assert!(
        profile.import("bloom.zip", b"PK").is_none() && profile.import("a.glsl", b"").is_none()
    );
}
