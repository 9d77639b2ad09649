//! Whether the stand-in set has all that a melee game needs.

use std::collections::{BTreeMap, BTreeSet};

use muster_rules::{ItemClass, Race, Requirements, Tip};

use crate::*;

/// The count or level that a player can reach of each unit type and upgrade.
struct Tech<'a> {
    rules: &'a Rules,
    reached: BTreeMap<Rawcode, i32>,
}

impl<'a> Tech<'a> {
    /// Makes and researches everything, as its requirements allow.
    fn grown_from(rules: &'a Rules, start: [Rawcode; 2]) -> Self {
        let mut tech = Self { rules, reached: start.map(|id| (id, i32::MAX)).into() };
        loop {
            let before = tech.reached.clone();
            for maker in before.keys().filter_map(|&id| rules.units.find(id)) {
                for id in [&maker.trains[..], &maker.builds, &maker.upgrades_to].concat() {
                    if tech.meets(&rules.units.get(id).requirements) {
                        tech.reached.insert(id, i32::MAX);
                    }
                }
                for &id in &maker.researches {
                    let (upgrade, next) = (rules.upgrades.get(id), tech.level(id) + 1);
                    if next <= upgrade.levels && tech.meets(&upgrade.level(next).requirements) {
                        tech.reached.insert(id, next);
                    }
                }
            }
            if tech.reached == before {
                return tech;
            }
        }
    }

    fn level(&self, id: Rawcode) -> i32 {
        self.reached.get(&id).copied().unwrap_or(0)
    }

    fn meets(&self, requirements: &Requirements) -> bool {
        requirements.iter().all(|(id, amount)| self.level(id) >= amount)
    }

    /// What its units list, and it can never have.
    fn dead_ends(&self) -> Vec<String> {
        let (rules, mut found) = (self.rules, Vec::new());
        for (owner, unit) in self.reached.keys().filter_map(|&id| Some((id, rules.units.find(id)?))) {
            let mut check = |ids: &[Rawcode], is_reached: &dyn Fn(Rawcode) -> bool| {
                found.extend(ids.iter().filter(|&&id| !is_reached(id)).map(|id| format!("{id} of {owner}")));
            };
            check(&[&unit.trains[..], &unit.builds, &unit.upgrades_to].concat(), &|id| self.level(id) > 0);
            check(&[&unit.researches[..], &unit.upgrades].concat(), &|id| {
                self.level(id) == rules.upgrades.get(id).levels
            });
            check(&unit.makes_items, &|id| self.meets(&rules.items.get(id).requirements));
            check(&unit.abilities, &|id| self.meets(&rules.abilities.get(id).requirements));
            check(&[owner], &|_| unit.later_requirements.iter().all(|tier| self.meets(tier)));
        }
        found
    }
}

#[test]
fn each_race_can_reach_its_whole_roster_from_its_hall_and_worker() {
    let rules = Rules::stand_in();
    for start in [["htow", "hpea"], ["ogre", "opeo"], ["unpl", "uaco"], ["etol", "ewsp"]] {
        let tech = Tech::grown_from(&rules, start.map(id));
        assert_eq!(tech.dead_ends(), [""; 0]);
        let units: Vec<_> = tech.reached.keys().filter_map(|&id| rules.units.find(id)).collect();
        let heroes: Vec<_> = units.iter().filter_map(|unit| unit.hero.as_ref()).collect();
        assert_eq!(heroes.iter().map(|hero| hero.skills.len()).collect::<Vec<_>>(), [4; 4], "{start:?}");
        assert!(units.iter().any(|unit| unit.makes_items.len() >= 8), "{start:?} has no shop");
    }
}

#[test]
fn everything_that_can_be_bought_or_learned_has_a_tooltip() {
    let (rules, mut lacking) = (Rules::stand_in(), BTreeSet::new());
    let mut check = |id: Rawcode, tip: &Tip| {
        if tip.text.is_empty() || rules.expand(&tip.text).contains(['?', '<']) {
            lacking.insert(format!("{id}: {}", rules.expand(&tip.text)));
        }
    };
    for (_, unit) in rules.units.iter() {
        for id in [&unit.trains[..], &unit.builds, &unit.upgrades_to, &unit.sells_units].concat() {
            check(id, &rules.units.get(id).art.tip);
        }
        for &id in &unit.researches {
            let upgrade = rules.upgrades.get(id);
            (1..=upgrade.levels).for_each(|level| check(id, &upgrade.level(level).tip));
        }
        for &id in unit.hero.iter().flat_map(|hero| &hero.skills) {
            let skill = rules.abilities.get(id);
            (1..=skill.levels).for_each(|level| check(id, &skill.level(level).tip));
        }
    }
    // A marketplace may come to sell any item.
    rules.items.iter().for_each(|(id, item)| check(id, &item.art.tip));
    assert_eq!(lacking, BTreeSet::new());
}

#[test]
fn random_tables_have_a_choice_at_every_level() {
    let rules = Rules::stand_in();
    for level in 1..=10 {
        let creeps = rules.units.iter().filter(|(_, unit)| {
            unit.race == Race::Creeps && unit.hero.is_none() && unit.stats.level == level
        });
        assert!(creeps.count() >= 5, "creeps of level {level}");
    }
    let classes = [
        (ItemClass::Permanent, 1..=6),
        (ItemClass::Charged, 2..=6),
        (ItemClass::Powerup, 1..=2),
        (ItemClass::Artifact, 7..=8),
    ];
    for (class, levels) in classes {
        for level in levels {
            let items = rules
                .items
                .iter()
                .filter(|(_, item)| item.is_random_choice && (item.class, item.level) == (class, level));
            assert!(items.count() >= 3, "{class:?} items of level {level}");
        }
    }
}
