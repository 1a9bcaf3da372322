"""The teacher's own pages."""

from jeux.atelier.activities import Activity

TEACHING = RITUAL, PLANS = (
    Activity("rituel", "Rituel du jour", "Cinq questions pour les ardoises, et une position à débattre.", "enseigner"),
    Activity(
        "six-semaines", "Six semaines de jeux", "Un jeu, un objectif et une phrase à retenir par semaine.", "enseigner"
    ),
)
