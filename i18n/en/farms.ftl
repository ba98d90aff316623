## The page of farms.

farms-heading = Farms
farms-none = You follow no farm yet.
farms-about = A farm is a site that mirrors many blogs and publishes the list of their feeds. Follow one to browse its list and get its new feeds as they appear. Another person’s Betimes can be a farm too.
farms-follow = Follow a farm
farms-sync = Sync now
farms-syncing = Asking the farms…
farms-lists-with-archives = { $count ->
    [one] It lists { $count } feed, and allows its archives to be copied.
   *[other] It lists { $count } feeds, and allows its archives to be copied.
}
farms-lists-without-archives = { $count ->
    [one] It lists { $count } feed, and does not allow its archives to be copied.
   *[other] It lists { $count } feeds, and does not allow its archives to be copied.
}
# $reason is a whole sentence.
farms-next = Next check { $moment }. { $reason }
farms-due = A check is due now. { $reason }
farms-stopped = No check is planned. { $reason }
farms-review-first = Let me review new feeds before they are subscribed
farms-review-hint = Switching this off subscribes to those that are waiting.
farms-review = { $count ->
    [one] Review { $count } waiting feed
   *[other] Review { $count } waiting feeds
}
farms-browse = Browse
farms-unfollow = Unfollow
farms-unfollowed = You no longer follow { $name }. Its feeds stay subscribed.
farms-synced = { $count ->
    [0] Synced. No feed was added.
    [one] Synced, and subscribed to { $count } new feed.
   *[other] Synced, and subscribed to { $count } new feeds.
}
farms-held = It was not asked, because its checks have stopped.
farms-held-until = It was not asked, because it is too soon. It may be asked again { $moment }.

## Following, browsing and reviewing.

follow-heading = Follow a farm
follow-source = Address of the farm
follow-hint = Its home page, its “?export” address, or any XSAF file on the web. You see its list before anything is subscribed.
follow-suggestion = Suggestion
follow-starter = Show the starter list that new farms use
follow-outright = Follow, and subscribe to new feeds as they appear
follow-with-review = Follow, and let me review new feeds
follow-no = Do not follow; only take the ticked feeds
follow-submit = { $count ->
    [0] Follow
    [one] Follow, with { $count } feed
   *[other] Follow, with { $count } feeds
}
follow-done = { $count ->
    [0] You now follow the farm.
    [one] You now follow the farm, and have subscribed to { $count } feed.
   *[other] You now follow the farm, and have subscribed to { $count } feeds.
}
browse-heading = Feeds of { $name }
review-heading = New feeds of { $name }
review-decline-all = Decline all
review-empty = No feed is waiting for your review.

## A feed's archive.

archive-heading = Fetch the archive
archive-about = A farm that you follow may keep the whole history of “{ $title }”. If the farm allows it, Betimes adds the articles that you do not have, marked as read. This can be a large download.
archive-start = Fetch
archive-asking = Asking the farm…
archive-received = { $received } received
archive-progress = { $received } of { $total } received
archive-done = { $count ->
    [0] The archive holds nothing that you do not already have.
    [one] { $count } article has been added.
   *[other] { $count } articles have been added.
}

## Sharing one's own list.

share-heading = Share your list
share-export = Export to a file…
share-file = A file that stays up to date
share-file-about = For a web folder or a synced one. Betimes rewrites the file whenever your subscriptions change.
share-file-start = Keep it up to date
share-file-kept = { $path } is kept up to date.
share-file-stop = Stop updating it
share-server = Be a farm
share-serve = Serve my list and a digest while Betimes is open
share-listen = Listen on
share-listen-local = Only this computer can reach this address.
share-listen-open = Anyone who can reach this computer can read your list and your digest.
share-listen-wrong = Give an IP address and a port, such as 127.0.0.1:8373.
share-list-address = Your list
share-digest-address = Your digest
share-failed = Not being served. { $cause }
