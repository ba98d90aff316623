-- Plain names for stored fields, and columns for the values that queries need out of JSON.

ALTER TABLE feeds RENAME COLUMN remote TO account_link;
ALTER TABLE feeds RENAME COLUMN noticed TO acknowledged_warning;
ALTER TABLE items RENAME COLUMN doubt_after TO recheck_after;
ALTER TABLE suspects RENAME TO unconfirmed_failures;

-- `AccountLink`. A field that was absent becomes null, which reads the same.
UPDATE feeds SET account_link = json_remove(
    json_set(account_link, '$.copy.synced_names', account_link -> '$.copy.agreed'), '$.copy.agreed')
WHERE json_type(account_link, '$.copy') = 'object';
UPDATE feeds SET account_link = json_remove(
    json_set(account_link,
        '$.state', CASE account_link ->> 'tie'
            WHEN 'joined' THEN 'synced'
            WHEN 'offered' THEN 'awaiting-merge'
            WHEN 'apart' THEN 'polled-here'
            WHEN 'lost' THEN 'lost-by-server'
        END,
        '$.server_copy', account_link -> 'copy',
        '$.rejection', account_link -> 'rebuff'),
    '$.tie', '$.copy', '$.rebuff')
WHERE account_link IS NOT NULL;

-- `AccountFault`, which is stored in a link's rejection and in an account's state.
UPDATE feeds SET account_link = json_remove(
    json_set(account_link, '$.rejection[0].refused.message', account_link -> '$.rejection[0].refused.words'),
    '$.rejection[0].refused.words')
WHERE json_type(account_link, '$.rejection[0].refused.words') IS NOT NULL;
UPDATE feeds SET account_link = json_set(account_link, '$.rejection[0]',
    json_object('no-longer-answers', account_link -> '$.rejection[0].displaced'))
WHERE json_type(account_link, '$.rejection[0].displaced') IS NOT NULL;
UPDATE accounts SET state = json_remove(
    json_set(state, '$.fault.refused.message', state -> '$.fault.refused.words'), '$.fault.refused.words')
WHERE json_type(state, '$.fault.refused.words') IS NOT NULL;
UPDATE accounts SET state = json_set(state, '$.fault',
    json_object('no-longer-answers', state -> '$.fault.displaced'))
WHERE json_type(state, '$.fault.displaced') IS NOT NULL;

-- `HostHealth`.
UPDATE profile SET value = json_remove(
    json_set(value, '$.failures.reporting_feed', value -> '$.failures.spokesman'), '$.failures.spokesman')
WHERE key GLOB 'host:*' AND json_type(value, '$.failures.spokesman') IS NOT NULL;

-- `PollState` is stored in three tables, so its values are gathered, rewritten and put back.
CREATE TABLE poll_states (old_json TEXT PRIMARY KEY, new_json TEXT) STRICT;
INSERT INTO poll_states (old_json)
SELECT polling FROM feeds UNION SELECT polling FROM farms UNION SELECT polling_before FROM unconfirmed_failures;
-- A null in a patch removes its field. That drops each old name, and leaves an absent field absent.
UPDATE poll_states SET new_json = json_patch(old_json, json_object(
    'fruitless_since', NULL, 'nothing_new_since', old_json -> 'fruitless_since',
    'backdating', NULL, 'backdating_score', old_json -> 'backdating',
    'slides', NULL, 'drops_oldest', old_json -> 'slides',
    'servers_words', NULL, 'server_message', old_json -> 'servers_words',
    'doubt', NULL, 'network_retries', old_json -> 'doubt',
    'search', NULL, 'site_search', old_json -> 'search',
    'rhythm', json_object('motive', NULL, 'wait_factor', old_json -> '$.rhythm.motive'),
    'delivery', json_object('needless', NULL, 'needless_downloads', old_json -> '$.delivery.needless')));
UPDATE poll_states SET new_json = json_set(new_json, '$.site_search', 'nothing-found')
WHERE new_json ->> 'site_search' = 'fruitless';
UPDATE poll_states SET new_json = json_set(new_json, '$.refusals.blame', 'undecided')
WHERE new_json ->> '$.refusals.blame' = 'doubt';
UPDATE feeds SET polling = (SELECT new_json FROM poll_states WHERE old_json = polling);
UPDATE farms SET polling = (SELECT new_json FROM poll_states WHERE old_json = polling);
UPDATE unconfirmed_failures SET polling_before = (SELECT new_json FROM poll_states WHERE old_json = polling_before);
DROP TABLE poll_states;

-- These columns are the only places where SQL spells a path into the JSON that Rust writes. A test
-- in tests.rs fails if a field is renamed without its column.
ALTER TABLE feeds ADD COLUMN is_paused INTEGER AS (options ->> 'paused' IS 1);
ALTER TABLE feeds ADD COLUMN is_muted INTEGER AS (options ->> 'muted' IS 1);
ALTER TABLE feeds ADD COLUMN notifies INTEGER AS (options ->> 'notify' IS 1);
ALTER TABLE feeds ADD COLUMN wants_full_text INTEGER AS (options ->> 'full_text' IS 1);
ALTER TABLE feeds ADD COLUMN expire_days INTEGER AS (coalesce(options ->> 'expire_days', 0));

ALTER TABLE feeds ADD COLUMN was_checked INTEGER AS (polling ->> 'last_check' IS NOT NULL);
ALTER TABLE feeds ADD COLUMN has_succeeded INTEGER AS (polling ->> 'last_success' IS NOT NULL);
ALTER TABLE feeds ADD COLUMN most_listed INTEGER AS (coalesce(polling ->> '$.delivery.most_listed', 0));

ALTER TABLE feeds ADD COLUMN linked_account INTEGER AS (account_link ->> 'account');
ALTER TABLE feeds ADD COLUMN awaits_merge INTEGER AS (account_link ->> 'state' IS 'awaiting-merge');
ALTER TABLE feeds ADD COLUMN is_checked_by_server INTEGER AS (account_link ->> 'state' IS 'synced' OR awaits_merge);
ALTER TABLE feeds ADD COLUMN id_on_server TEXT AS (account_link ->> '$.server_copy.id');
ALTER TABLE feeds ADD COLUMN is_hidden_on_server INTEGER AS (account_link ->> '$.server_copy.hidden_at' IS NOT NULL);

ALTER TABLE farms ADD COLUMN has_succeeded INTEGER AS (polling ->> 'last_success' IS NOT NULL);
ALTER TABLE unconfirmed_failures ADD COLUMN had_succeeded INTEGER AS (polling_before ->> 'last_success' IS NOT NULL);
ALTER TABLE rules ADD COLUMN feed_id INTEGER AS (rule ->> 'feed');

-- A list whose width is still the old default was never dragged, and so may widen with the window.
UPDATE profile SET value = json_remove(value, '$.list_width')
WHERE key = 'window-layout' AND CASE WHEN json_valid(value) THEN value ->> 'list_width' = 350 END;
