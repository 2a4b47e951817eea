//! The rows of boards with their run files, and each day's bomb.

use fusebook_game::board::{Board, Contender, Defusal, Listing, Row, Team};
use fusebook_game::daily::{Daily, Day};
use sqlx::{query, query_as, query_scalar};

use crate::database::{Pool, run};
use crate::{Database, OpenError, Store, Unavailable};

/// A row's name, seconds left, strikes and run.
type Listed = (String, i64, i64, String);

fn row((rank, (name, seconds_left, strikes, run)): (i64, Listed)) -> Row {
    Row { rank, name, seconds_left, strikes, run }
}

/// A store's boards. Every method fails only when the database does.
#[derive(Clone, Copy)]
pub struct Boards<'a>(&'a Store);

impl Store {
    /// Its boards.
    pub fn boards(&self) -> Boards<'_> {
        Boards(self)
    }
}

/// Runs a statement in its turn, on whichever database it is.
macro_rules! ask {
    ($boards:expr, $pool:ident => $query:expr) => {
        $boards.0.run(async { run!($boards.0.database, $pool => $query) }).await
    };
}

#[expect(clippy::missing_errors_doc, reason = "the type says it once for all")]
impl Boards<'_> {
    /// Makes this the team's row, unless it has one as good. Either way the row takes the name.
    pub async fn record(
        self,
        contender: &Contender,
        name: &str,
        defusal: &Defusal,
    ) -> Result<(), Unavailable> {
        let sql = "insert into results
                       (team, board, name, score, at, seconds_left, strikes, run, file)
                   values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
                   on conflict (team, board) do update set score = $4, at = $5, seconds_left = $6,
                       strikes = $7, run = $8, file = $9
                   where ($4, $5) < (results.score, results.at)";
        let (Contender { board, team }, (score, at)) = (contender, defusal.order());
        ask!(self, pool => {
            let row = query(sql).bind(team.key()).bind(board.to_string()).bind(name);
            let row = row.bind(score).bind(at.0).bind(i64::from(defusal.seconds_left));
            let row = row.bind(i64::from(defusal.strikes)).bind(defusal.run_id(team));
            row.bind(&defusal.file).execute(pool).await.map(drop)
        })?;
        self.rename(contender, name).await
    }

    /// Renames the team's row, if it has one.
    pub async fn rename(self, contender: &Contender, name: &str) -> Result<(), Unavailable> {
        let sql = "update results set name = $3 where team = $1 and board = $2 and name <> $3";
        let (team, board) = (contender.team.key(), contender.board.to_string());
        ask!(self, pool => query(sql).bind(team).bind(board).bind(name).execute(pool).await.map(drop))
    }

    /// Deletes the team's row and its run file, if it has one.
    pub async fn remove(self, contender: &Contender) -> Result<(), Unavailable> {
        let sql = "delete from results where team = $1 and board = $2";
        let (team, board) = (contender.team.key(), contender.board.to_string());
        ask!(self, pool => query(sql).bind(team).bind(board).execute(pool).await.map(drop))
    }

    /// Up to `count` rows from the one after rank `after`, with the reader's own.
    pub async fn listing(
        self,
        reader: &Contender,
        after: i64,
        count: i64,
    ) -> Result<Listing, Unavailable> {
        let (board, teams) = (reader.board, self.size(reader.board).await?);
        let rows = if after < teams { self.rows(board, after, count).await? } else { Vec::new() };
        Ok(Listing { board, teams, rows, own: self.row_of(reader).await? })
    }

    /// How many rows a board has.
    pub async fn size(self, board: Board) -> Result<i64, Unavailable> {
        let sql = "select cast(coalesce(sum(teams), 0) as bigint) from tallies where board = $1";
        ask!(self, pool => query_scalar(sql).bind(board.to_string()).fetch_one(pool).await)
    }

    /// Up to `count` rows, from the one after rank `after`.
    pub async fn rows(self, board: Board, after: i64, count: i64) -> Result<Vec<Row>, Unavailable> {
        let sql = "select name, seconds_left, strikes, run from results where board = $1
                   order by score, at, run limit $2 offset $3";
        let rows = ask!(self, pool => {
            query_as(sql).bind(board.to_string()).bind(count).bind(after).fetch_all(pool).await
        });
        Ok((after + 1..).zip(rows?).map(row).collect())
    }

    /// The team's row. Of those ahead of it, only the ones with the same score are counted singly.
    pub async fn row_of(self, contender: &Contender) -> Result<Option<Row>, Unavailable> {
        let sql = "select cast(1 + (
                       select coalesce(sum(teams), 0) from tallies where board = $2 and score < own.score
                   ) + (
                       select count(*) from results where board = $2 and score = own.score
                       and (at, run) < (own.at, own.run)
                   ) as bigint), name, seconds_left, strikes, run
                   from results as own where team = $1 and board = $2";
        let (team, board) = (contender.team.key(), contender.board.to_string());
        let own =
            ask!(self, pool => query_as(sql).bind(team).bind(board).fetch_optional(pool).await);
        Ok(own?.map(|(rank, name, left, strikes, run)| row((rank, (name, left, strikes, run)))))
    }

    /// The name on the team's latest row of any board.
    pub async fn name_of(self, team: &Team) -> Result<Option<String>, Unavailable> {
        let sql = "select name from results where team = $1 order by at desc limit 1";
        ask!(self, pool => query_scalar(sql).bind(team.key()).fetch_optional(pool).await)
    }

    /// The run file of the row with this [`run`](Row::run).
    pub async fn run_file(self, board: Board, run: &str) -> Result<Option<String>, Unavailable> {
        // PostgreSQL fails on some text, such as a NUL, and a failed query pauses every game.
        if !run.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Ok(None);
        }
        let sql = "select file from results where run = $1 and board = $2";
        ask!(self, pool => query_scalar(sql).bind(run).bind(board.to_string()).fetch_optional(pool).await)
    }

    /// A day's bomb, if it was ever drawn.
    pub async fn daily(self, day: Day) -> Result<Option<Daily>, Unavailable> {
        let sql = "select bomb from days where day = $1";
        let json: Option<String> =
            ask!(self, pool => query_scalar(sql).bind(day.to_string()).fetch_optional(pool).await)?;
        json.map(|json| serde_json::from_str(&json)).transpose().map_err(|error| {
            tracing::error!(%day, %error, "a stored daily bomb cannot be read");
            Unavailable
        })
    }

    /// The bomb of `new`'s day, which is `new` unless another was drawn first.
    #[expect(clippy::missing_panics_doc, reason = "plain data always has a JSON form")]
    pub async fn daily_or(self, new: &Daily) -> Result<Daily, Unavailable> {
        if let Some(drawn) = self.daily(new.day).await? {
            return Ok(drawn);
        }
        let sql = "insert into days (day, bomb) values ($1, $2) on conflict do nothing";
        let (day, json) = (new.day, serde_json::to_string(new).expect("a bomb is plain data"));
        ask!(self, pool => query(sql).bind(day.to_string()).bind(json).execute(pool).await.map(drop))?;
        self.daily(day).await?.ok_or(Unavailable)
    }
}

impl Database {
    /// Deletes the row with this [`run`](Row::run), and gives its board and its name.
    ///
    /// # Errors
    ///
    /// When the database fails.
    pub async fn remove_row(&self, run: &str) -> Result<Option<(String, String)>, OpenError> {
        let sql = "delete from results where run = $1 returning board, name";
        Ok(run!(self, pool => query_as(sql).bind(run).fetch_all(pool).await)?.pop())
    }
}
