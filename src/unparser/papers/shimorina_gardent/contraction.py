"""C_s2s: contraction as translation from words to tokens (Shimorina & Gardent 2019, §4.3)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from unparser.papers.shimorina_gardent import opennmt
from unparser.papers.shimorina_gardent.opennmt import Pair, Seq2SeqComponent, escape
from unparser.sentence import Example, Token, Tokens, Word, Words
from unparser.stages import Contractor, Request
from unparser.ud.casing import PLAIN

_MOST_JOINED = 4


@dataclass(frozen=True)
class Settings(opennmt.Settings):
    """Nearly every word is copied, so a small network with a small vocabulary does."""

    rnn_size: int = 128
    word_vec_size: int = 64
    dropout: float = 0.1
    batch_size: int = 32
    learning_rate: float = 0.005
    #: On 4,000 sentences, it takes more than six epochs just to learn to copy in order.
    epochs: int = 14
    decay_from: int = 11
    vocabulary: int = 1000


class Seq2SeqContractor(Seq2SeqComponent, Contractor):
    defaults = Settings

    @classmethod
    def pair(cls, example: Example) -> Pair:
        return Pair(_line(example.sentence.words), _line(example.sentence.tokens))

    def raw(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        return list(map(_as_written, words, self.model.translate(list(map(_line, words)))))

    def contract(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        return list(map(_repaired, words, self.model.translate(list(map(_line, words)))))


def _line(items: Sequence[Word | Token]) -> str:
    return " ".join(escape(item.form.lower()) for item in items)


def _aligned(words: Words, output: Sequence[str]) -> Iterator[tuple[Words, Sequence[str]]]:
    """Each word that was copied, and each stretch of words with what was written in its place."""
    read = written = 0
    forms = [word.form.lower() for word in words]
    for start, first, size in Indel.editops(forms, output).as_matching_blocks():
        span, tokens = words[read:start], output[written:first]
        if tokens and len(span) == 2 * len(tokens):  # Contractions side by side.
            yield from ((span[2 * i : 2 * i + 2], [token]) for i, token in enumerate(tokens))
        elif span or tokens:
            yield span, tokens
        yield from ((words[i : i + 1], forms[i : i + 1]) for i in range(start, start + size))
        read, written = start + size, first + size


def _token(span: Words, form: str) -> Token:
    if len(span) > 1:
        return Token(PLAIN.as_contraction(form, [word.form for word in span]), span)
    if form != span[0].form.lower():
        return Token.of(span[0]._replace(form=PLAIN.as_contraction(form, [span[0].form])))
    return Token.of(span[0])


def _as_written(words: Words, output: Sequence[str]) -> Tokens:
    """Exactly the model's text. What it dropped or invented goes into the token beside it."""
    parts: list[tuple[Words, list[str]]] = []
    for span, tokens in _aligned(words, output):
        if parts and not (span and tokens and all(parts[-1])):
            parts[-1] = parts[-1][0] + span, [*parts[-1][1], *tokens]
        else:
            parts.append((span, list(tokens)))
    return tuple(_token(span, " ".join(tokens) or span[0].form) for span, tokens in parts)


def _repaired(words: Words, output: Sequence[str]) -> Tokens:
    """Accept one token for a few words, or a change of ending. Other words stay as they were."""
    result: list[Token] = []
    for span, tokens in _aligned(words, output):
        if len(tokens) == 1 and _plausible(span, tokens[0]):
            result.append(_token(span, tokens[0]))
        else:
            result.extend(map(Token.of, span))
    return tuple(result)


def _plausible(span: Words, form: str) -> bool:
    whole = "".join(word.form.lower() for word in span)
    if len(span) == 2 and len(whole) <= 5 and len(form) <= 3:  # As à + le gives au.
        return True
    return len(span) <= _MOST_JOINED and Indel.normalized_similarity(whole, form) >= 0.5
