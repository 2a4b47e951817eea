//! The queries for processes and their heartbeats.

use fusebook_game::ProcessId;
use sqlx::{Result, query, query_as, query_scalar};

use super::{Database, Pool, run};

impl Database {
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
}
