list = { $items }, { $next }

## The box for a rule seed

seed-no-answer = Le serveur n’a pas répondu. Vérifiez la connexion et réessayez.
seed-same = Vous êtes déjà sur le manuel { $seed }.
seed-opening = Ouverture…
seed-refused = Le serveur n’a pas pu lire cela ({ $status }).
