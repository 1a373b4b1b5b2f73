//! The flags of a recipe, made from the table of its settings.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use mazewright::recipe::{Part, SETTINGS, Setting, ValueKind};
use mazewright::{Recipe, Seed};

use super::values::{at_least, nearest, share, strength};
use crate::failure::Result;

/// The settings that were given: with `SHARED`, those that the lab's commands also take, and otherwise the rest.
pub struct SettingFlags<const SHARED: bool> {
    /// Each setting, with its value as a link writes it.
    values: Vec<(&'static Setting, String)>,
    /// The mask or the route's picture.
    pub picture: Option<(&'static Setting, Picture)>,
}

/// Where a picture comes from.
pub enum Picture {
    /// A file, or the name of a shape.
    Named(PathBuf),
    Word(String),
}

impl<const SHARED: bool> SettingFlags<SHARED> {
    fn offered() -> impl Iterator<Item = &'static Setting> {
        SETTINGS.iter().filter(|setting| matches!(setting.part, Part::Grid | Part::Carving) == SHARED)
    }

    pub fn has(&self, key: &str) -> bool {
        self.picture.as_ref().is_some_and(|(setting, _)| setting.key == key)
            || self.values.iter().any(|(setting, _)| setting.key == key)
    }

    /// Applies every setting except the picture to a recipe.
    pub fn apply(&self, recipe: &mut Recipe) -> Result<()> {
        Ok(self.values.iter().try_for_each(|(setting, value)| (setting.set)(recipe, value))?)
    }
}

fn flag(setting: &'static Setting) -> Arg {
    let flag = Arg::new(setting.name).long(setting.name).short(setting.short).value_name(setting.value_name);
    let flag = flag.help(setting.help).help_heading("The maze").allow_negative_numbers(true);
    match setting.kind {
        ValueKind::Count(least) => {
            flag.value_parser(move |text: &str| at_least(text, least).map(|count| count.to_string()))
        }
        ValueKind::Share(alone) => flag
            .value_parser(|text: &str| share(text).map(|share| share.as_percent().to_string()))
            .num_args(usize::from(alone.is_none())..=1)
            .default_missing_values(alone),
        ValueKind::Strength(limits) => flag.value_parser(move |text: &str| strength(text, limits)),
        ValueKind::Choice(choices) => {
            let values = choices().into_iter().map(|(key, aliases)| PossibleValue::new(key).aliases(aliases));
            flag.value_parser(PossibleValuesParser::new(values)).ignore_case(true)
        }
        ValueKind::Text(words) => flag.value_parser(move |text: &str| {
            match ((setting.set)(&mut Recipe::new(Seed::from(0)), text), nearest(text, words)) {
                (Ok(()), _) => Ok(text.to_owned()),
                (Err(error), Some(word)) => {
                    Err(format!("{error}\n\n  tip: a similar value exists: '{word}'"))
                }
                (Err(error), None) => Err(error.to_string()),
            }
        }),
        ValueKind::Mask => flag.value_parser(clap::value_parser!(PathBuf)).group("picture"),
    }
}

/// `--mask-text` or `--route-text`.
fn word_flag(setting: &'static Setting) -> Option<Arg> {
    let name = matches!(setting.kind, ValueKind::Mask).then(|| format!("{}-text", setting.name))?;
    let flag = Arg::new(name.clone()).long(name).value_name("WORD").group("picture");
    Some(flag.help(format!("A word for --{}, in bold letters", setting.name)).help_heading("The maze"))
}

impl<const SHARED: bool> Args for SettingFlags<SHARED> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::offered().map(flag)).args(Self::offered().filter_map(word_flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const SHARED: bool> FromArgMatches for SettingFlags<SHARED> {
    fn from_arg_matches(matches: &ArgMatches) -> clap::error::Result<Self> {
        let mut flags = Self { values: Vec::new(), picture: None };
        for setting in Self::offered() {
            match setting.kind {
                ValueKind::Mask => {
                    let word = matches.get_one(&format!("{}-text", setting.name)).cloned().map(Picture::Word);
                    let named = matches.get_one(setting.name).cloned().map(Picture::Named);
                    flags.picture = word.or(named).map(|picture| (setting, picture));
                }
                _ => {
                    flags.values.extend(matches.get_one(setting.name).cloned().map(|value| (setting, value)));
                }
            }
        }
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> clap::error::Result<()> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
