//! Plays the bundled mission as its hints suggest, through commands alone and at a person's pace.

use std::time::Duration;

use muster_game::{Command, Game, Target, Unit, UnitId};

const FORD: Target = Target::Point { x: -100.0, y: -50.0 };
const FIGHTERS: [&str; 6] = ["Hmkg", "hfoo", "hrif", "hkni", "hmtm", "hmpr"];

pub struct Commander {
    /// The number of fighters with which it leaves the ford.
    pub marches_with: usize,
    /// Repairs, casts and uses sappers.
    pub is_thorough: bool,
}

pub fn owned(game: &Game, player: u8, kinds: &[&str]) -> Vec<Unit> {
    game.units().filter(|unit| unit.owner == player && kinds.contains(&unit.kind.as_str())).collect()
}

fn distance(a: &Unit, b: &Unit) -> f32 {
    (a.x - b.x).hypot(a.y - b.y)
}

fn order<'a>(game: &mut Game, units: impl IntoIterator<Item = &'a Unit>, order: &str, target: Target) {
    let units: Vec<UnitId> = units.into_iter().map(|unit| unit.id).collect();
    game.command(0, Command::Order { units, order: order.into(), target }).unwrap();
}

pub fn repair_barracks(game: &mut Game) {
    let (peasants, barracks) = (owned(game, 0, &["hpea"]), owned(game, 0, &["hbar"]));
    order(game, &peasants, "smart", Target::Unit(barracks[0].id));
}

impl Commander {
    /// Until the game ends, or for twenty minutes.
    pub fn play(&self, game: &mut Game) {
        game.run_for(Duration::from_secs(15)).unwrap();
        if self.is_thorough {
            repair_barracks(game);
        }
        game.run_for(Duration::from_secs(10)).unwrap();
        let mut is_marching = false;
        for turn in 0..240 {
            let (army, halls) = (owned(game, 0, &FIGHTERS), owned(game, 1, &["ostr"]));
            let Some(hall) = halls.first().filter(|_| !game.is_over()) else { return };
            is_marching = army.len() >= if is_marching { self.marches_with / 3 } else { self.marches_with };
            if turn % 3 == 0 {
                order(
                    game,
                    &army,
                    "attack",
                    if is_marching { Target::Point { x: hall.x, y: hall.y } } else { FORD },
                );
            } else if self.is_thorough {
                cast(game);
                send_sappers(game);
            }
            game.run_for(Duration::from_secs(5)).unwrap();
        }
    }
}

fn cast(game: &mut Game) {
    let Some(hero) = owned(game, 0, &["Hmkg"]).pop() else { return };
    let enemies = owned(game, 1, &["Otch", "otau", "ogru", "ohun", "owyv"]);
    let near = enemies.iter().filter(|enemy| distance(enemy, &hero) < 600.0);
    if let Some(strongest) = near.max_by(|a, b| a.life.total_cmp(&b.life)) {
        order(game, [&hero], "thunderbolt", Target::Unit(strongest.id));
    }
}

/// At a building that the army has reached.
fn send_sappers(game: &mut Game) {
    let (army, sappers) = (owned(game, 0, &FIGHTERS), owned(game, 0, &["ngsp"]));
    let buildings = owned(game, 1, &["owtw", "ostr"]);
    if let Some(it) = buildings.iter().find(|it| army.iter().any(|unit| distance(unit, it) < 700.0)) {
        order(game, &sappers, "selfdestruct", Target::Unit(it.id));
    }
}
