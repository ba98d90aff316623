## The sidebar.

source-recent = Lus récemment
sidebar-left-out =
    { $count ->
        [one] Afficher { $count } flux déjà lu
       *[other] Afficher { $count } flux déjà lus
    }
drag-where = Déposez « { $what } » sur un dossier ou entre deux lignes
drag-before = Placer « { $what } » au-dessus de « { $other } »
drag-after = Placer « { $what } » au-dessous de « { $other } »
drag-to-end = Placer « { $what } » à la fin
moved-within = Déplacement de « { $what } » effectué.
sorted-by-name = Tri par nom effectué.
undo-label-reorder = changement de l’ordre
drag-to = Déplacer « { $what } » dans { $folder }
drag-to-top = Déplacer « { $what } » au premier niveau
moved-to = Déplacement de « { $what } » dans { $folder } effectué.
moved-to-top = Déplacement de « { $what } » au premier niveau effectué.
move-into = Dans le dossier
move-folder-hint = Le dossier garde son nom et tout son contenu. Sans dossier, il passe au premier niveau.
move-into-itself = Un dossier ne peut pas être placé dans lui-même.
welcome-farm = Une ferme est un site qui reproduit de nombreux blogs. La suivre vous abonne à sa liste, y compris aux ajouts à venir.
export-drops-folders = XSAF ne connaît pas les dossiers : les vôtres sont omis. OPML les conserve.

## The list and the article.

empty-recent = Aucune lecture récente
empty-recent-why = Les articles que vous ouvrez s’affichent ici, le dernier en premier.
picked =
    { $count ->
        [one] { $count } choisi
       *[other] { $count } choisis
    }
picked-why = Marquez, étiquetez ou copiez ces articles avec les boutons sous la liste ou les touches habituelles. Échap annule la sélection.
only-folded-unread = Seuls des articles repliés restent à lire.
reader-also-in = aussi dans { $sources }
hidden-by-rule = Masqué par la règle « { $text } »

## Searching.

search-count =
    { $count ->
        [one] { $count } article trouvé
       *[other] { $count } articles trouvés
    }
search-count-over = Plus de { $count } articles trouvés
search-unsearched = Articles pas encore examinés : { $count }
search-counting = Décompte…
find-place = { $number } sur { $count }
find-nothing = Introuvable
query-no-value = Rien ne suit « { $operator }: » dans la requête.
query-unknown-state = « is: » accepte unread, read, starred, unstarred, tagged, highlighted ou hidden, et non « { $text } ».
query-bad-date = « { $text } » n’est pas une date. Écrivez 2025-03-01, 2025-03, 2025, today, yesterday ou une ancienneté comme 7d.
query-too-long = Une requête compte au plus { $most } mots, opérateurs et parenthèses.

## Tags.

tags-heading =
    { $count ->
        [one] Étiquettes de l’article
       *[other] Étiquettes de { $count } articles
    }
tags-field = Étiquette
tags-add = Ajouter
tags-hint = Un article étiqueté est conservé sans limite, comme un favori.
tag-bad-name = Le nom d’une étiquette compte de 1 à { $most } caractères.
tag-renamed = L’étiquette s’appelle désormais « { $name } ».
tag-removed = L’étiquette « { $name } » a été retirée de ses articles.
rename-tag-heading = Renommer l’étiquette
rename-tag-hint = Avec le nom d’une autre étiquette, les deux fusionnent.
error-no-such-tag = Aucun article ne porte l’étiquette « { $name } ».
undo-label-tag = étiquetage de { $what }
undo-label-untag = retrait d’une étiquette de { $what }
palette-tag = étiquette

## Rules.

rules-field-link = Dans le lien
rules-field-category = Dans une catégorie
rules-action-tag = Étiqueter
rules-action-tag-named = Étiqueter « { $name } »
rules-edit = Modifier cette règle
rules-save = Enregistrer
rules-apply = Appliquer à ceux-ci
rules-applied =
    { $count ->
        [one] La règle a été appliquée à { $count } article.
       *[other] La règle a été appliquée à { $count } articles.
    }

## Sending.

send-heading = Commande pour les articles
send-field = Programme et arguments
send-hint = { "{url}" }, { "{title}" }, { "{author}" }, { "{feed}" } sont remplacés par les données de l’article. À défaut, son lien vient en dernier. Le texte arrive en Markdown sur l’entrée standard. Aucun shell n’est utilisé.
send-open-quote = Un guillemet de la commande n’est jamais refermé.
send-no-program = La commande doit commencer par le nom d’un programme.
send-not-started = Impossible de lancer { $program } : { $cause }
send-failed = Échec de { $program } : { $detail }
handed-over = Transmis à { $program }.

## Settings.

settings-face = Police des articles
settings-sans = Sans empattements
settings-serif = Avec empattements
settings-line-width = Largeur des lignes
settings-narrow = Étroite
settings-medium = Moyenne
settings-wide = Large
settings-full = Tout le volet
feed-settings-expire = Passage en lu
feed-settings-expire-soon =
    { $count ->
        [one] { $count } article non lu est plus ancien et sera bientôt marqué comme lu. Annuler ne le rétablira pas.
       *[other] { $count } articles non lus sont plus anciens et seront bientôt marqués comme lus. Annuler ne les rétablira pas.
    }
feed-settings-expire-never = Jamais
feed-settings-expire-days =
    { $count ->
        [one] { $count } jour après l’arrivée
       *[other] { $count } jours après l’arrivée
    }

## Commands. Keep them within about 36 letters.

command-pick-all = Tout sélectionner
command-unpick = Annuler la sélection
command-tags = Étiquettes…
command-remove-tag = Supprimer cette étiquette
command-mark-fold-read = Marquer ce groupe comme lu
command-send-menu = Envoyer ou enregistrer…
command-mail = Envoyer par courriel
command-save-article = Enregistrer en Markdown ou HTML…
command-hand-over = Envoyer à { $program }
command-hand-over-unset = Envoyer à une commande…
command-set-command = Changer de commande…
command-find = Chercher dans l’article
command-find-next = Occurrence suivante
command-find-previous = Occurrence précédente
command-why-feed = Quand ce flux est vérifié…
open-an-article-first = Ouvrez d’abord un article.
cards-have-no-groups = Les cartes n’ont pas de groupes à marquer.
palette-mute = mettre en sourdine
palette-unmute = retirer la sourdine
command-type-menu = Taille, largeur et police du texte…
command-narrower = Lignes plus étroites
command-wider = Lignes plus larges
command-serif = Police avec empattements
command-sans = Police sans empattements
command-skip-folds = Sauter les articles repliés
command-enter-folds = Ne plus sauter les articles repliés
command-read-on-scroll = Marquer comme lu en défilant
command-keep-on-scroll = Ne plus marquer en défilant
command-main-menu = Menu principal
command-move-up = Monter
command-move-down = Descendre
command-sort-folder = Trier ce dossier par nom
command-sort-all = Trier tous les dossiers et flux par nom
command-share-list = Partager votre liste…
command-group-settings = Réglages de ces flux…
group-settings-full-text = Texte intégral
group-settings-on-request = Seulement à ma demande
group-settings-notify = Notifications
group-settings-no-notifications = Ne pas me prévenir
group-settings-mixed = Varie selon le flux
group-settings-changed = Réglages de « { $name } » modifiés.
group-settings-scope = Vos modifications s’appliquent à { $count } flux, et non à ceux que vous ajouterez ensuite.
command-compact-sidebar = Barre latérale compacte
command-roomy-sidebar = Barre latérale sur deux lignes
command-hide-read-feeds = Masquer les flux déjà lus
command-show-read-feeds = Afficher tous les flux
command-open-folders = Ouvrir tous les dossiers
command-close-folders = Fermer tous les dossiers
command-mute = Exclure de Non lus et d’Aujourd’hui
command-unmute = Inclure dans Non lus et Aujourd’hui
command-open-site = Ouvrir le site
shortcut-pass = Se déplacer sans ouvrir

## The command line.

cli-tagged =
    { $count ->
        [one] { $count } article étiqueté.
       *[other] { $count } articles étiquetés.
    }
cli-untagged =
    { $count ->
        [one] Étiquette retirée de { $count } article.
       *[other] Étiquette retirée de { $count } articles.
    }
cli-no-tags = Aucun article n’est étiqueté.
cli-column-tag = Étiquette
cli-column-articles = Articles
show-tags = Étiquettes : { $names }
cli-rule-changed = Règle { $id } modifiée.
cli-rule-tag-mismatch = L’action « tag » exige --tag NOM, qu’aucune autre action n’accepte.
cli-no-send-command = Aucune commande n’est définie. Indiquez-en une avec « betimes config send-command COMMANDE ».
cli-value-list-style = Indiquez dense ou comfortable.
cli-value-group-by = Indiquez day ou feed.
cli-value-line-width = Indiquez narrow, medium, wide ou full.
