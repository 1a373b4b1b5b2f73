//! The palette, route and wall width that the options select.

use std::borrow::Cow;

use crate::draw::{Colour, Palette, PrintDrawing};
use crate::format::{Format, Options};
use crate::grid::luma;
use crate::link::{Link, Look, Moment, Overlay, Scheme};
use crate::{Cell, Error, Grid, Puzzle, Recipe, Result};

impl Options {
    /// These options with the look and the palette put into the view. Any look but walls is drawn as a view, and so
    /// is the GIF of a solid.
    pub(crate) fn styled(&self, grid: &Grid) -> Cow<'_, Self> {
        let finished = || Link { moment: Moment::End, ..Link::new(Recipe::new(0.into())) };
        let needs_view = self.look.is_some_and(|look| look != Look::Walls)
            || self.format == Format::Gif && grid.is_solid();
        let Some(mut view) = self.view.clone().or_else(|| needs_view.then(finished)) else {
            return Cow::Borrowed(self);
        };
        (view.look, view.scheme) = (self.look.unwrap_or(view.look), self.palette.unwrap_or(view.scheme));
        // With no view there may be no carving to take ages from, and a still picture is best coloured by distance.
        if self.view.is_none() && view.look == Look::Solid && self.format != Format::Gif {
            view.overlays.push(Overlay::Flood);
        }
        Cow::Owned(Self { palette: Some(view.scheme), view: Some(view), ..self.clone() })
    }

    /// The palette: the chosen ink and paper, with other colours from the light or dark theme, whichever suits that paper.
    pub(crate) fn palette(&self) -> Palette {
        let paper = self.paper.unwrap_or(Colour(0xff_ffff));
        let [red, green, blue, _] = paper.rgba();
        let dark = luma(red, green, blue) < 110;
        let scheme = self.palette.unwrap_or_default();
        let theme = Palette::styled(dark, self.view.as_ref().map_or(Look::Walls, Link::drawn_look), scheme);
        let is_black = !dark && (self.black || scheme == Scheme::default());
        let ink = self.ink.unwrap_or(if is_black { Colour(0) } else { theme.ink });
        let mut palette = theme.with_ink_and_paper(ink, paper);
        if self.look.is_some() && (self.black || self.ink.is_some() || scheme == Scheme::default()) {
            palette.ribbon = ink;
        }
        if self.black {
            (palette.route, palette.collectible, palette.quest) = (ink, ink, ink);
            palette.mud = ink.toward(paper, 100);
        }
        palette
    }

    /// Refuses colours in which the walls could not be seen.
    pub(crate) fn check_colours(&self) -> Result<()> {
        let Palette { ink, paper, .. } = self.palette();
        if self.black && (ink, paper) != (Colour(0), Colour(0xff_ffff)) {
            return Err(Error::Setting(
                "black is for black on white, so it cannot go with other colours".into(),
            ));
        }
        let is_coloured =
            |view: &Link| view.drawn_overlays().iter().any(|it| matches!(it, Overlay::Age | Overlay::Flood));
        if self.black && self.view.as_ref().is_some_and(is_coloured) {
            return Err(Error::Setting(
                "black ink alone cannot draw coloured cells; leave out one or the other".into(),
            ));
        }
        if ink == paper && !self.transparent {
            return Err(Error::Setting(format!("the walls and the background are both {ink}; change one")));
        }
        Ok(())
    }

    /// The route to draw, from the start; empty if none is wanted or there is none.
    pub(crate) fn route(&self, puzzle: &Puzzle) -> Vec<Cell> {
        match &self.walk {
            _ if !self.solution => Vec::new(),
            Some(walk) => walk.route.iter().copied().filter(|&cell| puzzle.grid().contains(cell)).collect(),
            None => puzzle.solution().map(|thread| thread.cells().to_vec()).unwrap_or_default(),
        }
    }

    /// A maze as tiles, with the route if that is wanted.
    pub(crate) fn tile_map<'a>(&self, puzzle: &'a Puzzle) -> Result<crate::tiles::TileMap<'a>> {
        Ok(puzzle.tiles(self.corridor)?.with_route(&self.route(puzzle)))
    }

    pub(crate) fn wall_width(&self, grid: &Grid) -> f64 {
        // A view draws its own walls thinner.
        PrintDrawing::wall_width(grid, self.wall, self.is_inset(grid) && self.view.is_none())
    }

    pub(crate) fn is_inset(&self, grid: &Grid) -> bool {
        self.inset || grid.topology().weave
    }

    pub(crate) fn print_drawing<'a>(&self, puzzle: &'a Puzzle) -> PrintDrawing<'a> {
        let wall = self.wall_width(puzzle.grid());
        PrintDrawing {
            puzzle,
            palette: self.palette(),
            wall,
            route: self.route(puzzle),
            tiles: puzzle.maze().is_tile_map() && !self.inset,
            inset: self.is_inset(puzzle.grid()),
            emblems: if self.format == Format::Gif { [None, None] } else { self.emblems.clone() },
        }
    }
}
