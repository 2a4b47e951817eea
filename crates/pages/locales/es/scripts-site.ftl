list = { $items }, { $next }

## The box for a rule seed

seed-no-answer = El servidor no respondió. Revisa la conexión e inténtalo de nuevo.
seed-same = Ya estás en el manual { $seed }.
seed-opening = Abriendo…
seed-refused = El servidor no pudo leer eso ({ $status }).
