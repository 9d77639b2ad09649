use std::collections::BTreeSet;

use muster_game::internal::Seat;
use muster_game::{Difficulty, Race};
use muster_net::lobby::{Change, Holder, Lobby, Member, MemberId, Row, Standing};
use proptest::prelude::*;

const HOST: MemberId = MemberId(0);
const GUEST: MemberId = MemberId(1);

fn member(id: u32) -> Member {
    Member {
        id: MemberId(id),
        name: format!("M{id}"),
        is_host: id == 0,
        standing: Standing::Matched,
        is_ready: false,
        accepts_stand_in: false,
        ping_milliseconds: 0,
    }
}

/// Four free slots, a computer that the map fixes, and room for one observer.
fn lobby(members: u32) -> Lobby {
    let seat = |player: u8| Seat {
        player,
        name: String::new(),
        force: None,
        is_computer: player == 4,
        race: None,
        colour: player.into(),
        chooses_occupant: player < 4,
        chooses_race: player < 4,
        chooses_team: player < 4,
        chooses_colour: player < 4,
    };
    let rows = (0..5).map(|player| Row::new(player.into(), &seat(player))).collect();
    let mut lobby = Lobby { rows, most_observers: 1, ..Lobby::default() };
    (0..members).for_each(|id| lobby.admit(member(id), false).unwrap());
    lobby
}

#[test]
fn newcomers_take_open_slots_then_observe_and_then_are_refused() {
    let mut lobby = lobby(5);
    assert_eq!((lobby.players().count(), lobby.observers().count()), (4, 1));
    assert_eq!(lobby.admit(member(5), false), Err("the game is full"));
    lobby.remove(GUEST);
    assert_eq!((lobby.admit(member(6), false), lobby.rows[1].holder), (Ok(()), Holder::Member(MemberId(6))));
}

#[test]
fn the_game_waits_for_guests_to_be_ready() {
    let mut lobby = lobby(2);
    assert_eq!(lobby.obstacle().unwrap(), "M1 is not ready.");
    lobby.change(GUEST, Change::Ready(true));
    assert_eq!(lobby.obstacle(), None);
}

fn changes() -> impl Strategy<Value = Change> {
    let holder =
        prop::sample::select(vec![Holder::Open, Holder::Closed, Holder::Computer, Holder::Member(GUEST)]);
    prop_oneof![
        (0..6_u8).prop_map(Change::Sit),
        Just(Change::Observe),
        (0..6_u8, holder).prop_map(|(row, holder)| Change::Hold(row, holder)),
        (0..6_u8).prop_map(|row| Change::Race(row, Some(Race::Orc))),
        (0..6_u8, 0..9_u8).prop_map(|(row, team)| Change::Team(row, team)),
        (0..6_u8, prop_oneof![0..6_u8, any::<u8>()]).prop_map(|(row, colour)| Change::Colour(row, colour)),
        (0..6_u8).prop_map(|row| Change::Difficulty(row, Difficulty::Hard)),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn nobody_changes_what_is_not_theirs(changes in prop::collection::vec((0..4_u32, changes()), 40)) {
        let mut lobby = lobby(3);
        let fixed = lobby.rows[4].clone();
        for (by, change) in changes {
            let (before, by) = (lobby.clone(), MemberId(by));
            lobby.change(by, change);
            for (old, new) in before.rows.iter().zip(&lobby.rows) {
                let is_kept = match old.holder {
                    Holder::Member(id) => id == by || old == new,
                    Holder::Open => by == HOST || [Holder::Open, Holder::Member(by)].contains(&new.holder),
                    _ => by == HOST || Row { colour: old.colour, ..new.clone() } == *old,
                };
                prop_assert!(is_kept && new.team < 5 && new.colour < 24, "{by:?} {change:?}");
            }
            prop_assert_eq!(&Row { difficulty: fixed.difficulty, ..lobby.rows[4].clone() }, &fixed);
            prop_assert_eq!(BTreeSet::from_iter(lobby.rows.iter().map(|row| row.colour)).len(), 5);
            let seated = lobby.rows.iter().filter(|row| matches!(row.holder, Holder::Member(_))).count();
            prop_assert!(seated == lobby.players().count() && lobby.observers().filter(|it| !it.is_host).count() <= 1);
        }
    }
}
