"""A formula's odds as the blocks of an answer."""

from rules_core.formulas.showing.blocks import (
    odds_blocks,
    odds_cell,
    odds_chart,
    odds_details,
    odds_sheet,
    value_text,
)

__all__ = ["odds_blocks", "odds_cell", "odds_chart", "odds_details", "odds_sheet", "value_text"]
