//! An open database. `sqlite` and `postgres` open one, and the other files hold the queries.

mod backup;
mod games;
mod migrations;
mod postgres;
mod processes;
mod settings;
mod sqlite;

use std::io;

pub use self::backup::{back_up, restore};
pub use self::games::GameCounts;
pub(crate) use self::games::{LogEntry, NewChange, NewGame, Schedule};
use self::postgres::Postgres;
pub(crate) use self::processes::ProcessRow;
use self::sqlite::Sqlite;
use crate::{Location, OpenError};

/// An open database.
pub struct Database(pub(crate) Backend);

pub(crate) enum Backend {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

/// Runs a query on a connection to either backend. sqlx's types differ, so it is compiled twice.
macro_rules! run {
    ($database:expr, $connection:ident => $query:expr) => {
        match &$database.0 {
            $crate::database::Backend::Sqlite(sqlite) => {
                let $connection = &mut *sqlite.connection().await?;
                $query
            }
            $crate::database::Backend::Postgres(postgres) => {
                let mut checkout = postgres.checkout().await?;
                let $connection = checkout.connection();
                let result = $query;
                checkout.finish(result)
            }
        }
    };
}
pub(crate) use run;

impl Database {
    /// Opens a database to serve games from, and creates or migrates its tables. A database that is
    /// refused is left as it was.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        Ok(Self(match location {
            Location::Memory => Backend::Sqlite(Sqlite::in_memory().await?),
            Location::File(path) => Backend::Sqlite(Sqlite::open(path).await?),
            Location::Postgres(url) => Backend::Postgres(Postgres::open(url).await?),
        }))
    }

    /// Opens a database that a server may be using, without migrating it.
    pub async fn attach(location: &Location, is_read_only: bool) -> Result<Self, OpenError> {
        Ok(Self(match location {
            Location::Memory => return Err(io::Error::other("nothing is stored there").into()),
            Location::File(path) => Backend::Sqlite(Sqlite::attach(path, is_read_only).await?),
            Location::Postgres(url) => Backend::Postgres(Postgres::attach(url).await?),
        }))
    }

    /// Refuses an [attached](Self::attach) database that no server of this release has opened yet.
    pub(crate) async fn require_latest_format(&self) -> Result<(), OpenError> {
        let sql = "select max(version) from fusebook_migrations";
        let format: i64 = run!(self, db => sqlx::query_scalar(sql).fetch_one(db).await)?;
        // Both backends number their migrations alike.
        let is_older = migrations::sqlite().version_exists(format + 1);
        if is_older { Err(OpenError::Older(format)) } else { Ok(()) }
    }

    /// Closes all connections, which checkpoints SQLite's write-ahead log.
    pub async fn close(&self) {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.close().await,
            Backend::Postgres(postgres) => postgres.close().await,
        }
    }

    pub(crate) fn postgres(&self) -> Option<&Postgres> {
        if let Backend::Postgres(postgres) = &self.0 { Some(postgres) } else { None }
    }

    /// Whether other processes may change games too.
    pub(crate) fn is_shared(&self) -> bool {
        self.postgres().is_some()
    }

    /// Drops the pooled connections. After a failover they may hang, or lead to a read-only server.
    pub(crate) fn reconnect(&self) {
        self.postgres().into_iter().for_each(Postgres::discard_connections);
    }
}
