import pytest

import jeux
from jeux.engine.french import folded
from jeux.familles.devinettes import words
from tests.words.derive import LENGTHS, labelled


def accepted(text):
    return [word for word in text.split() if folded(word) in words.accepted(len(folded(word)))]


def offered(text):
    return [word for word in text.split() if words.everyday_spelling(folded(word))]


def test_no_form_of_an_obscenity_or_a_slur_is_accepted():
    assert not accepted(
        "pute putes salope salopes salaud salauds bite bites con cons conne connes cul culs merde merdes merdait "
        "chier chie chiez chiant chiante baise baisait baisée niquer niques foutu foutue foutez enculées couilles "
        "emmerdeuse pisseuses branlais sexe sexy pénis vagin anus viol viols violer violée nazi nazis nazie orgie "
        "sperme zizi zizis suicide cocaïne catin crétin crétine débile sodomie orgasme fellation clitoris inceste "
        "pédophile rital ritale nègre négresses pédé pédés gouines youpine boches bougnoules dépucèlera"
    )


def test_nor_is_any_listed_lemma_or_its_plural():
    forms = " ".join(lemma + ending for lemma in labelled("never") for ending in ("", "s"))
    assert set(accepted(forms)) == {"baiser", "baisers", "boxons", "fions"}


def test_innocent_words_may_be_typed():
    lookalikes = "violon violons violent violet salopette culotte pissenlit chiot bitume conte fous tringle"
    double = "baiser tapette tapettes pédale pédales chatte sucer suce raton gland bander"
    assert accepted(f"{lookalikes} {double}") == f"{lookalikes} {double}".split()
    assert not offered(f"{double} vin vins bar sang arme armes guerre poison ouais marre gosse truc")


def test_symbols_prefixes_and_curiosities_are_no_words():
    assert not accepted("aa by pa mao qu man for km etc mlle ok ya yeah thomas zzzz")


def test_school_and_playground_words_and_the_spellings_of_1990():
    wanted = (
        "vrai faux tandis ordi appli ninja selfie wifi émoji blog dino bluet argenter tangram doudous "
        "ognon nénufar weekend piquenique charriot assoir ruissèle grelote maitre évènement"
    )
    assert accepted(wanted) == wanted.split()


def test_only_words_that_a_child_knows_are_offered():
    assert not offered("re ère mi eut eus gré aie las mit fit pieu quant cesse semblant alibi délit néant adjudant")
    assert len(offered("vrai faux mais lapin cartable toboggan récré girafe")) == 8


@pytest.mark.parametrize("length", LENGTHS)
def test_what_is_offered_is_accepted_under_the_same_spelling(length):
    for word, spelling in (*words.common(length).items(), *words.secret(length).items()):
        assert word in words.accepted(length)
        assert (folded(spelling), words.spellings(word)[0]) == (word, spelling)


def test_re_is_a_note_of_music_and_never_required():
    game = jeux.load("lettris", letters="reudia")
    assert "re" not in game.goal(game.letters)
    assert game.named("re") == "RÉ"


def test_lettris_deals_no_grid_that_spells_an_obscenity():
    game = jeux.load("lettris")
    grids = [jeux.Match(game, seed).state.grid.letters for seed in range(300)]
    assert not [
        grid for grid in grids for word in ("bite", "con", "cul", "pute", "sexe") if game.layout.trace(grid, word)
    ]
