"""Which runs each table and the report are made from."""

#: The systems that a table compares, whatever the config lists. The other tables take its list.
COMPARED = {
    "table1": ["lexical", "delex"],
    "table2": ["lexical", "delex"],
    "unito": ["unito"],
    "pretrained": ["tree", plan.RERANKED],
}
TABLES = ["table1", "table2", "table3", "table4", "table5", "unito", "pretrained"]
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
    return files | realised(wildcards.system, *run) if runs_whole(wildcards.system) else files


def uses_outside_data(system, language):
    parts = [f"{s}/{n}" for s, n in zip(STAGES, PLAN.trained(system, language)) if n != plan.GOLD]
    vectors = {source for part in parts for source in vectors_of(part, language)}
    own = f"{RESULTS}/vectors/{language}.vec"
    borrowed = vectors - {own} or PLAN.dictionaries(system, language)
    return PLAN.chain(system)[0] == plan.RERANKED or bool(borrowed)


def runs_of(name):
    """The system, language and seed of each run in a table, and whether it uses outside data."""
    systems, languages = COMPARED.get(name, config["systems"]), config["languages"]
    if name == "pretrained":
        languages = [x for x in languages if PLAN.pretrained(x).get("rerank")]
        if not languages:
            raise WorkflowError("this table needs a language model: set pretrained.LANGUAGE.rerank")
    if name in COMPARED:
        runs = [(s, x, seed) for s in systems for x in languages for seed in config["seeds"]]
    else:
        runs = [run for run in PLAN.runs() if name == "table4" or run[0] in systems]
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
        files["increments"] = [f"{RESULTS}/table3.csv", f"{RESULTS}/table4.csv"]
        files["models"] = all_models()
    return files


def table_files(*names):
    return [f"{RESULTS}/{name}.{ending}" for name in names for ending in ("csv", "md", "tex")]


def listed_tables():
    """Those that need no system beyond the config's."""
    return [name for name in TABLES if set(COMPARED.get(name, [])) <= set(config["systems"])]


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
        "gold": files_of(runs, f"{RESULTS}/data/{{language}}/test.aligned.conllu"),
        "text": files_of(runs, f"{RESULTS}/data/{{language}}/test.references.txt"),
        "tables": [f"{RESULTS}/{name}.csv" for name in listed_tables()],
        "components": sorted(components),
    }
