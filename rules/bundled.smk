"""The models in the package. docs/models.md says what each is made from.

snakemake --cores 2 results/bundled/{en,es,fr,pt} --config 'bundled={treebanks: DIR, unimorph: DIR, lexicons: DIR}'

This needs the extras `workflow`, `dictionaries` and `ablaut`. config.yaml explains the folders, and
each model's meta.json has the hashes of its data. For es, fr and pt, 300 sentences of the dev split
were held out. The UniMorph tables are the `train-high` samples of SIGMORPHON 2018.

A build from nothing gives slightly different weights: the Spanish and Portuguese inflectors' networks
were trained without the lexicons, and the English orderer, contractor and detokeniser have the
weights that release 0.1.0 trained on the same data.

Copy a result over the bundled folder, and do so rarely: every version stays in git.
"""

from unparser.store.catalogue import DICTIONARIES

BUNDLED = one_of(["en", "es", "fr", "pt"])


rule bundled_lexicon:
    """A large lexicon, less what the treebank or our own table knows better."""
    input:
        lexicon=lambda w: bundled_lexicon(w.language),
        train=lambda w: bundled_treebank(w.language, "train"),
        own=lambda w: bundled_tables(w.language, "inflect")[-1:],
    output:
        f"{RESULTS}/bundled-lexicons/{{language}}-lexicon.tsv",
    wildcard_constraints:
        language=BUNDLED,
    params:
        code=code("bundled_lexicon"),
    log:
        f"{RESULTS}/logs/bundled_lexicon/{{language}}.log",
    threads: 1
    resources:
        mem_mb=memory(1000, 60),
        runtime=minutes(10, 1),
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/bundled_lexicon.py"


rule bundled_component:
    """One stage of a bundled model, with its default settings."""
    input:
        train=lambda w: bundled_treebank(w.language, "train"),
        dev=lambda w: bundled_treebank(w.language, "dev"),
        tables=lambda w: bundled_tables(w.language, w.stage),
        lexicon=lambda w: (
            [f"{RESULTS}/bundled-lexicons/{w.language}-lexicon.tsv"]
            if w.stage == "inflect" and bundled_lexicon(w.language)
            else []
        ),
    output:
        directory(f"{RESULTS}/bundled-components/{{language}}/{{stage}}"),
    wildcard_constraints:
        language=BUNDLED,
        stage=one_of(STAGES),
    params:
        code=lambda w: code("bundled_component", bundled_recipe(w.stage).training_module),
        content=lambda w: contents(
            bundled_treebank(w.language, "train", "dev") + bundled_tables(w.language, w.stage)
        ),
        recipe=lambda w: bundled_recipe(w.stage)._asdict(),
        packages=lambda w: DICTIONARIES[w.language] if w.stage == "inflect" else (),
        # The others have no XPOS, or that of several treebanks.
        xpos=lambda w: w.language == "en",
        # Not an output: Snakemake deletes those when a job fails.
        scratch=lambda w: f"{RESULTS}/scratch/bundled/{w.language}/{w.stage}",
    log:
        f"{RESULTS}/logs/bundled_component/{{language}}/{{stage}}.log",
    benchmark:
        f"{RESULTS}/benchmarks/bundled/{{language}}/{{stage}}.tsv"
    threads: config["threads"]
    resources:
        mem_mb=memory(2000, 80),
        runtime=minutes(20, 2),
        gpu=GPUS,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/bundled_component.py"


rule bundled_model:
    """A model as the package holds it."""
    input:
        **{stage: f"{RESULTS}/bundled-components/{{language}}/{stage}" for stage in STAGES},
        train=lambda w: bundled_treebank(w.language, "train"),
        dev=lambda w: bundled_treebank(w.language, "dev"),
    output:
        directory(f"{RESULTS}/bundled/{{language}}"),
    wildcard_constraints:
        language=BUNDLED,
    params:
        code=code("bundled_model", *(bundled_recipe(stage).module for stage in STAGES)),
        content=lambda w: contents(bundled_treebank(w.language, "train", "dev")),
        tables=lambda w: table_contents(w.language),
        targets=[bundled_recipe(stage).target for stage in STAGES],
        xpos=lambda w: w.language == "en",
    log:
        f"{RESULTS}/logs/bundled_model/{{language}}.log",
    threads: 1
    resources:
        mem_mb=memory(2500, 60),
        runtime=minutes(20, 1),
        gpu=GPUS,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/bundled_model.py"
