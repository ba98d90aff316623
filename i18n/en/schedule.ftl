## Why a feed is checked when it is. Each "because-" message is a clause. It follows "because" in an
## answer, and with a capital letter it begins a sentence.

because-new = the feed has not been fetched yet
because-woken = you woke the feed
because-clock = the clock was set back after the last check
# $pattern is one of the "pattern-" messages.
because-rhythm = the feed { $pattern }
because-rhythm-burst = the feed has posted lately and more may follow
because-rhythm-quiet = the feed may post again, though it has been quiet for { $span }
because-was-quiet = the feed was quiet when it last worked
because-rhythm-lull = the feed { $pattern } and is unlikely to post just now
because-rhythm-overflow = the feed posts so fast that articles could drop out of it unseen
because-changed = the pace is frugal and the last check found something
because-unchanged = { $count ->
    [one] the pace is frugal and the last check found no change
   *[other] the pace is frugal and the last { $count } checks found no change
}
because-interval = you chose a fixed interval of { $span }
because-dormant = the feed has shown no change for 90 days or more
because-error = { $count ->
    [one] the last check failed
   *[other] the last { $count } checks failed
}
because-gone = the publisher says that the feed is gone for good
because-slow = the server took { $seconds } seconds to answer, far longer than usual
because-swollen = the feed suddenly grew to { $size }
because-offline = this computer seems to be offline
because-retry = the last request failed, perhaps through this computer’s network
because-paused = you paused this feed
because-all-paused = you paused all checks
because-cache = the server asks readers to wait { $span } between checks
because-cache-day = the server asks readers to wait a day or more between checks
because-ttl = the publisher asks readers to wait { $span } between checks
# $often is one of the "often-" messages.
because-syndication = the publisher says that the feed is updated { $often }
because-syndication-slots = the publisher says that the feed is updated { $often }, at set times
because-late = nothing new had appeared at the publisher’s set time
because-retry-after = the server asked for a pause in all requests
# $hours is a list of "hours-range", in local time.
because-skip-hours = the publisher says that nothing appears { $hours }
# $days is one of the "days-" messages. $zone is "gmt" when the reader’s days are not those of GMT.
because-skip-days = the publisher says that nothing appears { $days }{ $zone ->
    [gmt] { " " }(GMT)
   *[local] { "" }
}
because-host-busy = the feed is waiting its turn behind others on the same host
because-just-checked = the feed was checked less than { $span } ago

## A clause, with what follows from it.

reason-plain = { $because }.
reason-wait = { $because }, so Betimes waits { $span }.
reason-wait-about = { $because }, so Betimes waits about { $span }.
reason-dormant-weekly = { $because }, so Betimes checks it once a week.
reason-stopped = { $because }, so Betimes does not check it until you ask it to.
# $detail is a whole sentence.
reason-detail = { $sentence } { $detail }

## The first line of Why. $moment is like "on Saturday at 01:00".

answer-next = Next check { $moment }, because { $because }.
answer-now = A check is due now, because { $because }.
answer-overdue = A check is due now. { $reason }
answer-never = No check is planned, because { $because }.

## Under a feed’s name: about 30 characters at most. $when is like "in 40 min" or "Sat 00:00".

line-next = next check { $when }
line-due = due now
line-with-cause = { $when } · { $cause }
line-skips = skips { $days }
line-day-range = { $first }–{ $last }

## Two or three words, for a column.

label-new = not yet checked
label-woken = woken
label-clock = clock set back
label-rhythm = posting habits
label-changed = just changed
label-unchanged = unchanged
label-interval = fixed interval
label-dormant = long quiet
label-error = failing
label-gone = gone
label-slow = slow server
label-swollen = sudden growth
label-offline = offline
label-retry = trying again
label-paused = paused
label-ttl = asked to wait
label-late = late post
label-retry-after = server’s pause
label-skip-hours = skipped hours
label-skip-days = skipped days
label-host-busy = waiting its turn
label-just-checked = just checked

standing-active = Active
standing-paused = Paused
standing-dormant = Dormant
standing-gone = Gone

pace-balanced = Balanced
pace-frugal = Frugal
pace-every = Every { $span }
pace-hourly = Every hour
pace-daily = Every day

## When a feed posts. Each "pattern-" message follows "the feed".

pattern-unknown = has too few dated posts to tell when it posts
pattern-quiet = has been quiet for { $span }
pattern-often = posts about { $often }
# $usual is one of the four messages below.
pattern-usual-often = { $usual } (about { $often })
pattern-hours = usually posts between { $from } and { $to }
pattern-days-hours = usually posts { $days } between { $from } and { $to }
pattern-days = usually posts { $days }
# $days is a list of "days-plural".
pattern-around-days = usually posts on or around { $days }

often-hour = { $count ->
    [1] once an hour
    [2] twice an hour
   *[other] { $count } times an hour
}
often-day = { $count ->
    [1] once a day
    [2] twice a day
   *[other] { $count } times a day
}
often-week = { $count ->
    [1] once a week
    [2] twice a week
   *[other] { $count } times a week
}
often-month = { $count ->
    [1] once a month
    [2] twice a month
   *[other] { $count } times a month
}
often-year = { $count ->
    [1] once a year
    [2] twice a year
   *[other] { $count } times a year
}
often-every = once every { $span }

# $day counts weekdays from Monday as 1.
days-plural = { $day ->
    [1] Mondays
    [2] Tuesdays
    [3] Wednesdays
    [4] Thursdays
    [5] Fridays
    [6] Saturdays
   *[7] Sundays
}
# $days is a list of "days-plural".
days-listed = on { $days }
days-weekdays = on weekdays
days-weekends = at weekends
days-range = from { $first } to { $last }
hours-range = from { $from } to { $to }

## What a feed asks of readers.

asks-ttl = Wait { $span } between checks.
asks-syndication = Check at most { $often }.
asks-syndication-slots = Check { $often }, at the set time.
asks-skip-hours = Do not check { $hours }.
asks-skip-days = Do not check { $days } (GMT).

## Hints that are not taken at their word. $hint is the name of an element or a header.

note-capped = { $hint } asks for a longer wait than Betimes obeys, so it counts as { $span }.
note-cache-capped = The server asks for a longer wait than Betimes obeys from a cache header, so it counts as { $span }.
note-zero = { $hint } is zero, which makes no sense, so it is ignored.
note-skips-all = { $hint } leaves no time to check in, so it is ignored.
note-switched-off = You chose to ignore this feed’s hints. A server’s request for a pause still holds.
note-contradicted = { $contradiction } Betimes waits as it is asked to, so articles arrive late.
contradiction-wait = The feed asks readers to wait { $span }, but it posts about { $often }.
contradiction-skips = { $percent }% of the feed’s recent posts appeared at times that it asks readers to skip.

attention-gone = The publisher says that this feed is gone for good.
attention-failing = Every check has failed for { $span }. { $detail }
attention-moved = This feed has moved from { $address }. Betimes now uses its new address.

## A note that the user can send to a publisher.

publisher-heading = About the feed at { $address }
publisher-findings = This feed could save bandwidth, or bring its posts to readers sooner:
publisher-no-findings = Nothing was found in the way this feed is served that wastes bandwidth.
publisher-unchecked = There is nothing to say about this feed until a check of it has succeeded.
publisher-no-validators = The server sends neither ETag nor Last-Modified, so every check downloads all { $size } again. With either header, an unchanged feed costs an empty "304 Not Modified".
publisher-validators-ignored = The server sends ETag or Last-Modified, but answers conditional requests with all { $size } even when no article has changed. It could answer "304 Not Modified".
publisher-no-compression = The feed is sent uncompressed ({ $size }), even to readers that accept gzip and Brotli.
publisher-no-hints = The feed does not say how often to check it, so each reader has to guess.
publisher-zero = { $hint } is zero, which readers cannot obey.
publisher-skips-all = { $hint } leaves readers no time to check in.
publisher-xml = These lines fit the feed’s recent posts. They go inside <channel>, in place of any like them. An Atom feed can take the sy: lines, inside <feed>.
publisher-meaning = They tell readers:
publisher-skip-hours = Do not check { $hours } (GMT).
publisher-too-few = The feed has too few dated posts to suggest hints for it.
label-storage = cannot store
label-password = no password
because-storage = the last check could not be stored, as on a full disk, and would only be repeated
because-password-locked = its password is in a keyring that is locked
because-password-no-keyring = the keyring with its password cannot be reached, as happens under cron or ssh
because-password-not-stored = its password is not stored on this computer and must be entered again
reason-password = { $because }, so nothing is sent to the server.
attention-no-password = Its password is not stored on this computer.
label-away = waiting for you
because-away = you are away, and a check waits for you for up to three days
because-away-overflow = you are away, and a check waits for you only until articles could drop out of the feed
because-away-skip = you are away, and a check waits for you only until just before the time that the feed asks readers to skip
answer-away = The next check waits for your return, or else is { $moment }, because { $because }.
note-missed = Articles were probably missed between { $from } and { $to }: the feed posted more than it lists before it was checked again.
note-waited = No checks from { $from } to { $to }: you were away.
because-portal = this network wants you to log in on its own page first
because-proxy = the proxy cannot be used
because-finished = the publisher says that the feed is finished
because-host-down = the feeds of this host are all failing alike
because-quota = the requests that this host allows are used up for now
because-spacing = this host has refused requests before, and is now given { $span } between them
because-refused = { $count ->
    [one] the server refused the last request for this feed
   *[other] the server refused the last { $count } requests for this feed
}
reason-host-down = { $because }, so Betimes blames none of them and tries one now and then.
note-unreadable = { $hint } holds no valid value, so it is ignored.
publisher-unreadable = { $hint } holds no valid value, so readers cannot obey it.
attention-finished = The publisher says that nothing more will appear in this feed.
attention-found = This feed seems to have moved: its site now names { $address }.
attention-host-down = Its host has been down for { $span }, with all its feeds. { $detail }
attention-refused = For { $span }, the server has answered every request for this feed with “too many requests” or a demand to wait.
label-finished = finished
label-host-down = host is down
label-rate-limit = host’s limit
label-proxy = proxy is down
label-login = needs a login
label-forbidden = refused
label-not-found = not found
label-status = error { $code }
label-challenge = bot challenge
label-unresolved = unknown host
label-unreachable = no connection
label-insecure = TLS error
label-timeout = timed out
label-broken = broken answer
label-too-large = too large
label-redirect = bad redirect
label-not-a-feed = not a feed
span-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}

## Checks that depend on the reader, or on when a feed posts.

answer-or-return = Next check { $moment }, or when you return if you are away then, because { $because }.
note-if-away = If you stay away, the check is made { $moment } at the latest.
keep-checking = Keep checking
keep-checking-tip = Also check while you are away, as for a window on a second screen
keep-checking-on = Betimes now keeps checking while you are away.
because-usual-time = the publisher allows one check a day at most, which is best made just after the feed usually posts
because-away-usual-time = you are away, and the one check a day that the publisher allows is best made just after the feed usually posts
because-episodes = the podcast says that it has a new episode about { $often }
because-complete = the podcast says that it is complete, and so is checked only every two weeks
brief-today = today { $clock }

## What "Refresh all" answers. $ago is like "5 min ago".

refresh-nothing-new = Nothing new.
refresh-just-checked = Checked just now.
refresh-last-checked = Last checked { $ago }.

## Warnings, and what is no warning.

attention-never-worked = This feed has never worked. { $detail }
attention-stopped = It has posted nothing for { $span }, far longer than it ever has. The feed still answers, but it may have moved.
attention-missed = Articles have probably dropped out of this feed while Betimes was not checking it. To miss none, keep Betimes running in the background.
attention-missed-running = Articles have probably been missed: between two checks, this feed posted more than it lists.
note-quiet-since = The feed works, and has posted nothing since { $date }.
note-quiet = The feed works, and has long posted nothing.
note-dismissed = You dismissed this feed’s warning. It comes back if the trouble changes.
label-found = new address
label-stopped = stopped
label-missed = missed articles
label-moved = moved
label-contradicted = arrives late
cli-why-stopped = “betimes repair { $id }” looks for a new address, and “betimes dismiss { $id }” says that the feed is just quiet.
cli-why-found = “betimes repair { $id }” switches to that address.
cli-why-was-quiet = The feed was quiet when it last worked.
cli-why-week = Its week, in local time:
cli-no-warning = It has no warning.
error-other-page = Another page came in place of the article, perhaps a network’s login page, so the text is kept as it was.
error-round-panicked = A fault in Betimes cut the checks short. They go on in a minute, and the log has the details.
