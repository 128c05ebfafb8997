"""Record what every route writes for real sentences, to compare two states of the code.

It uses the public interface alone, so PYTHONPATH chooses the code. Compare two folders with diff.
"""

import argparse
import json
import logging
import os
import random
from functools import partial
from pathlib import Path

import conllu

import unparser
from unparser import Phrase

BOTH = ("order", "forms")
SUBJECT = {"deprel": "nsubj"}
EDITS = [
    *((None, {"Tense": tense}) for tense in ("Past", "Pres", "Fut")),
    *((None, {"Polarity": polarity}) for polarity in ("Neg", "Pos")),
    *((None, {"Voice": voice}) for voice in ("Pass", "Act")),
    *((None, {"ClauseType": kind}) for kind in ("Int", "Dec")),
    *((None, {"Aspect": aspect}) for aspect in ("Perf", "None")),
    (None, {"Mood": "Cnd"}),
    (None, {"Person": 1, "Number": "Plur"}),
    (SUBJECT, {"Number": "Plur"}),
    (SUBJECT, {"Number": "Sing"}),
    (SUBJECT, {"Gender": "Fem"}),
    ({"VerbForm": "Fin"}, {"Tense": "Past"}),
    ({"VerbForm": "Fin", "quoted": "no"}, {"Polarity": "Neg"}),
    ({"Gender": "Masc"}, {"Gender": "Fem"}),
    ({"Person": 1}, {"Person": 3, "Gender": "Masc"}),
    ({"deprel": "obj"}, {"Definite": "Ind"}),
    ({"deprel": "obj"}, {"Definite": "Def"}),
    ({"upos": "ADJ"}, {"Degree": "Cmp"}),
    ({"upos": "ADJ"}, {"Degree": "Sup"}),
]
CLAUSAL = [values for where, values in EDITS if not where]
PLAIN = [
    {},
    {"keep": "order"},
    {"keep": "forms"},
    {"keep": BOTH},
    {"complete": True},
    {"contractions": "always"},
    {"keep": BOTH, "contractions": "never"},
    {"attested": True},
]


def built(word, rng, tagged):
    """A phrase of a sentence's content words, as a user would write it."""
    values = {n: v for n, v in word.features.items() if n in ("Number", "Degree")}
    if word.upos == "VERB" or any(other.deprel == "cop" for other in word.dependents):
        values = dict(rng.choice([{}, {}, *CLAUSAL])) if word.deprel != "xcomp" else {}
    parts = {}
    for other in word.dependents:
        if "Definite" in other.features:
            values["Definite"] = other.features["Definite"]
        elif other.upos not in ("PUNCT", "AUX"):
            parts.setdefault(other.deprel.replace(":", "_"), []).append(built(other, rng, tagged))
    return Phrase(word.lemma, word.upos if tagged else "", **values, **parts)


def spliced(tree, rng):
    """The sentence with one phrase dropped, moved, added, replaced or changed."""
    root = Phrase.read(tree)
    words = [word for word in root if word.head and word.upos != "PUNCT"]
    word, other = rng.choice(words), rng.choice(words)
    changes = [
        word.drop,
        lambda: word.move(before=next(iter(root))),
        lambda: word.move(after=word.head),
        lambda: word.add(appos=other.copy()),
        lambda: word.add(conj=other.lemma),
        lambda: word.add(amod=other.lemma),
        lambda: word.replace(other.copy()),
        lambda: word.replace(other.lemma),
        lambda: word.set(Number="Plur"),
        lambda: word.set(other.lemma),
    ]
    rng.choice(changes)()
    return root


def by_hand(tree, rng):
    """The sentence's file with a form blanked, or a row deleted."""
    [tokens] = conllu.parse(tree)
    words = [token for token in tokens if isinstance(token["id"], int)]
    word = rng.choice(words)
    if rng.random() < 0.4 and word["head"] and all(w["head"] != word["id"] for w in words):
        tokens.remove(word)
    else:
        word["form"], word["feats"] = "_", {**(word["feats"] or {}), "Number": "Plur"}
    return tokens.serialize()


def calls(route, realise, tree, parser, rng):
    """The calls that one route makes for one sentence."""

    def rewrites(make, count, **options):
        for where, values in rng.sample(EDITS, count):
            yield lambda w=where, v=values: realise.rewrite(make(), w, **options, **v)

    def phrase():
        return built(Phrase.read(tree), rng, rng.random() < 0.5)

    if route == "plain":
        yield from (partial(realise, tree, **options) for options in rng.sample(PLAIN, 2))
    elif route == "built":
        for contractions in (None, "always"):
            yield lambda c=contractions: realise(phrase(), complete=True, contractions=c)
        yield from rewrites(phrase, rng.random() < 0.3)
    elif route == "edited":
        for make in (spliced, spliced, by_hand):
            yield lambda m=make: realise(m(tree, rng), keep=BOTH, agree=rng.random() < 0.5)
        yield from rewrites(partial(spliced, tree, rng), rng.random() < 0.3)
    elif route == "conllu":
        yield from rewrites(lambda: tree, 6)
        yield from rewrites(lambda: tree, rng.random() < 0.3, each=True, agree=False)
    elif parser:
        text = conllu.parse(tree)[0].metadata["text"]
        text = rng.choice(["{}", "{}", "{}", "- **{}**  ok", '"{0}" {0}', "<p>{}</p>"]).format(text)
        yield from rewrites(lambda: text, 3, parser=parser)


def described(result):
    if isinstance(result, list):
        return "".join(map(described, result))
    origins = " ".join(word.origin[0] for word in result.words)
    lines = [str(result), getattr(result, "status", ""), *result.warnings, origins]
    lines += [json.dumps(change[:3]) for change in getattr(result, "changes", ())]
    return "\n".join([*lines, result.to_conllu()])


def record(route, language, treebank, count):
    realise, blocks = unparser.load(language), treebank.read_text("utf-8").strip().split("\n\n")
    trees = [block + "\n" for block in blocks if 4 < block.count("\t") // 9 < 26]
    parser = os.environ.get("UNPARSER_SPACY" + f"_{language.upper()}" * (language != "en"))
    for number, tree in enumerate(random.Random(route).sample(trees, min(count, len(trees)))):
        for rank, call in enumerate(calls(route, realise, tree, parser, random.Random(number))):
            try:
                yield f"== {number}.{rank}\n{described(call())}"
            except Exception as error:  # A crash is recorded too.
                yield f"== {number}.{rank}\n{error!r}\n"


def main():
    routes = ["plain", "built", "edited", "conllu", "text"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("treebanks", nargs="+", metavar="LANGUAGE=FILE")
    parser.add_argument("--routes", nargs="+", choices=routes, default=routes)
    parser.add_argument("--sentences", type=int, default=200, help="for each route and language")
    arguments = parser.parse_args()
    arguments.output.mkdir(parents=True, exist_ok=True)
    logging.disable(logging.WARNING)
    for language, _, path in (pair.partition("=") for pair in arguments.treebanks):
        for route in arguments.routes:
            records = record(route, language, Path(path), arguments.sentences)
            (arguments.output / f"{route}-{language}.txt").write_text("".join(records), "utf-8")


if __name__ == "__main__":
    main()
