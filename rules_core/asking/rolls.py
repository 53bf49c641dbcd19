"""Roll it: a calculator says what a roll would be, and the engine makes it when there is a seed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING

from rules_core.asking.fields import Seed
from rules_core.errors import DataError, unknown
from rules_core.results.blocks import Block, Tone
from rules_core.results.throws import Cup, Roll, Throw

if TYPE_CHECKING:
    from rules_core.asking.calculators import Output, Result
    from rules_core.asking.inputs import Inputs


@dataclass(frozen=True)
class RollResult:
    """How a roll went. Its `summary`, unless it is empty, becomes the answer's."""

    summary: str
    throws: Sequence[Throw]
    outputs: Mapping[str, Output] = field(default_factory=dict)
    _: KW_ONLY
    tone: Tone = ""
    blocks: Sequence[Block] = ()


@dataclass(frozen=True)
class RollIt(Block):
    """A roll that can be made. Until it is, `prompt` and `blocks` show in place of its result."""

    prompt: str
    roll: Callable[[Cup], RollResult]
    blocks: Sequence[Block] = ()


def rolled(result: Result, inputs: Inputs) -> Result:
    """The result with its roll made or offered, and None for each output that no roll has given."""
    name, seed = next(((n, f) for n, f in inputs.fields.items() if isinstance(f, Seed)), ("", None))
    if seed is None:
        if any(isinstance(block, RollIt) for block in result.blocks):
            raise DataError("A calculator with a RollIt needs a Seed among its fields.")
        return result
    cup = None if vars(inputs)[name] is None else Cup(vars(inputs)[name])
    summary, outputs = result.summary, dict(result.outputs)
    outputs |= {key: None for key in seed.outputs if key not in outputs}
    blocks: list[Block] = []
    for block in result.blocks:
        if not isinstance(block, RollIt):
            blocks.append(block)
        elif cup is None:
            blocks += [Roll(block.prompt), *block.blocks]
        else:
            made = block.roll(cup)
            if strays := made.outputs.keys() - outputs.keys():
                raise DataError(unknown("output in the Seed called", min(strays), seed.outputs))
            summary, outputs = made.summary or summary, {**outputs, **made.outputs}
            blocks += [Roll(_sentence(made.summary), made.throws, tone=made.tone), *made.blocks]
    return replace(result, summary=summary, outputs=outputs, blocks=blocks)


def _sentence(words: str) -> str:
    return words if not words or words.endswith((".", "!", "?")) else f"{words}."
