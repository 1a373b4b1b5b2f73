//! The readers of drawn mazes, given blocks of eight colours between lines of any thickness.
#![no_main]

const COLOURS: [[u8; 3]; 8] =
    [[255; 3], [0; 3], [255; 3], [0; 3], [130; 3], [230, 20, 20], [0, 170, 30], [225, 235, 255]];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [columns, wall, room, margin, tiles @ ..] = bytes else { return };
    let [columns, wall, room, margin] =
        [columns % 16 + 1, wall % 8 + 1, room % 14 + 1, margin % 4].map(usize::from);
    let side = |tiles: usize| (tiles / 2 * (wall + room) + tiles % 2 * wall) * 2 / 3 + 2 * margin + 1;
    let tile = |pixel: usize| {
        pixel
            .checked_sub(margin)
            .map(|at| at * 3 / 2)
            .map(|at| at / (wall + room) * 2 + usize::from(at % (wall + room) >= wall))
    };
    let (width, height) = (side(columns), side((tiles.len() / columns).min(16)));
    let colour = |index: usize| {
        let at = tile(index % width).zip(tile(index / width)).filter(|at| at.0 < columns);
        COLOURS[at.and_then(|(x, y)| tiles.get(y * columns + x)).map_or(0, |&tile| usize::from(tile % 8))]
    };
    let (pixels, mut file): (Vec<u8>, _) = ((0..width * height).flat_map(colour).collect(), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::NoCompression);
    if encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).is_ok() {
        mazewright_fuzz::read(&file, None);
    }
});
