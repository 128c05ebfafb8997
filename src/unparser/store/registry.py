"""Components and systems by name. Model folders hold these names, so they never change."""

from collections.abc import Mapping
from typing import Any

from unparser.errors import unknown
from unparser.store.components import Recipe

#: For each stage, a name gives a class, which is imported only when used, and its own settings.
COMPONENTS: dict[str, dict[str, tuple[str, dict[str, Any]]]] = {
    "order": {
        "tree": ("unparser.ordering.transformer:TreeOrderer", {}),
        "delex": ("unparser.papers.shimorina_gardent.ordering:DelexicalisedOrderer", {}),
        "lexical": ("unparser.papers.shimorina_gardent.ordering:LexicalOrderer", {}),
        "listnet": ("unparser.papers.basile_mazzei.listnet:ListNetOrderer", {}),
    },
    "inflect": {
        "contextual": ("unparser.inflection.contextual:ContextualInflector", {}),
        "hard-attention": ("unparser.papers.hard_attention:HardAttentionInflector", {}),
        "hard-attention-relation": (
            "unparser.papers.hard_attention:HardAttentionInflector",
            {"relation": True},
        ),
    },
    "contract": {
        "learned": ("unparser.contraction.learned:LearnedContractor", {}),
        "rules": ("unparser.papers.shimorina_gardent.rules:RuleContractor", {}),
        "seq2seq": ("unparser.papers.shimorina_gardent.contraction:Seq2SeqContractor", {}),
        "mined": ("unparser.papers.basile_mazzei.mined:MinedContractor", {}),
        "none": ("unparser.contraction.none:NoContractor", {}),
    },
    "detokenise": {
        "learned": ("unparser.detokenisation.learned:LearnedDetokeniser", {}),
        "moses": ("unparser.papers.detokenisation:MosesDetokeniser", {"substitutes": {"es": "it"}}),
        "moses-english": ("unparser.papers.detokenisation:MosesDetokeniser", {"rules": "en"}),
    },
}

#: The components of `tree` are fitted by code of their own, so that using them needs none of it.
TRAINERS = {
    COMPONENTS["order"]["tree"][0]: "unparser.training.ordering:fit_orderer",
    COMPONENTS["inflect"]["contextual"][0]: "unparser.training.inflection:fit_inflector",
    COMPONENTS["contract"]["learned"][0]: "unparser.training.contraction:fit_contractor",
    COMPONENTS["detokenise"]["learned"][0]: "unparser.training.detokenisation:fit_detokeniser",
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
        return Recipe(name, name, settings, TRAINERS.get(name, ""))
    if name not in COMPONENTS[stage]:
        raise unknown(f"{stage} component", name, [*COMPONENTS[stage], "module:Class"])
    target, own = COMPONENTS[stage][name]
    return Recipe(name, target, own | settings, TRAINERS.get(target, ""))
