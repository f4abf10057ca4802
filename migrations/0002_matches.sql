-- The truth about every match. The key is the fence between writers: one event per version.
-- There is no foreign key, since checking one would cost as much as the insert.
CREATE TABLE events (
    match_id            uuid NOT NULL,
    at                  timestamptz NOT NULL,
    -- Digests of the idempotency key and the request that caused the event.
    request_fingerprint bigint,
    request_key         uuid,
    version             integer NOT NULL,
    body                text NOT NULL, -- JSON
    PRIMARY KEY (match_id, version)
);
-- No query searches these, and sampling them is most of the cost of an ANALYZE.
ALTER TABLE events ALTER at SET STATISTICS 0, ALTER request_fingerprint SET STATISTICS 0,
    ALTER request_key SET STATISTICS 0, ALTER body SET STATISTICS 0;

-- The tables below follow from the events, and are written in the same commit. The one exception
-- is the status `finished`, which file_results copies from the results.

CREATE TABLE matches (
    id           uuid PRIMARY KEY, -- version 7, so ids sort by creation time
    game         text COLLATE "C" NOT NULL,
    status       text COLLATE "C" NOT NULL,
    listed       boolean NOT NULL,
    creator      uuid,
    creation_key uuid,
    join_code    text COLLATE "C",
    rematch_of   uuid
);
CREATE INDEX matches_listed ON matches (status, game, id) WHERE listed;
CREATE INDEX matches_open_by_creator ON matches (creator) WHERE status = 'open';
CREATE UNIQUE INDEX matches_by_creation_key ON matches (creation_key) WHERE creation_key IS NOT NULL;
CREATE UNIQUE INDEX matches_by_join_code ON matches (join_code) WHERE join_code IS NOT NULL;
-- A match has one rematch, apart from those that were aborted.
CREATE UNIQUE INDEX matches_by_original
    ON matches (rematch_of, (CASE WHEN status = 'aborted' THEN id ELSE rematch_of END))
    WHERE rematch_of IS NOT NULL;

-- Who sits in, or is invited to, each match. Status and game are repeated here so that a
-- player's list reads only the rows that it returns.
CREATE TABLE participants (
    player_id uuid NOT NULL,
    status    text COLLATE "C" NOT NULL,
    game      text COLLATE "C" NOT NULL,
    match_id  uuid NOT NULL,
    listed    boolean NOT NULL,
    PRIMARY KEY (player_id, status, game, match_id)
);

-- When each match next needs attention: a clock's deadline, a lobby's expiry or a bot's turn.
CREATE TABLE timers (
    match_id uuid PRIMARY KEY,
    due_at   timestamptz NOT NULL
);
CREATE INDEX timers_by_due_at ON timers (due_at);

CREATE TABLE results (
    entry       bigint PRIMARY KEY, -- in commit order, with no gaps
    match_id    uuid, -- NULL for a result that a tournament enters
    game        text COLLATE "C" NOT NULL,
    listed      boolean NOT NULL,
    seats       uuid[] NOT NULL,
    winners     smallint[] NOT NULL,
    reason      text NOT NULL,
    ranks       smallint[], -- each seat's place, for rated matches only
    finished_at timestamptz NOT NULL
);
CREATE INDEX results_rated ON results (entry) WHERE ranks IS NOT NULL;

-- How far each consumer has read the results. A consumer moves its cursor in the same
-- transaction as its work, so each result counts once.
CREATE TABLE result_cursors (
    consumer text PRIMARY KEY,
    entry    bigint NOT NULL
);
INSERT INTO result_cursors VALUES ('lists', 0);

-- Requests for quick pairing. Seeks with the same pool want the same match.
CREATE TABLE seeks (
    id         uuid PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players,
    pool       text COLLATE "C" NOT NULL, -- JSON
    expires_at timestamptz NOT NULL,
    match_id   uuid
);
CREATE UNIQUE INDEX seeks_waiting_by_player ON seeks (player_id) WHERE match_id IS NULL;
CREATE INDEX seeks_waiting_by_pool ON seeks (pool, id) WHERE match_id IS NULL;
CREATE INDEX seeks_by_expiry ON seeks (expires_at);

-- Apart from the seeks, since a key outlasts its seek's renewal or withdrawal.
CREATE TABLE seek_receipts (
    request_key         uuid PRIMARY KEY,
    request_fingerprint bigint NOT NULL,
    seek_id             uuid NOT NULL,
    at                  timestamptz NOT NULL,
    first_answer        text -- JSON
);
CREATE INDEX seek_receipts_by_age ON seek_receipts (at);

-- The functions below pin their plans to index look-ups. A plan cached while a table was small
-- would otherwise scan it on every call, until the next ANALYZE.

-- Stores a batch of events with everything that follows from them. Being one statement, it takes
-- one round trip, and holds no lock while waiting for a node.
CREATE FUNCTION append_events(
    match_ids uuid[], times timestamptz[], fingerprints bigint[], keys uuid[],
    versions integer[], bodies text[], writes jsonb
) RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
    claimed      integer;
    latest       bigint;
    has_webhooks boolean;
    for_tournament constant boolean := writes ?| ARRAY['games_ended', 'tournament_changes'];
BEGIN
    INSERT INTO events (match_id, at, request_fingerprint, request_key, version, body)
    SELECT unnest(match_ids), unnest(times), unnest(fingerprints), unnest(keys),
           unnest(versions), unnest(bodies);

    IF for_tournament THEN
        PERFORM change_tournaments(writes);
    END IF;

    IF writes ? 'created' THEN
        INSERT INTO matches
        SELECT * FROM jsonb_populate_recordset(NULL::matches, writes -> 'created');
    END IF;

    IF writes ? 'statuses' THEN
        UPDATE matches SET status = w.status
        FROM jsonb_to_recordset(writes -> 'statuses') w (id uuid, status text)
        WHERE matches.id = w.id;
    END IF;

    IF writes ? 'participants_removed' THEN
        DELETE FROM participants p
        USING jsonb_populate_recordset(NULL::participants, writes -> 'participants_removed') w
        WHERE (p.player_id, p.status, p.game, p.match_id) = (w.player_id, w.status, w.game, w.match_id);
    END IF;

    IF writes ? 'participants_added' THEN
        INSERT INTO participants
        SELECT * FROM jsonb_populate_recordset(NULL::participants, writes -> 'participants_added');
    END IF;

    IF writes ? 'timers_cleared' THEN
        DELETE FROM timers USING jsonb_array_elements_text(writes -> 'timers_cleared') w (id)
        WHERE timers.match_id = w.id::uuid;
    END IF;

    IF writes ? 'timers_set' THEN
        INSERT INTO timers
        SELECT * FROM jsonb_populate_recordset(NULL::timers, writes -> 'timers_set')
        ON CONFLICT (match_id) DO UPDATE SET due_at = excluded.due_at;
    END IF;

    IF writes ? 'seeks_paired' THEN
        UPDATE seeks SET match_id = w.match_id
        FROM jsonb_to_recordset(writes -> 'seeks_paired') w (id uuid, match_id uuid)
        WHERE seeks.id = w.id AND seeks.match_id IS NULL;
        GET DIAGNOSTICS claimed = ROW_COUNT;
        IF claimed < jsonb_array_length(writes -> 'seeks_paired') THEN
            RAISE unique_violation USING MESSAGE = 'a seek was paired or withdrawn meanwhile';
        END IF;
    END IF;

    -- Last, because the lock lasts until commit. That makes entry order equal commit order, so a
    -- reader who polls with `entry > cursor` misses nothing.
    IF writes ? 'results' THEN
        PERFORM pg_advisory_xact_lock('results'::regclass::oid::bigint);
        SELECT coalesce(max(entry), 0), EXISTS (SELECT FROM webhooks) INTO latest, has_webhooks FROM results;
        INSERT INTO results
        SELECT latest + w.ordinality, w.match_id, w.game,
               w.listed, w.seats, w.winners, w.reason, w.ranks, w.finished_at
        FROM jsonb_populate_recordset(NULL::results, writes -> 'results') WITH ORDINALITY w;
        IF for_tournament THEN
            PERFORM place_results(latest, writes -> 'results');
        END IF;
        IF has_webhooks THEN
            PERFORM queue_results(latest);
        END IF;
    END IF;
END $$;

-- Marks as finished the matches of up to `most` new results, and says whether more are waiting.
-- Whoever reads those statuses calls it first.
CREATE FUNCTION file_results(most bigint) RETURNS boolean LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off SET enable_seqscan = off
SET enable_bitmapscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
    latest bigint := (SELECT max(entry) FROM results);
    filed  bigint;
    upto   bigint;
BEGIN
    SELECT entry INTO filed FROM result_cursors WHERE consumer = 'lists' AND entry < latest FOR UPDATE;
    upto := least(latest, filed + most);
    IF FOUND THEN
        -- What a crash loses of this is done again.
        PERFORM set_config('synchronous_commit', 'off', true);
        UPDATE matches SET status = 'finished'
        WHERE id = ANY(ARRAY(SELECT match_id FROM results WHERE entry > filed AND entry <= upto));
        UPDATE participants p SET status = 'finished'
        FROM (SELECT DISTINCT unnest(seats), game, match_id FROM results
              WHERE entry > filed AND entry <= upto) r (player_id, game, match_id)
        WHERE (p.player_id, p.status, p.game, p.match_id) = (r.player_id, 'playing', r.game, r.match_id);
        UPDATE result_cursors SET entry = upto WHERE consumer = 'lists';
    END IF;
    RETURN coalesce(upto < latest, false);
END $$;

-- For each match asked, up to `page` events after the given version. `asked` counts from 1.
CREATE FUNCTION read_events(match_ids uuid[], afters integer[], page integer)
RETURNS TABLE (
    asked bigint, version integer, at timestamptz, body text,
    request_key uuid, request_fingerprint bigint
) LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
BEGIN
    RETURN QUERY
    SELECT w.n, e.version, e.at, e.body, e.request_key, e.request_fingerprint
    FROM unnest(match_ids, afters) WITH ORDINALITY w (id, after, n),
    LATERAL (
        SELECT * FROM events
        WHERE events.match_id = w.id AND events.version > w.after
        ORDER BY events.version LIMIT page
    ) e;
END $$;
