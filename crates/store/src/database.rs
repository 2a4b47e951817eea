//! The queries for processes and games. Each is the same SQL in both databases.

use std::fs::File;

use fusebook_game::limits::KEPT;
use fusebook_game::{Phase, ProcessId, Time, Token};
use sqlx::{PgPool, Result, SqliteConnection, SqlitePool, query, query_as, query_scalar};

use crate::OpenError;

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

/// How many games of one kind have not ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Census {
    /// All of them.
    pub open: i64,
    /// Those to which somebody has connected.
    pub running: i64,
    /// Those from the origin that was asked about.
    pub from_origin: i64,
}

/// A row of `games`, as it is first written.
pub(crate) struct NewGame<'a> {
    pub(crate) id: &'a str,
    pub(crate) kind: &'a str,
    pub(crate) opened: Time,
    pub(crate) opening: &'a str,
    pub(crate) origin: u16,
    pub(crate) review: Time,
}

impl Database {
    /// The key that signs run files, if one has been made.
    ///
    /// # Errors
    ///
    /// When the database fails.
    pub async fn secret(&self) -> Result<Option<String>, OpenError> {
        let sql = "select value from settings where name = 'secret'";
        Ok(run!(self, pool => query_scalar(sql).fetch_optional(pool).await)?)
    }

    /// The key that signs run files, which is `new` unless there is one already.
    ///
    /// # Errors
    ///
    /// When the database fails.
    pub async fn secret_or(&self, new: &str) -> Result<String, OpenError> {
        self.setting_or("secret", new).await
    }

    /// The key that proves that a manual was drawn, which is `new` unless there is one already.
    ///
    /// # Errors
    ///
    /// When the database fails.
    pub async fn draw_key_or(&self, new: Token) -> Result<Token, OpenError> {
        let key = self.setting_or("draws", &new.to_string()).await?;
        key.parse().map_err(|error| OpenError::Corrupt(format!("the key for draws: {error}")))
    }

    async fn setting_or(&self, name: &str, new: &str) -> Result<String, OpenError> {
        let sql = "insert into settings values ($1, $2) on conflict do nothing";
        run!(self, pool => query(sql).bind(name).bind(new).execute(pool).await.map(drop))?;
        let sql = "select value from settings where name = $1";
        Ok(run!(self, pool => query_scalar(sql).bind(name).fetch_one(pool).await)?)
    }

    pub(crate) async fn close(&self) {
        run!(self, pool => pool.close().await);
    }

    pub(crate) fn connections(&self) -> u32 {
        run!(self, pool => pool.options().get_max_connections())
    }

    /// Adds a process, and gives its id and the time. The `former` one, and under SQLite any other,
    /// is then known to be gone.
    pub(crate) async fn add_process(&self, former: Option<ProcessId>) -> Result<(i64, i64)> {
        let (former, is_alone) = (former.map(|id| id.0), matches!(self.pool, Pool::Sqlite(_)));
        let sql = "update processes set stopped = true where not stopped and (id = $1 or $2)";
        run!(self, pool => query(sql).bind(former).bind(is_alone).execute(pool).await.map(drop))?;
        let sql = "insert into processes (heartbeat) select now from clock returning id, heartbeat";
        // Reading every row lets SQLite finish the statement, and so report a failed commit.
        let rows = run!(self, pool => query_as(sql).fetch_all(pool).await)?;
        rows.into_iter().next().ok_or(sqlx::Error::RowNotFound)
    }

    /// Writes a heartbeat and gives its time, unless the one before is more than `patience` old.
    pub(crate) async fn beat(
        &self,
        id: ProcessId,
        patience: i64,
        is_last: bool,
    ) -> Result<Option<i64>> {
        let sql = "update processes set heartbeat = (select now from clock), stopped = $3
                   where id = $1 and not stopped and heartbeat + $2 > (select now from clock)
                   returning heartbeat";
        let rows = run!(self, pool => {
            query_scalar(sql).bind(id.0).bind(patience).bind(is_last).fetch_all(pool).await
        });
        Ok(rows?.pop())
    }

    /// Each process, its heartbeat, and whether that is its last.
    pub(crate) async fn heartbeats(&self, patience: i64) -> Result<Vec<(i64, i64, bool)>> {
        let sql = "select id, heartbeat, stopped or heartbeat + $1 <= now from processes, clock";
        run!(self, pool => query_as(sql).bind(patience).fetch_all(pool).await)
    }

    /// Deletes the processes whose heartbeat is older than this.
    pub(crate) async fn delete_processes(&self, age: i64) -> Result<()> {
        let sql = "delete from processes where heartbeat + $1 < (select now from clock)";
        run!(self, pool => query(sql).bind(age).execute(pool).await.map(drop))
    }

    /// Says whether the id was free.
    pub(crate) async fn add_game(&self, game: NewGame<'_>) -> Result<bool> {
        let NewGame { id, kind, opened, opening, origin, review } = game;
        let sql =
            "insert into games values ($1, $2, $3, $4, $5, 'waiting', $6) on conflict do nothing";
        run!(self, pool => {
            let game = query(sql).bind(id).bind(kind).bind(opened.0).bind(opening);
            Ok(game.bind(i64::from(origin)).bind(review.0).execute(pool).await?.rows_affected() == 1)
        })
    }

    /// When a game was opened, and from what.
    pub(crate) async fn opening(&self, kind: &str, id: &str) -> Result<Option<(i64, String)>> {
        let sql = "select opened, opening from games where id = $1 and kind = $2";
        run!(self, pool => query_as(sql).bind(id).bind(kind).fetch_optional(pool).await)
    }

    /// The time and the events of each change after this one.
    pub(crate) async fn changes_after(&self, id: &str, number: i64) -> Result<Vec<(i64, String)>> {
        let sql = "select at, events from changes where game = $1 and number > $2 order by number";
        run!(self, pool => query_as(sql).bind(id).bind(number).fetch_all(pool).await)
    }

    /// Says whether it was added. It is not if its number is taken, or its game has been deleted.
    pub(crate) async fn append(
        &self,
        id: &str,
        number: i64,
        at: Time,
        events: &str,
    ) -> Result<bool> {
        let sql = "insert into changes select id, $2, $3, $4 from games where id = $1
                   on conflict do nothing";
        run!(self, pool => {
            let change = query(sql).bind(id).bind(number).bind(at.0).bind(events);
            Ok(change.execute(pool).await?.rows_affected() == 1)
        })
    }

    pub(crate) async fn set_phase(&self, id: &str, phase: Phase) -> Result<()> {
        let (phase, deletion) = match phase {
            Phase::Waiting => ("waiting", None),
            Phase::Running => ("running", None),
            Phase::Ended { at, .. } => ("ended", Some((at + KEPT).0)),
        };
        let sql = "update games set phase = $2, review = coalesce($3, review)
                   where id = $1 and phase not in ('ended', $2)";
        run!(self, pool => query(sql).bind(id).bind(phase).bind(deletion).execute(pool).await.map(drop))
    }

    pub(crate) async fn census(&self, kind: &str, origin: u16) -> Result<Census> {
        let sql = "select count(*), count(*) filter (where phase = 'running'),
                   count(*) filter (where origin = $2) from games where kind = $1 and phase <> 'ended'";
        let (open, running, from_origin) = run!(self, pool => query_as(sql).bind(kind).bind(i64::from(origin)).fetch_one(pool).await)?;
        Ok(Census { open, running, from_origin })
    }

    /// An open game whose review is due. That is put off until `next`, so that no other process
    /// takes it too. Statements that lock one game at a time cannot deadlock.
    pub(crate) async fn claim_review(
        &self,
        kind: &str,
        now: Time,
        next: Time,
    ) -> Result<Option<String>> {
        let sql = "update games set review = $3 where review <= $2 and phase <> 'ended' and id = (
                       select id from games where kind = $1 and review <= $2 and phase <> 'ended'
                       order by review limit 1
                   ) returning id";
        let rows = run!(self, pool => query_scalar(sql).bind(kind).bind(now.0).bind(next.0).fetch_all(pool).await);
        Ok(rows?.pop())
    }

    /// Deletes a game that has been kept long enough, and says whether there was one.
    pub(crate) async fn delete_game(&self, kind: &str, now: Time) -> Result<bool> {
        let sql = "delete from games where id = (
                       select id from games where kind = $1 and review <= $2 and phase = 'ended'
                       order by review limit 1
                   )";
        run!(self, pool => Ok(query(sql).bind(kind).bind(now.0).execute(pool).await?.rows_affected() == 1))
    }
}
