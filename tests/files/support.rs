use std::io::Cursor;

use mazewright::format::{self, Assumption, File, Loaded, Options, ReadOptions, Topic};
use mazewright::{Error, Source};

/// Options from `key=value&key=value`, with no escapes.
pub fn options(settings: &str) -> Options {
    let mut options = Options::default();
    for (key, value) in settings.split('&').filter_map(|pair| pair.split_once('=')) {
        options.set(key, value).unwrap();
    }
    options
}

pub fn source(query: &str) -> Source {
    Source::build(&crate::core::recipe(query)).unwrap()
}

pub fn file(source: &Source, settings: &str) -> File {
    format::export(source, &options(settings), |_| ()).unwrap().remove(0)
}

pub fn text(source: &Source, settings: &str) -> String {
    String::from_utf8(file(source, settings).bytes).unwrap()
}

#[track_caller]
pub fn load(bytes: impl AsRef<[u8]>) -> Loaded {
    let bytes = bytes.as_ref();
    format::read(bytes, &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(bytes)))
}

/// The maze that was read, and all that was assumed except for what was passed over.
pub fn essence(loaded: Loaded) -> (Source, Vec<Assumption>) {
    (loaded.source, loaded.assumptions.into_iter().filter(|it| it.topic != Topic::PassedOver).collect())
}

pub fn passes_over(loaded: &Loaded) -> bool {
    loaded.assumptions.iter().any(|it| it.topic == format::Topic::PassedOver)
}

#[track_caller]
pub fn assert_unreadable(bytes: impl AsRef<[u8]>, expected: &str) {
    match format::read(bytes.as_ref(), &ReadOptions::default()) {
        Err(Error::Unreadable(message)) => {
            assert!(message.contains(expected), "{message:?} lacks {expected:?}");
        }
        other => panic!("expected {expected:?}, got {other:?}"),
    }
}

#[track_caller]
pub fn assert_too_large(bytes: impl AsRef<[u8]>, expected: &str) {
    let outcome = format::read(bytes.as_ref(), &ReadOptions::default());
    assert!(matches!(&outcome, Err(Error::TooLarge(message)) if message.contains(expected)), "{outcome:?}");
}

/// A decoded picture of ours.
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Pixels {
    pub fn of_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut rgba).unwrap();
        Self { width: frame.width, height: frame.height, rgba }
    }

    pub fn all(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }
}

/// A grey PNG with a shade for each column and row.
pub fn png(width: u32, height: u32, shade: impl Fn(u32, u32) -> u8) -> Vec<u8> {
    let pixels: Vec<u8> = (0..width * height).map(|index| shade(index % width, index / width)).collect();
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, width, height).write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

/// Each stream of one of our PDFs, inflated.
pub fn streams(pdf: &[u8]) -> Vec<Vec<u8>> {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"\nstream\n"));
    starts.map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[at + 8..]).unwrap()).collect()
}

/// The content of each page. They come before the fonts.
pub fn pages(pdf: &[u8]) -> Vec<String> {
    let count = String::from_utf8_lossy(pdf).matches("/Type /Page\n").count();
    streams(pdf).into_iter().take(count).map(|page| page.into_iter().map(char::from).collect()).collect()
}
