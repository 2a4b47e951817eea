//! Two replicas on PostgreSQL, behind the real proxies with the configurations in `deploy/`.

use std::fs;
use std::net::{SocketAddr, TcpStream};
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread;

use rustix::process::Signal;
use serde_json::json;
use tempfile::{NamedTempFile, TempDir};

use crate::player::{PASSCODE, Seat, fields};
use crate::postgres::{Postgres, ReservedPort};
use crate::support::{Answer, Server, SetOnDrop, wait_until};

const MANUALS_SERVED: &str = r#"fusebook_requests_total{route="/manual/{seed}",status="200"}"#;

/// Returns the command that runs a proxy from this folder, at this address, for these replicas.
type Proxy = fn(&TempDir, SocketAddr, [SocketAddr; 2]) -> Command;

fn nginx(folder: &TempDir, address: SocketAddr, [first, second]: [SocketAddr; 2]) -> Command {
    let site = include_str!("../../deploy/nginx.conf")
        .replace("127.0.0.1:3001 ", &format!("{first} "))
        .replace("127.0.0.1:3002 ", &format!("{second} "))
        .replace("listen 80;", &format!("listen {address};"));
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path temp;"));
    let config = include_str!("../../deploy/nginx-main.conf")
        .replace("user www-data;", "daemon off; master_process off;")
        .replace("/run/", "")
        .replace("/var/log/nginx/", "")
        .replace("include /etc/nginx/conf.d/*.conf;", &(temporary.concat() + &site));
    fs::write(folder.path().join("nginx.conf"), config).unwrap();
    let mut nginx = Command::new("nginx");
    nginx.args(["-c", "nginx.conf", "-p"]).arg(folder.path());
    nginx
}

fn caddy(folder: &TempDir, address: SocketAddr, [first, second]: [SocketAddr; 2]) -> Command {
    let config = include_str!("../../deploy/Caddyfile").replacen(
        "{\n",
        "{\nadmin off\ndefault_bind 127.0.0.1\n",
        1,
    );
    fs::write(folder.path().join("Caddyfile"), config).unwrap();
    let mut caddy = Command::new("caddy");
    caddy.arg("run").current_dir(folder).env_clear().env("HOME", folder.path());
    caddy.env("SITE", format!("http://{address}")).env("REPLICAS", format!("{first} {second}"));
    caddy
}

struct Cluster {
    front: Server,
    replicas: [Server; 2],
    folder: TempDir,
    postgres: Postgres,
    _ports: [ReservedPort; 3],
}

fn replica(postgres: &Postgres, port: u16) -> Server {
    let flags = [
        "--trusted-proxy",
        "127.0.0.1",
        "--players-per-address",
        "100000",
        "--max-games",
        "100000",
    ];
    let mut command = crate::support::fusebook(&flags);
    Server::spawn(command.env("PORT", port.to_string()).env("FUSEBOOK_DATABASE", postgres.url()))
}

impl Cluster {
    fn start(proxy: Proxy) -> Self {
        // The proxy inherits this, as it would from `worker_rlimit_nofile`.
        crate::support::allow_many_connections();
        let (postgres, folder) = (Postgres::start(), TempDir::new().unwrap());
        let ports = [(); 3].map(|()| ReservedPort::new());
        let [address, behind @ ..] = ports.each_ref().map(ReservedPort::address);
        let replicas = behind.map(|address| replica(&postgres, address.port()));
        let mut command = proxy(&folder, address, behind);
        let log = NamedTempFile::new_in(&folder).unwrap();
        let front =
            Server::at(address, command.stderr(log.reopen().unwrap()).spawn().unwrap(), log);
        wait_until("the proxy listens", || {
            assert_eq!(front.process().try_wait().unwrap(), None, "{}", front.log());
            TcpStream::connect(address).is_ok()
        });
        Self { front, replicas, folder, postgres, _ports: ports }
    }

    /// All that the proxy has logged.
    fn logs(&self) -> String {
        let files = ["access.log", "error.log"]
            .map(|name| fs::read_to_string(self.folder.path().join(name)));
        files.into_iter().flatten().chain([self.front.log()]).collect()
    }

    /// The link in a page's QR code, as a scanner reads it.
    fn scan(&self, page: &Answer) -> String {
        const SCALE: usize = 4;

        // Each stroke of the drawing is a run of dark squares: "M<x> <y>.5h<length>".
        let number = |text: &str| text.parse::<usize>().unwrap() * SCALE;
        let size = number(page.attributes(".qr", "viewBox")[0].rsplit(' ').next().unwrap());
        let mut pixels = vec![255; size * size];
        for stroke in page.attributes(".qr [stroke]", "d")[0].split('M').skip(1) {
            let (x, rest) = stroke.split_once(' ').unwrap();
            let (y, length) = rest.split_once(".5h").unwrap();
            for row in pixels.chunks_mut(size).skip(number(y)).take(SCALE) {
                row[number(x)..][..number(length)].fill(0);
            }
        }
        let picture = self.folder.path().join("qr.pgm");
        fs::write(&picture, [format!("P5 {size} {size} 255\n").into_bytes(), pixels].concat())
            .unwrap();
        let scan = Command::new("zbarimg").args(["-q", "--raw", "--nodbus"]).arg(picture).output();
        String::from_utf8(scan.unwrap().stdout).unwrap().trim().to_owned()
    }
}

/// Makes every kind of request again and again, none of which may fail.
fn load(front: &Server, is_done: &AtomicBool, rounds: &AtomicU32) {
    let stylesheet = format!("{}/base.css", front.assets());
    while !is_done.load(Ordering::Relaxed) {
        let manual = format!("/manual/{}", 2 + rounds.fetch_add(1, Ordering::Relaxed) % 20);
        let round = front.post("/play", PASSCODE, &[]);
        assert_eq!(round.status, 303, "{}", round.text());
        for path in [&manual, &stylesheet, round.header("location"), &front.create_room(&[]).room] {
            assert_eq!(front.get(path).status, 200, "{path}");
        }
    }
}

/// Reconnects as a room's Defuser, asserts the strike count, and makes one more strike.
fn strike(front: &Server, seat: &Seat, strikes: u32) -> [crate::player::Socket; 2] {
    let mut host = seat.connect(front);
    let mut defuser = seat.defuse(front, &mut host);
    assert_eq!(defuser.await_any("state")["strikes"], strikes);
    defuser.submit(strikes);
    defuser.await_where("state", |state| state["strikes"] == strikes + 1);
    [host, defuser]
}

fn a_rolling_restart_under_load_fails_no_request_and_loses_no_game(proxy: Proxy) {
    let mut cluster = Cluster::start(proxy);
    let Cluster { front, replicas, postgres, .. } = &mut cluster;
    let seat = front.create_room(&[]);
    let mut host = seat.connect(front);
    host.send(&json!({ "start": fields(&format!("{PASSCODE}&strikes=5")) }));
    host.await_any("stage");

    let (is_done, rounds) = (AtomicBool::new(false), AtomicU32::new(0));
    let let_load_run = || {
        let enough = rounds.load(Ordering::Relaxed) + 40;
        wait_until("the load goes on", || rounds.load(Ordering::Relaxed) >= enough);
    };
    thread::scope(|scope| {
        let _done = SetOnDrop(&is_done);
        for _ in 0..6 {
            scope.spawn(|| load(front, &is_done, &rounds));
        }
        for restart in 0..4 {
            let _playing = strike(front, &seat, restart);
            let old = &mut replicas[restart as usize % 2];
            old.signal(Signal::TERM);
            assert!(old.exit_status().success());
            let_load_run();
            // The next one stops as soon as this one is ready.
            *old = replica(postgres, old.address.port());
            assert_eq!(old.get("/readyz").status, 200);
        }
        strike(front, &seat, 4)[0].await_debrief();
    });
    println!("{} requests", 6 * rounds.into_inner());

    // With no replica left, the proxy has errors to log.
    let token = front.arm(PASSCODE);
    replicas.iter().for_each(Server::kill);
    thread::scope(|scope| {
        for path in [token.page(), seat.room.clone(), "/manual/42".into()] {
            let front = &*front;
            scope.spawn(move || assert_eq!(front.get(&path).status, 502));
        }
    });
    let logs = cluster.logs();
    assert!(
        logs.contains("refused") && !logs.contains("/round/") && !logs.contains("/room/"),
        "{logs:.2000}"
    );
}

#[test]
#[ignore = "needs PostgreSQL and nginx"]
fn a_rolling_restart_behind_nginx() {
    a_rolling_restart_under_load_fails_no_request_and_loses_no_game(nginx);
}

#[test]
#[ignore = "needs PostgreSQL and Caddy"]
fn a_rolling_restart_behind_caddy() {
    a_rolling_restart_under_load_fails_no_request_and_loses_no_game(caddy);
}

#[test]
#[ignore = "needs PostgreSQL, nginx and zbarimg"]
fn both_replicas_serve_the_same_manuals_and_links_lead_to_the_front() {
    let cluster = Cluster::start(nginx);
    let front = &cluster.front;
    assert!((2..42).all(|seed| front.get(&format!("/manual/{seed}")).status == 200));
    let served = cluster.replicas.each_ref().map(|replica| replica.metric(MANUALS_SERVED));
    assert!(served[0] > 0 && served[1] > 0 && served[0] + served[1] == 40, "{served:?}");

    let etag = front.get("/manual/42").header("etag").to_owned();
    for replica in &cluster.replicas {
        assert_eq!(replica.send("GET", "/manual/42", &[("if-none-match", &etag)], b"").status, 304);
    }
    assert_eq!(front.get("/metrics").status, 404);

    let room = front.create_room(&[]).room;
    assert_eq!(cluster.scan(&front.get("/play?seed=42")), front.url("/manual/42"));
    assert_eq!(cluster.scan(&front.get(&room)), front.url(&room));
}

#[test]
#[ignore = "needs PostgreSQL and nginx"]
fn nginx_passes_on_refusals_and_holds_a_crowd() {
    let cluster = Cluster::start(nginx);
    let front = &cluster.front;
    let file = vec![b' '; 2_900_000];
    for _ in 0..60 {
        let refusal = front.send("POST", "/runs", &[], &file);
        assert_eq!((refusal.status, &*refusal.attributes("a.button", "href")[0]), (413, "/runs"));
    }
    assert_eq!(front.post("/play", &format!("seed={}", "7".repeat(4000)), &[]).status, 303);

    let mut crowd = Vec::new();
    for _ in 0..400 {
        let seat = front.create_room(&[]);
        crowd.extend([(); 4].map(|()| seat.connect(front)));
    }
    crowd.last_mut().unwrap().await_any("players");
    assert_eq!(front.get("/manual/42").status, 200);
}
