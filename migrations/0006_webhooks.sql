CREATE TABLE webhooks (
    id         uuid PRIMARY KEY,
    owner      uuid NOT NULL REFERENCES players,
    subject    uuid NOT NULL, -- a tournament, or the owner for their own matches
    url        text NOT NULL,
    events     text[] NOT NULL,
    secret     bytea NOT NULL, -- kept as it is, since signing needs it
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX webhooks_by_owner ON webhooks (owner);
CREATE INDEX webhooks_by_subject ON webhooks (subject);

-- The outbox. A row is written in the commit of its cause, and holds ids only: names are filled
-- in when it is sent. There is no foreign key, so deleting a webhook cannot fail such a commit.
CREATE TABLE deliveries (
    id            uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    number        bigint GENERATED ALWAYS AS IDENTITY,
    webhook_id    uuid NOT NULL,
    type          text NOT NULL,
    at            timestamptz NOT NULL,
    entry         bigint,
    tournament_id uuid,
    round         integer,
    attempts      integer NOT NULL DEFAULT 0,
    due_at        timestamptz, -- NULL once delivered or given up
    failure       text -- why the last attempt failed
);
CREATE INDEX deliveries_by_webhook ON deliveries (webhook_id, number);
CREATE INDEX deliveries_due ON deliveries (webhook_id, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_done ON deliveries (at) WHERE due_at IS NULL;

CREATE FUNCTION queue_results(after_entry bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO deliveries (webhook_id, type, at, entry, due_at)
    SELECT w.id, 'match.finished', r.finished_at, r.entry, r.finished_at
    FROM results r LEFT JOIN tournament_results t USING (entry)
    JOIN webhooks w ON w.subject = ANY(r.seats || t.tournament_id || t.parent_id)
    WHERE r.entry > after_entry AND 'match.finished' = ANY(w.events)
    ORDER BY r.entry;
END $$;

CREATE FUNCTION queue_milestones(milestones jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO deliveries (webhook_id, type, at, tournament_id, round, due_at)
    SELECT w.id, m.type, m.at, m.tournament_id, m.round, m.at
    FROM jsonb_to_recordset(milestones)
         m (type text, at timestamptz, tournament_id uuid, parent_id uuid, round integer)
    JOIN webhooks w ON w.subject = ANY(ARRAY[m.tournament_id, m.parent_id])
    WHERE m.type = ANY(w.events);
END $$;
