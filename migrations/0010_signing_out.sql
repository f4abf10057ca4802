-- A link has a secret of its own, since browsers keep the addresses that they visit.
-- SHA-256, and NULL once the link has been used.
ALTER TABLE sign_in_codes ADD link_hash bytea UNIQUE;
-- Until now a link held the code itself.
UPDATE sign_in_codes SET link_hash = hash;

-- It can revoke its token and do nothing else, so a browser may keep it after signing out offline.
ALTER TABLE tokens ADD sign_out_key uuid NOT NULL UNIQUE DEFAULT gen_random_uuid();

-- Finds an event's organisers.
CREATE INDEX tournament_organisers ON tournament_members (tournament_id) WHERE organises;

-- Tells a player who has left their devices from one who was only ever a row in a roster.
ALTER TABLE players ADD has_signed_out boolean NOT NULL DEFAULT false;
