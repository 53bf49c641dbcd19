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
        back_closes_a_pop_up(driver)
        visit(9)
        wait_until(driver, stored)
    visit(11)


def back_closes_a_pop_up(driver):
    """Browsers differ most in how they keep a history."""

    def pop_ups():
        return driver.execute_script("return document.querySelectorAll('dialog').length")

    address = driver.current_url
    driver.execute_script("document.querySelector('.fw-steps a').click()")
    wait_until(driver, lambda _: pop_ups() == 1)
    driver.execute_script("history.back()")
    wait_until(driver, lambda _: pop_ups() == 0)
    assert driver.current_url == address
