"""CoNLL-U as other parsers write it, made ready to rewrite."""

import re
from dataclasses import replace

from unparser.formats.gold import written
from unparser.formats.parse import TEXT_COMMENT, Parse, misc_value
from unparser.lexicon.vocabulary import vocabulary_of
from unparser.runtime.model import Model
from unparser.stages import Request
from unparser.text.conversion import is_from_spacy, ud_draft, with_ud_tokens
from unparser.text.schemes import require_ud
from unparser.text.tokens import without_spaces

_SPACING = ("Space", "start_char")


def prepared(model: Model, parse: Parse) -> Parse:
    language, known = model.meta["language"], model.inventory.relations
    require_ud({row.deprel for row in parse.rows}, language, known, parse.source, parse.line)
    # A model that was trained on spaCy's own labels wants them as they are.
    if "pobj" not in known and "dobj" not in known:
        parse = without_spaces(parse)
        if is_from_spacy(parse, language) and vocabulary_of(model.pipeline.inflector):
            parse = model.proofreader.read(parse, language).to_parse()
        elif is_from_spacy(parse, language):
            parse = ud_draft(with_ud_tokens(parse, language, None), language).to_parse()
    notes = (item.misc for items in (parse.rows, parse.multiwords) for item in items)
    if parse.text is None and not any(name in misc for misc in notes for name in _SPACING):
        return _spaced(model, parse)
    return _with_runs_of_space(parse)


def _with_runs_of_space(parse: Parse) -> Parse:
    """Stanza and UDPipe put one space in `# text` for a run, and the run itself in MISC."""
    notes = {row.id: row.misc for row in parse.rows}
    notes |= {span.last: span.misc for span in parse.multiwords}
    found = {word: misc_value(misc, "SpacesAfter") or "" for word, misc in notes.items()}
    runs = {word: run for word, run in found.items() if re.fullmatch(r"(\\[st])+", run)}
    if not runs:
        return parse
    text = ""
    for form, words, space in written(parse, range(len(parse.rows))).tokens:
        run = runs.get(parse.rows[words[-1].node].id, space)
        text += form + run.replace("\\s", " ").replace("\\t", "\t")
    others = [comment for comment in parse.comments if not TEXT_COMMENT.fullmatch(comment)]
    return replace(parse, comments=(*others, f"# text = {text.strip()}"))


def _spaced(model: Model, parse: Parse) -> Parse:
    """Trankit writes neither the text nor any spacing, so the model supplies it."""
    if all(row.form.isalnum() for row in parse.rows):
        return parse
    tree, sources = parse.tree(model.meta["xpos"])
    tokens = written(parse, sources).tokens
    [sentence] = model.pipeline.detokeniser.detokenise([Request(tree)], [tokens])
    joined = {
        parse.rows[sources[t.words[-1].node]].id for t in sentence.tokens[:-1] if not t.space_after
    }
    spans = {span.last for span in parse.multiwords}

    def noted(misc: str, last: int) -> str:
        return "|".join(filter(None, (misc, "SpaceAfter=No" * (last in joined))))

    return replace(
        parse,
        rows=tuple(
            r if r.id in spans else r._replace(misc=noted(r.misc, r.id)) for r in parse.rows
        ),
        multiwords=tuple(s._replace(misc=noted(s.misc, s.last)) for s in parse.multiwords),
    )
