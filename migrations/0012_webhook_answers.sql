ALTER TABLE webhooks
    ADD disabled_at  timestamptz, -- when the receiver answered 410 Gone
    ADD paused_until timestamptz; -- the receiver asked for nothing to be sent before this

-- As before, except that a disabled webhook gets nothing.

CREATE OR REPLACE FUNCTION queue_results(after_entry bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO deliveries (webhook_id, type, at, entry, due_at)
    SELECT w.id, 'match.finished', r.finished_at, r.entry, r.finished_at
    FROM results r LEFT JOIN tournament_results t USING (entry)
    JOIN webhooks w ON w.subject = ANY(r.seats || t.tournament_id || t.parent_id)
    WHERE r.entry > after_entry AND 'match.finished' = ANY(w.events) AND w.disabled_at IS NULL
    ORDER BY r.entry;
END $$;

CREATE OR REPLACE FUNCTION queue_milestones(milestones jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO deliveries (webhook_id, type, at, tournament_id, round, due_at)
    SELECT w.id, m.type, m.at, m.tournament_id, m.round, m.at
    FROM jsonb_to_recordset(milestones)
         m (type text, at timestamptz, tournament_id uuid, parent_id uuid, round integer)
    JOIN webhooks w ON w.subject = ANY(ARRAY[m.tournament_id, m.parent_id])
    WHERE m.type = ANY(w.events) AND w.disabled_at IS NULL;
END $$;
