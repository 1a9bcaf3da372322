import re
import unicodedata
from collections import Counter

import pytest

import jeux
from jeux.engine.game import View
from jeux.engine.scene import Line, Text
from jeux.engine.svg import svg
from jeux.familles.devinettes import words
from jeux.familles.devinettes.pendu.drawings import balloons, gallows
from jeux.table.play import display
from jeux.table.quiz.round import own_positions
from jeux.table.referee import PUPIL
from jeux.table.screen import history, playing
from jeux.table.screen.picture import picture
from tests.playing import asked, hints, plain, played, refusal, share_of_points
from tests.table.driver import hinted, seated

SLUG = "pendu"
GAME = jeux.load(SLUG)
VARIANTS = [
    {"rounds": 2, "max_length": 4},
    {"max_errors": 15, "picture": "balloons", "min_length": 10, "max_length": 10, "rounds": 2},
    {"word_list": ["cœur", "zumba", "hirondelle"], "first_letter": True, "show_candidates": True},
]
NOUNS = [word for length in range(4, 11) for word in words.secret(length)]
ORDER = "eariotnuclspmgdbhvfqyjxzkw"
EIGHT_ERRORS = "abdfghjk"  # for CIEL


def typed(word):
    return " ".join([*word, "fin"])


def tried(word):
    return f"mot {typed(word)}"


def hidden(word, *moves, **options):
    return played(jeux.load(SLUG, **options), typed(word), *moves)


def texts(screen):
    return [plain(shape.text) for shape in picture(screen).shapes if isinstance(shape, Text)]


def calls(word, level, **options):
    match, made = hidden(word, rounds=1, **options), ""
    while not match.outcome:
        (letter,) = match.suggest(level)
        match.play(letter)
        made += letter
    return made


def errors(word, letters):
    return len(set(letters) - set(word))


# One word


def test_ciel():
    assert [hidden("ciel", *letters).state.slate.shown for letters in ("", "ce", "cel")] == ["____", "c_e_", "c_el"]
    assert hidden("ciel", *"cea").state == hidden("ciel", *"aec").state


@pytest.mark.parametrize(
    ("word", "letters", "shown"),
    [
        ("eleve", "e", "é_è_e"),
        ("garcon", "c", "___ç__"),
        ("coeur", "e", "__e__"),
        ("ecureuil", "eu", "é_u_eu__"),
        ("canoe", "e", "____ë"),
    ],
)
def test_a_letter_shows_everywhere_with_its_accent(word, letters, shown):
    assert hidden(word, *letters).state.slate.shown == shown


@pytest.mark.parametrize(("most", "wrong"), [(8, EIGHT_ERRORS), (15, "abdfghjkmnopqrs")])
def test_the_last_error_loses(most, wrong):
    match = hidden("ciel", "c", *wrong[:-1], rounds=1, max_errors=most)
    assert "1 erreur" in texts(seated(match))
    match.play(wrong[-1])
    assert match.outcome.winners == (0,)
    assert plain(match.outcome.reason) == f"Noir a fait {most} erreurs : le mot était CIEL."


def test_the_word_may_be_found_after_seven_errors():
    assert hidden("ciel", *EIGHT_ERRORS[:-1], *"ciel", rounds=1).outcome.winners == (1,)


def test_a_try_at_the_whole_word_wins_or_costs_one_error():
    match = hidden("ciel", "e", tried("miel"), rounds=1)
    assert (match.state.slate.shown, match.game.errors_left(match.state)) == ("__e_", 7)
    match.play(tried("ciel"))
    assert match.outcome.reason == "Noir a trouvé CIEL avec 1 erreur."


def test_the_first_letter_may_be_given():
    match = hidden("eleve", first_letter=True)
    assert (match.state.slate.shown, match.game.errors_left(match.state)) == ("é_è_e", 8)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (typed("roi"), "Il faut au moins 4 lettres."),
        (typed("printemps"), "Il faut au plus 8 lettres."),
        (typed("siel"), "Je ne connais pas ce mot : vérifie l'orthographe."),
        ("c i e l", "Écris ton mot, puis touche « Valider »."),
    ],
)
def test_refusals_in_hiding(move, why):
    assert refusal(GAME, GAME.start(), move) == why


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("e", "Tu as déjà demandé le E."),
        ("z", "Tu as déjà demandé le Z."),
        (tried("miel"), "Tu as déjà proposé ce mot."),
        (tried("cie"), "Écris les 4 lettres du mot, puis touche « Valider »."),
        (tried("ciels"), "Le mot n'a que 4 lettres : touche « Valider » ou « Effacer »."),
        (tried("cils"), "Écris aussi les lettres déjà trouvées : ici, il faut un E."),
    ],
)
def test_refusals_in_guessing(move, why):
    assert refusal(GAME, hidden("ciel", "e", "z", tried("miel")).state, move) == why


def test_a_letter_refused_in_a_word_is_not_called_and_the_try_can_be_left():
    screen = seated(hidden("ciel", "e"))
    for pick in ("mot", "c", "i", "l"):
        screen = playing.picked(screen, [pick])
    assert (screen.picks, screen.match.state.slate.asked) == (("mot", "c", "i"), {"e"})
    screen = playing.picked(screen, ["mot"])
    assert screen.picks == ()


# The match


def test_the_finder_becomes_the_hangman_and_a_loser_guesses_again():
    won, lost = hidden("ciel", *"ciel", "suite").state, hidden("ciel", *EIGHT_ERRORS, "suite").state
    assert (won.turn, GAME.scores(won)) == (1, [0, 1])
    assert (lost.turn, GAME.scores(lost)) == (0, [1, 0])


def test_a_lost_word_stays_on_show_until_the_guesser_goes_on():
    match = hidden("ciel", *EIGHT_ERRORS)
    assert (match.state.turn, GAME.moves(match.state)) == (1, [("suite",)])
    assert "C I E L" in " ".join(texts(seated(match)))


def test_the_most_points_win_and_a_tie_is_shared():
    first = (*"ciel", "suite", typed("ciel"))
    assert hidden("ciel", *first, *"ciel", rounds=2).outcome.winners == (0, 1)
    outcome = hidden("ciel", *first, *EIGHT_ERRORS, rounds=2).outcome
    assert outcome.winners == (1,)
    assert plain(outcome.reason).endswith("Score : 2 points à 0.")


def test_the_computer_hides_nouns_of_the_lengths_set():
    game = jeux.load(SLUG, min_length=6, max_length=7)
    assert {"".join(move[:-1]) for move in game.moves(game.start())} == {word for word in NOUNS if len(word) in (6, 7)}
    with pytest.raises(jeux.JeuxError, match="au moins 9 lettres et au plus 8"):
        jeux.load(SLUG, min_length=9)


def test_the_teachers_words_all_come_before_any_comes_back():
    match = jeux.Match(jeux.load(SLUG, word_list=["zumba", "Cœur", "hirondelle", "roi"]), 1)
    while not match.outcome:
        match.play(match.suggest())
    assert {result.word for result in match.state.results[:3]} == {"zumba", "Cœur", "hirondelle"}


def test_pupils_hide_her_words_too_until_all_have_been_played():
    game = jeux.load(SLUG, word_list=["zumba"])
    assert refusal(game, game.start(), typed("chat")) == "Choisis un des mots de la semaine."
    screen = seated(played(game))
    screen = playing.unveiled(screen)
    assert "ZUMBA" in texts(screen)
    assert played(game, typed("zumba"), *"zumba", "suite", typed("chat")).state.secret == "chat"


@pytest.mark.parametrize(
    ("word", "shown"), [("peches", "PÊCHES"), ("carre", "CARRÉ"), ("marche", "MARCHE"), ("trouve", "TROUVE")]
)
def test_the_hangman_sees_the_accents_that_her_word_will_have(word, shown):
    screen = seated(played(jeux.load(SLUG, rounds=1)))
    screen = playing.unveiled(screen)
    screen = playing.picked(screen, word)
    assert " ".join(shown) in " ".join(texts(screen))
    screen = playing.picked(screen, ["fin"])
    screen = playing.played(screen, tuple(tried(word).split()))
    assert f"a trouvé {shown} " in screen.match.outcome.reason


@pytest.mark.parametrize(("word", "meant"), [("peches", "péchés"), ("carre", "carre"), ("cote", "côte")])
def test_she_may_choose_other_accents(word, meant):
    screen = seated(played(GAME))
    screen = playing.unveiled(screen)
    screen = playing.picked(screen, word)
    cards = {target.label.lower(): target.name for target in picture(screen).targets if len(target.label) == len(word)}
    screen = playing.picked(screen, [*cards.values(), cards[meant], "fin"])
    assert jeux.Match.load(screen.match.save()).state.secret == meant


def test_accents_are_chosen_for_one_word_only():
    screen = seated(played(GAME))
    screen = playing.unveiled(screen)
    screen = playing.picked(screen, [*"cote", "avec-côte", "s"])
    assert screen.picks == tuple("cotes")
    assert "autres accents" in refusal(GAME, GAME.start(), "c o t e avec-lune fin")


def test_a_try_that_is_no_known_word_is_not_repeated():
    screen = seated(hidden("ciel", tried("pute")))
    scene = picture(screen)
    assert "Non, ce n'est pas ce mot." in plain(scene.remark)
    assert "PUTE" not in repr((scene, display.move_list(screen)))
    assert "MIEL" in texts(seated(hidden("ciel", tried("miel"))))


def test_a_teachers_accent_takes_no_dash_of_its_own():
    assert hidden("elan", "e", word_list=[unicodedata.normalize("NFD", "élan")]).state.slate.shown == "é___"


# The drawings


def test_each_error_adds_its_parts():
    def added(most):
        return [len(list(gallows(n + 1, most))) - len(list(gallows(n, most))) for n in range(most)]

    assert added(8) == [1, 1, 2, 2, 2, 2, 4, 1]
    assert added(15) == [1] * 15


@pytest.mark.parametrize("most", [8, 15])
def test_each_error_bursts_a_balloon(most):
    def left(n):
        *_, bunch = balloons(n, most)
        return sum(isinstance(shape, Line) for shape in bunch.shapes)

    assert [left(n) for n in range(most + 1)] == list(range(most, -1, -1))


def test_used_keys_say_whether_they_were_right():
    scene = picture(seated(hidden("ciel", "e", "z")))
    assert [scene.target(key).label for key in "eza"] == ["E, dans le mot", "Z, pas dans le mot", "A"]


# The computer and the hints


def test_the_letters_by_frequency():
    found = Counter(letter for word in NOUNS for letter in set(word))
    assert "".join(letter for letter, _ in found.most_common()) == ORDER
    assert (found["e"], len(NOUNS)) == (1241, 1594)


def test_level_1_follows_that_order():
    assert calls("ciel", 1) == "eariotnucl"
    assert errors("ciel", calls("ciel", 1)) == 6
    made = [errors(word, ORDER[: max(map(ORDER.index, word))]) for word in NOUNS]
    assert [round(100 * sum(n < most for n in made) / len(made)) for most in (8, 15)] == [34, 91]


def test_level_2_looks_at_the_slate_after_four_calls():
    assert calls("zumba", 2, word_list=["zumba"]) == "eariumbz"
    assert calls("zumba", 2, word_list=["zumba"], first_letter=True) == "eariumb"
    assert calls("zumba", 3, word_list=["zumba"]) == "aumbz"


def test_level_3_calls_the_letter_of_most_fitting_words():
    fitting = [word for word in NOUNS if re.fullmatch("[^ea]a[^ea][^ea]e", word)]
    found = Counter(letter for word in fitting for letter in set(word) - set("ea"))
    (letter,) = hidden("table", "e", "a").suggest(3)
    assert found[letter] == max(found.values())


def test_level_3_finds_the_nouns_and_falls_back_on_the_accepted_words():
    assert all(set(word) <= set(calls(word, 3, max_length=10)) for word in [*NOUNS[::40], "ecureuil"])


def test_level_2_beats_level_1():
    assert share_of_points(GAME, 2, 1, 20) > 0.8


def test_a_hint_is_sure_only_when_every_accepted_word_agrees():
    rare, usual = hints(hidden("chevreuil", *"chevrui", max_length=9))[-1], hints(hidden("ciel", *"cie"))[-1]
    assert (rare.move, rare.proved) == (("l",), True)
    assert (usual.move, usual.proved) == (("l",), False)


def test_the_count_of_candidates_depends_on_who_hid_the_word():
    match = hidden("boule", *"oule", show_candidates=True)
    assert picture(seated(match, (1, PUPIL))).remark.endswith("Il reste 4 mots possibles.")
    accepted = sum(bool(re.fullmatch("[^oule]oule", word)) for word in words.accepted(5))
    assert picture(seated(match)).remark.endswith(f"Il reste {accepted} mots possibles.")
    assert "possibles" not in picture(seated(hidden("boule", *"oule"))).remark


# Secrets


@pytest.mark.parametrize("players", [(PUPIL, PUPIL), (1, PUPIL), (PUPIL, 1)])
def test_two_words_that_answer_alike_look_alike(players):
    def shown(word):
        screen, seen = seated(hidden(word, *"ouza", show_candidates=True), players), []
        for act in (hinted, hinted, hinted, history.undone):
            screen = act(screen)
            scene = picture(screen)
            seen += [svg(scene), scene.targets, display.controls(screen, scene), display.move_list(screen)]
        return seen, list(own_positions(screen)), screen.match.suggest()

    assert shown("boule") == shown("poule")


def test_the_word_is_typed_behind_the_curtain_and_undo_does_not_bring_it_back():
    assert seated(played(GAME)).curtained
    screen = seated(hidden("ecureuil"))
    assert not screen.curtained
    screen = history.undone(screen)
    screen = playing.unveiled(screen)
    assert "CUREUIL" not in "".join(texts(screen)) + str(display.move_list(screen))


def test_ideas_for_a_word_wait_until_the_hangman_asks_for_them():
    def ideas():
        return [target.name for target in picture(screen).targets if target.name.startswith("mot-")]

    screen = seated(hidden("ciel", *EIGHT_ERRORS, "suite"))
    screen = playing.unveiled(screen)
    assert ideas() == []
    screen = playing.marked(screen, "idees-1")
    offered = ideas()
    assert len(offered) == 6
    for seat in (None, 1):
        assert "mot-" not in repr(GAME.scene(screen.match.state, View(seat, marks=frozenset({"idees-1"}))))
    screen = playing.picked(screen, [offered[0], "fin"])
    assert screen.match.state.secret == words.everyday_spelling(offered[0].removeprefix("mot-"))


def test_a_call_cannot_be_taken_back():
    screen = seated(hidden("ciel", "z"))
    screen = history.undone(screen)
    assert screen.match.state.slate.asked == {"z"}


# The questions, answered from their own words


def listed_in(question):
    return re.findall("[A-Z]{4,}", question.picture.description.partition("Liste")[2])


def letter_in(question):
    return re.search(r"(?:lettre|un) ([A-Z])\b", question.text)[1]


def pattern_in(question):
    shown, wrong = re.search(r"lettres : (.*?)\. Erreurs : (.*?)\.", plain(question.picture.description)).groups()
    return re.compile(shown.replace(", ", "").replace("tiret", f"[^{''.join(re.findall('[A-Z]', shown + wrong))}]"))


@pytest.mark.parametrize("most", [8, 15])
def test_errors_left(most):
    for question in asked(jeux.load(SLUG, max_errors=most), "errors_left", 10):
        crossed = re.findall("[A-Z]", question.picture.description.partition("Erreurs")[2])
        assert f"fait {len(crossed)} erreur" in question.text
        assert question.answer == most - len(crossed) > 0


def test_words_with_letter():
    for question in asked(GAME, "words_with_letter"):
        assert question.answer == sum(letter_in(question) in word for word in listed_in(question))


def test_gap_between_bars():
    for question in asked(GAME, "gap_between_bars"):
        bars = dict(re.findall(r"([A-Z]) dans (\d+)", question.picture.description))
        common, rare = re.findall(r"lettre ([A-Z])", question.text)
        assert question.answer == int(bars[common]) - int(bars[rare]) > 0


def test_first_call():
    for question in asked(GAME, "first_call"):
        found = Counter(letter for word in listed_in(question) for letter in set(word.lower()))
        (best, most), (_, second) = found.most_common(2)
        assert (question.answer, most > second) == (best, True)
        assert all(int(bar.label.split()[2]) == found[bar.name] for bar in question.picture.targets)


def test_still_fitting():
    for question in asked(GAME, "still_fitting"):
        fits = [bool(pattern_in(question).fullmatch(word)) for word in listed_in(question)]
        assert (question.answer, len(fits)) == (sum(fits), 8)


def test_share_with_letter():
    for question in asked(GAME, "share_with_letter"):
        among = listed_in(question)
        assert all(pattern_in(question).fullmatch(word) for word in among)
        assert question.answer == (sum(letter_in(question) in word for word in among), len(among))


def test_the_curtain_returns_when_the_same_pupil_hides_again():
    screen = seated(played(GAME))
    screen = playing.unveiled(screen)
    for step in hidden("ciel", *EIGHT_ERRORS, "suite").steps:
        screen = playing.played(screen, step.move)
    assert (screen.turn, screen.curtained) == (0, True)
