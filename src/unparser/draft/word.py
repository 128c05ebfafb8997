"""The one mutable word, linked to its head and its dependents."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from unparser.draft.html import Tag
from unparser.draft.value import Value
from unparser.formats.gold import written
from unparser.formats.misc import notes_of, with_notes
from unparser.formats.parse import BLANK, Multiword, Parse, Row
from unparser.sentence import first_word
from unparser.ud import features
from unparser.ud.casing import folded


class Original(NamedTuple):
    """A word's place in the sentence that its author wrote."""

    sentence: Parse
    id: int
    #: The multiword token that it is part of.
    token: Multiword | None
    #: What followed it, if it ended a token.
    space: str
    #: Whether it was the first word, and so may owe a capital to its place.
    opens: bool


class DraftWord:
    """A word that can be changed, moved and given another head."""

    #: None for a word that was built, or that grammar added.
    original: Original | None = None
    #: The caller's own phrase for it.
    source: "DraftWord | None" = None
    #: A form to write exactly as it is, whatever is done to the word.
    form: str | None = None
    #: Whether grammar added it, and whether grammar has changed it so that it needs a new form.
    added = stale = False
    #: That new form, where a rule has settled it.
    spelling = ""
    #: Whether the grammar table vouches for that form, which the model's treebank may lack.
    listed = False
    #: Whether it should lean on its neighbour, as `n't` does. With None, it stays as it is.
    leans: bool | None = None
    #: How the author spelt the word in its role, or the token that this word ended.
    model = ""
    #: Whether it has taken a place that calls for a capital, as at the start of a quotation.
    capital = False
    #: Whether its place beside its head is the model's to choose, even where order is kept.
    loose = False
    #: The number, date or time that it stands for, which the locale writes.
    value: Value | None = None
    #: On a caller's phrase: its HTML elements, and what it has in common with its other uses.
    tags: Sequence[Tag] = ()
    referent: object = None
    #: Whether it is a subject that only its verb is to show.
    silent = False

    def __init__(self, given: Row) -> None:
        #: Its labels before any step changed them.
        self.given = given
        self.lemma, self.upos, self.xpos = given.lemma, given.upos, given.xpos
        self.feats, self.deprel = features.split(given.feats).copy(), given.deprel
        #: Its author's form. It is empty if there is none, or if the caller has changed the word.
        self.written = "" if given.is_blank else given.form
        self.notes = notes_of(given.misc)
        self.head: Self | None = None
        self.dependents: list[Self] = []

    @classmethod
    def of(cls, row: Row) -> Self:
        """A word of this class for a row, whatever arguments the class takes."""
        word = object.__new__(cls)
        DraftWord.__init__(word, row)
        return word

    def __repr__(self) -> str:
        return repr(self.written or self.lemma)

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def __getstate__(self) -> tuple[list[Self], list[dict[str, Any]]]:
        """The root holds the state of the whole tree, so that pickling a deep one stays shallow."""
        if self.head and self in self.head.dependents:
            return self.lineage()[-1:], []
        words = list(self.subtree())
        return words, list(map(vars, words))

    def __setstate__(self, state: tuple[list[Self], list[dict[str, Any]]]) -> None:
        for word, attributes in zip(*state, strict=False):
            vars(word).update(attributes)

    @property
    def relation(self) -> str:
        """Its `deprel` without any subtype."""
        return self.deprel.partition(":")[0]

    @property
    def text(self) -> str:
        """Its author's form in lower case, with a straight apostrophe."""
        return folded(self.written)

    @property
    def kept(self) -> str:
        """Its author's form, while that still holds. Without one, the word is to be inflected."""
        return "" if self.stale else self.written

    @property
    def previous(self) -> str:
        """The form that it had before it was changed, if that is known."""
        return (self.stale and self.written) or self.given.previous

    @property
    def token(self) -> Multiword | None:
        """The multiword token that its author wrote it in."""
        return self.original.token if self.original else None

    @property
    def position(self) -> int:
        """It is greater for a word that was given later."""
        return self.given.id

    @property
    def form_before(self) -> str:
        """What its author wrote directly before it."""
        sentence, number, *_ = self.original or (Parse(()), 0)
        return next((row.form for row in sentence.rows if row.id == number - 1), "")

    def children(self, *relations: str) -> list[Self]:
        """The dependents with one of these relations, or with a subtype of one."""
        if not self.dependents:
            return []
        return [
            word
            for word in self.dependents
            if word.deprel in relations or (":" in word.deprel and word.relation in relations)
        ]

    def child(self, *relations: str) -> Self | None:
        """The first of `children`."""
        for word in self.dependents:
            if word.deprel in relations or (":" in word.deprel and word.relation in relations):
                return word
        return None

    def having(self, *deprels: str) -> list[Self]:
        """The dependents with exactly one of these relations."""
        return [word for word in self.dependents if word.deprel in deprels]

    def lefts(self, *deprels: str) -> list[Self]:
        """Those of `having`, or else of all its dependents, that were given before it."""
        found = self.having(*deprels) if deprels else self.dependents
        return [word for word in found if word.position < self.position]

    def rights(self, *deprels: str) -> list[Self]:
        """Those of `having`, or else of all its dependents, that were given after it."""
        found = self.having(*deprels) if deprels else self.dependents
        return [word for word in found if word.position > self.position]

    def subtree(self, without: Sequence[str] = ()) -> Iterator[Self]:
        """The word and all below it, but for the phrases with a relation in `without`."""
        stack = [self]
        while stack:
            yield (word := stack.pop())
            if below := word.dependents:
                stack += [d for d in below if d.relation not in without] if without else below

    def lineage(self) -> list[Self]:
        """The word and those above it, up to the root."""
        line = [self]
        while head := line[-1].head:
            line.append(head)
        return line

    def followed(self, other: "DraftWord | None") -> bool:
        """Whether its author wrote it directly after `other`, or first of all if that is None."""
        if not self.original or other is None:
            return bool(self.original and self.original.id == 1)
        sentence, number, *_ = other.original or (None, 0)
        return sentence is self.original.sentence and self.original.id == number + 1

    def attach(self, head: Self | None, deprel: str = "") -> None:
        """Make it the last dependent of another head, or of none."""
        if self.head:
            self.head.dependents.remove(self)
        self.head, self.deprel = head, deprel or self.deprel
        if head:
            head.dependents.append(self)

    def hang(self, head: Self | None, deprel: str = "") -> None:
        """Attach it, and keep the head's dependents in the order in which they were given."""
        self.attach(head, deprel)
        if head:
            head.dependents = sorted(head.dependents, key=lambda word: word.position)

    def change(self, feats: Mapping[str, str], lemma: str = "") -> None:
        """Replace its features, and perhaps its lemma, so that it needs a new form."""
        if (feats, lemma or self.lemma) != (self.feats, self.lemma):
            self.feats, self.lemma, self.stale = dict(feats), lemma or self.lemma, True

    def to_row(self) -> Row:
        """The word as it now is. It has the id that it was given."""
        return self.given._replace(
            form=self.kept or BLANK,
            lemma=self.lemma,
            upos=self.upos,
            xpos="" if self.stale else self.xpos,
            feats=features.join(self.feats),
            head=self.head.given.id if self.head else 0,
            deprel=self.deprel,
            misc=with_notes(self.given.misc, self.notes),
            previous=self.previous,
        )


def link(words: Sequence[DraftWord], parse: Parse) -> None:
    """Join the words of a parse's rows into its tree, and give each its place in the sentence."""
    by_id = {row.id: word for row, word in zip(parse.rows, words, strict=True)}
    tokens = written(parse, range(len(words))).tokens
    spaces = {token.words[-1].node: token.space_after for token in tokens}
    spans = {n: s for s in parse.multiwords for n in by_id if s.first <= n <= s.last}
    # A file shows by a gap in its ids where a word has been deleted.
    first = first_word(by_id[n].written or by_id[n].lemma for n in sorted(by_id)) + 1
    for at, (row, word) in enumerate(zip(parse.rows, words, strict=True)):
        space = spaces.get(at, " ")
        word.original = Original(parse, row.id, spans.get(row.id), space, row.id == first)
        word.form = parse.literals.get(row.id)
        word.attach(by_id.get(row.head))
