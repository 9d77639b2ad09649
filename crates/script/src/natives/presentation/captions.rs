//! The tooltips, icons, art and skins of abilities, items and units. Levels count from zero.

use muster_rules::{FieldValue, Rules};
use muster_sim::ItemId;

use super::effects::{add_at, attach};
use super::shorthand::*;
use crate::natives::unread::Scalar;

/// In the order of `effecttype`, and of `soundtype`.
const EFFECTS: [&[u8; 4]; 7] = [b"aeat", b"atat", b"acat", b"asat", b"aaea", b"amat", b"alig"];
const SOUNDS: [&[u8; 4]; 2] = [b"aefs", b"aefl"];

fn of_item_type(rules: &Rules, id: Rawcode, field: &[u8; 4]) -> Option<FieldValue> {
    let item = rules.items.find(id)?;
    match field {
        b"aart" | b"iico" => Some(FieldValue::Text(item.icon.clone())),
        b"atp1" => of_item_type(rules, id, b"utip"),
        b"aub1" => of_item_type(rules, id, b"utub"),
        _ => item.captions.get(Rawcode::new(field), 1).cloned(),
    }
}

/// The ability natives also answer for items, and give the icons of units and upgrades.
fn of_type(env: &Env, id: Rawcode, field: &[u8; 4], index: i32) -> FieldValue {
    let (rules, level) = (&*env.world.rules, index.saturating_add(1));
    let icon = || {
        let of_upgrade = || Some(&rules.upgrades.find(id)?.level(level).icon);
        rules.units.find(id).map(|unit| &unit.icon).or_else(of_upgrade).cloned().map(FieldValue::Text)
    };
    (env.scripts.presentation.captions.get(Captioned::Type(id), Rawcode::new(field), index).cloned())
        .or_else(|| rules.abilities.find(id)?.caption(Rawcode::new(field), level))
        .or_else(|| of_item_type(rules, id, field))
        .or_else(|| icon().filter(|_| field == b"aart"))
        .unwrap_or_default()
}

fn put(env: &mut Env, owner: Captioned, field: &[u8; 4], index: i32, value: impl Scalar) {
    env.scripts.presentation.captions.set(owner, Rawcode::new(field), index, value.into_value());
}

fn tooltip(field: &[u8; 4]) -> impl Fn(&mut Env, Rawcode, i32) -> String {
    move |env, id, index| of_type(env, id, field, index).text()
}

fn set_tooltip(field: &[u8; 4]) -> impl Fn(&mut Env, Rawcode, String, i32) {
    move |env, id, text, index| put(env, Captioned::Type(id), field, index, text)
}

fn plain<T: Scalar>(field: &[u8; 4]) -> impl Fn(&mut Env, Rawcode) -> T {
    move |env, id| T::read(&of_type(env, id, field, 0))
}

fn set_plain<T: Scalar>(field: &[u8; 4]) -> impl Fn(&mut Env, Rawcode, T) {
    move |env, id, value| put(env, Captioned::Type(id), field, 0, value)
}

fn of_item(field: &[u8; 4]) -> impl Fn(&mut Env, ItemId) -> Option<String> {
    move |env, item| {
        let own = env.scripts.presentation.captions.get(
            Captioned::Widget(Widget::Item(item)),
            Rawcode::new(field),
            0,
        );
        let kind = env.world.items.get(item)?.kind();
        Some(own.cloned().unwrap_or_else(|| of_type(env, kind, field, 0)).text())
    }
}

fn for_item(field: &[u8; 4]) -> impl Fn(&mut Env, ItemId, String) {
    move |env, item, text| put(env, Captioned::Widget(Widget::Item(item)), field, 0, text)
}

/// Past the end of the list, its last entry.
fn art(env: &mut Env, id: Rawcode, Raw(kind): Raw, index: i32) -> Option<String> {
    let list = of_type(env, id, EFFECTS.get(kind as usize)?, 0).text();
    list.split(',')
        .take(usize::try_from(index).ok()? + 1)
        .last()
        .map(|path| path.trim_matches([' ', '"']).to_owned())
}

fn first_art(
    env: &mut Env,
    Cosmetic(id): Cosmetic<Rawcode>,
    Cosmetic(kind): Cosmetic<Raw>,
) -> Cosmetic<String> {
    Cosmetic(art(env, id, kind, 0).unwrap_or_default())
}

fn add_art_at(
    env: &mut Env,
    id: Cosmetic<Rawcode>,
    kind: Cosmetic<Raw>,
    at: Cosmetic<Point>,
) -> Handle<Effect> {
    let model = first_art(env, id, kind);
    add_at(env, model, at)
}

fn add_art(
    env: &mut Env,
    id: Cosmetic<Rawcode>,
    kind: Cosmetic<Raw>,
    x: Cosmetic<f32>,
    y: Cosmetic<f32>,
) -> Handle<Effect> {
    add_art_at(env, id, kind, Cosmetic(Point::new(x.0, y.0)))
}

fn attach_art(
    env: &mut Env,
    id: Cosmetic<Rawcode>,
    kind: Cosmetic<Raw>,
    to: Widget,
    point: Cosmetic<String>,
) -> Handle<Effect> {
    let model = first_art(env, id, kind);
    attach(env, model, to, point)
}

fn skin(env: &Env, widget: Widget) -> Option<Rawcode> {
    env.scripts.presentation.looks.get(&widget)?.skin
}

fn set_skin(env: &mut Env, widget: Widget, skin: Rawcode) {
    env.scripts.presentation.looks.entry(widget).or_default().skin = Some(skin);
}

natives! {
    pure {
        BlzGetAbilityActivatedExtendedTooltip => tooltip(b"auu1"),
        BlzGetAbilityActivatedTooltip => tooltip(b"aut1"),
        BlzGetAbilityExtendedTooltip => tooltip(b"aub1"),
        BlzGetAbilityResearchExtendedTooltip => tooltip(b"arut"),
        BlzGetAbilityResearchTooltip => tooltip(b"aret"),
        BlzGetAbilityTooltip => tooltip(b"atp1"),
        BlzGetAbilityActivatedIcon => plain::<String>(b"auar"),
        BlzGetAbilityActivatedPosX => plain::<i32>(b"aubx"),
        BlzGetAbilityActivatedPosY => plain::<i32>(b"auby"),
        BlzGetAbilityIcon => plain::<String>(b"aart"),
        BlzGetAbilityPosX => plain::<i32>(b"abpx"),
        BlzGetAbilityPosY => plain::<i32>(b"abpy"),
        BlzGetItemDescription => of_item(b"ides"),
        BlzGetItemExtendedTooltip => of_item(b"utub"),
        BlzGetItemIconPath => of_item(b"iico"),
        BlzGetItemTooltip => of_item(b"utip"),
        BlzGetItemSkin => |env: &mut Env, id: ItemId| skin(env, Widget::Item(id)).or(Some(env.world.items.get(id)?.kind())),
        BlzGetUnitSkin => |env: &mut Env, id: UnitId| skin(env, Widget::Unit(id)).or(Some(env.world.units.get(id)?.kind())),
        GetAbilityEffectById => art,
        GetAbilitySoundById => |env: &mut Env, id: Rawcode, kind: Raw| {
            Some(of_type(env, id, SOUNDS.get(kind.0 as usize)?, 0).text())
        },
    }
    shared {
        AddSpellEffectById => add_art,
        AddSpellEffectByIdLoc => add_art_at,
        AddSpellEffectTargetById => attach_art,
    }
    private {
        BlzSetAbilityExtendedTooltip => set_tooltip(b"aub1"),
        BlzSetAbilityResearchExtendedTooltip => set_tooltip(b"arut"),
        BlzSetAbilityResearchTooltip => set_tooltip(b"aret"),
        BlzSetAbilityTooltip => set_tooltip(b"atp1"),
        BlzSetAbilityIcon => set_plain::<String>(b"aart"),
        BlzSetItemExtendedTooltip => for_item(b"utub"),
        BlzSetItemIconPath => for_item(b"iico"),
        BlzSetUnitSkin => set_skin,
    }
    local {
        BlzSetAbilityActivatedExtendedTooltip => set_tooltip(b"auu1"),
        BlzSetAbilityActivatedTooltip => set_tooltip(b"aut1"),
        BlzSetAbilityActivatedIcon => set_plain::<String>(b"auar"),
        BlzSetAbilityActivatedPosX => set_plain::<i32>(b"aubx"),
        BlzSetAbilityActivatedPosY => set_plain::<i32>(b"auby"),
        BlzSetAbilityPosX => set_plain::<i32>(b"abpx"),
        BlzSetAbilityPosY => set_plain::<i32>(b"abpy"),
        BlzSetItemDescription => for_item(b"ides"),
        BlzSetItemTooltip => for_item(b"utip"),
        BlzSetItemSkin => set_skin,
    }
}
