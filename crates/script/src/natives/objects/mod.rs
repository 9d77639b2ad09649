//! Destructables and items.

mod destructables;
mod inventories;
mod item_fields;
mod items;
mod random;
mod widgets;

super::files![destructables, inventories, item_fields, items, random, widgets];
