-- The same tables as in ../sqlite, which describes them, and notices for the other processes.

create view clock as select (extract(epoch from clock_timestamp()) * 1000)::bigint as now;

create table settings (
    name text primary key,
    value text not null
);

create table processes (
    id bigint generated always as identity primary key,
    heartbeat bigint not null,
    stopped boolean not null default false
);

create table games (
    id text primary key,
    kind text not null,
    opened bigint not null,
    opening text not null,
    address_group bigint not null,
    phase text not null,
    due bigint not null
);

create index games_by_due on games (kind, due);
create index open_games on games (kind, phase, address_group) where phase <> 'ended';

create table changes (
    game text not null references games on delete cascade,
    number bigint not null,
    at bigint not null,
    events text not null,
    primary key (game, number)
);

create function announce_change() returns trigger language plpgsql as $$
begin
    perform pg_notify('fusebook', new.game || ' ' || new.number);
    return null;
end $$;

create trigger announce after insert on changes for each row execute function announce_change();

-- An empty notice shows a listener that its connection still works.
create function announce_heartbeat() returns trigger language plpgsql as $$
begin
    perform pg_notify('fusebook', '');
    return null;
end $$;

create trigger announce after update on processes execute function announce_heartbeat();

create table results (
    team text not null,
    board text not null,
    name text not null,
    score bigint not null,
    at bigint not null,
    seconds_left bigint not null,
    strikes bigint not null,
    run text collate "C" not null,
    file text not null,
    primary key (team, board)
);

create index results_in_order on results (board, score, at, run);
create index results_by_run on results (run);

create table tallies (
    board text not null,
    score bigint not null,
    teams bigint not null,
    primary key (board, score)
);

-- A score only ever gets better, so all writers lock tallies in one order, and none deadlock.
create function tally() returns trigger language plpgsql as $$
begin
    if tg_op <> 'INSERT' then
        update tallies set teams = teams - 1 where board = old.board and score = old.score;
    end if;
    if tg_op <> 'DELETE' then
        insert into tallies (board, score, teams) values (new.board, new.score, 1)
        on conflict (board, score) do update set teams = tallies.teams + 1;
    end if;
    return null;
end $$;

create trigger tally after insert or update of score or delete on results
for each row execute function tally();

create table days (
    day text primary key,
    bomb text not null
);
