-- The match that each idempotency key has created, if any. `asked` counts from 1. The plan is
-- pinned to an index look-up, as in read_events.
CREATE FUNCTION find_creations(keys uuid[])
RETURNS TABLE (asked bigint, id uuid, join_code text) LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
BEGIN
    RETURN QUERY
    SELECT w.n, m.id, m.join_code
    FROM unnest(keys) WITH ORDINALITY w (key, n),
    LATERAL (SELECT * FROM matches WHERE matches.creation_key = w.key LIMIT 1) m;
END $$;
