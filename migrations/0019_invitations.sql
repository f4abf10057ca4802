-- Invitations to tournaments, and finding a tournament's games.

-- Those that wait for an answer. It follows from the event's log, and is written in the same commit.
CREATE TABLE invitations (
    player_id  uuid NOT NULL,
    event_id   uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    invited_by uuid NOT NULL,
    PRIMARY KEY (player_id, event_id)
);
CREATE INDEX invitations_by_event ON invitations (event_id);

-- For a tournament's game: where it is played, and the event if that is a group or a final.
ALTER TABLE matches
    ADD tournament_id uuid,
    ADD parent_id     uuid;

UPDATE matches m SET (tournament_id, parent_id) = (t.id, t.parent_id)
FROM (SELECT tournament_id, body FROM tournament_changes WHERE body LIKE '{"type":"games_started"%' OFFSET 0) c
JOIN tournaments t ON t.id = c.tournament_id, jsonb_array_elements(c.body::jsonb -> 'games') started
WHERE m.id = (started ->> 'match')::uuid;

CREATE INDEX matches_by_tournament ON matches (tournament_id, id) WHERE tournament_id IS NOT NULL;
CREATE INDEX matches_by_parent ON matches (parent_id, id) WHERE parent_id IS NOT NULL;

-- The part of append_events that is about tournaments.
CREATE OR REPLACE FUNCTION change_tournaments(writes jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO ended_games
    SELECT * FROM jsonb_populate_recordset(NULL::ended_games, writes -> 'games_ended');
    IF NOT writes ? 'tournament_changes' THEN
        RETURN;
    END IF;
    INSERT INTO tournament_changes
    SELECT * FROM jsonb_populate_recordset(NULL::tournament_changes, writes -> 'tournament_changes');
    UPDATE tournament_changes c SET body = w.body
    FROM jsonb_populate_recordset(NULL::tournament_changes, writes -> 'changes_redacted') w
    WHERE (c.tournament_id, c.revision) = (w.tournament_id, w.revision);
    INSERT INTO tournaments
    SELECT * FROM jsonb_populate_recordset(NULL::tournaments, writes -> 'tournaments')
    ON CONFLICT (id) DO UPDATE
    SET (status, due_at, listed, private, full_names) =
        (excluded.status, excluded.due_at, excluded.listed, excluded.private, excluded.full_names);
    INSERT INTO players (id, name, entered_in)
    SELECT id, name, entered_in FROM jsonb_populate_recordset(NULL::players, writes -> 'players');
    DELETE FROM tournament_members m
    USING jsonb_populate_recordset(NULL::tournament_members, writes -> 'members_removed') w
    WHERE (m.player_id, m.tournament_id, m.organises) = (w.player_id, w.tournament_id, w.organises);
    INSERT INTO tournament_members
    SELECT * FROM jsonb_populate_recordset(NULL::tournament_members, writes -> 'members_added');
    DELETE FROM bars b USING jsonb_populate_recordset(NULL::bars, writes -> 'bars_removed') w
    WHERE (b.event_id, b.player_id) = (w.event_id, w.player_id);
    INSERT INTO bars SELECT * FROM jsonb_populate_recordset(NULL::bars, writes -> 'bars_added');
    DELETE FROM invitations i USING jsonb_populate_recordset(NULL::invitations, writes -> 'invitations_closed') w
    WHERE (i.player_id, i.event_id) = (w.player_id, w.event_id);
    INSERT INTO invitations SELECT * FROM jsonb_populate_recordset(NULL::invitations, writes -> 'invitations_made');
    DELETE FROM ended_games g
    USING jsonb_populate_recordset(NULL::ended_games, writes -> 'games_counted') w
    WHERE (g.tournament_id, g.match_id) = (w.tournament_id, w.match_id);
    PERFORM queue_milestones(writes -> 'milestones');
    IF writes ? 'tournaments_deleted' THEN
        PERFORM delete_tournaments(ARRAY(SELECT jsonb_array_elements_text(writes -> 'tournaments_deleted')::uuid));
    END IF;
END $$;
