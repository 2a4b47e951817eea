//! Where games are kept, and what happens when that place is wrong, damaged or full.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::player::{PASSCODE, fields};
use crate::runs::played;
use crate::sqlite::sql;
use crate::support::{Server, fusebook, refusal, wait_until};

fn on(file: &Path) -> Server {
    Server::with(&["--database", file.to_str().unwrap()], &[])
}

#[test]
fn a_backup_of_a_live_database_has_its_rooms_rounds_and_signing_key_but_no_token() {
    let folder = TempDir::new().unwrap();
    let [file, copy, run] =
        ["games?.db", "copy 1.db", "run.json"].map(|name| folder.path().join(name));
    let server = on(&file);
    fs::write(&run, played(&server).body).unwrap();
    let (seat, token) = (server.create_room(&[]), server.arm(PASSCODE));
    let mut host = seat.connect(&server);
    host.send(&json!({ "set-up": fields("seed=77") }));
    host.await_where("setup", |setup| setup["seed"] == 77);

    let mut backup = fusebook(&["backup"]);
    backup.arg(&copy).env("FUSEBOOK_DATABASE", &file);
    assert!(backup.status().unwrap().success());
    assert!(refusal(&mut backup, 1).contains("exists"));
    let stored = String::from_utf8_lossy(&fs::read(&copy).unwrap()).into_owned();
    assert!(
        stored.contains(&seat.room[6..])
            && !stored.contains(&token)
            && !stored.contains(&seat.cookie[5..])
    );

    let replayed = fusebook(&["replay", "--database"]).args([&file, &run]).output().unwrap();
    assert!(replayed.stdout.starts_with(b"Verified"), "{replayed:?}");
    let restored = on(&copy);
    assert_eq!(seat.connect(&restored).await_any("setup")["seed"], 77);
    restored.defuser(&token).await_any("bomb");
    let verified = |by: &Server| {
        by.send("POST", "/api/runs/verify", &[], &fs::read(&run).unwrap()).json()["verified"]
            .clone()
    };
    assert_eq!([verified(&restored), verified(&Server::start())], [true, false]);
}

#[test]
fn a_database_that_is_not_ours_to_use_gets_one_line_and_is_left_untouched() {
    let folder = TempDir::new().unwrap();
    let [held, newer, foreign, text, torn] =
        ["held", "newer", "foreign", "text", "torn"].map(|name| folder.path().join(name));
    let holder = on(&held);
    holder.create_room(&[]);
    for copy in [&newer, &torn] {
        assert!(
            fusebook(&["backup", "--database"]).args([&held, copy]).status().unwrap().success()
        );
    }
    sql(&newer, "update fusebook_migrations set version = 9000 where version = 1");
    sql(&foreign, "create table recipes (name text)");
    fs::write(&text, "These are my notes. ".repeat(50)).unwrap();
    let mut bytes = fs::read(&torn).unwrap();
    bytes[8192..16_384].fill(0xa5);
    fs::write(&torn, bytes).unwrap();

    for (file, cause) in [
        (&held, "another Fusebook is using it"),
        (&newer, "newer release"),
        (&foreign, "not Fusebook's: it has a table named \"recipes\""),
        (&text, "corrupt"),
        (&torn, "corrupt"),
        (&folder.path().join("no/folder"), "No such file"),
    ] {
        let before = fs::read(file).ok();
        let line = refusal(fusebook(&["--port", "0", "--database"]).arg(file), 1);
        assert!(line.contains(cause) && line.contains(file.to_str().unwrap()), "{line}");
        assert!(file == &held || fs::read(file).ok() == before, "{line}");
    }
}

#[test]
fn no_password_reaches_an_error_or_the_help() {
    for (url, status) in [
        ("postgres://me:hunter2@127.0.0.1:1/games?pasword=hunter2", 1),
        ("postgres://me:hunter2@127.0.0.1:port/games", 2),
        ("mysql://me:hunter2@127.0.0.1/games", 2),
    ] {
        let variables = [("FUSEBOOK_DATABASE", url), ("RUST_LOG", "trace")];
        let line = refusal(fusebook(&["--port", "0"]).envs(variables), status);
        let help = fusebook(&["--help"]).envs(variables).output().unwrap().stdout;
        assert!(
            !line.contains("hunter2") && !String::from_utf8(help).unwrap().contains("hunter2"),
            "{line}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_file_is_in_the_data_folder_and_gives_way_to_memory() {
    let folder = TempDir::new().unwrap();
    let start = |data: &Path| {
        Server::spawn(
            fusebook(&["--port", "0"]).env("FUSEBOOK_DATABASE", "").env("XDG_DATA_HOME", data),
        )
    };
    let file = folder.path().join("fusebook/fusebook.db");
    let first = start(folder.path());
    assert!(first.log().contains(file.to_str().unwrap()), "{}", first.log());
    let seat = first.create_room(&[]);

    for (data, cause) in [(folder.path(), "another Fusebook"), (&file, "Not a directory")] {
        let other = start(data);
        let log = other.log();
        let warnings: Vec<_> = log.lines().filter(|line| line.contains("WARN")).collect();
        assert!(
            matches!(warnings[..], [line] if line.contains(cause) && line.contains("from memory")),
            "{log}"
        );
        other.create_room(&[]).connect(&other).await_any("seats");
    }
    drop(first);
    seat.connect(&start(folder.path())).await_any("seats");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs root, to mount a small disk"]
fn on_a_full_disk_manuals_go_on_and_games_wait() {
    use std::process::Command;

    let folder = TempDir::new().unwrap();
    // The disk is mounted for the server alone, and goes with it.
    let script = r#"mount -t tmpfs -o size=8m none "$1" && exec "$0" --port 0 --database "$1/db""#;
    let mut command = Command::new("unshare");
    command
        .args(["--mount", "sh", "-c", script, env!("CARGO_BIN_EXE_fusebook")])
        .arg(folder.path());
    let server = Server::spawn(&mut command);
    let filler = format!("/proc/{}/root{}/filler", server.process().id(), folder.path().display());
    let token = server.arm(PASSCODE);
    let mut defuser = server.defuser(&token);
    defuser.submit(0);
    defuser.await_where("state", |state| state["strikes"] == 1);

    fs::write(&filler, vec![0; 8 << 20]).unwrap_err();
    defuser.await_any("unavailable");
    let statuses = ["/readyz", "/healthz", "/manual/42"].map(|path| server.get(path).status);
    assert_eq!(statuses, [503, 200, 200]);
    assert!(server.post("/rooms", "", &[]).text().contains("Games are paused"));
    assert!(
        server.log().contains("disk is full")
            && server.metric("fusebook_database_errors_total") > 0
    );

    fs::remove_file(&filler).unwrap();
    wait_until("games are back", || server.get("/readyz").status == 200);
    assert_eq!(server.defuser(&token).await_any("state")["strikes"], 1);
}
