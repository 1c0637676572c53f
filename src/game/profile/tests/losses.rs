//! Ways in which stored things could be lost or spoiled with no damaged file to blame.

use datafile::MAX_BYTES;
use rules::content::BUILT_IN;
use rules::sim::AnyTape;

use super::*;

fn one_second_of(setup: Setup) -> Tape {
    played_for(seconds(1), setup)
}

fn content_with(file: &str, text: &str) -> Content {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    crate::load_content(Some(folder.path())).unwrap()
}

fn built_in_text(file: &str) -> &'static str {
    BUILT_IN.iter().find(|it| it.0 == file).unwrap().1
}

#[test]
fn a_save_that_would_be_refused_never_replaces_a_good_one() {
    let disk = Disk::new();
    assert!(disk.playing().write(0, &save(u32::MAX)).is_err());
    assert_eq!(disk.saves().read(0), holding(2));
    assert_eq!(disk.text("ron.bak"), document::to_text(&save(1)));
}

#[test]
fn a_night_under_the_largest_mod_is_saved_and_opens_again() {
    let texts = vec![format!("{:?}", "It's late. ".repeat(9)); 200].join(",");
    let template = |code| {
        format!(
            r#"(code:"{code}",name:"Case",required:[STH],bonus:[],timer_s:75,work_s:9,pay:90,texts:[{texts}])"#
        )
    };
    let templates: Vec<_> = (0..200).map(template).collect();
    let content = content_with("calls.ron", &format!("[{}]", templates.join(",")));

    let (disk, mut save) = (Disk::new(), Save::new(&content, 1));
    save.phase = Phase::Night(one_second_of(save.agency.setup(&content, 1)));
    disk.playing().write(0, &save).unwrap();
    assert!(disk.file("ron").metadata().unwrap().len() > MAX_BYTES);
    assert!(disk.saves().read(0) == SlotState::InUse(save.into()));
}

#[test]
fn a_tape_with_too_many_story_calls_is_refused() {
    let content = Content::built_in();
    let mut tape = one_second_of(Save::new(content, 1).agency.setup(content, 1));
    let setup = std::sync::Arc::make_mut(&mut tape.setup);
    setup.story = vec![setup.story[0].clone(); 12];
    let error = AnyTape::parse("night.ron".as_ref(), &tape.to_text()).err().unwrap();
    assert!(error.to_string().contains("the number of story calls"), "{error}");
}

/// Windows does not let the folder be deleted while its lock is open.
#[cfg(unix)]
#[test]
fn saving_goes_on_after_the_data_folder_is_deleted() {
    let disk = Disk::new();
    let mut saves = disk.saves();
    saves.claim(0);
    fs::remove_dir_all(disk.0.path()).unwrap();
    saves.write(0, &save(3)).unwrap();
    assert!(is_refused(disk.saves().claim(0), "another copy"));
    drop(saves);
    assert_eq!(disk.saves().read(0), holding(3));
}

#[cfg(unix)]
#[test]
fn linked_settings_and_saves_stay_linked() {
    let (disk, elsewhere) = (Disk::new(), TempDir::new().unwrap());
    let links = [disk.0.path().join("settings.ron"), disk.file("ron")];
    let targets = ["settings", "save"].map(|name| elsewhere.path().join(name));
    fs::rename(&links[1], &targets[1]).unwrap();
    for (link, target) in links.iter().zip(&targets) {
        std::os::unix::fs::symlink(target, link).unwrap();
    }
    let mut profile = disk.profile();
    profile.change_settings(|it| it.mono = true);
    profile.save_preferences();
    disk.playing().write(0, &save(3)).unwrap();

    assert!(links.iter().all(|link| link.is_symlink()));
    assert!(fs::read_to_string(&targets[0]).unwrap().contains("mono: true"));
    assert_eq!(fs::read_to_string(&targets[1]).unwrap(), document::to_text(&save(3)));
    assert_eq!(disk.text("ron.bak"), document::to_text(&save(2)));
}

#[test]
fn two_copies_of_the_game_keep_each_others_settings_and_sliders() {
    let disk = Disk::new();
    let mut copies = [disk.profile(), disk.profile()];
    copies[0].change_settings(|it| it.mono = true);
    copies[1].change_settings(|it| it.rain = 0);
    for (copy, pack) in copies.iter_mut().zip(["one", "other"]) {
        copy.change_pack_choices(|choices| {
            choices.parameters.entry(pack.into()).or_default().insert("glow".into(), 0.5);
        });
        copy.save_preferences();
    }
    let profile = disk.profile();
    assert_eq!(*profile.settings(), Settings { mono: true, rain: 0, ..Settings::default() });
    assert_eq!(profile.pack_choices().parameters.len(), 2);
}

#[test]
fn scores_made_under_a_mod_are_ranked_apart() {
    let stock = built_in_text("museum.ron");
    let rich = content_with("museum.ron", &stock.replace("kept_points: 250", "kept_points: 1000"));
    let exported = content_with("museum.ron", &stock.replace('\n', "\r\n"));
    assert!(rich.modded.museum.is_some() && rich.modded.nights.is_none());
    assert_eq!(exported.modded.museum, None);

    let disk = Disk::new();
    let mut profile = disk.profile();
    profile.enter_record(Board::Museum, score(5));
    for points in 100..120 {
        let modded = Score { content_mod: rich.modded.museum, ..score(points) };
        assert_eq!(profile.enter_record(Board::Museum, modded), Some(0));
    }
    let profile = disk.profile();
    assert_eq!(profile.records().museum(Content::built_in()), [score(5)]);
    assert_eq!(profile.records().museum(&rich).len(), 10);
}

#[test]
fn a_tape_goes_when_its_score_leaves_the_board_or_its_file_is_erased() {
    let (disk, content) = (Disk::new(), Content::built_in());
    let tape = one_second_of(Code::new(1, 1).setup());
    let mut profile = disk.profile();
    profile.open_slot(0, content);
    for points in 1..=12 {
        let name = format!("night-{points}.ron");
        profile.enter_long_night(Score { tape: Some(name), ..score(points) }, &tape);
    }
    let tapes = || disk.storage().list("tapes");
    assert!(tapes().len() == 10 && !tapes().contains(&"night-2.ron".into()), "{:?}", tapes());
    disk.write("tapes/mine.ron", "");
    profile.erase_slot(0);
    assert_eq!(tapes(), ["mine.ron"]);
}

#[test]
fn each_unfinished_code_is_kept_and_so_is_version_1s_one_wire_night() {
    let disk = Disk::new();
    let codes =
        [Code::of_version(1, 0, 20_261_225).unwrap(), Code::wire(20_261_226), Code::new(4, 77)];
    let tapes = codes.map(|code| one_second_of(code.setup()));
    disk.write("tapes/wire.ron", &tapes[0].to_text().replacen("version: 3", "version: 1", 1));
    let mut profile = disk.profile();
    assert_eq!(profile.unfinished_nights()[0].code, codes[0]);
    for (&code, tape) in codes.iter().zip(&tapes).skip(1) {
        profile.open_coded_night(code);
        profile.save_coded_night(code, tape, false);
    }
    profile.save_coded_night(codes[2], &tapes[2], true);

    let [first, second, _] = tapes;
    let kept = codes.map(|code| disk.profile().open_coded_night(code));
    assert!(kept == [Some(first), Some(second), None]);
}

#[test]
fn a_finished_wire_night_of_version_1_is_played_back_only_once() {
    let disk = Disk::new();
    let old = include_str!("../../../../tests/frozen/tape-v1.ron");
    let path = disk.write("tapes/wire.ron", old);
    assert_eq!(disk.profile().unfinished_nights(), []);
    let new = fs::read_to_string(&path).unwrap();
    assert!(!new.contains("version: 1,"));
    assert_eq!(Tape::parse(&path, &new).unwrap(), Tape::parse(&path, old).unwrap());
}

#[test]
fn an_unfinished_night_that_cannot_be_read_is_never_written_over() {
    let (disk, code) = (Disk::new(), Code::new(4, 77));
    let name = format!("tapes/unfinished-{code}.ron");
    for (text, kept_as) in
        [("(version: 2", format!("{name}.damaged-1")), ("(version: 99)", name.clone())]
    {
        let _ = fs::remove_file(disk.0.path().join(&name));
        disk.write(&name, text);
        let mut profile = disk.profile();
        assert!(profile.open_coded_night(code).is_none());
        profile.save_coded_night(code, &one_second_of(code.setup()), false);
        assert!(notices(&mut profile).starts_with("That night starts again."));
        assert_eq!(fs::read_to_string(disk.0.path().join(kept_as)).unwrap(), text);
    }
}

#[test]
fn the_frozen_desktop_file_and_version_2_records_still_open_whole() {
    let disk = Disk::new();
    disk.write("desktop.ron", include_str!("../../../../tests/frozen/desktop-v1.ron"));
    disk.write("records.ron", include_str!("../../../../tests/frozen/records-v2.ron"));
    let mut profile = disk.profile();
    assert_eq!(profile.take_notice(), None);
    let window = Placement { position: Some((-1_500, 40)), size: (1_280, 720), is_maximised: true };
    assert_eq!(profile.desktop().window, Some(window));
    assert_eq!(profile.desktop().key_letters["Semicolon"], 'Ñ');

    let mut modded = Content::built_in().clone();
    modded.modded.museum = Some(String::from("00000000000000ff").try_into().unwrap());
    let best = [Content::built_in(), &modded].map(|it| profile.records().museum(it)[0].score);
    assert_eq!(best, [3_450, 10_000]);
}

#[test]
fn version_3_records_still_open_whole() {
    let (disk, content) = (Disk::new(), Content::built_in());
    disk.write("records.ron", include_str!("../../../../tests/frozen/records-v3.ron"));
    let mut profile = disk.profile();
    assert_eq!(profile.take_notice(), None);
    let best = [1, 2].map(|round| profile.records().round(round, content)[0].score);
    assert_eq!((best, profile.records().last_open_round(content)), ([3_450, 2_900], 3));
}

#[test]
fn an_autosave_is_written_on_another_thread_and_never_over_a_later_save() {
    let disk = Disk::new();
    let mut profile = Profile::open(disk.storage(), FixedClock, Content::built_in(), 1, false);
    let elsewhere = TempDir::new().unwrap();
    profile.autosave_through(DiskStorage::new(elsewhere.path()));
    assert!(profile.open_slot(0, Content::built_in()));
    profile.autosave(|profile| profile.change_campaign(|save| save.agency.cash = 3));
    profile.finish_autosaving();
    assert!(elsewhere.path().join("saves/slot-1.ron").is_file());
    assert_eq!(disk.text("ron"), document::to_text(&save(2)));
    drop(profile);

    let mut profile = disk.profile();
    profile.autosave_through(disk.storage());
    assert!(profile.open_slot(0, Content::built_in()));
    profile.autosave(|profile| profile.change_campaign(|save| save.agency.cash = 3));
    profile.change_campaign(|save| save.agency.cash = 4);
    assert_eq!(
        [disk.text("ron.bak"), disk.text("ron")],
        [3, 4].map(|it| document::to_text(&save(it)))
    );

    profile.autosave(|profile| profile.change_campaign(|save| save.agency.cash = u32::MAX));
    while profile.save_failure().is_none() {
        profile.check_on_the_autosave();
    }
    assert!(profile.save_failure().unwrap().starts_with("Your progress is not saved."));
}

#[test]
fn saves_that_queue_behind_one_another_all_arrive_in_order() {
    let (disk, content) = (Disk::new(), Content::built_in());
    let mut profile = disk.profile();
    profile.autosave_through(disk.storage());
    assert!(profile.open_slot(0, content));
    profile.autosave(|profile| {
        profile.change_campaign(|save| save.agency.cash = 3);
        profile.enter_record(Board::Museum, score(700));
        profile.change_campaign(|save| save.agency.cash = 4);
    });
    profile.retry_saving();

    let expected = [3, 4].map(|it| document::to_text(&save(it)));
    assert_eq!([disk.text("ron.bak"), disk.text("ron")], expected);
    assert_eq!(disk.profile().records().museum(content)[0].score, 700);
    assert_eq!(profile.take_notice(), None);
}
