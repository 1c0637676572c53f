use datafile::Validate;
use proptest::prelude::*;

use super::frozen::{Crew, FrozenNight};
use super::*;
use crate::content::{Character, Content, Deeds, Operative, Skill};
use crate::sim::bots::reference;
use crate::sim::campaign::Agency;
use crate::sim::dispatch::{Kit, Night};
use crate::sim::{Dice, Digest, Stream};

const WIRE: &str = include_str!("../../../../assets/night-codes/wire.ron");
const SEED: u64 = 20_261_225;

fn short_digest(text: &str) -> String {
    let mut digest = Digest::default();
    digest.add(&text.bytes().map(u32::from).collect::<Vec<_>>());
    digest.to_string()[..6].into()
}

/// The version's file, and then what it deals on the wire and in each chapter.
fn fingerprint(version: usize) -> String {
    let file = format!("{}/../../assets/night-codes/v{version}.ron", env!("CARGO_MANIFEST_DIR"));
    let mut digests = vec![short_digest(&std::fs::read_to_string(file).unwrap().replace('\r', ""))];
    for chapter in 0..=CHAPTERS {
        let setup = Code { version, chapter, seed: SEED }.setup();
        setup.validate().unwrap();
        digests.push(short_digest(&Night::new(setup.into()).describe_deal()));
    }
    digests.join(" ")
}

/// Add a line with each version, and never change one: people have shared these codes.
#[test]
fn a_code_deals_the_same_night_in_every_release() {
    let pinned = [
        "4117f5 55941b 9bed96 7508f1 73be76 ba65af 18eb2d d8c901 b0a565",
        "3a55a2 a506e8 ef7b11 384972 36d964 8bb9d0 3a38ca d0cb9e aebce1",
        "93442e a164c6 ef7b11 1c9222 282047 a1e730 623756 1933e9 412673",
    ];
    assert_eq!((1..=LATEST_VERSION).map(fingerprint).collect::<Vec<_>>(), pinned);
    assert_eq!("4TJJ-T874".parse(), Ok(Code { version: 1, chapter: 0, seed: SEED }));
}

#[test]
fn a_night_begun_under_older_rules_is_shared_by_a_code_of_their_version() {
    for version in 1..=LATEST_VERSION {
        let code = Code { version, chapter: 5, seed: SEED };
        assert_eq!(Code::of_night(&code.setup()), Some(code));
    }
}

/// Each has two who are skilled in every skill, two radios, and three deepened habits.
fn wire_crews(content: &Content, staff: &[Operative]) -> Vec<Crew> {
    const CREWS: usize = 23;
    let mut dice = Dice::new(0, Stream::Resumes, &[]);
    let mut everyone: Vec<_> = (0..staff.len()).collect();
    let mut crews = Vec::new();
    while crews.len() < CREWS {
        dice.shuffle(&mut everyone);
        let roster = everyone[..6].to_vec();
        let rated =
            |skill, least| roster.iter().filter(|&&it| staff[it].skills[skill] >= least).count();
        if Skill::ALL.into_iter().any(|skill| rated(skill, 2) < 2) {
            continue;
        }
        let mut kits = Vec::new();
        for (seat, &who) in roster.iter().enumerate() {
            let character = content.characters.iter().find(|it| it.operative == staff[who].id());
            let Character { habit, deeper, .. } = character.unwrap();
            let mut habits = vec![habit.clone()];
            habits.extend(dice.pick(deeper).filter(|_| seat % 2 == 0).cloned());
            kits.push(Kit { radio: seat < 2, habits, ..Kit::default() });
        }
        crews.push(Crew { roster, kits });
    }
    crews
}

/// The content with the standard agencies that codes are played by: those of the ladder.
fn freeze(content: &Content) -> FrozenContent {
    const WIRE_CHAPTER: usize = 4;

    let hires = content.resumes.iter().map(|resume| &resume.operative);
    let mut staff: Vec<_> = content.operatives.iter().chain(hires).cloned().collect();
    let wire_crews = wire_crews(content, &staff);
    let mut night = |chapter: usize| {
        let agency = Agency {
            deeds: Deeds::new(),
            handling: Default::default(),
            worked_for: Default::default(),
            ..reference(content, chapter, 0).unwrap()
        };
        let Setup { number, heat, chapter, roster, kits, story, rescues, .. } =
            agency.setup(content, 0);
        for operative in &roster {
            if !staff.contains(operative) {
                staff.push(operative.clone());
            }
        }
        let roster = roster.iter().filter_map(|who| staff.iter().position(|it| it == who));
        FrozenNight { number, heat, chapter, roster: roster.collect(), kits, story, rescues }
    };
    let mut wire = night(WIRE_CHAPTER);
    wire.story.clear();
    FrozenContent {
        score: content.campaign.score.clone(),
        rules: content.rules.clone(),
        places: content.places.clone(),
        templates: content.templates.clone(),
        envelopes: content.envelopes.clone(),
        texts_in_turn: true,
        nights: [wire].into_iter().chain((1..=CHAPTERS).map(night)).collect(),
        staff,
        wire_crews,
        wire_chapters: datafile::deserialize("wire.ron".as_ref(), WIRE).unwrap(),
    }
}

/// Sunrise promises that a night's code deals that night's calls.
#[test]
fn new_codes_deal_what_the_built_in_content_deals() {
    let content = Content::built_in();
    let deal = |setup: Setup| Night::new(setup.into()).describe_deal();
    for chapter in 1..=CHAPTERS {
        let live = Agency { chapter, ..Agency::new(content, 0) }.setup(content, SEED);
        if deal(live) != deal(Code::new(chapter, SEED).setup()) {
            let path = std::env::temp_dir().join(format!("v{}.ron", LATEST_VERSION + 1));
            std::fs::write(&path, datafile::to_text(&freeze(content), 2)).unwrap();
            panic!("the deal has changed: add {path:?} to assets/night-codes, and to FILES");
        }
    }
}

#[test]
fn a_code_is_read_as_people_write_it_and_a_bad_one_is_explained() {
    let code = Code::new(1, 7);
    let as_written = format!(" {code} ").to_lowercase().replace('0', "o").replace('-', " ");
    assert_eq!(as_written.parse(), Ok(code));
    let newer = Code { version: LATEST_VERSION + 1, ..code }.to_string();
    assert_eq!(
        ["ABCD-EFGU", "ABC", &newer].map(str::parse::<Code>),
        [Err(BadCode::Letter('U')), Err(BadCode::Length), Err(BadCode::Newer)]
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn any_night_has_a_code_and_any_slip_in_it_is_caught(
        seed: u64,
        shift in 0..60_u32,
        version in 1..=LATEST_VERSION + 1,
        chapter in 0..=CHAPTERS,
        at in 0..8_usize,
    ) {
        let code = Code { version, chapter, seed: seed >> shift };
        let expected = if version > LATEST_VERSION { Err(BadCode::Newer) } else { Ok(code) };
        prop_assert_eq!(code.to_string().parse(), expected);

        let mut letters = code.to_string().replace('-', "").into_bytes();
        prop_assume!(letters[at] != b'U');
        letters[at] = if letters[at] == b'7' { b'K' } else { b'7' };
        prop_assert_eq!(String::from_utf8(letters).unwrap().parse::<Code>(), Err(BadCode::Check));
    }
}

#[test]
fn a_night_has_a_code_only_if_that_deals_it() {
    let stock = Content::built_in();
    let code_of = |content: &Content, chapter| {
        Code::of_night(&Agency { chapter, ..Agency::new(content, 0) }.setup(content, SEED))
    };
    let changed = |change: fn(&mut Content)| {
        let mut content = stock.clone();
        change(&mut content);
        code_of(&content, 4)
    };
    for chapter in 1..=CHAPTERS {
        assert_eq!(code_of(stock, chapter), Some(Code::new(chapter, SEED)));
    }
    assert_eq!(changed(|it| it.operatives[0].name = "Zoë Ng".into()), Some(Code::new(4, SEED)));
    assert_eq!(changed(|it| drop(it.places.pop())), None);
    assert_eq!(changed(|it| it.templates[0].pay += 1), None);
    assert_eq!(changed(|it| it.envelopes[0].heat += 1), None);
    assert_eq!(changed(|it| it.story.nights[3].calls[0].place = it.places[0].id().into()), None);
}

#[test]
fn no_two_days_running_have_the_same_wire() {
    let months = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let days =
        (1..).zip(months).flat_map(|(month, days)| (1..=days).map(move |it| month * 100 + it));
    let dates = days.map(|day| 20_280_000 + day).chain([20_290_101]);
    let wires: Vec<_> = dates.map(|date| Code::wire(date).setup()).collect();
    for [today, tomorrow] in wires.array_windows() {
        assert!(today.roster != tomorrow.roster && today.chapter != tomorrow.chapter);
    }
    for wire in &wires[..31] {
        wire.validate().unwrap();
    }
}
