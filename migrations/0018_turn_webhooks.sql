-- The version of a match at which a turn began, for `match.your_turn`.
ALTER TABLE deliveries
    ADD match_id uuid,
    ADD version  integer;

-- Nearly every move looks here, and nearly every player has no such webhook.
CREATE INDEX webhooks_for_turns ON webhooks (subject)
WHERE 'match.your_turn' = ANY(events) AND disabled_at IS NULL;

-- Goes before append_events in its statement.
CREATE FUNCTION queue_turns(players uuid[], match_ids uuid[], versions integer[], times timestamptz[])
RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off SET enable_seqscan = off
AS $$
BEGIN
    IF EXISTS (SELECT FROM webhooks
               WHERE subject = ANY(players) AND 'match.your_turn' = ANY(events) AND disabled_at IS NULL)
    THEN
        INSERT INTO deliveries (webhook_id, type, at, match_id, version, due_at)
        SELECT w.id, 'match.your_turn', turn.at, turn.match_id, turn.version, turn.at
        FROM unnest(players, match_ids, versions, times) turn (player, match_id, version, at)
        JOIN webhooks w ON w.subject = turn.player
        WHERE 'match.your_turn' = ANY(w.events) AND w.disabled_at IS NULL;
    END IF;
END $$;
