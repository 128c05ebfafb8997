"""Refuse an edit that is misspelt, or that a model cannot make, before any input is read."""

from unparser.errors import UnparserError
from unparser.grammar.edit import COLUMNS, NONE, Edit
from unparser.grammar.table import require_value
from unparser.runtime.grammar import require_table
from unparser.runtime.model import Model

_NEED_A_TABLE = ("Aspect", "Polarity", "Voice", "ClauseType", "Definite")


def require_valid(model: Model, edit: Edit) -> None:
    if not edit.values:
        raise UnparserError("an edit needs a feature to set, such as Tense=Past")
    for name, value in (*edit.values.items(), *edit.where.items()):
        if name in ("upos", "deprel") and name in edit.where:
            model.labels.check(**{name: value.upper() if name == "upos" else value})
        elif not name[:1].isupper() and (name not in COLUMNS or name in edit.values):
            also = "" if name in edit.values else f", or one of: {', '.join(COLUMNS)}"
            raise UnparserError(f"{name!r} should be a feature, which has a capital{also}")
        elif name not in COLUMNS and value != NONE:
            model.labels.check(feats=f"{name}={value}")
    for name, value in edit.values.items():
        known = model.inventory.features.get(name, ())
        if name in _NEED_A_TABLE or name in model.grammar.features:
            require_value(require_table(model, f"an edit of {name}"), name, value)
        elif value not in (*known, NONE):
            choices = f"; choose from: {', '.join(known)}" if known else ""
            raise UnparserError(f"the model's treebank has no {name}={value}{choices}")
