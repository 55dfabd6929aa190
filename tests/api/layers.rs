//! Imports point one way, in the order of the table in `docs/contributing.md`.

use std::fs;
use std::path::Path;

fn check(path: &Path, allowed: &[&str]) {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .for_each(|entry| check(&entry.unwrap().path(), allowed));
    }
    let source = fs::read_to_string(path).unwrap();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for import in line.split("crate::").skip(1) {
            let folder = import.split("::").next().unwrap();
            assert!(allowed.contains(&folder), "{}: {line}", path.display());
        }
    }
}

#[test]
fn each_folder_imports_only_from_those_above_it() {
    let rows = include_str!("../../docs/contributing.md").lines();
    let layers: Vec<&str> =
        rows.filter_map(|row| Some(row.strip_prefix("| `")?.split_once("/` |")?.0)).collect();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        if !path.ends_with("lib.rs") {
            let place = layers.iter().position(|layer| path.ends_with(layer));
            check(&path, &layers[..=place.expect("every folder is in the table")]);
        }
    }
}

/// The compiler then keeps every other folder to what `solver/mod.rs` exports.
#[test]
fn the_solver_is_reached_only_through_its_exports() {
    let door = include_str!("../../src/solver/mod.rs");
    let code = door.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
    for line in code {
        let is_named_export = line.starts_with("pub(crate) use ")
            && line.contains("::")
            && !line.contains(['*'])
            && !line.contains("self");
        assert!(line.starts_with("mod ") || is_named_export, "{line}");
    }
}

#[test]
fn no_other_folder_adds_methods_to_the_solvers_types() {
    for folder in ["collide", "walk"] {
        for entry in
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)).unwrap()
        {
            let source = fs::read_to_string(entry.unwrap().path()).unwrap();
            for line in
                source.lines().filter(|line| line.starts_with("impl") && !line.contains(" for "))
            {
                let foreign = [" World<", " Survey ", " Face ", " Way ", " Upright "];
                assert!(!foreign.iter().any(|name| line.contains(name)), "{line}");
            }
        }
    }
}
