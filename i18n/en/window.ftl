close = Close
cancel = Cancel
dismiss = Dismiss
untitled = (no title)

## Starting.

no-display = There is no display to open the window on. “betimes --help” lists the commands that need none.
window-failed = The window could not be opened: { $detail }
cannot-start-title = Betimes cannot start
cannot-start = { $cause } The profile is in { $folder }.
welcome = Welcome to Betimes
welcome-why = Add the sites that you like to read. Betimes learns when each one posts, checks no more often than it needs to, and always tells you when it will check next.

## The sidebar.

source-unread = Unread
source-today = Today
source-starred = Starred
source-all = All
source-hidden = Hidden
source-schedule = Schedule
source-farms = Farms
source-feeds = { $count } feeds
sidebar-add = Add
sidebar-checking = checking now…

## The list.

search-placeholder = Search
search-here = Here
search-everywhere = Everywhere
search-clear = Clear the search
list-articles = { $count ->
    [one] { $count } article
   *[other] { $count } articles
}
list-nothing-unread = Nothing unread
list-checked = checked { $ago }
list-just-checked = checked just now
list-also-in = also in { $feeds }
list-mark-named-group-read = Mark “{ $name }” as read
list-arrived = { $count ->
    [one] { $count } new article
   *[other] { $count } new articles
}
more-from-source-unread = { $count } more from this source, { $unread } unread
empty-search = Nothing found
empty-still-searching = Still searching…
empty-search-why = No article matches. A search can use "a phrase", -{ "\u2060" }word, OR, feed:, tag:, author:, is:unread and after:2025-03-01.
empty-search-here = No article in “{ $source }” matches.
empty-search-widen = Search everywhere
empty-starred = No starred articles
empty-starred-why = Star an article to keep it here for good.
empty-hidden = No hidden articles
empty-hidden-why = Articles that a rule hides are kept here.
empty-unread = Nothing unread
empty-unread-why = You have read everything. New articles appear here as they arrive.
empty-read-hidden = Read articles are being left out.
empty-today = Nothing today
empty-today-why = No article dated today has arrived so far.
empty-feed = No articles yet
empty-feeds-why = These feeds have not been checked yet, or have published nothing.

## The article.

reader-empty = No article selected
reader-empty-why = Choose one from the list, or press N for the next unread one. Press ? for all the keys.
reader-open-host = Open { $host }
reader-no-text = The feed gives no text for this article.
reader-fetching = Fetching the full text…
reader-images-blocked = Remote images are blocked.
reader-load-images = Load them

## The status bar. $when is like "in 40 min".

status-checking = Checking { $done } of { $total }
status-paused = All checks are paused
status-offline = This computer seems to be offline. No feed is blamed for it.
status-try-again = Try again

## What happened.

copied = Copied.
undoing = Undoing…
undone = Undone: { $change }.
nothing-to-undo = There is nothing to undo.
nothing-to-mark = There was nothing unread to mark.
no-more-unread = There are no more unread articles.
marking-read = Marking as read…
marked-read = { $count ->
    [one] { $count } article marked as read.
   *[other] { $count } articles marked as read.
}
marked-group-read = { $name }: { $sentence }
removed-one = Unsubscribed from { $title }. Its highlighted, tagged and starred articles are kept.
feed-muted = { $title } is now kept out of Unread and Today.
feed-unmuted = { $title } shows in Unread and Today again.
removed-several = Unsubscribed from { $count } feeds. Their highlighted, tagged and starred articles are kept.
refresh-offline = No server answered, so this computer seems to be offline.
refresh-one = { $count ->
    [0] { $title } has nothing new.
    [one] { $title } has { $count } new article.
   *[other] { $title } has { $count } new articles.
}
refresh-failed = The check of { $title } failed. { $cause }
refresh-held = { $title } was not checked. { $cause }
refresh-until = It can be checked { $moment }.

## Parts of one sentence about several feeds, joined by commas.

refresh-new = { $count ->
    [one] { $count } new article.
   *[other] { $count } new articles.
}
refresh-failures = { $count ->
    [one] { $count } feed could not be checked.
   *[other] { $count } feeds could not be checked.
}

## Feeds that need attention.

attention-one = { $title }: { $trouble }
attention-review = Review
attention-several = { $count ->
    [one] { $count } feed needs your attention.
   *[other] { $count } feeds need your attention.
}

## Commands, as menus, tooltips and the palette name them. Keep them within about 32 letters.

command-next = Next article
command-previous = Previous article
command-next-unread = Next unread article
command-read-on = Page down, then next unread
command-page-up = Page up
command-next-source = Next feed or folder
command-previous-source = Previous feed or folder
command-back = Back
command-forward = Forward
command-show-feed = Go to { $title }
command-show-sidebar = Show the feeds
command-show-list = Show the list
command-hide-panes = Hide the sidebar and the list
command-show-panes = Show the sidebar and the list
command-unfold = Unfold this source’s day
command-fold-day = Fold this source’s day
command-mark-read = Mark read
command-mark-unread = Mark unread
command-star = Star
command-remove-star = Remove star
command-pick = Select the article
command-unpick-current = Deselect the article
command-open-link = Open the link
command-copy-address = Copy the link’s address
command-find-selection = Find it in this article
command-search-selection = Search all articles for it
command-mute-feed = Keep this feed out of Unread and Today
command-unmute-feed = Show this feed in Unread and Today
command-unsubscribe-from = Unsubscribe from { $title }
reader-next-unread = Next unread
command-show-new = Show new articles
command-toggle-read = Mark as read or unread
command-toggle-star = Star or unstar
command-unhide = Stop hiding this article
command-open-in-browser = Open in the browser
command-full-text = Fetch the full text
command-copy-article = Copy the article
command-copy-selection = Copy the selection
command-load-images = Load its images
command-copy-link = Copy its link
command-zoom-in = Larger text
command-zoom-out = Smaller text
command-zoom-reset = Usual text size
command-mark-all-read = Mark all as read
command-mark-above-read = Mark above as read
command-mark-group-read = Mark this group as read
command-dense-list = Dense list
command-comfortable-list = Comfortable list
command-group-by-day = Group by day
command-group-by-feed = Group by feed
command-mark-older-read = Mark older as read
command-undo = Undo
command-hide-read = Hide read articles
command-show-read = Show read articles
command-oldest-first = Show the oldest first
command-newest-first = Show the newest first
command-fold = Fold each source’s day
command-stop-folding = Stop folding
command-search = Search
command-save-search = Save this search
command-forget-search = Remove this saved search
command-check-now = Check now
command-refresh-all = Refresh all
command-stop = Stop
command-pause-all = Pause all checks
command-resume-all = Resume all checks
command-why = Why?
command-pause = Pause
command-resume = Resume
command-rename = Rename…
command-move = Move to a folder…
command-feed-settings = Feed settings…
command-archive = Get its history from a farm…
command-export-selection = Export the selection…
command-unsubscribe = Unsubscribe
command-add = Add a feed…
command-source-menu = Actions for this feed or folder…
command-list-menu = View
command-article-menu = More
command-import = Import a list…
command-export = Export the list…
command-follow = Follow a farm…
command-settings = Settings…
command-rules = Rules…
command-backup = Back up or restore…
command-shortcuts = Keyboard shortcuts
command-palette = Go to anything
command-quit = Quit

## The palette and the sheet of keys.

palette-placeholder = Type a command, a feed or a link
palette-nothing = No command, feed or link has this name.
palette-feed = feed
palette-folder = folder
palette-search = saved search
palette-link = Link: { $words }
shortcuts-title = Keyboard shortcuts
shortcuts-moving = Moving
shortcuts-reading = Reading
shortcuts-feeds = Feeds
shortcuts-anywhere = Anywhere
shortcut-up-down = Move within a pane
shortcut-left-right = Change pane, or fold a folder
shortcut-select-several = Select several feeds or articles
shortcut-tab = Next button or field
shortcut-escape = Close, or go back
key-shift = Shift+{ $key }
key-ctrl = Ctrl+{ $key }
key-alt = Alt+{ $key }
key-space = Space
key-tab = Tab
key-escape = Esc
command-redo = Redo
command-open-log = Open the log
redoing = Redoing…
nothing-to-redo = There is nothing to redo.
redone = Redone: { $change }.
undo-label-one = “{ $title }”
undo-label-articles = { $count } articles
undo-label-feeds = { $count } feeds
undo-label-read = marking { $what } as read
undo-label-unread = marking { $what } as unread
undo-label-star = starring { $what }
undo-label-unstar = taking the star off { $what }
undo-label-hide = hiding { $what }
undo-label-unhide = unhiding { $what }
undo-label-rename = renaming { $what }
undo-label-move = moving { $what }
undo-label-adjust = changing the settings of { $what }
undo-label-subscribe = subscribing to { $what }
undo-label-unsubscribe = unsubscribing from { $what }
status-away = Checks are waiting for you to come back
status-waited = Checks waited while you were away
