//! Between Lua values and the words that natives take and return.

use muster_jass::{HandleType, Program, Type, Word};
use muster_lua::{Handle, ThreadId, Value};
use muster_sim::Widget;

use super::Lua;
use crate::Scripts;
use crate::handles::{Object, Resident};

/// How the handles of one type appear in Lua.
#[derive(Clone, Copy, Default)]
struct Kind {
    /// The same for all types that can name the same object, so that its handles are equal.
    number: u16,
    /// Such as `ATTACK_TYPE_NORMAL`: the word 0 is then a value, not null.
    is_constant: bool,
}

/// By [`HandleType`].
#[derive(Clone, Default)]
pub(super) struct Kinds {
    by_type: Vec<Kind>,
    widget: u16,
    /// Those that a widget may turn out to be.
    unit_item_destructable: [u16; 3],
}

fn family(name: &str) -> &str {
    match name {
        "gameevent" | "playerevent" | "playerunitevent" | "unitevent" | "widgetevent" | "dialogevent" => {
            "eventid"
        }
        "igamestate" | "fgamestate" => "gamestate",
        "conditionfunc" | "filterfunc" => "boolexpr",
        "buff" => "ability",
        _ => name,
    }
}

impl Kinds {
    pub fn names(program: &Program) -> Vec<String> {
        let declared = (1..=u32::from(u16::MAX)).map(|id| program.type_name(Type::Handle(HandleType(id))));
        ["handle"]
            .into_iter()
            .chain(declared.take_while(|&name| name != "handle"))
            .map(str::to_owned)
            .collect()
    }

    pub fn of(program: &Program) -> Self {
        let names = Self::names(program);
        let number = |name: &str| names.iter().position(|it| it == name).unwrap_or(0) as u16;
        let conversions = program.natives().iter().filter(|native| native.name.starts_with("Convert"));
        let constants: Vec<_> = conversions.map(|native| family(program.type_name(native.returns))).collect();
        let kind = |name| Kind { number: number(name), is_constant: constants.contains(&name) };
        Self {
            by_type: names.iter().map(|name| kind(family(name))).collect(),
            widget: number("widget"),
            unit_item_destructable: ["unit", "item", "destructable"].map(number),
        }
    }
}

/// Natives that refuse nil for a string, as in the original. The others take it as null.
const NEED_TEXT: [&str; 2] = ["S2I", "S2R"];

impl Scripts {
    /// Puts a native's arguments into [`Lua::arguments`]. A number must be one; anything else of the wrong
    /// type is null.
    pub(super) fn convert_arguments(&mut self, thread: ThreadId, id: u32) -> Result<(), String> {
        let Some(lua) = self.lua.as_deref_mut() else { return Ok(()) };
        lua.arguments.clear();
        let count = self.vm.program().natives().get(id as usize).map_or(0, |native| native.parameters.len());
        for position in 0..count {
            let (native, given) =
                (&self.vm.program().natives()[id as usize], lua.vm.args(thread).get(position).copied());
            let value = given.unwrap_or_default();
            let refuse = |wanted: &str| {
                let problem = match given {
                    Some(value) if lua.vm.to_number(value).is_some() => {
                        "number has no integer representation".to_owned()
                    }
                    _ => format!(
                        "{wanted} expected, got {}",
                        given.map_or("no value".into(), |it| lua.vm.kind_name(it))
                    ),
                };
                format!("bad argument #{} to '{}' ({problem})", position + 1, native.name)
            };
            let word = match native.parameters[position] {
                Type::Integer => {
                    lua.vm.to_number(value).and_then(Value::to_integer).ok_or_else(|| refuse("number"))?
                        as Word
                }
                Type::Real => lua
                    .vm
                    .to_number(value)
                    .and_then(Value::to_float)
                    .ok_or_else(|| refuse("number"))?
                    .to_bits(),
                Type::Boolean => value.is_truthy().into(),
                Type::String => match lua.vm.bytes(value) {
                    Some(text) => self.vm.strings_mut().intern(text),
                    None if value.is_number() => self.vm.strings_mut().intern(&lua.vm.display(value)),
                    None if NEED_TEXT.contains(&&*native.name) => return Err(refuse("string")),
                    None => 0,
                },
                Type::Code if value.is_function() => lua.callback(value).0,
                Type::Handle(_) => value.as_handle().map_or(0, |handle| handle.id),
                Type::Code | Type::Nothing => 0,
            };
            lua.arguments.push(word);
        }
        Ok(())
    }

    /// Hands a native's result to the thread that called it. A null string arrives as an empty one.
    pub(super) fn deliver_result(&mut self, thread: ThreadId, id: u32, word: Word) {
        let (Some(lua), Some(native)) =
            (self.lua.as_deref_mut(), self.vm.program().natives().get(id as usize))
        else {
            return;
        };
        let value = match native.returns {
            Type::Nothing => return,
            Type::Integer => (word as i32).into(),
            Type::Real => f32::from_bits(word).into(),
            Type::Boolean => (word != 0).into(),
            Type::String => lua.vm.string(self.vm.strings().get(word).unwrap_or_default()),
            Type::Code => lua.function(crate::values::Callback(word)),
            Type::Handle(declared) => lua.handle(declared, word, self.handles.get(word)),
        };
        lua.vm.set_result(thread, value);
    }
}

impl Lua {
    fn handle(&self, HandleType(declared): HandleType, id: Word, object: Option<&Object>) -> Value {
        let Kind { number, is_constant } =
            self.kinds.by_type.get(declared as usize).copied().unwrap_or_default();
        let [unit, item, destructable] = self.kinds.unit_item_destructable;
        let kind = match object.filter(|_| number == self.kinds.widget) {
            _ if id == 0 && !is_constant => return Value::NIL,
            Some(Object::Resident(Resident::Widget(Widget::Unit(_)))) => unit,
            Some(Object::Resident(Resident::Widget(Widget::Item(_)))) => item,
            Some(Object::Resident(Resident::Widget(Widget::Destructable(_)))) => destructable,
            _ => number,
        };
        Handle { kind, id }.into()
    }
}
