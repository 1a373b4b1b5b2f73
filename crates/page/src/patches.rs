//! The desired state of the DOM, as a flat list that can be compared with the previous frame's.

use mazewright::text::Keyed;

/// One property of an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    Text,
    /// A form control's value, which the user may also have changed.
    Value,
    /// A checkbox's state, which the user may also have changed. It is on unless the value is empty.
    Checked,
    Attribute(&'static str),
    /// An attribute that is present unless the value is empty.
    Flag(&'static str),
    /// An attribute with a value, that is absent if the value is empty.
    Optional(&'static str),
    Style(&'static str),
    /// The number of child rows. Each is a copy of the template that the element's `data-rows` names.
    Rows(usize),
}

/// A slot name, a property and its value. The slot is the row's element with that `data-slot`; `""` is the row itself.
pub type Field = (&'static str, Prop, String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    pub id: String,
    pub row: Option<(usize, &'static str)>,
    pub prop: Prop,
    pub value: String,
}

/// An ordered list of patches. Elements that no patch names are left as they are.
#[derive(Default)]
pub struct Patches(pub Vec<Patch>);

/// A message with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    let stop = (!message.is_empty() && !message.ends_with(['.', '?', '!'])).then_some('.');
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).chain(stop).collect()
}

pub fn flag(on: bool) -> String {
    if on { "true" } else { "" }.to_owned()
}

impl Patches {
    pub fn set(&mut self, id: &str, prop: Prop, value: &str) {
        // Only patches that differ from the last list are applied, so with a duplicate the wrong value could remain.
        #[cfg(test)]
        assert!(
            !self.0.iter().any(|it| it.id == id && it.row.is_none() && it.prop == prop),
            "{id} {prop:?} is set twice"
        );
        self.0.push(Patch { id: id.to_owned(), row: None, prop, value: value.to_owned() });
    }

    pub fn text(&mut self, id: &str, text: &str) {
        self.set(id, Prop::Text, text);
    }

    /// Sets the caption: one sentence about the view, and `more` text that is shown where there is room.
    pub fn caption(&mut self, sentence: &str, more: &str) {
        self.text("caption", sentence);
        self.text("caption-more", more);
    }

    pub fn value(&mut self, id: &str, value: &str) {
        self.set(id, Prop::Value, value);
    }

    pub fn attribute(&mut self, id: &str, name: &'static str, value: &str) {
        self.set(id, Prop::Attribute(name), value);
    }

    pub fn check(&mut self, id: &str, on: bool) {
        self.set(id, Prop::Checked, &flag(on));
    }

    pub fn show(&mut self, id: &str, shown: bool) {
        self.set(id, Prop::Flag("hidden"), &flag(!shown));
    }

    pub fn enable(&mut self, id: &str, enabled: bool) {
        self.set(id, Prop::Flag("disabled"), &flag(!enabled));
    }

    pub fn press(&mut self, id: &str, pressed: bool) {
        self.attribute(id, "aria-pressed", if pressed { "true" } else { "false" });
    }

    /// In a group of buttons with ids `{prefix}-{key}`, marks the chosen one as pressed and the rest as not.
    pub fn press_one<T: Keyed + PartialEq>(&mut self, prefix: &str, chosen: Option<T>) {
        for &choice in T::ALL {
            self.press(&format!("{prefix}-{}", choice.key()), Some(choice) == chosen);
        }
    }

    pub fn rows(&mut self, id: &str, rows: Vec<Vec<Field>>) {
        self.set(id, Prop::Rows(rows.len()), "");
        for (index, row) in rows.into_iter().enumerate() {
            for (slot, prop, value) in row {
                self.0.push(Patch { id: id.to_owned(), row: Some((index, slot)), prop, value });
            }
        }
    }

    /// A row of buttons, each with a key, a label and whether it is pressed.
    pub fn choices(&mut self, id: &str, choices: &mut dyn Iterator<Item = (&str, &str, bool)>) {
        self.rows(id, choices.map(|(key, label, pressed)| choice(key, label, pressed)).collect());
    }
}

/// The fields of one button in a group of choices.
pub fn choice(key: &str, label: &str, pressed: bool) -> Vec<Field> {
    vec![
        ("", Prop::Attribute("value"), key.to_owned()),
        ("", Prop::Text, label.to_owned()),
        ("", Prop::Attribute("aria-pressed"), pressed.to_string()),
    ]
}
