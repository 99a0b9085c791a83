"""No stored format or message changes without its number."""

import ast
from typing import Literal, get_args

import pytest
from pydantic import create_model

import schemas
from algarabia.games.jackaroo.module import MODULE as JACKAROO
from algarabia.games.jackaroo.rules.house import Rules, TableRules
from sitebuild.tools import ROOT

SNAPSHOTS = schemas.snapshots()


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_a_schema_is_as_it_was_when_it_got_its_number(name):
    file = schemas.FOLDER / name
    assert file.exists(), "run `python -m schemas`"
    assert SNAPSHOTS[name] == file.read_text(encoding="utf-8"), (
        "the format has changed: raise its number, as CONTRIBUTING.md says"
    )


def test_a_new_house_rule_shows_in_every_format_that_holds_the_rules(monkeypatch):
    house = create_model("House", __base__=Rules, jokers=(Literal["none", "two"], "none"))
    rules = create_model("Table", __base__=TableRules, house=(house, ...))
    monkeypatch.setattr(JACKAROO, "rules_model", rules)
    changed = [name for name, text in schemas.snapshots().items() if text != SNAPSHOTS[name]]
    assert {name.split("-")[0] for name in changed} == {"protocol", "room", "settings", "summary"}
    assert all(".jackaroo." in name for name in changed)


@pytest.mark.parametrize("name", schemas.FORMATS)
def test_a_format_has_a_migration_for_each_earlier_number(name):
    stored = schemas.FORMATS[name]
    field = stored.model.model_fields["format"]
    assert (field.default, get_args(field.annotation)) == (stored.number, (stored.number,))


def test_every_format_has_snapshots():
    trees = [ast.parse(file.read_text()) for file in (ROOT / "py").rglob("*.py")]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    models = {call.args[0].id for call in calls if getattr(call.func, "id", "") == "Format"}
    assert models == {each.model.__name__ for each in schemas.FORMATS.values()}
