## Grammar. A rule is a JavaScript regular expression, an arrow, and what a match is replaced by.

search-spellings =
    .apostrophe = ['’]\w* →
    .decimal = \b\d\d+[.,]\d\b|\b\d\.\d\b(?!\.) → _dezimal_
    .times = (\d)\s*[x×]\s*(\d) → $1_mal_$2
    .cell = \b[a-f][1-6]\b → koordinate
    .mixed = \b(schwarz|weiss|rot|blau|gelb|grun)(?=schwarz|weiss|rot|blau|gelb|grun) → $1_
    .uncrossed = kreuzen sich nicht|(nicht|nichts|nix) (gekreuzt|verheddert|verknotet|(u|ue)ber kreuz) → parallel
    .absent = \b(keine|ohne) (zahlen|nummern|buchstaben|sterne|lampen|la(e?)mpchen|lichter|leds)\b( (und|oder) \w+)? → schlicht
    .numeral = \b((ei)?ner?) (gro\w+ |orange\w* )?(eins|zwei|drei|vier|[1-4])\b(?! mal) → $1 $3 ziffer $4
    .spelledCount = \b(zwei|drei|sechs) ?(mal|x) ?(zwei|drei|sechs)\b → $1 mal $3
    .takesUp = \bfue?llt (fast )?(das|den|die) ganze\w* → riesig
    .hazard = (gelb|schwarz)[ _-]+(und )?(gelb|schwarz)\w* (gestreift\w*|streifen|band)|\b(absperrband|warnband|warnbalken)\b → warnstreifen
    .inTurn = der reihe nach → nacheinander
    .crisscross = kreuz und quer|(u|ue)ber kreuz → gekreuzt
    .across = von links nach rechts → waagerecht
    .down = (von )?oben nach unten → abwarts
    .sides = \blinks nach rechts → waagerecht
    .blinking = (geht|immer|standig|dauernd) an und aus → blinkt
    .unfinished = ^dra(h|e|eh)?$ → draht
    .upDown = \b(rauf|auf) und (runter|ab)\b → hoch runter
    .unfinishedButton = ^gross?er k(n|no|nop)?$ → grosser knopf
    .unfinishedIntroduction = ^ein$ → einfuhrung
    .several = \bein paar\b → mehrere
# German plurals have no ending of their own, so those that the clues tell apart are listed.
search-plural = (tasten|knoe?pfe|felder|flae?chen|kacheln|lichter|lampen|leuchten|birnen|dioden|woe?rter|worte|begriffe|pfeile|dreiecke|kreise|punkte|kugeln|balle|zahlen|ziffern|nummern|buchstaben|sonnen|leds|pads|buttons)n?$
# The rules before `.dative` keep apart words that would share a stem, such as Zeiger and zeigen.
search-stems =
    .ae = ae → a
    .oe = ([^rnt]|[^ ]r|kn)oe(.) → $1o$2
    .ue = ([^aeq])ue(.) → $1u$2
    .pointer = ^zeigern?$ → zeigr
    .press = ^(ge)?druck(e|en|t|st)$ → druckn
    .hold = ^(ge)?halten?$ → haltn
    .holder = ^haltern?$ → haltr
    .switch = ^schaltern?$ → schaltr
    .switching = ^schalte[nt]$ → schaltn
    .flash = ^blitz(en|t|end|ende[mnrs]?)$ → blitzn
    .blinker = ^blinker$ → blinkr
    .was = ^war(en)?$ → warn
    .meter = ^meter$ → metr
    .star = ^stern(en?)?$ → sternchen
    .loan = (led|pad|button|display|screen|icon|emoji|logo|port|panel|ballon|chen)s$ → $1
    .dative = (..e[lr])n$ → $1
    .participle = ^(....+)end(e[mnrs]?)?$ → $1
    .ending = ^(...+?)e[mnrs]?$ → $1
search-endings = e en er es n s

## Words that mean one thing here. A clue names a kind in capitals.

search-kinds =
    .WIRE = draht drähtchen kabel leitung strippe litze schnur ader faden wire kable seil kordel
        zündschnur käbelchen verkabelung verdrahtung
    .HUE = rot blau grün gelb weiß schwarz
    .COLOR = farbe farbig bunt verschiedenfarbig mehrfarbig regenbogen gefärbt
    .BUTTON = knopf knöpfchen taste button pad kachel schalter schaltfläche fläche drücker knopp knöppe
        taster
    .FIELD = feld kästchen kasten quadrat viereck box
    .ROUND = rund kreis kreisförmig kreisrund kugel ball scheibe punkt
    .BIG = groß riesig riesen dick fett gigantisch mega riesengroß gewaltig mächtig riesenhaft xxl
        überdimensional enorm
    .LIGHT = licht lampe lämpchen leuchte birne glühbirne led diode leuchtdiode lichtlein birnchen
        leuchtpunkt leuchtmittel
    .FLASH = blinken blinkt blinkte geblinkt flackern flackert blitzt aufblitzen aufblinken aufleuchten
        aufleuchtet pulsiert pulsieren geblinke blinkert aufblinkt aufblitzt
    .LIT = leuchtet leuchten brennt brennen beleuchtet glüht erleuchtet
    .SCREEN = display bildschirm anzeige monitor screen schirm fenster fernseher tv lcd
    .WORD = wort text begriff vokabel schrift aufschrift beschriftung beschriftet schriftzug wörtchen
        ausdruck
    .SAY = steht stehen zeigt sagt geschrieben draufsteht
    .NUMBER = zahl ziffer nummer nummeriert numeriert durchnummeriert
    .DIGIT = 1 2 3 4
    .COUNT = eins zwei zwo drei vier
    .ONE = ein 1 einzeln einzig
    .TWO = zwei zwo 2
    .THREE = drei 3
    .FOUR = vier 4
    .FIVE = fünf 5
    .SIX = sechs 6
    .MANY = viele mehrere lauter haufen menge etliche einige
    .LETTER = buchstabe alphabet letter
    .ARROW = pfeil dreieck
    .POST = a b c
    .TO = zu zum zur nach auf an
    .CHAR = a b c d e f g h i j k l m n o p q r s t u v w x y z
    .TIMER = timer countdown zählt runterzählt zähler sekunden störmodul alarm piept piepst piepen
        warnstreifen tickt zeitlimit stoppuhr zeitdruck
    .FILL = füllen füllt gefüllt füllung steigen steigt ansteigt hochsteigt lädt auflädt aufladen wächst
        voll vollläuft volläuft leeren leert sinkt höher voller klettert anstieg überlaufen überläuft
    .TURN = drehen dreht drehbar gedreht rotieren rotiert verdrehen uhrzeigersinn
    .SYMBOL = symbol zeichen bild bildchen icon zeichnung piktogramm hieroglyphe glyphe rune emoji figur
        form logo motiv gekritzel kritzelei grafik schriftzeichen abbildung skizze smiley clipart sticker
        emoticon gemalt gezeichnet kritzel doodle illustration
    .GLYPH = anker torbogen bogen tor tür tunnel ballon luftballon glocke glöckchen klingel knochen kaktus
        wolke krone auge fisch blume blüte brille herz herzchen sanduhr eieruhr stundenglas haus häuschen
        hütte drachen leiter blatt blitz magnet hufeisen mond halbmond sichel berg gebirge gipfel
        segelboot boot schiff segel schere schneemann spirale schnecke strudel wirbel teetasse tasse
        becher kaffeetasse dreizack gabel mistgabel welle wasser pflanze tier kringelchen mondsichel
        schneckenhaus hundeknochen sonnenbrille kaffee tee kakteen mug kaffeebecher hausdach fischlein
    .FLAG = fahne flagge fähnchen wimpel zielfahne zielflagge
    .SHARED = pfeil fahne flagge sonne
    .HOMOPHONE = air err heir base bass bays carat caret carrot cent scent sent chord cord cored cite
        sight site flew flu flue frees freeze frieze holey holy wholly idle idol idyll medal meddle metal
        pair pare pear peak peek pique pedal peddle petal praise prays preys rain reign rein road rode
        rowed toad toed towed vain vane vein wail wale whale aye eye buy bye dew due ewe yew fore gnu knew
        new knead kneed knows noes nose meat meet mete oar ore poor pore pour raise rays raze rite write
        roes rose seas seize sew sow teas tease tees too ware wear weigh whey
    .EVERYDAY = i by do you for four need or right rows sees so to two where way
    .VERB = bleed boost clamp cycle divert drain engage flip flush idle invert latch lower merge nudge
        open prime pulse raise reroute rotate shift spin stir swap tilt trim wind
    .PART = fan hose pump flow sump clutch baffle coil turbine float damper piston duct nozzle sluice
        siphon bellows grate steam drum ballast rotor tank filter louver wick spring
    .LABEL = schild schildchen etikett label farbname farbschild namensschild
    .WAVY = wellig gewellt wellenförmig geschwungen geschlängelt schlängeln
    .BAR = balken leiste säule

## Each section's clues, by weight. `a-b` is a word soon followed by another, and `a+b` is both
## anywhere. A plural matches only plurals, and so does a kind with an s after it.

clues-introduction =
    .weight-6 = einführung einleitung hilfe anleitung spielregeln wie+spielt wie+spiel fehler strike
        gewinnen
clues-wires =
    .weight-1 = HUE schneiden kappen durchschneiden schwarz linie strich
    .weight-2 = HUE-HUE-HUE HUE-schwarz schwarz-HUE WIRE+gelb WIRE+COLOR linie+COLOR strich+COLOR
        linie+HUE HUE-HUE-HUE-HUE-HUE WIRE+untereinander WIRE+übereinander WIRE+oberste WIRE+unterste
        streifen+untereinander linie+untereinander linie+übereinander WIRE+LABEL WIRE+nur
    .weight-3 = WIRE+gerade waagerecht waagrecht horizontal quer einfach simpel normal gewöhnlich schlicht
        parallel schlangenlinie MANY-COLOR-streifen streifen+übereinander WAVY WAVY+linie einfarbig
        LABEL+COLOR WIRE+gestapelt
    .weight-5 = WIRE
    .weight-6 = COLOR-streifen-untereinander
clues-big-button =
    .weight-1 = BIG ROUND HUE drücken SAY halten drauf
    .weight-2 = BUTTON BUTTON+WORD BIG+ROUND ROUND+WORD tippen antippen HUE-knopf knopf+SAY
        knopf+dunkel+BAR BUTTON+einzig BUTTON+einzeln BIG+ROUND+HUE BIG-ROUND knopf+LIT+daneben
    .weight-3 = BIG-knopf BIG-button BIG-taste ONE-knopf ONE-button ONE-taste BIG-HUE-ROUND halten+BUTTON
        halten+drücken halten+LIT balken+LIT leiste+LIT loslassen lass-los ROUND-WORD ROUND-mit-WORD
        HUE-kreis+WORD kreis+balken kreis+SAY rund+WORD rund+SAY BIG-HUE-BUTTON BUTTON+balken+rund
        BUTTON+leiste gedrückt-halten+knopf rund-knopf knopf-BIG BIG-drücker ROUND+BAR kurz-drücken
        gedrückt-halten draufhauen
    .weight-5 = streifen buzzer notaus kreis+WORD+balken druckknopf alarmknopf panikknopf leuchtstreifen
        farbstreifen panik pilzknopf nothalt notknopf startknopf
    .weight-9 = bypass eject ignite launch panic detonate abort
clues-glyph-keypad =
    .weight-1 = FOUR BUTTONs FIELD SHARED
    .weight-2 = FOUR-BUTTONs komisch seltsam merkwürdig TWO-mal-TWO FOUR-FIELD weiß-kacheln
    .weight-4 = keypad tastenfeld tastatur GLYPH+SHARED SHARED-SHARED GLYPH-GLYPH
    .weight-5 = GLYPH
    .weight-8 = SYMBOL symbolfeld gegenstände
clues-color-echo =
    .weight-1 = FOUR HUE BUTTONs LIGHTs muster
    .weight-2 = COLOR FLASH ROUNDs folge reihenfolge sequenz abfolge wiederholen nachdrücken nacheinander
        abwechselnd pad COLOR+BUTTONs ROUND+BUTTONs BUTTONs+LIGHT grün+gelb COLOR+LIT COLOR+FIELD
        HUE+FLASH+dann FLASH+nacheinander grün+BUTTONs BUTTONs+kreuz FOUR-rund-BUTTONs
    .weight-3 = FOUR+COLOR FOUR+ROUNDs FOUR-LIGHTs FOUR-FLASH FLASH+COLOR FLASH+BUTTONs FLASH+HUE
        COLOR+merken folge+merken reihenfolge+merken FLASH+ROUNDs FLASH+felder grün+blau raute karo+COLOR
        kreuz+COLOR LIT+nacheinander LIT+abwechselnd HUE+LIT+dann FOUR+HUE+FIELD rauten+FOUR nachspielen
        nachmachen melodie rot+gelb+grün+blau COLOR+folge COLOR+reihenfolge COLOR-BUTTONs COLOR-ROUNDs
        COLOR-LIGHTs COLOR+kleeblatt COLOR+blume COLOR+steuerkreuz nachtippen nachklicken diamant ampel
    .weight-6 = lautsprecher controller gamepad xbox playstation nintendo smarties twister farbspiel
        farbkreis COLOR+memory
    .weight-9 = simon senso echo farbecho
clues-word-grid =
    .weight-1 = SCREEN SIX BUTTONs SAY
    .weight-2 = WORD SCREEN+WORD SIX-BUTTONs SIX-FIELD SCREEN+SIX SCREEN+SAY WORD+BUTTONs englisch
        TWO-mal-THREE THREE-mal-TWO TWO-spalte BUTTONs+beschriftet SIX+beschriftet WORD+THREE+reihe
    .weight-3 = WORDs HOMOPHONE SIX-WORD MANY-WORD klingen klingt anhören WORD+gitter WORD+raster WORD+SIX
        WORD+spalte WORDs+BUTTONs WORDs+FIELD reimen reimt
    .weight-4 = HOMOPHONE-HOMOPHONE HOMOPHONE+SCREEN EVERYDAY-EVERYDAY-EVERYDAY-EVERYDAY-EVERYDAY
        gleichklingend aussprache wortliste wortsalat
    .weight-9 = homophon wortgitter
clues-recall =
    .weight-1 = DIGIT SCREEN FOUR BUTTONs SAY-DIGIT
    .weight-2 = NUMBER+FOUR NUMBER+FIVE-LIGHTs NUMBER+orange
    .weight-3 = BIG-NUMBER BIG-DIGIT SCREEN+DIGIT NUMBER+BUTTON NUMBER+SCREEN SCREEN+eins
        DIGIT-DIGIT-DIGIT-DIGIT COUNT-COUNT-COUNT-COUNT 1-bis-4 eins-bis-vier
        SCREEN+COUNT
    .weight-4 = NUMBER stufe taschenrechner nummernblock ziffernblock NUMBER+tastatur NUMBER+tastenfeld
    .weight-9 = merkspiel merken gedächtnis memory erinnern erinnerung
clues-blinker =
    .weight-1 = sonne
    .weight-2 = LIGHT lang kurz nadel punkt-punkt
    .weight-3 = FLASH FLASH+LIGHT ONE-LIGHT lang+kurz lineal skala punkt+strich LIGHT+skala skala+zeiger
        skala+ARROWs LIGHT+ARROWs+NUMBER skala+nadel skala+rot ARROWs+NUMBER+SCREEN LIGHT+regler+ARROWs
        linse messlatte maßband blinkmuster lineal+ARROW
    .weight-6 = dezimal komma kommazahl senden sendet signal fm ukw funk funkgerät blinkzeichen
        lichtzeichen sender antenne sos leuchtturm funken send kanal empfänger empfang wellenlänge walkie
        telegraf funker absenden khz
    .weight-9 = blinklicht blinker morse morst morsecode morsezeichen radio frequenz mhz megahertz hz
        hertz tuner
clues-tangled-wires =
    .weight-2 = WIRE+FIELD WIRE+kästchen WIRE+nebeneinander r+w WIRE+oben+unten WIRE+LETTER+oben
        WIRE+eckig WIRE+knick WIRE+LIGHT+oben WIRE+LETTER+LIGHT
    .weight-4 = WIRE WIRE+LIGHT WIRE+LIT gestreift zweifarbig geringelt WIRE+streifen WIRE+abwärts
        WIRE+runter kreuzen kreuzt gekreuzt überkreuzen überkreuzt WIRE+durcheinander chaos chaotisch rohr
        WIRE+sonne rohr+sonne rohr+LIGHT rohr+HUE rohrleitung zickzack verwinkelt geknickt zuckerstange
        WIRE+gestrichelt WIRE+gemustert verschachtelt verzwirbelt schaltplan
    .weight-6 = stern sternchen rb senkrecht vertikal hochkant längs aufrecht WIRE+hängen WIRE+hängt
        knäuel verknäult verwirrt verflochten verwurschtelt durcheinander+WIRE+FIELD kompliziert komplex
        spaghetti wirr wirrwarr gewirr salat knoten verknotet verheddert verworren verschlungen verwickelt
        WIRE+verdreht verwoben gewusel kuddelmuddel
    .weight-9 = kabelsalat
clues-wire-panels =
    .weight-2 = 1-2-3 NUMBER+LETTER HUE-TO-a geht-TO-a führt-TO-a WIRE+nummeriert WIRE+1-bis-3
        WIRE+eins-bis-drei WIRE+NUMBER+links WIRE+LETTER+rechts THREE+a-b-c
    .weight-3 = weiter next
    .weight-4 = WIRE WIRE+NUMBER WIRE+sequenz WIRE+folge WIRE+seite WIRE+stecker WIRE+buchse
        WIRE+anschluss WIRE+verbinden WIRE+verbindet WIRE+verbunden WIRE+blättern umblättern
        weiterblättern WIRE+ziffern WIRE+rechts+POST steckbrett schalttafel klemme pol kontakt zuordnen
        zuordnung zuordnungsaufgabe WIRE+nächste THREE-buchse THREE-anschluss
    .weight-5 = WIRE+LETTER NUMBERs+LETTERs a-b-c TO-b TO-c DIGIT-TO-POST WIRE+TO-a WIRE+a weiter-BUTTON
        BUTTON-weiter WIRE+weiter WIRE+next
    .weight-6 = tafel panel abc SAY-weiter a-bis-c steckfeld patchfeld patchpanel telefonzentrale
        stecktafel buchse+a+c
    .weight-9 = drahttafeln
clues-labyrinth =
    .weight-1 = ARROWs ROUND FIELD
    .weight-2 = FOUR-ARROWs oben-unten-links-rechts hoch-runter-links-rechts bewegen steuern punkt
        ARROWs+seite ARROWs+rand grün-ROUNDs weg MANY-FIELD ARROWs+FIELD ARROWs+punkte ARROWs+außen
        ARROWs+rundherum ARROWs+drumherum ARROWs+ringsum ARROWs+FOUR+seite FOUR+richtung 1-bis-6 türkis
        wo-laufen wohin+laufen punkt+bewegen
    .weight-4 = raster gitter ring kringel brett spielfeld spielbrett weiß-punkt TWO-ROUNDs SIX-mal-SIX
        steuerkreuz wand mauer kariert karo navigieren ziel spielfigur kästchenpapier gitternetz pacman
        minesweeper richtungstasten radar sonar langlaufen entlang pfad route ausgang navi gps lotsen
        schritte koordinatensystem tabelle snake a-bis-f figur+bewegen figur+steuern figur+ARROWs
        gitter+LETTER raster+LETTER
    .weight-6 = FLAG koordinate karte schiffe-versenken schachbrett schach versenken
    .weight-9 = labyrinth irrgarten maze
clues-passcode =
    .weight-1 = FIVE WORD ARROWs
    .weight-2 = ARROWs+oben+unten ARROWs+hoch+runter ARROWs+darüber ARROWs+drüber LETTER+ARROW FIVE-LETTER
        code LETTER+TURN WORD+einstellen WORD+bilden CHAR-CHAR-CHAR+spalte erste-spalte FIVE-spalte
        FIVE-stelle FIVE-FIELD LETTER+hoch LETTER+golden
    .weight-4 = LETTER räder rädchen walze rolle trommel buchstabieren scrollen durchschalten spielautomat
        bandit slotmaschine glücksspielautomat wordle FIVE-räder buchstabensalat zehn-ARROWs FIVE-SYMBOL
        fünfstellig WORD+erraten WORD+raten scrabble tresor safe glücksrad FIVE+SYMBOL+ARROWs
        WORD+zusammensetzen WORD+zusammenstellen WORD+finden
        LETTER+ändern
    .weight-6 = CHAR-CHAR-CHAR-CHAR-CHAR eingabe eingeben enter schloss kombination anagramm geheimwort
        losungswort schlüsselwort
    .weight-9 = kennwort passwort codewort lösungswort passcode kryptex cryptex fahrradschloss
        kofferschloss zahlenschloss buchstabenschloss buchstabensalat
clues-pressure-vent =
    .weight-1 = TIMER SCREEN no ?
    .weight-3 = PART TIMER+SCREEN druck antwort antworten beantworten nein schlitz TIMER+englisch
        TIMER+TWO-BUTTONs TIMER+WORD gitter+TIMER gitter+SCREEN gitter+TWO-BUTTONs grill rost TIMER+WORDs
    .weight-6 = yes ja-nein ja+nein fragt gefragt will-wissen lüftung lüfter lüftungsgitter
        lüftungsschlitze lamellen quiz abfrage entlüften y-n VERB-PART VERB-line pumpe ventilator
        belüftung abluft kühlergrill dampf
    .weight-9 = frage fragezeichen ventil druckventil
clues-discharge-lever =
    .weight-1 = TIMER gelb schalter
    .weight-2 = BAR+TIMER BAR+SCREEN BAR+skala gelb+säule BAR+FILL schlitz+ARROW ARROWs-unten+rot
        rot-bereich batterie+schieber halten+BAR+rot mit-halten
    .weight-3 = halten hold balken leiste säule tank gelb+balken ziehen fortschritt röhre SAY-halten
        TIMER+halten batterie+FILL akku+FILL gelb-anzeige anzeige+hoch ARROWs-nach-unten schiene
        BAR+schalter schalter+TIMER regler+BAR regler+gelb+anzeige
    .weight-4 = FILL schieber schieberegler stange runterziehen unten-ziehen runterdrücken runterschieben
        slider fader
    .weight-6 = pegel füllstand ladebalken griff thermometer joystick kondensator messanzeige füllanzeige
        tankanzeige ladeanzeige fortschrittsbalken notbremse messbecher flüssigkeit reagenzglas
        messzylinder behälter wasserstand ladestand akkustand ladung balkenanzeige schubregler
        schaltknüppel
    .weight-9 = hebel ablasshebel entladen entladung ablassen
clues-dial-alignment =
    .weight-1 = TIMER ARROW LIGHT reihe muster
    .weight-2 = LIGHTs an+aus TURN+BUTTON BUTTON+ARROW+LIGHT ROUND+ARROW richtung SIX-LIGHTs sonnen
        sonnen+TIMER LIGHTs+muster LIGHTs+manche+aus ARROW+TIMER ARROW+ROUND+LIGHTs LIGHT+TIMER
    .weight-3 = TURN ARROW-zeigt rot-ARROW TWO-reihe LIGHTs+reihe LIGHTs+ARROW LIGHTs+TIMER MANY-LIGHTs
        an-an-aus an-aus-an aus-aus uhr rad TURN+knopf TURN+LIGHTs ARROW+wohin pfeil+zeigen stellung
        himmelsrichtung norden osten süden westen sonnen+reihe sonnen+ARROW gebogen-ARROW
    .weight-4 = knopf-mit-ARROW
    .weight-6 = zwölf 12 scheibe+ARROW zeiger kompass regler zifferblatt ziffernblatt tacho poti dutzend
        potentiometer thermostat TWO-reihe+SIX-LIGHTs TWO-mal-SIX SIX-mal-TWO SIX-oben-SIX drehpfeil
        drehteller wahlschalter manometer
    .weight-9 = drehregler drehknopf herdknopf drehschalter drehrad drehscheibe stellrad knauf
        lautstärkeregler wählscheibe drehding ausrichten
clues-edgework =
    .weight-4 = batterie akku blende platte gehäuse stecker steckdose anschluss fach halter vokal fass
        kamm schlüsselloch kleeblatt keil kürzel arc bus dim fog hum jet oil sky zap
    .weight-9 = eckdaten seriennummer seriennr serie indikator kontrollleuchte kontrolllampe buchse
        port
clues-glossary =
    .weight-6 = glossar lexikon fachbegriff bedeutung bedeutet definition kennzahl prüfcode

search-common =
    aber alle alles als also am andere anders art auch aussehen aussieht bei beide bin bis bisschen
    bitte braun da dabei daneben dann daran darauf darin darunter das dass davon dazu dem den denen
    denn der deren die diese ding dinger doch dort dran drin drunter du dunkel durch echt eher
    eigentlich endet er erst es etwa etwas fast ganz geben gehen geht genau gibt glaube gleich gold
    golden gegen grau habe haben halt hat hell hier hinter ich ihm ihn ihr im immer in innen irgendein
    irgendwas irgendwelche irgendwie ist jede jetzt jeweils kann kein klein kommen kommt können
    lassen lässt laufen läuft lauten letzte liegen liegt links machen macht man manche mehr mein
    mich mir mit mitte mittel modul muss müssen nach neben nebeneinander nein nicht nichts noch nun
    nur ob obere oder ohne okay orange rechts schnell schon sehe sehen sehr sein sich sie sieht sind
    solche soll sollen sonst sowas stelle stück teil teilweise über um und uns unter untere
    verschieden vielleicht vom von vor war was weil weitere welche wenn wer werden wieder will wir
    wird wo wohl zeigen zeit ziemlich zweite dritte vierte zwischen
    acht alte alten alter beim dunkle dunkler einem enden glaub hab halb insgesamt je jedem
    jeden jeder jedes keine keinen keiner leicht mischen ne nem nen ner neu nix paar says seh sieben
    suchen total
