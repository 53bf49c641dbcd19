"""Which name, if any, must be fixed before a node's parts are independent."""

from __future__ import annotations

from collections.abc import Iterable

from rules_core.formulas.syntax import tree
from rules_core.formulas.syntax.names import Names
from rules_core.formulas.syntax.tree import Node


class Plan:
    """For one node with the names in `fixed` known, of which it `reads` some.

    A `settled` node has no dice left to roll. `shared` is the name to fix next.
    """

    __slots__ = ("fixed", "reads", "settled", "shared")

    def __init__(self, fixed: frozenset[str], reads: list[str], settled: bool, shared: str) -> None:
        self.fixed, self.reads, self.settled, self.shared = fixed, reads, settled, shared


_SETTLED, _INDEPENDENT = (Plan(frozenset(), [], settled, "") for settled in (True, False))


class Planner:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._plans: dict[tuple[Node, frozenset[str]], Plan] = {}
        self._reached: dict[tuple[frozenset[str], frozenset[str]], frozenset[str]] = {}

    def plan(self, node: Node, fixed: frozenset[str]) -> Plan:
        if not node.mentions:  # of no interest to any name
            return _SETTLED if node.pure else _INDEPENDENT
        plan = self._plans.get((node, fixed))
        if plan is None:
            reached = self._reach(node.mentions, fixed)
            settled = node.pure and all(self._names[name].pure for name in reached - fixed)
            shared = "" if settled else self._shared(node, fixed)
            plan = self._plans[node, fixed] = Plan(fixed, sorted(reached & fixed), settled, shared)
        return plan

    def _reach(self, names: frozenset[str], stops: frozenset[str]) -> frozenset[str]:
        """These names and all that they rest on, going no further than any of `stops`."""
        if (names, stops) not in self._reached:
            found, waiting = set(names), list(names - stops)
            for name in waiting:
                more = self._names[name].mentions - found
                found |= more
                waiting += more - stops
            self._reached[names, stops] = frozenset(found)
        return self._reached[names, stops]

    def _open(self, names: frozenset[str], stops: frozenset[str]) -> set[str]:
        """The names in reach that have yet to be rolled."""
        return {
            name
            for name in self._reach(names, stops) - stops
            if name not in self._names.arguments and not self.plan(self._names[name], stops).settled
        }

    def _shared(self, node: Node, fixed: frozenset[str]) -> str:
        seen: set[str] = set()
        shared: set[str] = set()
        for side in _sides(node):
            reached = self._open(side, fixed)
            shared |= seen & reached
            seen |= reached
        # The outermost name that is the only way to its own dice: fixing it fixes all of them.
        inside = {name: self._open(self._names[name].mentions, fixed) for name in shared}
        for name in sorted(shared, key=lambda name: (-len(inside[name]), name)):
            if not inside[name] & self._reach(node.mentions, fixed | {name}):
                return name
        return ""


def _sides(node: Node) -> Iterable[frozenset[str]]:
    """What each part mentions. Only one branch of an `if` is taken, so the two are one side."""
    if isinstance(node, tree.If):
        return node.parts[0].mentions, node.parts[1].mentions | node.parts[2].mentions
    called = [frozenset([node.key])] if isinstance(node, tree.Call) else []
    return [*(part.mentions for part in node.parts), *called]
