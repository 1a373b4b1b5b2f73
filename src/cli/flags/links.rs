//! `--link`: the page's address for a command.

use std::io::{self, Write};

use clap::Args;
use mazewright::link::{LONGEST_ADDRESS, Link};
use mazewright::recipe::MAX_PAGE_CELLS;
use mazewright::text::{grouped, printable};
use mazewright::{Recipe, Seed, Source};

use super::origin::Origin;
use crate::carving;
use crate::failure::{Failure, Result};
use crate::terminal::reporter::{Reporter, note};

#[derive(Args)]
#[command(next_help_heading = "The page")]
pub struct LinkArgs {
    /// Print the page's link for this command instead of running it
    #[arg(long)]
    pub link: bool,
    /// Where the page is
    #[arg(long, value_name = "URL", env = "MAZEWRIGHT_SITE", default_value = "http://localhost:8080/")]
    #[arg(hide_env_values = true)]
    site: String,
}

/// A link to a maze. A loaded maze is packed into the link, unless its own recipe reproduces it exactly.
pub fn to(origin: Origin) -> Result<Link> {
    let source = match origin {
        Origin::Recipe(recipe) => return Ok(Link::new(recipe)),
        Origin::Loaded(source) => source,
    };
    if source.puzzle.grid().len() > MAX_PAGE_CELLS {
        return Err(Failure::Option(format!(
            "--link: the page's limit is {} cells",
            grouped(MAX_PAGE_CELLS)
        )));
    }
    match (source.is_quickly_remade(), source) {
        (true, Source { recipe: Some(recipe), .. }) => Ok(Link::new(recipe)),
        (_, source) => Ok(Link { maze: Some(source.pack()?), ..Link::new(Recipe::new(Seed::from(0))) }),
    }
}

/// Prints a link alone on standard output, if the page can open it.
pub fn print(args: &LinkArgs, link: &Link) -> Result<()> {
    link.check(MAX_PAGE_CELLS).map_err(|error| Failure::Option(format!("--link: in the page, {error}")))?;
    // Some faults, such as an end outside the mask, show only once the grid is laid out.
    mazewright::Run::new(&link.recipe, &carving::site(&link.recipe)?)?;
    let site = args.site.split(['?', '#']).next().unwrap_or_default();
    let address = format!("{}?{link}", printable(site.trim()));
    if address.len() > LONGEST_ADDRESS {
        let [length, most] = [address.len(), LONGEST_ADDRESS].map(|length| grouped(length as u64));
        let warning = format!("this link needs {length} characters, and servers may refuse more than {most}");
        if link.maze.is_some() {
            return Err(Failure::Option(format!("--link: {warning}; open the file in the page instead")));
        }
        note(warning);
    }
    writeln!(io::stdout(), "{address}")?;
    Reporter::ASIDE.seed(link.maze.is_none().then_some(&link.recipe.seed))
}
