-- What decides whether a feed is shared: its `SharingFacts`. A `false` for `private` in the
-- options has never been the user's word, which is now `public`.
ALTER TABLE feeds ADD COLUMN sharing TEXT NOT NULL DEFAULT '{}';

-- Where the farm's list was found after redirects. Its archives lie beside that.
ALTER TABLE farms ADD COLUMN answered_at TEXT;

UPDATE feeds SET sharing = json_set(sharing, '$.wants_login', json('true'))
WHERE polling ->> '$.last_failure.code' = 401;

UPDATE feeds SET sharing = json_set(sharing, '$.login_unknown', json('true'))
WHERE remote ->> 'tie' IN ('joined', 'offered')
    AND remote ->> 'account' IN (SELECT id FROM accounts WHERE api = '"google-reader"');

-- `itunes:block` was not read before, and a 304 would hide it, so each podcast is read in full once.
UPDATE feeds SET etag = NULL, last_modified = NULL
WHERE EXISTS (
    SELECT 1 FROM bodies
    WHERE article_id = (SELECT id FROM articles WHERE feed_id = feeds.id ORDER BY date DESC LIMIT 1)
        AND (enclosures LIKE '%"audio/%' OR enclosures LIKE '%"video/%')
);

-- FreshRSS names an untitled feed by its address, with the password.
UPDATE feeds SET own_title = NULL WHERE own_title GLOB '*:*@*/*' AND own_title NOT GLOB '* *';
UPDATE feeds SET custom_title = NULL WHERE custom_title GLOB '*:*@*/*' AND custom_title NOT GLOB '* *';
UPDATE feeds SET remote = json_set(remote, '$.copy.agreed', NULL)
WHERE remote ->> '$.copy.agreed.title' GLOB '*:*@*/*' AND remote ->> '$.copy.agreed.title' NOT GLOB '* *';

-- The share file was written by the old rule, and is written again as soon as the profile opens.
INSERT INTO profile SELECT 'share-file-outdated', 'true' FROM profile
WHERE key = 'settings' AND value ->> 'share-file' IS NOT NULL;
