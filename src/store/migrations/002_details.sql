ALTER TABLE bodies ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
-- The user went back to the feed's own text.
ALTER TABLE bodies ADD COLUMN full_html_hidden INTEGER NOT NULL DEFAULT 0;
