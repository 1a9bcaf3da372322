"""Each year's six weeks: a game, an objective, and a sentence to remember."""

from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME

WEEKS = {
    CE1: (
        ("quinze", "complements", "Pour aller de 65 à 100, je passe par 70 : il manque 5, puis 30, donc 35."),
        ("paires", "doubles-moities", "Le double de 15 est 30, car 15 + 15 = 30. La moitié de 30 est donc 15."),
        ("invasion-des-fourmis", "comparer-nombres", "Pour comparer 410 et 398, je regarde d'abord les centaines."),
        ("bucherons", "droite-graduee", "Sur une piste de 10 en 10, avancer de 3 cases, c'est ajouter 30."),
        ("assiette-au-beurre", "tables-addition", "Je sais que 4 + 5 = 9, donc je sais aussi que 40 + 50 = 90."),
        ("huit-pions", "alignement", "Des pions sont alignés quand ma règle passe par le milieu de chacun."),
    ),
    CE2: (
        ("quinze", "complements", "Pour aller de 650 à 1\u202f000, je passe par 700 : il manque 50 + 300 = 350."),
        ("paires", "tables-multiplication", "6 × 7 = 7 × 6 : quand j'apprends un produit, j'en connais deux."),
        (
            "invasion-des-fourmis",
            "calcul-mental",
            "Pour 2\u202f600 + 1\u202f700, j'ajoute les milliers, puis les centaines.",
        ),
        ("bucherons", "droite-graduee", "Avant de lire une graduation, je cherche combien vaut un pas."),
        (
            "assiette-au-beurre",
            "problemes-etapes",
            "Je cherche d'abord ce qu'il faut savoir, puis ce qu'on me demande.",
        ),
        ("huit-pions", "symetrie", "Un pion et son symétrique sont face à face, à la même distance de l'axe."),
    ),
    CM1: (
        ("quinze", "decimaux", "Dix dixièmes font une unité : 0,7 + 0,3 = 1."),
        ("paires", "fractions", "3/10 et 0,3 sont deux écritures du même nombre : trois dixièmes."),
        ("invasion-des-fourmis", "calcul-mental", "7 dixièmes et 5 dixièmes font 12 dixièmes : 0,7 + 0,5 = 1,2."),
        ("bucherons", "droite-graduee", "Entre 1 et 2, il y a dix pas d'un dixième. Après 1,9 vient 2."),
        ("assiette-au-beurre", "hasard", "Avec deux dés, la somme qui se fait de plus de façons sort plus souvent."),
        ("huit-pions", "denombrement", "Pour compter sans rien oublier, je choisis un ordre et je le suis."),
    ),
    CM2: (
        ("quinze", "nombre-inconnu", "Pour trouver le terme qui manque, je retire du total ceux que je connais."),
        ("paires", "decimaux", "1/2 = 0,5 ; 1/4 = 0,25 ; 3/4 = 0,75."),
        ("invasion-des-fourmis", "problemes-etapes", "À chaque étape, j'écris mon calcul et ce qu'il représente."),
        ("bucherons", "droite-graduee", "Quatre quarts font une unité : 7/4, c'est 1 + 3/4."),
        (
            "assiette-au-beurre",
            "probabilites",
            "Deux dés tombent de 36 façons : j'ai 6 chances sur 36 de faire un double.",
        ),
        ("huit-pions", "toutes-solutions", "Pour tout trouver, j'essaie dans l'ordre, et je recule dans une impasse."),
    ),
    SIXIEME: (
        (
            "quinze",
            "calcul-fractions",
            "Pour additionner, je prends le même dénominateur : 1/2 + 1/4 = 2/4 + 1/4 = 3/4.",
        ),
        ("paires", "decimaux", "Multiplier par 0,1, c'est diviser par 10."),
        (
            "24-h-du-mans",
            "algorithmes",
            "J'exécute un programme dans l'ordre, en notant l'effet de chaque instruction.",
        ),
        ("enclos", "aires", "L'aire mesure l'intérieur, le périmètre mesure le tour : l'un ne donne pas l'autre."),
        (
            "assiette-au-beurre",
            "probabilites",
            "Une probabilité est un nombre entre 0, l'impossible, et 1, le certain.",
        ),
        ("targui", "division", "Dans 29 = 12 × 2 + 5, le reste 5 est plus petit que le diviseur 12."),
    ),
}


def sentence_for(slug: str, year: str) -> str:
    """Nothing, unless that year's plan has the game."""
    return next((sentence for game, _, sentence in WEEKS.get(year, ()) if game == slug), "")
