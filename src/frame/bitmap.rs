//! A picture of any shape.

/// Four bytes a pixel, in rows from the top.
#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub pixels: [u32; 2],
    pub rgba: Vec<u8>,
}

impl Bitmap {
    /// The half of its width and height round its centre.
    pub fn middle(&self) -> Self {
        let pixels = self.pixels.map(|side| side.div_ceil(2));
        let rows = self.rgba.chunks(4 * self.pixels[0] as usize).skip(self.pixels[1] as usize / 4);
        let left = 4 * (self.pixels[0] as usize / 4);
        let parts =
            rows.take(pixels[1] as usize).flat_map(|row| &row[left..][..4 * pixels[0] as usize]);
        Self { pixels, rgba: parts.copied().collect() }
    }

    /// The middle of it that has the new shape, with each new pixel the mean of those it covers.
    pub fn cropped_to(&self, pixels: [u32; 2]) -> Self {
        let [width, height] = self.pixels.map(|side| side as f32);
        let step = (width / pixels[0] as f32).min(height / pixels[1] as f32);
        let covered = |index: u32, axis: usize| {
            let margin = (self.pixels[axis] as f32 - pixels[axis] as f32 * step) / 2.0;
            let edge = |index: u32| (margin + index as f32 * step) as u32;
            let first = edge(index).min(self.pixels[axis] - 1);
            first..edge(index + 1).clamp(first + 1, self.pixels[axis])
        };
        let mut rgba = Vec::new();
        for y in 0..pixels[1] {
            for x in 0..pixels[0] {
                let (columns, rows) = (covered(x, 0), covered(y, 1));
                let count = (columns.len() * rows.len()) as u64;
                let mut sums = [0u64; 4];
                for row in rows {
                    for column in columns.clone() {
                        let at = 4 * (row * self.pixels[0] + column) as usize;
                        for (sum, &channel) in sums.iter_mut().zip(&self.rgba[at..at + 4]) {
                            *sum += u64::from(channel);
                        }
                    }
                }
                rgba.extend(sums.map(|sum| (sum / count) as u8));
            }
        }
        Self { pixels, rgba }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cropping_keeps_the_middle_and_averages_it() {
        let row = [9, 10, 30, 9].map(|grey| [grey; 4]).concat();
        let wide = Bitmap { pixels: [4, 2], rgba: row.repeat(2) };
        assert_eq!(wide.cropped_to([1, 1]).rgba, [20; 4]);
        assert_eq!(wide.cropped_to([8, 4]).rgba[8..16], [10; 8]);
    }
}
