//! Whether the server has been told to stop.

use tokio::sync::watch;

#[derive(Clone, Default)]
pub(crate) struct Stopping(watch::Sender<bool>);

impl Stopping {
    pub(crate) fn begin(&self) {
        self.0.send_replace(true);
    }

    pub(crate) fn has_begun(&self) -> bool {
        *self.0.borrow()
    }

    pub(crate) async fn begun(&self) {
        _ = self.0.subscribe().wait_for(|&begun| begun).await;
    }
}
