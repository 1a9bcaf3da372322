"""What the players type, and why some of it is refused."""

from collections.abc import Callable
from functools import partial

from jeux.engine.french import folded
from jeux.engine.game import Move, Refusal, Remark
from jeux.engine.typed import END
from jeux.familles.devinettes.pendu.slate import DASH, LETTERS, Slate
from jeux.familles.devinettes.words.moves import written

TRY = "mot"  # begins a try at the whole word
SPELT = "avec-"  # begins the pick that says which accents a hidden word has, after its letters
NEXT = "suite"  # the guesser has read the word, which may now be wiped

# Unless it is firm, a letter refused in the middle of a word is taken for a letter called.
_refused = partial(Refusal, firm=True)


def probe_of(move: Move) -> str:
    """The letter called, or the word tried."""
    return written(move[1:]) if move[0] == TRY else move[0]


def unspelt(picks: Move) -> tuple[Move, str]:
    """The picks of a word being hidden without the spelling that was chosen, and that spelling."""
    chosen = [pick.removeprefix(SPELT) for pick in picks if pick.startswith(SPELT)]
    return tuple(pick for pick in picks if not pick.startswith(SPELT)), "".join(chosen)


def are_letters(picks: Move) -> bool:
    return all(pick in LETTERS for pick in picks)


def fault_in_hiding(move: Move, lengths: range, knows: Callable[[str], bool]) -> Refusal | None:
    letters, is_confirmed = _typed(move)
    if are_letters(letters) and len(letters) > lengths[-1]:
        return _refused(f"Il faut au plus {lengths[-1]} lettres.")
    if not is_confirmed or not are_letters(letters):
        return _refused("Écris ton mot, puis touche « Valider ».")
    if len(letters) < lengths[0]:
        return _refused(f"Il faut au moins {lengths[0]} lettres.")
    if not knows(written(move)):
        advice = Remark("Je ne connais pas ce mot. Efface-le pour en écrire un autre, ou prends une de mes idées.")
        return _refused("Je ne connais pas ce mot : vérifie l'orthographe.", again=advice)
    return None


def fault_in_guessing(slate: Slate, move: Move) -> Refusal | None:
    if move[:1] == (TRY,):
        return _fault_in_trying(slate, move[1:])
    if len(move) != 1 or not are_letters(move):
        return _refused("Touche une lettre, ou « Je propose le mot ».")
    return _refused(f"Tu as déjà demandé le {move[0].upper()}.", move) if move[0] in slate.asked else None


def fault_in_going_on(move: Move) -> Refusal | None:
    return None if move == (NEXT,) else _refused("Ce mot est fini : touche « Mot suivant ».", (NEXT,))


def misfit(slate: Slate, letters: Move) -> Refusal | None:
    """Why these picks cannot go on the dashes, from the first one on."""
    if not are_letters(letters):
        return _refused("Écris le mot en entier, puis touche « Valider ».")
    if len(letters) > len(slate.shown):
        return _refused(f"Le mot n'a que {len(slate.shown)} lettres : touche « Valider » ou « Effacer ».")
    for typed, known in zip(letters, folded(slate.shown), strict=False):
        if known not in (DASH, typed):
            return _refused(f"Écris aussi les lettres déjà trouvées : ici, il faut un {known.upper()}.", (known,))
    return None


def _fault_in_trying(slate: Slate, picks: Move) -> Refusal | None:
    letters, is_confirmed = _typed(picks)
    if refusal := misfit(slate, letters):
        return refusal
    if not is_confirmed or len(letters) < len(slate.shown):
        return _refused(f"Écris les {len(slate.shown)} lettres du mot, puis touche « Valider ».")
    return _refused("Tu as déjà proposé ce mot.") if written(picks) in slate.asked else None


def _typed(picks: Move) -> tuple[Move, bool]:
    """What was typed, and whether it was confirmed."""
    return (picks[:-1], True) if picks[-1:] == (END,) else (picks, False)
