//! One game in use: this process's copy of it, and each watcher's hold on that copy.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use fusebook_game::{Change, Connection, Game, Phase, Present, Time};
use tokio::sync::{Mutex, watch};

use crate::games::read;
use crate::store::Liveness;
use crate::{Games, Unavailable};

/// The wait before another look at a deadline that has passed, but hangs on another process's
/// heartbeat.
const LOOK_AGAIN: Duration = Duration::from_millis(250);

/// A game as of its latest change that this process knows.
pub(crate) struct LocalCopy<G: Game> {
    games: Arc<Games<G>>,
    id: String,
    state: watch::Sender<Arc<G>>,
    /// The number of that change. Whoever holds the lock may replace the state.
    number: Mutex<i64>,
    /// The greatest number that a notice has named since the last read.
    hinted: AtomicI64,
}

impl<G: Game> LocalCopy<G> {
    pub(crate) fn new(games: Arc<Games<G>>, id: String, opened: G) -> Self {
        let state = watch::Sender::new(Arc::new(opened));
        Self { games, id, state, number: Mutex::new(0), hinted: AtomicI64::new(0) }
    }

    /// Wakes the watchers, unless this change is known. The first of them reads it.
    pub(crate) fn hint(&self, number: i64) {
        if !self.number.try_lock().is_ok_and(|known| *known >= number) {
            self.hinted.fetch_max(number, Ordering::SeqCst);
            self.state.send_modify(|_| ());
        }
    }

    pub(crate) async fn read_on(&self) -> Result<(), Unavailable> {
        self.catch_up(&mut *self.number.lock().await).await.map(drop)
    }

    fn state(&self) -> Arc<G> {
        Arc::clone(&self.state.borrow())
    }

    /// Reads the changes after `number`, and says whether there were any.
    async fn catch_up(&self, number: &mut i64) -> Result<bool, Unavailable> {
        let store = &self.games.store;
        let changes = store.run(store.database.changes_after(&self.id, *number)).await?;
        if changes.is_empty() {
            return Ok(false);
        }
        let (mut game, mut newest) = (G::clone(&self.state()), *number);
        for (at, events) in changes {
            for event in read::<G, Vec<G::Event>>(&events)? {
                game.apply(&event, Time(at));
            }
            newest += 1;
        }
        *number = newest;
        self.state.send_replace(Arc::new(game));
        Ok(true)
    }

    /// Stores the next change and makes it known, unless another process has taken its number.
    async fn append(
        &self,
        number: &mut i64,
        at: Time,
        game: G,
        events: &[G::Event],
    ) -> Result<bool, Unavailable> {
        let store = &self.games.store;
        let events = serde_json::to_string(events).expect("events are plain data");
        if !store.run(store.database.append(&self.id, *number + 1, at, &events)).await? {
            return Ok(false);
        }
        *number += 1;
        let phase = game.phase();
        if self.state.send_replace(Arc::new(game)).phase() != phase {
            if let Phase::Ended { how, .. } = phase {
                self.games.ended.get_or_create(&[("outcome", how)]).inc();
            }
            // If this is lost, the review that finds the game ended makes up for it.
            store.run(store.database.set_phase(&self.id, phase)).await?;
        }
        Ok(true)
    }
}

impl<G: Game> Drop for LocalCopy<G> {
    fn drop(&mut self) {
        self.games.forget(&self.id);
    }
}

/// One task's hold on a game. There is no timer task: whichever watcher wakes first at a deadline
/// makes it happen. It fails for good once its process has lost the id that it was made under.
pub struct Watcher<G: Game> {
    copy: Arc<LocalCopy<G>>,
    connection: Connection,
    changes: watch::Receiver<Arc<G>>,
    liveness: watch::Receiver<Liveness>,
    /// When the game was last brought up to date.
    looked: Time,
}

impl<G: Game> Watcher<G> {
    pub(crate) fn new(copy: Arc<LocalCopy<G>>, connection: Connection) -> Self {
        let (changes, liveness) = (copy.state.subscribe(), copy.games.store.liveness.subscribe());
        Self { copy, connection, changes, liveness, looked: Time::default() }
    }

    /// The name under which this watcher can connect to its game.
    pub fn connection(&self) -> Connection {
        self.connection
    }

    /// The game as it is now.
    ///
    /// # Errors
    ///
    /// When the database fails.
    pub async fn current(&mut self) -> Result<Arc<G>, Unavailable> {
        self.changes.mark_unchanged();
        self.liveness.mark_unchanged();
        self.looked = self.present()?.now;
        _ = self.change(None).await?;
        Ok(self.copy.state())
    }

    /// Carries out a command. When this ends, all that came of it is committed.
    ///
    /// # Errors
    ///
    /// When the database fails, in which case the command may or may not have been carried out.
    pub async fn command(
        &self,
        command: &G::Command,
    ) -> Result<Result<(), G::Refusal>, Unavailable> {
        self.change(Some(command)).await
    }

    /// Whether a command would be refused now. Nothing is stored.
    ///
    /// # Errors
    ///
    /// When the database has failed.
    pub fn try_out(&self, command: &G::Command) -> Result<Result<(), G::Refusal>, Unavailable> {
        Ok(Change::new(&*self.copy.state(), &self.present()?).command(command))
    }

    /// Ends when [`current`](Self::current) may have something new. It is safe to cancel.
    pub async fn wait(&mut self) {
        let deadline = self.copy.state().deadline().unwrap_or(Time(i64::MAX));
        let deadline = if deadline > self.looked { deadline } else { self.looked + LOOK_AGAIN };
        tokio::select! {
            _ = self.changes.changed() => {}
            _ = self.liveness.changed() => {}
            () = self.copy.games.store.clock().sleep_until(deadline) => {}
        }
    }

    fn present(&self) -> Result<Present, Unavailable> {
        let present = self.copy.games.store.present()?;
        if present.process == self.connection.process { Ok(present) } else { Err(Unavailable) }
    }

    async fn change(
        &self,
        command: Option<&G::Command>,
    ) -> Result<Result<(), G::Refusal>, Unavailable> {
        let copy = &self.copy;
        // A move is as old as its arrival, however long the database then takes.
        let arrival = self.present()?.now;
        let mut number = copy.number.lock().await;
        if copy.hinted.swap(0, Ordering::SeqCst) > *number {
            copy.catch_up(&mut number).await?;
        }
        loop {
            let (game, present) = (copy.state(), Present { now: arrival, ..self.present()? });
            let mut change = Change::new(&*game, &present);
            let result = command.map_or(Ok(()), |command| change.command(command));
            let Some((changed, events)) = change.finish() else { return Ok(result) };
            if copy.append(&mut number, present.now, changed, &events).await? {
                return Ok(result);
            }
            // With nothing to read, the game has been deleted. Whoever asks again is told so.
            if !copy.catch_up(&mut number).await? {
                return Err(Unavailable);
            }
        }
    }
}
