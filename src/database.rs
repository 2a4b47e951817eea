//! The `--database` setting, which several subcommands take.

use std::error::Error;
use std::io;
use std::path::PathBuf;

use fusebook_engine::run::SigningKey;
use fusebook_store::{Database, Location, OpenError};

use crate::args::refuse;

#[derive(Debug, clap::Args)]
pub(crate) struct DatabaseArg {
    /// A SQLite file's path, a postgres:// URL, or `memory` [default: a file in your data folder]
    // This is read here and not by clap, whose help and errors would repeat a password.
    #[arg(long, env = "FUSEBOOK_DATABASE", hide_env_values = true, value_name = "WHERE")]
    database: Option<String>,
}

impl DatabaseArg {
    /// The database that was named, if one was.
    fn named(&self) -> Option<Location> {
        let location = self.database.as_deref()?.parse();
        Some(location.unwrap_or_else(|error| {
            refuse(format_args!("error: invalid value for '--database': {error}"))
        }))
    }

    /// The database that was named, or the default one.
    pub(crate) fn location(&self) -> io::Result<Location> {
        self.named().map_or_else(|| default_file().map(Location::File), Ok)
    }

    /// Opens it to serve from. A default one that cannot be used gives way to memory.
    pub(crate) async fn open(&self) -> Result<Database, String> {
        if let Some(location) = self.named() {
            return open(&location).await;
        }
        let default = async {
            let path = default_file().map_err(|error| error.to_string())?;
            // If this fails, so does the file, and its error names the path.
            _ = path.parent().map(std::fs::create_dir_all);
            open(&Location::File(path)).await
        };
        match default.await {
            Ok(database) => Ok(database),
            Err(cause) => {
                tracing::warn!("{cause}; running from memory, so a restart will end all games");
                Database::open(&Location::Memory)
                    .await
                    .map_err(|error| cannot_use(&Location::Memory, &error))
            }
        }
    }

    /// The key that a server has kept there. The default database need not exist.
    pub(crate) fn signing_key(&self) -> Result<Option<SigningKey>, Box<dyn Error>> {
        let Ok(location @ (Location::File(_) | Location::Postgres(_))) = self.location() else {
            return Ok(None);
        };
        match block_on(async { Database::read(&location).await?.secret().await })? {
            Ok(secret) => Ok(secret.map(|secret| SigningKey::new(secret.as_bytes()))),
            Err(_) if self.database.is_none() => Ok(None),
            Err(error) => Err(cannot_use(&location, &error).into()),
        }
    }
}

async fn open(location: &Location) -> Result<Database, String> {
    let database = Database::open(location).await.map_err(|error| cannot_use(location, &error))?;
    tracing::info!(database = %location, "games are kept here");
    Ok(database)
}

pub(crate) fn cannot_use(location: &Location, error: &OpenError) -> String {
    format!("cannot use the database {location}: {error}")
}

/// Runs a subcommand's one piece of asynchronous work.
pub(crate) fn block_on<T>(work: impl Future<Output = T>) -> io::Result<T> {
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work))
}

fn default_file() -> io::Result<PathBuf> {
    let folder = dirs::data_local_dir()
        .ok_or_else(|| io::Error::other("there is no data folder for a database"))?;
    Ok(folder.join("fusebook").join("fusebook.db"))
}
