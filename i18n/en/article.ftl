## In place of an image. A click opens the image in the browser.

body-image-loading = Loading the image
body-image-blocked = Remote images are blocked
body-image-failed = The image could not be loaded

## Links to what the window does not show. $site is a host name, such as example.org.

body-open-frame = Open the embedded page on { $site }
body-video = Video
body-audio = Audio
body-watch = Watch
body-listen = Listen
body-save = Save…
body-animate = Play
body-copy-code = Copy the code

## Around the text.

reader-comments = Comments
reader-full-text = Full text
reader-own-text = Show the feed’s own text
command-view-pictures = View the pictures
command-play = Play the episode or video
command-show-cards = Show as cards
command-show-rows = Show as a list
command-close-article = Close the article

## The viewer of pictures.

viewer-place = { $number } of { $count }
viewer-previous = Previous picture
viewer-next = Next picture
viewer-zoom-in = Zoom in
viewer-zoom-out = Zoom out
viewer-fit = Fit to the window
viewer-copy = Copy the picture
viewer-save = Save the picture
viewer-open = Open in the browser
viewer-not-copied = The picture could not be copied: { $detail }

## Saving an episode, a video or a picture.

save-heading = Save to a file
save-start = Save
save-done = Saved as { $path }.

## Under an article in the terminal.

show-duration = Duration: { $duration }
show-categories = Categories: { $names }
show-comments = Comments: { $address }
