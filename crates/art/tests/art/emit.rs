//! Particles and ribbons.

use glam::{Affine3A, Vec2, Vec3, Vec4};
use muster_art::{Emitters, Moment, PARTICLE_LIMIT, Pose, Sprite};
use muster_formats::model::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::rigs::*;

/// One instance, seen from -y.
struct Instance {
    model: Model,
    emitters: Emitters,
    place: Affine3A,
}

impl Instance {
    fn new(particle_emitters: Vec<ParticleEmitter>, ribbon_emitters: Vec<RibbonEmitter>) -> Self {
        let model = Model { particle_emitters, ribbon_emitters, ..rig() };
        Self { model, emitters: Emitters::default(), place: Affine3A::IDENTITY }
    }

    fn of(emitter: ParticleEmitter) -> Self {
        Self::new(vec![emitter], vec![])
    }

    fn advance(&mut self, moment: Moment, seconds: f32) -> Vec<Sprite> {
        self.emitters.advance(
            &self.model,
            &Pose::new(&self.model, moment, None),
            self.place,
            moment,
            seconds,
        );
        self.sprites()
    }

    fn sprites(&self) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        self.emitters.sprites(&self.model, Vec3::X, Vec3::Z, &mut |sprite| sprites.push(sprite));
        sprites
    }
}

fn middle(sprite: &Sprite) -> Vec3 {
    sprite.corners.iter().sum::<Vec3>() / 4.0
}

fn burst(count: f32) -> ParticleEmitter {
    ParticleEmitter { squirts: true, rate: keyed(0.0, &[(1000, count), (3000, count)]), ..fountain() }
}

fn trail() -> RibbonEmitter {
    RibbonEmitter {
        node: 0,
        material: 0,
        visibility: keyed(1.0, &[(3000, 0.0)]),
        height_above: Track::constant(2.0),
        height_below: Track::constant(3.0),
        colour: Track::constant(Vec3::Y),
        alpha: Track::constant(0.5),
        lifespan: 0.5,
        rate: 10.0,
        gravity: 0.0,
        cells: [1, 1],
        cell: Track::constant(0),
    }
}

#[test]
fn a_particle_flies_falls_and_changes() {
    let mut instance = Instance::of(ParticleEmitter { gravity: Track::constant(32.0), ..burst(1.0) });
    instance.place = Affine3A::from_translation(Vec3::Y * 7.0) * Affine3A::from_scale(Vec3::splat(2.0));
    instance.advance(death(0.0), 0.0);
    let [sprite] = instance.advance(death(250.0), 0.25)[..] else { panic!("one particle") };
    assert_near(sprite.corners[0], [-4.0, 7.0, 44.0]);
    assert_near(sprite.corners[2], [4.0, 7.0, 52.0]);
    assert_eq!((sprite.colour, sprite.texture, sprite.blend), (Vec4::new(0.5, 0.5, 0.0, 0.0), 1, Blend::Add));
    assert_eq!((sprite.uvs[0], sprite.uvs[2]), (Vec2::new(0.5, 0.5), Vec2::new(1.0, 0.0)));
    assert_eq!(instance.advance(death(600.0), 0.35)[0].uvs[3], Vec2::new(0.0, 0.5));
}

#[test]
fn the_rate_does_not_depend_on_the_length_of_a_step() {
    for steps in [1, 7, 100] {
        let mut instance = Instance::of(ParticleEmitter { rate: Track::constant(41.0), ..fountain() });
        for step in 1..=steps {
            instance.advance(stand(500.0 * step as f32 / steps as f32), 0.5 / steps as f32);
        }
        assert_eq!(instance.sprites().len(), 20, "{steps} steps");
    }
}

#[test]
fn births_are_spread_over_a_long_step_and_its_path() {
    let mut instance = Instance::of(ParticleEmitter { rate: Track::constant(20.0), ..fountain() });
    assert_eq!(instance.advance(stand(0.0), 0.0), []);
    instance.place = Affine3A::from_translation(Vec3::X * 100.0);
    let sprites = instance.advance(stand(500.0), 0.5);
    assert_near(middle(&sprites[0]), [5.0, 0.0, 47.5]);
    assert_near(middle(&sprites[9]), [95.0, 0.0, 2.5]);
}

#[test]
fn a_long_step_does_not_miss_a_short_puff() {
    let mut visibility = keyed(1.0, &[(3000, 0.0), (3100, 1.0), (3200, 0.0)]);
    visibility.interpolation = Interpolation::Step;
    let mut instance =
        Instance::of(ParticleEmitter { visibility, rate: Track::constant(105.0), ..fountain() });
    assert_eq!(instance.advance(death(500.0), 0.5).len(), 10);
}

#[test]
fn a_burst_comes_once_each_time_that_its_key_passes() {
    let mut instance = Instance::of(ParticleEmitter { lifespan: 60.0, ..burst(5.0) });
    let moments =
        [stand(16.0), stand(16.0), stand(990.0), stand(1010.0), death(0.0), death(5000.0), death(0.0)];
    assert_eq!(moments.map(|moment| instance.advance(moment, 0.01).len()), [5, 5, 5, 10, 15, 15, 20]);
    assert_eq!(Instance::of(burst(5.0)).advance(death(900.0), 0.01), []);
}

#[test]
fn particles_stay_behind_unless_they_follow_the_model() {
    for (follows_model, x) in [(false, 0.0), (true, 50.0)] {
        let mut instance = Instance::of(ParticleEmitter { follows_model, ..burst(1.0) });
        instance.advance(death(0.0), 0.0);
        instance.place = Affine3A::from_translation(Vec3::X * 50.0);
        assert_near(middle(&instance.advance(death(100.0), 0.1)[0]), [x, 0.0, 10.0]);
    }
}

#[test]
fn particles_stray_within_their_latitude() {
    let mut instance = Instance::of(ParticleEmitter { latitude: Track::constant(30.0), ..burst(200.0) });
    instance.advance(death(0.0), 0.0);
    let sprites = instance.advance(death(500.0), 0.5);
    let widest = sprites.iter().map(|it| middle(it).angle_between(Vec3::Z).to_degrees()).fold(0.0, f32::max);
    assert!((28.0..30.1).contains(&widest), "{widest}");
}

#[test]
fn a_flat_head_lies_level_and_a_tail_trails() {
    let mut instance = Instance::of(ParticleEmitter { lies_flat: true, tail: Some(0.1), ..burst(1.0) });
    instance.advance(death(0.0), 0.0);
    let [head, tail] = instance.advance(death(500.0), 0.5)[..] else { panic!("a head and a tail") };
    assert_near(head.corners[0], [-3.0, -3.0, 50.0]);
    assert_near(tail.corners[0], [-3.0, 0.0, 40.0]);
    assert_near(tail.corners[2], [3.0, 0.0, 50.0]);
}

#[test]
fn a_ribbon_covers_its_lifespan_of_the_path_and_breaks_at_a_jump() {
    let mut instance = Instance::new(vec![], vec![trail()]);
    for step in 0..=100 {
        instance.place = Affine3A::from_translation(Vec3::X * step as f32);
        instance.advance(stand(0.0), 0.01);
    }
    let sprites = instance.sprites();
    let (oldest, newest) = (sprites[0], sprites[sprites.len() - 1]);
    assert_near(oldest.corners[3], [50.0, 2.0, 0.0]);
    assert_near(newest.corners[1], [100.0, -3.0, 0.0]);
    assert_eq!(
        (newest.uvs[1], oldest.uvs[3], newest.colour),
        (Vec2::Y, Vec2::X, Vec4::new(0.0, 1.0, 0.0, 0.5))
    );
    instance.place = Affine3A::from_translation(Vec3::X * 5000.0);
    assert!(instance.advance(stand(0.0), 0.01).iter().all(|sprite| sprite.corners[0].x <= 100.0));
    assert_eq!(instance.advance(death(0.0), 0.5), []);
}

#[test]
fn everything_fades_once_its_owner_is_gone() {
    let mut instance = Instance::new(vec![fountain()], vec![trail()]);
    instance.advance(stand(500.0), 0.5);
    instance.emitters.fade(&instance.model, 0.5);
    assert!(!instance.emitters.is_empty());
    instance.emitters.fade(&instance.model, 0.5);
    assert!(instance.emitters.is_empty());
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn sprites_stay_few_and_finite(
        rate in prop_oneof![-9.0..500_f32, Just(1e7)],
        lifespan in prop_oneof![Just(0.0), 0.0..3_f32, Just(1e7)],
        middle in prop_oneof![Just(0.0), Just(1.0), 0.0..1_f32],
        cells in any::<[u32; 3]>(),
        steps in prop::collection::vec(prop_oneof![Just(0.0), 0.0..0.5_f32], 1..12),
    ) {
        let stream = ParticleEmitter { rate: Track::constant(rate), lifespan, middle, head_cells: [cells; 2], ..fountain() };
        let mut instance = Instance::new(vec![burst(rate), stream.clone(), stream, burst(rate)], vec![]);
        let mut time = 0.0;
        for seconds in steps {
            time += seconds * 1000.0;
            let sprites = instance.advance(stand(time), seconds);
            prop_assert!(sprites.len() <= PARTICLE_LIMIT);
            prop_assert!(sprites.iter().all(|it| it.corners[0].is_finite() && it.colour.is_finite() && it.uvs[3].max_element() < 1.0));
        }
    }
}
