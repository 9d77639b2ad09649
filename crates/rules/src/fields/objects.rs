//! The fields of items, destructables, doodads and buffs.

use muster_formats::objects::Kind;

use super::{Field, Object, Record, fields};
use crate::{BuffType, DestructableType, DoodadType, ItemType, Rawcode};

impl Record for ItemType {
    const FIELDS: &'static [Field<Self>] = fields! { |i, n, v|
        "title" "utip" "Tip[1]" => i.art.tip.title = v.get();
        "text" "utub" "Ubertip[1]" => i.art.tip.text = v.get();
        "description" "ides" "Description[1]" => i.art.description = v.get();
        "hotkey" "uhot" "Hotkey[1]" => i.art.hotkey = v.get();
        "scale" "isca" "scale" => i.art.scale = v.scale();
        "button" "" "Buttonpos" => i.art.button = v.button();
        "" "ubpx" "" => v.move_button(&mut i.art.button, 0);
        "" "ubpy" "" => v.move_button(&mut i.art.button, 1);
        "tint" "" "" => i.art.tint = v.tint();
        "" "iclr" "colorR" => i.art.tint[0] = v.channel();
        "" "iclg" "colorG" => i.art.tint[1] = v.channel();
        "" "iclb" "colorB" => i.art.tint[2] = v.channel();

        "name" "unam" "Name[1]" => i.name = v.get();
        "" "utip" "Tip[1]" => i.captions.text(b"utip", n, v);
        "" "utub" "Ubertip[1]" => i.captions.text(b"utub", n, v);
        "" "ides" "Description[1]" => i.captions.text(b"ides", n, v);
        "" "isca" "scale" => i.captions.numbers(&[b"isca"], v);
        "class" "icla" "class itemClass" => i.class = v.get();
        "level" "ilev" "Level" => i.level = v.get();
        "life" "ihtp" "HP" => i.max_life = v.get();
        "charges" "iuse" "uses" => i.charges = v.get();
        "stack_size" "ista" "stackMax" => i.stack_size = v.get();
        "gold" "igol" "goldcost" => i.gold_cost = v.get();
        "lumber" "ilum" "lumbercost" => i.lumber_cost = v.get();
        "abilities" "iabi" "abilList" => i.abilities = v.get();
        "powerup" "ipow" "powerup" => i.is_powerup = v.get();
        "usable" "iusa" "usable" => i.usable = v.get();
        "perishable" "iper" "perishable" => i.perishable = v.get();
        "droppable" "idro" "droppable" => i.droppable = v.get();
        "drops_on_death" "idrp" "drop" => i.drops_on_death = v.get();
        "pawnable" "ipaw" "pawnable" => i.pawnable = v.get();
        "sellable" "isel" "sellable" => i.sellable = v.get();
        "cooldown_group" "icid" "cooldownID" => i.cooldown_group = v.label();
        "ignores_cooldown" "iicd" "ignoreCD" => i.ignores_cooldown = v.get();
        "stock.most" "isto" "stockMax" => i.stock.most = v.get();
        "stock.interval" "istr" "stockRegen" => i.stock.interval = v.get();
        "stock.start" "isst" "stockStart" => i.stock.start = v.get();
        "requires" "ureq" "Requires" => i.requirements.ids = v.get();
        "required_amounts" "urqa" "Requiresamount" => i.requirements.amounts = v.get();
        "random_choice" "iprn" "pickRandom" => i.is_random_choice = v.get();
        "model" "ifil" "file" => i.model = v.get();
        "icon" "iico" "Art[1]" => i.icon = v.get();
    };
}

impl Object for ItemType {
    const KIND: &'static str = "item";
    const MAP_KIND: Kind = Kind::Item;
    const TABLES: &'static [&'static str] = &["Units\\ItemData.slk"];
    const ID_COLUMNS: &'static [&'static str] = &["itemID"];

    fn origin(&mut self) -> (&mut Rawcode, &mut bool) {
        (&mut self.base, &mut self.is_generic)
    }
}

impl Record for DestructableType {
    const FIELDS: &'static [Field<Self>] = fields! { |d, n, v|
        "variations" "bvar" "numVar" => d.art.variations = v.count().max(1);
        "texture_id" "btxi" "texID" => d.art.texture_id = v.count();
        "texture" "btxf" "texFile" => d.art.texture = v.get();
        "tint" "" "" => d.art.tint = v.tint();
        "" "bvcr" "colorR" => d.art.tint[0] = v.channel();
        "" "bvcg" "colorG" => d.art.tint[1] = v.channel();
        "" "bvcb" "colorB" => d.art.tint[2] = v.channel();

        "name" "bnam" "Name" => d.name = v.get();
        "life" "bhps" "HP" => d.max_life = v.get();
        "targeted_as" "btar" "targType" => d.targeted_as = v.get();
        "walkable" "bwal" "walkable" => d.is_walkable = v.get();
        "cliff_height" "bclh" "cliffHeight" => d.cliff_height = v.get();
        "occluder_height" "boch" "occH" => d.occluder_height = v.get();
        "fixed_facing" "bfxr" "fixedRot" => d.fixed_facing = Some(v.get()).filter(|&degrees| degrees >= 0.0);
        "pathing" "bptx" "pathTex" => d.pathing_texture = v.get();
        "dead_pathing" "bptd" "pathTexDeath" => d.dead_pathing_texture = v.get();
        "gold_repair" "breg" "goldRep" => d.gold_repair = v.get();
        "lumber_repair" "brel" "lumberRep" => d.lumber_repair = v.get();
        "repair_time" "bret" "repairTime" => d.repair_time = v.get();
        "model" "bfil" "file" => d.model = v.get();
    };
}

impl Object for DestructableType {
    const KIND: &'static str = "destructable";
    const MAP_KIND: Kind = Kind::Destructable;
    const TABLES: &'static [&'static str] = &["Units\\DestructableData.slk"];
    const ID_COLUMNS: &'static [&'static str] = &["DestructableID"];
    const GENERICS: &'static [&'static str] =
        &["generic", "generic-tree", "generic-gate", "generic-wall", "generic-bridge"];

    /// Stock ids are a tileset's letter, `T`, and two characters for what the thing is.
    fn guess(id: Rawcode) -> usize {
        match id.bytes() {
            [_, b'T', b't', b'w' | b'r' | b'c'] | [_, b'T', b'l' | b'c' | b'w' | b's' | b'f', b't'] => 1,
            [_, b'T', b'g' | b'e' | b'd' | b'x', b'1'..=b'8'] => 2,
            [_, b'T', b'w', b'0'..=b'3'] => 3,
            [_, b'T', b'0'..=b'9' | b'r' | b's' | b't' | b'f' | b'i', b'0'..=b'9'] => 4,
            _ => 0,
        }
    }

    fn origin(&mut self) -> (&mut Rawcode, &mut bool) {
        (&mut self.base, &mut self.is_generic)
    }
}

impl Record for DoodadType {
    const FIELDS: &'static [Field<Self>] = fields! { |d, n, v|
        "variations" "dvar" "numVar" => d.art.variations = v.count().max(1);
        // A doodad's variations are its levels.
        "red*" "dvr1" "vertR01" => if n.index() == 0 { d.art.tint[0] = v.channel() };
        "green*" "dvg1" "vertG01" => if n.index() == 0 { d.art.tint[1] = v.channel() };
        "blue*" "dvb1" "vertB01" => if n.index() == 0 { d.art.tint[2] = v.channel() };

        "walkable" "dwlk" "walkable" => d.is_walkable = v.get();
        "pathing" "dptx" "pathTex" => d.pathing_texture = v.get();
        "model" "dfil" "file" => d.model = v.get();
    };
}

impl Object for DoodadType {
    const KIND: &'static str = "doodad";
    const MAP_KIND: Kind = Kind::Doodad;
    const TABLES: &'static [&'static str] = &["Doodads\\Doodads.slk"];
    const ID_COLUMNS: &'static [&'static str] = &["doodID"];
    const GENERICS: &'static [&'static str] = &["generic", "generic-solid"];

    /// The second letter of a stock id is its category. Nearly all rocks and structures block.
    fn guess(id: Rawcode) -> usize {
        matches!(id.bytes()[1], b'R' | b'S').into()
    }

    fn origin(&mut self) -> (&mut Rawcode, &mut bool) {
        (&mut self.base, &mut self.is_generic)
    }
}

impl Record for BuffType {
    const FIELDS: &'static [Field<Self>] = fields! { |b, n, v|
        "text" "fube" "Buffubertip[1]" => b.art.text = v.get();
        "target_art" "ftat" "Targetart" => b.art.target = v.model();
        "target_point" "fta0" "Targetattach" => b.art.target_point = v.get();
        "effect_art" "feat" "Effectart" => b.art.effect = v.model();

        "name" "ftip" "Bufftip[1]" => b.name = v.get();
        "icon" "fart" "Buffart[1]" => b.icon = v.get();
    };
}

impl Object for BuffType {
    const KIND: &'static str = "buff";
    const MAP_KIND: Kind = Kind::Buff;
    const TABLES: &'static [&'static str] = &["Units\\AbilityBuffData.slk"];
    const ID_COLUMNS: &'static [&'static str] = &["alias"];

    fn origin(&mut self) -> (&mut Rawcode, &mut bool) {
        (&mut self.base, &mut self.is_generic)
    }
}
