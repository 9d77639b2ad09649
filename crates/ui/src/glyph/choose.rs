//! Picks a glyph for an ability, a buff, an item or an upgrade.

use muster_formats::Rawcode;
use muster_script::without_colour_codes;

use super::Glyph::{self, *};

/// For those whose names mislead, or are in another language.
const BY_CODE: [(Glyph, &str); 27] = [
    (Repair, "Arep Ahrp Aren Arst"),
    (Gather, "Ahar Ahrl Awha Aaha"),
    (Rally, "ARal Amil Amic"),
    (Hold, "Adef Rhde"),
    (Heal, "Ahea Anhe Anh1 Anh2 Bhea AOhw Arej"),
    (Holy, "AHhb AHre Ainf Binf"),
    (Ward, "AHds BHds Avul Amim ANms Aams"),
    (Frost, "AHbz ACbz AUfn AUfa AHca ANfa Bfro"),
    (Water, "AHwe BHwe Ambt"),
    (Hammer, "AHtb AHbh BPSE BSTN"),
    (Quake, "AHtc AOws AOsh AOeq"),
    (Lightning, "AOcl Alsh Aprg Afbk Amfl"),
    (Wind, "AOwk AEev Acyc"),
    (Claws, "AOcr ANca AIat"),
    (Summon, "AOmi AOsf ANef AEfn Aply"),
    (Aura, "AHad AHab AOae AEar AUau AUav AEah"),
    (Portal, "AHmt AEbl Awrp AItp"),
    (Shadow, "AUdc Acrs Arai AUan"),
    (Meteor, "AUin ANin ANrc ANr3"),
    (Fire, "ANrf AHfs ANpi AEim"),
    (Bomb, "Asds Asdg Asd2 Asd3"),
    (Cog, "ANsy ANs1 ANs2 ANs3"),
    (Net, "Aens Aweb"),
    (Hourglass, "Aslo Bslo BTLF"),
    (Blood, "Ablo Bblo"),
    (Sparkle, "Adis Aadm Asps Afae"),
    (Armor, "AHav"),
];

/// The first that begins a word wins, so kinds of things come before their elements.
const BY_WORD: [(Glyph, &str); 39] = [
    (Potion, "potion elixir salve flask vial"),
    (Scroll, "scroll"),
    (Tome, "tome book manual"),
    (Ring, "ring circlet amulet pendant necklace periapt"),
    (Boots, "boot slipper"),
    (Gem, "gem orb crystal jewel"),
    (Aura, "aura"),
    (Research, "training research"),
    (Repair, "repair"),
    (Gather, "harvest gather"),
    (Purse, "gold coin sell shop pillage inventory backpack"),
    (Meteor, "meteor infern chaos starfall"),
    (Bomb, "bomb explo kaboom mine gunpowder rocket detonat"),
    (Frost, "frost ice cold blizzard freez snow"),
    (Fire, "fire flame burn immolat lava phoenix"),
    (Lightning, "lightning thunder shock storm spark"),
    (Heal, "heal rejuv regenerat life"),
    (Holy, "holy divine light bless resurrect"),
    (Water, "water wave tide rain"),
    (Shadow, "death dead shadow dark unholy curse skel soul doom"),
    (Blood, "blood vampir rage berserk frenzy"),
    (Nature, "nature root tree thorn poison entangl wild acid"),
    (Summon, "summon spirit wolf bear beast raise"),
    (Eye, "eye sight vision invis reveal detect ghost scout"),
    (Portal, "portal teleport blink warp"),
    (Wind, "wind cyclone tornado evasion speed haste"),
    (Quake, "stomp quake slam earth clap impale"),
    (Hammer, "hammer bash stun bolt"),
    (Arrow, "arrow bow shot ranged rifle spear marksman"),
    (Claws, "claw critical cleav slash"),
    (Attack, "sword blade attack weapon strike axe strength damage"),
    (Ward, "shield barrier immun invulner shell"),
    (Armor, "armor armour plating hide carapace helm mail cloak gauntlet"),
    (Hold, "defen guard"),
    (Net, "net web snare ensnare shackle"),
    (Hourglass, "slow time sleep"),
    (Cog, "factory goblin mechanic engineer"),
    (Build, "build masonry"),
    (Sparkle, "magic mana dispel spell arcane"),
];

/// They say no more than that something is a spell.
const ANY_SPELL: [Glyph; 8] = [Sparkle, Portal, Holy, Wind, Gem, Nature, Lightning, Eye];

impl Glyph {
    /// By `code`, then by the words of `name`, then by those of the icon's file. Otherwise one that is always
    /// the same for the same arguments.
    pub fn for_ability(code: Rawcode, name: &str, icon_path: &str) -> Self {
        let is_listed = |codes: &str| codes.split(' ').any(|listed| listed.as_bytes() == code.bytes());
        let by_code = BY_CODE.iter().find(|(_, codes)| is_listed(codes)).map(|&(glyph, _)| glyph);
        let file = icon_path.rsplit(['\\', '/']).next().unwrap_or_default();
        by_code.or_else(|| by_words(&without_colour_codes(name))).or_else(|| by_words(file)).unwrap_or_else(
            || {
                let bytes = code.bytes().into_iter().chain(file.bytes());
                let hash = bytes.fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
                ANY_SPELL[hash as usize % ANY_SPELL.len()]
            },
        )
    }
}

fn by_words(text: &str) -> Option<Glyph> {
    let bytes = text.as_bytes();
    // A capital starts a word too, as in `BTNFireBolt`.
    let begins_word =
        |at: usize| at == 0 || bytes[at].is_ascii_uppercase() || !bytes[at - 1].is_ascii_alphabetic();
    let words: Vec<_> = (0..bytes.len()).filter(|&at| begins_word(at)).map(|at| &bytes[at..]).collect();
    let has = |stem: &str| {
        words.iter().any(|word| {
            word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem.as_bytes()))
        })
    };
    let &(glyph, _) = BY_WORD.iter().find(|(_, stems)| stems.split(' ').any(has))?;
    Some(if glyph == Potion && has("mana") { ManaPotion } else { glyph })
}
