"""The tests are laid out as the source is, and share code only through modules that hold no test."""

import ast
from pathlib import Path

TESTS = Path(__file__).parent
PROJECT = TESTS.parent
# These try the whole product at once.
UNMIRRORED = {"cost", "faults", "games/mail/programs", "running", "stored"}


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_each_folder_of_tests_is_named_for_a_part_of_the_source():
    folders = {path.parent.relative_to(TESTS).as_posix() for path in TESTS.rglob("test_*.py")}
    mirrored = {folder for folder in folders if (PROJECT / folder).is_dir() or (PROJECT / f"{folder}.py").exists()}
    assert folders - mirrored == UNMIRRORED


def test_nothing_imports_a_test_module():
    test_modules = {path.stem for path in TESTS.rglob("test_*.py")}
    importers = [*TESTS.rglob("*.py"), *PROJECT.glob("benchmarks/**/*.py")]
    imports = [(path.name, name) for path in importers for name in imported_names(path)]
    assert [(path, name) for path, name in imports if test_modules.intersection(name.split("."))] == []
