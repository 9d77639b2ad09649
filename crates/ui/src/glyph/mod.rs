//! Our own icons, for whatever has none in the map or the data.

mod choose;
mod magic;
mod orders;
mod raster;
mod things;

use std::collections::HashMap;

use egui::{Color32, Id, Painter, Rect, TextureHandle, TextureOptions, Vec2, pos2};

use self::raster::Drawing;

macro_rules! glyphs {
    ($($name:ident => $drawing:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Glyph { $($name),* }

        impl Glyph {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            fn drawing(self) -> &'static Drawing {
                match self { $(Self::$name => &$drawing),* }
            }
        }
    };
}

glyphs! {
    Move => orders::MOVE,
    Stop => orders::STOP,
    Hold => orders::HOLD,
    Attack => orders::ATTACK,
    Patrol => orders::PATROL,
    AttackGround => orders::ATTACK_GROUND,
    Build => orders::BUILD,
    Repair => orders::REPAIR,
    Gather => orders::GATHER,
    Rally => orders::RALLY,
    Learn => orders::LEARN,
    Cancel => orders::CANCEL,
    Armor => orders::ARMOR,
    Research => orders::RESEARCH,
    Unknown => orders::UNKNOWN,
    Fire => magic::FIRE,
    Frost => magic::FROST,
    Holy => magic::HOLY,
    Heal => magic::HEAL,
    Lightning => magic::LIGHTNING,
    Hammer => magic::HAMMER,
    Shadow => magic::SHADOW,
    Nature => magic::NATURE,
    Aura => magic::AURA,
    Summon => magic::SUMMON,
    Eye => magic::EYE,
    Bomb => magic::BOMB,
    Meteor => magic::METEOR,
    Wind => magic::WIND,
    Water => magic::WATER,
    Blood => magic::BLOOD,
    Quake => magic::QUAKE,
    Sparkle => magic::SPARKLE,
    Portal => magic::PORTAL,
    Ward => magic::WARD,
    Net => magic::NET,
    Hourglass => magic::HOURGLASS,
    Arrow => things::ARROW,
    Claws => things::CLAWS,
    Potion => things::POTION,
    ManaPotion => things::MANA_POTION,
    Scroll => things::SCROLL,
    Ring => things::RING,
    Boots => things::BOOTS,
    Tome => things::TOME,
    Gem => things::GEM,
    Purse => things::PURSE,
    Cog => things::COG,
    Gold => things::GOLD,
    Lumber => things::LUMBER,
    Food => things::FOOD,
    Sun => things::SUN,
    Moon => things::MOON,
    Folder => things::FOLDER,
    Map => things::MAP,
}

/// Paints the largest square that fits in the middle of `rect`.
pub fn paint(painter: &Painter, rect: Rect, glyph: Glyph) {
    paint_tinted(painter, rect, glyph, Color32::WHITE);
}

/// Multiplies its colours by `tint`: grey for a button that cannot be used.
pub fn paint_tinted(painter: &Painter, rect: Rect, glyph: Glyph, tint: Color32) {
    let side = rect.size().min_elem();
    if side.is_nan() || side <= 0.0 {
        return;
    }
    // Drawn once for each size, which keeps it sharp and makes it one quad.
    let pixels = (side * painter.pixels_per_point()).round().clamp(4.0, 256.0) as u32;
    let (ctx, key) = (painter.ctx(), (glyph, pixels));
    let cache = Id::unique("glyphs");
    let known =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Cache>(cache).0.get(&key).map(TextureHandle::id));
    let texture = known.unwrap_or_else(|| {
        let texture = ctx.load_texture("glyph", glyph.drawing().image(pixels), TextureOptions::LINEAR);
        let id = texture.id();
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Cache>(cache).keep(key, texture));
        id
    });
    let snap = |at: f32| (at * painter.pixels_per_point()).round() / painter.pixels_per_point();
    let corner = rect.center() - Vec2::splat(side / 2.0);
    let square = Rect::from_min_size(pos2(snap(corner.x), snap(corner.y)), Vec2::splat(snap(side)));
    painter.image(texture, square, crate::WHOLE_TEXTURE, tint);
}

#[derive(Clone, Default)]
struct Cache(HashMap<(Glyph, u32), TextureHandle>);

impl Cache {
    /// Resizing a window passes through many sizes.
    const MOST_TEXTURES: usize = 1024;

    fn keep(&mut self, key: (Glyph, u32), texture: TextureHandle) {
        if self.0.len() >= Self::MOST_TEXTURES {
            self.0.clear();
        }
        self.0.insert(key, texture);
    }
}
