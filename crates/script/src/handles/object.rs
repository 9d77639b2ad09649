//! What a handle's number can stand for.

use muster_jass::Word;
use muster_sim::{PlayerSet, Point, Rect};
use serde::{Deserialize, Serialize};

use super::Resident;
use crate::Scripts;
use crate::collect::{Roots, Trace};
use crate::objects::*;

/// A kind of object that scripts create, find and destroy by handle.
pub(crate) trait Stored: Sized {
    fn find(scripts: &Scripts, word: Word) -> Option<&Self>;
    fn find_mut(scripts: &mut Scripts, word: Word) -> Option<&mut Self>;
    fn store(self, scripts: &mut Scripts) -> Word;
    fn take(scripts: &mut Scripts, word: Word) -> Option<Self>;
}

/// One line for each kind of shared object: its tag in saves, its type, and how it is held.
macro_rules! objects {
    ($($tag:ident($type:ty) as $held:ty),* $(,)?) => {
        #[derive(Serialize, Deserialize)]
        pub(crate) enum Object {
            Free,
            /// Gone, but perhaps still referred to.
            Destroyed,
            Resident(Resident),
            /// Every client has the handle, and its own content for it in `Presentation`.
            Presented,
            $($tag($held)),*
        }

        impl Trace for Object {
            fn trace(&self, roots: &mut Roots) {
                match self {
                    $(Self::$tag(object) => object.trace(roots),)*
                    _ => {}
                }
            }
        }

        $(impl Stored for $type {
            #[inline]
            fn find(scripts: &Scripts, word: Word) -> Option<&Self> {
                if let Object::$tag(object) = scripts.handles.get(word)? { Some(object) } else { None }
            }

            #[inline]
            fn find_mut(scripts: &mut Scripts, word: Word) -> Option<&mut Self> {
                if let Object::$tag(object) = scripts.handles.get_mut(word)? { Some(object) } else { None }
            }

            fn store(self, scripts: &mut Scripts) -> Word {
                scripts.handles.insert(Object::$tag(self.into()))
            }

            fn take(scripts: &mut Scripts, word: Word) -> Option<Self> {
                Self::find(scripts, word)?;
                if let Object::$tag(object) = scripts.handles.destroy(word)? { Some(Held::release(object)) } else { None }
            }
        })*
    };
}

/// Large objects are boxed, so that the many small ones stay small.
trait Held<T> {
    fn release(self) -> T;
}
impl<T> Held<T> for T {
    fn release(self) -> T {
        self
    }
}
impl<T> Held<T> for Box<T> {
    fn release(self) -> T {
        *self
    }
}

objects! {
    Action(Action) as Action,
    BoolExpr(BoolExpr) as BoolExpr,
    Button(Button) as Button,
    Condition(Condition) as Condition,
    Dialog(Dialog) as Box<Dialog>,
    FogSwitch(FogSwitch) as Box<FogSwitch>,
    Force(PlayerSet) as PlayerSet,
    GameCache(GameCache) as Box<GameCache>,
    Group(Group) as Box<Group>,
    Hashtable(Hashtable) as Box<Hashtable>,
    Location(Point) as Point,
    Pool(Pool) as Box<Pool>,
    Rect(Rect) as Rect,
    Region(Region) as Box<Region>,
    Registration(Registration) as Box<Registration>,
    Timer(Timer) as Box<Timer>,
    Trigger(Trigger) as Box<Trigger>,
}

impl Trace for PlayerSet {}
impl Trace for Point {}
impl Trace for Rect {}
