"""Read and check a `grammar.toml`, and pick the type of its language."""

from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path
from typing import Any

from unparser.errors import InputError
from unparser.formats.tables import Pattern, convert, faults_in, read_table
from unparser.grammar.clause import CLAUSE_FEATURES
from unparser.grammar.gender import GrammaticalGender, NaturalGender
from unparser.grammar.sections import Form
from unparser.grammar.syntax.english import English
from unparser.grammar.syntax.romance import Romance
from unparser.grammar.table import FILE, Table, first_fitting
from unparser.ud.labels import Labels

ENGLISH, ROMANCE = English(), Romance()
NATURAL, GRAMMATICAL = NaturalGender(), GrammaticalGender()


_ROLES = ("verb", "predicate", "participle", "object", "relative", "reflexive")
_VERB_FORMS = ("infinitive", "gerund", "participle")


def load_table(folder: Path, labels: Labels | None = None, locale: str = "") -> Table:
    """The table of a model folder, for a locale such as `pt_PT`. It is empty if there is none."""
    path, labels = folder / FILE, labels or Labels()
    with faults_in(path):
        varieties = _varieties(read_table(path))
        region = locale.partition("_")[2]
        own = next((key for key in varieties if region in key.split()), "")
        table = convert(Table, varieties[own], labels)
        table.locale, table.varieties = locale, _signs(varieties, labels)
        _require_labels(table, labels)
        if path.is_file() and (gap := next(_gaps(table), None)):
            raise ValueError(gap)
    # An entry typed with a capital serves the lemma in lower case too.
    table.forms = _in_lower_case(table.forms) | table.forms
    gendered = any("Gender" in table.agreement.get(role, ()) for role in ("det", "predicate"))
    table.gender = GRAMMATICAL if gendered else NATURAL
    table.syntax = ROMANCE if table.clitics.order else ENGLISH
    return table


def _varieties(content: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The keys of each variety, by its regions. The default one has none."""
    regions = content.pop("regions", {})
    if not (isinstance(regions, dict) and all(isinstance(v, dict) for v in regions.values())):
        raise ValueError('regions should have a table for each variety, as [regions."GB IE"]')
    return {"": content} | {key: _overlaid(content, keys) for key, keys in regions.items()}


def _overlaid(base: Any, keys: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(keys, dict)):
        return keys
    return base | {name: _overlaid(base.get(name), value) for name, value in keys.items()}


def _signs(varieties: Mapping[str, Mapping[str, Any]], labels: Labels) -> dict[str, str]:
    found = {}
    for key, content in varieties.items():
        section = content.get("variety")
        if isinstance(section, dict) and (signs := section.get("signs")):
            found[key.partition(" ")[0]] = convert(Pattern, signs, labels, "variety.signs")
    return found


def _in_lower_case(forms: Mapping[str, tuple[Form, ...]]) -> dict[str, tuple[Form, ...]]:
    capitalised = {key: entries for key, entries in forms.items() if key.istitle()}
    return {
        key.lower(): tuple(entry._replace(form=entry.form.lower()) for entry in entries)
        for key, entries in capitalised.items()
    }


def _require_labels(table: Table, labels: Labels) -> None:
    """Refuse the labels that are misspelt in sections where they are keys."""
    pairs = {
        "features": [f"{name}={v}" for name, values in table.features.items() for v in values],
        "pronouns.cases": [f"Case={case}" for case in table.pronouns.cases.values()],
        "adverbs.times": [f"Tense={tense}" for key in table.adverbs.times for tense in key.split()],
    }
    relations = {
        "agreement": [role for role in table.agreement if role.partition(":")[0] not in _ROLES],
        "pronouns.cases": [key for key in table.pronouns.cases if not key.startswith("case:")],
    }
    for key in (*pairs, *relations):
        try:
            for pair in pairs.get(key, ()):
                labels.check(feats=pair)
            for relation in relations.get(key, ()):
                labels.check(deprel=relation)
        except InputError as error:
            raise ValueError(f"{key}: {error}") from None


def _gaps(table: Table) -> Iterator[str]:
    """What a table leaves out although its other sections call for it, and the remedy."""
    for name in CLAUSE_FEATURES:
        if name not in table.features:
            yield f"[features] lacks {name}; list its values, or only the default"
    for form in (*_VERB_FORMS, *(entry.takes for entry in table.auxiliaries)):
        if form not in table.verbs.forms:
            yield f"[verbs.forms] lacks the form {form!r}; give its features"
    names = "Tense", "Mood", "Polarity"
    for values in product(*(table.features[name] for name in names)):
        if first_fitting(table.verbs.finite, dict(zip(names, values, strict=True))) is None:
            yield f'[verbs.finite] has no entry for {" ".join(values)}; end it with one for ""'
    for name, values in table.features.items():
        for value in values:
            if section := _lacking_for(table, name, value):
                yield f"{name}={value} needs {section}; add that, or take the value from [features]"
    if table.clitics.order and not table.pronouns.reflexive:
        yield "[clitics] needs a pronoun with Reflex=Yes; add one to pronouns.personal"
    for name, parts in table.compound_articles.items():
        if len(parts) < 2:
            yield f"compound_articles.{name} should have a preposition and an article"


def _lacking_for(table: Table, name: str, value: str) -> str:
    """The part of a table that one value of a feature needs, if it is missing."""
    pair, verbs = f"{name}={value}", table.verbs
    if name == "ClauseType" and value in ("Dec", "Int", "Exc", "Tag"):
        return "" if value in table.punctuation.final else "its mark in punctuation.final"
    if value == table.default(name) or value == "PerfProg":
        return ""
    if name in ("Tense", "Aspect", "Mood", "Voice"):
        keys = (*verbs.finite, *verbs.equivalents)
        if not (table.marked_by_auxiliary(pair) or any(pair in key.split("|") for key in keys)):
            return "an entry in [[auxiliaries]], [verbs.finite] or [verbs.equivalents]"
    needs = {
        "Voice=Pass": ("passive.agent", table.passive.agent),
        "Polarity=Neg": ("negation.before or negation.after", table.negation.words),
        "Definite=Def": ("an entry in [articles]", table.article_lemmas(pair)),
    }
    section, present = needs.get(pair, ("", True))
    return "" if present else section
