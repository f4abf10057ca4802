-- The one clock that all nodes judge matches by. Tests replace it to move time.
CREATE FUNCTION game_time() RETURNS timestamptz LANGUAGE sql VOLATILE
AS 'SELECT clock_timestamp()';

-- A single row. Heartbeats and changes to players both lock it, so each sees the other whole.
CREATE TABLE cluster (
    only_row        boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    last_beat       timestamptz,
    player_revision bigint NOT NULL DEFAULT 0
);
INSERT INTO cluster DEFAULT VALUES;

CREATE TABLE nodes (
    id              uuid PRIMARY KEY,
    seen_at         timestamptz NOT NULL,
    -- The node caches no player as they were before this revision.
    player_revision bigint NOT NULL
);

-- Stretches in which no node could take a move. Clocks get this time back.
CREATE TABLE outages (
    ended_at   timestamptz PRIMARY KEY,
    started_at timestamptz NOT NULL
);

-- Who is connected to which match, as each node last reported.
CREATE UNLOGGED TABLE presence (
    match_id  uuid NOT NULL,
    node_id   uuid NOT NULL,
    anonymous integer NOT NULL,
    watching  uuid[] NOT NULL,
    following uuid[] NOT NULL,
    PRIMARY KEY (match_id, node_id)
);

-- Says that a node is alive, and tells it what it has missed.
CREATE FUNCTION heartbeat(
    node uuid, known_revision bigint, known_outages_until timestamptz,
    longest_gap_ms integer, peer_timeout_ms integer,
    OUT beat_at timestamptz, OUT peers uuid[], OUT revision bigint, OUT changed_players uuid[],
    OUT outage_starts timestamptz[], OUT outage_ends timestamptz[], OUT timers_due boolean
) LANGUAGE plpgsql
SET jit = off SET enable_seqscan = off
AS $$
DECLARE
    previous_beat timestamptz;
BEGIN
    -- A beat lost in a crash only makes the outage look longer.
    PERFORM set_config('synchronous_commit', 'off', true);

    SELECT last_beat, player_revision INTO previous_beat, revision
    FROM cluster WHERE only_row FOR UPDATE;
    beat_at := greatest(date_trunc('milliseconds', game_time()), previous_beat);
    UPDATE cluster SET last_beat = beat_at WHERE only_row;
    IF beat_at - previous_beat > longest_gap_ms * interval '1 millisecond' THEN
        INSERT INTO outages VALUES (beat_at, previous_beat) ON CONFLICT DO NOTHING;
    END IF;

    INSERT INTO nodes VALUES (node, clock_timestamp(), coalesce(known_revision, revision))
    ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, player_revision = excluded.player_revision;
    peers := ARRAY(
        SELECT id FROM nodes
        WHERE id <> node AND seen_at > clock_timestamp() - peer_timeout_ms * interval '1 millisecond'
        ORDER BY id);

    changed_players := ARRAY(SELECT id FROM players WHERE players.revision > known_revision);
    SELECT coalesce(array_agg(started_at ORDER BY ended_at), '{}'),
           coalesce(array_agg(ended_at ORDER BY ended_at), '{}')
    INTO outage_starts, outage_ends
    FROM outages WHERE ended_at > coalesce(known_outages_until, '-infinity');
    timers_due := coalesce((SELECT min(due_at) FROM timers) <= beat_at, false);
END $$;
