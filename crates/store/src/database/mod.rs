//! An open database. Its queries are in a file for each table, and are the same SQL in both kinds.

mod games;
mod processes;
mod settings;

use std::fs::File;

use sqlx::{PgPool, SqliteConnection, SqlitePool};

pub use self::games::Census;
pub(crate) use self::games::NewGame;

/// An open database with this release's tables.
pub struct Database {
    pub(crate) pool: Pool,
    /// The lock that keeps other processes off an SQLite file.
    pub(crate) _lock: Option<File>,
    /// A database in memory lasts while it has a connection, and a pool may close its own.
    pub(crate) _anchor: Option<SqliteConnection>,
}

pub(crate) enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Runs a query on whichever database it is. sqlx's types differ, so it is compiled once for each.
macro_rules! run {
    ($database:expr, $pool:ident => $query:expr) => {
        match &$database.pool {
            Pool::Sqlite($pool) => $query,
            Pool::Postgres($pool) => $query,
        }
    };
}
pub(crate) use run;

impl Database {
    pub(crate) async fn close(&self) {
        run!(self, pool => pool.close().await);
    }

    pub(crate) fn connections(&self) -> u32 {
        run!(self, pool => pool.options().get_max_connections())
    }
}
