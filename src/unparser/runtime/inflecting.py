"""Inflect single words with a model, and report the labels that it does not know."""

import logging
from collections.abc import Sequence

from unparser.errors import located
from unparser.formats.parse import Parse
from unparser.inflection.alone import inflect_alone
from unparser.runtime.model import Model

logger = logging.getLogger(__name__)


def inflect_words(model: Model, words: Sequence[Parse], strict: bool = False) -> list[str]:
    """Each parse has one word."""
    inspector = model.inspector(strict)
    for word in words:
        for line, message in inspector.unknown_labels(word):
            logger.warning(located(message, word.source, line))
    return inflect_alone(model.pipeline.inflector, [word.tree()[0].nodes[0] for word in words])
