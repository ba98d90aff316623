## Shared by several dialogs.

form-apply = Apply
form-back = Back
form-choose = Choose…
form-copy = Copy
form-undo = Undo
form-title = Title
form-folder = Folder
form-no-folder = No folder
# On a drop-down list, 170 pixels wide, beside the folder field.
form-folders = Your folders
form-user = User name
form-password = Password
form-file = File
form-file-exists = There is already a file with this name. Replace it, or choose another name.
form-replace = Replace the file
form-saving = Saving…

## Adding a feed.

add-heading = Add a feed
add-address = Address of a feed or a site
add-hint = Betimes finds the feed and shows it to you before you subscribe.
add-look-up = Look up
add-looking = Looking it up…
add-subscribe = Subscribe
add-wants-login = This feed asks for a user name and password.
add-login-refused = The server did not accept this user name and password.
add-choice = { $count ->
    [one] This page offers { $count } feed.
   *[other] This page offers { $count } feeds. Which one would you like?
}
add-untitled = Untitled feed
add-size = { $count ->
    [0] No articles yet, { $size }
    [one] { $count } article, { $size }
   *[other] { $count } articles, { $size }
}
# $pattern is one of the "pattern-" messages.
add-pattern = The feed { $pattern }.
# $asks is one or more of the "asks-" messages.
add-asks = It asks of readers: { $asks }
add-asks-nothing = It does not say how often to check it.
add-samples = Some of its articles

## Importing, and picking feeds from any list.

import-heading = Import feeds
import-source = File or web address
import-hint = An OPML or XSAF list, the database of Liferea, Newsboat, RSS Guard or QuiteRSS, or starred articles that a reader has exported. You see what is in it before anything changes.
import-as-feed = Add it as a feed
picker-read = Show the list
picker-reading = Reading the list…
picker-search = Search the list
picker-all = Tick all
picker-none = Tick none
picker-keys = The arrow keys move, Space ticks, and typing searches.
picker-count = { $count ->
    [one] { $count } feed
   *[other] { $count } feeds
}
picker-count-found = { $count ->
    [one] { $found } of { $count } feed
   *[other] { $found } of { $count } feeds
}
picker-count-subscribed = { $count } already subscribed
picker-count-duplicates = { $count ->
    [one] { $count } probable duplicate
   *[other] { $count } probable duplicates
}
picker-count-rejected = { $count } cannot be used
picker-subscribed = Already subscribed
picker-repeated = Listed twice
picker-duplicate = Probably a duplicate: same site as “{ $title }”
picker-empty = This list has no feeds.
picker-no-match = No title, address or folder matches the search.
picker-declines = Feeds that you leave unticked will not be offered again.
picker-submit = { $count ->
    [0] Subscribe
    [one] Subscribe to { $count } feed
   *[other] Subscribe to { $count } feeds
}
picker-subscribing = Subscribing…
picker-done = { $count ->
    [0] No feed was added.
    [one] Subscribed to { $count } feed.
   *[other] Subscribed to { $count } feeds.
}

## Exporting.

export-heading = { $count ->
    [one] Export { $count } feed
   *[other] Export { $count } feeds
}
export-format = Format
export-xsaf = XSAF, for farms (without folders)
export-opml = OPML, for other readers (with folders)
export-includes = { $count ->
    [one] The file will include { $count } feed that is private or behind a login, but no password.
   *[other] The file will include { $count } feeds that are private or behind a login, but no password.
}
export-submit = Export
export-done = { $count ->
    [one] Exported { $count } feed to { $path }.
   *[other] Exported { $count } feeds to { $path }.
}

## Renaming and moving.

rename-heading = Rename the feed
rename-hint = Leave it empty to use the feed’s own title.
rename-submit = Rename
rename-folder-heading = Rename the folder
rename-folder-hint = An empty name removes the folder and keeps its feeds.
rename-folder-merges = There is a folder of this name already. The two will become one.
rename-folder-merge = Merge
move-heading-one = Move “{ $title }”
move-heading = { $count ->
    [one] Move { $count } feed
   *[other] Move { $count } feeds
}
move-hint = A new name makes a new folder. A slash puts one inside another, as in News/Local.
move-completions = The down arrow picks a folder that exists: { $folders }
move-submit = Move

## Settings.

settings-heading = Settings
settings-sections = Sections
settings-general = General
settings-lists = Lists
settings-reading = Reading
settings-section-rules = Rules
settings-storage = Storage
settings-sidebar = Sidebar
settings-feed-rows = Each feed takes
settings-rows-automatic = One line when there are many
settings-one-line = One line
settings-two-lines = Two lines
settings-text = Text
settings-text-size = Text size
settings-percent = { $percent }%
settings-sample = Articles look like this.
settings-appearance = Appearance
settings-language = Language
settings-theme = Theme
settings-system = Same as the system
settings-light = Light
settings-dark = Dark
settings-high-contrast = High contrast, large type
settings-checking = Checking
settings-pace = Pace
settings-pace-hint = For every feed that has no pace of its own.
settings-paused = Pause all automatic checks
settings-articles = Articles
settings-list-style = Rows
settings-comfortable = Comfortable
settings-dense = Dense
settings-group-by = Group
settings-by-day = By day
settings-by-feed = By feed
settings-fold = Fold busy sources
settings-fold-hint = Three or more articles of one feed and day take one row, which unfolds.
settings-hide-read = Hide read articles
settings-oldest-first = Show the oldest first
settings-keep = Keep read articles
settings-keep-days = { $count ->
    [one] For { $count } day
   *[other] For { $count } days
}
settings-keep-for-ever = For ever
settings-images = Images
settings-remote-images = Load images from the web
settings-offline-images = Fetch the images of unread articles ahead
settings-image-cache = Room for images
settings-network = Network
settings-proxy = Proxy
settings-proxy-hint = HTTP or SOCKS. Leave it empty to use the system’s.
settings-profile = Profile folder
settings-rules = Rules…
settings-backup = Backup

## The settings of one feed.

feed-settings-address = Address
feed-settings-pause = Pause this feed
feed-settings-ignore-hints = Ignore what the publisher says about when to check
feed-settings-full-text = Always fetch the full text from the site
feed-settings-notify = Notify me of new articles
feed-settings-private = Keep this feed private
feed-settings-private-hint = It stays out of anything that you share.
feed-settings-login = Login
feed-settings-logs-in = Betimes logs in as “{ $user }”.
feed-settings-add-login = Add a login
feed-settings-change-login = Change the login
feed-settings-remove-login = Remove the login
feed-settings-save-login = Save the login
feed-settings-why = Next check…
feed-settings-archive = Archive…
feed-settings-unsubscribe = Unsubscribe

## Rules.

rules-heading = Rules for new articles
rules-contains = Look for
rules-whole-word = Whole words only
rules-field = Where
rules-field-title = In the title
rules-field-author = In the author
rules-field-text = In the text
rules-field-any = Title, author or text
rules-feed = Feed
rules-all-feeds = All feeds
rules-action = Then
rules-action-read = Mark as read
rules-action-star = Star
rules-action-hide = Hide
rules-add = Add the rule
rules-hint = As you type, the recent articles that would have matched appear here. Case and accents do not count.
rules-hidden-hint = Hidden articles are not lost: they are under “Hidden” in the sidebar.
rules-nothing-to-try = There are no articles to try it on yet.
rules-matches = { $tried ->
    [one] It would have matched { $count } of { $tried } recent article.
   *[other] It would have matched { $count } of { $tried } recent articles.
}
rules-yours = Your rules
rules-none = You have no rules yet. A rule acts on the articles that arrive after you add it.
rules-remove = Remove this rule
rules-removed = The rule for “{ $text }” has been removed.

## Backing up and restoring.

backup-to = Back up to a file
backup-about = A backup holds your feeds, articles, kept pictures, rules and settings, but no passwords.
backup-submit = Back up
backup-done = The backup is in { $path }.
restore-from = Restore from a file
restore-submit = Restore…
restore-question = This replaces all your feeds, articles, rules and settings with those in the backup. A copy of the present ones is kept in { $folder }.
restore-confirm = Replace and restore
restore-running = Restoring…
restore-done = The backup has been restored. What it replaced is kept in { $path }.
restore-kept-private = The backup would have published feeds that you made private since. They stay private ({ $count }): { $titles }.
restore-published = Sharing is on in the restored profile, which now publishes feeds that were not shared before ({ $count }): { $titles }.
picker-private = starts out private
settings-away = While I am away
settings-away-wait = Wait, then catch up
settings-away-check = Keep checking
settings-away-hint = Waiting makes far fewer requests. Feeds that notify, or that could lose articles, are still checked.
undo-label-readdress = changing the address of { $what }
add-found-at = Found at { $address }
add-could-replace = Your subscription “{ $title }” is of the same site, and is broken. This feed can take its place, with its articles, marks and settings.
add-replace = Replace it
add-beside = Subscribe as well
readdress-heading = A new address for { $title }
readdress-hint = Betimes makes sure that it is a feed first. Articles, marks and settings stay.
readdress-use = Use this address
readdress-drops-login = The feed’s login was not sent to this server, and will be removed. The feed becomes private.
readdress-change = Change the address…
readdress-look-again = Look for the feed again
readdress-see-found = Use it…
