"""What the photocopier's pale backgrounds do to letters, judged on the printed pixels."""

import io
import json
from dataclasses import replace
from random import Random

import pytest
import typst
from PIL import Image

import jeux
from jeux.engine.kit import Form, Plate
from jeux.engine.scene import Group, Text
from jeux.engine.svg import svg
from jeux.paper.ink import for_paper, lightness
from jeux.table.board.damage import flattened

LEGIBLE = 0.25  # the least difference in lightness between a letter and its ground


def printed_scenes(game):
    yield game.example().scene
    for item in game.kit():
        if not isinstance(item, Form):
            yield from item.scenes if isinstance(item, Plate) else [item.scene]
    yield from (question.picture for question in game.questions(Random(0)))


def without_letters(shapes):
    kept = (shape for shape in shapes if not isinstance(shape, Text))
    return tuple(replace(s, shapes=without_letters(s.shapes)) if isinstance(s, Group) else s for s in kept)


def grounds(scene):
    """In grey, at one pixel a unit."""
    drawn = json.dumps(svg(replace(scene, shapes=without_letters(scene.shapes))), ensure_ascii=False)
    source = f"#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes({drawn}), width: {scene.width}pt)"
    png = typst.compile(source.encode(), format="png", ppi=72, ignore_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("L")


def faint_letters(scene):
    letters = [(shape, placing) for shape, placing in flattened(scene.shapes, (1, 0)) if isinstance(shape, Text)]
    paper = letters and grounds(scene)
    for text, (turn, shift) in letters:
        at = turn * complex(*text.at) + shift
        is_in_picture = 0 <= at.real < scene.width and 0 <= at.imag < scene.height
        if is_in_picture and abs(paper.getpixel((at.real, at.imag)) / 255 - lightness(text.colour)) < LEGIBLE:
            yield text.text, at


@pytest.mark.slow
def test_no_letter_fades_into_its_ground(entry):
    """One that a piece covers is faint on screen as well."""
    for scene in printed_scenes(jeux.load(entry.slug)):
        if faint := set(faint_letters(for_paper(scene))):
            assert faint <= set(faint_letters(scene)), scene.description
