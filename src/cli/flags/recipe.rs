//! The options that shape a maze, and the recipe that they describe.

use std::path::Path;

use clap::Args;

use mazewright::link::Link;
use mazewright::recipe::{Compat, Rules, SETTINGS, Setting};
use mazewright::text::{Keyed, listed, quoted};
use mazewright::{Algorithm, Ends, MAX_CELLS, Mask, Recipe, Seed, Shape, Tiling, format};

use super::settings::{Picture, SettingFlags};
use super::values::{Preset, key, nearest};
use crate::failure::{Failure, Result};
use crate::output::{files, paths};
use crate::terminal::reporter::note;

/// With no size given, a larger mask is scaled down to this many cells on its longer side.
const MASK_SIDE: u32 = 200;

/// With no size given, a route draws a built-in shape on this many cells each way.
const ROUTE_SIDE: u32 = 40;

/// The grid and the seed, which the experiments take too.
#[derive(Args)]
#[command(next_help_heading = "The maze")]
pub struct GridArgs {
    /// A size: easy is 6 × 6, normal 9 × 11 and hard 16 × 20
    #[arg(short, long, value_name = "PRESET", value_parser = key::<Preset>(), ignore_case = true)]
    difficulty: Option<Preset>,
    #[command(flatten)]
    flags: SettingFlags<true>,
    /// Start from a link of the page; other options change its settings
    #[arg(long, value_name = "LINK")]
    from: Option<String>,
    /// With a picture for --mask or --route, pixels darker than this (1 to 255) are inside [default: found from the picture]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..), requires = "picture")]
    threshold: Option<u8>,
}

/// Every setting of a recipe.
#[derive(Args)]
#[command(next_help_heading = "The maze")]
pub struct RecipeArgs {
    #[command(flatten)]
    grid: GridArgs,
    #[command(flatten)]
    flags: SettingFlags<false>,
}

impl GridArgs {
    pub fn names_size(&self) -> bool {
        self.difficulty.is_some() || self.flags.has("w") || self.flags.has("h")
    }

    pub fn names_ground(&self) -> bool {
        self.names_size() || self.flags.has("grid") || self.flags.has("mask")
    }

    /// The link given with `--from`, or else a new one that `defaults` sets up, with these options applied to it.
    pub fn link(&self, defaults: impl FnOnce(&mut Recipe)) -> Result<Link> {
        let seed = if self.flags.has("seed") { Seed::from(0) } else { Seed::fresh()? };
        let mut link = if let Some(address) = &self.from {
            self.follow(address, seed)?
        } else {
            let mut recipe = Recipe::new(seed);
            defaults(&mut recipe);
            Link::new(recipe)
        };
        let recipe = &mut link.recipe;
        if let Some(preset) = self.difficulty {
            (recipe.width, recipe.height) = preset.size();
        }
        self.flags.apply(recipe)?;
        if let Some((setting, picture)) = &self.flags.picture {
            (recipe.mask, recipe.route) = (Some(self.mask(setting, picture, recipe)?), None);
            if matches!(picture, Picture::Word(_)) {
                recipe.ends = Ends::Across;
            }
        }
        if recipe.grid == Tiling::Polar && self.flags.has("w") && !self.flags.has("h") {
            note("a polar grid has no width; --height counts its rings");
        }
        if recipe.is_solid() && self.flags.has("h") && recipe.height != recipe.width {
            note("a cube or a sphere has no height; --width is its size");
        }
        Ok(link)
    }

    /// Reads the picture for a setting, and sizes the recipe for it unless a preset or a link has.
    fn mask(&self, Setting { name, .. }: &Setting, picture: &Picture, recipe: &mut Recipe) -> Result<Mask> {
        let mask = match picture {
            Picture::Named(path) => read_mask(&format!("--{name}"), path, self.threshold)?,
            Picture::Word(word) => format::word_mask(word)
                .map_err(|error| Failure::from(error).about(&format!("--{name}-text")))?,
        };
        match &mask {
            _ if self.difficulty.is_some() || self.from.is_some() => {}
            Mask::Stencil(stencil) => self.size_for(stencil.size(), recipe),
            Mask::Shape(_) if *name == "route" => self.size_for((ROUTE_SIDE, ROUTE_SIDE), recipe),
            Mask::Shape(_) => {}
        }
        Ok(mask)
    }

    fn follow(&self, address: &str, seed: Seed) -> Result<Link> {
        let refused = |why: String| Failure::Option(format!("--from: {why}"));
        let link = Link::parse(address, seed, MAX_CELLS).map_err(|error| refused(error.to_string()))?;
        // A recipe copied from a file has no `?`, and would be mistaken for a link that was cut short.
        if address.contains('?') {
            mazewright::link::address::doubts(address).iter().for_each(note);
        }
        if link.maze.is_none() && !self.flags.has("seed") && !mazewright::link::address::has_seed(address) {
            if link == Link::new(Recipe::new(link.recipe.seed.clone())) {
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

    /// Sizes the grid with a cell for each character or pixel of the mask, or to its proportions if one side is given.
    fn size_for(&self, (across, down): (u32, u32), recipe: &mut Recipe) {
        let (width, height) = recipe.grid.size_to_cover(across.into(), down.into());
        let given = |key, side: u32| self.flags.has(key).then_some(side);
        let (own_width, own_height) = (given("w", recipe.width), given("h", recipe.height));
        let scale = match (own_width, own_height) {
            (Some(given), _) if recipe.grid != Tiling::Polar => f64::from(given) / width,
            (_, Some(given)) => f64::from(given) / height,
            _ => (f64::from(MASK_SIDE) / f64::from(across.max(down))).min(1.0),
        };
        let scaled = |side: f64| ((side * scale).round() as u32).max(1);
        (recipe.width, recipe.height) =
            (own_width.unwrap_or(scaled(width)), own_height.unwrap_or(scaled(height)));
    }
}

/// Reads a mask from a file, or takes `path` as the name of a built-in shape if there is no such file.
pub fn read_mask(flag: &str, path: &Path, threshold: Option<u8>) -> Result<Mask> {
    let name = path.to_string_lossy();
    if !path.is_file() {
        if let Ok(shape) = Shape::from_key(&name) {
            return Ok(Mask::Shape(shape));
        }
        let is_word = name.chars().all(char::is_alphabetic) && !path.exists();
        if let Some(shape) = nearest(&name, &Shape::keys()).filter(|_| is_word) {
            return Err(Failure::Option(format!(
                "{flag}: {} is no file or shape; did you mean {shape}?",
                quoted(&name)
            )));
        }
    }
    let bytes = files::read(path)?;
    if str::from_utf8(&bytes).is_ok_and(format::is_crossed_out) {
        note("in a mask of only X and ., each X is a cell left out; draw with # for cells that are in");
    }
    format::read_mask_at(&bytes, threshold)
        .map_err(|error| Failure::reading(error).about(&paths::input_name(path)))
}

impl RecipeArgs {
    /// The link that these options describe. Unless it holds a packed maze, its recipe has been checked.
    pub fn link(&self) -> Result<Link> {
        self.link_sized(Preset::Normal)
    }

    /// Like [`Self::link`], with another size for when none is given.
    pub fn link_sized(&self, preset: Preset) -> Result<Link> {
        let mut link = self.grid.link(|recipe| {
            (recipe.width, recipe.height) = preset.size();
            recipe.ends = Ends::Corners;
        })?;
        if link.maze.is_some() {
            return Ok(link);
        }
        let recipe = &mut link.recipe;
        self.flags.apply(recipe)?;
        if let Some((setting, picture)) = &self.flags.picture {
            (recipe.mask, recipe.route) = (None, Some(self.grid.mask(setting, picture, recipe)?));
        }
        recipe.check(MAX_CELLS)?;
        if recipe.draws() {
            self.note_unused(&|setting| setting.key == "ends", "a solution that draws a picture");
        }
        if recipe.compat.is_some() && self.flags.has("ends") && recipe.ends != Ends::Corners {
            return Err(Failure::option("--ends: with --compat py_maze the ends are always the corners"));
        }
        let (algorithm, mode) = (recipe.algorithm, recipe.rules.mode.key());
        let is_of_another_mode =
            |key: &str| key != "mode" && Rules::KEYS.contains(&key) && !key.starts_with(mode);
        self.note_unused(&|setting| is_of_another_mode(setting.key), &format!("the mode {mode}"));
        if algorithm.is_labyrinth() {
            let what = if algorithm.is_fixed() { "this labyrinth" } else { "a labyrinth" };
            self.note_unused(&|setting| !(setting.alters)(algorithm), what);
        } else if algorithm == Algorithm::Open {
            self.note_unused(&|setting| !(setting.alters)(algorithm), "an open field");
        } else {
            for unused in SETTINGS.iter().filter(|setting| !(setting.alters)(algorithm)) {
                let altered = Algorithm::carvers().into_iter().filter(|&other| (unused.alters)(other));
                let keys: Vec<&str> = altered.map(Keyed::key).collect();
                let what = format!("any algorithm but {}", listed(&keys, "and"));
                self.note_unused(&|setting| setting.key == unused.key, &what);
            }
        }
        Ok(link)
    }

    /// The values of `--ends` and `--compat`, which apply to a loaded maze too.
    pub fn ends_and_compat(&self) -> Result<(Option<Ends>, Option<Compat>)> {
        let mut recipe = Recipe::new(Seed::from(0));
        self.flags.apply(&mut recipe)?;
        Ok((self.flags.has("ends").then_some(recipe.ends), recipe.compat))
    }

    /// How to play, which applies to a loaded maze too.
    pub fn rules(&self) -> Result<Rules> {
        let link = self.grid.from.as_ref().map(|address| Link::read(address, Seed::from(0), MAX_CELLS).0);
        let mut recipe = link.map_or_else(|| Recipe::new(Seed::from(0)), |link| link.recipe);
        self.flags.apply(&mut recipe)?;
        Ok(recipe.rules)
    }

    pub fn note_unused_when_loading(&self) {
        self.note_unused(
            &|setting| !matches!(setting.key, "ends" | "compat") && !Rules::KEYS.contains(&setting.key),
            "a loaded maze",
        );
    }

    pub fn note_unused_by_a_list(&self) {
        self.note_unused(&|_| true, "the mazes of a list");
    }

    /// Prints a note that names the settings that were given although they are `unused` by `what`.
    fn note_unused(&self, unused: &dyn Fn(&Setting) -> bool, what: &str) {
        let preset = self.grid.difficulty.and(Setting::by_key("w")).filter(|width| unused(width));
        let is_given = |key| self.flags.has(key) || self.grid.flags.has(key);
        let given = SETTINGS.iter().filter(|setting| unused(setting) && is_given(setting.key));
        let names = preset.map(|_| "difficulty").into_iter().chain(given.map(|setting| setting.name));
        let flags: Vec<String> = names.map(|name| format!("--{name}")).collect();
        if !flags.is_empty() {
            let verb = if flags.len() == 1 { "does" } else { "do" };
            note(format_args!("{} {verb} not alter {what}", listed(&flags, "and")));
        }
    }
}
