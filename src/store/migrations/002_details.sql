ALTER TABLE bodies ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
-- The user went back to the feed's own text.
ALTER TABLE bodies ADD COLUMN full_html_hidden INTEGER NOT NULL DEFAULT 0;

-- A hash of the link and the title.
ALTER TABLE articles ADD COLUMN story INTEGER;
-- A number that the same article shares across feeds. Null where it has had no twin.
ALTER TABLE articles ADD COLUMN twin INTEGER;
-- What the rule that hid it looked for.
ALTER TABLE articles ADD COLUMN hidden_by TEXT;
-- The user marked it unread, so it does not expire.
ALTER TABLE articles ADD COLUMN kept_unread INTEGER NOT NULL DEFAULT 0;
CREATE INDEX stories ON articles (story, date) WHERE story IS NOT NULL;
CREATE INDEX twins ON articles (twin) WHERE twin IS NOT NULL;
CREATE INDEX unread_twins ON articles (twin, feed_id) WHERE twin IS NOT NULL AND hidden = 0 AND read = 0;

-- A tag lasts as long as an article has it. The key is its name in lower case.
CREATE TABLE tags (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL) STRICT;
CREATE TABLE taggings (
    article_id INTEGER NOT NULL,
    tag_id     INTEGER NOT NULL,
    PRIMARY KEY (article_id, tag_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX taggings_by_tag ON taggings (tag_id);

-- The articles that were opened last.
CREATE TABLE readings (turn INTEGER PRIMARY KEY, article_id INTEGER NOT NULL UNIQUE) STRICT;

-- With the places of words, for phrases. Words of the first column take the least room.
DROP TABLE words;
CREATE VIRTUAL TABLE words USING fts5 (
    text, title, author, content = '', contentless_delete = 1, tokenize = 'ascii'
);
INSERT INTO words (words, rank) VALUES ('hashsize', 16777216), ('automerge', 8);
