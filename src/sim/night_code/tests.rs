use proptest::prelude::*;

use super::frozen::FrozenNight;
use super::*;
use crate::content::Content;
use crate::datafile::{self, Validate};
use crate::sim::Digest;
use crate::sim::campaign::{Agency, Member};
use crate::sim::dispatch::Night;

const SEED: u64 = 20_261_225;

fn short_digest(text: &str) -> String {
    let mut digest = Digest::default();
    digest.add(&text.bytes().map(u32::from).collect::<Vec<_>>());
    digest.to_string()[..6].into()
}

/// The version's file, and then what it deals on the wire and in each chapter.
fn fingerprint(version: usize) -> String {
    let file = format!("{}/assets/night-codes/v{version}.ron", env!("CARGO_MANIFEST_DIR"));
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
    let pinned = ["4117f5 55941b 9bed96 7508f1 73be76 ba65af 18eb2d d8c901 b0a565"];
    assert_eq!((1..=LATEST_VERSION).map(fingerprint).collect::<Vec<_>>(), pinned);
    assert_eq!("4TJJ-T874".parse(), Ok(Code { version: 1, chapter: 0, seed: SEED }));
}

/// The content with the standard agency that codes are played by.
fn freeze(content: &Content) -> FrozenContent {
    const WIRE_CHAPTER: usize = 3;
    const HEAT: u32 = 12;
    const HIRED_FROM: [(&str, usize); 2] = [("Dot Maguire", 3), ("Jun Ocampo", 4)];

    let hires = |chapter| {
        let is_hired = move |id: &str| HIRED_FROM.iter().any(|it| it.0 == id && it.1 <= chapter);
        content.resumes.iter().map(|it| it.operative.clone()).filter(move |it| is_hired(it.id()))
    };
    let staff: Vec<_> = content.operatives.iter().cloned().chain(hires(CHAPTERS)).collect();
    let night = |chapter: usize| {
        let mut agency = Agency { chapter, heat: HEAT, ..Agency::new(content, 0) };
        agency.staff.extend(hires(chapter).map(Member::new));
        for member in agency.staff.iter_mut().take(2 * chapter.saturating_sub(WIRE_CHAPTER)) {
            member.radio = true;
        }
        let Setup { number, heat, chapter, roster, kits, story, .. } = agency.setup(content, 0);
        let roster = roster.iter().filter_map(|who| staff.iter().position(|it| it == who));
        FrozenNight { number, heat, chapter, roster: roster.collect(), kits, story }
    };
    let mut wire = night(WIRE_CHAPTER);
    wire.chapter.title = "Tonight's Wire".into();
    wire.story.clear();
    FrozenContent {
        score: content.campaign.score.clone(),
        rules: content.rules.clone(),
        places: content.places.clone(),
        templates: content.templates.clone(),
        nights: [wire].into_iter().chain((1..=CHAPTERS).map(night)).collect(),
        staff,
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
    #![proptest_config(crate::seeded_cases(200))]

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
