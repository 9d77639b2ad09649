//! Reads the stand-in set, and other TOML in its format.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use muster_formats::DataSet;
use rustc_hash::FxHashMap;
use toml::{Table, Value as Toml};

use super::{Draft, Layer};
use crate::fields::{Field, Object, Record, Value};
use crate::levels::Slot;
use crate::{Catalog, Error, Rawcode};

/// A file's name and text.
pub(crate) type Source<'a> = (&'static str, &'a str);

macro_rules! embed {
    ($name:literal) => {
        ($name, include_str!(concat!("../../stand-in/", $name)))
    };
}

const SET: &[Source<'static>] = &[
    embed!("constants.toml"),
    embed!("templates.toml"),
    embed!("human.toml"),
    embed!("human_arts.toml"),
    embed!("orc.toml"),
    embed!("orc_arts.toml"),
    embed!("night_elf.toml"),
    embed!("undead.toml"),
    embed!("night_elf_arts.toml"),
    embed!("undead_arts.toml"),
    embed!("neutral.toml"),
    embed!("tavern.toml"),
    embed!("creeps.toml"),
    embed!("creep_arts.toml"),
    embed!("abilities.toml"),
    embed!("skills.toml"),
    embed!("upgrades.toml"),
    embed!("items.toml"),
    embed!("item_arts.toml"),
    embed!("scenery.toml"),
];

/// Laid over the set, so that nothing inherits them.
const TOOLTIPS: &[Source<'static>] = &[
    embed!("tooltips.toml"),
    embed!("tooltips_research.toml"),
    embed!("tooltips_hirelings.toml"),
    embed!("tooltips_items.toml"),
];

/// The embedded set.
pub(crate) fn draft() -> Draft {
    static DRAFT: LazyLock<Draft> = LazyLock::new(|| {
        let mut draft = Draft::default();
        lay(&mut draft, SET, Entries::Stock)
            .and_then(|()| lay(&mut draft, TOOLTIPS, Entries::Stock))
            .unwrap_or_else(|error| panic!("the stand-in set is broken: {error}"));
        draft
    });
    DRAFT.clone()
}

/// The embedded set, with what differs in a data set.
pub(crate) fn for_data_set(set: DataSet) -> Result<Draft, Error> {
    let mut draft = draft();
    for (applies, source) in
        [(set.custom, embed!("set_custom.toml")), (!set.expansion, embed!("set_reign_of_chaos.toml"))]
    {
        if applies {
            lay(&mut draft, &[source], Entries::Stock)?;
        }
    }
    Ok(draft)
}

/// What a new entry with a `base` is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entries {
    /// An object in its own right, which inherits only to save repetition.
    Stock,
    /// Like a map's custom object.
    Custom,
}

pub(crate) fn lay(draft: &mut Draft, sources: &[Source<'_>], entries: Entries) -> Result<(), Error> {
    let parse =
        |&(file, text): &Source<'_>| Ok((file, text.parse().map_err(|source| Error::Toml { file, source })?));
    let mut files = Files { files: sources.iter().map(parse).collect::<Result<_, Error>>()?, entries };
    draft.lay(&mut files)?;
    for (file, sections) in files.files {
        for (name, section) in sections {
            let result = match (name.as_str(), section) {
                ("constants", Toml::Table(table)) => Keys::new().apply(&mut draft.rules.constants, &table),
                _ => Err("this is not a kind of object".to_owned()),
            };
            result.map_err(|problem| Error::Entry { file, entry: name, problem })?;
        }
    }
    Ok(())
}

/// Parsed files, from which each kind of object takes its section.
struct Files {
    files: Vec<(&'static str, Table)>,
    entries: Entries,
}

impl Layer for Files {
    fn apply<T: Object>(&mut self, catalog: &mut Catalog<T>) -> Result<(), Error> {
        let keys = Keys::new();
        let mut templates = BTreeMap::new();
        let mut pending = BTreeMap::new();
        let error =
            |file, name: &str, problem| Error::Entry { file, entry: format!("{}.{name}", T::KIND), problem };
        for (file, sections) in &mut self.files {
            let section = match sections.remove(T::KIND) {
                None => continue,
                Some(Toml::Table(section)) => section,
                Some(_) => return Err(error(file, "ID", "expected a table of entries".into())),
            };
            for (name, entry) in section {
                let Toml::Table(entry) = entry else {
                    return Err(error(file, &name, "expected a table".into()));
                };
                if let Some((other, _)) = pending.insert(name.clone(), (*file, entry)) {
                    return Err(error(file, &name, format!("it is also in {other}")));
                }
            }
        }
        // Each round builds the entries whose bases are ready.
        while let Some((first, &(file, _))) = pending.first_key_value() {
            let waits = |name: &String, entry: &Table| {
                let implied = Rawcode::parse(name).map(|_| "generic");
                let base = entry.get("base").and_then(Toml::as_str).or(implied);
                base.is_some_and(|base| base != name && pending.contains_key(base))
            };
            let ready = pending.iter().filter(|(name, (_, entry))| !waits(name, entry));
            let ready: Vec<String> = ready.map(|(name, _)| name.clone()).collect();
            if ready.is_empty() {
                return Err(error(file, first, "its bases form a circle".into()));
            }
            for (name, (file, mut entry)) in ready.iter().filter_map(|name| pending.remove_entry(name)) {
                let mut object = starting_point(&name, entry.remove("base"), catalog, &templates)
                    .map_err(|problem| error(file, &name, problem))?;
                keys.apply(&mut object, &entry).map_err(|problem| error(file, &name, problem))?;
                match Rawcode::parse(&name) {
                    Some(id) => {
                        let (base, is_generic) = object.origin();
                        if self.entries == Entries::Stock || *base == Rawcode::NONE {
                            (*base, *is_generic) = (id, false);
                        }
                        catalog.known.insert(id, object)
                    }
                    None => templates.insert(name, object),
                };
            }
        }
        let generics: Option<Vec<T>> = T::GENERICS.iter().map(|&name| templates.remove(name)).collect();
        if let Some(mut generics) = generics {
            generics.iter_mut().for_each(|generic| *generic.origin().1 = true);
            (catalog.generics, catalog.guess) = (generics, T::guess);
        }
        Ok(())
    }
}

/// What an entry's keys change: its base, or else what its id already stands for.
fn starting_point<T: Object>(
    name: &str,
    base: Option<Toml>,
    catalog: &Catalog<T>,
    templates: &BTreeMap<String, T>,
) -> Result<T, String> {
    let Some(base) = base else {
        // The set's own generics reach the catalog only after its entries.
        let current = |id| catalog.find(id).or(templates.get("generic")).unwrap_or(catalog.get(id)).clone();
        return Ok(Rawcode::parse(name).map_or_else(T::default, current));
    };
    let known = |name| templates.get(name).or_else(|| catalog.find(Rawcode::parse(name)?));
    base.as_str().and_then(known).cloned().ok_or_else(|| format!("nothing defines its base, {base}"))
}

/// The fields of a record by key, each with its place in the order of declaration.
struct Keys<T: 'static>(FxHashMap<String, (usize, &'static Field<T>, Slot)>);

impl<T: Record> Keys<T> {
    fn new() -> Self {
        let fields =
            T::numbered_fields().enumerate().filter(|(_, (field, ..))| !matches!(field.key, "" | "*"));
        let by_key = fields.map(|(place, (field, slot, number))| {
            (field.key.trim_end_matches('*').replace('#', &number), (place, field, slot))
        });
        Self(by_key.collect())
    }

    fn apply(&self, record: &mut T, table: &Table) -> Result<(), String> {
        let mut values = Vec::new();
        flatten("", table, &mut values);
        let look_up = |(key, value)| match self.0.get(&key) {
            Some(&(place, field, slot)) => Ok((place, field, slot, key, value)),
            None => Err(format!("unknown key `{key}`")),
        };
        let mut values = values.into_iter().map(look_up).collect::<Result<Vec<_>, _>>()?;
        values.sort_by_key(|&(place, ..)| place);
        for (_, field, slot, key, value) in values {
            let result = match value {
                _ if !field.differs_by_level() => set(record, field, slot, value),
                // Like a list in profile text, the last entry goes on to any further levels.
                Toml::Array(levels) => {
                    levels.last().map_or(Ok(()), |last| set(record, field, Slot::All, last)).and_then(|()| {
                        let mut levels = levels.iter().enumerate().rev();
                        levels.try_for_each(|(index, value)| set(record, field, Slot::Stock(index), value))
                    })
                }
                _ => set(record, field, Slot::All, value),
            };
            result.map_err(|problem| format!("{key}: {problem}"))?;
        }
        Ok(())
    }
}

/// Lists the values of nested tables under dotted keys.
fn flatten<'a>(prefix: &str, table: &'a Table, values: &mut Vec<(String, &'a Toml)>) {
    for (key, value) in table {
        match value {
            Toml::Table(inner) => flatten(&format!("{prefix}{key}."), inner, values),
            _ => values.push((format!("{prefix}{key}"), value)),
        }
    }
}

fn set<T>(record: &mut T, field: &Field<T>, slot: Slot, value: &Toml) -> Result<(), String> {
    let list;
    let value = match value {
        Toml::String(text) => Value::Text(text),
        Toml::Integer(number) => Value::Integer(*number),
        Toml::Float(number) => Value::Real(*number as f32),
        Toml::Boolean(flag) => Value::Integer((*flag).into()),
        Toml::Array(entries) => {
            let text = |entry: &Toml| entry.as_str().map_or_else(|| entry.to_string(), str::to_owned);
            list = entries.iter().map(text).collect::<Vec<_>>().join(",");
            Value::Text(&list)
        }
        Toml::Datetime(_) | Toml::Table(_) => {
            return Err(format!("a {} does not fit here", value.type_str()));
        }
    };
    field.write(record, slot, value)
}
