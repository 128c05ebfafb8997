"""What grammar has settled about the forms of a sentence, for the stages to respect."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Self

from unparser.draft.draft import Draft
from unparser.formats.parse import Row
from unparser.grammar import habits
from unparser.grammar.contracting import CURLY, STRAIGHT, contractions_of
from unparser.grammar.forms import is_listed, settled_form
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table
from unparser.sentence import Word, Words, first_word
from unparser.stages import DICTIONARY, GIVEN, GUESS, Constraints, Inflection
from unparser.ud.casing import PLAIN


@dataclass(frozen=True)
class Wording:
    """Words are known by their ids."""

    table: Table
    #: The forms that the table gives.
    forms: Mapping[int, str] = field(default_factory=dict)
    #: The words whose features grammar has set, and which so outrank the context.
    inflected: frozenset[int] = frozenset()
    #: Whether each word should lean on its neighbour. Those not here stay as they are.
    contracted: Mapping[int, bool] = field(default_factory=dict)
    #: How the author spelt a word, or the token that it ends.
    habits: Mapping[int, str] = field(default_factory=dict)
    capitals: frozenset[int] = frozenset()
    apostrophe: str = STRAIGHT
    #: Each verb with the clitics that are to be joined to it.
    leaning: Sequence[Sequence[int]] = ()
    #: The words whose form the table lists, and which the model's treebank may lack.
    listed: frozenset[int] = frozenset()

    @classmethod
    def of(cls, draft: Draft) -> Self:
        if draft.ordered:
            habits.keep(draft)
        clitics.rejoin(draft)
        stale = [word for word in draft.words if word.stale]
        forms = {word.given.id: form for word in stale if (form := settled_form(draft, word))}
        text = "".join(row.form for row in draft.parse.rows)
        return cls(
            draft.table,
            forms,
            frozenset(word.given.id for word in stale),
            {word.given.id: leaning for word, leaning in draft.contracted.items()},
            {word.given.id: form for word, form in draft.habits.items()},
            frozenset(word.given.id for word in draft.capitals),
            CURLY if CURLY in text and STRAIGHT not in text else STRAIGHT,
            [
                [w.given.id for w in (verb, *words)]
                for verb, words in draft.leaning.items()
                if words
            ],
            frozenset(
                word.given.id for word in stale if is_listed(draft, word, forms.get(word.given.id))
            ),
        )

    def contracting(self, rows: Sequence[Row], always: bool) -> Self:
        return replace(self, contracted={row.id: always for row in rows})

    def constrain(self, constraints: Constraints, rows: Sequence[Row]) -> Constraints:
        """`rows` is by node, here and below."""
        free = [(n, row.id) for n, row in enumerate(rows) if n not in constraints.forms]
        forms = {node: self.forms[word] for node, word in free if word in self.forms}
        edited = constraints.edited | {node for node, word in free if word in self.inflected}
        return replace(constraints, revisable={**constraints.revisable, **forms}, edited=edited)

    def vouch(self, inflection: Inflection, rows: Sequence[Row]) -> Inflection:
        """The inflector's doubts do not concern a form that the table lists."""
        listed = {n for n, row in enumerate(rows) if row.id in self.listed}
        origins = enumerate(inflection.origins)
        return inflection._replace(
            origins=[DICTIONARY if n in listed and o in (GIVEN, GUESS) else o for n, o in origins],
            unmet={n: pair for n, pair in inflection.unmet.items() if n not in listed},
        )

    def spell(
        self, words: Words, rows: Sequence[Row], literal: Container[int], edited: bool
    ) -> Words:
        """Each changed word has the case of the one that it replaces."""
        first = first_word(word.form for word in words)
        shouted = edited and "".join(row.previous or row.form for row in rows).isupper()
        spelt, pronouns = [], [entry.form for entry in self.table.pronouns.personal]
        for position, (form, node) in enumerate(words):
            row = rows[node]
            if row.id in self.inflected and row.id not in literal:
                form = self.forms.get(row.id) or PLAIN.like(PLAIN.fold(form), row.lemma)
                own = self.habits.get(row.id, "")
                form = own if own == form.lower() else form
                model = "" if row.previous in (row.lemma, *pronouns) else row.previous
                opens = (position == first and not edited) or row.id in self.capitals
                if shouted or (
                    model.isupper()
                    and len(model.rstrip(STRAIGHT + CURLY)) > 1
                    and not row.lemma.isupper()
                ):
                    form = form.upper()
                elif opens or (model.istitle() and row.id > 1):
                    form = PLAIN.capitalised(form) if form.islower() else form
            spelt.append(Word(form, node))
        wanted = {n: v for n, v in self._wanted(rows).items() if rows[n].id not in literal}
        return contractions_of(self.table).apply(
            tuple(spelt), rows, wanted, self.habits, self.apostrophe
        )

    def join(self, constraints: Constraints, words: Words, rows: Sequence[Row]) -> Constraints:
        tokens, spaces = dict(constraints.tokens), dict(constraints.spaces)
        for pair, token in contractions_of(self.table).joins(words, rows, self._wanted(rows)):
            tokens = {nodes: form for nodes, form in tokens.items() if pair[1] not in nodes[1:]}
            if token:
                spaces.pop(pair, None)
                tokens[pair] = token
            else:
                spaces[pair] = " "
        for (_, left), (form, right) in pairwise(words):
            if rows[right].id in self.inflected and form in self.table.punctuation.spaced:
                spaces[left, right] = " "
        for ids in self.leaning:
            members = [word for word in words if rows[word.node].id in ids]
            nodes = tuple(word.node for word in members)
            tokens = {key: form for key, form in tokens.items() if not set(key) & set(nodes)}
            spaces = {pair: space for pair, space in spaces.items() if pair[1] not in nodes[1:]}
            token = clitics.token(
                self.table, [word.form.replace(CURLY, STRAIGHT) for word in members]
            )
            tokens[nodes] = token.replace(STRAIGHT, self.apostrophe)
        return replace(constraints, tokens=tokens, spaces=spaces)

    def _wanted(self, rows: Sequence[Row]) -> dict[int, bool]:
        return {n: self.contracted[r.id] for n, r in enumerate(rows) if r.id in self.contracted}
