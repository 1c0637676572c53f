//! What each tab of the settings offers.

use rules::content::Difficulty;
use ui::input::{Layout, System};

use crate::settings::{Quality, Settings};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Play,
    Access,
    Picture,
    Sound,
    Keys,
}

impl Tab {
    pub const ALL: [Self; 5] = [Self::Play, Self::Access, Self::Picture, Self::Sound, Self::Keys];

    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "PLAY",
            Self::Access => "ACCESS",
            Self::Picture => "PICTURE",
            Self::Sound => "SOUND",
            Self::Keys => "KEYS",
        }
    }

    pub fn rows(self) -> &'static [Row] {
        match self {
            Self::Play => PLAY,
            Self::Access => ACCESS,
            Self::Picture => PICTURE,
            Self::Sound => SOUND,
            Self::Keys => &[],
        }
    }
}

pub struct Row {
    pub title: &'static str,
    pub remark: &'static str,
    pub control: Control,
}

pub enum Control {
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
    Row { title, remark, control: Control::Choices(labels, choose) }
}

macro_rules! switch {
    ($title:literal, $field:ident, $remark:expr) => {
        choices($title, $remark, &["OFF", "ON"], |it, choice| it.$field = choice == 1)
    };
}

macro_rules! percent {
    ($title:literal, $field:ident, $remark:literal) => {
        Row { title: $title, remark: $remark, control: Control::Percent(|it| &mut it.$field) }
    };
}

const SPEEDS: &[&str] = &["0.5×", "0.75×", "1×", "1.5×", "2×", "3×"];
const FULL_SCREEN_KEYS: &str = match System::CURRENT {
    System::Mac => "Also on Ctrl+Cmd+F.",
    System::WindowsOrLinux => "Also on F11 or Alt+Enter.",
    System::Browser => "Also on Alt+Enter.",
};

const PLAY: &[Row] = &[
    choices(
        "DIFFICULTY",
        "Easy: longer timers, less heat. Hard: more heat.",
        &["EASY", "NORMAL", "HARD"],
        |it, choice| {
            it.difficulty = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][choice];
        },
    ),
    choices(
        "DESK SPEED",
        "Each night starts at it. Scores note under 1×.",
        SPEEDS,
        |it, choice| {
            it.speed_pct = Settings::SPEEDS[choice];
        },
    ),
    choices("MUSEUM SPEED", "The museum keeps its own.", SPEEDS, |it, choice| {
        it.museum_speed_pct = Settings::SPEEDS[choice];
    }),
    switch!("ORDERS WHILE PAUSED", paused_orders, "The pause key holds the clock. Not on hard."),
    switch!("PAUSE IN BACKGROUND", pause_unfocused, "When another window takes focus."),
    switch!("DRAG TO DISPATCH", drag_to_send, "Pull a card onto an operative."),
    switch!("EXPERT", expert, "Hides the bonus tags on cards."),
];

const ACCESS: &[Row] = &[
    choices(
        "INTERFACE SIZE",
        "Panels stack and scroll to fit.",
        &["80%", "100%", "125%", "150%", "200%"],
        |it, choice| {
            it.interface_pct = [80, 100, 125, 150, 200][choice];
        },
    ),
    switch!(
        "STOP FOR ORDERS",
        stop_for_orders,
        "Holds the clock when a call wants one. Scores note it."
    ),
    switch!("SCREEN READER", screen_reader, "If one runs, the arrows read and the radio ducks."),
    switch!("CAPTIONS", captions, "The radio's words, and the museum's noises."),
    switch!("COLOR-BLIND PALETTE", safe_colors, "Blue and orange in place of green and red."),
    switch!("REDUCED MOTION", reduced_motion, "No drifting, sliding, pulsing or flicker."),
    switch!("SCANLINES", scanlines, "Over the scene, never over text."),
    choices(
        "KEYBOARD",
        "For hints, until the system or a press says better.",
        &["QWERTY", "AZERTY", "QWERTZ"],
        |it, choice| {
            it.layout = Layout::ALL[choice];
        },
    ),
];

const PICTURE: &[Row] = &[
    choices("QUALITY", "Sets the next two together.", &["LOW", "MEDIUM", "HIGH"], |it, choice| {
        *it = it.with_quality(Quality::ALL[choice]);
    }),
    choices(
        "RESOLUTION",
        "Of the city. At 50% text may soften too.",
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
    switch!("FULL SCREEN", full_screen, FULL_SCREEN_KEYS),
    switch!("STEP DOWN", step_down, "Lowers the frame rate if frames run over."),
    choices(
        "FRAME CAP",
        "30 a second spares the battery.",
        &["30", "60", "DISPLAY"],
        |it, choice| {
            it.frame_cap = [30, 60, 0][choice];
        },
    ),
];

const SOUND: &[Row] = &[
    percent!("MASTER", master_pct, "Everything together."),
    percent!("RAIN AND ROOM", bed_pct, "The window, the street, the ventilation."),
    percent!("RADIO", radio_pct, "The switchboard, your people, the police."),
    percent!("MUSIC", music_pct, "Three records a night."),
    percent!("EFFECTS", effects_pct, "Bells, chimes, footsteps."),
    switch!("MONO", mono, "The same in both ears."),
    switch!("MUTE IN BACKGROUND", mute_unfocused, "Silent while another window has focus."),
];
