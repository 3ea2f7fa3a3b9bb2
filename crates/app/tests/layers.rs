//! The app's shape: its imports run one way, and its words are all in use.

use std::{fs, path::Path};

use regex_lite::Regex;

/// The text of a module's own file and of every file in its folder.
fn source(path: &Path) -> String {
    let own = fs::read_to_string(path.with_extension("rs")).unwrap_or_default();
    let inside = fs::read_dir(path).into_iter().flatten().map(|entry| entry.unwrap().path());
    let modules = inside.filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    modules.fold(own, |text, file| text + &source(&file.with_extension("")))
}

fn captured<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

/// The first word of each path that begins with `crate::`, in braces or not.
fn imports(text: &str) -> Vec<&str> {
    let mut imports = Vec::new();
    for path in text.split("crate::").skip(1) {
        let (mut depth, mut starts) = (0, vec![0]);
        for (index, sign) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(index + 1),
                _ => {}
            }
        }
        imports.extend(starts.into_iter().flat_map(|start| captured(r"^\s*(\w+)", &path[start..])));
    }
    imports
}

#[test]
fn each_module_imports_only_those_below_it_in_lib_rs() {
    let lib = fs::read_to_string("src/lib.rs").unwrap();
    let layers = captured(r"(?m)^(?:pub )?mod (\w+);", &lib);
    assert_eq!(layers.first(), Some(&"app"));
    for (index, layer) in layers.iter().enumerate() {
        let path = Path::new("src").join(layer);
        for import in imports(&source(&path)) {
            assert!(layers[index..].contains(&import), "{layer} imports {import}");
        }
        let own_file = fs::read_to_string(path.with_extension("rs")).unwrap();
        assert!(!own_file.contains("super::"), "{layer} must name what it imports from the crate");
        assert!(!source(&path).contains("super::super::"), "{layer} may be reaching out of itself");
    }
}

#[test]
fn imports_are_found_in_every_form() {
    let text = "use crate::{\n a::{b, c},\n d,\n};\n use crate::e::{f, g}; crate::h::i(j, k)";
    assert_eq!(imports(text), ["a", "d", "e", "h"]);
}

#[test]
fn there_is_one_impl_app() {
    assert_eq!(source(Path::new("src")).matches("impl App ").count(), 1);
}

#[test]
fn every_message_of_the_catalogue_is_used() {
    let code =
        ["src", "../web/src", "../terminal/src"].map(|path| source(Path::new(path))).concat();
    let used = captured(r"words::(\w+)", &code);
    let catalogue = fs::read_to_string("src/words/en.ftl").unwrap();
    let mut messages = captured(r"(?m)^(\w+) =", &catalogue);
    assert!(messages.len() > 300);
    messages.retain(|message| !used.contains(message));
    assert_eq!(messages, [""; 0]);
}
