import re
from dataclasses import replace
from itertools import combinations, pairwise, permutations
from random import Random
from statistics import median

import pytest

import jeux
from jeux.engine.game import Budget
from jeux.familles.devinettes import words
from jeux.familles.devinettes.lettris.paths import Layout
from jeux.table.play import display
from jeux.table.screen import history, matches, playing
from jeux.table.screen.picture import picture
from jeux.table.setup import Setup
from tests.playing import asked, plain, played, refusal, share_of_points, written
from tests.table.driver import hinted, seated

SLUG = "lettris"
VARIANTS = [
    {"letters": "carmzi", "min_length": 3},
    {"players": 2, "scoring": "letters", "min_length": 4},
    {"players": 4, "word_list": ["zoo", "école", "Zorglub"]},
    {"grid": "3x3", "reuse_squares": True},
]
GAME = jeux.load(SLUG)
CARD = jeux.load(SLUG, letters="carmzi")
DUO = jeux.load(SLUG, letters="carmzi", players=2)
NAMES = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]
COMMON = ["ai", "ca", "ma", "ri", "air", "car", "ira", "mai", "riz", "mari"]


def on_card(*said):
    return [" ".join([*(NAMES["carmzi".index(letter)] for letter in word), "fin"]) for word in said]


def touching(a, b):
    return a != b and abs(a % 3 - b % 3) < 2 and abs(a // 3 - b // 3) < 2


def walks(size, length):
    return [walk for walk in permutations(range(size), length) if all(touching(*step) for step in pairwise(walk))]


def traceable(letters, word):
    return any("".join(letters[n] for n in walk) == word for walk in walks(len(letters), len(word)))


def tapped(screen, taps):
    for name in taps.split():
        screen = playing.picked(screen, [name])
    return screen


def message(screen):
    return plain(display.controls(screen, picture(screen))["message"])


# Known values


def test_the_six_example_words_score():
    match = played(CARD, *on_card("car", "riz", "raz", "rai", "ma", "mari"))
    assert CARD.scores(match.state) == [6]


@pytest.mark.parametrize("word", ["ami", "mi"])
def test_the_z_is_in_the_way(word):
    assert refusal(CARD, CARD.start(), *on_card(word)) == "M et I ne se touchent pas."


def test_the_example_has_ten_common_words_and_fifteen_accepted_ones():
    every = [(*trail, "fin") for length in range(2, 7) for trail in Layout(2).trails(length)]
    assert list(CARD.goal("carmzi")) == COMMON
    assert sum(CARD.allows(CARD.start(), move) for move in every) == 15


def test_the_number_of_paths():
    assert [len(list(Layout(2).trails(length))) for length in range(2, 7)] == [22, 64, 128, 160, 96]
    assert sum(len(list(Layout(3).trails(length))) for length in range(2, 10)) == 10_296


def test_chance_keeps_about_six_grids_in_ten_with_a_median_of_ten_words():
    matches = [jeux.Match(GAME, seed) for seed in range(300)]
    counts = [len(GAME.goal(match.state.grid.letters)) for match in matches]
    assert 0.55 < 2 * len(matches) / sum(len(match.steps) for match in matches) < 0.65
    assert (min(counts), median(counts)) == (8, 10)


# Rules


@pytest.mark.parametrize(("grid", "size"), [("2x3", 6), ("3x3", 9)])
def test_a_secret_word_runs_through_every_square(grid, size):
    game = jeux.load(SLUG, grid=grid)
    letters, hidden, _ = jeux.Match(game, 1).state.grid
    assert hidden in words.secret(size)
    assert sorted(letters) == sorted(hidden)
    assert hidden in game.goal(letters)


def test_the_goal_is_every_common_word_that_can_be_traced():
    for seed in range(5):
        letters = jeux.Match(GAME, seed).state.grid.letters
        spelt = {"".join(letters[n] for n in walk) for length in range(2, 7) for walk in walks(6, length)}
        everyday = {word for word in spelt if word in words.common(len(word)) or word in words.secret(len(word))}
        assert set(GAME.goal(letters)) == everyday


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("b1 c1 b1 fin", "Cette case a déjà servi."),
        ("a1 b1 c1 fin", "Mot déjà trouvé."),
        ("b2 a2 fin", "Je ne connais pas ce mot."),
        ("b1 fin", "Il faut au moins 2 lettres."),
        ("fin", "Touche les lettres de ton mot dans l'ordre, puis « Valider »."),
        ("lettres s a l u t e fin", "On ne peut plus changer les lettres de cette grille."),
    ],
)
def test_refusals(move, said):
    assert refusal(CARD, played(CARD, *on_card("car")).state, move) == said


def test_one_spelling_counts_once_whatever_its_path():
    game = jeux.load(SLUG, letters="alaxex")
    assert refusal(game, played(game, "b1 a1 fin").state, "b1 c1 fin") == "Mot déjà trouvé."


def test_squares_may_serve_again_by_option():
    game = jeux.load(SLUG, letters="etkkkk", reuse_squares=True)
    assert list(game.goal("etkkkk")) == ["et", "te", "ete", "tete"]
    assert game.allows(game.start(), ("b1", "a1", "b1", "a1", "fin"))
    assert refusal(game, game.start(), "a1 b1 " * 6 + "fin") == "Un mot a 10 lettres au plus."


def test_the_shortest_length_and_points_by_letter():
    game = jeux.load(SLUG, letters="carmzi", min_length=3, scoring="letters")
    assert refusal(game, game.start(), *on_card("ma")) == "Il faut au moins 3 lettres."
    assert game.scores(played(game, *on_card("car", "mari")).state) == [7]


def test_alone_the_common_words_win_and_rare_ones_are_a_bonus():
    match = played(CARD, *on_card("raz", *COMMON[:-1]))
    assert match.outcome is None
    match.play(*on_card("mari"))
    assert match.outcome.winners == (0,)
    assert plain(match.outcome.reason).endswith("et 1 mot en bonus : 11 points.")


def test_stopping_gives_a_score_and_reveals_only_common_words():
    match = played(CARD, *on_card("car", "raz"))
    assert "MARI" not in repr(picture(seated(match)))
    match.play("passer")
    shown = set(written(picture(seated(match)).shapes))
    assert (match.outcome.winners, plain(match.outcome.headline)) == ((), "Tu as trouvé 2 mots !")
    assert {"MARI", "ÇA", "RAZ"} <= shown
    assert "RAI" not in shown


def test_three_refused_tries_are_a_pass():
    screen = seated(played(DUO, *on_card("car", "car")))
    assert (screen.turn, message(screen)) == (1, "Noir essaie CAR. Mot déjà trouvé. Encore 2 essais.")
    screen = tapped(screen, "b2 a2 fin")
    assert message(screen) == "Noir essaie un mot que je ne connais pas. Encore 1 essai."
    assert "ZM" not in written(picture(screen).shapes)
    assert tapped(screen, "b2 a2 fin").match.state == played(DUO, *on_card("car"), "passer").state


def test_a_grid_ends_only_when_all_pass_in_a_row_and_the_next_seat_opens_another():
    screen = seated(played(DUO, "passer", *on_card("car"), "passer"))
    assert len(screen.match.state.grids) == 1
    screen = tapped(screen, "passer")
    assert (len(screen.match.state.grids), screen.turn) == (2, 1)
    assert "Il restait par exemple MARI, RIZ" in message(screen)


def test_undo_does_not_go_back_to_a_grid_whose_words_were_told():
    screen = seated(played(DUO, "passer", "passer"))
    screen = history.undone(screen)
    assert len(screen.match.state.grids) == 2


def test_the_hidden_word_shows_only_at_the_end():
    screen = seated(jeux.Match(GAME, 0))
    hidden = screen.match.state.grid.hidden.upper()

    def shown(screen):
        screen = hinted(screen)
        scene = picture(screen)
        return repr((scene, display.controls(screen, scene), display.move_list(screen))).upper()

    assert hidden not in shown(screen)
    screen = tapped(screen, "passer")
    assert hidden in shown(screen)


def test_scores_add_up_over_the_grids_and_ties_are_shared():
    first_grid = [*on_card("car"), "passer", "passer", "lettres c a r m z i fin"]
    assert played(DUO, *first_grid, "passer", "passer").outcome.winners == (0,)
    assert played(DUO, *first_grid, *on_card("car"), "passer", "passer").outcome.winners == (0, 1)


# Letters and words of one's own


def test_a_pupil_types_her_own_grid():
    screen = tapped(seated(jeux.Match(GAME, 0)), "lettres x x x fin")
    assert message(screen) == "Il faut 6 lettres, une par case."
    assert message(screen := tapped(screen, "x x x x")).startswith("La grille a 6 cases.")
    assert message(screen := tapped(screen, "fin")).startswith("Je ne trouve aucun mot courant")
    assert (screen := tapped(screen, "lettres")).picks == ()
    assert tapped(screen, "lettres c a r m z i fin").match.state == CARD.start()


@pytest.mark.parametrize("options", [{"letters": "car"}, {"letters": "xxxxxx"}, {"word_list": ["éléphant"]}])
def test_options_that_make_no_grid_are_refused(options):
    with pytest.raises(jeux.JeuxError, match="Les lettres" if "letters" in options else "Mots de la semaine"):
        jeux.load(SLUG, **options)


def test_grids_are_built_round_the_words_of_the_teacher_that_fit():
    game = jeux.load(SLUG, players=3, word_list=["Zébu", "kwyjib", "éléphant"])
    first, second, third = played(game, *["passer"] * 6).state.grids
    assert {first.hidden, second.hidden} == {"zebu", "kwyjib"}
    assert all(traceable(grid.letters, grid.hidden) and grid.letters.isalpha() for grid in (first, second))
    assert third.hidden in words.secret(6)
    assert list(jeux.load(SLUG, grid="3x3", word_list=["éléphant"]).own_words) == ["elephant"]


def test_match_after_match_her_words_all_come_before_any_comes_back():
    own = ["chat", "lune", "moto", "vache", "tigre"]
    screen, hidden = seated(jeux.Match(jeux.load(SLUG, word_list=own), 0)), []
    for _ in range(15):
        hidden.append(screen.match.state.grid.hidden)
        screen = replace(seated(jeux.Match.load(screen.match.save())), setup=Setup(SLUG, seed=0))
        screen = matches.next_match(screen, same_deal=True)
        assert screen.match.state.grid.hidden == hidden[-1]
        screen = matches.next_match(screen)
    assert [sorted(hidden[first : first + 5]) for first in (0, 5, 10)] == [sorted(own)] * 3


def test_the_teacher_adds_an_unknown_word():
    game = jeux.load(SLUG, letters="carmzi", word_list=["zam"])
    assert refusal(CARD, CARD.start(), *on_card("zam")) == "Je ne connais pas ce mot."
    assert game.scores(played(game, *on_card("zam")).state) == [1]
    assert len(game.goal("carmzi")) == 11


# On screen


def test_the_last_square_touched_again_is_taken_back_and_a_wrong_step_keeps_the_word():
    screen = seated(jeux.Match(CARD, 0))
    assert (screen := tapped(screen, "a1 b1 b1")).picks == ("a1",)
    assert (screen := tapped(screen, "c2")).picks == ("a1",)
    assert (screen := tapped(screen, "b2 a1")).picks == ("a1", "b2")
    assert tapped(screen, "fin").picks == ()


def test_a_long_list_is_leafed_through():
    game = jeux.load(SLUG, grid="3x3", reuse_squares=True, letters="spmneptir")
    screen, shown = seated(played(game, "passer")), set()
    for _ in range(6):
        scene = picture(screen)
        shown |= set(written(scene.shapes))
        screen = playing.marked(screen, scene.targets[0].name)
    assert set(map(game.named, game.goal("spmneptir"))) <= shown


# The computer


@pytest.mark.parametrize(("level", "known"), [(1, 4), (2, 7), (3, 10)])
def test_a_level_knows_its_share_of_the_words_and_plays_the_shortest_first(level, known):
    match, lengths = jeux.Match(DUO, 0), []
    while (move := match.suggest(level)) != ("passer",):
        match.play(move)
        lengths.append(len(move))
    assert len(lengths) == len(match.state.grid.finds) == known
    assert lengths == sorted(lengths)


@pytest.mark.slow
@pytest.mark.parametrize("scoring", ["words", "letters"])
@pytest.mark.parametrize("level", [2, 3])
def test_each_level_beats_the_one_below(level, scoring):
    assert share_of_points(jeux.load(SLUG, players=2, scoring=scoring), level, level - 1, 60) > 0.65


def test_a_hint_uncovers_a_word_by_stages():
    hints = CARD.hints(played(CARD, *on_card(*COMMON[:-1])).state, Random(0), Budget())
    assert [len(hint.spots) for hint in hints] == [1, 3, 4]
    assert ["MARI" in hint.text for hint in hints] == [False, False, True]


# Questions


def letters_of(question):
    return "".join(re.findall(r"\b[A-Z]\b", question.picture.description.split("La case")[0])).lower()


def yellow_square(question):
    return NAMES.index(question.picture.description[-3:-1])


@pytest.mark.parametrize("grid", ["2x3", "3x3"])
def test_neighbours_and_paths(grid):
    game = jeux.load(SLUG, grid=grid)
    for question in asked(game, "neighbours", 10):
        near = {NAMES[n] for n in range(game.size) if touching(n, yellow_square(question))}
        assert set(question.answer) == near
    for question in asked(game, "three_square_paths", 10):
        assert question.answer == sum(walk[0] == yellow_square(question) for walk in walks(game.size, 3))


def test_questions_let_a_square_serve_again_when_the_table_does():
    game = jeux.load(SLUG, reuse_squares=True)
    for question in asked(game, "three_square_paths", 10):
        steps = [(b, c) for b in range(6) for c in range(6) if touching(yellow_square(question), b) and touching(b, c)]
        assert question.answer == len(steps) in (13, 17)
    for name in ("impossible_word", "three_square_paths", "swap"):
        assert all("droit de revenir" in question.text for question in asked(game, name, 3))


def test_one_word_in_three_is_impossible():
    for question in asked(GAME, "impossible_word"):
        impossible = [word for word in question.choices if not traceable(letters_of(question), word.lower())]
        assert (len(question.choices), impossible) == (3, [question.answer])


def test_a_point_for_each_letter_drawn():
    for question in asked(GAME, "letter_points"):
        assert question.answer == len(list(written(question.picture.shapes)))


def test_every_working_swap_is_accepted_and_no_other():
    for question in asked(GAME, "swap", 10):
        letters, word = letters_of(question), question.text.split()[-1].strip(".").lower()
        assert not traceable(letters, word)
        for a, b in combinations(range(6), 2):
            swapped = list(letters)
            swapped[a], swapped[b] = letters[b], letters[a]
            assert question.accepts([NAMES[a], NAMES[b]]) == traceable(swapped, word)
