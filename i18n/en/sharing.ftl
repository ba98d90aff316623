## Why a feed is shared, or left out. $reason is one of the first eleven sentences.

sharing-marked-public = You chose to share it.
sharing-ordinary = Nothing suggests that it is private.
sharing-listed-by-farm = A farm already publishes its address.
sharing-declared-by-page = A public page gives its address.
sharing-marked-private = You marked it private.
sharing-personal-key = Its address seems to hold a personal key.
sharing-login = It has a login, or had one.
sharing-wants-login = Its server asks for a login.
sharing-blocked = Its publisher asks that it not be listed.
sharing-inside-network = It is only reachable inside your network.
sharing-account-does-not-tell = Its account does not tell whether it has a login.
sharing-included = It can be shared with farms. { $reason }
sharing-left-out = It is left out when you share your list. { $reason }

## On the command line.

sharing-how-to = { $verdict } “betimes set { $id } --private false” shares it.
sharing-left-out-feed = Left out: { $title } (feed { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] { $count } feed was left out. “betimes set FEED --private false” shares it.
   *[other] { $count } feeds were left out. “betimes set FEED --private false” shares one.
}

## When a feed is added.

sharing-will = You are sharing your list, so this feed will be published in it.
sharing-will-not = It will not be published in your shared list. { $reason }
sharing-outside-folder = It will not be published, because you share only the folder “{ $folder }”.

## A feed's menu.

command-make-private = Make private
command-allow-sharing = Allow sharing
share-made-private = { $count ->
    [one] { $count } feed is now left out when you share your list.
   *[other] { $count } feeds are now left out when you share your list.
}
share-allowed = { $count ->
    [one] { $count } feed is now included when you share your list.
   *[other] { $count } feeds are now included when you share your list.
}

## The review before sharing.

share-review = Review what is shared…
share-review-heading = { $count ->
    [one] Share { $shared } of { $count } feed
   *[other] Share { $shared } of { $count } feeds
}
share-what-farms-do = Anyone who gets the list sees the name and address of each ticked feed. A farm that gets it makes a public copy of each site, which you cannot take back.
share-section-left-out = Left out
share-section-broken = Shared, but have never worked
share-section-shared = Shared
share-tally = { $shared } of { $count }
share-all-folders = All folders
share-only-folder = Only { $folder }
share-no-feeds = There are no feeds here to share.
share-once = The file is in XSAF, the format that farms read. Your ticks hold for every list that you share.
share-ongoing = Feeds that you add later are shared too, unless they seem to be private.
share-save = Save as XSAF
share-start-serving = Start serving
share-done = { $count ->
    [one] Your shared list holds { $count } feed.
   *[other] Your shared list holds { $count } feeds.
}

## The page of farms.

share-about = Farms and other readers can follow your subscriptions. Feeds that seem to be private are left out, and you see the list before anything is shared.
share-extent = Feeds that you are sharing: { $shared } of { $count }.
share-extent-folder = Feeds that you are sharing: { $shared } of { $count }, only from the folder “{ $folder }”.
share-file-set-up = Set up a file…
share-give-file = Put the file on the web, and give a farm’s owner its address there.
share-give-list = This is the address to give a farm’s owner.
share-give-forwarded = This address works only on your computer or network. Have a public web server forward to it, and give the farm’s owner that server’s address, ending in “?export”.
share-digest-about = The digest is one feed with the last week’s articles from the feeds that you share, an item for each source and day. Friends can subscribe to it in any reader. Farms do not need it.
error-no-archive-yet = { $name } has no archive of this feed yet. A farm starts one when its copy of the site is first visited.
share-also-changes = You are already sharing your list. What you choose here changes that list too.
share-ongoing-with-digest = A digest with these feeds’ recent articles is served too. Feeds that you add later are shared as well, unless they seem to be private.
share-tick-to-allow = Tick a feed only if its address is no secret.
