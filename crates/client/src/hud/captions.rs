//! Lays what a script has said about an ability or an item over its button.

use muster_rules::Rawcode;
use muster_script::presentation::Captioned;
use muster_sim::{OfferKind, Widget};

use super::Sheet;
use crate::card::{Action, Button};

/// The editor's codes for a title, a text and an icon.
type Fields = [&'static [u8; 4]; 3];
const OF_ABILITY: Fields = [b"atp1", b"aub1", b"aart"];
const OF_SKILL: Fields = [b"aret", b"arut", b"aart"];
const OF_ITEM: Fields = [b"unam", b"utub", b"iico"];

pub fn apply(sheet: &Sheet, button: &mut Button) -> Option<()> {
    let id = sheet.state.card.leader(sheet.world)?;
    let unit = sheet.world.units.get(id)?;
    // The narrower owner comes first.
    let (owners, fields, index) = match button.action {
        Action::Ability(ability) => {
            let owners = [Captioned::Ability(Widget::Unit(id), ability), Captioned::Type(ability)];
            (owners, OF_ABILITY, unit.ability_level(ability) - 1)
        }
        Action::Offer { kind: OfferKind::Learn, id, .. } => ([Captioned::Type(id); 2], OF_SKILL, 0),
        Action::Offer { id, .. } => ([Captioned::Type(id); 2], OF_ABILITY, 0),
        Action::UseItem(slot) => {
            ([Captioned::Widget(Widget::Item((*unit.inventory().get(slot)?)?)); 2], OF_ITEM, 0)
        }
        _ => return None,
    };
    let parts = [(&mut button.name, index), (&mut button.text, index), (&mut button.icon.path, 0)];
    for ((text, index), field) in parts.into_iter().zip(fields) {
        if let Some(value) =
            owners.iter().find_map(|&owner| sheet.shown.captions.get(owner, Rawcode::new(field), index))
        {
            *text = value.text();
        }
    }
    Some(())
}
