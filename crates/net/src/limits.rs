//! What a host takes from a peer, and a peer from a host.

use std::time::Duration;

const KIB: usize = 1 << 10;

/// One message from someone who has not been let in.
pub const HELLO_BYTES: usize = 2 * KIB;
/// One message to the host.
pub const REQUEST_BYTES: usize = 64 * KIB;
/// One message from the host.
pub const NEWS_BYTES: usize = 1024 * KIB;
/// One command. It leaves room in a request for what surrounds it.
pub const COMMAND_BYTES: usize = 60 * KIB;
/// The commands of one turn, or the turns of one message, beyond which no more are added.
pub const BATCH_BYTES: usize = 128 * KIB;
/// What waits to be sent to one peer before the host gives up on the connection.
pub const BACKLOG_BYTES: usize = 4096 * KIB;

/// What the host reads from one connection.
pub const BYTES_PER_SECOND: usize = 64 * KIB;
/// Enough for all that an honest peer can have sent during the longest silence.
pub const BURST_BYTES: usize = 1024 * KIB;
/// What any message counts as, so that the rate bounds their number too.
pub const LEAST_MESSAGE_COST: usize = 64;
/// What a peer holds its own commands to, so that a busy script never gets it dropped.
pub const OWN_BYTES_PER_SECOND: usize = 40 * KIB;
pub const OWN_BURST_BYTES: usize = 256 * KIB;
/// One player's commands over a whole game, which everyone keeps in memory.
pub const PLAYER_LOG_BYTES: usize = 64 * KIB * KIB;
/// All the turns of a game.
pub const LOG_BYTES: usize = 2047 * KIB * KIB;

/// Connections that have not yet said who they are.
pub const PENDING_CONNECTIONS: usize = 32;
pub const CONNECTIONS_PER_SECOND: usize = 50;
/// From one address, after which it gets one try every [`PASSWORD_WAIT`].
pub const WRONG_PASSWORDS: usize = 5;
pub const PASSWORD_WAIT: Duration = Duration::from_secs(10);
/// A connection that has carried no whole message for this long is closed.
pub const SILENCE: Duration = Duration::from_secs(10);

pub const OBSERVERS: u8 = 16;
pub const NAME_CHARACTERS: usize = 24;
pub const CHAT_CHARACTERS: usize = 200;
/// For each guest in one game.
pub const PAUSES: u8 = 5;
