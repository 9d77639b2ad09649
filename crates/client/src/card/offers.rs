//! Buttons for what a unit offers: to train, research, build, sell or learn.

use muster_rules::{Rawcode, Rules};
use muster_sim::{Offer, OfferKind, Refusal, World};
use muster_ui::glyph::Glyph;

use super::{Action, Button, Icon, Picture};

/// `level` counts only for research.
pub fn product_icon(rules: &Rules, kind: OfferKind, id: Rawcode, level: i32) -> Icon {
    match kind {
        OfferKind::Research => Icon {
            path: rules.upgrades.get(id).level(level).icon.clone(),
            otherwise: Picture::Glyph(Glyph::Research),
        },
        OfferKind::SellItem => Icon::guessed(id, &rules.items.get(id).name, &rules.items.get(id).icon),
        OfferKind::Learn | OfferKind::SellSpell => {
            let skill = rules.abilities.get(id);
            Icon::guessed(skill.code, &skill.name, &skill.icon)
        }
        _ => Icon::of_unit(rules, id),
    }
}

pub(super) fn names(world: &World, missing: &[(Rawcode, i32)]) -> Vec<String> {
    let name = |&(id, amount): &(Rawcode, i32)| {
        let name = world.rules.object_name(id).map_or_else(|| id.to_string(), str::to_owned);
        if amount > 1 { format!("{name} ({amount})") } else { name }
    };
    missing.iter().map(name).collect()
}

pub(super) fn button(world: &World, offer: &Offer) -> Button {
    let (rules, id) = (&world.rules, offer.id);
    let (action, icon) = (
        Action::Offer { kind: offer.kind, id, hero: offer.hero() },
        product_icon(rules, offer.kind, id, offer.level),
    );
    let mut button = match offer.kind {
        OfferKind::Research => {
            let (upgrade, level) = (rules.upgrades.get(id), rules.upgrades.get(id).level(offer.level));
            Button::tipped(action, icon, &level.name, &level.tip).at(upgrade.button, level.hotkey)
        }
        OfferKind::SellItem => {
            let item = rules.items.get(id);
            Button::tipped(action, icon, &item.name, &item.art.tip).at(item.art.button, item.art.hotkey)
        }
        OfferKind::Learn => {
            let (skill, art) = (rules.abilities.get(id), &rules.abilities.get(id).art);
            let tip =
                if art.learn_tip.text.is_empty() { &skill.level(offer.level).tip } else { &art.learn_tip };
            let mut button = Button::tipped(action, icon, &skill.name, tip);
            button.name = button.name.replace("%d", &offer.level.to_string());
            (button.count, button.is_unmodelled) = (Some(offer.level), !world.is_modelled(id));
            button.at(art.learn_button, art.learn_hotkey.or(skill.hotkey))
        }
        OfferKind::SellSpell => {
            let spell = rules.abilities.get(id);
            Button::tipped(action, icon, &spell.name, &spell.level(1).tip).at(spell.art.button, spell.hotkey)
        }
        OfferKind::Revive => {
            let hero = rules.units.get(id);
            Button::new(action, icon, &format!("Revive {}", hero.name), "").at(hero.art.button, hero.hotkey)
        }
        OfferKind::Train | OfferKind::Upgrade | OfferKind::Build | OfferKind::SellUnit => {
            let unit = rules.units.get(id);
            Button::tipped(action, icon, &unit.name, &unit.art.tip).at(unit.art.button, unit.hotkey)
        }
    };
    (button.price, button.refusal, button.missing) =
        (offer.price, offer.refusal, names(world, &offer.missing));
    if offer.refusal == Some(Refusal::LevelTooLow) {
        button.missing.push(format!("Hero level {}", offer.required_level));
    }
    if let Some(stock) = &offer.stock {
        (button.count, button.cooldown) = (Some(stock.count), stock.interval);
        button.cooldown_left = stock.next_in.filter(|_| stock.count <= 0).unwrap_or_default();
    }
    button
}
