//! Where cells are small, only the pixels round those that changed are painted again.

use super::*;

const WIDTH: usize = 600;

/// A canvas that keeps the pixels that are put on it, and counts them.
struct Pixels(Vec<[u8; 4]>, usize);

impl Surface for Pixels {
    fn clip(&mut self, _: Rect) {}
    fn fill(&mut self, _: Rect, _: Colour) {}
    fn draw(&mut self, _: &Drawing, _: Placement) {}
    fn label(&mut self, _: &Label, _: Placement) {}
    fn put(&mut self, area: Rect, pixels: &[[u8; 4]]) {
        for (row, line) in (area.y0 as usize..).zip(pixels.chunks(area.width() as usize)) {
            self.0[row * WIDTH + area.x0 as usize..][..line.len()].copy_from_slice(line);
        }
        self.1 += pixels.len();
    }
    fn copy(&mut self, _: Rect, _: Rect) {}
}

/// Plays some frames with all the time that they need.
fn paint(page: &mut Harness, canvas: &mut Pixels, frames: u32) {
    for _ in 0..frames {
        page.now += 1000.0 / 60.0;
        page.app.frame(page.now, &|| 0.0, canvas);
    }
}

fn blank() -> Pixels {
    Pixels(vec![[0; 4]; WIDTH * 500], 0)
}

#[test]
fn a_picture_that_was_painted_in_parts_is_the_one_that_would_be_painted_whole() {
    for query in [
        "w=70&h=60",
        "w=70&h=60&algo=kruskal&mask=heart",
        "w=70&h=60&algo=wilson&grid=hex",
        "w=60&h=50&grid=voronoi&look=ribbons&show=age",
        "w=50&h=50&levels=2&algo=prim",
        "w=70&h=60&weave=100",
        "h=35&grid=polar&show=solution,corridor",
        "w=70&h=60&algo=open&obstacles=20&view=solve&solver=astar",
        "w=70&h=60&algo=eller&view=race&vs=division",
        "w=250&h=200",
    ] {
        let (mut page, mut in_parts, mut whole) =
            (Harness::new(&format!("seed=1&{query}")), blank(), blank());
        for command in ["play", "finish"] {
            paint(&mut page, &mut in_parts, 30);
            page.app.control(command, "", true);
            paint(&mut page, &mut in_parts, 5);
            assert_ne!(page.state(), "playing");
            let before = whole.0.clone();
            page.app.viewer.screen.wipe();
            paint(&mut page, &mut whole, 1);
            assert!(whole.0 != before && whole.0 == in_parts.0, "{query}, after {command}");
        }
    }
}

#[test]
fn a_walk_through_ten_thousand_cells_repaints_a_small_part_of_them() {
    let (mut page, mut canvas) = (Harness::new("seed=1&w=100&h=100"), blank());
    paint(&mut page, &mut canvas, 10);
    canvas.1 = 0;
    paint(&mut page, &mut canvas, 50);
    assert!((1..50 * canvas.0.len() / 10).contains(&canvas.1), "{}", canvas.1);
}
