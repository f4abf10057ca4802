-- Adds finished matches to a database in bulk, as copies of those that `loadgen moves` has played:
--     psql DATABASE_URL -v matches=1000000 -f bench/fill.sql
\set ON_ERROR_STOP on
SET jit = off;
SET work_mem = '256MB';
DO $$ BEGIN WHILE file_results(2000) LOOP END LOOP; END $$;
BEGIN;

-- The lock that the server takes to number results, so that entries stay in commit order.
DO $$ BEGIN PERFORM pg_advisory_xact_lock('results'::regclass::oid::bigint); END $$;

-- Copies of rated or timed matches would need ratings and clocks to match.
CREATE TEMP TABLE originals AS
SELECT row_number() OVER (ORDER BY entry) - 1 AS number, played.*
FROM (
    SELECT r.*, m.creator
    FROM results r
    JOIN matches m ON m.id = r.match_id
    JOIN events e ON e.match_id = r.match_id AND e.version = 1
    WHERE r.listed AND r.ranks IS NULL AND r.reason <> 'resignation'
      AND m.rematch_of IS NULL AND e.body::json ->> 'clock' IS NULL
    ORDER BY r.entry LIMIT 10000
) played;
ANALYZE originals;

DO $$ BEGIN
    IF NOT EXISTS (SELECT FROM originals) THEN
        RAISE 'there is no finished match to copy: run `loadgen moves` first';
    END IF;
END $$;

-- A version 7 UUID as the server makes them: milliseconds, a fraction, then random bits.
CREATE FUNCTION pg_temp.id_at(micros bigint) RETURNS uuid LANGUAGE sql AS $$
    SELECT (lpad(to_hex(micros / 1000), 12, '0')
        || to_hex(x'7000'::integer + micros % 1000 * 4096 / 1000)
        || right(gen_random_uuid()::text, 17))::uuid
$$;

-- The copies are spread evenly from the last result until now, and each is played in an instant.
CREATE TEMP TABLE copies AS
WITH span AS (
    SELECT entry AS last_entry, finished_at AS since, now() - finished_at AS length
    FROM results ORDER BY entry DESC LIMIT 1
)
SELECT pg_temp.id_at((extract(epoch FROM moment) * 1e6)::bigint) AS id, last_entry + n AS entry,
       date_trunc('milliseconds', moment) AS at, n % (SELECT count(*) FROM originals) AS number
FROM span, generate_series(1, :matches) n, LATERAL (SELECT since + length * n / :matches) _ (moment);
ANALYZE copies;

-- A hash join keeps the order of `copies`, so the indexes grow at their ends as they do in play.
SET LOCAL enable_mergejoin = off;

CREATE TEMP TABLE original_events AS
SELECT o.number, e.* FROM originals o JOIN events e USING (match_id) ORDER BY number, version;
CREATE INDEX ON original_events (number, version);
ANALYZE original_events;

INSERT INTO events (match_id, at, request_fingerprint, request_key, version, checkpoint, body)
SELECT c.id, c.at, e.request_fingerprint, e.request_key, e.version, e.checkpoint,
       CASE WHEN e.version > 1 THEN e.body ELSE regexp_replace(e.body, '"expires_at":"[^"]*"',
           to_char(c.at AT TIME ZONE 'UTC' + interval '1 hour',
                   '"\"expires_at\":\""YYYY-MM-DD"T"HH24:MI:SS.MS"Z\""')) END
FROM copies c, LATERAL (SELECT * FROM original_events WHERE number = c.number ORDER BY version) e;

INSERT INTO matches (id, game, status, listed, creator, creation_key)
SELECT c.id, o.game, 'finished', true, o.creator, gen_random_uuid()
FROM copies c JOIN originals o USING (number);

INSERT INTO participants (player_id, status, game, match_id, listed)
SELECT DISTINCT unnest(o.seats), 'finished', o.game, c.id, true
FROM copies c JOIN originals o USING (number);

INSERT INTO results (entry, match_id, game, listed, seats, winners, reason, finished_at)
SELECT c.entry, c.id, o.game, true, o.seats, o.winners, o.reason, c.at
FROM copies c JOIN originals o USING (number);

-- The copies are in the lists already.
UPDATE result_cursors SET entry = (SELECT max(entry) FROM results) WHERE consumer = 'lists';

COMMIT;

-- Now, so that autovacuum does not do it during a measurement.
VACUUM ANALYZE events, matches, participants, results;
