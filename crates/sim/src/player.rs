//! Players: their slots, resources, alliances and research.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

use muster_rules::{Race, Rawcode};
use serde::{Deserialize, Serialize};

use crate::{Cx, Event, UnitId};

/// Slots for people and computers, and the four neutral ones.
const MOST_PLAYERS: usize = 28;
const NEUTRALS: u8 = 4;
const BYTES_PER_TECH_ENTRY: usize = 16;

/// Always the number of a slot, so it can index [`Players`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct PlayerId(u8);

impl PlayerId {
    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for PlayerId {
    type Error = &'static str;
    fn try_from(number: u8) -> Result<Self, Self::Error> {
        if usize::from(number) < MOST_PLAYERS { Ok(Self(number)) } else { Err("no such player") }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerSet(u32);

impl PlayerSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << MOST_PLAYERS) - 1);

    pub fn only(player: PlayerId) -> Self {
        Self(1 << player.0)
    }

    pub fn contains(self, player: PlayerId) -> bool {
        self.meets(Self::only(player))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn set(&mut self, player: PlayerId, member: bool) {
        *self = if member { self.union(Self::only(player)) } else { self.without(Self::only(player)) };
    }

    pub fn iter(self) -> impl Iterator<Item = PlayerId> {
        let mut left = self.0 & Self::ALL.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| PlayerId(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(lowest)
        })
    }
}

numbered! {
    /// What one player grants another.
    pub enum Alliance {
        Passive = 0, HelpRequest = 1, HelpResponse = 2, SharedExperience = 3, SharedSpells = 4,
        SharedVision = 5, SharedControl = 6, SharedAdvancedControl = 7, Rescuable = 8, ForcedVision = 9,
    }
}

numbered! {
    pub enum Controller { User = 0, Computer = 1, Rescuable = 2, Neutral = 3, Creep = 4, None = 5 }
}

numbered! {
    pub enum SlotState { Empty = 0, Playing = 1, Left = 2 }
}

numbered! {
    pub enum Outcome { Victory = 0, Defeat = 1, Tie = 2, Neutral = 3 }
}

numbered! {
    /// A number that each player has, and that triggers can watch.
    pub enum PlayerState {
        GameResult = 0, Gold = 1, Lumber = 2, HeroTokens = 3, FoodCap = 4, FoodUsed = 5, FoodCeiling = 6,
        GivesBounty = 7, AlliedVictory = 8, Placed = 9, ObserverOnDeath = 10, Observer = 11, Unfollowable = 12,
        GoldUpkeepRate = 13, LumberUpkeepRate = 14, GoldGathered = 15, LumberGathered = 16, NoCreepSleep = 25,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub color: i32,
    pub team: i32,
    pub race: Race,
    pub controller: Controller,
    pub slot_state: SlotState,
    pub outcome: Option<Outcome>,
    pub start_location: Option<i32>,
    /// Scales the life of the player's units.
    pub(crate) handicap: f32,
    pub damage_handicap: f32,
    pub experience_rate: f32,
    pub revival_handicap: f32,
    /// The percentage of each resource gathered that goes to another player.
    pub taxes: BTreeMap<(PlayerId, PlayerState), i32>,
    pub research: BTreeMap<Rawcode, i32>,
    pub tech_limits: BTreeMap<Rawcode, i32>,
    pub unavailable_abilities: BTreeSet<Rawcode>,
    pub(crate) selection: Vec<UnitId>,
    states: BTreeMap<PlayerState, i32>,
    grants: [PlayerSet; Alliance::ALL.len()],
    #[serde(skip)]
    pub(crate) units: BTreeSet<UnitId>,
    #[serde(skip)]
    pub(crate) heroes: BTreeSet<UnitId>,
}

impl Player {
    fn new(id: PlayerId) -> Self {
        Self {
            name: format!("Player {}", id.0 + 1),
            color: id.0.into(),
            team: id.0.into(),
            race: Race::Human,
            controller: Controller::None,
            slot_state: SlotState::Empty,
            outcome: None,
            start_location: None,
            handicap: 1.0,
            damage_handicap: 1.0,
            experience_rate: 1.0,
            revival_handicap: 1.0,
            taxes: BTreeMap::new(),
            research: BTreeMap::new(),
            tech_limits: BTreeMap::new(),
            unavailable_abilities: BTreeSet::new(),
            selection: Vec::new(),
            states: BTreeMap::new(),
            grants: [PlayerSet::only(id); Alliance::ALL.len()],
            units: BTreeSet::new(),
            heroes: BTreeSet::new(),
        }
    }

    pub fn state(&self, state: PlayerState) -> i32 {
        self.states.get(&state).copied().unwrap_or(0)
    }

    /// Those to whom this player grants `alliance`.
    pub fn grants(&self, alliance: Alliance) -> PlayerSet {
        self.grants[alliance as usize]
    }

    pub fn enemies(&self) -> PlayerSet {
        PlayerSet::ALL.without(self.grants(Alliance::Passive))
    }

    pub fn handicap(&self) -> f32 {
        self.handicap
    }

    /// Living and dead, in id order.
    pub fn units(&self) -> impl Iterator<Item = UnitId> {
        self.units.iter().copied()
    }

    /// How many ids its research, limits and unavailable abilities list.
    pub fn tech_entries(&self) -> usize {
        self.research.len() + self.tech_limits.len() + self.unavailable_abilities.len()
    }

    pub fn selection(&self) -> &[UnitId] {
        &self.selection
    }

    /// Tells no script. It is for a spectator's selection, which must be swapped back before the next step.
    pub fn swap_selection(&mut self, other: &mut Vec<UnitId>) {
        std::mem::swap(&mut self.selection, other);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Players {
    /// 12 or 24, by the map's age. The neutral players come straight after.
    playable: u8,
    players: [Player; MOST_PLAYERS],
}

impl Players {
    pub(crate) fn new(has_24_slots: bool, food_ceiling: i32) -> Self {
        let players = std::array::from_fn(|number| Player::new(PlayerId(number as u8)));
        let mut all = Self { playable: if has_24_slots { 24 } else { 12 }, players };
        let (hostile, passive) = (all.neutral_hostile(), all.neutral_passive());
        let names = ["Neutral Hostile", "Neutral Victim", "Neutral Extra", "Neutral Passive"];
        for (number, name) in (all.playable..).zip(names) {
            let neutral = &mut all[PlayerId(number)];
            (neutral.name, neutral.controller, neutral.race) =
                (name.into(), Controller::Neutral, Race::Unknown);
            if number != hostile.0 {
                neutral.grants[Alliance::Passive as usize] = PlayerSet::ALL;
            }
        }
        all[hostile].controller = Controller::Creep;
        all[hostile].states.insert(PlayerState::GivesBounty, 1);
        for player in &mut all.players {
            player.grants[Alliance::Passive as usize].set(passive, true);
            player.grants[Alliance::Rescuable as usize] = PlayerSet::NONE;
            player.states.insert(PlayerState::FoodCeiling, food_ceiling);
        }
        all
    }

    pub(crate) fn is_sound(&self) -> bool {
        matches!(self.playable, 12 | 24)
    }

    pub fn get(&self, number: i32) -> Option<PlayerId> {
        u8::try_from(number).ok().filter(|&number| number < self.slots()).map(PlayerId)
    }

    /// Neutral ones included.
    pub fn slots(&self) -> u8 {
        self.playable.min(MOST_PLAYERS as u8 - NEUTRALS) + NEUTRALS
    }

    /// The slots that a person or a computer can take.
    pub fn playable(&self) -> impl ExactSizeIterator<Item = PlayerId> + use<> {
        (0..self.slots() - NEUTRALS).map(PlayerId)
    }

    pub fn neutrals(&self) -> PlayerSet {
        PlayerSet(((1 << NEUTRALS) - 1) << self.neutral_hostile().0)
    }

    pub fn neutral_hostile(&self) -> PlayerId {
        PlayerId(self.slots() - NEUTRALS)
    }

    pub fn neutral_passive(&self) -> PlayerId {
        PlayerId(self.slots() - 1)
    }

    /// Memory that scripts can make grow.
    pub(crate) fn bytes(&self) -> usize {
        self.players.iter().map(Player::tech_entries).sum::<usize>() * BYTES_PER_TECH_ENTRY
    }

    pub fn is_enemy(&self, player: PlayerId, other: PlayerId) -> bool {
        self[player].enemies().contains(other)
    }

    /// Whether every person has an outcome or has left or, where no person plays, every computer.
    pub fn are_all_finished(&self) -> bool {
        let seated = |controller| {
            self.playable().map(|id| &self[id]).filter(move |player| {
                player.controller == controller && player.slot_state != SlotState::Empty
            })
        };
        let has_people = seated(Controller::User).next().is_some();
        seated(if has_people { Controller::User } else { Controller::Computer })
            .all(|player| player.outcome.is_some() || player.slot_state == SlotState::Left)
    }

    /// Whether `player` may give orders to the units of `owner`.
    pub fn controls(&self, player: PlayerId, owner: PlayerId) -> bool {
        self[owner].grants(Alliance::SharedControl).contains(player)
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;
    fn index(&self, id: PlayerId) -> &Player {
        &self.players[usize::from(id.0)]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.players[usize::from(id.0)]
    }
}

/// The most gold or lumber that a player can hold.
const RESOURCE_LIMIT: i32 = 1_000_000;

impl Cx<'_> {
    pub fn set_player_state(&mut self, player: PlayerId, state: PlayerState, value: i32) {
        let after = match state {
            PlayerState::Gold | PlayerState::Lumber => value.clamp(0, RESOURCE_LIMIT),
            _ => value,
        };
        let before = self.world.players[player].states.insert(state, after).unwrap_or(0);
        if before != after {
            self.fire(Event::PlayerState { player, state, before, after });
        }
    }

    pub fn adjust_player_state(&mut self, player: PlayerId, state: PlayerState, change: i32) {
        if change != 0 {
            self.set_player_state(
                player,
                state,
                self.world.players[player].state(state).saturating_add(change),
            );
        }
    }

    pub fn set_alliance(&mut self, player: PlayerId, other: PlayerId, alliance: Alliance, granted: bool) {
        let grants = &mut self.world.players[player].grants[alliance as usize];
        if player != other && grants.contains(other) != granted {
            grants.set(other, granted);
            if alliance == Alliance::Rescuable {
                self.world.players[player].units.clone().into_iter().for_each(|id| self.world.rouse(id));
            }
            self.fire(Event::AllianceChanged { player, alliance });
        }
    }
}
