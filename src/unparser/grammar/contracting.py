"""The contractions that a language allows, such as `didn't`, made or undone after inflection."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product

from unparser.formats.parse import Row
from unparser.grammar.sections import Lemmas
from unparser.grammar.table import Table
from unparser.sentence import Word, Words
from unparser.ud import features
from unparser.ud.casing import PLAIN

STRAIGHT, CURLY = "'", "’"
Pair = tuple[str, str]


class Contractions:
    def __init__(self, table: Table) -> None:
        self.table = table
        #: By two full forms, the two parts of their token.
        self.optional: dict[Pair, Pair] = {}
        for key, value in table.contractions.optional.items():
            host, _, clitic = value.partition(" ")
            for left, right in product(*(side.lower().split("|") for side in key.split())):
                self.optional[left, right] = left if host == "*" else host, clitic
        self.required = {tuple(k.split()): v for k, v in table.contractions.required.items()}
        self.clitics = {bare(clitic) for _, clitic in self.optional.values()}
        self.leaning = {right for _, right in self.optional}
        self.negators = {word.lemma for word in table.negation.after}
        self.full: dict[str, set[str]] = {}
        for pair, parts in self.optional.items():
            for form, part in zip(pair, parts, strict=True):
                if form != part:
                    self.full.setdefault(part, set()).add(form)

    def expanded(self, form: str, row: Row) -> str:
        """The full form of a word, which its lemma tells apart: `'s` is `is`, `has` or `us`."""
        own = {row.lemma, *(entry.form for entry in self.table.forms.get(row.lemma, ()))}
        own |= {entry.form for entry in self.table.pronouns.personal if entry.lemma == row.lemma}
        plain = folded(form)
        fitting = own & (self.full.get(plain) or self.full.get(STRAIGHT + plain) or set())
        if plain in own or not (fitting or row.lemma in self.negators):
            return form
        return PLAIN.as_contraction(min(fitting or own), [form] if len(form) > 2 else [form[:1]])

    def apply(
        self,
        words: Words,
        rows: Sequence[Row],
        wanted: Mapping[int, bool],
        habits: Mapping[int, str],
        apostrophe: str,
    ) -> Words:
        """`wanted` says, by node, which words should lean on another if they can, and which not."""
        forms = {n: self.expanded(form, rows[n]) if n in wanted else form for form, n in words}
        order, hosts = [node for _, node in words], set()
        negations = [n for n in order if n in wanted and rows[n].lemma in self.negators]
        for node in [*negations, *(n for n in order if wanted.get(n) and n not in negations)]:
            find = _verb_before if node in negations else _host
            host = find(order, rows, node, self.table.verbs.operators)
            if host is None and habits.get(rows[node].id) and node in negations:
                host = order[order.index(node) - 1]  # As its author had it.
            if host is None or node in hosts:
                continue
            parts = self.optional.get((forms[host].lower(), forms[node].lower()))
            own = habits.get(rows[node].id, "")
            clitic = folded(own).removeprefix(forms[host].lower())
            if forms[node].lower() in self.full.get(clitic, ()) and node not in negations:
                parts = parts or (forms[host].lower(), clitic)  # The author's own: the food's good.
            if parts and wanted[node]:
                shouted = forms[host].isupper() and len(forms[host]) > 1
                forms[host] = PLAIN.as_contraction(parts[0], [forms[host]])
                forms[node] = (parts[1].upper() if shouted else parts[1]).replace("'", apostrophe)
                if bare(own) == bare(forms[host] + forms[node]):
                    forms[node] = own[len(forms[host]) :]
                hosts.add(host)
                _move(order, node, host)
            elif node in negations and (subject := _subject_after(order, rows, node)) is not None:
                _move(order, node, subject)  # Did he not go?
        return tuple(Word(forms[node], node) for node in order)

    def joins(
        self, words: Words, rows: Sequence[Row], wanted: Mapping[int, bool]
    ) -> Iterator[tuple[tuple[int, int], str]]:
        """Each pair of neighbours that this decides, with their token, or nothing if apart."""
        for (first, left), (second, right) in pairwise(words):
            pair = folded(first), folded(second)
            if right not in wanted or not first[-1].isalnum():
                continue
            together = rows[right].head in (rows[left].head, rows[left].id)
            if bare(second) in self.clitics and wanted[right]:
                yield (left, right), first + second
            elif pair in self.required and (together or rows[left].head == rows[right].id):
                yield (left, right), PLAIN.as_contraction(self.required[pair], [first, second])
            elif pair[1] in self.leaning:
                yield (left, right), ""


@lru_cache(maxsize=8)
def contractions_of(table: Table) -> Contractions:
    return Contractions(table)


def bare(form: str) -> str:
    return folded(form).replace(STRAIGHT, "")


def folded(form: str) -> str:
    return form.lower().replace(CURLY, STRAIGHT)


def _move(order: list[int], node: int, after: int) -> None:
    order.remove(node)
    order.insert(order.index(after) + 1, node)


def _verb_before(
    order: Sequence[int], rows: Sequence[Row], negation: int, operators: Lemmas
) -> int | None:
    """The finite verb that a negation follows, directly or past an inverted subject."""
    head, place = rows[negation].head, order.index(negation)
    for node in reversed(order[:place]):
        row = rows[node]
        if head in (row.id, row.head) and features.split(row.feats).get("VerbForm") != "Inf":
            auxiliary = row.deprel.startswith(("aux", "cop")) and row.head == head
            if auxiliary or (row.id == head and (row.upos == "AUX" or row.lemma in operators)):
                return node
        if not _in_subject(rows, node, head):
            break
    return None


def _subject_after(order: Sequence[int], rows: Sequence[Row], negation: int) -> int | None:
    """The last word of an inverted subject that follows a negation."""
    last, head = None, rows[negation].head
    for node in order[order.index(negation) + 1 :]:
        if not _in_subject(rows, node, head):
            break
        last = node
    return last


def _in_subject(rows: Sequence[Row], node: int, head: int) -> bool:
    by_id = {row.id: row for row in rows}
    row = rows[node]
    while row.head and row.head != head:
        row = by_id[row.head]
    dummy = any(other.head == head and other.deprel == "expl" for other in rows)
    return row.head == head and row.deprel.startswith("expl" if dummy else "nsubj")


def _host(order: Sequence[int], rows: Sequence[Row], node: int, operators: Lemmas) -> int | None:
    """An auxiliary leans on a word of its own clause, and only if more of the clause follows."""
    row, place = rows[node], order.index(node)
    if not 0 < place < len(order) - 1 or rows[order[place + 1]].upos == "PUNCT":
        return None
    host, auxiliary = rows[order[place - 1]], row.deprel.startswith(("aux", "cop"))
    clause = row.head if auxiliary else row.id
    fits = (auxiliary or row.lemma in operators) and clause in (host.head, host.id)
    return order[place - 1] if fits else None
