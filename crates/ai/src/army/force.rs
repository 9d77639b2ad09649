//! Where the army is, and how it compares with what faces it.

use muster_sim::{Point, UnitId};

use crate::atlas::Atlas;
use crate::strength::{hits_air, strength};
use crate::view::{Seen, View, least};

const BODY_RADIUS: f32 = 1000.0;
const BATTLE_RADIUS: f32 = 1100.0;

pub struct Force<'a> {
    /// Every soldier that is on duty, however far off.
    pub members: Vec<Seen<'a>>,
    /// Where a soldier in the middle of the main body stands.
    pub core: Point,
    /// These four are of the main body.
    pub strength: f32,
    pub anti_air_strength: f32,
    pub food: i32,
    pub health: f32,
    pub whole_strength: f32,
    /// The enemies around the main body that can be attacked.
    pub opponents: Vec<Seen<'a>>,
    pub opposition: f32,
}

impl<'a> Force<'a> {
    pub fn muster(view: &View<'a>, atlas: &Atlas, is_off_duty: impl Fn(UnitId) -> bool) -> Self {
        let members: Vec<_> = view.soldiers.iter().filter(|it| !is_off_duty(it.id)).copied().collect();
        let company = |at: Point| members.iter().filter(move |other| other.at.is_within(BODY_RADIUS, at));
        let densest =
            least(&members, |it| -(company(it.at).count() as f32)).map_or(atlas.muster_point, |it| it.at);
        let sum = company(densest).fold(Point::default(), |sum, it| sum + it.at);
        let middle = sum * (1.0 / company(densest).count().max(1) as f32);
        let on_foot = company(densest).filter(|it| !crate::strength::flies(it.unit));
        let core = least(on_foot, |it| it.at.distance(middle)).map_or(densest, |it| it.at);

        let (mut whole_strength, mut body_strength, mut anti_air_strength) = (0.0, 0.0, 0.0);
        let (mut food, mut life, mut most_life) = (0, 0.0, 1.0);
        for member in &members {
            let worth = strength(view.world, member.unit);
            whole_strength += worth;
            if member.at.is_within(BODY_RADIUS, core) {
                body_strength += worth;
                anti_air_strength += if hits_air(member.unit.stats()) { worth } else { 0.0 };
                food += view.data(member.unit.kind()).food_used;
                life += member.unit.life();
                most_life += view.world.max_life(member.unit);
            }
        }
        let near = view.foes_near(core, BATTLE_RADIUS).filter(|foe| !foe.unit.is_invulnerable());
        let opponents: Vec<_> = near.copied().collect();
        let awake = opponents.iter().filter(|foe| !view.world.is_asleep(foe.unit));
        let opposition = awake.map(|foe| strength(view.world, foe.unit)).sum();
        let health = life / most_life;
        Self {
            members,
            core,
            strength: body_strength,
            anti_air_strength,
            food,
            health,
            whole_strength,
            opponents,
            opposition,
        }
    }

    pub fn is_engaged(&self) -> bool {
        self.opposition > 0.0
    }

    /// The opposition as a multiple of all that is on its own side there, allies and towers included.
    pub fn odds_against(&self, view: &View) -> f32 {
        if !self.is_engaged() {
            return 0.0;
        }
        let side: f32 =
            view.friends_near(self.core, BATTLE_RADIUS).map(|it| strength(view.world, it.unit)).sum();
        self.opposition / side.max(1.0)
    }
}
