"""Whatever the cache shows is what Python would have said."""

import json

from rules_core.browser.bridge import reply_to
from tests.browser.support.player import Calculator
from tests.browser.support.sitting import AtTheMovePage
from tests.support.cases import BOOK
from tests.support.packs import answers_in, packs_of

SHOWN = """(calculator) => ({
  values: calculator.form.values,
  house: [...document.querySelectorAll("[data-house-rule]:checked")]
    .map((b) => b.dataset.houseRule),
  summary: calculator.querySelector(".fw-summary").textContent,
  reply: calculator.lastReply,
})"""
NOTE_REPLIES = """document.addEventListener("footwork:answered", (event) => {
  event.target.lastReply = event.detail;
  event.target.lastAsked = JSON.stringify(event.target.form.values);
})"""
ANSWERED = """() => {
  const calculator = document.querySelector("rules-calculator");
  return calculator.dataset.state === "ready"
    && calculator.lastAsked === JSON.stringify(calculator.form.values);
}"""
NO_WORKER = "window.Worker = class { postMessage() {} terminate() {} }"
FORGET_ENTRIES = """() => {
  for (const key of Object.keys(localStorage)) if (/^footwork:/.test(key)) delete localStorage[key];
}"""
HOLD_THE_WORKER = """window.Worker = class extends Worker {
  postMessage(...given) {
    if (String(given[0]).includes('"op"')) window.python = this;
    super.postMessage(...given);
  }
}"""
ASK_EACH = """async (requests) => {
  const replies = [];
  for (const request of requests) {
    python.postMessage(JSON.stringify(request));
    replies.push(await new Promise((done) => (python.onmessage = ({ data }) => done(data.reply))));
  }
  return replies;
}"""


def play_and_compare(page, server):
    sitting = AtTheMovePage(page, server.url, seed=27)
    for calculator in sitting.play(20):
        for tab in sitting.tabs:
            tab.wait_for_function(ANSWERED)
        shown = calculator.element.evaluate(SHOWN)
        asked = {"op": "answer", "calculator": "d6.move", "values": shown["values"]}
        reply = json.loads(json.dumps(reply_to(BOOK, asked | {"house": shown["house"]})))
        assert (shown["summary"], shown["reply"]) == (reply["summary"], reply), sitting.story
    for tab in sitting.tabs:
        tab.close()
    assert {step.split()[-1] for step in sitting.story} == {s.__name__ for s in sitting.steps()}
    return sitting.story


def test_random_taps_reloads_and_tabs_show_pythons_answers(page, server):
    """The second sitting repeats the first with no worker, so all its answers are the cache's."""
    page.context.add_init_script(NOTE_REPLIES)
    story = play_and_compare(page, server)
    page.goto(server.url)
    page.evaluate(FORGET_ENTRIES)
    page.context.add_init_script(NO_WORKER)
    assert play_and_compare(page, server) == story


def test_the_builds_python_and_the_browsers_agree_on_every_answer(page, server, built_site):
    page.add_init_script(HOLD_THE_WORKER)
    page.goto(f"{server.url}d6/")
    Calculator(page, "d6.move").wait_for_python()
    answers = [answer for script in packs_of(built_site) for answer in answers_in(script)]
    assert len(answers) > 300
    replies = page.evaluate(ASK_EACH, [request for request, _ in answers])
    for (request, built), reply in zip(answers, replies, strict=True):
        assert json.loads(reply) == built, request
