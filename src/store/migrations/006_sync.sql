-- What a sync remembers about its server.

-- When the server last changed the item's marks, in microseconds by its own clock. Only Miniflux tells.
ALTER TABLE items ADD COLUMN changed INTEGER;
-- The server no longer has the item.
ALTER TABLE items ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;
-- Its article was purged here. The id stays, so that no other item is taken for that article.
ALTER TABLE items ADD COLUMN purged INTEGER NOT NULL DEFAULT 0;
-- Who made each unsent mark: `MarkOrigin` in src/model/account.rs.
ALTER TABLE items ADD COLUMN read_origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE items ADD COLUMN star_origin INTEGER NOT NULL DEFAULT 0;
-- The article has a star that the item has lost: `LostMark` in src/model/account.rs.
ALTER TABLE items ADD COLUMN lost_star INTEGER;
CREATE INDEX lost_stars ON items (account_id, lost_star) WHERE lost_star IS NOT NULL;
-- The article was read until a sync found its item unread. The values are those of `lost_star`.
ALTER TABLE items ADD COLUMN lost_read INTEGER;
CREATE INDEX lost_reads ON items (account_id, lost_read) WHERE lost_read IS NOT NULL;
-- The item is gone, and no sync has yet come to its end and judged why.
ALTER TABLE items ADD COLUMN newly_gone INTEGER NOT NULL DEFAULT 0;
CREATE INDEX newly_gone_items ON items (account_id) WHERE newly_gone = 1;
-- A request has left, and the item has not been read since. The value is 1 if the request had the
-- unsent mark, and 2 if the mark has been changed again.
ALTER TABLE items ADD COLUMN tried_read INTEGER NOT NULL DEFAULT 0;
ALTER TABLE items ADD COLUMN tried_star INTEGER NOT NULL DEFAULT 0;

-- Items that had been given up for gone are asked for once more, and then handled as they now are.
-- Marks that had been refused for good get another try.
UPDATE items SET doubt_after = 0, retry_after = 0;

-- What is known of an article whose item has gone, for when the server gets it again under another id.
CREATE TABLE former_items (
    article_id    INTEGER PRIMARY KEY,
    changed       INTEGER,
    -- The article is read only because its item vanished, so no server may be told that it is.
    presumed_read INTEGER NOT NULL DEFAULT 0
) STRICT;

DROP TRIGGER queue_read;
DROP TRIGGER queue_star;
DROP TRIGGER release_item;
-- A mark and its place in the outbox commit together, whatever made it. A mark that is taken back
-- leaves the outbox, unless a request for it may have arrived, as one from a backup's outbox may.
CREATE TRIGGER queue_read AFTER UPDATE OF read ON articles WHEN new.read != old.read BEGIN
    UPDATE items SET
        unsent_read = iif(unsent_read IS NOT NULL AND NOT tried_read AND read_origin != 2,
            nullif(new.read, items.read), new.read),
        tried_read = iif(unsent_read IS NOT NULL AND (tried_read OR read_origin = 2), 2, 0),
        read_origin = new.read_by IS 'expiry', lost_read = NULL, refusals = 0, retry_after = 0
    WHERE article_id = new.id AND NOT gone;
    UPDATE former_items SET presumed_read = 0 WHERE article_id = new.id;
END;
CREATE TRIGGER queue_star AFTER UPDATE OF starred ON articles WHEN new.starred != old.starred BEGIN
    UPDATE items SET
        unsent_star = iif(unsent_star IS NOT NULL AND NOT tried_star AND star_origin != 2,
            nullif(new.starred, items.starred), new.starred),
        tried_star = iif(unsent_star IS NOT NULL AND (tried_star OR star_origin = 2), 2, 0),
        star_origin = 0, lost_star = NULL, refusals = 0, retry_after = 0
    WHERE article_id = new.id AND NOT gone AND lost_star IS NOT 3;
    -- Undoing the removal of a star that was given up puts it in question again.
    UPDATE items SET lost_star = 2 WHERE article_id = new.id AND lost_star = 3 AND new.starred;
END;
CREATE TRIGGER release_item AFTER DELETE ON articles BEGIN
    UPDATE items SET purged = 1 WHERE article_id = old.id;
    DELETE FROM former_items WHERE article_id = old.id;
END;

-- FreshRSS's spellings were stored as they came: escaped enclosures, and full-width punctuation in titles.
UPDATE bodies SET enclosures = replace(enclosures, '&amp;', '&')
WHERE article_id IN (
    SELECT article_id FROM items JOIN accounts ON accounts.id = account_id WHERE url LIKE '%greader.php'
) AND instr(enclosures, '&amp;');
UPDATE feeds SET custom_title = replace(replace(replace(replace(replace(
    custom_title, '？', '?'), '＼', '\'), '／', '/'), '，', ','), '；', ';')
WHERE remote ->> 'account' IN (SELECT id FROM accounts WHERE url LIKE '%greader.php')
AND custom_title = remote ->> '$.copy.agreed.title' AND custom_title NOT GLOB '*[ぁ-鿿]*';
