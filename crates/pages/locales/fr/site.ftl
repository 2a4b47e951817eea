## This language

language-tag = fr
language-name = Français
language-offer = Lire cette page en français
language-decline = Non, merci
language-switch = Langue :

## Words of many pages

dark-theme = Sombre
open = Ouvrir
home-page = Accueil
modules = Modules
needy-modules = Modules capricieux
defuse-a-bomb = Désamorcer une bombe
create-room = Créer un salon
room-code = Code du salon
join = Rejoindre

## The home page

home-title = Fusebook : une bombe, { seed-max } manuels
home-heading = Vous avez la bombe. <span>Ils ont le manuel.</span>
home-more = Vous savez les règles par cœur ? Changez de numéro. Il y a { seed-max } manuels, chacun avec ses règles et ses bombes.
home-freeplay = Ou choisissez vos modules et votre temps : <a>désamorcez une bombe</a> en jeu libre.
home-runs = Vous avez un fichier de manche ? <a>Revoir la manche</a>.
home-description = Un jeu d’ambiance : un joueur voit une bombe, les autres ne voient que son manuel.
home-lead = Un jeu d’ambiance, à deux ou plus. Le Démineur voit une bombe qui fait tic-tac, les Experts ne voient que son mode d’emploi. Parlez vite.
home-picture = Une bombe à six modules
home-room-for = En groupe
home-room-heading = Jouez dans un salon
home-room = Partagez un seul code. Le Démineur reçoit la bombe, et chaque Expert le bon manuel.
home-missions-for = Vous débutez ?
home-missions-heading = Apprenez en mission
home-missions = Commencez avec quelques fils et tout votre temps, puis découvrez un module à la fois. La bombe est sur cet écran, et vos amis lisent le manuel sur le leur.
home-missions-link = Jouer les missions
home-manual-for = Pour les Experts
home-manual-heading = Lisez un manuel
home-manual = Sur téléphone, sur ordinateur ou sur papier. Saisissez le numéro de tirage qu’affiche la bombe.
