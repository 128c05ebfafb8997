"""Which runs each table and the report are made from."""

#: The systems that a table compares, whatever the config lists. The other tables take its list.
COMPARED = {
    "table1": ["lexical", "delex"],
    "table2": ["lexical", "delex"],
    "directions": ["lexical", "delex"],
    "unito": ["unito"],
    "pretrained": ["tree", plan.RERANKED],
}
#: The tables that score the stages, and so need gold test trees and each stage's output.
BY_STAGE = ["table1", "table2", "directions", "table3", "table4"]
TABLES = [*BY_STAGE, "table5", "unito", "pretrained", "comparisons"]
NEEDS = {
    "pretrained": "a language model: set pretrained.LANGUAGE.rerank",
    "comparisons": "pairs of systems: set compare",
}
WITHOUT_GOLD = [x for x in config["own_treebanks"] if not PLAN.has_gold(x)]
#: Matches SYSTEM/LANGUAGE where only the final text can be scored.
TEXT_ONLY = f"(?:(?:{one_of(PLAN.submissions)})/{NAME}|{NAME}/(?:{one_of(WITHOUT_GOLD)}))"
SCORES = f"{RESULTS}/scores/{{system}}/{{language}}/{{seed}}"
REFERENCES = f"{RESULTS}/references/{{language}}"


def stage_outputs(wildcards):
    chain = PLAN.chain(wildcards.system)
    steps = {
        "ordered": chain[:1],
        "inflected": chain[:2],
        "final": chain,
        "isolated": (plan.GOLD, chain[1]),
    }
    run = wildcards.language, wildcards.seed
    files = {key: output_of(part, *run) for key, part in steps.items()}
    return files | realised(wildcards.system, *run) if PLAN.runs_whole(wildcards.system) else files


def final_text(wildcards):
    if wildcards.system in PLAN.submissions:
        return submitted(wildcards.system, wildcards.language)[0]
    return stage_outputs(wildcards)["final"]


def uses_outside_data(system, language):
    if system in PLAN.submissions:
        return False
    parts = [f"{s}/{n}" for s, n in zip(STAGES, PLAN.trained(system, language)) if n != plan.GOLD]
    vectors = {source for part in parts for source in vectors_of(part, language)}
    own = f"{RESULTS}/vectors/{language}.vec"
    borrowed = vectors - {own} or PLAN.dictionaries(system, language)
    return PLAN.chain(system)[0] == plan.RERANKED or bool(borrowed)


def planned(name):
    """The system, language and seed of each run in a table."""
    if name == "comparisons":
        pairs = config["compare"]
        runs = [r for p in pairs for r in PLAN.runs_of(p) if r[1] in PLAN.shared_languages(*p)]
    elif name == "pretrained":
        runs = [r for r in PLAN.runs_of(COMPARED[name]) if r[1] in PLAN.languages(plan.RERANKED)]
    elif name == "table4":
        runs = PLAN.runs()
    elif name == "table3":
        runs = PLAN.runs_of(PLAN.systems)
    else:
        runs = PLAN.runs_of(COMPARED.get(name) or [*config["systems"], *PLAN.submissions])
    return [run for run in dict.fromkeys(runs) if name not in BY_STAGE or PLAN.has_gold(run[1])]


def runs_of(name):
    """Each run in a table, and whether it uses outside data."""
    if not (runs := planned(name)):
        stop(f"{name} needs {NEEDS.get(name, 'a system and a language with gold test trees')}")
    return [(s, x, int(seed), uses_outside_data(s, x)) for s, x, seed in runs]


def files_of(runs, pattern):
    return [pattern.format(system=s, language=x, seed=seed) for s, x, seed, _ in runs]


def scored(name):
    runs = runs_of(name)
    return {
        "scores": files_of(runs, f"{SCORES}/scores.json"),
        "statistics": files_of(runs, f"{SCORES}/statistics.json"),
        "classes": files_of(runs, f"{RESULTS}/data/{{language}}/class.txt"),
    }


def table_inputs(wildcards):
    files = scored(wildcards.table)
    if wildcards.table == "table5":
        files["increments"] = [f"{RESULTS}/{t}.csv" for t in ("table3", "table4") if planned(t)]
        files["digests"] = f"{RESULTS}/digests.csv"
        files["models"] = all_models()
    return files


def table_output(ending):
    labels = {"table": "{table}", "format": ending}
    return report(f"{RESULTS}/{{table}}.{ending}", category="Tables", labels=labels)


def table_files(*names):
    return [f"{RESULTS}/{name}.{ending}" for name in names for ending in ("csv", "md", "tex")]


def listed_tables():
    """Those that need no system beyond the config's."""
    return [t for t in TABLES if set(COMPARED.get(t, [])) <= set(config["systems"]) and planned(t)]


def shown_trees(language):
    name = "input.conll" if language in WITHOUT_GOLD else "aligned.conllu"
    return f"{RESULTS}/data/{language}/test.{name}"


def report_inputs(wildcards):
    runs = runs_of("report")
    components = {
        component_folder(stage, name, language, config["seeds"][0])
        for system, language, _ in PLAN.runs()
        for stage, name in zip(STAGES, PLAN.trained(system, language))
        if name != plan.GOLD
    }
    return {
        **scored("report"),
        "outputs": files_of(runs, f"{SCORES}/wo+mr+c.txt"),
        "gold": [shown_trees(language) for _, language, *_ in runs],
        "text": files_of(runs, f"{RESULTS}/data/{{language}}/test.references.txt"),
        "tables": [f"{RESULTS}/{name}.csv" for name in listed_tables()],
        "components": sorted(components),
    }
