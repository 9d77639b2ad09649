//! The fuzz targets use these too.

use muster_formats::Rawcode;
use muster_sim::{
    Command, Input, MouseAction, MouseButton, Order, OrderId, Point, Queue, StoredEntry, StoredHero,
    StoredUnit, StoredValue, Target, Widget,
};

/// One of each kind.
pub fn commands() -> Vec<Command> {
    let (unit, point, ability) = ((0, 0).into(), Point::new(100.0, 50.0), Rawcode::new(b"Ahea"));
    let order = |target, queue| Command::Order {
        units: vec![unit],
        order: Order { id: OrderId::SMART, target },
        queue,
    };
    let stored =
        |value| Input::Stored(Box::new(StoredEntry { cache: 1, mission: vec![2], key: vec![3], value }));
    let hero = StoredHero {
        proper_name: "Ann".into(),
        experience: 1,
        skill_points: 2,
        attributes: [3, 4, 5],
        skills: vec![(ability, 1)],
        items: [None; 6],
    };
    let inputs = [
        Input::Chat("hello".into()),
        Input::Button(1),
        Input::Escape,
        Input::Key { key: 65, modifiers: 1, is_down: true },
        Input::Mouse(MouseAction::Down(MouseButton::Right), point),
        Input::click_frame(1),
        Input::Trackable { trackable: 1, is_hit: true },
        Input::CommandButton { ability, order: OrderId::SMART },
        Input::Sync { prefix: b"p".into(), data: b"data".into() },
        stored(StoredValue::Real(0.5)),
        stored(StoredValue::Unit(StoredUnit { kind: Rawcode::new(b"Hpal"), hero: Some(hero) })),
        Input::SyncReached(1),
        Input::HeldHandles { round: 9, held: vec![1], collect_after: 2 },
        Input::Leave,
    ];
    let others = [
        order(Target::Point(point), Queue::Replace),
        order(Target::Widget(Widget::Unit(unit)), Queue::Append),
        order(Target::Widget(Widget::Item((0, 0).into())), Queue::Append),
        order(Target::Widget(Widget::Destructable((0, 0).into())), Queue::Append),
        Command::Autocast { units: vec![unit], ability, on: true },
        Command::HandOver { unit, item: (0, 0).into(), target: Target::None, queue: Queue::Replace },
        Command::Cancel { unit, entry: 1 },
        Command::Select(vec![unit]),
    ];
    others.into_iter().chain(inputs.map(Command::Input)).collect()
}
