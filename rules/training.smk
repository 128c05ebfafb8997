"""Each component is trained on gold input alone, once however many systems share it."""


rule train:
    """A component that learns from aligned trees."""
    input:
        train=f"{RESULTS}/data/{{language}}/train.aligned.conllu",
        dev=f"{RESULTS}/data/{{language}}/dev.aligned.conllu",
        vectors=lambda w: vectors_of(w.component, w.language),
        dictionaries=dictionary_files,
    output:
        directory(f"{RESULTS}/components/{{component}}/{{language}}/{{seed}}"),
    wildcard_constraints:
        component=rf"(?!(?:{TRANSLATING}|{UNTRAINED})/){NAME}/{NAME}",
    params:
        code=component_code("train"),
        content=component_contents,
        dictionaries=dictionaries_of,
        recipe=lambda w: recipe_of(w.component)._asdict(),
        network=trains_network,
        # Not an output: Snakemake deletes those when a job fails.
        scratch=lambda w: f"{RESULTS}/scratch/{w.component}/{w.language}/{w.seed}",
    log:
        f"{RESULTS}/logs/train/{{component}}/{{language}}/{{seed}}.log",
    benchmark:
        f"{RESULTS}/benchmarks/{{component}}/{{language}}/{{seed}}.tsv"
    threads: config["threads"]
    resources:
        mem_mb=memory(2000, 40),
        runtime=minutes(20, 2),
        gpu=gpus(trains_network),
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/train.py"


rule train_seq2seq:
    """A component that OpenNMT-py trains on pairs."""
    input:
        train=f"{RESULTS}/pairs/{{component}}/{{language}}/train.tsv",
        dev=f"{RESULTS}/pairs/{{component}}/{{language}}/dev.tsv",
    output:
        directory(f"{RESULTS}/components/{{component}}/{{language}}/{{seed}}"),
    wildcard_constraints:
        component=TRANSLATING,
    params:
        code=component_code("train_seq2seq"),
        content=component_contents,
        recipe=lambda w: recipe_of(w.component)._asdict(),
        # Not an output: Snakemake deletes those when a job fails.
        scratch=lambda w: f"{RESULTS}/scratch/{w.component}/{w.language}/{w.seed}",
    log:
        f"{RESULTS}/logs/train_seq2seq/{{component}}/{{language}}/{{seed}}.log",
    benchmark:
        f"{RESULTS}/benchmarks/{{component}}/{{language}}/{{seed}}.tsv"
    threads: config["threads"]
    resources:
        # `lexical` sets this: its longest batch holds a score for every word and every lemma.
        mem_mb=memory(4000, 400),
        runtime=minutes(30, 30),
        gpu=GPUS,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/train_seq2seq.py"


rule configure:
    """A component that learns nothing, such as the contraction rules."""
    output:
        directory(f"{RESULTS}/components/{{component}}/{{language}}/{{seed}}"),
    wildcard_constraints:
        component=UNTRAINED,
    params:
        code=component_code("configure"),
        content=component_contents,
        recipe=lambda w: recipe_of(w.component)._asdict(),
    log:
        f"{RESULTS}/logs/configure/{{component}}/{{language}}/{{seed}}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=lambda wildcards, attempt: 1000 * attempt,
        runtime=lambda wildcards, attempt: 10 * attempt,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/configure.py"
