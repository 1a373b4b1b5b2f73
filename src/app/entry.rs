//! A place as an entry in the browser's history: its link, then `#` and the rest as a query.

use form_urlencoded::Serializer;

use super::place::{ImageUse, Place, Tool};
use super::stage::SavedGame;
use crate::recipe::Link;
use crate::text::Keyed;

fn joined(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(".")
}

/// The entry of a place whose link is `query`.
pub(super) fn write(place: &Place, query: &str) -> String {
    let Place { tool, sizing, outline, record, game, .. } = place;
    let image = |image: ImageUse| joined(&[image.id, image.threshold.into(), image.invert.into()]);
    let pairs = [
        ("tool", tool.key().to_owned()),
        ("aspect", joined(&<[u32; 2]>::from(sizing.aspect))),
        ("own", sizing.own.map(|own| joined(&<[u32; 2]>::from(own))).unwrap_or_default()),
        ("word", outline.word.clone()),
        ("image", outline.image.map(image).unwrap_or_default()),
        ("outline", joined(&[outline.painted.into(), outline.rows])),
        ("record", record.clone()),
        ("game", game.as_ref().map(|game| joined(&[game.maze, game.milliseconds])).unwrap_or_default()),
        ("moves", game.as_ref().map(|game| game.moves.clone()).unwrap_or_default()),
    ];
    let rest =
        Serializer::new(String::new()).extend_pairs(pairs.iter().filter(|pair| !pair.1.is_empty())).finish();
    format!("{query}#{rest}")
}

/// The place of an entry whose link has been read. A plain link is an entry too.
pub(super) fn read(link: Link, entry: &str) -> Place {
    let mut place = Place::new(link);
    for (key, value) in form_urlencoded::parse(entry.split_once('#').unwrap_or_default().1.as_bytes()) {
        let numbers: Vec<u32> = value.split('.').map_while(|number| number.parse().ok()).collect();
        match (&*key, numbers.as_slice()) {
            ("tool", _) => place.tool = Tool::from_key(&value).unwrap_or_default(),
            ("aspect", &[width @ (1..), height @ (1..)]) => place.sizing.aspect = (width, height),
            ("own", &[width @ (1..), height @ (1..)]) => place.sizing.own = Some((width, height)),
            ("word", _) => place.outline.word = value.into_owned(),
            ("image", &[id, threshold, invert]) => {
                place.outline.image = Some(ImageUse { id, threshold: threshold as u8, invert: invert > 0 });
            }
            ("outline", &[painted, rows]) => {
                (place.outline.painted, place.outline.rows) = (painted > 0, rows);
            }
            ("record", _) => place.record = value.into_owned(),
            ("game", &[maze, milliseconds]) => {
                place.game = Some(SavedGame { maze, milliseconds, moves: String::new() });
            }
            ("moves", _) => place.game.iter_mut().for_each(|game| game.moves = value.to_string()),
            _ => {}
        }
    }
    place
}
