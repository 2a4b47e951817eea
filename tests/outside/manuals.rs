//! The manuals and their addresses.

use crate::support::Server;

#[test]
fn a_manual_is_the_same_bytes_after_a_restart_whatever_came_before() {
    let first = Server::start().get("/manual/42");
    assert_eq!(first.status, 200);
    let second = Server::start();
    for path in ["/manual/43", "/api/manual/42", "/download/42", "/manual/999999"] {
        assert_eq!(second.get(path).status, 200, "{path}");
    }
    let again = second.get("/manual/42");
    assert_eq!(again.text(), first.text());
    assert_eq!(again.header("etag"), first.header("etag"));
}
