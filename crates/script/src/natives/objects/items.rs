//! Items, wherever they are.

use muster_rules::ItemType;
use muster_sim::{Item, ItemId, World};

use crate::context::Member;
use crate::natives::accessors::{getter, setter};
use crate::natives::prelude::*;
use crate::objects::BoolExpr;
use crate::values::Cosmetic;

pub(super) fn create(env: &mut Env, kind: Rawcode, x: f32, y: f32) -> Option<ItemId> {
    env.world.create_item(kind, Point::new(x, y))
}

pub(super) fn data<'a>(world: &'a World, item: &Item) -> &'a ItemType {
    world.rules.items.get(item.kind())
}

fn type_of<'a>(env: &'a Env, kind: Rawcode) -> Option<&'a ItemType> {
    kind.is_printable().then(|| env.world.rules.items.get(kind))
}

fn name_of(world: &World, item: &Item) -> String {
    item.name.as_ref().unwrap_or(&data(world, item).name).clone()
}

fn change(env: &mut Env, item: ItemId, change: impl FnOnce(&mut Item)) -> Option<()> {
    env.world.items.get_mut(item).map(change)
}

/// An item that is carried is out of sight whatever scripts ask.
fn show(env: &mut Env, item: ItemId, shown: bool) -> Option<()> {
    change(env, item, |item| item.hidden = !shown && item.carrier().is_none())
}

fn enumerate(env: &mut Env, area: Rect, filter: Option<Handle<BoolExpr>>, action: Option<Callback>) {
    let exists = |env: &Env, id| env.world.items.get(id).is_some();
    for id in env.world.item_index.centred_in(area, |_| true) {
        if exists(env, id)
            && env.passes(filter, Member::Item, id)
            && let Some(action) = action.filter(|_| exists(env, id))
        {
            env.visit(action, Member::Item, id);
        }
    }
}

natives! {
    pure {
        EnumItemsInRect => enumerate,
        GetItemCharges => getter!(items, |item| item.charges),
        GetItemLevel => getter!(items, |item| item.level),
        GetItemName => getter!(items, |world, item| name_of(world, item)),
        GetItemPlayer => getter!(items, |item| item.owner),
        GetItemType => getter!(items, |world, item| Raw(data(world, item).class as u32)),
        GetItemTypeId => getter!(items, |item| item.kind()),
        GetItemUserData => getter!(items, |item| item.user_data),
        GetItemX => getter!(items, |item| item.position().x),
        GetItemY => getter!(items, |item| item.position().y),
        IsItemIdPawnable => |env: &mut Env, kind: Rawcode| Some(type_of(env, kind)?.pawnable),
        IsItemIdPowerup => |env: &mut Env, kind: Rawcode| Some(type_of(env, kind)?.is_powerup),
        IsItemIdSellable => |env: &mut Env, kind: Rawcode| Some(type_of(env, kind)?.sellable),
        IsItemInvulnerable => getter!(items, |item| item.invulnerable),
        IsItemOwned => getter!(items, |item| item.carrier().is_some()),
        IsItemPawnable => getter!(items, |item| item.pawnable),
        IsItemPowerup => getter!(items, |world, item| data(world, item).is_powerup),
        IsItemSellable => getter!(items, |world, item| data(world, item).sellable),
        IsItemVisible => getter!(items, |item| !item.hidden && item.carrier().is_none()),
    }
    shared {
        BlzSetItemName => |env: &mut Env, item: ItemId, name: String| change(env, item, |it| it.name = Some(name)),
        CreateItem => create,
        RemoveItem => |env: &mut Env, item: ItemId| env.sim().remove_item(item),
        SetItemCharges => |env: &mut Env, item: ItemId, n: i32| change(env, item, |it| it.charges = n.max(0)),
        SetItemDropOnDeath => setter!(items, drops_on_death: bool),
        SetItemDroppable => setter!(items, droppable: bool),
        SetItemInvulnerable => setter!(items, invulnerable: bool),
        SetItemPawnable => setter!(items, pawnable: bool),
        SetItemPlayer => |env: &mut Env, item: ItemId, owner: PlayerId, _: Cosmetic<bool>| {
            change(env, item, |item| item.owner = owner)
        },
        SetItemPosition => |env: &mut Env, item: ItemId, x: f32, y: f32| env.sim().move_item(item, Point::new(x, y)),
        SetItemUserData => setter!(items, user_data: i32),
        SetItemVisible => show,
    }
    partial {
        BlzCreateItemWithSkin => |env: &mut Env, kind: Rawcode, x: f32, y: f32, skin: Cosmetic<Rawcode>| {
            let id = create(env, kind, x, y)?;
            if skin.0 != kind && skin.0.is_printable() {
                env.scripts.presentation.looks.entry(Widget::Item(id)).or_default().skin = Some(skin.0);
            }
            Some(id)
        },
        SetItemDropID => setter!(items, dropped_by: Rawcode),
    }
}
