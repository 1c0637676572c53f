//! Hover, drags and scrolling, judged against the frame the player last saw.

use frame::Rect;
use glam::Vec2;

use super::WidgetId;

#[derive(Clone, Copy)]
pub struct Hit {
    /// The part in view, and all of it.
    pub rect: Rect,
    pub whole: Rect,
    pub scroller: Option<WidgetId>,
    /// `None` only blocks what lies beneath.
    pub id: Option<WidgetId>,
    pub focusable: bool,
    pub slides: bool,
    /// When it came to be where it is, by [`Pointer::clock`].
    pub shown_at: f64,
}

/// A move of a slider, in shares of its length.
#[derive(Clone, Copy, Debug)]
pub enum Slide {
    To(f32),
    By(f32),
}

impl Slide {
    /// What one press of an arrow key is worth.
    pub const STEP: f32 = 0.05;

    pub fn applied_to(self, share: f32) -> f32 {
        match self {
            Self::To(share) => share,
            Self::By(step) => share + step,
        }
        .clamp(0.0, 1.0)
    }
}

pub(super) struct Scroller {
    pub id: WidgetId,
    pub rect: Rect,
    pub offset: f32,
    /// The offset that the last frame was drawn with.
    pub shown: f32,
    pub has_more: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Click {
    /// `None` once its screen has gone.
    pub id: Option<WidgetId>,
    pub position: Vec2,
    pub time: f64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Press {
    pub is_repeat: bool,
    pub position: Vec2,
    /// Where the finger last was, once it is scrolling.
    pub scrolled_to: Option<Vec2>,
}

#[derive(Default)]
pub struct Pointer {
    pub position: Option<Vec2>,
    pub is_down: bool,
    /// Seconds since it last moved.
    pub resting: f32,
    /// Back to front.
    pub(super) hits: Vec<Hit>,
    hits_before: Vec<Hit>,
    /// Real seconds.
    pub(super) clock: f64,
    pub pressed: Option<WidgetId>,
    pub(super) press: Press,
    pub(super) last_click: Option<Click>,
    pub(super) focused: Option<WidgetId>,
    pub(super) focus_index: usize,
    /// How far each recently hovered widget has eased into its highlight.
    highlights: Vec<(WidgetId, f32)>,
    pub(super) scrollers: Vec<Scroller>,
}

impl Pointer {
    pub fn hovered(&self) -> Option<WidgetId> {
        self.hit_under_pointer()?.id
    }

    /// Where the latest press began.
    pub fn pressed_at(&self) -> Vec2 {
        self.press.position
    }

    pub(super) fn hit_under_pointer(&self) -> Option<&Hit> {
        let position = self.position?;
        self.hits.iter().rfind(|hit| hit.rect.contains(position))
    }

    pub(super) fn begin_frame(&mut self) {
        std::mem::swap(&mut self.hits, &mut self.hits_before);
        self.hits.clear();
    }

    /// A widget that has slid since the last frame is as old as it was. One that has jumped is new.
    pub(super) fn shown_at(&self, id: Option<WidgetId>, whole: Rect) -> f64 {
        let is_the_same = |hit: &&Hit| hit.id == id && !hit.whole.intersection(whole).is_empty();
        let in_the_same_order = self.hits_before.get(self.hits.len()).filter(is_the_same);
        let before = in_the_same_order.or_else(|| self.hits_before.iter().find(is_the_same));
        before.map_or(self.clock, |hit| hit.shown_at)
    }

    pub(super) fn can_scroll(&self) -> bool {
        let is_under =
            |scroller: &Scroller| self.position.is_some_and(|at| scroller.rect.contains(at));
        self.scrollers.iter().any(|scroller| scroller.has_more && is_under(scroller))
    }

    /// The slider being held, and where.
    pub fn dragged(&self) -> Option<(WidgetId, Slide)> {
        let (id, position) = self.pressed.zip(self.position)?;
        let rect = self.slider(id)?.rect;
        Some((id, Slide::To((position.x - rect.min.x) / rect.size().x)))
    }

    /// The focused slider, and a step in `direction`, which is -1 or 1.
    pub fn stepped(&self, direction: f32) -> Option<(WidgetId, Slide)> {
        self.slider(self.focused?)?.id.zip(Some(Slide::By(direction * Slide::STEP)))
    }

    fn slider(&self, id: WidgetId) -> Option<&Hit> {
        self.hits.iter().find(|hit| hit.slides && hit.id == Some(id))
    }

    pub fn center_of(&self, id: WidgetId) -> Option<Vec2> {
        self.hits.iter().find(|hit| hit.id == Some(id)).map(|hit| hit.rect.center())
    }

    pub fn highlight(&self, id: WidgetId) -> f32 {
        let amount = self.highlights.iter().find(|entry| entry.0 == id).map_or(0.0, |e| e.1);
        amount * (2.0 - amount)
    }

    pub fn move_to(&mut self, position: Option<Vec2>) {
        self.position = position;
        self.resting = 0.0;
        self.focused = None;
    }

    /// Widgets, focus and scrolling belong to the screen that has just gone.
    pub fn start_afresh(&mut self) {
        self.focused = None;
        self.pressed = None;
        self.hits.clear();
        self.scrollers.clear();
        if let Some(click) = &mut self.last_click {
            click.id = None;
        }
    }

    /// How far a scroller was scrolled in the last frame.
    pub fn scrolled(&self, id: WidgetId) -> f32 {
        self.scrollers.iter().find(|scroller| scroller.id == id).map_or(0.0, |it| it.shown)
    }

    pub fn scroll_all(&mut self, distance: f32) {
        for scroller in &mut self.scrollers {
            scroller.offset += distance;
        }
    }

    pub fn wheel(&mut self, distance: f32) {
        let Some(position) = self.position else { return };
        for scroller in self.scrollers.iter_mut().filter(|each| each.rect.contains(position)) {
            scroller.offset += distance;
        }
    }

    /// `progress` is the share of a whole hover transition that has just passed.
    pub fn animate(&mut self, seconds: f32, progress: f32) {
        self.clock += f64::from(seconds);
        self.resting += seconds;
        let lit = self.focused().or(self.hovered());
        if let Some(id) = lit.filter(|&lit| self.highlights.iter().all(|each| each.0 != lit)) {
            self.highlights.push((id, 0.0));
        }
        self.highlights.retain_mut(|(id, amount)| {
            *amount = (*amount + if Some(*id) == lit { progress } else { -progress }).min(1.0);
            *amount > 0.0
        });
    }

    /// How far a scroller showing `content` pixels in `rect` has been scrolled.
    pub(super) fn scroll(&mut self, id: WidgetId, rect: Rect, content: f32) -> f32 {
        let index = self.scrollers.iter().position(|each| each.id == id).unwrap_or_else(|| {
            self.scrollers.push(Scroller { id, rect, offset: 0.0, shown: 0.0, has_more: false });
            self.scrollers.len() - 1
        });
        let scroller = &mut self.scrollers[index];
        scroller.rect = rect;
        scroller.has_more = content > rect.size().y + 1.0;
        scroller.offset = scroller.offset.min(content - rect.size().y).max(0.0);
        scroller.shown = scroller.offset;
        scroller.offset
    }
}
