//! What each ability code does. An ability is one small file and one line in the table here.

mod human;
mod neutral;
mod night_elf;
mod orc;
mod undead;

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::magic::{Behaviour, Effect, SpellMissile};
use crate::{Cx, Time, World};

/// What nearly every ability needs.
mod prelude {
    pub(crate) use muster_rules::{AbilityType, Rawcode};
    pub(crate) use serde::{Deserialize, Serialize};

    pub(crate) use crate::magic::*;
    pub(crate) use crate::{Cx, DamageType, Point, Target, Time, UnitId, Widget, World};
}

/// By the `code` column. Rows with other ids run these with their own numbers.
const BEHAVIOURS: &[(&[u8; 4], &dyn Behaviour)] = &[
    (b"AHad", &human::DevotionAura),
    (b"AHav", &human::Avatar),
    (b"AHbz", &human::Blizzard::OF_ICE),
    (b"AHca", &neutral::ColdArrows),
    (b"AHtb", &human::StormBolt),
    (b"AInv", &neutral::Inventory),
    (b"ANef", &neutral::StormEarthAndFire),
    (b"ANin", &neutral::Inferno { order: 852232 }),
    (b"ANrc", &neutral::RainOfChaos),
    (b"ANrf", &human::Blizzard::OF_FIRE),
    (b"ANsy", &neutral::PocketFactory),
    (b"AOmi", &orc::MirrorImage),
    (b"ARal", &neutral::Marker),
    (b"AUin", &neutral::Inferno { order: 852224 }),
    (b"Abli", &undead::BlightGrowth),
    (b"Adet", &neutral::TrueSight),
    (b"Adts", &neutral::TrueSight),
    (b"Agho", &neutral::Ghost),
    (b"Agyv", &neutral::TrueSight),
    (b"Ahea", &human::Heal { order: 852063 }),
    (b"Ainf", &human::InnerFire),
    (b"Aivs", &human::Invisibility),
    (b"Aloc", &neutral::Marker),
    (b"Ambt", &night_elf::MoonWell),
    (b"Amfl", &night_elf::ManaFlare),
    (b"Amim", &neutral::SpellImmunity),
    (b"Anhe", &human::Heal { order: 852248 }),
    (b"Apiv", &neutral::PermanentInvisibility),
    (b"Aren", &neutral::Repair { order: 852161 }),
    (b"Arep", &neutral::Repair { order: 852024 }),
    (b"Arst", &neutral::Repair { order: 852202 }),
    (b"Asds", &neutral::SelfDestruct),
    (b"Aslo", &human::Slow),
    (b"Asps", &human::SpellSteal),
    (b"Atru", &neutral::TrueSight),
    (b"Avul", &neutral::Marker),
    (b"Awrp", &neutral::Marker),
];

/// Lists the effects that can wait on the agenda, each with its tag in saves.
macro_rules! lasting {
    ($($tag:ident($type:ty)),* $(,)?) => {
        #[derive(Clone, Serialize, Deserialize)]
        pub(crate) enum Lasting { $($tag($type)),* }

        impl Effect for Lasting {
            fn visual(&self, world: &World) -> Option<crate::Visual> {
                match self {
                    $(Self::$tag(effect) => effect.visual(world)),*
                }
            }

            fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
                match self {
                    $(Self::$tag(effect) => effect.resume(cx).map(|(delay, effect)| (delay, effect.into()))),*
                }
            }
        }

        $(impl From<$type> for Lasting {
            fn from(effect: $type) -> Self { Self::$tag(effect) }
        })*
    };
}

lasting! {
    AssemblyLine(neutral::AssemblyLine),
    Burn(crate::magic::Burn),
    ChaosLandings(neutral::ChaosLandings),
    Elements(neutral::Elements),
    Explosion(neutral::Explosion),
    Leash(neutral::Leash),
    Meteor(neutral::Meteor),
    Mirroring(orc::Mirroring),
    Reveal(crate::magic::Reveal),
    SpellMissile(SpellMissile),
}

/// The ability codes that have behaviour, and whether that covers all of their data.
pub fn modelled_abilities() -> impl Iterator<Item = (Rawcode, bool)> {
    BEHAVIOURS.iter().map(|(code, behaviour)| (Rawcode::new(code), behaviour.is_complete()))
}

/// Whether some ability answers to the order, so that a unit which refuses it shows no gap in the engine.
pub(crate) fn is_modelled_order(order: crate::OrderId) -> bool {
    let kind = muster_rules::AbilityType::default();
    let mut known = BEHAVIOURS.iter().filter_map(|(_, behaviour)| behaviour.orders(&kind));
    known.any(|it| it.cast == order || it.autocast.is_some_and(|(on, off)| on == order || off == order))
}

impl World {
    pub(crate) fn behaviour(&self, ability: Rawcode) -> Option<&'static dyn Behaviour> {
        let code = self.code_of(ability).bytes();
        BEHAVIOURS.iter().find(|(known, _)| **known == code).map(|&(_, behaviour)| behaviour)
    }
}
