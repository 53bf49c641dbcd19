from tests.browser.support.player import Calculator


def test_a_field_stays_under_the_thumb_when_the_answer_above_it_grows(page, server):
    page.goto(f"{server.url}d6/")
    page.add_style_tag(content="* { overflow-anchor: none }")  # as on an iPhone
    move = Calculator(page, "d6.move").wait()
    rolled, head = move.field("rolled"), move.element.locator(".fw-head")
    rolled.tap()
    field_top, head_height = rolled.bounding_box()["y"], head.bounding_box()["height"]
    page.keyboard.type("1")
    assert move.output("outcome") != "null"
    assert head.bounding_box()["height"] > head_height
    assert abs(rolled.bounding_box()["y"] - field_top) < 1


def test_the_site_follows_the_phone_into_the_dark_until_the_reader_chooses(page, server):
    def scheme_when(phone):
        page.emulate_media(color_scheme=phone)
        page.goto(f"{server.url}manual/gms/start/")
        return page.locator("body").get_attribute("data-md-color-scheme")

    assert [scheme_when("light"), scheme_when("dark")] == ["default", "slate"]
    page.locator('label[title="Switch to dark"]').tap()
    assert scheme_when("light") == "slate"


def test_a_new_answer_keeps_its_elements_and_reads_as_a_fresh_one_would(page, server):
    page.goto(f"{server.url}d6/")
    move = Calculator(page, "d6.move").wait()
    row = move.element.locator(".fw-answer tbody tr").first.element_handle()
    for name, text in {"move": "7", "rolled": "1", "skill": "2D"}.items():
        move.field(name).fill(text)
        move.wait()
    move.field("rolled").fill("")
    answer = move.wait().element.locator(".fw-answer")
    assert row.evaluate("(row) => row.isConnected")
    retouched = answer.element_handle().evaluate_handle("(answer) => answer.cloneNode(true)")
    assert answer.evaluate(
        """async (answer, retouched) => {
          answer.replaceChildren();
          await answer.closest("rules-calculator").refresh();
          return answer.isEqualNode(retouched);
        }""",
        retouched,
    )
