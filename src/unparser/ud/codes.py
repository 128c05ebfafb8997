"""The codes that name languages."""

import re


def primary_subtag(language: str) -> str:
    """`pt` for `pt-BR`, and `fr` for `fr_sequoia`."""
    return re.split("[-_]", language)[0].lower()
