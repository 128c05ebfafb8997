"""Components and systems by name. Model folders hold these names, so they never change."""

from collections.abc import Mapping
from typing import Any

from unparser.errors import unknown
from unparser.runtime.components import Recipe

#: For each stage, a name gives a class, which is imported only when used, and its own settings.
COMPONENTS: dict[str, dict[str, tuple[str, dict[str, Any]]]] = {
    "order": {
        "tree": ("unparser.ordering.transformer:TreeOrderer", {}),
        "delex": ("unparser.ordering.seq2seq:DelexicalisedOrderer", {}),
        "lexical": ("unparser.ordering.seq2seq:LexicalOrderer", {}),
        "listnet": ("unparser.ordering.listnet:ListNetOrderer", {}),
    },
    "inflect": {
        "contextual": ("unparser.inflection.contextual:ContextualInflector", {}),
        "hard-attention": ("unparser.inflection.hard_attention:HardAttentionInflector", {}),
        "hard-attention-relation": (
            "unparser.inflection.hard_attention:HardAttentionInflector",
            {"relation": True},
        ),
    },
    "contract": {
        "learned": ("unparser.contraction.learned:LearnedContractor", {}),
        "rules": ("unparser.contraction.rules:RuleContractor", {}),
        "seq2seq": ("unparser.contraction.seq2seq:Seq2SeqContractor", {}),
        "mined": ("unparser.contraction.mined:MinedContractor", {}),
        "none": ("unparser.contraction.none:NoContractor", {}),
    },
    "detokenise": {
        "learned": ("unparser.detokenisation.learned:LearnedDetokeniser", {}),
        "moses": ("unparser.detokenisation.moses:MosesDetokeniser", {"substitutes": {"es": "it"}}),
        "moses-english": ("unparser.detokenisation.moses:MosesDetokeniser", {"rules": "en"}),
    },
}

#: A system names one component for each stage, in turn.
SYSTEMS = {
    "tree": ("tree", "contextual", "learned", "learned"),
    "delex": ("delex", "hard-attention", "rules", "moses-english"),
    "lexical": ("lexical", "hard-attention", "rules", "moses-english"),
    "unito": ("listnet", "hard-attention-relation", "mined", "moses"),
}


def recipe(stage: str, name: str, settings: Mapping[str, Any] | None = None) -> Recipe:
    """The setting `use` names the component to take in place of `name`."""
    settings = dict(settings or {})
    name = str(settings.pop("use", name))
    if ":" in name:
        return Recipe(name, name, settings)
    if name not in COMPONENTS[stage]:
        raise unknown(f"{stage} component", name, [*COMPONENTS[stage], "module:Class"])
    target, own = COMPONENTS[stage][name]
    return Recipe(name, target, own | settings)
