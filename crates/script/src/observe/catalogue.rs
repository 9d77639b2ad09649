//! What each native means for a comparison of clients.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use hashbrown::HashMap;
use muster_jass::{NativeInfo, Options, Program, Type};
use rustc_hash::FxBuildHasher;

use super::variation::differs_per_client;
use crate::{Native, Scope, all_natives, library};

/// Objects that only hold data for scripts. Clients may disagree on that data until it reaches the game.
const CONTAINERS: &[&str] = &["force", "gamecache", "group", "hashtable", "location", "rect"];

/// Making one takes a shared handle, but the arguments only decide what is in it or how it looks.
const MADE_FREELY: &[&str] = &[
    "conditionfunc",
    "effect",
    "filterfunc",
    "framehandle",
    "multiboarditem",
    "sound",
    "timerdialog",
    "trackable",
];

/// Handle types that are objects, as opposed to constants, without extending `agent`.
const PLAIN_OBJECTS: &[&str] = &["camerasetup", "framehandle", "itempool", "triggeraction", "unitpool"];
const AGENTS: &[&str] = &[
    "ability",
    "agent",
    "boolexpr",
    "button",
    "conditionfunc",
    "defeatcondition",
    "destructable",
    "dialog",
    "effect",
    "event",
    "filterfunc",
    "fogmodifier",
    "force",
    "gamecache",
    "group",
    "hashtable",
    "item",
    "leaderboard",
    "location",
    "multiboard",
    "multiboarditem",
    "player",
    "quest",
    "questitem",
    "rect",
    "region",
    "sound",
    "timer",
    "timerdialog",
    "trackable",
    "trigger",
    "triggercondition",
    "unit",
    "widget",
];

/// They run more of the script, and only what that does counts.
const CALLERS: &[&str] = &["ExecuteFunc", "TriggerEvaluate", "TriggerExecute", "TriggerExecuteWait"];

/// The engine keeps what these set with the shared state, but no rule of the game depends on it.
const APPEARANCES: &[&str] = &[
    "DialogDisplay",
    "SetDestructableOccluderHeight",
    "SetMapDescription",
    "SetPlayerColor",
    "SetPlayerOnScoreScreen",
    "SetUnitFlyHeight",
    "SyncSelections",
];
const APPEARANCE_ENDINGS: &[&str] = &[
    "Description",
    "Icon",
    "IconPath",
    "Name",
    "PosX",
    "PosY",
    "Skin",
    "StringField",
    "StringLevelArrayField",
    "StringLevelField",
    "Tooltip",
];
/// Scale, selection circle, tint, shadow, flying height and the places of buttons.
const APPEARANCE_FIELDS: &[&[u8; 4]] = &[
    b"usca", b"ussc", b"uslz", b"uclr", b"uclg", b"uclb", b"ucal", b"ushx", b"ushy", b"ushw", b"ushh",
    b"ufyh", b"isca", b"iclr", b"iclg", b"iclb", b"ical", b"abpx", b"abpy", b"aubx", b"auby", b"arpx",
    b"arpy",
];

/// Calls of these on different things mostly have the same result in any order. The step's outcome shows the rest.
const ORDER_FREE_BEGINNINGS: &[&str] = &[
    "BlzSet",
    "BlzUnitDisable",
    "BlzUnitHide",
    "Destroy",
    "DisableTrigger",
    "EnableTrigger",
    "FogModifierSt",
    "PauseTimer",
    "PauseUnit",
    "RemoveLocation",
    "RemoveRect",
    "Set",
    "Show",
    "UnitAddAbility",
    "UnitAddType",
    "UnitMakeAbility",
    "UnitRemoveAbility",
    "UnitRemoveType",
    "UnitShareVision",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Changes nothing.
    Reads,
    /// Changes what clients may disagree on. It counts only if it makes a shared handle.
    Private,
    Shared,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Equal words mean equal values.
    Integer,
    Boolean,
    Real,
    String,
    Code,
    /// An object of the named type.
    Object(&'static str),
    /// A constant, or an object that each client numbers for itself.
    Other(&'static str),
    /// May differ between clients.
    Cosmetic,
}

pub(super) struct Entry {
    pub name: &'static str,
    pub role: Role,
    pub parameters: Vec<Kind>,
    pub returns: Option<Kind>,
    pub destroys: bool,
    pub is_order_free: bool,
    /// Whether its last argument is a number that replaces the one set before.
    pub overwrites: bool,
    pub differs_per_client: bool,
    /// Whether it sets a text that the script may read back.
    pub sets_text: bool,
}

impl Entry {
    /// For a native that sets a field by its id, that depends on the field.
    pub fn role_with(&self, arguments: &[u32]) -> Role {
        let is_looks = |field: &u32| APPEARANCE_FIELDS.contains(&&field.to_be_bytes());
        let sets_field = self.role == Role::Shared && self.name.ends_with("Field");
        if sets_field && arguments.get(1).is_some_and(is_looks) { Role::Private } else { self.role }
    }
}

static API: LazyLock<Program> = LazyLock::new(|| {
    muster_jass::compile(&library::api(), Options::default()).expect("a test compiles the API's declarations")
});

static ENTRIES: LazyLock<BTreeMap<&str, Entry>> = LazyLock::new(|| {
    let declarations: BTreeMap<_, _> = API.natives().iter().map(|info| (info.name.as_str(), info)).collect();
    all_natives()
        .filter_map(|native| Some((native.name, entry(native, declarations.get(native.name)?))))
        .collect()
});

/// Whether handles of this type name objects that every client has.
pub(super) fn is_object(kind: &str) -> bool {
    AGENTS.contains(&kind) || PLAIN_OBJECTS.contains(&kind)
}

fn kind(ty: Type) -> Option<Kind> {
    Some(match ty {
        Type::Nothing => return None,
        Type::Integer => Kind::Integer,
        Type::Boolean => Kind::Boolean,
        Type::Real => Kind::Real,
        Type::String => Kind::String,
        Type::Code => Kind::Code,
        Type::Handle(_) => match API.type_name(ty) {
            name if is_object(name) => Kind::Object(name),
            name => Kind::Other(name),
        },
    })
}

fn entry(native: &Native, declared: &NativeInfo) -> Entry {
    let name = native.name;
    let begins = |beginnings: &[&str]| beginnings.iter().any(|it| name.starts_with(it));
    let is_one_of =
        |ty: Option<&Type>, names: &[&str]| ty.is_some_and(|&ty| names.contains(&API.type_name(ty)));
    let destroys = begins(&["Destroy", "RemoveLocation", "RemoveRect", "FlushParentHashtable"]);
    let sets_text = begins(&["Set", "BlzSet"]) && APPEARANCE_ENDINGS.iter().any(|it| name.ends_with(it));
    let edits_container = is_one_of(declared.parameters.first(), CONTAINERS)
        && !destroys
        && !name.contains("Order")
        && !begins(&["Restore", "SetBlight", "SetFog"]);
    let is_private = edits_container
        || sets_text
        || is_one_of(Some(&declared.returns), CONTAINERS)
        || is_one_of(Some(&declared.returns), MADE_FREELY)
        || CALLERS.contains(&name)
        || APPEARANCES.contains(&name);
    let role = match native.scope {
        Scope::Pure => Role::Reads,
        Scope::Shared if !is_private => Role::Shared,
        _ => Role::Private,
    };
    let cosmetic = (native.signature)().cosmetic;
    // Clients agree over the network on when a thread wakes.
    let is_wait = begins(&["TriggerSleepAction", "TriggerWaitForSound"]);
    let parameter = |(index, &ty): (usize, &Type)| match is_wait || cosmetic.get(index) == Some(&true) {
        true => Kind::Cosmetic,
        false => kind(ty).unwrap_or(Kind::Cosmetic),
    };
    Entry {
        name,
        role,
        parameters: declared.parameters.iter().enumerate().map(parameter).collect(),
        returns: kind(declared.returns),
        destroys,
        is_order_free: begins(ORDER_FREE_BEGINNINGS) && name != "SetRandomSeed",
        overwrites: begins(&["Set", "BlzSet"])
            && matches!(declared.parameters[..], [_, .., Type::Integer | Type::Real]),
        differs_per_client: differs_per_client(name),
        sets_text,
    }
}

/// Finds entries by the native's address, which is quicker than by its name.
#[derive(Default)]
pub(super) struct Catalogue(HashMap<usize, Option<&'static Entry>, FxBuildHasher>);

impl Catalogue {
    pub fn entry(&mut self, native: &'static Native) -> Option<&'static Entry> {
        *self.0.entry(std::ptr::from_ref(native).addr()).or_insert_with(|| ENTRIES.get(native.name))
    }
}
