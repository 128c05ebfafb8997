"""Scripts that put no space between words, where a metric needs a tokeniser to mean anything."""

import re
import unicodedata
from collections.abc import Callable, Sequence

_HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
#: Kana, Thai and Lao, Tibetan, Burmese and Khmer.
_OTHERS = "\u3041-\u30fa\u0e00-\u0eff\u0f00-\u0fff\u1000-\u109f\u1780-\u17ff"
_UNSPACED = f"[{_HAN}{_OTHERS}]"


def tokeniser_for(references: Sequence[str]) -> str:
    """The name of sacreBLEU's, or nothing for a text with spaces, as one already tokenised has.

    Its `zh` leaves kana joined, and its tokeniser of Japanese needs a dictionary.
    """
    text = "\n".join(references)
    unspaced = len(re.findall(_UNSPACED, text))
    if not unspaced or unspaced < len(re.findall(f"[^\\W\\d{_HAN}{_OTHERS}]+", text)):
        return ""
    if len(re.findall(f"{_UNSPACED} (?={_UNSPACED})", text)) > unspaced / 5:
        return ""
    return "char" if len(re.findall(f"[{_OTHERS}]", text)) > unspaced / 10 else "zh"


def tokenising(name: str) -> Callable[[str], str]:
    """What puts spaces between the tokens of a text."""
    if not name:
        return str
    from sacrebleu.metrics.bleu import BLEU

    tokenise = BLEU(tokenize=name).tokenizer
    return lambda text: str(tokenise(unicodedata.normalize("NFC", text)))
