//! One button of the card or the inventory.

use muster_rules::{Rawcode, Rules, Tip};
use muster_sim::{OfferKind, OrderId, Price, Refusal, Time, UnitId};
use muster_ui::glyph::Glyph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A basic order, which goes to the whole selection.
    Order(OrderId),
    /// By the id that the units carry. It goes to the focused subgroup.
    Ability(Rawcode),
    /// `hero` is the one to revive.
    Offer {
        kind: OfferKind,
        id: Rawcode,
        hero: Option<UnitId>,
    },
    Open(Page),
    /// Stops aiming, or closes the page, or else cancels the last thing that the building is making.
    Cancel,
    /// By inventory slot.
    UseItem(usize),
    /// The item follows the pointer, to be dropped, given, sold or moved.
    CarryItem(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    Build,
    Learn,
    /// What a spell book holds.
    Book(Rawcode),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Icon {
    /// Shown if the map or the data has the file.
    pub path: String,
    pub otherwise: Picture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Glyph(Glyph),
    /// A render of the type's model.
    Unit(Rawcode),
}

impl Icon {
    pub fn stock(name: &str, glyph: Glyph) -> Self {
        Self {
            path: format!("ReplaceableTextures\\CommandButtons\\BTN{name}.blp"),
            otherwise: Picture::Glyph(glyph),
        }
    }

    pub fn of_unit(rules: &Rules, kind: Rawcode) -> Self {
        Self { path: rules.units.get(kind).icon.clone(), otherwise: Picture::Unit(kind) }
    }

    pub fn guessed(code: Rawcode, name: &str, path: &str) -> Self {
        Self { path: path.to_owned(), otherwise: Picture::Glyph(Glyph::for_ability(code, name, path)) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub action: Action,
    /// Column and row. Once on the card, every button has one, and no two the same.
    pub place: Option<[u8; 2]>,
    pub icon: Icon,
    pub name: String,
    /// With its references unfilled.
    pub text: String,
    pub hotkey: Option<char>,
    pub price: Price,
    pub mana_cost: i32,
    /// The shortest among the subgroup. For a ware, the wait for more.
    pub cooldown_left: Time,
    pub cooldown: Time,
    /// Why a left click would do nothing.
    pub refusal: Option<Refusal>,
    /// What it still needs, by name.
    pub missing: Vec<String>,
    /// Charges, stock, skill points or a level.
    pub count: Option<i32>,
    pub is_passive: bool,
    /// The engine has no behaviour for it.
    pub is_unmodelled: bool,
    /// The subgroup's first unit is carrying this out.
    pub is_engaged: bool,
    /// The second command, on the right mouse button: whether autocast glows. `None` if there is none.
    pub autocast: Option<bool>,
}

impl Button {
    pub(super) fn new(action: Action, icon: Icon, name: &str, text: &str) -> Self {
        Self {
            action,
            place: None,
            icon,
            name: name.to_owned(),
            text: text.to_owned(),
            hotkey: None,
            price: Price::default(),
            mana_cost: 0,
            cooldown_left: Time::ZERO,
            cooldown: Time::ZERO,
            refusal: None,
            missing: Vec::new(),
            count: None,
            is_passive: false,
            is_unmodelled: false,
            is_engaged: false,
            autocast: None,
        }
    }

    /// Titled by the tooltip, or by `name` if that has no title.
    pub(super) fn tipped(action: Action, icon: Icon, name: &str, tip: &Tip) -> Self {
        Self::new(action, icon, if tip.title.trim().is_empty() { name } else { &tip.title }, &tip.text)
    }

    pub(super) fn at(self, place: Option<[u8; 2]>, hotkey: Option<char>) -> Self {
        Self { place, hotkey: hotkey.map(|key| key.to_ascii_uppercase()), ..self }
    }
}

/// Gives each button the place that it asks for, or else the nearest free one. Those with no room are dropped.
pub(super) fn arrange(mut buttons: Vec<Button>) -> Vec<Button> {
    let mut free: Vec<_> =
        [2, 1, 0].into_iter().flat_map(|row| (0..4).map(move |column| [column, row])).collect();
    let mut take = |wanted: [u8; 2], must_be_exact: bool| {
        let gap = |&[column, row]: &[u8; 2]| {
            u32::from(column.abs_diff(wanted[0])) + 4 * u32::from(row.abs_diff(wanted[1]))
        };
        let (index, _) = free
            .iter()
            .enumerate()
            .min_by_key(|(_, it)| gap(it))
            .filter(|(_, it)| !must_be_exact || gap(it) == 0)?;
        Some(free.remove(index))
    };
    let exact: Vec<_> = buttons.iter().map(|button| take(button.place?, true)).collect();
    for (button, exact) in buttons.iter_mut().zip(exact) {
        let usual = if matches!(button.action, Action::Ability(_)) { [0, 2] } else { [0, 0] };
        button.place = exact.or_else(|| take(button.place.unwrap_or(usual), false));
    }
    buttons.retain(|button| button.place.is_some());
    buttons
}
