//! Where a database is, as an operator names it.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;

/// Where a database is. It prints without its password.
#[derive(Clone)]
pub enum Location {
    /// SQLite, for as long as the process lasts.
    Memory,
    /// SQLite, in this file.
    File(PathBuf),
    /// A PostgreSQL server.
    Postgres(Box<PgConnectOptions>),
}

/// Text that names no database. The message repeats none of it, since it may hold a password.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a file's path, `memory`, or a URL such as postgres://user:password@host/name, \
     with any / ? # @ in the password percent-encoded"
)]
pub struct BadLocation;

impl FromStr for Location {
    type Err = BadLocation;

    fn from_str(text: &str) -> Result<Self, BadLocation> {
        match text.trim().split_once("://") {
            Some(("postgres" | "postgresql", rest)) => {
                // A raw slash would end the password early, and the rest would pass for a name.
                let path = rest.split_once(['/', '?', '#']).map_or("", |(_, path)| path);
                if path.split('=').next().is_some_and(|name| name.contains('@')) {
                    return Err(BadLocation);
                }
                Ok(Self::Postgres(Box::new(text.trim().parse().or(Err(BadLocation))?)))
            }
            Some(_) => Err(BadLocation),
            None if text == "memory" => Ok(Self::Memory),
            // These are mistyped URLs and libpq's other syntax, not files to create.
            None if text.contains("password=") || text.contains(':') && text.contains('@') => {
                Err(BadLocation)
            }
            None if text.is_empty() => Err(BadLocation),
            None => Ok(Self::File(text.into())),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("memory"),
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_password_is_printed_however_it_is_written() {
        for (text, printed) in [
            ("memory", Some("memory")),
            ("games/a b.db", Some("games/a b.db")),
            ("postgres://me:secret@db:5/games?sslmode=require", Some("postgres://db:5/games")),
            ("postgresql://db:5/games?password=secret@", Some("postgres://db:5/games")),
            ("postgres://me:12/secret@db/games", None),
            ("postgres://me:secret@db:port/games", None),
            ("postgres:/me:secret@db/games", None),
            ("mysql://me:secret@db/games", None),
            ("host=db password=secret", None),
        ] {
            let location = text.parse::<Location>().ok().map(|location| format!("{location:?}"));
            assert_eq!(location.as_deref(), printed, "{text}");
        }
    }
}
