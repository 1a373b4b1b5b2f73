//! `NumPy`'s npz: a zip of arrays, each with a row for every maze of a series.
//!
//! A zip holds one whole array after another. So the first is written as the mazes come, and the rest wait in scratch files.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use mazewright::text::listed;

use mazewright::{Puzzle, Side, Source};
use zip::ZipWriter;
use zip::write::{SimpleFileOptions, StreamWriter};

use super::files::Draft;
use crate::failure::{Failure, Result};

const BUFFER: usize = 1 << 16;

/// One maze's row of an array.
#[derive(Clone)]
struct Row {
    name: &'static str,
    /// `NumPy`'s name for the type of an element.
    kind: String,
    shape: Vec<u32>,
    bytes: Vec<u8>,
}

impl Row {
    fn new(name: &'static str, kind: &str, shape: &[u32], bytes: Vec<u8>) -> Self {
        Self { name, kind: kind.to_owned(), shape: shape.into(), bytes }
    }

    /// Begins an array of `count` such rows in the zip, with the header of `NumPy`'s format 1.0.
    fn begin(&self, zip: &mut ZipWriter<StreamWriter<Draft>>, count: u32) -> io::Result<()> {
        let is_large = (self.bytes.len() as u64) * u64::from(count) > 1 << 31;
        zip.start_file(format!("{}.npy", self.name), SimpleFileOptions::default().large_file(is_large))?;
        let shape: Vec<String> =
            std::iter::once(&count).chain(&self.shape).map(|length| format!("{length},")).collect();
        let header =
            format!("{{'descr': '{}', 'fortran_order': False, 'shape': ({})}}", self.kind, shape.join(" "));
        zip.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
        writeln!(zip, "{header:117}")
    }
}

/// One maze's rows of all the arrays but `seed`, and its seed.
pub struct Record {
    rows: [Row; 6],
    seed: String,
}

impl Record {
    pub fn of(source: &Source, corridor: u32) -> Result<Self> {
        let puzzle = &source.puzzle.clone().without_quest();
        let (grid, route) = (puzzle.grid(), puzzle.solution());
        let (map, cells) =
            (puzzle.tiles(corridor)?, route.as_ref().map_or(&[][..], mazewright::Route::cells));
        let (size, places) = ([map.height(), map.width()], map.places());
        let mut solution = vec![0; size[0] as usize * size[1] as usize];
        let mut tiles = Vec::with_capacity(solution.len());
        (0..map.height()).flat_map(|y| map.bits(y)).for_each(|bit| tiles.push(bit));
        for (x, y) in map.path(cells) {
            solution[y as usize * size[1] as usize + x as usize] = 1;
        }
        let open = |side| (0..grid.len()).map(move |cell| u8::from(puzzle.maze().open(cell).has(side)));
        let place = |(x, y): (u32, u32)| [y.to_le_bytes(), x.to_le_bytes()].concat();
        let rows = [
            Row::new("tiles", "|u1", &size, tiles),
            Row::new("solution", "|u1", &size, solution),
            Row::new("start", "<i4", &[2], place(places.start)),
            Row::new("goal", "<i4", &[2], place(places.goal)),
            Row::new(
                "connections",
                "|b1",
                &[2, grid.height(), grid.width()],
                open(Side::SOUTH).chain(open(Side::EAST)).collect(),
            ),
            Row::new("length", "<i4", &[], (cells.len() as i32 - 1).to_le_bytes().into()),
        ];
        Ok(Self { rows, seed: source.seed.as_ref().map_or("", |seed| seed.as_str()).to_owned() })
    }

    /// What the arrays cannot keep of a maze, in a sentence.
    pub fn losses(puzzle: &Puzzle) -> Option<String> {
        let things = [
            (!puzzle.collectibles().is_empty(), "the collectibles"),
            (puzzle.quest().is_some(), "the quest"),
            (!puzzle.costs().are_even(), "the costs"),
        ];
        let lost: Vec<&str> = things.into_iter().filter(|thing| thing.0).map(|thing| thing.1).collect();
        (!lost.is_empty()).then(|| {
            format!(
                "There is no room in npz for {}; Mazewright's JSON keeps everything.",
                listed(&lost, "or")
            )
        })
    }

    /// The seed as a row: a number if there is no `width`, and otherwise text of that many characters.
    fn seed(&self, width: Option<usize>) -> Row {
        let Some(width) = width else {
            return Row::new("seed", "<i8", &[], self.seed.parse::<i64>().unwrap_or(0).to_le_bytes().into());
        };
        let letters = self.seed.chars().map(u32::from).chain(std::iter::repeat(0)).take(width);
        Row::new("seed", &format!("<U{width}"), &[], letters.flat_map(u32::to_le_bytes).collect())
    }
}

/// An npz file that is being written.
pub struct Archive {
    path: PathBuf,
    zip: ZipWriter<StreamWriter<Draft>>,
    count: u32,
    /// For each array after the first, one of its rows and all of them so far.
    waiting: Vec<(Row, BufWriter<File>)>,
    seed_width: Option<usize>,
}

impl Archive {
    /// Begins a file for `count` mazes that are like the `first`.
    pub fn new(path: &Path, first: &Record, count: u32) -> Result<Self> {
        // A later seed of the series is a larger number, or has a dash and up to ten digits added.
        let is_a_number =
            first.seed.parse::<i64>().is_ok_and(|seed| seed.checked_add(u32::MAX.into()).is_some());
        let (draft, seed_width) =
            (Draft::new(path)?, (!is_a_number).then(|| first.seed.chars().count() + 11));
        let begin = || {
            let rows = first.rows[1..].iter().cloned().chain([first.seed(seed_width)]);
            let waiting = rows
                .map(|row| Ok((row, BufWriter::with_capacity(BUFFER, draft.scratch()?))))
                .collect::<io::Result<_>>()?;
            let mut zip = ZipWriter::new_stream(draft);
            first.rows[0].begin(&mut zip, count)?;
            Ok(Self { path: path.to_owned(), zip, count, waiting, seed_width })
        };
        begin().map_err(|error| Failure::file("write", path, &error))
    }

    pub fn add(&mut self, record: &Record) -> Result<()> {
        let seed = record.seed(self.seed_width);
        let mut rest = record.rows[1..].iter().chain([&seed]).zip(&mut self.waiting);
        let written = self
            .zip
            .write_all(&record.rows[0].bytes)
            .and_then(|()| rest.try_for_each(|(row, (_, file))| file.write_all(&row.bytes)));
        written.map_err(|error| Failure::file("write", &self.path, &error))
    }

    pub fn commit(mut self) -> Result<()> {
        let finish = || {
            for (row, file) in self.waiting {
                let mut file = file.into_inner()?;
                file.rewind()?;
                row.begin(&mut self.zip, self.count)?;
                io::copy(&mut BufReader::with_capacity(BUFFER, file), &mut self.zip)?;
            }
            Ok(self.zip.finish()?.into_inner())
        };
        finish().map_err(|error| Failure::file("write", &self.path, &error))?.commit()
    }
}
