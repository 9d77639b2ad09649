//! Fills in the references that tooltips make to object data.

use crate::{AbilityType, Attribute, Dice, ItemType, Rawcode, Rules, UnitType, UpgradeType};

impl Rules {
    /// Replaces each `<id,column>` with that figure, and each `<id,column,%>` with a hundred times it.
    /// A figure that is not known becomes `?`.
    ///
    /// ```
    /// let rules = muster_rules::Rules::stand_in();
    /// assert_eq!(rules.expand("Has <hfoo,HP> life."), "Has 420 life.");
    /// ```
    pub fn expand(&self, text: &str) -> String {
        let mut pieces = text.split('<');
        let mut expanded = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('>').and_then(|(inside, rest)| Some((self.reference(inside)?, rest))) {
                Some((figure, rest)) => expanded.extend([figure.as_str(), rest]),
                None => expanded.extend(["<", piece]),
            }
        }
        expanded
    }

    /// Nothing if the text between the brackets is not a reference.
    fn reference(&self, inside: &str) -> Option<String> {
        let mut parts = inside.split(',').map(str::trim);
        let (id, column) = (Rawcode::parse(parts.next()?)?, parts.next()?.to_ascii_lowercase());
        let factor = if parts.next() == Some("%") { 100.0 } else { 1.0 };
        let Some(figure) = self.figure(id, &column) else { return Some("?".into()) };
        let text = format!("{:.2}", f64::from(figure) * factor);
        Some(text.trim_end_matches('0').trim_end_matches('.').to_owned())
    }

    fn figure(&self, id: Rawcode, column: &str) -> Option<f32> {
        let name = column.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let number = if name == column { 1 } else { column[name.len()..].parse().ok()? };
        (self.abilities.find(id).and_then(|ability| of_ability(ability, name, number)))
            .or_else(|| self.of_unit(self.units.find(id)?, name, number))
            .or_else(|| of_item(self.items.find(id)?, name))
            .or_else(|| of_upgrade(self.upgrades.find(id)?, name, number))
    }

    fn of_unit(&self, unit: &UnitType, name: &str, number: i32) -> Option<f32> {
        let (stats, constants) = (&unit.stats, &self.constants.heroes);
        let weapon = || stats.weapons.get(usize::try_from(number).ok()?.checked_sub(1)?);
        let attribute = |which| unit.hero.as_ref().map_or(0.0, |hero| hero.attributes[which as usize] as f32);
        let damage = |dice: Dice, each: i32| dice.base as f32 + dice.count as f32 * each as f32;
        Some(match name {
            "hp" => stats.max_life,
            "realhp" => stats.max_life + attribute(Attribute::Strength) * constants.life_per_strength,
            "manan" => stats.max_mana,
            "realm" => stats.max_mana + attribute(Attribute::Intelligence) * constants.mana_per_intelligence,
            "regenhp" => stats.life_regen,
            "regenmana" => stats.mana_regen,
            "def" => stats.armor,
            "spd" => stats.speed,
            "sight" => stats.day_sight,
            "level" => stats.level as f32,
            "goldcost" => unit.gold_cost as f32,
            "lumbercost" => unit.lumber_cost as f32,
            "fused" => unit.food_used as f32,
            "fmade" => unit.food_made as f32,
            "bldtm" => unit.build_time,
            "mindmg" => damage(weapon()?.damage, 1),
            "maxdmg" => damage(weapon()?.damage, weapon()?.damage.sides),
            "dmgplus" => weapon()?.damage.base as f32,
            "rangen" => weapon()?.range,
            "cool" => weapon()?.cooldown,
            _ => return None,
        })
    }
}

fn of_ability(ability: &AbilityType, name: &str, number: i32) -> Option<f32> {
    let row = ability.level(number);
    let cell = |level, index: usize| ability.level(level).data.get(index)?.number().ok();
    match name.as_bytes() {
        &[b'd', b'a', b't', b'a', letter @ b'a'..=b'z'] => cell(number, usize::from(letter - b'a')),
        // Reign of Chaos gives the level and then the column, as a digit.
        b"data" => cell(number / 10, usize::try_from(number % 10 - 1).ok()?),
        b"dur" => Some(row.duration),
        b"herodur" => Some(row.hero_duration),
        b"cost" => Some(row.mana_cost as f32),
        b"cool" => Some(row.cooldown),
        b"cast" => Some(row.cast_time),
        b"area" => Some(row.area),
        b"rng" => Some(row.range),
        _ => None,
    }
}

fn of_item(item: &ItemType, name: &str) -> Option<f32> {
    match name {
        "uses" => Some(item.charges as f32),
        "goldcost" => Some(item.gold_cost as f32),
        "lumbercost" => Some(item.lumber_cost as f32),
        "hp" => Some(item.max_life),
        _ => None,
    }
}

fn of_upgrade(upgrade: &UpgradeType, name: &str, number: i32) -> Option<f32> {
    let amount = upgrade.effects.get(usize::try_from(number).ok()?.checked_sub(1)?)?.amount;
    match name {
        "base" => Some(amount.base),
        "mod" => Some(amount.step),
        _ => None,
    }
}
