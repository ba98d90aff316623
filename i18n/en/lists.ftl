## Why a file or address gave no subscription list.

list-fault-empty = There is nothing in it.
list-fault-web-page = This is a web page, not a list of feeds.
list-fault-feed = This is a single feed, not a list of feeds. Add it as a feed instead.
list-fault-too-large = The list is larger than the limit of { $limit }.
list-fault-too-many = The list has more entries than the limit of { $limit }.
list-fault-too-deep = The list nests more levels than the limit of { $limit }.
list-fault-unknown-format = This is neither an XSAF nor an OPML list: no feed address starting with http:// or https:// was found where those formats keep one.
list-fault-cut-short = The list stops before its end. It may not have been saved or downloaded in full.
list-fault-json = The list is not valid JSON: see line { $line }, column { $column }.
list-fault-xml = The list is OPML, but its markup is too damaged to read. Look for a missing quotation mark or angle bracket.
list-fault-needs-header = The columns are not in the order title, site, feed. Add a first row that names them: SITE_TITLE, SITE_URL and FEED_URL, in the order that the file uses.
list-fault-open-quote = A quotation mark on line { $line } is never closed.
list-fault-encoding = Line { $line } has characters that cannot be read. Save the list as UTF-8 and try again.

## One bad entry. $entry is its title or address.

list-rejected-no-address = { $entry }: there is no feed address.
list-rejected-bad-address = { $entry }: the feed address is not a whole web address, such as https://example.org/feed.
list-rejected-not-web = { $entry }: the feed address does not start with http:// or https://.
list-rejected-private = { $entry }: a public list may not name a private address.
