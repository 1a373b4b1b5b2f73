//! File names.

use crate::format::{Format, Options, grid_key};
use crate::link::{Link, Look, Moment, View};
use crate::recipe::Rules;
use crate::text::Keyed;
use crate::{Puzzle, Source, Tiling};

/// `maze-prim-16x16-hex-owl-3fa9c2-key.svg`. The digits tell apart mazes that the words do not.
///
/// A file with unusual options or rules has a hash of its `bytes` too, which tells it from the maze's other files.
pub(crate) fn maze(source: &Source, options: &Options, bytes: &[u8]) -> String {
    let (grid, format) = (source.puzzle.grid(), options.format);
    let algorithm = source.recipe.as_ref().map_or("", |recipe| recipe.algorithm.key());
    let size = match grid.tiling() {
        None => String::new(),
        Some(Tiling::Polar) => format!("{}-rings", grid.height()),
        Some(tiling) if tiling.is_solid() => format!("{}-{}", grid_key(grid), grid.width()),
        Some(Tiling::Square) => format!("{}x{}", grid.width(), grid.height()),
        Some(_) => format!("{}x{}-{}", grid.width(), grid.height(), grid_key(grid)),
    };
    let topology = slug(&grid.topology().label().replace("on a", "").replace("Möbius strip", "mobius"));
    let seed = source.seed.as_ref().map_or_else(String::new, |seed| slug(seed.as_str()));
    let shows_route = options.solution
        && !format.is_a_line()
        && !matches!(format, Format::Stl | Format::Tiles)
        && (format != Format::Text || options.printed);
    let key = if shows_route {
        "key"
    } else if format == Format::Steps {
        "steps"
    } else {
        ""
    };
    let view = options
        .view
        .as_ref()
        .filter(|_| matches!(format, Format::Svg | Format::Png | Format::Pdf | Format::Gif))
        .map(|link| view(link, format));
    let variant = if is_plain(source, options) { String::new() } else { digest_of(bytes) };
    joined(
        &[
            "maze",
            algorithm,
            &size,
            &topology,
            &seed,
            &fingerprint(&source.puzzle),
            &view.unwrap_or_default(),
            if format == Format::Svg && options.outline { "outline" } else { "" },
            if source.puzzle.quest().is_some() { "quest" } else { "" },
            &variant,
            key,
        ],
        format,
    )
}

/// Whether the maze and the words of its name say all that there is to say about a file.
fn is_plain(source: &Source, options: &Options) -> bool {
    let Options { format, solution, trusts_recipe, .. } = *options;
    // Only py_maze's JSON has a use for `stats`, and for it `compat` is set.
    *options == Options { solution, trusts_recipe, stats: options.stats, ..Options::new(format) }
        && source.puzzle.quest().is_none()
        && source.steps.is_none()
        && source.recipe.as_ref().is_some_and(|recipe| recipe.rules == Rules::default())
}

/// `vs-wilson-flood-step-40`.
fn view(link: &Link, format: Format) -> String {
    let mut words: Vec<&str> = match link.view {
        View::Race => ["vs"].into_iter().chain(link.rivals.iter().map(|rival| rival.key())).collect(),
        View::Solve => ["by"].into_iter().chain(link.all_solvers().into_iter().map(Keyed::key)).collect(),
        _ => Vec::new(),
    };
    words.extend(
        link.overlays
            .iter()
            .filter(|&&it| it.is_drawn() && (it, link.view) != (crate::link::Overlay::Unfolded, View::Solve))
            .map(|overlay| overlay.key()),
    );
    words.extend((link.drawn_look() != Look::Walls).then(|| link.look.key()));
    let step = match link.moment {
        Moment::Step(step) if format != Format::Gif => Some(format!("step-{step}")),
        _ => None,
    };
    words.into_iter().chain(step.as_deref()).collect::<Vec<_>>().join("-")
}

/// `maze-book-rainy-day-owl-3fa9c2.pdf`. The digits are a hash of the book's `bytes`.
pub(crate) fn book(seed: &str, options: &Options, bytes: &[u8]) -> String {
    joined(&["maze-book", &slug(&options.title), &slug(seed), &digest_of(bytes)], Format::Pdf)
}

fn joined(parts: &[&str], format: Format) -> String {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    format!("{}.{}", parts.join("-"), format.extension())
}

/// The first few letters and digits of a user's text, with a hyphen between words.
fn slug(text: &str) -> String {
    let start: String = text.chars().take(24).flat_map(char::to_lowercase).collect();
    let words: Vec<&str> =
        start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-")
}

pub(crate) fn fingerprint(puzzle: &Puzzle) -> String {
    let (maze, grid) = (puzzle.maze(), puzzle.grid());
    let walls = (0..grid.len()).map(|cell| (maze.open(cell) | puzzle.doors(cell)).0.into());
    let spots = puzzle.collectibles().iter().map(|spot| spot.cells()).flat_map(|(a, b)| [a, b.unwrap_or(a)]);
    let costs = puzzle.costs().all().iter().copied().map(u32::from);
    digest(walls.chain(puzzle.ends().map(|end| end.cell)).chain(spots).chain(costs))
}

fn digest_of(bytes: &[u8]) -> String {
    digest(bytes.iter().copied().map(u32::from))
}

/// Six hexadecimal digits of a hash.
fn digest(numbers: impl Iterator<Item = u32>) -> String {
    let hash = crate::text::fingerprint(numbers);
    format!("{:06x}", (hash >> 24 ^ hash) & 0xff_ffff)
}
