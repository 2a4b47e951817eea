//! A real PostgreSQL of a test's own, which takes only TLS and a password.

use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// It is stopped and deleted when this is dropped.
pub(crate) struct Postgres {
    folder: TempDir,
    port: u16,
}

impl Postgres {
    pub(crate) const PASSWORD: &str = "correct-horse";

    pub(crate) fn start() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let postgres = Self { folder: TempDir::new().unwrap(), port };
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
        postgres.run(&format!(
            "echo {} >password
             initdb -D data -U fusebook --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync
             openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 \
                 -subj /CN=localhost -addext subjectAltName=DNS:localhost \
                 -addext basicConstraints=critical,CA:FALSE -keyout data/server.key -out data/server.crt
             chmod 600 data/server.key
             echo 'hostssl all all 127.0.0.1/32 scram-sha-256' >data/pg_hba.conf",
            Self::PASSWORD,
        ));
        postgres.resume();
        postgres
    }

    pub(crate) fn url(&self) -> String {
        let (password, port, certificate) =
            (Self::PASSWORD, self.port, self.folder.path().join("data/server.crt"));
        format!(
            "postgres://fusebook:{password}@localhost:{port}/postgres?sslmode=verify-full&sslrootcert={}",
            certificate.display()
        )
    }

    pub(crate) fn resume(&self) {
        let options = format!("-p {} -h 127.0.0.1 -k '' -c ssl=on", self.port);
        self.run(&format!("pg_ctl -D data -l log -o \"{options}\" start"));
    }

    /// Stops it as a crash would, so that it must recover from its log.
    pub(crate) fn stop(&self) {
        self.run("! pg_ctl -D data status || pg_ctl -D data -m immediate stop");
    }

    /// PostgreSQL refuses to run as root.
    fn run(&self, script: &str) {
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

fn is_root() -> bool {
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
