//! The Defuser's WebSocket: moves come in, and drawings of what has changed go out.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, State};
use axum::response::Response;
use fusebook_engine::{Bomb, CheckCode, Millis, ModuleId, Outcome, RuleSeed, Slot, Timed, View};
use fusebook_pages::game;
use serde::{Deserialize, Serialize};

use super::state::Connection;
use super::{LiveRound, Round};
use crate::app::App;
use crate::game::link::{Closed, Farewell, Link, Upgrade};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Act(Timed),
    Ping(serde_json::Number),
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum Report {
    Bomb {
        seed: RuleSeed,
        check: CheckCode,
        strike_limit: u8,
        edgework: String,
        modules: Vec<Kind>,
    },
    State {
        now: Millis,
        at: Millis,
        ticks: u32,
        strikes: usize,
        struck: Option<usize>,
        faces: Vec<Face>,
    },
    Over {
        outcome: Outcome,
        debrief: String,
    },
    Pong {
        echo: serde_json::Number,
        now: Millis,
    },
}

#[derive(Serialize)]
struct Kind {
    id: ModuleId,
    title: &'static str,
    needy: bool,
}

#[derive(Serialize)]
struct Face {
    slot: usize,
    svg: String,
    solved: bool,
    alarm: bool,
}

/// What this connection was last told of each slot.
type Seen = Vec<Option<(View, bool)>>;

impl Report {
    fn bomb(bomb: &Bomb) -> Self {
        let kind = |id: ModuleId| Kind { id, title: id.title(), needy: id.is_needy() };
        Self::Bomb {
            seed: bomb.book().seed(),
            check: bomb.book().check(),
            strike_limit: bomb.setup().strikes.get(),
            edgework: game::edgework(bomb.edgework()),
            modules: bomb.slots().iter().map(Slot::module).map(kind).collect(),
        }
    }

    fn state(round: &Round, now: Duration, seen: &mut Seen) -> Self {
        let bomb = round.bomb();
        seen.resize(bomb.slots().len(), None);
        let mut faces = Vec::new();
        for (number, (slot, seen)) in bomb.slots().iter().zip(seen).enumerate() {
            let shown = (slot.view(), slot.is_solved());
            if seen.as_ref() != Some(&shown) {
                let svg = game::face(&shown.0, shown.1);
                faces.push(Face { slot: number, svg, solved: shown.1, alarm: slot.alarm() });
                *seen = Some(shown);
            }
        }
        Self::State {
            now: round.time(now),
            at: bomb.now(),
            ticks: bomb.timer().ticks(),
            strikes: bomb.strikes().len(),
            struck: bomb.strikes().last().map(|strike| strike.slot),
            faces,
        }
    }
}

pub(crate) async fn connect(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    upgrade: Upgrade,
) -> Response {
    // A browser cannot read the status of a refused upgrade, so even a lost round gets a link.
    upgrade.accept(Arc::clone(&app), move |mut link| async move {
        let Some(round) = app.game.rounds.find(&token) else {
            return link.leave(Farewell::Gone).await;
        };
        let clock = &app.game.clock;
        let mut connection = 0;
        round.state.send_modify(|state| connection = state.connect(clock.now()));
        let closed = talk(&app, &round, connection, &mut link).await;
        round.state.send_modify(|state| state.disconnect(connection, clock.now()));
        closed
    })
}

async fn talk(app: &App, round: &LiveRound, me: Connection, link: &mut Link) -> Result<(), Closed> {
    let clock = &app.game.clock;
    let mut changes = round.state.subscribe();
    let mut seen = Seen::new();
    let greeting = Report::bomb(changes.borrow().bomb());
    link.send(&greeting).await?;
    loop {
        let (is_mine, report, ending) = {
            let state = changes.borrow_and_update();
            let ending = state.bomb().outcome().map(|outcome| Report::Over {
                outcome,
                debrief: app.site.debrief(state.bomb(), Some(&round.run_address())),
            });
            (state.is_held_by(me), Report::state(&state, clock.now(), &mut seen), ending)
        };
        if !is_mine && ending.is_none() {
            return link.leave(Farewell::Elsewhere).await;
        }
        link.send(&report).await?;
        if let Some(ending) = ending {
            link.send(&ending).await?;
            return link.finish().await;
        }
        while let Some(request) = link.receive(async { _ = changes.changed().await }).await? {
            match request {
                Request::Act(timed) => {
                    round.state.send_modify(|state| state.act(me, timed, clock.now()));
                    break;
                }
                Request::Ping(echo) => {
                    let now = round.state.borrow().time(clock.now());
                    link.send(&Report::Pong { echo, now }).await?;
                }
            }
        }
    }
}
