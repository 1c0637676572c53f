//! The house style: panels, buttons, tags and bars.

use std::fmt::Display;

use frame::{Color, Outline, Rect};
use glam::{Vec2, vec2};

use super::node::Role;
use super::speech::Role as Said;
use super::{Node, TextStyle, Theme, Ui, WidgetId};

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Primary,
    Plain,
    /// Shown, but not to be clicked.
    Disabled,
}

impl Ui {
    pub fn panel(&mut self, node: Node, children: impl FnOnce(&mut Self)) {
        let node = node.fill(self.theme.color.panel).edge(self.theme.color.line);
        self.group(Node { role: Role::Panel, ..node }, children);
    }

    /// A group whose children are drawn in the colours of ink on paper.
    pub fn sheet(&mut self, node: Node, children: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.theme, Theme::paper());
        self.group(node, children);
        self.theme = outer;
    }

    /// A panel's heading, with whatever `right` adds at its other end.
    pub fn header(&mut self, title: impl Display, right: impl FnOnce(&mut Self)) {
        let Theme { color, text, size, .. } = self.theme;
        self.group(Node::row().gap(size.gap).padding(size.padding, 0.0), |ui| {
            ui.glyph(Outline::Round, 5.0, color.cyan);
            ui.text(text.header, color.ink_dim, title);
            ui.say_the_last_as(Said::Heading);
            ui.spacer();
            right(ui);
        });
    }

    /// A column that scrolls once it runs out of room.
    pub fn scroller(
        &mut self,
        id: impl Into<WidgetId>,
        content: Node,
        children: impl FnOnce(&mut Self),
    ) {
        let id = id.into();
        let window = Node {
            role: Role::Scroller(id),
            ..Node::column().shrink().weighted(content.flex.growth).measured(id)
        };
        self.group(window, |ui| ui.group(content, children));
    }

    pub fn button(&mut self, id: WidgetId, emphasis: Emphasis, label: impl Display) {
        let Theme { color, text, size, .. } = self.theme;
        let is_live = emphasis != Emphasis::Disabled;
        let lit = if is_live { self.pointer.highlight(id) } else { 0.0 };
        let (fill, edge, ink) = match emphasis {
            Emphasis::Primary => (color.amber.mix(color.ink, 0.6 * lit), color.amber, color.night),
            Emphasis::Disabled => (color.panel, color.line.faded(0.5), color.ink_dim),
            Emphasis::Plain => (
                color.panel.mix(color.amber, 0.14 * lit),
                color.line.mix(color.amber, lit),
                color.ink.mix(color.amber, lit),
            ),
        };
        let node = Node::spread().height(size.button).padding(22.0, 0.0);
        let node = if is_live { node.focusable(id) } else { node };
        self.group(node.fill(fill).edge(edge), |ui| {
            ui.say_as(Said::Button);
            ui.text(text.button, ink, label);
            // In the padding, so that a button no wider than its label has it in the middle.
            ui.group(Node::row().height(8.0), |ui| {
                let diamond = Node::row().at(vec2(7.0, 0.0)).size(Vec2::splat(8.0));
                ui.add(diamond.outline(Outline::Diamond).fill(ink.faded(lit)));
            });
        });
    }

    /// One of a row of equal choices.
    pub fn segment(&mut self, id: WidgetId, is_chosen: bool, label: impl Display) {
        let Theme { color, text, size, .. } = self.theme;
        let lit = self.pointer.highlight(id);
        let (fill, ink) = if is_chosen {
            (color.cyan.mix(color.ink, 0.5 * lit), color.night)
        } else {
            (color.card.mix(color.cyan, 0.14 * lit), color.ink)
        };
        let node = Node::row().remainder().height(size.segment).centered().focusable(id);
        self.group(node.fill(fill).edge(color.line.mix(color.cyan, lit)), |ui| {
            ui.say_as(Said::Choice { is_chosen });
            ui.text(text.body, ink, label)
        });
    }

    /// Fills its row, with `value` written at the right.
    pub fn slider(&mut self, id: WidgetId, share: f32, value: impl Display) {
        let Theme { color, text, size, .. } = self.theme;
        let tint = color.cyan.mix(color.ink, 0.6 * self.pointer.highlight(id));
        let track = Node::row().grow().height(size.segment).clickable(id);
        self.group(Node { role: Role::Slider, ..track }, |ui| {
            ui.say_as(Said::Slider { percent: (100.0 * share).round() as u32 });
            ui.say(&value);
            ui.add(Node::row().weighted(share).height(4.0).fill(tint));
            ui.glyph(Outline::Round, 14.0, tint);
            ui.add(Node::row().weighted(1.0 - share).height(4.0).fill(color.line));
        });
        self.group(Node::row().width(size.slider_value).along(super::Align::End), |ui| {
            ui.unspoken(|ui| ui.text(text.body, color.ink, value));
        });
    }

    /// A clear slider laid over `area` of its parent, standing at `share`.
    pub fn scrubber(&mut self, id: WidgetId, area: Rect, share: f32, name: impl Display) {
        self.group(Node { role: Role::Slider, ..Node::row().covering(area).clickable(id) }, |ui| {
            ui.say_as(Said::Slider { percent: (100.0 * share).round() as u32 });
            ui.say(name);
        });
    }

    /// The key that does what it stands beside.
    pub fn keycap(&mut self, tint: Color, label: impl Display) {
        let cap =
            Node::row().size(Vec2::splat(self.theme.size.keycap)).centered().edge(tint).clipping();
        self.group(cap, |ui| {
            ui.say(format_args!("key {label}"));
            ui.text(ui.theme.text.strong, tint, label);
        });
    }

    /// A button the height of a line of text.
    pub fn small_button(&mut self, id: WidgetId, tint: Color, label: impl Display) {
        let Theme { color, text, .. } = self.theme;
        let lit = self.pointer.highlight(id);
        let node = Node::row().padding(6.0, 2.0).focusable(id);
        self.group(node.fill(tint.faded(lit)).edge(tint.faded(0.6)), |ui| {
            ui.text(text.body, tint.mix(color.night, lit), label);
        });
    }

    /// A button no taller than its words.
    pub fn link(&mut self, id: WidgetId, tint: Color, label: impl Display) {
        let Theme { color, text, .. } = self.theme;
        let lit = self.pointer.highlight(id);
        let node = Node::row().padding(3.0, 0.0).focusable(id).fill(tint.faded(0.16 + 0.84 * lit));
        self.group(node, |ui| ui.text(text.body, tint.mix(color.night, lit), label));
    }

    /// Fills what is left of a row with as many of the words as fit.
    pub fn first_line(&mut self, style: TextStyle, tint: Color, words: impl Display) {
        let window = Node::column().remainder().height(style.line).clipping();
        self.group(window, |ui| ui.paragraph(style, tint, words));
    }

    pub fn tag(&mut self, tint: Color, label: impl Display) {
        let node = Node::row().padding(5.0, 1.0).fill(tint.faded(0.1)).edge(tint.faded(0.5));
        self.group(node, |ui| ui.text(ui.theme.text.body, tint, label));
    }

    /// `node` gives the track its size.
    pub fn bar(&mut self, node: Node, share: f32, tint: Color) {
        self.group(node.across(super::Align::Stretch).fill(self.theme.color.line), |ui| {
            ui.add(Node::row().grow().fill(tint).revealed(share));
        });
    }

    /// A rating as filled and hollow dots.
    pub fn pips(&mut self, filled: u8, of: u8, tint: Color) {
        self.group(Node::row().gap(1.0), |ui| {
            ui.say(format_args!("{filled} of {of}"));
            for pip in 0..of {
                let fill = if pip < filled { tint } else { ui.theme.color.line };
                ui.glyph(Outline::Round, 6.0, fill);
            }
        });
    }

    /// A symbol that the fonts lack.
    pub fn glyph(&mut self, outline: Outline, side: f32, fill: Color) {
        self.add(Node::row().size(Vec2::splat(side)).outline(outline).fill(fill));
    }

    pub fn rule(&mut self) {
        self.add(Node::row().height(1.0).fill(self.theme.color.line));
    }

    pub fn spacer(&mut self) {
        self.add(Node::row().grow());
    }

    pub fn space(&mut self, side: f32) {
        self.add(Node::row().size(vec2(side, side)));
    }
}
