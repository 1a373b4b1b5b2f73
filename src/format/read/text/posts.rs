//! Pictures of posts and walls: `+--+`, micromouse's `o---o`, and box-drawing lines, at any pitch.

use super::arrows;
use super::letters::is_letter;
use super::lines::{Line, TextLines, sample};
use super::rows::{self, Letters, indent};
use crate::Result;
use crate::format::read::ends::Custom;
use crate::format::read::tiles::Tiles;
use crate::format::read::{Loaded, ReadOptions, check_area, on_line, unreadable};

const FORM: &str = "a picture of posts and walls";

/// A box-drawing character as the ASCII one that it stands for.
fn plain(c: char) -> char {
    match c {
        '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        _ => c,
    }
}

pub(crate) fn recognises(file: &TextLines, options: &ReadOptions) -> bool {
    file.is_to_be_guessed(options) && post(&file.lines).is_some()
}

/// The character of the posts, if this is such a picture.
fn post(lines: &[Line]) -> Option<char> {
    let has_sides = sample(lines).any(|line| line.chars().any(|c| plain(c) == '|'));
    let has_blocks =
        sample(lines).filter(|line| line.contains(['#', '█'])).count() * 2 > sample(lines).count();
    sample(lines).filter(|_| !has_blocks).find_map(|line| {
        let line: String = line.trim_start().chars().map(plain).collect();
        let post = line.chars().next().filter(|&c| "+o".contains(c) || (has_sides && "O.*·•".contains(c)))?;
        (line.contains('-') || (has_sides && line.matches(post).count() > 1)).then_some(post)
    })
}

pub(crate) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// A line of the picture, without its indentation.
struct Row<'a> {
    line: &'a Line<'a>,
    margin: usize,
    /// Lines above it in the picture.
    depth: usize,
    has_posts: bool,
}

impl Row<'_> {
    fn chars(&self) -> impl Iterator<Item = (usize, char)> {
        self.line.text.chars().skip(self.margin).map(plain).enumerate()
    }
}

pub(crate) fn read(file: &TextLines, &ReadOptions { limit, .. }: &ReadOptions) -> Result<Loaded> {
    let (post, erased) = (post(&file.lines).unwrap_or('+'), arrows::erased(&file.lines));
    let fits = |c: char| plain(c) == post || "-| $.*·•o^v<>".contains(plain(c)) || is_letter(c);
    let mut lines = rows::picture(
        erased.as_deref().unwrap_or(&file.lines),
        |c| plain(c) == post || plain(c) == '|',
        fits,
    )?;
    // One stroke above or below the maze is the shaft of an arrow.
    let is_wall = |line: &&Line| line.text.trim().chars().nth(1).is_some();
    if let (Some(first), Some(last)) = (lines.iter().position(is_wall), lines.iter().rposition(is_wall)) {
        lines = lines[first..=last].to_vec();
    }
    let rows = place(&lines, post)?;
    let (across, down) = pitches(&rows, post)?;
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let span = first.chars().count() - 1;
    let (width, height) = (span / across * 2 + 1, last.depth / down * 2 + 1);
    check_area(width, height, limit)?;

    let (mut tiles, mut letters) = (Tiles::open(width as u32, height as u32), Letters::default());
    let tile = |offset: usize, pitch: usize| {
        (offset / pitch * 2 + usize::from(!offset.is_multiple_of(pitch))) as u32
    };
    for row in &rows {
        let y = tile(row.depth, down);
        let length = row.chars().count();
        if length > span + 1 || (row.has_posts && length + across <= span) {
            let cause = format!("this line is {length} characters wide, and the top wall is {}", span + 1);
            return Err(on_line(row.line.number, cause));
        }
        // How much of the stretch since the last post is wall.
        let mut dashes = 0;
        for (column, c) in row.chars() {
            let at = (tile(column, across), y);
            match (at.0 % 2, y % 2, c) {
                (0, 0, _) if (1..across - 1).contains(&std::mem::take(&mut dashes)) => {
                    return Err(on_line(
                        row.line.number,
                        format!("the wall before column {} is part open", row.margin + column + 1),
                    ));
                }
                (_, _, ' ') | (0, 0, '-' | '|') => {}
                (0, 0, _) if c == post => {}
                (0, 1, '|') => tiles.build_wall(at),
                (1, 0, '-') => {
                    tiles.build_wall(at);
                    dashes += 1;
                }
                (_, _, '$') => tiles.items.push(at),
                _ if is_letter(c) => letters.0.push((c, at, row.line.number)),
                _ if fits(c) && !"-|+".contains(c) => {}
                _ => {
                    return Err(rows::unexpected(row.line, row.margin + column, c, FORM));
                }
            }
        }
    }
    tiles.build_posts();
    letters.mark(&mut tiles)?;
    tiles.load(FORM, Custom::Micromouse, limit)
}

/// Says how far down each line is. The picture must begin and end with posts.
fn place<'a>(lines: &[&'a Line<'a>], post: char) -> Result<Vec<Row<'a>>> {
    let inner =
        lines.iter().skip(1).filter(|line| !line.text.is_empty()).map(|line| indent(line)).min().unwrap_or(0);
    let mut rows: Vec<Row> = Vec::new();
    for &line in lines {
        let margin = if rows.is_empty() { indent(line) } else { inner };
        let starts_with_post = line.text.chars().nth(margin).map(plain) == Some(post);
        let has_posts = starts_with_post || line.text.chars().any(|c| matches!(plain(c), '-' | '+'));
        // A straight corridor between two side doors is a blank line.
        let lost = |above: &Row| usize::from(above.has_posts && has_posts && line.is_after_blank());
        rows.push(Row {
            line,
            margin,
            depth: rows.last().map_or(0, |above| above.depth + 1 + lost(above)),
            has_posts,
        });
    }
    match &rows[..] {
        [first, _, ..] if !first.has_posts => {
            Err(on_line(first.line.number, "the maze begins here without a top wall"))
        }
        [_, .., last] if last.has_posts => Ok(rows),
        [.., last] => {
            Err(on_line(last.line.number, "the maze ends here without a bottom wall; is the file cut short?"))
        }
        [] => Err(unreadable("the file has no maze in it")),
    }
}

/// The characters from one post to the next, across and down.
fn pitches(rows: &[Row], post: char) -> Result<(usize, usize)> {
    let top = &rows[0];
    // Where every post is drawn the top wall settles it, so that a line that has slipped is caught.
    let all_drawn = top.line.text.is_ascii() && top.chars().filter(|&(_, c)| c == post).count() > 2;
    let (mut across, mut down) = (top.chars().count() - 1, 0);
    for row in rows {
        if row.depth == 0 || !all_drawn {
            let uprights = row.chars().filter(|&(_, c)| c == '|' || (c == post && row.has_posts));
            across = uprights.fold(across, |pitch, (column, _)| gcd(pitch, column));
        }
        down = if row.has_posts { gcd(down, row.depth) } else { down };
        if across < 2 || down == 1 {
            let cause = if down == 1 {
                "a line is missing or extra above this one"
            } else {
                "its posts are not evenly spaced"
            };
            return Err(on_line(row.line.number, cause));
        }
    }
    Ok((across, down))
}
