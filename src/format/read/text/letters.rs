//! The letters that mark a picture's ends, and how to tell them from words.

/// Letters for the start and for the goal, the likeliest first. `e` and `E` may be entrance or end.
pub(crate) const STARTS: &str = "SsAPeE";
pub(crate) const GOALS: &str = "GgBFXxEe";

pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() && (STARTS.contains(c) || GOALS.contains(c))
}

/// In a picture of 0 and 1, the digits that mark the start and the goal, as letters.
pub(crate) fn of_digit(c: char) -> Option<char> {
    [('2', 'S'), ('3', 'G')].into_iter().find(|pair| pair.0 == c).map(|pair| pair.1)
}

/// Whether a line has a word in it: three letters in a row, two of which no picture is drawn with.
pub(crate) fn is_prose(line: &str) -> bool {
    let foreign = |c: &char| !is_letter(*c) && !"oOWÛÅ".contains(*c);
    line.split(|c: char| !c.is_alphabetic()).any(|word| {
        word.len() > 2 && word.chars().nth(2).is_some() && word.chars().filter(foreign).nth(1).is_some()
    })
}
