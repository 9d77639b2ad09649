//! Weapons' missiles in flight.

use glam::{Quat, Vec3};
use muster_art::stand_in;
use muster_sim::{Missile, Point, Target, Time};

use super::Frame;
use super::effects::{Effects, Key};

const USUAL_HEIGHT: f32 = 60.0;

/// Takes +x to `heading`, and keeps the model upright.
pub fn along(heading: Vec3) -> Quat {
    Quat::from_rotation_z(heading.y.atan2(heading.x))
        * Quat::from_rotation_y(-heading.z.atan2(heading.truncate().length()))
}

/// Where a missile meets its target: at a unit's chest, or on the ground.
pub fn impact(frame: &Frame, at: Point, target: Target) -> Vec3 {
    let Target::Widget(widget) = target else { return frame.on_surface(at) };
    let unit = widget.unit().and_then(|id| frame.world.units.get(id));
    frame.on_surface(at) + Vec3::Z * (USUAL_HEIGHT + unit.map_or(0.0, |unit| frame.world.fly_height(unit)))
}

pub fn draw(frame: &mut Frame, effects: &mut Effects) {
    let world = frame.world;
    for missile in world.missiles() {
        let key = Key::Shot { source: missile.damage.source, launched: missile.launched_at.0 };
        let shooter = world.units.get(missile.damage.source);
        let shot = effects.keep(frame, key, |assets| {
            let (id, weapons) = shooter.map(|unit| (unit.kind(), &unit.stats().weapons))?;
            let weapon = usize::from(weapons[0].targets != missile.weapon.targets);
            let kind = world.rules.units.get(id);
            let path = &kind.art.missiles[weapon];
            assets.model_or(path, || Some(stand_in::missile(id, kind, weapon, path)))
        });
        let (at, heading) = flight(frame, missile);
        if let Some(shot) = shot.filter(|_| frame.is_in_sight(at)) {
            shot.paint.team = crate::colours::team(world, missile.owner);
            shot.draw(frame, shot.actor.costume.place(at, along(heading), Vec3::ONE));
        }
    }
}

/// Its place and its heading. The simulation's missiles are flat, so the arc is added here.
fn flight(frame: &Frame, missile: &Missile) -> (Vec3, Vec3) {
    let (world, source) = (frame.world, missile.damage.source);
    let lag = missile.weapon.missile_speed * Time::STEP.seconds() * (1.0 - frame.share_of_step);
    let point = missile
        .position
        .towards(missile.launched_from, lag.min(missile.position.distance(missile.launched_from)));
    let (flown, left) = (missile.launched_from.distance(point), point.distance(missile.aim));
    let (span, share) = ((flown + left).max(1.0), flown / (flown + left).max(1.0));
    let launch_height = world.units.get(source).map_or(0.0, |unit| {
        let kind = world.rules.units.get(unit.kind());
        let usual = if kind.is_structure { 3.0 * USUAL_HEIGHT } else { USUAL_HEIGHT };
        world.fly_height(unit) + if kind.art.launch_height > 0.0 { kind.art.launch_height } else { usual }
    });
    let from = frame.on_surface(missile.launched_from).z + launch_height;
    let to = impact(frame, missile.aim, missile.target.map_or(Target::None, Target::Widget)).z;
    let arc = missile.weapon.missile_arc * span * 2.2;
    let slope = (to - from + arc * (1.0 - 2.0 * share)) / span;
    let ahead = Point::polar(point.angle_to(missile.aim), 1.0);
    (
        Vec3::new(point.x, point.y, from + (to - from) * share + arc * share * (1.0 - share)),
        Vec3::new(ahead.x, ahead.y, slope),
    )
}
