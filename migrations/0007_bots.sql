-- The built-in opponents are players who can never sign in: sixteen of each level, so that a
-- table or a tournament can hold several. The server reads the level from the id.
INSERT INTO players (id, name, guest)
SELECT format('00000000-0000-8000-8000-00000000b0%s%s', rank - 1, to_hex(copy))::uuid,
       level || ' bot' || CASE WHEN copy > 0 THEN ' ' || copy + 1 ELSE '' END, true
FROM unnest(ARRAY['Beginner', 'Easy', 'Medium', 'Hard', 'Best']) WITH ORDINALITY levels (level, rank),
     generate_series(0, 15) copy;

-- What an operator can switch while nodes run.
ALTER TABLE cluster ADD analysis boolean NOT NULL DEFAULT true;
