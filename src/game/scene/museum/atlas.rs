//! A round's drawings, rasterised into one picture as it begins.

use frame::{Color, Image, trace};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use rules::content::{GUARD, Portraits, WAXWORK};
use rules::sim::museum::Setup;

/// Texels along a cell's side, as in `figures.wgsl`.
const CELL: usize = 144;
/// Every device takes a texture of 2,048 texels.
const MOST_COLUMNS: usize = 14;
/// Cells along the side of a walker's sheet, and of any other.
const WALKER_SHEET: usize = 4;
const SMALL_SHEET: usize = 2;
const USUAL_ROBBER: &str = "prowler";
/// The first round has these in turn.
const PICTURES: [&str; 4] = ["sunset", "lady", "moon", "abstract"];
const STATUES: [&str; 3] = ["bust", "amphora", "temple-cat"];

/// Where each sheet's cells begin.
pub struct Sheets {
    pub guard: u32,
    /// By the robber's kind. The first round has one.
    pub robbers: Vec<u32>,
    /// By the exhibit.
    pub exhibits: Vec<u32>,
    pub waxworks: u32,
}

/// Each drawing once, with its cells a side and its first cell.
#[derive(Default)]
struct Wanted<'a> {
    sheets: Vec<(&'a str, usize, usize)>,
    cells: usize,
}

impl<'a> Wanted<'a> {
    fn add(&mut self, drawing: &'a str, side: usize) -> u32 {
        if let Some(&(.., first)) = self.sheets.iter().find(|it| (it.0, it.1) == (drawing, side)) {
            return first as u32;
        }
        self.sheets.push((drawing, side, self.cells));
        self.cells += side * side;
        (self.cells - side * side) as u32
    }
}

/// Which of its kind an exhibit is, counting pictures and statues apart.
pub fn variant_of(setup: &Setup, exhibit: usize) -> (u8, usize) {
    let plan = setup.plan();
    let marks: Vec<_> = plan.exhibits().map(|tile| plan.mark(tile)).collect();
    (marks[exhibit], marks[..exhibit].iter().filter(|&&mark| mark == marks[exhibit]).count())
}

pub fn bake(setup: &Setup, portraits: &Portraits) -> (Image, Sheets) {
    let _scope = trace::scope("bake the figures");
    let mut wanted = Wanted::default();
    let guard = wanted.add(GUARD, WALKER_SHEET);
    let mut robbers: Vec<_> =
        setup.kinds.iter().map(|kind| wanted.add(&kind.drawing, WALKER_SHEET)).collect();
    if robbers.is_empty() {
        robbers.push(wanted.add(USUAL_ROBBER, WALKER_SHEET));
    }
    let waxworks = wanted.add(WAXWORK, SMALL_SHEET);
    let drawing_of = |exhibit: usize| match (&setup.building, variant_of(setup, exhibit)) {
        (Some(building), _) => building.exhibits[exhibit].drawing.as_str(),
        (None, (b'P', variant)) => PICTURES[variant % PICTURES.len()],
        (None, (_, variant)) => STATUES[variant % STATUES.len()],
    };
    let exhibits = (0..setup.plan().exhibits().count())
        .map(|it| wanted.add(drawing_of(it), SMALL_SHEET))
        .collect();

    let columns = (wanted.cells - 1).isqrt() + 1;
    debug_assert!(columns <= MOST_COLUMNS, "the content's limits keep it so");
    let mut image =
        Image { side: columns * CELL, texels: vec![Color::CLEAR; (columns * CELL).pow(2)] };
    for (drawing, side, first) in wanted.sheets {
        // A tape may name a drawing of a mod that is not on.
        let stand_in = if side == WALKER_SHEET { USUAL_ROBBER } else { STATUES[0] };
        let svg = portraits.file(drawing).unwrap_or_else(|| portraits.of(stand_in));
        if let Some(sheet) = rasterise(svg, side * CELL) {
            paste(&sheet, side, first, &mut image);
        }
    }
    (image, Sheets { guard, robbers, exhibits, waxworks })
}

fn rasterise(svg: &str, texels: usize) -> Option<Pixmap> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default()).ok()?;
    let mut pixmap = Pixmap::new(texels as u32, texels as u32)?;
    let [across, down] = [tree.size().width(), tree.size().height()].map(|it| texels as f32 / it);
    resvg::render(&tree, Transform::from_scale(across, down), &mut pixmap.as_mut());
    Some(pixmap)
}

fn paste(sheet: &Pixmap, side: usize, first: usize, atlas: &mut Image) {
    let texels: &[Color] = bytemuck::cast_slice(sheet.data());
    let start = |cell: usize, columns: usize, row: usize| {
        ((cell / columns * CELL + row) * columns + cell % columns) * CELL
    };
    for cell in 0..side * side {
        for row in 0..CELL {
            let (from, to) = (start(cell, side, row), start(first + cell, atlas.side / CELL, row));
            atlas.texels[to..to + CELL].copy_from_slice(&texels[from..from + CELL]);
        }
    }
}
