//! The fields of units.

use muster_formats::objects::Kind;

use super::{Field, Object, Record, fields};
use crate::levels::Slot;
use crate::{HeroType, Rawcode, UnitType, Weapon};

impl Record for UnitType {
    const NUMBERED: usize = 2;
    const FIELDS: &'static [Field<Self>] = fields! { |u, n, v|
        "title" "utip" "Tip[1]" => u.art.tip.title = v.get();
        "text" "utub" "Ubertip[1]" => u.art.tip.text = v.get();
        "button" "" "Buttonpos" => u.art.button = v.button();
        "" "ubpx" "" => v.move_button(&mut u.art.button, 0);
        "" "ubpy" "" => v.move_button(&mut u.art.button, 1);
        "tint" "" "" => u.art.tint = v.tint();
        "" "uclr" "red" => u.art.tint[0] = v.channel();
        "" "uclg" "green" => u.art.tint[1] = v.channel();
        "" "uclb" "blue" => u.art.tint[2] = v.channel();
        "team_colour" "utco" "teamColor" => u.art.team_colour = v.player_colour();
        "selection_scale" "ussc" "scale" => u.art.selection_scale = v.get();
        "animation_tags" "uani" "animProps" => u.art.animation_tags = v.get();
        "attack#.missile" "ua#m" "Missileart[#]" => u.art.missiles[n.index()] = v.model();
        "launch_height" "ulpz" "launchZ" => u.art.launch_height = v.get();
        "impact_height" "uimz" "impactZ" => u.art.impact_height = v.get();
        "walk_speed" "uwal" "walk" => u.art.walk_speed = v.get();
        "sound_set" "usnd" "unitSound" => u.art.sound_set = v.get();

        "name" "unam" "Name[1]" => u.name = v.get();
        "script_name" "" "UnitUI:name" => u.script_name = v.get();
        "race" "urac" "race" => u.race = v.get();
        "structure" "ubdg" "isbldg" => u.is_structure = v.get();
        "pathing" "upat" "pathTex" => u.pathing_texture = v.get();
        "abilities" "uabi" "abilList" => u.abilities = v.get();
        "autocast" "udaa" "auto" => u.default_autocast = v.get();
        "upgrades" "upgr" "upgrades" => u.upgrades = v.get();
        "flees" "ufle" "canFlee" => u.flees = v.get();
        "cargo_size" "ucar" "cargoSize" => u.cargo_size = v.get();
        "hotkey" "uhot" "Hotkey[1]" => u.hotkey = v.get();
        "model" "umdl" "file" => u.model = v.get();
        "scale" "usca" "modelScale" => u.scale = v.get();
        "icon" "uico" "Art[1]" => u.icon = v.get();

        "gold" "" "" => (u.gold_cost, u.gold_repair) = (v.get(), v.get());
        "lumber" "" "" => (u.lumber_cost, u.lumber_repair) = (v.get(), v.get());
        "time" "" "" => (u.build_time, u.repair_time) = (v.get(), v.get());
        "gold_cost" "ugol" "goldcost" => u.gold_cost = v.get();
        "lumber_cost" "ulum" "lumbercost" => u.lumber_cost = v.get();
        "build_time" "ubld" "bldtm" => u.build_time = v.get();
        "gold_repair" "ugor" "goldRep" => u.gold_repair = v.get();
        "lumber_repair" "ulur" "lumberRep" => u.lumber_repair = v.get();
        "repair_time" "urtm" "reptm" => u.repair_time = v.get();
        "food" "ufoo" "fused" => u.food_used = v.get();
        "food_made" "ufma" "fmade" => u.food_made = v.get();

        "requires" "ureq" "Requires" => u.requirements.ids = v.get();
        "required_amounts" "urqa" "Requiresamount" => u.requirements.amounts = v.get();
        "requirement_tiers" "urqc" "Requirescount" => u.requirement_tiers = v.get();
        "requires_tier2" "urq1" "Requires1" => u.later_requirements[0].ids = v.get();
        "requires_tier3" "urq2" "Requires2" => u.later_requirements[1].ids = v.get();
        "requires_tier4" "urq3" "Requires3" => u.later_requirements[2].ids = v.get();
        "requires_tier5" "urq4" "Requires4" => u.later_requirements[3].ids = v.get();
        "requires_tier6" "urq5" "Requires5" => u.later_requirements[4].ids = v.get();
        "requires_tier7" "urq6" "Requires6" => u.later_requirements[5].ids = v.get();
        "requires_tier8" "urq7" "Requires7" => u.later_requirements[6].ids = v.get();
        "requires_tier9" "urq8" "Requires8" => u.later_requirements[7].ids = v.get();
        "equivalents" "udep" "DependencyOr" => u.equivalents = v.get();
        "placed_on" "upar" "requirePlace" => u.needs_blight = v.names().iter().any(|it| it == "blighted");
        "stock.most" "usma" "stockMax" => u.stock.most = v.get();
        "stock.interval" "usrg" "stockRegen" => u.stock.interval = v.get();
        "stock.start" "usst" "stockStart" => u.stock.start = v.get();
        "trains" "utra" "Trains" => u.trains = v.get();
        "builds" "ubui" "Builds" => u.builds = v.get();
        "researches" "ures" "Researches" => u.researches = v.get();
        "upgrades_to" "uupt" "Upgrade" => u.upgrades_to = v.get();
        "sells_units" "useu" "Sellunits" => u.sells_units = v.get();
        "sells_items" "usei" "Sellitems" => u.sells_items = v.get();
        "makes_items" "umki" "Makeitems" => u.makes_items = v.get();
        "revives_heroes" "urev" "Revive" => u.revives_heroes = v.get();

        "primary" "upra" "Primary" => hero(u).primary = v.get();
        "strength" "ustr" "STR" => hero(u).attributes[0] = v.get();
        "agility" "uagi" "AGI" => hero(u).attributes[1] = v.get();
        "intelligence" "uint" "INT" => hero(u).attributes[2] = v.get();
        "growth" "" "" => v.fill(&mut hero(u).growth);
        "strength_growth" "ustp" "STRplus" => hero(u).growth[0] = v.get();
        "agility_growth" "uagp" "AGIplus" => hero(u).growth[1] = v.get();
        "intelligence_growth" "uinp" "INTplus" => hero(u).growth[2] = v.get();
        "skills" "uhab" "heroAbilList" => hero(u).skills = v.get();
        "proper_names" "upro" "Propernames" => hero(u).proper_names = v.names();

        "level" "ulev" "level" => u.stats.level = v.get();
        "classes" "utyp" "type" => u.stats.classes = v.get();
        "targeted_as" "utar" "targType" => u.stats.targeted_as = v.get();
        "life" "uhpm" "HP" => u.stats.max_life = v.get();
        "life_regen" "uhpr" "regenHP" => u.stats.life_regen = v.get();
        "regen_type" "uhrt" "regenType" => u.stats.regen_type = v.get();
        "mana" "umpm" "manaN" => u.stats.max_mana = v.get();
        "starting_mana" "umpi" "mana0" => u.starting_mana = v.get();
        "mana_regen" "umpr" "regenMana" => u.stats.mana_regen = v.get();
        "armor" "udef" "def" => u.stats.armor = v.get();
        "armor_per_upgrade" "udup" "defUp" => u.armor_per_upgrade = v.get();
        "defense" "udty" "defType" => u.stats.defense_type = v.get();
        "movement" "umvt" "movetp" => u.stats.move_type = v.get();
        "speed" "umvs" "spd" => u.stats.speed = v.get();
        "min_speed" "umis" "minSpd" => u.stats.min_speed = v.get();
        "max_speed" "umas" "maxSpd" => u.stats.max_speed = v.get();
        "turn_rate" "umvr" "turnRate" => u.stats.turn_rate = v.get();
        "propulsion_window" "uprw" "propWin" => u.stats.propulsion_window = v.get::<f32>().to_radians();
        "fly_height" "umvh" "moveHeight" => u.stats.fly_height = v.get();
        "collision" "ucol" "collision" => u.stats.collision = v.get();
        "acquire_range" "uacq" "acquire" => u.stats.acquire_range = v.get();
        "min_range" "uamn" "minRange" => u.stats.min_range = v.get();
        "priority" "upri" "prio" => u.stats.priority = v.get();
        "day_sight" "usid" "sight" => u.stats.day_sight = v.get();
        "night_sight" "usin" "nsight" => u.stats.night_sight = v.get();
        "cast_point" "ucpt" "castpt" => u.stats.cast_point = v.get();
        "cast_backswing" "ucbs" "castbsw" => u.stats.cast_backswing = v.get();
        "death_time" "udtm" "death" => u.stats.death_time = v.get();
        "" "udea" "deathType" => [u.stats.can_be_raised, u.stats.decays] = two_flags(v.get());
        "can_be_raised" "" "" => u.stats.can_be_raised = v.get();
        "decays" "" "" => u.stats.decays = v.get();
        "sleeps" "usle" "canSleep" => u.stats.can_sleep = v.get();
        "points" "upoi" "points" => u.stats.point_value = v.get();
        "bounty" "" "" => u.stats.gold_bounty = v.get();
        "" "ubba" "bountyplus" => u.stats.gold_bounty.base = v.get();
        "" "ubdi" "bountydice" => u.stats.gold_bounty.count = v.get();
        "" "ubsi" "bountysides" => u.stats.gold_bounty.sides = v.get();
        "lumber_bounty" "" "" => u.stats.lumber_bounty = v.get();
        "" "ulba" "lumberbountyplus" => u.stats.lumber_bounty.base = v.get();
        "" "ulbd" "lumberbountydice" => u.stats.lumber_bounty.count = v.get();
        "" "ulbs" "lumberbountysides" => u.stats.lumber_bounty.sides = v.get();

        "" "uaen" "weapsOn" => [u.stats.weapons[0].enabled, u.stats.weapons[1].enabled] = two_flags(v.get());
        "attack#.enabled" "" "" => weapon(u, n).enabled = v.get();
        "attack#.type" "ua#t" "atkType#" => weapon(u, n).attack_type = v.get();
        "attack#.delivery" "ua#w" "weapTp#" => weapon(u, n).delivery = v.get();
        "attack#.targets" "ua#g" "targs#" => weapon(u, n).targets = v.get();
        "attack#.damage" "" "" => weapon(u, n).damage = v.get();
        "attack#.damage_base" "ua#b" "dmgplus#" => weapon(u, n).damage.base = v.get();
        "attack#.damage_per_upgrade" "udu#" "dmgUp#" => u.damage_per_upgrade[n.index()] = v.get();
        "attack#.dice" "ua#d" "dice#" => weapon(u, n).damage.count = v.get();
        "attack#.sides" "ua#s" "sides#" => weapon(u, n).damage.sides = v.get();
        "attack#.range" "ua#r" "rangeN#" => weapon(u, n).range = v.get();
        "attack#.range_buffer" "urb#" "RngBuff#" => weapon(u, n).range_buffer = v.get();
        "attack#.cooldown" "ua#c" "cool#" => weapon(u, n).cooldown = v.get();
        "attack#.point" "udp#" "dmgpt#" => weapon(u, n).damage_point = v.get();
        "attack#.backswing" "ubs#" "backSw#" => weapon(u, n).backswing = v.get();
        "attack#.speed" "ua#z" "Missilespeed[#]" => weapon(u, n).missile_speed = v.get();
        "attack#.arc" "uma#" "Missilearc[#]" => weapon(u, n).missile_arc = v.get();
        "attack#.homing" "umh#" "MissileHoming[#]" => weapon(u, n).homing = v.get();
        "attack#.radii" "" "" => v.fill(&mut weapon(u, n).splash_radii);
        "attack#.full_radius" "ua#f" "Farea#" => weapon(u, n).splash_radii[0] = v.get();
        "attack#.medium_radius" "ua#h" "Harea#" => weapon(u, n).splash_radii[1] = v.get();
        "attack#.small_radius" "ua#q" "Qarea#" => weapon(u, n).splash_radii[2] = v.get();
        "attack#.factors" "" "" => v.fill(&mut weapon(u, n).splash_factors);
        "attack#.medium_factor" "uhd#" "Hfact#" => weapon(u, n).splash_factors[0] = v.get();
        "attack#.small_factor" "uqd#" "Qfact#" => weapon(u, n).splash_factors[1] = v.get();
        "attack#.splash_targets" "ua#p" "splashTargs#" => weapon(u, n).splash_targets = v.get();
        "attack#.max_targets" "utc#" "targCount#" => weapon(u, n).max_targets = v.get();
        "attack#.damage_loss" "udl#" "damageLoss#" => weapon(u, n).damage_loss = v.get();
        "attack#.spill_distance" "usd#" "spillDist#" => weapon(u, n).spill_distance = v.get();
        "attack#.spill_radius" "usr#" "spillRadius#" => weapon(u, n).spill_radius = v.get();
    };
}

/// Every type has hero fields while it loads, since a hero may derive from a plain unit.
fn hero(unit: &mut UnitType) -> &mut HeroType {
    unit.hero.get_or_insert_default()
}

fn weapon(unit: &mut UnitType, number: Slot) -> &mut Weapon {
    &mut unit.stats.weapons[number.index()]
}

fn two_flags(bits: i32) -> [bool; 2] {
    [bits & 1 != 0, bits & 2 != 0]
}

fn is_hero(id: Rawcode) -> bool {
    id.bytes()[0].is_ascii_uppercase()
}

impl Object for UnitType {
    const KIND: &'static str = "unit";
    const MAP_KIND: Kind = Kind::Unit;
    const TABLES: &'static [&'static str] = &[
        "Units\\UnitBalance.slk",
        "Units\\UnitData.slk",
        "Units\\UnitWeapons.slk",
        "Units\\UnitAbilities.slk",
        "Units\\UnitUI.slk",
    ];
    const ID_COLUMNS: &'static [&'static str] =
        &["unitBalanceID", "unitID", "unitWeapID", "unitAbilID", "unitUIID"];
    const GENERICS: &'static [&'static str] = &["generic", "generic-hero"];

    fn guess(id: Rawcode) -> usize {
        is_hero(id).into()
    }

    fn origin(&mut self) -> (&mut Rawcode, &mut bool) {
        (&mut self.base, &mut self.is_generic)
    }

    fn finish(&mut self, id: Rawcode) {
        if id == Rawcode::NONE {
            return;
        }
        self.hero = is_hero(id).then(|| self.hero.take().unwrap_or_default());
        if id != self.base {
            self.script_name = format!("custom_{id}");
        } else if self.script_name.is_empty() && !self.is_generic {
            self.script_name = self.name.to_lowercase().replace(' ', "");
        }
    }
}
