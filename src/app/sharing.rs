//! The links that Share offers.

use crate::recipe::{Link, Moment, View};
use crate::text::grouped;

/// Whether a link's view has a run to play.
pub(super) fn is_timed(link: &Link) -> bool {
    match link.view {
        View::Carve | View::Race => link.has_carving(),
        view => view == View::Solve,
    }
}

/// The links to what is on show, each as its button, what it does and its query. The first is the one
/// to copy unasked: it plays, unless the run is paused. The last is for an embedded page.
pub(crate) fn offers(link: &Link) -> Vec<[String; 3]> {
    let offer = |button: &str, does: &str, moment| {
        [button.to_owned(), does.to_owned(), Link { moment, embed: false, ..link.clone() }.to_string()]
    };
    let (run, result) = match link.view {
        View::Race => ("race", "the finished race"),
        View::Solve => ("solver", "the solved maze"),
        _ => ("carving", "the finished maze"),
    };
    let mut offers = Vec::new();
    if let Moment::Step(step) = link.moment {
        offers.push(offer("This step", &format!("It opens paused at step {}.", grouped(step)), link.moment));
    }
    if is_timed(link) {
        offers.push(offer("From the start", &format!("It plays the {run} from the start."), Moment::Playing));
        offers.push(offer("Finished", &format!("It opens on {result}."), Moment::End));
    } else {
        let does = match link.view {
            View::Play => "It opens a new game in this maze.",
            View::Lab => "It runs this study.",
            _ => "It opens this maze.",
        };
        offers.push(offer("Link", does, Moment::Playing));
    }
    let moment = if link.moment == Moment::End { Moment::Playing } else { link.moment };
    let embedded = Link { moment, embed: true, ..link.clone() }.to_string();
    offers.push(["Embed code".to_owned(), "Paste it into the HTML of your page.".to_owned(), embedded]);
    offers
}
