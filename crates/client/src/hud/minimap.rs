//! The minimap: ground, fog, units, pings and the camera's view.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, Mesh, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, Vec2, pos2,
    vec2,
};
use glam::Vec3;
use muster_game::internal::{colour::ease, cover::Cover};
use muster_render::Fog;
use muster_rules::{Rawcode, Targets};
use muster_sim::{FogState, PlayerId, Point, Time, UnitFlags, World};
use muster_ui::theme;

use super::sheet::WHOLE_TEXTURE;
use super::{Hotspot, Sheet};
use crate::colours::{self, for_egui, shares};
use crate::stage::{Figures, Props};

/// Along the longer side.
const PIXELS: f32 = 192.0;
/// The ground is repainted a few rows at a time, so that no frame pays for all of it.
const ROWS_PER_FRAME: usize = 2;
const FOG_REFRESH: Time = Time::from_millis(300);
const FOREST: Color32 = Color32::from_rgb(38, 74, 44);
const ALERT_SECONDS: f32 = 4.0;

pub struct Minimap {
    rect: Rect,
    area: muster_sim::Rect,
    ground: Option<(TextureHandle, ColorImage)>,
    next_row: usize,
    fog: Option<(TextureHandle, Time)>,
}

impl Default for Minimap {
    fn default() -> Self {
        Self { rect: Rect::ZERO, area: Default::default(), ground: None, next_row: 0, fog: None }
    }
}

fn ground_colour(cover: &Cover, world: &World, at: Point) -> Color32 {
    let (terrain, corner) = (&world.terrain, world.terrain.nearest_corner(at));
    let slope = terrain.surface_height(at + Point::new(-64.0, 64.0))
        - terrain.surface_height(at + Point::new(64.0, -64.0));
    let water = shares(cover.tileset.shallows)
        .lerp(shares(cover.tileset.deeps), ease(20.0, 140.0, corner.water_depth()));
    let land = shares(cover.colour(at)).lerp(shares(cover.tileset.rock), ease(50.0, 100.0, slope.abs()));
    for_egui(
        land.lerp(water, ease(0.0, 30.0, corner.water_depth())) * (1.0 - (slope / 420.0).clamp(-0.2, 0.3)),
    )
}

impl Minimap {
    pub fn to_world(&self, place: Pos2) -> Point {
        let (share, size) = ((place - self.rect.min) / self.rect.size(), self.area.max - self.area.min);
        self.area.clamp(self.area.min + Point::new(share.x * size.x, (1.0 - share.y) * size.y))
    }

    fn to_screen(&self, point: Point) -> Pos2 {
        let (offset, size) = (point - self.area.min, self.area.max - self.area.min);
        self.rect.lerp_inside(vec2(offset.x / size.x, 1.0 - offset.y / size.y))
    }

    pub(super) fn draw(
        &mut self,
        sheet: &mut Sheet,
        well: Rect,
        fog: &Arc<Fog>,
        figures: &Figures,
        props: &Props,
    ) {
        let (world, ctx) = (sheet.world, sheet.painter.ctx().clone());
        // What the camera may show, as in the original.
        let playable = sheet.shown.camera.bounds.unwrap_or(world.bounds()).grown(512.0);
        let area =
            muster_sim::Rect::new(world.bounds().clamp(playable.min), world.bounds().clamp(playable.max));
        if std::mem::replace(&mut self.area, area) != area {
            self.ground = None;
        }
        let size = vec2(area.max.x - area.min.x, area.max.y - area.min.y).max(Vec2::splat(1.0));
        self.rect = Rect::from_center_size(well.center(), size * (well.size() / size).min_elem());
        theme::paint_slot(&sheet.painter, well.expand(1.0));
        sheet.hotspot(self.rect, Hotspot::Minimap);
        let painter = sheet.painter.with_clip_rect(self.rect);
        painter.image(self.ground(&ctx, world, props, size), self.rect, WHOLE_TEXTURE, Color32::WHITE);
        let (south_west, north_east) =
            (self.to_screen(world.bounds().min), self.to_screen(world.bounds().max));
        let upside_down = Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0));
        painter.image(
            self.fog(&ctx, world, fog),
            Rect::from_two_pos(south_west, north_east),
            upside_down,
            Color32::WHITE,
        );
        painter.add(self.dots(sheet, figures));
        self.draw_signals(sheet, &painter);

        let view = sheet.state.view;
        let corners = [[0.0, 0.04], [1.0, 0.04], [1.0, 0.8], [0.0, 0.8]].map(|place| {
            let ray = view.ray(place.into());
            let at =
                ray.at(((view.target.z - ray.origin.z) / ray.direction.z.min(-0.01)).clamp(0.0, view.far));
            self.to_screen(Point::new(at.x, at.y))
        });
        painter.add(Shape::closed_line(corners.to_vec(), Stroke::new(1.0, Color32::from_white_alpha(220))));
    }

    fn ground(&mut self, ctx: &Context, world: &World, props: &Props, size: Vec2) -> egui::TextureId {
        let [width, height] = [size.x, size.y].map(|side| (side / size.max_elem() * PIXELS).ceil() as usize);
        let rows = if self.ground.is_none() {
            0..height
        } else {
            self.next_row.min(height)..(self.next_row + ROWS_PER_FRAME).min(height)
        };
        let (texture, image) = self.ground.get_or_insert_with(|| {
            let image = ColorImage::filled([width, height], Color32::BLACK);
            (ctx.load_texture("minimap", image.clone(), TextureOptions::LINEAR), image)
        });
        let (cover, step) = (Cover::new(&world.terrain), size.max_elem() / PIXELS);
        for (row, column) in rows.clone().flat_map(|row| (0..width).map(move |column| (row, column))) {
            let at = Point::new(
                self.area.min.x + (column as f32 + 0.5) * step,
                self.area.max.y - (row as f32 + 0.5) * step,
            );
            image[(column, row)] = ground_colour(&cover, world, at);
        }
        self.next_row = rows.end % height;
        if self.next_row == 0 {
            let mut wooded = image.clone();
            let is_tree = |kind| world.rules.destructables.get(kind).targeted_as.contains(Targets::TREE);
            let half = (64.0 / step).max(0.5);
            for (_, tree) in
                world.destructables.iter().filter(|(id, it)| props.seems_to_stand(*id) && is_tree(it.kind()))
            {
                let span = |at: f32, last: usize| {
                    (at / step - half + 0.5) as usize..((at / step + half + 0.5) as usize).min(last)
                };
                for row in span(self.area.max.y - tree.position().y, height) {
                    span(tree.position().x - self.area.min.x, width)
                        .for_each(|column| wooded[(column, row)] = FOREST);
                }
            }
            texture.set(wooded, TextureOptions::LINEAR);
        }
        texture.id()
    }

    fn fog(&mut self, ctx: &Context, world: &World, fog: &Fog) -> egui::TextureId {
        let image = || {
            let size = [fog.columns as usize, fog.brightness.len() / fog.columns as usize];
            ColorImage::new(
                size,
                fog.brightness.iter().map(|&seen| Color32::from_black_alpha(255 - seen)).collect(),
            )
        };
        let (texture, at) = self
            .fog
            .get_or_insert_with(|| (ctx.load_texture("fog", image(), TextureOptions::LINEAR), world.now()));
        if world.now() - *at >= FOG_REFRESH {
            texture.set(image(), TextureOptions::LINEAR);
            *at = world.now();
        }
        texture.id()
    }

    fn dots(&self, sheet: &Sheet, figures: &Figures) -> Mesh {
        let (world, mut mesh) = (sheet.world, Mesh::default());
        let mut dot = |at: Point, side: f32, colour: Color32| {
            let rect = Rect::from_center_size(self.to_screen(at), Vec2::splat(side));
            if side > 4.0 {
                mesh.add_colored_rect(rect.expand(0.7), theme::INK);
            }
            mesh.add_colored_rect(rect, colour);
        };
        let colour = |kind: Rawcode, owner: PlayerId| match () {
            () if world
                .rules
                .units
                .get(kind)
                .abilities
                .iter()
                .any(|&it| world.code_of(it) == muster_sim::GOLD_MINE) =>
            {
                theme::GOLD
            }
            () if owner == world.players.neutral_hostile() => Color32::from_rgb(240, 140, 40),
            () if sheet.shown.minimap.ally_colour_mode > 0 => {
                for_egui(colours::allegiance(world, sheet.player, owner))
            }
            () => for_egui(colours::team(world, owner).lerp(Vec3::ONE, 0.12)),
        };
        figures.sightings.values().for_each(|it| dot(it.at, 4.5, colour(it.kind, it.owner)));
        let selection = world.players[sheet.player].selection();
        for (id, unit) in world
            .units
            .iter()
            .filter(|(_, it)| it.is_alive() && it.is_on_map() && !it.is(UnitFlags::STRUCTURE))
        {
            if unit.owner() != world.players.neutral_passive() && world.can_see(sheet.player, id) {
                let own =
                    if selection.contains(&id) { Color32::WHITE } else { colour(unit.kind(), unit.owner()) };
                dot(unit.position(), if unit.hero().is_some() { 5.0 } else { 2.6 }, own);
            }
        }
        mesh
    }

    fn draw_signals(&self, sheet: &Sheet, painter: &egui::Painter) {
        let (world, minimap) = (sheet.world, &sheet.shown.minimap);
        let of_script = |colour| for_egui(colours::of_script(colour).truncate());
        for icon in minimap.icons.values().filter(|icon| icon.is_shown) {
            let at = icon.unit.and_then(|id| world.units.get(id)).map_or(icon.point, |unit| unit.position());
            if world.fog_at(sheet.player, at) as u32 >= icon.fog_state.min(FogState::Visible as u32) {
                painter.circle(self.to_screen(at), 4.0, of_script(icon.colour), Stroke::new(1.0, theme::INK));
            }
        }
        let pings = minimap.pings.iter().filter(|ping| ping.until > sheet.time);
        let pings = pings.map(|ping| (ping.point, ping.colour.map_or(theme::GOOD, of_script)));
        let alert =
            sheet.state.alert.filter(|&(_, age)| age < ALERT_SECONDS).map(|(point, _)| (point, theme::BAD));
        for (point, colour) in pings.chain(alert) {
            for phase in [0.0, 0.5].map(|offset| (sheet.seconds * 1.2 + offset).fract() as f32) {
                painter.circle_stroke(
                    self.to_screen(point),
                    3.0 + 13.0 * (1.0 - phase),
                    Stroke::new(1.8, colour.gamma_multiply(phase.sqrt())),
                );
            }
        }
    }
}
