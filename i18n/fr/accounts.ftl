account-kind-greader = API Google Reader
account-kind-miniflux = API de Miniflux
account-fault-no-api = Aucune API Miniflux, FreshRSS ou Google Reader n’a été trouvée à cette adresse. Utilisez l’adresse à laquelle vous ouvrez le serveur dans un navigateur.
account-fault-redirected = Cette adresse redirige vers { $address }, et un mot de passe ne suit jamais une redirection. Si le serveur s’y trouve, connectez-vous à cette adresse.
account-fault-displaced = L’API n’a pas répondu à l’adresse du compte, comme cela arrive quand un serveur redémarre derrière un proxy. Si le serveur a déménagé, reconnectez-vous à sa nouvelle adresse.
account-fault-now-redirected = L’adresse du compte a redirigé vers { $address }, comme un proxy ou une page de connexion peut le faire un temps. Si le serveur y a déménagé, reconnectez-vous à cette adresse.
account-fault-api-off = L’API du serveur est désactivée. Dans FreshRSS, un administrateur coche « Autoriser l’accès par API » dans Authentification.
account-fault-login = Le serveur a refusé le nom d’utilisateur ou le mot de passe.
account-fault-login-miniflux = Miniflux a refusé le nom d’utilisateur ou le mot de passe. Sa propre API prend votre mot de passe web, ou une clé d’API, qui fonctionne même si un serveur web supprime l’en-tête Authorization. Son API Google Reader a un autre mot de passe, et reste désactivée tant que vous ne l’avez pas défini dans Réglages, Intégrations.
account-fault-login-freshrss = FreshRSS a refusé le nom d’utilisateur ou le mot de passe. Il attend le mot de passe API de votre profil, pas votre mot de passe web.
account-fault-login-changed = Le serveur n’accepte plus le mot de passe : il a été changé, l’API a été désactivée ou le serveur a été réinstallé. Vos marques attendent ici que vous vous reconnectiez.
account-fault-header = La connexion fonctionne, mais le serveur web placé devant supprime l’en-tête Authorization, si bien que toute autre requête est refusée. Avec Apache, « CGIPassAuth On » le transmet.
account-fault-keyring-locked = Le mot de passe du compte est dans un trousseau verrouillé.
account-fault-no-keyring = Le trousseau qui contient le mot de passe du compte est inaccessible, comme sous cron ou ssh.
account-fault-not-stored = Le mot de passe du compte n’est pas enregistré sur cet ordinateur.
account-fault-garbled = La réponse du serveur n’est pas celle que son API devrait donner.
account-fault-intercepted = Un intermédiaire placé devant le serveur, comme un proxy ou une page de connexion, a répondu à sa place (HTTP { $status }). Si cela dure, laissez-y passer les requêtes de l’API et vérifiez le mot de passe.
account-fault-change-not-stored = Le serveur a accepté la modification, mais ne la montre pas. Sa base de données est peut-être pleine ou en lecture seule.
account-fault-stars-out-of-reach = Le désabonnement supprimerait sur le serveur des favoris qui n’ont pas pu être récupérés avant. Si FreshRSS cache le flux, affichez-le de nouveau là-bas.
account-fault-refused = Le serveur a refusé sans donner de cause (HTTP { $status }).
account-fault-refused-saying = Le serveur a refusé : « { $words } »
sync-wait-unfinished = La dernière synchronisation n’est pas allée à son terme.
sync-wait-unsent = Il y a des modifications à envoyer.
sync-wait-interval = Le serveur est interrogé toutes les 15 minutes pendant que vous lisez, et peu après chaque marque.
sync-wait-away = Vous n’êtes pas là, et la synchronisation attend votre retour.
sync-wait-paused = Vous avez mis toutes les vérifications en pause.
sync-wait-held = Le serveur a demandé une pause de toutes les requêtes.
sync-wait-trouble = La dernière synchronisation a échoué. { $cause }
sync-next = Prochaine synchronisation { $moment }. { $reason }
sync-due = Une synchronisation est prévue maintenant. { $reason }
sync-stopped = Aucune synchronisation n’est prévue. { $reason }
sync-progress = Synchronisation : { $done } sur { $total }
sync-done = À jour. Nouveaux articles : { $new }. Marques envoyées : { $sent }, reçues : { $taken }.
sync-done-in-part = Tout n’est pas à jour. Nouveaux articles : { $new }. Marques envoyées : { $sent }, reçues : { $taken }.
sync-reinstalled = Le serveur semble avoir été réinstallé, vidé ou restauré depuis une sauvegarde. Ses articles ont été de nouveau rapprochés des vôtres, et vos marques lui sont renvoyées. Tous les articles et favoris d’ici sont conservés.
sync-lost-feeds =
    { $count ->
        [one] { $count } flux qu’il n’a plus est vérifié d’ici, jusqu’à ce que vous l’y remettiez.
       *[other] { $count } flux qu’il n’a plus sont vérifiés d’ici, jusqu’à ce que vous les y remettiez.
    }
sync-marks-refused =
    { $count ->
        [one] Le serveur a refusé { $count } marque ou ne l’a pas enregistrée. Elle reste ici et sera renvoyée plus tard.
       *[other] Le serveur a refusé { $count } marques ou ne les a pas enregistrées. Elles restent ici et seront renvoyées plus tard.
    }
sync-rejected = « { $title } » n’a pas pu être ajouté ou modifié sur le serveur. { $cause }
sync-not-subscribed = « { $title } » n’a pas pu être ajouté sur le serveur. { $cause }
sync-not-unsubscribed = Le désabonnement de « { $title } » a échoué sur le serveur. { $cause }
sync-not-renamed = « { $title } » n’a pas pu être renommé sur le serveur. { $cause }
sync-not-filed = « { $title } » n’a pas pu être rangé dans son dossier sur le serveur. { $cause }
sync-taken-back = Après trois essais, la modification a été annulée ici.
sync-more-rejected = Autres flux refusés : { $count }.
sync-feeds-removed = Flux disparus du serveur, et donc retirés ici : { $titles }. Les favoris restent.
sync-feeds-kept = Flux disparus du serveur, et désormais vérifiés d’ici : { $titles }. Vous pouvez vous en désabonner ici aussi, ou les y remettre.
sync-marks-given-way = Marques non envoyées, car elles ont pu arriver plus tôt et être modifiées depuis sur un autre appareil : { $count }. Celles du serveur s’appliquent.
sync-folder-respelled = Le serveur a une étiquette nommée « { $folder } », le dossier s’y appelle donc « { $name } ».
stars-in-question =
    { $count ->
        [one] { $count } article en favori ici ne l’est pas sur le serveur. L’avez-vous retiré sur un autre appareil ? Il reste en favori ici jusqu’à votre décision.
       *[other] { $count } articles en favoris ici ne le sont pas sur le serveur. Les avez-vous retirés sur un autre appareil, ou le serveur a-t-il été restauré depuis une sauvegarde ? Ils restent en favoris ici jusqu’à votre décision.
    }
stars-and-more = et { $count } de plus
stars-keep = Conserver et renvoyer
stars-remove = Retirer ici aussi
stars-kept = Favoris conservés : { $count }.
stars-removed = Favoris retirés : { $count }.
stars-only-here =
    { $count ->
        [one] { $count } favori n’est pas sur le serveur ; vos autres appareils ne le reçoivent donc pas. Il reste ici.
       *[other] { $count } favoris ne sont pas sur le serveur ; vos autres appareils ne les reçoivent donc pas. Ils restent ici.
    }
unsubscribing-on-server = La prochaine synchronisation récupère les favoris de { $account }, puis s’y désabonne aussi. Le serveur et vos autres appareils perdent alors ces favoris.
account-about = { $user } sur { $address } · { $kind } · { $count } flux
account-unsent =
    { $count ->
        [one] Les marques de { $count } article attendent d’être envoyées.
       *[other] Les marques de { $count } articles attendent d’être envoyées.
    }
account-unsent-refused = { $unsent } Refusées jusqu’ici par le serveur : { $refused }.
account-unsent-hidden = Articles dont les marques attendent que le serveur affiche de nouveau leur flux masqué : { $count }.
account-duplicates =
    { $count ->
        [one] { $count } de vos flux est aussi sur le serveur. Ses articles en viennent désormais, et le fusionner partage vos marques en gardant celles des deux côtés.
       *[other] { $count } de vos flux sont aussi sur le serveur. Leurs articles en viennent désormais, et les fusionner partage vos marques en gardant celles des deux côtés.
    }
account-merged =
    { $count ->
        [one] { $count } flux fusionné.
       *[other] { $count } flux fusionnés.
    }
account-moved =
    { $count ->
        [one] { $count } flux déplacé vers le compte.
       *[other] { $count } flux déplacés vers le compte.
    }
account-removed = Le compte « { $name } » a été retiré. Rien n’a changé sur son serveur.
account-feeds-kept =
    { $count ->
        [one] { $count } flux est désormais vérifié d’ici.
       *[other] Ses { $count } flux sont désormais vérifiés d’ici.
    }
account-feeds-removed =
    { $count ->
        [one] { $count } flux a été retiré d’ici, et les favoris restent.
       *[other] Ses { $count } flux ont été retirés d’ici, et les favoris restent.
    }
account-never-sent =
    { $count ->
        [one] Les marques de { $count } article ne sont jamais parvenues au serveur.
       *[other] Les marques de { $count } articles ne sont jamais parvenues au serveur.
    }
account-signing-in = Connexion…
server-untold = C’est { $account } qui vérifie ce flux, pas Betimes. Le serveur ne dit ni quand il le fait, ni s’il y parvient.
server-planned = C’est { $account } qui vérifie ce flux, pas Betimes.
server-queued = { $account } vérifie ce flux et l’a dans sa file d’attente. Par défaut, le serveur la traite une fois par heure.
server-failing =
    { $count ->
        [one] La dernière vérification par { $account } a échoué. Après trois échecs, le serveur s’arrête.
       *[other] Les { $count } dernières vérifications par { $account } ont échoué. Après trois échecs, le serveur s’arrête.
    }
server-stopped = { $account } a cessé de vérifier ce flux après { $count } échecs de suite, et ne reprendra que si on le lui demande.
server-disabled = Ce flux est désactivé sur { $account }, et le serveur ne le vérifie donc pas.
server-joining = Ce flux sera confié à { $account } à la prochaine synchronisation.
server-hidden = { $account } a toujours ce flux, mais le cache aux autres programmes. Aucun nouvel article n’arrive, et vos marques attendent ici qu’il soit de nouveau affiché.
server-duplicate = { $account } a aussi ce flux, et ses articles en viennent donc. Vos marques restent ici tant que vous n’avez pas fusionné les deux.
server-sync = Ses articles arrivent ici quand { $account } est synchronisé. { $reason }
server-last-check = Sa dernière vérification a eu lieu { $moment }.
server-next-check = La prochaine aura lieu au plus tôt { $moment }.
server-error = Il indique : « { $words } »
label-server = vérifié par { $account }
label-server-queued = dans la file du serveur
label-server-failing = en échec sur le serveur
label-server-stopped = le serveur a cessé
label-server-disabled = désactivé sur le serveur
label-server-joining = en route vers le serveur
label-server-hidden = caché sur le serveur
label-server-duplicate = aussi sur le serveur
label-server-cut-off = non synchronisé
attention-server-stopped = Le serveur a cessé de vérifier ce flux.
error-no-such-account = Il n’y a pas de compte « { $text } ».
error-ambiguous-account = Plusieurs comptes correspondent : { $names }.
error-account-name-taken = Un autre compte ou un dossier s’appelle déjà « { $name } ».
error-served = C’est { $account } qui vérifie « { $title } », pas Betimes. Modifiez cela sur le serveur, ou faites d’abord vérifier le flux d’ici.
error-login-stays-here = « { $title } » a un identifiant, que Betimes ne confie pas à un serveur. Ajoutez le flux sur les pages du serveur, ou gardez-le ici.
cli-count-served =
    { $count ->
        [one] { $count } laissé à un serveur
       *[other] { $count } laissés à un serveur
    }
cli-account-added = Connecté à { $name } (compte { $id }, { $kind }).
cli-no-accounts = Vous n’avez pas de compte. « betimes account add URL --user NOM » en ajoute un.
cli-sync-feeds = Flux ajoutés : { $count }.
cli-merge-hint = « betimes account merge » s’en charge.
cli-stars-hint = « betimes account stars » en donne la liste. Avec --keep, ils sont renvoyés ; avec --remove, ils sont retirés ici aussi.
cli-no-stars-in-question = Aucun favori n’attend votre décision.
cli-password-hint = « betimes account add », avec la même adresse et le même utilisateur, prend le mot de passe.
cli-why-server-stopped = « betimes refresh { $id } » redemande au serveur, et « betimes account release { $id } » fait vérifier le flux d’ici.
command-accounts = Comptes…
command-sign-in = Synchroniser avec Miniflux ou FreshRSS…
accounts-heading = Comptes
accounts-about = Avec un compte sur Miniflux, FreshRSS ou un serveur semblable, vos flux, lectures et favoris sont les mêmes sur tous vos appareils, et seul le serveur vérifie les flux.
accounts-add = Ajouter un compte…
accounts-syncing = Synchronisation…
accounts-merge = Fusionner
accounts-sign-in-again = Se reconnecter…
accounts-move-all = Y déplacer mes flux…
accounts-move-question =
    { $count ->
        [one] { $count } flux est vérifié d’ici. Le serveur le vérifiera à la place et recevra ses marques.
       *[other] { $count } flux sont vérifiés d’ici. Le serveur les ajoutera, un par seconde, et recevra leurs marques. Ceux qu’il ne peut pas récupérer restent ici.
    }
accounts-remove = Retirer…
accounts-remove-question = Retirer le compte ne change rien sur son serveur, et vos favoris restent. Que faire de ses flux ?
accounts-keep-feeds = Les garder ici
accounts-drop-feeds = Les retirer aussi
sign-in-heading = Se connecter à un serveur de synchronisation
sign-in-address = Adresse du serveur
sign-in-password-hint = Pour Miniflux, votre mot de passe ou une clé d’API. Pour FreshRSS, le mot de passe API de votre profil.
sign-in-name = Nom dans la barre latérale
sign-in-name-hint = Le nom du serveur
sign-in-submit = Se connecter
checked-by = Vérifié par
checked-by-here = Cet ordinateur
add-on-server = Le serveur récupère le flux, qui est alors sur tous vos appareils.
status-not-syncing = { $name } ne se synchronise pas
status-reinstalled = { $name } est reparti de zéro
status-lost-stars = { $name } a perdu des favoris
status-duplicates = { $name } a aussi certains de vos flux
why-server-stopped = Le serveur ne reprendra pas de lui-même.
why-ask-server = Le lui redemander
why-poll-here = Le vérifier d’ici
why-needs-sign-in = Le compte a besoin de votre mot de passe.
why-lost = Le serveur de votre compte a perdu ce flux, qui est donc vérifié d’ici.
why-apart = Vous avez choisi de faire vérifier ce flux d’ici ; ses marques ne sont donc pas synchronisées.
why-hand-over = Le confier au serveur
welcome-move-in = Reprendre mes flux de { $reader }…
import-submit = Importer
import-only-articles = Ce fichier ne contient que des articles. Ceux des flux que vous n’avez pas sont gardés dans les favoris, sans abonnement.
import-all-read = Commencer avec tout marqué comme lu
import-unpacking = Importation…
export-starred = Favoris, pour d’autres lecteurs (JSON)
export-starred-heading = Exporter les favoris
