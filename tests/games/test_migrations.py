"""A migration must do the same in every later version, so it may run none of the code that goes on changing."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

import games.migrations
from games.services.accounts import look_alikes

MIGRATIONS = sorted(Path(games.migrations.__file__).parent.glob("0*.py"))
OUR_PACKAGES = ("games", "quantum_site", "rules")


def live_code_in(source):
    """The project's names that it uses, besides those that declare a column: its class and its default."""
    tree, ours, declaring = ast.parse(source), set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom() if node.level or node.module.partition(".")[0] in OUR_PACKAGES:
                ours.update(each.asname or each.name for each in node.names)
            case ast.Import():
                packages = [(each.name.partition(".")[0], each.asname) for each in node.names]
                ours.update(alias or package for package, alias in packages if package in OUR_PACKAGES)
            case ast.keyword(arg="default", value=ast.Name() | ast.Attribute()):
                declaring.update(ast.walk(node.value))
            case ast.Call() if ast.unparse(node.func).endswith(("StructField", "PackedField")):
                declaring.update(ast.walk(node.func))
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in declaring} & ours


def test_no_migration_runs_live_code():
    assert MIGRATIONS
    assert {path.name: used for path in MIGRATIONS if (used := live_code_in(path.read_text()))} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from games.services.accounts.look_alikes import keys_of\nkeys_of('ann')",
        "import rules.maps\nlist(rules.maps.MAPS)",
        "import rules.maps as maps\nField(default=len(maps.MAPS))",
    ],
)
def test_live_code_is_noticed(source):
    assert live_code_in(source)


def test_the_claims_that_an_upgrade_made_still_fit_their_names():
    """If this fails, the change to `look_alikes` needs a migration that makes the claims again."""
    frozen = import_module("games.migrations.0020_fill_player_ids_and_name_claims")
    assert frozen.prototypes() == look_alikes._prototypes()
    for name in ("ann", "Вob", "Ｉａｎ  Lee", "Straße", "é\u200dx\ufe0f", "سارا", "𝓐nn"):
        assert frozen.keys_of(name) == look_alikes.keys_of(name)
