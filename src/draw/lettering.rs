//! Capitals and digits as pen strokes, to name the lanes and floors of a picture in any format without a font.

use kurbo::{BezPath, Point};

/// Each character, then its strokes. A stroke is pairs of digits: 0 to 4 across, and 0 to 6 down.
const GLYPHS: &str = "A062046 1434|B06003041423303 3344453606|C4130100105163645|D00304145360600|E40000646 0333|F400006 0333|\
    G41301001051636454323|H0006 4046 0343|I1030 2026 1636|J4045361605|K0006 4004 1346|L000646|M0600234046|N06004640|\
    O103041453616050110|P06003041423303|Q103041453616050110 2446|R06003041423303 2346|S413010010213334445361605|\
    T0040 2026|U000516364540|V002640|W0016223640|X0046 4006|Y002340 2326|Z00400646|0103041453616050110 3115|\
    1112026 1636|201103041420646|30110304142334445361605 2333|436300444|5400002324345361605|6413010010516364544331304|\
    7004016|813020110304142331304051636454433|9051636454130100102133342|-1333|*2024 0143 4103|,2516|:2222 2525";

/// The strokes of a line of text `height` tall, with the middle of its top at `at`.
pub(crate) fn line(text: &str, at: Point, height: f64) -> BezPath {
    let (unit, mut path) = (height / 6.0, BezPath::new());
    let left = at.x - (width(text) * height) / 2.0;
    for (place, letter) in (0..).zip(text.replace('é', "e").to_ascii_uppercase().chars()) {
        let strokes = GLYPHS.split('|').find_map(|glyph| glyph.strip_prefix(letter)).unwrap_or_default();
        for stroke in strokes.split(' ') {
            for (index, [x, y]) in stroke.as_bytes().as_chunks::<2>().0.iter().enumerate() {
                let (x, y) = (f64::from(x - b'0') * 0.85 + 5.2 * f64::from(place), f64::from(y - b'0'));
                let point = Point::new(left + x * unit, at.y + y * unit);
                if index == 0 { path.move_to(point) } else { path.line_to(point) }
            }
        }
    }
    path
}

/// The width of a line of text, as a multiple of its height.
pub(crate) fn width(text: &str) -> f64 {
    (5.2 * text.chars().count() as f64 - 1.8) / 6.0
}
