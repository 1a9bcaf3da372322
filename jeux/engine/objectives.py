"""The objectives of the French maths programme of 2025, from CE1 to 6e.

They are paraphrased from third-party transcriptions, and not from the Bulletin officiel. The ids and labels are ours.
"""

from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import nearest, quoted, typeset
from jeux.engine.question import YEARS


class Objective(NamedTuple):
    id: str
    label: str
    domain: str
    years: tuple[str, ...]  # those that list it; later ones reuse it

    def is_taught_by(self, year: str) -> bool:
        return YEARS.index(year) >= YEARS.index(self.years[0])


_DOMAINS = {
    "Nombres, calcul et résolution de problèmes": (
        ("denombrer", "Dénombrer une collection", "CE1 CE2 CM1"),
        ("numeration", "Connaître la valeur des chiffres", "CE1 CE2 CM1 CM2 6e"),
        ("comparer-nombres", "Comparer et ranger des entiers", "CE1 CE2 CM1 CM2"),
        ("droite-graduee", "Se repérer sur une demi-droite graduée", "CE1 CE2 CM1 CM2 6e"),
        ("parite", "Reconnaître pair et impair", "CE1 CE2 CM1"),
        ("multiples", "Trouver multiples et diviseurs", "CE2 CM1 CM2 6e"),
        ("fractions", "Lire et représenter des fractions", "CE1 CE2 CM1 CM2 6e"),
        ("calcul-fractions", "Comparer et additionner des fractions", "CE1 CE2 CM1 CM2 6e"),
        ("fraction-quantite", "Prendre une fraction d'une quantité", "CM1 CM2 6e"),
        ("decimaux", "Comparer et calculer avec des décimaux", "CM1 CM2 6e"),
        ("tables-addition", "Connaître les tables d'addition", "CE1 CE2 CM1 CM2"),
        ("complements", "Trouver un complément", "CE1 CE2"),
        ("tables-multiplication", "Connaître les tables de multiplication", "CE1 CE2 CM1 CM2 6e"),
        ("doubles-moities", "Connaître doubles et moitiés", "CE1 CE2 CM1 CM2 6e"),
        ("calcul-mental", "Calculer mentalement", "CE1 CE2 CM1 CM2 6e"),
        ("division", "Partager, grouper, diviser", "CE1 CE2 CM1 CM2 6e"),
        ("parentheses", "Calculer avec des parenthèses", "CM1 CM2"),
        ("problemes-additifs", "Résoudre un problème additif", "CE1 CE2 CM1 CM2"),
        ("problemes-multiplicatifs", "Résoudre un problème multiplicatif", "CE1 CE2 CM1 CM2 6e"),
        ("problemes-etapes", "Résoudre un problème à étapes", "CE1 CE2 CM1 CM2"),
        ("problemes-atypiques", "Chercher dans un problème atypique", "CE2"),
        ("denombrement", "Compter toutes les possibilités", "CE2 CM1 CM2"),
        ("optimisation", "Chercher la meilleure solution", "CM1 CM2"),
        ("toutes-solutions", "Trouver toutes les solutions", "CM2"),
        ("nombre-inconnu", "Trouver un nombre inconnu", "CM1 CM2 6e"),
        ("suites", "Poursuivre une suite de nombres ou de motifs", "CE1 CM1 CM2 6e"),
        ("programme-calcul", "Suivre un programme de calcul", "CM1 CM2"),
    ),
    "Grandeurs et mesures": (
        ("monnaie", "Payer et rendre la monnaie", "CE1 CE2"),
        ("longueurs", "Comparer et mesurer des longueurs", "CE1 CE2 CM1 6e"),
        ("perimetre", "Déterminer un périmètre", "CE2 CM1 6e"),
        ("aires", "Comparer et mesurer des aires", "CM1 CM2 6e"),
    ),
    "Espace et géométrie": (
        ("alignement", "Repérer des alignements", "CE1"),
        ("figures", "Reconnaître et reproduire des figures", "CE1 CE2 CM1 CM2 6e"),
        ("angles", "Reconnaître et comparer des angles", "CE1 CE2 CM1 CM2 6e"),
        ("symetrie", "Utiliser la symétrie axiale", "CE2 CM1 CM2 6e"),
        ("patrons", "Reconnaître un patron du cube", "CE2 CM1 CM2"),
        ("assemblages-cubes", "Raisonner sur des assemblages de cubes", "CE1 CM1 CM2 6e"),
        ("deplacements", "Se repérer, coder un déplacement", "CE1 CM1 CM2"),
    ),
    "Organisation et gestion de données et probabilités": (
        ("donnees", "Lire et produire tableaux et diagrammes", "CE1 CE2 CM1 CM2 6e"),
        ("hasard", "Lister les issues, comparer des chances", "CM1 CM2"),
        ("probabilites", "Calculer une probabilité", "CM2 6e"),
    ),
    "La proportionnalité": (("proportionnalite", "Résoudre un problème de proportionnalité", "CM1 CM2 6e"),),
    "Initiation à la pensée informatique": (("algorithmes", "Exécuter et écrire des instructions", "6e"),),
    "Tous les domaines": (("justifier", "Expliquer et justifier sa réponse", "CE1 CE2 CM1 CM2 6e"),),
}
OBJECTIVES = tuple(
    Objective(name, typeset(label), domain, tuple(years.split()))
    for domain, rows in _DOMAINS.items()
    for name, label, years in rows
)
_BY_ID = {objective.id: objective for objective in OBJECTIVES}


def objective_for(name: str) -> Objective:
    if name not in _BY_ID:
        raise OptionError(f"L'objectif {quoted(name)} n'existe pas. Le plus proche est « {nearest(name, _BY_ID)} ».")
    return _BY_ID[name]
