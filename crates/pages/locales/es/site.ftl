## This language

language-tag = es
language-name = Español
language-offer = Leer esta página en español
language-decline = No, gracias
language-switch = Idioma:

## Words of many pages

dark-theme = Tema oscuro
open = Abrir
home-page = Página de inicio
modules = Módulos
needy-modules = Módulos insistentes
defuse-a-bomb = Desactivar una bomba
create-room = Crear una sala
room-code = Código de sala
join = Entrar

## The home page

home-title = Fusebook: una bomba, { seed-max } manuales
home-heading = Tú tienes la bomba. <span>Ellos, el manual.</span>
home-more = ¿Ya te sabes las reglas? Elige otro número. Hay { seed-max } manuales, cada uno con sus propias reglas y sus propias bombas.
home-freeplay = O elige tú los módulos y el tiempo: <a>desactiva una bomba</a> en juego libre.
home-runs = ¿Tienes la grabación de una ronda? <a>Reprodúcela</a>.
home-description = Un juego para fiestas: una persona ve una bomba y las demás solo ven su manual.
home-lead = Un juego para dos o más. El Desactivador ve una bomba en marcha, y los Expertos solo ven el libro que la explica. Habla rápido.
home-picture = Una bomba con seis módulos
home-room-for = Para un grupo
home-room-heading = Juega en una sala
home-room = Comparte un solo código. El Desactivador recibe la bomba, y cada Experto, el manual correcto.
home-missions-for = ¿Es tu primera vez?
home-missions-heading = Aprende con misiones
home-missions = Empieza con unos pocos cables y tiempo de sobra, y conoce los módulos uno a uno. La bomba está en esta pantalla, y tus amigos leen el manual en las suyas.
home-missions-link = Jugar las misiones
home-manual-for = Para los Expertos
home-manual-heading = Lee un manual
home-manual = En el teléfono, en otra pantalla o en papel. Usa la semilla que muestra la bomba.
