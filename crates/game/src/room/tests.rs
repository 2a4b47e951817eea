use std::sync::Arc;
use std::time::Duration;

use fusebook_engine::{ModuleId, Outcome, RuleBook};

use super::*;
use crate::Phase;
use crate::daily::Day;
use crate::limits::{
    CHANGE_BURST, CHANGE_INTERVAL, GAME_CHANGES, LOGGED_ROUNDS, PAD_FIELD, RESERVE_CHANGES, TABS,
};
use crate::reconcile::{Loaded, RoomKey, Snapshot, Step, reconcile};
use crate::testing::{Played, START};
use crate::{OverBudget, PlayerKey, Round, SeatId, Token, round};

fn token(player: u32) -> PlayerKey {
    Token::from(u128::from(player)).into()
}

fn round_id(number: u32) -> RoundId {
    Token::from(u128::from(number)).into()
}

/// A room with this many connected players. Player `n` has seat `n`.
fn room(players: u32) -> Played<Room> {
    let mut room = Played::new(Room::new(token(1).into(), START));
    for player in 1..=players {
        assert_eq!(room.join(player), Ok(player));
    }
    room
}

impl Played<Room> {
    fn join(&mut self, player: u32) -> Result<u32, Refusal> {
        let tab = self.connection();
        self.command(&Command::Join(token(player), tab))?;
        Ok(self.game.seat_with(tab).unwrap().id.0)
    }

    fn drop_out(&mut self, seat: u32) {
        self.command(&Command::Disconnect(self.game.seat(SeatId(seat)).unwrap().tabs[0])).unwrap();
    }

    fn ask(&mut self, by: u32, request: Request) -> Result<(), Refusal> {
        self.command(&Command::By(SeatId(by), request))
    }

    fn start(&mut self) -> Result<(), Refusal> {
        self.ask(self.game.host.0, Request::Start(self.game.settings.clone(), round_id(0)))
    }

    fn end(&mut self, outcome: Outcome) {
        let score = Score { outcome, seconds_left: 61 };
        self.command(&Command::ReportEnd(round_id(0), Some(score))).unwrap();
    }

    fn play(&mut self, outcome: Outcome) {
        self.start().unwrap();
        self.end(outcome);
    }

    fn note(&mut self, by: u32, round: u32, text: &str) -> Result<(), Refusal> {
        self.ask(by, Request::Note(round, PadField::Ports, text.into()))
    }

    fn noted(&self) -> Option<&str> {
        self.game.pad().get(&PadField::Ports).map(String::as_str)
    }
}

#[test]
fn a_reload_keeps_the_host_and_a_creator_who_comes_back_gets_the_room_back() {
    let mut room = room(3);
    room.drop_out(1);
    room.wait(HOST_AWAY / 2);
    assert_eq!((room.join(1), room.game.host.0), (Ok(1), 1));

    room.drop_out(1);
    room.drop_out(2);
    assert_eq!(room.game.deadline(), Some(room.context.now + HOST_AWAY));
    room.wait(HOST_AWAY);
    assert_eq!((room.game.host.0, room.game.defuser.0), (3, 1));
    assert_eq!((room.join(2), room.game.host.0), (Ok(2), 3));
    assert_eq!((room.join(1), room.game.host.0), (Ok(1), 1));
}

#[test]
fn handing_over_is_for_good() {
    let mut room = room(2);
    assert_eq!(room.ask(2, Request::HandOver(SeatId(2))), Err(Refusal::NotHost));
    room.ask(1, Request::HandOver(SeatId(2))).unwrap();
    room.drop_out(1);
    assert_eq!(room.ask(2, Request::HandOver(SeatId(1))), Err(Refusal::Absent(SeatId(1))));
    assert_eq!((room.join(1), room.game.host.0), (Ok(1), 2));
}

#[test]
fn whoever_joins_a_deserted_room_gets_both_roles() {
    let mut room = room(1);
    room.ask(1, Request::Leave).unwrap();
    assert_eq!(room.join(2), Ok(2));
    assert_eq!((room.game.host.0, room.game.defuser.0), (2, 2));
}

#[test]
fn a_player_who_left_or_was_removed_does_not_come_back_by_reconnecting() {
    let mut room = room(3);
    assert_eq!(room.ask(2, Request::Remove(SeatId(3))), Err(Refusal::NotHost));
    room.ask(1, Request::Remove(SeatId(3))).unwrap();
    room.ask(2, Request::Leave).unwrap();
    assert_eq!(room.join(2), Err(Refusal::NoSeat));
    assert_eq!(room.game.departure(token(2)), Some((SeatId(2), Departure::Left)));

    let mut rejoin = |player: u32, left: u32| {
        let tab = room.connection();
        room.command(&Command::Rejoin(token(player), tab, SeatId(left)))
    };
    assert_eq!([rejoin(2, 1), rejoin(2, 2)], [Err(Refusal::NoSeat), Ok(())]);
    assert_eq!(rejoin(3, 3), Err(Refusal::Barred(Barred::Removed)));

    // A removal outlasts the room's memory of other departures.
    for player in 10..60 {
        let seat = room.join(player).unwrap();
        room.ask(seat, Request::Leave).unwrap();
    }
    assert_eq!(room.join(3), Err(Refusal::Barred(Barred::Removed)));
}

#[test]
fn a_locked_room_lets_only_its_players_back_and_a_stand_in_cannot_unlock_it() {
    let mut room = room(2);
    room.ask(1, Request::Switch(Switch::Locked, true)).unwrap();
    assert_eq!((room.join(3), room.join(2)), (Err(Refusal::Barred(Barred::Locked)), Ok(2)));

    room.drop_out(1);
    room.wait(HOST_AWAY);
    assert_eq!(room.game.host(), SeatId(2));
    for request in [
        Request::Switch(Switch::Locked, false),
        Request::Remove(SeatId(1)),
        Request::HandOver(SeatId(2)),
    ] {
        assert_eq!(room.ask(2, request), Err(Refusal::NotHost));
    }
    assert_eq!(room.ask(2, Request::HandBomb(SeatId(2))), Ok(()));
}

#[test]
fn a_full_room_keeps_a_sleepers_seat_for_a_while_and_can_swap_roles() {
    let mut room = room(9);
    assert_eq!(room.ask(5, Request::HandBomb(SeatId(5))), Err(Refusal::NotHost));
    room.ask(1, Request::Switch(Switch::GuestsTakeBomb, true)).unwrap();
    assert_eq!(room.ask(5, Request::HandBomb(SeatId(6))), Err(Refusal::NotHost));
    assert_eq!((room.ask(5, Request::HandBomb(SeatId(5))), room.game.defuser.0), (Ok(()), 5));
    room.drop_out(7);
    assert_eq!(room.ask(1, Request::HandBomb(SeatId(7))), Err(Refusal::Absent(SeatId(7))));

    room.wait(SEAT_AWAY / 2);
    let has_place = [10, 7].map(|player| room.game.admits(token(player), room.context.now).is_ok());
    assert_eq!((has_place, room.join(10)), ([false, true], Err(Refusal::Barred(Barred::Full))));
    room.wait(SEAT_AWAY / 2);
    assert_eq!((room.join(10), room.join(7)), (Ok(10), Err(Refusal::Barred(Barred::Full))));
}

#[test]
fn a_tab_too_many_takes_the_place_of_the_oldest() {
    let mut room = room(1);
    let oldest = room.game.seats[0].tabs[0];
    assert!((0..TABS).all(|_| room.join(1) == Ok(1)));
    assert!(room.game.seat_with(oldest).is_none() && room.game.seats[0].tabs.len() == TABS);
}

#[test]
fn a_defuser_who_leaves_ends_the_round_and_only_then_can_another_start() {
    let mut room = room(2);
    room.ask(1, Request::Rename("Ada".into())).unwrap();
    room.start().unwrap();
    let deal = round::Deal::new(ManualId::STANDARD, 1.into(), Setup::default());
    let mut round = Played::new(Round::new(deal, Arc::new(RuleBook::standard()), START));
    let next = |room: &Played<Room>, round: &Played<Round>| {
        let games = Snapshot {
            race: None,
            rooms: [(RoomKey::Standalone, Loaded::Found(Arc::new(room.game.clone())))].into(),
            rounds: [(round_id(0), Loaded::Found(Arc::new(round.game.clone())))].into(),
        };
        reconcile(&games, START).pop()
    };
    assert!(next(&room, &round).is_none());

    room.ask(1, Request::Leave).unwrap();
    assert_eq!(room.start(), Err(Refusal::MidRound));
    while let Some(step) = next(&room, &round) {
        match step {
            Step::Round(_, command) => round.command(&command).unwrap(),
            Step::Room(_, command) => room.command(&command).unwrap(),
            other => panic!("{other:?}"),
        }
    }
    assert!(matches!(round.game.phase(), Phase::Ended { how: "abandoned", .. }));
    let Entry { defuser, ref name, score, .. } = room.game.history.log[0];
    assert_eq!((defuser, &**name), (SeatId(1), "Ada"));
    assert_eq!(score, Score { outcome: Outcome::Abandoned, seconds_left: 300 });
    assert_eq!((room.start(), room.game.round().unwrap().number), (Ok(()), 2));
}

#[test]
fn a_room_expires_when_quiet_and_sooner_when_empty() {
    let mut room = room(1);
    assert_eq!(room.game.deadline(), Some(START + ROOM_IDLE_TIMEOUT));
    room.wait(SEAT_AWAY);
    room.drop_out(1);
    assert_eq!(room.game.deadline(), Some(START + SEAT_AWAY + ROOM_EMPTY));
    room.wait(ROOM_EMPTY / 2);
    assert!(!room.game.is_closed());
    room.wait(ROOM_EMPTY / 2);
    assert_eq!((room.game.is_closed(), room.join(1)), (true, Err(Refusal::NoSeat)));
}

#[test]
fn an_outage_of_any_length_costs_no_seat_name_or_role() {
    let mut room = room(3);
    room.ask(2, Request::Rename("Bo".into())).unwrap();
    room.ask(1, Request::HandBomb(SeatId(3))).unwrap();
    room.move_to_another_process(true);
    room.wait(Duration::from_hours(30));
    assert!(room.game.seats.iter().all(|seat| seat.away() == Some(room.context.now)));
    assert_eq!((room.join(2), &*room.game.seats[1].name), (Ok(2), "Bo"));
    assert_eq!((room.game.host.0, room.game.defuser.0), (1, 3));
}

#[test]
fn a_player_who_changes_too_fast_is_refused_on_any_connection_and_nobody_else_is() {
    let mut room = room(2);
    let renames = (0..1000).map(|number: u32| Request::Rename(number.to_string()));
    let accepted = renames.filter(|rename| room.ask(2, rename.clone()).is_ok()).count();
    // Connecting was the first change.
    assert_eq!(accepted, CHANGE_BURST as usize - 1);

    room.move_to_another_process(true);
    assert_eq!(room.join(2), Err(Refusal::OverBudget(OverBudget::TooFast)));
    assert_eq!((room.join(1), room.join(3)), (Ok(1), Ok(3)));
    room.wait(CHANGE_INTERVAL);
    assert_eq!(room.join(2), Ok(2));
}

#[test]
fn a_room_cannot_grow_without_end_and_no_player_can_close_it() {
    let mut room = room(2);
    let refusal = (0..2 * GAME_CHANGES).find_map(|number| {
        room.wait(CHANGE_INTERVAL);
        room.ask(2, Request::Rename(number.to_string())).err()
    });
    assert_eq!(refusal, Some(Refusal::OverBudget(OverBudget::Exhausted)));
    assert_eq!(room.changes(), (GAME_CHANGES + RESERVE_CHANGES) as usize);
    assert_eq!(
        (room.join(3), room.join(1), room.start()),
        (Err(Refusal::Barred(Barred::Full)), Ok(1), Ok(()))
    );
    assert_eq!(room.ask(2, Request::Leave), Ok(()));
}

#[test]
fn a_request_that_changes_nothing_is_not_stored() {
    let mut room = room(1);
    let settings = room.game.settings.clone();
    room.ask(1, Request::SetUp(settings.clone())).unwrap();
    let before = room.changes();
    for request in [
        Request::Rename(" ".into()),
        Request::HandBomb(SeatId(1)),
        Request::HandOver(SeatId(1)),
        Request::Remove(SeatId(9)),
        Request::Choose(None),
        Request::SetUp(settings),
        Request::EndRound,
        Request::Split(false),
        Request::Switch(Switch::Locked, false),
    ] {
        room.ask(1, request.clone()).unwrap();
        assert_eq!(room.changes(), before, "{request:?}");
    }
}

#[test]
fn a_name_is_cut_to_length_and_loses_only_control_characters() {
    let mut room = room(1);
    let long = "é".repeat(30);
    for (typed, name) in
        [(" <b>Zoë</b>\n", "<b>Zoë</b>"), ("a\u{202e}\0b", "ab"), (&long, &long[..48])]
    {
        room.ask(1, Request::Rename(typed.into())).unwrap();
        assert_eq!(room.game.seats[0].name, name);
    }
}

#[test]
fn a_room_starts_on_the_first_mission_and_comes_back_to_its_last_from_freeplay() {
    let mut room = room(2);
    let second = Choice::new(Mission::ALL[1], ManualId::STANDARD);
    assert_eq!(room.game.mission(), Some(Mission::FIRST));
    assert_eq!(room.ask(2, Request::Choose(None)), Err(Refusal::NotHost));
    room.ask(1, Request::StartMission(second, round_id(0))).unwrap();
    assert_eq!(room.ask(1, Request::Choose(None)), Err(Refusal::MidRound));
    room.end(Outcome::Defused);

    room.play(Outcome::Defused);
    assert_eq!((room.game.mission(), room.game.choice()), (None, second));
    let missions: Vec<_> = room.game.history.log.iter().map(|entry| entry.mission).collect();
    assert_eq!(missions, [None, Some(second.mission)]);
}

#[test]
fn the_daily_bomb_takes_the_place_of_a_mission_or_freeplay_until_one_is_chosen() {
    let (mut room, daily) = (room(2), Daily::draw(Day::of(START), 7));
    assert_eq!(room.ask(2, Request::ChooseDaily(daily.clone())), Err(Refusal::NotHost));
    room.ask(1, Request::Split(true)).unwrap();
    room.ask(1, Request::StartDaily(daily.clone(), round_id(0))).unwrap();
    assert_eq!(room.ask(1, Request::ChooseDaily(daily.clone())), Err(Refusal::MidRound));
    room.end(Outcome::Defused);
    room.move_to_another_process(false);
    assert_eq!((room.game.mission(), room.game.daily()), (None, Some(&daily)));
    assert_eq!(room.game.shares()[&SeatId(2)], daily.setup.dealable());

    room.play(Outcome::Defused);
    let log: Vec<_> = room.game.history.log.iter().map(|entry| entry.is_daily).collect();
    assert_eq!((log, room.game.daily()), (vec![false, true], None));
}

#[test]
fn an_evening_keeps_its_tally_past_its_log_and_through_a_restart() {
    let mut room = room(1);
    for _ in 0..LOGGED_ROUNDS {
        room.play(Outcome::Defused);
    }
    for outcome in [Outcome::OutOfTime, Outcome::Defused, Outcome::Abandoned, Outcome::Defused] {
        room.play(outcome);
    }
    // Reporting the end again is idempotent.
    room.end(Outcome::Defused);
    room.ask(1, Request::Rename("Ada".into())).unwrap();
    room.move_to_another_process(true);
    let RoundHistory { ref log, played, defused, streak, best_streak } = room.game.history;
    assert_eq!((played, defused, streak, best_streak), (54, 52, 1, 50));
    assert_eq!((log.len(), log[0].number, &*log[0].name), (LOGGED_ROUNDS, 54, "Ada"));
}

#[test]
fn the_bomb_is_offered_in_turn_to_those_who_are_there() {
    let mut room = room(4);
    room.drop_out(3);
    assert_eq!(room.game.next_defuser(), None);
    for next in [2, 4, 1] {
        room.play(Outcome::StruckOut);
        assert_eq!(room.game.next_defuser(), Some(SeatId(next)));
        room.ask(1, Request::HandBomb(SeatId(next))).unwrap();
        assert_eq!(room.game.next_defuser(), None);
    }
}

#[test]
fn every_module_of_a_split_manual_has_a_reader_who_is_there() {
    let mut room = room(4);
    assert_eq!(room.ask(2, Request::Split(true)), Err(Refusal::NotHost));
    assert!(room.game.shares().is_empty());
    room.ask(1, Request::Split(true)).unwrap();
    let only_wires = [2, 3, 4].map(|expert| (expert, [ModuleId::Wires].into()));
    assert_eq!(room.game.shares(), only_wires.map(|(seat, share)| (SeatId(seat), share)).into());

    room.start().unwrap();
    let dealt = room.game.shares();
    let mut modules: Vec<_> = dealt.values().flatten().copied().collect();
    modules.sort();
    assert!(dealt.len() == 3 && modules.into_iter().eq(Setup::default().dealable()));
    room.drop_out(3);
    let with_the_absent = |seat| (SeatId(seat), &dealt[&SeatId(seat)] | &dealt[&SeatId(3)]);
    assert_eq!(room.game.shares(), [2, 4].map(with_the_absent).into());
    room.join(3).unwrap();
    assert_eq!(room.game.shares(), dealt);
    room.join(5).unwrap();
    assert_eq!(room.game.shares()[&SeatId(5)], dealt[&SeatId(2)]);
    assert!(dealt.iter().all(|(seat, own)| room.game.shares()[seat] == *own));
}

#[test]
fn the_pad_is_for_the_experts_of_one_round_and_is_bounded() {
    let mut room = room(2);
    room.start().unwrap();
    room.note(1, 1, "from the Defuser").unwrap();
    assert_eq!(room.noted(), None);
    room.note(2, 1, &"é".repeat(99)).unwrap();
    assert_eq!(room.noted(), Some(&*"é".repeat(PAD_FIELD)));

    room.end(Outcome::Defused);
    room.start().unwrap();
    room.note(2, 1, "late").unwrap();
    assert_eq!(room.noted(), None);
    assert_eq!((room.note(2, 2, "comb"), room.noted()), (Ok(()), Some("comb")));
}
