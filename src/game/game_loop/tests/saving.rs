//! Saves through the real screens, on a real disk.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rules::sim::{Dice, Stream, Tick};
use tempfile::TempDir;

use super::*;
use crate::clock::FixedClock;
use crate::profile::SlotState;
use crate::storage::DiskStorage;

const AUTOSAVE: Tick = seconds(30);

fn open_profile(folder: &Path) -> Profile {
    Profile::open(DiskStorage::new(folder), FixedClock, Content::built_in(), 1, false)
}

fn launch(folder: &Path) -> Player {
    Player::of(staging::title(Content::built_in(), open_profile(folder)))
}

fn start_a_night(folder: &Path) -> Player {
    let mut player = launch(folder);
    player.click("NEW CAMPAIGN");
    player.take_the_desk();
    player
}

#[test]
fn continue_resumes_mid_shift_paused_and_in_the_same_state() {
    let folder = TempDir::new().unwrap();
    let mut player = start_a_night(folder.path());
    player.wait(seconds(47));
    player.click("Tail + Capture");
    player.click("Walt Dunphy");
    assert!(player.sees("EN ROUTE"));
    player.game.quit();
    let left = player.tapes();
    drop(player);

    let mut player = launch(folder.path());
    player.click("CONTINUE · NIGHT 1");
    player.wait(seconds(100));
    assert!(player.sees("PAUSED AT 19:56") && player.sees("EN ROUTE"));
    player.click("SAVE AND LEAVE");
    assert_eq!(player.tapes(), left);

    player.click("CONTINUE · NIGHT 1");
    player.wait(1);
    player.click("RESUME");
    player.wait(seconds(60));
    player.game.quit();
    assert_eq!(player.tapes()[0].verify().unwrap().tally().closed, 1);
}

#[test]
fn the_player_is_told_when_the_backup_is_loaded() {
    let folder = TempDir::new().unwrap();
    start_a_night(folder.path()).wait(2 * AUTOSAVE + 1);
    std::fs::write(folder.path().join("saves/slot-1.ron"), "(version: 1, agency: (").unwrap();
    let mut player = launch(folder.path());
    assert!(player.sees("The backup was loaded"));
    player.assert_tidy();
    player.click("DISMISS");
    player.click("CONTINUE · NIGHT 1");
    assert!(player.sees("19:36") && !player.sees("backup"));
}

#[test]
fn a_disk_that_refuses_writes_is_reported_and_play_goes_on() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    std::fs::write(&folder, "a file where the folder should be").unwrap();
    let mut player = start_a_night(&folder);
    player.wait(seconds(40));
    assert!(player.sees("Your progress is not saved") && player.sees("19:48"));

    player.press(KeyAction::Pause);
    player.click("LEAVE THE DESK");
    player.click("CONTINUE · NIGHT 1");
    player.wait(1);
    player.click("RESUME");
    std::fs::remove_file(&folder).unwrap();
    player.wait(AUTOSAVE + 1);
    assert!(!player.sees("not saved") && folder.join("saves/slot-1.ron").exists());
}

#[test]
fn erasing_a_file_takes_two_different_clicks() {
    let folder = TempDir::new().unwrap();
    let mut player = launch(folder.path());
    for label in ["NEW CAMPAIGN", "BACK", "BACK", "FILES AND CHAPTERS"] {
        player.click(label);
    }
    let erase = player.find("ERASE");
    for _ in 0..2 {
        player.labels();
        player.click_at(erase);
    }
    player.focus("erase");
    (0..2).for_each(|_| player.press(KeyAction::Confirm));
    player.click("KEEP");
    assert!(player.sees("The Night Desk"));
    player.click("ERASE");
    player.click("YES, ERASE");
    assert!(!player.sees("The Night Desk") && !folder.path().join("saves/slot-1.ron").exists());
}

/// The test runs itself as the victim, which plays to its second autosave and then waits.
#[test]
fn a_kill_around_a_save_never_loses_more_than_one_interval() {
    const FOLDER: &str = "NIGHT_SHIFT_VICTIM_FOLDER";
    if let Some(folder) = std::env::var_os(FOLDER) {
        let mut player = start_a_night(folder.as_ref());
        player.wait(2 * AUTOSAVE);
        println!("\nsaving");
        player.wait(1);
        println!("saved");
        std::io::stdin().lines().for_each(drop);
        return;
    }

    let test = std::thread::current().name().unwrap().to_owned();
    let kill_after = |delay: Option<Duration>| {
        let folder = TempDir::new().unwrap();
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim.args([&test, "--exact", "--nocapture"]).env(FOLDER, folder.path());
        let mut victim = victim.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line == "saving"));
        let began = Instant::now();
        match delay {
            Some(delay) => std::thread::sleep(delay),
            None => assert!(lines.any(|line| line == "saved")),
        }
        let waited = began.elapsed();
        victim.kill().unwrap();
        victim.wait().unwrap();

        let mut profile = open_profile(folder.path());
        assert!(profile.open_slot(0, Content::built_in()));
        let Phase::Night(tape) = profile.campaign().phase.clone() else {
            panic!("the night is gone")
        };
        assert_eq!(profile.take_notice(), None);
        assert_eq!(folder.path().join("saves").read_dir().unwrap().count(), 3, "litter was left");
        (tape.end.0, waited)
    };

    let mut durations = [(); 5].map(|()| kill_after(None).1);
    durations.sort();
    let mut dice = Dice::new(1, Stream::Bot, &[]);
    let delays = (0..200).map(|_| durations[4] * dice.between(0, 130) / 100);
    let found: std::collections::BTreeSet<_> =
        delays.map(|delay| kill_after(Some(delay)).0).collect();
    assert_eq!(
        found,
        [AUTOSAVE, 2 * AUTOSAVE].into(),
        "kills should land on both sides of the save"
    );
}

#[test]
fn a_failed_save_is_tried_again_on_quitting() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    std::fs::write(&folder, "a file where the folder should be").unwrap();
    let mut player = launch(&folder);
    player.click("NEW CAMPAIGN");
    std::fs::remove_file(&folder).unwrap();
    player.game.quit();
    drop(player);
    assert!(matches!(open_profile(&folder).read_slot(0), SlotState::InUse(_)));
}

#[test]
fn a_night_that_no_longer_plays_back_costs_only_that_night() {
    let folder = TempDir::new().unwrap();
    start_a_night(folder.path()).wait(AUTOSAVE + 1);
    let path = folder.path().join("saves/slot-1.ron");
    std::fs::write(
        &path,
        std::fs::read_to_string(&path).unwrap().replace("first_s: 3", "first_s: 4"),
    )
    .unwrap();
    let mut player = launch(folder.path());
    player.click("CONTINUE · NIGHT 1");
    assert!(player.sees("must start again") && player.sees("TAKE THE DESK"));
}

#[test]
fn whatever_covers_the_desk_saves_the_night() {
    for key in [KeyAction::Pause, KeyAction::Help, KeyAction::ShadersPanel] {
        let folder = TempDir::new().unwrap();
        let mut player = start_a_night(folder.path());
        player.wait(seconds(10));
        player.press(key);
        let SlotState::InUse(save) = player.game.profile.read_slot(0) else { panic!("no save") };
        assert!(matches!(save.phase, Phase::Night(tape) if tape.end.0 >= seconds(10)), "{key:?}");
    }
}

#[test]
fn a_new_campaign_beside_an_old_one_says_which_file_it_takes() {
    let folder = TempDir::new().unwrap();
    start_a_night(folder.path()).game.quit();
    let first = std::fs::read(folder.path().join("saves/slot-1.ron")).unwrap();
    let mut player = launch(folder.path());
    player.click("NEW CAMPAIGN");
    assert!(player.sees("THE OTHERS ARE KEPT") && player.sees("The Night Desk"));
    player.assert_tidy();
    player.click("START");
    assert!(player.sees("TAKE THE DESK"));
    assert_eq!(std::fs::read(folder.path().join("saves/slot-1.ron")).unwrap(), first);
}

#[test]
fn an_agency_with_the_most_cash_that_a_save_can_hold_goes_on_saving() {
    let (folder, content) = (TempDir::new().unwrap(), Content::built_in());
    let mut profile = open_profile(folder.path());
    profile.open_slot(0, content);
    profile.change_campaign(|save| save.agency.cash = 999_999_999);
    let mut player = Player::tall(staging::title(content, profile));
    player.click("CONTINUE · NIGHT 1");
    let setup = player.take_the_desk();
    player.work_the_night(setup, rules::sim::bots::Bot::Steady, &[]);
    player.click("CONTINUE");
    assert_eq!(player.game.profile.save_failure(), None);
    drop(player);
    let SlotState::InUse(save) = open_profile(folder.path()).read_slot(0) else {
        panic!("it is gone")
    };
    assert_eq!((save.agency.chapter, save.agency.cash), (2, 999_999_999));
}

#[test]
fn a_copy_whose_file_was_played_on_elsewhere_goes_to_the_title_and_continues_from_there() {
    let folder = TempDir::new().unwrap();
    let mut stale = start_a_night(folder.path());
    std::fs::remove_file(folder.path().join("saves/slot-1.lock")).unwrap();
    let mut other = launch(folder.path());
    other.click_each(&["CONTINUE · NIGHT 1", "RESUME"]);
    other.wait(seconds(50));
    let played_to = other.game.tape().unwrap().length();
    other.game.quit();
    drop(other);

    assert!(stale.game.tape().unwrap().length() < played_to);
    stale.game.handle(Event::Input(Input::Focus));
    assert!(stale.sees("taken up in another window"));
    stale.click("CONTINUE · NIGHT 1");
    assert_eq!(stale.game.tape().unwrap().length(), played_to);
}

/// With a guard who has walked, so that its tape has orders.
fn leave_a_round(folder: &Path) -> AnyTape {
    let mut player = launch(folder);
    player.click_each(&["THE MUSEUM", "START THE ROUND"]);
    player.game.handle(Event::Input(Input::Key { action: KeyAction::Right, down: true }));
    player.wait(seconds(40));
    let tape = player.game.tape().unwrap();
    player.game.quit();
    tape
}

#[test]
fn a_round_is_taken_up_where_it_was_left_and_scored_once() {
    let folder = TempDir::new().unwrap();
    let left = leave_a_round(folder.path());
    let mut player = launch(folder.path());
    player.click("THE MUSEUM");
    player.wait(seconds(5));
    player.assert_tidy();
    assert_eq!(player.game.tape(), Some(left));
    player.click("CARRY ON WITH 1:50 LEFT");
    player.wait(seconds(15));
    player.game.tape().unwrap().hash_at(Tick::MAX).unwrap();
    player.wait(seconds(100));
    player.game.quit();

    let mut player = launch(folder.path());
    player.click("THE MUSEUM");
    assert!(player.sees("START THE ROUND"));
    assert_eq!(player.game.profile.records().museum(Content::built_in()).len(), 1);
}

#[test]
fn a_round_that_is_left_waits_through_another_mod_and_goes_only_when_started_again() {
    let folder = TempDir::new().unwrap();
    leave_a_round(folder.path());
    let mut modded = Content::built_in().clone();
    modded.modded.museum = Some(datafile::Digest::default());
    let mut player = Player::of(staging::title(&modded, open_profile(folder.path())));
    player.click_each(&["THE MUSEUM", "START THE ROUND"]);
    player.wait(seconds(1));
    player.game.quit();

    let mut player = launch(folder.path());
    player.click_each(&["THE MUSEUM", "NOT NOW", "THE MUSEUM"]);
    assert!(player.sees("CARRY ON WITH 1:50 LEFT"));
    player.click("START AGAIN");
    assert_eq!(player.game.tape().unwrap().length(), 0);
    player.click_each(&["PAUSE", "SAVE AND LEAVE", "THE MUSEUM"]);
    assert!(player.sees("START THE ROUND"));
}

#[test]
fn a_round_travels_in_an_export_and_a_damaged_one_is_set_aside() {
    let (from, to) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let left = leave_a_round(from.path());
    let mut profile = open_profile(to.path());
    profile.import("files.zip", &open_profile(from.path()).export());
    assert_eq!(profile.open_round(1, Content::built_in()).map(AnyTape::from), Some(left));

    let path = from.path().join("tapes/unfinished-round-1.ron");
    std::fs::write(&path, "(version: 3, game:").unwrap();
    let mut player = launch(from.path());
    player.click("THE MUSEUM");
    player.wait(1);
    assert!(player.sees("START THE ROUND") && player.sees("That round starts again."));
    assert!(path.with_extension("ron.damaged-1").exists());
}
