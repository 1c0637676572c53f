use super::*;

#[test]
fn settings_are_remembered_and_unreadable_ones_are_never_lost() {
    let disk = Disk::new();
    let (folder, path) = (disk.0.path(), disk.0.path().join("settings.ron"));
    let chosen = Settings { rain: 0, ..Settings::default() };
    assert_eq!(Settings::read(folder).unwrap(), Settings::default());

    fs::write(&path, "(version: 1, rian: 5)").unwrap();
    assert!(Settings::read(folder).unwrap_err().to_string().contains("rian"));
    chosen.write(folder).unwrap();
    assert_eq!(Settings::read(folder).unwrap(), chosen);
    assert!(fs::read_to_string(path.with_added_extension("damaged-1")).unwrap().contains("rian"));

    fs::write(&path, "(version: 2)").unwrap();
    assert!(
        Settings::read(folder).unwrap_err().to_string().contains("newer")
            && chosen.write(folder).is_err()
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "(version: 2)");
}

#[test]
fn version_1_settings_still_open_whole() {
    let disk = Disk::new();
    fs::write(
        disk.0.path().join("settings.ron"),
        include_str!("../../../tests/frozen/settings-v1.ron"),
    )
    .unwrap();
    let Settings { render_scale_pct, rain, step_down, frame_cap, .. } =
        Settings::read(disk.0.path()).unwrap();
    assert_eq!((render_scale_pct, rain, step_down, frame_cap), (75, 2_800, false, 30));
}

#[test]
fn a_damaged_settings_file_keeps_its_valid_values_and_names_the_bad_one() {
    let disk = Disk::new();
    let mut chosen = Settings { rain: 0, music_pct: 5, expert: true, ..Settings::default() };
    chosen.keys.0.swap(0, 2);
    let whole = datafile::to_text(&chosen, 2);
    let read = |text: &str| {
        fs::write(disk.0.path().join("settings.ron"), text).unwrap();
        let (settings, notice) = read_settings(disk.0.path());
        (settings, notice.unwrap())
    };
    for (from, to, name) in [
        ("frame_cap: 60", "frame_cap: 3", "default: frame_cap."),
        ("frame_cap: 60", "frame_cap: 100,000", "default: frame_cap."),
        ("mono: false,", "/*\nmono: true,\n*/ moon", "default: moon."),
        ("    },\n", "    rain: 0,\n", "settings.ron:"),
        (r#""favor": "F""#, r#""favor": "F", "favor": "G""#, "duplicate"),
        ("mono: false", "mono: no", "default: mono."),
        ("mono: false", "moon: true", "default: moon."),
        ("rain: 0,", "rain: 0 // Dry, for once.", "settings.ron:"),
        (r#""favor": "F""#, r#""favor": "Ö""#, "default: favor."),
        (r#""favor": "F","#, r#""favor": "F""#, "as far as"),
        (r#""help": "H""#, r#""help": "F""#, "F is bound to both help and favor"),
    ] {
        let (settings, notice) = read(&whole.replace(from, to));
        assert!(settings == chosen && notice.contains(name), "{to}: {notice} {settings:?}");
    }
    let (settings, _) = read(&whole[..whole.find("effects_pct").unwrap() + 5]);
    assert_eq!((settings.rain, settings.music_pct), (0, 5));
}

#[test]
fn the_other_frozen_documents_still_open_whole() {
    let disk = Disk::new();
    for (name, text) in [
        ("settings.ron", include_str!("../../../tests/frozen/settings-v1-full.ron")),
        ("packs.ron", include_str!("../../../tests/frozen/packs-v1.ron")),
        ("records.ron", include_str!("../../../tests/frozen/records-v1.ron")),
    ] {
        fs::write(disk.0.path().join(name), text).unwrap();
    }
    let folder = disk.0.path();
    let (settings, packs, records) =
        (Settings::read(folder), PackChoices::read(folder), Records::read(folder));
    let (settings, packs, records) = (settings.unwrap(), packs.unwrap(), records.unwrap());
    assert_eq!(
        (settings.music_pct, settings.interface_pct, settings.keys.0[28].0),
        (40, 150, "Period")
    );
    assert_eq!(
        (packs.chosen.unwrap(), packs.parameters["worn-crt"]["bloom"]),
        ("worn-crt".into(), 0.25)
    );
    assert_eq!((records.museum[1].score, records.wire["0000-1STJ"][0].assists.len()), (1_850, 3));
}

#[test]
fn the_example_packs_are_installed_once() {
    let disk = Disk::new();
    let shelf = Shelf::new(disk.0.path());
    shelf.stock().unwrap();
    assert_eq!(shelf.names(), ["office-window", "silver-screen", "worn-crt"]);
    fs::remove_dir_all(shelf.folder().join("worn-crt")).unwrap();
    shelf.stock().unwrap();
    assert_eq!(shelf.names().len(), 2);
}

#[test]
fn two_copies_of_the_game_keep_each_others_scores() {
    let (disk, mut copies) = (Disk::new(), [Records::default(), Records::default()]);
    for (copy, score) in [(0, 10), (1, 30), (0, 20)] {
        Record { score, date: "2026-12-25".into(), seed: 1, assists: Default::default() }
            .enter(&mut copies[copy].museum);
        keep_records(&copies[copy], disk.0.path()).unwrap();
    }
    let scores: Vec<_> =
        Records::read(disk.0.path()).unwrap().museum.iter().map(|it| it.score).collect();
    assert_eq!(scores, [30, 20, 10]);
}
