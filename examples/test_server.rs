//! The server that the browser tests play against: Fusebook with a clock that they can jump
//! forward by `POST /test/skip?ms=`. It listens on a free port of loopback until it is killed.

#[path = "../src/embedded.rs"]
mod embedded;

use std::net::Ipv4Addr;

use fusebook_server::{Config, Server, StartError};

#[tokio::main]
async fn main() -> Result<(), StartError> {
    let config = Config {
        address: (Ipv4Addr::LOCALHOST, 0).into(),
        cache_bytes: 16 << 20,
        public_url: None,
        trusted_proxies: Vec::new(),
        access_log: false,
        signing_key: None,
    };
    let server = Server::bind(config, &embedded::EMBEDDED)?.with_time_control();
    println!("The test server is ready at http://{}/", server.address());
    server.run(std::future::pending()).await;
    Ok(())
}
