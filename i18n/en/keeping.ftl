## Versions of articles, kept pictures and downloads

error-no-such-version = Article { $id } has no version { $number }.
error-page-shortened = The page has lost most of its text, so the full text that was fetched before is kept.
cli-column-version = Version
cli-column-seen = First seen
cli-version-shown = (shown)
version-updated = Updated { $when }
version-shortened = Updated { $when }. The publisher removed much of the text, so this is the fuller version.
version-chosen = This is version { $number }, first seen { $when }.
command-versions = Show what changed
command-usual-version = Back to the article
versions-heading = What changed
versions-choose = Edit to show
versions-edit = From version { $old } to { $new } · { $when }
versions-read = Read version { $number }
versions-fuller = Much of the text is gone here, so version { $number } stays the one that is shown, searched and exported.
versions-same-words = The words, pictures and links are the same in both versions. Their layout may differ.
versions-more = Show more
versions-unchanged = { $count ->
    [one] One unchanged paragraph
   *[other] { $count } unchanged paragraphs
}
versions-spoken-removed = (removed: { $words })
versions-spoken-added = (added: { $words })
settings-profile-size = Your articles and their kept pictures take { $size }. Starred, tagged, highlighted, unread and imported articles always stay.
save-already = That file is already being saved.
save-renamed = Another download has that name, so this one is saved as { $name }.
unfinished-heading = Still saving
unfinished-question = { $count ->
    [one] { $names } is not saved yet. Closing the window stops the download.
   *[other] { $names } are not saved yet. Closing the window stops these downloads.
}
unfinished-stop = Stop and close
unfinished-keep = Keep saving
version-new-title = Its title is now “{ $title }”.
version-new-text = It now says: “{ $text }”
versions-pictures = Pictures
versions-media = Audio, video and files
versions-links = Links
versions-struck = Struck-through words
undo-label-rename-tag = renaming the tag “{ $name }”
undo-label-merge-tag = merging the tag “{ $name }” into another
error-page-in-place-of-file = The site sent a web page instead of the file, so nothing was saved. It may want you to log in.
error-import-filled-disk = The disk filled up before the import was finished. What it has stored so far is kept. Make room and run it again to finish it; nothing will be doubled.
import-would-count = { $format } list: { $added } to add, { $skipped } to skip, { $rejected } rejected.
