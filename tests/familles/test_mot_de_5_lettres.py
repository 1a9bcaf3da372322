import re
from itertools import product
from random import Random
from statistics import mean

import pytest

import jeux
from jeux.engine.svg import svg
from jeux.engine.wordlist import following
from jeux.familles.devinettes import words
from jeux.familles.devinettes.mot_de_5_lettres.codes import full_answer, plain_answer
from jeux.search.deduction import Clue, closest, fitting, most_telling
from jeux.table.play import display
from jeux.table.quiz.round import own_positions
from jeux.table.referee import PUPIL
from jeux.table.screen import history, playing
from jeux.table.screen.picture import picture
from tests.playing import asked, hints, plain, refusal, share_of_points
from tests.table.driver import hinted, seated

SLUG = "mot-de-5-lettres"
GAME = jeux.load(SLUG)
VARIANTS = [
    {"misplaced": True, "max_guesses": 8},
    {"word_bank": 30, "equal_turns": True},
    {"players": 1, "word_bank": 10, "word_list": ["école", "zumba"], "show_candidates": True},
    {"symbols": "colours", "misplaced": True, "max_guesses": 8},
]
REVIEWED = {*words.secret(5), *words.common(5)}
FILLERS = [word for word in words.secret(5) if word != "radio"]


def typed(word):
    return " ".join([*word, "fin"])


def played(*said, seed=0, **options):
    match = jeux.Match(jeux.load(SLUG, **options), seed)
    for word in said:
        match.play(typed(word))
    return match


def twice(said):
    return [word for word in said for _ in range(2)]


def labels(screen):
    return {plain(target.label): target for target in picture(screen).targets}


def noted(screen, label):
    assert labels(screen)[label].role == "note"
    return playing.marked(screen, labels(screen)[label].name)


# The words and the answers


def test_the_lists():
    assert [len(found(5)) for found in (words.accepted, words.common, words.secret)] == [4641, 730, 400]
    assert [len(words.secret(length)) for length in range(4, 11)] == [177, 400, 372, 296, 190, 103, 56]
    assert words.accepted(5) > REVIEWED
    assert [GAME.spelling(word) for word in ("coeur", "eleve", "drole", "oille")] == [
        "cœur",
        "élève",
        "drôle",
        "oille",
    ]
    printed = "radio leger finir drole amour moins leurs colle alors tiens soins crier fumer jolie voile ecran mulet"
    assert words.accepted(5).issuperset(printed.split())


@pytest.mark.parametrize(
    ("secret", "guess", "placed", "misplaced"),
    [
        ("jolie", "voile", 2, 2),
        ("jolie", "ecran", 0, 1),
        ("jolie", "mulet", 1, 1),
        ("colle", "leger", 0, 2),
        ("moins", "soins", 4, 0),
        ("crier", "finir", 1, 1),
    ],
)
def test_answers(secret, guess, placed, misplaced):
    assert played("radio", secret, guess).state.columns == (((guess, (placed, None)),), ())
    assert played(secret, "radio", "amour", guess, misplaced=True).state.columns[1] == ((guess, (placed, misplaced)),)


def test_three_double_answers_leave_five_words():
    clues = [Clue("voile", (2, 2)), Clue("ecran", (0, 1)), Clue("mulet", (1, 1))]
    assert sorted(fitting(words.accepted(5), clues, full_answer)) == ["folie", "jolie", "lovee", "oille", "polie"]


def test_deduction_on_a_number_to_guess():
    def is_above(secret, probe):
        return secret > probe

    assert most_telling(range(10), range(10), is_above) == 4
    assert closest(range(10), [Clue(6, True), Clue(2, False), Clue(8, True)], is_above) == [9]


# The rules


def test_the_first_to_say_the_word_wins():
    outcome = played("eleve", "radio", "amour", "eleve").outcome
    assert (outcome.winners, outcome.reason) == ((1,), "Noir a trouvé ÉLÈVE en 1 essai.")
    assert played("jolie", "radio", "radio").outcome.winners == (0,)
    assert played("jolie", "radio", "jolie").outcome is None


@pytest.mark.parametrize(("last", "winners"), [("jolie", ()), ("voile", (0,))])
def test_equal_turns_give_the_second_player_a_last_guess(last, winners):
    assert played("jolie", "radio", "radio", last, equal_turns=True).outcome.winners == winners


def test_running_out_of_guesses_is_a_draw_that_shows_both_words():
    match = played("jolie", "radio", *twice(FILLERS[:8]), max_guesses=8)
    assert match.outcome.winners == ()
    assert plain(match.outcome.reason) == "Personne n'a trouvé en 8 essais. C'étaient RADIO et JOLIE."


def test_alone_against_a_drawn_word():
    (secret,) = played(players=1).state.secrets
    assert len({played(players=1, seed=seed).state.secrets[0] for seed in range(20)} & set(words.secret(5))) > 15
    assert played("oille", secret, players=1).outcome.winners == (0,)
    assert played(*[word for word in FILLERS if word != secret][:20], players=1).outcome.winners == ()


def test_refusals():
    s = played("jolie", "radio", "voile", "mulet").state
    assert refusal(GAME, s, typed("ami")) == refusal(GAME, s, typed("cheval")) == "Il faut 5 lettres."
    assert (
        refusal(GAME, s, typed("abcde")) == refusal(GAME, GAME.start(), typed("abcde")) == "Je ne connais pas ce mot."
    )
    assert refusal(GAME, s, typed("voile")) == "Tu as déjà proposé ce mot."
    assert GAME.allows(s, (*"mulet", "fin"))


def test_any_row_of_six_shapes_is_a_code():
    match = played("11234", "66666", "61116", "12115", symbols="colours", misplaced=True)
    assert [column[0].answer for column in match.state.columns] == [(2, 0), (1, 2)]
    assert len(match.game.moves(match.game.start())) == 7776
    assert refusal(match.game, match.state, typed("123")) == "Il faut 5 formes."
    assert refusal(match.game, match.state, typed("12347")) == "Choisis 5 formes, puis touche « Valider »."


def test_the_bank_is_drawn_first_and_holds_the_secrets():
    match = played(word_bank=10)
    bank = match.state.bank
    assert len(set(bank) & set(words.secret(5))) == 10
    assert refusal(match.game, match.state, typed("jolie")) == "Choisis ton mot secret dans la liste."
    assert played(bank[3], bank[3], "jolie", word_bank=10).state.bank == bank
    assert all((s := played(players=1, word_bank=10, seed=seed).state).secrets[0] in s.bank for seed in range(5))


# At the table


def test_typing_ignores_a_sixth_letter_and_keeps_a_refused_word():
    screen = seated(played("jolie", "radio"))
    screen = playing.picked(screen, "voilxv")
    screen = playing.picked(screen, ["fin"])
    assert (screen.picks, screen.notice.tone) == (tuple("voilx"), "refusal")
    screen = playing.picked(screen, ["effacer", "e", "fin"])
    assert screen.match.state.columns[0][0].probe == "voile"
    assert {"a", "z", "backspace", "enter"} < {target.key for target in picture(screen).targets}


def test_against_the_computer_twelve_secrets_are_offered():
    screen = seated(played(), (PUPIL, 2))
    screen = playing.unveiled(screen)
    offered = [target for target in picture(screen).targets if target.name not in ("effacer", "fin")]
    assert len({target.label.lower() for target in offered} & set(words.secret(5))) == len(offered) == 12
    screen = playing.picked(screen, [offered[0].name, offered[5].name, "fin"])
    assert screen.match.state.secrets == (offered[5].label.lower(),)


def test_the_curtain_drops_only_while_words_are_hidden():
    said = ("jolie", "radio", "voile")
    assert [seated(played(*said[:n])).curtained for n in range(4)] == [True, True, False, False]


def test_a_guess_cannot_be_taken_back():
    screen = seated(played("jolie", "radio", "voile"))
    screen = history.undone(screen)
    assert (screen.timeline.played, screen.notice.tone) == (3, "refusal")


def test_a_note_follows_its_letter_and_stays_private():
    screen = seated(played("jolie", "radio", "voile", "voile", "volet", "volet"))
    screen = noted(screen, "Essai 1, 1re lettre : V")
    screen = noted(screen, "Essai 2, 1re lettre : V, barrée")
    screen = noted(screen, "Essai 1, 1re lettre : V, entourée")
    screen = noted(screen, "Essai 1, 1re lettre : V")
    assert {"Essai 2, 1re lettre : V, barrée", "Essai 2, 2e lettre : O"} < set(labels(screen))
    screen = playing.picked(screen, [*"mulet", "fin"])
    assert "Essai 2, 1re lettre : V" in labels(screen)


def test_forty_guesses_can_all_be_seen():
    def ranks():
        return {int(found[1]) for label in labels(screen) if (found := re.match(r"Essai (\d+)", label))}

    screen = seated(played("jolie", "radio", *twice(FILLERS[:39]), max_guesses=40))
    seen = ranks()
    for _ in range(5):
        screen = noted(screen, "Essais précédents de Rouge")
        seen |= ranks()
    assert seen == set(range(1, 40))
    screen = noted(screen, "Essais suivants de Rouge")
    assert ranks() == set(range(5, 12))
    screen = playing.picked(screen, [*"mulet", "fin"])
    screen = playing.picked(screen, [*"mulet", "fin"])
    assert svg(picture(screen)).count(">40<") == 2


def everything_shown(screen):
    """All the text that the table can give, with the letters of tiles joined up."""
    shown = []
    for picks in ((), (), (), ("fin",), (*"abcde", "fin")):
        screen = playing.picked(screen, picks) if picks and screen.awaits_pupil else hinted(screen)
        scene = picture(screen)
        shown += [re.sub("<.*?>", "", svg(scene)), scene.targets, display.controls(screen, scene)]
    questions = [q for s in own_positions(screen) for q in screen.game.questions(Random(0), s)]
    return str([shown, display.move_list(screen), questions]).lower()


@pytest.mark.slow
@pytest.mark.parametrize("players", [(PUPIL, PUPIL), (PUPIL, 3), (3, PUPIL)])
def test_no_secret_shows_before_the_end(players):
    said = ("oille", "lovee", "voile", "jolie", "ecran", "mulet", "lovee")
    for n in range(1, len(said) + 1):
        screen = seated(played(*said[:n]), players)
        screen = playing.unveiled(screen)
        shown = everything_shown(screen)
        assert ("oille" in shown, "lovee" in shown) == (n == len(said),) * 2


def test_a_drawn_word_changes_nothing_on_screen():
    first, second = (played(players=1, seed=seed) for seed in range(2))
    second.seed = first.seed
    assert first.state != second.state
    assert everything_shown(seated(first, (PUPIL,))) == everything_shown(seated(second, (PUPIL,)))


# The computer and the hints


def in_place(secret, guess):
    return sum(secret[place] == guess[place] for place in range(5))


@pytest.mark.parametrize(("level", "memory"), [(1, 1), (2, 3), (3, 40)])
def test_a_guess_fits_the_answers_that_its_level_remembers(level, memory):
    for seed in range(10):
        match = played(players=1, seed=seed)
        while not match.outcome:
            match.play(match.suggest(level))
            *earlier, (guess, _) = match.state.columns[0]
            assert guess in words.secret(5)
            assert all(in_place(guess, said) == answer.placed for said, answer in earlier[-memory:])


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_computer_says_only_reviewed_words_even_against_a_rare_secret(level):
    match = played("oille", "lovee", misplaced=True, max_guesses=40)
    while not match.outcome:
        match.play(match.suggest(level))
    assert all(len({guess for guess, _ in column} & REVIEWED) == 40 for column in match.state.columns)


@pytest.mark.slow
@pytest.mark.parametrize(("respond", "guesses"), [(plain_answer, 6.4), (full_answer, 4.2)])
def test_guesses_needed_by_any_word_that_fits(respond, guesses):
    def needed(secret):
        left, clues = list(words.secret(5)), []
        while not clues or clues[-1].probe != secret:
            guess = rng.choice(left)
            clues.append(Clue(guess, respond(secret, guess)))
            left = fitting(left, clues[-1:], respond)
        return len(clues)

    rng = Random(0)
    assert mean(map(needed, words.secret(5))) == pytest.approx(guesses, abs=0.25)


@pytest.mark.exhaustive
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 60) > 0.7
    assert share_of_points(GAME, 3, 2, 60) > 0.6


def test_a_hint_is_proved_only_when_no_other_accepted_word_fits():
    match = played("radio", "jolie", *twice(["voile", "ecran", "mulet"]), misplaced=True)
    assert [(hint.text, hint.proved) for hint in hints(match)] == [
        ("L'essai n° 2 a 0 lettre bien placée : touche ses 5 lettres pour les barrer.", True),
        ("D'après les réponses, la 5e lettre est forcément « E ».", True),
        ("Essaie FOLIE : il s'accorde avec toutes les réponses.", False),
    ]
    last = hints(played("radio", "jolie", *twice(["voile", "ecran", "mulet", "folie", "polie"]), misplaced=True))[-1]
    assert (last.move, last.proved) == ((*"jolie", "fin"), True)


# The questions, answered from the words that describe their pictures


def pair(question):
    names = re.findall(r"est ([^ ]+)\.", question.picture.description)
    return [name.split("-") if "-" in name else list(name) for name in names]


def survivors(question):
    clues = re.findall(r"([A-Z]{5}) : (\d)", question.picture.description)
    return {word for word in question.offered if all(in_place(word.upper(), said) == int(n) for said, n in clues)}


@pytest.mark.parametrize("symbols", ["letters", "colours"])
def test_counting_questions(symbols):
    game = jeux.load(SLUG, symbols=symbols)
    assert all(q.answer == in_place(*pair(q)) for q in asked(game, "same_place"))
    for q in asked(game, "misplaced"):
        secret, guess = pair(q)
        assert q.answer == full_answer(secret, guess).misplaced


def test_elimination_questions():
    for q in asked(GAME, "ruled_out"):
        assert set(q.offered) > set(q.answer) == set(q.offered) - survivors(q)
    for q in asked(GAME, "only_fit"):
        assert (len(q.offered), survivors(q)) == (6, {q.answer})


def test_the_number_of_codes():
    for q in asked(GAME, "possible_codes"):
        places, shapes = re.fullmatch(r"(\d) places vides. Formes : (.*)\.", q.picture.description).groups()
        assert q.answer == len(set(product(re.split(", | et ", shapes), repeat=int(places))))


# The teacher's words, and the count of candidates


def test_only_her_words_of_five_letters_are_hidden_and_they_are_revealed_as_she_wrote_them():
    game = jeux.load(SLUG, players=1, word_list=["Zumbà", "chat", "école"])
    assert {jeux.Match(game, seed).state.secrets for seed in range(12)} == {("zumba",), ("ecole",)}
    match = next(match for seed in range(12) if (match := jeux.Match(game, seed)).state.secrets == ("zumba",))
    match.play("j o l i e fin")
    match.play("z u m b a fin")
    assert "ZUMBÀ en 2 essais" in match.outcome.reason


def test_two_pupils_are_offered_her_words_and_keep_the_keyboard():
    screen = seated(played(word_list=["zumba", "école"]))
    screen = playing.unveiled(screen)
    assert {"ZUMBA", "ECOLE", "A"} <= set(labels(screen))


def test_match_after_match_her_words_all_come_before_any_comes_back():
    game, hidden = jeux.load(SLUG, players=1, word_list=["table", "sable", "pomme", "tigre"]), []
    for seed in range(8):
        s = jeux.Match(game, seed).state
        game, hidden = following(game, s), [*hidden, *s.secrets]
    assert len(set(hidden[:4])) == len(set(hidden[4:])) == 4


def test_a_list_with_no_word_of_five_letters_is_refused():
    with pytest.raises(jeux.JeuxError, match="au moins un mot de 5 lettres"):
        jeux.load(SLUG, word_list=["chat"])


def test_the_aid_counts_the_words_that_fit_the_answers():
    game = jeux.load(SLUG, players=1, word_list=["table", "sable", "câble", "pomme"], show_candidates=True)
    match = next(match for seed in range(20) if (match := jeux.Match(game, seed)).state.secrets == ("sable",))
    remarks = []
    for guess in ("p o m m e fin", "t a b l e fin", "c a b l e fin"):
        match.play(guess)
        remarks.append(picture(seated(match)).remark)
    assert [re.search(r"reste (\d+) mot", remark)[1] for remark in remarks] == ["3", "2", "1"]
