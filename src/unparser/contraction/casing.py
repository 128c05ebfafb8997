"""Give a contraction the letter case of the words that it replaces."""

from collections.abc import Sequence


def cased_like(contracted: str, forms: Sequence[str]) -> str:
    """Case a lower-cased contraction: De + le gives Du, DE + LE gives DU, de + O gives do."""
    letters = [letter for form in forms for letter in form if letter.isupper() or letter.islower()]
    if not letters or not any(map(str.isupper, letters)):
        return contracted
    if len(letters) > 1 and all(map(str.isupper, letters)):
        return contracted.upper()
    # Only the first word lends its case, as far as the contraction still spells it.
    first = forms[0]
    kept = 0
    while kept < len(first) and contracted.startswith(first[: kept + 1].lower()):
        kept += 1
    if kept:
        return first[:kept] + contracted[len(first[:kept].lower()) :]
    return contracted[:1].upper() + contracted[1:] if first[:1].isupper() else contracted
