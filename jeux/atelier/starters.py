"""Known games, rebuilt from the workshop's own choices, for a pupil to start from."""

from jeux.atelier.recipe import Recipe

STARTERS = {
    "Tic-tac-toe": Recipe(columns=3, rows=3, row=3),
    "Marelles": Recipe(grid="nodes", columns=3, rows=3, hand=3, movement="step", row=3, stuck="loses"),
    "Fer à cheval": Recipe(
        grid="network",
        points=("b1", "b5", "d3", "f1", "f5"),
        links=("b1-b5", "b1-f1", "f1-f5", "b1-f5", "b5-f1"),
        hand=2,
        movement="step",
        goal="block",
    ),
    "Hex 3 × 3": Recipe(grid="hexagons", columns=3, rows=3, goal="connect"),
    "Quatre en ligne": Recipe(columns=7, rows=6, placing="falling"),
    "La traversée": Recipe(
        diagonals=False,
        red=("a1", "b1", "c1", "d1", "e1"),
        black=("a5", "b5", "c5", "d5", "e5"),
        hand=0,
        movement="jump",
        capture="leap",
        goal="reach",
        red_goal=("b5", "c5", "d5"),
        black_goal=("b1", "c1", "d1"),
        stuck="loses",
        patience=50,
    ),
}
