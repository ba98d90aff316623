## Why a feed is checked when it is.

because-new = le flux n’a pas encore été récupéré
because-woken = vous avez réveillé le flux
because-clock = l’horloge a été reculée après la dernière vérification
because-rhythm = le flux { $pattern }
because-rhythm-burst = le flux vient de publier et d’autres articles pourraient suivre
because-rhythm-quiet = le flux peut publier de nouveau, bien qu’il soit silencieux depuis { $span }
because-was-quiet = le flux était silencieux la dernière fois qu’il a fonctionné
because-rhythm-lull = le flux { $pattern } et a peu de chances de publier en ce moment
because-rhythm-overflow = le flux publie si vite que des articles pourraient en sortir sans être vus
because-changed = la cadence est économe et la dernière vérification a trouvé du nouveau
because-unchanged = { $count ->
    [one] la cadence est économe et la dernière vérification n’a trouvé aucun changement
   *[other] la cadence est économe et les { $count } dernières vérifications n’ont trouvé aucun changement
}
because-interval = vous avez choisi un intervalle fixe de { $span }
because-dormant = le flux n’a pas changé depuis au moins 90 jours
because-error = { $count ->
    [one] la dernière vérification a échoué
   *[other] les { $count } dernières vérifications ont échoué
}
because-gone = l’éditeur indique que le flux a définitivement disparu
because-slow = { $seconds ->
    [one] le serveur a mis { $seconds } seconde à répondre, bien plus que d’habitude
   *[other] le serveur a mis { $seconds } secondes à répondre, bien plus que d’habitude
}
because-swollen = le flux a soudain atteint { $size }
because-offline = cet ordinateur semble hors ligne
because-retry = la dernière requête a échoué, peut-être à cause du réseau de cet ordinateur
because-paused = vous avez mis ce flux en pause
because-all-paused = vous avez mis toutes les vérifications en pause
because-cache = le serveur demande d’attendre { $span } avant de redemander
because-cache-day = le serveur demande d’attendre au moins un jour avant de redemander
because-ttl = l’éditeur demande d’attendre { $span } entre deux vérifications
because-syndication = l’éditeur indique que le flux est mis à jour { $often }
because-syndication-slots = l’éditeur indique que le flux est mis à jour { $often }, à heure fixe
because-late = rien de nouveau n’était paru à l’heure fixée par l’éditeur
because-retry-after = le serveur a demandé une pause dans toutes les requêtes
because-skip-hours = l’éditeur indique que rien ne paraît { $hours }
because-skip-days = { $zone ->
    [gmt] l’éditeur indique que rien ne paraît { $days } (GMT)
   *[local] l’éditeur indique que rien ne paraît { $days }
}
because-host-busy = le flux attend son tour derrière d’autres flux du même hôte
because-just-checked = le flux a été vérifié il y a moins de { $span }

## A clause, with what follows from it.

reason-plain = { $because }.
reason-wait = { $because } ; Betimes attend donc { $span }.
reason-wait-about = { $because } ; Betimes attend donc environ { $span }.
reason-dormant-weekly = { $because } ; Betimes le vérifie donc une fois par semaine.
reason-stopped = { $because } ; Betimes ne le vérifie donc plus tant que vous ne le demandez pas.
reason-detail = { $sentence } { $detail }

## The first line of Why.

# "Car", because "parce que" would have to elide before a vowel.
answer-next = Prochaine vérification { $moment }, car { $because }.
answer-now = Une vérification est prévue maintenant, car { $because }.
answer-overdue = Une vérification est prévue maintenant. { $reason }
answer-never = Aucune vérification n’est prévue, car { $because }.

## Under a feed’s name: about 30 characters at most.

line-next = vérification { $when }
line-due = à vérifier
line-with-cause = { $when } · { $cause }
line-skips = sauf { $days }
line-day-range = { $first }–{ $last }

## Two or three words, for a column.

label-new = pas encore vérifié
label-woken = réveillé
label-clock = horloge reculée
label-rhythm = ses habitudes
label-changed = vient de changer
label-unchanged = inchangé
label-interval = intervalle fixe
label-dormant = long silence
label-error = en échec
label-gone = disparu
label-slow = serveur lent
label-swollen = hausse de taille
label-offline = hors ligne
label-retry = nouvel essai
label-paused = en pause
label-ttl = délai demandé
label-late = en retard
label-retry-after = pause du serveur
label-skip-hours = heures exclues
label-skip-days = jours exclus
label-host-busy = attend son tour
label-just-checked = vérifié à l’instant

standing-active = Actif
standing-paused = En pause
standing-dormant = En sommeil
standing-gone = Disparu

pace-balanced = Équilibrée
pace-frugal = Économe
# "Tous les" or "toutes les" would depend on the unit.
pace-every = Intervalle de { $span }
pace-hourly = Toutes les heures
pace-daily = Tous les jours

## When a feed posts.

pattern-unknown = a trop peu d’articles datés pour savoir quand il publie
pattern-quiet = est silencieux depuis { $span }
pattern-often = publie environ { $often }
pattern-usual-often = { $usual } (environ { $often })
pattern-hours = publie en général entre { $from } et { $to }
pattern-days-hours = publie en général { $days } entre { $from } et { $to }
pattern-days = publie en général { $days }
pattern-around-days = publie en général { $days }, à peu de chose près

often-hour = { $count ->
    [1] une fois par heure
    [2] deux fois par heure
   *[other] { $count } fois par heure
}
often-day = { $count ->
    [1] une fois par jour
    [2] deux fois par jour
   *[other] { $count } fois par jour
}
often-week = { $count ->
    [1] une fois par semaine
    [2] deux fois par semaine
   *[other] { $count } fois par semaine
}
often-month = { $count ->
    [1] une fois par mois
    [2] deux fois par mois
   *[other] { $count } fois par mois
}
often-year = { $count ->
    [1] une fois par an
    [2] deux fois par an
   *[other] { $count } fois par an
}
# The span is always months or years.
often-every = une fois tous les { $span }

days-plural = { $day ->
    [1] le lundi
    [2] le mardi
    [3] le mercredi
    [4] le jeudi
    [5] le vendredi
    [6] le samedi
   *[7] le dimanche
}
days-listed = { $days }
days-weekdays = en semaine
days-weekends = le week-end
days-range = du { $first } au { $last }
hours-range = de { $from } à { $to }

## What a feed asks of readers.

asks-ttl = Attendre { $span } entre deux vérifications.
asks-syndication = Vérifier au plus { $often }.
asks-syndication-slots = Vérifier { $often }, à l’heure fixée.
asks-skip-hours = Ne pas vérifier { $hours }.
asks-skip-days = Ne pas vérifier { $days } (GMT).

## Hints that are not taken at their word.

note-capped = { $hint } demande une attente plus longue que Betimes n’en accepte : elle est ramenée à { $span }.
note-cache-capped = Le serveur demande une attente plus longue que Betimes n’en accepte d’un en-tête de cache : elle est ramenée à { $span }.
note-zero = { $hint } vaut zéro, ce qui n’a pas de sens : cette consigne est ignorée.
note-skips-all = { $hint } ne laisse aucun moment pour vérifier : cette consigne est ignorée.
note-switched-off = Vous avez choisi d’ignorer les consignes de ce flux. Une pause demandée par le serveur reste respectée.
note-contradicted = { $contradiction } Betimes attend comme demandé, et les articles arrivent donc en retard.
contradiction-wait = Le flux demande d’attendre { $span }, mais publie environ { $often }.
contradiction-skips = { $percent } % des articles récents du flux sont parus à des moments qu’il demande d’exclure.

attention-gone = L’éditeur indique que ce flux a définitivement disparu.
attention-failing = Toutes les vérifications échouent depuis { $span }. { $detail }
attention-moved = Ce flux a quitté l’adresse { $address }. Betimes utilise désormais la nouvelle.

## A note that the user can send to a publisher.

publisher-heading = À propos du flux { $address }
publisher-findings = Ce flux pourrait économiser de la bande passante, ou apporter ses articles plus tôt aux lecteurs :
publisher-no-findings = Aucun gaspillage de bande passante n’a été relevé dans la façon dont ce flux est servi.
publisher-unchecked = Il n’y a rien à dire de ce flux tant qu’aucune vérification n’a réussi.
publisher-no-validators = Le serveur n’envoie ni ETag ni Last-Modified, si bien que chaque vérification retélécharge tout le flux ({ $size }). Avec l’un de ces en-têtes, un flux inchangé ne coûte qu’une réponse vide « 304 Not Modified ».
publisher-validators-ignored = Le serveur envoie ETag ou Last-Modified, mais répond aux requêtes conditionnelles par tout le flux ({ $size }), même si aucun article n’a changé. Il pourrait répondre « 304 Not Modified ».
publisher-no-compression = Le flux est envoyé sans compression ({ $size }), même aux lecteurs qui acceptent gzip et Brotli.
publisher-no-hints = Le flux n’indique pas à quelle fréquence le vérifier : chaque lecteur doit le deviner.
publisher-zero = { $hint } vaut zéro, ce que les lecteurs ne peuvent pas respecter.
publisher-skips-all = { $hint } ne laisse aux lecteurs aucun moment pour vérifier.
publisher-xml = Ces lignes correspondent aux publications récentes du flux. Elles se placent dans <channel>, à la place des lignes semblables. Un flux Atom peut recevoir les lignes en « sy: », dans <feed>.
publisher-meaning = Elles disent aux lecteurs :
publisher-skip-hours = Ne pas vérifier { $hours } (GMT).
publisher-too-few = Le flux a trop peu d’articles datés pour qu’on puisse lui suggérer des consignes.
label-storage = stockage impossible
label-password = mot de passe illisible
because-storage = la dernière vérification n’a pas pu être enregistrée, comme sur un disque plein, et ne ferait que se répéter
because-password-locked = son mot de passe est dans un trousseau verrouillé
because-password-no-keyring = le trousseau qui contient son mot de passe est inaccessible, comme sous cron ou ssh
because-password-not-stored = son mot de passe n’est pas enregistré sur cet ordinateur et doit être ressaisi
reason-password = { $because } : rien n’est donc envoyé au serveur.
attention-no-password = Son mot de passe n’est pas enregistré sur cet ordinateur.
label-away = vous attend
because-away = vous n’êtes pas là, et une vérification vous attend jusqu’à trois jours
because-away-overflow = vous n’êtes pas là, et une vérification ne vous attend que tant qu’aucun article ne risque de quitter le flux
because-away-skip = vous n’êtes pas là, et une vérification ne vous attend que jusque peu avant la plage que le flux demande d’éviter
answer-away = La prochaine vérification attend votre retour, ou aura lieu { $moment }, car { $because }.
note-missed = Des articles ont sans doute été manqués entre { $from } et { $to } : le flux a publié plus qu’il n’en affiche avant la vérification suivante.
note-waited = Aucune vérification entre { $from } et { $to } : vous n’étiez pas là.
because-portal = ce réseau demande d’abord une connexion sur sa propre page
because-proxy = le proxy est inutilisable
because-finished = l’éditeur indique que le flux est terminé
because-host-down = les flux de cet hôte échouent tous de la même façon
because-quota = les requêtes que cet hôte autorise sont épuisées pour le moment
because-spacing = cet hôte a déjà refusé des requêtes, désormais espacées de { $span }
because-refused = { $count ->
    [one] le serveur a refusé la dernière requête pour ce flux
   *[other] le serveur a refusé les { $count } dernières requêtes pour ce flux
}
reason-host-down = { $because } : Betimes n’en pénalise aucun et en essaie un de temps en temps.
note-unreadable = { $hint } ne contient pas de valeur valide et est donc ignoré.
publisher-unreadable = { $hint } ne contient pas de valeur valide : les lecteurs ne peuvent pas le respecter.
attention-finished = L’éditeur indique que plus rien ne paraîtra dans ce flux.
attention-found = Ce flux semble avoir déménagé : son site indique désormais { $address }.
attention-host-down = Son hôte est en panne depuis { $span }, avec tous ses flux. { $detail }
attention-refused = Depuis { $span }, le serveur répond à toute requête pour ce flux par « trop de requêtes » ou demande d’attendre.
label-finished = terminé
label-host-down = hôte en panne
label-rate-limit = limite de l’hôte
label-proxy = proxy en panne
label-login = identifiants requis
label-forbidden = refusé
label-not-found = introuvable
label-status = erreur { $code }
label-challenge = test anti-robot
label-unresolved = hôte inconnu
label-unreachable = injoignable
label-insecure = erreur TLS
label-timeout = délai dépassé
label-broken = réponse tronquée
label-too-large = trop volumineux
label-redirect = mal redirigé
label-not-a-feed = pas un flux
span-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}

answer-or-return = Prochaine vérification { $moment }, ou à votre retour si vous n’êtes pas là, car { $because }.
note-if-away = Si votre absence dure, la vérification aura lieu au plus tard { $moment }.
keep-checking = Continuer à vérifier
keep-checking-tip = Vérifier aussi en votre absence, par exemple pour une fenêtre sur un second écran
keep-checking-on = Betimes vérifie désormais aussi en votre absence.
because-usual-time = l’éditeur permet au plus une vérification par jour, et le mieux est de la faire juste après l’heure habituelle des articles
because-away-usual-time = vous n’êtes pas là, et le mieux est de faire la seule vérification quotidienne permise juste après l’heure habituelle des articles
because-episodes = le podcast annonce un nouvel épisode environ { $often }
because-complete = le podcast se dit terminé, et n’est donc vérifié que toutes les deux semaines
brief-today = auj. { $clock }

refresh-nothing-new = Rien de nouveau.
refresh-just-checked = Vérifié à l’instant.
refresh-last-checked = Dernière vérification { $ago }.

attention-never-worked = Ce flux n’a jamais fonctionné. { $detail }
attention-stopped = Il n’a rien publié depuis { $span }, bien plus longtemps que jamais. Le flux répond encore, mais il a peut-être déménagé.
attention-missed = Des articles ont sans doute quitté ce flux pendant que Betimes ne le vérifiait pas. Pour n’en manquer aucun, laissez Betimes tourner en arrière-plan.
attention-missed-running = Des articles ont sans doute été manqués : entre deux vérifications, ce flux a publié plus qu’il n’en affiche.
note-quiet-since = Le flux fonctionne, et n’a rien publié depuis le { $date }.
note-quiet = Le flux fonctionne, et n’a rien publié depuis longtemps.
note-dismissed = Vous avez écarté l’avertissement de ce flux. Il reviendra si le problème change.
label-found = nouvelle adresse
label-stopped = arrêté
label-missed = articles manqués
label-moved = déménagé
label-contradicted = en retard
cli-why-stopped = « betimes repair { $id } » cherche une nouvelle adresse, et « betimes dismiss { $id } » indique que le flux est simplement calme.
cli-why-found = « betimes repair { $id } » passe à cette adresse.
cli-why-was-quiet = Le flux était silencieux la dernière fois qu’il a fonctionné.
cli-why-week = Sa semaine, en heure locale :
cli-no-warning = Il n’a aucun avertissement.
error-other-page = Une autre page est arrivée à la place de l’article, peut-être la page de connexion d’un réseau : le texte reste tel quel.
error-round-panicked = Une erreur de Betimes a interrompu les vérifications. Elles reprennent dans une minute, et le journal donne les détails.
