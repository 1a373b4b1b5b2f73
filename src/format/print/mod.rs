//! Printed pages: type, the layout of a sheet, books, and the PDF that holds them.

pub(super) mod book;
pub(super) mod book_list;
pub(super) mod book_mazes;
pub(super) mod pdf;
pub(super) mod pdf_font;
mod press;
pub(super) mod sheet;
pub(super) mod typeset;
