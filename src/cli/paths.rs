//! What the path of an input or an output stands for.

use std::fs;
use std::path::{Path, PathBuf};

use super::failure::shown;

/// Whether a path is `-`, which stands for standard input or output.
pub(super) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether a path ends in a separator, which asks for files in it under names of their own.
pub(super) fn is_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator)
}

/// Whether a path is a device or a named pipe.
pub(super) fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// The name of an input, for messages.
pub(super) fn input_name(path: &Path) -> String {
    if is_standard(path) { "standard input".to_owned() } else { shown(path) }
}

/// `maze.svg` as the third of twelve is `maze-03.svg`.
pub(super) fn numbered(path: &Path, index: u32, count: u32) -> PathBuf {
    if count == 1 || is_standard(path) || is_folder(path) || is_special(path) {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{:01$}", index + 1, count.ilog10() as usize + 1));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
