## The feeds of platforms and of whole sites.

scope-all-videos = All the channel’s videos
scope-without-shorts = Videos without Shorts
scope-playlist = The playlist
scope-channel-of-video = The video’s channel
scope-releases = Releases
scope-commits = Commits
scope-tags = Tags
scope-popular-posts = The subreddit’s popular posts
scope-new-posts = All the subreddit’s new posts
scope-comments-on-post = Comments on this post
scope-posts-and-comments = Posts and comments
scope-posts-only = Posts only
cli-taken-feed = Taken: { $name }
cli-other-named-feed = Also available: { $name }, at { $address }
add-whole-site = This page has no feed of its own. What Betimes found is for the whole site.
cli-whole-site = That page has no feed of its own, so this is the whole site’s feed. To follow only the page, use: betimes add { $address } --page
error-consent-form = YouTube shows its consent form in place of this page. A channel’s address of the form youtube.com/channel/UC… works without it.
error-show-without-feed = Apple Podcasts has no public feed of this show. It may be only for subscribers, or only in Apple’s app.
error-platform-names-nothing = The site names no channel, show or account for this address. It may be private, removed or misspelt.
error-mail-address = This is not a web address. For an account on Mastodon, put an @ in front: @name@example.org.
