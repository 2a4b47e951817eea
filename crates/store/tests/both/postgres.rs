//! A private PostgreSQL server for one test. It requires TLS and a password.

#[path = "port.rs"]
mod port;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub(crate) use self::port::ReservedPort;

/// The server is stopped and its data deleted on drop.
pub(crate) struct Postgres {
    folder: TempDir,
    port: ReservedPort,
}

impl Postgres {
    pub(crate) const PASSWORD: &str = "correct-horse";

    fn empty() -> Self {
        let postgres = Self { folder: TempDir::new().unwrap(), port: ReservedPort::new() };
        if is_root() {
            assert!(
                Command::new("chown")
                    .arg("nobody")
                    .arg(postgres.folder.path())
                    .status()
                    .unwrap()
                    .success()
            );
        }
        postgres
    }

    pub(crate) fn start() -> Self {
        let postgres = Self::empty();
        postgres.run(&format!(
            "echo {} >password
             initdb -D data -U fusebook --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync
             openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 \
                 -subj /CN=localhost -addext subjectAltName=DNS:localhost \
                 -addext basicConstraints=critical,CA:FALSE -keyout data/server.key -out data/server.crt
             chmod 600 data/server.key
             echo 'hostssl all,replication all 127.0.0.1/32 scram-sha-256' >data/pg_hba.conf
             echo 'local all,replication all trust' >>data/pg_hba.conf",
            Self::PASSWORD,
        ));
        postgres.resume();
        postgres
    }

    pub(crate) fn url(&self) -> String {
        let (password, port, certificate) =
            (Self::PASSWORD, self.port(), self.folder.path().join("data/server.crt"));
        format!(
            "postgres://fusebook:{password}@localhost:{port}/postgres?sslmode=verify-full&sslrootcert={}",
            certificate.display()
        )
    }

    pub(crate) fn port(&self) -> u16 {
        self.port.address().port()
    }

    /// Where its Unix socket is.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs statements as the superuser, and returns what they print.
    #[track_caller]
    pub(crate) fn sql(&self, sql: &str) -> String {
        let arguments = [&self.url(), "-XAtq", "-v", "ON_ERROR_STOP=1", "-c", sql];
        let output = Command::new("psql").args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Starts a synchronous, read-only standby.
    pub(crate) fn start_standby(&self) -> Self {
        let standby = Self::empty();
        let (folder, port) = (self.folder().display(), self.port());
        standby
            .run(&format!("pg_basebackup -D data -R -c fast -N -U fusebook -h {folder} -p {port}"));
        standby.resume();
        self.sql("alter system set synchronous_standby_names = '*'");
        self.sql("select pg_reload_conf()");
        standby
    }

    pub(crate) fn resume(&self) {
        let options = format!("-p {} -h 127.0.0.1 -k '$PWD' -c ssl=on", self.port());
        self.run(&format!("pg_ctl -D data -l log -o \"{options}\" start"));
    }

    /// Stops it as a crash would, so that it must recover from its log.
    pub(crate) fn stop(&self) {
        self.run("! pg_ctl -D data status || pg_ctl -D data -m immediate stop");
    }

    /// PostgreSQL refuses to run as root.
    pub(crate) fn run(&self, script: &str) {
        let mut command = Command::new(if is_root() { "runuser" } else { "env" });
        command.args(if is_root() { &["-u", "nobody", "--"][..] } else { &[] });
        let script =
            format!("PATH={}:$PATH\n{script}", debian_programs().unwrap_or_default().display());
        let output =
            command.args(["sh", "-ec", &script]).current_dir(&self.folder).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

pub(crate) fn is_root() -> bool {
    Command::new("id").arg("-u").output().unwrap().stdout == b"0\n"
}

/// Debian keeps the server's programs off the path.
fn debian_programs() -> Option<PathBuf> {
    fs::read_dir("/usr/lib/postgresql")
        .ok()?
        .flatten()
        .map(|version| version.path().join("bin"))
        .max()
}
