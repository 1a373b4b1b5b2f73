//! Pictures of posts and walls: `+--+`, micromouse's `o---o`, and box-drawing lines, at any pitch.

use super::arrows;
use super::letters::{Allowed, Marks, is_letter};
use super::lines::{Line, sample};
use super::rows::{self, Row, indent};
use crate::Result;
use crate::format::read::ends::Custom;
use crate::format::read::verify::{Pen, Reading};
use crate::format::read::{ReadOptions, on_line};
use crate::tiles::Position;

/// A space, and what a route or a player is drawn with.
const FLOORS: &str = " .*·•o^v<>";

/// The character of the posts, and how many characters and lines there are from one to the next.
struct Posts {
    post: char,
    across: usize,
    down: usize,
}

impl Pen for Posts {
    const HAS_POSTS: bool = true;

    fn tile(&self, column: usize, depth: usize) -> Position {
        let tile = |at: usize, pitch: usize| (at / pitch * 2 + usize::from(!at.is_multiple_of(pitch))) as u32;
        (tile(column, self.across), tile(depth, self.down))
    }

    fn draws(&self, (x, y): Position, is_wall: bool, c: char) -> bool {
        match (x % 2, y % 2, plain(c)) {
            // In a line of posts, one that is out of its place has slipped.
            _ if !is_wall => c == ' ' || FLOORS.contains(c) && (y % 2 == 1 || c != self.post),
            (0, 0, c) => c == self.post || matches!(c, '-' | '|') || FLOORS.contains(c),
            (0, 1, '|') | (1, 0, '-') => true,
            _ => false,
        }
    }
}

/// A box-drawing character as the ASCII one that it stands for.
fn plain(c: char) -> char {
    match c {
        '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        _ => c,
    }
}

pub(crate) fn recognises(lines: &[Line]) -> bool {
    post(lines).is_some()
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

pub(crate) fn read(all: &[Line], options: &ReadOptions) -> Result<Reading> {
    let (post, erased) = (post(all).unwrap_or('+'), arrows::erased(all));
    let is_wall = |c: char| plain(c) == post || plain(c) == '|';
    let fits = |c: char| is_wall(c) || matches!(plain(c), '-' | '$') || FLOORS.contains(c) || is_letter(c);
    let mut lines = rows::picture(erased.as_deref().unwrap_or(all), is_wall, fits)?;
    // One stroke above or below the maze is the shaft of an arrow.
    let is_long = |line: &&Line| line.text.trim().chars().nth(1).is_some();
    if let (Some(first), Some(last)) = (lines.iter().position(is_long), lines.iter().rposition(is_long)) {
        lines = lines[first..=last].to_vec();
    }

    let margin =
        lines[1..].iter().filter(|line| !line.text.is_empty()).map(|line| indent(line)).min().unwrap_or(0);
    let has_posts = |row: &Row| {
        row.text.starts_with(|c| plain(c) == post) || row.text.contains(|c| matches!(plain(c), '-' | '+'))
    };
    let mut rows = vec![Row::new(lines[0], usize::MAX, 0)];
    for &line in &lines[1..] {
        let (above, mut row) = (&rows[rows.len() - 1], Row::new(line, margin, 0));
        // A straight corridor between two side doors is a blank line.
        row.depth =
            above.depth + 1 + usize::from(line.is_after_blank() && has_posts(above) && has_posts(&row));
        rows.push(row);
    }
    let (top, bottom) = (&rows[0], &rows[rows.len() - 1]);
    if rows.len() > 1 && !has_posts(top) {
        return Err(on_line(top.line.number, "the maze begins here without a top wall"));
    } else if rows.len() == 1 || !has_posts(bottom) {
        return Err(on_line(
            bottom.line.number,
            "the maze ends here without a bottom wall; is the file cut short?",
        ));
    }

    // Where every post is drawn the top wall settles the pitch, so that a line that has slipped is caught.
    let all_drawn = top.text.is_ascii() && top.text.matches(post).count() > 2;
    let span = top.width.saturating_sub(1);
    let named = options.cells.map(|size| size.0 as usize).filter(|&columns| span.is_multiple_of(columns));
    let (mut across, mut down) = (named.and_then(|columns| span.checked_div(columns)).unwrap_or(span), 0);
    for row in &rows {
        let has_posts = has_posts(row);
        if row.depth == 0 || !all_drawn {
            let uprights =
                row.chars(row.width).filter(|&(_, c)| plain(c) == '|' || plain(c) == post && has_posts);
            across = uprights.fold(across, |pitch, (column, _)| gcd(pitch, column));
        }
        down = if has_posts { gcd(down, row.depth) } else { down };
        if down == 1 {
            return Err(on_line(row.line.number, "a line is missing or extra above this one"));
        } else if across < 2 {
            return Err(on_line(row.line.number, "its posts are not evenly spaced"));
        } else if has_posts && row.width + across <= span {
            let cause =
                format!("this line is {} characters wide, and the top wall is {}", row.width, top.width);
            return Err(on_line(row.line.number, cause));
        }
    }
    let (form, marks) = ("a picture of posts and walls", Marks::new(Allowed::Strays));
    let reading =
        Reading::of_picture(form, &Posts { post, across, down }, (&rows, top.width), marks, options.limit)?;
    let arrows = erased.as_ref().and_then(|erased| arrows::remark(all, erased));
    Ok(Reading { custom: Custom::Micromouse, ..reading }.assuming(arrows))
}
