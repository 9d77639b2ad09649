//! Where to put a building. Each gets a lane of open ground all round it, so none can close a way.

use muster_rules::{Rawcode, Targets};
use muster_sim::{CELL, Point, Rect};

use super::{Economy, Job};
use crate::atlas::Atlas;
use crate::view::{View, least};
use crate::walk::{self, Flood};

/// The widest units need four cells.
const LANE: f32 = 4.0 * CELL;
const TOWN_RADIUS: f32 = 1700.0;
/// From the line between a hall and its mine.
const MINERS_ROAD: f32 = 200.0;
/// Between the middles of a hall and its mine.
const HALL_TO_MINE: f32 = 700.0;
const DEPOT: Rawcode = Rawcode::new(b"Artn");
/// How many of the nearest sites are compared, for a building that is better in some places than in others.
const CHOICES: usize = 60;

pub struct Surveyor<'a> {
    view: &'a View<'a>,
    atlas: &'a Atlas,
    economy: &'a Economy,
    kind: Rawcode,
}

impl<'a> Surveyor<'a> {
    pub fn new(view: &'a View<'a>, atlas: &'a Atlas, economy: &'a Economy, kind: Rawcode) -> Self {
        Self { view, atlas, economy, kind }
    }

    /// In the first town that has room.
    pub fn in_town(&self) -> Option<Point> {
        let mut towns: Vec<_> = self.view.halls().map(|hall| hall.at).collect();
        towns.sort_by(|a, b| a.distance(self.atlas.home).total_cmp(&b.distance(self.atlas.home)));
        towns.extend(towns.is_empty().then_some(self.atlas.home));
        towns.into_iter().find_map(|town| self.around(town))
    }

    fn around(&self, town: Point) -> Option<Point> {
        let world = self.view.world;
        let flood = Flood::new(world, town, Rect::around(town, TOWN_RADIUS));
        let mines = self.atlas.mines.iter().filter(|mine| mine.at.is_within(TOWN_RADIUS, town));
        let is_off_road = |plot: Rect| {
            let mut road = mines
                .clone()
                .flat_map(|mine| (1..=4).map(|part| town + (mine.at - town) * (part as f32 / 4.0)));
            road.all(|point| plot.distance(point) > MINERS_ROAD)
                && plot.distance(self.atlas.muster_point) > LANE
        };
        let mut sites = flood.spots().filter_map(|spot| self.site_at(spot, LANE, is_off_road));
        let takes_lumber = self.view.data(self.kind).abilities.iter().any(|&it| world.code_of(it) == DEPOT);
        if takes_lumber { least(sites.take(CHOICES), |&site| self.way_to_trees(site)) } else { sites.next() }
    }

    pub fn beside_mine(&self, mine: Point) -> Option<Point> {
        let flood = Flood::new(self.view.world, mine, Rect::around(mine, 1.4 * HALL_TO_MINE));
        let spots =
            flood.spots().filter(|spot| (HALL_TO_MINE..1.3 * HALL_TO_MINE).contains(&spot.distance(mine)));
        let sites: Vec<_> = spots.filter_map(|spot| self.site_at(spot, LANE / 2.0, |_| true)).collect();
        least(sites, |site| site.distance(mine))
    }

    fn plot(&self, kind: Rawcode, near: Point) -> (Point, Rect) {
        let outline = self.view.world.building_site(kind, near);
        (outline.centre, outline.solid.unwrap_or(Rect::around(outline.centre, outline.radius)))
    }

    fn site_at(&self, spot: Point, lane: f32, suits: impl Fn(Rect) -> bool) -> Option<Point> {
        let (world, (centre, plot)) = (self.view.world, self.plot(self.kind, spot));
        let with_lane = plot.grown(lane);
        let is_clear_of = |job: &Job| match *job {
            Job::Build { kind, site } => {
                let other = self.plot(kind, site).1;
                with_lane.grown((other.max.x - other.min.x) / 2.0 + CELL).distance(site) > 0.0
            }
            _ => true,
        };
        let fits = walk::is_walkable(world, with_lane)
            && suits(plot)
            && self.economy.jobs.values().all(is_clear_of)
            && self.economy.failed_sites.iter().all(|(failed, _)| !failed.is_within(2.0 * LANE, centre))
            && self.atlas.guards_of(centre).is_none()
            && world.check_site(self.view.me, self.kind, centre).is_ok();
        fits.then_some(centre)
    }

    fn way_to_trees(&self, site: Point) -> f32 {
        const FURTHEST: f32 = 700.0;
        trees_near(self.view, site, FURTHEST).map(|(_, at)| at.distance(site)).fold(FURTHEST, f32::min)
    }
}

pub fn trees_near<'a>(
    view: &'a View,
    centre: Point,
    radius: f32,
) -> impl Iterator<Item = (muster_sim::DestructableId, Point)> + 'a {
    let world = view.world;
    world.destructable_index.touching(centre, radius).into_iter().filter_map(|id| {
        let tree = world.destructables.get(id).filter(|tree| tree.is_alive())?;
        let is_tree = world.rules.destructables.get(tree.kind()).targeted_as.contains(Targets::TREE);
        is_tree.then_some((id, tree.position()))
    })
}
