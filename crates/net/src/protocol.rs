//! What hosts and peers say to each other.

use std::time::Duration;

pub use muster_game::internal::lockstep::{Action, Fingerprint, Setup};
pub use muster_sim::Command;
use serde::{Deserialize, Serialize};
use serde_bytes::{ByteArray, ByteBuf};

use crate::lobby::{Change, Lobby, MemberId};
pub use crate::secret::{Proof, Random};

/// Raise it for any change to the messages.
pub const VERSION: u32 = 1;
pub const RELEASE: &str = env!("CARGO_PKG_VERSION");

pub type Digest = ByteArray<32>;

/// From a peer to the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Hello(Hello),
    Pong(u64),
    /// While the map comes, since pings wait behind it.
    StillHere,
    /// The rest of the map, from this byte.
    Fetch(u64),
    Loaded {
        fingerprint: Fingerprint,
        uses_stand_in: bool,
    },
    Change(Change),
    Say(String, Audience),
    /// Every turn from this one on.
    Follow(u32),
    /// They name no player: the host knows who sent them.
    Commands(Vec<(Serial, Command)>),
    /// How many turns have been played.
    Played(u32),
    /// Of the shared state at the end of a checked turn, or after the step that decides the game.
    Hash(u32, Digest),
    Pause(bool),
    Save(String),
    VoteToDrop(MemberId),
    /// For good.
    Leave,
}

/// From the host to a peer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Greeting(Greeting),
    Welcome {
        ticket: Ticket,
        map: Offer,
    },
    Ping(u64),
    Lobby(Box<Lobby>),
    MapPart(ByteBuf),
    Line(Line),
    /// Sent again on each rejoining.
    Begin(Box<Begin>),
    /// The number of the first, and the turns.
    Turns(u32, Vec<Turn>),
    Status(Status),
    /// The last message.
    End(Ending),
}

/// The first message. Its shape must never change, so that any two releases can tell that they differ.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Greeting {
    pub version: u32,
    pub release: String,
    /// Names this hosting, so that a peer can find its ticket.
    pub hosting: Random,
    pub challenge: Random,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    pub observes: bool,
    pub password: Option<Proof>,
    /// A ticket's member, and proof of its token.
    pub ticket: Option<(MemberId, Proof)>,
}

/// What gets a member's place back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub member: MemberId,
    pub token: Random,
}

/// The map of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offer {
    /// Every Muster has it. `None` is the one that is played by default.
    Bundled(Option<String>),
    /// `name` is only a hint: the receiver chooses the path.
    File { name: String, bytes: u64, digest: Digest },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Begin {
    pub plan: Plan,
    /// `None` for an observer.
    pub player: Option<u8>,
    /// How many turns there are so far.
    pub turns: u32,
    /// The hashes and saves that earlier turns ask for are in the past.
    pub live_from: u32,
    /// Game time for each second, or `None` for as much as can be had.
    pub speed: Option<f32>,
}

/// What, with the map and the turns, makes a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// It stays the same through saving and resuming.
    pub game: Random,
    pub setup: Setup,
}

/// Orders one player's commands, so that each counts once however often it is sent: the turns played when it
/// was given, and its place among those given then. A script that runs again after a crash repeats its serials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Serial(pub u32, pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamped {
    pub player: u8,
    /// `None` for what the host does in a player's name.
    pub serial: Option<Serial>,
    pub action: Action,
}

/// Actions, then steps, then what is asked for at the end. While the game waits, turns have no steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<Stamped>,
    pub steps: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_checked: bool,
    /// A name to save the game under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub save: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    All,
    /// A bit for each player. Only the sender's game knows who its allies are.
    Allies(u32),
    Observers,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// `None` for a notice.
    pub from: Option<String>,
    /// The sender's slot, if it has one.
    pub player: Option<u8>,
    pub audience: Audience,
    pub text: String,
}

impl Line {
    pub fn notice(text: impl Into<String>) -> Self {
        Self { from: None, player: None, audience: Audience::All, text: text.into() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub paused_by: Option<String>,
    pub laggards: Vec<Laggard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Laggard {
    pub member: MemberId,
    pub name: String,
    pub is_connected: bool,
    pub seconds_behind: u32,
    /// Whether the game waits for them.
    pub is_awaited: bool,
    /// Until the game goes on without them, if it is going to.
    pub seconds_left: Option<u32>,
    pub may_be_dropped: bool,
    pub votes: Vec<MemberId>,
    pub votes_needed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// The time that the host set is up, or the players have all left.
    Finished,
    HostLeft,
    /// Why this peer is not let in, or is put out.
    Refused(String),
    Desync(Desync),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Desync {
    /// The game times of the last check that agreed, if any did, and of the first that did not.
    pub agreed_at: Option<Duration>,
    pub differed_at: Duration,
    /// Each hash, with who had it.
    pub sides: Vec<(Digest, Vec<String>)>,
}
