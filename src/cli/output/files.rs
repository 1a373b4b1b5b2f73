//! Reading within a limit, and saving all or nothing.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use mazewright::format::{self, Format, MAX_FILE_BYTES};
use mazewright::text::grouped;
use tempfile::NamedTempFile;

use super::inputs;
use super::paths::{
    descriptor, destination, input_name, is_folder, is_special, is_standard, is_standard_output, with_suffix,
};
use crate::failure::{Failure, Result, shown};
use crate::terminal::reporter::{Reporter, note};
use crate::terminal::signals::Unfinished;

const BUFFER: usize = 1 << 16;

/// Refuses to write bytes that are not text to a terminal.
pub fn refuse_terminal(format: Format) -> Result<()> {
    if matches!(format, Format::Png | Format::Pdf | Format::Gif) && io::stdout().is_terminal() {
        let extension = format.extension();
        return Err(Failure::Option(format!(
            "a terminal cannot show a .{extension} file: add --save maze.{extension}"
        )));
    }
    Ok(())
}

/// Reads a file or standard input, and lists it among the inputs that no save may replace.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_within_limit(path).inspect(|bytes| inputs::add(path, bytes))
}

/// Stops at the size limit even if the input never ends.
fn read_within_limit(path: &Path) -> Result<Vec<u8>> {
    let limit = MAX_FILE_BYTES as u64;
    let failed = |error| Failure::file("read", path, &error);
    let too_large =
        || Failure::Unreadable(format!("{} is over the limit of {} bytes", input_name(path), grouped(limit)));
    let input: Box<dyn Read> = if is_standard(path) {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(failed)?;
        if file.metadata().map_err(failed)?.len() > limit {
            return first_of_many(file).map_err(failed)?.ok_or_else(too_large);
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    input.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Reads the first line of a JSON Lines file of any length, and one more byte that shows that another line follows.
fn first_of_many(file: File) -> io::Result<Option<Vec<u8>>> {
    let (mut reader, mut bytes) = (BufReader::new(file.take(MAX_FILE_BYTES as u64)), Vec::new());
    if reader.fill_buf()?.starts_with(b"{\"") {
        reader.read_until(b'\n', &mut bytes)?;
    }
    reader.take(1).read_to_end(&mut bytes)?;
    Ok(bytes.ends_with(b"}\n{").then_some(bytes))
}

/// Output on its way to a file or to standard output.
///
/// A file is written beside its destination and renamed over it by [`Self::commit`], so until then
/// the old one is whole, and dropping the draft leaves nothing behind.
pub struct Draft {
    path: PathBuf,
    sink: BufWriter<Sink>,
}

enum Sink {
    Stream(Box<dyn Write>),
    Beside { file: NamedTempFile, destination: PathBuf, _unfinished: Unfinished },
}

impl Draft {
    pub fn new(path: &Path) -> Result<Self> {
        inputs::protect(path)?;
        let sink = Sink::open(path).map_err(|error| Failure::file("write", path, &error))?;
        let path = if is_standard(path) { Path::new("the output") } else { path };
        Ok(Self { path: path.to_owned(), sink: BufWriter::with_capacity(BUFFER, sink) })
    }

    /// Finds out, before any long work, whether a save to `path` could begin.
    pub fn probe(path: &Path) -> Result<()> {
        if is_folder(path) {
            if !path.is_dir() {
                return Err(Failure::File(format!(
                    "cannot write in {}: there is no such folder",
                    shown(path)
                )));
            }
            let tried = tempfile::tempfile_in(path);
            return tried.map(drop).map_err(|error| Failure::file("write in", path, &error.kind().into()));
        }
        // Opening and closing a named pipe would tell its reader that the data had ended.
        if is_special(path) { Ok(()) } else { Self::new(path).map(drop) }
    }

    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        write(&mut self.sink).map_err(|error| Failure::file("write", &self.path, &error))
    }

    /// A nameless file for parts of the output that must wait. It is on the destination's disk, since the usual folder for
    /// such files may be held in memory.
    pub fn scratch(&self) -> io::Result<File> {
        match self.sink.get_ref() {
            Sink::Beside { file, .. } => {
                tempfile::tempfile_in(file.path().parent().unwrap_or(Path::new(".")))
            }
            Sink::Stream(_) => tempfile::tempfile(),
        }
    }

    pub fn commit(self) -> Result<()> {
        let finish = || match self.sink.into_inner().map_err(io::IntoInnerError::into_error)? {
            Sink::Stream(mut stream) => stream.flush(),
            Sink::Beside { file, destination, _unfinished: _until_renamed } => {
                file.as_file().sync_all()?;
                file.persist(destination).map(drop).map_err(|failed| failed.error)
            }
        };
        finish().map_err(|error| Failure::file("write", &self.path, &error))
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if is_standard_output(path) {
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        // The shell has already opened this descriptor, and has truncated it if that was wanted.
        if descriptor(path).is_some() {
            return Ok(Self::Stream(Box::new(File::options().append(true).open(path)?)));
        }
        let old = fs::metadata(path).ok();
        if let Some(old) = &old {
            // This refuses a folder, and a read-only file, which a rename would replace regardless.
            let file = File::options().write(true).open(path)?;
            if !old.is_file() {
                return Ok(Self::Stream(Box::new(file)));
            }
        }
        // Saving through a symbolic link changes the file and keeps the link.
        let destination = destination(path);
        if destination.is_symlink() {
            return Err(io::Error::other("its symbolic links go round in a circle"));
        }
        let folder = destination.parent().filter(|folder| !folder.as_os_str().is_empty());
        let (file, unfinished) = Unfinished::create(|| {
            let folder = folder.unwrap_or(Path::new("."));
            tempfile::Builder::new().prefix(".mazewright-").make_in(folder, |name| File::create_new(name))
        })?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Beside { file, destination, _unfinished: unfinished })
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::Beside { file, .. } => file.as_file_mut(),
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// Saves `bytes`, all or nothing.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut draft = Draft::new(path)?;
    draft.write(|out| out.write_all(bytes))?;
    draft.commit()
}

/// Whether saving `bytes` at `path` would change something that is already there.
fn is_taken(path: &Path, bytes: &[u8]) -> bool {
    let has_length =
        || fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() == bytes.len() as u64);
    path.symlink_metadata().is_ok() && !(has_length() && fs::read(path).is_ok_and(|old| old == bytes))
}

/// Saves under a name that the user did not choose, which must not be taken. A file that is there already has the same content.
fn save_if_new(path: &Path, bytes: &[u8]) -> Result<()> {
    if path.exists() { Ok(()) } else { save(path, bytes) }
}

/// Saves a file in a folder under its own name, or with `-2`, `-3` and so on if that is taken. Returns its path.
fn save_in(folder: &Path, file: &format::File) -> Result<PathBuf> {
    let first = folder.join(&file.name);
    let (mut path, mut number) = (first.clone(), 1_u64);
    while is_taken(&path, &file.bytes) {
        number += 1;
        path = with_suffix(&first, &format!("-{number}"));
    }
    save_if_new(&path, &file.bytes).map(|()| path)
}

/// Saves an export's first file at `path`, and any that it refers to beside it.
pub fn save_export(path: &Path, export: &[format::File], reporter: Reporter) -> Result<()> {
    let Some((main, companions)) = export.split_first() else { return Ok(()) };
    for companion in companions {
        let beside =
            if is_folder(path) { path.join(&companion.name) } else { path.with_file_name(&companion.name) };
        if is_standard_output(path) {
            note(format_args!("this needs {} beside it, which --save FILE writes", companion.name));
        } else if is_taken(&beside, &companion.bytes) {
            // The main file refers to it by name, so it cannot be given another.
            note(format_args!(
                "{} has been changed, and is used as it is; delete it to get a new one",
                shown(&beside)
            ));
        } else {
            save_if_new(&beside, &companion.bytes)?;
            reporter.saved(&beside);
        }
    }
    if is_folder(path) {
        reporter.saved(&save_in(path, main)?);
    } else {
        save(path, &main.bytes)?;
        reporter.saved(path);
    }
    Ok(())
}
