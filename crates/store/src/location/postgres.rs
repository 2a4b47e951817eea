//! Reads a PostgreSQL URL. sqlx ignores parameters that it does not know and verifies certificates
//! less strictly than libpq, so every parameter is checked here first.

use std::fmt;
use std::str::FromStr;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use super::BadLocation;

/// A PostgreSQL database, and how to connect to it.
#[derive(Clone)]
pub struct PostgresUrl {
    /// The connection options, except for the schema.
    pub options: PgConnectOptions,
    /// The schema for Fusebook's tables, if the URL names one.
    pub(crate) schema: Option<String>,
}

/// What is wrong with a parameter and what to write instead, unless sqlx handles it as libpq does.
fn remedy(name: &str, value: &str) -> Option<&'static str> {
    Some(match name {
        "sslmode" if value.parse::<PgSslMode>().is_err() => {
            "must be disable, prefer, require or verify-full"
        }
        "host" | "hostaddr" | "port" if value.contains(',') => {
            "is a list; name the one address that always leads to the primary"
        }
        "schema" if value.is_empty() || value.len() > 63 => "must have 1 to 63 bytes",
        "application_name" | "dbname" | "host" | "hostaddr" | "options" | "password" | "port"
        | "schema" | "sslcert" | "sslkey" | "sslmode" | "sslrootcert" | "user" => return None,
        "channel_binding" => {
            "is not supported; write sslmode=verify-full instead, which also stops a man in the middle"
        }
        "ssl" | "tls" | "requiressl" | "sslaccept" => "is not supported; write sslmode=verify-full",
        "ssl-mode" | "ssl-cert" | "ssl-key" | "ssl-root-cert" => "must be written without hyphens",
        "ssl-ca" => "is not supported; write sslrootcert instead",
        _ if name.starts_with("options[") => "is not supported; write options=-cNAME%3DVALUE",
        "currentSchema" | "search_path" => "is not supported; write schema=NAME",
        "pgbouncer" | "supa" => {
            "is not supported; remove it, and connect directly or to a pooler in session mode"
        }
        "connect_timeout" | "connection_limit" | "pool_timeout" | "target_session_attrs" => {
            "is not supported; remove it, since Fusebook manages its own connections"
        }
        _ => "is not supported; check its spelling, or remove it",
    })
}

/// Parses a URL, and also returns whether it has a host. libpq allows a user or a port without one.
fn parse(text: &str) -> Result<(Url, bool), BadLocation> {
    let (scheme, rest) = text.split_once("://").ok_or(BadLocation::Syntax)?;
    let (authority, path) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
    // A raw slash would end the password early, and the rest would be read as the database name.
    if path.split('=').next().is_some_and(|name| name.contains('@')) {
        return Err(BadLocation::Syntax);
    }
    let (user, host) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    let has_host = !host.is_empty() && !host.starts_with(':');
    let stand_in = if has_host { "" } else { "localhost" };
    let url = Url::parse(&format!("{scheme}://{user}{stand_in}{host}{path}"));
    Ok((url.or(Err(BadLocation::Syntax))?, has_host))
}

impl FromStr for PostgresUrl {
    type Err = BadLocation;

    fn from_str(text: &str) -> Result<Self, BadLocation> {
        let (mut url, has_host) = parse(text)?;
        let mut parameters: Vec<_> = url.query_pairs().into_owned().collect();
        for (name, value) in &parameters {
            if let Some(remedy) = remedy(name, value) {
                return Err(BadLocation::Parameter { name: name.clone(), remedy });
            }
        }
        let has = |wanted: &str| parameters.iter().any(|(name, _)| name == wanted);
        let (has_host, names_authority) = (has_host || has("host"), has("sslrootcert"));
        let schema = parameters.extract_if(.., |(name, _)| name == "schema").last();
        // The public certificate authorities are always trusted, so `sslrootcert=system` is
        // redundant.
        parameters.retain(|(name, value)| name != "sslrootcert" || value != "system");
        url.query_pairs_mut().clear().extend_pairs(parameters);

        let mut options = PgConnectOptions::from_url(&url).or(Err(BadLocation::Syntax))?;
        if !has_host {
            options = options.host(PgConnectOptions::new().get_host());
        }
        let has_authority = names_authority || std::env::var_os("PGSSLROOTCERT").is_some();
        let mode = match options.get_ssl_mode() {
            // sqlx would accept any public authority's certificate for any host.
            PgSslMode::VerifyCa => PgSslMode::VerifyFull,
            PgSslMode::Require if has_authority => PgSslMode::VerifyFull,
            PgSslMode::Allow | PgSslMode::Prefer if names_authority => PgSslMode::VerifyFull,
            // sqlx would never try TLS.
            PgSslMode::Allow => PgSslMode::Prefer,
            mode => mode,
        };
        // PgBouncer refuses a client that sets `extra_float_digits`.
        let options = options.ssl_mode(mode).extra_float_digits(None);
        Ok(Self { options, schema: schema.map(|(_, schema)| schema) })
    }
}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { options, schema } = self;
        let name = options.get_database().unwrap_or(options.get_username());
        match options.get_socket() {
            Some(socket) => write!(f, "postgres:///{name}?host={}", socket.display())?,
            None => write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())?,
        }
        let separator = if options.get_socket().is_some() { '&' } else { '?' };
        schema.iter().try_for_each(|schema| write!(f, "{separator}schema={schema}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(query: &str) -> Result<PostgresUrl, BadLocation> {
        format!("postgres://me@db/games?{query}").parse()
    }

    #[test]
    fn a_parameter_that_would_be_ignored_is_refused_by_name() {
        for (query, expected) in [
            ("sslmod=verify-full", r#""sslmod" is not supported; check its spelling"#),
            ("sslmode=require&channel_binding=require", "write sslmode=verify-full instead"),
            ("sslmode=no-verify", r#""sslmode" must be disable"#),
            ("sslcrl=revoked.pem", r#""sslcrl" is not supported"#),
            ("ssl-mode=verify-full", r#""ssl-mode" must be written without hyphens"#),
            ("ssl-ca=ca.pem", "write sslrootcert"),
            ("options[work_mem]=8MB", "write options=-c"),
            ("host=a,b", r#""host" is a list"#),
            ("currentSchema=games", "write schema=NAME"),
        ] {
            let message = parse(query).err().unwrap().to_string();
            assert!(message.contains(expected), "{message}");
        }
    }

    #[test]
    fn tls_is_never_weaker_than_with_libpq() {
        for (query, mode) in [
            ("sslmode=allow", "Prefer"),
            ("sslmode=require", "Require"),
            ("sslmode=require&sslrootcert=ca.pem", "VerifyFull"),
            ("sslmode=verify-ca&sslrootcert=ca.pem", "VerifyFull"),
            ("sslrootcert=system", "VerifyFull"),
            ("sslmode=disable&sslrootcert=ca.pem", "Disable"),
        ] {
            assert_eq!(
                format!("{:?}", parse(query).unwrap().options.get_ssl_mode()),
                mode,
                "{query}"
            );
        }
    }
}
