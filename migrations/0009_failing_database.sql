-- Keeps games safe while the database stalls, goes back, or has its clock set back.

ALTER TABLE cluster
    -- How far the game's time is ahead of game_time(), since that was set back.
    ADD clock_lead        interval NOT NULL DEFAULT '0',
    -- Set while some node's moves are known to commit late, or to fail.
    ADD stalled_since     timestamptz,
    ADD stall_reported_at timestamptz,
    ADD stall_has_failed  boolean NOT NULL DEFAULT false;

-- The number of the node's latest beat. If the node has seen a later one, the database has gone back.
ALTER TABLE nodes ADD beat bigint NOT NULL DEFAULT 0;

-- Tells an entry from the one that had its number before a restore. Older entries have none.
ALTER TABLE results ADD mark integer;
ALTER TABLE results ALTER mark SET DEFAULT floor(random() * 1000000);

-- Makes commits wait for the disk and any synchronous standby, and bounds the wait for a lock.
-- Behind a pooler a session's settings can miss, so whatever matters most sets them for itself.
CREATE FUNCTION set_safeguards(for_transaction_only boolean) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM set_config('lock_timeout', '4s', for_transaction_only),
            set_config('synchronous_commit',
                CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END,
                for_transaction_only);
END $$;

-- The functions below pin their plans to index look-ups, as read_events does.

-- Goes before every append. The log must still hold each event that the node builds on, which is
-- known by its version and time. And a move that a clock runs from must not arrive after its node
-- has given up on it, since the next player would pay for the delay.
CREATE FUNCTION admit_events(
    match_ids uuid[], versions integer[], times timestamptz[], clock_runs_from timestamptz
) RETURNS boolean LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
BEGIN
    PERFORM set_safeguards(true);
    IF EXISTS (
        SELECT FROM unnest(match_ids, versions, times) held (id, version, at)
        WHERE (SELECT e.at = coalesce(held.at, e.at) FROM events e
               WHERE e.match_id = held.id AND e.version = held.version) IS NOT TRUE
    ) THEN
        RAISE serialization_failure USING MESSAGE = 'the log lacks the event that an append builds on';
    END IF;
    IF clock_runs_from IS NOT NULL THEN
        IF clock_runs_from < (SELECT last_beat FROM cluster WHERE only_row) - interval '5 seconds' THEN
            RAISE serialization_failure USING MESSAGE = 'an event arrived too long after it was judged';
        END IF;
    END IF;
    RETURN true;
END $$;

-- The same fence, for the first new change of each tournament among the writes.
CREATE FUNCTION admit_changes(writes jsonb) RETURNS boolean LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
BEGIN
    IF NOT writes ? 'tournament_changes' THEN
        RETURN true;
    END IF;
    IF EXISTS (
        SELECT FROM (
            SELECT DISTINCT ON (tournament_id) *
            FROM jsonb_to_recordset(writes -> 'tournament_changes')
                w (tournament_id uuid, revision integer, builds_on timestamptz)
            ORDER BY tournament_id, revision
        ) first_new
        WHERE first_new.revision > 1 AND (
            SELECT c.at = coalesce(first_new.builds_on, c.at) FROM tournament_changes c
            WHERE c.tournament_id = first_new.tournament_id AND c.revision = first_new.revision - 1) IS NOT TRUE
    ) THEN
        RAISE serialization_failure USING MESSAGE = 'the log lacks the change that an append builds on';
    END IF;
    RETURN true;
END $$;

-- For each match asked, the event at the version held, without its body, and up to `page` events
-- in all. `asked` counts from 1.
CREATE FUNCTION read_events_from(match_ids uuid[], versions_held integer[], page integer)
RETURNS TABLE (
    asked bigint, version integer, at timestamptz, body text,
    request_key uuid, request_fingerprint bigint
) LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
BEGIN
    RETURN QUERY
    SELECT w.n, e.version, e.at, CASE WHEN e.version > w.held THEN e.body END,
           e.request_key, e.request_fingerprint
    FROM unnest(match_ids, versions_held) WITH ORDINALITY w (id, held, n),
    LATERAL (
        SELECT * FROM events
        WHERE events.match_id = w.id AND events.version >= w.held
        ORDER BY events.version LIMIT page
    ) e;
END $$;

-- Goes through the motions of a move's commit, and undoes them. After a stall it also stores more
-- than the gaps in a full disk's pages would take.
CREATE FUNCTION can_store_moves(after_stall boolean) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    LOCK events, timers, results, matches, participants, ended_games, tournament_results
        IN ROW EXCLUSIVE MODE NOWAIT;
    IF after_stall THEN
        INSERT INTO events (match_id, at, version, body)
        SELECT '00000000-0000-0000-0000-000000000000', now(), n, format('{%1000s}', '')
        FROM generate_series(1, 256) n;
        IF NOT pg_try_advisory_xact_lock('results'::regclass::oid::bigint) THEN
            RAISE lock_not_available;
        END IF;
    END IF;
    RAISE SQLSTATE 'EW000';
EXCEPTION
    WHEN SQLSTATE 'EW000' THEN RETURN true;
    WHEN OTHERS THEN RETURN false;
END $$;

-- Notes that clocks stand still from `since` until clients have had time to come back. They back
-- off for longer the longer they were turned away, and need no time if they never were.
CREATE FUNCTION record_outage(since timestamptz, until timestamptz, was_felt boolean)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    covered timestamptz := (SELECT max(ended_at) FROM outages);
BEGIN
    IF was_felt OR until - since > interval '5 seconds' THEN
        until := until + least(interval '10 seconds' + (until - since), interval '30 seconds');
    END IF;
    since := greatest(since, covered);
    IF until > since THEN
        INSERT INTO outages (started_at, ended_at) VALUES (since, until);
    END IF;
END $$;

DROP FUNCTION heartbeat;

-- Says that a node is alive, and tells it what it has missed. It commits as a move does, and
-- `last_beat` moves on only while moves can be stored, so any gap in it is an outage.
CREATE FUNCTION heartbeat(
    node uuid, this_beat bigint, known_beat bigint, known_revision bigint, known_outages_until timestamptz,
    longest_gap_ms integer, peer_timeout_ms integer,
    -- The node has just started, or has been turning clients away.
    was_down boolean,
    -- For a node that starts: the last beat, if it found that nobody was adding to it.
    silent_since timestamptz,
    -- How long ago a commit of the node's began that is late or has failed.
    stalled_ms integer, has_failed boolean,
    OUT beat_at timestamptz, OUT takes_moves boolean, OUT has_gone_back boolean,
    OUT peers uuid[], OUT revision bigint, OUT changed_players uuid[],
    OUT outage_starts timestamptz[], OUT outage_ends timestamptz[], OUT timers_due boolean
) LANGUAGE plpgsql
SET jit = off SET enable_seqscan = off
AS $$
DECLARE
    ms constant interval := interval '1 millisecond';
    state        cluster;
    clock        timestamptz;
    gap          interval;
    was_set_back boolean;
    was_deserted boolean;
BEGIN
    PERFORM set_safeguards(true);
    SELECT * INTO state FROM cluster WHERE only_row FOR UPDATE;
    revision := state.player_revision;

    -- The game's time runs on from where it was when the clock is set back. It sheds that lead
    -- in outages, and otherwise by running a hundredth slow.
    clock := game_time();
    gap := coalesce(clock + state.clock_lead - state.last_beat, '0');
    was_set_back := gap < '0';
    IF was_set_back THEN
        state.clock_lead := state.last_beat - clock;
        UPDATE nodes SET seen_at = clock_timestamp() WHERE seen_at > clock_timestamp();
    ELSE
        state.clock_lead := greatest('0', state.clock_lead - greatest(gap / 100, gap - interval '6 seconds'));
    END IF;
    beat_at := greatest(date_trunc('milliseconds', clock + state.clock_lead), state.last_beat);

    IF stalled_ms IS NOT NULL THEN
        state.stalled_since := least(state.stalled_since, beat_at - stalled_ms * ms);
        state.stall_reported_at := clock_timestamp();
        state.stall_has_failed := state.stall_has_failed OR has_failed;
    END IF;
    -- A node whose commit still hangs says so again with its next beat.
    IF state.stall_reported_at BETWEEN clock_timestamp() - 600 * ms AND clock_timestamp() THEN
        takes_moves := false;
    ELSE
        takes_moves := can_store_moves(state.stalled_since IS NOT NULL);
    END IF;

    IF takes_moves THEN
        was_deserted := was_down AND was_set_back OR state.last_beat = silent_since AND gap > '0';
        IF gap > longest_gap_ms * ms OR state.stalled_since IS NOT NULL OR was_deserted THEN
            PERFORM record_outage(least(state.last_beat, state.stalled_since), beat_at,
                                  was_down OR state.stall_has_failed);
        END IF;
        UPDATE cluster SET last_beat = beat_at, clock_lead = state.clock_lead,
                           stalled_since = NULL, stall_reported_at = NULL, stall_has_failed = false
        WHERE only_row;
    ELSE
        UPDATE cluster SET stalled_since = state.stalled_since, stall_reported_at = state.stall_reported_at,
                           stall_has_failed = state.stall_has_failed
        WHERE only_row;
    END IF;

    has_gone_back := known_beat > coalesce((SELECT beat FROM nodes WHERE id = node), 0);
    INSERT INTO nodes (id, seen_at, player_revision, beat)
    VALUES (node, clock_timestamp(), least(known_revision, revision), this_beat)
    ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, player_revision = excluded.player_revision,
                                   beat = greatest(nodes.beat, excluded.beat);
    peers := ARRAY(
        SELECT id FROM nodes
        WHERE id <> node AND seen_at > clock_timestamp() - peer_timeout_ms * ms
        ORDER BY id);

    changed_players := ARRAY(SELECT id FROM players WHERE players.revision > known_revision);
    IF has_gone_back OR known_outages_until IS NULL THEN
        known_outages_until := '-infinity';
    END IF;
    SELECT coalesce(array_agg(started_at ORDER BY ended_at), '{}'),
           coalesce(array_agg(ended_at ORDER BY ended_at), '{}')
    INTO outage_starts, outage_ends
    FROM outages WHERE ended_at > known_outages_until;
    timers_due := takes_moves AND coalesce((SELECT min(due_at) FROM timers) <= beat_at, false);
END $$;
