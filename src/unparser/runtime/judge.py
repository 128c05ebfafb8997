"""Find what may be wrong with a sentence once it is written: a guess, or a feature not met."""

from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.distance import Levenshtein

from unparser.draft.draft import Draft
from unparser.draft.issue import Issue
from unparser.draft.word import DraftWord
from unparser.errors import InputError
from unparser.formats.parse import BLANK, Parse
from unparser.lexicon.vocabulary import vocabulary_of
from unparser.orthography.goeswith import absorbed
from unparser.runtime.pipeline import Pipeline
from unparser.sentence import Realised
from unparser.stages import GUESS, Attested, Constraints, Contractor, Inflector, Request
from unparser.tree import Node
from unparser.ud import features
from unparser.ud.agreement import AGREEING
from unparser.ud.relations import NOUNS

Issues = Iterator[Issue[DraftWord]]
#: Letters of a token that may differ from the model's spelling, as an accent does in `dámelo`.
_SLACK = 1
#: The tags that a word which really is `_` can have.
_SYMBOLS = ("PUNCT", "SYM", "X", "NUM", "")


def judge(pipeline: Pipeline, draft: Draft, sentence: Realised, guesses: bool) -> Issues:
    """With `guesses`, each form that grammar asked for and the model had to guess is an issue."""
    if draft.request.constraints.edited and pipeline.inflector.rewrites:
        yield from _edits_by_hand(draft, sentence, pipeline.inflector)
    if sentence.unmet or guesses:
        yield from _forms(draft, sentence, guesses)
    for first in sorted(set(absorbed(draft).values())):
        word = draft.word_at(first)
        message = f"{word.lemma!r} is written whole, so its goeswith parts are left out"
        yield Issue("doubt", word, message)
    if issue := _unlemmatised(draft, sentence, pipeline.inflector):
        yield issue
    if draft.keep.forms and pipeline.contractor.rewrites:
        yield from _misspelt_tokens(draft, sentence, pipeline.contractor)


def without_guesses(draft: Draft, sentences: list[Realised]) -> list[Realised]:
    """The sentences that need no guess. The tree is refused if its best one does."""
    for form, node in sentences[0].words:
        if sentences[0].origins[node] == GUESS:
            message = guess_message(form, draft.request.tree.nodes[node])
            line = draft.word_at(node).given.line
            raise InputError(
                f"{message}; give its form, or allow guesses", draft.parse.source, line
            )
    return [sentence for sentence in sentences if GUESS not in sentence.origins]


def guess_message(form: str, node: Node) -> str:
    word = f"{node.lemma} {node.upos} {node.feats}".strip()
    return f"{form!r} is a guess: the model is not sure of the form of {word}"


def unmet_message(pair: str, form: str) -> str:
    return f"{pair} is not met: {form!r} is not known as a form with it"


def clashes(draft: Draft, forms: Mapping[int, str], head: int, inflector: Inflector) -> Issues:
    """The dependents that the treebank never has with such a head, as `a` with a plural."""
    tree = draft.request.tree
    for child in tree.children[head]:
        form = forms.get(child, "")
        if pair := inflector.agreement().clash(form, tree.nodes[child], tree.nodes[head]):
            message = f"the edit cannot be met: {form!r} does not go with {pair}"
            yield Issue("unmet", draft.word_at(child), message)


def _forms(draft: Draft, sentence: Realised, guesses: bool) -> Issues:
    """The forms that do not bear out their features, and those that are guesses."""
    tree, edited = draft.request.tree, draft.request.constraints.edited
    for form, node in sentence.words:
        if node in sentence.unmet and (node in edited) == guesses:
            yield Issue("unmet", draft.word_at(node), unmet_message(sentence.unmet[node], form))
        elif guesses and sentence.origins[node] == GUESS and not draft.word_at(node).kept:
            yield Issue("guess", draft.word_at(node), guess_message(form, tree.nodes[node]))


def _edits_by_hand(
    draft: Draft, sentence: Realised, inflector: Inflector
) -> list[Issue[DraftWord]]:
    """What the caller's own changes to words had no effect on, or the language cannot express."""
    request, found = draft.request, list[Issue[DraftWord]]()
    forms = {node: form for form, node in sentence.words}
    edited = [(node, draft.word_at(node)) for node in sorted(request.constraints.edited)]
    edited = [(node, word) for node, word in edited if not word.written and not word.added]
    for node, word in edited:
        form, paradigm = forms[node], inflector.paradigm(word.lemma)
        if word.previous.lower() == form.lower():
            message = f"the edit had no effect: {word.lemma!r} is still {form!r}"
            found.append(Issue("unmet", word, message))
        elif pair := _never_seen(request.tree.nodes[node], form.lower(), paradigm):
            message = f"the edit may not be met: the treebank never has {form!r} with {pair}"
            found.append(Issue("unmet", word, message))
        found += clashes(draft, forms, node, inflector)
    if edited and not found and all(draft.keep) and str(sentence) == draft.parse.text:
        return [Issue("unmet", edited[0][1], "the edit had no effect on the text")]
    return found


def _never_seen(node: Node, form: str, paradigm: Sequence[Attested]) -> str | None:
    """A noun's gender that its lemma never has, or a value that leaves it in another's form."""
    if node.upos not in (*NOUNS, "PRON"):
        return None
    for name, value in features.split(node.feats).items():
        inherent = name == "Gender" and node.upos in NOUNS
        entries = [e for e in paradigm if e.upos == node.upos and (inherent or e.form == form)]
        seen = {features.split(entry.feats).get(name) for entry in entries} - {None}
        if name in AGREEING and seen and value not in seen:
            return f"{name}={value}"
    return None


def _unlemmatised(
    draft: Draft, sentence: Realised, inflector: Inflector
) -> Issue[DraftWord] | None:
    """The first word form that stands where a lemma should, as `mice` does for `mouse`."""
    vocabulary, request = vocabulary_of(inflector), draft.request
    was_text = any(row.lemma_missing for row in draft.parse.rows) and _was_text(draft.parse)
    for form, node in sentence.words:
        lemma, upos, _, feats, _, _ = request.tree.nodes[node]
        if lemma == form == BLANK and upos not in _SYMBOLS:
            return Issue("doubt", draft.word_at(node), "this word has neither a form nor a lemma")
        unchanged = form == lemma or form.lower() == lemma.lower()
        # A name can be a plural of its own, as `Alps` is.
        if unchanged and (sentence.origins[node] != GUESS or upos == "PROPN"):
            continue
        if node in request.constraints.forms or (request.words and request.words[node].listed):
            continue
        # Shared-task input has no third column either, so that alone shows nothing.
        behind = vocabulary.lemma_behind(lemma, upos, feats) if vocabulary else None
        if (behind or (was_text and not unchanged)) and draft.word_at(node).given.lemma_missing:
            message = (
                f"the lemma in column 3 is missing, so the word form {lemma!r} was taken for one; "
                "lemmatise the input, or keep its forms"
            )
            return Issue("doubt", draft.word_at(node), message)
        if behind:
            message = f"{lemma!r} is no lemma, but a form of {behind!r}; give that instead"
            return Issue("doubt", draft.word_at(node), message)
    return None


def _was_text(parse: Parse) -> bool:
    """Whether the rows are a tokenised sentence."""
    if parse.multiwords or any("SpaceAfter" in row.misc for row in parse.rows):
        return True
    spelt = "".join(row.form for row in parse.rows)
    return parse.text is not None and "".join(parse.text.split()) == "".join(spelt.split())


def _misspelt_tokens(draft: Draft, sentence: Realised, contractor: Contractor) -> Issues:
    """The kept multiword tokens that no longer spell their words, after an edit to one of them."""
    given = {token.form for token in draft.request.tokens}
    for form, words, _ in sentence.tokens:
        parts = [word.form for word in words]
        if len(words) == 1 or form not in given or _letters(form) == _letters("".join(parts)):
            continue
        # Only the model knows that `du` stands for `de le`. It spells a token that has no form.
        joined = Constraints(tokens={tuple(word.node for word in words): ""})
        [[usual]] = contractor.contract([Request(draft.request.tree, joined)], [words])
        if Levenshtein.distance(_letters(form), _letters(usual.form)) > _SLACK:
            message = (
                f"{form!r} is kept for the words {' + '.join(parts)}, which it does not seem to "
                "spell; mend their range's line, or make its form _"
            )
            yield Issue("doubt", draft.word_at(words[0].node), message)


def _letters(form: str) -> str:
    return "".join(filter(str.isalnum, form.lower()))
