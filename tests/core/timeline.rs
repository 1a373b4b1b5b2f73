use std::cell::Cell;
use std::rc::Rc;

use mazewright::Run;
use mazewright::maze::Thinking;
use mazewright::timeline::{END, Stepper, Timeline, Transport, last_change_of_lead};
use proptest::prelude::*;

use crate::support::{all_recipes, recipe, seeded};

fn timeline(recipe: &mazewright::Recipe, memory: usize) -> Timeline<Run> {
    let again = recipe.clone();
    Timeline::new(recipe.run().unwrap(), move || again.run().ok(), 100, memory)
}

fn assert_seek_equals_play(timeline: &mut Timeline<Run>, target: u64) {
    while !timeline.seek(target, &|| false) {}
    let shown = timeline.shown();
    let mut played = shown.recipe().run().unwrap();
    played.advance(target);
    assert_eq!((shown.steps(), shown.maze(), shown.trail()), (played.steps(), played.maze(), played.trail()));
    assert!(
        timeline.at_end() || shown.maze().grid().cells().all(|cell| shown.mark(cell) == played.mark(cell))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_equals_playing(recipe in all_recipes(), targets in proptest::collection::vec(0..400_u64, 6), scout_at in 0..7_usize) {
        let mut timeline = timeline(&recipe, 1 << 20);
        for (index, target) in targets.into_iter().chain([END]).enumerate() {
            while index == scout_at && !timeline.look_ahead(&|| false) {}
            assert_seek_equals_play(&mut timeline, target);
        }
        prop_assert!(timeline.at_end());
        prop_assert_eq!(timeline.length() as usize, recipe.run().unwrap().count());
    }
}

#[test]
fn seeking_equals_playing_through_checkpoints_or_without_any() {
    for memory in [0, 200_000, 1 << 24] {
        let mut timeline = timeline(&recipe("algo=aldous-broder&w=100&h=100&braid=50"), memory);
        assert!(timeline.look_ahead(&|| true));
        for tenths in [7, 2, 9, 0, 10, 5] {
            let target = timeline.length() * tenths / 10;
            assert_seek_equals_play(&mut timeline, target);
        }
    }
}

/// A film whose clones can be counted.
#[derive(Clone)]
struct Counter(u64, #[expect(dead_code)] Rc<()>, Rc<Cell<u64>>);

impl Stepper for Counter {
    fn position(&self) -> u64 {
        self.0
    }
    fn advance(&mut self, steps: u64) -> u64 {
        let steps = steps.min(1_000_000_000 - self.0);
        self.0 += steps;
        self.2.set(self.2.get() + steps);
        steps
    }
    fn progress(&self) -> u32 {
        0
    }
    fn bytes(&self) -> usize {
        100
    }
}

#[test]
fn a_long_run_keeps_few_checkpoints_and_uses_them() {
    let (clones, work) = (Rc::new(()), Rc::new(Cell::new(0)));
    let mut timeline = Timeline::new(Counter(0, clones.clone(), work.clone()), || None, 10, 1000);
    assert!(timeline.look_ahead(&|| true));
    assert!(Rc::strong_count(&clones) <= 10 + 3);
    work.set(0);
    assert!(timeline.seek(900_000_000, &|| true));
    assert!(timeline.shown().0 == 900_000_000 && work.get() < 250_000_000);
}

#[test]
fn wilson_overtakes_where_a_step_by_step_race_says() {
    let recipes = ["algo=aldous-broder&w=10&h=10", "algo=wilson&w=10&h=10"].map(recipe);
    let (mut runs, mut expected) = (recipes.each_ref().map(|recipe| recipe.run().unwrap()), None);
    let mut leader = 0;
    for step in 1..4000 {
        let [a, b] = runs.each_mut().map(|run| (run.advance(1), run.cells_carved()).1);
        if a != b && std::mem::replace(&mut leader, usize::from(b > a)) != usize::from(b > a) {
            expected = Some((step, leader));
        }
    }
    let mut lanes = recipes.each_ref().map(|recipe| timeline(recipe, 0));
    for lane in &mut lanes {
        assert!(lane.look_ahead(&|| true));
    }
    assert!(expected.is_some());
    assert_eq!(last_change_of_lead(&[lanes[0].curve(), lanes[1].curve()], END), expected);
    assert_eq!(last_change_of_lead(&[lanes[0].curve(), lanes[0].curve()], END), None);
}

#[test]
fn speed_runs_from_one_step_a_second_through_ten_seconds_a_run_to_flat_out() {
    let after_a_second = |speed| {
        let mut transport = Transport::default();
        transport.speed = speed;
        (0..65).for_each(|_| transport.tick(1.0 / 64.0 - 1e-6, transport.target, 640));
        transport.target
    };
    assert_eq!([0, 50, 100].map(after_a_second), [1, 64, END]);
}
