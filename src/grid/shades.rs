//! Telling the dark parts of a picture from the light ones.

/// How light a colour looks, from 0 to 255.
pub fn luma(red: u8, green: u8, blue: u8) -> u8 {
    ((54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue)) >> 8) as u8
}

/// The shade that best parts some shades into dark ones, which are under it, and light ones, by Otsu's method.
/// Of several that do equally well, it is the nearest to mid-grey.
pub(crate) fn dividing_shade(shades: impl Iterator<Item = u8>) -> u8 {
    let mut counts = [0.0; 256];
    shades.for_each(|shade| counts[usize::from(shade)] += 1.0);
    let add = |[count, sum]: [f64; 2], shade: u8| {
        [count + counts[usize::from(shade)], sum + counts[usize::from(shade)] * f64::from(shade)]
    };
    let all = (0..=255).fold([0.0; 2], add);
    let (mut dark, mut best) = ([0.0; 2], (0.0, 128_u8));
    for divide in 1..=255 {
        dark = add(dark, divide - 1);
        let light = [all[0] - dark[0], all[1] - dark[1]];
        let spread = (dark[1] * light[0] - light[1] * dark[0]).powi(2) / (dark[0] * light[0]).max(1.0);
        if spread > best.0 || spread >= best.0 && divide <= 128 && spread > 0.0 {
            best = (spread, divide);
        }
    }
    best.1
}

/// The threshold, and whether to invert it, that make a picture's subject its shape: see
/// [`Stencil::from_pixels`](super::Stencil::from_pixels). The subject is what is darker than its ground, or all that is
/// not transparent if that is pale.
pub fn shape_threshold(rgba: &[u8]) -> (u8, bool) {
    let shades = || {
        rgba.as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue, alpha]| (alpha >= 128).then(|| luma(red, green, blue)))
    };
    let (opaque, dark) =
        (shades().flatten().count(), shades().flatten().filter(|&shade| shade < 128).count());
    if 20 * dark < opaque && 10 * opaque < 9 * shades().count() {
        return (128, true);
    }
    (dividing_shade(shades().map(|shade| shade.unwrap_or(255))), false)
}
