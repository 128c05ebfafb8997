"""How well grammar reads, writes and edits a treebank, and what it costs.

python benchmarks/grammar.py TREEBANK [-m MODEL] [--errors] > docs/results/grammar.csv
python benchmarks/grammar.py TREEBANK --speed > docs/results/grammar-speed.csv
python benchmarks/grammar.py TREEBANK --sample Voice=Pass     # 100 outputs to read
"""

import argparse
import csv
import logging
import sys
import time
import zlib
from collections import Counter
from dataclasses import replace
from difflib import ndiff
from pathlib import Path

import unparser
from unparser import Phrase as P
from unparser.draft.draft import BOTH, Draft
from unparser.draft.issue import Refused
from unparser.formats.misc import Note
from unparser.formats.parse import BLANK, misc_value
from unparser.formats.reader import read_file, read_one
from unparser.grammar.clause import CLAUSE_FEATURES, COPULA, MODAL, is_operator, read_clause
from unparser.grammar.rewrite.edit import Edit
from unparser.runtime.driver import stream
from unparser.runtime.grammar import equip
from unparser.runtime.model import Model
from unparser.runtime.options import Options

#: Model-labelled: whether each output of --sample is as grammatical as its original.
READINGS = Path(__file__).with_name("grammar_data") / "readings.csv"
VERBAL = (*CLAUSE_FEATURES, "VerbForm", "Person", "Number")


def rewrite(model, parses, edit):
    return stream(model, parses, Options(edit=edit))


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
    return {"measure": measure, "total": len(cases), "edited": len(cases), "right": right}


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


def opposite(model, parse, name):
    """The edit that flips a feature of the main clause or its subject, and the one to undo it."""
    draft = draft_of(model, parse)
    try:
        clause = read_clause(draft, draft.root)
    except Refused:
        return Edit({name: "Neg" if name == "Polarity" else "Past"}), None
    feats = (clause.subject.feats if clause.subject else {}) if name == "Number" else clause.values
    first, second = {"Polarity": ("Pos", "Neg"), "Tense": ("Pres", "Past")}.get(
        name, ("Sing", "Plur")
    )
    was = feats.get(name, first)
    return Edit({name: first if was == second else second}), Edit({name: was})


def licensed(parse, name):
    """The ids of the words that this edit may have to change, by the treebank's own tags."""
    root = next(row.id for row in parse.rows if not row.head)
    heads = {root}
    for row in parse.rows:  # A conjunct follows its head.
        heads |= {row.id} if row.head in heads and row.deprel == "conj" else set()
    if name != "Number":
        verbs = {r.id for r in parse.rows if r.upos in ("VERB", "AUX") or r.lemma == "not"}
        return set().union(*(verb_group(parse.rows, head) for head in heads)) & verbs
    subjects = {r.id for r in parse.rows if r.head == root and r.deprel.startswith("nsubj")}
    nouns = subjects | {r.id for r in parse.rows if r.id in heads and r.upos == "NOUN"}
    relatives = {r.id for r in parse.rows if r.head in nouns and r.deprel == "acl:relcl"}
    relatives |= {r.id for r in parse.rows if r.head in relatives and r.deprel == "conj"}
    groups = set().union(*(verb_group(parse.rows, head) for head in heads | relatives))
    return nouns | {
        r.id
        for r in parse.rows
        if (r.id in groups and ("VerbForm=Fin" in r.feats or r.lemma == "not"))
        or (r.head in nouns and r.deprel == "det")
        or "Reflex=Yes" in r.feats
    }


def undone(model, parses, name, errors, minimal_only=True):
    counts = Counter()
    for parse in parses:
        edit, back = opposite(model, parse, name)
        root = next(row.id for row in parse.rows if not row.head)
        if name == "Number" and not any(r.head == root and "nsubj" in r.deprel for r in parse.rows):
            counts["not applicable"] += 1
            continue
        [[result]] = rewrite(model, [parse], edit)
        counts[result.status] += 1
        if result.status != "changed":
            continue
        forms = {row.id: row.form.lower() for row in parse.rows}
        kept = {word["id"] for word in unparser.Sentence.to_json(result)["words"]
                if forms.get(word["id"]) == word["form"].lower()}  # fmt: skip
        minimal = not minimal_only or forms.keys() - kept <= licensed(parse, name)
        written = read_one(result.to_conllu())
        plain = replace(written, rows=tuple(without_notes(row) for row in written.rows))
        [[again]], [[blind]] = rewrite(model, [written], back), rewrite(model, [plain], back)
        counts["right"] += minimal and str(again) == result.original
        counts["without_notes"] += minimal and str(blind) == result.original
        if errors and not (minimal and str(again) == result.original):
            fault = ndiff(result.original.split(), str(again).split())
            shown = [word for word in fault if word[0] in "+-"] or "more changed than must"
            print(name, shown, again.warnings, result, sep="\t", file=sys.stderr)
    return {
        "measure": name,
        "total": len(parses),
        "edited": counts["changed"],
        "right": counts["right"],
        "right_without_notes": counts["without_notes"],
        "not_applicable": counts["not applicable"],
        "flagged": counts["flagged"],
    }


def without_notes(row):
    notes = (item for item in row.misc.split("|") if not item.startswith(tuple(Note)))
    return row._replace(misc="|".join(notes))


def digest(text):
    return f"{zlib.crc32(text.encode()):08x}"


def sample(model, parses, edit):
    """100 changed sentences, picked by their ids, so that most stay when the code changes."""
    outcomes = rewrite(model, parses, Edit(dict([edit.split("=")])))
    changed = [result for [result] in outcomes if result.status == "changed"]
    return sorted(changed, key=lambda result: digest(result.sent_id or result.original))[:100]


def as_read(model, parses, edit):
    """An output that has changed since it was labelled counts as wrong."""
    with READINGS.open(encoding="utf-8") as file:
        labels = {row["digest"]: row["grammatical"] for row in csv.DictReader(file)}
    found = [labels.get(digest(str(result))) for result in sample(model, parses, edit)]
    if unread := found.count(None):
        print(f"{unread} outputs of {edit} have no label in {READINGS}", file=sys.stderr)
    return {"measure": edit, "total": len(found), "edited": len(found), "right": found.count("yes")}


def seconds(work, repeats):
    """The least CPU time of several runs."""
    found = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        found.append(time.process_time() - start)
    return min(found)


def speed(model, parses):
    realise = unparser.Realiser(model)

    def short():
        cat, mice = P("cat", Definite="Def"), P("mouse", Number="Plur", Definite="Def")
        tree = P("chase", Tense="Past", Aspect="Prog", Polarity="Neg", nsubj=cat, obj=mice)
        return str(realise(tree, complete=True))

    def full():
        cat = P("cat", "NOUN", Number="Sing", det=P("the", "DET"))
        mice = P("mouse", "NOUN", Number="Plur", det=P("the", "DET"))
        was = P("be", "AUX", Tense="Past", VerbForm="Fin")
        parts = {"aux": was, "advmod": P("not", "PART", form="not"), "punct": P(".", "PUNCT")}
        tree = P("chase", "VERB", Tense="Pres", VerbForm="Part", nsubj=cat, obj=mice, **parts)
        return str(realise(tree))

    assert short() == full(), (short(), full())
    runs = {
        "one sentence, in full": (lambda: [full() for _ in range(50)], 50),
        "one sentence, complete": (lambda: [short() for _ in range(50)], 50),
        "corpus, realise": (lambda: list(stream(model, parses, Options())), 0),
        "corpus, rewrite": (lambda: list(rewrite(model, parses, Edit({"Polarity": "Neg"}))), 0),
    }
    for name, (work, count) in runs.items():
        taken = seconds(work, 5 if count else 2) / (count or len(parses))
        yield {"measure": name, "ms_per_sentence": round(1000 * taken, 3)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank")
    parser.add_argument("-m", "--model", default="en")
    parser.add_argument("--errors", action="store_true", help="list the failures on stderr")
    parser.add_argument("--speed", action="store_true")
    parser.add_argument("--sample", metavar="FEATURE=VALUE")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use each Nth sentence")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    model, parses = Model(arguments.model), list(read_file(arguments.treebank))[:: arguments.every]
    if arguments.sample:
        for result in sample(model, parses, arguments.sample):
            print(digest(str(result)), result, sep="\t")
        return
    if arguments.speed:
        rows = list(speed(model, parses))
    else:
        names = "Polarity", "Tense", "Number"
        rows = [undone(model, parses, name, arguments.errors) for name in names]
        rows += [round_trip(model, parses, kept, arguments.errors) for kept in (True, False)]
        if model.meta["language"] == "en" and arguments.every == 1:
            rows += [as_read(model, parses, edit) for edit in ("Voice=Pass", "ClauseType=Int")]
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


if __name__ == "__main__":
    main()
