"""Words whose form follows the next sound: `a` and `an`, `le` and `l'`, `y` and `e`."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal, Self

from unparser.formats.tables import (
    Feats,
    Pattern,
    Tags,
    Text,
    convert,
    faults_in,
    filled,
    read_table,
)
from unparser.orthography.sounds import Onset, Sounds
from unparser.sentence import Words
from unparser.tree import Tree
from unparser.ud import features
from unparser.ud.casing import folded
from unparser.ud.labels import Labels
from unparser.ud.marks import Mark, kind_of

TABLE = "sounds.toml"
#: The most marks and symbols that are read through to reach a word.
_FARTHEST = 6
_ENCLOSING = (Mark.OPENER, Mark.CLOSER, Mark.QUOTE)


@dataclass(frozen=True)
class Alternation:
    """One `[[alternations]]` entry. An empty condition always holds."""

    #: From each plain form to the one that it takes when all the conditions hold. Otherwise that
    #: one goes back to the plain form. One that ends in `'` has no space after it.
    forms: Annotated[dict[Text, Text], filled]
    #: The sound of the next word, read through opening quotes and brackets.
    before: str = ""
    #: The word's tags, with spaces between.
    upos: Tags = ""
    #: A regular expression for the whole of the next word, in lower case.
    next_word: Pattern = ""
    next_upos: Tags = ""
    #: What the next word must have. An adjective with no features at all settles nothing.
    next_feats: Feats = ""
    #: Where the word's head must stand.
    head: Literal["", "next", "not previous"] = ""
    #: What the word or its noun needs to go back to the plain form: `l'` is `la` if feminine.
    feats: Feats = ""


@dataclass(frozen=True)
class Next:
    """What is heard after a word."""

    position: int
    text: str


@dataclass(frozen=True)
class SoundsTable:
    """The schema of `sounds.toml`."""

    onsets: tuple[Onset, ...] = ()
    alternations: tuple[Alternation, ...] = ()
    #: What is printed before a word, but not said there.
    unheard: Pattern = ""
    #: From a preposition, and then an article, to the token that they must make.
    contractions: dict[Text, dict[Text, Text]] = field(default_factory=dict)


class Alternations:
    def __init__(self, table: SoundsTable) -> None:
        self.sounds, self.unheard = Sounds(table.onsets), re.compile(table.unheard)
        self.contractions = {
            folded(word): _folded(ways) for word, ways in table.contractions.items()
        }
        #: The entries that name each form, plain or not.
        self.entries: dict[str, list[Alternation]] = {}
        for entry in (replace(entry, forms=_folded(entry.forms)) for entry in table.alternations):
            if entry.before and entry.before not in self.sounds.names:
                known = ", ".join(sorted(self.sounds.names))
                raise ValueError(
                    f"alternations.before: no onset is {entry.before!r}; choose from: {known}"
                )
            for form in {*entry.forms, *entry.forms.values()}:
                self.entries.setdefault(form, []).append(entry)
        for name in self.sounds.names:
            if name != name.lower() and name.lower() in self.sounds.names:
                raise ValueError(
                    f"onsets.sound: {name!r} and {name.lower()!r} differ only in case; use one"
                )
        #: Whether the table says anything of how words join.
        self.joins = bool(self.contractions) or any(form.endswith("'") for form in self.entries)

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        """Those of a model's folder, if it has a table."""
        if not (path := folder / TABLE).is_file():
            return None
        with faults_in(path):
            return cls(convert(SoundsTable, read_table(path), Labels()))

    def following(self, tree: Tree, words: Words, position: int) -> Next:
        """Read through opening quotes and brackets. A closing one is a pause."""
        text, last = "", position
        before = words[position - 1].form if position else ""
        for last, (form, node) in enumerate(words[position + 1 :][:_FARTHEST], position + 1):
            if not text and kind_of(form) in _ENCLOSING:
                if unicodedata.category(form[0]) in ("Pe", "Pf") or form == before:
                    return Next(last, "")
                continue
            text += form if tree.nodes[node].upos == "PUNCT" else form + " "
            if any(map(str.isalnum, form)):
                break
        while text and kind_of(text[0]) in _ENCLOSING:
            text = text[1:]
        silent = self.unheard.match(text)
        return Next(last, text[silent.end() if silent else 0 :].strip())

    def fitting(
        self,
        form: str,
        tree: Tree,
        words: Words,
        position: int,
        feats: Callable[[], str],
        tried: tuple[str, ...] = (),
    ) -> str:
        """What `form`, in lower case, should be at this position. `feats` gives its features."""
        upos = tree.nodes[words[position].node].upos
        entries = [e for e in self.entries[form] if not e.upos or upos in e.upos.split()]
        heard = self.following(tree, words, position)
        following = tree.nodes[words[heard.position].node]
        if following.upos == "ADJ" and not following.feats:
            entries = [entry for entry in entries if not entry.next_feats]
        for entry in entries:
            if self._holds(entry, tree, words, position, heard):
                return entry.forms.get(form, form)
        plains = [(p, e.feats) for e in entries for p, other in e.forms.items() if other == form]
        given = set(features.pairs(feats())) if any(needs for _, needs in plains) else set()
        plain = next((p for p, needs in plains if given.issuperset(features.pairs(needs))), form)
        if plain == form or plain in tried:  # A table may turn two forms into each other.
            return form
        return self.fitting(plain, tree, words, position, feats, (*tried, form))

    def _holds(
        self, entry: Alternation, tree: Tree, words: Words, position: int, heard: Next
    ) -> bool:
        head, following = tree.nodes[words[position].node].head, words[heard.position].node
        shown = features.pairs(tree.nodes[following].feats) if entry.next_feats else ()
        return bool(
            heard.text
            and entry.before in ("", self.sounds.onset(heard.text))
            and (not entry.next_word or re.fullmatch(entry.next_word, heard.text.lower()))
            and (not entry.next_upos or tree.nodes[following].upos in entry.next_upos.split())
            and all(pair in shown for pair in features.pairs(entry.next_feats))
            and (entry.head != "next" or head == following)
            and (entry.head != "not previous" or not position or head != words[position - 1].node)
        )


def _folded(forms: Mapping[str, str]) -> dict[str, str]:
    """Words are matched in lower case, and take their case from the sentence."""
    return {folded(form): folded(other) for form, other in forms.items()}
