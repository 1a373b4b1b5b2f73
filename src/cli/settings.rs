//! The options that shape a maze, and the recipe that they add up to.

use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Failure, Result};
use super::files;
use super::paths;
use super::reporter::note;
use super::values::{self, Preset, key, nearest, share, whole};
use crate::text::{Keyed, listed, quoted};
use crate::{Algorithm, Compat, Ends, Link, MAX_CELLS, Mask, Recipe, Seed, Shape, Stencil, Tiling, format};

/// With no size given, a larger mask is scaled down to this many cells on its longer side.
const MASK_SIDE: u32 = 200;

const SIZE: &[&str] = &["--difficulty", "--width", "--height"];
const NOT_IN_LABYRINTHS: &[&str] = &["--grid", "--mask", "--mix", "--braid", "--ends"];

/// The grid and the seed, which the experiments take too.
#[derive(Args)]
#[command(next_help_heading = "The maze")]
pub(super) struct GroundArgs {
    /// A size: easy is 6 × 6, normal 9 × 11 and hard 16 × 20
    #[arg(short, long, value_name = "PRESET", value_parser = key::<Preset>(), ignore_case = true)]
    difficulty: Option<Preset>,
    /// Cells in a row
    #[arg(short, long, value_name = "N", value_parser = whole::<1>, allow_negative_numbers = true)]
    width: Option<u32>,
    /// Rows, or rings on a polar grid
    #[arg(short = 'H', long, value_name = "N", value_parser = whole::<1>, allow_negative_numbers = true)]
    height: Option<u32>,
    /// Any number or words, up to 200 characters; a fresh one if left out
    #[arg(short, long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// The shape of the cells [default: square]
    #[arg(long, value_parser = key::<Tiling>(), ignore_case = true)]
    grid: Option<Tiling>,
    /// An outline: a text or PNG file, or circle, hexagon, triangle, diamond, ring, heart or star
    #[arg(long, value_name = "FILE|SHAPE")]
    mask: Option<PathBuf>,
    /// How often the growing tree picks a random cell rather than the newest [default: 0.5]
    #[arg(long, value_name = "0..1", value_parser = share, allow_negative_numbers = true)]
    mix: Option<u16>,
    /// Start from a link of the page; other options change its settings
    #[arg(long, value_name = "LINK")]
    from: Option<String>,
}

/// Every setting of a recipe.
#[derive(Args)]
#[command(next_help_heading = "The maze")]
pub(super) struct RecipeArgs {
    #[command(flatten)]
    ground: GroundArgs,
    /// How it is carved [default: backtracker]
    #[arg(short = 'A', long, value_name = "NAME", value_parser = key::<Algorithm>(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Remove this share of the dead ends, which makes loops; all of them if no share is given
    #[arg(short, long, value_name = "0..1", value_parser = share, allow_negative_numbers = true)]
    #[arg(num_args = 0..=1, default_missing_value = "1")]
    braid: Option<u16>,
    /// Scatter this many things to pick up
    #[arg(short, long, value_name = "N", value_parser = whole::<0>, allow_negative_numbers = true)]
    collectibles: Option<u32>,
    /// Where the start and goal go: corners, farthest, centre, or two cells such as 0-98 [default: corners]
    #[arg(long, value_parser = values::ends)]
    pub ends: Option<Ends>,
    /// Draw random numbers as another program does, so that its seeds give its mazes
    #[arg(long, value_name = "PROGRAM", value_parser = key::<Compat>(), ignore_case = true)]
    pub compat: Option<Compat>,
}

impl GroundArgs {
    pub(super) fn names_size(&self) -> bool {
        self.difficulty.is_some() || self.width.is_some() || self.height.is_some()
    }

    /// The link of `--from`, or else one that `defaults` sets up, with these options laid over it.
    pub(super) fn link(&self, defaults: impl FnOnce(&mut Recipe)) -> Result<Link> {
        let seed = self.seed.clone().map_or_else(Seed::fresh, Ok)?;
        let mut link = if let Some(address) = &self.from {
            self.follow(address, seed)?
        } else {
            let mut recipe = Recipe::new(seed);
            defaults(&mut recipe);
            Link::new(recipe)
        };
        let recipe = &mut link.recipe;
        recipe.seed = self.seed.as_ref().unwrap_or(&recipe.seed).clone();
        recipe.grid = self.grid.unwrap_or(recipe.grid);
        recipe.mix = self.mix.unwrap_or(recipe.mix);
        let mut size = self.difficulty.map(Preset::size);
        if let Some(path) = &self.mask {
            let mask = read_mask(path)?;
            if let (None, None, Mask::Stencil(stencil)) = (size, &self.from, &mask) {
                size = Some(self.size_for(stencil, recipe.grid));
            }
            recipe.mask = Some(mask);
        }
        let (width, height) = size.unwrap_or((recipe.width, recipe.height));
        (recipe.width, recipe.height) = (self.width.unwrap_or(width), self.height.unwrap_or(height));
        if recipe.grid == Tiling::Polar && self.width.is_some() && self.height.is_none() {
            note("a polar grid has no width; --height counts its rings");
        }
        Ok(link)
    }

    fn follow(&self, address: &str, seed: Seed) -> Result<Link> {
        let refused = |why: String| Failure::Option(format!("--from: {why}"));
        let link = Link::parse(address, seed, MAX_CELLS).map_err(|error| refused(error.to_string()))?;
        let read_with = |seed| Link::read(address, Seed::from(seed), MAX_CELLS).0;
        if link.maze.is_none() && self.seed.is_none() && read_with(0) != read_with(1) {
            if read_with(0) == Link::new(Recipe::new(Seed::from(0))) {
                let example = "'?w=20&h=10&seed=owl'";
                return Err(refused(format!(
                    "{} names no maze; a link ends like {example}",
                    quoted(address)
                )));
            }
            note(
                "the link has no seed, so this is a fresh one; a shell cuts a link at & unless it is in quotes",
            );
        }
        Ok(link)
    }

    /// A cell for each of a mask's characters or pixels, or its proportions if one side is given.
    fn size_for(&self, stencil: &Stencil, grid: Tiling) -> (u32, u32) {
        let (across, down) = stencil.size();
        let shrink = (f64::from(MASK_SIDE) / f64::from(across.max(down))).min(1.0);
        let (across, down) = (f64::from(across), f64::from(down));
        let (width, height) = match grid {
            Tiling::Polar => (1.0, across.max(down) / 2.0),
            Tiling::Triangle => (across * 2.0, down / 0.866),
            Tiling::Hex => (across, down / 0.866),
            _ => (across, down),
        };
        let scale = match (self.width, self.height) {
            (Some(given), _) if grid != Tiling::Polar => f64::from(given) / width,
            (_, Some(given)) => f64::from(given) / height,
            _ => shrink,
        };
        [width, height].map(|side| ((side * scale).round() as u32).max(1)).into()
    }
}

/// A shape's name, unless a file has that name too.
fn read_mask(path: &Path) -> Result<Mask> {
    let name = path.to_string_lossy();
    if !path.is_file() {
        if let Ok(shape) = Shape::from_key(&name) {
            return Ok(Mask::Shape(shape));
        }
        let is_word = name.chars().all(char::is_alphabetic) && !path.exists();
        if let Some(shape) = nearest(&name, &Shape::keys()).filter(|_| is_word) {
            return Err(Failure::Option(format!(
                "--mask: {} is no file or shape; did you mean {shape}?",
                quoted(&name)
            )));
        }
    }
    let bytes = files::read(path)?;
    if str::from_utf8(&bytes).is_ok_and(format::is_crossed_out) {
        note("in a mask of only X and ., each X is a cell left out; draw with # for cells that are in");
    }
    format::read_mask(&bytes).map_err(|error| Failure::from(error).about(&paths::input_name(path)))
}

impl RecipeArgs {
    /// The link that these options describe. Unless it holds a packed maze, its recipe is sound.
    pub(super) fn link(&self) -> Result<Link> {
        self.link_sized(Preset::Normal)
    }

    /// Like [`Self::link`], with another size for when none is given.
    pub(super) fn link_sized(&self, preset: Preset) -> Result<Link> {
        let mut link = self.ground.link(|recipe| {
            (recipe.width, recipe.height) = preset.size();
            recipe.ends = Ends::Corners;
        })?;
        if link.maze.is_some() {
            return Ok(link);
        }
        let recipe = &mut link.recipe;
        recipe.algorithm = self.algorithm.unwrap_or(recipe.algorithm);
        recipe.braid = self.braid.unwrap_or(recipe.braid);
        recipe.items = self.collectibles.unwrap_or(recipe.items);
        recipe.ends = self.ends.unwrap_or(recipe.ends);
        recipe.compat = self.compat.or(recipe.compat);
        recipe.check(MAX_CELLS)?;
        if recipe.compat.is_some() && self.ends.is_some_and(|ends| ends != Ends::Corners) {
            return Err(Failure::option("--ends: with --compat py_maze the ends are always the corners"));
        }
        match recipe.algorithm {
            Algorithm::GrowingTree => {}
            fixed if fixed.is_fixed() => {
                self.note_unused(&[SIZE, NOT_IN_LABYRINTHS].concat(), "this labyrinth");
            }
            other if other.is_labyrinth() => self.note_unused(NOT_IN_LABYRINTHS, "a labyrinth"),
            _ => self.note_unused(&["--mix"], "any algorithm but growing-tree"),
        }
        Ok(link)
    }

    pub(super) fn note_unused_when_loading(&self) {
        let shaping = ["--seed", "--grid", "--mask", "--mix", "--algorithm", "--braid", "--collectibles"];
        self.note_unused(&[SIZE, &shaping].concat(), "a loaded maze");
    }

    /// Says which of `options` were given although they do not alter `what`.
    fn note_unused(&self, options: &[&str], what: &str) {
        let ground = &self.ground;
        let given = [
            ("--difficulty", ground.difficulty.is_some()),
            ("--width", ground.width.is_some()),
            ("--height", ground.height.is_some()),
            ("--seed", ground.seed.is_some()),
            ("--grid", ground.grid.is_some()),
            ("--mask", ground.mask.is_some()),
            ("--mix", ground.mix.is_some()),
            ("--algorithm", self.algorithm.is_some()),
            ("--braid", self.braid.is_some()),
            ("--collectibles", self.collectibles.is_some()),
            ("--ends", self.ends.is_some()),
        ];
        let unused: Vec<_> = options.iter().filter(|&&option| given.contains(&(option, true))).collect();
        if !unused.is_empty() {
            let verb = if unused.len() == 1 { "does" } else { "do" };
            note(format_args!("{} {verb} not alter {what}", listed(&unused, "and")));
        }
    }
}
