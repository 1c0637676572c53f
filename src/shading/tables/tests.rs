use super::layouts::{Layout, to_strip};
use super::*;

type Grade = fn(Vec3) -> Vec3;

const GRADES: [Grade; 4] = [
    |color| color,
    |color| Vec3::new(color.y, color.z, color.x),
    |color| Vec3::splat(color.dot(Vec3::new(0.3, 0.6, 0.1))),
    |color| (color * color * Vec3::new(1.4, 1.0, 0.6) + 0.1).min(Vec3::ONE),
];

/// `cell_at` says which red, green and blue each pixel stands for.
fn picture(
    pixels: [u32; 2],
    steps: u32,
    grade: Grade,
    cell_at: impl Fn(u32, u32) -> [u32; 3],
) -> Bitmap {
    let mut rgba = Vec::new();
    for y in 0..pixels[1] {
        for x in 0..pixels[0] {
            let color = UVec3::from(cell_at(x, y)).as_vec3() / (steps - 1) as f32;
            rgba.extend(frame::Color::from_rgb(grade(color), 1.0).0);
        }
    }
    Bitmap { pixels, rgba }
}

fn tiles(steps: u32, across: u32, grade: Grade) -> Bitmap {
    let pixels = [steps * across, steps * steps / across];
    picture(pixels, steps, grade, |x, y| [x % steps, y % steps, y / steps * across + x / steps])
}

fn hald(level: u32, grade: Grade) -> Bitmap {
    let (side, steps) = (level.pow(3), level * level);
    picture([side; 2], steps, grade, |x, y| {
        let index = y * side + x;
        [index % steps, index / steps % steps, index / steps / steps]
    })
}

#[track_caller]
fn assert_alike(found: Result<Bitmap, String>, expected: &Bitmap) {
    let found = found.unwrap();
    assert_eq!(found.pixels, expected.pixels);
    assert!(found.rgba.iter().zip(&expected.rgba).all(|(one, other)| one.abs_diff(*other) <= 1));
}

#[test]
fn every_layout_gives_the_same_strip() {
    for grade in GRADES {
        for level in [4, 8] {
            let steps = level * level;
            let expected = tiles(steps, steps, grade);
            for across in [1, level, steps] {
                assert_alike(to_strip(&tiles(steps, across, grade), None), &expected);
            }
            assert_alike(to_strip(&hald(level, grade), None), &expected);
        }
    }
}

#[test]
fn a_table_with_too_many_steps_is_resampled() {
    assert_alike(to_strip(&hald(9, GRADES[1]), None), &tiles(64, 64, GRADES[1]));
}

#[test]
fn an_atlas_of_different_tables_asks_which() {
    let [first, second] = [0, 1].map(|grade| tiles(16, 16, GRADES[grade]));
    let atlas = |lower: &Bitmap| Bitmap {
        pixels: [256, 32],
        rgba: [&first.rgba[..], &lower.rgba].concat(),
    };
    assert_alike(to_strip(&atlas(&first), None), &first);
    assert!(to_strip(&atlas(&second), None).unwrap_err().contains("`row 1` to `row 2`"));
    assert_alike(to_strip(&atlas(&second), Layout::parse(&["row", "2"]).unwrap()), &second);
    assert!(to_strip(&atlas(&second), Some(Layout::Row(2))).unwrap_err().contains("no such table"));
}

#[test]
fn a_picture_whose_layout_cannot_be_told_is_refused() {
    let flat = |pixels: [u32; 2]| picture(pixels, 2, GRADES[0], |_, _| [1; 3]);
    assert!(to_strip(&flat([64, 64]), None).unwrap_err().contains("which layout"));
    assert!(to_strip(&flat([64, 64]), Some(Layout::Hald)).is_ok());
    for pixels in [[1, 1], [1, 7], [300, 200]] {
        assert!(to_strip(&flat(pixels), None).unwrap_err().contains("not the size"));
    }
}

#[test]
fn a_cube_file_gives_the_same_strip() {
    let mut text = String::from("# Graded\r\nTITLE \"Nuit d'été\"\r\n\r\nlut_3d_size 17\r\n");
    for index in 0..17 * 17 * 17 {
        let color =
            GRADES[3](UVec3::new(index % 17, index / 17 % 17, index / 289).as_vec3() / 16.0);
        text += &format!("{:.6}\t{:.6} {:e}\r\n", color.x, color.y, color.z);
    }
    assert_alike(cube::parse(&text), &tiles(17, 17, GRADES[3]));

    let halving = "LUT_1D_SIZE 2\nDOMAIN_MAX 2 2 2\n0 0 0\n1 1 1";
    assert_alike(cube::parse(halving), &tiles(64, 64, |color| color / 2.0));
}

#[test]
fn a_bad_cube_file_is_refused_with_its_cause() {
    for (text, cause) in [
        ("0 0 0", "no LUT_3D_SIZE"),
        ("LUT_3D_SIZE 2\n0 0 0", "asks for 8 colours, and it has 1"),
        ("LUT_3D_SIZE 99999999999", "line 1: expected a size from 2 to 256"),
        ("LUT_3D_SIZE 2\n0,5 0,5 0,5", "line 2: expected 3 numbers"),
        ("LUT_3D_SIZE 2\nNaN 0 0", "line 2: expected 3 numbers"),
        ("LUT_1D_SIZE 2\nLUT_3D_SIZE 2", "line 2: it holds a second table"),
        ("LUT_1D_SIZE 2\nDOMAIN_MAX 0 0 0\n0 0 0\n1 1 1", "must lie below"),
    ] {
        let found = cube::parse(text).unwrap_err();
        assert!(found.contains(cause), "{found}");
    }
}
