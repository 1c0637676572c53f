//! A copy of the game never replaces progress that it did not load.

use super::*;

/// A copy that is playing slot 0, and whose lock has gone, as a suspended tab's does.
fn suspended(disk: &Disk) -> Profile {
    let mut profile = disk.profile();
    assert!(profile.open_slot(0, Content::built_in()));
    profile.claims.slots.release();
    profile
}

fn play_on(disk: &Disk, cash: u32) -> Profile {
    let mut profile = disk.profile();
    assert!(profile.open_slot(0, Content::built_in()));
    profile.change_campaign(|save| save.agency.cash = cash);
    profile
}

#[test]
fn a_copy_that_wakes_leaves_the_newer_campaign_and_its_backup_and_can_take_them_up() {
    for is_the_other_still_open in [true, false] {
        let disk = Disk::new();
        let mut stale = suspended(&disk);
        let other = Some(play_on(&disk, 50)).filter(|_| is_the_other_still_open);
        for cash in [3, 4] {
            stale.change_campaign(|save| save.agency.cash = cash);
        }
        let stored = [disk.text("ron"), disk.text("ron.bak")];
        assert_eq!(stored, [50, 2].map(|cash| document::to_text(&save(cash))));
        assert!(
            stale.take_loss_of_the_campaign() && notices(&mut stale).contains("another window")
        );

        drop(other);
        assert!(stale.open_slot(0, Content::built_in()));
        stale.change_campaign(|save| save.agency.cash += 1);
        assert_eq!(disk.text("ron"), document::to_text(&save(51)));
    }
}

#[test]
fn a_copy_that_wakes_to_an_untouched_file_plays_on() {
    let disk = Disk::new();
    let mut woken = suspended(&disk);
    woken.check_the_open_slot();
    woken.change_campaign(|save| save.agency.cash = 3);
    assert!(!woken.take_loss_of_the_campaign());
    assert_eq!(disk.text("ron"), document::to_text(&save(3)));
}

#[test]
fn progress_that_was_never_saved_goes_into_another_file_when_its_own_is_taken() {
    let disk = Disk::new();
    let mut stale = suspended(&disk);
    stale.campaign.agency.cash = 9;
    stale.unsaved.campaign = Some("The disk is full.".into());
    drop(play_on(&disk, 50));
    stale.check_the_open_slot();
    assert_eq!([stale.read_slot(0), stale.read_slot(1)], [holding(50), holding(9)]);
}

#[test]
fn a_file_that_has_been_played_since_it_was_listed_is_not_erased() {
    let disk = Disk::new();
    let mut looker = disk.profile();
    assert_eq!(looker.read_slot(0), holding(2));
    drop(play_on(&disk, 50));
    looker.erase_slot(0);
    assert!(notices(&mut looker).starts_with("File 1 was not erased."));
    assert_eq!(looker.read_slot(0), holding(50));
}

#[test]
fn the_first_of_two_copies_on_one_code_does_not_put_the_night_back() {
    let (disk, code) = (Disk::new(), Code::new(4, 77));
    let after = |length| played_for(seconds(length), code.setup());
    let (mut first, mut second) = (disk.profile(), disk.profile());
    first.open_coded_night(code);
    first.save_coded_night(code, &after(1), false);
    let listed = first.unfinished_nights()[0];
    assert_eq!(second.open_coded_night(code), Some(after(1)));
    second.save_coded_night(code, &after(9), false);

    first.save_coded_night(code, &after(1), false);
    assert_eq!(first.save_failure(), None);
    first.save_coded_night(code, &after(2), false);
    assert!(first.save_failure().unwrap().contains("Another window"));
    first.save_coded_night(code, &after(3), true);
    first.delete_unfinished_night(listed);
    assert_eq!(disk.profile().open_coded_night(code), Some(after(9)));
}

#[test]
fn copies_that_save_scores_at_the_same_moment_keep_them_all() {
    let disk = Disk::new();
    std::thread::scope(|scope| {
        for first in [1, 6] {
            let disk = &disk;
            scope.spawn(move || {
                let mut profile = disk.profile();
                for points in first..first + 5 {
                    profile.enter_record(Board::Museum, score(points));
                }
            });
        }
    });
    assert_eq!(disk.profile().records().museum(Content::built_in()).len(), 10);
}
