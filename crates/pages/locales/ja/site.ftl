## This language

language-tag = ja
language-name = 日本語
language-offer = このページを日本語で読む
language-decline = 今はしない
language-switch = 言語：

## Words of many pages

dark-theme = ダーク表示
open = 開く
home-page = ホーム
modules = モジュール
needy-modules = 割り込みモジュール
defuse-a-bomb = 爆弾を解除する
create-room = ルームを作る
room-code = ルームコード
join = 参加

## The home page

home-title = Fusebook：爆弾は1個、マニュアルは{ seed-max }冊
home-heading = 爆弾はあなたに。<span>マニュアルは仲間に。</span>
home-more = ルールを覚えてしまったら、別の番号をどうぞ。マニュアルは{ seed-max }冊あり、それぞれに独自のルールと専用の爆弾があります。
home-freeplay = モジュールと時間を自分で選び、フリープレイで<a>爆弾を解除する</a>こともできます。
home-runs = 記録ファイルがあれば、<a>記録を再生</a>できます。
home-description = 1人は爆弾だけを、ほかの人はマニュアルだけを見て遊ぶパーティーゲームです。
home-lead = 2人以上で遊ぶパーティーゲームです。解除役に見えるのは時を刻む爆弾、ナビ役に見えるのはそのマニュアルだけ。すばやい会話が勝負です。
home-picture = モジュールが6個ある爆弾
home-room-for = みんなで
home-room-heading = ルームで遊ぶ
home-room = コードを1つ共有するだけ。解除役には爆弾が、ナビ役全員には対応するマニュアルが届きます。
home-missions-for = 初めての方に
home-missions-heading = ミッションで覚える
home-missions = 数本の配線とたっぷりの時間から始めて、モジュールを1つずつ覚えます。爆弾はこの画面に出し、仲間は各自の画面でマニュアルを読みます。
home-missions-link = ミッションで遊ぶ
home-manual-for = ナビ役の方に
home-manual-heading = マニュアルを読む
home-manual = スマホでも、パソコンでも、紙でも読めます。爆弾に表示されるルール番号を使ってください。
