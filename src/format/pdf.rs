//! PDF: a document of vector pages.

use kurbo::Size;
use pdf_writer::{Filter, Name, Pdf, Ref, TextStr};

use super::PaperSize;
use super::pdf_page::{FONTS, PdfPage};
use super::{Options, type_face};
use crate::draw::Palette;
use crate::{Result, Source};

/// One maze on one page, which is turned on its side for a wide maze.
pub(super) fn single_page(source: &Source, options: &Options) -> Result<Vec<u8>> {
    let print = options.print_drawing(&source.puzzle);
    let mut document = PdfDocument::new(options, print.frame().width() > 1.25 * print.frame().height())?;
    let mut page = document.new_page(&options.title)?;
    page.maze(source, &print, page.body, "")?;
    page.legend(&print)?;
    document.add(page);
    let title = if options.title.is_empty() { source.label() } else { options.title.clone() };
    Ok(document.finish(&title, source.recipe.as_ref().map(ToString::to_string), super::record::of(source)))
}

/// Pages, each compressed as it is added.
pub(super) struct PdfDocument {
    size: Size,
    palette: Palette,
    tinted: bool,
    pages: Vec<Vec<u8>>,
}

impl PdfDocument {
    pub(super) fn new(options: &Options, landscape: bool) -> Result<Self> {
        type_face::encoded(&options.title)?;
        let (short, long) = if options.page == PaperSize::A4 { (595.276, 841.89) } else { (612.0, 792.0) };
        let size = if landscape { Size::new(long, short) } else { Size::new(short, long) };
        Ok(Self {
            size,
            palette: options.palette(),
            tinted: options.paper.is_some_and(|paper| paper != super::Colour(0xff_ffff)),
            pages: Vec::new(),
        })
    }

    /// A new page under a heading, if that is not empty.
    pub(super) fn new_page(&self, heading: &str) -> Result<PdfPage> {
        PdfPage::new(self.size, &self.palette, self.tinted, heading)
    }

    pub(super) fn add(&mut self, page: PdfPage) {
        self.pages.push(miniz_oxide::deflate::compress_to_vec_zlib(&page.finish(), 6));
    }

    pub(super) fn finish(self, title: &str, recipe: Option<String>, record: Option<String>) -> Vec<u8> {
        let mut pdf = Pdf::new();
        let [catalog, tree, info, regular, bold] = [1, 2, 3, 4, 5].map(Ref::new);
        let ids =
            (0..self.pages.len() as i32).map(|index| (Ref::new(6 + 2 * index), Ref::new(7 + 2 * index)));
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).kids(ids.clone().map(|ids| ids.0)).count(self.pages.len() as i32);
        let mut about = pdf.document_info(info);
        about.title(TextStr(title)).creator(TextStr("Mazewright"));
        if let Some(recipe) = recipe {
            about.subject(TextStr(&recipe));
        }
        if let Some(record) = record {
            about.keywords(TextStr(&record));
        }
        drop(about);
        for (id, (_, font)) in [regular, bold].into_iter().zip(FONTS) {
            pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let area = pdf_writer::Rect::new(0.0, 0.0, self.size.width as f32, self.size.height as f32);
        for ((id, content), bytes) in ids.zip(&self.pages) {
            let mut page = pdf.page(id);
            page.parent(tree).media_box(area).contents(content);
            page.resources().fonts().pair(FONTS[0].0, regular).pair(FONTS[1].0, bold);
            drop(page);
            pdf.stream(content, bytes).filter(Filter::FlateDecode);
        }
        pdf.finish()
    }
}
