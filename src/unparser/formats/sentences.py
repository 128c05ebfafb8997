"""Sentences to score: plain lines, a file of `# text` comments, or CoNLL-U."""

import re
from itertools import groupby

from unparser.errors import InputError
from unparser.formats.gold import example
from unparser.formats.lines import Source, name_of, read_lines, require_utf8
from unparser.formats.parse import BLANK, ID_COMMENT, TEXT_COMMENT, Parse
from unparser.formats.reader import scan, valid

# Also a word line that has lost columns or tabs, so that the reader can say what is wrong with it.
_WORD_LINE = re.compile(
    r"\s*\d+([-.]\d+)?( *(\t[^\t]*){3,}|( +\S+){2} +[A-Z_]+( +\S+){2} +\d+( +\S+){3} *)"
)


def read_sentences(source: Source) -> list[str]:
    lines, name = list(read_lines(source)), name_of(source)
    for number, line in enumerate(lines, 1):
        require_utf8(line, name, number)
    content = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
    texts = [found[1].strip() for line in lines if (found := TEXT_COMMENT.fullmatch(line.lstrip()))]
    if any(map(_WORD_LINE.fullmatch, content[:3])):
        return [_text(parse) for parse in valid(scan(lines, name))]
    if content or not texts:
        return lines
    for _, block in groupby(enumerate(lines, 1), key=lambda pair: bool(pair[1].strip())):
        numbers, comments = zip(*((number, line.lstrip()) for number, line in block), strict=True)
        if any(map(ID_COMMENT.match, comments)) and not any(map(TEXT_COMMENT.match, comments)):
            raise InputError("this sentence has no '# text = ' line", name, numbers[0])
    return texts


def read_parallel(reference: Source, *outputs: Source) -> list[list[str]]:
    """The references, then as many sentences of each output.

    Lines at the end that are empty or absent in all the files, as an editor leaves them, are cut.
    """
    files = [read_sentences(source) for source in (reference, *outputs)]
    end = max((n for lines in files for n, line in enumerate(lines, 1) if line.strip()), default=0)
    references, *found = (lines[:end] for lines in files)
    for output, lines in zip(outputs, found, strict=True):
        if len(lines) != len(references):
            raise InputError(
                f"there are {len(lines)} output sentences but {len(references)} references in "
                f"{name_of(reference)}; they pair by position, and an empty line counts as one",
                name_of(output),
            )
    return [references, *found]


def _text(parse: Parse) -> str:
    if parse.text is not None:
        return parse.text
    if all(row.form == BLANK != row.lemma for row in parse.rows):
        raise InputError("this tree has no '# text' and no word forms", parse.source, parse.line)
    return example(parse).text
