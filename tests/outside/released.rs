//! The databases in `released/` were left by a server of each format, and are never changed. Each
//! must open whole in every later release.
//!
//! Their server was killed in the middle of a room's second round and a race's second heat, both on
//! a lone Passcode with one strike. The `.json` beside each has the time of that, the players'
//! cookies, and what they were being shown. `fixture.rs` makes the files for a new format.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::boards::Browser;
use crate::player::{Armed, Seat, labels, texts};
use crate::postgres::Postgres;
use crate::sqlite::{on, shift_clock};
use crate::support::{Server, fusebook, refusal, unix_millis};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/outside/released");
const FORMATS: [u8; 2] = [1, 2];

fn kept(name: &str) -> Value {
    // Format 1's files leave these out. About five of its round's 300 seconds had run.
    let mut kept =
        json!({ "format": 1, "manual": 42, "rules": "/api/manual/42", "seconds_left": [290, 296] });
    let file = fs::read(format!("{FOLDER}/{name}.json")).unwrap();
    kept.as_object_mut().unwrap().append(&mut serde_json::from_slice(&file).unwrap());
    kept
}

/// By how many milliseconds to shift a clock, so that it reads ten seconds after the kill.
fn shift(kept: &Value) -> i64 {
    kept["at"].as_i64().unwrap() + 10_000 - unix_millis()
}

pub(crate) fn sqlite_opens_whole(database: &Path, kept: &Value) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("games.db");
    fs::copy(database, &file).unwrap();
    shift_clock(file.to_str().unwrap(), shift(kept));
    has_everything(&on(&file), kept);
}

pub(crate) fn postgres_opens_whole(dump: &Path, kept: &Value) {
    let postgres = Postgres::start();
    postgres.sql(&format!("\\i {}", dump.display()));
    let now = format!("(extract(epoch from clock_timestamp()) * 1000)::bigint + {}", shift(kept));
    postgres.sql(&format!("create or replace view clock as select {now} as now"));
    has_everything(&Server::with(&["--database", &postgres.url()], &[]), kept);
}

fn has_everything(server: &Server, kept: &Value) {
    if kept["format"].as_u64().unwrap() >= 2 {
        has_what_format_2_added(server, kept);
    }
    has_its_boards(server, kept);
    assert_eq!(server.get("/daily").attributes("a[href*='/manual/']", "href")[0], kept["daily"]);
    its_room_plays_on(server, kept);
    its_race_plays_on(server, kept);
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

/// The rules of the room's and the race's Passcode.
fn rules(server: &Server, kept: &Value) -> Value {
    server.get(kept["rules"].as_str().unwrap()).json()
}

fn seat(kept: &Value) -> Seat {
    let [room, cookie] = ["room", "cookie"].map(|name| kept[name].as_str().unwrap().to_owned());
    Seat { room, cookie }
}

fn has_its_boards(server: &Server, kept: &Value) {
    for (id, rows) in kept["boards"].as_object().unwrap() {
        let board = server.get(&format!("/api/boards/{id}")).json();
        for (rank, row) in rows.as_array().unwrap().iter().enumerate() {
            for (field, value) in row.as_object().unwrap() {
                assert_eq!(&board["rows"][rank][field], value, "{field} of row {rank} of {id}");
            }
            let file = server.get(row["run"].as_str().unwrap()).body;
            let verdict = server.send("POST", "/api/runs/verify", &[], &file).json();
            assert!(verdict["verified"] == true && verdict["outcome"] == "defused", "{verdict}");
        }
    }
    let owner = Browser::new(server, 2);
    let rows = kept["boards"]["first-cut"].as_array().unwrap();
    let own = &owner.get("/api/boards/first-cut").json()["own"];
    assert_eq!(own, rows.iter().find(|row| row["team"] == "Snips").unwrap());
    owner.post("/boards/first-cut", "name=Shears");
    let names = rows.iter().map(|row| row["team"].as_str().unwrap().replace("Snips", "Shears"));
    assert_eq!(owner.names("first-cut"), names.collect::<Vec<_>>());
}

fn has_what_format_2_added(server: &Server, kept: &Value) {
    let rows = Browser::new(server, 1).get("/api/boards/first-cut").json()["own_rows"].take();
    assert_eq!(rows.as_array().unwrap().len(), 2);

    let race = seat(&kept["organiser"]);
    let board = server.get(&race.room.replace("/race/", "/api/boards/race-")).json();
    assert_eq!(board["standings"], kept["standings"]);
    let report = format!("{}/report", race.room);
    let report = json!(server.send("GET", &report, &[("cookie", &race.cookie)], b"").text());
    assert!(texts(&report, "td").contains(&"Cy".to_owned()), "{report}");

    let locked = seat(&kept["host"]);
    assert_eq!(server.get(&locked.room).status, 403);

    let [token, cookie] = ["token", "cookie"].map(|it| kept["paused"][it].as_str().unwrap().into());
    let mut paused = server.defuser(&Armed { token, cookie });
    let bomb = paused.await_any("bomb");
    assert_eq!([&bomb["seed"], &bomb["check"]], [&json!("42M-JA"), &kept["paused"]["check"]]);
    let state = paused.await_any("state");
    assert_eq!([&state["isOnPurpose"], &state["ticks"]], [&json!(true), &kept["paused"]["ticks"]]);
}

fn its_room_plays_on(server: &Server, kept: &Value) {
    let mut expert = seat(&kept["guest"]).connect(server);
    let seats = expert.await_any("players");
    assert_eq!(labels(&seats), ["Ada", "Bo"]);
    let advice = expert.await_any("desk");
    assert_eq!([&advice["round"], &advice["strikes"]], [2, 1]);
    assert_eq!(advice["seed"], kept["manual"]);
    assert_eq!(advice["defuser"], "interrupted");
    let [least, most] = serde_json::from_value(kept["seconds_left"].clone()).unwrap();
    assert!((least..=most).contains(&(advice["ticks"].as_u64().unwrap() / 4000)), "{advice}");
    assert_eq!(expert.await_any("fields")["pad"]["fields"], json!({ "serial": "KE4 TX7" }));

    let host = seat(&kept["host"]);
    let mut room = host.connect(server);
    let mut bomb = host.defuse(server, &mut room);
    assert_eq!(json!(texts(&bomb.await_any("bomb")["edgework"], "text")), kept["edgework"]);
    assert_eq!(texts(&bomb.await_any("face")["svg"], ".a-brass text").concat(), kept["wheels"]);
    let turns = bomb.study_passcode(&rules(server, kept));
    bomb.solve_passcode(&turns, 1);
    expert.await_where("history", |history| texts(&history["html"], "tbody tr").len() == 2);
}

fn its_race_plays_on(server: &Server, kept: &Value) {
    let mut organizer = seat(&kept["organiser"]).watch(server);
    let heat = organizer.await_part("scores", |_| true);
    assert_eq!(texts(&heat, ".name"), ["Reds", "Blues"]);
    assert_eq!(texts(&heat, ".strikes .lit").len(), 1);

    let racer = seat(&kept["racer"]);
    let mut room = racer.connect(server);
    let mut bomb = racer.defuse(server, &mut room);
    let turns = bomb.study_passcode(&rules(server, kept));
    bomb.solve_passcode(&turns, 1);
    organizer.send(&json!({ "end-heat": 2 }));
    let standings = organizer.await_part("scores", |html| !texts(html, ".rank").is_empty());
    let standings = standings.as_str().unwrap();
    assert!(standings.contains("Defused 2/2") && standings.contains("Defused 1/2"), "{standings}");
}

#[test]
fn an_sqlite_file_of_each_format_opens_whole() {
    for name in FORMATS.map(|format| format!("{format}-sqlite")) {
        sqlite_opens_whole(format!("{FOLDER}/{name}.db").as_ref(), &kept(&name));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_postgres_dump_of_each_format_opens_whole() {
    for name in FORMATS.map(|format| format!("{format}-postgres")) {
        postgres_opens_whole(format!("{FOLDER}/{name}.sql").as_ref(), &kept(&name));
    }
}

#[test]
fn clear_board_asks_for_an_older_database_to_be_upgraded_first() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("games.db");
    fs::copy(format!("{FOLDER}/1-sqlite.db"), &file).unwrap();
    let mut clear = fusebook(&["clear-board", "first-cut", "--database", file.to_str().unwrap()]);
    assert!(refusal(&mut clear, 1).contains("older format 1; start this release's server"));
    drop(on(&file));
    assert!(clear.output().unwrap().stdout.ends_with(b"Rows removed: 2.\n"));
}
