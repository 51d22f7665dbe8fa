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

CREATE TYPE public."JobKind" AS ENUM (
    'tour',
    'count'
);

CREATE TYPE public."JobStatus" AS ENUM (
    'QUEUED',
    'RUNNING',
    'COMPLETED',
    'FAILED',
    'CANCELLED'
);

CREATE TYPE public."Lane" AS ENUM (
    'quick',
    'search',
    'count'
);

CREATE TYPE public."Outcome" AS ENUM (
    'FOUND',
    'IMPOSSIBLE',
    'UNDECIDED',
    'COUNTED'
);

CREATE TYPE public."Strategy" AS ENUM (
    'AUTO',
    'WARNSDORFF',
    'BACKTRACKING'
);

CREATE FUNCTION public.announce_job() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW."version" := OLD."version" + 1;
    PERFORM pg_notify('knightroute_jobs', row_to_json(NEW)::text);
    RETURN NEW;
END
$$;

CREATE FUNCTION public.announce_tour() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('knightroute_tours', json_build_object(
        'tourId', coalesce(NEW."id", OLD."id"),
        'account', coalesce(NEW."account", OLD."account"),
        'isDeleted', TG_OP = 'DELETE')::text);
    RETURN NULL;
END
$$;

CREATE FUNCTION public.tour_rank(measure bigint, serial bigint) RETURNS numeric
    LANGUAGE sql IMMUTABLE
    AS $_$SELECT coalesce($1, 1e17) * 1e19 + $2$_$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public."Collection" (
    id uuid NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    description text,
    published boolean DEFAULT false NOT NULL
);

CREATE TABLE public."Entry" (
    id uuid NOT NULL,
    serial bigint NOT NULL,
    "collectionId" uuid NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    note text,
    "tourId" uuid NOT NULL,
    "savedAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL,
    "searchText" text NOT NULL COLLATE pg_catalog."C",
    grams integer[]
);

CREATE SEQUENCE public."Entry_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public."Entry_serial_seq" OWNED BY public."Entry".serial;

CREATE TABLE public."Installation" (
    id integer NOT NULL,
    name text NOT NULL,
    "fingerprintBase" text NOT NULL,
    "signingSecret" text NOT NULL
);

CREATE TABLE public."Job" (
    id uuid NOT NULL,
    serial bigint NOT NULL,
    "idempotencyKey" text,
    kind public."JobKind" NOT NULL,
    lane public."Lane" NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    "blockedCount" integer NOT NULL,
    "timeLimitSeconds" double precision NOT NULL,
    status public."JobStatus" DEFAULT 'QUEUED'::public."JobStatus" NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    "leasedUntil" timestamp(3) with time zone,
    progress double precision,
    outcome public."Outcome",
    reason text,
    "createdAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL,
    "startedAt" timestamp(3) with time zone,
    "finishedAt" timestamp(3) with time zone,
    input jsonb NOT NULL,
    result jsonb,
    caller integer DEFAULT 0 NOT NULL,
    turn integer DEFAULT 0 NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    "boardKey" text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE public."JobBody" (
    "jobId" uuid NOT NULL,
    blocked bytea,
    prefix text
);

CREATE SEQUENCE public."Job_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public."Job_serial_seq" OWNED BY public."Job".serial;

CREATE TABLE public."Tour" (
    id uuid NOT NULL,
    serial bigint NOT NULL,
    "lengthRank" numeric(35,0) NOT NULL,
    fingerprint text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    "blockedCount" integer NOT NULL,
    length bigint NOT NULL,
    "formulaSize" integer NOT NULL,
    "startX" integer NOT NULL,
    "startY" integer NOT NULL,
    "endX" integer NOT NULL,
    "endY" integer NOT NULL,
    closed boolean NOT NULL,
    strategy public."Strategy",
    "createdAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    "boardKey" text NOT NULL COLLATE pg_catalog."C",
    turns bigint,
    crossings bigint,
    symmetries text[],
    magic boolean,
    shape text COLLATE pg_catalog."C",
    "turnsRank" numeric(37,0) NOT NULL,
    "crossingsRank" numeric(37,0) NOT NULL
);

CREATE TABLE public."TourBody" (
    "tourId" uuid NOT NULL,
    formula text NOT NULL,
    blocked bytea
);

CREATE TABLE public."TourCount" (
    key text NOT NULL,
    directed text NOT NULL,
    undirected text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL,
    "distinct" text,
    "byStart" text
);

CREATE SEQUENCE public."Tour_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public."Tour_serial_seq" OWNED BY public."Tour".serial;

CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);

ALTER TABLE ONLY public."Entry" ALTER COLUMN serial SET DEFAULT nextval('public."Entry_serial_seq"'::regclass);

ALTER TABLE ONLY public."Job" ALTER COLUMN serial SET DEFAULT nextval('public."Job_serial_seq"'::regclass);

ALTER TABLE ONLY public."Tour" ALTER COLUMN serial SET DEFAULT nextval('public."Tour_serial_seq"'::regclass);

INSERT INTO public."Collection" VALUES ('fa0d164b-f8f8-44f6-b511-5eed927a3b6e', 'main', 'Drafts', NULL, false);
INSERT INTO public."Collection" VALUES ('3eb85b5b-efcb-4ec9-8e9d-398e361c3522', 'alice', 'Favourites', NULL, false);
INSERT INTO public."Collection" VALUES ('3d6b8472-c74f-4e7d-89be-a4783adaa1ca', 'main', 'Favourites', NULL, true);
INSERT INTO public."Collection" VALUES ('8a358b22-8cc1-4c2c-afd6-7954ee69cf38', 'alice', 'Shared', '騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。', true);
INSERT INTO public."Collection" VALUES ('ffe052e5-349c-4568-b754-f385095039e9', 'bob', 'Copies', NULL, false);

INSERT INTO public."Entry" VALUES ('ee69fbd2-6631-4973-a7a8-d01698d3489f', 1, '3d6b8472-c74f-4e7d-89be-a4783adaa1ca', 'First', 'For the first lesson', '30412a9f-87fc-43a0-9c48-a7c19d981ae7', '2027-01-02 13:55:46.122+05:30', 'FIRSTxFOR THE FIRST LESSON', '{2097720275,1856381806,1804171124,-1979137974,1673946568,-1403915519,-1861694641,1826077972,-1751192640,-1878472260,-1512712136,1336110272,-1895249879,2077448067,-1296880865,-1157034643,-1707099471,-799842854,1889937044,462358962,-2079803688,1672960830,396652602,-1076346947,-361980981,1661502181,-1754940253,1076389361,-1949077325,333108034,-1962360355,1992868424,1711933880,2114497894,-1381448398,-726739556,-1989826919,453351792,665005512,869459499,-67062747,-1889161205,185895626,-2029470831,1723838140,-1363123651,-1666667921,-645661580,-1395268803,-2034955146,-1328158327,666829893,1874292258,-2063026069}');
INSERT INTO public."Entry" VALUES ('fa79d25c-3a1b-4702-8bd4-b89620a0526b', 2, '3d6b8472-c74f-4e7d-89be-a4783adaa1ca', 'Second', NULL, '50cdd060-5133-46c5-975b-2614282fd8a5', '2027-01-02 13:55:46.125+05:30', 'SECONDx', '{-1878472260,-1227492613,-1966270552,2114497894,-1935109825,-581110960,-2146914164,1353597689,-1185741291,-2079803688,1874292258,1136839314,-2063026069,-1682312707,-1430834081,2131275513,2074785043,-1157034643}');
INSERT INTO public."Entry" VALUES ('b41858d5-d9d7-44ac-a466-9bb27e712f8a', 3, 'fa0d164b-f8f8-44f6-b511-5eed927a3b6e', 'Second, again', 'Private', '50cdd060-5133-46c5-975b-2614282fd8a5', '2027-01-02 13:55:46.128+05:30', 'SECOND, AGAINxPRIVATE', '{-1051284253,24234322,1461683651,-1219060443,56215442,592814311,-1319726157,659223988,-721340274,-1118394729,-395794533,-1145027571,-1135172348,-1134156864,-2134209404,-1235838062,-933811174,-1690656946,1582698762,-1417870050,1422881933,1381367334,73366565,1146146374,-1286170919,-280028486,-1266190047,-1252615681,894699034,1178989737,-514915152,-1385899046,-1151949967,677575725,-388810289,-127499724,1834959724,-1437169490,607758298,-1899840744,-1034506634,309600940,-237834625,-1068061872,-512796581,-280519561,274912869,-275309908,-1000951396,-243663129,-703859767,-565248009,-1470331594,-967396158,-1048694651}');
INSERT INTO public."Entry" VALUES ('91ee3258-6f39-4de5-841c-d579b9e75c20', 4, '3eb85b5b-efcb-4ec9-8e9d-398e361c3522', 'Lesson 1', 'Große Straße, οδος: 100% of it', 'e6cb5075-19fa-4316-9090-889ace3d2c4e', '2027-01-02 13:55:46.13+05:30', 'LESSON 1xGROSSE STRASSE, ΟΔΟΣ: 100% OF IT', '{-1194150437,-1850480710,1194726347,-1345149008,-1415689639,875466174,-1512925198,-1417366925,1038390388,-947593593,-550848917,-1177372818,-1498003616,-1326306880,-1160595199,985231091,870931302,349390511,1721248442,1133203302,64170988,-1720870404,1116275041,-858598057,2145740848,-1205644730,-1311593770,1923247564,-122526407,-1496147579,1736972542,-1472276393,-1011452665,1815786300,937724674,-1048259307,-652500369,1486735280,1667344985,-996622668,1551137440,-1333478830,-521089536,-1596813293,1819874899,-727859626,1636306828,1748040717,-1278038532,-1012438403,780936810,-585389893,1688066708,410995036,416500987,-274596671,-1710948102,-124392816,1476251980,1775075454,2022091102,2097073619,1624076883,795485220,723270021,1803982055,568088551,-1781676606,-890329752,-1112657832,248724797,1938371751,1996343330,193656638,-512881836,1144778348,80948607,-412069027,-841783832,-227515218,888032138,265502416,-645131312,377676621,-1466396000,1311719442,-1363782664,-519701240,-1294816151,-895142165,-1542127354,-1365730286,540934706,-1143817580,1824259136}');
INSERT INTO public."Entry" VALUES ('03367c4e-23c3-4f50-b7b9-8a0cefa5af39', 5, '3eb85b5b-efcb-4ec9-8e9d-398e361c3522', '♞ loop', '騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。', 'b5d3e039-2b02-4c84-97b8-9466c904056d', '2027-01-02 13:55:46.134+05:30', '♞ LOOPx騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。', '{-1426354735,453014115,-1330397187,349390511,-1416063143,926275490,-1194150437,-2018256900,1394380489,-1177372818,-1481225997,-1493935975,-994675046,-1925372474,-1529702817,-1635623067,-220412047,-858598057,-938284773,-445768496,-71352383,2018469662,-723081904,1569926810,1117370908,-716688569,-618759327,1886821248,-12759012,1401634780,743851128,-484917195,-1062715021,1697255188,1451314703,-635536946,749613277,-1890022469,-199318852,-1534572920,-2077924186,1353674787,752802443,-2014591361,-26113523,-267884071,1562698880,682649896,1587321475,-1407307420,272351399,1331429331,-870423612,-172120058,1098312632,-752980279,-3211035,1432397830,377041874,-1602216512,-1316855338,-1272582644,-1556417820,1730004165,411137055,1280721211,-193889713,-1222829365,-739638717,-1836445687,40952489,-1533290313,-1356974563,625225851,-63877757,-786535517,-1130558805,310545253,530991213,-1274000845,770781096,2032001307,972088752,-400529610,2115889402,-2130932120,1926503570,-148985995,2140850337,709960830}');
INSERT INTO public."Entry" VALUES ('2d883b51-b959-4a03-a4e3-890ecb6b9b7a', 6, '3eb85b5b-efcb-4ec9-8e9d-398e361c3522', ' spaced ', 'A "quoted"
second line', 'c29db6b1-5b5d-4cd0-9ad7-82be9aee26b3', '2027-01-02 13:55:46.136+05:30', ' SPACED xA "QUOTED"
SECOND LINE', '{349390511,-996622668,1618247916,-1512925198,-1400589306,-605566011,-1529702817,-1786621638,-718913157,-1278038532,-743996499,414492216,-1244483294,-1582480091,-456902733,-1345149008,-1130470116,693722484,-1328371389,-1096767783,-1209643149,-1617394571,1897405916,-858598057,-2048560734,1244770214,-257445548,1308384450,1436028919,1684054610,382945749,1922874060,96059099,-1546480436,2105535707,610364668,-1613590912,1735839709,1762178219,-1177372818,-1061785522,1781686609,-1596813293,-2122762398,-137244462,727277722,-1130323021,-1444824005,-845329907,211554810,-19717107,-2073935878,631921069,-1048259307,-98838942,-1147247735,542576818,-1481814377,-825024613,-1498003616,-1796080212,-1160595199,1589225375,-582807123,-1410974577,-1416063143,825609776,-1194150437,-2051812138,303541064,-1143817580,-2034490066,-2060523663,1572447756}');
INSERT INTO public."Entry" VALUES ('458a54db-8332-420c-8106-a87fde5d2538', 7, '8a358b22-8cc1-4c2c-afd6-7954ee69cf38', 'Quarter turn', 'For everyone', 'b5d3e039-2b02-4c84-97b8-9466c904056d', '2027-01-02 13:55:46.138+05:30', 'QUARTER TURNxFOR EVERYONE', '{189541936,770509055,170181402,256652412,1375091719,1537276367,-78899968,-356151274,-687728666,239874793,1056169863,-605471130,273430031,-235309442,397739844,-11789492,47099962,-2057357074,1257501291,1023826221,1548529075,867549861,1461837776,33132462,400402868,1123427434,-1921325908,687062245,347204391,172764317,451587199,-1737679429,877424315,1364375623,221754520,38543365,-405351298,590348612,155986698,-85443704,-1550456456,738606698,1119214146,407260540,-20010514,-900392911,306985269,1040083792,-1719503834,-832590887,838060816,29959821,323762888,-402644347,53921169,-420996084,-932935957,233478152}');
INSERT INTO public."Entry" VALUES ('1400dfbb-79c8-41f6-843f-5e82d5474d73', 8, 'ffe052e5-349c-4568-b754-f385095039e9', 'From alice', NULL, 'b1229bce-1f1e-4a26-8819-35375c985b4c', '2027-01-02 13:55:46.153+05:30', 'FROM ALICEx', '{311103553,1139428841,-1881654190,109772125,1590453078,1455424385,160104982,1624552769,-807827533,126549744,-1345379984,-200196061,-192225017,1017159986,-287426214,327881172,1542238792,-1231276141,143327363,1020411390,2079797383,193660220,-1428576531,-1667147144,361436410,-1460557651,-915617969,260770696,1742981840,478879743}');

INSERT INTO public."Installation" VALUES (1, 'fe6c53013c2319d7', '214238d84249491327155cc2a2d7f13e', '3c7f4a3b85aee66c38b65a63ce948314db0f51beda2d426e2fc4bb1438f88f98');

INSERT INTO public."Job" VALUES ('23687e3d-34dd-4556-91a7-06bc39675f3c', 1, 'a count cancelled while queued', 'count', 'quick', 7, 7, 0, 600, 'CANCELLED', 1, 0, 0, NULL, NULL, NULL, 'The job was cancelled.', '2027-01-02 13:55:30.065+05:30', NULL, '2027-01-02 13:55:30.077+05:30', '{"closed": false, "byStart": false, "distinct": false, "estimateOnly": false}', NULL, -186917087, 0, 'main', '7x7');
INSERT INTO public."Job" VALUES ('dc4b37d6-74b8-40f7-a7ed-abd853b8b790', 2, 'a plain tour', 'tour', 'quick', 6, 6, 0, 30, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:36.872+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:30.812+05:30', '2027-01-02 13:55:30.872+05:30', '2027-01-02 13:55:31.01+05:30', '{"seed": 0, "closed": false, "strategy": "AUTO"}', '{"tourId": "30412a9f-87fc-43a0-9c48-a7c19d981ae7"}', -186917087, 0, 'main', '6x6');
INSERT INTO public."Job" VALUES ('31381fa9-ae26-4851-9ef0-a9be7d6c2b21', 3, 'a closed tour', 'tour', 'quick', 8, 8, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:37.044+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:31.031+05:30', '2027-01-02 13:55:31.044+05:30', '2027-01-02 13:55:31.056+05:30', '{"seed": -3, "start": {"x": 5, "y": 4}, "closed": true, "strategy": "AUTO"}', '{"tourId": "50cdd060-5133-46c5-975b-2614282fd8a5"}', -186917087, 0, 'main', '8x8');
INSERT INTO public."Job" VALUES ('a1abc5a6-1b04-4118-9217-b04c4456d767', 4, 'a backtracking tour', 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:37.076+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:31.071+05:30', '2027-01-02 13:55:31.076+05:30', '2027-01-02 13:55:31.083+05:30', '{"seed": 0, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "BACKTRACKING"}', '{"tourId": "d7ab1e56-ed4a-42aa-a0b6-27a7dbc929cb"}', -186917087, 0, 'main', '5x5');
INSERT INTO public."Job" VALUES ('d21510e4-648e-4843-ae33-d2c69fbe0b8d', 5, 'a tour with every option', 'tour', 'quick', 8, 7, 2, 20.5, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:37.099+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:31.094+05:30', '2027-01-02 13:55:31.099+05:30', '2027-01-02 13:55:31.106+05:30', '{"end": {"x": 8, "y": 1}, "seed": 7, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "WARNSDORFF", "prefixLength": 3}', '{"tourId": "921593da-cdeb-4ba3-822e-c81b0eaf0446"}', -186917087, 0, 'main', '8x7-1869c864ebefbbd288c87b4d0c174a4c');
INSERT INTO public."Job" VALUES ('1ad68606-9fd9-4246-9b27-702abaf84b24', 6, 'a holey tour', 'tour', 'quick', 12, 9, 4, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:37.133+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:31.126+05:30', '2027-01-02 13:55:31.133+05:30', '2027-01-02 13:55:31.138+05:30', '{"seed": 0, "closed": false, "strategy": "AUTO"}', '{"tourId": "ae363b2f-a8b0-4a3f-af3c-259b7e8569a5"}', -186917087, 0, 'main', '12x9-e046d16248e7943e540c3ebcf467d111');
INSERT INTO public."Job" VALUES ('a8c5366e-d18f-43d3-aaea-e1f84e9d0d19', 7, 'a huge tour', 'tour', 'quick', 1000000000, 1000000, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:37.147+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:31.145+05:30', '2027-01-02 13:55:31.147+05:30', '2027-01-02 13:55:31.222+05:30', '{"seed": 0, "closed": false, "strategy": "AUTO"}', '{"tourId": "65f20018-10fc-4fc0-9755-87ae19fc0b86"}', -186917087, 0, 'main', '1000000000x1000000');
INSERT INTO public."Job" VALUES ('3b6ee0e7-54d5-4363-99c8-5c4e5f8e644c', 8, 'a tour with both ends', 'tour', 'quick', 7, 6, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:37.233+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:31.23+05:30', '2027-01-02 13:55:31.233+05:30', '2027-01-02 13:55:31.24+05:30', '{"end": {"x": 7, "y": 6}, "seed": 0, "start": {"x": 2, "y": 2}, "closed": false, "strategy": "AUTO"}', '{"tourId": "9fedc7a7-faef-45ec-8be0-15ffb2864b51"}', -186917087, 0, 'main', '7x6');
INSERT INTO public."Job" VALUES ('05c6ab6a-2daf-41bc-8ac4-5fabbea89a73', 9, 'a prefix of one square', 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:37.255+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:31.251+05:30', '2027-01-02 13:55:31.255+05:30', '2027-01-02 13:55:31.26+05:30', '{"seed": 0, "start": {"x": 3, "y": 3}, "closed": false, "strategy": "AUTO", "prefixLength": 1}', '{"tourId": "00199d65-9b67-481a-927b-372cfccb5bbd"}', -186917087, 0, 'main', '5x5');
INSERT INTO public."Job" VALUES ('a6a87b6b-d407-42bb-97de-d47180c11848', 10, 'an impossible tour', 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:37.271+05:30', 1, 'IMPOSSIBLE', 'Every move changes colour, so a closed tour needs equally many squares of each colour, but this board has 13 dark and 12 light squares.', '2027-01-02 13:55:31.266+05:30', '2027-01-02 13:55:31.271+05:30', '2027-01-02 13:55:31.273+05:30', '{"seed": 0, "closed": true, "strategy": "AUTO"}', NULL, -186917087, 0, 'main', '5x5');
INSERT INTO public."Job" VALUES ('7485543d-d8f5-44db-81f2-9fec22b6df90', 11, 'an undecided tour', 'tour', 'search', 60, 60, 0, 0.6, 'COMPLETED', 5, 1, 0, '2027-01-02 13:55:37.588+05:30', 0.971, 'UNDECIDED', 'The search reached its time limit of 0.6 seconds with neither a tour nor a proof that there is none: try the strategy AUTO or a larger `timeLimitSeconds`.', '2027-01-02 13:55:31.277+05:30', '2027-01-02 13:55:31.336+05:30', '2027-01-02 13:55:32.012+05:30', '{"end": {"x": 30, "y": 31}, "seed": 0, "start": {"x": 30, "y": 30}, "closed": false, "strategy": "BACKTRACKING"}', NULL, -186917087, 0, 'main', '60x60');
INSERT INTO public."Job" VALUES ('9b3f59a6-b670-4e8e-999c-74888130c76b', 12, 'a symmetric tour with few crossings', 'tour', 'search', 8, 8, 0, 60, 'COMPLETED', 4, 1, 0, '2027-01-02 13:55:38.078+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:32.018+05:30', '2027-01-02 13:55:32.078+05:30', '2027-01-02 13:55:32.133+05:30', '{"seed": 0, "closed": true, "minimize": {"effort": 2, "measure": "CROSSINGS"}, "strategy": "AUTO", "symmetry": "HALF_TURN"}', '{"tourId": "6e151990-53f3-49be-9f10-89a51df4303a"}', -186917087, 0, 'main', '8x8');
INSERT INTO public."Job" VALUES ('3c325779-8d7e-4ea5-89d6-8144eb24b5db', 13, 'a tour with few turns', 'tour', 'search', 12, 12, 0, 60, 'COMPLETED', 4, 1, 0, '2027-01-02 13:55:38.192+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:32.139+05:30', '2027-01-02 13:55:32.192+05:30', '2027-01-02 13:55:32.434+05:30', '{"seed": 0, "closed": false, "minimize": {"effort": 1, "measure": "TURNS"}, "strategy": "AUTO"}', '{"tourId": "7259cd3a-0560-4c6d-aedc-37175d2f3151"}', -186917087, 0, 'main', '12x12');
INSERT INTO public."Job" VALUES ('9ac460a5-66fa-4a3e-a9d8-d11537d2ef37', 14, 'a quarter-turn tour', 'tour', 'quick', 10, 10, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:38.446+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:32.441+05:30', '2027-01-02 13:55:32.446+05:30', '2027-01-02 13:55:32.45+05:30', '{"seed": 0, "closed": true, "strategy": "AUTO", "symmetry": "QUARTER_TURN"}', '{"tourId": "a8f59111-d2b4-4607-a0fa-5830e4735cb6"}', -186917087, 0, 'main', '10x10');
INSERT INTO public."Job" VALUES ('2adc40f1-01e3-419a-b998-201724f1e890', 15, 'a huge tour with holes', 'tour', 'quick', 1000000000, 1000000, 2, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:38.461+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:32.458+05:30', '2027-01-02 13:55:32.461+05:30', '2027-01-02 13:55:32.552+05:30', '{"seed": 0, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "AUTO", "prefixLength": 2}', '{"tourId": "05957326-1343-4800-b080-053f16bfbdea"}', -186917087, 0, 'main', '1000000000x1000000-34c43a951f6c757fe659cea9bf0a1aa5');
INSERT INTO public."Job" VALUES ('10cb0a96-f373-4779-95ef-80d4ffca4ff7', 16, 'a count with every part', 'count', 'quick', 5, 5, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:38.565+05:30', 1, 'COUNTED', NULL, '2027-01-02 13:55:32.56+05:30', '2027-01-02 13:55:32.565+05:30', '2027-01-02 13:55:32.626+05:30', '{"closed": false, "byStart": true, "distinct": true, "estimateOnly": false}', '{"countKey": "1 5 5 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA"}', -186917087, 0, 'main', '5x5');
INSERT INTO public."Job" VALUES ('344c7efe-dca3-44af-9cce-7235cf1df71f', 17, 'a count of ways to finish', 'count', 'quick', 5, 5, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:38.644+05:30', 1, 'COUNTED', NULL, '2027-01-02 13:55:32.638+05:30', '2027-01-02 13:55:32.644+05:30', '2027-01-02 13:55:32.67+05:30', '{"start": {"x": 1, "y": 1}, "closed": false, "byStart": false, "distinct": false, "estimateOnly": false, "prefixLength": 2}', '{"countKey": "1 5 5 OJa6yVcQ41CVq01dmKPzgIcpJ1gO8NmrQpsz8KWjvlg"}', -186917087, 0, 'main', '5x5');
INSERT INTO public."Job" VALUES ('a3db852b-5796-4c55-be71-66e717912269', 18, 'a symmetric count', 'count', 'quick', 6, 6, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:38.679+05:30', 1, 'COUNTED', NULL, '2027-01-02 13:55:32.676+05:30', '2027-01-02 13:55:32.679+05:30', '2027-01-02 13:55:32.693+05:30', '{"closed": true, "byStart": false, "distinct": false, "symmetry": "HALF_TURN", "estimateOnly": false}', '{"countKey": "1 6 6 UVHgipcK0AiGuwddZsg695koSmxZV9maGUyw0h0WLJI"}', -186917087, 0, 'main', '6x6');
INSERT INTO public."Job" VALUES ('5406e4a4-adc4-4a3c-8f1c-ba62d01f62b3', 19, 'an estimate', 'count', 'count', 10, 10, 0, 600, 'COMPLETED', 42, 1, 0, '2027-01-02 13:55:51.293+05:30', NULL, 'UNDECIDED', 'The exact count was not finished, because of `estimateOnly`.', '2027-01-02 13:55:32.699+05:30', '2027-01-02 13:55:32.78+05:30', '2027-01-02 13:55:45.412+05:30', '{"closed": true, "byStart": false, "distinct": false, "estimateOnly": true}', '{"estimate": {"directed": "2.14e+26", "undirected": "1.072e+26", "relativeError": 0.0061}}', -186917087, 0, 'main', '10x10');
INSERT INTO public."Job" VALUES ('5ba7bb2e-8db9-4ca2-ba54-562f7ad6d67e', 20, 'a count of none', 'count', 'quick', 4, 4, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:51.425+05:30', 1, 'COUNTED', NULL, '2027-01-02 13:55:45.416+05:30', '2027-01-02 13:55:45.425+05:30', '2027-01-02 13:55:45.432+05:30', '{"closed": false, "byStart": false, "distinct": false, "estimateOnly": false}', '{"countKey": "1 4 4 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA"}', -186917087, 0, 'main', '4x4');
INSERT INTO public."Job" VALUES ('d2b019cf-5d63-4f75-a831-6c171129e6c6', 21, NULL, 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:51.44+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:45.436+05:30', '2027-01-02 13:55:45.44+05:30', '2027-01-02 13:55:45.448+05:30', '{"seed": 0, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "BACKTRACKING"}', '{"tourId": "d7ab1e56-ed4a-42aa-a0b6-27a7dbc929cb"}', -186917087, 0, 'main', '5x5');
INSERT INTO public."Job" VALUES ('e2bb250d-6b34-45ac-8970-3662983a2a9f', 22, NULL, 'count', 'quick', 5, 5, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:51.46+05:30', 1, 'COUNTED', NULL, '2027-01-02 13:55:45.456+05:30', '2027-01-02 13:55:45.46+05:30', '2027-01-02 13:55:45.466+05:30', '{"start": {"x": 3, "y": 3}, "closed": false, "byStart": false, "distinct": false, "estimateOnly": false}', '{"countKey": "1 5 5 yt0WKGNcj6Qgl-cR1xFiUQBntn-XhP4epweQ8M3MGpM"}', -186917087, 0, 'main', '5x5');
INSERT INTO public."Job" VALUES ('d009ef73-92ca-4b74-a334-5688bad202eb', 23, 'a plain count, in a hurry', 'count', 'quick', 6, 6, 0, 0.001, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:51.477+05:30', NULL, 'UNDECIDED', 'The exact count reached its time limit of 0.001 seconds: it is too soon to tell whether larger limits would do. There is no estimate, as there was no time for enough runs.', '2027-01-02 13:55:45.469+05:30', '2027-01-02 13:55:45.477+05:30', '2027-01-02 13:55:45.48+05:30', '{"closed": false, "byStart": false, "distinct": false, "estimateOnly": false}', '{"estimate": null}', -186917087, 0, 'main', '6x6');
INSERT INTO public."Job" VALUES ('98cf138d-49ba-454b-b248-5fa21d82e395', 24, 'a plain count', 'count', 'count', 6, 6, 0, 30, 'COMPLETED', 4, 1, 0, '2027-01-02 13:55:51.582+05:30', 1, 'COUNTED', NULL, '2027-01-02 13:55:45.482+05:30', '2027-01-02 13:55:45.582+05:30', '2027-01-02 13:55:45.705+05:30', '{"closed": false, "byStart": false, "distinct": false, "estimateOnly": false}', '{"countKey": "1 6 6 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA"}', -186917087, 0, 'main', '6x6');
INSERT INTO public."Job" VALUES ('48f52214-90c6-4a16-b17c-b8635eb6e1dd', 25, 'a count with holes and both ends, in a hurry', 'count', 'quick', 6, 8, 2, 0.001, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:51.72+05:30', NULL, 'UNDECIDED', 'The exact count reached its time limit of 0.001 seconds: it is too soon to tell whether larger limits would do. There is no estimate, as there was no time for enough runs.', '2027-01-02 13:55:45.71+05:30', '2027-01-02 13:55:45.72+05:30', '2027-01-02 13:55:45.727+05:30', '{"end": {"x": 6, "y": 1}, "start": {"x": 1, "y": 1}, "closed": false, "byStart": false, "distinct": false, "estimateOnly": false}', '{"estimate": null}', -186917087, 0, 'main', '6x8-4813b5448a9e11390a373996d64b8c70');
INSERT INTO public."Job" VALUES ('f261a2e8-9f18-4ef0-b58b-b65a7540833e', 26, 'a count with holes and both ends', 'count', 'quick', 6, 8, 2, 90, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:51.738+05:30', 1, 'COUNTED', NULL, '2027-01-02 13:55:45.734+05:30', '2027-01-02 13:55:45.738+05:30', '2027-01-02 13:55:45.796+05:30', '{"end": {"x": 6, "y": 1}, "start": {"x": 1, "y": 1}, "closed": false, "byStart": false, "distinct": false, "estimateOnly": false}', '{"countKey": "1 6 8 STEaXv_guMuKpuJRQrQfp0Xy8PksAi0Ob9x6p8y45EQ"}', -186917087, 0, 'main', '6x8-4813b5448a9e11390a373996d64b8c70');
INSERT INTO public."Job" VALUES ('2eff7447-0d5a-484c-87ae-5bbd6b6fa3b3', 27, 'a closed count past 2^53, in a hurry', 'count', 'quick', 5, 30, 0, 0.001, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:51.822+05:30', NULL, 'UNDECIDED', 'The exact count reached its time limit of 0.001 seconds: it is too soon to tell whether larger limits would do. There is no estimate, as there was no time for enough runs.', '2027-01-02 13:55:45.816+05:30', '2027-01-02 13:55:45.822+05:30', '2027-01-02 13:55:45.835+05:30', '{"closed": true, "byStart": false, "distinct": false, "estimateOnly": false}', '{"estimate": null}', -186917087, 0, 'main', '5x30');
INSERT INTO public."Job" VALUES ('dd7963e9-b631-4a9d-9495-974aea9c463d', 28, 'a closed count past 2^53', 'count', 'count', 5, 30, 0, 600, 'COMPLETED', 4, 1, 0, '2027-01-02 13:55:51.921+05:30', 1, 'COUNTED', NULL, '2027-01-02 13:55:45.846+05:30', '2027-01-02 13:55:45.921+05:30', '2027-01-02 13:55:46.044+05:30', '{"closed": true, "byStart": false, "distinct": false, "estimateOnly": false}', '{"countKey": "1 5 30 JC0UT7RBsSTVJ0e8nbtg85ugIHQDeyBkjLUx6dnzVR4"}', -186917087, 0, 'main', '5x30');
INSERT INTO public."Job" VALUES ('30f02a37-6e09-4241-b7a4-b7fc5314361f', 29, 'a deleted tour', 'tour', 'quick', 9, 9, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:52.069+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:46.067+05:30', '2027-01-02 13:55:46.069+05:30', '2027-01-02 13:55:46.074+05:30', '{"seed": 0, "closed": false, "strategy": "AUTO"}', '{"tourId": "e94f0365-a3c8-4af7-864a-9b4a0957deac"}', -186917087, 0, 'main', '9x9');
INSERT INTO public."Job" VALUES ('a6a445c4-9ff0-4a0f-954d-079ee49602fd', 30, 'a plain tour', 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:52.089+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:46.086+05:30', '2027-01-02 13:55:46.089+05:30', '2027-01-02 13:55:46.092+05:30', '{"seed": 0, "closed": false, "strategy": "AUTO"}', '{"tourId": "e6cb5075-19fa-4316-9090-889ace3d2c4e"}', -344597982, 0, 'alice', '5x5');
INSERT INTO public."Job" VALUES ('1ec316f5-2f90-4df5-b187-1b9ac7e66c59', 31, NULL, 'tour', 'quick', 6, 6, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:52.098+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:46.096+05:30', '2027-01-02 13:55:46.098+05:30', '2027-01-02 13:55:46.101+05:30', '{"seed": 0, "closed": true, "strategy": "AUTO", "symmetry": "QUARTER_TURN"}', '{"tourId": "b5d3e039-2b02-4c84-97b8-9466c904056d"}', -344597982, 0, 'alice', '6x6');
INSERT INTO public."Job" VALUES ('2be8c305-e77c-418e-b50d-5db2178099f1', 32, NULL, 'tour', 'quick', 8, 8, 2, 60, 'COMPLETED', 2, 1, 0, '2027-01-02 13:55:52.11+05:30', 1, 'FOUND', NULL, '2027-01-02 13:55:46.106+05:30', '2027-01-02 13:55:46.11+05:30', '2027-01-02 13:55:46.113+05:30', '{"seed": 0, "closed": false, "strategy": "AUTO"}', '{"tourId": "c29db6b1-5b5d-4cd0-9ad7-82be9aee26b3"}', -344597982, 0, 'alice', '8x8-9b9ec502216dc4272408d5d8ebd9f783');
INSERT INTO public."Job" VALUES ('31abfa45-65c4-414a-8c06-e89087ac5e9c', 33, 'a tour cancelled while running', 'tour', 'search', 60, 60, 0, 600, 'CANCELLED', 5, 1, 0, '2027-01-02 13:55:52.459+05:30', 0.971, NULL, 'The job was cancelled.', '2027-01-02 13:55:46.155+05:30', '2027-01-02 13:55:46.207+05:30', '2027-01-02 13:55:46.462+05:30', '{"end": {"x": 30, "y": 31}, "seed": 0, "start": {"x": 30, "y": 30}, "closed": false, "strategy": "BACKTRACKING"}', NULL, -186917087, 0, 'main', '60x60');
INSERT INTO public."Job" VALUES ('b1bf5dfd-df39-4cd7-8ec0-d83884227a9a', 35, 'a running tour', 'tour', 'search', 60, 60, 0, 1, 'RUNNING', 4, 1, 0, '2027-01-02 13:56:26.791+05:30', 0.971, NULL, NULL, '2027-01-02 13:56:20.478+05:30', '2027-01-02 13:56:20.539+05:30', NULL, '{"end": {"x": 30, "y": 31}, "seed": 0, "start": {"x": 30, "y": 30}, "closed": false, "strategy": "BACKTRACKING"}', NULL, -186917087, 0, 'main', '60x60');
INSERT INTO public."Job" VALUES ('0888cffe-6f09-418e-b8ce-767448a95960', 34, 'a failed tour', 'tour', 'quick', 60, 60, 0, 600, 'FAILED', 2, 6, 5, '2027-01-02 13:56:26.467+05:30', NULL, NULL, 'The job was tried 5 times, and its worker stopped before it could finish.', '2027-01-02 13:55:46.464+05:30', '2027-01-02 13:55:46.476+05:30', '2027-01-02 13:56:20.469+05:30', '{"end": {"x": 30, "y": 31}, "seed": 0, "start": {"x": 30, "y": 30}, "closed": false, "strategy": "BACKTRACKING"}', NULL, -186917087, 0, 'main', '60x60');
INSERT INTO public."Job" VALUES ('4bf54fd3-b3a0-4ccc-9068-0c83fee7f289', 36, 'a running count', 'count', 'quick', 6, 6, 0, 600, 'RUNNING', 1, 1, 0, '2027-01-02 13:56:26.8+05:30', NULL, NULL, NULL, '2027-01-02 13:56:20.797+05:30', '2027-01-02 13:56:20.8+05:30', NULL, '{"start": {"x": 2, "y": 2}, "closed": false, "byStart": false, "distinct": false, "estimateOnly": false}', NULL, -186917087, 0, 'main', '6x6');
INSERT INTO public."Job" VALUES ('c597d634-9ad0-4cf1-98eb-cbb5b6c96096', 37, 'a queued tour', 'tour', 'quick', 10, 7, 0, 60, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-02 13:56:20.842+05:30', NULL, NULL, '{"seed": 0, "start": {"x": 3, "y": 2}, "closed": true, "strategy": "AUTO"}', NULL, -186917087, 0, 'main', '10x7');
INSERT INTO public."Job" VALUES ('5a28ebfc-3c33-43df-b2ed-4902fb4e2ee8', 38, 'a queued tour with every option', 'tour', 'quick', 8, 7, 2, 20.5, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-02 13:56:20.844+05:30', NULL, NULL, '{"end": {"x": 8, "y": 1}, "seed": 7, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "WARNSDORFF", "prefixLength": 3}', NULL, -186917087, 1, 'main', '8x7-1869c864ebefbbd288c87b4d0c174a4c');
INSERT INTO public."Job" VALUES ('b15b329e-d912-4bf8-b495-945d05b77c21', 39, 'a queued chosen tour', 'tour', 'quick', 8, 8, 0, 60, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-02 13:56:20.846+05:30', NULL, NULL, '{"seed": 3, "closed": true, "minimize": {"effort": 2, "measure": "CROSSINGS"}, "strategy": "AUTO", "symmetry": "HALF_TURN"}', NULL, -186917087, 2, 'main', '8x8');
INSERT INTO public."Job" VALUES ('7b0c3237-1082-4d62-928b-9acfd6e5eac4', 40, 'a queued impossible tour', 'tour', 'quick', 4, 4, 0, 60, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-02 13:56:20.847+05:30', NULL, NULL, '{"seed": 0, "closed": false, "strategy": "AUTO"}', NULL, -186917087, 3, 'main', '4x4');
INSERT INTO public."Job" VALUES ('ee6baf47-7d4c-40b7-946f-019e0f8adddb', 41, 'a queued count', 'count', 'quick', 5, 5, 1, 600, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-02 13:56:20.849+05:30', NULL, NULL, '{"end": {"x": 5, "y": 5}, "start": {"x": 2, "y": 1}, "closed": false, "byStart": false, "distinct": false, "estimateOnly": false}', NULL, -186917087, 4, 'main', '5x5-67abdd721024f0ff4e0b3f4c2fc13bc5');

INSERT INTO public."JobBody" VALUES ('d21510e4-648e-4843-ae33-d2c69fbe0b8d', '\x00000008080000', '03');
INSERT INTO public."JobBody" VALUES ('1ad68606-9fd9-4246-9b27-702abaf84b24', '\x0100000000022000000000000008', NULL);
INSERT INTO public."JobBody" VALUES ('05c6ab6a-2daf-41bc-8ac4-5fabbea89a73', NULL, '');
INSERT INTO public."JobBody" VALUES ('2adc40f1-01e3-419a-b998-201724f1e890', '\x00000004000000041dcd65000007a121', '0');
INSERT INTO public."JobBody" VALUES ('344c7efe-dca3-44af-9cce-7235cf1df71f', NULL, '0');
INSERT INTO public."JobBody" VALUES ('48f52214-90c6-4a16-b17c-b8635eb6e1dd', '\x000010040000', NULL);
INSERT INTO public."JobBody" VALUES ('f261a2e8-9f18-4ef0-b58b-b65a7540833e', '\x000010040000', NULL);
INSERT INTO public."JobBody" VALUES ('2be8c305-e77c-418e-b50d-5db2178099f1', '\x0000000808000000', NULL);
INSERT INTO public."JobBody" VALUES ('5a28ebfc-3c33-43df-b2ed-4902fb4e2ee8', '\x00000008080000', '12');
INSERT INTO public."JobBody" VALUES ('ee6baf47-7d4c-40b7-946f-019e0f8adddb', '\x01000000', NULL);

INSERT INTO public."Tour" VALUES ('30412a9f-87fc-43a0-9c48-a7c19d981ae7', 1, 360000000000000000001, '1kz0yfgiycxz2cfigs19cb3ly 6 6 36 1 1', 6, 6, 0, 36, 35, 1, 1, 6, 1, false, 'AUTO', '2027-01-02 13:55:31.012+05:30', 'main', '6x6', 32, 52, '{}', false, '0051664602f6fe1801cbaac5011ebf52', 320000000000000000001, 520000000000000000001);
INSERT INTO public."Tour" VALUES ('50cdd060-5133-46c5-975b-2614282fd8a5', 2, 640000000000000000002, '2f3hq8jvv3eq0hji8tom4j9ia 8 8 64 5 4', 8, 8, 0, 64, 63, 5, 4, 4, 6, true, 'AUTO', '2027-01-02 13:55:31.057+05:30', 'main', '8x8', 60, 92, '{}', false, '00c118b600c5524400a7a5b2003ca919', 600000000000000000002, 920000000000000000002);
INSERT INTO public."Tour" VALUES ('921593da-cdeb-4ba3-822e-c81b0eaf0446', 4, 540000000000000000004, '6gukm6u6mg56cnatcptoiqdk3 8 7 54 1 1', 8, 7, 2, 54, 53, 1, 1, 8, 1, false, 'WARNSDORFF', '2027-01-02 13:55:31.106+05:30', 'main', '8x7-1869c864ebefbbd288c87b4d0c174a4c', 48, 77, '{}', false, '004a2edd0109bbae03fdf34703e4ba2d', 480000000000000000004, 770000000000000000004);
INSERT INTO public."Tour" VALUES ('ae363b2f-a8b0-4a3f-af3c-259b7e8569a5', 5, 1040000000000000000005, 'zd9w81zci5sdogymhlmbnwbs 12 9 104 9 8', 12, 9, 4, 104, 103, 9, 8, 11, 9, true, 'AUTO', '2027-01-02 13:55:31.138+05:30', 'main', '12x9-e046d16248e7943e540c3ebcf467d111', 88, 115, '{}', false, '00aa49bb0289183203e65de503f9303b', 880000000000000000005, 1150000000000000000005);
INSERT INTO public."Tour" VALUES ('65f20018-10fc-4fc0-9755-87ae19fc0b86', 6, 10000000000000000000000000000000006, '2n6kr5xpz4r10c66hs1j6u46h 1000000000 1000000 1000000000000000 1 1', 1000000000, 1000000, 0, 1000000000000000, 8144, 1, 1, 1000000000, 1, false, 'AUTO', '2027-01-02 13:55:31.222+05:30', 'main', '1000000000x1000000', 958333312374997, 1474535601646404, '{}', NULL, '00791a2f03065b15028655e002c03832', 9583333123749970000000000000000006, 14745356016464040000000000000000006);
INSERT INTO public."Tour" VALUES ('9fedc7a7-faef-45ec-8be0-15ffb2864b51', 7, 420000000000000000007, '5r0byx5t3kfoz6ubgm4le115i 7 6 42 2 2', 7, 6, 0, 42, 41, 2, 2, 7, 6, false, 'AUTO', '2027-01-02 13:55:31.24+05:30', 'main', '7x6', 35, 63, '{}', false, '00734daa0353946602df823d03124486', 350000000000000000007, 630000000000000000007);
INSERT INTO public."Tour" VALUES ('00199d65-9b67-481a-927b-372cfccb5bbd', 8, 250000000000000000008, '9lrzrvkokztypoykucubz1w2 5 5 25 3 3', 5, 5, 0, 25, 24, 3, 3, 5, 5, false, 'AUTO', '2027-01-02 13:55:31.26+05:30', 'main', '5x5', 23, 37, '{}', false, '00c799ba010ef421023ebf2203e76186', 230000000000000000008, 370000000000000000008);
INSERT INTO public."Tour" VALUES ('6e151990-53f3-49be-9f10-89a51df4303a', 9, 640000000000000000009, '3894ktf6yjk6o7t0863llpn7s 8 8 64 1 1', 8, 8, 0, 64, 63, 1, 1, 3, 2, true, 'AUTO', '2027-01-02 13:55:32.133+05:30', 'main', '8x8', 54, 70, '{HALF_TURN}', false, '017fb35800dc61d1018d722803a68262', 540000000000000000009, 700000000000000000009);
INSERT INTO public."Tour" VALUES ('7259cd3a-0560-4c6d-aedc-37175d2f3151', 10, 1440000000000000000010, '6fyh2iav8rkkzs4xcrxrvta2j 12 12 144 1 12', 12, 12, 0, 144, 144, 1, 12, 12, 12, false, 'AUTO', '2027-01-02 13:55:32.434+05:30', 'main', '12x12', 75, 175, '{}', false, '014dd3ce02c8455803d67c3303f0c98d', 750000000000000000010, 1750000000000000000010);
INSERT INTO public."Tour" VALUES ('a8f59111-d2b4-4607-a0fa-5830e4735cb6', 11, 1000000000000000000011, '7cbvtvecc1qoncqs2d9c3lr1g 10 10 100 1 1', 10, 10, 0, 100, 99, 1, 1, 3, 2, true, 'AUTO', '2027-01-02 13:55:32.45+05:30', 'main', '10x10', 92, 144, '{HALF_TURN,QUARTER_TURN}', false, '023bc7ba00db2c2d02dd35ca016fe9be', 920000000000000000011, 1440000000000000000011);
INSERT INTO public."Tour" VALUES ('05957326-1343-4800-b080-053f16bfbdea', 12, 9999999999999980000000000000000012, '78o56qb9icfz8g2wudhazzffl 1000000000 1000000 999999999999998 1 1', 1000000000, 1000000, 2, 999999999999998, 20252, 1, 1, 1000000000, 1, false, 'AUTO', '2027-01-02 13:55:32.552+05:30', 'main', '1000000000x1000000-34c43a951f6c757fe659cea9bf0a1aa5', 958330582758237, 1479156974706503, '{}', false, '000d7fb20032ce0d00a646c10178f7f9', 9583305827582370000000000000000012, 14791569747065030000000000000000012);
INSERT INTO public."Tour" VALUES ('d7ab1e56-ed4a-42aa-a0b6-27a7dbc929cb', 3, 250000000000000000003, '505ih9ikc1n88dgqa1y58ltzg 5 5 25 1 1', 5, 5, 0, 25, 24, 1, 1, 5, 1, false, 'BACKTRACKING', '2027-01-02 13:55:31.084+05:30', 'main', '5x5', 23, 40, '{}', false, '009defaf01945960000a8d5a00f42468', 230000000000000000003, 400000000000000000003);
INSERT INTO public."Tour" VALUES ('6bb6aeae-3f54-48cd-bc04-fed1ebbc2c18', 14, 120000000000000000014, '499533x4r43k6gpeal44st72d 4 3 12 1 1', 4, 3, 0, 12, 11, 1, 1, 4, 3, false, NULL, '2027-01-02 13:55:46.056+05:30', 'main', '4x3', 10, 20, '{HALF_TURN}', false, '0137674300704b4000f782e30327d484', 100000000000000000014, 200000000000000000014);
INSERT INTO public."Tour" VALUES ('089942f1-39d1-46fc-9cc9-ea028f7ebdda', 15, 80000000000000000015, '4rw5iyes5b95qowzdk5igkxs7 3 3 8 1 1', 3, 3, 1, 8, 7, 1, 1, 3, 2, true, NULL, '2027-01-02 13:55:46.062+05:30', 'main', '3x3-707bf0b938f307b5c222e670598b865d', 8, 16, '{HALF_TURN,QUARTER_TURN,MIRROR,DIAGONAL}', false, '03832d6200d6a11d007461d0015a4b99', 80000000000000000015, 160000000000000000015);
INSERT INTO public."Tour" VALUES ('e6cb5075-19fa-4316-9090-889ace3d2c4e', 17, 250000000000000000017, '5i1fsjwvfitz6lhky6heb1mxx 5 5 25 1 3', 5, 5, 0, 25, 24, 1, 3, 5, 5, false, 'AUTO', '2027-01-02 13:55:46.093+05:30', 'alice', '5x5', 23, 38, '{}', false, '0022c7b301e213da01673759001f46b6', 230000000000000000017, 380000000000000000017);
INSERT INTO public."Tour" VALUES ('b5d3e039-2b02-4c84-97b8-9466c904056d', 18, 360000000000000000018, '5hrx0qh8j976bltp4q1tsdqo4 6 6 36 1 1', 6, 6, 0, 36, 35, 1, 1, 3, 2, true, 'AUTO', '2027-01-02 13:55:46.101+05:30', 'alice', '6x6', 36, 56, '{HALF_TURN,QUARTER_TURN}', false, '02773d1901b9a130009a9689008da31c', 360000000000000000018, 560000000000000000018);
INSERT INTO public."Tour" VALUES ('c29db6b1-5b5d-4cd0-9ad7-82be9aee26b3', 19, 620000000000000000019, '4b0n1now8w6apboyzzigcuhg9 8 8 62 5 8', 8, 8, 2, 62, 61, 5, 8, 8, 8, false, 'AUTO', '2027-01-02 13:55:46.113+05:30', 'alice', '8x8-9b9ec502216dc4272408d5d8ebd9f783', 58, 89, '{}', false, '0199c55a03cd0e2f025515bf003337fe', 580000000000000000019, 890000000000000000019);
INSERT INTO public."Tour" VALUES ('b1229bce-1f1e-4a26-8819-35375c985b4c', 20, 360000000000000000020, '5hrx0qh8j976bltp4q1tsdqo4 6 6 36 1 1', 6, 6, 0, 36, 35, 1, 1, 3, 2, true, 'AUTO', '2027-01-02 13:55:46.152+05:30', 'bob', '6x6', 36, 56, '{HALF_TURN,QUARTER_TURN}', false, '02773d1901b9a130009a9689008da31c', 360000000000000000020, 560000000000000000020);

INSERT INTO public."TourBody" VALUES ('30412a9f-87fc-43a0-9c48-a7c19d981ae7', '07123466317743216460721347630147243', NULL);
INSERT INTO public."TourBody" VALUES ('50cdd060-5133-46c5-975b-2614282fd8a5', '421616765343022070654507250352420257227076303460144654274100752', NULL);
INSERT INTO public."TourBody" VALUES ('d7ab1e56-ed4a-42aa-a0b6-27a7dbc929cb', '072147532714570235601352', NULL);
INSERT INTO public."TourBody" VALUES ('921593da-cdeb-4ba3-822e-c81b0eaf0446', '03607147250212435657221076303452777532467210143675322', '\x00000008080000');
INSERT INTO public."TourBody" VALUES ('ae363b2f-a8b0-4a3f-af3c-259b7e8569a5', '4763664317633236670322210552250365711346565616320663122565722121075667257213163163165632135576663212117', '\x0100000000022000000000000008');
INSERT INTO public."TourBody" VALUES ('65f20018-10fc-4fc0-9755-87ae19fc0b86', '071234663177432164607 1 607
607 1 607
#1 1 #2
#2 1 #2
#3 1 #4
#4 1 #4
#5 1 #6
#6 1 #6
#7 1 #8
#8 1 #8
#9 1 #10
#10 1 #10
#11 1 #12
#12 1 #12
#13 1 #14
#14 1 #14
#15 1 #16
#16 1 #16
#17 1 #18
#18 1 #18
#19 1 #20
#20 1 #20
#21 1 #22
#22 1 #22
#23 1 #24
#24 1 #24
#25 1 #26
#26 1 #26
#27 1 #28
#28 1 #28
#29 1 #30
#30 1 #30
#31 1 #32
21070756305343412061436503170705642531006524631175413475305
6070721361472434 2 #34 4 614650716027533143052567210576031453105543
13477534120742567021457124
#36 2 2107563053412074256702145412
607 1 #35 3 #37
312 0 312
#38 0 #39
0653317056430612346501034507
312 0 31270653317056430612346501034507634 6 #41
707012434 2 #34 4 6146507242170705642507213506523146053502450217435
#42 7 #43 5 34
0653317056430612346501034507634 6 #41
#45 7 #43 5 34
#39 0 #44 6 #46
056145 4 6753
#46 6 #48
#40 0 #47 6 #49
1347753412074256702145712436753
#51 3 #36
70124361465071257432170545072143054
21075 7 #53 5 30534120742567021454127056145
#52 2 #54 4 6753
21075 7 #53 5 3053412074256702145412
#52 2 #56
#55 3 #57
31270653317056430612346501034507 7 #53 5 34
#41 7 7012436146507125743217054507
312 0 #59 6 #60
60721347753412074256702145712436753
607 1 #62 3 #36
#63 2 #54 4 6753
143054 5 34
#61 1 #64 3 #65
#58 0 #66 6 #48
#58 0 #39
#67 3 #68
#39 0 #39
#69 0 #70
#6 1 #50 3 #71
#70 0 #70
#72 0 #73
#73 0 #73
#74 0 #75
#75 0 #75
#76 0 #77
#77 0 #77
#78 0 #79
#41 7 #53 5 34
#81 6 #60
#82 1 #2
#39 0 #66 6 #83
#2 1 #64 3 #57
#85 0 #66 6 #48
#55 3 #65
#84 1 #86 3 #87
#82 1 #64 3 #65
#89 6 #83
#90 1 #4
#70 0 #88 6 #91
#67 3 #87
#92 1 #50 3 #93
#90 1 #86 3 #87
#95 6 #91
#96 1 #50 3 #93
#73 0 #94 6 #97
#97 6 #97
#75 0 #98 6 #99
#99 6 #99
#77 0 #100 6 #101
#101 6 #101
#79 0 #102 6 #103
#89 6 #48
#95 6 #105
#97 6 #106
#99 6 #107
#101 6 #108
#103 6 #109
#80 0 #104 6 #110
#69 0 #88 6 #105
#112 3 #71
#4 1 #86 3 #68
#114 0 #88 6 #105
#92 1 #115 3 #93
#113 0 #116 6 #106
#113 0 #73
#117 3 #118
#96 1 #6
#73 0 #116 6 #120
#6 1 #115 3 #71
#122 0 #116 6 #106
#112 3 #93
#121 1 #123 3 #124
#96 1 #115 3 #93
#126 6 #106
#119 0 #125 6 #127
#119 0 #75
#128 3 #129
#126 6 #120
#131 1 #8
#75 0 #125 6 #132
#8 1 #123 3 #118
#134 0 #125 6 #127
#117 3 #124
#133 1 #135 3 #136
#131 1 #123 3 #124
#138 6 #127
#130 0 #137 6 #139
#130 0 #77
#140 3 #141
#138 6 #132
#143 1 #10
#77 0 #137 6 #144
#10 1 #135 3 #129
#146 0 #137 6 #139
#128 3 #136
#145 1 #147 3 #148
#143 1 #135 3 #136
#150 6 #139
#142 0 #149 6 #151
#142 0 #79
#152 3 #153
#79 0 #79
#154 0 #155
#16 1 #111 3 #156
#150 6 #144
#158 1 #12
#79 0 #149 6 #159
#12 1 #147 3 #141
#161 0 #149 6 #151
#140 3 #148
#160 1 #162 3 #163
#158 1 #147 3 #148
#165 6 #159
#166 1 #14
#155 0 #164 6 #167
#152 3 #163
#168 1 #111 3 #169
#166 1 #162 3 #163
#165 6 #151
#171 6 #172
#157 0 #170 6 #173
#154 0 #164 6 #172
#175 3 #156
#155 0 #155
#176 0 #177
#18 1 #174 3 #178
#177 0 #177
#179 0 #180
#14 1 #162 3 #153
#182 0 #164 6 #172
#168 1 #183 3 #169
#171 6 #167
#185 1 #16
#177 0 #184 6 #186
#175 3 #169
#187 1 #174 3 #188
#185 1 #183 3 #169
#190 6 #186
#191 1 #174 3 #188
#180 0 #189 6 #192
#190 6 #173
#192 6 #194
#181 0 #193 6 #195
#176 0 #184 6 #173
#197 3 #178
#16 1 #183 3 #156
#199 0 #184 6 #173
#187 1 #200 3 #188
#198 0 #201 6 #194
#198 0 #180
#202 3 #203
#180 0 #180
#204 0 #205
#22 1 #196 3 #206
#205 0 #205
#207 0 #208
#208 0 #208
#209 0 #210
#210 0 #210
#211 0 #212
#191 1 #18
#180 0 #201 6 #214
#18 1 #200 3 #178
#216 0 #201 6 #194
#197 3 #188
#215 1 #217 3 #218
#191 1 #200 3 #188
#220 6 #214
#221 1 #20
#205 0 #219 6 #222
#202 3 #218
#223 1 #196 3 #224
#221 1 #217 3 #218
#226 6 #222
#227 1 #196 3 #224
#208 0 #225 6 #228
#228 6 #228
#210 0 #229 6 #230
#230 6 #230
#212 0 #231 6 #232
#220 6 #194
#226 6 #234
#228 6 #235
#230 6 #236
#232 6 #237
#213 0 #233 6 #238
#204 0 #219 6 #234
#240 3 #206
#20 1 #217 3 #203
#242 0 #219 6 #234
#223 1 #243 3 #224
#241 0 #244 6 #235
#241 0 #208
#245 3 #246
#227 1 #22
#208 0 #244 6 #248
#22 1 #243 3 #206
#250 0 #244 6 #235
#240 3 #224
#249 1 #251 3 #252
#227 1 #243 3 #224
#254 6 #235
#247 0 #253 6 #255
#247 0 #210
#256 3 #257
#254 6 #248
#259 1 #24
#210 0 #253 6 #260
#24 1 #251 3 #246
#262 0 #253 6 #255
#245 3 #252
#261 1 #263 3 #264
#259 1 #251 3 #252
#266 6 #255
#258 0 #265 6 #267
#258 0 #212
#268 3 #269
#212 0 #212
#270 0 #271
#30 1 #239 3 #272
#271 0 #271
#273 0 #274
#266 6 #260
#276 1 #26
#212 0 #265 6 #277
#26 1 #263 3 #257
#279 0 #265 6 #267
#256 3 #264
#278 1 #280 3 #281
#276 1 #263 3 #264
#283 6 #277
#284 1 #28
#271 0 #282 6 #285
#268 3 #281
#286 1 #239 3 #287
#284 1 #280 3 #281
#289 6 #285
#290 1 #239 3 #287
#274 0 #288 6 #291
#283 6 #267
#289 6 #293
#291 6 #294
#275 0 #292 6 #295
#270 0 #282 6 #293
#297 3 #272
#28 1 #280 3 #269
#299 0 #282 6 #293
#286 1 #300 3 #287
#298 0 #301 6 #294
1347630147243
#51 3 #303
311465071257432164607
#305 1 #62 3 #303
#304 0 #306
#55 3 #307
#305 1 607
#309 1 #64 3 #307
#308 0 #310
#67 3 #311
#309 1 #2
#313 1 #86 3 #311
#312 0 #314
#112 3 #315
#313 1 #4
#317 1 #115 3 #315
#316 0 #318
#117 3 #319
#317 1 #6
#321 1 #123 3 #319
#320 0 #322
#128 3 #323
#321 1 #8
#325 1 #135 3 #323
#324 0 #326
#140 3 #327
#325 1 #10
#329 1 #147 3 #327
#328 0 #330
#152 3 #331
#329 1 #12
#333 1 #162 3 #331
#332 0 #334
#175 3 #335
#333 1 #14
#337 1 #183 3 #335
#336 0 #338
#197 3 #339
#337 1 #16
#341 1 #200 3 #339
#340 0 #342
#202 3 #343
#341 1 #18
#345 1 #217 3 #343
#344 0 #346
#240 3 #347
#345 1 #20
#349 1 #243 3 #347
#348 0 #350
#245 3 #351
#349 1 #22
#353 1 #251 3 #351
#352 0 #354
#256 3 #355
#353 1 #24
#357 1 #263 3 #355
#356 0 #358
#268 3 #359
#357 1 #26
#361 1 #280 3 #359
#360 0 #362
#297 3 #363
#361 1 #28
#365 1 #300 3 #363
#364 0 #366
#302 3 #367
#365 1 #30
#30 1 #300 3 #272
#370 0 #301 6 #294
#369 1 #371 3 #367
#368 0 #372
#33 1 #296 3 #373
#369 1 #32
#375 1 #296 3 #373
#374 0 #376
#376 0 #376
#377 0 #378
#378 0 #378
#379 0 #380
#380 0 #380
#381 0 #382
#382 0 #382
#383 0 #384
#384 0 #384
#385 0 #386
#386 0 #386
#387 0 #388
#388 0 #388
#389 0 #390
#390 0 #390
#391 0 #392
#392 0 #392
#393 0 #394
70121243614656507130563416021214357460113475360206554201464
3121270630527565 7 #396 5 305341212076335766123316645002470564302475
312 0 #397 6 #60
#398 1 #2
212107565
3053412757021214357412706413476307536144175714357
#400 7 #396 5 #401
#63 2 #402 4 6753
#52 2 #402 4 6753
#2 1 #403 3 #404
#404 3 #65
#399 1 #405 3 #406
#73 0 #407 6 #96
#408 1 #6
#114 0 #70
#410 0 #407 6 #106
#71 0 #407 6 #106
#6 1 #411 3 #412
#412 3 #93
#409 1 #413 3 #414
#77 0 #415 6 #143
#416 1 #10
#134 0 #75
#418 0 #415 6 #139
#129 0 #415 6 #139
#10 1 #419 3 #420
#420 3 #136
#417 1 #421 3 #422
#155 0 #423 6 #166
#161 0 #79
#425 0 #423 6 #172
#424 1 #426 3 #163
#177 0 #427 6 #185
#428 1 #16
#429 1 #18
#430 1 #20
#431 1 #22
#182 0 #155
#433 0 #427 6 #173
#156 0 #427 6 #173
#16 1 #434 3 #435
#435 3 #435
#18 1 #436 3 #437
#437 3 #437
#20 1 #438 3 #439
#439 3 #439
#22 1 #440 3 #441
#435 3 #169
#437 3 #443
#439 3 #444
#441 3 #445
#432 1 #442 3 #446
#212 0 #447 6 #276
#448 1 #26
#449 1 #28
#424 1 #14
#399 1 #4
607 1 60707213614724343614650716027533143052567210576031453105543 3 #36
#400 7 707012124343614656507071305634341632121707056564211135034414561461106357256010346531176357421356144 5 #401
#453 2 #454 4 6753
#404 3 #404
#456 3 #406
#452 1 #455 3 #457
#73 0 #458 6 #97
#77 0 #459 6 #101
#80 0 #460 6 #110
#153 0 #423 6 #172
#462 3 #163
#451 1 #461 3 #463
#157 0 #464 6 #173
#18 1 #465 3 #437
#431 1 #466 3 #445
#211 0 #467 6 #237
#257 0 #447 6 #267
#469 3 #469
#469 3 #264
#470 3 #471
#450 1 #468 3 #472
#275 0 #473 6 #295
#298 0 #274
#262 0 #210
#476 0 #447 6 #267
#26 1 #477 3 #469
#28 1 #478 3 #470
#450 1 #479 3 #472
#290 1 #300 3 #287
#481 6 #294
#475 0 #480 6 #482
312114656507147 1 60721213456131705647542507131124365614120672466643014205474 3 5021475352050112554121705574312570317461243
#304 0 #484
#404 3 #485
#313 1 #405 3 #486
#315 0 #487
#412 3 #488
#321 1 #413 3 #489
#323 0 #490
#420 3 #491
#329 1 #421 3 #492
#331 0 #493
#333 1 #426 3 #494
#335 0 #495
#435 3 #496
#437 3 #497
#439 3 #498
#441 3 #499
#353 1 #442 3 #500
#355 0 #501
#469 3 #502
#470 3 #503
#365 1 #479 3 #504
#367 0 #505
#483 3 #506
#375 1 #474 3 #507
#376 0 #508
#378 0 #509
#380 0 #510
#384 0 #511
#386 0 #512
#388 0 #513
#390 0 #514
#395 0 #515', NULL);
INSERT INTO public."TourBody" VALUES ('9fedc7a7-faef-45ec-8be0-15ffb2864b51', '21075642521270633576722246570124550175211', NULL);
INSERT INTO public."TourBody" VALUES ('00199d65-9b67-481a-927b-372cfccb5bbd', '470235601346712476341270', NULL);
INSERT INTO public."TourBody" VALUES ('6e151990-53f3-49be-9f10-89a51df4303a', '070147434100134350365000354500014345030705445707147214447101444', NULL);
INSERT INTO public."TourBody" VALUES ('7259cd3a-0560-4c6d-aedc-37175d2f3151', '34110564112123455555211113465741210777722755555311112555554177011112555554111113555552111143650135677777533333657111113552777765 411135554111110', NULL);
INSERT INTO public."TourBody" VALUES ('a8f59111-d2b4-4607-a0fa-5830e4735cb6', '070712345222075017634314365657012300065367541217214343567016664314532707507212134567444217231056536', NULL);
INSERT INTO public."TourBody" VALUES ('05957326-1343-4800-b080-053f16bfbdea', '7012436146507125743217054507
7021436175 7 #1
607 1 607
#2 1 #3
722121055525657221210525005565672227657221210556657221210556657221210556161656722121056656722767 0 #4
#3 1 #3
#4 1 #6
#5 0 #7
#6 1 #6
#7 1 #9
#8 0 #10
#9 1 #9
#10 1 #12
#11 0 #13
#12 1 #12
#13 1 #15
#14 0 #16
#15 1 #15
#16 1 #18
#17 0 #19
#18 1 #18
#19 1 #21
#20 0 #22
#21 1 #21
#22 1 #24
#23 0 #25
#24 1 #24
#25 1 #27
#26 0 #28
#27 1 #27
#28 1 #30
#29 0 #31
#30 1 #30
#31 1 #33
#32 0 #34
#33 1 #33
#34 1 #36
#35 0 #37
#36 1 #36
#37 1 #39
#38 0 #40
#39 1 #39
#40 1 #42
#41 0 #43
#42 1 #42
#43 1 #45
21070756305343412061436503170705642525316100652463117541355
6070721361472434 2 #47 4 614650707123664233076603354117256413521754
13477534120742567021457124
#49 2 2107563053412074256702145412
607 1 #48 3 #50
312 0 312
#51 0 #52
06533170564306123465013075
312 0 31270653317056430612346501307563246 6 #54
707012434 2 #47 4 6146501307074752721434357501761634272174543061244
#55 7 #56 5 3246
0653317056430612346501307563246 6 #54
#58 7 #56 5 3246
#52 0 #57 6 #59
056145
#61 4 6753
#59 6 #62
#53 0 #60 6 #63
1347753412074256702145712436753
#65 3 #49
70124361465071257432170545072143054
21075 7 #67 5 30534120742567021454127056145
#66 2 #68 4 6753
21075 7 #67 5 3053412074256702145412
#66 2 #70
#69 3 #71
312706533170564306123465013075 7 #67 5 3246
#54 7 #1
312 0 #73 6 #74
60721347753412074256702145712436753
607 1 #76 3 #49
#77 2 #68 4 6753
143054
#79 5 3246
#75 1 #78 3 #80
#72 0 #81 6 #62
#72 0 #52
#82 3 #83
#52 0 #52
#84 0 #85
#9 1 #64 3 #86
#85 0 #85
#87 0 #88
#88 0 #88
#89 0 #90
#90 0 #90
#91 0 #92
#92 0 #92
#93 0 #94
#54 7 #67 5 3246
#96 6 #74
#97 1 #3
#52 0 #81 6 #98
#3 1 #78 3 #71
#100 0 #81 6 #62
#69 3 #80
#99 1 #101 3 #102
#97 1 #78 3 #80
#104 6 #98
#105 1 #6
#85 0 #103 6 #106
#82 3 #102
#107 1 #64 3 #108
#105 1 #101 3 #102
#110 6 #106
#111 1 #64 3 #108
#88 0 #109 6 #112
#112 6 #112
#90 0 #113 6 #114
#114 6 #114
#92 0 #115 6 #116
#116 6 #116
#94 0 #117 6 #118
#104 6 #62
#110 6 #120
#112 6 #121
#114 6 #122
#116 6 #123
#118 6 #124
#95 0 #119 6 #125
#84 0 #103 6 #120
#127 3 #86
#6 1 #101 3 #83
#129 0 #103 6 #120
#107 1 #130 3 #108
#128 0 #131 6 #121
#128 0 #88
#132 3 #133
#111 1 #9
#88 0 #131 6 #135
#9 1 #130 3 #86
#137 0 #131 6 #121
#127 3 #108
#136 1 #138 3 #139
#111 1 #130 3 #108
#141 6 #121
#134 0 #140 6 #142
#134 0 #90
#143 3 #144
#141 6 #135
#146 1 #12
#90 0 #140 6 #147
#12 1 #138 3 #133
#149 0 #140 6 #142
#132 3 #139
#148 1 #150 3 #151
#146 1 #138 3 #139
#153 6 #142
#145 0 #152 6 #154
#145 0 #92
#155 3 #156
#153 6 #147
#158 1 #15
#92 0 #152 6 #159
#15 1 #150 3 #144
#161 0 #152 6 #154
#143 3 #151
#160 1 #162 3 #163
#158 1 #150 3 #151
#165 6 #154
#157 0 #164 6 #166
#157 0 #94
#167 3 #168
#94 0 #94
#169 0 #170
#24 1 #126 3 #171
#165 6 #159
#173 1 #18
#94 0 #164 6 #174
#18 1 #162 3 #156
#176 0 #164 6 #166
#155 3 #163
#175 1 #177 3 #178
#173 1 #162 3 #163
#180 6 #174
#181 1 #21
#170 0 #179 6 #182
#167 3 #178
#183 1 #126 3 #184
#181 1 #177 3 #178
#180 6 #166
#186 6 #187
#172 0 #185 6 #188
#169 0 #179 6 #187
#190 3 #171
#170 0 #170
#191 0 #192
#27 1 #189 3 #193
#192 0 #192
#194 0 #195
#21 1 #177 3 #168
#197 0 #179 6 #187
#183 1 #198 3 #184
#186 6 #182
#200 1 #24
#192 0 #199 6 #201
#190 3 #184
#202 1 #189 3 #203
#200 1 #198 3 #184
#205 6 #201
#206 1 #189 3 #203
#195 0 #204 6 #207
#205 6 #188
#207 6 #209
#196 0 #208 6 #210
#191 0 #199 6 #188
#212 3 #193
#24 1 #198 3 #171
#214 0 #199 6 #188
#202 1 #215 3 #203
#213 0 #216 6 #209
#213 0 #195
#217 3 #218
#195 0 #195
#219 0 #220
#33 1 #211 3 #221
#220 0 #220
#222 0 #223
#223 0 #223
#224 0 #225
#225 0 #225
#226 0 #227
#206 1 #27
#195 0 #216 6 #229
#27 1 #215 3 #193
#231 0 #216 6 #209
#212 3 #203
#230 1 #232 3 #233
#206 1 #215 3 #203
#235 6 #229
#236 1 #30
#220 0 #234 6 #237
#217 3 #233
#238 1 #211 3 #239
#236 1 #232 3 #233
#241 6 #237
#242 1 #211 3 #239
#223 0 #240 6 #243
#243 6 #243
#225 0 #244 6 #245
#245 6 #245
#227 0 #246 6 #247
#235 6 #209
#241 6 #249
#243 6 #250
#245 6 #251
#247 6 #252
#228 0 #248 6 #253
#219 0 #234 6 #249
#255 3 #221
#30 1 #232 3 #218
#257 0 #234 6 #249
#238 1 #258 3 #239
#256 0 #259 6 #250
#256 0 #223
#260 3 #261
#242 1 #33
#223 0 #259 6 #263
#33 1 #258 3 #221
#265 0 #259 6 #250
#255 3 #239
#264 1 #266 3 #267
#242 1 #258 3 #239
#269 6 #250
#262 0 #268 6 #270
#262 0 #225
#271 3 #272
#269 6 #263
#274 1 #36
#225 0 #268 6 #275
#36 1 #266 3 #261
#277 0 #268 6 #270
#260 3 #267
#276 1 #278 3 #279
#274 1 #266 3 #267
#281 6 #270
#273 0 #280 6 #282
#273 0 #227
#283 3 #284
#227 0 #227
#285 0 #286
#45 1 #254 3 #287
#281 6 #275
#289 1 #39
#227 0 #280 6 #290
#39 1 #278 3 #272
#292 0 #280 6 #282
#271 3 #279
#291 1 #293 3 #294
#289 1 #278 3 #279
#296 6 #290
#297 1 #42
#286 0 #295 6 #298
#283 3 #294
#299 1 #254 3 #300
#297 1 #293 3 #294
#296 6 #282
#302 6 #303
#288 0 #301 6 #304
#285 0 #295 6 #303
#79 5 3421647012575341207532
#307 0 312
#69 3 #308
#309 0 #52
#82 3 #310
#311 0 #85
#127 3 #312
#313 0 #88
#132 3 #314
#315 0 #90
#143 3 #316
#317 0 #92
#155 3 #318
#319 0 #94
#167 3 #320
#321 0 #170
#190 3 #322
#323 0 #192
#212 3 #324
#325 0 #195
#217 3 #326
#327 0 #220
#255 3 #328
#329 0 #223
#260 3 #330
#331 0 #225
#271 3 #332
#333 0 #227
#283 3 #334
#335 0 #286
#306 3 #336
#286 0 #286
#337 0 #338
#46 1 #305 3 #339
#42 1 #293 3 #284
#341 0 #295 6 #303
#299 1 #342 3 #300
#302 6 #298
#344 1 #45
#338 0 #343 6 #345
#306 3 #300
#346 1 #305 3 #347
#344 1 #342 3 #300
#96 6 4
#104 6 #350
#110 6 #351
#141 6 #352
#153 6 #353
#165 6 #354
#180 6 #355
#186 6 #356
#205 6 #357
#235 6 #358
#241 6 #359
#269 6 #360
#281 6 #361
#296 6 #362
#302 6 #363
#349 6 #364
#340 0 #348 6 #365
#335 0 #295 6 #363
#333 0 #280 6 #362
#331 0 #268 6 #361
#329 0 #259 6 #360
#327 0 #234 6 #359
#325 0 #216 6 #358
#323 0 #199 6 #357
#321 0 #179 6 #356
#319 0 #164 6 #355
#317 0 #152 6 #354
#315 0 #140 6 #353
#313 0 #131 6 #352
#311 0 #103 6 #351
#309 0 #81 6 #350
2723216746574322216616721472141 63054765322105035245666632221175666727532122145656632122145656632572212105056666322211456666322211456666322211456666322567222210 5525656722221346565616321212
06531056316305632145656632221145656632221145656632221145656642212171055666722221055666422231145561666321664253212114416145656507
2212105566632211346565616321212
31216667221210556667221210556667221210556667221210556167275367432221145521055666422221055666722166607212365221145666727532072321 #382 #383
#381 0 #384
#380 4 #385
31216667221210556667221210556667221210556667221210556167275367432221145521055666422221055666722166607
#2 1 #78 3 #308
#388 0 #81 6 #350
12365221145666727532072321 #382 #383
#390 0 #384
#387 0 #389 4 #391
#386 0 #392
#379 4 #393
#387 0 #4
#4 1 #101 3 #310
#396 0 #103 6 #351
#380 4 #391
#398 0 #392
#395 0 #397 4 #399
#394 0 #400
#378 4 #401
#395 0 #7
#7 1 #130 3 #312
#404 0 #131 6 #352
#379 4 #399
#406 0 #400
#403 0 #405 4 #407
#402 0 #408
#377 4 #409
#403 0 #10
#10 1 #138 3 #314
#412 0 #140 6 #353
#378 4 #407
#414 0 #408
#411 0 #413 4 #415
#410 0 #416
#376 4 #417
#411 0 #13
#13 1 #150 3 #316
#420 0 #152 6 #354
#377 4 #415
#422 0 #416
#419 0 #421 4 #423
#418 0 #424
#375 4 #425
#419 0 #16
#16 1 #162 3 #318
#428 0 #164 6 #355
#376 4 #423
#430 0 #424
#427 0 #429 4 #431
#426 0 #432
#374 4 #433
#427 0 #19
#19 1 #177 3 #320
#436 0 #179 6 #356
#375 4 #431
#438 0 #432
#435 0 #437 4 #439
#434 0 #440
#373 4 #441
#435 0 #22
#22 1 #198 3 #322
#444 0 #199 6 #357
#374 4 #439
#446 0 #440
#443 0 #445 4 #447
#442 0 #448
#372 4 #449
#443 0 #25
#25 1 #215 3 #324
#452 0 #216 6 #358
#373 4 #447
#454 0 #448
#451 0 #453 4 #455
#450 0 #456
#371 4 #457
#451 0 #28
#28 1 #232 3 #326
#460 0 #234 6 #359
#372 4 #455
#462 0 #456
#459 0 #461 4 #463
#458 0 #464
#370 4 #465
#459 0 #31
#31 1 #258 3 #328
#468 0 #259 6 #360
#371 4 #463
#470 0 #464
#467 0 #469 4 #471
#466 0 #472
#369 4 #473
#467 0 #34
#34 1 #266 3 #330
#476 0 #268 6 #361
#370 4 #471
#478 0 #472
#475 0 #477 4 #479
#474 0 #480
#368 4 #481
#475 0 #37
#37 1 #278 3 #332
#484 0 #280 6 #362
#369 4 #479
#486 0 #480
#483 0 #485 4 #487
#482 0 #488
#367 4 #489
#483 0 #40
#40 1 #293 3 #334
#492 0 #295 6 #363
#368 4 #487
#494 0 #488
#491 0 #493 4 #495
#490 0 #496
#496 0 #496
#497 0 #498
#44 0 #366 4 #499
#491 0 #43
#367 4 #495
#502 0 #496
#503 0 #498
#501 0 #366 4 #504
#500 0 #505
#505 0 #505
#506 0 #507
#507 0 #507
#508 0 #509
#509 0 #509
#510 0 #511
#511 0 #511
#512 0 #513
#513 0 #513
#514 0 #515
#515 0 #515
#516 0 #517
#517 0 #517
#518 0 #519
#519 0 #519
#520 0 #521
065224650712572143561175 7 #1
312 0 #73 6 #523
#79 5 342166
#524 1 #78 3 #525
055666722252105666722221055666722220566672222105566672222134343465716664341221105256565712211056666702222145566612211056666 722217117567205367475274322366616321211452050345666632221165666707
1212 0 #526 5 #527
3121666725341212105250055656716021211457166667221210705561663053674221210653105631656321055647 0 #528
16725252176722211056666722211056616564222110505666721721141653105634366671305325211050355667 0 #528
#529 0 #530
#530 0 #530
#531 0 #532
#532 0 #532
#533 0 #534
#534 0 #534
#535 0 #536
#536 0 #536
#537 0 #538
#538 0 #538
#539 0 #540
#540 0 #540
#541 0 #542
#542 0 #542
#543 0 #544
#544 0 #544
#545 0 #546
#546 0 #546
#547 0 #548
#548 0 #548
#549 0 #550
#550 0 #550
#551 0 #552
#552 0 #552
#553 0 #554
16725252176722211050566663221666722221052566667222210556667222210556165672222105665670363225672522211055214556663222114610556101 05676363252116105641630252567630212503556747
1705642470124 2 #70
614650721630345607 1 607
#61 4 #558
#559 1 #3
#557 0 #81 6 #560
#556 0 #561
#562 0 #7
#563 0 #10
#564 0 #13
#565 0 #16
#566 0 #19
#567 0 #22
#568 0 #25
#569 0 #28
#570 0 #31
#571 0 #34
#572 0 #37
#573 0 #40
#574 0 #43
#43 1 #254 3 #336
#576 0 #301 6 #364
#65 3 35
#69 3 #578
30363224564222256663222114556661221105566643222214556653121216145566507022253120750 61145666632224616663222114
321212
#580 1 #581
#579 4 #582
3121666352121207556663212116565660322217656742221105565672221105565722166650212114520556567122110556567250212117567636
#559 1 #78 3 #578
#557 0 #81 6 #585
342225211 41614565663222256664221210756566021272105565672527703271303164114571250345657014723035656713632221055653322145656632221143456561 121055666425341212105250
#587 1 #581
#584 0 #586 4 #588
#583 0 #589
#379 4 #590
#584 0 #561
#579 4 #588
#593 0 #589
#592 0 #397 4 #594
#591 0 #595
#378 4 #596
#592 0 #7
#379 4 #594
#599 0 #595
#598 0 #405 4 #600
#597 0 #601
#377 4 #602
#598 0 #10
#378 4 #600
#605 0 #601
#604 0 #413 4 #606
#603 0 #607
#376 4 #608
#604 0 #13
#377 4 #606
#611 0 #607
#610 0 #421 4 #612
#609 0 #613
#375 4 #614
#610 0 #16
#376 4 #612
#617 0 #613
#616 0 #429 4 #618
#615 0 #619
#374 4 #620
#616 0 #19
#375 4 #618
#623 0 #619
#622 0 #437 4 #624
#621 0 #625
#373 4 #626
#622 0 #22
#374 4 #624
#629 0 #625
#628 0 #445 4 #630
#627 0 #631
#372 4 #632
#628 0 #25
#373 4 #630
#635 0 #631
#634 0 #453 4 #636
#633 0 #637
#371 4 #638
#634 0 #28
#372 4 #636
#641 0 #637
#640 0 #461 4 #642
#639 0 #643
#370 4 #644
#640 0 #31
#371 4 #642
#647 0 #643
#646 0 #469 4 #648
#645 0 #649
#369 4 #650
#646 0 #34
#370 4 #648
#653 0 #649
#652 0 #477 4 #654
#651 0 #655
#368 4 #656
#652 0 #37
#369 4 #654
#659 0 #655
#658 0 #485 4 #660
#657 0 #661
#367 4 #662
#658 0 #40
#368 4 #660
#665 0 #661
#664 0 #493 4 #666
#663 0 #667
#575 0 #577 4 #668
#664 0 #43
#367 4 #666
31216663521212070556566032221765674222256663212117566663212117565221055657602121145766166722121050355074763053674321603207411416 305357053675
#672 0 #528
#673 0 #530
#674 0 #532
#675 0 #534
#676 0 #536
#677 0 #538
#678 0 #540
#679 0 #542
#680 0 #544
#681 0 #546
#682 0 #548
#683 0 #550
#684 0 #573
#540 0 #567
#686 0 #25
#680 0 #687
#688 0 #31
#565 0 #421 4 #608
055666722252105666722221055666722221343465716664341221105256565712211056666702222145566612276672222105566672222135056666072 21210556567221213505666522256632221165666363222276612135666131107567652753212117547502310564613031641355666721363674322212457214 3456666322221455666323561616325
1212 0 #526 5 #691
3422221055656422256632121175666632121175666727532221145656634221210561145656632221145656632221143456561121070556664 221235666425341212105250
02143560024 2 #70
#693 1 #694
#672 0 #692 4 #695
#593 0 #696
#379 4 #697
#698 0 #88
#598 0 #405 4 #699
#605 0 #700
#377 4 #701
#96 6 #523
#703 1 #3
#104 6 #704
#705 1 #6
#110 6 #706
#707 1 #9
#141 6 #708
#709 1 #12
#90 0 #140 6 #710
#69 3 #525
#82 3 #712
#127 3 #713
#132 3 #714
#711 1 #150 3 #715
#707 1 #130 3 #713
650521075 7 #1
#61 4 #718
#79 5 3203465071364
#719 1 #78 3 #720
656567
#721 4 #722
4161456565071602221145655212107055666722121056677121145666727532121747630543121074165310550257475367433616321211456365642 21213456566022216666722121052505561666072272321355656416321211455665321211461055656412225663121145566632121145566603212356667422 1212556567222113465656172225657
#724 4 #722
#723 5 #725
#717 5 #726
#725 5 #725
#728 5 #728
#727 5 #729
#702 0 #716 5 #730
#610 0 #421 4 #731
#729 5 #729
#724 4 6565
#725 5 #734
#728 5 #735
#729 5 #736
#733 5 #737
#690 0 #732 5 #738
3221174145561671475322270721457125055635632221414556660212522 1455666322221455666323561616325
34322212556667222210741461055656725 22276670361303271463213553566632222145566522211056666432222145566531212161455665070222531207070756666322211456666322214666632221 14566663222145616663222114
#741 1 #694
#740 4 #742
#52 0 #81 6 #704
#744 1 #101 3 #712
#721 4 6565
#743 0 #745 5 #746
#743 0 #85
#747 4 #748
#85 0 #103 6 #706
#750 1 #130 3 #713
#705 1 #101 3 #712
#752 5 #746
#749 0 #751 5 #753
#749 0 #88
#754 4 #755
#88 0 #131 6 #708
#757 1 #138 3 #714
#717 5 #753
#756 0 #758 5 #759
#756 0 #90
#760 4 #761
#709 1 #138 3 #714
#763 5 #759
#762 0 #716 5 #764
#740 4 #695
#766 0 #85
#747 4 #767
#768 0 #88
#754 4 #769
#770 0 #90
#760 4 #771
#772 0 #92
#765 4 #773
#153 6 #710
#775 1 #15
#92 0 #152 6 #776
#143 3 #715
#777 1 #162 3 #778
#775 1 #150 3 #715
#752 5 #723
#717 5 #781
#763 5 #782
#780 5 #783
#774 0 #779 5 #784
#677 0 #739 4 #785
#733 5 #733
#787 5 #738
#615 0 #786 5 #788
#762 0 #92
#765 4 #790
#780 5 #764
#791 0 #779 5 #792
#791 0 #94
#793 4 #794
#795 0 #170
#789 4 #796
#797 0 #192
#373 4 #798
#165 6 #776
#800 1 #18
#180 6 #801
#802 1 #21
#186 6 #803
#804 1 #24
#192 0 #199 6 #805
#155 3 #778
#167 3 #807
#190 3 #808
#806 1 #215 3 #809
#804 1 #198 3 #808
#802 1 #177 3 #807
#800 1 #162 3 #778
#813 5 #792
#812 5 #814
#811 5 #815
#799 0 #810 5 #816
#94 0 #164 6 #801
#818 1 #177 3 #807
#795 0 #819 5 #814
#820 4 #796
#170 0 #179 6 #803
#822 1 #198 3 #808
#821 0 #823 5 #815
#774 0 #94
#793 4 #825
#826 0 #170
#820 4 #827
#828 0 #192
#824 4 #829
#830 0 #195
#817 4 #831
#832 0 #220
#371 4 #833
#834 0 #223
#689 0 #469 4 #835
#645 0 #836
#369 4 #837
#205 6 #805
#839 1 #27
#235 6 #840
#841 1 #30
#241 6 #842
#843 1 #33
#269 6 #844
#845 1 #36
#225 0 #268 6 #846
#212 3 #809
#217 3 #848
#255 3 #849
#260 3 #850
#847 1 #278 3 #851
#843 1 #258 3 #849
#841 1 #232 3 #848
#839 1 #215 3 #809
#813 5 #784
#812 5 #856
#811 5 #857
#855 5 #858
#854 5 #859
#853 5 #860
#787 5 #787
#862 5 #862
#863 5 #863
#864 5 #864
#865 5 #865
#862 5 #788
#863 5 #867
#864 5 #868
#865 5 #869
#866 5 #870
#861 5 #871
#838 0 #852 5 #872
#821 0 #192
#824 4 #874
#875 0 #810 5 #816
#875 0 #195
#876 4 #877
#195 0 #216 6 #840
#879 1 #232 3 #848
#855 5 #816
#878 0 #880 5 #881
#878 0 #220
#882 4 #883
#220 0 #234 6 #842
#885 1 #258 3 #849
#854 5 #881
#884 0 #886 5 #887
#884 0 #223
#888 4 #889
#223 0 #259 6 #844
#891 1 #266 3 #850
#853 5 #887
#890 0 #892 5 #893
#876 4 #831
#895 0 #220
#882 4 #896
#897 0 #223
#888 4 #898
#899 0 #225
#894 4 #900
#901 0 #227
#873 4 #902
#281 6 #846
#904 1 #39
#227 0 #280 6 #905
#271 3 #851
#906 1 #293 3 #907
#904 1 #278 3 #851
#845 1 #266 3 #850
#910 5 #861
#909 5 #911
#903 0 #908 5 #912
#685 0 #493 4 #913
#866 5 #866
#915 5 #915
#916 5 #916
#917 5 #917
#671 0 #914 5 #918
#670 0 #577 4 #919
#915 5 #871
#916 5 #921
#917 5 #922
#918 5 #923
#669 0 #920 5 #924
#890 0 #225
#894 4 #926
#910 5 #893
#927 0 #852 5 #928
#927 0 #227
#929 4 #930
#909 5 #928
#931 0 #908 5 #932
332123566670275322211456566322211 45656632235663212176566021211456566321217656612121055656722121055656432121143434565225667222114565611210556667221210614565663222 1145656642212114346565616321212
311465071257432164607
#935 1 607
1347630147243
#65 3 #937
#935 1 #76 3 #937
#938 0 #939
#936 1 #78 3 #940
#934 0 #941
#740 4 #942
#936 1 #3
#69 3 #940
#945 0 #941
#944 1 #101 3 #946
#943 0 #947
#747 4 #948
#944 1 #6
#82 3 #946
#951 0 #947
#950 1 #130 3 #952
#949 0 #953
#754 4 #954
#950 1 #9
#127 3 #952
#957 0 #953
#956 1 #138 3 #958
#955 0 #959
#760 4 #960
#956 1 #12
#132 3 #958
#963 0 #959
#962 1 #150 3 #964
#961 0 #965
#765 4 #966
#962 1 #15
#143 3 #964
#969 0 #965
#968 1 #162 3 #970
#967 0 #971
#793 4 #972
#968 1 #18
#155 3 #970
#975 0 #971
#974 1 #177 3 #976
#973 0 #977
#820 4 #978
#974 1 #21
#167 3 #976
#981 0 #977
#980 1 #198 3 #982
#979 0 #983
#824 4 #984
#980 1 #24
#190 3 #982
#987 0 #983
#986 1 #215 3 #988
#985 0 #989
#876 4 #990
#986 1 #27
#212 3 #988
#993 0 #989
#992 1 #232 3 #994
#991 0 #995
#882 4 #996
#992 1 #30
#217 3 #994
#999 0 #995
#998 1 #258 3 #1000
#997 0 #1001
#888 4 #1002
#998 1 #33
#255 3 #1000
#1005 0 #1001
#1004 1 #266 3 #1006
#1003 0 #1007
#894 4 #1008
#1004 1 #36
#260 3 #1006
#1011 0 #1007
#1010 1 #278 3 #1012
#1009 0 #1013
#929 4 #1014
#1010 1 #39
#271 3 #1012
#1017 0 #1013
#1016 1 #293 3 #1018
#1015 0 #1019
#933 4 #1020
#1016 1 #42
#283 3 #1018
#1023 0 #1019
#1022 1 #342 3 #1024
#1021 0 #1025
#1025 0 #1025
#1026 0 #1027
#555 0 #925 4 #1028
#505 0 #1029
#507 0 #1030
#1022 1 #45
#45 1 #45
#1032 1 #1033
#288 0 #338
#344 1 #254 3 #300
#338 0 #301 6 #1036
#1036 6 #304
#1035 0 #1037 6 #1038
#306 3 #287
#1040 0 #343 6 #304
#306 3 #1024
#1042 0 #1025
#1041 3 #1043
#45 1 #342 3 #287
#1045 0 #343 6 #304
#1032 1 #1046 3 #1043
#1044 0 #1047
#1034 1 #1039 3 #1048
#1049 0 #1049
#1050 0 #1050
#1031 0 #1051
#511 0 #1052
#513 0 #1053
#515 0 #1054
#517 0 #1055
#1051 0 #1051
#1057 0 #1057
#1058 0 #1058
#1059 0 #1059
#1060 0 #1060
#1056 0 #1061
#1061 0 #1061
70121243614656507130563416021214357460113475360024506524614
3121270630527565 7 #1064 5 305341212076335766123316645002743507634725
312 0 #1065 6 #74
#1066 1 #3
212107565
3053412757021214357412706413476053146417541702564
#1068 7 #1064 5 #1069
#77 2 #1070 4 6753
#66 2 #1070 4 6753
#3 1 #1071 3 #1072
#1072 3 #80
#1067 1 #1073 3 #1074
#88 0 #1075 6 #111
#1076 1 #9
#129 0 #85
#1078 0 #1075 6 #121
#86 0 #1075 6 #121
#9 1 #1079 3 #1080
#1080 3 #108
#1077 1 #1081 3 #1082
#92 0 #1083 6 #158
#1084 1 #15
#149 0 #90
#1086 0 #1083 6 #154
#144 0 #1083 6 #154
#15 1 #1087 3 #1088
#1088 3 #151
#1085 1 #1089 3 #1090
#170 0 #1091 6 #181
#176 0 #94
#1093 0 #1091 6 #187
#1092 1 #1094 3 #178
#192 0 #1095 6 #200
#1096 1 #24
#1097 1 #27
#1098 1 #30
#1099 1 #33
#197 0 #170
#1101 0 #1095 6 #188
#171 0 #1095 6 #188
#24 1 #1102 3 #1103
#1103 3 #1103
#27 1 #1104 3 #1105
#1105 3 #1105
#30 1 #1106 3 #1107
#1107 3 #1107
#33 1 #1108 3 #1109
#1103 3 #184
#1105 3 #1111
#1107 3 #1112
#1109 3 #1113
#1100 1 #1110 3 #1114
#227 0 #1115 6 #289
#1116 1 #39
#1117 1 #42
#1092 1 #21
#1067 1 #6
607 1 60707213614724343614650707123664233076603354117256413521754 3 #49
#1068 7 707012124343614656507071305634341367132217070527530632450775642122347774234767161347521472463200545 5 #1069
#1121 2 #1122 4 6753
#1072 3 #1072
#1124 3 #1074
#1120 1 #1123 3 #1125
#88 0 #1126 6 #112
#92 0 #1127 6 #116
#95 0 #1128 6 #125
#168 0 #1091 6 #187
#1130 3 #178
#1119 1 #1129 3 #1131
#172 0 #1132 6 #188
#27 1 #1133 3 #1105
#1099 1 #1134 3 #1113
#226 0 #1135 6 #252
#272 0 #1115 6 #282
#1137 3 #1137
#1137 3 #279
#1138 3 #1139
#1118 1 #1136 3 #1140
#1035 0 #1141 6 #1038
#1040 0 #338
#277 0 #225
#1144 0 #1115 6 #282
#39 1 #1145 3 #1137
#42 1 #1146 3 #1138
#1118 1 #1147 3 #1140
#349 6 #304
#1143 0 #1148 6 #1149
312114656507147 1 60721213456131705656432771331307645311365710256575341611355 3 5034207121435664617132712503456703053030523
#938 0 #1151
#1072 3 #1152
#944 1 #1073 3 #1153
#952 0 #1154
#1080 3 #1155
#956 1 #1081 3 #1156
#964 0 #1157
#1088 3 #1158
#968 1 #1089 3 #1159
#976 0 #1160
#974 1 #1094 3 #1161
#982 0 #1162
#1103 3 #1163
#1105 3 #1164
#1107 3 #1165
#1109 3 #1166
#1004 1 #1110 3 #1167
#1012 0 #1168
#1137 3 #1169
#1138 3 #1170
#1022 1 #1147 3 #1171
#1043 0 #1172
#1150 3 #1173
#1034 1 #1142 3 #1174
#1049 0 #1175
#1050 0 #1176
#1051 0 #1177
#1058 0 #1178
#1059 0 #1179
#1060 0 #1180
#1061 0 #1181
#1063 0 #1182
#1062 0 #1183
#522 0 #1184
0 #1185', '\x00000004000000041dcd65000007a121');
INSERT INTO public."TourBody" VALUES ('6bb6aeae-3f54-48cd-bc04-fed1ebbc2c18', '16316361361', NULL);
INSERT INTO public."TourBody" VALUES ('089942f1-39d1-46fc-9cc9-ea028f7ebdda', '0361472', '\x1000');
INSERT INTO public."TourBody" VALUES ('e6cb5075-19fa-4316-9090-889ace3d2c4e', '310653207541723503650721', NULL);
INSERT INTO public."TourBody" VALUES ('b5d3e039-2b02-4c84-97b8-9466c904056d', '07123476721345610143567032365701254', NULL);
INSERT INTO public."TourBody" VALUES ('c29db6b1-5b5d-4cd0-9ad7-82be9aee26b3', '4163663021427414361456502570727432124656163212747660321065310', '\x0000000808000000');
INSERT INTO public."TourBody" VALUES ('b1229bce-1f1e-4a26-8819-35375c985b4c', '07123476721345610143567032365701254', NULL);

INSERT INTO public."TourCount" VALUES ('1 5 5 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA', '1728', '864', '2027-01-02 13:55:32.625+05:30', '112', '304,0,56,0,304,0,56,0,56,0,56,0,64,0,56,0,56,0,56,0,304,0,56,0,304');
INSERT INTO public."TourCount" VALUES ('1 5 5 -fjtfRlZAfRP1cOuxnbgNdc8YPIubVKAaPugnshfdPs', '152', '152', '2027-01-02 13:55:32.663+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 4oAOKBw8oLHET4LIiac9AnXiULKddLknWsXz900yAE0', '152', '152', '2027-01-02 13:55:32.663+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 OJa6yVcQ41CVq01dmKPzgIcpJ1gO8NmrQpsz8KWjvlg', '152', '152', '2027-01-02 13:55:32.663+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 YG00LJqOzbFnjjy4ihRsPeFgRU-RlrFWtrG-v530QM0', '152', '152', '2027-01-02 13:55:32.663+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 bYo7GrSeQpKvpvOL1zF8I59RxB7BnbMASLTnSwWnpX4', '152', '152', '2027-01-02 13:55:32.663+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 fl5suuJHhON-60LSVz_z6WH02gNkybRDnUH6QTjdh7I', '152', '152', '2027-01-02 13:55:32.663+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 jkMnstZstlgw3OIzGeRD10ihE9lmfvmZF9w5hs20pqo', '152', '152', '2027-01-02 13:55:32.663+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 lqy_WDNx04sGXNnchheGGV6iWniHKh4in91G1eAdna4', '152', '152', '2027-01-02 13:55:32.663+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 UVHgipcK0AiGuwddZsg695koSmxZV9maGUyw0h0WLJI', '156', '78', '2027-01-02 13:55:32.693+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 4 4 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA', '0', '0', '2027-01-02 13:55:45.431+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 yt0WKGNcj6Qgl-cR1xFiUQBntn-XhP4epweQ8M3MGpM', '64', '64', '2027-01-02 13:55:45.465+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA', '6637920', '3318960', '2027-01-02 13:55:45.704+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 8 JfqByy_RwqKm9fUOVKj3GiCIx17ER5j2uXlUKFM1nnw', '3684348', '3684348', '2027-01-02 13:55:45.794+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 8 Q8nFCF12-OZevsI192br4br20_iXn-lmNylGCwAEC0s', '3684348', '3684348', '2027-01-02 13:55:45.794+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 8 STEaXv_guMuKpuJRQrQfp0Xy8PksAi0Ob9x6p8y45EQ', '3684348', '3684348', '2027-01-02 13:55:45.794+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 8 lj3Q68nNl-gLasXxJTDgspdafMeCN9wbpWALqIHHKHY', '3684348', '3684348', '2027-01-02 13:55:45.794+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 8 6 1tcIAfcHxetE0gIGQ995DnbJ-z_xcsJepEOHhCKyOeQ', '3684348', '3684348', '2027-01-02 13:55:45.794+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 8 6 YF1S5mYn5Kp9EmA9Yb5A9z4ooak21U4By27PpuvXjwg', '3684348', '3684348', '2027-01-02 13:55:45.794+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 8 6 kXTG5Qq1EYZrlxjCm1LAVXcU7ZfdHUZrqFIJDOtfxdQ', '3684348', '3684348', '2027-01-02 13:55:45.794+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 8 6 kew5dd0xrozHoRh7-5MdHhTIbufCaJ5Jf15C2nPa3rM', '3684348', '3684348', '2027-01-02 13:55:45.794+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 30 5 JC0UT7RBsSTVJ0e8nbtg85ugIHQDeyBkjLUx6dnzVR4', '404815696699444707558531490381232', '202407848349722353779265745190616', '2027-01-02 13:55:46.043+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 30 JC0UT7RBsSTVJ0e8nbtg85ugIHQDeyBkjLUx6dnzVR4', '404815696699444707558531490381232', '202407848349722353779265745190616', '2027-01-02 13:55:46.043+05:30', NULL, NULL);

INSERT INTO public._prisma_migrations VALUES ('1ec3af98-3eec-4358-a895-1d2bbe14fdf7', 'ecb56ad09b6fc9872c886a2cc86569ec123969dd3bb0bf97f363ba6a64e6921b', '2027-01-02 13:55:29.795233+05:30', '20261225000000_jobs_and_tours', NULL, NULL, '2027-01-02 13:55:29.78603+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('cfaa30b0-bfc8-4ffc-8ab0-a4cbf3762161', '19dade14e809f0e6368500920a1c623d637401e701a22413745231cc4b2f1fb0', '2027-01-02 13:55:29.799438+05:30', '20261226000000_job_kinds', NULL, NULL, '2027-01-02 13:55:29.795653+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('b37e9225-b883-41ce-a55f-5410c8a0d2b8', 'dab50f1df17008ac3cc277e54b7cc09be943c63ecb09ef144a9ffc0f4de0e5a5', '2027-01-02 13:55:29.801221+05:30', '20261226010000_turns', NULL, NULL, '2027-01-02 13:55:29.800209+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('8ab20d72-ab08-407e-b7d4-067a08b997ef', '489da74fbd7d764bb628b7be8afd18581bfdd40a1b847d4ef2ded0826004e729', '2027-01-02 13:55:29.813167+05:30', '20261227000000_accounts_collections_stats', NULL, NULL, '2027-01-02 13:55:29.801426+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('a4be230a-aad0-4419-bfa4-e86dc5b61798', 'd99a401b2ac20ec9e55a08025d81e847fd35cf10869eaa849149ee02e4c32a88', '2027-01-02 13:55:29.814959+05:30', '20261229120000_count_questions', NULL, NULL, '2027-01-02 13:55:29.813953+05:30', 1);

SELECT pg_catalog.setval('public."Entry_serial_seq"', 8, true);

SELECT pg_catalog.setval('public."Job_serial_seq"', 41, true);

SELECT pg_catalog.setval('public."Tour_serial_seq"', 20, true);

ALTER TABLE ONLY public."Collection"
    ADD CONSTRAINT "Collection_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public."Installation"
    ADD CONSTRAINT "Installation_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public."JobBody"
    ADD CONSTRAINT "JobBody_pkey" PRIMARY KEY ("jobId");

ALTER TABLE ONLY public."Job"
    ADD CONSTRAINT "Job_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public."TourBody"
    ADD CONSTRAINT "TourBody_pkey" PRIMARY KEY ("tourId");

ALTER TABLE ONLY public."TourCount"
    ADD CONSTRAINT "TourCount_pkey" PRIMARY KEY (key);

ALTER TABLE ONLY public."Tour"
    ADD CONSTRAINT "Tour_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);

CREATE UNIQUE INDEX "Collection_account_name_key" ON public."Collection" USING btree (account, name);

CREATE UNIQUE INDEX "Entry_collectionId_name_key" ON public."Entry" USING btree ("collectionId", name);

CREATE INDEX "Entry_grams_idx" ON public."Entry" USING gin (grams) WITH (fastupdate=off);

CREATE INDEX "Entry_tourId_serial_idx" ON public."Entry" USING btree ("tourId", serial);

CREATE UNIQUE INDEX "Job_account_idempotencyKey_key" ON public."Job" USING btree (account, "idempotencyKey");

CREATE INDEX "Job_account_serial_idx" ON public."Job" USING btree (account, serial);

CREATE INDEX "Job_finishedAt_idx" ON public."Job" USING btree ("finishedAt");

CREATE INDEX "Job_status_account_serial_idx" ON public."Job" USING btree (status, account, serial);

CREATE INDEX "Tour_blocked" ON public."Tour" USING btree (account, serial) WHERE ("blockedCount" > 0);

CREATE INDEX "Tour_board" ON public."Tour" USING btree (account, "boardKey", serial);

CREATE INDEX "Tour_by_crossings" ON public."Tour" USING btree (account, "crossingsRank");

CREATE INDEX "Tour_by_length" ON public."Tour" USING btree (account, "lengthRank");

CREATE INDEX "Tour_by_serial" ON public."Tour" USING btree (account, serial, "lengthRank");

CREATE INDEX "Tour_by_turns" ON public."Tour" USING btree (account, "turnsRank");

CREATE INDEX "Tour_closed" ON public."Tour" USING btree (account, closed, serial);

CREATE INDEX "Tour_diagonal" ON public."Tour" USING btree (account, serial) WHERE (symmetries @> '{DIAGONAL}'::text[]);

CREATE INDEX "Tour_end" ON public."Tour" USING btree (account, "endX", "endY", serial);

CREATE UNIQUE INDEX "Tour_fingerprint_account_key" ON public."Tour" USING btree (fingerprint, account);

CREATE INDEX "Tour_half_turn" ON public."Tour" USING btree (account, serial) WHERE (symmetries @> '{HALF_TURN}'::text[]);

CREATE INDEX "Tour_height" ON public."Tour" USING btree (account, height, serial);

CREATE INDEX "Tour_magic" ON public."Tour" USING btree (account, magic, serial);

CREATE INDEX "Tour_mirror" ON public."Tour" USING btree (account, serial) WHERE (symmetries @> '{MIRROR}'::text[]);

CREATE INDEX "Tour_plain" ON public."Tour" USING btree (account, serial) WHERE ("blockedCount" = 0);

CREATE INDEX "Tour_quarter_turn" ON public."Tour" USING btree (account, serial) WHERE (symmetries @> '{QUARTER_TURN}'::text[]);

CREATE INDEX "Tour_shape" ON public."Tour" USING btree (account, shape, serial);

CREATE INDEX "Tour_start" ON public."Tour" USING btree (account, "startX", "startY", serial);

CREATE INDEX "Tour_strategy" ON public."Tour" USING btree (account, strategy, serial);

CREATE INDEX "Tour_width" ON public."Tour" USING btree (account, width, serial, height);

CREATE INDEX "Tour_without_stats" ON public."Tour" USING btree (id) WHERE (shape IS NULL);

CREATE TRIGGER "Job_announce" BEFORE UPDATE ON public."Job" FOR EACH ROW WHEN (((old.status <> new.status) OR (old.progress IS DISTINCT FROM new.progress) OR (old.result IS DISTINCT FROM new.result))) EXECUTE FUNCTION public.announce_job();

CREATE TRIGGER "Tour_announce" AFTER INSERT OR DELETE ON public."Tour" FOR EACH ROW EXECUTE FUNCTION public.announce_tour();

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_collectionId_fkey" FOREIGN KEY ("collectionId") REFERENCES public."Collection"(id) ON UPDATE CASCADE ON DELETE CASCADE;

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_tourId_fkey" FOREIGN KEY ("tourId") REFERENCES public."Tour"(id) ON UPDATE CASCADE;

ALTER TABLE ONLY public."JobBody"
    ADD CONSTRAINT "JobBody_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES public."Job"(id) ON UPDATE CASCADE ON DELETE CASCADE;

ALTER TABLE ONLY public."TourBody"
    ADD CONSTRAINT "TourBody_tourId_fkey" FOREIGN KEY ("tourId") REFERENCES public."Tour"(id) ON UPDATE CASCADE ON DELETE CASCADE;

