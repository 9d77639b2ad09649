//! The gold mines that a player holds, and the one that it would take next.

use crate::atlas::{Atlas, Mine};
use crate::intel::Intel;
use crate::view::{Seen, View};

/// From a mine to the furthest hall that serves it.
const HALL_REACH: f32 = 1150.0;
/// A mine with less is not worth a new hall, and one that is held needs a successor.
pub const LOW_GOLD: i32 = 2500;
/// With less than this left in its mines, it takes any mine that repays a hall.
pub const LAST_GOLD: i32 = 1000;
const ENEMY_CLEARANCE: f32 = 1800.0;

pub struct Holding<'a> {
    pub mine: Mine,
    pub hall: Option<Seen<'a>>,
    /// The player's own building on the mine.
    pub cover: Option<Seen<'a>>,
}

impl<'a> Holding<'a> {
    /// What workers are sent to, once it is ready.
    pub fn workplace(&self, view: &View<'a>) -> Option<Seen<'a>> {
        let is_finished = |building: &Seen| !building.unit.is_unfinished();
        match view.plan.mine {
            Some(_) => self.cover.filter(is_finished),
            None => self.hall.filter(is_finished).and(Seen::of(view.world, self.mine.id)),
        }
    }
}

pub fn of<'a>(view: &View<'a>, atlas: &Atlas) -> Vec<Holding<'a>> {
    let holding = |&mine: &Mine| {
        let near = view.halls().filter(|hall| hall.at.is_within(HALL_REACH, mine.at));
        let hall = near.min_by_key(|hall| hall.unit.is_unfinished()).copied();
        let cover = view.buildings.iter().find(|building| building.at.is_within(64.0, mine.at)).copied();
        (hall.is_some() || cover.is_some()).then_some(Holding { mine, hall, cover })
    };
    atlas.mines.iter().filter(|mine| mine.gold > 0).filter_map(holding).collect()
}

/// Those with at least that much gold, nearest first.
pub fn free_mines(view: &View, atlas: &Atlas, intel: &Intel, least_gold: i32) -> Vec<Mine> {
    let is_free = |mine: &Mine| {
        let is_claim = |friend: Seen| {
            friend.is_a(muster_rules::Classes::TOWN_HALL) && friend.at.is_within(HALL_REACH, mine.at)
                || friend.at == mine.at
        };
        mine.gold >= least_gold
            && !intel.has_building_near(mine.at, ENEMY_CLEARANCE)
            && !view.friends_near(mine.at, HALL_REACH).any(is_claim)
    };
    atlas.mines.iter().copied().filter(is_free).collect()
}
