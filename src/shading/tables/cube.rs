//! The `.cube` files that grading programs export.

use frame::Bitmap;
use glam::{UVec3, Vec3};

use super::{MOST_STEPS, interpolated, strip};

/// The format's own limits.
const MOST_STEPS_3D: u32 = 256;
const MOST_STEPS_1D: u32 = 65_536;

#[derive(Clone, Copy)]
enum Size {
    /// One curve for each channel.
    Curves(u32),
    Cube(u32),
}

struct Cube {
    size: Option<Size>,
    domain_min: Vec3,
    domain_max: Vec3,
    /// Red changes fastest.
    rows: Vec<Vec3>,
}

pub fn parse(text: &str) -> Result<Bitmap, String> {
    let mut cube =
        Cube { size: None, domain_min: Vec3::ZERO, domain_max: Vec3::ONE, rows: Vec::new() };
    for (number, line) in (1..).zip(text.lines()) {
        cube.add_line(line).map_err(|cause| format!("line {number}: {cause}"))?;
    }
    cube.into_strip()
}

impl Cube {
    fn add_line(&mut self, line: &str) -> Result<(), String> {
        let words: Vec<_> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        let Some((first, rest)) = words.split_first() else { return Ok(()) };
        match first.to_ascii_uppercase().as_str() {
            "LUT_1D_SIZE" => self.set_size(Size::Curves(steps(rest, MOST_STEPS_1D)?))?,
            "LUT_3D_SIZE" => self.set_size(Size::Cube(steps(rest, MOST_STEPS_3D)?))?,
            "DOMAIN_MIN" => self.domain_min = numbers(rest)?.into(),
            "DOMAIN_MAX" => self.domain_max = numbers(rest)?.into(),
            "LUT_1D_INPUT_RANGE" | "LUT_3D_INPUT_RANGE" => {
                let [min, max] = numbers(rest)?;
                self.domain_min = Vec3::splat(min);
                self.domain_max = Vec3::splat(max);
            }
            "TITLE" => {}
            _ => self.rows.push(numbers(&words)?.into()),
        }
        Ok(())
    }

    fn set_size(&mut self, size: Size) -> Result<(), String> {
        match self.size.replace(size) {
            None => Ok(()),
            Some(_) => Err("it holds a second table; export a 3D table with no shaper".into()),
        }
    }

    fn into_strip(self) -> Result<Bitmap, String> {
        let Self { size, domain_min, domain_max, rows } = self;
        let size = size.ok_or("it has no LUT_3D_SIZE line")?;
        let expected = match size {
            Size::Curves(steps) => steps,
            Size::Cube(steps) => steps.pow(3),
        };
        if rows.len() != expected as usize {
            return Err(format!("its size asks for {expected} colours, and it has {}", rows.len()));
        }
        if domain_min.cmpge(domain_max).any() {
            return Err("its DOMAIN_MIN must lie below its DOMAIN_MAX".into());
        }
        let in_domain = |color: Vec3| (color - domain_min) / (domain_max - domain_min);
        Ok(match size {
            Size::Curves(steps) => {
                let cell = |at: UVec3| {
                    Vec3::new(rows[at.x as usize].x, rows[at.y as usize].y, rows[at.z as usize].z)
                };
                strip(MOST_STEPS, |color| interpolated(steps, &cell, in_domain(color)))
            }
            Size::Cube(steps) => {
                let cell = |at: UVec3| rows[(at.x + steps * (at.y + steps * at.z)) as usize];
                // With another domain, the strip's steps no longer fall on the file's.
                let is_usual = domain_min == Vec3::ZERO && domain_max == Vec3::ONE;
                let strip_steps = if is_usual { steps } else { MOST_STEPS };
                strip(strip_steps, |color| interpolated(steps, &cell, in_domain(color)))
            }
        })
    }
}

fn steps(words: &[&str], most: u32) -> Result<u32, String> {
    let steps = words.first().and_then(|word| word.parse().ok());
    steps
        .filter(|it| (2..=most).contains(it))
        .ok_or_else(|| format!("expected a size from 2 to {most}"))
}

fn numbers<const COUNT: usize>(words: &[&str]) -> Result<[f32; COUNT], String> {
    let finite = |word: &&str| word.parse().ok().filter(|number: &f32| number.is_finite());
    let numbers: Option<Vec<_>> = words.iter().map(finite).collect();
    let expected =
        || format!("expected {COUNT} numbers such as 0.5, and found `{:.40}`", words.join(" "));
    numbers.and_then(|it| it.try_into().ok()).ok_or_else(expected)
}
