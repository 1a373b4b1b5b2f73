//! PNG mazes and masks.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"\x89PNG") {
        mazewright_fuzz::read(bytes, None);
        drop(mazewright::format::read_mask(bytes));
    } else if let [width, bits @ ..] = bytes {
        // Random bytes are seldom a PNG, so the rest become the pixels of one.
        let width = usize::from(width % 48) + 1;
        let (stride, mut file) = (width.div_ceil(8), Vec::new());
        let mut encoder = png::Encoder::new(&mut file, width as u32, (bits.len() / stride) as u32);
        encoder.set_depth(png::BitDepth::One);
        encoder.set_compression(png::Compression::NoCompression);
        let pixels = &bits[..bits.len() / stride * stride];
        if encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels)).is_ok() {
            mazewright_fuzz::read(&file, None);
        }
    }
});
