## The command line. Commands, options and the values that they take are never translated.

# $name is a feed, a farm or a file; $sentence is a whole sentence about it.
cli-about = { $name }: { $sentence }

## Errors. $error is a whole sentence.

cli-error-profile =
    { $error }
    The profile is in { $folder }
cli-error-login =
    { $error }
    Give your user name with --user, in “betimes add” or “betimes set”.
# $cause is one of the "file-" messages.
cli-error-output = Cannot write to standard output: { $cause }.
# Like the "file-" messages, it ends "Cannot write …:".
cli-file-not-ordinary = it is not an ordinary file
cli-error-start = Betimes could not start: { $detail }
cli-error-no-password = No password was given. Type it when asked, or send it as a line on standard input.
cli-error-no-such-folder = There is no folder “{ $folder }”.
cli-error-no-such-setting = There is no setting “{ $key }”. The settings are: { $keys }.
# $advice is one of the "cli-value-" messages.
cli-error-setting = { $key } has not been changed. { $advice }

cli-value-switch = Give true or false (or yes, no, on, off).
cli-value-number = Give a whole number from 0 to { $most }.
cli-value-pace = Give balanced, frugal, or an interval from 10m to 365d, such as 30m or 6h.
cli-value-language = Give { $codes } or system.
cli-value-theme = Give system, light, dark or high-contrast.
cli-value-listen = Give an IP address and a port, such as 127.0.0.1:8373, or only a port.

## Progress: one short line.

cli-progress-fetching = Fetching…
cli-progress-reading = Reading the list…
cli-indexing = Indexing articles for search…
cli-progress-checks = Checking feeds: { $done } of { $total }
cli-progress-received = Received { $size }
cli-progress-received-of = Received { $size } of { $total }

## The headings of tables.

cli-column-id = ID
cli-column-feed = Feed
cli-column-folder = Folder
cli-column-unread = Unread
cli-column-next-check = Next check
cli-column-why = Why
cli-column-date = Date
cli-column-title = Title
cli-column-checked = Checked
cli-column-status = Status
cli-column-new = New
cli-column-size = Size
cli-column-took = Took
cli-column-address = Address
cli-column-farm = Farm
cli-column-feeds = Feeds
cli-column-waiting = Waiting
cli-column-action = Action
cli-column-field = Looks in
cli-column-contains = For

## Feeds.

cli-password-prompt = Password for { $user }:
cli-added = { $count ->
    [one] Subscribed to “{ $title }” (feed { $id }), with { $count } article.
   *[other] Subscribed to “{ $title }” (feed { $id }), with { $count } articles.
}
cli-other-feed = The page also links to the feed { $address }
cli-removed = Removed “{ $title }”. Its highlighted, tagged and starred articles are kept.
cli-none-dead = No feed is gone, or has failed for 30 days.
cli-changed = Saved the changes to “{ $title }”.
cli-no-feeds = You have no feeds yet. Use “betimes add” or “betimes import”.
# In the column "Next check".
cli-never = none
cli-tally = { $made ->
    [one] { $made } request in the last 7 days, where hourly polling would have made { $hourly }.
   *[other] { $made } requests in the last 7 days, where hourly polling would have made { $hourly }.
}

## Refreshing. $counts is the "cli-count-" messages, joined by commas; they count feeds.

# $news is "cli-new-articles".
cli-refreshed = { $counts }. { $news }
cli-new-articles = { $count ->
    [0] No new articles.
    [one] { $count } new article.
   *[other] { $count } new articles.
}
cli-count-checked = { $count } checked
cli-count-checked-failed = { $count } checked ({ $failed } failed)
cli-count-publishers = { $count ->
    [one] { $count } held back by its publisher
   *[other] { $count } held back by their publishers
}
cli-count-trouble = { $count } resting after trouble
cli-count-offline = { $count } waiting for the network
cli-count-just-checked = { $count } checked too recently
cli-count-paused = { $count } paused
cli-count-dead = { $count } dormant or gone
cli-count-not-due = { $count } not due yet
# $moment is like "on Saturday at 01:00"; $reason is a whole sentence.
cli-held-until = { $reason } The wait ends { $moment }.
cli-watching = Checking feeds as they come due. Press Ctrl-C to stop.

## Why.

cli-why-rules = The rules that applied, in order. The arrow marks the one that decided.
# $time is like "2 March, 09:14".
cli-why-not-before = Not before { $time }.
cli-why-no-wait = No wait is left.
cli-why-no-check = No check.
# $pattern is one of the "pattern-" messages.
cli-why-pattern = The feed { $pattern }. Its week, in local time:
# The three variables are symbols.
cli-why-legend = { $posts } how much it posts   { $check } a planned check   { $skipped } skipped, as the publisher asks
cli-millis = { $count } ms

## Articles and rules.

cli-no-articles = No articles were found.
cli-more-articles = These are the newest { $count }. Use --limit to see more.
# $facts is its address, type and size.
cli-enclosure = Attachment: { $facts }
cli-marked = { $count ->
    [one] Marked { $count } article.
   *[other] Marked { $count } articles.
}
cli-full-text = Stored the full text. Read it with “betimes show { $id }”.
cli-rule-whole-word = { $text } (whole words)
cli-rule-added = Added rule { $id }. It applies to articles that arrive from now on.
cli-rule-removed = Removed rule { $id }.
cli-no-rules = You have no rules.
cli-every-feed = every feed

## Lists. $name is an entry's title and address.

cli-import-added = Added { $name }
cli-import-new = Would add { $name }
cli-import-subscribed = Skipped { $name }: you are already subscribed.
cli-import-repeated = Skipped { $name }: it is in the list twice.
cli-import-probable = Skipped { $name }: it has the same site as “{ $of }”. Use --all to add it.
# $entry is one of the "list-rejected-" messages.
cli-import-rejected = Rejected { $entry }
cli-import-counts = { $format } list: { $added } added, { $skipped } skipped, { $rejected } rejected.
cli-import-dry-run = { $counts } This was a dry run, so nothing has been changed.
cli-exported = { $count ->
    [one] Exported { $count } feed to { $path }
   *[other] Exported { $count } feeds to { $path }
}
cli-digest-written = Wrote the digest to { $path }
cli-serving =
    Your list is at { $list }
    Your digest is at { $digest }
    Press Ctrl-C to stop.
cli-serving-publicly = Anyone who can reach this address can read both. Private feeds are left out.

## Farms.

cli-farm-added = { $count ->
    [0] Following { $name }, which lists no feeds yet.
    [one] Following { $name }, which lists { $count } feed.
   *[other] Following { $name }, which lists { $count } feeds.
}
cli-farm-review = Its feeds wait for you to pick them. See them with “betimes farm browse { $name }”.
cli-farm-new-feeds = { $count ->
    [0] No new feeds.
    [one] Subscribed to { $count } new feed.
   *[other] Subscribed to { $count } new feeds.
}
cli-farm-too-soon = It is too soon to ask again. The wait ends { $moment }.
cli-farm-removed = You no longer follow { $name }. Its feeds stay subscribed.
cli-farm-archived = { $count ->
    [0] The archive of “{ $title }” has no article that you lack.
    [one] Brought in { $count } article from the archive of “{ $title }”.
   *[other] Brought in { $count } articles from the archive of “{ $title }”.
}
cli-no-farms = You follow no farm.
# In the column "Status" of a farm's list.
cli-entry-new = new
cli-entry-subscribed = subscribed
cli-entry-same-site = site subscribed

## The profile.

cli-setting-changed = { $key } is now { $value }
cli-backed-up = Backed up the profile to { $path }
cli-restored =
    Restored the profile from { $path }
    What it replaced is kept as { $kept }
cli-count-storage = { $count } resting after a check that could not be stored
cli-count-password = { $count } without a readable password
cli-import-added-private = Added as private: { $name }
import-private = Feeds that will be left out when you share your list: { $count }.
cli-count-away = { $count } waiting for you
cli-value-when-away = Give wait or check.
cli-none-stale = No feed has been silent for over a year.
cli-prune-stale = “betimes remove --stale” unsubscribes from the feeds that have been silent for over a year.
cli-count-rate-limit = { $count } waiting for a host’s limit
cli-count-outage = { $count } waiting for a host that is down
cli-readdressed = “{ $title }” is now read from { $address }.
cli-login-left-behind = Its login was not sent there and has been removed, and the feed is now private. Add --user to log in.
cli-would-readdress = The site of “{ $title }” names { $address }. Nothing has been changed.
cli-error-several-feeds = The page names several feeds, so nothing has been changed. Choose one with “betimes set { $id } --url ADDRESS”:
cli-could-replace = “{ $title }”, of the same site, is broken. To carry on with its articles and marks instead: betimes remove { $new }; betimes repair { $old }, or set { $old } --url ADDRESS
cli-why-repair = Try “betimes repair { $id }”, or “betimes set { $id } --url ADDRESS”.
