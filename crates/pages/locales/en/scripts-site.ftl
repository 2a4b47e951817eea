### Words that the scripts of every page are sent. The `scripts-` catalogs hold no tags, and a word in
### them has no other forms.
# Joins the items of a list.
list = { $items }, { $next }

## The box for a rule seed

seed-no-answer = The server did not answer. Check the connection and try again.
seed-same = This is manual { $seed } already.
seed-opening = Opening…
seed-refused = The server could not read that ({ $status }).
