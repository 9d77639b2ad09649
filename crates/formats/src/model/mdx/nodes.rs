//! Gathers a file's nodes of all kinds into one list, with parents first.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::Vec3;
use wc3::model::emitters::{ParticleEmitter2, RibbonEmitter};
use wc3::model::geometry::{CollisionShape, PivotPoint};
use wc3::model::scene::{self, Attachment, Bone, EventObject};

use super::chunks::Chunks;
use super::name;
use super::tracks::{Tracks, vector};
use crate::model::{Billboard, Node};
use crate::{Error, limits};

pub(super) struct Skeleton {
    nodes: Vec<Node>,
    /// For each record, its index in `nodes` if it is kept.
    places: Vec<Option<usize>>,
    /// The first record that has each object id.
    by_id: BTreeMap<u32, usize>,
    particles: Range<usize>,
    ribbons: Range<usize>,
    still_node: Option<usize>,
}

impl Skeleton {
    pub fn read(
        chunks: &Chunks,
        particles: &[ParticleEmitter2],
        ribbons: &[RibbonEmitter],
        tracks: Tracks,
    ) -> Result<Self, Error> {
        let mut records: Vec<scene::Node> = Vec::new();
        let mut add = |more: Vec<scene::Node>| {
            let start = records.len();
            records.extend(more);
            start..records.len()
        };
        add(chunks.records::<Bone>("BONE")?.into_iter().map(|it| it.node).collect());
        add(chunks.records("HELP")?);
        let attachments = add(chunks.records::<Attachment>("ATCH")?.into_iter().map(|it| it.node).collect());
        let particles = add(particles.iter().map(|it| it.node.clone().cast_flags()).collect());
        let ribbons = add(ribbons.iter().map(|it| it.node.clone()).collect());
        add(possible_parents(chunks));
        if records.len() > limits::MODEL_RECORDS {
            return Err(chunks.error(format_args!("is over the limit of {} nodes", limits::MODEL_RECORDS)));
        }

        let by_id: BTreeMap<_, _> =
            records.iter().enumerate().rev().map(|(index, record)| (record.object_id, index)).collect();
        let parent_of = |index: usize| {
            Some(records[index].parent_id).filter(|&id| id != u32::MAX).and_then(|id| by_id.get(&id).copied())
        };
        let pivots = chunks.records::<PivotPoint>("PIVT")?;
        let (mut nodes, mut places) = (Vec::new(), vec![None; records.len()]);
        for index in parents_first(0..ribbons.end, records.len(), parent_of) {
            let record = &records[index];
            // The only node of a model may have no id.
            let pivot =
                pivots.get(if record.object_id == u32::MAX { index } else { record.object_id as usize });
            // The parent that would close a cycle has no place yet, which cuts the cycle.
            let parent = parent_of(index).and_then(|parent| places[parent]);
            let node = convert(record, parent, pivot.map_or(Vec3::ZERO, |pivot| vector(pivot.0)), tracks);
            places[index] = Some(nodes.len());
            nodes.push(Node { is_attachment: attachments.contains(&index), ..node });
        }
        Ok(Self { nodes, places, by_id, particles, ribbons, still_node: None })
    }

    pub fn find(&self, id: u32) -> Option<u16> {
        self.places[*self.by_id.get(&id)?]?.try_into().ok()
    }

    /// A node that never moves, for vertices that have no other.
    pub fn still_node(&mut self) -> u16 {
        let index = *self.still_node.get_or_insert_with(|| {
            self.nodes.push(Node::new("", None, Vec3::ZERO));
            self.nodes.len() - 1
        });
        const { assert!(limits::MODEL_RECORDS <= u16::MAX as usize) };
        index as u16
    }

    pub fn particle_nodes(&self) -> impl Iterator<Item = usize> {
        self.places[self.particles.clone()].iter().flatten().copied()
    }

    pub fn ribbon_nodes(&self) -> impl Iterator<Item = usize> {
        self.places[self.ribbons.clone()].iter().flatten().copied()
    }

    pub fn finish(self) -> Vec<Node> {
        self.nodes
    }
}

/// The nodes of things that are not drawn. They matter only as parents, so damage to them is no error.
fn possible_parents(chunks: &Chunks) -> Vec<scene::Node> {
    let sized =
        ["LITE", "PREM", "CORN"].map(|tag| chunks.read_all(tag, |it| it.subcursor_u32_sized()?.read()));
    let events = chunks.read_all("EVTS", |it| Ok(it.read::<EventObject>()?.node));
    let shapes = chunks.read_all("CLID", |it| Ok(it.read::<CollisionShape>()?.node));
    sized.into_iter().chain([events, shapes]).flatten().flatten().collect()
}

/// The wanted records and their ancestors, each once.
fn parents_first(
    wanted: Range<usize>,
    count: usize,
    parent_of: impl Fn(usize) -> Option<usize>,
) -> Vec<usize> {
    let (mut order, mut is_seen) = (Vec::new(), vec![false; count]);
    for index in wanted {
        let start = order.len();
        let line = std::iter::successors(Some(index), |&index| parent_of(index));
        order.extend(line.take_while(|&index| !std::mem::replace(&mut is_seen[index], true)));
        order[start..].reverse();
    }
    order
}

fn convert(record: &scene::Node, parent: Option<usize>, pivot: Vec3, tracks: Tracks) -> Node {
    let flags = record.flags;
    let billboards = [
        (flags.billboarded(), Billboard::Free),
        (flags.billboard_lock_x(), Billboard::AboutX),
        (flags.billboard_lock_y(), Billboard::AboutY),
        (flags.billboard_lock_z(), Billboard::AboutZ),
    ];
    Node {
        translation: tracks.vector(&record.translation, Vec3::ZERO),
        rotation: tracks.rotation(&record.rotation),
        scale: tracks.vector(&record.scaling, Vec3::ONE),
        billboard: billboards
            .into_iter()
            .find(|&(is_set, _)| is_set)
            .map_or(Billboard::None, |(_, kind)| kind),
        inherits: [
            !flags.dont_inherit_translation(),
            !flags.dont_inherit_rotation(),
            !flags.dont_inherit_scaling(),
        ],
        ..Node::new(name(&record.name), parent, pivot)
    }
}
