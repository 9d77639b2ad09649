//! Reads a scenario: a line for each thing that a player does.

use std::time::Duration;

use muster_rules::Rawcode;
use muster_sim::{OrderId, Point};

use super::controls::Chord;

#[derive(Debug, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct StepError {
    file: String,
    line: usize,
    cause: String,
}

/// In the order of their times.
#[derive(Clone, Debug)]
pub struct Steps {
    file: String,
    pub(super) list: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub line: usize,
    pub time: Duration,
    pub player: u8,
    pub verb: Verb,
    /// All that follows the player.
    pub words: String,
}

#[derive(Clone, Debug)]
pub(super) enum Verb {
    Chat(String),
    /// A dialog button whose label has this text in it.
    Click(String),
    /// Among the open frames of this name, the one with this index.
    Frame(String, usize),
    Key(Chord),
    Mouse(Point),
    Buy(Rawcode),
    Escape,
    Leave,
    Select(Rawcode),
    /// To the player's units of a type, or else to those selected.
    Order {
        units: Option<Rawcode>,
        order: OrderId,
        aim: Aim,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Aim {
    Nothing,
    Point(Point),
    /// The nearest unit of this type.
    Unit(Rawcode),
}

impl Steps {
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, StepError> {
        let mut steps = Self { file: file.to_owned(), list: Vec::new() };
        let text = muster_formats::text::decode(bytes).replace("\r\n", "\n");
        for (line, text) in (1..).zip(text.split(['\r', '\n']).map(str::trim)) {
            if !text.is_empty() && !text.starts_with('#') {
                let step = step(line, text).map_err(|cause| steps.error(line, cause))?;
                steps.list.push(step);
            }
        }
        steps.list.sort_by_key(|step| step.time);
        Ok(steps)
    }

    /// When the last step is taken.
    pub fn end(&self) -> Duration {
        self.list.last().map_or(Duration::ZERO, |step| step.time)
    }

    pub(super) fn error(&self, line: usize, cause: String) -> StepError {
        StepError { file: self.file.clone(), line, cause }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn step(line: usize, text: &str) -> Result<Step, String> {
    let (time, rest) = first_word(text);
    let (player, words) = first_word(rest);
    let time =
        humantime::parse_duration(time).map_err(|_| format!("`{time}` is not a time such as 5s or 1m30s"))?;
    let player =
        player.parse().map_err(|_| format!("`{player}` is not a player's number, counted from 0"))?;
    let verb = match first_word(words) {
        ("chat", message) if !message.is_empty() => Verb::Chat(message.to_owned()),
        ("click", label) => Verb::Click(label.to_owned()),
        ("frame", rest) => match first_word(rest) {
            (name, "") => Verb::Frame(name.to_owned(), 0),
            (name, index) => {
                Verb::Frame(name.to_owned(), index.parse().map_err(|_| format!("`{index}` is not a count"))?)
            }
        },
        ("key", chord) => Verb::Key(Chord::parse(chord)?),
        ("mouse", rest) => Verb::Mouse(point(rest)?),
        ("buy", ware) => Verb::Buy(rawcode(ware)?),
        ("escape", "") => Verb::Escape,
        ("leave", "") => Verb::Leave,
        ("select", kind) => Verb::Select(rawcode(kind)?),
        ("order", rest) => order(None, rest)?,
        ("tell", rest) => order(Some(rawcode(first_word(rest).0)?), first_word(rest).1)?,
        _ => {
            return Err(format!(
                "`{words}` is none of chat TEXT, click, frame, key, mouse, buy, escape, leave, select, order and tell"
            ));
        }
    };
    Ok(Step { line, time, player, verb, words: words.to_owned() })
}

fn rawcode(text: &str) -> Result<Rawcode, String> {
    let letters = text.trim_matches('\'').as_bytes().try_into();
    letters.map(Rawcode::new).map_err(|_| format!("`{text}` is not an id of four characters, such as hfoo"))
}

fn order(units: Option<Rawcode>, text: &str) -> Result<Verb, String> {
    let (name, aim) = first_word(text);
    let by_id = || rawcode(name).ok().map(|id| OrderId(id.0));
    let order = OrderId::named(name.as_bytes()).or_else(|| name.parse().ok().map(OrderId)).or_else(by_id);
    let order = order.ok_or_else(|| format!("there is no order `{name}`"))?;
    let aim = match first_word(aim) {
        ("", _) => Aim::Nothing,
        (kind, "") => Aim::Unit(rawcode(kind)?),
        _ => Aim::Point(point(aim)?),
    };
    Ok(Verb::Order { units, order, aim })
}

fn point(text: &str) -> Result<Point, String> {
    let number = |text: &str| {
        text.parse()
            .ok()
            .filter(|number: &f32| number.is_finite())
            .ok_or_else(|| format!("`{text}` is not a number"))
    };
    let (x, y) = first_word(text);
    Ok(Point::new(number(x)?, number(y)?))
}
