"""How many of a treebank's finite clauses a grammar table can read, and write again.

grammar.py TREEBANK [-m MODEL] [--errors]
"""

import argparse
import csv
import logging
import sys
from dataclasses import replace

import unparser
from unparser.draft.draft import BOTH, Draft
from unparser.draft.issue import Refused
from unparser.formats.parse import BLANK, misc_value
from unparser.formats.reader import read_file
from unparser.grammar.clause import CLAUSE_FEATURES, COPULA, MODAL, is_operator, read_clause
from unparser.runtime.driver import stream
from unparser.runtime.grammar import equip
from unparser.runtime.model import Model
from unparser.runtime.options import Options

VERBAL = (*CLAUSE_FEATURES, "VerbForm", "Person", "Number")


def draft_of(model, parse):
    draft = Draft(parse, ordered=True)
    equip(model, draft)
    return draft


def finite_heads(parse):
    """Counted from the treebank's tags, so that a clause which reading misses counts as wrong."""
    finite = (row for row in parse.rows if "VerbForm=Fin" in row.feats)
    return dict.fromkeys(r.head if r.deprel.startswith(("aux", "cop")) else r.id for r in finite)


def verb_group(rows, head):
    own = [r for r in rows if r.head == head and r.deprel.startswith(("aux", "cop"))]
    negation = [r for r in rows if r.head == head and r.deprel == "advmod" and r.lemma == "not"]
    return {r.id for r in (*own, *negation)} | {head}


def stripped(model, parse, head, agreement):
    """Without the clause's auxiliaries, copula and negation, or its verb's own form and tags.

    A modal stays, as does the copula of a clause with no subject, which nothing else calls for.
    Without `agreement`, the finite verb's person and number go too, unless it has no subject.
    """
    draft = draft_of(model, parse)
    clause = read_clause(draft, next(word for word in draft.words if word.given.id == head))
    first = dict(clause.verbs[0].feats) if clause.verbs else {}
    stay = (MODAL,) if clause.front and clause.head.upos != "VERB" else (MODAL, COPULA)
    for role, word in clause.auxiliaries.items():
        if role in stay:
            word.change({})
        else:
            draft.remove(word)
    for word in clause.negation:
        draft.remove(word)
    own = {n: v for n, v in clause.head.feats.items() if n not in VERBAL}
    if agreement or not clause.front:
        own |= {n: v for n, v in first.items() if n in ("Person", "Number")}
    nominal = clause.head not in clause.verbs
    asks = clause.inverted and is_operator(model.grammar, clause.verbs[0])
    values = clause.values | {"ClauseType": "Int" if asks else "Dec"}
    clause.head.change((clause.head.feats if nominal else own) | values)
    rows = (r._replace(form=BLANK, previous="") for r in draft.to_parse().rows)
    return replace(parse, rows=tuple(rows), multiwords=(), comments=())


def round_trip(model, parses, agreement, errors):
    parses = list(map(corrected, parses))
    cases = [(parse, head) for parse in parses for head in finite_heads(parse)]
    right = 0
    for parse, head in cases:
        [[gold]] = stream(model, [parse], Options(BOTH, contract=False))
        try:
            [[built]] = stream(
                model, [stripped(model, parse, head, agreement)], Options(complete=True)
            )
        except (Refused, unparser.InputError):
            built = None
        wanted, found = group(gold, head), built and group(built, head)
        right += wanted == found
        if errors and wanted != found:
            print(wanted, found, parse.text[:120], file=sys.stderr)
    measure = "round trip" if agreement else "round trip, agreement too"
    return {"measure": measure, "total": len(cases), "right": right}


def corrected(parse):
    """With the spellings that the treebank gives for its authors' slips."""
    rows = (
        row._replace(form=misc_value(row.misc, "CorrectForm") or row.form) for row in parse.rows
    )
    return replace(parse, rows=tuple(rows), multiwords=())


def group(sentence, head):
    """The verbs and negation in turn. A predicate that is no verb is not grammar's to write."""
    rows = {word.given.id: word.to_row() for word in sentence._draft.words}
    ids = verb_group(rows.values(), head)
    return [
        word["form"].lower()
        for word in sentence.to_json()["words"]
        if word["id"] in ids and (word["id"] != head or word["upos"] in ("VERB", "AUX"))
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank")
    parser.add_argument("-m", "--model", default="en")
    parser.add_argument("--errors", action="store_true", help="list the failures on stderr")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use each Nth sentence")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    model, parses = Model(arguments.model), list(read_file(arguments.treebank))[:: arguments.every]
    rows = [round_trip(model, parses, kept, arguments.errors) for kept in (True, False)]
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


if __name__ == "__main__":
    main()
