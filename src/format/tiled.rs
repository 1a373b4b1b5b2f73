//! A map for the Tiled editor, in its JSON form, and the picture of its tiles.

use kurbo::{BezPath, Point, Rect, Shape};

use super::json_text::{Member, list, object, string};
use super::pixels::Bitmap;
use super::tiles::TileMap;
use super::{File, Format, Options, Tile, png};
use crate::draw::{Drawing, Paint, PrintDrawing};
use crate::{Quest, Result, Source, Spot};

/// The side of a tile, in pixels.
const SIDE: u32 = 32;

/// The tileset, from left to right. A map numbers them from 1.
const TILES: [(Tile, &str); 6] = [
    (Tile::Floor, "floor"),
    (Tile::Wall, "wall"),
    (Tile::Start, "start"),
    (Tile::Goal, "goal"),
    (Tile::Collectible, "collectible"),
    (Tile::Route, "solution"),
];

fn index(tile: Tile) -> usize {
    TILES.iter().position(|entry| entry.0 == tile).unwrap_or(0)
}

/// Maps in the same colours share one tileset.
fn tileset_name(options: &Options) -> String {
    let palette = options.palette();
    format!("maze-tiles-{:06x}-{:06x}.png", palette.ink.0, palette.paper.0)
}

pub(super) fn map(source: &Source, options: &Options) -> Result<String> {
    let puzzle = &source.puzzle;
    let map = &TileMap::new(puzzle, options, true)?;
    let (picture, width, height) = (&map.picture, map.width(), map.height());
    let tile_layer = |id, name, number: &dyn Fn(Tile) -> usize| {
        let data = list(|| (0..height).flat_map(|y| map.row(y).map(number)), ",");
        layer(id, name, "tilelayer", &[("width", &width), ("height", &height), ("data", &data)])
    };
    let mut layers =
        vec![tile_layer(1, "maze", &|tile| 1 + index(if tile == Tile::Wall { tile } else { Tile::Floor }))];
    if options.solution {
        layers.push(tile_layer(3, "solution", &|tile| if tile == Tile::Route { 1 + index(tile) } else { 0 }));
    }
    let ends = [Tile::Start, Tile::Goal].into_iter().zip(puzzle.ends().map(|end| picture.end_position(end)));
    let spots = puzzle.collectibles().iter().map(|&spot| (Tile::Collectible, picture.spot_position(spot)));
    let marks = || ends.clone().chain(spots.clone()).map(|(tile, at)| (tile, map.widened(at)));
    let first = puzzle.collectibles().len() as u32 + 3;
    let quest: Vec<String> = puzzle.quest().map(|quest| quest_objects(quest, map, first)).unwrap_or_default();
    let objects = list(|| (1..).zip(marks()).map(tile_object).chain(quest.iter().cloned()), ",\n");
    layers.push(layer(
        2,
        "objects",
        "objectgroup",
        &[("draworder", &string("index")), ("objects", &objects)],
    ));

    let record = [
        ("recipe", source.recipe.as_ref().map(ToString::to_string)),
        ("seed", source.seed.as_ref().map(|seed| seed.as_str().to_owned())),
    ];
    let recorded =
        |(name, value): &(&str, Option<String>)| Some(property(name, "string", &string(value.as_ref()?)));
    Ok(object(&[
        ("type", &string("map")),
        ("version", &string("1.10")),
        ("orientation", &string("orthogonal")),
        ("renderorder", &string("right-down")),
        ("infinite", &false),
        ("\nwidth", &width),
        ("height", &height),
        ("tilewidth", &SIDE),
        ("tileheight", &SIDE),
        ("nextlayerid", &4),
        ("nextobjectid", &(first + quest.len() as u32)),
        ("\nproperties", &list(|| record.iter().filter_map(recorded), ",")),
        ("\ntilesets", &list(|| [tileset_entry(options)], ",")),
        ("\nlayers", &list(|| &layers, ",\n")),
    ]) + "\n")
}

fn layer(id: u32, name: &str, kind: &str, content: &[Member]) -> String {
    let (name, kind) = (string(name), string(kind));
    let common: [Member; 7] = [
        ("id", &id),
        ("name", &name),
        ("type", &kind),
        ("x", &0),
        ("y", &0),
        ("opacity", &1),
        ("visible", &true),
    ];
    object(&[&common, content].concat())
}

/// A tile object is placed by its bottom left corner.
fn tile_object((id, (tile, (x, y))): (u32, (Tile, (u32, u32)))) -> String {
    let name = string(TILES[index(tile)].1);
    object(&[
        ("id", &id),
        ("name", &name),
        ("type", &name),
        ("gid", &(1 + index(tile))),
        ("x", &(x * SIDE)),
        ("y", &((y + 1) * SIDE)),
        ("width", &SIDE),
        ("height", &SIDE),
        ("rotation", &0),
        ("visible", &true),
    ])
}

/// A rectangle for each door, box and guide, numbered from `first`. A door spans its corridor.
fn quest_objects(quest: &Quest, map: &TileMap, first: u32) -> Vec<String> {
    let named = |name, things: &[(Spot, u32)]| {
        things.iter().map(|&(spot, item)| (name, spot, Some(item))).collect::<Vec<_>>()
    };
    let things = [named("door", &quest.doors), named("box", &quest.boxes)].concat().into_iter();
    let describe = |(id, (name, spot, item)): (u32, (&str, Spot, Option<u32>))| {
        let (x, y) = map.picture.spot_position(spot);
        let [(left, width), (top, height)] = match name {
            "door" => [x, y].map(|at| map.span(at)),
            _ => <[u32; 2]>::from(map.widened((x, y))).map(|at| (at, 1)),
        };
        object(&[
            ("id", &id),
            ("name", &string(name)),
            ("type", &string(name)),
            ("x", &(left * SIDE)),
            ("y", &(top * SIDE)),
            ("width", &(width * SIDE)),
            ("height", &(height * SIDE)),
            ("rotation", &0),
            ("visible", &true),
            ("properties", &list(|| item.map(|item| property("item", "int", &item)), ",")),
        ])
    };
    (first..).zip(things.chain(quest.guide.map(|spot| ("guide", spot, None)))).map(describe).collect()
}

fn property(name: &str, kind: &str, value: &dyn std::fmt::Display) -> String {
    object(&[("name", &string(name)), ("type", &string(kind)), ("value", value)])
}

fn tileset_entry(options: &Options) -> String {
    let kind = |(id, &(tile, name)): (usize, &(Tile, &str))| {
        let properties = list(|| [property("collides", "bool", &(tile == Tile::Wall))], ",");
        object(&[("id", &id), ("type", &string(name)), ("properties", &properties)])
    };
    object(&[
        ("firstgid", &1),
        ("name", &string("maze")),
        ("image", &string(&tileset_name(options))),
        ("imagewidth", &(SIDE * TILES.len() as u32)),
        ("imageheight", &SIDE),
        ("\ntilewidth", &SIDE),
        ("tileheight", &SIDE),
        ("tilecount", &TILES.len()),
        ("columns", &TILES.len()),
        ("margin", &0),
        ("spacing", &0),
        ("tiles", &list(|| TILES.iter().enumerate().map(kind), ",\n")),
    ])
}

pub(super) fn tileset(options: &Options) -> Result<File> {
    let (palette, mut drawing) = (options.palette(), Drawing::default());
    for (column, (tile, name)) in (0..).zip(TILES) {
        let (centre, mut path) = (Point::new(f64::from(column) + 0.5, 0.5), BezPath::new());
        let square = |side| Rect::from_center_size(centre, (side, side));
        match tile {
            Tile::Floor | Tile::Wall => path = square(1.0).to_path(0.01),
            Tile::Route => PrintDrawing::start(&mut path, centre, 0.55),
            Tile::Start => PrintDrawing::start(&mut path, centre, 1.0),
            Tile::Goal => PrintDrawing::goal(&mut path, centre, 1.0),
            Tile::Collectible => PrintDrawing::collectible(&mut path, centre, 1.2),
        }
        let colour = match tile {
            Tile::Floor => palette.paper,
            Tile::Wall => palette.ink,
            Tile::Route => PrintDrawing::route_colour(&palette),
            Tile::Start | Tile::Goal => palette.route,
            Tile::Collectible => palette.collectible,
        };
        drawing.add(name, path, colour, Paint::Fill);
    }
    let mut bitmap = Bitmap::new(SIDE * TILES.len() as u32, SIDE, SIDE.into())?;
    bitmap.draw(drawing);
    Ok(File {
        name: tileset_name(options),
        media_type: Format::Png.media_type(),
        bytes: png::encoded(bitmap, None, None)?,
    })
}
