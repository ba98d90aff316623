## Versions of articles, kept pictures and downloads

error-no-such-version = L’article { $id } n’a pas de version { $number }.
error-page-shortened = La page a perdu l’essentiel de son texte. Le texte complet récupéré auparavant est donc conservé.
cli-column-version = Version
cli-column-seen = Vue le
cli-version-shown = (affichée)
version-updated = Mis à jour : { $when }
version-shortened = Mis à jour : { $when }. L’éditeur a retiré une grande partie du texte ; voici donc la version la plus complète.
version-chosen = Ceci est la version { $number }, vue pour la première fois : { $when }.
command-versions = Voir les modifications
command-usual-version = Revenir à l’article
versions-heading = Ce qui a changé
versions-choose = Modification affichée
versions-edit = De la version { $old } à la { $new } · { $when }
versions-read = Lire la version { $number }
versions-fuller = Une grande partie du texte a disparu ici. La version { $number } reste donc celle qui est affichée, indexée et exportée.
versions-same-words = Les mots, les images et les liens sont les mêmes dans les deux versions. La mise en page peut différer.
versions-more = Afficher la suite
versions-unchanged = { $count ->
    [one] { $count } paragraphe inchangé
   *[other] { $count } paragraphes inchangés
}
versions-spoken-removed = (supprimé : { $words })
versions-spoken-added = (ajouté : { $words })
settings-profile-size = Vos articles et leurs images conservées occupent { $size }. Les favoris et les articles étiquetés, surlignés, non lus ou importés restent toujours.
save-already = Ce fichier est déjà en cours d’enregistrement.
save-renamed = Un autre téléchargement porte ce nom ; celui-ci est donc enregistré sous { $name }.
unfinished-heading = Enregistrement en cours
unfinished-question = { $count ->
    [one] { $names } n’est pas encore enregistré. Fermer la fenêtre arrête le téléchargement.
   *[other] { $names } ne sont pas encore enregistrés. Fermer la fenêtre arrête ces téléchargements.
}
unfinished-stop = Arrêter et fermer
unfinished-keep = Continuer l’enregistrement
version-new-title = Son titre est désormais « { $title } ».
version-new-text = Le texte dit désormais : « { $text } »
versions-pictures = Images
versions-media = Audio, vidéo et fichiers
versions-links = Liens
versions-struck = Mots barrés
undo-label-rename-tag = renommage de l’étiquette « { $name } »
undo-label-merge-tag = fusion de l’étiquette « { $name } » avec une autre
error-page-in-place-of-file = Le site a envoyé une page web à la place du fichier : rien n’a été enregistré. Il demande peut-être une connexion.
error-import-filled-disk = Le disque s’est rempli avant la fin de l’importation. Ce qui a déjà été enregistré est conservé. Libérez de la place et relancez-la pour la terminer, sans créer de doublons.
import-would-count = Liste { $format } : { $added } à ajouter, { $skipped } à ignorer, { $rejected } à rejeter.
