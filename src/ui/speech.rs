//! What a screen tells a screen reader besides its text. All of it is passed over while none runs.

use std::fmt::Display;

use glam::Vec2;

use super::{Node, Ui};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Heading,
    Text,
    /// It is disabled if it has no id.
    Button,
    /// One of several, of which one is chosen.
    Choice {
        is_chosen: bool,
    },
    /// A tile or a tab, whose own name says what it is.
    Tab {
        is_chosen: bool,
    },
    Slider {
        percent: u32,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    None,
    /// It is announced when it appears.
    News,
    /// The status key reads it.
    Summary,
    /// The reader's cursor goes to it each time that this number changes.
    NextStep(u32),
}

/// Of one node.
#[derive(Default)]
pub(super) struct Speech {
    /// In place of all the text within it.
    pub name: Option<String>,
    pub detail: String,
    pub role: Option<Role>,
    pub purpose: Purpose,
    pub is_silent: bool,
}

impl Ui {
    /// Says this in place of the text of the group that is being filled.
    pub fn say(&mut self, name: impl Display) {
        self.change_speech(self.parent, |speech| speech.name = Some(name.to_string()));
    }

    /// Said after the group's name, for whoever waits for it.
    pub fn say_more(&mut self, detail: impl Display) {
        self.change_speech(self.parent, |speech| speech.detail = detail.to_string());
    }

    pub fn say_as(&mut self, role: Role) {
        self.change_speech(self.parent, |speech| speech.role = Some(role));
    }

    pub fn say_for(&mut self, purpose: Purpose) {
        self.change_speech(self.parent, |speech| speech.purpose = purpose);
    }

    /// Words that are said and not drawn, such as what a picture shows.
    pub fn remark(&mut self, words: impl Display) {
        if self.is_read {
            self.group(Node::row().at(Vec2::ZERO), |ui| {
                ui.say(words);
                ui.say_as(Role::Text);
            });
        }
    }

    /// What `children` adds is drawn and not said.
    pub fn unspoken(&mut self, children: impl FnOnce(&mut Self)) {
        let first = self.tree.nodes.len();
        children(self);
        if self.is_read {
            for index in first..self.tree.nodes.len() {
                self.change_speech(index, |speech| speech.is_silent = true);
            }
        }
    }

    /// For one whose label means little by ear.
    pub fn name_the_last_widget(&mut self, name: impl Display) {
        if let Some(index) = self.last_widget() {
            self.change_speech(index, |speech| speech.name = Some(name.to_string()));
        }
    }

    /// What pressing it comes to, for whoever has come straight to it.
    pub fn describe_the_last_widget(&mut self, detail: impl Display) {
        if let Some(index) = self.last_widget() {
            self.change_speech(index, |speech| speech.detail = detail.to_string());
        }
    }

    fn last_widget(&self) -> Option<usize> {
        if self.is_read { self.tree.nodes.iter().rposition(|node| node.id.is_some()) } else { None }
    }

    /// Of the node that was added last.
    pub(super) fn say_the_last_as(&mut self, role: Role) {
        self.change_speech(self.tree.nodes.len() - 1, |speech| speech.role = Some(role));
    }

    fn change_speech(&mut self, index: usize, change: impl FnOnce(&mut Speech)) {
        if self.is_read {
            change(self.speech.entry(index).or_default());
        }
    }
}
