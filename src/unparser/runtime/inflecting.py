"""Inflect single words with a model, and report what it does not know."""

import logging
from collections.abc import Sequence

from unparser.errors import located
from unparser.formats.parse import Parse
from unparser.inflection.alone import inflect_alone
from unparser.lexicon.vocabulary import own_words
from unparser.orthography.variety import verb_form
from unparser.runtime.judge import guess_message, unmet_message
from unparser.runtime.model import Model
from unparser.stages import GUESS

logger = logging.getLogger(__name__)


def inflect_words(model: Model, words: Sequence[Parse], strict: bool = False) -> list[str]:
    """Each parse has one word."""
    inspector = model.inspector(strict)
    for word in words:
        for _, message in inspector.unknown_labels(word.rows, word.source):
            logger.warning(located(message, word.source, word.line))
    nodes = [word.tree()[0].nodes[0] for word in words]
    found = inflect_alone(model.pipeline.inflector, nodes)
    for word, node, (form, origin, unmet) in zip(words, nodes, found, strict=True):
        if unmet or origin == GUESS:
            message = unmet_message(unmet, form) if unmet else guess_message(form, node)
            logger.warning(located(message, word.source, word.rows[0].line))
    if not (model.region and (rules := model.grammar.variety.verbs)):
        return [word.form for word in found]
    own = own_words(model.pipeline.inflector)
    return [verb_form(rules, word.form, node, own) for word, node in zip(found, nodes, strict=True)]
