"""C_s2s: contraction as translation from words to the reference (Shimorina & Gardent 2019, §4.3).

Split at spaces, a reference has many tokens like `l'alouette,` that can be neither copied nor
generated. So the target spells it in pieces, with a mark wherever two of them touch.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, cast
from urllib.parse import unquote

from rapidfuzz.distance import Indel

from unparser.papers.shimorina_gardent import opennmt
from unparser.papers.shimorina_gardent.opennmt import Pair, Seq2SeqComponent, escape
from unparser.sentence import Example, Token, Tokens, Word, Words, words_of
from unparser.stages import Contractor, Request
from unparser.ud.casing import PLAIN

#: Between tokens that touch. No word looks like a mark, since `escape` hides `<`.
_GLUE = "<glue>"
#: Between the words of one token, as in `farlo` and `disse-se`, with what each mark spells.
_JOINS = {"<join>": "", "<hyphen>": "-"}
_MOST_JOINED = 4
#: A window's last words are read again in the next, where what follows them can be seen.
_LOOKAHEAD = 2
_POSITIONS = 16


@dataclass(frozen=True)
class Settings(opennmt.Settings):
    """Nearly every word is copied, so a small network with a small vocabulary does."""

    rnn_size: int = 128
    word_vec_size: int = 64
    dropout: float = 0.1
    learning_rate: float = 0.003
    epochs: int = 7
    decay_from: int = 4
    vocabulary: int = 1000
    force_copy: bool = True
    #: The words translated at a time. In a whole sentence, 0, attention often loses its place.
    window: int = 10


class _Piece(NamedTuple):
    form: str
    #: The mark that follows it, if any.
    mark: str = ""


class Seq2SeqContractor(Seq2SeqComponent, Contractor):
    defaults = Settings

    @classmethod
    def pairs_of(cls, example: Example, settings: Settings) -> Iterator[Pair]:
        start = 0
        for tokens in _stretches(example, settings.window):
            end = start + len(words_of(tokens))
            yield Pair(_source(example.sentence.words, start, end), " ".join(_target(tokens)))
            start = end

    def raw(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        return self._in_windows(words, _as_written)

    def contract(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        return self._in_windows(words, _repaired)

    def _in_windows(
        self, sentences: Sequence[Words], read: Callable[[Words, list[_Piece]], Tokens]
    ) -> list[Tokens]:
        # A model of format 2 reads whole sentences, and its words have no further factors.
        factored = len(self.model.vocabularies) > 1
        window = cast(Settings, self.model.settings).window if factored else 0
        results: list[list[Token]] = [[] for _ in sentences]
        starts = {index: 0 for index, words in enumerate(sentences) if words}
        while starts:
            spans = [(i, n, n + (window or len(sentences[i]))) for i, n in starts.items()]
            sources = [_source(sentences[i], start, end, factored) for i, start, end in spans]
            outputs = self.model.translate(sources, growth=2)  # A mark may follow each word.
            for (index, start, end), output in zip(spans, outputs, strict=True):
                tokens = read(sentences[index][start:end], _pieces(output))
                if end < len(sentences[index]):
                    tokens = _settled(tokens)
                    starts[index] += len(words_of(tokens))
                else:
                    del starts[index]
                results[index] += tokens
        return list(map(tuple, results))


def _stretches(example: Example, window: int) -> Iterator[Tokens]:
    """The sentence cut at spaces, into lengths that vary as those of windows and their rests do."""
    tokens, rng, start = example.sentence.tokens, random.Random(example.text), 0
    while start < len(tokens):
        end = start + (rng.randint(1 + window // 4, window + 2) if window else len(tokens))
        while end < len(tokens) and not tokens[end - 1].space_after:
            end += 1
        yield tokens[start:end]
        start = end


def _settled(tokens: Tokens) -> Tokens:
    """A window's tokens up to the last space that no word beyond the window could change."""
    for end in range(len(tokens) - 1, 0, -1):
        if tokens[end - 1].space_after and len(words_of(tokens[end:])) >= _LOOKAHEAD:
            return tokens[:end]
    return tokens


def _source(words: Words, start: int, end: int, factored: bool = True) -> str:
    """Each word with its ending and the next word's, its position, and the parity of its count.

    Endings show if an unknown word takes a clitic, and whether `de` is to be `du` or `des`. The
    count shows if a quotation mark closes.
    """
    forms = [word.form.lower() for word in words[:end]]
    factors = (
        (form, form[-2:], after[-2:], str(i % _POSITIONS), str(forms[: start + i].count(form) % 2))
        for i, (form, after) in enumerate(pairwise([*forms[start:], ""]))
    )
    return " ".join(escape(*(each if factored else each[:1])) for each in factors)


def _target(tokens: Tokens) -> Iterator[str]:
    for count, token in enumerate(tokens, 1):
        forms = [word.form.lower() for word in token.words]
        marks = [mark for mark, text in _JOINS.items() if text.join(forms) == token.form.lower()]
        yield f" {marks[0]} ".join(map(escape, forms)) if marks else escape(token.form.lower())
        if not token.space_after and count < len(tokens):
            yield _GLUE


def _pieces(output: Sequence[str]) -> list[_Piece]:
    pieces: list[_Piece] = []
    for symbol in output:
        if symbol != _GLUE and symbol not in _JOINS:
            pieces.append(_Piece(unquote(symbol)))
        elif pieces:
            pieces[-1] = pieces[-1]._replace(mark=symbol)
    return pieces


def _aligned(words: Words, output: list[_Piece]) -> Iterator[tuple[Words, list[_Piece]]]:
    """Each word that was copied, and each stretch of words with what was written in its place."""
    read = written = 0
    edits = Indel.editops([word.form.lower() for word in words], [piece.form for piece in output])
    for start, first, size in edits.as_matching_blocks():
        span, pieces = words[read:start], output[written:first]
        if pieces and len(span) == 2 * len(pieces):  # Contractions side by side.
            yield from ((span[2 * i : 2 * i + 2], [piece]) for i, piece in enumerate(pieces))
        elif span or pieces:
            yield span, pieces
        yield from (((words[start + i],), [output[first + i]]) for i in range(size))
        read, written = start + size, first + size


def _as_written(words: Words, output: list[_Piece]) -> Tokens:
    """Exactly the model's text. What it dropped or invented goes into the token beside it."""
    parts: list[tuple[Words, list[_Piece]]] = []
    for span, pieces in _aligned(words, output or [_Piece(words[0].form.lower())]):
        if parts and not (span and pieces and all(parts[-1])):
            earlier, written = parts.pop()
            span, pieces = earlier + span, written + pieces
        if len(span) > 1 and len(pieces) > 1:  # Only a token of one word may hold a space.
            parts.append((span[:-1], pieces[:1]))
            span, pieces = span[-1:], pieces[1:]
        parts.append((span, pieces))
    return _tokens((span, _together(pieces)) for span, pieces in parts)


def _together(pieces: Sequence[_Piece]) -> _Piece:
    between = {"": " ", _GLUE: "", **_JOINS}
    start = "".join(form + between[mark] for form, mark in pieces[:-1])
    return _Piece(start + pieces[-1].form, pieces[-1].mark)


def _repaired(words: Words, output: list[_Piece]) -> Tokens:
    """Accept one token for a few words, or a change of ending. Other words stay as they were."""
    parts: list[tuple[Words, _Piece]] = []
    for span, pieces in _aligned(words, output):
        if len(pieces) == 1 and _plausible(span, pieces[0].form):
            parts.append((span, pieces[0]))
            continue
        if parts:  # Its mark was meant for a neighbour that is not there.
            parts[-1] = parts[-1][0], _Piece(parts[-1][1].form)
        parts += [((word,), _Piece(word.form.lower())) for word in span]
    return _tokens(parts)


def _plausible(span: Words, form: str) -> bool:
    whole = "".join(word.form.lower() for word in span)
    if len(span) == 2 and len(whole) <= 5 and len(form) <= 3:  # As à + le gives au.
        return True
    return len(span) <= _MOST_JOINED and Indel.normalized_similarity(whole, form) >= 0.5


def _tokens(parts: Iterable[tuple[Words, _Piece]]) -> Tokens:
    """Case each piece like its words, and carry out its mark."""
    tokens: list[Token] = []
    before = ""
    for span, (form, mark) in parts:
        token = _cased(span, form)
        if before in _JOINS:
            first = tokens.pop()
            token = Token(first.form + _JOINS[before] + token.form, first.words + token.words)
        elif before == _GLUE:
            tokens[-1] = tokens[-1]._replace(space_after="")
        tokens.append(token)
        before = mark
    return tuple(tokens)


def _cased(span: Words, form: str) -> Token:
    if len(span) > 1:
        return Token(PLAIN.as_contraction(form, [word.form for word in span]), span)
    if form != span[0].form.lower():
        return Token.of(Word(PLAIN.as_contraction(form, [span[0].form]), span[0].node))
    return Token.of(span[0])
