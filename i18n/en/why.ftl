## The list of paces.

pace-follow-default = Default ({ $pace })

## On both Why and Schedule.

polling-check-now = Check now
polling-pause = Pause
polling-resume = Resume
polling-unsubscribe = Unsubscribe
polling-all-paused = All checks are paused, for every feed.
polling-resume-all = Resume all checks

## Why: the headings.

why-loading = Working out the answer…
why-rules = How the time was chosen
why-week = Its week
why-checks = Recent checks
why-address = Address and sharing
why-publisher = Write to the publisher…

## Why: what would change the answer.

why-pace = Pace
why-ignore-hints = Ignore its requests to wait
why-checking = Checking…
why-wake = Wake it
why-log-in = Log in…
why-login-needed = This feed needs a user name and password.
why-login-refused = The server did not accept the login of { $user }.

## Why: beside a rule, the time that it asks for.

why-step-now = now
why-step-never = no check
why-deciding = decides

## Why: the picture of the week.

# $pattern is one of the "pattern-" messages.
why-pattern = The feed { $pattern }.
why-legend-posts = Few to many posts
why-legend-skipped = Asks to be skipped
why-legend-checks = Coming checks, if nothing changes
why-legend-now = Now

## Why: recent checks. The last three headings have room for about nine letters.

why-column-time = Time
why-column-result = Result
why-column-new = New
why-column-size = Size
why-column-duration = Took
why-no-checks = No check is on record yet.
why-result-unchanged = Not modified
why-result-nothing-new = Fetched, nothing new
why-result-new = { $count ->
    [one] Found a new article
   *[other] Found new articles
}
why-detail = Technical detail
why-earlier = { $count ->
    [one] { $count } earlier check
   *[other] { $count } earlier checks
}
why-fewer-checks = Hide earlier checks
why-milliseconds = { $count } ms
why-seconds = { $count } s

## Why: the note for the publisher.

why-copy-note = Copy the note
why-copy-xml = Copy only the XML

## Schedule: the requests of the last seven days. $made and $hourly are numbers, already written out.

tally-counting = Counting requests…
tally-saving = { $percent }% fewer requests than hourly polling, while Betimes ran in the last 7 days.
tally-plain = Requests in the last 7 days.
tally-none = No requests in the last 7 days.
tally-brief = { $count ->
    [one] { $made } request in the last 7 days. Hourly polling would have made { $hourly }.
   *[other] { $made } requests in the last 7 days. Hourly polling would have made { $hourly }.
}
tally-ours = Betimes
tally-hourly = Hourly polling

## Schedule: the table. Headings and cells have room for about 15 letters.

table-title = Schedule
table-feed = Feed
table-next = Next check
table-reason = Reason
table-last-check = Last check
table-last-article = Newest article
table-health = Health
table-checking = checking…
table-due = due now
table-in-days = in { $count } days
table-never = none planned

health-gone = Gone
health-failing = Failing
# The feed's posts contradict its hints.
health-contradicted = Arrives late
health-moved = Moved
health-retrying = Retrying
health-unchecked = New
health-healthy = Healthy
health-paused = Paused

## Schedule: around the table.

table-filter = Filter by name, folder or address
table-filter-short = Filter
table-all = All feeds
table-attention = Need attention
table-counted = { $name } ({ $count })
table-no-match = No feed matches these filters.
table-show-all = Show all feeds
table-empty = Nothing is scheduled
table-empty-why = Once you have feeds, this page shows when each will be checked, and why.
table-add = Add a feed…
table-hint = Choose a feed to see why it is checked then, or tick several to change them together.
table-ticked = { $count } ticked
table-resume = Resume or wake
table-ignore-hints = Ignore hints
table-obey-hints = Obey hints
table-move = Move…
table-export = Export…
why-archive = Get its archive from a farm…
table-by-host = By host
host-feeds = { $count ->
    [one] { $count } feed
   *[other] { $count } feeds
}
host-spacing = { $span } between requests
host-quota = { $remaining } of { $allowance } requests left, renewed { $when }
host-allowance = allows { $allowance } in { $span }
host-held = asked for a pause, which ends { $when }
host-down = down, next try { $when }
health-host-down = Host down

## Why: the short answer. $clock is like "18:00", and $moment is that or like "tomorrow at 09:00".

why-servers-words = The server says: “{ $words }”
why-just-now = just now
why-about = about { $clock }
why-on-return = when you return
why-or-on-return = or when you return
why-at-the-latest = or else { $moment }
why-check-often = Check it every 15 minutes
why-just-quiet = It is just quiet
why-dismiss = Dismiss the warning
why-dismissed = The warning is dismissed until something changes.
why-warn-again = Show the warning again
why-group-fine = None of these feeds needs your attention.

## Schedule: warnings and pruning.

health-stopped = Stopped
health-missed = Missed articles
health-dismissed = Dismissed
health-quiet = Quiet
table-lifeless = Quiet or gone
table-review-lifeless = { $count ->
    [one] Review { $count } quiet or gone feed
   *[other] Review { $count } quiet or gone feeds
}
table-review-tip = Lists and ticks them. Nothing is removed until you choose Unsubscribe.
table-while-here = These times hold while you are here. Otherwise most checks wait until you return.
tally-others = Both figures include requests for pages, pictures, lists and sync: { $number }.
