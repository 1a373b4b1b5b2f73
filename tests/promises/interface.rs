//! The crate's released interface. This file stops compiling if any of it is removed or changed.
//!
//! At a release, add what is new. Never change or remove a line.
#![allow(clippy::wildcard_imports, clippy::type_complexity, dead_code)]

use std::cell::RefCell;
use std::fmt::{Debug, Display};
use std::future::Ready;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Range, Sub};
use std::str::FromStr;

use mazewright::*;

/// Stands for a value in code that is compiled and never run.
fn any<T>() -> T {
    unreachable!()
}

fn item<I: Iterator>(_: I) -> I::Item {
    any()
}

/// Each function takes those arguments, and what it gives is of that type once it has been `$opened`.
macro_rules! functions {
    ($opened:path: $($($name:ident)::+ ($($argument:ty),*) -> $result:ty;)*) => {
        $(const _: fn() = || {
            let _: $result = $opened($($name)::+($(any::<$argument>()),*));
        };)*
    };
}

macro_rules! constants {
    ($($name:path: $kind:ty;)*) => { $(const _: $kind = $name;)* };
}

macro_rules! fields {
    ($($name:ty { $($field:ident: $kind:ty),* })*) => {
        $(const _: fn($name) = |value| { $(let _: &$kind = &value.$field;)* };)*
    };
}

/// Programs may write these as literals, so they cannot gain a field.
macro_rules! all_fields {
    ($($($name:ident)::+ { $($field:ident: $kind:ty),* })*) => {
        $(const _: fn() -> $($name)::+ = || $($name)::+ { $($field: any::<$kind>()),* };)*
    };
}

/// Programs may match on these with no other arm, so they cannot gain a variant.
macro_rules! all_variants {
    ($($name:ty { $($variant:ident),* })*) => {
        $(const _: fn($name) = |value| {
            type Enum = $name;
            match value { $(Enum::$variant { .. })|* => {} }
        };)*
    };
}

macro_rules! traits {
    ($($name:ty: [$($bound:tt)*];)*) => {
        $(const _: fn() = || {
            fn has<T: $($bound)*>() {}
            has::<$name>();
        };)*
    };
}

functions! { std::convert::identity:
    Algorithm::is_labyrinth(Algorithm) -> bool;
    Algorithm::is_fixed(Algorithm) -> bool;
    Algorithm::about(Algorithm) -> About;
    Algorithm::departure(Algorithm, &Grid) -> Option<&'static str>;
    Algorithm::expected_steps(Algorithm, &Grid) -> u64;
    Attempt::new(Solver, Hand, &Puzzle) -> Attempt;
    Attempt::puzzle(&Attempt) -> &Puzzle;
    Attempt::outcome(&Attempt) -> Outcome;
    Attempt::ticks(&Attempt) -> u64;
    Attempt::steps(&Attempt) -> u64;
    Attempt::cells_seen(&Attempt) -> u32;
    Attempt::head(&Attempt) -> Option<Cell>;
    Attempt::route_steps(&Attempt) -> Option<u32>;
    Attempt::route(&Attempt) -> Vec<Cell>;
    Attempt::report(&Attempt, Option<u32>) -> String;
    Braid::new(&Maze, &Seed, u16) -> Braid;
    Carver::new(Algorithm, &Grid, &Seed, u16) -> Result<Carver>;
    Carver::blank(&Carver, &Grid) -> Maze;
    Carver::advance(&mut Carver, u64, fn(Step)) -> u64;
    Difficulty::band(Difficulty) -> &'static str;
    Edge::reversed(Edge) -> Edge;
    Ends::check(Ends, &Grid) -> Result<()>;
    Flood::distance(&Flood, Cell) -> Option<u32>;
    Flood::farthest(&Flood) -> Cell;
    Flood::depth(&Flood) -> u32;
    Flood::downhill(&Flood, &Maze, Cell) -> Option<Edge>;
    Grid::new(Tiling, u32, u32) -> Result<Grid>;
    Grid::tiling(&Grid) -> Option<Tiling>;
    Grid::width(&Grid) -> u32;
    Grid::height(&Grid) -> u32;
    Grid::len(&Grid) -> u32;
    Grid::cell_count(&Grid) -> u32;
    Grid::is_masked(&Grid) -> bool;
    Grid::is_rectangle(&Grid) -> bool;
    Grid::contains(&Grid, Cell) -> bool;
    Grid::sides(&Grid, Cell) -> Sides;
    Grid::rim(&Grid, Cell) -> Sides;
    Grid::edge(&Grid, Cell, Side) -> Edge;
    Grid::edge_between(&Grid, Cell, Cell) -> Option<Edge>;
    Grid::bounds(&Grid) -> kurbo::Rect;
    Grid::layout(&Grid) -> &dyn Layout;
    Link::new(Recipe) -> Link;
    Link::read(&str, Seed, u32) -> (Link, Vec<String>);
    Link::parse(&str, Seed, u32) -> Result<Link>;
    Link::check(&Link, u32) -> Result<()>;
    Link::set(&mut Link, &str, &str) -> Result<()>;
    Maze::walled(&Grid) -> Maze;
    Maze::empty(&Grid) -> Maze;
    Maze::grid(&Maze) -> &Grid;
    Maze::open(&Maze, Cell) -> Sides;
    Maze::closed(&Maze, Cell) -> Sides;
    Maze::link(&mut Maze, Edge) -> ();
    Maze::wall(&mut Maze, Edge) -> ();
    Maze::apply(&mut Maze, Step) -> bool;
    Puzzle::new(Maze, End, End, Vec<Spot>) -> Result<Puzzle>;
    Puzzle::maze(&Puzzle) -> &Maze;
    Puzzle::grid(&Puzzle) -> &Grid;
    Puzzle::start(&Puzzle) -> End;
    Puzzle::goal(&Puzzle) -> End;
    Puzzle::ends(&Puzzle) -> [End; 2];
    Puzzle::doors(&Puzzle, Cell) -> Sides;
    Puzzle::collectibles(&Puzzle) -> &[Spot];
    Puzzle::stats(&Puzzle) -> Stats;
    Puzzle::solution(&Puzzle) -> Option<Thread>;
    Puzzle::pack(&Puzzle) -> Result<String>;
    Puzzle::unpack(&str, u32) -> Result<Puzzle>;
    Recipe::new(Seed) -> Recipe;
    Recipe::check(&Recipe, u32) -> Result<()>;
    Recipe::build(&Recipe) -> Result<Puzzle>;
    Recipe::run(&Recipe) -> Result<Run>;
    Recipe::nth(&Recipe, u32) -> Recipe;
    Recipe::label(&Recipe) -> String;
    Run::new(&Recipe, &Site) -> Result<Run>;
    Run::counting_visits(Run) -> Run;
    Run::advance(&mut Run, u64) -> u64;
    Run::recipe(&Run) -> &Recipe;
    Run::maze(&Run) -> &Maze;
    Run::steps(&Run) -> u64;
    Run::idle_steps(&Run) -> u64;
    Run::cells_carved(&Run) -> u32;
    Run::visits(&Run, Cell) -> Option<u32>;
    Run::head(&Run) -> Option<Cell>;
    Run::is_braiding(&Run) -> bool;
    Seed::fresh() -> Result<Seed>;
    Seed::as_str(&Seed) -> &str;
    Seed::nth(&Seed, u32) -> Seed;
    Side::new(u8) -> Side;
    Side::index(Side) -> usize;
    Sides::of(&[Side]) -> Sides;
    Sides::has(Sides, Side) -> bool;
    Sides::len(Sides) -> u32;
    Sides::is_empty(Sides) -> bool;
    Sides::first(Sides) -> Option<Side>;
    Site::grid(&Site) -> &Grid;
    Site::note(&Site) -> Option<String>;
    Solver::name(Solver) -> &'static str;
    Solver::caption(Solver) -> &'static str;
    Solver::legend(Solver) -> &'static [(Mark, &'static str)];
    Solver::ticks_mean(Solver) -> Option<&'static str>;
    Source::new(Puzzle) -> Source;
    Source::made(Puzzle, &Recipe) -> Source;
    Source::build(&Recipe) -> Result<Source>;
    Source::label(&Source) -> String;
    Spot::cell(Cell) -> Spot;
    Spot::passage(Cell, Cell) -> Spot;
    Spot::cells(Spot) -> (Cell, Option<Cell>);
    Spot::point(Spot, &Grid) -> kurbo::Point;
    Stats::difficulty(&Stats) -> Option<Difficulty>;
    Stencil::new(Tiling, u32, u32, Vec<bool>) -> Result<Stencil>;
    Stencil::from_pixels(u32, u32, &[u8], u8, bool) -> Result<Stencil>;
    Stencil::tiling(&Stencil) -> Tiling;
    Stencil::size(&Stencil) -> (u32, u32);
    Stencil::painted(&Stencil, Cell, bool) -> Stencil;
    Step::head(Step) -> Cell;
    Survey::corridor(&Survey, &Maze) -> Vec<bool>;
    Tally::of(&Maze) -> Tally;
    Thread::new(&Grid, Cell) -> Thread;
    Thread::cells(&Thread) -> &[Cell];
    Thread::tip(&Thread) -> Cell;
    Thread::sides(&Thread, Cell) -> Sides;
    Thread::follow(&mut Thread, Edge) -> ();
    Tiling::cell_count(Tiling, u32, u32) -> u64;
    Tiling::check_size(Tiling, u32, u32, u32) -> Result<()>;
    Tiling::size_label(Tiling, u32, u32) -> String;
    Wall::at(Wall, f64) -> kurbo::Point;
    Wall::part(Wall, f64, f64) -> Wall;
    format::Format::from_extension(&str) -> Option<format::Format>;
    format::Format::extension(format::Format) -> &'static str;
    format::Format::max_cells(format::Format) -> u32;
    format::Format::check(format::Format, Option<Tiling>, u64) -> Result<()>;
    format::Loaded::matches_recipe(&format::Loaded) -> bool;
    format::Options::set(&mut format::Options, &str, &str) -> Result<()>;
    format::Picture::of_maze(&Maze) -> Result<format::Picture<'_>>;
    format::Picture::new(&Puzzle) -> Result<format::Picture<'_>>;
    format::Picture::with_route(format::Picture<'_>, &[Cell]) -> format::Picture<'_>;
    format::Picture::width(&format::Picture<'_>) -> u32;
    format::Picture::height(&format::Picture<'_>) -> u32;
    format::Picture::position(&format::Picture<'_>, Cell) -> (u32, u32);
    format::Picture::spot_position(&format::Picture<'_>, Spot) -> (u32, u32);
    format::Picture::end_position(&format::Picture<'_>, End) -> (u32, u32);
    format::Picture::spot(&format::Picture<'_>, u32, u32) -> Option<Spot>;
    format::Picture::tile(&format::Picture<'_>, u32, u32) -> format::Tile;
    format::Picture::write(&format::Picture<'_>, format::Style, Vec<u8>) -> std::io::Result<()>;
    format::Tile::glyph(format::Tile, format::Style) -> char;
    format::book(&Recipe, &format::Options, fn(f64)) -> Result<Vec<format::File>>;
    format::export(&Source, &format::Options, fn(f64)) -> Result<Vec<format::File>>;
    format::read(&[u8], &format::ReadOptions) -> Result<format::Loaded>;
    format::read_mask(&[u8]) -> Result<Mask>;
    format::write_text(&Source, &format::Options, Vec<u8>) -> std::io::Result<()>;
    lab::Census::new(&Recipe, Option<u32>) -> Result<lab::Census>;
    lab::Census::counts(&lab::Census) -> &[u32];
    lab::Census::maze(&lab::Census, usize) -> Maze;
    lab::Census::never_drawn(&lab::Census) -> u32;
    lab::Census::expected(&lab::Census) -> f64;
    lab::Census::chi_square(&lab::Census) -> (f64, f64);
    lab::Grain::new(&Recipe, u32) -> Result<lab::Grain>;
    lab::Grain::grid(&lab::Grain) -> Option<&Grid>;
    lab::Races::new(&Recipe, &[Algorithm], u32) -> Result<lab::Races>;
    lab::Table::csv(&lab::Table) -> String;
    lab::Table::order_by(&lab::Table, usize) -> Vec<usize>;
    lab::Textures::new(&Recipe, u32) -> Result<lab::Textures>;
    lab::Textures::mix_curve(&lab::Textures) -> Vec<(f64, f64)>;
    lab::Textures::mix_table(&lab::Textures) -> lab::Table;
    lab::Value::shown(&lab::Value) -> String;
    play::Compass::name(play::Compass) -> &'static str;
    play::Game::restart(&mut play::Game) -> ();
    play::Game::go(&mut play::Game, Edge, bool) -> Vec<Edge>;
    play::Game::keys(&play::Game) -> Vec<(play::Compass, Edge)>;
    play::Game::way(&play::Game, play::Compass) -> Option<Edge>;
    play::Game::way_along(&play::Game, kurbo::Vec2) -> Option<Edge>;
    play::Game::hint(&mut play::Game) -> ();
    play::Game::give_up(&mut play::Game) -> ();
    play::Game::status(&play::Game) -> play::Status;
    play::Game::is_over(&play::Game) -> bool;
    play::Game::puzzle(&play::Game) -> &Puzzle;
    play::Game::at(&play::Game) -> Cell;
    play::Game::thread(&play::Game, Cell) -> Sides;
    play::Game::pointer(&play::Game) -> &[Edge];
    play::Game::has_seen(&play::Game, Cell) -> bool;
    play::Game::is_waiting(&play::Game, Spot) -> bool;
    play::Game::found(&play::Game) -> u32;
    play::Game::steps(&play::Game) -> u32;
    play::Game::hints(&play::Game) -> u32;
    play::Game::shortest(&play::Game) -> Option<u32>;
    play::Game::summary(&play::Game, u64) -> [(&'static str, String); 4];
    task::Task::new(Ready<u8>) -> task::Task<u8>;
    task::Task::is_busy(&task::Task<u8>) -> bool;
    task::Task::work(&mut task::Task<u8>, task::Budget<'_>) -> Option<u8>;
    task::finish(Ready<u8>) -> u8;
    task::finish_with(Ready<u8>, fn()) -> u8;
    Keyed::key(View) -> &str;
    Keyed::aliases(View) -> &[&str];
    View::from_key(&str) -> Result<View>;
    View::keys() -> Vec<&str>;
    Difficulty(f64) -> Difficulty;
    Layout::room(&dyn Layout) -> f64;
    Layout::track(&dyn Layout, Cell, Cell) -> Wall;
    Thinking::etching(&dyn Thinking, Cell) -> Etching;
    Thinking::trail(&dyn Thinking) -> Vec<Edge>;
    Ends::Cells(Cell, Cell) -> Ends;
    Error::Setting(String) -> Error;
    Error::Unreadable(String) -> Error;
    Mark::Set(u32) -> Mark;
    Mask::Shape(Shape) -> Mask;
    Mask::Stencil(Stencil) -> Mask;
    Moment::Step(u64) -> Moment;
    Step::Start(Cell) -> Step;
    Step::Link(Edge) -> Step;
    Step::Wall(Edge) -> Step;
    Step::Move(Edge) -> Step;
    Step::Keep(Edge) -> Step;
    Step::Look(Cell) -> Step;
    Step::Leave(Cell) -> Step;
    lab::MazeCount::Exact(String) -> lab::MazeCount;
    lab::MazeCount::PowerOfTen(f64) -> lab::MazeCount;
    lab::Value::Text(String) -> lab::Value;
    lab::Value::Number(f64, u32) -> lab::Value;
}

functions! { task::finish:
    Flood::new(&Maze, Cell) -> Flood;
    Flood::route_from(&Flood, &Maze, Cell) -> Option<Thread>;
    Mask::sample(&Mask, &Grid) -> Vec<bool>;
    Mask::cut(&Mask, &Grid) -> Result<(Grid, u32)>;
    Maze::river(&Maze) -> f64;
    Puzzle::survey(&Puzzle) -> Survey;
    Puzzle::unpacking(&str, u32) -> Result<Puzzle>;
    Run::drain(&mut Run) -> ();
    Run::complete(Run) -> Puzzle;
    Site::new(&Recipe) -> Result<Site>;
    Survey::new(&Maze, Option<(Cell, Cell)>) -> Survey;
    Survey::route(&Survey, &Maze) -> Option<Thread>;
    lab::conduct(&RefCell<dyn lab::Experiment>) -> Result<()>;
    lab::count_mazes(&Grid) -> lab::MazeCount;
    play::Game::new(Puzzle) -> play::Game;
}

functions! { item:
    Grid::cells(&Grid) -> Cell;
    Grid::edges(&Grid, Cell, Sides) -> Edge;
    Maze::exits(&Maze, Cell) -> Edge;
    Maze::passages(&Maze) -> Edge;
    Sides::iter(Sides) -> Side;
    lab::Grain::shares(&lab::Grain) -> (Edge, f64);
}

const _: fn(&Grid) -> Option<Cell> = |grid| grid.cells().next_back();
const _: fn(Difficulty) -> f64 = |difficulty| difficulty.0;
const _: fn(Cell, Result<u8>) -> (u32, std::result::Result<u8, Error>) = |cell, result| (cell, result);

constants! {
    Algorithm::MAZES: &[Algorithm];
    Algorithm::LABYRINTHS: &[Algorithm];
    FORMAT_VERSION: u32;
    LONG_RUN: u64;
    MAX_CELLS: u32;
    MAX_PAGE_CELLS: u32;
    Seed::MAX_LENGTH: usize;
    Side::NORTH: Side;
    Side::NORTH_EAST: Side;
    Side::EAST: Side;
    Side::SOUTH_EAST: Side;
    Side::SOUTH: Side;
    Side::SOUTH_WEST: Side;
    Side::WEST: Side;
    Side::NORTH_WEST: Side;
    Side::OUTWARD: Side;
    Side::OUTWARD_SECOND: Side;
    Side::CLOCKWISE: Side;
    Side::INWARD: Side;
    Side::ANTICLOCKWISE: Side;
    Sides::NONE: Sides;
    format::MAX_FILE_BYTES: usize;
    lab::Census::MAX_WALLS: usize;
    Ends::Farthest: Ends;
    Ends::Corners: Ends;
    Ends::Centre: Ends;
    Mark::Plain: Mark;
    Mark::Settled: Mark;
    Mark::Active: Mark;
    Mark::Frontier: Mark;
    Mark::Spent: Mark;
    Moment::Playing: Moment;
    Moment::End: Moment;
    lab::MazeCount::Unknown: lab::MazeCount;
    lab::Value::Empty: lab::Value;
    View::ALL: &[View];
}

fields! {
    About { name: &'static str, how: &'static str, texture: &'static str, legend: &'static [(Mark, &'static str)], pullen: Option<u8> }
    Link { recipe: Recipe, maze: Option<String>, view: View, rivals: Vec<Algorithm>, solver: Solver, hand: Hand, study: Study, overlays: Vec<Overlay>, embed: bool, moment: Moment }
    Recipe { grid: Tiling, width: u32, height: u32, algorithm: Algorithm, seed: Seed, mix: u16, braid: u16, items: u32, ends: Ends, mask: Option<Mask>, compat: Option<Compat> }
    Source { puzzle: Puzzle, recipe: Option<Recipe>, seed: Option<Seed> }
    Stats { cells: u32, dead_ends: u32, junctions: u32, loops: u32, solution: Option<u32>, longest_corridor: u32 }
    Survey { stats: Stats, flood: Flood }
    format::Loaded { source: Source, note: String }
    format::Options { format: format::Format, solution: bool, walk: Option<format::Walk>, compat: Option<Compat>, printed: bool, style: format::Style }
    lab::Trial { puzzle: Puzzle, stats: Stats, river: f64, steps: u64 }
}

all_fields! {
    Bend { hub: kurbo::Point, radius: f64, start: f64, sweep: f64 }
    Edge { from: Cell, to: Cell, side: Side, back: Side }
    End { cell: Cell, door: Option<Side> }
    Etching { thread: Sides, once: Sides, twice: Sides }
    Probe { cell: Cell, side: Side, gap: f64 }
    Tally { passages: u32, dead_ends: u32, junctions: u32 }
    Wall { from: kurbo::Point, to: kurbo::Point, bend: Option<Bend> }
    format::File { name: String, media_type: &'static str, bytes: Vec<u8> }
    format::ReadOptions { wall_char: Option<char>, open_char: Option<char>, limit: u32 }
    lab::Table { columns: &'static [&'static str], rows: Vec<Vec<lab::Value>> }
}

all_variants! {
    Hand { Left, Right }
    Mask { Shape, Stencil }
    Moment { Playing, Step, End }
    lab::MazeCount { Exact, PowerOfTen, Unknown }
    lab::Value { Text, Number, Empty }
    play::Compass { Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft }
    play::Status { Playing, Arrived, GaveUp }
}

traits! {
    About: [Send + Sync];
    Algorithm: [Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync];
    Attempt: [Clone + Iterator<Item = Step> + Send + Sync + Thinking];
    Bend: [Clone + Copy + Debug + Send + Sync];
    Braid: [Clone + Iterator<Item = Step> + Send + Sync];
    Carver: [Clone + Iterator<Item = Step> + Send + Sync + Thinking];
    Compat: [Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync];
    Difficulty: [Clone + Copy + Debug + PartialEq + PartialOrd + Send + Sync];
    Edge: [Clone + Copy + Debug + Eq + PartialEq + Send + Sync];
    End: [Clone + Copy + Debug + Eq + PartialEq + Send + Sync];
    Ends: [Clone + Copy + Debug + Default + Display + Eq + FromStr + PartialEq + Send + Sync];
    Error: [Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error];
    Etching: [Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync];
    Flood: [Send + Sync];
    Grid: [Clone + Send + Sync];
    Hand: [Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync];
    Link: [Clone + Debug + Display + Eq + PartialEq + Send + Sync];
    Mark: [Clone + Copy + Debug + Eq + PartialEq + Send + Sync];
    Mask: [Clone + Debug + Display + Eq + FromStr + PartialEq + Send + Sync];
    Maze: [Clone + Debug + PartialEq + Send + Sync];
    Moment: [Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync];
    Outcome: [Clone + Copy + Debug + Eq + PartialEq + Send + Sync];
    Overlay: [Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync];
    Probe: [Clone + Copy + Debug + Send + Sync];
    Puzzle: [Clone + Debug + PartialEq + Send + Sync];
    Recipe: [Clone + Debug + Display + Eq + PartialEq + Send + Sync];
    Run: [Clone + Iterator<Item = Step> + Send + Sync + Thinking];
    Seed: [Clone + Debug + Display + Eq + From<u64> + FromStr + Hash + PartialEq + Send + Sync];
    Shape: [Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync];
    Side: [Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync];
    Sides: [BitAnd<Side> + BitOr<Side> + Clone + Copy + Debug + Default + Eq + From<Side> + Hash + PartialEq + Send + Sub<Side> + Sync];
    Site: [Clone + Send + Sync];
    Solver: [Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync];
    Source: [Clone + Debug + PartialEq + Send + Sync];
    Spot: [Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync];
    Stats: [Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync];
    Stencil: [Clone + Debug + Eq + PartialEq + Send + Sync];
    Step: [Clone + Copy + Debug + Eq + PartialEq + Send + Sync];
    Study: [Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync];
    Survey: [Send + Sync];
    Tally: [Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync];
    Thread: [Clone + Send + Sync];
    Tiling: [Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync];
    View: [Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync];
    Wall: [Clone + Copy + Debug + Send + Sync];
    format::File: [Clone + Debug + Eq + PartialEq + Send + Sync];
    format::Format: [Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync];
    format::Loaded: [Clone + Debug + PartialEq + Send + Sync];
    format::Options: [Clone + Debug + Default + Eq + PartialEq + Send + Sync];
    format::Picture<'_>: [Clone + Send + Sync];
    format::ReadOptions: [Clone + Debug + Default + Eq + PartialEq + Send + Sync];
    format::Style: [Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync];
    format::Tile: [Clone + Copy + Debug + Eq + PartialEq + Send + Sync];
    format::Walk: [Clone + Debug + Eq + for<'a> From<&'a Attempt> + PartialEq + Send + Sync];
    lab::Census: [Send + Sync + lab::Experiment];
    lab::Grain: [Send + Sync + lab::Experiment];
    lab::MazeCount: [Clone + Debug + Display + PartialEq + Send + Sync];
    lab::Races: [Send + Sync + lab::Experiment];
    lab::Table: [Clone + Debug + PartialEq + Send + Sync];
    lab::Textures: [Send + Sync + lab::Experiment];
    lab::Trial: [Send + Sync];
    lab::Value: [Clone + Debug + PartialEq + Send + Sync];
    play::Compass: [Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync];
    play::Game: [Send + Sync];
    play::Status: [Clone + Copy + Debug + Eq + PartialEq + Send + Sync];
    task::Task<u8>: [Default];

}

/// A program's own type, with only the methods that each trait required of it.
#[derive(Clone, Copy)]
struct Theirs;

macro_rules! required {
    ($($name:path { $(fn $method:ident($($argument:tt)*) -> $result:ty;)* })*) => {
        $(impl $name for Theirs { $(fn $method($($argument)*) -> $result { any() })* })*
    };
}

required! {
    Layout {
        fn size(&self) -> kurbo::Size;
        fn faces(&self, _: Cell) -> Sides;
        fn centre(&self, _: Cell) -> kurbo::Point;
        fn wall(&self, _: Cell, _: Side) -> Wall;
        fn probe(&self, _: kurbo::Point) -> Option<Probe>;
        fn cells_in(&self, _: kurbo::Rect) -> Vec<Range<Cell>>;
    }
    Thinking {
        fn mark(&self, _: Cell) -> Mark;
    }
    lab::Experiment {
        fn progress(&self) -> (u32, u32);
        fn next_recipe(&self) -> Recipe;
        fn record(&mut self, _: lab::Trial) -> ();
        fn table(&self) -> lab::Table;
        fn verdict(&self) -> String;
    }
}

impl Keyed for Theirs {
    const ALL: &'static [Self] = &[Self];

    fn key(self) -> &'static str {
        any()
    }
}

/// A program may have stored `variant as u8`, so new variants go at the end.
#[test]
fn variants_keep_their_numbers() {
    macro_rules! numbered {
        ($($name:ty { $($variant:ident),* })*) => {
            $(for (index, number) in [$(<$name>::$variant as usize),*].into_iter().enumerate() {
                assert_eq!(number, index, stringify!($name));
            })*
        };
    }
    numbered! {
        Algorithm { HuntAndKill, Backtracker, GrowingTree, BinaryTree, Division, Sidewinder, AldousBroder, Wilson, Eller, Kruskal, Prim, Unicursal, Classical, Chartres }
        Compat { PyMaze }
        Hand { Left, Right }
        Outcome { Searching, Solved, NoRoute, Stranded }
        Overlay { Solution, DeadEnds, Corridor, Flood, Visits, Fog }
        Shape { Circle, Hexagon, Triangle, Diamond, Ring, Heart, Star }
        Solver { Flood, AStar, WallFollower, Tremaux, DeadEndFilling, Theseus }
        Study { Census, SmallCensus, Textures, Grain }
        Tiling { Square, Hex, Triangle, Polar }
        View { Carve, Race, Solve, Play, Lab }
        format::Format { Text, Json, Svg, Png, Pdf, Gif, Tiled }
        format::Style { Ascii, Box, Block }
        format::Tile { Wall, Floor, Route, Collectible, Start, Goal }
        play::Compass { Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft }
        play::Status { Playing, Arrived, GaveUp }
    }
}
