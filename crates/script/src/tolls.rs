//! What natives take from a step's work budget, so that an endless loop of costly ones ends as soon as any other.
//!
//! The figures are rough, in operations of about 10 ns. The op limit and the profile never count them.

use muster_jass::Word;

use crate::handles::Object;
use crate::{Env, Native, Scope, Scripts};

/// For gathering a stack and listing the fault.
pub(crate) const FAULT: u32 = 2000;
/// For taking a timer or a sleeper from the agenda, even one that runs no script.
const EXPIRY: u32 = 20;
const CHANGE: u32 = 40;
const PER_MEMBER: usize = 4;
const PER_PLACING_EFFORT: u64 = 8;
const TEXT_BYTES_PER_OP: usize = 8;

/// By how names begin. The first that fits counts.
const TOLLS: &[(&[&str], u32, Extra)] = &[
    (&["Save", "RemoveSaved", "GroupAddUnit", "GroupRemoveUnit", "MoveLocation"], 0, Extra::None),
    (&["SetBlightRect", "SetFogStateRect", "RegionAddRect", "RegionClearRect"], 5000, Extra::None),
    (&["CreateUnitPool", "CreateItemPool"], CHANGE, Extra::None),
    (
        &["CreateUnit", "BlzCreateUnit", "CreateCorpse", "CreateBlightedGoldmine", "PlaceRandomUnit"],
        1000,
        Extra::Placing,
    ),
    (&["RestoreUnit", "ReviveHero"], 1000, Extra::Placing),
    (&["SetUnitPosition", "ShowUnit"], 100, Extra::Placing),
    (&["CreateDe", "BlzCreateDe", "CreateItem", "BlzCreateItem", "UnitAddItem"], 500, Extra::None),
    (&["Issue", "UnitDamage", "SetBlight", "SetFogState", "SetUnitOwner", "ExecuteFunc"], 200, Extra::None),
    (&["EnumDestructables", "EnumItems"], 200, Extra::None),
    (&["Group", "ForGroup", "BlzGroupAdd", "BlzGroupRemove"], CHANGE, Extra::Members),
    (&["StringHash", "StringCase"], 0, Extra::Text),
];

/// What a call's cost grows with.
#[derive(Clone, Copy, Default, PartialEq)]
enum Extra {
    #[default]
    None,
    /// The search for room among other units.
    Placing,
    /// Those of the group that is its first argument.
    Members,
    /// The length of its first argument.
    Text,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Toll {
    ops: u32,
    extra: Extra,
}

impl Toll {
    pub fn of(native: &Native) -> Self {
        let listed = TOLLS.iter().find(|(names, ..)| names.iter().any(|it| native.name.starts_with(it)));
        match (listed, native.scope) {
            (Some(&(_, ops, extra)), _) => Self { ops, extra },
            (None, Scope::Pure) => Self::default(),
            (None, _) => Self { ops: CHANGE, extra: Extra::None },
        }
    }
}

impl Scripts {
    #[inline]
    pub(crate) fn charge(&mut self, ops: u32) {
        match &mut self.lua {
            Some(lua) => lua.vm.charge(ops),
            None => self.vm.charge(ops),
        }
    }
}

impl Env<'_> {
    /// False once the game has to stop.
    pub(crate) fn pay_for_expiry(&mut self) -> bool {
        let scripts = &mut *self.scripts;
        scripts.charge(EXPIRY);
        // A thread that starts with too little is stopped at its line, so leave that to one if there is any.
        let left = scripts.lua.as_ref().map_or(scripts.vm.budget_left(), |lua| lua.vm.budget_left());
        if left < -1000 * i64::from(EXPIRY) {
            scripts.report.exhausted.get_or_insert("timers used up the work budget of one step".into());
        }
        scripts.report.exhausted.is_none()
    }

    /// Makes a call of the native with this number, and charges for it.
    #[inline(always)]
    pub(crate) fn with_toll(
        &mut self,
        native: u32,
        first_argument: impl FnOnce(&Self) -> Word,
        call: impl FnOnce(&mut Self) -> Word,
    ) -> Word {
        let Toll { ops, extra } = self.scripts.tolls.get(native as usize).copied().unwrap_or_default();
        let before = (extra != Extra::None).then(|| (first_argument(self), self.world.placing_effort()));
        let copied_before = self.scripts.scales.copied();
        let result = call(self);
        let more = before.map_or(0, |(argument, effort)| self.extra_toll(extra, argument, effort));
        self.scripts.charge(ops.saturating_add(more));
        if ops > 0 {
            let copying = (self.scripts.scales.copied() - copied_before) / TEXT_BYTES_PER_OP as u64;
            self.scripts.charge(copying.try_into().unwrap_or(u32::MAX));
            self.weigh_if_due();
        }
        result
    }

    fn extra_toll(&self, extra: Extra, argument: Word, effort_before: u64) -> u32 {
        let ops = match (extra, self.scripts.handles.get(argument)) {
            (Extra::Placing, _) => (self.world.placing_effort() - effort_before) * PER_PLACING_EFFORT,
            (Extra::Members, Some(Object::Group(group))) => (group.len() * PER_MEMBER) as u64,
            (Extra::Text, _) => (self.scripts.bytes(argument).len() / TEXT_BYTES_PER_OP) as u64,
            _ => 0,
        };
        ops.try_into().unwrap_or(u32::MAX)
    }
}
