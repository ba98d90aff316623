-- These temporary triggers report each changed row to `note_change` in delta.rs. They belong to
-- one connection, and so are no part of the stored format.

CREATE TEMP TRIGGER article_added AFTER INSERT ON main.articles BEGIN
    SELECT note_change('arrivals'), note_change('unread', new.feed_id),
        iif(new.starred OR new.hidden, note_change('totals'), NULL),
        iif(new.twin IS NULL, NULL, note_change('twins'));
END;
CREATE TEMP TRIGGER article_changed
AFTER UPDATE OF feed_id, date, read, starred, hidden, hidden_by, title, excerpt, twin ON main.articles BEGIN
    SELECT note_change('article', new.id), note_change('unread', new.feed_id),
        iif(new.feed_id = old.feed_id, NULL, note_change('unread', old.feed_id)),
        iif(new.starred = old.starred AND new.hidden = old.hidden, NULL, note_change('totals')),
        iif(new.twin IS NULL AND old.twin IS NULL, NULL, note_change('twins'));
END;
CREATE TEMP TRIGGER article_deleted AFTER DELETE ON main.articles BEGIN
    SELECT note_change('article', old.id), note_change('unread', old.feed_id), note_change('totals'),
        iif(old.twin IS NULL, NULL, note_change('twins'));
END;

CREATE TEMP TRIGGER body_changed AFTER UPDATE ON main.bodies BEGIN
    SELECT note_change('article', new.article_id);
END;
CREATE TEMP TRIGGER full_text_refused AFTER INSERT ON main.full_text_faults BEGIN
    SELECT note_change('article', new.article_id);
END;
CREATE TEMP TRIGGER version_added AFTER INSERT ON main.versions BEGIN
    SELECT note_change('article', new.article_id);
END;
CREATE TEMP TRIGGER version_deleted AFTER DELETE ON main.versions BEGIN
    SELECT note_change('article', old.article_id);
END;

CREATE TEMP TRIGGER tagging_added AFTER INSERT ON main.taggings BEGIN
    SELECT note_change('article', new.article_id), note_change('totals');
END;
CREATE TEMP TRIGGER tagging_deleted AFTER DELETE ON main.taggings BEGIN
    SELECT note_change('article', old.article_id), note_change('totals');
END;

CREATE TEMP TRIGGER highlight_added AFTER INSERT ON main.highlights BEGIN
    SELECT note_change('article', new.article_id), note_change('highlights'), note_change('totals');
END;
CREATE TEMP TRIGGER highlight_changed AFTER UPDATE ON main.highlights BEGIN
    SELECT note_change('article', new.article_id), note_change('highlights');
END;
CREATE TEMP TRIGGER highlight_deleted AFTER DELETE ON main.highlights BEGIN
    SELECT note_change('article', old.article_id), note_change('highlights'), note_change('totals');
END;

-- A place is stored every few seconds while an episode plays, and a list shows only whole minutes.
CREATE TEMP TRIGGER listening_added AFTER INSERT ON main.listenings BEGIN
    SELECT note_change('article', new.article_id);
END;
CREATE TEMP TRIGGER listening_deleted AFTER DELETE ON main.listenings BEGIN
    SELECT note_change('article', old.article_id);
END;
CREATE TEMP TRIGGER listening_changed AFTER UPDATE ON main.listenings
WHEN new.minutes_left IS NOT old.minutes_left BEGIN
    SELECT note_change('article', new.article_id);
END;

CREATE TEMP TRIGGER feed_added AFTER INSERT ON main.feeds BEGIN SELECT note_change('feed', new.id); END;
CREATE TEMP TRIGGER feed_changed AFTER UPDATE ON main.feeds BEGIN SELECT note_change('feed', new.id); END;
CREATE TEMP TRIGGER feed_deleted AFTER DELETE ON main.feeds BEGIN SELECT note_change('feed', old.id); END;

-- The window saves its own layout often, and has no need to hear of that.
CREATE TEMP TRIGGER value_set AFTER INSERT ON main.profile WHEN new.key != 'window-layout' BEGIN
    SELECT note_change(iif(new.key = 'sidebar-order', 'order', 'schedule'));
END;
CREATE TEMP TRIGGER value_changed AFTER UPDATE ON main.profile BEGIN SELECT note_change('schedule'); END;
CREATE TEMP TRIGGER value_cleared AFTER DELETE ON main.profile BEGIN SELECT note_change('schedule'); END;
