//! Holds 1,000 rooms of four on loopback, each with a round under way, and reports the server's
//! memory and the delay of a move, beside that delay in a server with one room. Linux only.

#[path = "../tests/outside/player.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod player;
#[path = "../tests/outside/support.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod support;

use std::thread::sleep;
use std::time::{Duration, Instant};

use player::{Socket, fields};
use serde_json::json;
use support::Server;

const ROOMS: u32 = 1000;
/// Every Defuser of the full server moves once a second, and the lone one as often as it may.
const MOVES: u32 = 10_000;

struct Room {
    members: Vec<Socket>,
    defuser: Socket,
}

impl Room {
    fn open(server: &Server, number: u32) -> Self {
        let address = std::net::Ipv4Addr::from(0x0a00_0000 + number).to_string();
        let from = [("x-forwarded-for", address.as_str())];
        let seat = server.create_room(&from);
        let mut host = server
            .socket(&format!("{}/ws", seat.room), &[from[0], ("cookie", &seat.cookie)])
            .unwrap();
        let mut members: Vec<_> = (0..3).map(|_| server.visit(&seat).connect(server)).collect();
        let settings = format!("seed={}&modules=5&minutes=60&pool=passcode", number + 2);
        host.send(&json!({ "start": fields(&settings) }));
        let mut defuser = server.defuser(host.await_any("defuse")["token"].as_str().unwrap());
        defuser.await_any("state");
        members.push(host);
        Self { members, defuser }
    }

    /// The time from sending a move to having the module drawn anew.
    fn make_a_move(&mut self) -> Duration {
        let turn = json!({ "act": { "at": 0, "slot": 0, "move": { "passcode": { "forward": "first" } } } });
        let start = Instant::now();
        self.defuser.send(&turn);
        self.defuser.await_where("state", |state| state["faces"][0]["slot"] == 0);
        self.defuser.heard.clear();
        start.elapsed()
    }

    /// As a browser does, so that the server keeps the connections.
    fn ping(&mut self) {
        self.members.iter_mut().for_each(|member| member.send(&json!({ "ping": 0 })));
    }
}

fn resident_kb(server: &Server) -> u32 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

/// The median and the 99th percentile of a move's delay, in microseconds.
fn measure(count: u32, moves: u32, pace: Duration) -> [f64; 2] {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"], &[]);
    let empty = resident_kb(&server);
    let mut rooms: Vec<_> = (0..count).map(|number| Room::open(&server, number)).collect();
    let start = Instant::now();
    let mut delays = Vec::new();
    for number in 0..moves {
        sleep((start + pace * number).saturating_duration_since(Instant::now()));
        let room = &mut rooms[(number % count) as usize];
        delays.push(room.make_a_move());
        if (number / count).is_multiple_of(5) {
            room.ping();
        }
    }
    assert_eq!(server.metric("fusebook_rounds_running"), u64::from(count));
    assert!(server.metric("fusebook_connections") >= u64::from(5 * count));

    delays.sort_unstable();
    let [median, p99] = [50, 99].map(|rank| delays[delays.len() * rank / 100].as_secs_f64() * 1e6);
    let resident = resident_kb(&server);
    println!(
        "{count:>5} rooms: {} MB resident ({} MB when empty); a move takes {median:.0} µs, p99 {p99:.0} µs",
        resident / 1024,
        empty / 1024,
    );
    [median, p99]
}

fn main() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
    }
    let alone = measure(1, 400, Duration::from_millis(25));
    let crowded = measure(ROOMS, MOVES, Duration::from_secs(1) / ROOMS);
    println!("ratio: median {:.2}, p99 {:.2}", crowded[0] / alone[0], crowded[1] / alone[1]);
}
