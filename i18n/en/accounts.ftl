account-kind-greader = Google Reader API
account-kind-miniflux = Miniflux API
account-fault-no-api = No Miniflux, FreshRSS or Google Reader API was found at this address. Use the address at which you open the server in a browser.
account-fault-redirected = This address redirects to { $address }, and a password never follows a redirect. If the server is there, sign in at that address.
account-fault-displaced = The API did not answer at the account’s address, as happens while a server restarts behind a proxy. If the server has moved, sign in again at its new address.
account-fault-now-redirected = The account’s address redirected to { $address }, as a proxy or a login page may do for a while. If the server has moved there, sign in again at that address.
account-fault-api-off = The server’s API is switched off. In FreshRSS, an administrator ticks “Allow API access” under Authentication.
account-fault-login = The server refused the user name or password.
account-fault-login-miniflux = Miniflux refused the user name or password. Its own API takes your web password, or an API key, which works even where a web server drops the Authorization header. Its Google Reader API has another password, and is switched off until you set that under Settings, Integrations.
account-fault-login-freshrss = FreshRSS refused the user name or password. It wants the API password from your profile there, not your web password.
account-fault-login-changed = The server no longer accepts the password: it was changed, the API was switched off, or the server was reinstalled. Your marks wait here until you sign in again.
account-fault-header = The login works, but the web server in front drops the Authorization header, so every other request is refused. With Apache, “CGIPassAuth On” passes it on.
account-fault-keyring-locked = The account’s password is in a keyring that is locked.
account-fault-no-keyring = The keyring with the account’s password cannot be reached, as happens under cron or ssh.
account-fault-not-stored = The account’s password is not stored on this computer.
account-fault-garbled = The server’s answer is not what its API should give.
account-fault-intercepted = Something in front of the server, such as a proxy or a login page, answered in its place (HTTP { $status }). If this lasts, let the API’s requests through there, and check the password.
account-fault-change-not-stored = The server accepted the change, but does not show it. Its database may be full or read-only.
account-fault-stars-out-of-reach = Unsubscribing would delete starred articles on the server that could not be fetched first. If FreshRSS hides the feed, show it again there.
account-fault-refused = The server refused, and gave no cause (HTTP { $status }).
account-fault-refused-saying = The server refused: “{ $words }”
sync-wait-unfinished = The last sync has not come to its end.
sync-wait-unsent = There are changes to send.
sync-wait-interval = The server is asked every 15 minutes while you read, and soon after you mark something.
sync-wait-away = You are away, and the sync waits for your return.
sync-wait-paused = You paused all checks.
sync-wait-held = The server asked for a pause in all requests.
sync-wait-trouble = The last sync failed. { $cause }
sync-next = Next sync { $moment }. { $reason }
sync-due = A sync is due now. { $reason }
sync-stopped = No sync is planned. { $reason }
sync-progress = Syncing: { $done } of { $total }
sync-done = In step. New articles: { $new }. Marks sent: { $sent }, received: { $taken }.
sync-done-in-part = Not everything is in step. New articles: { $new }. Marks sent: { $sent }, received: { $taken }.
sync-reinstalled = The server seems to have been reinstalled, emptied or restored from a backup. Its articles were matched with yours afresh, and it gets your marks again. Every article and star here is kept.
sync-lost-feeds =
    { $count ->
        [one] One feed that it no longer has is checked from here, until you move it back.
       *[other] { $count } feeds that it no longer has are checked from here, until you move them back.
    }
sync-marks-refused =
    { $count ->
        [one] The server refused one mark, or did not store it. It stays here, and is sent again later.
       *[other] The server refused { $count } marks, or did not store them. They stay here, and are sent again later.
    }
sync-rejected = “{ $title }” could not be added or changed on the server. { $cause }
sync-not-subscribed = “{ $title }” could not be added on the server. { $cause }
sync-not-unsubscribed = “{ $title }” could not be unsubscribed on the server. { $cause }
sync-not-renamed = “{ $title }” could not be renamed on the server. { $cause }
sync-not-filed = “{ $title }” could not be moved to its folder on the server. { $cause }
sync-taken-back = After three tries, the change has been taken back here.
sync-more-rejected = Further feeds that it refused: { $count }.
sync-feeds-removed = No longer on the server, and so removed here: { $titles }. Starred articles stay.
sync-feeds-kept = No longer on the server, and now checked from here: { $titles }. You can unsubscribe here too, or move them back.
sync-marks-given-way = Marks that were not sent, because they may have arrived earlier and been changed on another device since: { $count }. The server’s marks apply.
sync-folder-respelled = The server has a label called “{ $folder }”, so the folder is called “{ $name }” there.
stars-in-question =
    { $count ->
        [one] One article that is starred here has no star on the server. Did you remove it on another device? It stays here until you decide.
       *[other] { $count } articles that are starred here have no star on the server. Did you remove them on another device, or was the server restored from a backup? They stay here until you decide.
    }
stars-and-more = and { $count } more
stars-keep = Keep and send again
stars-remove = Remove here too
stars-kept = Stars kept: { $count }.
stars-removed = Stars removed: { $count }.
stars-only-here =
    { $count ->
        [one] One starred article is not on the server, so your other devices do not get its star. It stays here.
       *[other] { $count } starred articles are not on the server, so your other devices do not get their stars. They stay here.
    }
unsubscribing-on-server = The next sync unsubscribes on { $account } too, after fetching the stars from there. The server and your other devices then lose those starred articles.
account-about =
    { $count ->
        [one] { $user } at { $address } · { $kind } · one feed
       *[other] { $user } at { $address } · { $kind } · { $count } feeds
    }
account-unsent =
    { $count ->
        [one] The marks of one article wait to be sent.
       *[other] The marks of { $count } articles wait to be sent.
    }
account-unsent-refused = { $unsent } Refused by the server so far: { $refused }.
account-unsent-hidden = Articles whose marks wait until the server shows their hidden feed again: { $count }.
account-duplicates =
    { $count ->
        [one] One of your feeds is on the server too. Its articles now come from there, and merging it shares your marks, keeping those of both sides.
       *[other] { $count } of your feeds are on the server too. Their articles now come from there, and merging them shares your marks, keeping those of both sides.
    }
account-merged =
    { $count ->
        [one] Merged one feed.
       *[other] Merged { $count } feeds.
    }
account-moved =
    { $count ->
        [one] Moved one feed to the account.
       *[other] Moved { $count } feeds to the account.
    }
account-removed = Removed the account “{ $name }”. Nothing has changed on its server.
account-feeds-kept =
    { $count ->
        [one] Its one feed is now checked from here.
       *[other] Its { $count } feeds are now checked from here.
    }
account-feeds-removed =
    { $count ->
        [one] Its one feed is gone from here, and starred articles stay.
       *[other] Its { $count } feeds are gone from here, and starred articles stay.
    }
account-never-sent =
    { $count ->
        [one] The marks of one article never reached the server.
       *[other] The marks of { $count } articles never reached the server.
    }
account-signing-in = Signing in…
server-untold = { $account } checks this feed, not Betimes. The server does not tell when it does, or whether it succeeds.
server-planned = { $account } checks this feed, not Betimes.
server-queued = { $account } checks this feed, and has it in its queue. By default the server works through that once an hour.
server-failing =
    { $count ->
        [one] The last check by { $account } failed. After three failures the server stops.
       *[other] The last { $count } checks by { $account } failed. After three failures the server stops.
    }
server-stopped = { $account } has stopped checking this feed, after { $count } failures in a row, and stays so until it is asked again.
server-disabled = This feed is disabled on { $account }, so the server does not check it.
server-joining = This feed is handed to { $account } with the next sync.
server-hidden = { $account } still has this feed, but hides it from other programs. No new articles come, and your marks wait here until it is shown again.
server-duplicate = { $account } has this feed too, so its articles come from there. Your marks stay here until you merge the two.
server-sync = Its articles come here when { $account } is synced. { $reason }
server-last-check = Its last check was { $moment }.
server-next-check = Its next check is { $moment } at the earliest.
server-error = It says: “{ $words }”
label-server = checked by { $account }
label-server-queued = in the server’s queue
label-server-failing = failing on the server
label-server-stopped = the server has stopped
label-server-disabled = disabled on the server
label-server-joining = moving to the server
label-server-hidden = hidden on the server
label-server-duplicate = also on the server
label-server-cut-off = not syncing
attention-server-stopped = The server has stopped checking this feed.
error-no-such-account = There is no account “{ $text }”.
error-ambiguous-account = That could be { $names }.
error-account-name-taken = Another account or a folder is already called “{ $name }”.
error-served = { $account } checks “{ $title }”, not Betimes. Change that on the server, or have the feed checked from here first.
error-login-stays-here = “{ $title }” has a login, which Betimes does not hand to a server. Add the feed on the server’s own pages, or keep it here.
cli-count-served = { $count } left to a server
cli-account-added = Signed in to { $name } (account { $id }, { $kind }).
cli-no-accounts = You have no account. “betimes account add URL --user NAME” adds one.
cli-sync-feeds = Feeds added: { $count }.
cli-merge-hint = “betimes account merge” does that.
cli-stars-hint = “betimes account stars” lists them. With --keep it sends them again, and with --remove it removes them here too.
cli-no-stars-in-question = No stars wait for your decision.
cli-password-hint = “betimes account add” with the same address and user takes the password.
cli-why-server-stopped = “betimes refresh { $id }” asks the server again, and “betimes account release { $id }” polls the feed from here.
command-accounts = Accounts…
command-sign-in = Sync with Miniflux or FreshRSS…
accounts-heading = Accounts
accounts-about = With an account on Miniflux, FreshRSS or a server like them, your feeds, read marks and stars are the same on every device, and only the server checks the feeds.
accounts-add = Add an account…
accounts-syncing = Syncing…
accounts-merge = Merge
accounts-sign-in-again = Sign in again…
accounts-move-all = Move my feeds there…
accounts-move-question =
    { $count ->
        [one] One feed is checked from here. The server will check it instead, and get its marks.
       *[other] { $count } feeds are checked from here. The server will add them, one a second, and get their marks. Any that it cannot fetch stay here.
    }
accounts-remove = Remove…
accounts-remove-question = Removing the account changes nothing on its server, and your starred articles stay. What should become of its feeds?
accounts-keep-feeds = Keep them here
accounts-drop-feeds = Remove them too
sign-in-heading = Sign in to a sync server
sign-in-address = The server’s address
sign-in-password-hint = For Miniflux, your password or an API key. For FreshRSS, the API password from your profile.
sign-in-name = Name in the sidebar
sign-in-name-hint = The server’s name
sign-in-submit = Sign in
checked-by = Checked by
checked-by-here = This computer
add-on-server = The server fetches the feed, and it is then on all your devices.
status-not-syncing = { $name } is not syncing
status-reinstalled = { $name } has started afresh
status-lost-stars = { $name } has lost stars
status-duplicates = { $name } has some of your feeds too
why-server-stopped = The server does not start again by itself.
why-ask-server = Ask it again
why-poll-here = Check it from here
why-needs-sign-in = The account needs your password.
why-lost = Your account’s server has lost this feed, so it is checked from here.
why-apart = You chose to have this feed checked from here, so its marks are not synced.
why-hand-over = Hand it to the server
welcome-move-in = Move in from { $reader }…
import-submit = Import
import-only-articles = This file has only articles. Those of feeds that you do not have are kept under Starred, without subscribing.
import-all-read = Start with everything read
import-unpacking = Importing…
export-starred = Starred articles, for other readers (JSON)
export-starred-heading = Export starred articles
