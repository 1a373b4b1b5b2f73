//! The flags of an export, made from the table of its options.

use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use mazewright::format::{EXPORT_OPTIONS, ExportOption, Field, Font, Format, Options, read_emblem};

use super::recipe::read_mask;
use crate::failure::{Failure, Result};
use crate::output::files;

/// The options that were given for one maze, or for a book. [`Options::set`] checks their values.
pub struct ExportFlags<const BOOK: bool>(Vec<(&'static ExportOption, String)>);

/// Whether an option is a switch that is on unless its flag is given.
fn is_on_by_default(option: &ExportOption) -> bool {
    matches!(option.field, Field::Switch(field) if *field(&mut Options::default()))
}

/// A list of shapes, with each file's name replaced by its mask.
fn with_files_packed(shapes: &str) -> Result<String> {
    let packed = |name: &str| match Path::new(name.trim()) {
        path if path.is_file() => Ok(read_mask("--shapes", path, None)?.to_string()),
        _ => Ok(name.to_owned()),
    };
    Ok(shapes.split(',').map(packed).collect::<Result<Vec<_>>>()?.join(","))
}

impl<const BOOK: bool> ExportFlags<BOOK> {
    fn offered() -> impl Iterator<Item = &'static ExportOption> {
        let suits =
            |option: &ExportOption| if BOOK { option.used_by.1 } else { !option.used_by.0.is_empty() };
        EXPORT_OPTIONS.iter().filter(move |option| option.flag.is_some() && suits(option))
    }

    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|(option, _)| option.key)
    }

    pub fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        for (ExportOption { key, field, .. }, value) in &self.0 {
            let outcome = match field {
                Field::Font => Font::new(&files::read(value.as_ref())?).map(|font| options.font = Some(font)),
                Field::Emblem(end) if Path::new(value).is_file() => {
                    read_emblem(&files::read(value.as_ref())?)
                        .map(|emblem| options.emblems[*end] = Some(emblem))
                }
                _ if *key == "shapes" => options.set(key, &with_files_packed(value)?),
                _ => options.set(key, value),
            };
            outcome.map_err(|error| Failure::from(error).about(&format!("--{key}")))?;
        }
        Ok(options)
    }
}

impl<const BOOK: bool> Args for ExportFlags<BOOK> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::offered().map(|option| {
            let (value_name, help) = option.flag.unwrap_or_default();
            let heading = match option.used_by {
                _ if option.key.ends_with("-word") || option.key == "font" => "Words on a page",
                ([], _) => "The book",
                ([Format::Svg | Format::Stl], _) => "Parts to cut and print",
                _ => "Pictures and print",
            };
            let flag = Arg::new(option.key).help(help).help_heading(heading);
            match option.field {
                _ if is_on_by_default(option) => {
                    flag.long(format!("no-{}", option.key)).action(ArgAction::SetTrue)
                }
                Field::Switch(_) => flag.long(option.key).action(ArgAction::SetTrue),
                _ => flag.long(option.key).value_name(value_name).allow_negative_numbers(true),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const BOOK: bool> FromArgMatches for ExportFlags<BOOK> {
    fn from_arg_matches(matches: &ArgMatches) -> clap::error::Result<Self> {
        let value = |option: &ExportOption| match option.field {
            Field::Switch(_) => matches.get_flag(option.key).then(|| (!is_on_by_default(option)).to_string()),
            _ => matches.get_one(option.key).cloned(),
        };
        Ok(Self(Self::offered().filter_map(|option| Some((option, value(option)?))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> clap::error::Result<()> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
