//! Serializes a `Place` as a browser history entry: its link, then `#`, then its other fields as a query.

use form_urlencoded::Serializer;
use mazewright::Algorithm;
use mazewright::link::Link;
use mazewright::maze::RelativeEnds;
use mazewright::text::Keyed;

use super::drawing::Brush;
use super::history::Remembered;
use super::place::{ImageUse, Place, Tool};
use super::saved_game::SavedGame;

fn joined(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(".")
}

/// Serializes a place. `query` is its link.
pub fn write(place: &Place, remembered: &Remembered, query: &str) -> String {
    let Place { tool, sizing, outline, record, game, relative_ends, .. } = place;
    let image = |image: ImageUse| joined(&[image.id, image.threshold.into(), image.invert.into()]);
    let pairs = [
        ("tool", tool.key().to_owned()),
        ("aspect", joined(&<[u32; 2]>::from(sizing.aspect))),
        ("own", sizing.own.map(|own| joined(&<[u32; 2]>::from(own))).unwrap_or_default()),
        ("word", outline.word.clone()),
        ("image", outline.image.map(image).unwrap_or_default()),
        ("outline", joined(&[outline.painted.into(), outline.rows])),
        ("pins", relative_ends.map(|relative_ends| joined(&relative_ends.to_numbers())).unwrap_or_default()),
        ("lanes", remembered.lanes.iter().map(|lane| lane.key()).collect::<Vec<_>>().join(".")),
        ("shared", remembered.shared.map_or("", Keyed::key).to_owned()),
        ("before-labyrinth", remembered.before_labyrinth.map_or("", Keyed::key).to_owned()),
        ("before-lesson", place.link.lesson.map(|_| remembered.before_lesson.clone()).unwrap_or_default()),
        ("record", record.clone()),
        ("edited", place.edited.map(|cells| joined(&cells)).unwrap_or_default()),
        ("drawn", if place.is_drawn { "1" } else { "" }.to_owned()),
        ("brush", place.brush.key().to_owned()),
        ("mud", place.mud.to_string()),
        ("game", game.as_ref().map(|game| joined(&[game.maze, game.milliseconds])).unwrap_or_default()),
        ("moves", game.as_ref().map(|game| game.moves.clone()).unwrap_or_default()),
    ];
    let rest =
        Serializer::new(String::new()).extend_pairs(pairs.iter().filter(|pair| !pair.1.is_empty())).finish();
    format!("{query}#{rest}")
}

fn pairs(entry: &str) -> form_urlencoded::Parse<'_> {
    form_urlencoded::parse(entry.split_once('#').unwrap_or_default().1.as_bytes())
}

pub fn remembered(entry: &str) -> Remembered {
    let named = |name: &str| -> Vec<Algorithm> {
        let value = pairs(entry).find(|pair| pair.0 == name).unwrap_or_default().1;
        value.split('.').flat_map(Algorithm::from_key).take(4).collect()
    };
    Remembered {
        lanes: named("lanes"),
        shared: named("shared").pop(),
        before_labyrinth: named("before-labyrinth").pop(),
        before_lesson: pairs(entry).find(|pair| pair.0 == "before-lesson").unwrap_or_default().1.into_owned(),
    }
}

/// Restores a place from an entry whose `link` is already parsed. A plain link is also a valid entry.
pub fn read(link: Link, entry: &str) -> Place {
    let mut place = Place::new(link);
    for (key, value) in pairs(entry) {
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
            ("pins", &[a, b, c, d]) => place.relative_ends = Some(RelativeEnds::from_numbers([a, b, c, d])),
            ("edited", &[from, to]) => place.edited = Some([from, to]),
            ("drawn", _) => place.is_drawn = true,
            ("brush", _) => place.brush = Brush::from_key(&value).unwrap_or_default(),
            ("mud", &[cost @ 1..=9]) => place.mud = cost as u8,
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
