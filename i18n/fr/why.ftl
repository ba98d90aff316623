## The list of paces.

pace-follow-default = Par défaut ({ $pace })

## On both Why and Schedule.

polling-check-now = Vérifier maintenant
polling-pause = Mettre en pause
polling-resume = Reprendre
polling-unsubscribe = Se désabonner
polling-all-paused = Les vérifications sont en pause pour tous les flux.
polling-resume-all = Reprendre les vérifications

## Why: the headings.

why-loading = Calcul de la réponse…
why-rules = Comment l’heure a été choisie
why-week = Sa semaine
why-checks = Vérifications récentes
why-address = Adresse et partage
why-publisher = Écrire à l’éditeur…

## Why: what would change the answer.

why-pace = Cadence
why-ignore-hints = Ignorer ses demandes d’attente
why-checking = Vérification…
why-wake = Le réveiller
why-log-in = Se connecter…
why-login-needed = Ce flux exige un nom d’utilisateur et un mot de passe.
why-login-refused = Le serveur a refusé les identifiants de « { $user } ».

## Why: beside a rule, the time that it asks for.

why-step-now = maintenant
why-step-never = pas de vérification
why-deciding = l’emporte

## Why: the picture of the week.

why-pattern = Le flux { $pattern }.
why-legend-posts = Volume publié
why-legend-skipped = Exclu par l’éditeur
why-legend-checks = Vérifications prévues, si rien ne change
why-legend-now = Maintenant

## Why: recent checks.

why-column-time = Date
why-column-result = Résultat
why-column-new = Nouveaux
why-column-size = Taille
why-column-duration = Durée
why-no-checks = Aucune vérification n’a encore été consignée.
why-result-unchanged = Non modifié
why-result-nothing-new = Téléchargé, rien de nouveau
why-result-new = { $count ->
    [one] Un nouvel article
   *[other] De nouveaux articles
}
why-detail = Détail technique
why-earlier = { $count ->
    [one] { $count } vérification antérieure
   *[other] { $count } vérifications antérieures
}
why-fewer-checks = Masquer les vérifications antérieures
why-milliseconds = { $count } ms
why-seconds = { $count } s

## Why: the note for the publisher.

why-copy-note = Copier la note
why-copy-xml = Copier le XML seul

## Schedule: the requests of the last seven days.

tally-counting = Décompte des requêtes…
tally-saving = { $percent } % de requêtes en moins qu’à raison d’une par heure, pendant que Betimes tournait ces 7 derniers jours.
tally-plain = Requêtes des 7 derniers jours.
tally-none = Aucune requête ces 7 derniers jours.
tally-brief = { $count ->
    [one] { $made } requête ces 7 derniers jours, contre { $hourly } en vérifiant toutes les heures.
   *[other] { $made } requêtes ces 7 derniers jours, contre { $hourly } en vérifiant toutes les heures.
}
tally-ours = Betimes
tally-hourly = Toutes les heures

## Schedule: the table.

table-title = Planning
table-feed = Flux
table-next = Prochaine vérif.
table-reason = Raison
table-last-check = Dernière vérif.
table-last-article = Dernier article
table-health = État
table-checking = vérification…
table-due = maintenant
table-in-days = dans { $count } jours
table-never = aucune prévue

health-gone = Disparu
health-failing = En échec
health-contradicted = En retard
health-moved = Déplacé
health-retrying = Nouvel essai
health-unchecked = Nouveau
health-healthy = Normal
health-paused = En pause

## Schedule: around the table.

table-filter = Filtrer par nom, dossier ou adresse
table-filter-short = Filtrer
table-all = Tous les flux
table-attention = À surveiller
table-counted = { $name } ({ $count })
table-no-match = Aucun flux ne correspond à ces filtres.
table-show-all = Afficher tous les flux
table-empty = Rien n’est prévu
table-empty-why = Dès que vous aurez des flux, cette page indiquera quand chacun sera vérifié, et pourquoi.
table-add = Ajouter un flux…
table-hint = Choisissez un flux pour son détail, ou cochez-en plusieurs pour les modifier.
table-ticked = { $count ->
    [one] { $count } coché
   *[other] { $count } cochés
}
table-resume = Reprendre ou réveiller
table-ignore-hints = Ignorer les consignes
table-obey-hints = Suivre les consignes
table-move = Déplacer…
table-export = Exporter…
why-archive = Récupérer ses archives dans une ferme…
table-by-host = Par hôte
host-feeds = { $count ->
    [one] { $count } flux
   *[other] { $count } flux
}
host-spacing = { $span } entre les requêtes
host-quota = { $remaining } requêtes restantes sur { $allowance }, renouvelées { $when }
host-allowance = en autorise { $allowance } en { $span }
host-held = a demandé une pause, qui finit { $when }
host-down = en panne, prochain essai { $when }
health-host-down = Hôte en panne

why-servers-words = Le serveur dit : « { $words } »
why-just-now = à l’instant
why-about = vers { $clock }
why-on-return = à votre retour
why-or-on-return = ou à votre retour
why-at-the-latest = sinon { $moment }
why-check-often = Vérifier toutes les 15 minutes
why-just-quiet = Il est simplement calme
why-dismiss = Écarter l’avertissement
why-dismissed = L’avertissement est écarté jusqu’à ce que quelque chose change.
why-warn-again = Rétablir l’avertissement
why-group-fine = Aucun de ces flux ne demande votre attention.

health-stopped = Arrêté
health-missed = Articles manqués
health-dismissed = Écarté
health-quiet = Calme
table-lifeless = Calmes ou disparus
table-review-lifeless = { $count ->
    [one] Revoir { $count } flux calme ou disparu
   *[other] Revoir { $count } flux calmes ou disparus
}
table-review-tip = Les affiche et les coche. Rien n’est retiré avant que vous choisissiez « Se désabonner ».
table-while-here = Ces heures valent tant que vous êtes là. Sinon, la plupart des vérifications attendent votre retour.
tally-others = Les deux chiffres comptent les requêtes de pages, d’images, de listes et de synchronisation : { $number }.
