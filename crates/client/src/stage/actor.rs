//! One model on the stage: the sequence that it plays, and the particles that it has given off.

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use muster_art::{Emitters, Moment, Pose, Sprite, choose_sequence};
use muster_formats::model::{Sequence, TextureSource};
use muster_render::{Instance, Paint, Quad};
use muster_script::presentation::{Animation, Look};
use muster_sim::Time;

use super::Canvas;
use crate::assets::Costume;

const CROSS_FADE_SECONDS: f64 = 0.12;

pub struct Actor {
    pub costume: Costume,
    sequence: Option<usize>,
    /// It was `offset` milliseconds into the sequence at `since`.
    since: f64,
    offset: f32,
    speed: f32,
    /// The pose that it is leaving, and since when.
    fading: Option<(Arc<Pose>, f64)>,
    /// As last drawn.
    pose: Option<Arc<Pose>>,
    pub place: Affine3A,
    emitters: Emitters,
    seed: u32,
    /// When the script's animations began, and how many of them have been started.
    script: Option<(Time, usize)>,
}

impl Actor {
    /// `seed` sets it apart from others that wear the same.
    pub fn new(costume: Costume, seed: u32) -> Self {
        Self {
            costume,
            sequence: None,
            since: 0.0,
            offset: 0.0,
            speed: 1.0,
            fading: None,
            pose: None,
            place: Affine3A::IDENTITY,
            emitters: Emitters::default(),
            seed,
            script: None,
        }
    }

    pub fn sequence(&self) -> Option<&Sequence> {
        self.costume.art.model.sequences.get(self.sequence?)
    }

    /// In seconds, at its own pace.
    pub fn length(&self) -> f32 {
        self.sequence().map_or(0.0, |sequence| sequence.end.saturating_sub(sequence.start) as f32 / 1000.0)
    }

    fn millis(&self, now: f64) -> f32 {
        (self.offset + (now - self.since).max(0.0) as f32 * 1000.0 * self.speed).max(0.0)
    }

    /// Whether it has got to the end once.
    pub fn is_over(&self, now: f64) -> bool {
        self.millis(now) >= 1000.0 * self.length()
    }

    fn random(&mut self) -> u32 {
        self.seed = self.seed.wrapping_mul(0x2c1b_3c6d).wrapping_add(0x297a_2d39);
        self.seed >> 12
    }

    /// Starts the first of `names` that the model has. If it has none, nothing changes.
    pub fn play(&mut self, names: &[&str], tags: &str, since: f64) -> bool {
        let pick = self.random();
        let found = names.iter().find_map(|name| choose_sequence(&self.costume.art.model, name, tags, pick));
        found.inspect(|&index| self.play_number(index, since)).is_some()
    }

    fn play_number(&mut self, index: usize, since: f64) {
        if self.sequence != Some(index) {
            self.fading = self.pose.clone().map(|pose| (pose, since));
        }
        (self.sequence, self.since, self.offset, self.speed) = (Some(index), since, 0.0, 1.0);
    }

    /// Stands, or failing that plays the model's first sequence.
    pub fn stand(&mut self, tags: &str, since: f64) {
        if !self.play(&["stand"], tags, since) && !self.costume.art.model.sequences.is_empty() {
            self.play_number(0, since);
        }
    }

    pub fn set_speed(&mut self, speed: f32, now: f64) {
        if speed != self.speed && speed.is_finite() {
            (self.offset, self.since, self.speed) = (self.millis(now), now.max(self.since), speed);
        }
    }

    pub fn seek(&mut self, share: f32, now: f64) {
        (self.offset, self.since) = (share * 1000.0 * self.length(), now);
    }

    /// So that a crowd does not move in step.
    pub fn stagger(&mut self, now: f64) {
        let share = (self.random() % 16) as f32 / 16.0;
        self.seek(share, now);
    }

    /// Starts the next of a script's animations if one is due, and says whether it did.
    pub fn take_direction(&mut self, look: &Look, tags: &str, now: f64) -> bool {
        let started =
            self.script.filter(|&(since, _)| since == look.animated_since).map_or(0, |(_, count)| count);
        let Some(animation) = look.animations.get(started).filter(|_| started == 0 || self.is_over(now))
        else {
            return false;
        };
        self.script = Some((look.animated_since, started + 1));
        let since = if started == 0 { super::seconds(look.animated_since) } else { now };
        match animation {
            Animation::Named(name) | Animation::Common(name) | Animation::Rare(name) => {
                self.play(&[name], tags, since)
            }
            Animation::Numbered(number) => {
                // A stand-in's sequences are not in the order of the model that the script means.
                let count = if self.costume.is_stand_in { 0 } else { self.costume.art.model.sequences.len() };
                let index = usize::try_from(*number).ok().filter(|&index| index < count);
                index.inspect(|&index| self.play_number(index, since)).is_some()
            }
        }
    }

    /// Where something that is hung on the named point goes, as last drawn.
    pub fn attachment(&self, words: &str) -> Affine3A {
        let model = &self.costume.art.model;
        let node = muster_art::attachment(model, words);
        let found =
            node.and_then(|node| Some((self.pose.as_ref()?.bones.get(node)?, model.nodes[node].pivot)));
        self.place
            * found.map_or_else(
                || {
                    let shares =
                        [("overhead", 1.15), ("head", 0.9), ("chest", 0.6), ("hand", 0.5), ("weapon", 0.5)];
                    let share = shares.iter().find(|(word, _)| words.contains(word)).map_or(0.0, |it| it.1);
                    Affine3A::from_translation(Vec3::Z * self.costume.bounds.1.z * share)
                },
                |(bone, pivot)| *bone * Affine3A::from_translation(pivot),
            )
    }

    pub fn draw(&mut self, canvas: &mut Canvas, place: Affine3A, mut paint: Paint) {
        let (art, now) = (&self.costume.art, canvas.now);
        let moment =
            Moment { sequence: self.sequence, time: self.millis(now), clock: (now % 3600.0) as f32 * 1000.0 };
        let mut pose = if self.costume.poses_alone {
            let turn = Some(place.to_scale_rotation_translation().1).filter(|turn| turn.is_finite());
            let camera = turn.map(|turn| (turn.inverse() * canvas.scene.view.facing()).normalize());
            Arc::new(Pose::new(&art.model, moment, camera))
        } else {
            canvas.poses.get(art, moment)
        };
        self.fading.take_if(|(_, since)| now - *since >= CROSS_FADE_SECONDS);
        if let Some((old, since)) = &self.fading {
            pose = Arc::new(old.mix(&pose, ((now - since) / CROSS_FADE_SECONDS).max(0.0) as f32));
        }
        paint.tint *= self.costume.tint.extend(1.0);
        if !art.model.geosets.is_empty() && paint.tint.w > 0.0 {
            canvas.scene.instances.push(Instance {
                art: Arc::clone(art),
                pose: Arc::clone(&pose),
                place,
                paint,
            });
        }
        if !(art.model.particle_emitters.is_empty() && art.model.ribbon_emitters.is_empty()) {
            self.emitters.advance(&art.model, &pose, place, moment, canvas.elapsed);
            self.draw_particles(canvas, paint);
        }
        (self.pose, self.place) = (Some(pose), place);
    }

    /// Draws only what it has given off already. False once nothing is left.
    pub fn linger(&mut self, canvas: &mut Canvas, paint: Paint) -> bool {
        self.emitters.fade(&self.costume.art.model, canvas.elapsed);
        self.draw_particles(canvas, Paint { tint: paint.tint * self.costume.tint.extend(1.0), ..paint });
        !self.emitters.is_empty()
    }

    fn draw_particles(&self, canvas: &mut Canvas, paint: Paint) {
        let (art, view) = (&self.costume.art, canvas.scene.view);
        // The original's tints do not reach particles, but ours recolour them.
        let tint = if self.costume.is_stand_in { paint.tint } else { glam::Vec4::ONE };
        self.emitters.sprites(&art.model, view.right, view.up, &mut |sprite: Sprite| {
            let source = art.model.textures.get(sprite.texture).map(|texture| &texture.source);
            let is_team = matches!(source, Some(TextureSource::TeamColour | TextureSource::TeamGlow));
            let image = art.images.get(sprite.texture).cloned().flatten();

            canvas.scene.quads.push(Quad {
                corners: sprite.corners,
                uvs: sprite.uvs,
                colour: sprite.colour * tint * if is_team { paint.team.extend(1.0) } else { glam::Vec4::ONE },
                image,
                blend: sprite.blend,
                is_unshaded: sprite.is_unshaded,
            });
        });
    }
}
