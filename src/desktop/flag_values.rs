//! Reads the values of the command line's flags, or says what was expected.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rules::sim::{TICKS_PER_SECOND, Tick};

const MAX_SIDE: u32 = 8_192;

#[derive(Clone, Copy, PartialEq)]
pub enum FrameCount {
    Only(u32),
    All,
}

#[derive(Clone)]
pub struct Setting {
    pub name: String,
    pub value: String,
}

pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).map(move |chosen| {
        *choices.iter().find(|&&choice| name(choice) == chosen).expect("clap checked the name")
    })
}

pub fn number(low: f32, high: f32) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| format!("expected a number from {low} to {high}"))
    }
}

pub fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or_else(|| format!("expected a size such as 1440x900, at most {MAX_SIDE} a side"))
}

pub fn frame_count(text: &str) -> Result<FrameCount, &'static str> {
    match text.parse() {
        Ok(count @ 1..=1_000_000) => Ok(FrameCount::Only(count)),
        _ if text == "all" => Ok(FrameCount::All),
        _ => Err("expected a number from 1 to 1000000, or all"),
    }
}

pub fn setting(text: &str) -> Result<Setting, &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE, such as glow=0.5")?;
    Ok(Setting { name: name.trim().into(), value: value.trim().into() })
}

pub fn ticks_to_think(text: &str) -> Result<Tick, &'static str> {
    match text.parse::<f32>() {
        Ok(seconds @ 0.1..=60.0) => Ok((seconds * TICKS_PER_SECOND as f32).round() as Tick),
        _ => Err("give a number of seconds from 0.1 to 60"),
    }
}
