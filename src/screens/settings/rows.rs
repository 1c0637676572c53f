//! What each tab of the settings offers.

use crate::content::{Quality, Settings};

pub struct Row {
    pub title: &'static str,
    pub remark: &'static str,
    pub kind: Kind,
}

pub enum Kind {
    /// Their labels, and how to make one. The one that would change nothing shows as chosen.
    Choices(&'static [&'static str], fn(&mut Settings, usize)),
    Percent(fn(&mut Settings) -> &mut u32),
}

const fn choices(
    title: &'static str,
    remark: &'static str,
    labels: &'static [&'static str],
    choose: fn(&mut Settings, usize),
) -> Row {
    Row { title, remark, kind: Kind::Choices(labels, choose) }
}

macro_rules! switch {
    ($title:literal, $field:ident, $remark:literal) => {
        choices($title, $remark, &["OFF", "ON"], |it, choice| it.$field = choice == 1)
    };
}

macro_rules! percent {
    ($title:literal, $field:ident, $remark:literal) => {
        Row { title: $title, remark: $remark, kind: Kind::Percent(|it| &mut it.$field) }
    };
}

pub const PICTURE: &[Row] = &[
    choices("QUALITY", "Sets the next two together.", &["LOW", "MEDIUM", "HIGH"], |it, choice| {
        *it = it.with_quality(Quality::ALL[choice]);
    }),
    choices(
        "RESOLUTION",
        "Text stays sharp whatever this is.",
        &["50%", "75%", "100%"],
        |it, choice| {
            it.render_scale_pct = [50, 75, 100][choice];
        },
    ),
    choices(
        "RAIN",
        "Streaks on screen at once.",
        &["0", "350", "700", "1,400", "2,800"],
        |it, choice| {
            it.rain = [0, 350, 700, 1_400, 2_800][choice];
        },
    ),
    switch!("SCANLINES", scanlines, "Over the scene, never over text."),
    switch!("REDUCED MOTION", reduced_motion, "No drifting, pulsing or flicker."),
    switch!("STEP DOWN", step_down, "Lowers the resolution if frames run over."),
    choices(
        "FRAME CAP",
        "30 a second spares the battery.",
        &["30 · SAVER", "60", "DISPLAY"],
        |it, choice| {
            it.frame_cap = [30, 60, 0][choice];
        },
    ),
];

pub const SOUND: &[Row] = &[
    percent!("MASTER", master_pct, "Everything together."),
    percent!("RAIN AND ROOM", bed_pct, "The window, the street, the ventilation."),
    percent!("RADIO", radio_pct, "The switchboard, your people, the police."),
    percent!("MUSIC", music_pct, "Three records a night."),
    percent!("EFFECTS", effects_pct, "Bells, chimes, footsteps."),
    switch!("MONO", mono, "The same in both ears."),
    switch!("MUTE IN BACKGROUND", mute_unfocused, "Silent while another window has focus."),
];
