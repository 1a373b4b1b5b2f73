//! Our own PNG, SVG and PDF, which carry their recipe or their maze.

use std::io::Cursor;

use super::{Loaded, ReadOptions, Topic, image, unreadable};
use crate::format::write::names::fingerprint;
use crate::format::write::png::SOFTWARE;
use crate::link::Link;
use crate::recipe::{LONG_RUN, Site};
use crate::text::counted;
use crate::{Puzzle, Result, Run, Seed, Source};

/// The most cells in a maze whose picture is compared with its metadata.
const MOST_COMPARED: u32 = 250_000;

/// What a drawing says of itself.
struct Record {
    kind: &'static str,
    recipe: Option<String>,
    /// A query: see [`crate::format::write::record`]. A book's has the number of its `mazes`.
    more: String,
}

/// The text between some marks.
fn between(bytes: &[u8], [open, skip_to, close]: [&str; 3]) -> Option<String> {
    let find = |bytes: &[u8], mark: &str| {
        if mark.is_empty() {
            Some(0)
        } else {
            bytes.windows(mark.len()).position(|part| part == mark.as_bytes())
        }
    };
    let rest = &bytes[find(bytes, open)? + open.len()..];
    let rest = &rest[find(rest, skip_to)? + skip_to.len()..];
    Some(String::from_utf8_lossy(&rest[..find(rest, close)?]).trim().replace("&amp;", "&"))
}

fn record(bytes: &[u8]) -> Option<Record> {
    if image::kind(bytes) == Some("PNG") {
        let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
        let text = |key: &str| {
            Some(
                reader
                    .info()
                    .uncompressed_latin1_text
                    .iter()
                    .find(|chunk| chunk.keyword == key)?
                    .text
                    .clone(),
            )
        };
        return (text("Software")? == SOFTWARE).then(|| Record {
            kind: "PNG",
            recipe: text("Description"),
            more: text("Maze").unwrap_or_default(),
        });
    }
    if bytes.starts_with(b"%PDF") {
        let entry = |key| between(bytes, [key, "(", ")"]);
        let is_book = between(bytes, ["/Count ", "", "\n"]).is_some_and(|pages| pages != "1");
        let more =
            entry("/Keywords").unwrap_or_else(|| if is_book { "mazes=several" } else { "" }.to_owned());
        return (entry("/Creator")? == SOFTWARE).then(|| Record {
            kind: "PDF",
            recipe: entry("/Subject"),
            more,
        });
    }
    between(&bytes[..bytes.len().min(1000)], ["<svg", "", "xmlns"])?;
    let recipe = between(bytes, ["<desc", ">", "</desc>"])
        .filter(|text| text.starts_with("v=") && text.contains("&seed="));
    let more = between(bytes, ["<metadata", ">", "</metadata>"])
        .filter(|text| ["check=", "maze=", "json="].iter().any(|key| text.starts_with(key)));
    (recipe.is_some() || more.is_some()).then(|| Record {
        kind: "SVG",
        recipe,
        more: more.unwrap_or_default(),
    })
}

pub(crate) fn recognises(bytes: &[u8], _: &ReadOptions) -> bool {
    record(bytes).is_some()
}

/// Reads the maze in the metadata. An editor may keep that while the picture is changed, so a PNG's pixels are read too.
pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded> {
    let loaded = recorded(bytes, options)?;
    let (maze, grid) = (loaded.source.puzzle.maze(), loaded.source.puzzle.grid());
    let is_comparable = loaded.tracing.is_none()
        && grid.is_flat_squares()
        && !grid.is_masked()
        && grid.len() <= MOST_COMPARED;
    let size = ReadOptions { cells: Some((grid.width(), grid.height())), ..options.clone() };
    let drawn = is_comparable.then(|| image::read(bytes, &size).ok()).flatten();
    let is_seen_whole = |drawn: &Loaded| drawn.assumptions.iter().all(|it| it.topic != Topic::Hidden);
    let changed = drawn.filter(is_seen_whole).map_or(0, |drawn| {
        let sides = grid.cells().map(|cell| [maze, drawn.source.puzzle.maze()].map(|maze| maze.open(cell)));
        sides.map(|[one, other]| u64::from((one - other).len() + (other - one).len())).sum::<u64>() / 2
    });
    let sentence = format!(
        "The picture differs from that maze at {}; --input-format picture reads what is drawn.",
        counted(changed, "wall")
    );
    Ok(if changed > 0 { loaded.assuming(Topic::PassedOver.doubted(sentence)) } else { loaded })
}

fn recorded(bytes: &[u8], options: &ReadOptions) -> Result<Loaded> {
    let Record { kind, recipe, more } =
        record(bytes).ok_or_else(|| unreadable("this is no drawing of Mazewright's"))?;
    let value =
        |key: &str| form_urlencoded::parse(more.as_bytes()).find(|pair| pair.0 == key).map(|pair| pair.1);
    let refuse = |why: &dyn std::fmt::Display| {
        unreadable(format!("this {kind} is a drawing that Mazewright made, but {why}"))
    };
    if let Some(json) = value("json") {
        return super::json::read(&json, options).map_err(|error| refuse(&error));
    }
    if let Some(packed) = value("maze") {
        let puzzle = Puzzle::unpack(&packed, options.limit).map_err(|error| refuse(&error))?;
        let loaded = Loaded::new(puzzle, format!("Read the maze that this Mazewright {kind} carries."));
        return Ok(loaded.with_record(recipe.as_deref(), value("seed").and_then(|seed| seed.parse().ok())));
    }
    let Some(recipe) = recipe else {
        let refusal = || refuse(&"it carries no recipe; load the maze's JSON or text instead");
        return if kind == "PNG" {
            image::read(bytes, options).map_err(|_| refusal())
        } else {
            Err(refusal())
        };
    };
    let unusable = |error: crate::Error| refuse(&format!("its recipe cannot be followed: {error}"));
    let recipe = Link::parse(&recipe, Seed::from(0), options.limit).map_err(unusable)?.recipe;
    let site = Site::new(&recipe).map_err(unusable)?;
    if recipe.expected_steps(site.grid()) > LONG_RUN {
        return Err(refuse(&"its recipe takes billions of steps; load the maze's JSON or text instead"));
    }
    let puzzle = Run::of_saved(&recipe, &site).map_err(unusable)?.complete();
    if value("check").is_some_and(|check| check != fingerprint(&puzzle)) {
        return Err(refuse(&"not of the maze that its recipe makes; load the maze's JSON or text instead"));
    }
    let note = format!("Made the maze again from the recipe in this Mazewright {kind}: {}.", recipe.label());
    let loaded = Loaded { source: Source::made(puzzle.clone(), &recipe), ..Loaded::new(puzzle, note) };
    let is_book = value("mazes").is_some_and(|count| count != "1");
    Ok(loaded.leaving_out(
        is_book,
        "It is the first maze of a book. Any small print under the others has their seeds and sizes.",
    ))
}
