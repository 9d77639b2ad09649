//! Pictures that need a GPU but no display: a game with its HUD, and a model.

use std::time::Duration;

use egui::{Pos2, RawInput, Rect, vec2};
use glam::{Affine3A, Quat, Vec3};
use muster_formats::model::Model;
use muster_formats::texture::Image;
use muster_formats::{Data, DataSet, Files};
use muster_game::{Game, internal};
use muster_render::{
    Detail, Gpu, GroundKind, GroundPart, GroundVertex, Overlay, Paint, Renderer, Scene, View,
};

use crate::assets::Assets;
use crate::stage::{Actor, Canvas, Poses};
use crate::{App, Error, Note, colours};

/// Particles and poses need some frames behind them.
const RUN_UP: Duration = Duration::from_millis(1500);
/// And the interface some real time, to lay itself out and fade in.
const SETTLING_FRAMES: u32 = 4;

const MISSILE_SPEED: f32 = 400.0;

fn png(
    gpu: &Gpu,
    renderer: &mut Renderer,
    size: [u32; 2],
    scene: &Scene,
    overlay: Overlay,
) -> Result<Vec<u8>, Error> {
    let Image { width, height, pixels } =
        gpu.capture(size, |target| renderer.draw(gpu, target, scene, overlay))?;
    let channels: Vec<u8> = pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&channels).and_then(|()| writer.finish()));
    written.map_err(|error| Error::Picture(error.to_string()))?;
    Ok(file)
}

fn open(size: [u32; 2]) -> Result<(Gpu, Renderer), Error> {
    let gpu = Gpu::open(&Gpu::instance(), None)?;
    let most = gpu.largest_texture().min(8192);
    if size.iter().any(|side| !(1..=most).contains(side)) {
        return Err(Error::Picture(format!("a picture's sides must be from 1 to {most} pixels")));
    }
    let renderer = Renderer::new(&gpu, Gpu::CAPTURE_FORMAT, Detail::High);
    Ok((gpu, renderer))
}

/// Plays the app's game on for `length`, and gives a PNG of the frame then.
pub fn screenshot(
    app: &mut App,
    length: Duration,
    size: [u32; 2],
    tell: &mut dyn FnMut(Note),
) -> Result<Vec<u8>, Error> {
    let (gpu, mut renderer) = open(size)?;
    app.fit(size, 1.0);
    let end = app.session().map_or(Duration::ZERO, |session| session.game().time().saturating_add(length));
    let (mut overlay, mut seconds, mut settled) = (Overlay::default(), 1.0, 0);
    while settled < SETTLING_FRAMES {
        let is_running = |game: &Game| game.time() < end && !game.is_over();
        if let Some(session) = app.session_mut() {
            session.hold();
            let until = end.saturating_sub(RUN_UP).max(session.game().time() + 2 * Game::STEP);
            internal::with_deep_stack(|| {
                while is_running(session.game()) && session.game().time() < until {
                    session.step();
                    session.take_failure().map_or(Ok(()), Err)?;
                }
                Ok::<(), muster_game::Error>(())
            })?;
        }
        let has_arrived = app.session().is_none_or(|session| !is_running(session.game()));
        settled += u32::from(has_arrived);
        seconds += if has_arrived { 0.8 } else { 0.05 };
        let screen =
            Rect::from_min_size(Pos2::ZERO, vec2(size[0] as f32, size[1] as f32) / app.ctx.zoom_factor());
        let max_texture_side = Some(gpu.largest_texture() as usize);
        let input = RawInput {
            screen_rect: Some(screen),
            time: Some(seconds),
            max_texture_side,
            ..Default::default()
        };
        renderer.skip(&gpu, std::mem::replace(&mut overlay, app.frame(input).0));
        app.take_notes().into_iter().for_each(&mut *tell);
    }
    png(&gpu, &mut renderer, size, &app.scene, overlay)
}

/// A picture of one model, standing on a floor.
pub struct ModelShot<'a> {
    pub model: Model,
    /// Where its textures are looked for first.
    pub beside: Option<Files>,
    pub data: Data,
    pub sequence: Option<&'a str>,
    pub size: [u32; 2],
}

impl ModelShot<'_> {
    pub fn png(self, tell: &mut dyn FnMut(Note)) -> Result<Vec<u8>, Error> {
        let mut assets = Assets::new(self.beside, self.data, DataSet::MELEE).searching_by_name();
        let mut actor = Actor::new(assets.dress(self.model, &Default::default()), 0);
        assets.take_warnings().into_iter().map(Note::Warning).for_each(tell);
        match self.sequence {
            Some(name) if !actor.play(&[name], "", 0.0) => {
                return Err(Error::Picture(format!("the model has no `{name}` sequence")));
            }
            Some(_) => {}
            None => actor.stand("", 0.0),
        }
        let (min, max) = actor.costume.bounds;
        let radius = (min.distance(max) / 2.0).clamp(1e-3, 1e6);
        // Every model is scaled to one size, which the shadows suit.
        let scale = 200.0 / radius;
        let place = Affine3A::from_scale(Vec3::splat(scale)) * Affine3A::from_translation(-min.midpoint(max));
        let turn = Quat::from_rotation_z(2.45) * Quat::from_rotation_y(0.42);
        let aspect = self.size[0] as f32 / self.size[1].max(1) as f32;
        let mut scene =
            Scene { view: View::new(Vec3::ZERO, turn, 760.0, 0.56, aspect, 9000.0, 0.0), ..Scene::default() };
        (scene.light.towards_sun, scene.light.background) =
            (Vec3::new(0.6, -0.15, 0.75).normalize(), Vec3::new(0.2, 0.23, 0.28));
        scene.ground.push(floor((min.z - max.z) / 2.0 * scale - 1.0).into());

        let (mut poses, frames) = (Poses::default(), 24);
        let end = if actor.sequence().is_some_and(|it| it.loops) { 1.2 } else { 0.45 * actor.length() };
        // Ribbons show only behind what moves.
        let model = &actor.costume.art.model;
        let is_missile =
            !model.ribbon_emitters.is_empty() && muster_art::choose_sequence(model, "walk", "", 0).is_none();
        for frame in 1..=frames {
            (scene.instances, scene.quads) = Default::default();
            let (now, elapsed) = (f64::from(end * frame as f32 / frames as f32), end / frames as f32);
            let paint = Paint { team: colours::numbered(0), ..Paint::default() };
            let behind = if is_missile { (end - now as f32) * MISSILE_SPEED } else { 0.0 };
            let place = place * Affine3A::from_translation(Vec3::NEG_X * behind);
            actor.draw(&mut Canvas { scene: &mut scene, poses: &mut poses, now, elapsed }, place, paint);
        }
        let (gpu, mut renderer) = open(self.size)?;
        png(&gpu, &mut renderer, self.size, &scene, Overlay::default())
    }
}

fn floor(height: f32) -> GroundPart {
    let vertex = |position: Vec3| GroundVertex {
        position: position.with_z(height),
        normal: Vec3::Z,
        uv: Default::default(),
        colour: [84, 92, 100, 255],
    };
    let rim = |step: u32| Quat::from_rotation_z(step as f32 * std::f32::consts::TAU / 48.0) * Vec3::X * 260.0;
    GroundPart {
        kind: GroundKind::Land,
        vertices: (0..48).flat_map(|step| [Vec3::ZERO, rim(step), rim(step + 1)]).map(vertex).collect(),
    }
}
