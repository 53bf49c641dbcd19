from tests.browser.support.server import Server
from tests.extended.browsers import Calculator, wait_until


def test_a_calculator_answers_on_a_first_a_later_and_an_offline_visit(driver, built_site):
    def visit(move):
        driver.get(f"{server.url}d6/?calc=d6.move&move={move}&speed=high")
        calculator = Calculator(driver, "d6.move")
        assert float(calculator.output("distance_m")) == 2 * move
        assert float(calculator.fill("move", "13").output("distance_m")) == 26

    def stored(_):
        return driver.execute_script("return document.documentElement.dataset.offline") == "ready"

    with Server(built_site) as server:
        visit(7)
        visit(9)
        wait_until(driver, stored)
    visit(11)
