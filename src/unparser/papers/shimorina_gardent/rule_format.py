r"""Read contraction rules.

A file is named after its language's primary subtag, so `pt-BR` and `pt_bosque` both read `pt.tsv`.
A language without one keeps one token a word. Tabs stand between columns. Blank lines, and lines
that start with `#`, are skipped.

    set      NAME EXPRESSION         Defines `{NAME}` below. A repeated name adds alternatives.
    rewrite  WORD RESULT [CONTEXT]   Changes the form of one token.
    join     WORDS RESULT [CONTEXT]  Makes one multiword token of adjacent tokens.
    glue     WORD [CONTEXT]          Forbids a space after the token, whatever the detokeniser does.

Rules apply from top to bottom, and each sees what the earlier ones left. A joined token has the
tags of its first word, and the same `join` is tried on it again, so a verb can take two clitics.
The inflector may not have seen a word's neighbours, so a rule for elision needs one that undoes it.

A word is a regular expression for the whole form, in any letter case; an empty one fits every form.
Write `\/` for a slash and `\s` for a space. Conditions may follow. None can read XPOS, which in
some treebanks gives the contractions away.

    /VERB|AUX              The UPOS is one of these.
    /Gender=Fem            A feature, `lemma` or `upos` fits this case-sensitive expression.
    /deprel=nsubj          The relation fits, with or without its subtype.
    /PronType!=Prs         The value does not fit, or is missing.
    /head.Gender=Fem       The word's head meets the condition.
    /head=-1, /sibling=+1  The token so far to the left or right is its head, or has the same head.

A result is written in lower case, and takes the case of the words that it replaces. `\1` to `\9`
are their bracketed parts. Inside a set, group with `(?:...)`, which is not counted.

A context lists the neighbours, with `_` for the rule's own words: `/Mood=Imp _` is after an
imperative. A leading `!` means that no such word is there, as at the edge of the sentence.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from unparser.errors import InputError
from unparser.formats.lines import require_utf8
from unparser.formats.spreadsheet import cells

#: In a result, the text that a pair of brackets matched.
REFERENCE = re.compile(r"\\([1-9])")
_COLUMNS = {
    "set": ("NAME", "EXPRESSION"),
    "rewrite": ("WORD", "RESULT", "[CONTEXT]"),
    "join": ("WORDS", "RESULT", "[CONTEXT]"),
    "glue": ("WORD", "[CONTEXT]"),
}
_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
_SET = re.compile(r"\{([a-z_]+)\}")
_SLASH = re.compile(r"(?<!\\)/")
_TEST = re.compile(r"(head\.)?(lemma|upos|deprel|[A-Z][\w\[\]]*)(!?)=(.+)")
_LINK = re.compile(r"(head|sibling)=([+-][1-9])")


class TagTest(NamedTuple):
    """A condition on the lemma, UPOS, relation or a feature of a word or of its head."""

    of_head: bool
    name: str
    negated: bool
    value: re.Pattern[str]


class Link(NamedTuple):
    """The token `offset` places away must hold the word's head, or else its sibling."""

    sibling: bool
    offset: int


class Pattern(NamedTuple):
    form: re.Pattern[str]
    tests: tuple[TagTest, ...]
    links: tuple[Link, ...]
    negated: bool


class Rule(NamedTuple):
    action: str
    targets: tuple[Pattern, ...]
    result: str
    #: Each pattern with its distance from the first target.
    context: tuple[tuple[int, Pattern], ...]


def parse_rules(lines: Iterable[str], source: str) -> list[Rule]:
    rules = []
    sets: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        require_utf8(line, source, number)
        if is_comment(line):
            continue
        try:
            action, columns = _columns(line)
            if action == "set":
                _extend(sets, *columns)
            else:
                rules.append(_rule(action, columns, sets))
        except InputError as error:
            raise InputError(error.message, source, number) from None
    return rules


def is_comment(line: str) -> bool:
    return "".join(cells(line))[:1] in ("", "#")


def _columns(line: str) -> tuple[str, list[str]]:
    action, *columns = filter(None, cells(unicodedata.normalize("NFC", line)))
    if action not in _COLUMNS:
        raise InputError(
            f"unknown action {action!r}; start the line with one of {', '.join(_COLUMNS)} and a tab"
        )
    names = _COLUMNS[action]
    if not sum("[" not in name for name in names) <= len(columns) <= len(names):
        raise InputError(f"{action} takes {' '.join(names)}, separated by tabs")
    return action, columns


def _extend(sets: dict[str, str], name: str, expression: str) -> None:
    if not _SET.fullmatch(f"{{{name}}}"):
        raise InputError(f"the name {name!r} may hold only the letters a to z and _")
    compiled = _expression(expression, sets)
    if compiled.groups:
        raise InputError("brackets in a set would shift the numbers in results; write (?:...)")
    sets[name] = f"{sets[name]}|{compiled.pattern}" if name in sets else compiled.pattern


def _rule(action: str, columns: list[str], sets: Mapping[str, str]) -> Rule:
    words, *rest = columns
    result = "" if action == "glue" else rest.pop(0)
    targets = tuple(_pattern(word, sets) for word in words.split())
    if (action == "join") != (len(targets) > 1):
        raise InputError(
            f"{action} takes {'two words or more' if action == 'join' else 'one word'}"
        )
    if any(target.negated for target in targets):
        raise InputError("only a word in the context can start with !; write [!] for the mark")
    groups = sum(target.form.groups for target in targets)
    if any(int(number) > groups for number in REFERENCE.findall(result)):
        raise InputError(f"the result {result} needs more than the words' {groups} bracketed parts")
    if re.search(r"[\\\s]", REFERENCE.sub("", result)):
        raise InputError(f"the result {result!r} should be one token, made of text and \\1 to \\9")
    around = rest[0].split() if rest else ["_"]
    if around.count("_") != 1:
        raise InputError("the context needs exactly one _, to stand for the words themselves")
    gap = around.index("_")
    context = tuple(
        (place - gap + (len(targets) - 1 if place > gap else 0), _pattern(word, sets))
        for place, word in enumerate(around)
        if place != gap
    )
    return Rule(action, targets, result, context)


def _pattern(text: str, sets: Mapping[str, str]) -> Pattern:
    form, *conditions = _SLASH.split(text.removeprefix("!"))
    tests, links = [], []
    for condition in conditions:
        if link := _LINK.fullmatch(condition):
            links.append(Link(link[1] == "sibling", int(link[2])))
        elif test := _TEST.fullmatch(condition):
            tests.append(TagTest(bool(test[1]), test[2], bool(test[3]), _expression(test[4], sets)))
        elif set(condition.split("|")) <= set(_TAGS.split()):
            tests.append(TagTest(False, "upos", False, re.compile(condition)))
        else:
            raise InputError(
                f"unknown condition {condition!r}; write a UPOS tag, Feature=Value, lemma=..., "
                "upos=..., deprel=..., head=-1 or sibling=-1"
            )
    compiled = _expression(form or ".*", sets, re.IGNORECASE)
    return Pattern(compiled, tuple(tests), tuple(links), text.startswith("!"))


def _expression(text: str, sets: Mapping[str, str], flags: int = 0) -> re.Pattern[str]:
    for name in _SET.findall(text):
        if name not in sets:
            raise InputError(f"the set {{{name}}} is not defined above this line")
    try:
        return re.compile(_SET.sub(lambda name: f"(?:{sets[name[1]]})", text), flags)
    except re.error as error:
        raise InputError(f"{text!r} is not a regular expression: {error.msg}") from None
