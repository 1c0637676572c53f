use frame::Rect;
use game::staging::{Gallery, world_from_point};
use glam::{Vec2, vec2};
use rules::content::{Content, Tile};
use rules::sim::museum::{self, Point, Steer, TILE, Watchman};
use ui::{Theme, Ui};

use super::*;

fn pixel(picture: &[u8], at: Vec2) -> &[u8] {
    &picture[(at.y as usize * SIDE as usize + at.x as usize) * 3..][..3]
}

#[test]
fn a_figure_shows_only_in_the_cone_and_is_cut_at_its_edge() {
    let setup = museum::Setup::new(1, Content::built_in().museum.clone());
    let mut round =
        museum::play(Watchman::Idle, setup.into(), |round, _| round.robbers.len() == 1).0;
    (round.guard, round.steer) = (Point::center(Tile(9, 8)), Steer::new(0, 0, 0));
    let mut robber = round.robbers.remove(0);
    let Bench { gpu, mut renderer, target } = Bench::new(None, SQUARE);
    let palette = Theme::built_in().color;
    let gallery = Gallery::new(&round.setup, &Content::built_in().portraits, palette);
    let place = Rect::new(vec2(-270.0, -172.0), vec2(900.0, 600.0));
    let mut frame = empty_frame();
    let mut ui = Ui::new();
    let mut picture = |round: &museum::Round| {
        gallery.show(&mut frame.scene, round, place, palette, false);
        // The mark over a robber who is lit is shown whole.
        frame.scene.figures.retain(|figure| figure.sprite != frame::Sprite::Mark as u32);
        gpu.submit(renderer.encode(&gpu, &frame, ui.fonts(), &target.view).0).unwrap();
        (target.read(&gpu).unwrap(), frame.scene.camera)
    };
    let (empty, camera) = picture(&round);
    let floor = |point| camera.project(world_from_point(round.plan(), point));
    let (origin, one_tile) = (floor(Point(0, 0)), floor(Point(TILE, TILE)) - floor(Point(0, 0)));
    // As points of the floor.
    let mut changes = |degrees, tiles| -> Vec<Point> {
        (robber.at, robber.exposure) =
            (round.guard + Point::heading(degrees).resized(tiles * TILE), 119);
        let mut with_robber = round.clone();
        with_robber.robbers.push(robber.clone());
        let seen = picture(&with_robber).0;
        let pixels =
            (0..SIDE * SIDE).map(|index| vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5);
        let changed = pixels.filter(|&at| pixel(&seen, at) != pixel(&empty, at));
        changed
            .map(|at| ((at - origin) / one_tile * TILE as f32).as_ivec2())
            .map(|at| Point(at.x, at.y))
            .collect()
    };
    let (whole, cut) = (changes(0, 5), changes(-25, 5));
    assert!(whole.len() > 500, "{}", whole.len());
    assert!(cut.len() < whole.len() * 2 / 3 && !changes(-17, 5).is_empty(), "{}", cut.len());
    let is_near_the_light =
        |at: &Point| [-1, 0, 1].iter().any(|side| round.is_lit(*at + Point(0, side * TILE / 6)));
    assert!(whole.iter().chain(&changes(-17, 5)).all(is_near_the_light));
    for (degrees, tiles, why) in
        [(180, 1, "behind the guard"), (60, 2, "beside the cone"), (0, 8, "beyond it")]
    {
        assert_eq!(changes(degrees, tiles), [], "{why}");
    }

    // Within the cone's angle and length, but through the wall of the hall.
    let mut walled = round.clone();
    (walled.guard, walled.steer) = (Point::center(Tile(11, 8)), Steer::new(0, 0, 270));
    let before = picture(&walled).0;
    robber.at = Point::center(Tile(11, 4));
    walled.robbers.push(robber);
    assert!(picture(&walled).0 == before);
}
