from rules_core import Calculator, Inputs, Number, Result
from rules_core.paper.derived import derived
from tests.support.cases import BOOK


class CarryInputs(Inputs):
    load = Number("Load", 1.5, 0.5, 3)


def test_a_number_with_decimal_limits_gets_a_table():
    carry = Calculator("d6.carry", "Carry", CarryInputs, lambda _, i: Result(f"{i.load * 2}", {}))
    (sheet,) = derived(BOOK.rules(), carry)
    assert dict(line.cells for line in sheet.lines) == {"0.5": "1", "1": "2", "2": "4", "3": "6"}
