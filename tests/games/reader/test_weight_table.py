import pytest

from games.reader.weight_table import Row, WeightTable

ROWS = sorted(Row(f"word{number}", 1.5, f"0:{number} 1:-3") for number in range(1000))


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "weights.tsv"
    path.write_text("chat\torder\n" + "".join("\t".join(map(str, row)) + "\n" for row in ROWS))
    return path


def test_every_row_is_found_wherever_it_lies_in_its_block(path):
    table = WeightTable(path)
    assert table.labels == ["chat", "order"]
    assert list(table) == [table.row(row.feature) for row in ROWS] == ROWS


@pytest.mark.parametrize("feature", ["", "\n", "chat", "word", "ord1", "word1000", "zebra", "\ud800"])
def test_a_feature_that_the_file_lacks_has_no_row(path, feature):
    assert WeightTable(path).row(feature) is None


def test_a_table_outlasts_the_replacing_of_its_file(path):
    table = WeightTable(path)
    path.unlink()
    path.write_text("other\n")
    assert table.row(ROWS[500].feature) == ROWS[500]
