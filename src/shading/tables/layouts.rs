//! The ways in which a picture can hold a colour table, and telling which it is.

use frame::Bitmap;
use glam::{UVec3, Vec3};

use super::{interpolated, strip};

/// A layout is taken only if its table is at most this share as rough as that of any other.
const CLEARLY_SMOOTHER: f32 = 0.75;
/// Steps. The corner of an upright strip would pass for an atlas of tables with fewer.
const FEWEST_IN_AN_ATLAS: u32 = 16;
/// Roughness is measured along this many lines, squared, in each direction.
const LINES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// A square for each step of blue, in reading order. A strip is one row of them.
    Tiles,
    /// Every colour in turn, with red changing fastest.
    Hald,
    /// One of several strips that lie one under another, from 0.
    Row(u32),
}

impl Layout {
    /// From the words after a directive's file.
    pub fn parse(words: &[&str]) -> Result<Option<Self>, String> {
        match words {
            [] => Ok(None),
            ["tiles"] => Ok(Some(Self::Tiles)),
            ["hald"] => Ok(Some(Self::Hald)),
            ["row", number] => match number.parse::<u32>() {
                Ok(number @ 1..) => Ok(Some(Self::Row(number - 1))),
                _ => Err(format!("`{number}` is not a row's number, counting from 1")),
            },
            _ => Err("after the file, expected nothing, `tiles`, `hald` or `row N`".into()),
        }
    }
}

struct Table<'a> {
    picture: &'a Bitmap,
    layout: Layout,
    steps: u32,
}

/// With no `layout`, it is the one that fits the picture's size and gives smooth colours.
pub fn to_strip(picture: &Bitmap, layout: Option<Layout>) -> Result<Bitmap, String> {
    let [width, height] = picture.pixels;
    let table = match layout {
        Some(layout) => Table::of(picture, layout)
            .ok_or_else(|| format!("a picture of {width} × {height} has no such table in it"))?,
        None => likeliest(picture)?,
    };
    let cell = |at| table.cell(at);
    Ok(strip(table.steps, |color| interpolated(table.steps, &cell, color)))
}

fn likeliest(picture: &Bitmap) -> Result<Table<'_>, String> {
    let [width, height] = picture.pixels;
    let rows = height / width.isqrt();
    let mut fitting = Vec::new();
    fitting.extend(Table::of(picture, Layout::Tiles));
    fitting.extend(Table::of(picture, Layout::Hald));
    fitting.extend(
        Table::of(picture, Layout::Row(0)).filter(|it| rows > 1 && it.steps >= FEWEST_IN_AN_ATLAS),
    );
    fitting.sort_by(|one, other| one.roughness().total_cmp(&other.roughness()));
    let mut fitting = fitting.into_iter();
    let Some(best) = fitting.next() else {
        return Err(format!(
            "{width} × {height} is not the size of a colour table, such as 1024 × 32 or 512 × 512"
        ));
    };
    if fitting.next().is_some_and(|next| best.roughness() >= CLEARLY_SMOOTHER * next.roughness()) {
        return Err(
            "which layout is it? Add `tiles`, `hald` or `row N` after the file's name".into()
        );
    }
    if best.layout == Layout::Row(0) {
        let mut strips = picture.rgba.chunks(picture.rgba.len() / rows as usize);
        let first = strips.next();
        if strips.any(|strip| Some(strip) != first) {
            return Err(format!(
                "it holds {rows} tables. Which one? Add `row 1` to `row {rows}` after the file's name"
            ));
        }
    }
    Ok(best)
}

impl<'a> Table<'a> {
    /// `None` if the picture's size does not suit the layout.
    fn of(picture: &'a Bitmap, layout: Layout) -> Option<Self> {
        let [width, height] = picture.pixels;
        let steps = match layout {
            Layout::Tiles | Layout::Hald => f64::from(width * height).cbrt().round() as u32,
            Layout::Row(_) => width.isqrt(),
        };
        let holds_every_color = steps.pow(3) == width * height;
        let fits = match layout {
            Layout::Tiles => holds_every_color && width % steps == 0 && height % steps == 0,
            Layout::Hald => holds_every_color && width == height,
            Layout::Row(row) => {
                steps * steps == width && height % steps == 0 && row < height / steps
            }
        };
        (fits && steps >= 2).then_some(Self { picture, layout, steps })
    }

    fn cell(&self, at: UVec3) -> Vec3 {
        let Self { picture, layout, steps } = *self;
        let width = picture.pixels[0];
        let [red, green, blue] = at.to_array();
        let pixel = match layout {
            Layout::Tiles => {
                let across = width / steps;
                (blue / across * steps + green) * width + blue % across * steps + red
            }
            Layout::Hald => red + steps * (green + steps * blue),
            Layout::Row(row) => (row * steps + green) * width + blue * steps + red,
        };
        let rgb = &picture.rgba[4 * pixel as usize..];
        Vec3::new(rgb[0].into(), rgb[1].into(), rgb[2].into()) / 255.0
    }

    /// How steeply the colour changes along lines through the table. In the wrong layout it jumps about.
    fn roughness(&self) -> f32 {
        let offset = |line: u32| line * (self.steps - 1) / (LINES - 1);
        let mut squares = 0.0;
        for [along, one, other] in [
            [UVec3::X, UVec3::Y, UVec3::Z],
            [UVec3::Y, UVec3::Z, UVec3::X],
            [UVec3::Z, UVec3::X, UVec3::Y],
        ] {
            for line in 0..LINES * LINES {
                let start = one * offset(line % LINES) + other * offset(line / LINES);
                for step in 1..self.steps {
                    let at = start + along * step;
                    squares += self.cell(at).distance_squared(self.cell(at - along));
                }
            }
        }
        squares * (self.steps - 1) as f32
    }
}
