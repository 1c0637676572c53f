//! One of several equal shares of some work.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Part {
    pub index: u32,
    pub of: u32,
}

impl Part {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    pub fn is_first(self) -> bool {
        self.index == 0
    }

    pub fn is_last(self) -> bool {
        self.index + 1 == self.of
    }

    /// Its share of this many rows.
    pub fn rows(self, count: u32) -> Range<u32> {
        count * self.index / self.of..count * (self.index + 1) / self.of
    }

    /// Its share and those before it.
    pub fn so_far<T>(self, items: &[T]) -> &[T] {
        &items[..self.rows(items.len() as u32).end as usize]
    }
}
