-- The same tables as in ../postgres. Times are milliseconds since 1970.

create view clock as select cast(unixepoch('subsec') * 1000 as integer) as now;

create table settings (
    name text primary key,
    value text not null
) strict;

create table processes (
    id integer primary key autoincrement,
    heartbeat integer not null,
    stopped integer not null default false
) strict;

create table games (
    id text primary key,
    kind text not null,
    opened integer not null,
    opening text not null,
    -- Which of 65,536 groups its creator's address is in.
    address_group integer not null,
    -- 'waiting', 'running' or 'ended'.
    phase text not null,
    -- When it is next looked at or, once it has ended, deleted.
    due integer not null
) strict, without rowid;

create index games_by_due on games (kind, due);
create index open_games on games (kind, phase, address_group) where phase <> 'ended';

create table changes (
    game text not null references games on delete cascade,
    number integer not null,
    at integer not null,
    events text not null,
    primary key (game, number)
) strict, without rowid;

-- The rows of all boards. They outlast the games that they came from.
create table results (
    team text not null,
    board text not null,
    name text not null,
    -- The seconds left and the strikes as one number. The least comes first.
    score integer not null,
    at integer not null,
    seconds_left integer not null,
    strikes integer not null,
    -- The run's public id, and its file.
    run text not null,
    file text not null,
    primary key (team, board)
) strict;

create index results_in_order on results (board, score, at, run);
create index results_by_run on results (run);

-- How many rows have each score, so that finding a rank takes no count of all the rows ahead.
create table tallies (
    board text not null,
    score integer not null,
    teams integer not null,
    primary key (board, score)
) strict, without rowid;

create trigger tally_insert after insert on results begin
    insert into tallies (board, score, teams) values (new.board, new.score, 1)
    on conflict do update set teams = teams + 1;
end;

create trigger tally_update after update of score on results begin
    update tallies set teams = teams - 1 where board = old.board and score = old.score;
    insert into tallies (board, score, teams) values (new.board, new.score, 1)
    on conflict do update set teams = teams + 1;
end;

create trigger tally_delete after delete on results begin
    update tallies set teams = teams - 1 where board = old.board and score = old.score;
end;

-- Each daily bomb, as JSON. Past days are kept, as the record of what their boards were played on.
create table days (
    day text primary key,
    bomb text not null
) strict;
