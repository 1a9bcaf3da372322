from jeux.atelier import editing
from jeux.atelier.recipe import Recipe


def network(*links):
    recipe = Recipe(grid="network")
    for link in links:
        recipe = editing.with_link_toggled(recipe, *link.split("-"))
    return recipe


def test_a_smaller_board_keeps_the_pawns_that_still_have_a_place():
    recipe = editing.changed(Recipe(red=("a1", "e5"), black=("b2",)), columns=3)
    assert (recipe.red, recipe.black) == (("a1",), ("b2",))


def test_a_tap_puts_a_pawn_takes_it_off_or_replaces_the_other_sides():
    red = editing.toggled(Recipe(), "red", "c3")
    assert red.pawns == (("c3",), ())
    assert editing.toggled(red, "red", "c3").pawns == ((), ())
    assert editing.toggled(red, "black", "c3").pawns == ((), ("c3",))


def test_a_link_passes_through_the_points_on_its_way():
    recipe = editing.with_point_toggled(network("a1-c3", "a3-c1"), "b2")
    assert sorted(recipe.board.network.neighbours["b2"]) == ["a1", "a3", "c1", "c3"]
    assert list(recipe.board.network.neighbours["a1"]) == ["b2"]


def test_a_link_drawn_twice_is_rubbed_out_and_a_point_takes_its_links_away():
    assert network("a1-c1", "c1-c3", "c1-a1").links == ("c1-c3",)
    assert editing.with_point_toggled(network("a1-c1", "c1-c3", "a1-c3"), "c1").links == ("a1-c3",)


def test_only_the_choices_that_matter_are_offered():
    offered = editing.relevant(Recipe(grid="track", goal="last"))
    assert offered == ["grid", "length", "hand", "placing", "movement", "capture", "goal"]
