//! What each ability code does. An ability is one small file and one line in the table here.

mod human;
mod neutral;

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
    (b"AHca", &neutral::ColdArrows),
    (b"AHtb", &human::StormBolt),
    (b"AInv", &neutral::Inventory),
    (b"ANin", &neutral::Inferno { order: 852232 }),
    (b"ANrc", &neutral::RainOfChaos),
    (b"AUin", &neutral::Inferno { order: 852224 }),
    (b"Ahea", &human::Heal { order: 852063 }),
    (b"Ainf", &human::InnerFire),
    (b"Aloc", &neutral::Marker),
    (b"Amim", &neutral::SpellImmunity),
    (b"Anhe", &human::Heal { order: 852248 }),
    (b"Aslo", &human::Slow),
    (b"Avul", &neutral::Marker),
];

/// Lists the effects that can wait on the agenda, each with its tag in saves.
macro_rules! lasting {
    ($($tag:ident($type:ty)),* $(,)?) => {
        #[derive(Clone, Serialize, Deserialize)]
        pub(crate) enum Lasting { $($tag($type)),* }

        impl Effect for Lasting {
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
    ChaosLandings(neutral::ChaosLandings),
    Meteor(neutral::Meteor),
    SpellMissile(SpellMissile),
}

/// The ability codes that have behaviour, and whether that covers all of their data.
pub fn modelled_abilities() -> impl Iterator<Item = (Rawcode, bool)> {
    BEHAVIOURS.iter().map(|(code, behaviour)| (Rawcode::new(code), behaviour.is_complete()))
}

impl World {
    pub(crate) fn behaviour(&self, ability: Rawcode) -> Option<&'static dyn Behaviour> {
        let code = self.code_of(ability).bytes();
        BEHAVIOURS.iter().find(|(known, _)| **known == code).map(|&(_, behaviour)| behaviour)
    }
}
