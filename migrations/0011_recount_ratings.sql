-- The arithmetic has changed, so the server counts every result again.
UPDATE result_cursors SET entry = 0 WHERE consumer = 'ratings';
TRUNCATE ratings, rating_changes;

-- A deviation is stored as the last counted match left it, and widens from then on. The score
-- follows it, so that cannot be stored.
ALTER TABLE ratings ADD played_at timestamptz NOT NULL, DROP score;
