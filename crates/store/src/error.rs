//! The ways in which opening and using a database can fail.

use std::io;

use sqlx::migrate::MigrateError;

/// The database could not be used for this request. The cause has been logged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the database is not available")]
pub struct Unavailable;

/// Why a command failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CommandError<R> {
    /// The game's rules refused it.
    Refused(R),
    /// The database failed, so the command may or may not have been stored.
    Unavailable,
}

impl<R> From<Unavailable> for CommandError<R> {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
    }
}

/// Why a database cannot be used, and the remedy. The message follows the database's name.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Its file cannot be created, read or written.
    #[error("{0}")]
    File(#[from] io::Error),
    /// Another process holds the file's lock.
    #[error("another Fusebook is using it; stop that one, or name another file with --database")]
    Locked,
    /// The file is damaged, or is not a database.
    #[error("it is corrupt ({0}); restore a backup, or move it away to start afresh")]
    Corrupt(String),
    /// The file belongs to another program.
    #[error("it is not Fusebook's: it has a table named {0:?}; name another with --database")]
    ForeignFile(String),
    /// The file to restore is damaged, empty or another program's.
    #[error("that is not a Fusebook backup ({0}); nothing was changed")]
    NotABackup(String),
    /// The PostgreSQL database or schema belongs to another program.
    #[error(
        "it is not Fusebook's: it has a table named {0:?}; to share it, give Fusebook a schema of \
         its own, as with schema=fusebook in the URL"
    )]
    ForeignSchema(String),
    /// No schema on PostgreSQL's search path exists.
    #[error(
        "no schema on its search_path exists; write schema=NAME in the URL to have one created"
    )]
    NoSchema,
    /// PostgreSQL would reject some players' names.
    #[error("its encoding is {0}, which cannot hold every name; create one with ENCODING 'UTF8'")]
    NotUtf8(String),
    /// It has a migration that this release does not know.
    #[error(
        "it is from a newer release of Fusebook, with format {0}; upgrade, or restore an older backup"
    )]
    Newer(i64),
    /// It lacks a migration, which only a server runs.
    #[error("it has the older format {0}; start this release's server once to upgrade it")]
    Older(i64),
    /// The server did not respond in time.
    #[error("no answer within {0} s")]
    Timeout(u64),
    /// Anything else.
    #[error("{}{}", .0.to_string().replace('\n', " "), tls_remedy(.0))]
    Other(sqlx::Error),
}

/// sqlx wraps rustls's errors in I/O errors, which leaves only their text to go by.
fn tls_remedy(error: &sqlx::Error) -> &'static str {
    let remedies = [
        (
            "UnsupportedCertVersion",
            "; the server's certificate is X.509 version 1: reissue it as version 3, which any \
             subjectAltName makes it",
        ),
        ("UnknownIssuer", "; name the server's certificate authority with sslrootcert=FILE"),
        ("not valid for name", "; connect by a host name that is in the server's certificate"),
    ];
    let text = error.to_string();
    remedies.into_iter().find(|(cause, _)| text.contains(cause)).map_or("", |(_, remedy)| remedy)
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
