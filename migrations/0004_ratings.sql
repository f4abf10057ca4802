CREATE TABLE ratings (
    player_id  uuid NOT NULL REFERENCES players,
    game       text NOT NULL,
    rating     double precision NOT NULL,
    deviation  double precision NOT NULL,
    volatility double precision, -- Glicko-2 only
    -- A cautious estimate that orders the leaderboard.
    score      double precision NOT NULL,
    wins       integer NOT NULL,
    draws      integer NOT NULL,
    losses     integer NOT NULL,
    PRIMARY KEY (player_id, game)
);
CREATE INDEX ratings_by_score ON ratings (game, score DESC, player_id);

CREATE TABLE rating_changes (
    player_id uuid NOT NULL,
    game      text NOT NULL,
    entry     bigint NOT NULL REFERENCES results,
    rating    double precision NOT NULL,
    deviation double precision NOT NULL,
    change    double precision NOT NULL,
    PRIMARY KEY (player_id, game, entry)
);

INSERT INTO result_cursors VALUES ('ratings', 0);
