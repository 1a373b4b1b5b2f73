//! Addresses as they really arrive: encoded again, mistyped, cut short, or not ours at all.

use super::Link;
use crate::recipe::settings::ALWAYS_NAMED;
use crate::recipe::{Recipe, SETTINGS, Setting};
use crate::text::quoted;

/// The keys that are neither settings nor [`Link::VIEW_KEYS`].
const PAGE_KEYS: [&str; 8] = ["v", "maze", "lab", "embed", "lesson", "present", "speed", "loop"];

/// Keys that other sites use as often as we do.
const COMMON_KEYS: [&str; 15] = [
    "v", "t", "w", "h", "weight", "view", "show", "embed", "speed", "lesson", "present", "look", "palette",
    "loop", "turn",
];

/// Tracking keys that mail and social sites add to a link. An entry that ends in `_` is a prefix.
const TRACKERS: [&str; 12] =
    ["utm_", "mc_", "ref_", "_ga_", "fbclid", "gclid", "msclkid", "igsh", "igshid", "_ga", "ref", "si"];

fn is_tracker(name: &str) -> bool {
    TRACKERS.iter().any(|&tracker| name == tracker || tracker.ends_with('_') && name.starts_with(tracker))
}

/// Refuses an address with an unknown key, for programs that would otherwise silently get a different maze.
pub fn check_keys(address: &str) -> crate::Result<()> {
    let Some((name, _)) =
        pairs(address).into_iter().find(|(name, _)| key(name).is_none() && !is_tracker(name))
    else {
        return Ok(());
    };
    let keys: Vec<&str> = Setting::in_link_order().map(|setting| setting.key).collect();
    Err(crate::text::refusal(
        &name,
        &format!("a key of a link; a recipe has {}", crate::text::listed(&keys, "and")),
    ))
}

/// Whether an address has no keys, or only those that mail and social sites add.
pub fn is_bare(address: &str) -> bool {
    pairs(address).iter().all(|(name, _)| is_tracker(name))
}

/// The keys and values of an address, or of its query alone.
pub(crate) fn pairs(address: &str) -> Vec<(String, String)> {
    let address = address.trim().split('#').next().unwrap_or_default();
    let read = |query: &str| -> Vec<(String, String)> {
        // A link copied out of HTML keeps its `&amp;`.
        let pairs = form_urlencoded::parse(query.as_bytes());
        pairs.map(|(key, value)| (key.trim_start_matches("amp;").to_owned(), value.into_owned())).collect()
    };
    let mut pairs = read(address.split_once('?').map_or(address, |(_, query)| query));
    // A query that was percent-encoded whole reads as one key.
    if let Some((whole, _)) = pairs.first().filter(|(key, _)| key.contains('=')) {
        pairs.splice(..1, read(whole));
    }
    pairs
}

fn names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let settings =
        SETTINGS.iter().flat_map(|setting| [(setting.key, setting.key), (setting.name, setting.key)]);
    settings.chain(PAGE_KEYS.into_iter().chain(Link::VIEW_KEYS).map(|key| (key, key)))
}

/// The key that `name` stands for. A name is a key or a setting's flag, in any letter case.
pub(crate) fn key(name: &str) -> Option<&'static str> {
    names().find(|known| known.0.eq_ignore_ascii_case(name.trim())).map(|known| known.1)
}

/// The last value that an address has for the key `wanted`, if any.
pub fn value(address: &str, wanted: &str) -> Option<String> {
    pairs(address).into_iter().rfind(|pair| key(&pair.0) == Some(wanted)).map(|pair| pair.1)
}

/// Whether an address names a seed. One that does not gives another maze each time.
pub fn has_seed(address: &str) -> bool {
    value(address, "seed").is_some_and(|seed| !seed.trim().is_empty())
}

/// Whether one typo turns `word` into `typed`: a letter changed, added, dropped or swapped with the next.
fn is_typo(typed: &[u8], word: &[u8]) -> bool {
    let same = typed.iter().zip(word).take_while(|(a, b)| a == b).count();
    match (&typed[same..], &word[same..]) {
        ([a, b, typed @ ..], [c, d, word @ ..]) if (a, b, typed) == (d, c, word) => true,
        (typed, word) => [(1, 1), (1, 0), (0, 1)]
            .iter()
            .any(|&(a, b)| typed.get(a..).is_some_and(|rest| Some(rest) == word.get(b..))),
    }
}

/// Whether the keys are a prefix of one of our own links that stops before `view`, which all of our links have.
fn is_cut_short(pairs: &[(String, String)]) -> bool {
    let mut order = ["v"].into_iter().chain(Setting::in_link_order().map(|setting| setting.key));
    let Some(((last, value), earlier)) = pairs.split_last() else { return false };
    let is_begun = |key: &str| key == last || value.is_empty() && key.starts_with(last.as_str());
    let (always, sometimes) = earlier.split_at(earlier.len().min(1 + ALWAYS_NAMED.len()));
    always.iter().all(|pair| order.next() == Some(&pair.0))
        && sometimes.iter().all(|pair| order.any(|key| key == pair.0))
        && match earlier.len() {
            1 if is_begun("maze") => value.is_empty(),
            count if count > ALWAYS_NAMED.len() => {
                order.any(is_begun) || value.is_empty() && is_begun("view")
            }
            _ => order.next().is_some_and(is_begun),
        }
}

/// Warnings about an address that can be read but may not be what was meant: it looks cut short, or has a mistyped key.
pub fn doubts(address: &str) -> Vec<String> {
    let pairs = pairs(address);
    if is_cut_short(&pairs) {
        return vec![
            "this link ends sooner than ours do; if it was cut short, this may not be the maze that was sent"
                .into(),
        ];
    }
    let doubt = |(name, value): &(String, String)| {
        let typed = name.to_ascii_lowercase();
        let is_meant = |known: &str| {
            known.len() > 2 && typed.len() > 2 && is_typo(typed.as_bytes(), known.as_bytes())
                || value.is_empty() && !typed.is_empty() && known.starts_with(&typed)
        };
        if typed == "size" {
            return Some("\"size\" is not a key of a link, and was ignored; give w and h".to_owned());
        }
        let (_, meant) = names().find(|known| is_meant(known.0)).filter(|_| key(name).is_none())?;
        Some(format!("{} is not a key of a link, and was ignored; did you mean {meant}?", quoted(name)))
    };
    pairs.iter().filter_map(doubt).take(8).collect()
}

/// Whether some text is a link to a maze: to the page at `site`, to a copy of it elsewhere, or a bare query.
pub fn is_link(text: &str, site: &str) -> bool {
    let (text, pairs) = (text.trim(), pairs(text));
    let page = text.split_once('?').map_or("", |(page, _)| page);
    let folder = |page: &str| page.trim_end_matches("index.html").to_owned();
    // A JSON or SVG document may contain a recipe, but is not a link.
    if text.starts_with(['{', '[', '<']) || text.contains(char::is_whitespace) || !text.contains(['=', '%']) {
        return false;
    }
    if page.is_empty() || folder(page) == folder(site) {
        return pairs.iter().any(|(name, _)| key(name).is_some());
    }
    // On another site a key counts only if its value is valid, and keys that any site might use are not enough.
    let is_ours = |(name, value): &&(String, String)| {
        key(name).is_some_and(|key| Link::new(Recipe::new(0.into())).set(key, value).is_ok())
    };
    let (ours, foreign): (Vec<_>, Vec<_>) =
        pairs.iter().filter(|(name, _)| !is_tracker(name)).partition(is_ours);
    let distinctive: Vec<&str> =
        ours.iter().filter_map(|(name, _)| key(name)).filter(|key| !COMMON_KEYS.contains(key)).collect();
    foreign.len() < distinctive.len() && (ours.len() > 1 || distinctive == ["algo"])
}
