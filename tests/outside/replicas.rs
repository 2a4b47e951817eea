//! Two replicas behind `deploy/nginx.conf`. These need nginx and zbarimg, so `.ci/replicas` runs them.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::Command;

use tempfile::{NamedTempFile, TempDir};

use crate::player::Socket;
use crate::support::{Answer, Server, wait_until};

const MANUALS_SERVED: &str = r#"fusebook_requests_total{route="/manual/{seed}",status="200"}"#;

struct Cluster {
    replicas: [Server; 2],
    /// nginx.
    front: Server,
    folder: TempDir,
}

impl Cluster {
    fn start() -> Self {
        let secret = [("FUSEBOOK_SECRET", "the same secret on both of the replicas")];
        let replicas = [(); 2].map(|()| Server::with(&["--trusted-proxy", "127.0.0.1"], &secret));
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let site = include_str!("../../deploy/nginx.conf")
            .replace("127.0.0.1:3001", "FIRST")
            .replace("127.0.0.1:3002", &replicas[1].address.to_string())
            .replace("FIRST", &replicas[0].address.to_string())
            .replace("listen 80;", &format!("listen {address};"));
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path temp;"))
            .concat();
        let config = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
             http {{ access_log access.log; {temporary} {site} }}"
        );
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("nginx.conf"), config).unwrap();
        let log = NamedTempFile::new().unwrap();
        let mut nginx = Command::new("nginx");
        nginx.args(["-c", "nginx.conf", "-p"]).arg(folder.path()).stderr(log.reopen().unwrap());
        let mut front = Server::at(address, nginx.spawn().unwrap(), log);
        wait_until("nginx listens", || {
            assert_eq!(front.process.try_wait().unwrap(), None, "{}", front.log());
            TcpStream::connect(address).is_ok()
        });
        Self { replicas, front, folder }
    }

    fn kill(&mut self, replica: usize) {
        self.replicas[replica].process.kill().unwrap();
        self.replicas[replica].exit_status();
    }

    /// Connects as a round's Defuser from a page of the front's, and is sent the bomb.
    fn defuser(&self, token: &str) -> Socket {
        let (path, origin) = (format!("/ws/round/{token}"), self.front.url(""));
        let mut socket = self.front.socket(&path, &[("origin", &origin)]).unwrap();
        socket.await_any("bomb");
        socket
    }

    fn reads_manuals(&self) {
        for seed in 2..42 {
            assert_eq!(self.front.get(&format!("/manual/{seed}")).status, 200, "{seed}");
        }
        assert_eq!(self.front.get(&format!("{}/base.css", self.front.assets())).status, 200);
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

#[test]
#[ignore = "needs nginx"]
fn both_replicas_serve_manuals_and_agree_on_them() {
    let cluster = Cluster::start();
    cluster.reads_manuals();
    let served = cluster.replicas.each_ref().map(|replica| replica.metric(MANUALS_SERVED));
    assert!(served[0] > 0 && served[1] > 0 && served[0] + served[1] == 40, "{served:?}");

    let etag = cluster.front.get("/manual/42").header("etag").to_owned();
    for replica in &cluster.replicas {
        assert_eq!(replica.send("GET", "/manual/42", &[("if-none-match", &etag)], b"").status, 304);
    }
    assert_eq!(cluster.front.get("/metrics").status, 404);
}

#[test]
#[ignore = "needs nginx and zbarimg"]
fn rounds_and_rooms_are_always_found_and_their_links_lead_to_the_front() {
    let cluster = Cluster::start();
    let front = &cluster.front;
    assert_eq!(cluster.scan(&front.get("/play?seed=42")), front.url("/manual/42"));
    for _ in 0..4 {
        let round = cluster.front.arm("seed=42");
        assert_eq!(front.get(&format!("/round/{round}")).status, 200);
        cluster.defuser(&round);

        let host = front.create_room(&[("origin", &front.url(""))]);
        assert_eq!(cluster.scan(&front.get(&host.room)), front.url(&host.room));
        front.visit(&host).connect(front).await_any("seats");
    }
    let log = fs::read_to_string(cluster.folder.path().join("access.log")).unwrap();
    assert!(!log.contains("/round/") && !log.contains("/room/"), "{log}");
}

#[test]
#[ignore = "needs nginx"]
fn without_the_second_replica_nothing_is_lost() {
    let mut cluster = Cluster::start();
    let round = cluster.front.arm("seed=42");
    cluster.reads_manuals();
    cluster.kill(1);
    cluster.reads_manuals();
    cluster.defuser(&round);
}

#[test]
#[ignore = "needs nginx"]
fn without_the_first_replica_manuals_and_new_rounds_go_on() {
    let mut cluster = Cluster::start();
    let lost = cluster.front.arm("seed=42");
    let mut socket = cluster.defuser(&lost);
    cluster.kill(0);
    wait_until("the Defuser is cut off", || socket.wire.read().is_err());
    cluster.reads_manuals();
    assert_eq!(cluster.front.get(&format!("/round/{lost}")).status, 410);
    cluster.defuser(&cluster.front.arm("seed=42"));
}
