//! What each format cannot hold, refused before any maze is made.

use crate::draw::PrintDrawing;
use crate::format::read::{MAX_FILE_BYTES, MAX_LINES};
use crate::format::write::pixels::Bitmap;
use crate::format::{Format, Options};
use crate::grid::Topology;
use crate::text::grouped;
use crate::tiles::{TileMap, check_flat_squares, check_squares};
use crate::{Error, Grid, Puzzle, Result, Tiling, Wrap};

/// The most collectibles in any file, and in a format with a shape or a record for each. Both keep an export under 1 GB.
const MOST_COLLECTIBLES: u64 = 20_000_000;
pub(crate) const MOST_SPELT_OUT: u64 = 500_000;

/// The most mazes in a book.
pub(crate) const MOST_MAZES: u32 = 1000;

/// The most rows and columns that wrap round in an SVG, a PDF or a book. Each has a label at both ends, drawn as lines.
const MOST_WRAPPED: u64 = 65_536;

/// The number of rows and columns of a grid that wrap round, on all its floors.
pub(crate) fn wrapped_lines(width: u32, height: u32, topology: Topology) -> u64 {
    let on_a_floor = match topology.wrap {
        Wrap::Flat => 0,
        Wrap::Cylinder | Wrap::Mobius => u64::from(height),
        Wrap::Torus => u64::from(width) + u64::from(height),
    };
    on_a_floor * u64::from(topology.levels)
}

/// Refuses more wrapped `lines` than a file of the kind `name` can label.
pub(crate) fn check_wrapped(name: &str, lines: u64) -> Result<()> {
    if lines > MOST_WRAPPED {
        let [limit, lines] = [MOST_WRAPPED, lines].map(grouped);
        return Err(Error::TooLarge(format!(
            "the limit for {name} is {limit} rows and columns that wrap round, and this one has {lines}"
        )));
    }
    Ok(())
}

impl Format {
    /// Refuses a grid that this format cannot hold: one of the wrong shape, or with too many cells.
    /// [`export`](crate::format::export) does so too; asking first saves making the maze.
    pub fn check(self, tiling: Option<Tiling>, cells: u64) -> Result<()> {
        if matches!(self, Self::Text | Self::Tiled | Self::Tiles) {
            check_squares(self.name(), tiling)?;
        }
        if cells > self.max_cells().into() {
            let (name, limit, cells) = (self.name(), grouped(self.max_cells()), grouped(cells));
            return Err(Error::TooLarge(format!(
                "the limit for {name} is {limit} cells, and this maze has {cells}"
            )));
        }
        Ok(())
    }
}

impl Options {
    /// Refuses options that cannot write a maze on `grid` with about `collectibles` collectibles.
    /// [`export`](crate::format::export) does so too; asking first saves making the maze.
    pub fn check_for(&self, grid: &Grid, collectibles: u64) -> Result<()> {
        self.styled(grid).check_styled(grid, collectibles)
    }

    fn check_styled(&self, grid: &Grid, collectibles: u64) -> Result<()> {
        let format = self.format;
        self.check()?;
        format.check(grid.tiling(), grid.len().into())?;
        self.check_tiles(grid)?;
        self.check_inset(grid.tiling(), grid.topology())?;
        self.check_walls(grid)?;
        if format == Format::Svg {
            self.check_svg()?;
        }
        if matches!(format, Format::Svg | Format::Pdf) {
            check_wrapped(format.name(), wrapped_lines(grid.width(), grid.height(), grid.topology()))?;
        }
        if format == Format::Stl || format == Format::Svg && self.outline {
            self.check_outline(grid)?;
        }
        let most = if matches!(format, Format::Svg | Format::Pdf | Format::Tiled) {
            MOST_SPELT_OUT
        } else {
            MOST_COLLECTIBLES
        };
        // A perfect maze has about two places to a cell: the cell, and a passage.
        if collectibles.min(2 * u64::from(grid.cell_count())) > most {
            return Err(Error::TooLarge(format!(
                "the limit for {} is {} collectibles",
                format.name(),
                grouped(most)
            )));
        }
        match format {
            Format::Text if !self.printed => check_save(grid),
            Format::Text | Format::Json | Format::Steps | Format::Stl | Format::Tiles => Ok(()),
            Format::Png if self.tile.is_some() => self.check_colours(),
            Format::Png | Format::Gif if self.view.is_none() => {
                self.check_colours()?;
                Bitmap::side(grid, PrintDrawing::frame_of(grid, self.wall_width(grid)), self).map(drop)
            }
            _ => self.check_colours(),
        }
    }

    /// Refuses walls that are thicker than the shortest side of a cell, which is as wide as a passage there can be.
    fn check_walls(&self, grid: &Grid) -> Result<()> {
        let (most, cells) = match grid.tiling() {
            Some(Tiling::Voronoi) => (40, "among pebbles"),
            Some(Tiling::Hex) => (56, "on hexagons"),
            _ => return Ok(()),
        };
        if self.wall_width(grid) + self.kerf_in_cells() > PrintDrawing::wall_width(grid, most, false) {
            let what = if self.kerf.is_some() { "walls and a kerf" } else { "walls" };
            return Err(Error::Setting(format!(
                "wall: {cells}, {what} of over {most}% of a cell could close a passage"
            )));
        }
        Ok(())
    }

    /// Refuses a picture for an end that has no door for it to stand at.
    pub(crate) fn check_emblems(&self, puzzle: &Puzzle) -> Result<()> {
        let ends = ["start", "goal"].into_iter().zip(puzzle.ends()).zip(&self.emblems);
        for ((name, end), _) in
            ends.filter(|it| it.1.is_some() && matches!(self.format, Format::Svg | Format::Png | Format::Pdf))
        {
            let why = if self.view.is_some() || self.outline || self.tile.is_some() {
                "it cannot go with a view, a look, outlines or tiles".to_owned()
            } else if puzzle.grid().is_solid() {
                "a cube or a sphere has no door for it to stand at".to_owned()
            } else if end.door.is_none() {
                format!("the {name} has no door for it to stand at; the ends \"across\" have doors")
            } else {
                continue;
            };
            return Err(Error::Setting(format!("{name}-picture: {why}")));
        }
        Ok(())
    }

    /// Whether JSON is to have any key that is measured in tiles.
    pub(crate) fn wants_tiles(&self) -> bool {
        self.fields.iter().any(|&key| matches!(key, "tiles" | "places"))
    }

    /// Refuses what a file that is made of tiles cannot hold.
    fn check_tiles(&self, grid: &Grid) -> Result<()> {
        let refuse = |why: &str| Err(Error::Setting(why.into()));
        let (what, is_a_map) = match self.format {
            Format::Json if self.compat.is_some() && !self.fields.is_empty() => {
                return refuse("fields are chosen in our JSON, and not in py_maze's");
            }
            Format::Json if self.compat.is_some() => ("py_maze's JSON", false),
            Format::Json if self.wants_tiles() => (Format::Tiles.name(), true),
            Format::Json if self.fields.contains(&"moves") && !grid.is_flat_squares() => {
                return refuse("fields: only a route over flat squares can be written as moves");
            }
            Format::Json if self.corridor > 1 => {
                return refuse("corridor: JSON has tiles only if its fields name them");
            }
            Format::Png if self.tile.is_some() => ("a PNG of tiles", true),
            Format::Png if self.corridor > 1 => {
                return refuse(
                    "corridor: a PNG has wider corridors only if it is of tiles; give the pixels of a tile",
                );
            }
            format @ (Format::Text | Format::Tiled | Format::Tiles) => {
                (format.name(), format != Format::Text)
            }
            _ => return Ok(()),
        };
        check_flat_squares(what, grid)?;
        let longer =
            if is_a_map { TileMap::size(grid, self.corridor)?.into_iter().max().unwrap_or(0) } else { 0 };
        match self.tile.filter(|_| self.format == Format::Png) {
            Some(_) if self.size.is_some() || self.view.is_some() || self.inset => {
                refuse("a PNG of tiles has no size, view, look or inset of its own")
            }
            Some(side) if longer * u64::from(side) > Self::MAX_SIZE.into() => {
                Err(Error::TooLarge("this PNG of tiles would be over 8,192 pixels a side".into()))
            }
            _ => Ok(()),
        }
    }

    fn check_svg(&self) -> Result<()> {
        let clashes = [
            (self.cell.is_some() && self.size.is_some(), "size and cell both say how large it is; give one"),
            (
                self.outline && self.view.is_some(),
                "outlines follow the finished maze's walls, so they cannot go with a view or a look",
            ),
            (
                self.kerf.is_some() && !(self.outline && self.cell.is_some()),
                "a kerf needs outlines, and the real size of a cell",
            ),
        ];
        clashes.into_iter().find(|clash| clash.0).map_or(Ok(()), |clash| Err(Error::Setting(clash.1.into())))
    }

    pub(crate) fn check_inset(&self, tiling: Option<Tiling>, topology: Topology) -> Result<()> {
        if topology.weave && self.wall > 25 {
            return Err(Error::Setting(
                "wall: in a weave it is at most 25, or the tunnels would look closed".into(),
            ));
        }
        if self.inset && tiling != Some(Tiling::Square) {
            return Err(Error::Unsupported("inset corridors are for square grids only".into()));
        }
        Ok(())
    }
}

/// Refuses a text save that could not be opened again.
fn check_save(grid: &Grid) -> Result<()> {
    let (columns, rows) = (2 * u64::from(grid.width()) + 1, 2 * u64::from(grid.height()) + 1);
    if rows > MAX_LINES as u64 {
        let [rows, most] = [rows, MAX_LINES as u64].map(grouped);
        return Err(Error::TooLarge(format!(
            "this save would have {rows} lines, and no more than {most} can be opened again"
        )));
    }
    // The extra 32 MiB is for the save's comments, which hold a recipe that may hold a mask.
    if (columns + 1) * rows + (32 << 20) > MAX_FILE_BYTES as u64 { Err(too_large("save")) } else { Ok(()) }
}

pub(crate) fn too_large(what: &str) -> Error {
    Error::TooLarge(format!(
        "this {what} would be too large to open again; the limit is {} MiB",
        MAX_FILE_BYTES >> 20
    ))
}
