"""Each mistake is named in French, with the line that holds it."""

import pytest

import jeux
from jeux import JeuxError
from tests.authoring.cells import COURSE, edited
from tests.authoring.games import Course
from tests.classe.school import School
from tests.playing import plain
from tests.table.driver import Driver, local_host
from widgets.classe.host import PupilHost
from widgets.classe.workers import Pool
from widgets.web import assets
from widgets.web.light import Cells

START, PLAY = "return Position(0, 0)", "return Position(1 - s.turn, s.total + int(move[0]))"
MOVES, OUTCOME = "[(str(n),) for n", "Outcome((1 - s.turn,)"
BEFORE_OUTCOME = "    def outcome"


def complaint(source):
    with pytest.raises(JeuxError) as raised:
        Cells(local_host()).run(source)
    return plain(str(raised.value))


def checked(source):
    return complaint(edited("Table(Course(but=21), level=3)", "import jeux; jeux.check(Course())", source))


def line_of(text, source):
    (line,) = (rank for rank, each in enumerate(source.splitlines(), 1) if text in each)
    return line


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        (START, "return Position(0, [0])", "0, [0]", "son champ « total » contient une liste"),
        (START, "return Position(0, ({1}, 2))", "{1}", "contient un ensemble"),
        (START, 'return {"turn": 0}', '{"turn"', "la position est modifiable"),
        (START, "return (0, 0)", "(0, 0)", "un champ « turn »"),
        ("Position(NamedTuple):", "Position:\n    def __init__(self, turn, total): ...", START, "est modifiable"),
        (MOVES, "[str(n) for n", "[str(n)", 'n\'est pas un tuple. Écrivez ("1",), sans oublier la virgule'),
        (MOVES, "[[str(n)] for n", "[[str", "n'est pas un tuple"),
        (MOVES, "[(n,) for n", "[(n,)", "ne doit contenir que des textes"),
        (MOVES, '[("a1", None) for n', "None", "contient None"),
        (PLAY, PLAY.replace("1 - s.turn", '"CHANCE"'), "CHANCE", "sans guillemets"),
        (PLAY, PLAY.replace("s.total", "self.start.total"), "self.start", "@property"),
        (MOVES, '[(f"plus {n}",) for n', "plus", "sans espace"),
        ("in (1, 2)", "in (1, 1)", "def moves", "figure deux fois"),
        (MOVES, '[("1",) * n for n', "def moves", "est le début de"),
        (PLAY, PLAY.replace("s.total", "s.totl"), "totl", "« totl » n'existe pas dans Position"),
        (PLAY, PLAY.replace("s.total", "totl"), "totl", "le nom « totl » est inconnu"),
        (PLAY, PLAY.replace("move[0]", "move[1]"), "move[1]", "cet indice dépasse"),
        (PLAY, PLAY.replace("int(move[0])", "move[0]"), "+ move", "n'a pas le type attendu"),
        (PLAY, "s.total += 1", "+= 1", "Construisez une nouvelle position"),
        (PLAY, "self.but -= 1", "-= 1", "Construisez une nouvelle position"),
        (PLAY, PLAY.removeprefix("return "), "Position(1", "Il manque sans doute un « return »"),
        (PLAY, PLAY.replace("1 - s.turn", "s.turn + 1"), "turn + 1", "« turn » vaut 2"),
        (PLAY, "while True: s = s", "while", "cette boucle ne s'arrête pas"),
        (PLAY, "return self.play(s, move)", "self.play", "s'appelle elle-même sans fin"),
        ("play(self, s, move)", "play(self, s)", "def play", "n'a pas les bons paramètres"),
        ("int(move[0])", '__import__("random").randint(1, 999)', "def play", "ne mène pas toujours à la même"),
        (" if s.total + n <= self.but", "", "def moves", "la partie ne se termine pas"),
        ("s.total + int(move[0])", "s.total", "def moves", "la partie ne se termine pas"),
        ("<= self.but", "< 0", "def moves", "aucun coup n'est possible au départ"),
        (OUTCOME, "Outcome((1 - s.turn)", "return Outcome", "les gagnants forment un tuple"),
        (OUTCOME, "Outcome((2,)", "return Outcome", "0 ou 1"),
        (BEFORE_OUTCOME, f"    def draw(self, s): return 3\n{BEFORE_OUTCOME}", "def draw", "un dessin"),
    ],
)
def test_a_table_names_the_mistake(old, new, at, words):
    source = edited(old, new)
    line = line_of(at, source)
    assert f"à la ligne {line} : " in (said := complaint(source)), said
    assert words in said


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("def outcome", "def resultat", "Il manque à Course la méthode outcome."),
        ("Course(but=21)", "Course", "écrivez Course()"),
        ("Course(but=21)", "Course(bute=21)", "Le plus proche est « but »"),
        ("Course(but=21)", "Course(but=51)", "de 5 à 50"),
        (", between=(5, 50)", "", "doit dire ses valeurs"),
        ("Course(but=21)", "21", "Il faut un jeu"),
    ],
)
def test_a_mistake_outside_the_methods(old, new, words):
    assert words in complaint(edited(old, new))


def test_the_line_is_that_of_her_helper():
    source = edited(
        "int(move[0])", "valeur(move)", edited("class Course", "def valeur(m):\n    return 1 / 0\nclass Course")
    )
    assert complaint(source).startswith(f"Dans « valeur », à la ligne {line_of('1 / 0', source)} : on ne peut pas")


def test_a_rare_mistake_is_named_when_it_comes_and_loses_nothing():
    class Rare(Course):
        def why_not(self, s, picks):
            return picks[5]

    table = Driver(Rare(but=5))
    table.tap("2 2")
    with pytest.raises(JeuxError, match=r"Dans .*why_not.*ligne \d+") as raised:
        table.match.play("2")
    assert raised.value._render_traceback_()[1:3] == ["    return picks[5]", "Position\u00a0: Total(turn=0, total=4)"]
    assert table.match.state.total == 4


def test_a_mistake_that_a_pupil_meets_goes_to_her_teacher(tmp_path):
    class Rare(Course):
        def draw(self, s):
            return super().draw(s._replace(total=1 // (s.total - 2)))

    school = School(tmp_path)
    host = PupilHost(assets.NOTEBOOKS, school.cohort, Pool(), "marelles", school.room.admit("tablette"))
    (table := Driver(Rare(), host=host)).tap("2")
    assert table.message == "Ce jeu contient une erreur. Préviens ton enseignant."
    assert "diviser par zéro" in school.room.warnings["marelles"]
    (alone := Driver(Rare())).tap("2")
    assert "diviser par zéro" in alone.message


def with_method(method):
    return edited(BEFORE_OUTCOME, f"    {method}\n{BEFORE_OUTCOME}", f"from jeux import *\n{COURSE}")


ASKING = '@about_position("CE1")\n    def combien(self, s, rng): return '
PICTURE = 'explanation="", picture=Grid(2, 2).draw({})'


@pytest.mark.parametrize(
    ("method", "words"),
    [
        ("def draw(self, s): return Scene(9, 9).plus(Circle((1, 1), 5))", "est invisible"),
        ('def draw(self, s): return Scene(9, 9).plus(Circle(1, 5, fill="red"))', "mal écrite"),
        ('def draw(self, s): return Scene(900, 900).plus(Target("1", "1", Box(0, 0, 9, 9)))', "trop petit"),
        ('def draw(self, s): return Grid(2, 2).draw({"z9": 1})', "n'est pas dans la grille"),
        ("def advise(self, s, move): return 1 // (self.but - 50) and 'joue' or 'joue'", "diviser par zéro"),
        ('def draw(self, s): return Scene(9, 9).plus(Circle((1, 1), 5, fill="mauve"))', "« mauve » est inconnue"),
        ("def draw(self, s): return Scene(9, 9)", "toujours vide"),
        ("def __init__(self): self.x = 3", "pas de __init__"),
        ("@about_position\n    def combien(self, s, rng): ...", "dit sa classe"),
        (f"{ASKING}None", "renvoie toujours None"),
        (f'{ASKING}"Combien ?"', "il faut renvoyer une question"),
        (f'{ASKING}NumberQuestion("?", value=1.5, {PICTURE})', "nombre entier"),
        (f'{ASKING}PickQuestion("?", right=["a1"], {PICTURE})', "liste de cases"),
        (f"{ASKING.replace('CE1', 'CP')}None", "CE1, CE2, CM1, CM2 ou 6e"),
    ],
)
def test_check_goes_further(method, words):
    assert words in checked(with_method(method))


def test_check_wants_a_game():
    with pytest.raises(JeuxError, match="parenthèses"):
        jeux.check(Course)
