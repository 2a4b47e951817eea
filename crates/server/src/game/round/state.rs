//! A bomb against the server's clock.

use std::time::Duration;

use fusebook_engine::{Act, Bomb, Millis, Timed};

use crate::game::limits::{GRACE, MOVES, ROUND_IDLE, ROUND_KEPT};

/// Which of the Defuser's connections this is. Only the latest may act.
pub(super) type Connection = u32;

pub(crate) struct Round {
    bomb: Bomb,
    /// When the Defuser first connected. Loading the page costs no time.
    armed: Option<Duration>,
    connection: Connection,
    /// Since when no Defuser has been connected.
    absent: Option<Duration>,
    ended: Option<Duration>,
}

impl Round {
    pub(super) fn new(bomb: Bomb, now: Duration) -> Self {
        Self { bomb, armed: None, connection: 0, absent: Some(now), ended: None }
    }

    pub(crate) fn bomb(&self) -> &Bomb {
        &self.bomb
    }

    pub(crate) fn is_armed(&self) -> bool {
        self.armed.is_some()
    }

    pub(crate) fn ended(&self) -> Option<Duration> {
        self.ended
    }

    /// The round's own time.
    pub(crate) fn time(&self, now: Duration) -> Millis {
        let elapsed = self.armed.map_or(Duration::ZERO, |armed| now.saturating_sub(armed));
        elapsed.as_millis().try_into().unwrap_or(Millis::MAX)
    }

    /// When [`commit`](Self::commit) next has work to do or, once it is over, when it may be dropped.
    pub(super) fn deadline(&self) -> Duration {
        let due = self.armed.zip(self.bomb.due());
        let due = due.map(|(armed, due)| armed + Duration::from_millis((due + GRACE).into()));
        match self.ended {
            Some(ended) => ended + ROUND_KEPT,
            None => due.into_iter().chain(self.idle_at()).min().unwrap_or_default(),
        }
    }

    fn idle_at(&self) -> Option<Duration> {
        self.absent.map(|since| since + ROUND_IDLE)
    }

    /// Lets everything happen that no move still on its way could come before.
    pub(super) fn commit(&mut self, now: Duration) {
        self.bomb.advance(self.time(now).saturating_sub(GRACE));
        if self.idle_at().is_some_and(|idle| idle <= now) {
            self.apply(0, Act::GiveUp, now);
        }
        self.note_end(now);
    }

    /// Does an act at its stamp, clamped to between what is committed and now. The bomb records
    /// the clamped time, so a replay sees just what the live round saw.
    fn apply(&mut self, stamp: Millis, act: Act, now: Duration) {
        let at = stamp.min(self.time(now)).max(self.bomb.now());
        let act = if self.bomb.acts().len() + 1 < MOVES { act } else { Act::GiveUp };
        // An act that comes too late, or is for the wrong slot, is not done and not recorded.
        _ = self.bomb.act(Timed { at, act });
        self.note_end(now);
    }

    fn note_end(&mut self, now: Duration) {
        self.ended = self.ended.or(self.bomb.outcome().map(|_| now));
    }

    pub(super) fn act(&mut self, by: Connection, timed: Timed, now: Duration) {
        self.commit(now);
        if self.is_held_by(by) {
            self.apply(timed.at, timed.act, now);
        }
    }

    pub(crate) fn give_up(&mut self, now: Duration) {
        self.act(self.connection, Timed { at: Millis::MAX, act: Act::GiveUp }, now);
    }

    pub(super) fn is_held_by(&self, connection: Connection) -> bool {
        self.connection == connection
    }

    /// Takes the round over from any earlier connection.
    pub(super) fn connect(&mut self, now: Duration) -> Connection {
        self.disconnect(self.connection, now);
        self.armed.get_or_insert(now);
        self.absent = None;
        self.connection = self.connection.wrapping_add(1);
        self.connection
    }

    pub(super) fn disconnect(&mut self, connection: Connection, now: Duration) {
        if self.is_held_by(connection) && self.absent.is_none() {
            self.act(connection, Timed { at: 0, act: Act::HandsOff }, now);
            self.absent = Some(now);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use fusebook_engine::modules::{big_button, word_grid};
    use fusebook_engine::run::{MAX_BYTES, Run, SigningKey};
    use fusebook_engine::{ModuleId, Move, Outcome, RuleBook, Setup, View};

    use super::*;

    const ARMED: u64 = 7000;

    fn at(round_time: u64) -> Duration {
        Duration::from_millis(ARMED + round_time)
    }

    /// A round with one module and an hour on the timer, whose Defuser has just connected.
    fn round(module: ModuleId) -> (Round, Connection) {
        let setup = Setup {
            modules: 1.try_into().unwrap(),
            minutes: 60.try_into().unwrap(),
            pool: std::collections::BTreeSet::from([module]).try_into().unwrap(),
            ..Setup::default()
        };
        let bomb = Bomb::deal(Arc::new(RuleBook::standard()), 1.into(), setup);
        let mut round = Round::new(bomb, Duration::ZERO);
        let connection = round.connect(at(0));
        (round, connection)
    }

    fn made(at: Millis, made: impl Into<Move>) -> Timed {
        Timed { at, act: Act::Move(0, made.into()) }
    }

    #[test]
    fn a_stamp_is_kept_within_the_grace_and_clamped_outside_it() {
        let (mut round, defuser) = round(ModuleId::BigButton);
        let cases =
            [(1000, 1300, 1000), (900, 1310, 1000), (2000, 9000, 8500), (99_000, 9100, 9100)];
        for (stamp, arrives, recorded) in cases {
            round.act(defuser, made(stamp, big_button::Move::Press), at(arrives));
            assert_eq!(round.bomb().acts().last().unwrap().at, recorded);
        }
    }

    #[test]
    fn the_timer_ends_one_grace_late_and_stalling_does_not_save_it() {
        let (mut round, defuser) = round(ModuleId::BigButton);
        assert_eq!(round.deadline(), at(3_600_500));
        round.commit(at(3_600_499));
        assert_eq!(round.ended(), None);
        round.act(defuser, made(1000, big_button::Move::Press), at(3_600_500));
        assert_eq!(
            (round.bomb().outcome(), round.bomb().acts()),
            (Some(Outcome::OutOfTime), &[][..])
        );
        assert_eq!(round.deadline(), at(3_600_500) + ROUND_KEPT);
    }

    #[test]
    fn a_new_connection_lets_go_and_the_old_one_loses_its_hands() {
        let (mut round, old) = round(ModuleId::BigButton);
        round.act(old, made(100, big_button::Move::Press), at(100));
        let new = round.connect(at(2000));
        round.act(old, made(2100, big_button::Move::Press), at(2100));
        round.disconnect(old, at(2200));
        assert!(
            matches!(round.bomb().slots()[0].view(), View::BigButton(view) if view.held.is_none())
        );
        assert!(
            round.is_held_by(new) && round.absent.is_none() && round.bomb().strikes().is_empty()
        );
    }

    #[test]
    fn a_round_without_its_defuser_is_abandoned() {
        let (mut round, defuser) = round(ModuleId::Wires);
        round.disconnect(defuser, at(1000));
        assert_eq!(round.deadline(), at(1000) + ROUND_IDLE);
        round.commit(round.deadline());
        assert_eq!(round.bomb().outcome(), Some(Outcome::Abandoned));
    }

    #[test]
    fn the_longest_round_fits_a_run_file_even_when_reformatted() {
        let (mut round, defuser) = round(ModuleId::BigButton);
        for _ in 0..MOVES + 10 {
            round.act(defuser, made(3_000_000, big_button::Move::Press), at(3_000_000));
        }
        assert_eq!(round.bomb().acts().len(), MOVES);
        assert_eq!(round.bomb().outcome(), Some(Outcome::Abandoned));

        let file = Run::record(round.bomb(), &SigningKey::new(b"")).to_json();
        let mut run: serde_json::Value = serde_json::from_str(&file).unwrap();
        let wordiest = made(3_000_000, word_grid::Move::Press(word_grid::Position::MiddleRight));
        run["moves"] = serde_json::json!(vec![wordiest; MOVES]);
        let roomy = format!("{run:#}").replace("  ", "    ").replace('\n', "\r\n");
        assert!(roomy.len() < MAX_BYTES, "{}", roomy.len());
    }
}
