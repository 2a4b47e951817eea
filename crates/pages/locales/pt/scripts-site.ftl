list = { $items }, { $next }

## The box for a rule seed

seed-no-answer = O servidor não respondeu. Confira a conexão e tente de novo.
seed-same = Este já é o manual { $seed }.
seed-opening = Abrindo…
seed-refused = O servidor não conseguiu ler isso ({ $status }).
