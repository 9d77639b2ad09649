//! Object fields by their four-letter ids, as scripts name them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::fields::{Field, Input, Record, Value};
use crate::levels::Slot;
use crate::{AbilityType, Cell, Levels, Rawcode};

/// The data columns of the fields whose ids do not end in their column's number.
const IRREGULAR_COLUMNS: [&str; 5] = [
    "Hwe2 Iagi Iatt Icfd Icre Idam Idef Idet Idic Idim Idps Igol Ihpg Ihpr Ihps Iild Ilev Ilif Ilum Iman Impg \
     Imrp Imvb Ircd Irec Isib Ispi Itpm Ivam Ixpg",
    "Iarp Icfm Idel Idid Iilw Iint Imps",
    "Icfx Imp2 Ist1 Istr",
    "Ihid Ist2",
    "Sds1",
];
/// These end in a digit, and are no data columns.
const TOOLTIPS: &str = "atp1 aub1 aut1 auu1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FieldValue {
    Integer(i32),
    Real(f32),
    /// A list has commas between its entries.
    Text(String),
}

impl Default for FieldValue {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl FieldValue {
    /// An id reads as its number.
    pub fn integer(&self) -> i32 {
        match self {
            Self::Integer(number) => *number,
            Self::Real(number) => *number as i32,
            Self::Text(text) => {
                let id = || Rawcode::parse(text).map_or(0, |id| id.0 as i32);
                text.parse().or(text.parse::<f32>().map(|real| real as i32)).unwrap_or_else(|_| id())
            }
        }
    }

    pub fn real(&self) -> f32 {
        match self {
            Self::Integer(number) => *number as f32,
            Self::Real(number) => *number,
            Self::Text(text) => text.parse().unwrap_or(0.0),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Integer(number) => number.to_string(),
            Self::Real(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }
}

/// Fields that only scripts ask for, as the data writes them: tooltips, art and the places of buttons.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Captions(BTreeMap<Rawcode, Levels<FieldValue>>);

impl Captions {
    /// `level` counts from 1.
    pub fn get(&self, field: Rawcode, level: i32) -> Option<&FieldValue> {
        Some(self.0.get(&field)?.get(level))
    }

    fn put(&mut self, field: &[u8; 4], slot: Slot, value: FieldValue) {
        self.0.entry(Rawcode::new(field)).or_default().edit(slot, |kept| *kept = value.clone());
    }

    pub(crate) fn text(&mut self, field: &[u8; 4], slot: Slot, input: &mut Input<'_>) {
        self.put(field, slot, FieldValue::Text(input.get()));
    }

    /// One number for each field, from a list.
    pub(crate) fn numbers(&mut self, fields: &[&[u8; 4]], input: &mut Input<'_>) {
        for (field, number) in fields.iter().zip(input.get::<Vec<f32>>()) {
            self.put(field, Slot::All, FieldValue::Real(number));
        }
        // Nothing depends on these, so a slip in one is not worth a warning.
        input.problem = None;
    }
}

/// The field of an ability that the simulation reads under this id.
fn ability_field(id: Rawcode) -> Option<&'static Field<AbilityType>> {
    let bytes = id.bytes();
    let lists = |codes: &str| codes.split_whitespace().any(|code| code.as_bytes() == bytes);
    let irregular = IRREGULAR_COLUMNS.iter().position(|codes| lists(codes));
    let named = || AbilityType::FIELDS.iter().find(|field| field.key.len() > "*".len() && lists(field.codes));
    let numbered = (b'1'..=b'9').position(|digit| digit == bytes[3]).filter(|_| !lists(TOOLTIPS));
    let cell = |column: usize| AbilityType::FIELDS.iter().filter(|field| field.is_data_cell()).nth(column);
    match irregular {
        Some(column) => cell(column),
        None => named().or_else(|| cell(numbered?)),
    }
}

fn cell_value(cell: &Cell) -> FieldValue {
    cell.number().map_or_else(|_| FieldValue::Text(cell.to_string()), FieldValue::Real)
}

impl AbilityType {
    /// `None` unless the engine reads the field. `level` counts from 1.
    pub fn field(&self, id: Rawcode, level: i32) -> Option<FieldValue> {
        use FieldValue::{Integer, Real, Text};
        let (field, row) = (ability_field(id)?, self.level(level));
        let list = |ids: &[Rawcode]| Text(Cell::List(ids.to_vec()).to_string());
        Some(match field.key {
            "levels" => Integer(self.levels),
            "hero_skill" => Integer(self.is_hero_skill.into()),
            "item_ability" => Integer(self.is_item_ability.into()),
            "required_level" => Integer(self.required_level),
            "level_skip" => Integer(self.level_skip),
            "missile_speed" => Real(self.missile_speed),
            "checks_requirements" => Integer(self.checks_requirements.into()),
            "mana*" => Integer(row.mana_cost),
            "cooldown*" => Real(row.cooldown),
            "cast_time*" => Real(row.cast_time),
            "range*" => Real(row.range),
            "area*" => Real(row.area),
            "duration*" => Real(row.duration),
            "hero_duration*" => Real(row.hero_duration),
            "buffs*" => list(&row.buffs),
            "effects*" => list(&row.effects),
            "unit*" => cell_value(&row.unit_id),
            _ if field.is_data_cell() => cell_value(&row.data[usize::from(field.codes.as_bytes()[0] - b'A')]),
            _ => return None,
        })
    }

    /// False, and nothing changes, if the engine does not read the field or the value does not fit it.
    pub fn set_field(&mut self, id: Rawcode, level: i32, value: &FieldValue) -> bool {
        let Some((field, before)) = ability_field(id).zip(self.field(id, level)) else { return false };
        let holds_ids = field.key == "unit*" || matches!(before, FieldValue::Text(_));
        let write = |ability: &mut Self, value: &FieldValue| {
            let id;
            let value = match *value {
                FieldValue::Integer(number) if holds_ids && Rawcode(number as u32).is_printable() => {
                    id = Rawcode(number as u32).to_string();
                    Value::Text(&id)
                }
                FieldValue::Integer(number) => Value::Integer(number.into()),
                FieldValue::Real(number) => Value::Real(number),
                FieldValue::Text(ref text) => Value::Text(text),
            };
            field.write(ability, Slot::Changed(level), value).is_ok()
        };
        let fits = write(self, value);
        if !fits {
            write(self, &before);
        }
        fits
    }

    /// A field that is only shown.
    pub fn caption(&self, id: Rawcode, level: i32) -> Option<FieldValue> {
        match &id.bytes() {
            b"anam" => Some(FieldValue::Text(self.name.clone())),
            b"aart" => Some(FieldValue::Text(self.icon.clone())),
            _ => self.captions.get(id, level).cloned(),
        }
    }
}
