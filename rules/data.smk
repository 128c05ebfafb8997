"""From treebanks to shared-task input, aligned gold, and the pairs that seq2seq models learn."""


rule split:
    """The user's own treebank, with any missing split made."""
    input:
        unpack(lambda w: own_treebank(w.language)),
    output:
        **{split: f"{RESULTS}/treebanks/{{language}}/{split}.conllu" for split in SPLITS},
    params:
        code=code("split"),
        content=lambda w: {split: contents(f) for split, f in own_treebank(w.language).items()},
        needs_test=lambda w: not PLAN.has_test_input(w.language),
    log:
        f"{RESULTS}/logs/split/{{language}}.log",
    threads: 1
    resources:
        mem_mb=memory(1000, 20),
        runtime=minutes(10, 0.5),
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/split.py"


rule data_class:
    """Whether the files are the official ones: official, official test, own test or substitute."""
    input:
        unpack(lambda w: {split: treebank(w.language, split) for split in SPLITS}),
    output:
        f"{RESULTS}/data/{{language}}/class.txt",
    params:
        code=code("data_class"),
        content=lambda w: contents(treebank(w.language, *SPLITS)),
        hashes=lambda w: {s: [p.git_blob_sha1 for p in pins(w.language, s)] for s in SPLITS},
    log:
        f"{RESULTS}/logs/data_class/{{language}}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=memory(1000, 3),
        runtime=minutes(10, 0.5),
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/data_class.py"


rule scramble:
    """Shared-task input and references."""
    input:
        lambda w: treebank(w.language, w.split),
    output:
        trees=f"{RESULTS}/data/{{language}}/{{split}}.input.conll",
        references=f"{RESULTS}/data/{{language}}/{{split}}.references.txt",
    params:
        code=code("scramble"),
        content=lambda w: contents(treebank(w.language, w.split)),
    log:
        f"{RESULTS}/logs/scramble/{{language}}/{{split}}.log",
    threads: 1
    resources:
        mem_mb=memory(1000, 20),
        runtime=minutes(5, 0.5),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/scramble.py"


rule copy_test:
    """Ready-made input and references, in place of those made from a treebank."""
    input:
        own_test_set,
    output:
        trees=f"{RESULTS}/data/{{language}}/test.input.conll",
        references=f"{RESULTS}/data/{{language}}/test.references.txt",
    wildcard_constraints:
        language=one_of(filter(PLAN.has_test_input, config["own_treebanks"])),
    params:
        code=code("copy_test"),
        content=lambda w: contents(own_test_set(w)),
    log:
        f"{RESULTS}/logs/copy_test/{{language}}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=memory(1000, 20),
        runtime=minutes(10, 0.5),
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/copy_test.py"


ruleorder: copy_test > scramble


rule align:
    """Each unordered tree joined to its gold sentence."""
    input:
        trees=f"{RESULTS}/data/{{language}}/{{split}}.input.conll",
        treebank=lambda w: treebank(w.language, w.split),
    output:
        f"{RESULTS}/data/{{language}}/{{split}}.aligned.conllu",
    params:
        code=code("align"),
        content=lambda w: contents(treebank(w.language, w.split)),
        xpos=uses_xpos,
    log:
        f"{RESULTS}/logs/align/{{language}}/{{split}}.log",
    threads: 1
    resources:
        mem_mb=memory(1000, 20),
        runtime=minutes(5, 0.5),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/align.py"


rule pairs:
    """Source and target lines for OpenNMT-py; delexicalised, for `delex`."""
    input:
        train=f"{RESULTS}/data/{{language}}/train.aligned.conllu",
        dev=f"{RESULTS}/data/{{language}}/dev.aligned.conllu",
    output:
        train=f"{RESULTS}/pairs/{{component}}/{{language}}/train.tsv",
        dev=f"{RESULTS}/pairs/{{component}}/{{language}}/dev.tsv",
    wildcard_constraints:
        component=TRANSLATING,
    params:
        code=component_code("pairs"),
        target=lambda w: recipe_of(w.component).target,
        settings=pairing,
    log:
        f"{RESULTS}/logs/pairs/{{component}}/{{language}}.log",
    threads: 1
    resources:
        mem_mb=memory(1000, 20),
        runtime=minutes(5, 0.5),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/pairs.py"


rule vectors:
    """Word vectors from the training text, for `unito` when the config names none."""
    input:
        f"{RESULTS}/data/{{language}}/train.aligned.conllu",
    output:
        f"{RESULTS}/vectors/{{language}}.vec",
    params:
        code=code("vectors"),
    log:
        f"{RESULTS}/logs/vectors/{{language}}.log",
    threads: 1
    resources:
        mem_mb=memory(2000, 20),
        runtime=minutes(5, 0.5),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/vectors.py"
