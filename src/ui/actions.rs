//! Which widget is which, and what a screen has said that using each one means.

use std::cell::RefCell;

use super::Slide;

/// A widget's identity from frame to frame. Hover, focus and scrolling follow it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WidgetId {
    pub name: &'static str,
    /// Tells apart the widgets of one name, such as the rows of a list.
    pub index: usize,
}

impl WidgetId {
    pub const fn new(name: &'static str) -> Self {
        Self { name, index: 0 }
    }
}

impl From<&'static str> for WidgetId {
    fn from(name: &'static str) -> Self {
        Self::new(name)
    }
}

impl From<(&'static str, usize)> for WidgetId {
    fn from((name, index): (&'static str, usize)) -> Self {
        Self { name, index }
    }
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Click,
    /// The second half of a double click.
    RepeatClick,
    /// The pointer came up here, having gone down on another widget.
    Drop,
    Slide(Slide),
}

/// What each widget of the last frame does, in one screen's own terms.
pub struct Actions<A>(RefCell<Vec<(WidgetId, Binding<A>)>>);

enum Binding<A> {
    Click(A),
    EachClick(A),
    Drop(A),
    Slide(fn(usize, Slide) -> A),
}

impl<A> Default for Actions<A> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<A: Copy> Actions<A> {
    /// A double click counts once. Returns the id, to be given to the widget.
    pub fn on_click(&self, id: impl Into<WidgetId>, action: A) -> WidgetId {
        self.bind(id.into(), Binding::Click(action))
    }

    /// For a widget that is meant to be clicked quickly, again and again.
    pub fn on_each_click(&self, id: impl Into<WidgetId>, action: A) -> WidgetId {
        self.bind(id.into(), Binding::EachClick(action))
    }

    pub fn on_drop(&self, id: impl Into<WidgetId>, action: A) -> WidgetId {
        self.bind(id.into(), Binding::Drop(action))
    }

    /// `action` is given the id's index and the move.
    pub fn on_slide(&self, id: impl Into<WidgetId>, action: fn(usize, Slide) -> A) -> WidgetId {
        self.bind(id.into(), Binding::Slide(action))
    }

    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    pub fn find(&self, id: WidgetId, gesture: Gesture) -> Option<A> {
        let bindings = self.0.borrow();
        let mut of_this_widget = bindings.iter().filter(|(bound, _)| *bound == id);
        of_this_widget.find_map(|(_, binding)| match (binding, gesture) {
            (Binding::Click(action), Gesture::Click)
            | (Binding::EachClick(action), Gesture::Click | Gesture::RepeatClick)
            | (Binding::Drop(action), Gesture::Drop) => Some(*action),
            (Binding::Slide(action), Gesture::Slide(slide)) => Some(action(id.index, slide)),
            _ => None,
        })
    }

    fn bind(&self, id: WidgetId, binding: Binding<A>) -> WidgetId {
        self.0.borrow_mut().push((id, binding));
        id
    }
}
