## Shared by several dialogs.

form-apply = Appliquer
form-back = Retour
form-choose = Choisir…
form-copy = Copier
form-undo = Annuler
form-title = Titre
form-folder = Dossier
form-no-folder = Aucun dossier
form-folders = Vos dossiers
form-user = Nom d’utilisateur
form-password = Mot de passe
form-file = Fichier
form-file-exists = Un fichier porte déjà ce nom. Remplacez-le ou choisissez un autre nom.
form-replace = Remplacer le fichier
form-saving = Enregistrement…

## Adding a feed.

add-heading = Ajouter un flux
add-address = Adresse d’un flux ou d’un site
add-hint = Betimes trouve le flux et vous le montre avant l’abonnement.
add-look-up = Chercher
add-looking = Recherche…
add-subscribe = S’abonner
add-wants-login = Ce flux demande un nom d’utilisateur et un mot de passe.
add-login-refused = Le serveur a refusé ce nom d’utilisateur et ce mot de passe.
add-choice = { $count ->
    [one] Cette page propose { $count } flux.
   *[other] Cette page propose { $count } flux. Lequel voulez-vous ?
}
add-untitled = Flux sans titre
add-size = { $count ->
    [0] Pas encore d’articles, { $size }
    [one] { $count } article, { $size }
   *[other] { $count } articles, { $size }
}
add-pattern = Le flux { $pattern }.
add-asks = Ses consignes aux lecteurs : { $asks }
add-asks-nothing = Il n’indique pas à quelle fréquence le vérifier.
add-samples = Quelques-uns de ses articles

## Importing, and picking feeds from any list.

import-heading = Importer des flux
import-source = Fichier ou adresse web
import-hint = Une liste OPML ou XSAF, la base de données de Liferea, Newsboat, RSS Guard ou QuiteRSS, ou des favoris exportés par un lecteur. Vous en voyez le contenu avant toute modification.
import-as-feed = L’ajouter comme flux
picker-read = Afficher la liste
picker-reading = Lecture de la liste…
picker-search = Chercher dans la liste
picker-all = Tout cocher
picker-none = Tout décocher
picker-keys = Flèches pour se déplacer, Espace pour cocher, tapez pour chercher.
picker-count = { $count } flux
picker-count-found = { $found } flux sur { $count }
picker-count-subscribed = { $count } déjà dans vos abonnements
picker-count-duplicates = { $count ->
    [one] { $count } doublon probable
   *[other] { $count } doublons probables
}
picker-count-rejected = { $count ->
    [one] { $count } inutilisable
   *[other] { $count } inutilisables
}
picker-subscribed = Déjà abonné
picker-repeated = En double
picker-duplicate = Doublon probable : même site que « { $title } »
picker-empty = Cette liste ne contient aucun flux.
picker-no-match = Aucun titre, adresse ou dossier ne correspond à la recherche.
picker-declines = Les flux non cochés ne vous seront plus proposés.
picker-submit = { $count ->
    [0] S’abonner
   *[other] S’abonner à { $count } flux
}
picker-subscribing = Abonnement…
picker-done = { $count ->
    [0] Aucun flux n’a été ajouté.
    [one] { $count } flux ajouté à vos abonnements.
   *[other] { $count } flux ajoutés à vos abonnements.
}

## Exporting.

export-heading = Exporter { $count } flux
export-format = Format
export-xsaf = XSAF, pour les fermes (sans dossiers)
export-opml = OPML, pour d’autres lecteurs (avec dossiers)
export-includes = { $count ->
    [one] Le fichier contiendra { $count } flux privé ou exigeant des identifiants, mais aucun mot de passe.
   *[other] Le fichier contiendra { $count } flux privés ou exigeant des identifiants, mais aucun mot de passe.
}
export-submit = Exporter
export-done = { $count ->
    [one] { $count } flux exporté vers { $path }.
   *[other] { $count } flux exportés vers { $path }.
}

## Renaming and moving.

rename-heading = Renommer le flux
rename-hint = Laissez vide pour garder le titre d’origine du flux.
rename-submit = Renommer
rename-folder-heading = Renommer le dossier
rename-folder-hint = Un nom vide supprime le dossier et conserve ses flux.
rename-folder-merges = Un dossier porte déjà ce nom. Les deux n’en feront plus qu’un.
rename-folder-merge = Fusionner
move-heading-one = Déplacer « { $title } »
move-heading = Déplacer { $count } flux
move-hint = Un nouveau nom crée un dossier. Une barre oblique le place dans un autre, comme dans Actualités/Région.
move-completions = La flèche vers le bas choisit un dossier existant : { $folders }
move-submit = Déplacer

## Settings.

settings-heading = Réglages
settings-sections = Sections
settings-general = Général
settings-lists = Listes
settings-reading = Lecture
settings-section-rules = Règles
settings-storage = Stockage
settings-sidebar = Barre latérale
settings-feed-rows = Chaque flux occupe
settings-rows-automatic = Une ligne s’ils sont nombreux
settings-one-line = Une ligne
settings-two-lines = Deux lignes
settings-text = Texte
settings-text-size = Taille du texte
settings-percent = { $percent } %
settings-sample = Les articles ressemblent à ceci.
settings-appearance = Apparence
settings-language = Langue
settings-theme = Thème
settings-system = Comme le système
settings-light = Clair
settings-dark = Sombre
settings-high-contrast = Contraste élevé, grand texte
settings-checking = Vérifications
settings-pace = Cadence
settings-pace-hint = Pour tous les flux qui n’ont pas leur propre cadence.
settings-paused = Mettre en pause les vérifications automatiques
settings-articles = Articles
settings-list-style = Lignes
settings-comfortable = Aérées
settings-dense = Denses
settings-group-by = Regrouper
settings-by-day = Par jour
settings-by-feed = Par flux
settings-fold = Replier les sources très actives
settings-fold-hint = Trois articles ou plus d’un même flux et d’un même jour occupent une ligne, qui se déplie.
settings-hide-read = Masquer les articles lus
settings-oldest-first = Afficher les plus anciens d’abord
settings-keep = Garder les articles lus
settings-keep-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
settings-keep-for-ever = Toujours
settings-images = Images
settings-remote-images = Charger les images depuis le web
settings-offline-images = Précharger les images des articles non lus
settings-image-cache = Cache des images
settings-network = Réseau
settings-proxy = Proxy
settings-proxy-hint = HTTP ou SOCKS. Laissez vide pour utiliser celui du système.
settings-profile = Dossier du profil
settings-rules = Règles…
settings-backup = Sauvegarde

## The settings of one feed.

feed-settings-address = Adresse
feed-settings-pause = Mettre ce flux en pause
feed-settings-ignore-hints = Ignorer les consignes de vérification de l’éditeur
feed-settings-full-text = Toujours récupérer le texte intégral sur le site
feed-settings-notify = M’avertir des nouveaux articles
feed-settings-private = Garder ce flux privé
feed-settings-private-hint = Il ne figure dans rien de ce que vous partagez.
feed-settings-login = Identifiants
feed-settings-logs-in = Betimes se connecte en tant que « { $user } ».
feed-settings-add-login = Ajouter des identifiants
feed-settings-change-login = Modifier les identifiants
feed-settings-remove-login = Supprimer les identifiants
feed-settings-save-login = Enregistrer les identifiants
feed-settings-why = Prochaine vérification…
feed-settings-archive = Archives…
feed-settings-unsubscribe = Se désabonner

## Rules.

rules-heading = Règles pour les nouveaux articles
rules-contains = Chercher
rules-whole-word = Mots entiers uniquement
rules-field = Où
rules-field-title = Dans le titre
rules-field-author = Dans l’auteur
rules-field-text = Dans le texte
rules-field-any = Titre, auteur ou texte
rules-feed = Flux
rules-all-feeds = Tous les flux
rules-action = Action
rules-action-read = Marquer comme lu
rules-action-star = Mettre en favori
rules-action-hide = Masquer
rules-add = Ajouter la règle
rules-hint = Les articles récents qui auraient correspondu s’affichent ici au fil de la saisie. La casse et les accents ne comptent pas.
rules-hidden-hint = Les articles masqués ne sont pas perdus : ils sont dans « Masqués », dans la barre latérale.
rules-nothing-to-try = Il n’y a pas encore d’articles sur lesquels l’essayer.
rules-matches = { $tried ->
    [one] Elle en aurait retenu { $count } sur { $tried } article récent.
   *[other] Elle en aurait retenu { $count } sur { $tried } articles récents.
}
rules-yours = Vos règles
rules-none = Vous n’avez pas encore de règles. Une règle agit sur les articles qui arrivent après son ajout.
rules-remove = Supprimer cette règle
rules-removed = La règle pour « { $text } » a été supprimée.

## Backing up and restoring.

backup-to = Sauvegarder dans un fichier
backup-about = Une sauvegarde contient vos flux, articles, images conservées, règles et réglages, mais pas vos mots de passe.
backup-submit = Sauvegarder
backup-done = La sauvegarde se trouve dans { $path }.
restore-from = Restaurer depuis un fichier
restore-submit = Restaurer…
restore-question = Tous vos flux, articles, règles et réglages seront remplacés par ceux de la sauvegarde. Une copie des données actuelles est conservée dans { $folder }.
restore-confirm = Remplacer et restaurer
restore-running = Restauration…
restore-done = La sauvegarde a été restaurée. Les données remplacées sont conservées dans { $path }.
restore-kept-private = La sauvegarde aurait publié des flux rendus privés depuis. Ils restent privés ({ $count }) : { $titles }.
restore-published = Le partage est actif dans le profil restauré, qui publie désormais des flux non partagés jusqu’ici ({ $count }) : { $titles }.
picker-private = privé d’emblée
settings-away = En mon absence
settings-away-wait = Attendre, puis rattraper
settings-away-check = Continuer à vérifier
settings-away-hint = Attendre demande bien moins de requêtes. Les flux qui notifient, ou qui pourraient perdre des articles, restent vérifiés.
undo-label-readdress = changement d’adresse de { $what }
add-found-at = Trouvé à l’adresse { $address }
add-could-replace = Votre abonnement « { $title } », du même site, ne fonctionne plus. Ce flux peut prendre sa place, avec ses articles, ses marques et ses réglages.
add-replace = Le remplacer
add-beside = S’abonner en plus
readdress-heading = Nouvelle adresse pour { $title }
readdress-hint = Betimes vérifie d’abord qu’il s’agit d’un flux. Articles, marques et réglages sont conservés.
readdress-use = Utiliser cette adresse
readdress-drops-login = Les identifiants du flux n’ont pas été envoyés à ce serveur et seront retirés. Le flux devient privé.
readdress-change = Changer l’adresse…
readdress-look-again = Rechercher le flux
readdress-see-found = L’utiliser…
