"""The tablets' names. None is a playground's insult, or the name of a game."""

from jeux.engine.french import folded

ANIMALS = (
    *("Renard", "Hibou", "Panda", "Dauphin", "Lion", "Lapin", "Koala", "Tortue", "Papillon", "Chat", "Zèbre"),
    *("Hérisson", "Loup", "Girafe", "Abeille", "Manchot", "Écureuil", "Ours", "Perroquet", "Crabe", "Cheval"),
    *("Coccinelle", "Loutre", "Grenouille", "Aigle", "Kangourou", "Pieuvre", "Cerf", "Flamant", "Castor", "Requin"),
    *("Hamster", "Cygne", "Lama", "Crocodile", "Poisson", "Léopard", "Canard", "Bison", "Paon", "Lézard", "Coq"),
    *("Colombe", "Homard", "Souris", "Bélier", "Licorne", "Dragon"),
)


def name_of(number: int) -> str:
    """After the last animal comes « Renard 2 »."""
    lap, rank = divmod(number, len(ANIMALS))
    return f"{ANIMALS[rank]}\u00a0{lap + 1}" if lap else ANIMALS[rank]


def picture_of(number: int) -> str:
    return f"animaux/{folded(ANIMALS[number % len(ANIMALS)])}.svg"
