-- The truth about every tournament, and its audit trail. The key is the fence between writers.
CREATE TABLE tournament_changes (
    tournament_id       uuid NOT NULL,
    revision            integer NOT NULL,
    at                  timestamptz NOT NULL,
    author              uuid, -- NULL if the server made the change
    body                text NOT NULL, -- JSON
    request_key         uuid,
    request_fingerprint bigint,
    PRIMARY KEY (tournament_id, revision)
);
CREATE UNIQUE INDEX tournament_changes_by_request ON tournament_changes (request_key)
    WHERE request_key IS NOT NULL;

-- The next two tables follow from the changes, and are written in the same commit.

CREATE TABLE tournaments (
    id        uuid PRIMARY KEY,
    parent_id uuid,
    listed    boolean NOT NULL,
    status    text COLLATE "C" NOT NULL,
    due_at    timestamptz -- when it advances by itself
);
CREATE INDEX tournaments_listed ON tournaments (status, id) WHERE listed AND parent_id IS NULL;
CREATE INDEX tournaments_by_due_at ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE tournament_members (
    player_id     uuid NOT NULL,
    tournament_id uuid NOT NULL,
    organises     boolean NOT NULL,
    PRIMARY KEY (player_id, tournament_id, organises)
);

-- Matches that have ended and that their tournament has yet to count. A row comes with the
-- match's last event and goes with the tournament's change, so each game counts once.
CREATE TABLE ended_games (
    tournament_id uuid NOT NULL,
    match_id      uuid NOT NULL,
    PRIMARY KEY (tournament_id, match_id)
);

-- Where in a tournament each of its entries in the results feed was played.
CREATE TABLE tournament_results (
    entry         bigint PRIMARY KEY,
    tournament_id uuid NOT NULL,
    parent_id     uuid,
    round         integer NOT NULL,
    table_number  integer NOT NULL,
    supersedes    bigint
);
CREATE INDEX tournament_results_by_table ON tournament_results (tournament_id, round, table_number, entry);
CREATE INDEX tournament_results_by_tournament ON tournament_results (tournament_id, entry);
CREATE INDEX tournament_results_by_parent ON tournament_results (parent_id, entry) WHERE parent_id IS NOT NULL;

-- Set for a player made from a roster: the event whose organisers name them and sign them in.
ALTER TABLE players ADD entered_in uuid;

CREATE TABLE sign_in_codes (
    hash       bytea PRIMARY KEY, -- SHA-256; the code itself is never stored
    player_id  uuid NOT NULL REFERENCES players,
    expires_at timestamptz -- NULL for an organiser's, which lasts until it is reissued
);
CREATE UNIQUE INDEX sign_in_codes_by_player ON sign_in_codes (player_id, (expires_at IS NULL));

-- The part of append_events that is about tournaments.
CREATE FUNCTION change_tournaments(writes jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO ended_games
    SELECT * FROM jsonb_populate_recordset(NULL::ended_games, writes -> 'games_ended');
    IF NOT writes ? 'tournament_changes' THEN
        RETURN;
    END IF;

    INSERT INTO tournament_changes
    SELECT * FROM jsonb_populate_recordset(NULL::tournament_changes, writes -> 'tournament_changes');

    INSERT INTO tournaments
    SELECT * FROM jsonb_populate_recordset(NULL::tournaments, writes -> 'tournaments')
    ON CONFLICT (id) DO UPDATE SET status = excluded.status, due_at = excluded.due_at;

    INSERT INTO players (id, name, entered_in)
    SELECT id, name, entered_in FROM jsonb_populate_recordset(NULL::players, writes -> 'players');

    DELETE FROM tournament_members m
    USING jsonb_populate_recordset(NULL::tournament_members, writes -> 'members_removed') w
    WHERE (m.player_id, m.tournament_id, m.organises) = (w.player_id, w.tournament_id, w.organises);

    INSERT INTO tournament_members
    SELECT * FROM jsonb_populate_recordset(NULL::tournament_members, writes -> 'members_added');

    DELETE FROM ended_games g
    USING jsonb_populate_recordset(NULL::ended_games, writes -> 'games_counted') w
    WHERE (g.tournament_id, g.match_id) = (w.tournament_id, w.match_id);

    PERFORM queue_milestones(writes -> 'milestones');
END $$;

-- Notes the venues of results that were numbered on from `latest`. An organiser's result
-- supersedes the last one at its table.
CREATE FUNCTION place_results(latest bigint, results jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO tournament_results
    SELECT latest + place, v.tournament_id, v.parent_id, v.round, v.table_number,
           (SELECT max(entry) FROM tournament_results t WHERE v.corrects
            AND (t.tournament_id, t.round, t.table_number) = (v.tournament_id, v.round, v.table_number))
    FROM jsonb_array_elements(results) WITH ORDINALITY r (result, place),
         jsonb_to_record(result -> 'venue')
             v (tournament_id uuid, parent_id uuid, round integer, table_number integer, corrects boolean)
    WHERE result ? 'venue';
END $$;
