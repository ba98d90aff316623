background-heading = In the background
background-setting = Keep running when the window is closed
background-hint = Notifications keep coming. Launch Betimes to bring the window back; Quit ends it for good.
background-login = Start at login, without the window
background-login-failed = Starting at login could not be changed: { $cause }
background-offer = Notifications stop when you close the window, unless Betimes keeps running.
background-accept = Keep running
background-on = Betimes will keep running when its window is closed.
cli-error-background = --background takes no command.
tray-open = Open Betimes
notification-from = { $articles }: { $feeds }
notification-open = Read
chooser-open = Choose a file
chooser-save = Save as
spoken-undescribed = No description
spoken-feeds = Feeds
spoken-article = Article
spoken-unread-count =
    { $count ->
        [one] { $count } unread
       *[other] { $count } unread
    }
spoken-next-check = next check: { $when }
spoken-trouble = needs attention
spoken-folder-open = open folder
spoken-folder-closed = closed folder
spoken-unread = unread
spoken-starred = starred
spoken-new = new
spoken-choice = { $name }: { $chosen }, drop-down
spoken-heading = { $title }, heading level { $level }
spoken-show = Show
spoken-following = Following
