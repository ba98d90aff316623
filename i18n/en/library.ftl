## The sidebar.

source-recent = Recently read
sidebar-left-out =
    { $count ->
        [one] Show { $count } feed with nothing unread
       *[other] Show { $count } feeds with nothing unread
    }
drag-where = Drop “{ $what }” on a folder or between two rows
drag-before = Put “{ $what }” above “{ $other }”
drag-after = Put “{ $what }” below “{ $other }”
drag-to-end = Put “{ $what }” at the end
moved-within = Moved “{ $what }”.
sorted-by-name = Sorted by name.
undo-label-reorder = changing the order
drag-to = Move “{ $what }” to { $folder }
drag-to-top = Move “{ $what }” to the top level
moved-to = Moved “{ $what }” to { $folder }.
moved-to-top = Moved “{ $what }” to the top level.
move-into = Into the folder
move-folder-hint = The folder keeps its name and all that it holds. With no folder, it goes to the top level.
move-into-itself = A folder cannot go inside itself.
welcome-farm = A farm is a site that mirrors many blogs. Following one subscribes you to its list, now and as it grows.
export-drops-folders = XSAF has no folders, so yours are left out. OPML keeps them.

## The list and the article.

empty-recent = Nothing read yet
empty-recent-why = The articles that you open are listed here, the last one first.
picked = { $count } selected
picked-why = Mark, star, tag or copy them with the buttons under the list, or the usual keys. Esc ends the selection.
only-folded-unread = Only folded articles are left unread.
reader-also-in = also in { $sources }
hidden-by-rule = Hidden by the rule for “{ $text }”

## Searching.

search-count =
    { $count ->
        [one] { $count } article found
       *[other] { $count } articles found
    }
search-count-over = More than { $count } articles found
search-unsearched =
    { $count ->
        [one] { $count } article not searched yet
       *[other] { $count } articles not searched yet
    }
search-counting = Counting…
find-place = { $number } of { $count }
find-nothing = Not found
query-no-value = Nothing follows “{ $operator }:” in the query.
query-unknown-state = “is:” takes unread, read, starred, unstarred, tagged, highlighted or hidden, not “{ $text }”.
query-bad-date = “{ $text }” is not a date. Write 2025-03-01, 2025-03, 2025, today, yesterday, or an age such as 7d.
query-too-long = A query can have at most { $most } words, operators and brackets.

## Tags.

tags-heading =
    { $count ->
        [one] Tags of the article
       *[other] Tags of { $count } articles
    }
tags-field = Tag
tags-add = Add
tags-hint = A tagged article is kept for good, like a starred one.
tag-bad-name = A tag needs a name of 1 to { $most } characters.
tag-renamed = The tag is now “{ $name }”.
tag-removed = The tag “{ $name }” has been taken off its articles.
rename-tag-heading = Rename the tag
rename-tag-hint = With the name of another tag, the two become one.
error-no-such-tag = No article has the tag “{ $name }”.
undo-label-tag = tagging { $what }
undo-label-untag = taking a tag off { $what }
palette-tag = tag

## Rules.

rules-field-link = In the link
rules-field-category = In a category
rules-action-tag = Tag
rules-action-tag-named = Tag as “{ $name }”
rules-edit = Edit this rule
rules-save = Save
rules-apply = Apply to these
rules-applied =
    { $count ->
        [one] The rule has been applied to { $count } article.
       *[other] The rule has been applied to { $count } articles.
    }

## Sending.

send-heading = The command for articles
send-field = Program and arguments
send-hint = { "{url}" }, { "{title}" }, { "{author}" }, { "{feed}" } stand for the article’s own. With none of them, its link comes last. The text arrives as Markdown on standard input. No shell is used.
send-open-quote = A quotation mark in the command is never closed.
send-no-program = The command must start with the name of a program.
send-not-started = { $program } could not be started: { $cause }
send-failed = { $program } failed: { $detail }
handed-over = Handed to { $program }.

## Settings.

settings-face = Article typeface
settings-sans = Sans serif
settings-serif = Serif
settings-line-width = Line width
settings-narrow = Narrow
settings-medium = Medium
settings-wide = Wide
settings-full = The whole pane
feed-settings-expire = Unread turns read
feed-settings-expire-soon =
    { $count ->
        [one] { $count } unread article is older than that and will soon turn read. Undo does not bring it back to Unread.
       *[other] { $count } unread articles are older than that and will soon turn read. Undo does not bring them back to Unread.
    }
feed-settings-expire-never = Never
feed-settings-expire-days =
    { $count ->
        [one] { $count } day after its arrival
       *[other] { $count } days after its arrival
    }

## Commands. Keep them within about 36 letters.

command-pick-all = Select all
command-unpick = End the selection
command-tags = Tags…
command-remove-tag = Remove this tag
command-mark-fold-read = Mark this source’s day as read
command-send-menu = Send or save…
command-mail = Send by mail
command-save-article = Save as Markdown or HTML…
command-hand-over = Send to { $program }
command-hand-over-unset = Send to a command…
command-set-command = Change the command…
command-find = Find in the article
command-find-next = Next match
command-find-previous = Previous match
command-why-feed = When this feed is checked…
open-an-article-first = Open an article first.
cards-have-no-groups = Cards have no groups to mark.
palette-mute = mute
palette-unmute = unmute
command-type-menu = Text size, width and typeface…
command-narrower = Narrower lines
command-wider = Wider lines
command-serif = Use a serif typeface
command-sans = Use a sans-serif typeface
command-skip-folds = Let “next unread” pass over folds
command-enter-folds = Let “next unread” go into folds
command-read-on-scroll = Mark as read on scrolling past
command-keep-on-scroll = Stop marking on scrolling past
command-main-menu = Main menu
command-move-up = Move up
command-move-down = Move down
command-sort-folder = Sort this folder by name
command-sort-all = Sort all folders and feeds by name
command-share-list = Share your list…
command-group-settings = Settings for these feeds…
group-settings-full-text = Full text
group-settings-on-request = Only when I ask for it
group-settings-notify = Notifications
group-settings-no-notifications = Do not notify me
group-settings-mixed = Differs from feed to feed
group-settings-changed = Changed the settings of “{ $name }”.
group-settings-scope =
    { $count ->
        [one] What you change here applies to { $count } feed, and not to any that you add later.
       *[other] What you change here applies to { $count } feeds, and not to any that you add later.
    }
command-compact-sidebar = Compact sidebar
command-roomy-sidebar = Sidebar with two lines a feed
command-hide-read-feeds = Hide feeds with nothing unread
command-show-read-feeds = Show every feed
command-open-folders = Open all folders
command-close-folders = Close all folders
command-mute = Keep out of Unread and Today
command-unmute = Show in Unread and Today
command-open-site = Open the site
shortcut-pass = Move without opening

## The command line.

cli-tagged =
    { $count ->
        [one] Tagged { $count } article.
       *[other] Tagged { $count } articles.
    }
cli-untagged =
    { $count ->
        [one] Took the tag off { $count } article.
       *[other] Took the tag off { $count } articles.
    }
cli-no-tags = No article has a tag.
cli-column-tag = Tag
cli-column-articles = Articles
show-tags = Tags: { $names }
cli-rule-changed = Changed rule { $id }.
cli-rule-tag-mismatch = The action “tag” needs --tag NAME, and no other action takes it.
cli-no-send-command = No command is set. Name one with “betimes config send-command COMMAND”.
cli-value-list-style = Give dense or comfortable.
cli-value-group-by = Give day or feed.
cli-value-line-width = Give narrow, medium, wide or full.
