//! Not a unit test: one that reached the natives would have them all compiled a second time.

use muster_script::{all_natives, has_exact_body, library};

#[test]
fn every_body_matches_its_declaration_and_is_listed_once() {
    let program = muster_jass::compile(&library::api(), muster_jass::Options::default()).unwrap();
    let mut seen = std::collections::BTreeSet::new();
    let is_declared = |name| program.natives().iter().any(|it| it.name == name && has_exact_body(it));
    let names = all_natives().map(|native| native.name);
    let wrong: Vec<_> = names.filter(|&name| !is_declared(name) || !seen.insert(name)).collect();
    assert_eq!(wrong, [""; 0]);
}
