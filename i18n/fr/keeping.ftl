## Versions of articles, kept pictures and downloads

error-no-such-version = L’article { $id } n’a pas de version { $number }.
error-page-shortened = La page a perdu l’essentiel de son texte. Le texte complet récupéré auparavant est donc conservé.
cli-column-version = Version
cli-column-seen = Vue le
cli-version-shown = (affichée)
version-updated = Mis à jour : { $when }
version-shortened = Mis à jour : { $when }. L’éditeur a retiré l’essentiel du texte ; voici donc la version la plus complète.
version-chosen = Ceci est la version { $number }, vue pour la première fois : { $when }.
command-versions = Voir les modifications
command-usual-version = Revenir à l’article
versions-heading = Ce qui a changé
versions-choose = Modification affichée
versions-edit = De la version { $old } à la { $new } · { $when }
versions-read = Lire la version { $number }
versions-fuller = L’essentiel du texte a disparu ici. La version { $number } reste donc celle qui est affichée, indexée et exportée.
versions-same-words = Les mots sont les mêmes dans les deux versions. Les images ou la mise en page peuvent différer.
versions-more = Afficher la suite
versions-unchanged = { $count ->
    [one] { $count } paragraphe inchangé
   *[other] { $count } paragraphes inchangés
}
versions-spoken-removed = (supprimé : { $words })
versions-spoken-added = (ajouté : { $words })
settings-profile-size = Vos articles et leurs images conservées occupent { $size }. Les favoris et les articles étiquetés, non lus ou importés restent toujours.
save-already = Ce fichier est déjà en cours d’enregistrement.
save-renamed = Un autre téléchargement porte ce nom ; celui-ci est donc enregistré sous { $name }.
unfinished-heading = Enregistrement en cours
unfinished-question = { $count ->
    [one] { $names } n’est pas encore enregistré. Fermer la fenêtre arrête le téléchargement.
   *[other] { $names } ne sont pas encore enregistrés. Fermer la fenêtre arrête ces téléchargements.
}
unfinished-stop = Arrêter et fermer
unfinished-keep = Continuer l’enregistrement
