//! Where the camera is, and what it can see.

use glam::camera::rh::{proj::directx, view};
use glam::{Mat3, Mat4, Quat, Vec2, Vec3, Vec4};

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub eye: Vec3,
    pub target: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    pub far: f32,
    pub(crate) to_clip: Mat4,
    from_clip: Mat4,
    /// They face inwards.
    planes: [Vec4; 6],
}

#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub origin: Vec3,
    /// Of length 1.
    pub direction: Vec3,
}

impl Ray {
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// The distance at which it enters the box.
    pub fn enters(&self, min: Vec3, max: Vec3) -> Option<f32> {
        let (a, b) = ((min - self.origin) / self.direction, (max - self.origin) / self.direction);
        let (near, far) = (a.min(b).max_element(), a.max(b).min_element());
        (near <= far && far >= 0.0).then_some(near)
    }
}

impl Default for View {
    fn default() -> Self {
        Self::new(Vec3::ZERO, Quat::IDENTITY, 1.0, 1.0, 1.0, 100.0, 0.0)
    }
}

impl View {
    /// `turn` takes +x to the way it looks and +z to its up. `field` is vertical, in radians. `lift` moves the
    /// target up the screen, by a share of half of its height.
    pub fn new(
        target: Vec3,
        turn: Quat,
        distance: f32,
        field: f32,
        aspect: f32,
        far: f32,
        lift: f32,
    ) -> Self {
        let (ahead, up) = (turn * Vec3::X, turn * Vec3::Z);
        let eye = target - ahead * distance;
        let near = (distance / 20.0).clamp(4.0, 80.0).min(far / 4.0);
        let to_clip = Mat4::from_translation(Vec3::Y * lift)
            * directx::perspective(field, aspect, near, far)
            * view::look_to_mat4(eye, ahead, up);
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| to_clip.row(row));
        let planes = [w + x, w - x, w + y, w - y, z, w - z].map(|plane| plane / plane.truncate().length());
        Self { eye, target, right: ahead.cross(up), up, far, to_clip, from_clip: to_clip.inverse(), planes }
    }

    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        self.planes.iter().all(|plane| plane.dot(centre.extend(1.0)) >= -radius)
    }

    pub fn sees_box(&self, min: Vec3, max: Vec3) -> bool {
        let farthest = |plane: &Vec4| Vec3::select(plane.truncate().cmpgt(Vec3::ZERO), max, min);
        self.planes.iter().all(|plane| plane.dot(farthest(plane).extend(1.0)) >= 0.0)
    }

    /// As shares of the screen from its top left. `None` behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.to_clip * point.extend(1.0);
        (clip.w > 1.0).then(|| Vec2::new(0.5 + 0.5 * clip.x / clip.w, 0.5 - 0.5 * clip.y / clip.w))
    }

    /// Through a place given as shares of the screen.
    pub fn ray(&self, place: Vec2) -> Ray {
        let far = self.from_clip.project_point3(Vec3::new(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.99));
        Ray { origin: self.eye, direction: (far - self.eye).normalize_or(Vec3::NEG_Z) }
    }

    /// Takes +x towards the viewer and +z to the viewer's up.
    pub fn facing(&self) -> Quat {
        Quat::from_mat3(&Mat3::from_cols(self.right.cross(self.up), self.right, self.up))
    }

    /// The sun's view of the ground around the target, on a square of `texels`.
    pub(crate) fn sun_to_clip(&self, towards_sun: Vec3, texels: u32) -> Mat4 {
        let distance = self.eye.distance(self.target);
        let ahead = (self.target - self.eye).with_z(0.0);
        // In steps, and moved by whole texels, so that shadows do not crawl as the camera moves.
        let radius = 1.25_f32.powf((1.1 * distance).max(1.0).log(1.25).ceil());
        let look = view::look_to_mat4(Vec3::ZERO, -towards_sun, Vec3::Y);
        let texel = 2.0 * radius / texels as f32;
        let centre = (look.transform_point3(self.target + ahead * 0.15) / texel).round() * texel;
        let (min, max, depth) = (centre - radius, centre + radius, 3.0 * radius);
        directx::orthographic(min.x, max.x, min.y, max.y, -centre.z - depth, -centre.z + depth) * look
    }
}
