//! Every field that the engine reads, declared once. The readers in `layers` all work from these lists.

mod ability;
mod art;
mod constants;
mod input;
mod objects;
mod unit;
mod words;

pub(crate) use input::{Input, Value};

use muster_formats::objects::Kind;

use crate::Rawcode;
use crate::levels::Slot;

/// One field, under its name in each layer. An empty name means that the layer does not have it.
///
/// In a numbered field, `#` stands for the number, from 1, of a weapon or an upgrade's effect; such a
/// field has a `#` in its key. In a field that differs by level, the key ends in `*`, and in the column
/// `#` is the level and `@` the level less one, which is left out at level 1.
pub(crate) struct Field<T> {
    /// In the stand-in set.
    pub key: &'static str,
    /// In a map's object tables, with spaces between alternatives. A lone letter is an ability's data
    /// column, which maps name by position.
    pub codes: &'static str,
    /// In tables and profile text, with spaces between alternatives. `Name[1]` is a list's first entry,
    /// and `UnitUI:name` a column of that table alone.
    pub columns: &'static str,
    pub set: fn(&mut T, Slot, &mut Input<'_>),
}

impl<T> Field<T> {
    pub fn differs_by_level(&self) -> bool {
        self.key.ends_with('*')
    }

    pub fn is_data_cell(&self) -> bool {
        self.codes.len() == 1
    }

    /// Even when it names a problem, the field has taken what it could.
    pub fn write(&self, record: &mut T, slot: Slot, value: Value<'_>) -> Result<(), String> {
        let mut input = Input::new(value);
        (self.set)(record, slot, &mut input);
        input.problem.map_or(Ok(()), Err)
    }

    pub fn clear(&self, record: &mut T) {
        (self.set)(record, Slot::All, &mut Input::new(Value::Text("")));
    }
}

/// Declares fields as `"key" "code" "column" => assignment;`.
macro_rules! fields {
    (|$object:ident, $slot:ident, $input:ident| $($key:literal $codes:literal $columns:literal => $set:expr;)*) => {
        &[$($crate::fields::Field {
            key: $key,
            codes: $codes,
            columns: $columns,
            set: |$object, $slot, $input| {
                let _ = $slot;
                $set
            },
        }),*]
    };
}
pub(crate) use fields;

/// Something that the layers fill in field by field.
pub(crate) trait Record: Clone + Default + 'static {
    /// The stand-in set applies them in this order, so a shorthand goes before the fields it covers.
    const FIELDS: &'static [Field<Self>];
    /// How high a `#` in a key goes.
    const NUMBERED: usize = 0;

    /// Each field under each of its numbers: the field, its slot, and the text that replaces `#`.
    fn numbered_fields() -> impl Iterator<Item = (&'static Field<Self>, Slot, String)> {
        Self::FIELDS.iter().flat_map(|field| {
            let count = if field.key.contains('#') { Self::NUMBERED } else { 1 };
            (0..count).map(move |index| (field, Slot::Stock(index), (index + 1).to_string()))
        })
    }
}

/// A record with an id.
pub(crate) trait Object: Record {
    /// Its section in the stand-in set, and its name in messages.
    const KIND: &'static str;
    const MAP_KIND: Kind;
    /// The main one first: an object with a row there is no longer a guess.
    const TABLES: &'static [&'static str];
    /// What the tables call the id. Under any other name it must be the first column.
    const ID_COLUMNS: &'static [&'static str];
    /// The entries of the stand-in set that serve for unknown ids.
    const GENERICS: &'static [&'static str] = &["generic"];

    /// Which of `GENERICS` an unknown id looks like.
    fn guess(_id: Rawcode) -> usize {
        0
    }

    /// `base` and `is_generic`.
    fn origin(&mut self) -> (&mut Rawcode, &mut bool);

    /// Works out what follows from the other fields once all layers are in. `id` is zero for a generic.
    fn finish(&mut self, _id: Rawcode) {}
}
