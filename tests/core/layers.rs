//! Each crate lists its modules in layers, and a module may use only those listed before it.

use std::fs;
use std::path::Path;

/// The code of a module and of all below it, without comments and without unit tests.
fn code_of(path: &Path) -> String {
    if path.is_dir() {
        let files = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return files.filter(|file| !file.ends_with("tests.rs")).map(|file| code_of(&file)).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    let lines = text.lines().take_while(|&line| line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|name| !name.is_empty())
}

/// Each use of a later module in the crate whose source is in a folder.
fn upward_uses(folder: &Path) -> Vec<String> {
    let root = code_of(&folder.join("lib"));
    let modules: Vec<&str> = root
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert!(modules.len() > 5, "{modules:?}");
    // A name that the root passes on belongs to the module that it comes from.
    let layer_of = |name: &str| {
        let passed_on = root.split("pub use ").skip(1).filter_map(|rest| rest.split(';').next());
        let owner =
            passed_on.filter(|path| names(path).any(|it| it == name)).find_map(|path| names(path).next());
        modules.iter().position(|&module| module == owner.unwrap_or(name))
    };
    let mut faults = Vec::new();
    for (layer, module) in modules.iter().enumerate() {
        for path in code_of(&folder.join(module)).split("crate::").skip(1) {
            let first = path.strip_prefix('{').map_or(names(path).next(), |list| list.split('}').next());
            let later = names(first.unwrap_or_default()).filter(|name| layer_of(name) > Some(layer));
            faults.extend(later.map(|name| format!("{module} uses {name}")));
        }
    }
    faults
}

#[test]
fn no_module_uses_one_that_is_listed_after_it() {
    for folder in ["src", "crates/page/src"] {
        assert_eq!(upward_uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)), [""; 0], "{folder}");
    }
}
