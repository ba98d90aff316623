full-text-not-a-page = Le lien mène à un fichier et non à une page web : le texte du flux est conservé.
full-text-consent-page = Le site demande d’accepter les cookies avant d’afficher l’article : le texte du flux est conservé.
full-text-login-page = Le site exige une connexion ou un abonnement pour cet article : le texte du flux est conservé.
full-text-bot-check = Le site filtre les robots et ne montre l’article qu’à un navigateur : le texte du flux est conservé.
full-text-home-page = Le site a affiché sa page d’accueil ou une liste à la place de l’article : le texte du flux est conservé.
full-text-not-found = Le site indique que la page de l’article est introuvable : le texte du flux est conservé.
full-text-shorter = La page contient une plus petite partie de l’article que le flux : le texte du flux est conservé.
full-text-lacks-picture = La page n’a que quelques mots autour de l’image de l’article : le texte du flux est conservé.
