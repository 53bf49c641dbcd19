from rules_core.paper.heights import column_height, taller_column


def test_a_block_is_not_split_between_the_columns():
    assert taller_column([10, 10, 10, 10]) == 20
    assert taller_column([5, 30, 5]) == 35
    assert taller_column([]) == 0


def test_long_credits_and_headings_take_room_from_the_columns():
    bare = column_height("", "Ours")
    assert column_height("", "word " * 80) == bare - 2
    assert column_height("Made with no house rules.", "Ours") < bare - 1
