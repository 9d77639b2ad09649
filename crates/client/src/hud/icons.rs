//! Textures for egui: the data's icons, and renders of units' models.

use egui::{ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use glam::Vec3;
use muster_formats::texture::Image;
use muster_render::rgba_bytes;
use muster_rules::Rawcode;
use muster_sim::World;
use rustc_hash::FxHashMap;

use crate::assets::Assets;
use crate::colours;
use crate::stage::costume_of;

#[derive(Default)]
pub struct Icons {
    files: FxHashMap<String, Option<TextureHandle>>,
    /// By type, team colour and side.
    portraits: FxHashMap<(Rawcode, [u8; 4], u32), TextureHandle>,
}

pub struct Library<'a> {
    pub icons: &'a mut Icons,
    pub ctx: &'a Context,
    pub world: &'a World,
    pub assets: &'a mut Assets,
}

fn upload(ctx: &Context, image: &Image) -> TextureHandle {
    let size = [image.width as usize, image.height as usize];
    ctx.load_texture(
        "",
        ColorImage::from_rgba_unmultiplied(size, image.pixels.as_flattened()),
        TextureOptions::LINEAR,
    )
}

/// Over a dusky glow of the team's colour.
fn with_backdrop(mut image: Image, team: Vec3) -> Image {
    let side = image.width as usize;
    for (index, pixel) in image.pixels.iter_mut().enumerate() {
        let [x, y] = [index % side, index / side].map(|at| at as f32 / side as f32);
        let glow = (1.0 - 1.5 * (x - 0.5).hypot(y - 0.4)).max(0.0);
        let backdrop = Vec3::new(0.09, 0.09, 0.11) + (Vec3::splat(0.24) + 0.16 * team) * glow;
        let own = colours::of_bytes([pixel[0], pixel[1], pixel[2]]);
        *pixel = rgba_bytes(backdrop.lerp(own, f32::from(pixel[3]) / 255.0).extend(1.0));
    }
    image
}

impl Library<'_> {
    /// `width` is in points.
    pub fn portrait(&mut self, kind: Rawcode, team: Vec3, width: f32) -> TextureId {
        let side = ((width * self.ctx.pixels_per_point()) as u32).next_multiple_of(48).clamp(48, 384);
        let colour @ [red, green, blue, _] = rgba_bytes(team.extend(1.0));
        let render = || {
            let art = costume_of(self.assets, kind, self.world.rules.units.get(kind)).art;
            let mut texture = |source: &_| {
                art.images[art.model.textures.iter().position(|it| it.source == *source)?].clone()
            };
            upload(
                self.ctx,
                &with_backdrop(
                    muster_art::portrait(&art.model, [red, green, blue], side, &mut texture),
                    team,
                ),
            )
        };
        self.icons.portraits.entry((kind, colour, side)).or_insert_with(render).id()
    }
}

impl muster_ui::Pictures for Library<'_> {
    fn file(&mut self, path: &str) -> Option<TextureId> {
        if !self.icons.files.contains_key(path) {
            let most = self.ctx.input(|input| input.max_texture_side) as u32;
            let image = self.assets.image(path).filter(|image| image.width.max(image.height) <= most);
            self.icons.files.insert(path.to_owned(), image.map(|image| upload(self.ctx, &image)));
        }
        self.icons.files[path].as_ref().map(TextureHandle::id)
    }

    fn unit(&mut self, kind: Rawcode, colour: i32) -> Option<TextureId> {
        Some(self.portrait(kind, colours::numbered(colour), 120.0))
    }
}
