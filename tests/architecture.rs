//! Reads the library's source, and holds its imports to one direction. Test code may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path, such as `["format", "text"]`. The crate's root is empty.
type Module = Vec<String>;

/// A module's file, without its comments and its tests.
fn code(module: &[String]) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    let files = [folder.join("lib.rs"), folder.join("mod.rs"), folder.with_extension("rs")];
    let text = files.iter().find_map(|file| fs::read_to_string(file).ok()).expect("a file");
    let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let lines = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}

/// The modules that the code declares, other than those for tests.
fn declared(code: &str) -> Vec<String> {
    let mut names = Vec::new();
    let mut is_for_tests = false;
    for line in code.lines() {
        if let [.., "mod", name] = line.split(' ').collect::<Vec<_>>()[..]
            && let Some(name) = name.strip_suffix(';')
            && !is_for_tests
        {
            names.push(name.to_owned());
        }
        if line.starts_with("#[") {
            is_for_tests |= line.starts_with("#[cfg(test") || line.starts_with("#[cfg(all(test");
        } else {
            is_for_tests = false;
        }
    }
    names
}

/// Every path in the code, with `a::{b, c}` written out as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let is_in_path = |sign: char| sign.is_alphanumeric() || "_:*".contains(sign);
    let mut paths = Vec::new();
    let mut prefixes: Vec<String> = Vec::new();
    for piece in code.split_inclusive(|sign| !is_in_path(sign)) {
        let word = piece.trim_end_matches(|sign| !is_in_path(sign));
        let path = prefixes.last().cloned().unwrap_or_default() + word;
        if piece.ends_with("::{") {
            prefixes.push(path);
        } else if !word.is_empty() && path.contains("::") {
            paths.push(path);
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

/// The last module that a path goes through.
fn resolve(path: &str, from: &Module, modules: &[Module]) -> Module {
    let mut module = from.clone();
    for segment in path.split("::") {
        match segment {
            "crate" => module.clear(),
            "super" => module.truncate(module.len() - 1),
            "self" => {}
            name => {
                let child = [module.as_slice(), &[name.to_owned()]].concat();
                if !modules.contains(&child) {
                    break;
                }
                module = child;
            }
        }
    }
    module
}

/// Each module, with the others that it imports from.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = Vec::new();
    let mut unread = vec![Module::new()];
    while let Some(module) = unread.pop() {
        for name in declared(&code(&module)) {
            unread.push([module.as_slice(), &[name]].concat());
        }
        modules.push(module);
    }
    let mut imports = BTreeMap::new();
    for module in &modules {
        let paths = paths(&code(module));
        let used = paths.iter().map(|path| resolve(path, module, &modules));
        imports.insert(module.clone(), used.filter(|used| used != module).collect());
    }
    imports
}

#[test]
fn the_files_of_format_import_in_no_cycle() {
    let mut left = imports();
    left.retain(|module, _| module.first().is_some_and(|top| top == "format"));
    assert!(left.values().any(|used| used.iter().any(|used| left.contains_key(used))));
    // A file is in no cycle if it imports none of those that are left, or none of them imports it.
    while let Some(free) = left.keys().find(|&module| {
        !left[module].iter().any(|used| left.contains_key(used))
            || !left.values().any(|used| used.contains(module))
    }) {
        left.remove(&free.clone());
    }
    let cycle: Vec<String> = left.keys().map(|module| module.join("::")).collect();
    assert!(cycle.is_empty(), "these import one another: {cycle:?}");
}

/// A storey is a paragraph of `mod` lines in `src/lib.rs`, lowest first. The names that the root
/// exports count as the top of the library.
#[test]
fn no_module_imports_from_a_higher_storey() {
    let storeys: Vec<Vec<String>> = code(&[]).split("\n\n").map(declared).collect();
    let storey = |module: &Module| {
        let top = module.first().map_or("words", String::as_str);
        storeys.iter().position(|names| names.iter().any(|name| name == top))
    };
    let mut upward = Vec::new();
    for (module, used) in imports().into_iter().filter(|(module, _)| !module.is_empty()) {
        for higher in used.iter().filter(|used| storey(used) > storey(&module)) {
            upward.push(format!("{} imports crate::{}", module.join("::"), higher.join("::")));
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}
