"""What the interface's source files must keep to."""

import ast
import re
from string import Formatter

import pytest

from sitebuild import catalogues
from sitebuild.tools import ROOT, node_modules

SOURCES = {file: ast.parse(file.read_text()) for file in (ROOT / "py").rglob("*.py")}
CATALOGUES = catalogues.catalogues()


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_arabic_and_spanish_are_there():
    assert CATALOGUES.keys() >= {"ar", "es"}
    assert CATALOGUES["ar"].num_plurals == 6


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_string_is_translated_with_its_fields(language):
    catalogue, faults = CATALOGUES[language], []
    for source in filter(lambda message: message.id, catalogues.template()):
        found = catalogue.get(source.id, source.context)
        forms = [] if not found else found.string if source.pluralizable else [found.string]
        wanted = fields(source.id[1] if source.pluralizable else source.id)
        whole = (
            len(forms) == (catalogue.num_plurals if source.pluralizable else 1) and not found.fuzzy
        )
        if not (whole and all(form and wanted - {"n"} <= fields(form) <= wanted for form in forms)):
            faults.append(source.id)
    assert faults == []
    assert len(catalogue) == len(catalogues.template()), "run `python -m sitebuild.catalogues`"


def is_gettext(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in catalogues.KEYWORDS


def test_the_extractor_can_see_every_string():
    for file, tree in SOURCES.items():
        for node in ast.walk(tree):
            assert not is_gettext(node) or isinstance(node.args[0], ast.Constant), file
            assert not (isinstance(node, ast.JoinedStr) and any(map(is_gettext, ast.walk(node)))), (
                file
            )
        for statement in tree.body:
            at_import = not isinstance(
                statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
            )
            assert not (at_import and any(map(is_gettext, ast.walk(statement)))), file


def test_no_words_reach_the_page_except_through_gettext():
    """A string of two plain words or more, in `ui`, that is not a class list or a docstring."""
    for file, tree in SOURCES.items():
        parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        for node in ast.walk(tree) if "ui" in file.parts else ():
            text = node.value if isinstance(node, ast.Constant) else None
            if isinstance(text, str) and re.match(r"[A-Z][a-z]+ [a-z]+", text):
                assert is_gettext(parents[node]) or isinstance(parents[node], ast.Expr), (
                    file,
                    text,
                )


def test_the_styles_use_logical_properties():
    physical = re.compile(
        r"(?<![\w(-])((margin|padding|border)-(left|right|top|bottom)[\w-]*|left|right|top|bottom"
        r"|(min-|max-)?(width|height)|float):\s|text-align: (left|right)"
    )
    for file in (ROOT / "web/css").glob("*.css"):
        assert not physical.search(file.read_text()), file


@pytest.mark.slow
def test_the_sprite_has_just_the_icons_that_are_used():
    lucide = {file.stem for file in (node_modules() / "lucide-static/icons").iterdir()}
    shipped, named, used = set((ROOT / "web/art/icons.txt").read_text().split()), set(), set()
    for node in (node for tree in SOURCES.values() for node in ast.walk(tree)):
        if isinstance(node, ast.Constant):
            named.add(node.value)
        if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")):
            place = {"icon": 0, "tool": 0, "button": 3, "link": 3}.get(name, 99)
            pictures = node.args[place : place + 1] + [
                k.value for k in node.keywords if k.arg == "picture"
            ]
            used |= {each.value for each in pictures if isinstance(each, ast.Constant)}
    assert used <= shipped <= lucide & named
