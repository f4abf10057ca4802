-- Championships, and events that can lose a group or their final.

CREATE TABLE championships (
    id                  uuid PRIMARY KEY,
    body                text NOT NULL, -- JSON
    request_key         uuid UNIQUE,
    request_fingerprint bigint
);

-- Follows from the body, and is written in the same commit.
CREATE TABLE championship_organisers (
    player_id       uuid NOT NULL,
    championship_id uuid NOT NULL REFERENCES championships ON DELETE CASCADE,
    PRIMARY KEY (player_id, championship_id)
);
CREATE INDEX championship_organisers_by_championship ON championship_organisers (championship_id);

-- Set for a championship's whole tournaments. The section is the game and category, however spelt.
ALTER TABLE tournaments
    ADD championship_id uuid REFERENCES championships,
    ADD section         text COLLATE "C";
CREATE UNIQUE INDEX tournaments_by_section ON tournaments (championship_id, section)
    WHERE championship_id IS NOT NULL;

-- The events that nobody else could run. A championship stands for its tournaments.
CREATE OR REPLACE VIEW sole_organisers AS
SELECT player_id, t.id AS event_id
FROM tournament_members m JOIN tournaments t ON t.id = tournament_id
WHERE organises AND parent_id IS NULL AND championship_id IS NULL AND NOT EXISTS (
    SELECT FROM tournament_members other JOIN players ON players.id = other.player_id
    WHERE other.tournament_id = t.id AND other.organises AND other.player_id <> m.player_id
      AND name IS NOT NULL)
UNION ALL
SELECT player_id, championship_id
FROM championship_organisers m
WHERE NOT EXISTS (
    SELECT FROM championship_organisers other JOIN players ON players.id = other.player_id
    WHERE other.championship_id = m.championship_id AND other.player_id <> m.player_id
      AND name IS NOT NULL);

-- `revision` sums the logs of an event's stages, which can come to the same again once one is
-- deleted. The event's own revision never does.
TRUNCATE tournament_summaries;
ALTER TABLE tournament_summaries ADD own_revision integer NOT NULL;
