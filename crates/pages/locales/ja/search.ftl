## Grammar. A rule is a JavaScript regular expression, an arrow, and what a match is replaced by.

# Rules see katakana as hiragana. A number with a counter becomes an English word, so that a bare
# digit is one that the bomb shows. Short kana words count only where they stand alone, since they
# are parts of so many others: ます is a square of the grid, and also the polite ending. The first rules complete
# the start of a title, and mend common slips in loanwords.
search-spellings =
    .title-start-wiring = ^配$ → 配線
    .title-start-button = ^大ぼ?$ → 大ぼたん
    .title-start-blinker = ^点$ → 点滅通信
    .title-start-grid = ^単$ → 単語ぼーど
    .title-start-dial = ^方向?$ → 方向つまみ
    .title-start-echo = ^色こ?$ → 色こだま
    .title-start-passcode = ^合言?$ → 合言葉
    .title-start-lever = ^放$ → 放電
    .title-start-edgework = ^外$ → 外装
    .title-start-glossary = ^用$ → 用語
    .title-start-wires = ^まっ?$ → まっすぐ
    .title-start-recall = ^お$ → おぼえ
    .title-start-tangled = ^も$ → もつれ
    .title-start-introduction = ^はじ?$ → はじめに
    .lone-five-letters = ^[^a-z]*[a-z][a-z][a-z][a-z][a-z][^a-z]*$ → _jumbled_$&
    .english-numerals = \b(two|four)\b → too
    .spoken-digits = (いち|にー|にい|に|さん|よん)[\s、,・]*((いち|にー|にい|に|さん|よん)[\s、,・]*)+(いち|に|さん|よん) → _1_2_3_4_
    .spoken-letters = え[ーい][\s、・]*びー[\s、・]*しー? → _abc_
    .old-kana = ぢ(?!ゃ) → じ
    .big-tsu = (光|絡ま|からま|ひか|繋が|つなが|上が|溜ま|たま|回)つ(?=て|た) → $1っ
    .question-mark = (はてな|くえすちょん|\?)まーく → _質問_
    .two-rows-of-three = [2二][列段行].?[3三][列段行]|[3三][列段行].?[2二][列段行] → _six_
    .split-ru = のれ → る
    .dash = ([ぁ-ん])[-‐−―~〜](?=[ぁ-ん]|$) → $1ー
    .one-for-dash = (わいや|け|げ|れば|ぱすわ|め|り|もにた)一(?=ぶる|じ|ど|た|る|$|が|と) → $1ー
    .button = [ぼぽほ]た[んそ]|ぼ夕ん|ぼたn|botann? → ぼたん
    .lamp = ら[んそ][ぷぶ]|らむぷ → らんぷ
    .display = で[ぃい]?す[ぷぶ]れ[いー]? → でぃすぷれい
    .alphabet = ある[ふは][ぁあ]?[べぺ][っつ]?[とど] → あるふぁべっと
    .password = [ぱば]すわー?[どと] → ぱすわーど
    .cable = けー[ぶぷぼ]る|けー[ぶぷ]|けぶる|けいぶる → けーぶる
    .lever = れ[ばぱ]ー|れば[ぁあ] → ればー
    .gauge = げーじ|けーじ|げいじ → げーじ
    .not-crossed = (交差|こうさ|くろす|絡ま|絡ん|からま|からん|交わ|もつれ)[はもしってでいら]*(ない|なし|ません|ず) → _平行_
    .without = ((星|ほし|番号|数字|文字|らんぷ|らいと|電球|縞|しましま|まーく|記号|abc|led)(とか|[もはがのやと、])*)+(ない|なし|無|なく|ありません) → _without_
    .color-label = (色|いろ)の?(名前|なまえ|名|漢字|文字) → _札_色_
    .grid-letters = \ba\s*(から|-|~|〜)\s*f\b → _座標_
    .post-letters = \ba\s*(から|-|~|〜)\s*c\b → _abc_
    .digit-range = 1\s*(から|-|~|〜)\s*4 → _1_2_3_4_
    .three-strokes = 三本線 → _模様_
    .colored-posts = (赤|青|黒|あか|あお|くろ)(色|の線)?[がはの]?\s*([abc])\b → $1_$3_端子_
    .decimal = \d\.\d → _decimal_
    .cell = \b[a-f]-?[1-6]\b → _cell_
    .star-sign = [★☆⭐] → _星_
    .round-sign = [○◯●〇◎] → _丸_
    .arrow-sign = [▲▼△▽◀▶↑↓] → _矢印_
    .red-and-blue = (^|[^赤青黄白黒緑])赤青(?=の) → $1_赤_青_twotone_
    .twelve = \b12\b|十二|じゅうに → _twelve_
    .clock = \d+(:\d\d|秒|びょう) → _timer_
    .ordinal = (\d|[一二三四五六])(番|ばん|つ|個|こ|段|行|列|回)(目|め)|一番|いちばん →
    .nth-wire = (\d|[一二三四五六])(本|ぽん|ほん|ぼん)(目|め) → _本_
    .nth-letter = (文字|もじ|字|桁)目 → $1
    .which-one = 何(番|本|個|つ|段|列)目 → $1
    .times = (\d|[一二三四五六何])回 →
    .six-by-six = (6|六)\s*(x|×|\*|かける|掛ける)\s*(6|六) → _格子_
    .six-by-two = [6六]\s*(x|×|\*|かける|掛ける)\s*[2二]|[2二]\s*(x|×|\*|かける|掛ける)\s*[6六] → _twelve_
    .two-by-two = (2|二)\s*(x|×|\*|かける|掛ける)\s*(2|二)|[2二][列段行].?[2二][列段行] → _four_田の字_
    .two-by-three = (2|3)\s*(x|×|\*|かける|掛ける)\s*(2|3) → _six_
    .choice = (2|二)(択|たく) → _質問_
    .trident = (三|3|み)つ?(又|叉|股|また) → _槍_
    .trefoil = (三|み)つ(葉|ば) → _trefoil_
    .one = (1|一)(?=つ|個|こ|本|ぽん|文字|桁|枚)|ひとつ|いっこ → _one_
    .two = (2|二)(?=つ|個|こ|本|ほん|色|段|だん|列|れつ|行|枚)|ふたつ → _two_
    .three = (3|三)(?=文字|つ|個|こ|本|ぼん|色|段|列|行|枚)|みっつ → _three_
    .four = (4|四)(?=つ|個|こ|本|ほん|色|しょく|いろ|方|桁|けた|枚|種|択)|よっつ|よんこ → _four_
    .five = (5|五)(?=つ|個|こ|本|ほん|文字|もじ|字|桁|けた|列|枚|連)|いつつ|ご(?=もじ) → _five_
    .six = (6|六)(?=つ|個|こ|本|ほん|ぽん|種|枚|択|語)|むっつ|ろっこ → _six_
    .long-things = _(ぽん|ほん|ぼん) → _本_
    .hue = (赤|青|緑|黄|白|黒|あか|あお|みどり|しろ|くろ)(色|いろ)(?!々|んな) → $1
    .squares = ます(目|め) → _升目_
    .hued-square = (白|黒|赤|青|暗|角|さ)います → $1_升_
    .square = (^|[^いきしちにひみりぎじびえけせてねへめれげでべっ見出来居得似])ます → $1_升_
    .line = (^|[のいなとる、\s]|よこ|たて)せん(?!たく|ぷう|ろ|たー) → $1_線_
    .stripe = (^|の|が|は)しま(?=$|の|が|に|で|も|柄) → $1_縞_
    .glyph = (^|[\s、,・とや])(め|いえ|はな|やま|つき|なみ|くも|ほね|たこ|は|やり|かね|ふね)(?=$|[\s、,・。とやのが]) → $1_絵柄名_
    .flag = (^|[\s、,・とやのいに])はた(?!ぶん|くさん|だ|て|ん|っ|い) → $1_旗_
    .picture = (^|の|な)え(?=$|が|の) → $1_絵_
    .ring = (の|い)わ(?=$|が|と) → $1_輪_
    .yes = (^|[\s、「])はい(?=$|[\s、」・/かと]) → $1_yes_
    .link = (\d|番)\s*(から|が|は|と|-|\u2192|ー)\s*(?=[abc]\b) → _結線_
# Japanese has no plural.
search-plural = ^$
# A loanword is written with its last long vowel or without.
search-stems =
    .long-vowel = (...)ー$ → $1
search-endings = s

## Words that mean one thing here. A clue names a kind in capitals.

search-kinds =
    .WIRE = 配線 はいせん 線 導線 どうせん 銅線 電線 でんせん ワイヤー ワイアー ケーブル コード ひも 紐 糸
        リード線 縦線 横線 ロープ wire wires 針金 はりがね 電源コード 廃線 敗戦 配せん 回線 ライン 配腺 はい線
        導火線
    .HUE = 赤 青 緑 黄 白 黒 あか あお みどり きいろ しろ くろ レッド ブルー グリーン イエロー
        ホワイト ブラック
    .RED = 赤 あか レッド
    .BLUE = 青 あお ブルー
    .GREEN = 緑 みどり グリーン
    .YELLOW = 黄 きいろ イエロー
    .BLACK = 黒 くろ ブラック
    .WHITE = 白 しろ ホワイト
    .COLOR = 色 いろ カラー カラフル 色とりどり 色違い 虹 しょく
    .BUTTON = ボタン 釦 キー パッド タイル スイッチ 押しボタン button 押すやつ 押すところ
    .ROUND = 丸 まる 円 円形 円盤 サークル 玉 球 ボール まん丸 まんまる
    .BIG = 大 おおき でか 巨大 ビッグ どでか 特大 おっき ジャンボ ばかでか ドーン 大型
    .LIGHT = ランプ ライト 電球 でんきゅう 豆電球 明かり あかり 灯り 灯 電気 でんき 電灯 照明 led ライト類 光源
        パイロットランプ 発光ダイオード 豆球 ネオン 信号灯 でんとう
    .FLASH = 点滅 てんめつ 明滅 光 ひかる ひかっ ひかり ピカ チカチカ フラッシュ 発光 またた 瞬 パカパカ ぴかっ
        ちらちら ちらつ 点めつ てんめっ きらきら
    .LIT = 点灯 てんとう 点い 点く 点き ついてる ついている ついた オン on
    .UNLIT = 消灯 しょうとう 消え きえ オフ off ついてない ついていない
    .SCREEN = 画面 がめん ディスプレイ ディスプレー モニター 液晶 えきしょう スクリーン 表示 ひょうじ 窓
        電光掲示板 表示板 掲示板 えきしよう テレビ 映 ウィンドウ
    .WORD = 単語 たんご 英単語 えいたんご 英語 えいご 言葉 ことば ワード テキスト 語 英単 えいたん 英文 横文字
        単後 たん語 イングリッシュ 熟語
    .SAY = 書い 書か かいて かかれ
    .NUMBER = 数字 すうじ 数 かず 番号 ばんごう ナンバー 数値 数時 すーじ すうし 算用数字 デジタル 数宇 整数
    .DIGIT = 1 2 3 4
    .ONE = one ひとつだけ 単独
    .TWO = two
    .THREE = three
    .FOUR = four
    .FIVE = five
    .SIX = six
    .MANY = たくさん 沢山 いっぱい 多 複数 何個 いくつ ずら 大量
    .LETTER = 文字 もじ 字 アルファベット 英字 えいじ ローマ字 英文字 大文字 えいもじ ろーまじ アルファ
    .ARROW = 矢印 やじるし 三角 さんかく 矢 カーソル
    .CHAR = a b c d e f g h i j k l m n o p q r s t u v w x y z
    .POST = a b c abc
    .TIMER = timer タイマー カウント カウントダウン 秒 残り時間 制限時間 時間 警報 アラーム 警告
        割り込み わりこみ ピーピー 鳴
    .FILL = たま 溜 貯 増え ふえ あが 上昇 満 まんたん 伸び のび チャージ 充電 減 昇 ふえる せり上 いっぱいにな
        あふれ 溢 蓄積 上って のぼっ 上がっ 上がり 上がる 上がら たまっ 迫 ぐんぐん じわじわ 増加
    .TURN = 回 まわす まわせ まわる まわし まわっ 回転 かいてん ひね 捻 くるくる 時計回り まわそ ねじる ぐるっ
        右回り
    .SYMBOL = 絵 絵柄 えがら 記号 きごう マーク アイコン イラスト シンボル 図形 ずけい 図柄 絵文字 えもじ
        象形文字 ピクトグラム 落書き らくがき 紋章 ロゴ 画像 ルーン ヒエログリフ 線画 スタンプ まあく 絵がら
        ピクト 挿絵 アイコ 絵札 家紋 漢字みたい 古代文字 標識 象形 花札
    .GLYPH = 絵柄名 いかり 錨 碇 アンカー アーチ 門 凱旋門 鳥居 トンネル 風船 ふうせん バルーン 気球 ベル 鐘 鈴
        すず 骨 サボテン 雲 王冠 おうかん 冠 かんむり クラウン 目 目玉 めだま 眼 瞳 魚 さかな 花 フラワー めがね
        眼鏡 サングラス ハート 砂時計 すなどけい 家 おうち ハウス 凧 カイト はしご 梯子 葉 はっぱ 木の葉 リーフ
        稲妻 いなずま いなづま 雷 かみなり 磁石 じしゃく マグネット 蹄鉄 月 三日月 みかづき 山 ヨット 船 舟 帆船
        ボート はさみ 鋏 雪だるま ゆきだるま だるま スノーマン うず 渦 渦巻 ぐるぐる らせん 螺旋 カップ コップ
        マグ 湯のみ コーヒー 紅茶 槍 矛 フォーク トライデント 熊手 波 傘 木の枝 植物 動物 帽子 お城 うずまき
        蚊取り線香 なると いなびかり 稲光 ティーカップ さんみゃく 富士山 お月 チューリップ 線路 レール 目ん玉
        まなこ フィッシュ ムーン サンダー ライトニング 電撃 葉っぱ 落ち葉 羽根 ティアラ 馬蹄 マグカップ ラダー
        お花 桜 キャンディ ひまわり 金魚 かたつむり 貝 団子
    .SHARED = 矢印 やじるし 旗 太陽 たいよう お日様 おひさま
    .FLAG = 旗 フラッグ フラグ
    .RING = 輪 わっか リング 二重丸 わっこ ドーナツ 丸印
    .STAR = 星 ほし スター アスタリスク
    .DOT = 点 ドット 駒
    .UP = 上 うえ
    .DOWN = 下 した
    .LONG = 長 ながい ながく ツー
    .SHORT = 短 みじか トン
    .HOLD = 長押し ながおし ホールド 押し続 押しっぱ おしっぱ 押したまま hold 長おし なが押し 押しつづ おしつづ
        押してる間 押している間
    .BAR = バー 棒 ぼう 縦棒 柱 筒
    .ROW = 段 列 行
    .LINK = つなが つない つなぐ 繋 接続 結 むす 刺さ ささっ 挿さ 行き先 対応 つなげ 行って 向かっ
    .SQUARE = 四角 しかく 正方形
    .HOMOPHONE = air err heir base bass bays carat caret carrot cent scent sent chord cord cored
        cite sight site flew flu flue frees freeze frieze holey holy wholly idle idol idyll medal
        meddle metal pair pare pear peak peek pique pedal peddle petal praise prays preys rain reign
        rein road rode rowed toad toed towed vain vane vein wail wale whale aye eye buy bye dew due
        ewe yew fore gnu knew new knead kneed knows noes nose meat meet mete oar ore poor pore pour
        raise rays raze rite write roes rose seas seize sew sow teas tease tees too ware wear weigh
        whey
    .SOUND = エア エアー ベース ベイス キャロット カラット セント サイト フルー フリーズ ホーリー アイドル メダル
        メタル ペア ペアー ピーク ペダル プレイズ レイン ロード トード ベイン ホエール ウェイル アイ バイ デュー
        ユー フォー ニュー ニード ノーズ ミート オア プア レイズ ローズ シーズ ソー ティーズ トゥー ウェア ウェイ
        ノウズ ヌー ウェール レーン ロウズ
    .DEVICE = フィルター ファン ホース ポンプ クラッチ コイル タービン フロート ダンパー ピストン
        ダクト ノズル サイフォン スチーム 蒸気 バラスト ローター ルーバー スプリング
    .EVERYDAY = i by do you for need or right rows sees so to where way
    .VERB = bleed boost clamp cycle divert drain engage flip flush idle invert latch lower merge
        nudge open prime pulse raise reroute rotate shift spin stir swap tilt trim wind
    .PART = fan hose pump flow sump clutch baffle coil turbine float damper piston duct nozzle
        sluice siphon bellows grate steam drum ballast rotor tank filter louver wick spring

## Each section's clues, by weight

clues-introduction =
    .weight-6 = はじめに 初めに 始めに 遊び方 あそびかた ヘルプ 使い方 ミス 勝ち負け 勝利 イントロ
        照合コード 概要
clues-wires =
    .weight-1 = HUE 切 カット BLACK
    .weight-2 = HUE-HUE-HUE BLACK+HUE WIRE+YELLOW WIRE+COLOR HUE-HUE-HUE-HUE-HUE WIRE+横 WIRE+よこ 本+HUE
        BLACK+WHITE+RED WIRE+波 WIRE+うね WIRE+ゆる WIRE+たる WIRE+左+札 WIRE+左+ラベル
    .weight-3 = 本 まっすぐ 真っ直ぐ 水平 横向き 横線 平行 並行 WIRE+普通 WIRE+ふつう シンプル 単純 ただの 横一列
        横並び 真横 横に-本 WIRE+左から右 WIRE+だけ WIRE+どれ WIRE+切 WIRE+without WIRE+ROUND+端子 本+横 本+よこ
        WIRE+なみなみ WIRE+波打 波線 直線 ストレート WIRE+基本 WIRE+定番
    .weight-5 = WIRE
    .weight-9 = まっすぐ配線
clues-big-button =
    .weight-1 = BIG ROUND HUE 押 SAY HOLD
    .weight-2 = BUTTON BUTTON+WORD BIG+ROUND ROUND+WORD タップ HUE-BUTTON ROUND+SAY BUTTON+SAY ROUND+LETTER
        ROUND+BAR BUTTON+細長 ROUND+細長 BUTTON+縦長 ROUND+HUE+SAY ROUND+右+窓 BIG+スイッチ BIG+押 HUE-ROUND-WORD
        ROUND+スリット ROUND+押 真ん中+BUTTON 中央+BUTTON ONE+BUTTON+SAY BUTTON+だけ HOLD+BAR+FLASH
    .weight-3 = BIG-BUTTON ONE-BUTTON BUTTON-ONE ROUND-ONE BIG-ROUND BIG-HUE-ROUND BIG-HUE-BUTTON HOLD+BUTTON
        HOLD+押 HOLD+FLASH HOLD+HUE+FLASH BAR+FLASH BAR+BUTTON BAR+LIT ブザー 離 はなす 押しっぱ おしっぱ
        押したまま 押し続 押したら+横 ONE-ROUND ONE-BIG BIG-WORD-BUTTON 発射 起爆 核 ミサイル 押すな 脱出 へえ
        押したら+FLASH 押すと+FLASH HOLD+ROUND HOLD+離 すぐ+離 ONE+ROUND+WORD BIG+ROUND+SAY BIG+BUTTON+HUE 連打
        ポチ 停止
    .weight-6 = 帯 おび ストリップ 早押し 早押し+BUTTON 自爆 非常 緊急
    .weight-9 = 大ボタン bypass eject ignite launch panic detonate abort バイパス イジェクト イグナイト ローンチ
        ランチ パニック エジェクト イグニット ラウンチ
clues-glyph-keypad =
    .weight-1 = FOUR SQUARE SHARED
    .weight-2 = FOUR+BUTTON 変な へんな 謎 不思議 奇妙 FOUR+SQUARE キー 田の字 模様 FOUR+タイル FOUR+カード 描い
        描か FLAG+太陽 FLAG+たいよう FLAG+お日様
    .weight-4 = キーパッド GLYPH+SHARED SHARED-SHARED GLYPH-GLYPH WIRE-SYMBOL 変な-LETTER 謎-LETTER FOUR+模様
        FOUR+変な FOUR+へんな FOUR+謎 FOUR+形 読めない-LETTER 変な-形 変な-模様 GLYPH+FLAG FOUR+SYMBOL
    .weight-5 = GLYPH
    .weight-8 = SYMBOL
    .weight-9 = 絵柄キー
clues-color-echo =
    .weight-1 = FOUR HUE パターン 順
    .weight-2 = COLOR FLASH 順番 じゅんばん パッド COLOR+BUTTON FOUR+BUTTON FOUR+LIGHT GREEN+YELLOW GREEN+RED
        順+FLASH コントローラー+BUTTON
    .weight-3 = FOUR+COLOR FOUR+ROUND FOUR+FLASH FLASH+COLOR FLASH+BUTTON FLASH+HUE GREEN+BLUE ひし形 菱形
        順番+FLASH HUE+FLASH+LIGHT COLOR+LIGHT RED+BLUE+GREEN+YELLOW COLOR+ROUND コントローラー ゲームパッド
        ジョイコン ファミコン プレステ 信号機 COLOR+信号 COLOR+ROUND+信号 HUE+信号 ダイヤ+COLOR ダイヤ+ROUND
        十字+COLOR 上下左右+COLOR 上下左右+HUE FOUR+COLOR+FLASH HUE+ROUND+FLASH COLOR+覚え COLOR+記憶 FLASH+覚え
        FLASH+記憶 FLASH+順番+記憶 FLASH+真似 FLASH+まね UP+DOWN+GREEN+YELLOW スーファミ スーパーファミコン xbox
        ゲーム機 COLOR+順 COLOR+ボール FOUR+HUE+ROUND クローバー+COLOR 花+COLOR FLASH+同じ+押 FLASH+繰り返+押
        HUE+次+FLASH UP+右+左+HUE 四方+COLOR 信号+COLOR+FOUR GREEN+YELLOW+BUTTON
    .weight-9 = 色こだま こだま エコー サイモン simon
clues-word-grid =
    .weight-1 = SCREEN SIX SAY EVERYDAY+jumbled HOMOPHONE+jumbled
    .weight-2 = SCREEN+WORD SIX+BUTTON SCREEN+SIX SCREEN+SAY WORD+BUTTON SCREEN+EVERYDAY SOUND SOUND+SAY
        SOUND+SCREEN EVERYDAY+SAY SIX+選択肢 SIX+タイル WORD+だらけ WORD+選 ONE+SIX+WORD EVERYDAY
    .weight-3 = WORD HOMOPHONE SIX+WORD SIX+BUTTON+LETTER SIX+BUTTON+SAY MANY+WORD WORD-WORD WORD+並 WORD+似
        同じ+読み SOUND-SOUND SOUND+ライト SOUND+WORD SIX+LETTER+SCREEN 紛らわし まぎらわし ややこし 読み方
        同じ+音 WORD+つづり+違 WORD+スペル+違 EVERYDAY-EVERYDAY EVERYDAY+HOMOPHONE ダジャレ WORD+ROW WORD+左上
        WORD+右上 WORD+左下 WORD+右下 WORD+テスト HOMOPHONE+SAY
    .weight-4 = HOMOPHONE-HOMOPHONE HOMOPHONE+SCREEN EVERYDAY-EVERYDAY-EVERYDAY-EVERYDAY-EVERYDAY
        発音 はつおん
    .weight-5 = SIX+BUTTON+ROW
    .weight-9 = 単語ボード 同音 どうおん
clues-recall =
    .weight-1 = DIGIT SCREEN FOUR
    .weight-2 = NUMBER+バラバラ NUMBER+並 NUMBER+順 NUMBER+入れ替 NUMBER+シャッフル NUMBER+変わ NUMBER+オレンジ
        DIGIT+BIG NUMBER+DIGIT+DOWN NUMBER+押 ラウンド
    .weight-3 = BIG-NUMBER BIG-DIGIT SCREEN+DIGIT NUMBER+BUTTON NUMBER+SCREEN DIGIT+BUTTON
        DIGIT-DIGIT-DIGIT-DIGIT NUMBER+FOUR SCREEN+DIGIT+DOWN 前に-押 さっき-押 NUMBER+FOUR+LIGHT
        FOUR+NUMBER+BUTTON 1+2+3+4
    .weight-4 = NUMBER 段階 ステージ 覚え おぼえ テンキー 電卓
    .weight-9 = おぼえ数字 覚え数字 記憶 きおく メモリー 暗記
clues-blinker =
    .weight-1 = 太陽 LONG SHORT
    .weight-2 = LIGHT 針 DOT-DOT 点滅 LIGHT+LIT+UNLIT+たり 目盛+針 目盛+左右 目盛+LIGHT NUMBER+左右+ARROW
        ROUND+LIT+UNLIT+たり 点滅+ROUND+ONE BIG-LIGHT ものさし+LIGHT スケール たり+LIT+UNLIT
    .weight-3 = FLASH FLASH+LIGHT ONE-LIGHT LIGHT-ONE 定規 ものさし 目盛 めもり
        FLASH+NUMBER+LIGHT 太陽+FLASH FLASH+長さ FLASH+間隔 FLASH+リズム FLASH+左右
        LIGHT+左右 ONE+FLASH FLASH+定規 FLASH+目盛
    .weight-6 = decimal LONG+SHORT 送信 そうしん 送る 発信 信号 しんごう 通信 つうしん 電波 小数 fm send ツートン
        チャンネル 選局 受信 トランシーバー 電信 灯台 sos センド アンテナ ラジカセ 放送 モール 点滅+LONG
        点滅+SHORT
    .weight-9 = 点滅通信 モールス ラジオ 無線 むせん 周波 しゅうは mhz hz ヘルツ メガヘルツ チューナー
        チューニング トンツー モルス もおるす しゅーは ラヂオ 周破数
clues-tangled-wires =
    .weight-2 = WIRE+箱 WIRE+枠 WIRE+SQUARE WIRE+UP+DOWN 縞 しましま しま模様 しまもよう ストライプ ボーダー
        WIRE+札
    .weight-4 = WIRE WIRE+LIGHT WIRE+点灯 WIRE+UNLIT WIRE+FLASH WIRE+縦 WIRE+たて WIRE+垂 WIRE+ぶら パイプ 配管
        縦線 WIRE+上から下 本+LIGHT 縦+本 twotone+WIRE WIRE+斜め TWO-COLOR-WIRE WIRE+曲が WIRE+まがっ
        WIRE+カクカク WIRE+くね WIRE+ジグザグ WIRE+斑 WIRE+まだら WIRE+ツートン WIRE+混ざ WIRE+タグ WIRE+迷路
        WIRE+折れ WIRE+直角 WIRE+印 本+STAR WIRE+ぐね WIRE+回路 WIRE+キャンディ WIRE+床屋
    .weight-6 = STAR 絡 からま からん からみ もつれ 複雑 ふくざつ 交差 交わ こうさ クロス ぐちゃ ごちゃ こんがら
        入り組 入り乱 ねじれ スパゲ あみだ WIRE+重な STAR+SYMBOL STAR+WIRE しまうま ぐしゃ めちゃくちゃ ねじねじ
        WIRE+縞 WIRE+しましま WIRE+ストライプ WIRE+ボーダー WIRE+しま模様 WIRE+しまもよう RED+BLUE+しましま
        RED+BLUE+縞 RED+BLUE+ストライプ WIRE+迷路 もじゃ わちゃ カオス 網目+WIRE
    .weight-9 = もつれ配線
clues-wire-panels =
    .weight-2 = POST+HUE WIRE+LINK
    .weight-3 = 次 つぎ NUMBER+LINK NUMBER+LETTER HUE-POST ページ めく POST+差し込み POST+ソケット POST+プラグ
        POST+コネクター WIRE+進 WIRE+DIGIT+POST WIRE+送り 線つなぎ 線結び WIRE+行き先 POST-POST-POST
    .weight-4 = WIRE WIRE+NUMBER WIRE+ページ WIRE+枚 WIRE+プラグ 端子 たんし ターミナル WIRE+POST NUMBER+POST
        POST+LINK WIRE+めく WIRE+切り替 WIRE+左+右+DIGIT WIRE+ジャック 点つなぎ 線つなぎ 配電盤 交換機 WIRE+問題
        WIRE+マッチング 左+NUMBER+右+LETTER
    .weight-5 = WIRE+LETTER NUMBER+LETTER+LINK a-b-c WIRE+次 WIRE+つぎ 次-BUTTON パネル
    .weight-6 = abc 次へ つぎへ next ネクスト パネル-DIGIT
    .weight-9 = 配線パネル 結線
clues-labyrinth =
    .weight-1 = ARROW ROUND
    .weight-2 = SQUARE FOUR+ARROW 動か 移動 DOT GREEN-ROUND WHITE-ROUND a-f ARROW+周り ARROW+まわり ARROW+囲
        ARROW+SQUARE+DOT DOT+ROUND 白丸 ARROW+外側
    .weight-4 = 升 RING 盤 WHITE-DOT TWO-ROUND ROUND-TWO 壁 かべ 上下左右 十字 方向キー 四方 道 ルート RED-三角
        FLAG+DOT FLAG+ROUND FLAG+RED 十字キー 十字ボタン ARROW+FOUR+DOT DOT+動か DOT+移動 ROUND+動か 現在地
        スタート 経路 道順 レーダー 海戦 バトルシップ ビンゴ マインスイーパー 囲碁 五目 宝探し 宝 出口 到達
        たどり 辿 進め コマ-動か 自分+位置 盤+ARROW
    .weight-6 = FLAG cell 升目 格子 こうし グリッド 方眼 碁盤 将棋 チェス オセロ 地図 マップ 座標 ざひょう
        ゴール 目的地 盤面 ボードゲーム すごろく パックマン 数独 エクセル 網目+DOT
    .weight-9 = 迷宮 めいきゅう 迷路 めいろ 迷 ラビリンス ダンジョン maze めーろ 明路 メイズ
clues-passcode =
    .weight-1 = FIVE WORD
    .weight-2 = ARROW+UP+DOWN LETTER+TURN LETTER+変え LETTER+切り替 FIVE+ARROW FIVE+TURN jumbled FIVE+ROW FIVE+枠
        FIVE+窓 FIVE+UP+DOWN LETTER+並 LETTER+ランダム LETTER+バラバラ LETTER+でたらめ
    .weight-3 = jumbled+ARROW jumbled+並 CHAR-CHAR-CHAR-CHAR LETTER+ドラム FIVE+LETTER+WORD FIVE+ダイヤル
        FIVE+ダイアル FIVE+升+LETTER FIVE+三角 LETTER+つまみ
    .weight-4 = LETTER LETTER+ARROW FIVE+LETTER WORD+作 WORD+つく つづり 綴 スペル
        スクロール ローラー ドラム 入力 ダイヤル+LETTER LETTER+UP+DOWN FIVE+ROW+LETTER
        FIVE+WORD+TURN 金色 WORD+揃 WORD+そろ WORD+合わせ LETTER+合わせ LETTER+ダイアル
        LETTER+TURN+FIVE
    .weight-6 = CHAR-CHAR-CHAR-CHAR-CHAR 決定 けってい エンター enter リール ホイール スロット ロック 錠 鍵 かぎ
        暗号 あんごう 金庫 アナグラム 南京錠 チェーンロック スーツケース ワードル クリプテックス 暗唱 確定
        けってー 自転車 サブミット submit
    .weight-9 = 合言葉 合い言葉 あいことば パスワード パスコード 暗証 暗証番号 ダイヤル錠
        ダイヤルロック ダイヤル式 password
clues-pressure-vent =
    .weight-1 = TIMER SCREEN ? どっち しましま+TIMER
    .weight-3 = PART TIMER+SCREEN 答え こたえ 回答 no ノー 問題 DEVICE+SCREEN するか TWO-BUTTON BUTTON-TWO
        TIMER+TWO+BUTTON 網 あみ 選択肢 英文 文章 メッセージ WORD+? WORD+TIMER DEVICE+? PART+? TIMER+格子
        TIMER+WORD+BUTTON 確認 返事 応答 アンケート yse
    .weight-6 = yes イエス いいえ 聞いて 聞かれ きかれ きいてく 尋ね はてな 疑問 クエスチョン 通気 換気 排気 y-n
        VERB-PART bleed-line 圧 弁 バルブ ベント ガス抜き DEVICE スピーカー 通風 換気扇 排水口 グリル スリット
        吹き出し口 エアコン 金網 疑問文 クエッション 訊 イェス クイズ 承認 拒否 通気孔 ダクト 空気
    .weight-9 = 圧力弁 圧力 あつりょく 質問 しつもん 問い
clues-discharge-lever =
    .weight-1 = TIMER YELLOW スイッチ
    .weight-2 = RED+ハンドル RED+取っ手 ハンドル+DOWN
    .weight-3 = HOLD BAR レベル タンク YELLOW+BAR 引 ひっぱ TIMER+HOLD HOLD+SAY 電池+FILL バッテリー+FILL 水位
        液体 目盛+FILL スライド BAR+HOLD BAR+YELLOW+RED BAR+ノブ BAR+つまみ YELLOW+FILL 上下+スライド
        HOLD+DOWN+ARROW HOLD+目盛 HOLD+TIMER+RED 目盛+縦 目盛+YELLOW+TIMER レッドゾーン 危険 RED+届 パワー
        エネルギー 縦+溝 さげ おろす
    .weight-4 = FILL スライダー スティック 下げ 下ろ 倒 プログレス 棒グラフ BAR+FILL BAR+TIMER BAR+縦+YELLOW 燃料
        残量 水槽 試験管 引っ張 引き下 スライド+ノブ スライド+つまみ 下げ+つまみ 下げ+ノブ 引+ノブ 引+つまみ
        ゲージ+つまみ ゲージ+ノブ メーター+つまみ メーター+ノブ HOLD+つまみ HOLD+ノブ インジケーター+FILL
        電池+残量
    .weight-6 = ゲージ メーター ハンドル 取っ手 取手 とって 持ち手 温度計 体温計 スロットル コンデンサー ブレーカー
        操縦桿 メータ 水位計 フェーダー シフト ギア グリップ 握り
    .weight-9 = 放電レバー レバー 放電 ほうでん
clues-dial-alignment =
    .weight-1 = TIMER ARROW LIGHT ROW パターン LIT
    .weight-2 = LIT+UNLIT ROUND+ARROW LIGHT+並 LIGHT+SIX 針+LIT 針+DOWN+FLASH ダイヤル+LIGHT 向け 向き+ARROW
        LIGHT+ROUND+ARROW 小さ+FLASH+針 粒 点々 つぶつぶ
    .weight-3 = TURN 向き 向い 向け むき 指し RED-ARROW TWO-ROW LIGHT+ROW LIGHT+ARROW LIGHT+TIMER MANY+LIGHT
        LIT-LIT LIT-UNLIT-LIT UNLIT-UNLIT 時計 針 方向 ほうこう 上段 下段 ROW+LIT ROW+FLASH MANY+FLASH MANY+LIT
        LIGHT+TURN ROUND+TURN TWO-ROW-SIX SIX-TWO-ROW ARROW+向い ARROW+TURN 東西南北 LIGHT+ずつ 小さ+LIGHT+並
        どっち+向け 向ける 指して SIX+ずつ ROW+UNLIT TIMER+ARROW TIMER+TURN 小さ+FLASH+LIT LIGHT+上下+ずつ
        時計+LIGHT 時計+ARROW ARROW+ROUND+LIGHT+TIMER 方角
    .weight-6 = twelve ダイヤル ダイアル コンパス 方位 方位磁石 方位磁針 羅針盤 ルーレット ロータリー ボリューム
        コンロ ダイヤ+LIGHT ダイヤ+TURN 洗濯機 電子レンジ オーブン 扇風機 トースター 音量 蛇口 回すやつ
    .weight-9 = 方向つまみ つまみ 摘み ノブ
clues-edgework =
    .weight-4 = プレート ケース プラグ ソケット ホルダー 母音 ぼいん たる形 樽 くし形 櫛 ダイヤ形
        鍵穴 かぎあな trefoil くさび 側面 本体 arc bus dim fog hum jet key low oil sky zap
    .weight-6 = 電池 でんち バッテリー コネクター 差し込み 差込 コンセント THREE-LETTER 英数字
        SIX+桁
    .weight-9 = 外装 がいそう シリアル シリアル番号 シリアルナンバー 製造番号 型番 表示灯
        ひょうじとう インジケーター ポート
clues-glossary =
    .weight-6 = 用語 用語集 ようご 意味 定義 辞書 単語集

# Words that hold a shorter one by chance, and would otherwise be split.
search-common =
    です ですか ある あります いる って とか から まで また たまに たまたま あたま まるで 見た目
        目印 目立 目指 目的 項目 駄目 交互 面白 おもしろ 空白 うしろ むしろ あかる ふくろ いろいろ
        いろんな 色々 色んな ほしい 選べる えらべる 並べる 比べる 調べる 呼べる ラベル 大体 大丈夫
        大事 大変 最大 多分 本当 日本 基本 一部 今回 毎回 回り 回路 回数 細長 長方形 縦長 横長 地点
        時点 交点 波打 波線 数え 数本 本数 自動 ほとんど ブロック ました でした したら したい して
        とっても しまる はじまる とまる 行く 行き 行け 行っ 結構 結果 段々 だんだん 手段 階段
        コントロール あいだ あいて ばいい ぐあい みたいな そーいう
        なんとか でかいて でかこ とんが モジュール
        名前 ありません 問題ない 一緒 普段 上手 下手 以上 以下
