//! Assembles a model from its design and its rig.

use glam::{Affine3A, Vec3};
use muster_formats::model::{Blend, Layer, Material, Model, Node, Texture, TextureSource, Track};

use super::library::{Design, Library, Rig, find};
use super::mesh::{self, Carver, Face};
use super::paint::Paints;
use super::piece::MIRROR;
use super::{motion, particles};

impl Library {
    /// An error names the file, the model and the line at fault.
    pub fn build(&self, name: &str) -> Result<Model, String> {
        let design = find(&self.model, "model", name)?;
        self.assemble(design).map_err(|cause| format!("{}.toml: {name}: {cause}", design.file))
    }

    fn assemble(&self, design: &Design) -> Result<Model, String> {
        let rig = find(&self.rig, "rig", design.rig.as_deref().ok_or("it has no rig")?)?;
        let paints = Paints::of(self, design)?;
        let size = design.size.unwrap_or(1.0);
        let girth = size * design.girth.unwrap_or(1.0);
        let stretch = Vec3::new(girth, girth, size);

        let mut model = Model { nodes: skeleton(rig, design, stretch)?, ..Model::default() };
        let loose = hang(&Carver { library: self, paints: &paints }, rig, design)?;
        let (fitted, sized): (Vec<_>, Vec<_>) =
            loose.into_iter().partition(|face| rig.bones[face.bone].fitted);
        let mut faces = place(sized, &model.nodes, stretch);
        let places = faces.iter().flat_map(|face| face.corners).map(|(place, _)| place.abs());
        let hundredth = places.fold(Vec3::ONE, Vec3::max) / 100.0;
        for (node, bone) in model.nodes.iter_mut().zip(&rig.bones).filter(|(_, bone)| bone.fitted) {
            node.pivot = Vec3::from(bone.at) * hundredth;
        }
        faces.extend(place(fitted, &model.nodes, hundredth));
        faces.retain(|face| {
            face.glows || !rig.bottomless || face.normal().is_some_and(|normal| normal.z > -0.95)
        });

        let glow = motion::animate(self, rig, design, size, &mut model)?;
        model.textures = [TextureSource::White, TextureSource::Dot]
            .map(|source| Texture { source, wraps: [false; 2] })
            .into();
        let light = Layer { is_unshaded: true, is_two_sided: true, ..Layer::new(Blend::Add, 0) };
        for (glows, layer, alpha) in
            [(false, Layer::new(Blend::Opaque, 0), Track::constant(1.0)), (true, light, glow)]
        {
            let geoset = mesh::geoset(
                faces.iter().copied().filter(|face| face.glows == glows),
                model.materials.len(),
                alpha,
            );
            if !geoset.triangles.is_empty() {
                model.materials.push(Material { priority: 0, layers: vec![layer] });
                model.geosets.push(geoset);
            }
        }
        for name in design.emit.iter().flatten() {
            particles::add(&mut model, name, find(&self.emitter, "emitter", name)?, &paints, size)?;
        }
        Ok(model)
    }
}

fn bone_index(rig: &Rig, name: &str) -> Result<usize, String> {
    rig.bones
        .iter()
        .position(|bone| bone.name == name)
        .ok_or_else(|| format!("its rig has no bone or slot `{name}`"))
}

/// The bone of a name, or the bones of a slot.
fn bones_of(rig: &Rig, name: &str) -> Result<Vec<usize>, String> {
    match rig.slots.get(name) {
        Some(bones) => bones.iter().map(|bone| bone_index(rig, bone)).collect(),
        None => Ok(vec![bone_index(rig, name)?]),
    }
}

fn skeleton(rig: &Rig, design: &Design, stretch: Vec3) -> Result<Vec<Node>, String> {
    let mut offsets: Vec<Vec3> = rig.bones.iter().map(|bone| bone.at.into()).collect();
    for (name, &offset) in &design.joints {
        for (bone, side) in bones_of(rig, name)?.into_iter().zip([Affine3A::IDENTITY, MIRROR]) {
            offsets[bone] = side.transform_point3(offset.into());
        }
    }
    let mut nodes: Vec<Node> = Vec::new();
    for (bone, offset) in rig.bones.iter().zip(offsets) {
        let parent = bone.parent.as_deref().map(|name| bone_index(rig, name)).transpose()?;
        let start = parent.map_or(Some(Vec3::ZERO), |parent| nodes.get(parent).map(|node| node.pivot));
        let pivot = start.ok_or_else(|| format!("the bone `{}` comes before its parent", bone.name))?
            + offset * stretch;
        let mut node = Node::new(bone.attachment.as_ref().unwrap_or(&bone.name), parent, pivot);
        node.is_attachment = bone.attachment.is_some();
        if bone.hidden {
            node.scale.rest = motion::HIDDEN;
        }
        nodes.push(node);
    }
    if nodes.is_empty() { Err("its rig has no bones".into()) } else { Ok(nodes) }
}

/// Every face, placed relative to its bone.
fn hang<'a>(carver: &Carver<'a>, rig: &'a Rig, design: &'a Design) -> Result<Vec<Face>, String> {
    let worn = rig.bones.iter().filter(|bone| !design.slots.contains_key(&bone.name));
    let mut all = Vec::new();
    for (slot, pieces) in worn.map(|bone| (&bone.name, &bone.pieces)).chain(&design.slots) {
        let faces = carver.carve(pieces)?;
        for (bone, side) in bones_of(rig, slot)?.into_iter().zip([Affine3A::IDENTITY, MIRROR]) {
            let placement = Affine3A::from_rotation_y(rig.bones[bone].tilt.to_radians()) * side;
            all.extend(faces.iter().map(|face| Face { bone, ..face.placed(placement) }));
        }
    }
    Ok(all)
}

fn place(faces: Vec<Face>, nodes: &[Node], scale: Vec3) -> Vec<Face> {
    let placement = |bone: usize| Affine3A::from_translation(nodes[bone].pivot) * Affine3A::from_scale(scale);
    faces.into_iter().map(|face| face.placed(placement(face.bone))).collect()
}
