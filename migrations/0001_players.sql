CREATE TABLE players (
    id         uuid PRIMARY KEY,
    name       text, -- NULL once erased
    guest      boolean NOT NULL DEFAULT false, -- only a name in an imported record
    created_at timestamptz NOT NULL DEFAULT now(),
    -- The cluster's player_revision at the last rename, revocation or erasure.
    revision   bigint
);
CREATE INDEX players_by_revision ON players (revision) WHERE revision IS NOT NULL;

CREATE TABLE tokens (
    hash       bytea PRIMARY KEY, -- SHA-256; the token itself is never stored
    id         uuid NOT NULL,
    player_id  uuid NOT NULL REFERENCES players,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX tokens_by_player ON tokens (player_id);
