## Why a feed is shared, or left out. $reason is one of the first eleven sentences.

sharing-marked-public = You chose to share it.
sharing-ordinary = Nothing suggests that it is private.
sharing-listed-by-farm = A farm already publishes its address.
sharing-declared-by-page = A public page gives its address.
sharing-marked-private = You marked it private.
sharing-personal-key = Its address seems to hold a personal key.
sharing-login = It has a login, or had one.
sharing-wants-login = Its server asks for a login.
sharing-blocked = Its publisher asks that it not be listed.
sharing-inside-network = It is only reachable inside your network.
sharing-account-does-not-tell = Its account does not tell whether it has a login.
sharing-included = It is included when you share your list. { $reason }
sharing-left-out = It is left out when you share your list. { $reason }

## On the command line.

sharing-how-to = { $verdict } “betimes set { $id } --private false” shares it.
sharing-left-out-feed = Left out: { $title } (feed { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] { $count } feed was left out. “betimes set FEED --private false” shares it.
   *[other] { $count } feeds were left out. “betimes set FEED --private false” shares one.
}
