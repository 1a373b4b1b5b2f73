//! Which format a maze is written in, and where it goes.

pub mod figures;
pub mod files;
mod inputs;
mod npz;
pub mod paths;
mod rewrite;
pub mod writer;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mazewright::format::{self, EXPORT_OPTIONS, Format, Options, Style};
use mazewright::recipe::Compat;
use mazewright::text::{Keyed, listed};
use mazewright::{Grid, Source, Tiling};

use crate::failure::{Failure, Result, shown};
use crate::flags::export::ExportFlags;
use crate::flags::values::key;
use crate::terminal::progress::Progress;
use crate::terminal::reporter::{Reporter, note};
use files::Draft;
use writer::{Content, Destination, Writer, Written};

/// Saving text prints it too, as py_maze does, up to this many cells.
const ECHO_CELLS: u32 = 10_000;

/// Extensions of formats that cannot be written. Any other unknown extension gets text.
const FOREIGN: &str = "3mf 7z ai avi avif blend bmp bz2 dae doc docx dwg dxf emf eps fbx gcode glb gltf gz h5 hdf5 heic htm html \
    ico jfif jpe jpeg jpg jxl ldtk mat maz mkv mov mp4 npy num obj odg odp ods odt parquet pbm pgm pickle pkl ply ppm ppt pptx ps \
    psd pt rar rtf scad sqlite step stp svgz tar tex tga tgz tif tiff tmx toml tscn tsv webm webp wmf xcf xls xlsx xml xz yaml yml zip zst";

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Save to a file, to a folder if it ends in /, or with - to standard output
    #[arg(short = 'o', long, value_name = "FILE", conflicts_with = "link")]
    save: Option<PathBuf>,
    /// What to write [default: by the extension of --save, or else text]
    #[arg(short, long, value_parser = kind(), ignore_case = true, conflicts_with = "link")]
    format: Option<Kind>,
    /// The character of printed walls [default: ascii]
    #[arg(long, value_parser = key::<Style>(), ignore_case = true)]
    pub style: Option<Style>,
    /// Keep standard output to the maze alone; the seed goes to standard error
    #[arg(short, long)]
    pub quiet: bool,
    #[command(flatten)]
    pub export: ExportFlags<false>,
    /// The length of a GIF or of --animate, 1 to 60 [default: 8]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=60), help_heading = "Pictures and print")]
    seconds: Option<u8>,
}

impl OutputArgs {
    pub fn seconds(&self) -> u8 {
        self.seconds.unwrap_or(8)
    }
}

/// What to write.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Nothing,
    /// One file of arrays for a whole series.
    Npz,
    Each(Format),
}

fn kind() -> impl TypedValueParser<Value = Kind> {
    let formats = Format::ALL.iter().map(|format| PossibleValue::new(format.key()).aliases(format.aliases()));
    let other = |key: &str| if key.eq_ignore_ascii_case("npz") { Kind::Npz } else { Kind::Nothing };
    PossibleValuesParser::new(formats.chain(["npz".into(), "none".into()]))
        .map(move |key| Format::from_key(&key).map_or(other(&key), Kind::Each))
}

/// The destination of one maze or a series.
pub struct Output {
    format: Option<Format>,
    options: Options,
    save: Option<PathBuf>,
    count: u32,
    /// The single file that a series is written to as JSON Lines.
    lines: Option<Draft>,
    is_npz: bool,
    npz: Option<npz::Archive>,
    /// How many mazes of the series lack something that their recipe asked for.
    shortfalls: u32,
    /// The warnings that have been given, so that a series gives each once.
    warnings: Vec<String>,
    pub reporter: Reporter,
}

impl Output {
    /// Checks the options, and that a save could begin.
    pub fn new(
        args: &OutputArgs,
        count: u32,
        solution: bool,
        animated: bool,
        compat: Option<Compat>,
    ) -> Result<Self> {
        let is_named_npz =
            args.save.as_deref().and_then(Path::extension).is_some_and(|it| it.eq_ignore_ascii_case("npz"));
        let implied =
            || if is_named_npz { Ok(Kind::Npz) } else { format_of(args.save.as_deref()).map(Kind::Each) };
        let (format, is_npz) = match args.format.map_or_else(implied, Ok)? {
            Kind::Nothing => (None, false),
            Kind::Npz => (Some(Format::Tiles), true),
            Kind::Each(format) => (Some(format), false),
        };
        let mut options = args.export.options()?;
        options.seconds = args.seconds().into();
        (options.format, options.style) = (format.unwrap_or_default(), args.style.unwrap_or_default());
        (options.solution, options.compat) = (solution, compat);

        let path = args.save.as_deref().unwrap_or(Path::new("-"));
        match format {
            None if args.save.is_some() => {
                return Err(Failure::option("--format none has nothing to --save"));
            }
            _ if is_npz
                && (paths::is_folder(path)
                    || paths::is_standard_output(path) && io::stdout().is_terminal()) =>
            {
                return Err(Failure::option("npz is one file: add --save mazes.npz"));
            }
            _ if is_npz => {}
            None | Some(Format::Text | Format::Json | Format::Steps) => {}
            Some(Format::Tiles) if count == 1 => {}
            Some(format) if paths::is_standard_output(path) && count > 1 => {
                let extension = format.extension();
                return Err(Failure::Option(format!(
                    "--count needs a file for each maze: add --save maze.{extension}"
                )));
            }
            Some(format) if paths::is_standard_output(path) => files::refuse_terminal(format)?,
            Some(_) => {}
        }
        note_unused(
            format,
            args.export
                .given()
                .chain(args.style.filter(|_| !animated).map(|_| "style"))
                .chain(args.seconds.filter(|_| !animated).map(|_| "seconds")),
        );
        Draft::probe(&nth_path(path, options.format, 0, if is_npz { 1 } else { count }))?;
        let is_printed = matches!(format, None | Some(Format::Text)) && args.save.is_none();
        let reporter = Reporter::writing(path, !is_printed, args.quiet);
        Ok(Self {
            format,
            options,
            save: args.save.clone(),
            count,
            lines: None,
            is_npz,
            npz: None,
            shortfalls: 0,
            warnings: Vec::new(),
            reporter,
        })
    }

    /// Marks the mazes as made from a recipe, and switches to another program's file formats if `compat` names one.
    pub fn follow(&mut self, compat: Option<Compat>) {
        (self.options.compat, self.options.trusts_recipe) = (compat, true);
    }

    /// Sets whether py_maze's JSON includes its measures.
    pub fn measure(&mut self, stats: bool) {
        self.options.stats = stats;
    }

    /// Refuses a grid that the format cannot hold.
    pub fn check(&self, tiling: Option<Tiling>, cells: u64) -> Result<()> {
        let is_py_json = self.format == Some(Format::Json) && self.options.compat.is_some();
        if is_py_json && tiling != Some(Tiling::Square) {
            return Err(Failure::option("--compat: py_maze's JSON is for square grids only"));
        }
        Ok(self.format.map_or(Ok(()), |format| format.check(tiling, cells))?)
    }

    /// Refuses a grid that cannot be written with these options, before the maze is made.
    pub fn check_grid(&mut self, grid: &Grid, collectibles: u64) -> Result<()> {
        self.options.printed = self.save.is_none();
        Ok(self.format.map_or(Ok(()), |_| self.options.check_for(grid, collectibles))?)
    }

    /// Refuses, before the maze is made, a save that would replace a file that was read to make it.
    pub fn protect_inputs(&self) -> Result<()> {
        self.path().map_or(Ok(()), |path| {
            inputs::protect(&nth_path(path, self.options.format, 0, if self.is_npz { 1 } else { self.count }))
        })
    }

    /// Lets a loaded maze be saved over its own file if nothing is lost by that, and refuses the save otherwise.
    pub fn check_rewrite(&self, source: &Source) -> Result<()> {
        let Some(path) = self.path().filter(|path| inputs::includes(path)) else { return Ok(()) };
        if !rewrite::keeps_all(&files::read(path)?, source, &self.options) {
            return Err(Failure::Option(format!(
                "--save: {} holds more than this maze as it would be saved, and that would be lost; save to another file",
                shown(path)
            )));
        }
        inputs::release(path);
        Ok(())
    }

    fn path(&self) -> Option<&Path> {
        self.save.as_deref()
    }

    pub fn is_npz(&self) -> bool {
        self.is_npz
    }

    pub fn writer(&self) -> Writer {
        Writer {
            options: self.format.map(|_| self.options.clone()),
            destination: match self.path() {
                _ if self.is_npz => Destination::Npz,
                Some(path) if paths::is_folder(path) => Destination::Folder,
                _ if self.count > 1 => Destination::Series,
                _ => Destination::Single,
            },
            is_made: self.options.trusts_recipe,
        }
    }

    /// Says what a file loses of its maze, or else that it has a quest or costs which it does not show.
    fn warn(&mut self, written: &Written) {
        let unseen = match self.format {
            Some(Format::Text) => Some("text"),
            Some(Format::Png) if self.options.tile.is_some() => Some("a PNG of tiles"),
            Some(Format::Svg) if self.options.outline => Some("an outline"),
            _ => None,
        };
        let unseen = unseen.and_then(|file| match written {
            Written { has_quest: true, .. } => {
                Some(format!("{file} does not show the quest; json, tiled and the drawings do"))
            }
            Written { has_costs: true, .. } => {
                Some(format!("{file} does not show the costs; json and the drawings do"))
            }
            _ => None,
        });
        if let Some(warning) = written.losses.clone().or(unseen).filter(|it| !self.warnings.contains(it)) {
            note(&warning);
            self.warnings.push(warning);
        }
    }

    /// Writes maze number `index` of the series.
    pub fn put(&mut self, written: Written, index: u32) -> Result<()> {
        let format = self.options.format;
        self.warn(&written);
        self.note_shortfall(written.shortfall.as_deref(), index);
        let export = match written.content {
            Content::Arrays(record) => return self.put_arrays(&record, index),
            Content::Nothing => return Ok(()),
            Content::Files(files) => files,
            Content::Text(text) => {
                return self.put_text(0, index, |_, out| out.write_all(&text));
            }
            Content::Stream(maze) => {
                let (source, mut options) = *maze;
                let cells = source.puzzle.grid().len();
                return self.put_text(cells, index, |printed, out| {
                    options.printed = printed;
                    format::write_text(&source, &options, out)
                });
            }
        };
        let path = self.save.clone().unwrap_or_else(|| "-".into());
        if !format.is_a_line() || paths::is_folder(&path) {
            return files::save_export(&paths::numbered(&path, index, self.count), &export, self.reporter);
        }
        let mut lines = self.lines.take().map_or_else(|| Draft::new(&path), Ok)?;
        lines.write(|out| out.write_all(&export[0].bytes).and_then(|()| out.flush()))?;
        if index + 1 < self.count {
            self.lines = Some(lines);
            return Ok(());
        }
        lines.commit()?;
        self.reporter.saved(&path);
        Ok(())
    }

    /// Says what the first maze to lack something lacks, and at the end of a series how many do.
    fn note_shortfall(&mut self, shortfall: Option<&str>, index: u32) {
        self.shortfalls += u32::from(shortfall.is_some());
        match shortfall.filter(|_| self.shortfalls == 1) {
            Some(sentence) if self.count > 1 => note(format_args!("maze {}: {sentence}", index + 1)),
            Some(sentence) => note(sentence),
            None => {}
        }
        if index + 1 == self.count && self.shortfalls > 1 {
            note(format_args!(
                "{} of the {} mazes have less than was asked for",
                self.shortfalls, self.count
            ));
        }
    }

    fn put_arrays(&mut self, record: &npz::Record, index: u32) -> Result<()> {
        let path = self.save.clone().unwrap_or_else(|| "-".into());
        let mut archive = self.npz.take().map_or_else(|| npz::Archive::new(&path, record, self.count), Ok)?;
        archive.add(record)?;
        if index + 1 < self.count {
            self.npz = Some(archive);
            return Ok(());
        }
        archive.commit().map(|()| self.reporter.saved(&path))
    }

    /// Writes text to the save path or the terminal. `write` is passed `true` for the printed form, and `false` for a save.
    fn put_text(
        &self,
        cells: u32,
        index: u32,
        mut write: impl FnMut(bool, &mut dyn io::Write) -> io::Result<()>,
    ) -> Result<()> {
        let mut stream = |path: &Path, printed| {
            let mut draft = Draft::new(path)?;
            // On a terminal the text is its own sign of progress.
            let unseen =
                if paths::is_standard_output(path) && io::stdout().is_terminal() { 0 } else { cells };
            Progress::during("Writing", unseen, || draft.write(|out| write(printed, out)))?;
            draft.commit()
        };
        let Some(path) = &self.save else { return stream(Path::new("-"), true) };
        let path = paths::numbered(path, index, self.count);
        stream(&path, false)?;
        if !paths::is_standard_output(&path) && !self.reporter.quiet && self.count == 1 && cells <= ECHO_CELLS
        {
            self.reporter.printed(stream(Path::new("-"), true))?;
        }
        if index == 0 && (self.options.solution || self.options.style != Style::Ascii) {
            self.reporter.remark("note: a text save has no route and no style, so that py_maze can open it");
        }
        self.reporter.saved(&path);
        Ok(())
    }
}

/// Where maze number `index` of a series of `count` is saved. JSON has them all in one file.
fn nth_path(path: &Path, format: Format, index: u32, count: u32) -> PathBuf {
    if format.is_a_line() { path.to_owned() } else { paths::numbered(path, index, count) }
}

/// Prints a note that names the given options that the format ignores.
fn note_unused<'a>(format: Option<Format>, given: impl Iterator<Item = &'a str>) {
    let is_used = |key: &str| {
        EXPORT_OPTIONS.iter().any(|option| {
            option.key == key && format.is_some_and(|format| option.used_by.0.contains(&format))
        })
    };
    let unused: Vec<_> = given.filter(|key| !is_used(key)).map(|key| format!("--{key}")).collect();
    if !unused.is_empty() {
        note(format_args!(
            "the format {} has no use for {}",
            format.map_or("none", Keyed::key),
            listed(&unused, "and")
        ));
    }
}

/// The format that a file's extension implies.
pub fn format_of(save: Option<&Path>) -> Result<Format> {
    let extension = save.filter(|path| !paths::is_folder(path)).and_then(Path::extension).unwrap_or_default();
    let extension = extension.to_string_lossy().to_ascii_lowercase();
    if FOREIGN.split(' ').any(|foreign| foreign == extension) {
        let known: Vec<_> = Format::ALL
            .iter()
            .filter(|&&format| format != Format::Steps)
            .map(|format| format!(".{}", format.extension()))
            .collect();
        return Err(Failure::Option(format!("--save: .{extension} is not {}", listed(&known, "or"))));
    }
    let is_lines = matches!(extension.as_str(), "jsonl" | "ndjson");
    Ok(if is_lines { Format::Json } else { Format::from_extension(&extension).unwrap_or_default() })
}
