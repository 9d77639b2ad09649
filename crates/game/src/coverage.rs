//! How much of the script API and of the abilities the engine models.

use std::collections::BTreeMap;

use muster_jass::{FunctionId, Program};
use muster_rules::Rules;
use muster_script::{library, native_status};
use muster_sim::modelled_abilities;
use serde::Serialize;

/// Marks the helper library's own functions, which maps do not call.
const PRIVATE_PREFIX: &str = "muster_";

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Modelled,
    Partial,
    Missing,
}

#[derive(Serialize)]
pub struct Coverage {
    pub natives: BTreeMap<String, Status>,
    /// A helper is as good as the worst native that it can reach.
    pub helpers: BTreeMap<String, Status>,
    pub abilities: BTreeMap<String, Status>,
}

impl Coverage {
    /// `rules` supply the ability codes that are listed as missing.
    pub fn new(rules: &Rules) -> Self {
        let sources = [library::api(), library::helpers()].concat();
        let program = muster_jass::compile(&sources, muster_jass::Options::default())
            .expect("the built-in library compiles");
        let natives = program.natives().iter().map(|native| (native.name.clone(), status(&native.name)));
        Self { natives: natives.collect(), helpers: helpers(&program), abilities: abilities(rules) }
    }
}

fn status(native: &str) -> Status {
    match native_status(native) {
        muster_script::Status::Modelled => Status::Modelled,
        muster_script::Status::Partial => Status::Partial,
        muster_script::Status::Missing => Status::Missing,
    }
}

fn helpers(program: &Program) -> BTreeMap<String, Status> {
    // A function can name only itself and those before it, so one pass is enough.
    let mut worst: BTreeMap<FunctionId, Status> = BTreeMap::new();
    for (id, _) in program.functions() {
        let natives =
            program.natives_called_by(id).map(|native| status(&program.natives()[native.0 as usize].name));
        let callees = program.functions_called_by(id).filter_map(|callee| worst.get(&callee).copied());
        worst.insert(id, natives.chain(callees).max().unwrap_or(Status::Modelled));
    }
    let named = worst.into_iter().map(|(id, status)| (program.function_info(id).name.clone(), status));
    named.filter(|(name, _)| !name.starts_with(PRIVATE_PREFIX)).collect()
}

fn abilities(rules: &Rules) -> BTreeMap<String, Status> {
    let codes = rules.abilities.iter().map(|(_, ability)| ability.code).filter(|code| code.is_printable());
    let mut abilities: BTreeMap<_, _> = codes.map(|code| (code.to_string(), Status::Missing)).collect();
    for (code, is_whole) in modelled_abilities() {
        abilities.insert(code.to_string(), if is_whole { Status::Modelled } else { Status::Partial });
    }
    abilities
}
