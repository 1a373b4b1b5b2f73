//! The links that Share offers, and the keys that Export is given.

use mazewright::link::{Link, Moment, Overlay, Study, View};
use mazewright::text::grouped;

/// Whether a link's view has a run to play.
pub fn is_timed(link: &Link) -> bool {
    match link.view {
        View::Carve | View::Race => link.has_carving(),
        view => view == View::Solve,
    }
}

/// The links to the current view, each as button label, description and query. The first is copied by default:
/// it plays from the start, unless the run is paused. The last is for embedding.
pub fn offers(link: &Link) -> Vec<[String; 3]> {
    let mut link = link.clone();
    // A challenge must not carry the answer.
    link.overlays.retain(|overlay| {
        link.view != View::Play || matches!(overlay, Overlay::Fog | Overlay::Inset | Overlay::Net)
    });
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
    if is_timed(&link) {
        offers.push(offer("From the start", &format!("It plays the {run} from the start."), Moment::Playing));
        offers.push(offer("Finished", &format!("It opens on {result}."), Moment::End));
    } else {
        let does = match link.view {
            View::Play => "It opens a new game in this maze.",
            View::Gallery => "It opens the gallery.",
            View::Lab if link.study == Study::File => {
                "It opens the lab with no mazes in it. Send your file with it."
            }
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

/// The link keys that make an export match the view, if it shows more than the finished maze. `cells` is per lane.
pub fn view_keys(mut link: Link, cells: u32, shows_tree: bool) -> Option<String> {
    link.overlays = link.drawn_overlays();
    link.overlays.retain(|overlay| overlay.is_drawn() && (*overlay != Overlay::Tree || shows_tree));
    let is_plain = link.view == View::Carve
        && link.overlays.is_empty()
        && link.turn.is_none()
        && (link.look, link.scheme) == Default::default()
        && !matches!(link.moment, Moment::Step(_));
    let is_drawn = !matches!(link.view, View::Play | View::Lab | View::Gallery)
        && u64::from(cells) * u64::from(link.lanes()) <= Link::MOST_DRAWN_CELLS;
    let query =
        Link { maze: None, embed: false, lesson: None, present: false, loops: false, speed: None, ..link }
            .to_string();
    let keys = query.get(query.rfind("&view=")? + 1..)?;
    (is_drawn && !is_plain).then(|| keys.to_owned())
}
