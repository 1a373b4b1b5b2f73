//! What can be asked of an export. The page offers it, and [`crate::format`] carries it out.

mod format;
mod options;

pub use format::Format;
pub(crate) use options::{EXPORT_OPTIONS, ExportOption, Field};
pub use options::{Options, PaperSize, Style, Walk};
