//! All the games of one kind, and this process's copies of those in use.

use std::collections::HashMap;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use fusebook_game::{Game, Time};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use serde::de::DeserializeOwned;
use tokio::sync::broadcast::{Receiver, Sender};

use crate::database::NewGame;
use crate::notices::Notice;
use crate::watcher::LocalCopy;
use crate::{Census, Store, Unavailable, Watcher, review};

/// A game being made from its opening. A round has to wait for its rule book.
pub type Loading<G> = Pin<Box<dyn Future<Output = Result<G, Unavailable>> + Send>>;

type Open<G> = Box<dyn Fn(<G as Game>::Opening, Time) -> Loading<G> + Send + Sync>;

/// All the races, all the rooms or all the rounds.
pub struct Games<G: Game> {
    pub(crate) store: Arc<Store>,
    open: Open<G>,
    /// A copy lasts as long as it has a watcher.
    copies: Mutex<HashMap<String, Weak<LocalCopy<G>>>>,
    pub(crate) reviewed: Sender<String>,
    /// The games that this process has ended, by how.
    pub ended: Family<[(&'static str, &'static str); 1], Counter>,
}

impl<G: Game> Games<G> {
    /// Starts looking after the games that `open` makes.
    pub fn start(
        store: Arc<Store>,
        open: impl Fn(G::Opening, Time) -> Loading<G> + Send + Sync + 'static,
    ) -> Arc<Self> {
        let notices = store.notices.subscribe();
        let (copies, ended) = Default::default();
        let reviewed = Sender::new(review::QUEUE);
        let games = Arc::new(Self { store, open: Box::new(open), copies, reviewed, ended });
        tokio::spawn(Self::pass_on(Arc::downgrade(&games), notices));
        tokio::spawn(review::keep_reviewing(Arc::clone(&games)));
        games
    }

    /// Stores a new game, and says whether its id was free. `group` stands for its creator's address,
    /// in a [`census`](Self::census).
    ///
    /// # Errors
    ///
    /// When the database fails.
    #[expect(clippy::missing_panics_doc, reason = "plain data always has a JSON form")]
    pub async fn create(
        &self,
        id: &str,
        opening: &G::Opening,
        group: u16,
    ) -> Result<bool, Unavailable> {
        let opening = &serde_json::to_string(opening).expect("an opening is plain data");
        let opened = self.store.present()?.now;
        let game =
            NewGame { id, kind: G::KIND, opened, opening, group, due: opened + review::EVERY };
        self.store.run(self.store.database.add_game(game)).await
    }

    /// The game with this id, as it is stored now.
    ///
    /// # Errors
    ///
    /// When the database fails.
    pub async fn find(self: &Arc<Self>, id: &str) -> Result<Option<Watcher<G>>, Unavailable> {
        let connection = self.store.new_connection()?;
        let in_use = self.copy(id);
        let copy = if let Some(copy) = in_use {
            copy
        } else {
            let row = self.store.run(self.store.database.opening(G::KIND, id)).await?;
            let Some((opened, opening)) = row else { return Ok(None) };
            self.share(id, (self.open)(read::<G, _>(&opening)?, Time(opened)).await?)
        };
        // The copy is listed by now, so a change that this read misses will come as a notice.
        copy.read_on().await?;
        Ok(Some(Watcher::new(copy, connection)))
    }

    /// Counts the games that have not ended, on all processes.
    ///
    /// # Errors
    ///
    /// When the database fails.
    pub async fn census(&self, group: u16) -> Result<Census, Unavailable> {
        self.store.run(self.store.database.census(G::KIND, group)).await
    }

    /// The id of each open game that this process reviews from now on. Some process reviews every
    /// game once a minute, so a receiver that lags behind hears of a game that it missed again.
    pub fn reviewed(&self) -> Receiver<String> {
        self.reviewed.subscribe()
    }

    fn copies(&self) -> MutexGuard<'_, HashMap<String, Weak<LocalCopy<G>>>> {
        self.copies.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn copy(&self, id: &str) -> Option<Arc<LocalCopy<G>>> {
        self.copies().get(id)?.upgrade()
    }

    /// Lists a newly opened game, unless another task has just done the same.
    fn share(self: &Arc<Self>, id: &str, opened: G) -> Arc<LocalCopy<G>> {
        let mut copies = self.copies();
        let listed = copies.entry(id.to_owned()).or_default();
        listed.upgrade().unwrap_or_else(|| {
            let copy = Arc::new(LocalCopy::new(Arc::clone(self), id.to_owned(), opened));
            *listed = Arc::downgrade(&copy);
            copy
        })
    }

    /// Takes a copy that has been dropped off the list.
    pub(crate) fn forget(&self, id: &str) {
        let mut copies = self.copies();
        if copies.get(id).is_some_and(|copy| copy.strong_count() == 0) {
            copies.remove(id);
        }
    }

    async fn pass_on(games: Weak<Self>, mut notices: Receiver<Notice>) {
        loop {
            let notice = notices.recv().await.unwrap_or(Notice::Missed);
            let Some(games) = games.upgrade() else { return };
            match notice {
                Notice::Changed(id, number) => {
                    if let Some(copy) = games.copy(&id) {
                        copy.hint(number);
                    }
                }
                Notice::Missed => {
                    let all: Vec<_> = games.copies().values().filter_map(Weak::upgrade).collect();
                    for copy in all {
                        copy.hint(i64::MAX);
                    }
                }
            }
        }
    }
}

/// Reads stored JSON. What cannot be read costs its own game and no other.
pub(crate) fn read<G: Game, T: DeserializeOwned>(json: &str) -> Result<T, Unavailable> {
    serde_json::from_str(json).map_err(|error| {
        // The parser's own message may quote a player's name.
        tracing::error!(kind = G::KIND, column = error.column(), "a stored game cannot be read");
        Unavailable
    })
}
