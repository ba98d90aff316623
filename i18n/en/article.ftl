## In place of an image. A click opens the image in the browser.

body-image-loading = Loading the image
body-image-blocked = Remote images are blocked
body-image-failed = The image could not be loaded

## Links to what the window does not show. $site is a host name, such as example.org.

body-open-video = Watch the video on { $site }
body-open-audio = Listen on { $site }
body-open-frame = Open the embedded page on { $site }
body-open-drawing = See the drawing on { $site }
