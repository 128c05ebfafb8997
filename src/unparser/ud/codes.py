"""The codes that name languages."""

import re


def primary_subtag(language: str) -> str:
    """`pt` for `pt-BR`, and `fr` for `fr_sequoia`."""
    return re.split("[-_]", language)[0].lower()


def region_of(code: str) -> str:
    """`BR` for `pt-BR`, and nothing for `pt` or `fr_sequoia`. `UK` is taken for `GB`."""
    match = re.fullmatch("[A-Za-z]{2,3}[-_]([A-Za-z]{2}|[0-9]{3})", code)
    return match[1].upper().replace("UK", "GB") if match else ""
