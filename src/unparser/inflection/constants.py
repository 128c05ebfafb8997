"""What the inflector's decoding was tuned with. Each model keeps its own values."""

import math
from typing import NamedTuple


class Constants(NamedTuple):
    """The defaults are those of format 1, which saved none. Training sets any that differ."""

    #: A form is guessed when an unseen one is this likely, in log-odds, beside the best seen one.
    doubt: float = math.log(0.5)
    #: A form seen with the very features asked for, or as good as, gets the benefit of the doubt.
    doubt_of_exact: float = math.log(2)
    #: In log-odds. Web text has headlines, and sentences with no capital; users want neither.
    headline: float = 3.0
    initial_capital: float = 6.0
    #: The log-odds by which a fuller set of features must beat one that the treebank also has.
    fuller_margin: float = 1.0
    #: Whoever leaves out a noun's number means the singular, unless the context says otherwise.
    plural_price: float = 3.0
    #: A form that the treebank has this often with the very features outranks the dictionary.
    common: int = 3
    #: The probability from which analogy proposes a form.
    proposed: float = 0.1
    #: The weight of analogy beside the transducer, and the support that any form has without it.
    analogy_weight: float = 1.4
    analogy_floor: float = 0.1
    #: The weight, in words seen once, of what a shorter ending suggests.
    backoff: float = 0.5
    #: The most log-probability that is given up to avoid a pair of forms, and to avoid a first
    #: letter that the network had already seen in the lemma.
    sandhi_price: float = 5.0
    sandhi_price_if_seen: float = 2.0
    #: A kept form gives way when its context makes it this much less likely than it usually is.
    ruled_out: float = math.log(20)
    #: A kept form this rare beside the usual one is the author's quirk, which no context explains.
    quirk: float = math.log(0.02)
    #: A form this rare beside the commonest with its features may be a slip.
    slip: float = 1 / 30
    #: The weight, in occurrences, of a form that was never seen.
    unseen: float = 0.25
