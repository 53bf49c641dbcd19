"""Scripts and styles keep to the browsers that the manual names."""

import re

from footwork.assets.linker import WEB

# Each is missing from Safari 16.5, Chrome 113 or Firefox 121, and breaks a page that relies on it.
NEWER = {
    "js": r"\b(?:Object|Map)\.groupBy|Promise\.(?:withResolvers|try)|URL\.(?:canParse|parse)"
    r"|AbortSignal\.any|Array\.fromAsync|RegExp\.escape|Iterator\.from"
    r"|\.(?:union|intersection|difference|isSubsetOf|checkVisibility|showPopover|toBase64)\("
    r"|\.(?:keys|values|entries)\(\)\s*\.(?:map|filter|find|some|every|toArray)\("
    r"|(?<![.\w])requestIdleCallback\(",
    "css": r"light-dark\(|@scope\b|:popover-open|:state\(|\bsubgrid\b|\banchor-name\b|\(from ",
}
_ELEMENT_FIRST = re.compile(r"\s*[a-z]")


def nested_element_selectors(css):
    """Those that start with an element's name, inside another selector."""
    open_rules, found = [], []
    for before, mark in re.findall(r"([^{};]*)([{};])", re.sub(r"(?s)/\*.*?\*/", "", css)):
        if mark == "{":
            nested = any(not rule.startswith("@") for rule in open_rules)
            if nested and _ELEMENT_FIRST.match(before):
                found.append(before.strip())
            open_rules.append(before.strip())
        elif mark == "}":
            open_rules.pop()
    return found


def test_no_nested_selector_starts_with_an_element():
    assert nested_element_selectors("@media print { a { b: c; & i {} td { d: e } } }") == ["td"]
    found = {p.name: nested_element_selectors(p.read_text("utf-8")) for p in WEB.rglob("*.css")}
    assert {name: selectors for name, selectors in found.items() if selectors} == {}


def test_nothing_newer_is_relied_on():
    used = [
        (path.name, feature)
        for ending, pattern in NEWER.items()
        for path in WEB.rglob(f"*.{ending}")
        for feature in re.findall(pattern, path.read_text("utf-8"))
    ]
    assert used == []
