## Why a request failed.

failure-unresolved = The name { $host } could not be found.
failure-unreachable = No connection could be made to { $host }.
failure-tls = A secure connection could not be set up.
failure-proxy = The proxy could not be used.
failure-timeout = The server took too long to answer.
failure-broken = The answer was cut off or garbled.
failure-status-login = The server asks for a user name and password (401).
failure-status-forbidden = The server refuses access (403).
failure-status-not-found = The server has nothing at this address (404).
failure-status-gone = The server says that it is gone for good (410).
failure-status-too-many = The server says that it gets too many requests (429).
failure-status-server = The server has a problem of its own ({ $code }).
failure-status-other = The server gave an unexpected answer ({ $code }).
failure-too-large = The answer is larger than the limit of { $limit }.
failure-too-many-redirects = The address redirects more than ten times.
failure-bad-redirect = The address redirects to something that is not a web address.
failure-private-address = A public site may not send Betimes to the private address { $host }.
failure-host-held = { $host } has asked for a pause, which ends { $moment }.
failure-local = A working file could not be written on this computer.
failure-empty = The answer is empty.
failure-web-page = The answer is a web page, not a feed.
failure-not-a-feed = The answer is not an RSS, Atom or JSON feed.
failure-malformed = The feed is too damaged to read.
failure-too-deep = The feed nests more than 256 levels deep.
failure-farm-web-page = The farm answered with a web page instead of its list.
failure-farm-not-a-list = The farm’s answer is not a list of feeds.
failure-farm-huge = The farm’s list is too large.
failure-farm-empty = The farm lists no feeds.

## Why a farm is not being asked now.

farm-reason-interval = A farm is asked at most once every 2 hours.
farm-reason-gone = The farm says that its list is gone for good.
farm-reason-error = { $cause } Betimes will ask again, less and less often.

## Files. The first four end the two sentences below them.

file-missing = there is no such file or folder
file-denied = permission is denied, or the disk is read-only
file-disk-full = the disk is full
file-is-folder = it is a folder
error-reading = Cannot read { $path }: { $cause }.
error-writing = Cannot write { $path }: { $cause }.
error-inside-profile = { $path } is the profile’s own database. Choose another file.
password-in-file = No keyring is available, so the password is kept in { $path }, which only you can read.

## The profile.

error-no-home = There is no home folder to keep the profile in. Name a folder with --data-dir.
store-disk-full = The disk is full, so the change could not be saved. What was stored before is safe.
store-unwritable = The profile cannot be written to: it is read-only, or permission is denied.
store-busy = Another program is keeping the profile locked. Try again in a moment.
store-damaged = The profile’s database is damaged ({ $detail }). It has been left as it is. Restore a backup with “betimes restore”; your subscriptions are also in the profile’s “copies” folder.
store-newer = This was written by a newer version of Betimes (format { $format }), and has been left as it is. Update Betimes to open it.
store-not-a-backup = This file is not a Betimes backup, or it is damaged. Nothing has been changed.
store-other = The profile could not be read or written: { $detail }

## Commands.

error-bad-address = This is not a web address. Try one like example.org or https://example.org/feed.
error-request = Could not use { $url }. { $cause }
error-no-feed-on-page = This is a web page, and it links to no feed.
error-already-subscribed = You are already subscribed to this feed, as “{ $title }”.
error-no-such-feed = No feed matches “{ $text }”.
error-ambiguous-feed = “{ $text }” matches { $count } feeds, including { $titles }. Give an id or more of the title.
error-no-such-article = There is no article { $id }.
error-no-such-rule = There is no rule { $id }.
error-empty-rule = A rule needs some text to look for.
error-no-such-farm = You do not follow this farm.
error-already-followed = You already follow { $name }.
error-no-farm-lists-feed = None of the farms that you follow lists this feed.
error-farm-refuses = The farm { $name } does not allow its archives to be copied.
error-bad-archive = The farm’s file is not an article database, is damaged, or is past the limits. Nothing has been changed.
error-no-article-link = This article has no page of its own.
error-no-main-text = No article text was found on the page, so the feed’s own text is kept.
error-bad-proxy = A proxy’s address starts with http://, https://, socks5:// or socks5h://.
error-password-in-proxy = Settings never hold a password. Give a proxy that needs one in the ALL_PROXY environment variable.
error-listening = Cannot listen on { $address }: { $detail }
error-opening-link = The link could not be opened: { $detail }
error-link-refused = Only web and mail links are opened.

## Outside the window.

digest-title = Betimes digest
digest-description = Recent articles, one item for each source and day.
more-from-source = { $count } more from this source
notification-title = { $count ->
    [one] { $count } new article
   *[other] { $count } new articles
}
failure-proxy-variable = The variable { $name } names a proxy that cannot be used, so no request was made. It takes http://, https://, socks5:// or socks5h:// in lower case, with signs such as # in a password percent-encoded.
failure-internal = A fault in Betimes itself cut the check short.
error-in-use = The damaged profile is open in another Betimes, which would go on writing to the old file. Close its window and stop “watch” and “serve”, then restore again. Nothing has been changed.
error-restored = A backup has just been restored, so this change was not made.
failure-certificate-expired = The server’s certificate has expired.
failure-certificate-early = The server’s certificate is not valid yet.
failure-certificate-name = The server’s certificate is for another name.
failure-certificate-self-signed = The server’s certificate is self-signed.
failure-certificate-issuer = The server’s certificate comes from an issuer that this computer does not trust.
failure-challenge = The server answers with a challenge for robots instead of the feed.
failure-status-portal = This network wants you to log in on its own page first (511).
advice-forbidden = Either the feed is for members, or the site blocks feed readers or your network. Betimes does not pose as a browser, so only a login or the publisher can help.
advice-challenge = Only a browser can pass it. The publisher can exempt the feed’s address in the site’s firewall.
advice-certificate-dates = If this computer’s date is right, the publisher has to replace it.
advice-certificate-trust = If you trust the server, add the certificate to those of your system.
advice-moved = The feed may have moved. Its articles and marks stay when you give it a new address.
error-no-site = This feed has never said where its site is, so there is no page to look at. Give it a new address instead.
error-same-address = The site still names the address that this feed has.
