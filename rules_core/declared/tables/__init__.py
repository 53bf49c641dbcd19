"""Tables of anything: a GM's headings and cells, as an entry that formulas can read."""

from rules_core.declared.tables.field import RowField
from rules_core.declared.tables.ranges import Range, range_of
from rules_core.declared.tables.records import TableRecord, table_of
from rules_core.declared.tables.table import DataRow, DataTable

__all__ = ["DataRow", "DataTable", "Range", "RowField", "TableRecord", "range_of", "table_of"]
