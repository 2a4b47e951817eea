## Grammar. A rule is a JavaScript regular expression, an arrow, and what a match is replaced by.

# Elided words and “il y a” go first, or they would be read as the letters on a wheel or a post.
search-spellings =
    .ligature = œ → oe
    .elision = \b(?:qu|[cdjlmnst])['’] →
    .bare-elision = \b(?:c est|j ai|j en ai|l (?=ecran|air|autre))\b → _
    .there-is = \b(?:y|y en|il|elle|on|qui)['’ ]a\b → _
    .little-words = \b(?:le|la|les|de|des|du|qui|est|sont|se|tout|tous)\s+(?=\S) →
    .lacks = \b(?:sans|pas|ni|aucune?|zero) (?:lettres?|chiffres?|numeros?|etoiles|voyants?|lumieres?|leds?|lampes?|rayures?|croisements?)\b → _uni_
    .untangled = \b(?:crois\w+ (?:pas|jamais)|(?:pas|non|sans) (?:croise|emmele|melange|raye)\w*) → _parallele_
    .kite = \b(?:cerfs?|cers?|serfs?)[- ]?volants?\b → cerf
    .question-mark = \bpoint interrogation\b → interrogation
    .seconds = \b\d\d ?(?:s|sec|secondes?)\b → chrono
    .slot-machine = \bmachines? a sous?\b → jackpot
    .title-tangled = ^fils em?$ → fils emmeles
    .title-panels = ^pan$ → panneau
    .title-introduction = ^int$ → introduction
    .title-vent = ^sou$ → soupape
    .title-echo = ^echo co?$ → echo
    .decimal = \d[.,]\d → _decimale_
    .by = \b6\s?[x×*]\s?6\b → six_sur_six
    .cell = \b[a-f][1-6]\b → case
    .points = \bpoint(?:e|ent|ant|er)\b → oriente
    .right = \bdroite\b → tribord
    .preposition = \ba (?=cote|gauche|tribord|chaque|travers|peu|moitie|interieur) → _
search-plural = ...[sx]$
# The first rules keep apart words that would fall together: “rayé” and RAYS, “bas” and BASE, “faut” and
# “faute”, “porte” and “port”.
search-stems =
    .stripe = ^ray(?:ee?|ure)s?$ → rayur
    .must = ^faut$ → falloir
    .base = ^bas[es]$ → basis
    .carry = ^port(?:es?|ent|ant)$ → portag
    .al = ^(....+)aux$ → $1al
    .eau = e(?:au|al)$ → el
    .plural = (...)[sx]$ → $1
    .ending = ^(...+?)(?:ante|ant|ent|ee|er|ez|e)$ → $1
    .double = (..)([^eo])\2$ → $1$2
search-endings = s e es ent

## Words that mean one thing here. A clue names a kind in capitals.

search-kinds =
    .WIRE = fil cable cordon ficelle cablage filage filerie conducteur wire
    .HUE = rouge bleu vert jaune blanc blanche noir
    .COLOR = couleur colore multicolore coloris teinte
    .BUTTON = bouton touche pastille pad tuile interrupteur poussoir piton bitoniau
    .ROUND = rond cercle circulaire boule bille disque point pois rondelle
    .BIG = gros grosse grand enorme geant immense massif large gigantesque
    .LIGHT = lumiere lampe ampoule led voyant loupiote diode lumineux lumineuse feu spot lueur del
    .LIT = allume illumine eteint
    .FLASH = flash clignote clignotement scintille brille flashe flashouille clignotant pulsation
        palpite clignotte cligne blink stroboscope
    .SCREEN = ecran afficheur affichage moniteur tele
    .SAY = dit ecrit affiche marque indique inscrit lit montre
    .WORD = mot texte inscription ecriture
    .NUMBER = chiffre numero nombre numerote numerique
    .DIGIT = 1 2 3 4
    .COUNT = un deux trois quatre
    .ONE = 1 seul unique
    .TWO = deux 2
    .THREE = trois 3
    .FOUR = quatre 4
    .FIVE = cinq 5
    .SIX = six 6
    .MANY = plein plusieurs beaucoup tas paquet liste
    .LETTER = lettre alphabet caractere
    .ARROW = fleche triangle
    .ROW = rangee rang ligne
    .LINE = ligne trait barre bande
    .STRIP = bandeau bande ruban barre
    .LINK = relie connecte branche raccorde rejoint relient liaison attache relier aboutit
    .TO = vers au en sur va vont
    .POST = a b c
    .CHAR = a b c d e f g h i j k l m n o p q r s t u v w x y z
    .TIMER = chrono chronometre minuteur minuterie decompte rebours compteur timer alarme bip sonne
        capricieux seconde countdown
    .FILL = remplit remplir remplissent remplissage rempli monte charge grimpe augmente pleine vide
        deborde progresse
    .HOLD = tenir maintenir maintenu maintiens tiens enfonce
    .PRESS = appuyer appuie appui presser cliquer pousser
    .TURN = tourne pivote rotation rotatif rotative horaire tournant tournable pivoter orientable
    .SYMBOL = symbole glyphe icone image dessin signe forme hieroglyphe rune emoji pictogramme picto
        logo gribouillis figure emoticone dessine illustration smiley silhouette croquis ideogramme
        objet symbolique vignette embleme
    .GLYPH = ancre arche ballon cloche os cactus nuage couronne oeil poisson fleur lunettes coeur
        sablier maison cerf feuille eclair aimant lune montagne voilier ciseaux bonhomme spirale tasse
        trident vagues bateau foudre croissant mug tourbillon fourche cheval neige escargot clochette
        arcade yeux baudruche marguerite cafe
    .LOOKALIKE = cabane banane chalet hutte niche maisonnette toit tente chapeau diamant comete tetard
        fourchette rateau lasso fer pont nuageux
    .SHARED = fleche drapeau soleil fanion banniere echelle
    .HOMOPHONE = err heir bass bays carat caret carrot cent scent sent chord cord cored cite sight
        site flew flu flue frees freeze frieze holey holy wholly idle idol idyll medal meddle pear
        peak peek pique pedal peddle petal praise prays preys rain reign rein road rode rowed toad
        toed towed vain vein wail wale whale aye eye buy bye dew due ewe yew fore gnu knew new knead
        kneed knows noes meat meet oar ore poor pore raise rays raze rite write roes seas seize sew
        sow teas tease tees too ware wear weigh whey by you four need right rows sees two where way
    .EVERYDAY = air base metal pair pare vane nose mete pour rose i do for or so to
    .VERB = bleed boost clamp cycle divert drain engage flip flush idle invert latch lower merge
        nudge open prime pulse raise reroute rotate shift spin stir swap tilt trim wind
    .PART = fan hose pump flow sump clutch baffle coil turbine float damper piston duct nozzle
        sluice siphon bellows grate steam drum ballast rotor tank filter louver wick spring

## Each section's clues, by weight. `a-b` is a word soon followed by another, and `a+b` is both
## anywhere. A plural matches only plurals, and so does a kind with an s after it.

clues-introduction =
    .weight-6 = introduction aide comment-jouer faute regles-jeu gagner perdre
clues-wires =
    .weight-1 = HUE couper noir LINE
    .weight-2 = HUE-HUE-HUE noir-HUE HUE-noir WIRE+jaune WIRE+COLOR LINEs+COLOR HUE-HUE-HUE-HUE-HUE
        empile LINEs+HUE WIRE+gauche+tribord SIX-WIRE FIVE-WIRE WIRE+dessus+autre WIRE+sous+autre ondule
        WIRE+vague
    .weight-3 = droit horizontal simple basique normal classique ordinaire parallele couche tendu banal
        standard horizontalement superpose WIRE+rien WIRE+seulement LINEs-COLOR uni plat aligne
        monochrome WIRE-gauche-tribord WIRE+etiquette WIRE+nom+COLOR
    .weight-5 = WIRE
clues-big-button =
    .weight-1 = BIG ROUND HUE PRESS SAY HOLD
    .weight-2 = BUTTON BUTTON+WORD BIG+ROUND ROUND+WORD ROUND+SAY BUTTON-HUE bref gros un-bouton
    .weight-3 = BIG-bouton bouton-BIG ONE-bouton BIG-ROUND-HUE HOLD+BUTTON HOLD+PRESS HOLD+LIT STRIP+LIT
        bande-HUE STRIP+BUTTON STRIP+LIGHT relacher lacher urgence BIG-ROUND+WORD ROUND+HUE+WORD
        un-bouton+WORD un-bouton+HUE+SAY BUTTON+barre+cote BUTTON+rectangle+cote alerte nucleaire
        un-bouton+barre bouton-HUE-barre
    .weight-5 = bandeau buzzer champignon buzzeur buzz panique ejecter ejection coup-poing
    .weight-9 = bypass eject ignite launch panic detonate abort
clues-glyph-keypad =
    .weight-1 = FOUR BUTTONs carre SHARED
    .weight-2 = FOUR-BUTTONs bizarre etrange chelou TWO-sur-TWO FOUR-carre LOOKALIKE
        losange+ficelle losange+queue losange+SHARED FOUR-cases
    .weight-3 = echelle
    .weight-4 = clavier pave GLYPH+SHARED SHARED-SHARED GLYPH-GLYPH LOOKALIKE+GLYPH LOOKALIKE-LOOKALIKE
        GLYPH+losange GLYPH+ficelle SYMBOL+FOUR LOOKALIKE+SHARED
    .weight-5 = GLYPH
    .weight-8 = SYMBOL
clues-color-echo =
    .weight-1 = FOUR HUE BUTTONs LIGHTs motif
    .weight-2 = COLOR FLASH ROUNDs sequence repeter reproduire refaire pastille COLOR+BUTTONs
        ROUND+BUTTONs BUTTONs+LIGHT vert+jaune COLOR+LIT BUTTONs+LIT HUE+LIT HUE-puis-HUE pastilles
        FOUR+BUTTONs+LIT ROUNDs+COLOR ROUNDs+LIT COLOR+ordre COLOR+tour LIGHTs+HUE ROUNDs+HUE+jaune
        HUE+apres+HUE bonbons smarties
    .weight-3 = FOUR+COLOR FOUR+ROUNDs FOUR-LIGHTs FOUR-FLASH FLASH+COLOR FLASH+BUTTONs FLASH+HUE
        vert+bleu losange LIGHTs+COLOR sequence+COLOR suite+COLOR FOUR-COLOR
        COLOR+repeter COLOR+reproduire COLOR+retenir COLOR+memoriser COLOR+memoire FLASH+ROUNDs
        COLOR+croix BUTTONs+croix+HUE ROUNDs+croix+HUE
    .weight-5 = petale parleur enceinte melodie musique fleur+COLOR trefle+COLOR manette+BUTTONs
        manette+COLOR console xbox playstation nintendo twister
    .weight-9 = simon echo
clues-word-grid =
    .weight-1 = SCREEN SIX BUTTONs SAY EVERYDAY
    .weight-2 = WORD SCREEN+WORD SIX-BUTTONs SCREEN+SIX SCREEN+SAY WORD+BUTTONs anglais
        SAY-EVERYDAY
    .weight-3 = WORDs HOMOPHONE SIX-WORD MANY-WORD WORDs+grille WORDs+case prononce WORDs+ressemble
        SIX-cases-WORD WORDs+anglais WORDs+pareil WORDs+BUTTONs SIX+rectangles WORDs+tableau
        SIX-etiquettes sonnent+WORDs WORD+SIX+cases WORDs+colonnes WORDs+riment WORDs+courts SIX-choix
        SCREEN+WORDs
    .weight-4 = HOMOPHONE-HOMOPHONE HOMOPHONE+SCREEN
    .weight-9 = homophone homophonie homonyme pieges
clues-recall =
    .weight-1 = DIGIT SCREEN FOUR BUTTONs
    .weight-3 = BIG-NUMBER BIG-DIGIT SCREEN+DIGIT NUMBER+BUTTON NUMBER+SCREEN SAY-DIGIT un-DIGIT
        DIGIT-en-BIG DIGIT-DIGIT-DIGIT-DIGIT COUNT-COUNT-COUNT-COUNT 1-a-4 un-a-quatre NUMBERs+FOUR
        niveau valeur NUMBER+orange NUMBERs+desordre
    .weight-4 = NUMBER etape NUMBER+clavier NUMBER+pave calculatrice calculette
    .weight-6 = pense bete
    .weight-9 = memoire memory memoriser retenir souvenir rappel
clues-blinker =
    .weight-1 = soleil
    .weight-2 = LIGHT long longue court aiguille point-point curseur FLASH+orange
    .weight-3 = FLASH FLASH+LIGHT ONE-LIGHT long+court gradue graduation point+trait une-LIGHT-FLASH
        une-LIGHT-LIT aiguille+echelle LIGHT+echelle curseur+regle LIGHT+regle BIG-LIGHT LIGHT+curseur
        curseur+ARROWs LIGHT+aiguille+ARROWs ampoule+jaune LIGHT+virgule FLASH+soleil BIG-soleil
        LIGHT+rythme FLASH+rythme FLASH+code reglette intermittence point-trait trait-point
    .weight-6 = decimale tiret envoyer envoi transmettre emettre emetteur signal station fm phare sos
        gyrophare clignotant-seul onde antenne transistor telegraphe signaux transmission send autoradio
        talkie mors
    .weight-9 = balise morse radio frequence mhz megahertz hertz hz tuner
clues-tangled-wires =
    .weight-2 = WIRE+case croise haut-bas r+w vertical verticalement
    .weight-4 = WIRE WIRE+LIGHT WIRE+LIT raye bicolore zebre WIRE+croise WIRE+descend WIRE+pend bazar
        bordel fouillis pagaille tuyau WIRE+sens WIRE+desordre WIRE+rayure WIRE+hachure WIRE+debout
        WIRE+serpent sucre-orge WIRE+vertical WIRE+verticalement WIRE+TWO-COLOR WIRE+soleil
        WIRE+haut+bas WIRE+angle WIRE+zigzag WIRE+coude tuyauterie plomberie WIRE+labyrinthe WIRE+metro
        r-w rb-w etoile+case
    .weight-6 = etoile asterisque rb emmele complique complexe spaghetti noeud entrecroise entremele
        enchevetre entortille entrelace torsade WIRE+melange WIRE+tordu chevauche WIRE+vrac WIRE+w+r
        embrouille emberlificote tresse
clues-wire-panels =
    .weight-2 = sequence 1-2-3 NUMBER+LETTER TO-POST+HUE
    .weight-3 = suivant page next LETTER+LINK panneau-DIGIT
    .weight-4 = WIRE WIRE+NUMBER WIRE+sequence WIRE+page WIRE+prise WIRE+LINK borne plot bornier
        WIRE+serie NUMBER+LINK WIRE+suite WIRE+passer branchement connexion WIRE+etape WIRE+diagonale
        WIRE+biais WIRE+tableau WIRE+next WIRE+continuer WIRE+rejoint WIRE+converge WIRE+destination
        WIRE+depart WIRE+arrivee WIRE+ecran WIRE+manche WIRE+lot WIRE+valider aiguillage
    .weight-5 = WIRE+LETTER NUMBERs+LETTERs a-b-c TO-b TO-c vers-a DIGIT-TO-POST bouton-suivant
        WIRE+suivant
        HUE-vers-LETTER
    .weight-6 = panneau abc SAY-suivant
clues-labyrinth =
    .weight-1 = ARROWs ROUND
    .weight-2 = carre FOUR-ARROWs haut-bas-gauche-tribord bouger point ARROWs+cote ROUNDs-vert a-a-f
        ARROWs+autour ARROWs+direction FOUR-directions arrivee amener guider cases+tableau plan radar
        ROUND-blanc tableau+noir ROUND+tableau ROUND+blanc+vert cible objectif atteindre naviguer
        ROUND+ARROWs ARROWs+gauche+haut
    .weight-4 = grille anneau plateau point-blanc TWO-ROUNDs SIX-sur-SIX SIX-par-SIX mur deplacer
        directionnel pion jeton trajet itineraire chemin parcours case sortie gps map petit-ROUND-blanc
        bille-blanc ROUND+rejoindre lignes+colonnes ARROWs+FOUR+cotes croix-directionnelle
    .weight-6 = drapeau fanion carte bataille-navale echiquier damier coordonnees quadrillage quadrille
        grille+NUMBERs+LETTERs grille+bords echecs morpion demineur
    .weight-9 = labyrinthe dedale laby labi labirinthe labyrinte maze pacman
clues-passcode =
    .weight-1 = FIVE WORD ARROWs
    .weight-2 = ARROWs+haut+bas ARROWs+dessus+dessous LETTER+ARROW FIVE-LETTER code LETTER+change
        FIVE-cases LETTER+TURN LETTER+case
    .weight-4 = LETTER molettes roues roulettes epeler defiler rouleau former-WORD cylindres
        LETTER+molette LETTER+roue FIVE-colonnes FIVE-molette trouver-WORD composer-WORD LETTERs+ARROWs
        tambour alphabet dix-ARROWs deviner-WORD LETTER+defiler
    .weight-6 = CHAR-CHAR-CHAR-CHAR-CHAR valider combinaison anagramme antivol coffre secret digicode
        wordle motus jackpot valise scrabble pendu submit
    .weight-9 = cadena mot-passe mdp password cryptex
clues-pressure-vent =
    .weight-1 = TIMER SCREEN no non ?
    .weight-3 = PART TIMER+SCREEN pression repondre reponse vapeur pompe purger evacuer vanne
        TIMER+message TIMER+phrase TIMER+TWO-BUTTONs grille+TIMER grille+SCREEN+TWO fentes radiateur
        ventilo ventilateur confirmer accepter refuser gaz ou-non
    .weight-6 = yes oui demande y-n VERB-PART bleed-line aeration ventilation interrogation valve quiz
        vrai-faux interroge oui+non yes+no
    .weight-9 = question soupape
clues-discharge-lever =
    .weight-1 = TIMER jaune interrupteur
    .weight-3 = HOLD barre niveau reservoir barre+jaune tirer progression tube SAY-HOLD TIMER+HOLD
        batterie+FILL chargement tenir tirer+bas HOLD+bas HOLD+rouge FILL+rouge TIMER+barre
        curseur+vertical boite-vitesse vertical+TIMER
    .weight-4 = FILL curseur manche baisser abaisser glissiere interrupteur+baisser barre+FILL HOLD+FILL
        disjoncteur coulisse coulissant coulisseau glisser glissoir rail tirette fader BUTTON+coulisse
        BUTTON+glisser BUTTON+tirer BUTTON+baisser barre+vertical zone-rouge chevrons barre+chargement
        BUTTON+rail
    .weight-6 = jauge poignee thermometre manette joystick condensateur manivelle manometre slider gauge
        detonateur frein
    .weight-9 = levier decharge
clues-dial-alignment =
    .weight-1 = TIMER ARROW LIGHT ROW motif
    .weight-2 = LIGHTs ROUND+ARROW LIGHTs+LIT
    .weight-3 = TURN oriente ARROW-rouge TWO-ROW LIGHTs+ROW LIGHTs+ARROW LIGHTs+TIMER MANY-LIGHTs
        allume+eteint LIT-LIT-LIT horloge aiguille molette LIGHTs+molette LIGHTs+aiguille BUTTON+TURN
        LIGHTs+roue aiguille+oriente oriente-vers bouton-four gaziniere ARROW+TURN
        BUTTON+ROUND+ARROW+rouge roue+ARROW molette+ARROW TURN+sens TURN+position LIGHTs+ROWs+TWO nord
        ouest ARROW+TIMER ROW-SIX SIX-LIGHTs ROUND+ARROW+rouge BUTTON+ARROW+rouge BIG-ARROW ARROW-courbe
        soleils+ARROW orientation ARROW-vers lave-linge machine-laver ROUNDs+ROW+TWO
    .weight-6 = douze 12 cadran boussole pointeur rotatif thermostat volume commutateur douzaine
        variateur girouette compas knob rotateur
    .weight-9 = selecteur potentiometre potard
clues-edgework =
    .weight-3 = serie
    .weight-4 = batterie plaque support voyelle tonneau peigne serrure trefle connecteur sigle
        connectique
    .weight-6 = pile prise
    .weight-9 = boitier numero-serie temoin indicateur port
clues-glossary =
    .weight-6 = glossaire terme lexique definition vocabulaire signifie

search-common =
    ai alors apres assez au aussi autre autres aux avant avec avoir bien bon ca car ce cela celle
    celui ces cet cette chacun chacune chaque chose choses comme contre cote cotes crois dans de
    dedans deja derriere des dessous dessus devant dirait doit dois donc dont dore dorees du elle
    elles en encore entre espece est et etre faire fais fait faut fois fond font genre gris grise
    ici il ils je juste la le les leur leurs lui ma machin mais maintenant me meme mes milieu moi
    moins mon ne nous on ont ou ouais par parfois partout pas petit petite petites petits peu peut
    peux plus premier premiere pres presque puis quand que quel quelle quelque quelques qui quoi
    rien sa sais sans se ses si soit son sont sorte sous suis ta te temps tous tout toute toutes
    tres truc trucs tu type une va veut vient voila voir vois voit vous centre colonne colonnes
    module bombe boite cadre bout bouts different differents differentes certains certaines ordre
    tour nom noms jeu etiquette etiquettes deuxieme troisieme dernier trop vite
    compte place prend pose role sept partent part comprends ni style urgent voire reste
    semble sert faite pour cours mets met
