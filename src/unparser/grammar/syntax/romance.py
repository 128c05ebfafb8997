"""A syntax of clitics: weak pronouns stand by the verb, and a particle or a mark asks."""

import re

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.splicing import coordinate
from unparser.draft.word import DraftWord
from unparser.grammar import placing, pronouns
from unparser.grammar.articles import definiteness
from unparser.grammar.clause import FINITE, GERUND, INFINITIVE, Clause, finite_verb, is_impersonal
from unparser.grammar.gender import has_both, is_person
from unparser.grammar.noun_phrase import counted, is_label
from unparser.grammar.objects import mark_objects
from unparser.grammar.paradigms import plain_form
from unparser.grammar.questions import is_thought
from unparser.grammar.sections import Template
from unparser.grammar.syntax import clitics
from unparser.grammar.syntax.base import Syntax
from unparser.grammar.table import Table, key_listing
from unparser.grammar.words import among, first_conjunct, instances, is_participle, refuse
from unparser.ud import features
from unparser.ud.features import only
from unparser.ud.punctuation import is_enclosing
from unparser.ud.relations import CLAUSES, DATA, NOUNS, PREDICATES


class Romance(Syntax):
    name = "romance"
    weak_pronouns = True
    shares_auxiliaries = adverbs_precede_verb = modifiers_precede = False
    nominal_verb_form = INFINITIVE

    def normalise(self, draft: Draft) -> None:
        for word in [word for word in draft.words if word.form is None]:
            if word.relation in ("advmod", "det"):
                _typed_quantifier(draft, word)
            if word.relation in ("case", "mark") or (word.relation == "det" and " " in word.lemma):
                _split(draft, word)
            elif word.relation == "det":
                _typed_article(draft, word)
            elif word.relation in PREDICATES and not word.child("det", "case"):
                _typed_verb(draft, word)
                _typed_adjective(draft, word)
                _typed_subject(draft.table, word)
                _typed_passive(draft, word)
            _typed_pronoun(draft, word)
            _typed_noun(draft, word)

    def subjectless_form(self, draft: Draft, head: DraftWord, markers: set[str]) -> str | None:
        table, verbs = draft.table, draft.table.verbs
        if markers & verbs.gerund_markers:
            return GERUND
        personal = "Person" in head.feats or head.relation == "ccomp" or is_impersonal(table, head)
        if personal or markers - verbs.prepositions - verbs.links.keys():
            return FINITE
        return None if head.deprel == "acl" and not markers else INFINITIVE

    def needs_subject(self, table: Table, clause: Clause, values: dict[str, str]) -> bool:
        return True

    def supply(self, draft: Draft, clause: Clause, values: dict[str, str], finite: bool) -> None:
        table, head = draft.table, clause.head
        if values["Voice"] == "Act":
            mark_objects(draft, head)
        reflexive = head.feats.pop("Reflex", None) or head.lemma in table.verbs.pronominal
        if reflexive and not clitics.reflexive(table, head):
            draft.add(Template(table.pronouns.reflexive, "PRON", "expl:pv", "Reflex=Yes"), head)
        relative = table.questions.relative_object or table.questions.relative
        if (
            head.deprel == "acl:relcl"
            and clause.front
            and relative
            and not _has_relative(table, head)
        ):
            draft.add(relative._replace(deprel="obj"), head)
        if finite:
            _introduce(draft, head, values)
        else:
            _link_infinitive(draft, head)

    def subject_is_last(self, table: Table, clause: Clause, wh: DraftWord | None) -> bool:
        head, subject = clause.head, clause.front
        if not subject or subject.relation == "csubj":
            return True
        if head.lemma in table.verbs.subject_last and not _acts(table, head, subject):
            return True
        if _is_presented(table, head, subject):
            return True
        if not table.questions.particle:  # There are no subject clitics to invert.
            return (
                clause.inverted
                or (wh is not None and table.questions.subject_last)
                or (wh is head and subject.upos != "PRON")
            )
        # Où est la gare ? Que fait Marie ?
        alone = wh is head or (
            clause.inverted
            and wh is not None
            and wh.lemma in table.questions.fronted
            and not wh.dependents
        )
        return alone and not clitics.is_weak_subject(table, subject)

    def set_clause_type(self, draft: Draft, clause: Clause, kind: str) -> None:
        table, head = draft.table, clause.head
        for word in among(draft.words, list(table.punctuation.opening.values())):
            if any(other.upos != "PUNCT" for other in draft.before(word)):
                raise Refused(f"{word!r} opens only a part of the sentence")
            draft.remove(word)
        if clause.values["ClauseType"] == "Int":
            _remove_particle(draft, clause)
            _straighten(draft, clause)
        if kind == "Int":
            _add_particle(draft, clause)
        if mark := table.punctuation.opening.get(kind):
            draft.move([draft.add(Template(mark, "PUNCT", "punct"), head)], _start(draft, None))

    def require_promotable(self, draft: Draft, clause: Clause, word: DraftWord) -> None:
        table, head = draft.table, clause.head
        _require_direct(draft, clause, word)
        others = head.children("advcl", "acl", "appos", "dislocated")
        early = (w for w in others if draft.place(w) < draft.place(head) and not finite_verb(w))
        refuse(early, "would be said of the new subject")
        if loose := head.child("dep", "dislocated"):
            raise Refused(f"it is not clear what {loose!r} belongs to")
        end = draft.beside(placing.phrase(draft, clause.subject or head)[-1], 1)
        aside = clause.subject and clause.subject.child("acl", "appos")
        if end and end.upos == "PUNCT" and not aside:
            raise Refused(f"{end!r} parts the subject from its verb")
        cases, person = word.children("case"), word.upos != "NOUN" or is_person(table, word)
        if cases and not (person and cases == instances(cases, table.objects.personal)):
            raise Refused(f"{word!r} may be no direct object")


def _acts(table: Table, head: DraftWord, subject: DraftWord) -> bool:
    """Whether a verb whose subject is usually last says what a person does: "Ana faltó a clase"."""
    pronoun = pronouns.is_personal(table, subject) or subject.lemma in table.objects.pronouns
    return (
        (pronoun or is_person(table, subject))
        and bool(head.child("obl"))
        and not head.child("iobj")
    )


def _is_presented(table: Table, head: DraftWord, subject: DraftWord) -> bool:
    """Whether a clause only brings a new thing on the scene: "ocurrió un error"."""
    verbs = table.verbs.unaccusative
    reflexive = table.pronouns.reflexive in verbs and clitics.reflexive(table, head)
    if not (head.lemma in verbs or (reflexive and not is_person(table, subject))):
        return False
    quantifiers = table.nouns.only_plural | table.nouns.need_plural | table.negation.negatives
    vague = among(subject.children("det"), quantifiers)
    new = subject.upos in ("NOUN", "NUM") and not is_label(table, subject)
    new &= definiteness(table, subject) in ("Ind", "None") or (
        bool(vague) and not subject.child("det:predet")
    )
    others = [word for word in head.children("obj", "xcomp", "ccomp") if word is not reflexive]
    return new and not others and head.deprel != "acl:relcl"


# What people type.


def _split(draft: Draft, word: DraftWord) -> None:
    """Split "parce que" or "beaucoup de", whose last word may be elided or contracted."""
    first, *rest = word.lemma.split()
    if rest and word.head:
        word.change(word.feats, first)
        word.spelling = first
        added = [draft.add(Template(lemma, word.upos, word.deprel), word.head) for lemma in rest]
        draft.precede(word, *added)


def _typed_quantifier(draft: Draft, word: DraftWord) -> None:
    """Make an adverb of quantity its noun's determiner, and let a last `de` be elided."""
    table, noun, linker = draft.table, word.head, draft.table.values.linker
    bare = noun and noun.upos == "NOUN" and not noun.child("nummod", "nsubj", "cop")
    if bare and (lemma := table.nouns.quantifiers.get(word.lemma)):
        word.change(word.feats, lemma)
        word.deprel, word.spelling = "det", lemma
    elif linker and word.deprel == "advmod" and word.lemma.endswith(f" {linker.lemma}"):
        word.spelling, word.stale = word.lemma.rpartition(" ")[0], True  # Plus d'un million.
        draft.add(linker._replace(deprel="fixed"), word)
    elif (
        noun
        and noun.upos == "VERB"
        and word.deprel == "advmod"
        and among([word], table.degree.comparers)
    ):
        word.attach(noun.child("obj") or noun.child("obl", "xcomp") or noun)  # Ne … que.


def _typed_article(draft: Draft, word: DraftWord) -> None:
    """Replace an indefinite article by features, where a negation or a gender can change it."""
    table, noun = draft.table, word.head
    indefinite = table.compound_articles and word.lemma in table.article_lemmas("Definite=Ind")
    if indefinite and noun and noun.upos == "NOUN" and not word.dependents:
        shown = {n: v for n, v in word.feats.items() if v in ("Plur", "Fem")}
        mass = {"Mass": "Yes"} if word.lemma in table.compound_articles else {}
        noun.feats = {"Definite": "Ind", **shown, **mass} | noun.feats
        draft.remove(word)


def _typed_verb(draft: Draft, word: DraftWord) -> None:
    """Part a verb from the clitic in its lemma: "se lever", "y avoir"."""
    _typed_reflexive(draft.table, word)
    clitic, _, verb = word.lemma.partition(" ")
    if verb and clitic in draft.table.clitics.forms:
        word.upos = "VERB"
        word.change(word.feats, verb)
        draft.add(Template(clitic, "PRON", "expl:comp"), word)
    if (case := key_listing(draft.table.objects.prepositions, word.lemma)) and word.child("obj"):
        word.upos, word.lemma = "VERB", f"{word.lemma} {case}"
    if word.upos == "VERB" and " " in word.lemma:
        _typed_idiom(draft, word)


def _typed_reflexive(table: Table, word: DraftWord) -> None:
    pattern = table.verbs.reflexive_lemma
    if pattern and (match := re.fullmatch(pattern, word.lemma)):
        word.upos = "VERB"
        word.change(word.feats | {"Reflex": "Yes"}, match[1])


def _typed_idiom(draft: Draft, word: DraftWord) -> None:
    """Part a verb from the words that follow it: "avoir lieu", "darse de baja", "gostar de"."""
    verb, *rest = word.lemma.split()
    pattern = draft.table.verbs.reflexive_lemma
    match = re.fullmatch(pattern, verb) if pattern else None
    if not draft.vocabulary.lists(match[1] if match else verb, "VERB"):
        return
    word.change(word.feats, verb)
    _typed_reflexive(draft.table, word)
    parts = [
        Template(part, "ADP" if draft.vocabulary.share(part, "ADP") > 0.25 else "NOUN", "compound")
        for part in rest
    ]
    coordinate(draft)
    if parts[-1].upos == "ADP" and (governed := word.child("obj", "xcomp")):
        governed.deprel = "obl" if governed.deprel == "obj" else governed.deprel
        relation = "case" if governed.deprel == "obl" else "mark"
        draft.add(parts.pop()._replace(deprel=relation), governed)
    for part in parts:
        draft.add(part, word).form = part.lemma


def _typed_noun(draft: Draft, noun: DraftWord) -> None:
    """Give an owner its preposition, and a bare plural its article where it must have one."""
    table, head = draft.table, noun.head
    if not head or noun.upos not in NOUNS or "PronType" in noun.feats:
        return
    if noun.deprel == "nmod:poss" and table.values.linker:
        noun.deprel = "nmod"
        if not noun.child("case"):
            draft.add(table.values.linker, noun)
        if head.upos == "NOUN" and not head.child("det", "nummod"):
            head.feats.setdefault("Definite", "Def")
    elif table.compound_articles and noun.upos == "NOUN" and noun.relation in ("nsubj", "obj"):
        quantified = counted(table, noun) or noun.child(
            "det", "nmod:poss", "conj", "advmod", "case"
        )
        if noun.feats.get("Number") == "Plur" and not quantified:
            noun.feats.setdefault("Definite", "Ind")


def _typed_adjective(draft: Draft, word: DraftWord) -> None:
    """Retag an adjective that the dictionary lacks, or has only as a participle."""
    pattern = draft.table.verbs.lemma
    verbal = word.child("obj", "aux", "nsubj:pass") or word.feats.keys() & {"Aspect", "Voice"}
    said = word.child("nsubj") or word.deprel in ("root", "xcomp")
    if is_participle(word) and said and not verbal:
        _participle_to_adjective(draft, word)
    elif word.upos == "ADJ" and word.child("cop") and _is_only_verb(draft, word.lemma):
        word.form = word.lemma  # L'étape suivante est de payer.
        for marker in word.children("mark")[-1:]:
            marker.deprel = "case" if draft.vocabulary.share(marker.lemma, "ADP") else "mark"
    elif word.upos == "VERB" and pattern and not re.fullmatch(pattern, word.lemma):
        word.upos = "VERB" if word.child("obj") else "ADJ"


def _participle_to_adjective(draft: Draft, word: DraftWord) -> None:
    """Make a participle an adjective, with its masculine singular as the lemma."""
    if forms := draft.vocabulary.forms(word.lemma, "VERB", "Gender=Masc|Number=Sing"):
        word.upos = "ADJ"
        # A typed form has the masculine's features, which must not stop agreement.
        marked = {name: v for name, v in word.feats.items() if v in ("Plur", "Fem")}
        own = {} if word.child("nsubj") or word.head else marked
        word.change(own, draft.table.verbs.passive_participles.get(word.lemma, forms[-1].form))


def _is_only_verb(draft: Draft, lemma: str) -> bool:
    return draft.vocabulary.lists(lemma, "VERB") and not draft.vocabulary.forms(lemma, "ADJ")


def _typed_subject(table: Table, head: DraftWord) -> None:
    """Take a person's calling for a noun, and the subject of `hay` for an object."""
    subject = head.child("nsubj")
    person = subject and (subject.upos != "NOUN" or is_person(table, subject))
    graded = head.child("advmod") or "Degree" in head.feats
    if head.upos == "ADJ" and person and not graded and has_both(table, head):
        head.upos = "NOUN"
    if table.verbs.drops_subject and is_impersonal(table, head) and not head.child("obj"):
        for subject in head.children("nsubj"):
            subject.deprel = "obj"


def _typed_passive(draft: Draft, verb: DraftWord) -> None:
    """Make plural things the subject of a verb that has only `se`: "se vendieron 3 casas"."""
    table, noun = draft.table, verb.child("obj")
    if not (noun and table.verbs.drops_subject) or verb.child("nsubj") or "Person" in verb.feats:
        return
    weak = verb.children("expl")
    marked = among(weak, [table.pronouns.reflexive]) or any("Reflex" in w.feats for w in weak)
    number = found[1] if (found := counted(table, noun)) else noun.feats.get("Number")
    thing = noun.upos == "NOUN" and not (is_person(table, noun) or noun.child("case"))
    main = verb.relation in ("root", "ccomp") and verb.feats.get("Mood") != "Imp"
    if marked and thing and main and number == "Plur":
        noun.deprel = "nsubj"


def _typed_pronoun(draft: Draft, word: DraftWord) -> None:
    """Recognise personal and relative pronouns, and a dummy subject."""
    table, dummy = draft.table, draft.table.verbs.dummy
    spelt_alike = table.pronouns.spelt.get(word.lemma, ())
    argument = word.relation in ("nsubj", "obj", "iobj", "obl", "expl") and not word.child("det")
    if (
        argument
        and word.upos not in DATA
        and any(entry.form == word.lemma for entry in spelt_alike)
    ):
        word.upos = "PRON"
    if word.head and word.head.deprel == "acl:relcl":
        _typed_relative(draft, word)
    entry = pronouns.entry_of(table, word)
    if not entry:
        word.stale |= clitics.is_clitic(table, word)
    elif word.relation == "obj":  # `elles` becomes `les`, and its participle still agrees.
        word.feats = only(features.split(entry.feats), "Gender") | word.feats
    elif dummy and word.deprel == "expl":
        same = (dummy.lemma, entry.lemma) in (other[:2] for other in table.pronouns.personal)
        word.deprel = dummy.deprel if same else word.deprel


def _typed_relative(draft: Draft, word: DraftWord) -> None:
    """Recognise the pronoun of a relative clause: "sur laquelle", "en la que", "que j'ai vue"."""
    table, plain = draft.table, draft.table.questions.relative_object
    varies = word.lemma in table.forms or "Definite" in word.feats or word.child("det")
    listed = word.lemma in table.questions.words or word.lemma in table.questions.pronouns
    if word.child("case") and varies and listed:
        word.upos, word.feats = "PRON", only(word.feats, "Definite") | {"PronType": "Rel"}
        draft.unsettled.add(word)
    elif plain and word.lemma == plain.lemma and word.deprel == "obj":
        word.upos, word.feats = "PRON", word.feats | {"PronType": "Rel"}


# The words that introduce a built clause.


def _has_relative(table: Table, head: DraftWord) -> bool:
    lemmas = table.questions.pronouns | table.questions.words
    words = head.subtree(CLAUSES)
    return any(word.lemma in lemmas or "Rel" in word.feats.get("PronType", "") for word in words)


def _introduce(draft: Draft, head: DraftWord, values: dict[str, str]) -> None:
    """Add the complementiser of a finite clause: "creo que viene", "para que venga"."""
    table, marker, markers = draft.table, draft.table.verbs.complementiser, head.children("mark")
    if not marker or any(marker.lemma in w.lemma.split() for m in markers for w in m.subtree()):
        return
    embedded = head.relation in ("ccomp", "csubj") and values["ClauseType"] != "Int"
    wished = head is draft.root and values["Mood"] == "Sub" and not head.child("advmod")
    asks = among(head.subtree(CLAUSES), table.questions.words) and not is_thought(table, head)
    bare = not markers and not asks
    if among(markers, table.verbs.prepositions) or ((embedded or wished) and bare):
        draft.add(marker, head)


def _link_infinitive(draft: Draft, head: DraftWord) -> None:
    """Add the preposition that links an infinitive to its verb or conjunction: "avant de"."""
    verbs, markers, governor = draft.table.verbs, head.children("mark"), None
    if not markers and (head.relation == "csubj" or _is_evaluated(draft.table, head)):
        if verbs.subject_marker:
            draft.add(verbs.subject_marker, head)
    elif head.deprel == "xcomp" and head.head and not head.child("mark", "case"):
        causes = head.head.lemma in verbs.bare_infinitive_after and head.head.child("obj", "iobj")
        governor = None if causes else head.head  # Lo dejó entrar, but dejó de fumar.
    elif head.relation == "advcl" and len(markers) == 1 and not markers[0].child("fixed"):
        governor = markers[0]
    if governor and (lemma := _link_of(draft.table, governor)):
        draft.add(Template(lemma, "ADP", "mark"), head)


def _link_of(table: Table, governor: DraftWord) -> str:
    """A verb may have another link when it is reflexive, or has some feature: "pensez à"."""
    signs = [*features.pairs(features.join(governor.feats))]
    if clitics.reflexive(table, governor):
        signs.append(table.pronouns.reflexive)
    special = key_listing(table.verbs.links, *(f"{governor.lemma} {sign}" for sign in signs))
    return special or key_listing(table.verbs.links, governor.lemma)


def _is_evaluated(table: Table, verb: DraftWord) -> bool:
    """Whether an adjective is said of its infinitive, unlike that of "un livre facile à lire"."""
    adjective = verb.head if verb.deprel == "xcomp" else None
    if not adjective or adjective.lemma not in table.verbs.object_raising:
        return False
    said = adjective.relation in ("amod", "xcomp") or any(
        word.relation == "nsubj" for word in first_conjunct(adjective).dependents
    )
    return not said or bool(verb.child("obj", "ccomp", "xcomp", "obl", "expl"))


# Questions in real sentences.


def _add_particle(draft: Draft, clause: Clause) -> None:
    head, particle = clause.head, draft.table.questions.particle
    opened = any(draft.place(w) < draft.place(clause.verbs[0]) for w in head.children("mark"))
    if clause.values["Mood"] == "Imp" or opened or head.child("parataxis"):
        raise Refused(f"the clause of {head!r} is not a plain statement")
    if particle:
        if not clause.front or clause.inverted:
            raise Refused(f"{head!r} has no subject before it")
        start = _start(draft, clause.front)
        draft.move([draft.add(word, head) for word in particle], start)


def _start(draft: Draft, subject: DraftWord | None) -> DraftWord:
    """The word that a question starts at: after any comma before the subject, and inside quotes."""
    words = draft.words
    if subject and (first := draft.span(subject)[0]) is not words[0]:
        before = draft.before(first)
        if before[-1].lemma in (",", ":") or all(w.relation in ("cc", "punct") for w in before):
            return first
    if subject and words[0].upos == "CCONJ":
        return words[1]
    marks = [word for word in draft.before(draft.root) if is_enclosing(word.lemma)]
    whole = marks[:1] == words[:1] and len(marks) % 2 == 1
    return words[whole or words[0].lemma in "-–—"]


def _remove_particle(draft: Draft, clause: Clause) -> None:
    table, markers = draft.table, sorted(clause.head.children("mark"), key=draft.place)
    if [plain_form(table, word) for word in markers] != [w.lemma for w in table.questions.particle]:
        refuse(markers, "makes a question of its own kind")
    for word in markers:
        draft.remove(word)


def _straighten(draft: Draft, clause: Clause) -> None:
    """Take a subject pronoun off its verb: "tu as" for "as-tu", and none after "Marie vient"."""
    table, head, verb = draft.table, clause.head, clause.verbs[0]
    joined = [w for w in clitics.enclitics(draft, verb) if not clitics.is_clitic(table, w)]
    if head.child("ccomp", "advcl", "csubj"):
        refuse(among(joined, table.pronouns.neutral), "makes a question of its own kind")
    for word in joined:
        if any(other is not word for other in head.children("nsubj")):
            draft.remove(word)
        else:
            clitics.respell(table, word)
            draft.move([word], [*clitics.proclitics(draft, verb, clause.negation), verb][0])
    if joined:
        draft.leaning[verb] = []
    elif table.questions.particle and clause.inverted:
        raise Refused(f"the subject of {head!r} follows its verb")


# The passive of real sentences.


def _require_direct(draft: Draft, clause: Clause, word: DraftWord) -> None:
    """Refuse an object that cannot be a subject. A clitic is put where other objects stand."""
    table, head = draft.table, clause.head
    if is_impersonal(table, head) or word.lemma in table.passive.times:
        raise Refused(f"{word!r} may be no direct object")
    bare = word.upos == "NOUN" and not word.child("det", "nummod", "nmod:poss")
    if bare or (clause.negation and definiteness(table, word) == "Ind"):
        raise Refused(f"{word!r} cannot be a subject as it stands")
    if head.children("obj")[1:] or clitics.reflexive(table, head) or head.child("xcomp", "ccomp"):
        raise Refused(f"{head!r} has no passive here")
    if clitics.is_clitic(table, word):
        if pronouns.implied(table, word).get("Case") != "Acc":
            raise Refused(f"{word!r} may be no direct object")
        last = head
        while (following := draft.beside(last, 1)) and following in head.children("advmod"):
            last = following
        draft.move([word], last, after=True)
    elif word.upos not in (*NOUNS, "PRON") or word.lemma in table.negation.negatives:
        raise Refused(f"{word!r} cannot be a subject as it stands")
