//! Managed PostgreSQL: providers' URLs, settings, limits, poolers and certificates.

use std::fs;
use std::net::TcpStream;
use std::process::Command;

use serde_json::json;
use tempfile::{NamedTempFile, TempDir};

use crate::player::PASSCODE;
use crate::postgres::{Postgres, ReservedPort};
use crate::support::{Server, fusebook, refusal, wait_until};

fn on(url: &str) -> Server {
    Server::with(&["--database", url], &[])
}

#[track_caller]
fn assert_refused(url: &str, cause: &str) {
    let line = refusal(&mut fusebook(&["--port", "0", "--database", url]), 1);
    assert!(line.contains(cause), "{line}");
}

/// Players on both servers rename themselves in one room at once, and nothing fails.
fn assert_playable(servers: [&Server; 2]) {
    let host = servers[0].create_room(&[]);
    std::thread::scope(|scope| {
        for server in [servers, servers].concat() {
            let mut player = server.visit(&host).connect(server);
            scope.spawn(move || {
                for name in (0..20).map(|number| format!("さくら {number}")) {
                    player.ask(&json!({ "name": name }));
                    assert_eq!(server.get("/api/boards/first-cut").status, 200);
                }
                assert!(player.heard.iter().all(|message| message["type"] != "notice"));
            });
        }
    });
    for server in servers {
        server.defuser(&server.arm(PASSCODE)).await_any("state");
        assert!(!server.log().contains("ERROR"), "{}", server.log());
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_replicas_work_with_five_connections_and_a_hosts_own_defaults() {
    let postgres = Postgres::start();
    postgres.sql(&format!(
        "create role tenant login password '{}' connection limit 5;
         alter role tenant set default_transaction_isolation = 'repeatable read';
         create schema authorization tenant",
        Postgres::PASSWORD
    ));
    let url = postgres.url().replace("//fusebook:", "//tenant:");
    assert_playable([&on(&url), &on(&url)]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn another_programs_database_is_shared_only_through_a_schema_that_no_other_role_can_read() {
    let postgres = Postgres::start();
    postgres.sql("create schema auth; create table auth.games (name text)");
    assert_refused(&postgres.url(), "\"auth.games\"; to share it, give Fusebook a schema");
    assert_refused(&format!("{}&schema=auth", postgres.url()), "it is not Fusebook's");
    assert_refused(
        &format!("{}&options=-csearch_path%3Dnone", postgres.url()),
        "write schema=NAME",
    );

    postgres.sql("create role anon; alter default privileges grant all on tables to anon");
    let url = format!("{}&schema=Game%20night", postgres.url());
    assert_playable([&on(&url), &on(&url)]);
    let count = r#"select count(*) from "Game night".settings"#;
    let as_anon = format!(r#"grant usage on schema "Game night" to anon; set role anon; {count}"#);
    assert_eq!([postgres.sql(count), postgres.sql(&as_anon)], ["2", "0"]);
    let open = "select count(*) from pg_tables where schemaname = 'Game night' and not rowsecurity";
    assert_eq!(postgres.sql(open), "0");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn database_url_may_name_a_socket_and_a_database_with_an_extensions_table() {
    let (postgres, data) = (Postgres::start(), TempDir::new().unwrap());
    postgres
        .sql("create table spatial_ref_sys (); alter extension plpgsql add table spatial_ref_sys");
    let (folder, port) = (postgres.folder().display(), postgres.port());
    let mut command = fusebook(&["--port", "0"]);
    command.env("DATABASE_URL", format!("postgres://fusebook@/postgres?host={folder}&port={port}"));
    let server =
        Server::spawn(command.env("FUSEBOOK_DATABASE", "").env("XDG_DATA_HOME", data.path()));
    server.create_room(&[]);
    assert_eq!(postgres.sql("select count(*) from games"), "1");
    assert_eq!(fs::read_dir(&data).unwrap().count(), 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_wrong_encoding_or_certificate_is_refused_with_its_remedy() {
    let postgres = Postgres::start();
    postgres.sql("create database latin template template0 encoding 'WIN1252'");
    assert_refused(&postgres.url().replace("/postgres?", "/latin?"), "its encoding is WIN1252");

    let required = postgres.url().replace("verify-full", "require");
    on(&required);
    postgres.run(
        "key='-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes'
         openssl req -x509 $key -subj /CN=other -keyout other.key -out other.crt
         openssl req -new -key data/server.key -subj /CN=localhost -out request",
    );
    assert_refused(&required.replace("data/server.crt", "other.crt"), "sslrootcert=FILE");
    assert_refused(&required.replace("@localhost", "@127.0.0.1"), "connect by a host name");

    // Make an X.509 v1 certificate: the default before OpenSSL 3.2, and `-x509v1` since.
    postgres.run(
        "sign='openssl x509 -req -in request -signkey data/server.key -out data/server.crt'
         $sign -x509v1 || $sign",
    );
    postgres.stop();
    postgres.resume();
    assert_refused(postgres.url().split('?').next().unwrap(), "X.509 version 1");
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn pgbouncer_in_session_mode_works() {
    let postgres = Postgres::start();
    let reserved = ReservedPort::new();
    let address = reserved.address();
    let (folder, port, own_port) = (postgres.folder(), postgres.port(), address.port());
    let config = format!(
        "[databases]\npostgres = host={} port={port} user=fusebook\n[pgbouncer]\npool_mode = session\n\
         auth_type = any\nlisten_addr = 127.0.0.1\nlisten_port = {own_port}\nunix_socket_dir =\n",
        folder.display()
    );
    fs::write(folder.join("pgbouncer.ini"), config).unwrap();
    let (mut pgbouncer, log) = (Command::new("pgbouncer"), NamedTempFile::new().unwrap());
    pgbouncer.args(crate::postgres::is_root().then_some("--user=nobody"));
    pgbouncer.arg(folder.join("pgbouncer.ini")).stderr(log.reopen().unwrap());
    let _pgbouncer = Server::at(address, pgbouncer.spawn().unwrap(), log);
    wait_until("PgBouncer listens", || TcpStream::connect(address).is_ok());

    let url = format!("postgres://fusebook@{address}/postgres?schema=fusebook");
    assert_playable([&on(&url), &on(&url)]);
}
