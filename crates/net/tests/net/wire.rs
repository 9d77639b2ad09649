use muster_net::lobby::{Change, MemberId};
use muster_net::protocol::*;
use muster_net::wire::{Fault, decode_news, decode_request, encode, frame, read};
use muster_sim::{Input, Order, OrderId, Point, Queue, Target};
use proptest::prelude::*;

fn commands() -> Vec<Command> {
    let order = Order { id: OrderId::MOVE, target: Target::Point(Point::new(0.1, -512.0)) };
    let sync = Input::Sync { prefix: b"a".to_vec(), data: vec![0, 255] };
    vec![Command::Order { units: Vec::new(), order, queue: Queue::Append }, Command::Input(sync)]
}

fn requests() -> Vec<Request> {
    let proof = Proof::new(b"secret", &Random([7; 32]));
    vec![
        Request::Hello(Hello {
            name: "Ann".into(),
            observes: true,
            password: None,
            ticket: Some((MemberId(3), proof)),
        }),
        Request::Change(Change::Team(1, 2)),
        Request::Commands(commands().into_iter().map(|command| (Serial(4, 5), command)).collect()),
        Request::Hash(9, Digest::new([1; 32])),
        Request::Leave,
    ]
}

fn news() -> Vec<News> {
    let stamp =
        |command| Stamped { player: 23, serial: Some(Serial(1, 0)), action: Action::Command(command) };
    let turn =
        Turn { actions: commands().into_iter().map(stamp).collect(), steps: 2, is_checked: true, save: None };
    vec![
        News::Turns(7, vec![Turn::default(), turn]),
        News::Lobby(Box::default()),
        News::End(Ending::HostLeft),
    ]
}

#[test]
fn messages_survive_the_wire() {
    for request in requests() {
        assert_eq!(decode_request(&read(&mut &frame(&request)[..], 1000).unwrap()), Ok(request));
    }
    news().into_iter().for_each(|news| assert_eq!(decode_news(&encode(&news)), Ok(news)));
}

#[test]
fn what_is_too_long_too_deep_or_left_over_is_refused() {
    assert_eq!(read(&mut &[1, 1, 0, 0][..], 256), Err(Fault::TooLong { length: 257, limit: 256 }));
    assert_eq!(decode_request(&[encode(&Request::Leave), vec![0]].concat()), Err(Fault::Malformed));
    let unknown_field = [&[0xa1, 0x65][..], b"Hello", &[0xa1, 0x61, b'x'], &[0x81; 60_000]].concat();
    assert_eq!(decode_request(&unknown_field), Err(Fault::Malformed));
    let endless_list = [&[0xa1, 0x68][..], b"Commands", &[0x9b], &[0x7f; 8]].concat();
    assert_eq!(decode_request(&endless_list), Err(Fault::Malformed));
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_damaged_message_is_refused_or_means_one_thing(
        which in any::<prop::sample::Index>(),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let whole = Vec::from_iter(requests().iter().map(encode).chain(news().iter().map(encode)));
        let mut bytes = which.get(&whole).clone();
        prop_assert!(decode_request(&bytes[..damage[0].0.index(bytes.len())]).is_err());
        damage.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
        // A host passes on what it has decoded, and peers digest what they have.
        if let Ok(again) = decode_request(&bytes).map(|request| encode(&request)) {
            prop_assert_eq!(encode(&decode_request(&again).unwrap()), again);
        }
        if let Ok(again) = decode_news(&bytes).map(|news| encode(&news)) {
            prop_assert_eq!(encode(&decode_news(&again).unwrap()), again);
        }
    }
}
