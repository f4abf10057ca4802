-- As before, except that losing a seek names a constraint. The server tells a lost race from a
-- fault by that name.
CREATE OR REPLACE FUNCTION append_events(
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
            RAISE unique_violation USING MESSAGE = 'a seek was paired or withdrawn meanwhile',
                                         CONSTRAINT = 'seeks_still_waiting';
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
