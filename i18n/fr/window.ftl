close = Fermer
cancel = Annuler
dismiss = Fermer
untitled = (sans titre)

## Starting.

no-display = Aucun affichage n’est disponible pour ouvrir la fenêtre. « betimes --help » donne les commandes qui s’en passent.
window-failed = Impossible d’ouvrir la fenêtre : { $detail }
cannot-start-title = Betimes ne peut pas démarrer
cannot-start = { $cause } Le profil se trouve dans { $folder }.
welcome = Bienvenue dans Betimes
welcome-why = Ajoutez les sites que vous aimez lire. Betimes apprend quand chacun publie, ne vérifie pas plus souvent que nécessaire et vous dit toujours quand aura lieu la prochaine vérification.

## The sidebar.

source-unread = Non lus
source-today = Aujourd’hui
source-starred = Favoris
source-all = Tous
source-hidden = Masqués
source-schedule = Planning
source-farms = Fermes
source-feeds = { $count } flux
sidebar-add = Ajouter
sidebar-checking = vérification en cours…

## The list.

search-placeholder = Rechercher
search-here = Ici
search-everywhere = Partout
search-clear = Effacer la recherche
list-articles = { $count ->
    [one] { $count } article
   *[other] { $count } articles
}
list-nothing-unread = Aucun non lu
list-checked = vérifié { $ago }
list-just-checked = vérifié à l’instant
list-also-in = aussi dans { $feeds }
list-mark-named-group-read = Marquer « { $name } » comme lu
list-arrived = { $count ->
    [one] { $count } nouvel article
   *[other] { $count } nouveaux articles
}
more-from-source-unread = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
} de cette source, { $unread ->
    [one] { $unread } non lu
   *[other] { $unread } non lus
}
empty-search = Aucun résultat
empty-still-searching = Recherche en cours…
empty-search-why = Aucun article ne correspond. Une recherche accepte "une expression", -{ "\u2060" }mot, OR, feed:, tag:, author:, is:unread et after:2025-03-01.
empty-search-here = Aucun article de « { $source } » ne correspond.
empty-search-widen = Rechercher partout
empty-starred = Aucun favori
empty-starred-why = Mettez un article en favori pour le garder ici sans limite de durée.
empty-hidden = Aucun article masqué
empty-hidden-why = Les articles masqués par une règle sont conservés ici.
empty-unread = Aucun article non lu
empty-unread-why = Vous avez tout lu. Les nouveaux articles s’affichent ici dès leur arrivée.
empty-read-hidden = Les articles lus ne sont pas affichés.
empty-today = Rien aujourd’hui
empty-today-why = Aucun article daté d’aujourd’hui n’est encore arrivé.
empty-feed = Pas encore d’articles
empty-feeds-why = Ces flux n’ont pas encore été vérifiés, ou n’ont rien publié.

## The article.

reader-empty = Aucun article sélectionné
reader-empty-why = Choisissez-en un dans la liste, ou appuyez sur N pour le prochain non lu. Appuyez sur ? pour voir toutes les touches.
reader-open-host = Ouvrir { $host }
reader-no-text = Le flux ne fournit pas de texte pour cet article.
reader-fetching = Récupération du texte intégral…
reader-images-blocked = Les images distantes sont bloquées.
reader-load-images = Les charger

## The status bar.

status-checking = Vérification : { $done } sur { $total }
status-paused = Toutes les vérifications sont en pause
status-offline = Cet ordinateur semble hors ligne. Aucun flux n’en est pénalisé.
status-try-again = Réessayer

## What happened.

copied = Copié.
undoing = Annulation…
undone = Annulé : { $change }.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-mark = Il n’y avait aucun article non lu à marquer.
no-more-unread = Il n’y a plus d’articles non lus.
marking-read = Marquage comme lus…
marked-read = { $count ->
    [one] { $count } article marqué comme lu.
   *[other] { $count } articles marqués comme lus.
}
marked-group-read = { $name } : { $sentence }
removed-one = Abonnement à « { $title } » supprimé. Ses favoris et ses articles étiquetés ou surlignés sont conservés.
feed-muted = « { $title } » n’apparaît plus dans Non lus ni dans Aujourd’hui.
feed-unmuted = « { $title } » apparaît de nouveau dans Non lus et Aujourd’hui.
removed-several = { $count } abonnements supprimés. Leurs favoris et leurs articles étiquetés ou surlignés sont conservés.
refresh-offline = Aucun serveur n’a répondu : cet ordinateur semble hors ligne.
refresh-one = { $count ->
    [0] { $title } : rien de nouveau.
    [one] { $title } : { $count } nouvel article.
   *[other] { $title } : { $count } nouveaux articles.
}
refresh-failed = La vérification de « { $title } » a échoué. { $cause }
refresh-held = Le flux « { $title } » n’a pas été vérifié. { $cause }
refresh-until = Il pourra être vérifié { $moment }.

## Parts of one sentence about several feeds, joined by commas.

refresh-new = { $count ->
    [one] { $count } nouvel article.
   *[other] { $count } nouveaux articles.
}
refresh-failures = { $count ->
    [one] { $count } flux n’a pas pu être vérifié.
   *[other] { $count } flux n’ont pas pu être vérifiés.
}

## Feeds that need attention.

attention-one = { $title } : { $trouble }
attention-review = Examiner
attention-several = { $count ->
    [one] { $count } flux demande votre attention.
   *[other] { $count } flux demandent votre attention.
}

## Commands, as menus, tooltips and the palette name them.

command-next = Article suivant
command-previous = Article précédent
command-next-unread = Article non lu suivant
command-read-on = Défiler, puis non lu suivant
command-page-up = Page précédente
command-next-source = Flux ou dossier suivant
command-previous-source = Flux ou dossier précédent
command-back = Retour
command-forward = Suivant
command-show-feed = Aller à « { $title } »
command-show-sidebar = Afficher les flux
command-show-list = Afficher la liste
command-hide-panes = Masquer la barre latérale et la liste
command-show-panes = Afficher la barre latérale et la liste
command-unfold = Déplier cette source
command-fold-day = Replier cette source
command-mark-read = Marquer lu
command-mark-unread = Marquer non lu
command-star = Mettre en favori
command-remove-star = Retirer des favoris
command-pick = Sélectionner l’article
command-unpick-current = Désélectionner l’article
command-open-link = Ouvrir le lien
command-copy-address = Copier l’adresse du lien
command-find-selection = Chercher dans cet article
command-search-selection = Chercher dans tous les articles
command-mute-feed = Exclure ce flux de Non lus et d’Aujourd’hui
command-unmute-feed = Inclure ce flux dans Non lus et Aujourd’hui
command-unsubscribe-from = Se désabonner de « { $title } »
reader-next-unread = Non lu suivant
command-show-new = Afficher les nouveaux articles
command-toggle-read = Marquer comme lu ou non lu
command-toggle-star = Mettre en favori ou retirer
command-unhide = Ne plus masquer cet article
command-open-in-browser = Ouvrir dans le navigateur
command-full-text = Récupérer le texte intégral
command-copy-article = Copier l’article
command-copy-selection = Copier la sélection
command-load-images = Charger ses images
command-copy-link = Copier son lien
command-zoom-in = Agrandir le texte
command-zoom-out = Réduire le texte
command-zoom-reset = Taille de texte normale
command-mark-all-read = Tout marquer comme lu
command-mark-above-read = Marquer ceux du dessus comme lus
command-mark-group-read = Marquer ce groupe comme lu
command-dense-list = Liste dense
command-comfortable-list = Liste aérée
command-group-by-day = Grouper par jour
command-group-by-feed = Grouper par flux
command-mark-older-read = Marquer les anciens comme lus
command-undo = Annuler
command-hide-read = Masquer les articles lus
command-show-read = Afficher les articles lus
command-oldest-first = Les plus anciens d’abord
command-newest-first = Les plus récents d’abord
command-fold = Replier par source et par jour
command-stop-folding = Ne plus replier
command-search = Rechercher
command-save-search = Enregistrer la recherche
command-forget-search = Supprimer cette recherche
command-check-now = Vérifier maintenant
command-refresh-all = Tout actualiser
command-stop = Arrêter
command-pause-all = Tout mettre en pause
command-resume-all = Reprendre les vérifications
command-why = Pourquoi ?
command-pause = Mettre en pause
command-resume = Reprendre
command-rename = Renommer…
command-move = Déplacer dans un dossier…
command-feed-settings = Réglages du flux…
command-archive = Récupérer ses archives…
command-export-selection = Exporter la sélection…
command-unsubscribe = Se désabonner
command-add = Ajouter un flux…
command-source-menu = Actions du flux ou du dossier…
command-list-menu = Affichage
command-article-menu = Plus
command-import = Importer une liste…
command-export = Exporter la liste…
command-follow = Suivre une ferme…
command-settings = Réglages…
command-rules = Règles…
command-backup = Sauvegarder ou restaurer…
command-shortcuts = Raccourcis clavier
command-palette = Accès rapide
command-quit = Quitter

## The palette and the sheet of keys.

palette-placeholder = Saisissez une commande, un flux ou un lien
palette-nothing = Aucune commande, aucun flux ni aucun lien ne porte ce nom.
palette-feed = flux
palette-folder = dossier
palette-search = recherche enregistrée
palette-link = Lien : { $words }
shortcuts-title = Raccourcis clavier
shortcuts-moving = Navigation
shortcuts-reading = Lecture
shortcuts-feeds = Flux
shortcuts-anywhere = Partout
shortcut-up-down = Se déplacer dans un volet
shortcut-left-right = Changer de volet, ou replier
shortcut-select-several = Sélectionner plusieurs flux ou articles
shortcut-tab = Bouton ou champ suivant
shortcut-escape = Fermer ou revenir
key-shift = Maj+{ $key }
key-ctrl = Ctrl+{ $key }
key-alt = Alt+{ $key }
key-space = Espace
key-tab = Tab
key-escape = Échap
command-redo = Rétablir
command-open-log = Ouvrir le journal
redoing = Rétablissement…
nothing-to-redo = Il n’y a rien à rétablir.
redone = Rétabli : { $change }.
undo-label-one = « { $title } »
undo-label-articles = { $count } articles
undo-label-feeds = { $count } flux
undo-label-read = marquage de { $what } comme lu
undo-label-unread = marquage de { $what } comme non lu
undo-label-star = ajout de { $what } aux favoris
undo-label-unstar = retrait de { $what } des favoris
undo-label-hide = masquage de { $what }
undo-label-unhide = réaffichage de { $what }
undo-label-rename = renommage de { $what }
undo-label-move = déplacement de { $what }
undo-label-adjust = modification des réglages de { $what }
undo-label-subscribe = abonnement à { $what }
undo-label-unsubscribe = désabonnement de { $what }
status-away = Les vérifications attendent votre retour
status-waited = Les vérifications ont attendu votre retour
