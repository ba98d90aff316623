## Following a page that has no feed

failure-page-no-list = Betimes sees no list of articles on this page.
failure-page-no-match = The page’s list of articles is no longer where it was.
failure-page-bad-selector = The selector is not valid CSS.
failure-page-needs-scripts = The page needs scripts to show its articles, and Betimes runs none.
failure-page-is-feed = This address gives a feed, and not a page.
failure-page-disallowed = The site’s robots.txt asks programs not to read this page.
failure-page-robots-unavailable = The server fails to give its robots.txt, so the page may not be read for now.
advice-page-no-match = The site has probably been redesigned, or the list is empty for now. Nothing else on the page is taken in its place.
advice-page-disallowed = Betimes obeys that, and reads the page again once robots.txt allows it.
label-page-changed = page changed
label-robots = barred by robots.txt
error-page-stays-here = “{ $title }” is a page with no feed, which an account’s server cannot read.
error-selector-finds-nothing = The selector “{ $selector }” finds no link with a title on this page.
sharing-followed-page = It is a page with no feed, which a farm cannot read.
why-page-selector = Betimes reads this page by the selector “{ $selector }”, and obeys the site’s robots.txt.
cli-why-choose-again = “betimes set { $id } --page” finds the list again.
cli-page-offer = { $error } To follow the page itself: { $command }
cli-page-list = The page is read by the selector “{ $selector }”, which finds:
cli-page-other-list = Another list ({ $count }): { $command }
cli-page-before = To go back to the earlier list: { $command }
page-intro = This page has no feed, but Betimes can follow its list of articles.
page-intro-by-choice = Betimes follows the page’s own list of articles, in place of a feed.
page-keeps-articles = Your articles, marks and stars stay.
page-heading = Choose the list for “{ $title }”
page-other-lists = Other lists on the page
page-selector = CSS selector of the articles or their links
page-use-selector = Use a CSS selector
page-follow = Follow this page
page-instead = Follow the page instead
page-use-list = Use this list
page-choose-again = Choose the list again
page-list-size = { $count ->
    [one] { $count } article
   *[other] { $count } articles
}
page-articles = { $count ->
    [one] { $count } article on this page
   *[other] { $count } articles on this page
}
attention-page-has-feed = The site now declares a feed, which is more reliable than its page: { $address }
page-use-feed = Switch to the feed…
undo-label-choose-list = choosing the list of { $what }
label-page-has-feed = has a feed
