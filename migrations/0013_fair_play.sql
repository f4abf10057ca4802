-- The rated and tournament games that are being played, so that the solver helps in none of them.
-- Most moves of such a game update its row, which is cheap while no index covers what they change.
CREATE TABLE games_in_play (
    match_id  uuid PRIMARY KEY,
    entrants  uuid[] NOT NULL, -- those still playing, if it is a tournament's game
    likeness  bigint, -- a digest of the position, from the third move on
    lapses_at timestamptz -- when the position is open to analysis again, if nobody has moved
) WITH (fillfactor = 50);

-- A game that is under way gets its likeness with its next move.
INSERT INTO games_in_play (match_id, entrants)
SELECT match_id, array_agg(player_id)
FROM participants JOIN events USING (match_id)
WHERE status = 'playing' AND version = 1 AND body LIKE '%"tournament":{"id":%'
  AND match_id NOT IN (
      SELECT match_id FROM results
      WHERE match_id IS NOT NULL AND entry > (SELECT entry FROM result_cursors WHERE consumer = 'lists'))
GROUP BY match_id;

-- Entrants of an online round who have not shown up since they were paired.
CREATE TABLE awaited (
    tournament_id uuid NOT NULL,
    player_id     uuid NOT NULL,
    PRIMARY KEY (tournament_id, player_id)
);

-- Set by the socket that last asked for the seek. Only that one withdraws it by closing.
ALTER TABLE seeks ADD claim uuid;

-- Follows append_events in its statement, and keeps the two tables above.
CREATE FUNCTION track_play(writes jsonb) RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
BEGIN
    IF writes ? 'in_play' THEN
        INSERT INTO games_in_play
        SELECT * FROM jsonb_populate_recordset(NULL::games_in_play, writes -> 'in_play')
        ON CONFLICT (match_id) DO UPDATE
        SET entrants = excluded.entrants, likeness = excluded.likeness, lapses_at = excluded.lapses_at;
    END IF;

    IF writes ? 'out_of_play' THEN
        DELETE FROM games_in_play USING jsonb_array_elements_text(writes -> 'out_of_play') w (id)
        WHERE match_id = w.id::uuid;
    END IF;

    IF writes ? 'unawaited' THEN
        DELETE FROM awaited USING jsonb_array_elements_text(writes -> 'unawaited') w (id)
        WHERE tournament_id = w.id::uuid;
    END IF;

    IF writes ? 'awaited' THEN
        INSERT INTO awaited SELECT * FROM jsonb_populate_recordset(NULL::awaited, writes -> 'awaited')
        ON CONFLICT DO NOTHING;
    END IF;
END $$;

-- The seats that take no share of a draw.
ALTER TABLE tournament_results ADD seats_out integer[];

CREATE OR REPLACE FUNCTION place_results(latest bigint, results jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO tournament_results
    SELECT latest + place, v.tournament_id, v.parent_id, v.round, v.table_number,
           (SELECT max(entry) FROM tournament_results t WHERE v.corrects
            AND (t.tournament_id, t.round, t.table_number) = (v.tournament_id, v.round, v.table_number)),
           v.seats_out
    FROM jsonb_array_elements(results) WITH ORDINALITY r (result, place),
         jsonb_to_record(result -> 'venue') v (tournament_id uuid, parent_id uuid, round integer,
                                               table_number integer, corrects boolean, seats_out integer[])
    WHERE result ? 'venue';
END $$;
