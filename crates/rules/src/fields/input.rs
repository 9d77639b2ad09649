//! Turns a value from any layer into a field's type.

use crate::{Cell, Dice, Rawcode};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Value<'a> {
    Integer(i64),
    Real(f32),
    Text(&'a str),
}

/// A value on its way into a field. Reading always gives the best answer that it can and notes what was
/// wrong, which is an error in the stand-in set and a warning anywhere else.
pub(crate) struct Input<'a> {
    value: Value<'a>,
    pub problem: Option<String>,
}

pub(crate) trait FromInput {
    fn from_input(input: &mut Input<'_>) -> Self;
}

impl<'a> Input<'a> {
    pub fn new(value: Value<'a>) -> Self {
        Self { value, problem: None }
    }

    pub fn get<T: FromInput>(&mut self) -> T {
        T::from_input(self)
    }

    /// Empty for the tables' placeholders and for zero.
    pub(super) fn text(&mut self) -> &'a str {
        match self.value {
            Value::Text(text) if !matches!(text.trim(), "-" | "_") => text.trim(),
            Value::Text(_) | Value::Integer(0) | Value::Real(0.0) => "",
            Value::Integer(number) => self.reject(number, "text"),
            Value::Real(number) => self.reject(number, "text"),
        }
    }

    /// The entries of a list, which commas or spaces separate.
    pub(super) fn words(&mut self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text()
            .split([',', ' '])
            .map(|word| word.trim_matches('"'))
            .filter(|word| !matches!(*word, "" | "-" | "_"))
    }

    pub(super) fn is_text(&self) -> bool {
        matches!(self.value, Value::Text(text) if parse_number(text.trim()).is_none())
    }

    pub(super) fn reject<T: Default>(&mut self, found: impl std::fmt::Display, expected: &str) -> T {
        self.problem.get_or_insert_with(|| format!("`{found}` is not {expected}"));
        T::default()
    }

    fn number(&mut self) -> f64 {
        match self.value {
            Value::Integer(number) => number as f64,
            Value::Real(number) if number.is_finite() => number.into(),
            Value::Real(number) => self.reject(number, "a finite number"),
            Value::Text(_) => {
                let text = self.text();
                self.number_in(text)
            }
        }
    }

    /// Like the game, reads as much of the text as looks like a number.
    fn number_in(&mut self, text: &str) -> f64 {
        match text.as_bytes() {
            // The stock tables have a spreadsheet's error in a few cells.
            [] | b"#VALUE!" => return 0.0,
            // One map optimiser writes small sets of flags as a raw byte.
            &[byte @ 0..=8] => return byte.into(),
            _ => {}
        }
        parse_number(text).unwrap_or_else(|| {
            self.reject::<()>(text, "a number");
            let end = text.find(|letter| !matches!(letter, '0'..='9' | '.' | '-')).unwrap_or(text.len());
            parse_number(&text[..end]).unwrap_or_default()
        })
    }

    /// Zero for an id: the stock Mana Burn rows keep their lightning's in a number's column.
    pub fn number_unless_id(&mut self) -> f32 {
        if matches!(self.get(), Cell::Id(_)) { 0.0 } else { self.get() }
    }

    /// The first four letters of a word that only has to match itself. One stock cooldown group has five.
    pub fn label(&mut self) -> Option<Rawcode> {
        self.words().next().and_then(|word| Rawcode::parse(word.get(..4)?))
    }

    /// Overwrites the start of `numbers` with a list; the rest stay as they are.
    pub fn fill(&mut self, numbers: &mut [f32]) {
        numbers.iter_mut().zip(self.get::<Vec<f32>>()).for_each(|(number, new)| *number = new);
    }

    /// A list of text, which only commas separate.
    pub fn names(&mut self) -> Vec<String> {
        let names = self.text().split(',').map(|name| name.trim_matches([' ', '"']));
        names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }
}

fn parse_number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| (*number as f32).is_finite())
}

impl FromInput for f32 {
    fn from_input(input: &mut Input<'_>) -> Self {
        input.number() as f32
    }
}

impl FromInput for i32 {
    fn from_input(input: &mut Input<'_>) -> Self {
        input.number() as i32
    }
}

impl FromInput for bool {
    fn from_input(input: &mut Input<'_>) -> Self {
        match input.value {
            Value::Text(text) if text.eq_ignore_ascii_case("true") => true,
            Value::Text(text) if text.eq_ignore_ascii_case("false") => false,
            _ => input.number() != 0.0,
        }
    }
}

impl FromInput for String {
    fn from_input(input: &mut Input<'_>) -> Self {
        input.text().to_owned()
    }
}

/// A hotkey.
impl FromInput for Option<char> {
    fn from_input(input: &mut Input<'_>) -> Self {
        input.text().chars().next().filter(char::is_ascii_alphanumeric).map(|key| key.to_ascii_uppercase())
    }
}

impl FromInput for Vec<f32> {
    fn from_input(input: &mut Input<'_>) -> Self {
        match input.value {
            Value::Text(_) => input.words().map(|word| input.number_in(word) as f32).collect(),
            _ => vec![input.get()],
        }
    }
}

impl FromInput for Vec<i32> {
    fn from_input(input: &mut Input<'_>) -> Self {
        input.get::<Vec<f32>>().into_iter().map(|number| number as i32).collect()
    }
}

impl FromInput for Vec<Rawcode> {
    fn from_input(input: &mut Input<'_>) -> Self {
        let words = input.words().filter(|word| *word != "0");
        words.filter_map(|word| Rawcode::parse(word).or_else(|| input.reject(word, "an id"))).collect()
    }
}

impl FromInput for Option<Rawcode> {
    fn from_input(input: &mut Input<'_>) -> Self {
        input.get::<Vec<Rawcode>>().first().copied()
    }
}

impl FromInput for Cell {
    fn from_input(input: &mut Input<'_>) -> Self {
        if !input.is_text() {
            return Self::Number(input.get());
        }
        let ids: Option<Vec<Rawcode>> = input.words().map(Rawcode::parse).collect();
        match ids {
            None => Self::Text(input.get()),
            Some(ids) if ids.len() > 1 => Self::List(ids),
            Some(ids) => ids.first().map_or(Self::Empty, |&id| Self::Id(id)),
        }
    }
}

/// `2d6+3` or `2d6`.
impl FromInput for Dice {
    fn from_input(input: &mut Input<'_>) -> Self {
        fn parse(text: &str) -> Option<Dice> {
            let (dice, base) = text.split_once('+').unwrap_or((text, "0"));
            let (count, sides) = dice.split_once('d')?;
            Some(Dice { base: base.parse().ok()?, count: count.parse().ok()?, sides: sides.parse().ok()? })
        }
        let text = input.text();
        parse(text).unwrap_or_else(|| input.reject(text, "a roll such as 2d6+3"))
    }
}
