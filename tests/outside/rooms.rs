//! Rooms, by their messages.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::player::{PASSCODE, fields, run_address};
use crate::support::Server;

/// The path of every value in a message.
fn paths(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    match value {
        Value::Object(object) => {
            for (key, value) in object {
                paths(value, &format!("{path}.{key}"), found);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| paths(item, path, found)),
        _ => _ = found.insert(path.to_owned()),
    }
}

#[test]
fn an_expert_never_receives_the_bomb_and_cannot_make_a_move() {
    let server = Server::start();
    let seat = server.create_room(&[]);
    let (mut host, expert_seat) = (seat.connect(&server), server.visit(&seat));
    let mut expert = expert_seat.connect(&server);
    let card = expert.await_any("mission")["html"].clone();
    host.send(&json!({ "start": fields(&format!("{PASSCODE}&strikes=2")) }));
    let mut defuser = seat.defuse(&server, &mut host);
    defuser.submit(0);
    expert.await_where("advise", |advice| advice["status"]["strikes"] == 1);

    expert_seat.open(&server, &format!("{}/ws/1", seat.room)).await_any("gone");
    // Taking the bomb would be the one way to its socket.
    expert.send(&json!({ "hand-bomb": 2 }));
    assert_eq!(expert.await_any("refused")["message"], "That has to wait until the round is over.");
    expert.send(&json!({ "note": { "round": 1, "field": "ports", "text": "comb" } }));
    expert.await_where("pad", |pad| pad["fields"]["ports"] == "comb");
    expert.submit(1);
    assert_eq!(expert.await_close(), 1008);
    let mut back = expert_seat.connect(&server);
    assert_eq!(back.await_any("advise")["status"]["strikes"], 1);

    let heard = [expert.heard, back.heard.clone()].concat();
    let mut found = BTreeSet::new();
    for message in &heard {
        paths(message, message["type"].as_str().unwrap(), &mut found);
    }
    let allowed = "advise.check advise.countdown advise.key advise.pictures advise.round \
        advise.seed advise.status.alarm advise.status.defuser advise.status.modules advise.status.solved \
        advise.status.strikeLimit advise.status.strikes advise.ticks advise.type hello.assets \
        hello.type mission.check mission.html mission.id mission.isFreeplay mission.next \
        mission.seed mission.type pad.fields.ports pad.round pad.type refused.message refused.type \
        seats.defuser seats.host seats.isSplit seats.nextDefuser seats.seats.away seats.seats.id \
        seats.seats.label seats.seats.name seats.type seats.you setup.check setup.query setup.seed \
        setup.type setup.words";
    found.remove("alive.type");
    assert_eq!(found.into_iter().collect::<Vec<_>>().join(" "), allowed);

    defuser.submit(1);
    assert_eq!(back.await_any("debrief"), host.await_any("debrief"));
    let address = run_address(&defuser.await_any("over"));
    let run = server.get(&address).json();
    let text = json!(heard).to_string();
    for secret in
        [&address["/runs/".len()..], run["bomb"]["seed"].as_str().unwrap(), &seat.cookie[5..]]
    {
        assert!(!text.contains(secret), "{secret}");
    }
    // The only markup is the mission's card, which was the same before there was a bomb.
    assert!(heard.iter().all(|said| !said.to_string().contains('<') || said["html"] == card));
}

#[test]
fn only_the_host_sets_up_and_the_role_passes_on() {
    let server = Server::start();
    let seat = server.create_room(&[]);
    let (mut host, mut guest) = (seat.connect(&server), server.visit(&seat).connect(&server));
    for request in
        [json!({ "set-up": fields("seed=7") }), json!({ "start": [] }), json!("end-round")]
    {
        guest.send(&request);
        assert_eq!(guest.await_any("refused")["message"], "Only the host can do that.");
    }
    host.send(&json!({ "set-up": fields("seed=1000000") }));
    let setup = guest.await_any("setup");
    assert_eq!(setup["check"], server.get("/api/manual/999999").json()["check"]);

    host.send(&json!({ "start-with-new-manual": fields("seed=999999") }));
    assert_ne!(guest.await_any("advise")["seed"], 999_999);
    host.send(&json!("leave"));
    assert_eq!(host.await_any("departed")["why"], "left");
    guest.await_where("seats", |seats| seats["host"] == 2 && seats["defuser"] == 2);
    assert!(guest.await_any("debrief")["html"].as_str().unwrap().contains("Round abandoned"));
}

#[test]
fn a_room_is_found_however_its_code_is_typed_and_a_shut_one_says_why() {
    let server = Server::start();
    let seat = server.create_room(&[]);
    let (start, end) = seat.room["/room/".len()..].split_at(2);
    for typed in [
        format!("/room?code=+{start}+{end}"),
        format!("/room/{start}%20{end}"),
        format!("/room/{start}{end}/"),
    ] {
        assert_eq!(server.get(&typed.to_lowercase()).header("location"), seat.room);
    }
    let unknown = server.get("/room?code=%22%3E%3Cb%3E");
    assert!(unknown.status == 404 && unknown.text().contains("No such room"));
    assert_eq!(unknown.attributes("#code", "value"), ["\"><b>"]);

    // Opening the page takes no seat, or a chat's link preview would.
    let latecomer = server.visit(&seat);
    let mut experts: Vec<_> = (0..8).map(|_| server.visit(&seat).connect(&server)).collect();
    for expert in &mut experts {
        expert.await_any("seats");
    }
    let full = server.get(&seat.room);
    assert!(full.status == 409 && full.text().contains("That room is full"));
    latecomer.connect(&server).await_any("gone");
    assert_eq!(seat.connect(&server).await_any("seats")["you"], 1);
    assert_eq!(
        server.socket(&format!("{}/ws", seat.room), &[("origin", "https://example.org")]).err(),
        Some(403)
    );
}

#[test]
fn a_start_that_is_refused_changes_nothing() {
    let server = Server::start();
    let seat = server.create_room(&[]);
    let (mut host, mut guest) = (seat.connect(&server), server.visit(&seat).connect(&server));
    guest.send(&json!({ "hand-bomb": 2 }));
    host.await_where("seats", |seats| seats["defuser"] == 2);
    drop(guest);
    host.await_where("seats", |seats| seats["seats"][1]["away"] == true);
    host.send(&json!({ "start-with-new-manual": [] }));
    assert!(
        host.await_any("refused")["message"]
            .as_str()
            .unwrap()
            .starts_with("Player 2 has the bomb, but is not here")
    );
    assert_eq!(seat.connect(&server).await_any("setup")["seed"], 1);
}

#[test]
fn a_mission_is_dealt_on_the_manual_that_was_shown_and_an_unseen_one_serves_once() {
    let server = Server::start();
    let seat = server.create_room(&[]);
    let (mut host, mut guest) = (seat.connect(&server), server.visit(&seat).connect(&server));
    assert_eq!(guest.await_any("mission")["id"], "first-cut");
    host.send(&json!({ "mission": "fresh-ink" }));
    let shown = guest.await_any("mission")["seed"].clone();

    host.send(&json!({ "start-mission": "fresh-ink" }));
    let next = guest.await_any("mission")["seed"].clone();
    assert!(guest.await_any("advise")["seed"] == shown && shown != 1 && next != shown);
    host.send(&json!("end-round"));
    assert_eq!(guest.await_any("debrief")["mission"], "fresh-ink");
    assert!(guest.await_any("evening")["html"].as_str().unwrap().contains("1. Fresh Ink"));
}
