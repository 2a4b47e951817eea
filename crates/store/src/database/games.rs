//! The queries for games and their changes.

use fusebook_game::limits::KEPT;
use fusebook_game::{Phase, Time};
use sqlx::{Result, query, query_as, query_scalar};

use super::{Database, Pool, run};

/// How many games of one kind have not ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Census {
    /// All of them.
    pub open: i64,
    /// Those to which somebody has connected.
    pub running: i64,
    /// Those from the group of addresses that was asked about.
    pub from_group: i64,
}

/// A row of `games`, as it is first written.
pub(crate) struct NewGame<'a> {
    pub(crate) id: &'a str,
    pub(crate) kind: &'a str,
    pub(crate) opened: Time,
    pub(crate) opening: &'a str,
    pub(crate) group: u16,
    pub(crate) due: Time,
}

impl Database {
    /// Says whether the id was free.
    pub(crate) async fn add_game(&self, game: NewGame<'_>) -> Result<bool> {
        let NewGame { id, kind, opened, opening, group, due } = game;
        let sql = "insert into games (id, kind, opened, opening, address_group, phase, due)
                   values ($1, $2, $3, $4, $5, 'waiting', $6) on conflict do nothing";
        run!(self, pool => {
            let game = query(sql).bind(id).bind(kind).bind(opened.0).bind(opening);
            Ok(game.bind(i64::from(group)).bind(due.0).execute(pool).await?.rows_affected() == 1)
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
        let sql = "insert into changes (game, number, at, events)
                   select id, $2, $3, $4 from games where id = $1 on conflict do nothing";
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
        let sql = "update games set phase = $2, due = coalesce($3, due)
                   where id = $1 and phase not in ('ended', $2)";
        run!(self, pool => query(sql).bind(id).bind(phase).bind(deletion).execute(pool).await.map(drop))
    }

    pub(crate) async fn census(&self, kind: &str, group: u16) -> Result<Census> {
        let sql = "select count(*), count(*) filter (where phase = 'running'),
                   count(*) filter (where address_group = $2) from games where kind = $1 and phase <> 'ended'";
        let (open, running, from_group) = run!(self, pool => {
            query_as(sql).bind(kind).bind(i64::from(group)).fetch_one(pool).await
        })?;
        Ok(Census { open, running, from_group })
    }

    /// An open game whose review is due. That is put off until `next`, so that no other process
    /// takes it too. Statements that lock one game at a time cannot deadlock.
    pub(crate) async fn claim_review(
        &self,
        kind: &str,
        now: Time,
        next: Time,
    ) -> Result<Option<String>> {
        let sql = "update games set due = $3 where due <= $2 and phase <> 'ended' and id = (
                       select id from games where kind = $1 and due <= $2 and phase <> 'ended'
                       order by due limit 1
                   ) returning id";
        let rows = run!(self, pool => {
            query_scalar(sql).bind(kind).bind(now.0).bind(next.0).fetch_all(pool).await
        });
        Ok(rows?.pop())
    }

    /// Deletes a game that has been kept long enough, and says whether there was one.
    pub(crate) async fn delete_game(&self, kind: &str, now: Time) -> Result<bool> {
        let sql = "delete from games where id = (
                       select id from games where kind = $1 and due <= $2 and phase = 'ended'
                       order by due limit 1
                   )";
        run!(self, pool => Ok(query(sql).bind(kind).bind(now.0).execute(pool).await?.rows_affected() == 1))
    }
}
