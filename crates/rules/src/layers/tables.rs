//! Reads SLK tables and profile text, whether the user's or a map's.

use std::collections::BTreeSet;

use muster_formats::profile::{self, Profile, Section};
use muster_formats::slk::Table;
use muster_formats::text;
use rustc_hash::FxHashMap;

use super::{Draft, Layer, Warnings};
use crate::fields::{Field, Object, Record, Value};
use crate::levels::Slot;
use crate::{Catalog, Error, Rawcode};

/// The game's tables have columns for four levels, or six in later patches.
const TABLE_LEVELS: usize = 16;

/// Every copy of a file, lowest first.
type Copies = Result<Vec<Vec<u8>>, muster_formats::Error>;

/// Where tables come from.
pub(crate) struct Source<'a> {
    /// For messages.
    pub name: &'a str,
    pub read: &'a dyn Fn(&str) -> Copies,
    /// An object that the source's main table lacks does not exist, whatever the layers below say.
    pub is_complete: bool,
    /// Profile text may name objects whose rows are in game data that we do not have.
    pub may_name_unknown_ids: bool,
}

impl Source<'_> {
    fn texts(&self, path: &str) -> Result<Vec<String>, Error> {
        let copies = (self.read)(path)?.into_iter().filter(|bytes| !bytes.is_empty());
        let decode = |bytes| {
            String::from_utf8(bytes).unwrap_or_else(|error| text::decode(error.as_bytes()).into_owned())
        };
        Ok(copies.map(decode).collect())
    }
}

pub(crate) fn lay(draft: &mut Draft, source: &Source<'_>, warnings: &mut Warnings) -> Result<(), Error> {
    let editor_texts = source.texts("UI\\WorldEditGameStrings.txt")?;
    let editor_profiles: Vec<_> = editor_texts.iter().map(|text| Profile::parse(text)).collect();
    let sections = editor_profiles.iter().flat_map(|profile| &profile.sections);
    let editor_strings = sections.flat_map(|section| section.entries.iter().copied()).collect();
    let mut tables = Tables { source, warnings, editor_strings, known: BTreeSet::new() };
    draft.lay(&mut tables)?;
    let known = tables.known;

    let mut texts = Vec::new();
    for (path, kind) in profile_paths() {
        texts.extend(
            source.texts(&path)?.into_iter().map(|text| (format!("{}: {path}", source.name), kind, text)),
        );
    }
    let files = texts.iter().map(|(file, kind, text)| (file.as_str(), *kind, Profile::parse(text))).collect();
    let known = source.may_name_unknown_ids.then_some(known);
    draft.lay(&mut Profiles { files, known, warnings })?;

    let columns = Columns::new();
    for path in ["Units\\MiscData.txt", "Units\\MiscGame.txt", "war3mapMisc.txt"] {
        let file = format!("{}: {path}", source.name);
        for text in source.texts(path)? {
            for section in &Profile::parse(&text).sections {
                if section.name.eq_ignore_ascii_case("Misc") {
                    columns.apply_section(&mut draft.rules.constants, section, &file, warnings);
                }
            }
        }
    }
    Ok(())
}

/// Each profile file, and the kind of object that it is meant for. Map optimisers put any kind in any file.
fn profile_paths() -> impl Iterator<Item = (String, &'static str)> {
    let races = ["Campaign", "Human", "Neutral", "NightElf", "Orc", "Undead"];
    let kinds = [("Unit", "unit"), ("Ability", "ability"), ("Upgrade", "upgrade")];
    let by_race =
        kinds.into_iter().flat_map(move |(stem, kind)| races.map(|race| (format!("{race}{stem}"), kind)));
    let others = [("CommonAbility", "ability"), ("ItemAbility", "ability"), ("Item", "item")];
    let stems = by_race.chain(others.map(|(stem, kind)| (stem.to_owned(), kind)));
    stems.flat_map(|(stem, kind)| ["Func", "Strings"].map(|half| (format!("Units\\{stem}{half}.txt"), kind)))
}

/// Where a column's value goes.
struct Binding<T: 'static> {
    field: &'static Field<T>,
    slot: Slot,
    part: Part,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Whole,
    /// The whole of a table's column, whose name means something else in profile text.
    WholeInTable(&'static str),
    /// One entry of a list in profile text, or the last if the list is shorter.
    Entry(usize),
    /// A list in profile text with an entry for each level.
    EntryPerLevel,
}

/// Bindings by lower-case column name.
struct Columns<T: 'static>(FxHashMap<String, Vec<Binding<T>>>);

impl<T: Record> Columns<T> {
    fn new() -> Self {
        let mut columns = FxHashMap::<_, Vec<_>>::default();
        for (field, slot, number) in T::numbered_fields() {
            let mut bind = |name: &str, slot, part| {
                columns.entry(name.to_ascii_lowercase()).or_default().push(Binding { field, slot, part });
            };
            for column in field.columns.split_whitespace() {
                if let Some((table, name)) = column.split_once(':') {
                    bind(name, slot, Part::WholeInTable(table));
                } else if let Some((name, _)) = column.split_once('[') {
                    let part = if field.differs_by_level() {
                        Part::EntryPerLevel
                    } else {
                        Part::Entry(slot.index())
                    };
                    bind(name, slot, part);
                } else if !field.differs_by_level() {
                    bind(&column.replace('#', &number), slot, Part::Whole);
                } else if !column.contains(['#', '@']) {
                    bind(column, Slot::All, Part::Whole);
                } else {
                    for index in 0..TABLE_LEVELS {
                        let less_one = if index == 0 { String::new() } else { index.to_string() };
                        let name = column.replace('#', &(index + 1).to_string()).replace('@', &less_one);
                        bind(&name, Slot::Stock(index), Part::Whole);
                    }
                }
            }
        }
        Self(columns)
    }

    fn named(&self, name: &str) -> &[Binding<T>] {
        self.0.get(&name.to_ascii_lowercase()).map_or(&[], Vec::as_slice)
    }

    fn apply_section(&self, record: &mut T, section: &Section<'_>, file: &str, warnings: &mut Warnings) {
        for &(key, value) in &section.entries {
            let continued = continued_list(section, key);
            let value = continued.as_deref().unwrap_or(value);
            for binding in self.named(key) {
                let mut set = |slot, text| {
                    if let Err(problem) = binding.field.write(record, slot, Value::Text(text)) {
                        warnings.add(file, format_args!("{} {key}: {problem}", section.name));
                    }
                };
                let entries = || profile::split(value);
                match binding.part {
                    Part::Whole => set(binding.slot, value.trim_matches('"')),
                    Part::WholeInTable(_) => {}
                    Part::Entry(index) => {
                        set(binding.slot, entries().take(index + 1).last().unwrap_or_default())
                    }
                    Part::EntryPerLevel => {
                        set(Slot::All, entries().last().unwrap_or_default());
                        entries().enumerate().for_each(|(index, text)| set(Slot::Stock(index), text));
                    }
                }
            }
        }
    }
}

/// A list of ids whose key is repeated within a section goes on there, as the Temple of the Damned's research does.
fn continued_list(section: &Section<'_>, key: &str) -> Option<String> {
    const LISTS: [&str; 9] = [
        "Builds",
        "DependencyOr",
        "Makeitems",
        "Requires",
        "Researches",
        "Sellitems",
        "Sellunits",
        "Trains",
        "Upgrade",
    ];
    LISTS.iter().find(|list| list.eq_ignore_ascii_case(key))?;
    let lines = section.entries.iter().filter(|(name, _)| name.eq_ignore_ascii_case(key));
    let mut parts: Vec<_> =
        lines.map(|(_, value)| value.trim_matches('"')).filter(|it| !it.is_empty()).collect();
    parts.dedup();
    (parts.len() > 1).then(|| parts.join(","))
}

struct Tables<'a> {
    source: &'a Source<'a>,
    warnings: &'a mut Warnings,
    /// What the `WESTRING_` names of destructables stand for.
    editor_strings: FxHashMap<&'a str, &'a str>,
    /// The ids of all kinds so far.
    known: BTreeSet<Rawcode>,
}

impl Layer for Tables<'_> {
    fn apply<T: Object>(&mut self, catalog: &mut Catalog<T>) -> Result<(), Error> {
        let mut columns = None;
        for path in T::TABLES {
            let file = format!("{}: {path}", self.source.name);
            let mut listed = BTreeSet::new();
            for text in self.source.texts(path)? {
                let table = Table::parse(&file, &text)?;
                listed.extend(self.apply_table(
                    catalog,
                    columns.get_or_insert_with(Columns::new),
                    &table,
                    &file,
                ));
            }
            if *path == T::TABLES[0] && !listed.is_empty() {
                catalog.known.retain(|id, object| {
                    *object.origin().1 &= !listed.contains(id);
                    listed.contains(id) || !self.source.is_complete
                });
            }
        }
        self.known.extend(catalog.known.keys());
        Ok(())
    }
}

impl Tables<'_> {
    /// An empty cell empties its field, and a missing column leaves it alone. Gives the rows' ids.
    fn apply_table<T: Object>(
        &mut self,
        catalog: &mut Catalog<T>,
        columns: &Columns<T>,
        table: &Table<'_>,
        file: &str,
    ) -> Vec<Rawcode> {
        let named_id = T::ID_COLUMNS.iter().find_map(|name| table.column(name));
        let Some(id_column) = named_id.or_else(|| Some(table.columns().next()?.0)) else {
            return Vec::new();
        };
        let mut bindings = Vec::new();
        for (column, name) in table.columns() {
            let fits = |binding: &&Binding<T>| match binding.part {
                Part::Whole => true,
                Part::WholeInTable(stem) => file.ends_with(&format!("\\{stem}.slk")),
                Part::Entry(_) | Part::EntryPerLevel => false,
            };
            bindings.extend(columns.named(name).iter().filter(fits).map(|binding| (column, name, binding)));
        }
        // Older tables have fewer data columns, and the rest must then be empty rather than ours.
        let has_data = bindings.iter().any(|(.., binding)| binding.field.is_data_cell());
        let emptied: Vec<_> = T::FIELDS.iter().filter(|field| has_data && field.is_data_cell()).collect();

        let mut ids = Vec::new();
        for row in table.rows() {
            let Some(id) = row.get(id_column).and_then(|id| Rawcode::parse(id.trim())) else { continue };
            ids.push(id);
            let object = catalog.define(id);
            for field in &emptied {
                field.clear(object);
            }
            let mut cells = row.cells().peekable();
            for &(column, name, binding) in &bindings {
                while cells.next_if(|&(at, _)| at < column).is_some() {}
                let mut text = cells.peek().filter(|&&(at, _)| at == column).map_or("", |&(_, text)| text);
                if text.starts_with("WESTRING_") {
                    text = self.editor_strings.get(text).map_or(text, |text| text.trim_matches('"'));
                }
                if let Err(problem) = binding.field.write(object, binding.slot, Value::Text(text)) {
                    self.warnings.add(file, format_args!("{id} {name}: {problem}"));
                }
            }
        }
        ids
    }
}

struct Profiles<'a> {
    /// Each file's name, the kind that it is meant for, and its sections.
    files: Vec<(&'a str, &'static str, Profile<'a>)>,
    /// If given, a section with any other id makes a generic object.
    known: Option<BTreeSet<Rawcode>>,
    warnings: &'a mut Warnings,
}

impl Layer for Profiles<'_> {
    fn apply<T: Object>(&mut self, catalog: &mut Catalog<T>) -> Result<(), Error> {
        if self.files.is_empty() {
            return Ok(());
        }
        let columns = Columns::new();
        for (file, kind, profile) in &self.files {
            for section in &profile.sections {
                let Some(id) = Rawcode::parse(section.name) else { continue };
                // Buffs share the abilities' files.
                let kind =
                    if *kind == "ability" && matches!(id.bytes()[0], b'B' | b'X') { "buff" } else { kind };
                let is_new = kind == T::KIND && self.known.as_ref().is_some_and(|known| !known.contains(&id));
                if is_new || catalog.known.contains_key(&id) {
                    columns.apply_section(catalog.define(id), section, file, self.warnings);
                }
            }
        }
        Ok(())
    }
}
