import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import jeux
from jeux.engine.game import View
from jeux.engine.svg import svg
from jeux.familles.devinettes.eleusis.laws import Growth, Motif, allowed, beginning, counters_needed, giving
from jeux.table.play import display
from jeux.table.quiz.round import own_positions
from jeux.table.screen.picture import picture
from tests.playing import asked, hints, plain, played, refusal, share_of_points
from tests.table.driver import Driver

SLUG = "eleusis"
GAME = jeux.load(SLUG)
VARIANTS = [
    {"max_motif": 3, "max_misses": 1},
    {"max_motif": 6, "growing": True, "max_misses": 5, "show_candidates": True},
]
WIDEST = jeux.load(SLUG, **VARIANTS[1])
GROWING = "grandit rouge-commence rouge-1-1-1 noir-1-2-3"


def taps(row):
    return [{"R": "rouge", "N": "noir"}[letter] for letter in row]


def hide(motif):
    return " ".join([*taps(motif), "fin"])


def claim(motif):
    return f"loi {hide(motif)}"


def why(match, text):
    return plain(refusal(match.game, match.state, text))


# Known values


def test_the_example_law():
    row = beginning(Motif("RNN"), 100)
    assert row[:9] == "RNNRNNRNN"
    assert (row[9], row[19], row[99], row[:30].count("N")) == ("R", "N", "R", 20)


def test_distinct_motifs_by_length():
    assert Counter(len(law.counters) for law in allowed(6, False)) == {2: 2, 3: 6, 4: 12, 5: 30, 6: 54}


@pytest.mark.parametrize(
    ("max_motif", "growing", "size", "enough"),
    [(3, False, 8, 4), (4, False, 20, 6), (5, False, 50, 8), (6, False, 104, 10), (6, True, 128, 13)],
)
def test_how_many_laws_and_how_many_counters_tell_them_apart(max_motif, growing, size, enough):
    laws = jeux.load(SLUG, max_motif=max_motif, growing=growing).laws
    assert len(laws) == len({beginning(law, enough) for law in laws}) == size
    assert len({beginning(law, enough - 1) for law in laws}) < size
    assert max(counters_needed(law, laws) for law in laws) == enough


def test_the_motifs_that_fit_a_row():
    assert [law.counters for law in giving("RNNR", allowed(5, False))] == ["RNN", "RNNR", "RNNRR", "RNNRN"]


def test_growing_laws():
    assert sum(isinstance(law, Growth) for law in WIDEST.laws) == 24
    assert played(WIDEST, f"{GROWING} fin", *taps("RNRNNRNNN")).state.current.row == "RNRNNRNNN"
    both = played(WIDEST, "grandit noir-commence rouge-1-2-3 noir-2-3-4 fin")
    assert beginning(both.state.current.law, 15) == "NNRNNNRRNNNNRRR"


# The rules


def test_a_refused_counter_goes_underneath_and_the_other_colour_must_be_laid():
    match = played(GAME, hide("RNN"), "rouge", "rouge")
    assert (match.state.current.row, match.state.current.refused) == ("R", {1})
    assert GAME.moves(match.state) == [("noir",)]
    for move in ("rouge", claim("RNN")):
        assert why(match, move) == "Le rouge a été refusé à cette place. Pose d'abord un jeton noir."
    match.play("noir")
    assert GAME.scores(match.state) == [0, 2]


def test_a_motif_written_twice_is_the_same_law():
    assert played(GAME, hide("RNN"), claim("RNNRNN")).state.current.found
    assert played(GAME, hide("RNRN"), claim("RN")).state.current.found


def test_a_shifted_motif_is_another_law():
    assert played(GAME, hide("RNN"), claim("NRN")).state.current.misses == 1


def test_a_claim_that_the_row_contradicts_is_refused_and_pointed_at():
    table = Driver(SLUG)
    table.tap(["rideau", *hide("RNN").split(), *taps("RNNRN"), *claim("RNNR").split()])
    assert table.message == "Ta loi donne un rouge en 5e position, mais c'est un noir."
    assert table.screen.notice.remark.spots == ("place-5",)
    assert "place-5" in table.targets
    table.tap("effacer fin")
    assert table.screen.game.scores(table.shown.state) == [0, 5]


def test_a_wrong_claim_costs_five_and_extends_the_row_to_where_it_fails():
    match = played(GAME, hide("RNN"), *taps("RN"), claim("RNNR"))
    assert (match.state.current.row, GAME.scores(match.state)) == ("RNNRN", [0, 10])
    assert not GAME.allows(match.state, tuple(claim("RNNR").split()))


def test_a_wrong_claim_never_takes_the_row_past_thirteen():
    assert all(beginning(one, 13) != beginning(two, 13) for one, two in combinations(WIDEST.laws, 2))


@pytest.mark.parametrize("max_misses", [1, 2, 3])
def test_the_last_miss_ends_the_round(max_misses):
    misses = [claim("NR"), claim("RRN"), claim("RN")][:max_misses]
    game = jeux.load(SLUG, max_misses=max_misses)
    assert played(game, hide("RNN"), *misses[:-1]).state.is_decoding
    s = played(game, hide("RNN"), *misses).state
    assert (s.is_decoding, s.turn, game.scores(s)) == (False, 1, [0, 50])


def test_a_wrong_law_costs_what_it_is_said_to():
    table = Driver(SLUG, level=0)
    table.tap(f"rideau {hide('RRRN')}")
    table.tap(claim("RN"))
    assert GAME.scores(table.shown.state) == [0, 7]
    assert "coûte 7 points : 5 pour l'erreur, et 2 pour les jetons ajoutés" in table.message


def test_the_decoder_may_give_up_at_any_time_but_must_say_so_twice():
    table = Driver(SLUG, level=0)
    table.tap(f"rideau {hide('RN')}")
    assert "abandon" not in table.targets
    table.tap("renoncer retour rouge renoncer")
    assert GAME.scores(table.shown.state) == [0, 1]
    table.tap("abandon")
    assert GAME.scores(jeux.Match.load(table.shown.save()).state) == [0, 50]


def test_questions_keep_to_the_longest_motif_allowed():
    questions = asked(jeux.load(SLUG, max_motif=3), "intruder")
    assert {re.search(r"morceaux de (\d)", question.nudge)[1] for question in questions} == {"2", "3"}


def test_at_thirty_counters_the_decoder_claims_or_gives_up():
    match = played(GAME, hide("RN"), *taps("RN" * 14 + "R"))
    match.play("noir")
    assert [" ".join(move) for move in GAME.moves(match.state)] == ["abandon", claim("RN")]
    assert why(match, "rouge") == "La rangée est pleine : annonce une loi, ou abandonne."
    match.play("abandon")
    assert GAME.scores(match.state) == [0, 50]


@pytest.mark.parametrize(("row", "winners"), [("N", (0,)), ("NR", (0, 1)), ("NRN", (1,))])
def test_the_roles_swap_and_the_lower_score_wins(row, winners):
    match = played(GAME, hide("RNN"), *taps("RN"), claim("RNN"), hide("NR"), *taps(row), claim("NR"))
    assert (GAME.scores(match.state), match.outcome.winners) == ([len(row), 2], winners)


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (GAME, "fin", "les deux couleurs"),
        (GAME, hide("RRR"), "les deux couleurs"),
        (GAME, hide("RNNNN"), "4 jetons au plus"),
        (GAME, f"{GROWING} fin", "pas de loi qui grandit"),
        (WIDEST, "grandit rouge-commence rouge-1-1-1 noir-2-2-2 fin", "Rien ne grandit"),
    ],
)
def test_a_law_outside_the_families_can_be_neither_hidden_nor_claimed(game, move, reason):
    assert reason in why(played(game), move)
    assert reason in why(played(game, hide("RN")), f"loi {move}")


# The editor


def test_each_tap_in_the_editor_changes_the_law_on_show():
    table = Driver(SLUG, growing=True)
    table.tap("rideau")
    for picks, law in [
        ("rouge noir noir", "1 rouge, 2 noirs, et on recommence"),
        ("case-2", "2 rouges, 1 noir, et on recommence"),
        ("grandit", "1 rouge, 1 noir, 1 rouge, 2 noirs, 1 rouge, 3 noirs, et ainsi de suite"),
        ("rouge-2-3-4 noir-commence", "1 noir, 2 rouges, 2 noirs, 3 rouges, 3 noirs, 4 rouges, et ainsi de suite"),
        ("repete noir rouge rouge effacer", "1 noir, 1 rouge, et on recommence"),
    ]:
        table.tap(picks)
        assert table.message == f"Ta loi : {law}."


def test_the_preview_repeats_the_motif():
    def blacks(*picks):
        return svg(GAME.scene(GAME.start(), View(0, picks))).count("M-6-6H6V6H-6z")

    assert blacks(*taps("RNN")) - blacks() == 2 + "RNNRNNRNNRNNR".count("N")


def test_a_counter_too_many_in_the_editor_is_not_offered_to_the_row():
    table = Driver(SLUG)
    table.tap(["rideau", *hide("RN").split(), "loi", *taps("RNRNRNR")])
    assert "4 jetons au plus" in table.message
    table.tap("retour")
    assert (table.screen.picks, table.shown.state.current.row) == ((), "")


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        ("rouge case-3", "touche le tas"),
        ("apercu", "toute seule"),
        ("rouge noir fin place-4", "touche le tas"),
        ("rouge noir fin secret", "reste cachée"),
    ],
)
def test_a_tap_that_does_nothing_is_explained(picks, reason):
    table = Driver(SLUG)
    table.tap(f"rideau {picks}")
    assert reason in table.message


def test_the_number_of_laws_left_is_shown_only_on_request():
    s = GAME.seen_by(played(GAME, hide("RNN"), *taps("RNNR")).state, 1)
    assert "Il reste 2 lois possibles sur 20." in svg(jeux.load(SLUG, show_candidates=True).scene(s, View(1)))
    assert "possibles" not in svg(GAME.scene(s, View(1)))


# Secrets


def test_two_laws_with_the_same_start_give_the_same_table():
    def everything_shown(motif):
        table, shown = Driver(SLUG, "graine=1", show_candidates=True), []
        table.tap(["rideau", *hide(motif).split()])
        for step in ("undo", "redo", "rouge", "rouge", "rouge", "noir", "undo", "hint", "hint", *claim("NR").split()):
            if step in ("undo", "redo", "hint"):
                table.send(step)
            else:
                table.tap(step)
            screen = table.screen
            questions = GAME.questions(Random(0), table.shown.state)
            shown += picture(screen), table.message, display.move_list(screen), [*own_positions(screen)], questions
        assert table.shown.state.current.row == "RN"
        return shown

    assert everything_shown("RNN") == everything_shown("RNRR")


def test_only_its_coder_sees_a_law_until_the_round_ends():
    match = played(GAME, hide("RNN"))
    assert [GAME.seen_by(match.state, seat).current.law == Motif("RNN") for seat in (0, 1, None)] == [1, 0, 0]
    match.play(claim("RNN"))
    assert GAME.seen_by(match.state, None).current.law == Motif("RNN")


# The computer and the hints


@pytest.mark.parametrize(("level", "points"), [(1, 11), (2, 8), (3, 5)])
def test_each_level_waits_its_number_of_counters(level, points):
    match = played(GAME, hide("RNN"))
    while match.state.is_decoding:
        match.play(match.suggest(level))
    assert GAME.scores(match.state) == [0, points]


@pytest.mark.slow
@pytest.mark.parametrize("level", [2, 3])
def test_each_level_beats_the_one_below(level):
    assert share_of_points(GAME, level, level - 1, 30) > 0.8


def test_the_hints_find_any_law_without_a_miss():
    for move in WIDEST.moves(WIDEST.start())[::5]:
        match = played(WIDEST, move)
        while match.state.is_decoding:
            match.play(hints(match)[-1].move)
        assert match.state.current.found
        assert match.state.current.misses == 0


def test_a_hint_is_proved_only_when_every_law_left_agrees():
    assert not hints(played(GAME, hide("RNN"), *taps("RNNR")))[-1].proved
    assert hints(played(GAME, hide("RN"), *taps("RNRN")))[-1].proved


# The questions, answered from their words alone


def letters(words):
    """« 1 rouge, 2 noirs » or « rouge, noir, noir »."""
    return "".join(colour[0].upper() * int(n or 1) for n, colour in re.findall(r"(?:(\d+) )?(rouge|noir)", words))


def pictured(question):
    return [letters(part) for part in question.picture.description.split(".")[:-1]]


def stated(question):
    law = question.text.split(".")[0]
    if "recommence" in law:
        return letters(law) * 250
    blocks = [(colour[0].upper(), int(n)) for n, colour in re.findall(r"(\d+) (rouge|noir)", law)]
    while len(blocks) < 30:
        blocks.append((blocks[-2][0], 2 * blocks[-2][1] - blocks[-4][1]))
    return "".join(colour * size for colour, size in blocks)


def test_next_colour():
    for question in asked(GAME, "next_colour"):
        (row,) = pictured(question)
        periods = [size for size in range(2, len(row) // 2 + 1) if row[size:] == row[:-size]]
        assert {taps(row[-size])[0] for size in periods} == {question.answer}


def test_intruder():
    for question in asked(GAME, "intruder"):
        pairs = enumerate(zip(pictured(question)[1], stated(question), strict=False), 1)
        assert [f"place-{place}" for place, (seen, due) in pairs if seen != due] == [question.answer]


def test_black_counters():
    questions = asked(WIDEST, "black_counters", 40)
    assert any("ainsi de suite" in question.text for question in questions)
    for question in questions:
        total = int(re.search(r"les (\d+) premiers", question.text)[1])
        assert question.answer == stated(question)[:total].count("N")
        assert question.explanation.endswith(f"= {question.answer} noirs.")


def test_far_counter():
    for question in asked(WIDEST, "far_counter"):
        far = int(re.search(r"(\d+)e jeton", question.text)[1])
        assert [question.answer] == taps(stated(question)[far - 1])


def laid_by(program):
    opening, repeats, loop = re.fullmatch(r"(.*)\. Répète (\d+) fois(.*)", program).groups()
    return letters(opening) + letters(loop) * int(repeats)


def test_programs():
    for question in asked(GAME, "run_the_program"):
        assert question.answer == laid_by(question.picture.description).count(letters(question.text))
    for question in asked(GAME, "missing_repeats"):
        program = question.picture.description.replace("…", str(question.answer))
        assert f"aligner {len(laid_by(program))} jetons" in question.text


@pytest.mark.parametrize("game", [GAME, WIDEST])
def test_parting(game):
    for question in asked(game, "parting"):
        row, one, two = pictured(question)
        one, two, place = one * 10, two * 10, question.answer
        assert one.startswith(row)
        assert one[: place - 1] == two[: place - 1]
        assert one[place - 1] != two[place - 1]
        assert place > len(row) + 1
