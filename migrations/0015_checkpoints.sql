-- Keeps what one user stores, reads or leaves running from slowing the others.

-- Long rules are stored once, however many matches are played under them.
CREATE TABLE shared_rules (
    digest uuid PRIMARY KEY, -- the first half of their SHA-256
    rules  text NOT NULL -- JSON
);

ALTER TABLE events
    -- Set for a creation whose body leaves its rules to shared_rules.
    ADD rules_digest uuid,
    -- The match as this event left it, as JSON. It can be cleared at any time: the log rebuilds it.
    ADD checkpoint text;
ALTER TABLE events ALTER rules_digest SET STATISTICS 0, ALTER checkpoint SET STATISTICS 0;

-- Finds a retry in a long log. A short one is read whole, and adds nothing to this index.
CREATE INDEX events_by_request ON events (match_id, request_key)
    WHERE version > 256 AND request_key IS NOT NULL;

-- For the limits on what one player leaves unfinished.
ALTER TABLE matches ADD rules_bytes integer NOT NULL DEFAULT 0;
DROP INDEX matches_open_by_creator;
CREATE INDEX matches_unfinished_by_creator ON matches (creator)
    WHERE status IN ('open', 'playing') AND creator IS NOT NULL;

-- A key is a digest, so an index of keys alone is written at random, a whole page for each match.
DROP INDEX matches_by_creation_key;
CREATE UNIQUE INDEX matches_by_creation_key ON matches (creator, creation_key) WHERE creation_key IS NOT NULL;

-- An event as lists show it, as JSON, and the revision that this is of. It can be cleared at any time.
CREATE TABLE tournament_summaries (
    id       uuid PRIMARY KEY,
    revision integer NOT NULL,
    summary  text NOT NULL
);
CREATE INDEX tournaments_by_parent ON tournaments (parent_id) WHERE parent_id IS NOT NULL;

CREATE INDEX awaited_by_player ON awaited (player_id);

-- The nodes that want hints about a match, a player, a tournament or the list of lobbies.
CREATE UNLOGGED TABLE interests (
    topic   uuid NOT NULL,
    node_id uuid NOT NULL,
    PRIMARY KEY (topic, node_id)
);

-- The functions below pin their plans to index look-ups, as read_events does.

-- For each match asked, the events that lead to a version: those from the last checkpoint on, or
-- from the event that the asker holds if that is later, and the creation unless the asker needs none.
-- Without either among the last `reach` events, it starts at the creation. A creation's body is
-- empty if it is longer than `longest_body`. `asked` counts from 1.
CREATE FUNCTION read_excerpts(
    match_ids uuid[], versions_wanted integer[], versions_held integer[], times_held timestamptz[],
    reach integer, longest_body integer
) RETURNS TABLE (
    asked bigint, version integer, at timestamptz, body text, request_key uuid,
    request_fingerprint bigint, rules_digest uuid, checkpoint text
) LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
BEGIN
    RETURN QUERY
    SELECT w.n, e.*
    FROM unnest(match_ids, versions_wanted, versions_held, times_held) WITH ORDINALITY w (id, wanted, held, held_at, n)
    LEFT JOIN LATERAL (
        SELECT *, recent.version = w.held AND recent.at = w.held_at AS is_held FROM (
            SELECT events.version, events.at, events.checkpoint, row_number() OVER latest_first AS place
            FROM events WHERE match_id = w.id AND events.version <= w.wanted
            WINDOW latest_first AS (ORDER BY events.version DESC ROWS CURRENT ROW)
            ORDER BY events.version DESC LIMIT reach
        ) recent
        WHERE recent.checkpoint IS NOT NULL OR recent.version = w.held AND recent.at = w.held_at
        LIMIT 1
    ) base ON true,
    LATERAL (
        SELECT events.version, events.at, CASE WHEN octet_length(events.body) <= longest_body THEN events.body ELSE '' END,
               events.request_key, events.request_fingerprint, events.rules_digest, NULL
        FROM events WHERE match_id = w.id AND events.version = 1 AND base.is_held IS NOT TRUE
        UNION ALL
        SELECT base.version, base.at, NULL, NULL, NULL, NULL, CASE WHEN base.is_held IS NOT TRUE THEN base.checkpoint END
        WHERE base.version IS NOT NULL
        UNION ALL
        (SELECT events.version, events.at, events.body, events.request_key, events.request_fingerprint, NULL, NULL
         FROM events WHERE match_id = w.id AND events.version > coalesce(base.version, 1)
           AND events.version <= w.wanted AND base.place IS DISTINCT FROM 1
         ORDER BY events.version LIMIT reach)
    ) e;
END $$;

DROP FUNCTION find_creations;

-- The match that each player's idempotency key has created, if any. `asked` counts from 1.
CREATE FUNCTION find_creations(creators uuid[], keys uuid[])
RETURNS TABLE (asked bigint, id uuid, join_code text) LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
BEGIN
    RETURN QUERY
    SELECT w.n, m.id, m.join_code
    FROM unnest(creators, keys) WITH ORDINALITY w (creator, key, n),
    LATERAL (SELECT * FROM matches WHERE matches.creator = w.creator AND creation_key = w.key LIMIT 1) m;
END $$;

-- The event of a match that a request caused, if any.
CREATE FUNCTION find_receipt(id uuid, key uuid)
RETURNS TABLE (version integer, at timestamptz, request_fingerprint bigint) LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
BEGIN
    RETURN QUERY
    SELECT e.version, e.at, e.request_fingerprint FROM events e
    WHERE e.match_id = id AND e.version <= 256 AND e.request_key = key
    UNION ALL
    SELECT e.version, e.at, e.request_fingerprint FROM events e
    WHERE e.match_id = id AND e.version > 256 AND e.request_key = key;
END $$;

-- Sends each hint to the nodes that want its topic, each on a channel of its own. A payload is a
-- JSON list, and at most 100 hints keep it under PostgreSQL's 8,000 bytes.
CREATE FUNCTION send_hints(topics uuid[], hints text[], peers uuid[]) RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
BEGIN
    PERFORM pg_notify('edgewise_' || node_id, '[' || string_agg(hint, ',') || ']')
    FROM (
        SELECT node_id, hint, row_number() OVER (PARTITION BY node_id) / 100 AS payload
        FROM unnest(topics, hints) w (topic, hint), LATERAL (
            SELECT node_id FROM interests WHERE interests.topic = w.topic OFFSET 0
        ) wanted
        WHERE node_id = ANY(peers)
        UNION ALL
        SELECT unnest(peers), hint, -1 FROM unnest(topics, hints) w (topic, hint) WHERE topic IS NULL
    ) addressed
    GROUP BY node_id, payload;
END $$;

DROP FUNCTION append_events, admit_events;

-- Stores a batch of events with everything that follows from them. Being one statement, it takes
-- one round trip, and holds no lock while waiting for a node. An array may end early, for nulls.
CREATE FUNCTION append_events(
    match_ids uuid[], times timestamptz[], fingerprints bigint[], keys uuid[],
    versions integer[], bodies text[], rules_digests uuid[], checkpoints text[],
    -- The events that these build on, and the earliest time from which one of them runs a clock.
    basis_ids uuid[], basis_versions integer[], basis_times timestamptz[], clock_runs_from timestamptz,
    effects text
) RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
    claimed      integer;
    latest       bigint;
    has_webhooks boolean;
    writes         constant jsonb := effects::jsonb;
    for_tournament constant boolean := writes ?| ARRAY['games_ended', 'tournament_changes'];
BEGIN
    IF current_setting('lock_timeout') <> '4s' OR current_setting('synchronous_commit') NOT IN ('on', 'remote_apply') THEN
        PERFORM set_safeguards(true);
    END IF;

    -- The log must still hold each event that the node builds on, which is known by its version and time.
    IF EXISTS (
        SELECT FROM unnest(basis_ids, basis_versions, basis_times) held (id, version, at)
        WHERE (SELECT e.at = coalesce(held.at, e.at) FROM events e
               WHERE e.match_id = held.id AND e.version = held.version) IS NOT TRUE
    ) THEN
        RAISE serialization_failure USING MESSAGE = 'the log lacks the event that an append builds on';
    END IF;
    -- A move that a clock runs from must not arrive after its node has given up on it, since the next
    -- player would pay for the delay.
    IF clock_runs_from IS NOT NULL THEN
        IF clock_runs_from < (SELECT last_beat FROM cluster WHERE only_row) - interval '5 seconds' THEN
            RAISE serialization_failure USING MESSAGE = 'an event arrived too long after it was judged';
        END IF;
    END IF;
    IF for_tournament THEN
        PERFORM admit_changes(writes);
    END IF;

    INSERT INTO events (match_id, at, request_fingerprint, request_key, version, body, rules_digest, checkpoint)
    SELECT unnest(match_ids), unnest(times), unnest(fingerprints), unnest(keys),
           unnest(versions), unnest(bodies), unnest(rules_digests), unnest(checkpoints);

    -- The rules went in with an earlier commit, which a failover may have lost.
    IF cardinality(rules_digests) > 0 THEN
        IF EXISTS (
            SELECT FROM unnest(rules_digests) w (digest)
            WHERE w.digest IS NOT NULL AND (SELECT true FROM shared_rules s WHERE s.digest = w.digest) IS NULL
        ) THEN
            RAISE serialization_failure USING MESSAGE = 'the rules that a match shares are not stored';
        END IF;
    END IF;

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
            RAISE unique_violation USING MESSAGE = 'a seek was paired or withdrawn meanwhile',
                                         CONSTRAINT = 'seeks_still_waiting';
        END IF;
    END IF;

    IF writes ?| ARRAY['in_play', 'out_of_play', 'unawaited', 'awaited'] THEN
        PERFORM track_play(writes);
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

-- As before, but each participant is looked up by its key. The planner takes a range of results to
-- grow with their table, and from about a million it read every participant instead.
CREATE OR REPLACE FUNCTION file_results(most bigint) RETURNS boolean LANGUAGE plpgsql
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
        UPDATE participants SET status = 'finished' WHERE ctid = ANY(ARRAY(
            SELECT (SELECT p.ctid FROM participants p
                    WHERE (p.player_id, p.status, p.game, p.match_id) = (seat, 'playing', r.game, r.match_id))
            FROM results r, unnest(seats) seat WHERE entry > filed AND entry <= upto));
        UPDATE result_cursors SET entry = upto WHERE consumer = 'lists';
    END IF;
    RETURN coalesce(upto < latest, false);
END $$;
