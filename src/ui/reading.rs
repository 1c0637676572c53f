//! The tree that was drawn, as the list of things that a screen reader goes through.
//!
//! A widget is named by the text within it. Short texts that stand together are read as one.

use frame::{Layer, Rect};

use super::inspect::words;
use super::node::Role as NodeRole;
use super::speech::{Purpose, Role, Speech};
use super::{Ui, WidgetId};

/// Texts that come to more letters than this are not joined into one item.
const BRIEF: usize = 200;
/// A text of more letters than this is prose, and not what the widgets beside it are about.
const SUBJECT: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// `None` if there is nothing to do with it.
    pub id: Option<WidgetId>,
    pub role: Role,
    pub name: String,
    pub detail: String,
    pub purpose: Purpose,
    pub rect: Rect,
}

struct Walk<'a> {
    ui: &'a Ui,
    children: Vec<Vec<usize>>,
    /// Each with what it is about, for when its own name does not say.
    items: Vec<(Item, String)>,
}

impl Ui {
    /// The last frame, in reading order. It must have been described while [`Self::is_read`].
    pub fn read(&self) -> Vec<Item> {
        let modal =
            self.tree.nodes.iter().rposition(|node| node.role == NodeRole::Modal).unwrap_or(0);
        let mut children = vec![Vec::new(); self.tree.nodes.len()];
        for (index, node) in self.tree.nodes.iter().enumerate().skip(modal.max(1)) {
            let is_silent = self.speech.get(&index).is_some_and(|it| it.is_silent);
            if !is_silent && node.opacity > 0.0 && node.layer != Some(Layer::Map) {
                children[if index == modal { 0 } else { node.flex.parent }].push(index);
            }
        }
        let mut walk = Walk { ui: self, children, items: Vec::new() };
        walk.visit(0, "");

        let mut items = Vec::new();
        for (item, subject) in &walk.items {
            let is_namesake = |other: &&(Item, String)| {
                other.0.role != Role::Heading && other.0.name == item.name
            };
            let needs_its_subject = match item.role {
                Role::Heading | Role::Text => false,
                Role::Button | Role::Tab { .. } => {
                    walk.items.iter().filter(is_namesake).count() > 1
                }
                Role::Choice { .. } | Role::Slider { .. } => true,
            };
            let is_short = item.name.len() <= SUBJECT / 2 || item.role == Role::Button;
            let mut item = item.clone();
            if needs_its_subject
                && is_short
                && !subject.is_empty()
                && !item.name.starts_with(subject)
            {
                item.name = joined([subject.clone(), item.name]);
            }
            items.push(item);
        }
        items
    }
}

impl Walk<'_> {
    fn visit(&mut self, index: usize, subject: &str) {
        let is_whole =
            self.is_an_item(index) || self.speech(index).is_some_and(|it| it.name.is_some());
        if is_whole || self.is_brief(index) {
            let texts = self.texts(index);
            let own_subject =
                texts.first().and_then(|it| it.split(". ").next()).unwrap_or(subject).to_owned();
            self.add(index, joined(texts), subject);
            return self.visit_the_items_within(index, &own_subject);
        }
        let subject = self.subject_of(index).unwrap_or_else(|| subject.into());
        let is_a_row = !self.ui.tree.nodes[index].flex.is_column;
        let children = self.children[index].clone();
        let briefs: Vec<_> =
            children.into_iter().map(|it| (it, is_a_row && self.is_brief(it))).collect();
        for run in briefs.chunk_by(|one, next| one.1 && next.1) {
            let texts: Vec<_> = run.iter().flat_map(|it| self.texts(it.0)).collect();
            if run.len() > 1 && texts.iter().map(String::len).sum::<usize>() <= BRIEF {
                self.add(run[0].0, joined(texts), &subject);
            } else {
                for &(child, _) in run {
                    self.visit(child, &subject);
                }
            }
        }
    }

    fn visit_the_items_within(&mut self, index: usize, subject: &str) {
        for child in self.children[index].clone() {
            if self.is_apart(child) {
                self.visit(child, subject);
            } else {
                self.visit_the_items_within(child, subject);
            }
        }
    }

    fn add(&mut self, index: usize, name: String, subject: &str) {
        let (speech, id) = (self.speech(index), self.id(index));
        let role = speech.and_then(|it| it.role).unwrap_or(match id {
            Some(_) => Role::Button,
            None if self.is_a_heading(index) => Role::Heading,
            None => Role::Text,
        });
        let id = id.filter(|_| !matches!(role, Role::Heading | Role::Text));
        if id.is_none() && !name.contains(char::is_alphanumeric) {
            return;
        }
        let detail = speech.map(|it| it.detail.clone()).unwrap_or_default();
        let purpose = speech.map(|it| it.purpose).unwrap_or_default();
        let rect = self.ui.tree.placed[index].rect;
        self.items.push((Item { id, role, name, detail, purpose, rect }, subject.into()));
    }

    fn speech(&self, index: usize) -> Option<&Speech> {
        self.ui.speech.get(&index)
    }

    /// A box that only widens the target of a button within it has none.
    fn id(&self, index: usize) -> Option<WidgetId> {
        let id = self.ui.tree.nodes[index].id?;
        self.children[index]
            .iter()
            .all(|&child| self.ui.tree.nodes[child].id != Some(id))
            .then_some(id)
    }

    /// It is an item even within another.
    fn is_apart(&self, index: usize) -> bool {
        self.id(index).is_some()
            || self.speech(index).is_some_and(|it| it.role == Some(Role::Button))
    }

    fn is_an_item(&self, index: usize) -> bool {
        let is_marked = |it: &Speech| it.role.is_some() || it.purpose != Purpose::None;
        self.id(index).is_some()
            || self.speech(index).is_some_and(is_marked)
            || self.is_a_heading(index)
    }

    fn is_a_heading(&self, index: usize) -> bool {
        let Some((shaped, _)) = &self.ui.tree.nodes[index].text else { return false };
        let is_large = shaped.buffer.metrics().font_size >= self.ui.theme.text.title.size;
        is_large && words(shaped).contains(char::is_alphabetic)
    }

    /// A text, a row of them, or a caption over a figure.
    fn is_brief(&self, index: usize) -> bool {
        let (node, children) = (&self.ui.tree.nodes[index], &self.children[index]);
        if self.is_an_item(index) || !children.iter().all(|&child| self.is_brief(child)) {
            return false;
        }
        let texts = self.texts(index);
        let lines = children.iter().filter(|&&child| !self.texts(child).is_empty()).count();
        let is_short = texts.iter().map(String::len).sum::<usize>() <= BRIEF;
        texts.len() <= 1 || (is_short && (!node.flex.is_column || lines <= 2))
    }

    /// Without those of any widget within it.
    fn texts(&self, index: usize) -> Vec<String> {
        if let Some(name) = self.speech(index).and_then(|it| it.name.clone()) {
            return Vec::from_iter((!name.is_empty()).then_some(name));
        }
        let own = self.ui.tree.nodes[index].text.iter().map(|(shaped, _)| words(shaped));
        let within = self.children[index].iter().filter(|&&child| !self.is_apart(child));
        own.chain(within.flat_map(|&child| self.texts(child))).collect()
    }

    /// Its first text, and with it a heading that follows at once.
    fn subject_of(&self, index: usize) -> Option<String> {
        let texts = self.texts(index).into_iter().filter(|text| text.contains(char::is_alphabetic));
        let mut first: Vec<_> = texts.take(2).collect();
        if first.len() == 2 && !self.has_the_heading(index, &first[1]) {
            first.pop();
        }
        Some(joined(first)).filter(|subject| (1..=SUBJECT).contains(&subject.len()))
    }

    fn has_the_heading(&self, index: usize, text: &str) -> bool {
        (self.is_a_heading(index) && self.texts(index) == [text])
            || self.children[index].iter().any(|&child| self.has_the_heading(child, text))
    }
}

/// With a comma wherever a text does not end in a stop of its own.
fn joined(texts: impl IntoIterator<Item = String>) -> String {
    let mut whole = String::new();
    for text in texts {
        let text = text.trim();
        if !whole.is_empty() && !text.is_empty() {
            whole += if whole.ends_with(['.', '!', '?', ':', '…', ',']) { " " } else { ", " };
        }
        whole += text;
    }
    whole
}
