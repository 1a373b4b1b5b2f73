use crate::support::puzzle;

#[test]
fn its_seeds_give_routes_of_its_lengths() {
    for (settings, steps) in [
        ("w=6&h=6&seed=2024", 16),
        ("w=9&h=11&seed=winter", 40),
        ("w=2&h=3&seed=2024", 3),
        ("w=9&h=11&seed=-7", 32),
        ("w=9&h=11&seed=héllo wörld", 62),
        ("w=6&h=6&seed=2024&algo=prim", 10),
        ("w=6&h=6&seed=2024&algo=division", 12),
        ("w=6&h=6&seed=2024&braid=100", 10),
    ] {
        assert_eq!(puzzle(&format!("compat=py_maze&{settings}")).stats().solution, Some(steps), "{settings}");
    }
    assert_eq!(puzzle("compat=py_maze&w=2&h=2&seed=0&items=99").collectibles().len(), 7);
}
