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
    origin integer not null,
    -- 'waiting', 'running' or 'ended'.
    phase text not null,
    -- When it is next looked at or, once it has ended, deleted.
    review integer not null
) strict, without rowid;

create index games_by_review on games (kind, review);
create index open_games on games (kind, phase, origin) where phase <> 'ended';

create table changes (
    game text not null references games on delete cascade,
    number integer not null,
    at integer not null,
    events text not null,
    primary key (game, number)
) strict, without rowid;
