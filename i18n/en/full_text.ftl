full-text-not-a-page = The link leads to a file and not to a web page, so the feed’s own text is kept.
full-text-consent-page = The site asks for consent to cookies before it shows the article, so the feed’s own text is kept.
full-text-login-page = The site wants a login or a subscription for the article, so the feed’s own text is kept.
full-text-bot-check = The site checks for bots, and shows the article only to a browser, so the feed’s own text is kept.
full-text-home-page = The site showed its home page or a list in place of the article, so the feed’s own text is kept.
full-text-not-found = The site says that the article’s page is missing, so the feed’s own text is kept.
full-text-shorter = The page has less of the article than the feed, so the feed’s own text is kept.
full-text-lacks-picture = The page has only a few words around the article’s picture, so the feed’s own text is kept.
