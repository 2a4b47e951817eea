//! Queries for leaderboard rows, their run files and the daily bombs.

use fusebook_game::Code;
use fusebook_game::board::{Board, Defusal, EntryKey, Listing, Owner, Row, RowKey};
use fusebook_game::daily::{Daily, Day};
use fusebook_game::race::Standings;
use sqlx::{query, query_as, query_scalar};

use crate::database::run;
use crate::{Database, OpenError, Store, Unavailable};

const CLEAR_STANDINGS: &str = "delete from standings where board = $1";

/// A row's name, seconds left, strikes, run and id.
type Listed = (String, i64, i64, String, String);

fn row((rank, (name, seconds_left, strikes, run, id)): (i64, Listed)) -> Row {
    Row { rank, name, seconds_left, strikes, run, id }
}

/// A store's boards. Every method fails only when the database does.
#[derive(Clone, Copy)]
pub struct Boards<'a>(&'a Store);

impl Store {
    /// Access to the leaderboard queries.
    pub fn boards(&self) -> Boards<'_> {
        Boards(self)
    }
}

/// Runs a query through the store's queue, on either backend.
macro_rules! ask {
    ($boards:expr, $db:ident => $query:expr) => {
        $boards.0.run(async { run!($boards.0.database, $db => $query) }).await
    };
}
impl Boards<'_> {
    /// Stores the win in a row, unless the existing row is at least as good. Either way,
    /// the row is then [renamed](Self::rename).
    pub async fn record(
        self,
        key: &RowKey,
        name: &str,
        name_revision: u32,
        defusal: &Defusal,
    ) -> Result<(), Unavailable> {
        let sql = "insert into results
                       (team, board, name, score, at, seconds_left, strikes, run, file, name_revision, owner)
                   values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
                   on conflict (team, board) do update set score = $4, at = $5, seconds_left = $6,
                       strikes = $7, run = $8, file = $9
                   where ($4, $5) < (results.score, results.at)";
        let (EntryKey { board, owner }, (score, at)) = (&key.entry, defusal.order());
        ask!(self, db => {
            let row = query(sql).bind(&key.id).bind(board.to_string()).bind(name);
            let row = row.bind(score).bind(at.0).bind(i64::from(defusal.seconds_left));
            let row = row.bind(i64::from(defusal.strikes)).bind(defusal.run_id(owner));
            let row = row.bind(&defusal.file).bind(i64::from(name_revision));
            row.bind(owner.key()).execute(db).await.map(drop)
        })?;
        self.rename(key, name, name_revision).await
    }

    /// Renames a row, unless it does not exist or its name has a higher revision.
    pub async fn rename(self, key: &RowKey, name: &str, revision: u32) -> Result<(), Unavailable> {
        let sql = "update results set name = $3, name_revision = $4
                   where team = $1 and board = $2 and name_revision <= $4
                   and (name, name_revision) <> ($3, $4)";
        let (team, board) = (&key.id, key.entry.board.to_string());
        ask!(self, db => {
            query(sql).bind(team).bind(board).bind(name).bind(i64::from(revision)).execute(db).await.map(drop)
        })
    }

    /// The size of all boards together.
    pub async fn bytes(self) -> Result<i64, Unavailable> {
        let sql =
            "select cast(bytes + (select coalesce(sum(length(teams)), 0) from standings) as bigint)
                   from leaderboard_size";
        ask!(self, db => query_scalar(sql).fetch_one(db).await)
    }

    /// Stores a race's standings, unless later ones are there.
    pub async fn record_standings(self, board: Board, new: &Standings) -> Result<(), Unavailable> {
        let sql = "insert into standings (board, revision, teams) values ($1, $2, $3)
                   on conflict (board) do update set revision = $2, teams = $3
                   where standings.revision < $2";
        let json = serde_json::to_string(new).expect("standings are plain data");
        ask!(self, db => {
            query(sql).bind(board.to_string()).bind(i64::from(new.revision)).bind(json).execute(db).await.map(drop)
        })
    }

    /// A race's standings. Other boards have none, and nor has a race that release 0.1 ran.
    pub async fn standings(self, board: Board) -> Result<Option<Standings>, Unavailable> {
        if board.is_public() {
            return Ok(None);
        }
        let sql = "select teams from standings where board = $1";
        let json: Option<String> =
            ask!(self, db => query_scalar(sql).bind(board.to_string()).fetch_optional(db).await)?;
        json.map(|json| serde_json::from_str(&json)).transpose().map_err(|_| {
            tracing::error!("a race's stored standings cannot be read");
            Unavailable
        })
    }

    /// Whether a board has neither rows nor standings.
    pub async fn is_empty(self, board: Board) -> Result<bool, Unavailable> {
        Ok(self.size(board).await? == 0 && self.standings(board).await?.is_none())
    }

    /// Deletes a race's rows and standings.
    pub async fn clear_race(self, code: Code) -> Result<(), Unavailable> {
        for sql in ["delete from results where board = $1", CLEAR_STANDINGS] {
            ask!(self, db => query(sql).bind(Board::Race(code).to_string()).execute(db).await.map(drop))?;
        }
        Ok(())
    }

    /// Deletes a row and its run file, if it exists.
    pub async fn remove(self, key: &RowKey) -> Result<(), Unavailable> {
        let sql = "delete from results where team = $1 and board = $2";
        let (team, board) = (&key.id, key.entry.board.to_string());
        ask!(self, db => query(sql).bind(team).bind(board).execute(db).await.map(drop))
    }

    /// Up to `count` rows after rank `after`, plus the reader's own rows.
    pub async fn listing(
        self,
        reader: &EntryKey,
        after: i64,
        count: i64,
    ) -> Result<Listing, Unavailable> {
        let (board, teams) = (reader.board, self.size(reader.board).await?);
        let rows = if after < teams { self.rows(board, after, count).await? } else { Vec::new() };
        Ok(Listing { board, teams, rows, own: self.rows_of(reader).await? })
    }

    /// How many rows a board has.
    pub async fn size(self, board: Board) -> Result<i64, Unavailable> {
        let sql = "select cast(coalesce(sum(teams), 0) as bigint) from tallies where board = $1";
        ask!(self, db => query_scalar(sql).bind(board.to_string()).fetch_one(db).await)
    }

    /// Up to `count` rows after rank `after`.
    pub async fn rows(self, board: Board, after: i64, count: i64) -> Result<Vec<Row>, Unavailable> {
        let sql = "select name, seconds_left, strikes, run, team from results where board = $1
                   order by score, at, run limit $2 offset $3";
        let rows = ask!(self, db => {
            query_as(sql).bind(board.to_string()).bind(count).bind(after).fetch_all(db).await
        });
        Ok((after + 1..).zip(rows?).map(row).collect())
    }

    /// An owner's rows, best first. Their ranks are summed from per-score tallies, so only rows
    /// with the same score are counted individually.
    pub async fn rows_of(self, key: &EntryKey) -> Result<Vec<Row>, Unavailable> {
        let sql = "select cast(1 + (
                       select coalesce(sum(teams), 0) from tallies where board = $2 and score < own.score
                   ) + (
                       select count(*) from results where board = $2 and score = own.score
                       and (at, run) < (own.at, own.run)
                   ) as bigint), name, seconds_left, strikes, run, team
                   from results as own where owner = $1 and board = $2 order by 1";
        let (owner, board) = (key.owner.key(), key.board.to_string());
        let own = ask!(self, db => query_as(sql).bind(owner).bind(board).fetch_all(db).await);
        let ranked = |(rank, name, left, strikes, run, id)| (rank, (name, left, strikes, run, id));
        Ok(own?.into_iter().map(ranked).map(row).collect())
    }

    /// The name on an owner's latest row of any board.
    pub async fn name_of(self, owner: &Owner) -> Result<Option<String>, Unavailable> {
        let sql = "select name from results where owner = $1 order by at desc limit 1";
        ask!(self, db => query_scalar(sql).bind(owner.key()).fetch_optional(db).await)
    }

    /// The run file of the row with this [`run`](Row::run).
    pub async fn run_file(self, board: Board, run: &str) -> Result<Option<String>, Unavailable> {
        // PostgreSQL fails on some text, such as a NUL.
        if !run.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Ok(None);
        }
        let sql = "select file from results where run = $1 and board = $2";
        ask!(self, db => query_scalar(sql).bind(run).bind(board.to_string()).fetch_optional(db).await)
    }

    /// A day's bomb, if it was ever drawn.
    pub async fn daily(self, day: Day) -> Result<Option<Daily>, Unavailable> {
        let sql = "select bomb from days where day = $1";
        let json: Option<String> =
            ask!(self, db => query_scalar(sql).bind(day.to_string()).fetch_optional(db).await)?;
        json.map(|json| serde_json::from_str(&json)).transpose().map_err(|error| {
            tracing::error!(%day, %error, "a stored daily bomb cannot be read");
            Unavailable
        })
    }

    /// Returns the stored bomb for `new`'s day, after inserting `new` if there is none.
    pub async fn daily_or(self, new: &Daily) -> Result<Daily, Unavailable> {
        if let Some(drawn) = self.daily(new.day).await? {
            return Ok(drawn);
        }
        let sql = "insert into days (day, bomb) values ($1, $2) on conflict do nothing";
        let (day, json) = (new.day, serde_json::to_string(new).expect("a bomb is plain data"));
        ask!(self, db => query(sql).bind(day.to_string()).bind(json).execute(db).await.map(drop))?;
        self.daily(day).await?.ok_or(Unavailable)
    }
}

impl Database {
    /// Deletes the row with this [`run`](Row::run), and returns its leaderboard and team name.
    pub async fn remove_row(&self, run: &str) -> Result<Option<(String, String)>, OpenError> {
        let sql = "delete from results where run = $1 returning board, name";
        Ok(run!(self, db => query_as(sql).bind(run).fetch_all(db).await)?.pop())
    }

    /// Deletes all of a board's rows and standings, and returns how many rows there were.
    pub async fn clear_board(&self, board: Board) -> Result<u64, OpenError> {
        self.require_latest_format().await?;
        // Small batches keep a running server's writes from waiting long.
        let sql = "delete from results where board = $1
                   and team in (select team from results where board = $1 limit 200)";
        let (board, mut total) = (&board.to_string(), 0);
        run!(self, db => query(CLEAR_STANDINGS).bind(board).execute(db).await.map(drop))?;
        loop {
            match run!(self, db => query(sql).bind(board).execute(db).await.map(|done| done.rows_affected()))?
            {
                0 => return Ok(total),
                deleted => total += deleted,
            }
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    }
}
