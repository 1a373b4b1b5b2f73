//! Arrows drawn at a picture's doors, and the words beside them.

use super::lines::Line;
use crate::format::read::{Assumption, Topic};

const HEADS: [char; 12] = ['>', '<', '→', '←', '⇒', '⇐', '⇨', '⇦', '➡', '⬅', '▶', '◀'];

/// The lines with each arrow that points into or out of a side, such as `start -->`, turned into spaces.
pub(crate) fn erased<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let erase = |line: &Line<'a>| {
        let mut chars: Vec<char> = line.text.chars().collect();
        let is_blank =
            |c: &char| c.is_whitespace() || c.is_alphabetic() || "-=:".contains(*c) || HEADS.contains(c);
        let (left, right) = (
            chars.iter().take_while(|c| is_blank(c)).count(),
            chars.iter().rev().take_while(|c| is_blank(c)).count(),
        );
        for part in [0..left, chars.len() - right..chars.len()] {
            let Some(head) = chars[part.clone()].iter().position(|c| HEADS.contains(c)) else { continue };
            let (part, has_shaft) =
                (&mut chars[part], |part: &[char]| part.iter().any(|c| "-=".contains(*c)));
            if part[head].is_ascii()
                && !has_shaft(part)
                && left < line.width()
                && line.text.contains(['#', '*', '█'])
            {
                // Among blocks, a head alone is a player.
                continue;
            }
            // A letter on its own marks an end.
            for token in part
                .split_mut(|c| c.is_whitespace())
                .filter(|token| !matches!(token, [letter] if letter.is_alphabetic()))
            {
                token.fill(' ');
            }
        }
        Line { text: chars.into_iter().collect::<String>().trim_end().to_owned().into(), ..*line }
    };
    let count = lines.iter().filter(|line| line.text.contains(HEADS)).count();
    (1..=4).contains(&count).then(|| {
        lines.iter().map(|line| if line.text.contains(HEADS) { erase(line) } else { line.clone() }).collect()
    })
}

/// Says that arrows were erased, if any were.
pub(crate) fn remark(lines: &[Line], erased: &[Line]) -> Option<Assumption> {
    let (line, _) = lines.iter().zip(erased).find(|(line, erased)| line.text != erased.text)?;
    Some(Topic::PassedOver.said(format!("Arrows, as on line {}, were taken as floor.", line.number)))
}
