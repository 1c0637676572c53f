use ui::input::{KeyAction, KeyName};

use super::*;
use crate::settings::Quality;

impl Disk {
    fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Vec<String> {
        let mut profile = self.profile();
        profile.change_settings(change);
        profile.save_preferences();
        std::iter::from_fn(|| profile.take_notice()).collect()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn settings_are_remembered_and_unreadable_ones_are_never_lost() {
    let disk = Disk::new();
    assert_eq!(*disk.profile().settings(), Settings::default());

    disk.write("settings.ron", "(version: 1, rian: 5, mono: true)");
    assert!(disk.change_settings(|it| it.rain = 0)[0].contains("rian"));
    assert_eq!(*disk.profile().settings(), Settings { rain: 0, mono: true, ..Settings::default() });
    assert!(disk.read("settings.ron.damaged-1").contains("rian"));

    disk.write("settings.ron", "(version: 99)");
    let notices = disk.change_settings(|it| it.rain = 0);
    assert!(notices.len() == 2 && notices.iter().all(|it| it.contains("newer")), "{notices:?}");
    assert_eq!(disk.read("settings.ron"), "(version: 99)");
}

#[test]
fn an_override_is_not_stored_with_the_changes_made_beside_it() {
    let disk = Disk::new();
    let mut profile = disk.profile();
    profile.override_settings(Settings::default().with_quality(Quality::Low));
    profile.change_settings(|it| it.mono = true);
    profile.save_preferences();
    assert_eq!(*disk.profile().settings(), Settings { mono: true, ..Settings::default() });
}

fn chosen() -> Settings {
    let mut chosen = Settings { rain: 0, music_pct: 5, expert: true, ..Settings::default() };
    chosen.keys.bind(KeyAction::Up, KeyName("S"));
    chosen
}

#[test]
fn a_bad_value_in_the_settings_costs_only_that_value_and_is_named() {
    let whole = document::to_text(&chosen());
    for (from, to, words) in [
        ("frame_cap: 60", "frame_cap: 3", "default: frame_cap."),
        ("frame_cap: 60", "frame_cap: 1.5 // Slow.\n", "default: frame_cap."),
        ("mono: false", "mono: no", "default: mono."),
        ("mono: false", "moon: true", "default: moon."),
        ("Normal", "Nromal", "default: difficulty."),
        ("mono: false", "mono: false, mono: false", "as far as"),
        (r#""favor": "F""#, r#""favor": "Ö""#, "default: favor."),
        (r#""favor": "F""#, r#""favor": 7"#, "default: favor."),
        (r#""help": "H""#, r#""help": "F""#, "default: help."),
    ] {
        let disk = Disk::new();
        disk.write("settings.ron", &whole.replace(from, to));
        let mut profile = disk.profile();
        let notice = profile.take_notice().unwrap();
        assert!(notice.contains(words), "{to}: {notice}");
        assert_eq!(*profile.settings(), chosen(), "{to}");
    }
}

#[test]
fn a_syntax_error_in_the_settings_names_its_line_and_sets_the_file_aside() {
    let disk = Disk::new();
    let text = "(\n    mono: nope,\n    rain: 0\n    expert: true,\n)";
    disk.write("settings.ron", text);
    let mut profile = disk.profile();
    let notice = profile.take_notice().unwrap();
    assert!(notice.contains("settings.ron:4:") && notice.contains("damaged-1"), "{notice}");
    assert_eq!(*profile.settings(), Settings::default());
    assert_eq!(disk.read("settings.ron.damaged-1"), text);
    assert_eq!(disk.profile().take_notice(), None);
}

#[test]
fn version_1_settings_still_open_whole() {
    let disk = Disk::new();
    disk.write("settings.ron", include_str!("../../../../tests/frozen/settings-v1.ron"));
    let Settings { render_scale_pct, rain, step_down, frame_cap, .. } = *disk.profile().settings();
    assert_eq!((render_scale_pct, rain, step_down, frame_cap), (75, 2_800, false, 30));
}

#[test]
fn the_other_frozen_documents_still_open_whole() {
    let disk = Disk::new();
    disk.write("settings.ron", include_str!("../../../../tests/frozen/settings-v1-full.ron"));
    disk.write("packs.ron", include_str!("../../../../tests/frozen/packs-v1.ron"));
    disk.write("records.ron", include_str!("../../../../tests/frozen/records-v1.ron"));
    let mut profile = disk.profile();
    assert_eq!(profile.take_notice(), None);

    let settings = profile.settings();
    assert_eq!((settings.music_pct, settings.interface_pct), (40, 150));
    assert_eq!(settings.keys.key_of(KeyAction::SendOperative(7)), Some(KeyName("Period")));
    let packs = profile.pack_choices();
    assert!(packs.stack().eq(["worn-crt"]));
    assert_eq!(packs.parameters["worn-crt"]["bloom"], 0.25);
    let night = "0000-1STJ".parse().unwrap();
    assert_eq!(profile.records().museum(Content::built_in())[1].score, 1_850);
    assert_eq!(profile.records().night(night)[0].assists.len(), 3);

    disk.write("packs.ron", include_str!("../../../../tests/frozen/packs-v2.ron"));
    let packs = disk.profile().pack_choices().clone();
    assert!(packs.stack().eq(["neon-bloom", "noir.zip"]));
    assert_eq!(
        (packs.content.as_deref(), packs.parameters["neon-bloom"]["tint.g"]),
        (Some("rich-museum"), 0.5)
    );
}

#[test]
fn two_copies_of_the_game_keep_each_others_scores() {
    let disk = Disk::new();
    let mut copies = [disk.profile(), disk.profile()];
    for (copy, score) in [(0, 10), (1, 30), (0, 20)] {
        let score = Score::new(score, "2026-12-25".into(), 1, Default::default());
        copies[copy].enter_record(Board::Museum, score);
    }
    let profile = disk.profile();
    let scores: Vec<_> =
        profile.records().museum(Content::built_in()).iter().map(|it| it.score).collect();
    assert_eq!(scores, [30, 20, 10]);
}
