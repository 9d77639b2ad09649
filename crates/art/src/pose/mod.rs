//! Where a model's bones are, and how its layers look, at a moment.

mod bounds;
mod time;

use glam::{Affine2, Affine3A, Mat3A, Quat, Vec2, Vec3, Vec3A, Vec4};
use muster_formats::model::{Billboard, Model, Node, TextureMotion, Vertex};

pub use bounds::bounds;
pub use time::Moment;
pub(crate) use time::Playhead;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pose {
    /// For each node, what takes a vertex from where the model stores it to where it now is.
    pub bones: Vec<Affine3A>,
    /// For each geoset in order, each layer of its material in order.
    pub layers: Vec<LayerState>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerState {
    /// The geoset's colour, and its alpha times the layer's.
    pub colour: Vec4,
    pub uv: Affine2,
    /// An index into the model's textures.
    pub texture: u32,
}

impl Pose {
    /// `camera` is the rotation, in the model's space, that takes +x to the direction towards the viewer and
    /// +z to the viewer's up. Without it, billboards turn as other nodes do.
    pub fn new(model: &Model, moment: Moment, camera: Option<Quat>) -> Self {
        let playhead = Playhead::new(model, moment);
        let mut bones: Vec<Affine3A> = Vec::with_capacity(model.nodes.len());
        for node in &model.nodes {
            let parent = node.parent.and_then(|parent| bones.get(parent)).unwrap_or(&Affine3A::IDENTITY);
            bones.push(place_node(node, parent, &playhead, camera));
        }
        let mut layers = Vec::with_capacity(model.geosets.len() * 2);
        for geoset in &model.geosets {
            let colour = playhead.read(&geoset.colour).clamp(Vec3::ZERO, Vec3::ONE);
            let alpha = playhead.read(&geoset.alpha).clamp(0.0, 1.0);
            layers.extend(model.materials[geoset.material].layers.iter().map(|layer| LayerState {
                colour: colour.extend(alpha * playhead.read(&layer.alpha).clamp(0.0, 1.0)),
                uv: layer.motion.as_ref().map_or(Affine2::IDENTITY, |motion| move_uv(motion, &playhead)),
                texture: playhead.read(&layer.texture),
            }));
        }
        Self { bones, layers }
    }

    /// Cross-fades to another pose of the same model, which a `share` of 1 reaches.
    #[must_use]
    pub fn mix(&self, other: &Pose, share: f32) -> Pose {
        let share = share.clamp(0.0, 1.0);
        // Mixing whole matrices moves each vertex in a straight line, so joints stay closed.
        let bones = self.bones.iter().zip(&other.bones).map(|(from, to)| Affine3A {
            matrix3: from.matrix3 * (1.0 - share) + to.matrix3 * share,
            translation: from.translation.lerp(to.translation, share),
        });
        let layers = self.layers.iter().zip(&other.layers).map(|(from, to)| LayerState {
            colour: from.colour.lerp(to.colour, share),
            ..*if share < 0.5 { from } else { to }
        });
        Pose { bones: bones.collect(), layers: layers.collect() }
    }

    /// Where a vertex of the model is.
    pub fn skin(&self, vertex: &Vertex) -> Vec3 {
        let pulls = vertex.bones.iter().zip(vertex.weights).filter(|(_, weight)| *weight > 0);
        pulls
            .map(|(&bone, weight)| {
                self.bones[usize::from(bone)].transform_point3(vertex.position) * (f32::from(weight) / 255.0)
            })
            .sum()
    }

    /// A node's own axes, with their origin at its pivot: the place for what is hung on it.
    pub fn frame(&self, model: &Model, node: usize) -> Affine3A {
        self.bones[node] * Affine3A::from_translation(model.nodes[node].pivot)
    }
}

/// Whether two instances at the same point of the same sequence can still differ in pose.
pub fn depends_on_instance(model: &Model) -> bool {
    model.global_sequences.iter().any(|&period| period > 0)
        || model.nodes.iter().any(|node| node.billboard != Billboard::None)
}

fn place_node(node: &Node, parent: &Affine3A, playhead: &Playhead, camera: Option<Quat>) -> Affine3A {
    let pivot = Vec3A::from(node.pivot);
    let moved_pivot = pivot + Vec3A::from(playhead.read(&node.translation));
    let (rotation, scale) = (playhead.read(&node.rotation), playhead.read(&node.scale));
    let camera = camera.filter(|_| node.billboard != Billboard::None);
    let [follows_translation, follows_rotation, follows_scale] = node.inherits;
    let matrix3 = if camera.is_none() && follows_rotation && follows_scale {
        parent.matrix3 * compose(rotation, scale)
    } else {
        let (parent_rotation, parent_scale) = decompose(parent.matrix3);
        let turned = if follows_rotation { parent_rotation * rotation } else { rotation };
        let turned = match camera {
            Some(camera) if node.billboard == Billboard::Free => camera * rotation,
            Some(camera) => turned * swivel(node.billboard, turned.conjugate() * (camera * Vec3::X)),
            None => turned,
        };
        compose(turned, if follows_scale { parent_scale * scale } else { scale })
    };
    let origin = if follows_translation { parent.transform_point3a(moved_pivot) } else { moved_pivot };
    Affine3A { matrix3, translation: origin - matrix3 * pivot }
}

/// The turn about a billboard's one free axis that best faces a viewer in the given direction.
fn swivel(billboard: Billboard, viewer: Vec3) -> Quat {
    match billboard {
        // Its +x cannot move, so it shows its +y.
        Billboard::AboutX => Quat::from_rotation_x(viewer.z.atan2(viewer.y)),
        Billboard::AboutY => Quat::from_rotation_y((-viewer.z).atan2(viewer.x)),
        Billboard::AboutZ => Quat::from_rotation_z(viewer.y.atan2(viewer.x)),
        Billboard::None | Billboard::Free => Quat::IDENTITY,
    }
}

fn compose(rotation: Quat, scale: Vec3) -> Mat3A {
    let axes = Mat3A::from_quat(rotation);
    Mat3A::from_cols(axes.x_axis * scale.x, axes.y_axis * scale.y, axes.z_axis * scale.z)
}

/// Unlike glam's own, this bears a scale of zero, by which models hide their parts.
fn decompose(matrix: Mat3A) -> (Quat, Vec3) {
    let mirror = if matrix.determinant() < 0.0 { -1.0 } else { 1.0 };
    let scale = Vec3::new(matrix.x_axis.length() * mirror, matrix.y_axis.length(), matrix.z_axis.length());
    let axes = Mat3A::from_cols(matrix.x_axis / scale.x, matrix.y_axis / scale.y, matrix.z_axis / scale.z);
    let rotation = Vec4::from(Quat::from_mat3a(&axes)).try_normalize().filter(|_| axes.is_finite());
    (rotation.map_or(Quat::IDENTITY, Quat::from_vec4), scale)
}

fn move_uv(motion: &TextureMotion, playhead: &Playhead) -> Affine2 {
    let (middle, rotation) = (Vec2::splat(0.5), playhead.read(&motion.rotation));
    Affine2::from_scale_angle_translation(playhead.read(&motion.scale).truncate(), 0.0, middle)
        * Affine2::from_angle(2.0 * rotation.z.atan2(rotation.w))
        * Affine2::from_translation(playhead.read(&motion.translation).truncate() - middle)
}
