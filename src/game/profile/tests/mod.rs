mod copies;
mod damage;
mod documents;
mod losses;
mod quota;
mod run;
mod transfer;

use std::fs;
use std::path::PathBuf;

use rules::sim::dispatch::Tape;
use rules::sim::dispatch::{Night, Recorder, Setup};
use rules::sim::night_code::Code;
use rules::sim::{Tick, seconds};
use tempfile::TempDir;

use super::slots::Slots;
use super::*;
use crate::storage::DiskStorage;

struct Disk(TempDir);

/// One running copy of the game's view of the slots.
struct Saves {
    storage: GuardedStorage,
    slots: Slots,
    notices: VecDeque<String>,
}

impl Saves {
    fn read(&mut self, slot: usize) -> SlotState {
        self.slots.read(&mut self.storage, slot, &mut self.notices)
    }

    fn claim(&mut self, slot: usize) -> SlotState {
        self.slots.claim(&mut self.storage, slot, &mut self.notices)
    }

    fn write(&mut self, slot: usize, save: &Save) -> Result<(), slots::SlotError> {
        self.slots.write(&mut self.storage, slot, save)
    }

    fn erase(&mut self, slot: usize) -> Result<(), slots::SlotError> {
        self.slots.erase(&mut self.storage, slot)
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }
}

impl Disk {
    /// Slot 0 holds $2, and its backup $1.
    fn new() -> Self {
        let disk = Self(TempDir::new().unwrap());
        let mut saves = disk.saves();
        for cash in 1..=2 {
            saves.write(0, &save(cash)).unwrap();
        }
        disk
    }

    fn storage(&self) -> DiskStorage {
        DiskStorage::new(self.0.path())
    }

    fn saves(&self) -> Saves {
        Saves {
            storage: GuardedStorage::new(self.storage()),
            slots: Slots::default(),
            notices: VecDeque::new(),
        }
    }

    /// With slot 0 loaded, and so free to be written.
    fn playing(&self) -> Saves {
        let mut saves = self.saves();
        saves.claim(0);
        saves
    }

    fn profile(&self) -> Profile {
        Profile::open(self.storage(), FixedClock, Content::built_in(), 1, false)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.0.path().join(name);
        crate::storage::file::write_within(&path, text.as_bytes()).unwrap();
        path
    }

    fn file(&self, suffix: &str) -> PathBuf {
        self.0.path().join(format!("saves/slot-1.{suffix}"))
    }

    fn text(&self, suffix: &str) -> String {
        fs::read_to_string(self.file(suffix)).unwrap()
    }
}

fn save(cash: u32) -> Save {
    let mut save = Save::new(Content::built_in(), 1);
    save.agency.cash = cash;
    save
}

fn score(points: u32) -> Score {
    Score::new(points.into(), "2026-12-25".into(), points.into(), Default::default())
}

fn played_for(ticks: Tick, setup: Setup) -> Tape {
    let (mut night, mut recorder) = (Night::new(setup.into()), Recorder::default());
    for _ in 0..ticks {
        recorder.step(&mut night, &mut Vec::new());
    }
    recorder.tape(&night)
}

fn notices(profile: &mut Profile) -> String {
    std::iter::from_fn(|| profile.take_notice()).collect::<Vec<_>>().join("\n")
}

fn holding(cash: u32) -> SlotState {
    SlotState::InUse(Box::new(save(cash)))
}

fn is_refused(state: SlotState, words: &str) -> bool {
    matches!(state, SlotState::Refused(reason) if reason.contains(words))
}

#[test]
fn slots_are_kept_apart_and_can_be_erased() {
    let disk = Disk::new();
    let mut saves = disk.saves();
    saves.write(2, &save(9)).unwrap();
    assert_eq!([0, 1, 2].map(|slot| saves.read(slot)), [holding(2), SlotState::Empty, holding(9)]);
    saves.erase(0).unwrap();
    assert_eq!(
        (saves.read(0), slots::last_written(&saves.storage), saves.take_notice()),
        (SlotState::Empty, Some(2), None)
    );
}

#[test]
fn a_damaged_save_is_set_aside_untouched_and_the_backup_loaded() {
    let good = document::to_text(&save(2));
    for damaged in [
        good.as_bytes()[..good.len() / 2].to_vec(),
        Vec::new(),
        vec![0xff, 0x00, 0xc3],
        good.replace("chapter: 1", "chapter: 80").into(),
        good.replace("cash", "csah").into(),
    ] {
        let disk = Disk::new();
        fs::write(disk.file("ron.damaged-1"), "from before").unwrap();
        fs::write(disk.file("ron"), &damaged).unwrap();
        let mut saves = disk.saves();
        assert_eq!(saves.claim(0), holding(1));
        let notice = saves.take_notice().unwrap();
        assert!(
            notice.contains("slot-1.ron.damaged-2") && notice.contains("backup was loaded"),
            "{notice}"
        );
        saves.write(0, &save(3)).unwrap();
        assert_eq!(
            (fs::read(disk.file("ron.damaged-2")).unwrap(), &*disk.text("ron.damaged-1")),
            (damaged, "from before")
        );
        assert_eq!(
            (disk.text("ron.bak"), saves.take_notice()),
            (document::to_text(&save(1)), None)
        );
    }
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_the_slot_is_free() {
    let disk = Disk::new();
    ["ron", "ron.bak"].iter().for_each(|suffix| fs::write(disk.file(suffix), suffix).unwrap());
    let mut saves = disk.saves();
    assert_eq!(saves.read(0), SlotState::Empty);
    assert!(saves.take_notice().unwrap().contains("Its backup is damaged"));
    assert_eq!([disk.text("ron.damaged-1"), disk.text("ron.bak.damaged-1")], ["ron", "ron.bak"]);
}

#[test]
fn a_save_from_a_newer_version_is_refused_and_never_touched() {
    let (disk, newer) = (Disk::new(), "(version: 99, empire: [])");
    let mut saves = disk.playing();
    saves.write(0, &save(3)).unwrap();
    fs::write(disk.file("ron"), newer).unwrap();
    assert!(is_refused(saves.claim(0), "newer"));
    assert!(saves.write(0, &save(4)).is_err() && saves.erase(0).is_err());
    assert_eq!(
        (disk.text("ron"), disk.text("ron.bak")),
        (newer.into(), document::to_text(&save(2)))
    );
}

#[test]
fn a_second_copy_is_kept_out_of_a_slot_until_the_first_lets_go() {
    let disk = Disk::new();
    let (mut first, mut second) = (disk.saves(), disk.saves());
    assert_eq!(first.claim(0), holding(2));
    assert!(is_refused(second.claim(0), "another copy"));
    assert!(second.write(0, &save(7)).is_err() && second.erase(0).is_err());
    second.write(1, &save(7)).unwrap();
    first.write(0, &save(3)).unwrap();
    first.claim(2);
    assert_eq!(second.claim(0), holding(3));
}

#[test]
fn a_save_that_an_editor_has_been_at_still_opens() {
    let disk = Disk::new();
    fs::write(disk.file("ron"), format!("\u{feff}\r\n{}", disk.text("ron").replace('\n', "\r\n")))
        .unwrap();
    assert_eq!(disk.saves().read(0), holding(2));
}

#[test]
fn a_version_1_save_still_opens_whole() {
    let disk = Disk::new();
    disk.write("saves/slot-1.ron", include_str!("../../../../tests/frozen/save-v1.ron"));
    let SlotState::InUse(save) = disk.saves().read(0) else { panic!("it did not open") };
    let Phase::Night(tape) = &save.phase else { panic!("it is saved mid-shift") };
    let agency = &save.agency;
    assert_eq!(
        (
            agency.chapter,
            agency.staff.len(),
            save.checkpoints.len(),
            save.scores.scores(None).len()
        ),
        (7, 8, 7, 1)
    );
    assert!(
        agency.staff[0].radio && agency.staff[0].perks.len() == 3 && agency.deeds.contains("stove")
    );
    assert_eq!(tape.verify().unwrap().now, 36_000);

    disk.playing().write(0, &save).unwrap();
    assert!(disk.text("ron").contains("version: 3,"));
    assert_eq!(disk.saves().read(0), SlotState::InUse(save));
}

#[test]
fn a_version_2_save_still_opens_whole() {
    let disk = Disk::new();
    disk.write("saves/slot-1.ron", include_str!("../../../../tests/frozen/save-v2.ron"));
    let SlotState::InUse(save) = disk.saves().read(0) else { panic!("it did not open") };
    let Phase::Night(tape) = &save.phase else { panic!("it is saved mid-shift") };
    let operative = &save.agency.staff[0].operative;
    assert_eq!(operative.id.as_deref(), Some("Ida Pruitt"));
    assert_eq!(operative.radio.sent[0].id(), Some("pruitt-sent-1"));
    assert_eq!(tape.verify().unwrap().now, tape.end.0);
    assert!(!tape.orders.is_empty());
}

#[test]
fn a_version_2_save_keeps_who_went_and_what_was_heard() {
    let disk = Disk::new();
    disk.write("saves/slot-1.ron", include_str!("../../../../tests/frozen/save-v2-story.ron"));
    let SlotState::InUse(save) = disk.saves().read(0) else { panic!("it did not open") };
    let agency = &save.agency;
    assert!(agency.deeds.len() > 5 && agency.handling.keys().eq(&agency.deeds));
    assert!(agency.heard.len() > 100);
}

#[test]
fn a_version_3_save_keeps_its_nights_mod_and_marks() {
    let disk = Disk::new();
    disk.write("saves/slot-1.ron", include_str!("../../../../tests/frozen/save-v3.ron"));
    let SlotState::InUse(save) = disk.saves().read(0) else { panic!("it did not open") };
    let Phase::Night(tape) = &save.phase else { panic!("it is saved mid-shift") };
    assert_eq!(tape.verify().unwrap().now, tape.end.0);
    assert_eq!(tape.setup.content_mod.as_ref().unwrap().name.as_deref(), Some("short-night"));
    assert!(tape.setup.is_dealt_for_hard && save.agency.was_shut_down);
    assert!(tape.assists.contains(&rules::content::Assist::Eased));
}
