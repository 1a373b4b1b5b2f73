//! Maps of coloured squares, at any pitch, with or without lines between them.

use super::beats::middles;
use super::colours::mark_ends;
use super::pixels::{Image, Rgb, SAME, distance, quantile, shade};
use crate::format::read::likeness::{self, Likeness};
use crate::format::read::tiles::Tiles;
use crate::tiles::Position;

pub(crate) fn tiles(image: &Image) -> Option<(Tiles, Likeness)> {
    let [(columns, across), (rows, down)] = [middles(image, 0)?, middles(image, 1)?];
    let (mut colours, mut mottled) = (Vec::new(), 0);
    for (&y, &x) in rows.iter().flat_map(|y| columns.iter().map(move |x| (y, x))) {
        let offsets =
            |pitch: f64| [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| share * (0.3 * pitch - 1.0).max(0.0));
        let samples: Vec<Rgb> =
            offsets(down).iter().flat_map(|dy| offsets(across).map(|dx| image.at(x + dx, y + dy))).collect();
        let colour =
            [0, 1, 2].map(|channel| quantile(samples.iter().map(|sample| sample[channel]).collect(), 0.5));
        mottled += usize::from(samples.iter().filter(|&&sample| distance(sample, colour) > SAME).count() > 4);
        colours.push(colour);
    }
    if !(0.87..1.15).contains(&(across / down)) || mottled > (colours.len() / 20).min(3) + colours.len() / 100
    {
        return None;
    }
    // The walls are the darker of the two main colours, unless only the lighter make a maze.
    let main = |among: &[Rgb]| {
        let candidates = among.iter().step_by(among.len() / 61 + 1);
        candidates
            .copied()
            .max_by_key(|&it| among.iter().filter(|&&other| distance(it, other) < SAME).count())
    };
    let first = main(&colours)?;
    let second =
        main(&colours.iter().copied().filter(|&it| distance(it, first) >= SAME).collect::<Vec<_>>())?;
    let pair = if shade(first) < shade(second) { [first, second] } else { [second, first] };
    pair.into_iter().find_map(|wall| {
        let near = (distance(first, second) / 5).max(SAME / 2);
        let is_unclear = |colour: &Rgb| (near * 4 / 5..near * 5 / 4).contains(&distance(*colour, wall));
        let floor = colours.iter().map(|&colour| distance(colour, wall) >= near).collect();
        let all =
            Tiles { width: columns.len() as u32, height: rows.len() as u32, floor, ..Tiles::open(0, 0) };
        let (kept_columns, kept_rows) = all.within_margins()?;
        let mut tiles = all.sampled(kept_columns.clone(), kept_rows.clone());
        let middle = |(x, y): (u32, u32)| {
            (columns[(kept_columns.start + x) as usize], rows[(kept_rows.start + y) as usize])
        };
        let colour = |(x, y): (u32, u32)| {
            colours[((kept_rows.start + y) * all.width + kept_columns.start + x) as usize]
        };
        let is_ruled = is_ruled(&tiles, &|from, to, tenths| {
            let ((x, y), (far_x, far_y), floor) =
                (middle(from), middle(to), distance(colour(from), wall).min(distance(colour(to), wall)));
            let pixels = (far_x - x + far_y - y).ceil();
            let way = (0..pixels as u32).map(|pixel| f64::from(pixel) / pixels);
            way.into_iter().any(|share| {
                10 * distance(image.at(x + (far_x - x) * share, y + (far_y - y) * share), wall)
                    < tenths * floor
            })
        })?;
        // Light walls round a dark ring are a margin round an outer wall, whatever is marked.
        if wall == pair[1] && likeness::is_inside_out(&tiles) {
            return None;
        }
        // Where a wall as thick as a room is drawn as a line, a post that stands alone is left out.
        let mut with_posts = tiles.sampled(0..tiles.width, 0..tiles.height);
        with_posts.build_posts();
        tiles = if !is_ruled && with_posts.is_lattice() && likeness::is_a_drawn_maze(&with_posts) {
            with_posts
        } else {
            tiles
        };
        mark_ends(&mut tiles, &colour);
        // With no lines or marks to say that they are tiles, wide rooms may be a maze of thin walls cut too fine.
        let likeness = match likeness::of(&tiles).filter(|_| !colours.iter().any(is_unclear))? {
            Likeness::Doubtful if tiles.start.is_some() => Likeness::Sure,
            Likeness::Doubtful if !is_ruled => return None,
            likeness => likeness,
        };
        Some((tiles, likeness))
    })
}

/// Whether there is a line between every two floor tiles, or between none. Some lines would be walls.
/// `has_line` says whether anything between two is nearer the walls' colour than some tenths of the way.
fn is_ruled(tiles: &Tiles, has_line: &dyn Fn(Position, Position, u32) -> bool) -> Option<bool> {
    let pairs = || {
        tiles
            .floors()
            .flat_map(|(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y + 1))])
            .filter(|pair| tiles.is_floor(pair.1))
    };
    let lined = |tenths| pairs().filter(|&(from, to)| has_line(from, to, tenths)).count();
    // A thin line that falls between two pixels is pale.
    let is_ruled = 10 * lined(8) > 9 * pairs().count();
    (is_ruled || lined(6) == 0).then_some(is_ruled)
}
