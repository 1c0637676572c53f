//! The run's file and the ledger.

use rules::sim::run::{Fate, RunCode, Stage};

use super::*;

const FILE: &str = "saves/run.ron";

fn new_run(seed: u64) -> RunSave {
    let content = Content::built_in();
    RunSave::new(
        RunCode { tier: 0, ..RunCode::with_every_card(content, seed, Some(0), 1) },
        content,
    )
}

/// Its run holds this much, and the backup nothing.
fn running(disk: &Disk, cash: u32) -> Profile {
    let mut profile = disk.profile();
    assert!(profile.open_run());
    profile.begin_run(new_run(1));
    profile.change_run(|save| save.run.cash = cash);
    profile
}

fn stored_cash(disk: &Disk) -> (Option<u32>, String) {
    let mut profile = disk.profile();
    profile.open_run();
    (profile.run().map(|save| save.run.cash), notices(&mut profile))
}

fn win(profile: &mut Profile, seed: u64) {
    profile.begin_run(new_run(seed));
    profile.change_run(|save| save.run.stage = Stage::Over(Fate::Won));
}

#[test]
fn a_damaged_or_edited_run_is_set_aside_and_its_backup_loaded() {
    for (good, bad) in
        [("version: 1", "version: ("), ("cash: 7", "cash: 99999999"), ("rank: 1", "rank: 0")]
    {
        let disk = Disk::new();
        drop(running(&disk, 7));
        let text = fs::read_to_string(disk.0.path().join(FILE)).unwrap();
        assert!(text.contains(good));
        disk.write(FILE, &text.replace(good, bad));
        let (cash, notice) = stored_cash(&disk);
        assert!(cash == Some(0) && notice.contains("run.ron.damaged-1"), "{notice}");
    }
}

#[test]
fn a_newer_run_is_left_alone() {
    let disk = Disk::new();
    let path = disk.write(FILE, "(version: 99, more: true)");
    let mut profile = disk.profile();
    assert!(!profile.open_run() && notices(&mut profile).contains("newer"));
    assert_eq!(fs::read_to_string(path).unwrap(), "(version: 99, more: true)");
}

#[test]
fn a_copy_that_wakes_leaves_the_newer_run() {
    let disk = Disk::new();
    let mut stale = running(&disk, 1);
    stale.claims.run.release();
    drop(running(&disk, 50));
    stale.change_run(|save| save.run.cash = 2);
    assert!(stale.take_loss_of_the_run() && notices(&mut stale).contains("another window"));
    assert_eq!(stored_cash(&disk).0, Some(50));
}

#[test]
fn practice_leaves_the_run_and_the_ledger_alone() {
    let disk = Disk::new();
    let mut profile = running(&disk, 7);
    profile.begin_practice_run(new_run(2).run.code, Content::built_in());
    profile.change_run(|save| save.run.stage = Stage::Over(Fate::Won));
    assert!(profile.ledger().runs().is_empty());
    drop(profile);
    assert_eq!(stored_cash(&disk).0, Some(7));
}

#[test]
fn wins_in_two_copies_are_both_kept_and_open_a_rank_a_crew_and_rules() {
    let (disk, run) = (Disk::new(), &Content::built_in().run);
    let [mut one, mut other] = [disk.profile(), disk.profile()];
    for (profile, seed) in [(&mut one, 1), (&mut other, 2)] {
        assert!(profile.open_run());
        win(profile, seed);
        profile.claims.run.release();
    }
    one.read_ledger();
    let ledger = one.ledger();
    assert_eq!((ledger.runs().len(), ledger.tier(run)), (2, 1));
    assert_eq!(ledger.highest_open_rank(&run.crews[0], run), 2);
    let open: Vec<_> = run.crews.iter().map(|crew| ledger.has_opened(crew, run)).collect();
    assert_eq!(open, [true, true, false, false, false, false]);
}

#[test]
fn an_export_carries_the_run_and_the_ledger_and_replaces_no_run_unasked() {
    let disk = Disk::new();
    let mut from = running(&disk, 7);
    win(&mut from, 2);
    from.begin_run(new_run(3));
    let archive = from.export();
    for has_its_own in [false, true] {
        let mut to = Profile::in_memory(Content::built_in(), 9);
        if has_its_own {
            to.open_run();
            to.begin_run(new_run(4));
        }
        let own = to.read_run();
        let Some(Imported::Files(files)) = to.import("export.zip", &archive) else {
            panic!("it is an export")
        };
        assert_eq!(files.replacements.len(), usize::from(has_its_own));
        for replacement in &files.replacements {
            assert_eq!(to.read_run(), own);
            to.replace(replacement);
        }
        assert_eq!((to.read_run(), to.ledger()), (from.read_run(), from.ledger()));
    }
}

#[test]
fn a_version_1_run_and_ledger_open_whole() {
    let disk = Disk::new();
    disk.write(FILE, include_str!("../../../../tests/frozen/run-v1.ron"));
    disk.write("ledger.ron", include_str!("../../../../tests/frozen/ledger-v1.ron"));
    let mut profile = disk.profile();
    profile.read_ledger();
    assert!(profile.open_run());
    let save = profile.run().unwrap();
    let night = save.night.as_ref().unwrap().verify().unwrap();
    assert_eq!(
        (save.run.nights.len(), save.run.rules.len(), night.setup.run_night),
        (3, 4, Some(4))
    );
    assert!(night.tricks().any(|(card, trick)| night.uses_left(card) < trick.uses()));
    assert_eq!(profile.ledger().runs()[0].nights.len(), 6);
    assert_eq!(
        (profile.ledger().best_of_crew("Old Firm"), notices(&mut profile)),
        (1, String::new())
    );
}
