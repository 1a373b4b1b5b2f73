//! Applies [`Patches`] to the DOM, touching only what differs from the previous list.

use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement, HtmlTemplateElement};

use super::{JsResult, element};
use crate::patches::{Patch, Patches, Prop};

#[derive(Default)]
pub struct Document {
    applied: Patches,
    /// The field that is being typed in, whose text is left to the user.
    pub typing: Option<Element>,
}

impl Document {
    pub fn apply(&mut self, patches: Patches) -> JsResult {
        for (index, patch) in patches.0.iter().enumerate() {
            let users_too = matches!(patch.prop, Prop::Value | Prop::Checked);
            if users_too || self.applied.0.get(index) != Some(patch) {
                let element = target(patch)?;
                if !(users_too && self.typing.as_ref().is_some_and(|typing| *typing == element)) {
                    apply(patch, element)?;
                }
            }
        }
        self.applied = patches;
        Ok(())
    }
}

fn target(patch: &Patch) -> JsResult<Element> {
    let parent: Element = element(&patch.id)?;
    let Some((index, slot)) = patch.row else { return Ok(parent) };
    let row = parent.children().item(index as u32).ok_or("a row is missing")?;
    if slot.is_empty() {
        return Ok(row);
    }
    Ok(row.query_selector(&format!("[data-slot='{slot}']"))?.ok_or("a slot is missing")?)
}

fn apply(patch: &Patch, element: Element) -> JsResult {
    let value = patch.value.as_str();
    match patch.prop {
        // Writing the same text again would make a screen reader repeat it.
        Prop::Text => set_property(&element, "textContent", &value.into()),
        Prop::Value => set_property(&element, "value", &value.into()),
        Prop::Checked => set_property(&element, "checked", &(!value.is_empty()).into()),
        Prop::Optional(name) if value.is_empty() => element.remove_attribute(name),
        Prop::Attribute(name) | Prop::Optional(name) => element.set_attribute(name, value),
        Prop::Flag(name) => element.toggle_attribute_with_force(name, !value.is_empty()).map(drop),
        Prop::Style(name) => element.unchecked_into::<HtmlElement>().style().set_property(name, value),
        Prop::Rows(count) => set_rows(&element, count as u32),
    }
}

fn set_property(element: &Element, name: &str, value: &JsValue) -> JsResult {
    let name = name.into();
    if Reflect::get(element, &name)? != *value {
        Reflect::set(element, &name, value)?;
    }
    Ok(())
}

fn set_rows(parent: &Element, count: u32) -> JsResult {
    let template: HtmlTemplateElement = element(&parent.get_attribute("data-rows").unwrap_or_default())?;
    let row = template.content().first_element_child().ok_or("a template is empty")?;
    while let Some(extra) = parent.children().item(count) {
        extra.remove();
    }
    for _ in parent.child_element_count()..count {
        parent.append_child(&row.clone_node_with_deep(true)?)?;
    }
    Ok(())
}
