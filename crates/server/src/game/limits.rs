//! The bounds on rounds and rooms. `docs/playing.md` lists them.

use std::time::Duration;

use fusebook_engine::Millis;

use super::rate::Rate;

/// How far behind its own clock the server commits a round, and so how late a move may arrive and
/// still count at the time it was made. It covers 250 ms each way, and is all that stalling gains.
pub(super) const GRACE: Millis = 500;

/// Rounds in memory. Finished ones make way for new ones, and running ones never do.
pub(super) const ROUNDS: usize = 2048;
/// Moves in one round. Their run file stays within its limits even when it is reformatted.
pub(super) const MOVES: usize = 5000;
/// How long a round waits for an absent Defuser.
pub(super) const ROUND_IDLE: Duration = Duration::from_mins(15);
/// How long a finished round is kept, for its debrief and its run file.
pub(super) const ROUND_KEPT: Duration = Duration::from_hours(1);

pub(super) const ROOMS: usize = 2048;
/// One Defuser and eight Experts.
pub(super) const SEATS: usize = 9;
/// Open tabs on one seat.
pub(super) const TABS: usize = 4;
/// How long an absent host stays host: enough for a reload.
pub(super) const HOST_AWAY: Duration = Duration::from_secs(10);
/// How long an absent player's seat is safe from a newcomer to a full room.
pub(super) const SEAT_AWAY: Duration = Duration::from_mins(10);
/// How long a room lasts with nobody in it.
pub(super) const ROOM_EMPTY: Duration = Duration::from_mins(30);
/// How long a room lasts with nothing happening in it.
pub(super) const ROOM_QUIET: Duration = Duration::from_hours(4);

/// The bytes of a WebSocket message from a client.
pub(super) const MESSAGE_BYTES: usize = 2048;
/// Messages on one WebSocket. Faster ones wait their turn.
pub(super) const MESSAGES: Rate = Rate { burst: 100, every: Duration::from_millis(25) };
/// How often a WebSocket is pinged. One that is silent for two of these is closed.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(10);

/// New rounds from one address.
pub(super) const NEW_ROUNDS: Rate = Rate { burst: 120, every: Duration::from_secs(5) };
/// New rooms from one address.
pub(super) const NEW_ROOMS: Rate = Rate { burst: 30, every: Duration::from_secs(10) };
/// Wrong room codes from one address. Right ones are not counted.
pub(super) const WRONG_CODES: Rate = Rate { burst: 60, every: Duration::from_secs(3) };
