//! How far the player has got with a quest.

use crate::grid::Edge;
use crate::maze::{Quest, Spot};

#[derive(Default)]
pub(super) struct Errands {
    /// The items that are carried, and the doors that have been opened.
    pub items: Vec<u32>,
    pub opened: Vec<Spot>,
}

impl Errands {
    /// The item needed by a door that blocks `edge`, if the player does not carry that item.
    pub(super) fn lacking(&self, quest: &Quest, edge: Edge) -> Option<u32> {
        let is_met =
            |door: &&(Spot, u32)| [Spot::passage(edge.from, edge.to), Spot::cell(edge.to)].contains(&door.0);
        quest.doors.iter().filter(is_met).map(|door| door.1).find(|item| !self.items.contains(item))
    }

    /// Opens any box or door at a spot that the player has reached.
    pub(super) fn visit(&mut self, quest: &Quest, spot: Spot) {
        for &(_, item) in quest.boxes.iter().filter(|it| it.0 == spot) {
            self.items.extend((!self.items.contains(&item)).then_some(item));
        }
        if quest.doors.iter().any(|door| door.0 == spot) && !self.opened.contains(&spot) {
            self.opened.push(spot);
        }
    }

    /// Where the next errand is, if there is one, and what it is in words.
    pub(super) fn next(&self, quest: &Quest) -> (Option<Spot>, String) {
        let shut = quest.doors.iter().filter(|door| !self.opened.contains(&door.0));
        let Some(&(door, item)) = shut.min_by_key(|door| door.1) else {
            return (None, "Every door is open. Make for the goal.".into());
        };
        match quest.boxes.iter().find(|it| it.1 == item) {
            _ if self.items.contains(&item) => {
                (Some(door), format!("You have item {item}. Go and open door {item}."))
            }
            Some(&(spot, _)) => {
                (Some(spot), format!("Find box {item}, for the item that opens door {item}."))
            }
            None => (Some(door), format!("No box in this maze opens door {item}.")),
        }
    }
}
