"""The repairs, in the order in which they run."""

from unparser.text.romance import auxiliaries, nominals, persons, pronouns, verbs

STEPS = (
    nominals.nouns,
    nominals.lemmas,
    verbs.regional_command,
    verbs.existential,
    verbs.before_enclitics,
    verbs.after_pronouns,
    pronouns.particle,
    verbs.after_subject,
    verbs.main_verb,
    auxiliaries.predicates,
    verbs.negations,
    pronouns.proclitics,
    pronouns.enclitics,
    pronouns.stressed,
    pronouns.dummies,
    nominals.partitives,
    persons.settle,
    verbs.first_of_two,
    verbs.motion,
    verbs.coordinated,
    nominals.modifiers,
)
