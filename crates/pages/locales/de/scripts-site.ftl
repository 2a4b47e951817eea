list = { $items }, { $next }

## The box for a rule seed

seed-no-answer = Der Server hat nicht geantwortet. Prüfe die Verbindung und versuch es noch einmal.
seed-same = Das ist schon Handbuch { $seed }.
seed-opening = Wird geöffnet …
seed-refused = Der Server konnte das nicht lesen ({ $status }).
