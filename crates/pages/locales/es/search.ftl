## Grammar. A rule is a JavaScript regular expression, an arrow, and what a match is replaced by.

# These see the sentence without its accents. “Si” is also “if”, and “a” is also “to”.
search-spellings =
    .decimal = \d[.,]\d(?![\d,])(?<!,\d,\d)|\b(noventa|ochenta|ciento?)\b.*\b(punto|coma)\b → _decimal_
    .columns = \ba (a |hasta |al )?(la )?f\b|\ba\W*b\W*c\W*d\W*e\W*f\b → coordenadas
    .cell = \b[a-f][1-6]\b → celda
    .times = (\d) ?[x×] ?(\d) → $1 por $2
    .posts = \ba\W+b\W+([yo] )?c\b → abc
    .post = \b(a|al|hacia|hasta) (la |el |letra |la letra )?([abc]|be|ce)\b → _destino_
    .yes = \b(si|yes)\W+((o|y|u|otro|otra|uno|un|el|que|de|dice|pone)\W+)*no\b|\bno [oy] si\b → yes no
    .hourglass = reloj(es|ito)? de arena → clepsidra
    .snowman = (muneco|munequito|mono|hombre) de nieve → muneco
    .countdown = (cuenta|conteo) (atras|regresiv[ao]) → temporizador
    .question = (signo|simbolo)s? de (interrogacion|pregunta) → pregunta
    .clockwise = (agujas|manecillas) del reloj → horario
    .serial = (numero|num|nro|codigo) (de )?seri(e|al) → serial
    .gearstick = (barra|caja) de cambios → palanca
    .slots = maquina (de|del) casino → tragamonedas
    .stacked = \b(un[oa]s?) (debajo|encima|arriba|abajo|sobre|bajo) (del? |el |la )*otr[oa]s?\b → apilado
    .unfinished = ^tecla?$ → teclado
    .howto = \bcomo (se juega|jugar|jugamos)\b → introduccion
    .echo = ^eco de \w*$ → eco
    .grid = ^tablero de p(a(l(ab?r?)?)?)?$ → tablero palabras
    .panels = ^pan(eles de \w*)?$ → paneles
    .tangled = ^cables en?$ → cables enredados
    .introduction = ^int$ → introduccion
    .hazard = \b(raya|franja|banda|linea|cinta|tira|borde)s? ((amarill|negr)[oa]s? (y|con) (amarill|negr)[oa]s?|de (peligro|obras?|advertencia|precaucion)) → peligro
    .safe = caja fuerte → cajafuerte
    .without = \b(sin|no (hay|tienen?|llevan?)) (letra|estrell|lu[zc]|numero|simbolo)\w*(,? (ni|sin|o) \w+)* →
    .petals = \b(flor|trebol|cruz|rombo) (de|con) (cuatro |4 )?(colores|luces|petalos|circulos) → cuatro luces colores rombo
    .battleship = \bhundir (la )?flota|\b(batalla|combate|guerra) naval → ajedrez
    .keepdown = \b(dejar(lo)?|dejo|tener(lo)?) (apretado|pulsado|presionado) → mantener pulsar
    .stripes = \b(rayas|franjas|bandas) amarillas → peligro
    .series = \buna serie de\b → varios
    .morse = \b(clave|codigo) (?=m[ors][ors][ors]e?\b) →
    .initials = \b(letras? )?(b\W+([yo] )?(una )?r|r\W+([yo] )?(una )?b|be y erre|erre y be|bes y erres)\b → iniciales
    .wordgrid = \b(cuadricula|rejilla|grilla|matriz|tabla|panel) (de|con) (?=(seis |6 )?palabras) → tablero_
    .keygrid = \b(cuadricula|rejilla|grilla|tablero|panel) (de|con) (?=(cuatro |4 )?(simbolo|dibuj|icono|figur|colores|luces|leds)) →
    .hold = \b(dice|pone|escrito|texto|palabra)\W+manten\b → palanca
    .colormemory = \bmemori\w+ (de |con |los )?colores → simon
    .numeral = \bun (uno|dos|tres|cuatro|[1-4])\b → numero $1
    .seconds = \b\d\d ?(s|seg|segs|segundos)\b → segundos
    .across = \b(lado a (lado|otro)|izquierda a derecha|punta a punta)\b → horizontal
    .monochrome = \ben blanco y negro\b →
    .articles = \b(el|la|los|las|de|del|unos|unas|que|se|me|muy)\s+(?=\S) →
search-plural = ^(?!(tres|seis|yes)$)..+[^s]s$
# “Rayo” is a glyph and “raya” is a stripe, “solo” is no sun, and “corta” is not “corto”.
search-stems =
    .bolt = ^ray(it)?os?$ → relampago
    .alone = ^sol[oa]s?$ → unico
    .goal = ^(meta|salida|llegada)s?$ → objetivo
    .points = ^senal(a|an|ando)$ → apunta
    .screen = ^panta(y|ll)(a|ita)s?$ → pantalla
    .grid = ^cua[dr][dri][dri]+[ucl][ucl]+as?$ → cuadricula
    .cut = ^cort(a|ar|arlos?|alos?|e|es|ado)$ → cortarlo
    .keypad = ^teclad(it)?os?$ → keypad
    .light = ^lu[cs](es|e[cs]itas?)$ → luz
    .fish = ^pec(es|ecitos?)$ → pez
    .cup = ^tacitas?$ → taza
    .sun = ^solecitos?$ → sol
    .consonant = ([aeiou][lnrdj])es$ → $1
    .plural = (..[^s])s$ → $1
    .qu = quit([oa])$ → c$1
    .cito = (..[nre])cit[oa]$ → $1
    .ito = (...)it([oa])$ → $1$2
    .ending = ^(...+?)(andose|iendose|ando|iendo|ante|arl[oa]|ad[oa]|id[oa]|ar|er|ir|an|a|o)$ → $1
search-endings = s es n

## Words that mean one thing here. A clue names a kind in capitals.

search-kinds =
    .WIRE = cable alambre hilo cordón cuerda cableado kable cavle wire cablecillo cablerío
    .HUE = rojo azul verde amarillo blanco negro celeste
    .COLOR = color colorido multicolor arcoíris colorines
    .BUTTON = botón votón tecla pulsador interruptor ficha switch botonera
    .ROUND = redondo círculo circular bola disco redondel esfera pelota circunferencia bolita
    .BIG = grande gran enorme gigante gordo grandote gigantesco inmenso tremendo grandísimo gordote
    .LIGHT = luz lámpara bombilla bombillo foco led ampolleta farol linterna piloto bujía
    .FLASH = destello parpadea titila tintinea intermitente flash flashea brilla ilumina alumbra
        pestañea centellea fogonazo guiño destellea relampaguea parpadeo encendiéndose
    .ON = enciende encienden encendido prende prenden prendido on
    .OFF = apaga off
    .SCREEN = pantalla visor monitor display tele televisor marcador cartel letrero
    .SAY = dice dicen pone ponen escrito leo lee muestra marca sale aparece
    .CHOOSE = elegir elijo escoger escojo opción
    .WORD = palabra texto vocablo palabreja
    .NUMBER = número dígito cifra numérico nro num
    .DIGIT = 1 2 3 4
    .COUNT = uno dos tres cuatro
    .ONE = un uno una 1 único
    .TWO = dos 2
    .THREE = tres 3
    .FOUR = cuatro 4
    .FIVE = cinco 5
    .SIX = seis 6
    .MANY = muchos varios montón bastantes puñado
    .LETTER = letra alfabeto abecedario carácter caracteres
    .ARROW = flecha triángulo
    .UP = arriba encima superior
    .DOWN = abajo debajo inferior
    .CHAR = a b c d e f g h i j k l m n o p q r s t u v w x y z be ce efe ge hache jota ka ele eme
        ene pe cu erre ere ese te uve equis zeta
    .TIMER = temporizador cronómetro contador timer segundos insistente alarma pita pitido peligro
        tiempo urgente quedan
    .FILL = llena rellena sube suben subiendo carga crece creciendo aumenta vacía trepa asciende
    .TURN = gira giratorio rota rotatorio vuelta voltea horario
    .SYMBOL = símbolo glifo icono dibujo figura signo garabato jeroglífico runa emoji emoticono
        imagen pictograma logo silueta ilustración grabado sticker
    .GLYPH = ancla arco globo campana hueso cactus nube corona ojo pez flor gafas corazón clepsidra
        casa cometa escalera hoja rayo imán luna montaña velero tijeras muñeco espiral taza tridente
        olas barco bote lentes anteojos espejuelos papalote barrilete volantín chiringa papagayo
        pescado nopal cacto herradura tenedor remolino caracol trueno medialuna cerro pocillo café
        margarita túnel puerta ancora monigote trinche arpón lancha navío nubarrón florecilla tazón
        jarro planta saguaro rastrillo horquilla
    .SHARED = flecha bandera sol
    .HOMOPHONE = air err heir base bass bays carat caret carrot cent scent sent chord cord cored
        cite sight site flew flu flue frees freeze frieze holey holy wholly idle idol idyll medal
        meddle metal pair pare pear peak peek pique pedal peddle petal praise prays preys rain reign
        rein road rode rowed toad toed towed vain vane vein wail wale whale aye eye buy bye dew due
        ewe yew fore gnu knew new knead kneed knows noes nose meat meet mete oar ore poor pore pour
        raise rays raze rite write roes rose seas seize sew sow teas tease tees too ware wear weigh
        whey
    .EVERYDAY = i by do you for four need or right rows sees so to two where way
    .VERB = bleed boost clamp cycle divert drain engage flip flush idle invert latch lower merge
        nudge open prime pulse raise reroute rotate shift spin stir swap tilt trim wind
    .PART = fan hose pump flow sump clutch baffle coil turbine float damper piston duct nozzle
        sluice siphon bellows grate steam drum ballast rotor tank filter louver wick spring

## Each section's clues, by weight. `a-b` is a word soon followed by another, and `a+b` is both anywhere.

clues-introduction =
    .weight-3 = ayuda
    .weight-6 = introducción fallo strike ganar perder
clues-wires =
    .weight-1 = HUE cortar negro línea WIRE+THREE WIRE+único WIRE+etiqueta
    .weight-2 = HUE-HUE-HUE negro+HUE WIRE+amarillo WIRE+COLOR líneas+COLOR HUE-HUE-HUE-HUE-HUE
        cuál-corto HUE-HUE-HUE+negro HUE-HUE-HUE+blanco WIRE+cortar
    .weight-3 = recto horizontal acostado tumbado simple sencillo básico normal común paralelo
        ondulado apilado tiras+COLOR rayas+COLOR líneas+HUE WIRE+nombre WIRE+nada WIRE+último
        clásico típico
    .weight-5 = WIRE
clues-big-button =
    .weight-1 = BIG ROUND HUE pulsar apretar aprieto presionar oprimir SAY etiqueta mantener
        mantengo BUTTON+WORD
    .weight-2 = BUTTON BIG+ROUND ROUND+WORD toque HUE-botón botón-HUE mantén+BUTTON ROUND+SAY
        ROUND+inglés ROUND+HUE+escrito BUTTON+ROUND+LETTER ROUND-BIG BIG-ROUND
    .weight-3 = BIG-botón botón-BIG ONE-BUTTON ROUND-HUE-BIG mantener+BUTTON mantengo+BUTTON
        mantener+pulsar mantengo+pulsar mantengo+apretar mantengo+presionar mantengo+toque
        mantener+ON barra+ON barra+BUTTON barra+azul barra+blanca tira+ON tira+BUTTON tira-HUE
        timbre buzzer pánico soltar suelto emergencia dejo-presionar dejo-apretar dejo-pulsar
        LIGHT+lado+BUTTON barra+FLASH ROUND+rectángulo ROUND+barra ROUND+ranura ROUND+tira
        botón-ROUND-con misil nuclear autodestrucción BUTTON+ranura ROUND+HUE+LETTER
    .weight-4 = barra+COLOR+FLASH barra+HUE+ON barra+HUE+FLASH
    .weight-6 = franja banda botonazo botonzote botonsote
    .weight-9 = bypass eject ignite launch panic detonate abort
clues-glyph-keypad =
    .weight-1 = FOUR BUTTONs cuadrado SHARED
    .weight-2 = FOUR-BUTTONs raro extraño TWO-por-TWO FOUR-cuadrados FOUR-fichas
    .weight-4 = teclado formas GLYPH+SHARED SHARED-SHARED GLYPH-GLYPH sol+bandera sol+flecha
    .weight-5 = GLYPH
    .weight-8 = SYMBOL
clues-color-echo =
    .weight-1 = FOUR HUE BUTTONs LIGHTs patrón
    .weight-2 = COLOR FLASH ROUNDs secuencia repetir repite COLOR+BUTTONs ROUND+BUTTONs
        BUTTONs+LIGHT verde+amarillo COLOR+ON BUTTONs+ON verde+ON HUE+luego HUE+después COLOR+orden
    .weight-3 = FOUR+COLOR FOUR+ROUNDs FOUR-LIGHTs FOUR-FLASH FLASH+COLOR FLASH+BUTTONs FLASH+HUE
        verde+azul verde+FLASH LIGHTs+COLOR ROUNDs+COLOR rombo diamante altavoz parlante bocina
        pétalos cruz+COLOR cruz+LIGHTs flor+FLASH trébol+COLOR melodía LIGHTs+orden LIGHTs+secuencia
        LIGHTs+turnos ON-HUE+luego ON-HUE+después HUE-UP-HUE-DOWN verde+amarillo+rojo
        FOUR+ROUNDs+HUE COLOR+memoria COLOR+memorizar semáforo ROUNDs+FLASH ROUNDs+ON COLOR+recordar
        FLASH+HUE+BUTTON
    .weight-4 = BUTTON-HUE-BUTTON-HUE repetir+COLOR FOUR+COLOR+mando COLOR+consola
        COLOR+memoria+BUTTONs FOUR-COLOR
    .weight-9 = simón eco
clues-word-grid =
    .weight-1 = SCREEN SIX BUTTONs SAY WORD+SCREEN+BUTTONs
    .weight-2 = WORD SCREEN+WORD SIX-BUTTONs SCREEN+SIX SCREEN+SAY WORD+cuadrícula WORD+BUTTONs
        inglés WORD+SIX
    .weight-3 = tablero WORDs HOMOPHONE SIX-WORD MANY-WORD suenan SIX-opciones WORD+tablero
        SCREEN+SAY+EVERYDAY WORD+BUTTONs+UP WORD+MANY WORD+CHOOSE WORD+naranja WORDs+BUTTONs
        WORDs+columnas WORDs+filas siete-WORD 7-WORD
    .weight-4 = HOMOPHONE-HOMOPHONE HOMOPHONE+SCREEN EVERYDAY-EVERYDAY-EVERYDAY
    .weight-9 = homófono
clues-recall =
    .weight-1 = DIGIT SAY-COUNT SCREEN FOUR BUTTONs
    .weight-2 = COUNT-BIG NUMBER+naranja NUMBER+FIVE-LIGHTs NUMBER+BUTTONs
        DIGIT-DIGIT-DIGIT-DIGIT+BUTTONs NUMBER+desordenados ronda posición+NUMBER FIVE-LIGHTs
    .weight-3 = BIG-NUMBER NUMBER-BIG BIG-DIGIT DIGIT-BIG SCREEN+DIGIT NUMBER+BUTTON NUMBER+SCREEN
        DIGIT-DIGIT-DIGIT-DIGIT COUNT-COUNT-COUNT-COUNT SCREEN-SAY-COUNT SCREEN-SAY-DIGIT 1-al-4
        uno-al-cuatro NUMBER+teclado NUMBER-DIGIT NUMBER-COUNT
    .weight-4 = NUMBER etapa fase
    .weight-9 = retentiva memoria memorizar recordar recuerdo calculadora
clues-blinker =
    .weight-1 = sol
    .weight-2 = LIGHT largo corto aguja punto-punto ON+OFF BUTTON+LIGHT+NUMBER LIGHT+NUMBER
    .weight-3 = FLASH FLASH+LIGHT ONE-LIGHT largo+corto regla escala sol+FLASH ONE-LIGHT+ON
        ONE-LIGHT+FLASH rápido+lento FLASH+ARROWs LIGHT+regla LIGHT+escala FLASH+NUMBER+ARROWs
        LIGHT-BIG LIGHT-ROUND ROUND+regla pulsos sos
    .weight-4 = dial+radio dial+frecuencia dial+mhz dial+FLASH+ONE-LIGHT
    .weight-6 = decimal punto+raya enviar transmitir señal emisora estación fm faro send telégrafo antena transmisor walkie
    .weight-9 = baliza morse radio frecuencia mhz megahercios megahertz hercios hz sintonizador
        sintonizar sintonía
clues-tangled-wires =
    .weight-1 = rayado
    .weight-2 = WIRE+caja WIRE+casilla WIRE+cuadrito cruzado UP-DOWN vertical
    .weight-4 = WIRE WIRE+LIGHT WIRE+ON WIRE+OFF WIRE+cruzado WIRE+DOWN WIRE+bajan WIRE+cuelgan
        WIRE+colgando WIRE+parados lío tubo+HUE tubos tubería cañería bicolor WIRE+bolas quilombo
        desorden desastre caos despelote relajo WIRE+chuecos WIRE+desordenados WIRE+zigzag
        WIRE+doblados WIRE+LETTER-UP WIRE+TWO-COLOR WIRE+sol WIRE+cruzan WIRE+codos WIRE+laberinto
        WIRE+rayado tubos+LIGHT manguera
    .weight-6 = estrella asterisco ra enredado enredo complicado complejo espagueti entrecruzado
        entrelazado nudo maraña enmarañado revuelto revoltijo trenzado WIRE+mezclados WIRE+liados
        embrollo telaraña tallarines fideos WIRE+torcidos WIRE+retorcidos WIRE+caramelo iniciales
        WIRE+vertical WIRE+estrella
clues-wire-panels =
    .weight-2 = secuencia 1-2-3 NUMBER+LETTER
    .weight-3 = siguiente next
    .weight-4 = WIRE WIRE+NUMBER WIRE+secuencia WIRE+página WIRE+enchufe WIRE+enchufado WIRE+conecta
        WIRE+unen poste terminal WIRE+destino WIRE+BUTTON WIRE+tandas WIRE+clavija WIRE+hojas
        WIRE+etapa WIRE+ronda WIRE+unir WIRE+conector WIRE+pasar+otro
    .weight-5 = WIRE+LETTER NUMBERs+LETTERs destino DIGIT-destino HUE+destino BUTTON+siguiente
        WIRE+siguiente WIRE+1-2-3 WIRE+BUTTON-DOWN NUMBER+LETTER+conecta NUMBER+LETTER+unir
    .weight-6 = panel abc borne
    .weight-9 = avanzar
clues-labyrinth =
    .weight-1 = ARROWs ROUND llegar
    .weight-2 = cuadrado tablero+LETTER tablero+negro tablero+oscuro tablero+ARROW FOUR-ARROWs
        UP-DOWN-izquierda-derecha mover muevo mueve punto ARROWs+lado ARROWs+alrededor casilla
        LETTERs+NUMBERs+ARROWs
    .weight-3 = tablero coordenadas+LETTER coordenadas+NUMBER 1-al-6 punto+ARROWs triángulo+punto
        triángulo+ROUND ruta navegar recorrido plano casilla+punto
    .weight-4 = cuadrícula cuadriculado grilla retícula malla matriz aro anillo argolla punto-blanco
        TWO-ROUNDs ROUNDs-verdes SIX-por-SIX cruceta muro pared camino ROUND-blanco+mover
        casillas+ARROW cuadritos+punto rejilla+punto rejilla+ROUND filas+columnas tablero+NUMBER
        tablero+LETTERs+NUMBERs cuadrícula+LETTERs+NUMBERs rejilla+ARROW rejilla+coordenadas
        rejilla+bandera objetivo ARROWs+cuadros bandera+punto bandera+ROUND bandera+ARROWs
        ARROWs+punto+mover
    .weight-6 = bandera banderín celda mapa pacman buscaminas ajedrez damas coordenadas radar gps
    .weight-9 = laberinto
clues-passcode =
    .weight-1 = FIVE WORD ARROWs
    .weight-2 = ARROWs+UP+DOWN LETTER+ARROW FIVE-LETTER LETTER+cambiar LETTER+TURN
    .weight-3 = WORD+ARROWs cada-LETTER LETTER+subir LETTER+bajar LETTER+mover LETTER+dorado
        FIVE+ARROWs código diez-ARROWs FIVE-ARROWs FIVE-columnas FIVE-casillas adivinar FIVE-ruletas
        LETTERs+ruedas
    .weight-4 = LETTER ruedas deletrear formar-WORD armar-WORD rodillo carrete cilindro ruletas
        FIVE+ruedas
    .weight-6 = CHAR-CHAR-CHAR-CHAR-CHAR enter candado combinación anagrama tragamonedas tragaperras
        maleta maletín wordle ahorcado scrabble secreta tambores
    .weight-9 = clave contraseña password aceptar criptex
clues-pressure-vent =
    .weight-1 = TIMER SCREEN no ?
    .weight-3 = PART TIMER+SCREEN presión responder respondo respuesta contestar contesto
        TWO-BUTTONs vapor TIMER+WORD aire mensaje frase gas humo persiana reja TIMER+inglés
        contestar+inglés responder+inglés TWO-WORDs TWO-opciones PART+? TIMER+TWO-BUTTONs confirmar
        parrilla desagüe
    .weight-6 = yes rejilla ranuras VERB-PART bleed-line interrogación interrogante ventilación
        rendija ventila extractor alcantarilla ventilador respiradero digo-sí respondo-sí yes-no
    .weight-9 = pregunta válvula
clues-discharge-lever =
    .weight-1 = TIMER amarillo interruptor
    .weight-3 = mantén barra nivel tanque depósito amarillo+barra tirar jalar halar bajar progreso
        tubo SAY-mantén TIMER+mantén batería+FILL pila+FILL líquido hold barra+roja+amarilla
        barra+TIMER barra+rojo+llega nivel+rojo barra+FILL zona-roja sujetar sostener aguantar
        mantén+ARROW mantén+TIMER mantén+DOWN barra+marcas interruptor+bajar interruptor+TIMER
        combustible gasolina probeta
    .weight-4 = FILL deslizador deslizante deslizar
    .weight-6 = medidor manija manivela mango manilla asa tirador agarradera termómetro acelerador
        joystick fader slider émbolo condensador capacitor manómetro indicador+FILL indicador+nivel
        indicador+amarillo cuchilla
    .weight-9 = palanca descarga
clues-dial-alignment =
    .weight-1 = TIMER ARROW LIGHT fila patrón
    .weight-2 = LIGHTs ON+OFF ROUND+ARROW rueda ruleta
    .weight-3 = TURN apunta señala+ARROW ARROW-roja TWO-filas TWO-hileras LIGHTs+fila LIGHTs+hilera
        LIGHTs+ARROW LIGHTs+TIMER LIGHTs+rueda LIGHTs+aguja MANY-LIGHTs LIGHTs+ON+OFF ON-ON-OFF
        ON-OFF-ON OFF-OFF reloj ajuste soles LIGHTs+TURN ARROW+TURN ARROW+TIMER ARROW+ROUND+rojo
        FOUR-posiciones ARROW-curva orientar
        aguja+ROUND ON+UP+DOWN
    .weight-4 = mando lavadora estufa horno volumen puntos+TURN SIX-LIGHTs BUTTON+TURN soles+ARROW
        soles+fila aguja+TURN
    .weight-6 = doce 12 dial puntero brújula selector manecilla volante timón termostato regulador
        cajafuerte knob manivela+LIGHTs
    .weight-9 = perilla pomo potenciómetro
clues-edgework =
    .weight-4 = batería placa enchufe conector vocal barril peine cerradura trébol cuña borde
        lateral THREE-LETTERs+LIGHT
    .weight-6 = pila serie
    .weight-9 = carcasa serial indicador puerto portapilas
clues-glossary =
    .weight-6 = glosario términos significa significado definición vocabulario

search-common =
    abajo acá ahí ahora al algo alguna algunas alguno algunos allí ante antes aquí así bien bomba
    cada cambia casi caso centro como con contra cosa cosas cosita creo cual cuando cuántos da dar
    de debo decir del dentro derecha desde diferente diferentes distinta distinto distintos donde
    dorado dorados el ella ellas ellos en entre era es esa esas eso esos especie esta están estas
    este esto estos estoy falta fondo forma fuera gris ha hace hacen hacer hacia hago hasta hay
    igual iguales izquierda junto la las le lleva llevan lo los mal más me medio menos mi mientras
    mira mismo módulo muy nada naranja ni nos nuevo oscuro otra otras otro otros oye palo para
    parece parecen parecido parte pasa pequeña pequeñas pequeño pequeños pero poco poner por porque
    primer primera primero puede pueden puedo pues que queda quiere salen se según ser sí sigue sin
    sobre son su sus también tengo tenemos tercero tiene tienen tipo toca tocar toda todas todo
    todos último unas unos va vale van ve ven veo ver vez veces ya yo chico chicos chica chicas
    tren total sitio juego nomás paso azar rato dale
