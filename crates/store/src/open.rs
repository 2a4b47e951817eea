//! Opening a database: making sure that it is Fusebook's, and bringing its tables up to date.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::pool::PoolOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqlitePool, query, query_scalar};

use crate::Location;
use crate::database::{Database, Pool};

/// The migrations, oldest first. One that has been released is never edited.
const SQLITE: &[&str] = &[include_str!("../migrations/sqlite/1.sql")];
const POSTGRES: &[&str] = &[include_str!("../migrations/postgres/1.sql")];

/// The table that lists the migrations that have been run. It also marks a database as Fusebook's.
const VERSIONS: &str = "fusebook_migrations";

/// A process's connections to PostgreSQL, besides the one that listens.
const POSTGRES_CONNECTIONS: u32 = 9;
const CONNECT_TIME: Duration = Duration::from_secs(10);

/// Why a database cannot be used. The message follows the database's name.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Its file cannot be made, read or written.
    #[error("{0}")]
    File(#[from] io::Error),
    /// Another process has its file.
    #[error("another Fusebook is using it")]
    Held,
    /// It is damaged, or no database at all.
    #[error("it is corrupt ({0})")]
    Corrupt(String),
    /// It is some other program's.
    #[error("it is not Fusebook's: it has a table named {0:?}")]
    Foreign(String),
    /// It has a migration that this release does not know.
    #[error("it is from a newer release of Fusebook, with format {0}")]
    Newer(i64),
    /// The server is silent.
    #[error("no answer within {} s", CONNECT_TIME.as_secs())]
    Silent,
    /// Anything else.
    #[error("{}", .0.to_string().replace('\n', " "))]
    Other(sqlx::Error),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        // SQLite's SQLITE_CORRUPT and SQLITE_NOTADB.
        match error.as_database_error() {
            Some(cause) if matches!(cause.code().as_deref(), Some("11" | "26")) => {
                Self::Corrupt(cause.message().to_owned())
            }
            _ => Self::Other(error),
        }
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(version) => Self::Newer(version),
            other => Self::Other(other.into()),
        }
    }
}

impl Database {
    /// Opens a database to serve games from, and makes or upgrades its tables.
    ///
    /// # Errors
    ///
    /// When it cannot be reached or written, or is not this release's to change. It is then as it was.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let database = match location {
            Location::Memory => {
                let options: SqliteConnectOptions = "sqlite::memory:".parse()?;
                let anchor = Some(options.connect().await?);
                Self { pool: Pool::Sqlite(sqlite_pool(options)), _lock: None, _anchor: anchor }
            }
            Location::File(path) => open_file(path).await?,
            Location::Postgres(_) => Self::read(location).await?,
        };
        match &database.pool {
            Pool::Sqlite(pool) => migrator(SQLITE).run(pool).await?,
            // sqlx takes a lock for this, so replicas may start together.
            Pool::Postgres(pool) => migrator(POSTGRES).run(pool).await?,
        }
        Ok(database)
    }

    /// Opens a database to read from, which a server may be using.
    ///
    /// # Errors
    ///
    /// When it is missing, cannot be reached, or is not this release's.
    pub async fn read(location: &Location) -> Result<Self, OpenError> {
        let pool = match location {
            Location::Memory => return Err(io::Error::other("nothing is kept there").into()),
            Location::File(path) => Pool::Sqlite(read_file(path).await?),
            Location::Postgres(options) => {
                let opening = tokio::time::timeout(CONNECT_TIME, read_postgres(options));
                Pool::Postgres(opening.await.or(Err(OpenError::Silent))??)
            }
        };
        Ok(Self { pool, _lock: None, _anchor: None })
    }

    /// Opens a database to change a row of, which a server may be using.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub async fn edit(location: &Location) -> Result<Self, OpenError> {
        let mut database = Self::read(location).await?;
        if let Location::File(path) = location {
            database.close().await;
            let options = SqliteConnectOptions::new().filename(path.canonicalize()?);
            database.pool = Pool::Sqlite(sqlite_pool(options));
        }
        Ok(database)
    }

    /// Copies an SQLite file as of one moment, while a server may be writing to it.
    ///
    /// # Errors
    ///
    /// When the database cannot be read, or the copy exists already or cannot be written.
    pub async fn back_up(path: &Path, copy: &Path) -> Result<(), OpenError> {
        let pool = read_file(path).await?;
        let copy = std::path::absolute(copy)?;
        let name = copy.to_str().ok_or_else(|| io::Error::other("the name is not Unicode"))?;
        private_file().create_new(true).open(&copy)?;
        let copied = query("vacuum into $1").bind(name).execute(&pool).await;
        pool.close().await;
        // Half a copy must not pass for a backup.
        Ok(copied.map(drop).inspect_err(|_| _ = std::fs::remove_file(&copy))?)
    }
}

async fn open_file(path: &Path) -> Result<Database, OpenError> {
    // SQLite would take a name that starts with `file:` for a URL.
    let path = &std::path::absolute(path)?;
    private_file().create(true).open(path)?;
    read_file(path).await?.close().await;

    // A lock on the database's own file would get in the way of SQLite's.
    let lock = private_file().create(true).open(path.with_added_extension("lock"))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::Held,
        TryLockError::Error(error) => error.into(),
    })?;
    // With these two, a commit outlives the process without waiting for the disk.
    let options = SqliteConnectOptions::new()
        .filename(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Normal);
    Ok(Database { pool: Pool::Sqlite(sqlite_pool(options)), _lock: Some(lock), _anchor: None })
}

async fn read_file(path: &Path) -> Result<SqlitePool, OpenError> {
    let pool =
        sqlite_pool(SqliteConnectOptions::new().filename(path.canonicalize()?).read_only(true));
    let verdict: String = query_scalar("pragma quick_check(1)").fetch_one(&pool).await?;
    if verdict != "ok" {
        return Err(OpenError::Corrupt(verdict.lines().last().unwrap_or_default().to_owned()));
    }
    let tables = query_scalar("select name from sqlite_schema where type = 'table'");
    if is_ours(tables.fetch_all(&pool).await?)? {
        let newest = query_scalar("select max(version) from fusebook_migrations");
        let newest: Option<i64> = newest.fetch_one(&pool).await?;
        if let Some(newer) = newest.filter(|&newest| !migrator(SQLITE).version_exists(newest)) {
            return Err(OpenError::Newer(newer));
        }
    }
    Ok(pool)
}

async fn read_postgres(options: &PgConnectOptions) -> Result<sqlx::PgPool, OpenError> {
    // A pool would try again and again, and then name no cause.
    let mut connection = options.connect().await?;
    let tables =
        query_scalar("select tablename::text from pg_tables where schemaname = current_schema()");
    is_ours(tables.fetch_all(&mut connection).await?)?;
    connection.close().await?;
    let pool = PoolOptions::new().max_connections(POSTGRES_CONNECTIONS);
    Ok(pool.connect_lazy_with(options.clone()))
}

/// Whether these are Fusebook's tables. An empty database is nobody's yet.
fn is_ours(mut tables: Vec<String>) -> Result<bool, OpenError> {
    if tables.iter().any(|table| table == VERSIONS) {
        return Ok(true);
    }
    tables.pop().map_or(Ok(false), |table| Err(OpenError::Foreign(table)))
}

/// SQLite has one writer, and a queue is a quicker way to wait for it than a busy timeout.
fn sqlite_pool(options: SqliteConnectOptions) -> SqlitePool {
    let pool = PoolOptions::new().max_connections(1).test_before_acquire(false);
    pool.idle_timeout(None).max_lifetime(None).connect_lazy_with(options)
}

/// The database holds the signing key, so only its owner may read it.
fn private_file() -> std::fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

fn migrator(steps: &[&'static str]) -> Migrator {
    let step = |(version, sql): (i64, &&'static str)| {
        Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    let mut migrator = Migrator::with_migrations((1..).zip(steps).map(step).collect());
    migrator.dangerous_set_table_name(VERSIONS);
    migrator
}
