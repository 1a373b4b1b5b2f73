//! A map for the Tiled editor, in its JSON form, and the picture of its tiles.

use kurbo::{BezPath, Point, Rect, Shape};
use serde::Serialize;
use serde_json::{Value, json};

use super::json_text::{List, to_json};
use super::pixels::Bitmap;
use super::png;
use crate::draw::{Drawing, Paint, PrintDrawing};
use crate::format::{File, Format, Options, Tile};

use crate::tiles::{Area, Places};
use crate::{Result, Source};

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
    let usual =
        Options { ink: Some(palette.ink), paper: Some(palette.paper), ..Options::default() }.palette();
    let marks = [palette.route, palette.collectible];
    let unusual_marks = marks.into_iter().filter(|_| marks != [usual.route, usual.collectible]);
    let colours = [palette.ink, palette.paper].into_iter().chain(unusual_marks);
    format!(
        "maze-tiles-{}.png",
        colours.map(|colour| format!("{:06x}", colour.0)).collect::<Vec<_>>().join("-")
    )
}

/// A JSON object of a few small members and then one long list, which is written without being collected.
struct WithList<L>(Value, &'static str, L);

impl<L: Serialize> Serialize for WithList<L> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut object = serializer.serialize_map(None)?;
        self.0
            .as_object()
            .into_iter()
            .flatten()
            .try_for_each(|(key, value)| object.serialize_entry(key, value))?;
        object.serialize_entry(self.1, &self.2)?;
        object.end()
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Layer<Tiles, Objects> {
    Tiles(Tiles),
    Objects(Objects),
}

pub(crate) fn map(source: &Source, options: &Options) -> Result<String> {
    let puzzle = &source.puzzle;
    let map = &options.tile_map(puzzle)?;
    let (width, height) = (map.width(), map.height());
    let tile_layer = |id, name, number: fn(Tile) -> usize| {
        let head = layer(id, name, "tilelayer", json!({ "width": width, "height": height }));
        Layer::Tiles(WithList(
            head,
            "data",
            List(move || (0..height).flat_map(move |y| map.row(y).map(number))),
        ))
    };
    let mut layers =
        vec![tile_layer(1, "maze", |tile| 1 + index(if tile == Tile::Wall { tile } else { Tile::Floor }))];
    if options.solution {
        layers.push(tile_layer(3, "solution", |tile| if tile == Tile::Route { 1 + index(tile) } else { 0 }));
    }
    let places = map.places();
    let spots = places.collectibles.iter().map(|&at| (Tile::Collectible, at));
    let marks = || [(Tile::Start, places.start), (Tile::Goal, places.goal)].into_iter().chain(spots.clone());
    let first = puzzle.collectibles().len() as u32 + 3;
    let rectangles = rectangles(&places, first);
    let objects = List(|| (1..).zip(marks()).map(tile_object).chain(rectangles.iter().cloned()));
    let head = layer(2, "objects", "objectgroup", json!({ "draworder": "index" }));
    layers.push(Layer::Objects(WithList(head, "objects", objects)));

    let recipe = source.recipe.as_ref().map(|recipe| property("recipe", "string", recipe.to_string()));
    let seed = source.seed.as_ref().map(|seed| property("seed", "string", seed.as_str()));
    let head = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": width, "height": height, "tilewidth": SIDE, "tileheight": SIDE,
        "nextlayerid": 4, "nextobjectid": first + rectangles.len() as u32,
        "properties": recipe.into_iter().chain(seed).collect::<Value>(),
        "tilesets": [tileset_entry(options)],
    });
    Ok(in_lines(&to_json(&WithList(head, "layers", layers))?))
}

/// Starts a line at each main part of a map, and at each layer, object and kind of tile, so that it can be read and compared.
fn in_lines(map: &str) -> String {
    let (mut map, mut from) = (map.replace("},{\"id\"", "},\n{\"id\""), 0);
    for key in ["width", "properties", "tilesets", "tilewidth", "layers"] {
        from += map[from..].find(&format!(",\"{key}\":")).map_or(0, |comma| comma + 1);
        map.insert(from, '\n');
    }
    map
}

fn layer(id: u32, name: &str, kind: &str, own: Value) -> Value {
    let mut layer =
        json!({ "id": id, "name": name, "type": kind, "x": 0, "y": 0, "opacity": 1, "visible": true });
    if let (Some(layer), Value::Object(own)) = (layer.as_object_mut(), own) {
        layer.extend(own);
    }
    layer
}

/// A tile object is placed by its bottom left corner.
fn tile_object((id, (tile, (x, y))): (u32, (Tile, (u32, u32)))) -> Value {
    let name = TILES[index(tile)].1;
    json!({
        "id": id, "name": name, "type": name, "gid": 1 + index(tile),
        "x": x * SIDE, "y": (y + 1) * SIDE, "width": SIDE, "height": SIDE, "rotation": 0, "visible": true,
    })
}

/// A rectangle for each door, box, guide and room, numbered from `first`.
fn rectangles(places: &Places, first: u32) -> Vec<Value> {
    let tile = |(x, y)| Area { x, y, width: 1, height: 1 };
    let doors = places.doors.iter().map(|&(area, item)| ("door", area, Some(item)));
    let boxes = places.boxes.iter().map(|&(at, item)| ("box", tile(at), Some(item)));
    let rooms = places.rooms.iter().map(|room| ("room", room.area, None));
    let describe = |(id, (name, Area { x, y, width, height }, item)): (u32, (&str, Area, Option<u32>))| {
        json!({
            "id": id, "name": name, "type": name,
            "x": x * SIDE, "y": y * SIDE, "width": width * SIDE, "height": height * SIDE, "rotation": 0, "visible": true,
            "properties": item.map(|item| property("item", "int", item)).as_slice(),
        })
    };
    (first..)
        .zip(doors.chain(boxes).chain(places.guide.map(|at| ("guide", tile(at), None))).chain(rooms))
        .map(describe)
        .collect()
}

fn property(name: &str, kind: &str, value: impl Into<Value>) -> Value {
    json!({ "name": name, "type": kind, "value": value.into() })
}

fn tileset_entry(options: &Options) -> Value {
    let kind = |(id, &(tile, name)): (usize, &(Tile, &str))| json!({ "id": id, "type": name, "properties": [property("collides", "bool", tile == Tile::Wall)] });
    json!({
        "firstgid": 1, "name": "maze",
        "image": tileset_name(options), "imagewidth": SIDE * TILES.len() as u32, "imageheight": SIDE,
        "tilewidth": SIDE, "tileheight": SIDE, "tilecount": TILES.len(), "columns": TILES.len(), "margin": 0, "spacing": 0,
        "tiles": TILES.iter().enumerate().map(kind).collect::<Value>(),
    })
}

pub(crate) fn tileset(options: &Options) -> Result<File> {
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
    Ok(File::new(tileset_name(options), Format::Png, png::encoded(bitmap, None, None)?))
}
