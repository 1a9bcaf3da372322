"""The score sheet of the card games."""

from jeux.engine.kit import Form


def score_sheet(players: int, note: str, matches: int = 8) -> Form:
    header = ["", *(f"Joueur {n}" for n in range(1, players + 1)), "Qui gagne ?"]
    rows = [["Prénom"], *([f"Partie {n}"] for n in range(1, matches + 1))]
    return Form("La feuille de scores", header, rows, note)
