//! The words for enums and flags: first the one that the stand-in set uses, then the tables' own.

use super::input::{FromInput, Input};
use crate::{
    AttackType, Attribute, Classes, DefenseType, Delivery, ItemClass, MoveType, Race, RegenType, Targets,
};

fn look_up<T: Copy + Default>(input: &mut Input<'_>, word: &str, words: &[(&str, T)], what: &str) -> T {
    let found = words.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
    found.map_or_else(|| input.reject(word, what), |&(_, value)| value)
}

macro_rules! one_of {
    ($type:ty, $what:literal: $($($word:literal)+ => $value:ident,)*) => {
        impl FromInput for $type {
            fn from_input(input: &mut Input<'_>) -> Self {
                let words = &[$($(($word, Self::$value)),+),*];
                input.words().next().map_or_else(Self::default, |word| look_up(input, word, words, $what))
            }
        }
    };
}

macro_rules! any_of {
    ($type:ty, $what:literal: $($($word:literal)+ => $value:ident,)*) => {
        impl FromInput for $type {
            fn from_input(input: &mut Input<'_>) -> Self {
                let words = &[$($(($word, Self::$value)),+),*];
                input.words().map(|word| look_up(input, word, words, $what)).collect()
            }
        }
    };
}

one_of! { Race, "a race":
    "unknown" => Unknown, "human" => Human, "orc" => Orc, "undead" => Undead, "nightelf" => NightElf,
    "demon" => Demon, "other" => Other, "creeps" => Creeps, "commoner" => Commoner, "critters" => Critters,
    "naga" => Naga,
}

one_of! { Attribute, "an attribute":
    "strength" "str" => Strength, "agility" "agi" => Agility, "intelligence" "int" => Intelligence,
}

one_of! { MoveType, "a movement type":
    "none" => None, "foot" => Foot, "horse" => Horse, "hover" => Hover, "fly" => Fly, "float" => Float,
    "amphibious" "amph" => Amphibious,
}

one_of! { RegenType, "a regeneration type":
    "none" => None, "always" => Always, "blight" => Blight, "day" => Day, "night" => Night,
}

one_of! { DefenseType, "a defense type":
    "light" "small" => Light, "medium" => Medium, "heavy" "large" => Heavy, "fortified" "fort" => Fortified,
    "normal" => Normal, "hero" => Hero, "divine" => Divine, "unarmored" "none" => Unarmored,
}

one_of! { AttackType, "an attack type":
    "spells" "unknown" => Spells, "normal" => Normal, "pierce" => Pierce, "siege" => Siege, "magic" => Magic,
    "chaos" => Chaos, "hero" => Hero,
}

one_of! { Delivery, "a weapon type":
    "melee" "normal" "none" => Melee, "instant" => Instant, "missile" => Missile, "splash" "msplash" => Splash,
    "bounce" "mbounce" => Bounce, "line" "mline" => Line, "artillery" => Artillery,
    "artillery-line" "aline" => ArtilleryLine,
}

one_of! { ItemClass, "an item class":
    "permanent" => Permanent, "charged" => Charged, "powerup" => Powerup, "artifact" => Artifact,
    "purchasable" => Purchasable, "campaign" => Campaign, "miscellaneous" => Miscellaneous, "unknown" => Unknown,
}

any_of! { Classes, "a unit class":
    "giant" => GIANT, "undead" => UNDEAD, "summoned" => SUMMONED, "mechanical" => MECHANICAL,
    "worker" "peon" => WORKER, "sapper" => SAPPER, "town-hall" "townhall" => TOWN_HALL, "ancient" => ANCIENT,
    "neutral" => NEUTRAL, "ward" => WARD, "walkable" "standon" => WALKABLE, "tauren" => TAUREN, "tree" => TREE,
}

any_of! { Targets, "a kind of target":
    "ground" => GROUND, "air" => AIR, "structure" => STRUCTURE, "ward" => WARD, "item" => ITEM, "tree" => TREE,
    "wall" => WALL, "debris" => DEBRIS, "decoration" => DECORATION, "bridge" => BRIDGE, "terrain" => TERRAIN,
    "self" => SELF, "player" => PLAYER, "ally" "allies" => ALLY, "friend" => FRIEND, "neutral" => NEUTRAL,
    "enemy" "enemies" => ENEMY, "not-self" "notself" => NOT_SELF,
    "vulnerable" "vuln" => VULNERABLE, "invulnerable" "invu" => INVULNERABLE,
    "hero" => HERO, "non-hero" "nonhero" => NON_HERO, "alive" => ALIVE, "dead" => DEAD,
    "organic" => ORGANIC, "mechanical" => MECHANICAL, "sapper" => SAPPER, "non-sapper" "nonsapper" => NON_SAPPER,
    "ancient" => ANCIENT, "non-ancient" "nonancient" => NON_ANCIENT, "nothing" "none" => NOTHING,
}
