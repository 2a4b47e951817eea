--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: announce_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.announce_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    perform pg_notify('fusebook', new.game || ' ' || new.number);
    return null;
end $$;


--
-- Name: announce_heartbeat(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.announce_heartbeat() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    perform pg_notify('fusebook', '');
    return null;
end $$;


--
-- Name: tally(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.tally() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    game text NOT NULL,
    number bigint NOT NULL,
    at bigint NOT NULL,
    events text NOT NULL
);


--
-- Name: clock; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.clock AS
 SELECT ((EXTRACT(epoch FROM clock_timestamp()) * (1000)::numeric))::bigint AS now;


--
-- Name: days; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.days (
    day text NOT NULL,
    bomb text NOT NULL
);


--
-- Name: fusebook_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fusebook_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id text NOT NULL,
    kind text NOT NULL,
    opened bigint NOT NULL,
    opening text NOT NULL,
    address_group bigint NOT NULL,
    phase text NOT NULL,
    due bigint NOT NULL
);


--
-- Name: processes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.processes (
    id bigint NOT NULL,
    heartbeat bigint NOT NULL,
    stopped boolean DEFAULT false NOT NULL
);


--
-- Name: processes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.processes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.processes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results (
    team text NOT NULL,
    board text NOT NULL,
    name text NOT NULL,
    score bigint NOT NULL,
    at bigint NOT NULL,
    seconds_left bigint NOT NULL,
    strikes bigint NOT NULL,
    run text NOT NULL COLLATE pg_catalog."C",
    file text NOT NULL
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    board text NOT NULL,
    score bigint NOT NULL,
    teams bigint NOT NULL
);


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (game, number, at, events) FROM stdin;
35520ce19f1d2d95fe9f883a5ee38d63	1	1798227169147	[{"started":1798227172147},{"connected":{"process":1,"number":0}}]
35520ce19f1d2d95fe9f883a5ee38d63	2	1798227169151	[{"acted":{"at":0,"slot":0,"move":{"wires":{"cut":"first"}}}}]
35520ce19f1d2d95fe9f883a5ee38d63	3	1798227169153	[{"acted":{"at":0,"slot":0,"move":{"wires":{"cut":"second"}}}}]
35520ce19f1d2d95fe9f883a5ee38d63	4	1798227169155	[{"acted":{"at":0,"slot":0,"move":{"wires":{"cut":"third"}}}}]
603c1e047757d37d2e3aa726d8564e85	1	1798227169169	[{"started":1798227172169},{"connected":{"process":1,"number":2}}]
603c1e047757d37d2e3aa726d8564e85	2	1798227169172	[{"acted":{"at":0,"slot":0,"move":{"wires":{"cut":"first"}}}}]
603c1e047757d37d2e3aa726d8564e85	3	1798227169174	[{"acted":{"at":0,"slot":0,"move":{"wires":{"cut":"second"}}}}]
603c1e047757d37d2e3aa726d8564e85	4	1798227169176	[{"acted":{"at":0,"slot":0,"move":{"wires":{"cut":"third"}}}}]
2MF8P	1	1798227169223	[{"joined":"7f4b406eb6cd6ac88c6f48c8d321c7f6"},{"renamed":[1,"Cy"]}]
2MF8P	2	1798227169229	[{"formed":"Reds"},{"moved":[1,1]}]
2MF8P-1-0	1	1798227169234	[{"lined-up":2},{"renamed":[1,"Cy"]},{"chosen":null},{"set-up":{"manual":42,"setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]}}}]
2MF8P-1-0	2	1798227169235	[{"tab-opened":[1,{"process":1,"number":9}]}]
2MF8P	3	1798227169242	[{"joined":"afdf1f67269bfe3a51124a51c888178e"},{"renamed":[2,"Di"]}]
2MF8P	4	1798227169243	[{"formed":"Blues"},{"moved":[2,2]}]
2MF8P-2-0	1	1798227169249	[{"lined-up":2},{"renamed":[1,"Di"]},{"chosen":null},{"set-up":{"manual":42,"setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]}}}]
2MF8P-2-0	2	1798227169250	[{"tab-opened":[1,{"process":1,"number":14}]}]
2MF8P	5	1798227169256	[{"heat-started":{"start":1798227174254,"rounds":[[1,"ffe34d3aa5dfec40ec0f654e34d4c086"],[2,"e78e6b9aa3a166eba6a02bdf34f64803"]],"next_manual":42}}]
2MF8P-2-0	3	1798227169273	[{"lined-up":3}]
2MF8P-2-0	4	1798227169275	[{"round-started":"e78e6b9aa3a166eba6a02bdf34f64803"}]
2MF8P-1-0	3	1798227169275	[{"lined-up":3}]
2MF8P-1-0	4	1798227169279	[{"round-started":"ffe34d3aa5dfec40ec0f654e34d4c086"}]
ffe34d3aa5dfec40ec0f654e34d4c086	1	1798227175278	[{"connected":{"process":1,"number":23}}]
ffe34d3aa5dfec40ec0f654e34d4c086	2	1798227175283	[{"acted":{"at":1029,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	3	1798227175286	[{"acted":{"at":1032,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	4	1798227175292	[{"acted":{"at":1038,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	5	1798227175296	[{"acted":{"at":1042,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	6	1798227175298	[{"acted":{"at":1044,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	7	1798227175301	[{"acted":{"at":1047,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	8	1798227175304	[{"acted":{"at":1050,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	9	1798227175306	[{"acted":{"at":1052,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	10	1798227175309	[{"acted":{"at":1055,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	11	1798227175312	[{"acted":{"at":1058,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	12	1798227175314	[{"acted":{"at":1060,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	13	1798227175317	[{"acted":{"at":1063,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	14	1798227175320	[{"acted":{"at":1066,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	15	1798227175323	[{"acted":{"at":1069,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	16	1798227175326	[{"acted":{"at":1072,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	17	1798227175329	[{"acted":{"at":1075,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	18	1798227175331	[{"acted":{"at":1077,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	19	1798227175334	[{"acted":{"at":1080,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	20	1798227175337	[{"acted":{"at":1083,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	21	1798227175340	[{"acted":{"at":1086,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	22	1798227175342	[{"acted":{"at":1088,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	23	1798227175345	[{"acted":{"at":1091,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	24	1798227175348	[{"acted":{"at":1094,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	25	1798227175350	[{"acted":{"at":1096,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	26	1798227175353	[{"acted":{"at":1099,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	27	1798227175355	[{"acted":{"at":1101,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	28	1798227175358	[{"acted":{"at":1104,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	29	1798227175361	[{"acted":{"at":1107,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	30	1798227175363	[{"acted":{"at":1109,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	31	1798227175366	[{"acted":{"at":1112,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	32	1798227175368	[{"acted":{"at":1114,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	33	1798227175369	[{"acted":{"at":1115,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	39	1798227175381	[{"acted":{"at":1127,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	4	1798227175404	[{"acted":{"at":1150,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	10	1798227175417	[{"acted":{"at":1163,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	16	1798227175430	[{"acted":{"at":1176,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	22	1798227175443	[{"acted":{"at":1189,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	28	1798227175455	[{"acted":{"at":1201,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	34	1798227175465	[{"acted":{"at":1211,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	40	1798227175474	[{"acted":{"at":1220,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
2MF8P-1-0	6	1798227175513	[{"lined-up":4}]
HCCWN	5	1798227175549	[{"chose-daily":{"day":"2026-12-25","manual":522166,"setup":{"modules":4,"needy":0,"minutes":10,"strikes":3,"pool":["color-echo","word-grid","blinker","passcode"]}}}]
HCCWN	8	1798227175558	[{"round-ended":{"outcome":"abandoned","seconds_left":300}}]
HCCWN	10	1798227175573	[{"noted":["serial","KE4 TX7"]}]
ffe34d3aa5dfec40ec0f654e34d4c086	34	1798227175372	[{"acted":{"at":1118,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	40	1798227175383	[{"acted":{"at":1129,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
2MF8P	6	1798227175392	[{"finished":["ffe34d3aa5dfec40ec0f654e34d4c086",{"outcome":"defused","seconds_left":299,"strikes":0,"solved":1},1798227175390]}]
e78e6b9aa3a166eba6a02bdf34f64803	5	1798227175406	[{"acted":{"at":1152,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	11	1798227175419	[{"acted":{"at":1165,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	17	1798227175433	[{"acted":{"at":1179,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	23	1798227175445	[{"acted":{"at":1191,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	29	1798227175457	[{"acted":{"at":1203,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	35	1798227175467	[{"acted":{"at":1213,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	41	1798227175476	[{"acted":{"at":1222,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
2MF8P	7	1798227175484	[{"finished":["e78e6b9aa3a166eba6a02bdf34f64803",{"outcome":"defused","seconds_left":299,"strikes":1,"solved":1},1798227175483]}]
2MF8P-2-0	5	1798227175494	[{"round-ended":{"outcome":"defused","seconds_left":299}}]
2MF8P-1-0	7	1798227175515	[{"round-started":"3f71112ab4d7ec55ff1c2cc9e1d35b66"}]
3f71112ab4d7ec55ff1c2cc9e1d35b66	1	1798227175519	[{"connected":{"process":1,"number":38}}]
a848a1b8f40218bc02331bfb35c56a55	1	1798227175525	[{"connected":{"process":1,"number":41}}]
HCCWN	3	1798227175546	[{"seated":"1eb3ab31412d0334e4bb70b52d2c9a6e"},{"tab-opened":[2,{"process":1,"number":44}]}]
HCCWN	6	1798227175553	[{"chosen":{"mission":"first-cut","manual":1}},{"round-started":"2489c4ae9ac4cae92029fc13810fddd1"}]
2489c4ae9ac4cae92029fc13810fddd1	1	1798227175557	[{"acted":{"at":0,"event":"give-up"}}]
ffe34d3aa5dfec40ec0f654e34d4c086	35	1798227175374	[{"acted":{"at":1120,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	41	1798227175385	[{"acted":{"at":1131,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	1	1798227175396	[{"connected":{"process":1,"number":27}}]
e78e6b9aa3a166eba6a02bdf34f64803	6	1798227175408	[{"acted":{"at":1154,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	12	1798227175421	[{"acted":{"at":1167,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	18	1798227175435	[{"acted":{"at":1181,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	24	1798227175447	[{"acted":{"at":1193,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	30	1798227175459	[{"acted":{"at":1205,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	36	1798227175468	[{"acted":{"at":1214,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	42	1798227175478	[{"acted":{"at":1224,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
2MF8P-2-0	7	1798227175514	[{"round-started":"a848a1b8f40218bc02331bfb35c56a55"}]
HCCWN	2	1798227175543	[{"renamed":[1,"Ada"]}]
ffe34d3aa5dfec40ec0f654e34d4c086	36	1798227175375	[{"acted":{"at":1121,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	42	1798227175386	[{"acted":{"at":1132,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
2MF8P-1-0	5	1798227175394	[{"round-ended":{"outcome":"defused","seconds_left":299}}]
e78e6b9aa3a166eba6a02bdf34f64803	3	1798227175402	[{"acted":{"at":1148,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	9	1798227175415	[{"acted":{"at":1161,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	15	1798227175428	[{"acted":{"at":1174,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	21	1798227175441	[{"acted":{"at":1187,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	27	1798227175453	[{"acted":{"at":1199,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	33	1798227175464	[{"acted":{"at":1210,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	39	1798227175473	[{"acted":{"at":1219,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	45	1798227175483	[{"acted":{"at":1229,"slot":0,"move":{"passcode":"submit"}}}]
2MF8P	8	1798227175493	[{"posted":1}]
2MF8P-2-0	6	1798227175513	[{"lined-up":4}]
HCCWN	1	1798227175540	[{"tab-opened":[1,{"process":1,"number":43}]}]
3f71112ab4d7ec55ff1c2cc9e1d35b66	2	1798227183623	[{"acted":{"at":3115,"slot":0,"move":{"passcode":"submit"}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	37	1798227175377	[{"acted":{"at":1123,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	43	1798227175388	[{"acted":{"at":1134,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	2	1798227175399	[{"acted":{"at":1145,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	8	1798227175412	[{"acted":{"at":1158,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	14	1798227175426	[{"acted":{"at":1172,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	20	1798227175439	[{"acted":{"at":1185,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	26	1798227175451	[{"acted":{"at":1197,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	32	1798227175463	[{"acted":{"at":1209,"slot":0,"move":{"passcode":"submit"}}}]
e78e6b9aa3a166eba6a02bdf34f64803	38	1798227175472	[{"acted":{"at":1218,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	44	1798227175481	[{"acted":{"at":1227,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
HCCWN	4	1798227175548	[{"renamed":[2,"Bo"]}]
d4def48369c0741e45a834aea38cf0e5	1	1798227175569	[{"started":1798227178569},{"connected":{"process":1,"number":50}}]
d4def48369c0741e45a834aea38cf0e5	3	1798227183619	[{"acted":{"at":5050,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	38	1798227175379	[{"acted":{"at":1125,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
ffe34d3aa5dfec40ec0f654e34d4c086	44	1798227175390	[{"acted":{"at":1136,"slot":0,"move":{"passcode":"submit"}}}]
e78e6b9aa3a166eba6a02bdf34f64803	7	1798227175410	[{"acted":{"at":1156,"slot":0,"move":{"passcode":{"forward":"first"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	13	1798227175424	[{"acted":{"at":1170,"slot":0,"move":{"passcode":{"forward":"second"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	19	1798227175437	[{"acted":{"at":1183,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	25	1798227175449	[{"acted":{"at":1195,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	31	1798227175461	[{"acted":{"at":1207,"slot":0,"move":{"passcode":{"forward":"fifth"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	37	1798227175470	[{"acted":{"at":1216,"slot":0,"move":{"passcode":{"forward":"third"}}}}]
e78e6b9aa3a166eba6a02bdf34f64803	43	1798227175479	[{"acted":{"at":1225,"slot":0,"move":{"passcode":{"forward":"fourth"}}}}]
2MF8P	9	1798227175510	[{"heat-started":{"start":1798227180508,"rounds":[[1,"3f71112ab4d7ec55ff1c2cc9e1d35b66"],[2,"a848a1b8f40218bc02331bfb35c56a55"]],"next_manual":42}}]
HCCWN	7	1798227175556	["round-called-off"]
HCCWN	9	1798227175563	[{"chosen":null},{"set-up":{"manual":42,"setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]}}},{"round-started":"d4def48369c0741e45a834aea38cf0e5"}]
d4def48369c0741e45a834aea38cf0e5	2	1798227183575	[{"acted":{"at":5006,"slot":0,"move":{"passcode":"submit"}}}]
\.


--
-- Data for Name: days; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.days (day, bomb) FROM stdin;
2026-12-25	{"day":"2026-12-25","manual":522166,"setup":{"modules":4,"needy":0,"minutes":10,"strikes":3,"pool":["color-echo","word-grid","blinker","passcode"]}}
\.


--
-- Data for Name: fusebook_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fusebook_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1		2026-12-25 19:32:49.054272+00	t	\\x8ce8026e976f59c6da871c2edd1ca192766e45ba28e8f71354d00559fb6602fab31e65afd79ce93f37373a476419a929	24067760
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (id, kind, opened, opening, address_group, phase, due) FROM stdin;
35520ce19f1d2d95fe9f883a5ee38d63	round	1798227169142	{"counted":{"manual":1,"bomb":"59608bbc52c79ef7a33b238eb3f3c9b4","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["wires"]},"mission":"first-cut","contender":{"board":"first-cut","team":"8dfbbe62bfbeca281b9703291cb8c3d3"}}}	4810	ended	1798248769155
603c1e047757d37d2e3aa726d8564e85	round	1798227169167	{"counted":{"manual":1,"bomb":"1bb1b8fbba81b42b485844ad203ca8fd","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["wires"]},"mission":"first-cut","contender":{"board":"first-cut","team":"39abe189e9a9b28aa575d2314c61cdc1"}}}	4810	ended	1798248769176
2MF8P	race	1798227169216	{"organiser":"743359f12de1876d43b73c12cb8e4afb","plan":{"mission":null,"manual":42,"setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]}}}	4810	running	1798227229216
2MF8P-1-0	room	1798227169232	{"creator":"7f4b406eb6cd6ac88c6f48c8d321c7f6","choice":{"mission":"first-cut","manual":1},"settings":{"manual":1,"setup":{"modules":3,"needy":0,"minutes":5,"strikes":3,"pool":["wires","big-button","glyph-keypad","color-echo","word-grid","recall","blinker","tangled-wires","wire-panels","labyrinth","passcode","pressure-vent","discharge-lever","dial-alignment"]}}}	4810	running	1798227229232
2MF8P-2-0	room	1798227169247	{"creator":"afdf1f67269bfe3a51124a51c888178e","choice":{"mission":"first-cut","manual":1},"settings":{"manual":1,"setup":{"modules":3,"needy":0,"minutes":5,"strikes":3,"pool":["wires","big-button","glyph-keypad","color-echo","word-grid","recall","blinker","tangled-wires","wire-panels","labyrinth","passcode","pressure-vent","discharge-lever","dial-alignment"]}}}	4810	running	1798227229247
ffe34d3aa5dfec40ec0f654e34d4c086	round	1798227169255	{"raced":{"deal":{"manual":42,"bomb":"afaef730083fec5c62f2e41aec1f22b2","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]},"mission":null,"contender":null},"start":1798227174254,"starter":1}}	4810	ended	1798248775390
e78e6b9aa3a166eba6a02bdf34f64803	round	1798227169256	{"raced":{"deal":{"manual":42,"bomb":"afaef730083fec5c62f2e41aec1f22b2","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]},"mission":null,"contender":null},"start":1798227174254,"starter":1}}	4810	ended	1798248775483
3f71112ab4d7ec55ff1c2cc9e1d35b66	round	1798227175508	{"raced":{"deal":{"manual":42,"bomb":"3dc7fc5ff593a76f26435fdd6c9a4f5b","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]},"mission":null,"contender":null},"start":1798227180508,"starter":1}}	4810	running	1798227235508
a848a1b8f40218bc02331bfb35c56a55	round	1798227175510	{"raced":{"deal":{"manual":42,"bomb":"3dc7fc5ff593a76f26435fdd6c9a4f5b","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]},"mission":null,"contender":null},"start":1798227180508,"starter":1}}	4810	running	1798227235510
HCCWN	room	1798227175530	{"creator":"4968c2d26166f47ff0de4cba74b2ea7a","choice":{"mission":"first-cut","manual":1},"settings":{"manual":1,"setup":{"modules":3,"needy":0,"minutes":5,"strikes":3,"pool":["wires","big-button","glyph-keypad","color-echo","word-grid","recall","blinker","tangled-wires","wire-panels","labyrinth","passcode","pressure-vent","discharge-lever","dial-alignment"]}}}	4810	running	1798227235530
2489c4ae9ac4cae92029fc13810fddd1	round	1798227175552	{"counted":{"manual":1,"bomb":"38109d8bc2df369002ebcd064c28a7e5","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["wires"]},"mission":"first-cut","contender":{"board":"first-cut","team":"46bb419fd836676e19e0ab6441be1686"}}}	4810	ended	1798248775557
d4def48369c0741e45a834aea38cf0e5	round	1798227175562	{"counted":{"manual":42,"bomb":"e7c6825acc89fbc77ee4a0c2b2507264","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]},"mission":null,"contender":null}}	4810	running	1798227235562
\.


--
-- Data for Name: processes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.processes (id, heartbeat, stopped) FROM stdin;
1	1798227184211	f
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (team, board, name, score, at, seconds_left, strikes, run, file) FROM stdin;
8dfbbe62bfbeca281b9703291cb8c3d3	first-cut	Zünder 隊	-76798	1798227169155	300	2	1d31248eaec64958	{"version":1,"edition":1,"seed":1,"bomb":{"seed":"59608bbc52c79ef7a33b238eb3f3c9b4","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["wires"]}},"moves":[{"at":0,"slot":0,"move":{"wires":{"cut":"first"}}},{"at":0,"slot":0,"move":{"wires":{"cut":"second"}}},{"at":0,"slot":0,"move":{"wires":{"cut":"third"}}}],"signature":"35e5d8ffbfee42fa2c5b05523e42fb68ac527278dd4fbed092c42e9cf8aa81e6"}
39abe189e9a9b28aa575d2314c61cdc1	first-cut	Snips	-76798	1798227169176	300	2	1bca01d318a8e145	{"version":1,"edition":1,"seed":1,"bomb":{"seed":"1bb1b8fbba81b42b485844ad203ca8fd","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["wires"]}},"moves":[{"at":0,"slot":0,"move":{"wires":{"cut":"first"}}},{"at":0,"slot":0,"move":{"wires":{"cut":"second"}}},{"at":0,"slot":0,"move":{"wires":{"cut":"third"}}}],"signature":"d8126aa4543de4567f47e2a6582f3e7d16144f978e2ae0cd10248c8da563feaf"}
1	race-2MF8P	Reds	-76544	1798227175390	299	0	41b4823d0b8f665e	{"version":1,"edition":1,"seed":42,"bomb":{"seed":"afaef730083fec5c62f2e41aec1f22b2","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]}},"moves":[{"at":1029,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1032,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1038,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1042,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1044,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1047,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1050,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1052,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1055,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1058,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1060,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1063,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1066,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1069,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1072,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1075,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1077,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1080,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1083,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1086,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1088,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1091,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1094,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1096,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1099,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1101,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1104,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1107,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1109,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1112,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1114,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1115,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1118,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1120,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1121,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1123,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1125,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1127,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1129,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1131,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1132,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1134,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1136,"slot":0,"move":{"passcode":"submit"}}],"signature":"65727dcef223aa0f90850a8a82b6a9688f4fe4e14fff4b82019d1279d6735aba"}
2	race-2MF8P	Blues	-76543	1798227175483	299	1	207e8fcc4caab9b0	{"version":1,"edition":1,"seed":42,"bomb":{"seed":"afaef730083fec5c62f2e41aec1f22b2","setup":{"modules":1,"needy":0,"minutes":5,"strikes":3,"pool":["passcode"]}},"moves":[{"at":1145,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1148,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1150,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1152,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1154,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1156,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1158,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1161,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1163,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1165,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1167,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1170,"slot":0,"move":{"passcode":{"forward":"second"}}},{"at":1172,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1174,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1176,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1179,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1181,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1183,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1185,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1187,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1189,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1191,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1193,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1195,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1197,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1199,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1201,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1203,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1205,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1207,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1209,"slot":0,"move":{"passcode":"submit"}},{"at":1210,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1211,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1213,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1214,"slot":0,"move":{"passcode":{"forward":"first"}}},{"at":1216,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1218,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1219,"slot":0,"move":{"passcode":{"forward":"third"}}},{"at":1220,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1222,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1224,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1225,"slot":0,"move":{"passcode":{"forward":"fourth"}}},{"at":1227,"slot":0,"move":{"passcode":{"forward":"fifth"}}},{"at":1229,"slot":0,"move":{"passcode":"submit"}}],"signature":"3a808557189479d2023c797917ee8b33406518311122cbd6c1d7cb0b4b757369"}
\.


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.settings (name, value) FROM stdin;
secret	2029a7645e03734f52321707e18a3a3e4dce76a31fe08ea3a234ad158d9f87fa
draws	7201840d2cfe35e9774d61e3a68a69b6
\.


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tallies (board, score, teams) FROM stdin;
first-cut	-76798	2
race-2MF8P	-76544	1
race-2MF8P	-76543	1
\.


--
-- Name: processes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.processes_id_seq', 1, true);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (game, number);


--
-- Name: days days_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.days
    ADD CONSTRAINT days_pkey PRIMARY KEY (day);


--
-- Name: fusebook_migrations fusebook_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fusebook_migrations
    ADD CONSTRAINT fusebook_migrations_pkey PRIMARY KEY (version);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: processes processes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (team, board);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);


--
-- Name: tallies tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (board, score);


--
-- Name: games_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_by_due ON public.games USING btree (kind, due);


--
-- Name: open_games; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_games ON public.games USING btree (kind, phase, address_group) WHERE (phase <> 'ended'::text);


--
-- Name: results_by_run; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_run ON public.results USING btree (run);


--
-- Name: results_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_in_order ON public.results USING btree (board, score, at, run);


--
-- Name: changes announce; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER announce AFTER INSERT ON public.changes FOR EACH ROW EXECUTE FUNCTION public.announce_change();


--
-- Name: processes announce; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER announce AFTER UPDATE ON public.processes FOR EACH STATEMENT EXECUTE FUNCTION public.announce_heartbeat();


--
-- Name: results tally; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER tally AFTER INSERT OR DELETE OR UPDATE OF score ON public.results FOR EACH ROW EXECUTE FUNCTION public.tally();


--
-- Name: changes changes_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


