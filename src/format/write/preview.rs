//! What a page or a picture will look like, as SVG, before it is made.

use kurbo::{Rect, Shape, Size, Vec2};

use super::{stl, svg};
use crate::draw::{Colour, Drawing, Paint, PrintDrawing};
use crate::format::options::font::Fonts;
use crate::format::print::book;
use crate::format::print::book_mazes::{self, BookMaze};
use crate::format::print::sheet::Sheet;
use crate::format::{Format, Options, Tile};
use crate::{Puzzle, Recipe, Result, Source};

/// Past this many cells a preview would show only grey.
const MOST_CELLS: u64 = 20_000;

/// The space between pages, in points.
const GAP: f64 = 16.0;

/// A maze as it would be exported, unless the format is no picture or the maze is too large to preview.
/// It refuses what the export would.
pub fn preview(source: &Source, options: &Options) -> Result<Option<String>> {
    let (options, grid) = (&*options.styled(source.puzzle.grid()), source.puzzle.grid());
    options.check_for(grid, source.puzzle.collectibles().len() as u64)?;
    options.check_emblems(&source.puzzle)?;
    Ok(Some(match options.format {
        _ if u64::from(grid.len()) > MOST_CELLS => return Ok(None),
        Format::Pdf => pages(vec![page(Sheet::single(source, options, &Fonts::of(options)?)?)]),
        Format::Png if options.tile.is_some() => tiles(&source.puzzle, options)?,
        Format::Svg | Format::Png | Format::Gif => svg::document(source, options)?,
        Format::Stl => svg::bare(stl::plan(source, options), grid.bounds().inflate(1.0, 1.0)),
        _ => return Ok(None),
    }))
}

/// A book's front pages, its first two pages of mazes and its first of answers, unless it is too large to preview.
pub fn preview_book(recipe: &Recipe, options: &Options) -> Result<Option<String>> {
    if recipe.cell_count() > MOST_CELLS {
        return Ok(None);
    }
    preview_book_of(book_mazes::all(recipe, options, &mut |_| ())?, options)
}

/// Like [`preview_book`], for a [`book_of`](crate::format::book_of) some mazes.
pub fn preview_book_of(mut mazes: Vec<BookMaze>, options: &Options) -> Result<Option<String>> {
    if mazes.iter().take(2).any(|maze| u64::from(maze.source.puzzle.grid().len()) > MOST_CELLS) {
        return Ok(None);
    }
    let (fonts, mut sheets) = (Fonts::of(options)?, Vec::new());
    book::lay_out(&mut mazes, options, &fonts, book::Pages::Preview, &mut |_| (), &mut |sheet| {
        sheets.push(page(sheet));
        Ok(())
    })?;
    Ok(Some(pages(sheets)))
}

fn tiles(puzzle: &Puzzle, options: &Options) -> Result<String> {
    let (map, palette) = (options.tile_map(puzzle)?, options.palette());
    let (mut drawing, frame) =
        (Drawing::default(), Rect::new(0.0, 0.0, map.width().into(), map.height().into()));
    drawing.add("paper", frame.to_path(0.1), palette.paper, Paint::Fill);
    for (tile, colour) in [(Tile::Wall, palette.ink), (Tile::Route, PrintDrawing::route_colour(&palette))] {
        let places =
            (0..map.picture().height()).flat_map(|y| (0..map.picture().width()).map(move |x| (x, y)));
        let outline = |(x, y): (u32, u32)| {
            let [(left, width), (top, height)] = [x, y].map(|at| map.span(at));
            Rect::new(left.into(), top.into(), (left + width).into(), (top + height).into())
                .path_elements(1.0)
        };
        let path = places.filter(|&(x, y)| map.picture().tile(x, y) == tile).flat_map(outline).collect();
        drawing.add("tiles", path, colour, Paint::Fill);
    }
    Ok(svg::bare(drawing, frame))
}

fn page(sheet: Sheet) -> (Size, Drawing) {
    (sheet.size, sheet.outlined())
}

fn pages(sheets: Vec<(Size, Drawing)>) -> String {
    let (mut drawing, mut frame) = (Drawing::default(), Rect::ZERO);
    for (size, page) in sheets {
        let paper = size.to_rect() + Vec2::new(if frame.x1 > 0.0 { frame.x1 + GAP } else { 0.0 }, 0.0);
        drawing.add("page", paper.to_path(0.1), Colour(0xff_ffff), Paint::Fill);
        drawing.place(page, 1.0, paper.origin().to_vec2());
        drawing.add("edge", paper.to_path(0.1), Colour(0x99_9999), Paint::square(1.5));
        frame = frame.union(paper);
    }
    svg::bare(drawing, frame.inflate(1.0, 1.0))
}
