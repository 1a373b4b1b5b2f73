//! Every setting with every other. Each maze is checked from its JSON alone, by code that shares nothing with the library.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use mazewright::link::Link;
use mazewright::{MAX_CELLS, Source};
use proptest::prelude::*;
use serde_json::Value;

use crate::core::seeded;
use crate::support::{file, load};

/// Each row offers some values for a link, of which a recipe takes one or, more often, none.
const CHOICES: [&[&str]; 12] = [
    &[
        "grid=hex",
        "grid=triangle",
        "grid=upsilon",
        "grid=polar&h=5",
        "grid=voronoi",
        "grid=cube&w=4",
        "grid=sphere&w=3",
    ],
    &[
        "algo=wilson",
        "algo=kruskal",
        "algo=eller",
        "algo=division",
        "algo=origin-shift",
        "algo=sidewinder",
        "algo=open",
    ],
    &["mask=heart", "mask=ring", "route=star", "route=circle"],
    &["weave=60", "levels=2", "wrap=cylinder", "wrap=torus", "wrap=mobius"],
    &["braid=30", "braid=100"],
    &["rooms=3&room-size=2..3"],
    &["prune=40", "prune=100"],
    &["obstacles=15", "terrain=50"],
    &["ends=corners", "ends=centre", "ends=rim", "ends=across", "ends=random"],
    &["items=4"],
    &["mode=quest", "mode=chase"],
    &["bias=50", "straight=50"],
];

fn queries() -> impl Strategy<Value = String> {
    let rows = CHOICES.map(|row| proptest::option::weighted(0.35, proptest::sample::select(row)));
    (rows, 6..15_u32, 6..15_u32, any::<u16>()).prop_map(|(chosen, w, h, seed)| {
        chosen
            .into_iter()
            .flatten()
            .fold(format!("w={w}&h={h}&seed={seed}"), |query, key| format!("{query}&{key}"))
    })
}

fn numbers(list: &Value) -> Vec<u64> {
    list.as_array().into_iter().flatten().map(|number| number.as_u64().unwrap()).collect()
}

/// The least cost of reaching each cell, found by relaxing passages until nothing improves.
fn costs_from(
    start: u64,
    exits: &BTreeMap<u64, BTreeSet<u64>>,
    cost: impl Fn(u64) -> u64,
) -> BTreeMap<u64, u64> {
    let (mut best, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(cell) = queue.pop_front() {
        for &next in exits.get(&cell).into_iter().flatten() {
            let through = best[&cell] + cost(next);
            if best.get(&next).is_none_or(|&known| through < known) {
                best.insert(next, through);
                queue.push_back(next);
            }
        }
    }
    best
}

fn check(query: &str, json: &Value) {
    let (mut exits, passages) = (BTreeMap::<u64, BTreeSet<u64>>::new(), json["passages"].as_array().unwrap());
    for pair in passages.iter().map(numbers) {
        exits.entry(pair[0]).or_default().insert(pair[1]);
        exits.entry(pair[1]).or_default().insert(pair[0]);
    }
    assert!(numbers(&json["masked"]).iter().all(|cell| !exits.contains_key(cell)), "{query}");
    let (costs, [start, goal]) =
        (numbers(&json["costs"]), ["start", "goal"].map(|end| json[end].as_u64().unwrap()));
    let cost = |cell: u64| costs.get(cell as usize).copied().unwrap_or(1);
    let (best, route) = (costs_from(start, &exits, cost), numbers(&json["solution"]));
    assert_eq!((route.first(), route.last()), (Some(&start), Some(&goal)), "{query}");
    assert!(route.windows(2).all(|pair| exits[&pair[0]].contains(&pair[1])), "{query}");
    assert_eq!(route[1..].iter().copied().map(cost).sum::<u64>(), best[&goal], "{query}");
    if !query.contains("braid") && !query.contains("open") {
        // Each room counts as one cell, and then the maze is a tree.
        let rooms: Vec<_> =
            json["rooms"].as_array().into_iter().flatten().map(|room| numbers(&room["cells"])).collect();
        let node = |cell: u64| rooms.iter().find(|room| room.contains(&cell)).map_or(cell, |room| room[0]);
        let links = passages.iter().map(numbers).filter(|pair| node(pair[0]) != node(pair[1])).count();
        let nodes: BTreeSet<u64> = best.keys().copied().map(node).collect();
        assert_eq!(links + 1, nodes.len(), "{query}");
        assert!(exits.keys().all(|cell| best.contains_key(cell)), "{query}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_mixture_is_refused_or_gives_a_sound_maze_that_opens_again(query in queries()) {
        let link = Link::parse(&query, 0.into(), MAX_CELLS);
        prop_assume!(link.is_ok());
        let made = Source::build(&link.unwrap().recipe);
        prop_assume!(made.is_ok());
        let made = made.unwrap();
        let json = file(&made, "format=json").bytes;
        check(&query, &serde_json::from_slice(&json).unwrap());
        prop_assert_eq!(&load(json).source, &made);
        prop_assert_eq!(&load(file(&made, "format=svg&solution=1").bytes).source.puzzle, &made.puzzle);
    }
}
