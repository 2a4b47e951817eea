list = { $items }、{ $next }

## The box for a rule seed

seed-no-answer = サーバーから応答がありません。接続を確認して、もう一度お試しください。
seed-same = すでにマニュアル{ $seed }を開いています。
seed-opening = 開いています…
seed-refused = サーバーが入力を読み取れませんでした（{ $status }）。
