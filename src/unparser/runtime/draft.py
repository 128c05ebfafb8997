"""One input on its way through the stages: what the user keeps, and what must be made anew."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from unparser.editing import capitals
from unparser.editing.blanks import is_blank, with_previous_forms
from unparser.formats.gold import written
from unparser.formats.parse import Parse
from unparser.ordering.groups import positions
from unparser.sentence import Order, Sentence, Words
from unparser.stages import Constraints, Request

if TYPE_CHECKING:
    from unparser.grammar.wording import Wording

_NONE = Constraints()


class Keep(NamedTuple):
    order: bool = False
    forms: bool = False


@dataclass
class Draft:
    """Forms, ids and row order are read only as far as `keep` allows."""

    parse: Parse
    xpos: bool = True
    keep: Keep = Keep()
    wording: "Wording | None" = None

    def __post_init__(self) -> None:
        if any(self.keep) and not self.wording:
            self.parse = with_previous_forms(self.parse)
        if self.keep.forms:
            self.parse = capitals.with_capitals(self.parse, self.keep.order)
        parse = self.parse
        pins = {
            word: f"{n} {at}" for n, pin in enumerate(parse.pins) for at, word in enumerate(pin)
        }
        literals, marks = parse.literals, []
        marked = self.keep.forms or pins or literals or any(row.lin for row in parse.rows)
        if marked and not self.keep.order:
            marks = [
                f"{r.lin} {pins.get(r.id)} {literals.get(r.id)} {r.form * self.keep.forms}"
                for r in parse.rows
            ]
        self.tree, self.sources = parse.tree(self.xpos, marks)
        #: The input row of each node.
        self.rows = [parse.rows[source] for source in self.sources]
        self.constraints = self._given() if marks or any(self.keep) else _NONE

    @property
    def kept_order(self) -> Order | None:
        return tuple(positions(self.sources)) if self.keep.order else None

    @cached_property
    def relations(self) -> str:
        """All in one string, to see at once whether the tree has a rare one."""
        return " ".join([row.deprel for row in self.rows])

    def for_ordering(self) -> Request:
        return Request(self.tree, self.constraints)

    def for_inflection(self, order: Order) -> Request:
        fixed = self._revisable(order) if self.keep.forms else self.constraints
        return Request(
            self.tree, self.wording.constrain(fixed, self.rows) if self.wording else fixed
        )

    def recased(self, words: Words, capitalised: Callable[[str], str]) -> Words:
        if self.wording:
            literals = self.parse.literals
            words = self.wording.spell(words, self.rows, literals, self.keep.forms)
        if not self.keep.forms:
            return words
        return capitals.recased(words, self.parse, self.rows, capitalised)

    def for_joining(self, words: Words) -> Request:
        fixed = self._joined(words) if self.keep.forms else self.constraints
        return Request(
            self.tree, self.wording.join(fixed, words, self.rows) if self.wording else fixed
        )

    def _revisable(self, order: Order) -> Constraints:
        """A kept form is open to revision where its neighbour is new, as `a` is to `an`."""
        rows, forms = self.rows, dict(self.constraints.forms)
        following = dict(pairwise(order))
        freed = set(self._fragments)
        for token in self._written.tokens:
            if any(following.get(a.node) != b.node for a, b in pairwise(token.words)):
                freed.update(word.node for word in token.words)
        new = {n for n, row in enumerate(rows) if is_blank(row) or row.id in self.parse.literals}
        touched = set(freed)
        for left, right in pairwise(order):
            if not self._adjacent(left, right) or left in new or right in new:
                touched |= {left, right}
        if self.wording and self.wording.table:
            # Its tables know which words fit their neighbours. Only a clitic is left to the model.
            touched = {n for n in touched if n in freed or not rows[n].form[0].isalnum()}
        revisable = {
            node: forms.pop(node)
            for node in touched
            if node in forms and rows[node].id not in self.parse.literals
        }
        return replace(self.constraints, forms=forms, revisable=revisable, freed=frozenset(freed))

    def _joined(self, words: Words) -> Constraints:
        """Tokens and spaces stay wherever the same words still meet."""
        same = {n for form, n in words if form == (self.rows[n].previous or self.rows[n].form)}
        recased = {n for form, n in words if form.lower() == self.rows[n].form.lower()}
        following = dict(pairwise(word.node for word in words))
        tokens, spaces = {}, {}
        for form, members, space in self._written.tokens:
            nodes = tuple(word.node for word in members)
            together = all(following.get(a) == b for a, b in pairwise(nodes))
            if len(nodes) > 1 and together and same.issuperset(nodes):
                tokens[nodes] = form
            left, right = nodes[-1], following.get(nodes[-1])
            if right is not None and self._adjacent(left, right) and left not in self._fragments:
                beside_mark = "PUNCT" in (self.rows[left].upos, self.rows[right].upos)
                if beside_mark or {left, right} <= same | recased:
                    spaces[left, right] = space
        return replace(self.constraints, tokens=tokens, spaces=spaces)

    def _given(self) -> Constraints:
        rows = self.rows
        nodes = {row.id: node for node, row in enumerate(rows)}
        chains = [tuple(nodes[word] for word in pin) for pin in self.parse.pins]
        blanks = (
            {node for node, row in enumerate(rows) if is_blank(row)} if any(self.keep) else set()
        )
        forms = {n: row.form for n, row in enumerate(rows) if self.keep.forms and n not in blanks}
        forms |= {nodes[word]: form for word, form in self.parse.literals.items()}
        # With no form at all, a tree is being realised, not edited.
        fresh = 1 < len(rows) == len(blanks) and not any(row.previous for row in rows)
        edited = frozenset(() if fresh else blanks)
        return Constraints((*self._hinted(), *chains), forms, edited=edited)

    def _hinted(self) -> Iterator[tuple[int, ...]]:
        for head, dependents in enumerate(self.tree.children):
            if hints := [(self.rows[node].lin, node) for node in dependents if self.rows[node].lin]:
                yield tuple(node for _, node in sorted([(0, head), *hints]))

    @cached_property
    def _written(self) -> Sentence:
        return written(self.parse, self.sources)

    @cached_property
    def _fragments(self) -> set[int]:
        """The words left over from multiword tokens that lost a word."""
        spans = self.parse.multiwords
        return {
            node
            for _, words, _ in (self._written.tokens if spans else ())
            for node in [words[0].node]
            if len(words) == 1 and any(s.first <= self.rows[node].id <= s.last for s in spans)
        }

    @cached_property
    def _was_a_sentence(self) -> bool:
        """Whether the ids ever gave a word order. In shuffled input they do not."""
        return self.keep.order or bool(self.constraints.edited) or self.parse.text is not None

    def _adjacent(self, left: int, right: int) -> bool:
        return self._was_a_sentence and self.rows[right].id == self.rows[left].id + 1
