//! Keeps Fusebook's games and boards in SQLite or PostgreSQL, and tells who is watching them.
//!
//! The database is the authority. A game is a numbered list of changes, and a process changes it
//! by appending the next number. If that is taken, it reads what it missed and tries again. So any
//! process can serve any game, and nobody hears of a change before it is committed.
//!
//! Open a [`Database`], start a [`Store`] on it, and [`find`](Games::find) a game to get a
//! [`Watcher`]. No rule of play is decided here.

mod boards;
mod clock;
mod database;
mod games;
mod location;
mod notices;
mod open;
mod review;
mod store;
mod watcher;

pub use boards::Boards;
pub use clock::Clock;
pub use database::{Census, Database};
pub use games::{Games, Loading};
pub use location::{BadLocation, Location};
pub use open::OpenError;
pub use store::{Store, Unavailable};
pub use watcher::Watcher;
