//! What the path of an input or an output stands for.

use std::fs;
use std::path::{Path, PathBuf};

use crate::failure::shown;

/// Whether a path is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether a save to a path goes to standard output: the path is `-`, or a name such as `/dev/stdout`.
pub fn is_standard_output(path: &Path) -> bool {
    is_standard(path) || descriptor(path) == Some(1)
}

/// A path, followed by each target in its chain of symbolic links. The last need not exist.
fn hops(path: &Path) -> impl Iterator<Item = PathBuf> {
    let onward = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), onward).take(40)
}

/// The file that a save to a path replaces or makes.
pub fn destination(path: &Path) -> PathBuf {
    hops(path).last().unwrap_or_default()
}

/// The open descriptor that a path such as `/dev/stdout` or `/dev/fd/3` stands for.
pub fn descriptor(path: &Path) -> Option<u32> {
    let listing = fs::canonicalize("/dev/fd").ok()?;
    let listed = hops(path).find(|hop| {
        hop.parent().and_then(|folder| fs::canonicalize(folder).ok()).as_ref() == Some(&listing)
    })?;
    listed.file_name()?.to_str()?.parse().ok()
}

/// Whether a save to `output` would replace the file that is read as `input`.
pub fn replaces(output: &Path, input: &Path) -> bool {
    input_file(input).is_some_and(|input| replaced_file(output) == Some(input))
}

/// The real path of the file that is read as `input`, unless that is a pipe or a device.
pub fn input_file(input: &Path) -> Option<PathBuf> {
    real_file(if is_standard(input) { Path::new("/dev/stdin") } else { input })
}

/// The real path of the file that a save to `output` would replace, if there is one.
pub fn replaced_file(output: &Path) -> Option<PathBuf> {
    real_file(output).filter(|_| !is_standard(output) && descriptor(output).is_none())
}

fn real_file(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok().filter(|real| real.is_file())
}

/// Whether a path ends in a separator, which asks for files with generated names in that folder.
pub fn is_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator)
}

/// Whether a path is a device, a named pipe or an open descriptor.
pub fn is_special(path: &Path) -> bool {
    descriptor(path).is_some() || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

pub fn input_name(path: &Path) -> String {
    if is_standard(path) { "standard input".to_owned() } else { shown(path) }
}

/// `maze.svg` as the third of twelve is `maze-03.svg`.
pub fn numbered(path: &Path, index: u32, count: u32) -> PathBuf {
    if count == 1 || is_standard(path) || is_folder(path) || is_special(path) {
        return path.to_owned();
    }
    with_suffix(path, &format!("-{:01$}", index + 1, count.ilog10() as usize + 1))
}

/// A path with `suffix` added before its extension.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
