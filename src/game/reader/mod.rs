//! The game as a screen reader is given it: a list of things, a cursor among them, and announcements.

mod announcer;
mod spelling;

use std::hash::{DefaultHasher, Hash, Hasher};

use rules::sim::Tick;
use ui::{Item, Purpose, Role};

pub use announcer::{Announcement, News, Topic, Urgency};

use announcer::Announcer;
use spelling::spelt_out;

/// What has changed on a page is told once it has stood still for this long.
const SETTLING: Tick = 15;
/// Of the texts that have changed. The player can go through the rest.
const MOST_CHANGES: usize = 4;

/// Tells an item from the others, and stays the same from frame to frame. It is never 0.
pub type ItemKey = u32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub items: Vec<(ItemKey, Item)>,
    pub cursor: Option<ItemKey>,
    pub announcement: Announcement,
    /// Physical pixels to one of those that the items' rectangles are in.
    pub scale: f32,
}

/// What a screen reader asks of an item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReaderAct {
    Focus,
    Click,
    Increase,
    Decrease,
}

/// Which items a move of the cursor stops at.
#[derive(Clone, Copy)]
pub enum Stride {
    Any,
    Widgets,
    Headings,
}

#[derive(Default)]
pub struct Reader {
    reading: Reading,
    announcer: Announcer,
    /// As counted by the game.
    screen: Option<u64>,
    next_step: Option<u32>,
    /// The screen's summary, or else its heading.
    status: String,
    /// The item under the cursor may take new figures. Otherwise a timer would be read every second.
    may_refresh: bool,
    /// The texts as they were when last told, and how long today's have stood still.
    told: Vec<String>,
    still_for: Tick,
    has_acted: bool,
}

impl Reader {
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    pub fn under_the_cursor(&self) -> Option<&Item> {
        self.item(self.reading.cursor?)
    }

    pub fn item(&self, key: ItemKey) -> Option<&Item> {
        self.reading.items.iter().find(|it| it.0 == key).map(|it| &it.1)
    }

    pub fn is_speaking(&self) -> bool {
        self.announcer.is_speaking()
    }

    pub fn tick(&mut self, news: impl Iterator<Item = News>) {
        for news in news {
            self.announcer.add(news);
        }
        let just_read = self.under_the_cursor().map(|it| it.name.clone());
        self.announcer.tick(just_read.as_deref());
        self.still_for += 1;
    }

    pub fn note_an_action(&mut self) {
        self.announcer.note_a_key();
        self.may_refresh = true;
        self.has_acted = true;
        self.still_for = 0;
    }

    pub fn tell_the_status(&mut self) {
        self.announcer.say_now(&self.status);
    }

    pub fn repeat(&mut self) {
        let words = self.announcer.last.words.clone();
        self.announcer.say_now(if words.is_empty() {
            "Nothing has been announced."
        } else {
            &words
        });
    }

    pub fn move_to(&mut self, key: ItemKey) {
        self.reading.cursor = Some(key);
    }

    /// Past either end it comes round to the other.
    pub fn move_by(&mut self, stride: Stride, is_forward: bool) {
        let (items, from) = (&self.reading.items, self.position().unwrap_or(0));
        let ahead = |steps| if is_forward { from + steps } else { from + items.len() - steps };
        let mut along = (1..=items.len()).map(|steps| &items[ahead(steps) % items.len()]);
        let found = along.find(|(_, item)| match stride {
            Stride::Any => true,
            Stride::Widgets => item.id.is_some(),
            Stride::Headings => item.role == Role::Heading,
        });
        self.reading.cursor = found.map(|it| it.0).or(self.reading.cursor);
    }

    /// Takes up a frame's items. In a game only those that are marked as news are announced.
    pub fn follow(&mut self, items: Vec<Item>, screen: u64, is_a_game: bool, scale: f32) {
        let is_new_screen = self.screen.replace(screen) != Some(screen);
        // A page opens on its heading, and not on the small print over that.
        let heading = items.iter().take(2).position(|it| it.role == Role::Heading);
        let position = self.position().filter(|_| !is_new_screen).or(heading).unwrap_or(0);
        let mut items = keyed(items, screen);
        let is_the_same =
            |one: &Item, other: &Item| without_figures(&one.name).eq(without_figures(&other.name));
        let old = &self.reading.items;
        if old.len() != items.len()
            || old.iter().zip(&items).any(|(old, new)| !is_the_same(&old.1, &new.1))
        {
            self.still_for = 0;
        }
        if is_new_screen {
            self.announcer.forget_what_waits();
            self.told = texts(&items).collect();
            self.next_step = None;
            self.has_acted = false;
        }
        for (_, item) in items.iter().filter(|it| it.1.purpose == Purpose::News) {
            if !old.iter().any(|it| is_the_same(&it.1, item)) {
                self.announcer.add(News::new(Urgency::Needed, &item.name));
            }
        }

        let summary = items.iter().find(|it| it.1.purpose == Purpose::Summary);
        let summary = summary.or_else(|| items.iter().find(|it| it.1.role == Role::Heading));
        self.status = summary.map(|it| it.1.name.clone()).unwrap_or_default();

        let cursor = self.cursor_among(&items, position);
        let is_held = !std::mem::take(&mut self.may_refresh) && cursor == self.reading.cursor;
        if let Some(old) = self.under_the_cursor().filter(|_| is_held)
            && let Some((_, new)) =
                items.iter_mut().find(|it| Some(it.0) == cursor && is_the_same(&it.1, old))
        {
            new.name.clone_from(&old.name);
            new.detail.clone_from(&old.detail);
        }
        self.reading = Reading { items, cursor, announcement: self.announcer.last.clone(), scale };
        if !is_a_game && self.still_for >= SETTLING {
            self.tell_of_changes();
        }
    }

    /// If its item has gone, it goes to whatever has taken that `position`.
    fn cursor_among(&mut self, items: &[(ItemKey, Item)], position: usize) -> Option<ItemKey> {
        for (key, item) in items {
            if let Purpose::NextStep(occasion) = item.purpose
                && self.next_step.replace(occasion) != Some(occasion)
            {
                self.may_refresh = true;
                return Some(*key);
            }
        }
        let same = items.iter().find(|it| Some(it.0) == self.reading.cursor);
        same.or(items.get(position)).or(items.last()).map(|it| it.0)
    }

    /// A figure that changes by itself is not news, but one that the player has changed is.
    fn tell_of_changes(&mut self) {
        let has_acted = std::mem::take(&mut self.has_acted);
        let told = std::mem::replace(&mut self.told, texts(&self.reading.items).collect());
        let under_the_cursor = self.under_the_cursor().map(|it| it.name.clone());
        let is_new = |text: &&String| {
            let is_known = |old: &String| {
                old == *text || (!has_acted && without_figures(old).eq(without_figures(text)))
            };
            Some(*text) != under_the_cursor.as_ref() && !told.iter().any(is_known)
        };
        let changed: Vec<_> = self.told.iter().filter(is_new).collect();
        // Many at once that nobody asked for are a page filling in, and would be only fragments.
        if changed.len() > 1 && !has_acted {
            return;
        }
        for text in changed.into_iter().take(MOST_CHANGES) {
            self.announcer.add(News::new(Urgency::Needed, text));
        }
    }

    fn position(&self) -> Option<usize> {
        self.reading.items.iter().position(|it| Some(it.0) == self.reading.cursor)
    }
}

/// A widget is known by its id, and anything else by how many of its kind come before it.
fn keyed(items: Vec<Item>, screen: u64) -> Vec<(ItemKey, Item)> {
    let mut keyed: Vec<(ItemKey, Item)> = Vec::new();
    for item in items {
        let mut hasher = DefaultHasher::new();
        let kind = std::mem::discriminant(&item.role);
        let is_of_its_kind =
            |it: &&(_, Item)| it.1.id == item.id && std::mem::discriminant(&it.1.role) == kind;
        let earlier = keyed.iter().filter(is_of_its_kind).count();
        (screen, kind, earlier, item.id.map(|id| (id.name, id.index))).hash(&mut hasher);
        let (name, detail) = (spelt_out(&item.name), spelt_out(&item.detail));
        keyed.push(((hasher.finish() as ItemKey).max(1), Item { name, detail, ..item }));
    }
    keyed
}

fn texts(items: &[(ItemKey, Item)]) -> impl Iterator<Item = String> {
    let is_plain =
        |it: &&Item| matches!(it.role, Role::Heading | Role::Text) && it.purpose != Purpose::News;
    items.iter().map(|it| &it.1).filter(is_plain).map(|it| it.name.clone())
}

fn without_figures(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !letter.is_ascii_digit())
}
