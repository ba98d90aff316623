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
list-fault-unknown-database = This database is not one of Liferea, Newsboat, RSS Guard 4 or QuiteRSS. Export an OPML file from your reader instead.
list-fault-unknown-version = This database is from a version of { $reader } that Betimes does not know. Export an OPML file from it instead.
list-fault-damaged-database = The database is damaged or cut short. If its reader is running, close that and try again.
list-fault-own-database = This is a Betimes profile or backup. Restore it instead.
list-fault-bad-zip = The zip file, or a file in it, is damaged, encrypted or cut short.
list-fault-unknown-zip = The zip file has neither a list of feeds nor starred articles.
list-fault-huge-file = The file is larger than the limit of { $limit }.
list-fault-huge-article = One of its articles is larger than the limit of 16 MB.
list-fault-too-many-articles = It has more articles than the limit of { $limit }.
import-holds =
    { $count ->
        [one] It holds one article. With a star: { $starred }.
       *[other] It holds { $count } articles. With a star: { $starred }.
    }
import-unpacked =
    { $count ->
        [one] One article added. New stars: { $starred }.
       *[other] { $count } articles added. New stars: { $starred }.
    }
export-starred-done =
    { $count ->
        [one] Wrote one starred article to { $path }.
       *[other] Wrote { $count } starred articles to { $path }.
    }
