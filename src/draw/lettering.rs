//! Capitals and digits as pen strokes, to name the lanes and floors of a picture in any format without a font.

use kurbo::{BezPath, Point};

/// Each character, then its strokes. A stroke is pairs of digits: 0 to 4 across, and 0 to 6 down.
const GLYPHS: &str = "A062046 1434|B06003041423303 3344453606|C4130100105163645|D00304145360600|E40000646 0333|F400006 0333|\
    G41301001051636454323|H0006 4046 0343|I1030 2026 1636|J4045361605|K0006 4004 1346|L000646|M0600234046|N06004640|\
    O103041453616050110|P06003041423303|Q103041453616050110 2446|R06003041423303 2346|S413010010213334445361605|\
    T0040 2026|U000516364540|V002640|W0016223640|X0046 4006|Y002340 2326|Z00400646|0103041453616050110|\
    1112026 1636|201103041420646|30110304142334445361605 2333|436300444|5400002324345361605|6413010010516364544331304|\
    7004016|813020110304142331304051636454433|9051636454130100102133342|-1333|*2024 0143 4103|,2516|:2222 2525|\
    .1516|=0242 0444|+0343 2125|(30121436|)10323416|x0246 4206|'2021";

/// How far the pen moves on after a character, where a letter is 6 tall.
fn advance(letter: char) -> f64 {
    if letter == '.' { 2.6 } else { 5.2 }
}

/// The strokes of a line of text `height` tall, with the middle of its top at `at`.
pub(crate) fn line(text: &str, at: Point, height: f64) -> BezPath {
    let (unit, mut path, mut pen) = (height / 6.0, BezPath::new(), 0.0);
    let left = at.x - (width(text) * height) / 2.0;
    for letter in text.replace('é', "e").to_ascii_uppercase().replace('×', "x").chars() {
        let strokes = GLYPHS.split('|').find_map(|glyph| glyph.strip_prefix(letter)).unwrap_or_default();
        let nudge = if letter == '.' { -0.45 } else { 0.0 };
        for stroke in strokes.split(' ') {
            for (index, [x, y]) in stroke.as_bytes().as_chunks::<2>().0.iter().enumerate() {
                let (x, y) = (f64::from(x - b'0') * 0.85 + pen + nudge, f64::from(y - b'0'));
                let point = Point::new(left + x * unit, at.y + y * unit);
                if index == 0 { path.move_to(point) } else { path.line_to(point) }
            }
        }
        pen += advance(letter);
    }
    path
}

/// The width of a line of text, as a multiple of its height.
pub(crate) fn width(text: &str) -> f64 {
    (text.chars().map(advance).sum::<f64>() - 1.8) / 6.0
}

/// Like [`line`], with the middle of the text at `at`, and shrunk if it would be wider than `room`.
pub(crate) fn fitted(text: &str, at: Point, height: f64, room: f64) -> BezPath {
    let height = height.min(room / width(text));
    line(text, at - (0.0, height / 2.0), height)
}
