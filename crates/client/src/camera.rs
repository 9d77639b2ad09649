//! The player's camera. Its place is in the presentation state, so that scripts and saves know it too.

use glam::{Quat, Vec2, Vec3};
use muster_game::{Game, internal};
use muster_render::View;
use muster_script::presentation::{self, CameraField, LockKind, Shake};
use muster_sim::{Point, Time, World};

use crate::stage::ground::cruising_height;
use crate::stage::{Figures, shown_time};

/// The original's field of view is not the vertical one. This share of it frames the same ground.
const VERTICAL_SHARE: f32 = 0.67;
const ZOOM_RANGE: (f32, f32) = (0.4, 1.7);
const SETTLING_PER_SECOND: f32 = 9.0;

pub struct Camera {
    /// Multiplies the distance that the script has set.
    zoom: f32,
    wanted_zoom: f32,
    /// Follows the ground, a little behind.
    ground: Option<f32>,
    pub view: View,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, wanted_zoom: 1.0, ground: None, view: View::default() }
    }
}

fn target(game: &Game) -> Point {
    let world = internal::world(game);
    let target = internal::scripts(game).presentation.camera.target(world, world.now());
    Point::new(target.x, target.y)
}

/// Unless a script has tied the camera to a unit.
pub fn look_at(game: &mut Game, point: Point) {
    let (now, map) = (internal::world(game).now(), internal::world(game).bounds());
    let camera = &mut internal::presentation_mut(game).camera;
    if camera.lock.is_none_or(|lock| lock.kind == LockKind::Watch) {
        camera.pan(camera.bounds.unwrap_or(map).clamp(point), now, Time::ZERO);
    }
}

/// At the start of a game whose script has not placed it.
pub fn look_at_start(game: &mut Game) {
    let (world, scripts) = (internal::world(game), internal::scripts(game));
    let start = world.players[scripts.local_player]
        .start_location
        .and_then(|it| scripts.setup.start_locations.get(&it));
    if let Some(&start) =
        start.filter(|_| world.now() == Time::ZERO && !scripts.presentation.camera.has_been_placed())
    {
        look_at(game, start);
    }
}

fn shaken(shake: &Shake, seconds: f32) -> Vec3 {
    let wave = |rate: f32| (seconds * rate).sin();
    let offset =
        if shake.is_vertical { Vec3::Z * wave(47.0) } else { Vec3::new(wave(31.0), wave(43.0), wave(37.0)) };
    offset * shake.magnitude.clamp(0.0, 80.0) * 0.6
}

impl Camera {
    /// `by` is across and up the screen, in distances of the eye.
    pub fn scroll(&self, game: &mut Game, by: Vec2) {
        let across = Point::new(self.view.right.x, self.view.right.y);
        let ahead = Point::new(-across.y, across.x);
        look_at(
            game,
            target(game) + (across * by.x + ahead * by.y) * self.view.eye.distance(self.view.target),
        );
    }

    /// Frees the camera from a unit that is gone and from an orbit that is over, where they left it.
    pub fn settle(&self, game: &mut Game) {
        let (world, camera) = (internal::world(game), &internal::scripts(game).presentation.camera);
        let (now, is_orphaned) = (
            world.now(),
            camera.lock.is_some_and(|lock| world.units.get(lock.unit).is_none_or(|it| it.is_removed())),
        );
        let last_place =
            camera.lock.and_then(|lock| Some(world.units.get(lock.unit)?.position() + lock.offset));
        let camera = &mut internal::presentation_mut(game).camera;
        if is_orphaned {
            camera.lock = None;
            camera.pan(
                last_place.unwrap_or(Point::new(self.view.target.x, self.view.target.y)),
                now,
                Time::ZERO,
            );
        }
        if let Some(orbit) = camera.orbit.take_if(|orbit| now - orbit.start >= orbit.span) {
            let rotation = camera.field(CameraField::Rotation, now) + orbit.radians.to_degrees();
            camera.set_field(CameraField::Rotation, rotation, now, Time::ZERO);
            if !camera.has_panned_since(orbit.start) {
                camera.pan(orbit.centre, now, Time::ZERO);
            }
        }
    }

    /// Positive notches move in.
    pub fn zoom(&mut self, notches: f32) {
        self.wanted_zoom = (self.wanted_zoom * 0.88_f32.powf(notches)).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
    }

    /// `lift` is as in [`View::new`].
    pub fn update(
        &mut self,
        game: &Game,
        figures: &Figures,
        share_of_step: f32,
        elapsed: f32,
        aspect: f32,
        lift: f32,
    ) {
        let (world, shown) = (internal::world(game), &internal::scripts(game).presentation);
        let (camera, time) = (&shown.camera, shown_time(world, share_of_step));
        let settling = 1.0 - (-SETTLING_PER_SECOND * elapsed).exp();
        self.zoom +=
            (if shown.cinematic.letterbox.is_on { 1.0 } else { self.wanted_zoom } - self.zoom) * settling;

        let field = |field| camera.field(field, time);
        let angle = |name| field(name).to_radians();
        let (point, orbited) = aim(camera, world, figures, share_of_step, time);
        let here = cruising_height(&world.terrain, point);
        let is_jump = !point.is_within(900.0, Point::new(self.view.target.x, self.view.target.y));
        let ground =
            self.ground.filter(|_| !is_jump).map_or(here, |ground| ground + (here - ground) * settling);
        self.ground = Some(ground);

        // Moving in also lowers the eye, as in the original.
        let lowering = (1.0 - self.zoom).max(0.0) * 0.6;
        let turn = Quat::from_rotation_z(angle(CameraField::Rotation) + orbited)
            * Quat::from_rotation_y(-angle(CameraField::AngleOfAttack) - lowering)
            * Quat::from_rotation_x(angle(CameraField::Roll));
        let shake = shaken(&camera.eye_shake, time.seconds()) + shaken(&camera.target_shake, time.seconds());
        let target = Vec3::new(point.x, point.y, ground + field(CameraField::Height)) + shake;
        let distance = (field(CameraField::Distance) * self.zoom).clamp(10.0, 30_000.0);
        let far = field(CameraField::FarClip).clamp(2.5 * distance, 80_000.0).max(1000.0);
        let vertical = (angle(CameraField::FieldOfView) * VERTICAL_SHARE).clamp(0.1, 2.0);
        self.view = View::new(target, turn, distance, vertical, aspect, far, lift);
    }
}

/// The point that it looks at, and how far an orbit has turned it.
fn aim(
    camera: &presentation::Camera,
    world: &World,
    figures: &Figures,
    share_of_step: f32,
    time: Time,
) -> (Point, f32) {
    if let Some(orbit) = &camera.orbit {
        let share = ((time - orbit.start).seconds() / orbit.span.seconds().max(0.001)).min(1.0);
        return (world.bounds().clamp(orbit.centre), orbit.radians * share);
    }
    let followed =
        camera.lock.and_then(|lock| Some(figures.place(world, lock.unit, share_of_step)?.0 + lock.offset));
    let stated = camera.target(world, time);
    (
        followed.map_or(Point::new(stated.x, stated.y), |point| {
            camera.bounds.unwrap_or(world.bounds()).clamp(point)
        }),
        0.0,
    )
}
