-- Private events, sheltered pupils, ways back in, and deleting what a school has stored.

ALTER TABLE tournaments
    ADD private    boolean NOT NULL DEFAULT false,
    ADD full_names boolean NOT NULL DEFAULT false;

-- What a link to a private event or match holds. It is kept as it is, so that it can be shown again.
CREATE TABLE access_keys (
    subject uuid NOT NULL, -- a whole event, or a match
    purpose text NOT NULL, -- watch or sign_up
    key     uuid NOT NULL,
    PRIMARY KEY (subject, purpose)
);

-- Follows from the events' changes, and is written in the same commit.
CREATE TABLE bars (
    event_id  uuid NOT NULL,
    player_id uuid NOT NULL,
    PRIMARY KEY (event_id, player_id)
);

-- With the matches that nobody created too, so that it can count all that are running.
DROP INDEX matches_unfinished_by_creator;
CREATE INDEX matches_unfinished_by_creator ON matches (creator) WHERE status IN ('open', 'playing');

DROP INDEX tournament_organisers;
CREATE INDEX tournament_members_by_tournament ON tournament_members (tournament_id, organises);

-- Who belongs to each whole event: once for each of its stages that they run or play in.
CREATE VIEW event_members AS
SELECT player_id, coalesce(parent_id, id) AS event_id, organises
FROM tournament_members m JOIN tournaments t ON t.id = tournament_id
WHERE organises OR NOT EXISTS (
    SELECT FROM bars WHERE event_id = coalesce(parent_id, id) AND player_id = m.player_id);

-- Those with an event in common here can play each other, even if one is a pupil.
CREATE VIEW circles AS
SELECT player_id, event_id FROM event_members JOIN players ON id = player_id
WHERE NOT organises OR entered_in IS NULL
UNION ALL
SELECT id, entered_in FROM players
WHERE entered_in IS NOT NULL AND NOT EXISTS (SELECT FROM bars WHERE event_id = entered_in AND player_id = id);

-- The events that nobody else could run.
CREATE VIEW sole_organisers AS
SELECT player_id, t.id AS event_id
FROM tournament_members m JOIN tournaments t ON t.id = tournament_id
WHERE organises AND parent_id IS NULL AND NOT EXISTS (
    SELECT FROM tournament_members other JOIN players ON players.id = other.player_id
    WHERE other.tournament_id = t.id AND other.organises AND other.player_id <> m.player_id
      AND name IS NOT NULL);

ALTER TABLE players
    ADD takes_challenges boolean NOT NULL DEFAULT true,
    ADD is_banned        boolean NOT NULL DEFAULT false,
    ADD hidden_in        uuid[] NOT NULL DEFAULT '{}'; -- the events whose organisers have hidden the name
CREATE INDEX players_by_roster ON players (entered_in) WHERE entered_in IS NOT NULL;

CREATE TABLE blocks (
    player_id  uuid NOT NULL REFERENCES players,
    blocked_id uuid NOT NULL REFERENCES players,
    PRIMARY KEY (player_id, blocked_id)
);

-- Enough to tell a player's devices apart, such as Firefox and Android.
ALTER TABLE tokens ADD browser text, ADD system text;

-- A player has at most one code of each kind: slip, device, recovery and operator.
ALTER TABLE sign_in_codes ADD kind text;
UPDATE sign_in_codes SET kind = CASE WHEN expires_at IS NULL THEN 'slip' ELSE 'device' END;
ALTER TABLE sign_in_codes ALTER kind SET NOT NULL;
DROP INDEX sign_in_codes_by_player;
CREATE UNIQUE INDEX sign_in_codes_by_player ON sign_in_codes (player_id, kind);

-- Only the change that deleted each tournament stays. Its revision stops any writer that is under way.
CREATE FUNCTION delete_tournaments(ids uuid[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM tournament_changes WHERE tournament_id = ANY(ids) AND body <> '{"type":"deleted"}';
    DELETE FROM tournaments WHERE id = ANY(ids);
    DELETE FROM tournament_members WHERE tournament_id = ANY(ids);
    DELETE FROM tournament_summaries WHERE id = ANY(ids);
    DELETE FROM ended_games WHERE tournament_id = ANY(ids);
    DELETE FROM awaited WHERE tournament_id = ANY(ids);
    DELETE FROM access_keys WHERE subject = ANY(ids);
    DELETE FROM bars WHERE event_id = ANY(ids);
    DELETE FROM deliveries WHERE webhook_id = ANY(ARRAY(SELECT id FROM webhooks WHERE subject = ANY(ids)));
    DELETE FROM webhooks WHERE subject = ANY(ids);
END $$;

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
    DELETE FROM ended_games g
    USING jsonb_populate_recordset(NULL::ended_games, writes -> 'games_counted') w
    WHERE (g.tournament_id, g.match_id) = (w.tournament_id, w.match_id);
    PERFORM queue_milestones(writes -> 'milestones');
    IF writes ? 'tournaments_deleted' THEN
        PERFORM delete_tournaments(ARRAY(SELECT jsonb_array_elements_text(writes -> 'tournaments_deleted')::uuid));
    END IF;
END $$;
