//! One suite for both databases. PostgreSQL's half needs its programs, and runs with `--ignored`.

mod boards;
mod postgres;

use std::sync::Arc;
use std::time::Duration;

use boards::{
    a_board_keeps_each_teams_best_in_order, results_that_race_are_recorded_once,
    the_first_draw_of_a_day_is_everybodys,
};
use fusebook_game::limits::{KEPT, ROOM_EMPTY};
use fusebook_game::room::{Command, Request};
use fusebook_game::{Room, Token, TokenHash};
use fusebook_store::{Census, Database, Games, Location, OpenError, Store, Unavailable, Watcher};
use postgres::Postgres;
use prometheus_client::registry::Registry;
use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

const PATIENCE: Duration = Duration::from_mins(1);

/// Declares each of these functions a test, once for each database.
macro_rules! on_both {
    ($($name:ident,)+) => {
        mod on_sqlite {
            $(#[tokio::test]
            async fn $name() {
                let folder = super::TempDir::new().unwrap();
                super::$name(&super::Location::File(folder.path().join("games.db"))).await;
            })+
        }

        mod on_postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $name() {
                let postgres = super::Postgres::start();
                super::$name(&postgres.url().parse().unwrap()).await;
            })+
        }
    };
}

on_both! {
    a_game_and_the_secret_outlast_their_process,
    copies_that_race_lose_no_change,
    games_that_nobody_watches_expire_and_the_database_stops_growing,
    a_failed_query_ends_the_connections_and_then_play_goes_on,
    a_game_that_cannot_be_read_costs_no_other,
    a_newer_database_is_refused,
    another_programs_database_is_refused,
    a_board_keeps_each_teams_best_in_order,
    results_that_race_are_recorded_once,
    the_first_draw_of_a_day_is_everybodys,
}

async fn start(location: &Location) -> (Arc<Store>, Arc<Games<Room>>) {
    let database = Database::open(location).await.unwrap();
    let store = Store::start(database, &mut Registry::default()).await.unwrap();
    (Arc::clone(&store), rooms(store))
}

/// Each of these has its own copies of the rooms, as another process would.
fn rooms(store: Arc<Store>) -> Arc<Games<Room>> {
    Games::start(store, |opening, at| Box::pin(async move { Ok(Room::new(opening, at)) }))
}

fn token(player: u32) -> TokenHash {
    Token::from(u128::from(player)).hashed()
}

async fn join(rooms: &Arc<Games<Room>>, id: &str, player: u32) -> Watcher<Room> {
    let room = rooms.find(id).await.unwrap().unwrap();
    room.command(&Command::Join(token(player), room.connection())).await.unwrap().unwrap();
    room
}

async fn rename(room: &Watcher<Room>, seat: u32, name: &str) -> Result<(), Unavailable> {
    room.command(&Command::By(seat, Request::Rename(name.into()))).await.map(Result::unwrap)
}

async fn await_where(room: &mut Watcher<Room>, is_so: impl Fn(&Room) -> bool) {
    let wait = async {
        while !is_so(&room.current().await.unwrap()) {
            room.wait().await;
        }
    };
    timeout(PATIENCE, wait).await.unwrap();
}

async fn eventually(mut is_so: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !is_so().await {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(PATIENCE, wait).await.unwrap();
}

/// Runs SQL past the store, and gives the number that it selects, if it selects one.
async fn sql(location: &Location, sql: &'static str) -> Option<i64> {
    macro_rules! on {
        ($options:expr) => {{
            let mut connection = $options.connect().await.unwrap();
            let number = sqlx::query_scalar(sql).fetch_all(&mut connection).await.unwrap().pop();
            connection.close().await.unwrap();
            number
        }};
    }
    match location {
        Location::File(path) => {
            on!(sqlx::sqlite::SqliteConnectOptions::new().filename(path).create_if_missing(true))
        }
        Location::Postgres(options) => on!(options),
        Location::Memory => unreachable!(),
    }
}

async fn a_game_and_the_secret_outlast_their_process(location: &Location) {
    let (store, rooms) = start(location).await;
    assert_eq!(
        [
            rooms.create("A", &token(1).into(), 7).await,
            rooms.create("A", &token(2).into(), 7).await
        ],
        [Ok(true), Ok(false)]
    );
    let room = join(&rooms, "A", 1).await;
    rename(&room, 1, "Zoë \"'\\ 💣").await.unwrap();
    assert_eq!(rooms.census(7).await, Ok(Census { open: 1, running: 1, from_group: 1 }));
    store.stop().await;
    assert_eq!(rename(&room, 1, "late").await, Err(Unavailable));
    let process = Arc::downgrade(&store);
    drop((room, rooms, store));
    eventually(async || process.strong_count() == 0).await;

    let database = Database::open(location).await.unwrap();
    assert_eq!(
        [database.secret_or("first").await.unwrap(), database.secret_or("second").await.unwrap()],
        ["first"; 2]
    );
    drop(database);
    let (_, rooms) = start(location).await;
    let room = rooms.find("A").await.unwrap().unwrap().current().await.unwrap();
    assert!(room.seats()[0].name == "Zoë \"'\\ 💣" && room.seats()[0].away().is_some());
    assert!(rooms.find("B").await.unwrap().is_none());
}

async fn copies_that_race_lose_no_change(location: &Location) {
    let (store, first) = start(location).await;
    first.create("A", &token(1).into(), 0).await.unwrap();
    let mut racers = tokio::task::JoinSet::new();
    for seat in 1..=4 {
        let room = join(&rooms(Arc::clone(&store)), "A", seat).await;
        racers.spawn(async move {
            for count in 1..=25 {
                rename(&room, seat, &count.to_string()).await.unwrap();
            }
        });
    }
    racers.join_all().await;
    let room = first.find("A").await.unwrap().unwrap().current().await.unwrap();
    assert_eq!(room.seats().iter().map(|seat| &*seat.name).collect::<Vec<_>>(), ["25"; 4]);
    assert_eq!(sql(location, "select count(*) from changes").await, Some(4 + 100));
}

async fn games_that_nobody_watches_expire_and_the_database_stops_growing(location: &Location) {
    let (store, rooms) = start(location).await;
    let mut sizes = Vec::new();
    for evening in 0..6 {
        for id in (0..40).map(|room| format!("{evening}-{room:02}")) {
            rooms.create(&id, &token(1).into(), 0).await.unwrap();
            for player in 1..=4 {
                let room = join(&rooms, &id, player).await;
                room.command(&Command::Disconnect(room.connection())).await.unwrap().unwrap();
            }
        }
        sizes.push(size(location).await);
        store.clock().skip(ROOM_EMPTY);
        eventually(async || rooms.census(0).await.unwrap().open == 0).await;
        let mut expired = rooms.find(&format!("{evening}-00")).await.unwrap().unwrap();
        assert!(expired.current().await.unwrap().is_closed());

        store.clock().skip(KEPT);
        let rows = "select (select count(*) from games) + (select count(*) from changes)";
        eventually(async || sql(location, rows).await == Some(0)).await;
    }
    assert!(sizes[5] <= sizes[2] + sizes[2] / 10, "{sizes:?}");
}

/// The bytes that games take, once PostgreSQL has done what its autovacuum would do in time.
async fn size(location: &Location) -> i64 {
    let query = if let Location::Postgres(_) = location {
        sql(location, "vacuum games, changes").await;
        "select pg_table_size('games') + pg_table_size('changes')"
    } else {
        "select page_count * page_size from pragma_page_count, pragma_page_size"
    };
    sql(location, query).await.unwrap()
}

async fn a_failed_query_ends_the_connections_and_then_play_goes_on(location: &Location) {
    let (store, rooms) = start(location).await;
    rooms.create("A", &token(1).into(), 0).await.unwrap();
    let (room, mut other) = (join(&rooms, "A", 1).await, join(&rooms, "A", 2).await);
    other.current().await.unwrap();
    sql(location, "alter table changes rename to mislaid").await;
    assert_eq!(rename(&room, 1, "never shown").await, Err(Unavailable));
    timeout(PATIENCE, other.wait()).await.unwrap();
    sql(location, "alter table mislaid rename to changes").await;

    eventually(async || store.present().is_ok()).await;
    assert!(other.current().await.is_err());
    let room = join(&rooms, "A", 1).await.current().await.unwrap();
    assert!(room.seats()[0].name.is_empty() && room.seats()[1].away().is_some());
}

async fn a_game_that_cannot_be_read_costs_no_other(location: &Location) {
    let (_, rooms) = start(location).await;
    for id in ["A", "B"] {
        rooms.create(id, &token(1).into(), 0).await.unwrap();
    }
    let other = join(&rooms, "B", 1).await;
    sql(location, "insert into changes values ('A', 1, 0, '[\"unheard-of\"]')").await;
    assert!(rooms.find("A").await.is_err());
    assert_eq!(rename(&other, 1, "still here").await, Ok(()));
}

async fn a_newer_database_is_refused(location: &Location) {
    drop(Database::open(location).await.unwrap());
    sql(location, "update fusebook_migrations set version = 9000 where version = 1").await;
    assert!(matches!(Database::open(location).await, Err(OpenError::Newer(9000))));
}

async fn another_programs_database_is_refused(location: &Location) {
    sql(location, "create table recipes (name text)").await;
    // Had the first try left a table of Fusebook's, the second would take the database for its own.
    for _ in 0..2 {
        assert!(
            matches!(Database::open(location).await, Err(OpenError::Foreign(table)) if table == "recipes")
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_change_reaches_another_process_even_if_its_notice_is_lost() {
    let postgres = Postgres::start();
    let location = &postgres.url().parse().unwrap();
    let ((_, here), (_, there)) = tokio::join!(start(location), start(location));
    here.create("A", &token(1).into(), 0).await.unwrap();
    let (writer, mut reader) = (join(&here, "A", 1).await, join(&there, "A", 2).await);
    rename(&writer, 1, "announced").await.unwrap();
    await_where(&mut reader, |room| room.seats()[0].name == "announced").await;

    sql(location, "drop trigger announce on changes").await;
    rename(&writer, 1, "unannounced").await.unwrap();
    let cut =
        "select count(pg_terminate_backend(pid)) from pg_stat_activity where query like 'LISTEN%'";
    assert_eq!(sql(location, cut).await, Some(2));
    await_where(&mut reader, |room| room.seats()[0].name == "unannounced").await;
}
