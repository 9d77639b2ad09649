//! Applies what a map's author did in the object editor.

use muster_formats::Map;
use muster_formats::objects::{self, Change};
use rustc_hash::FxHashMap;

use super::{Layer, Warnings};
use crate::fields::{Field, Object, Value};
use crate::levels::Slot;
use crate::{Catalog, Error, Rawcode};

pub(crate) struct Changes<'a> {
    pub map: &'a Map,
    pub warnings: &'a mut Warnings,
}

impl Layer for Changes<'_> {
    fn apply<T: Object>(&mut self, catalog: &mut Catalog<T>) -> Result<(), Error> {
        let codes = Codes::new();
        let file = format!("{}: war3map.{}", self.map.files.name(), T::MAP_KIND.extension());
        // Collected first, since a custom object starts from the stock row and not from the changed one.
        let mut changed = Vec::new();
        for edit in self.map.objects.of(T::MAP_KIND) {
            let mut object = catalog.get(edit.base).clone();
            *object.origin().0 = edit.base;
            for change in &edit.changes {
                let mut fields = codes.find(change).peekable();
                if fields.peek().is_none() {
                    continue;
                }
                let text;
                let value = match &change.value {
                    objects::Value::Int(number) => Value::Integer((*number).into()),
                    objects::Value::Real(number) => Value::Real(*number),
                    objects::Value::Text(bytes) => {
                        text = self.map.strings.text(bytes);
                        Value::Text(&text)
                    }
                };
                for (field, slot) in fields {
                    if let Err(problem) = field.write(&mut object, slot, value) {
                        self.warnings.add(&file, format_args!("{} {}: {problem}", edit.id, change.field));
                    }
                }
            }
            changed.push((edit.id, object));
        }
        catalog.known.extend(changed);
        Ok(())
    }
}

struct Codes<T: 'static> {
    fields: FxHashMap<Rawcode, Vec<(&'static Field<T>, Slot)>>,
    /// From column A.
    data_cells: Vec<&'static Field<T>>,
}

impl<T: Object> Codes<T> {
    fn new() -> Self {
        let mut fields = FxHashMap::<_, Vec<_>>::default();
        for (field, slot, number) in T::numbered_fields() {
            let codes =
                field.codes.split_whitespace().filter_map(|code| Rawcode::parse(&code.replace('#', &number)));
            codes.for_each(|code| fields.entry(code).or_default().push((field, slot)));
        }
        Self { fields, data_cells: T::FIELDS.iter().filter(|field| field.is_data_cell()).collect() }
    }

    /// Nothing for a field that the engine does not read.
    fn find(&self, change: &Change) -> impl Iterator<Item = (&'static Field<T>, Slot)> {
        let level = Slot::Changed(i32::try_from(change.level).unwrap_or(i32::MAX));
        let named = self.fields.get(&change.field);
        let column = change.column.checked_sub(1).filter(|_| named.is_none());
        let cell =
            column.and_then(|column| self.data_cells.get(column as usize)).map(|&field| (field, level));
        let at_level = move |&(field, slot): &(&'static Field<T>, Slot)| {
            (field, if field.differs_by_level() { level } else { slot })
        };
        named.into_iter().flatten().map(at_level).chain(cell)
    }
}
