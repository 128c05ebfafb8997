"""Model folders that `unparser realise -m` opens."""


rule assemble:
    """A system's components in one folder, with its dev scores."""
    input:
        unpack(model_parts),
        train=f"{RESULTS}/data/{{language}}/train.aligned.conllu",
        dev=f"{RESULTS}/data/{{language}}/dev.aligned.conllu",
    output:
        directory(f"{RESULTS}/models/{{system}}/{{language}}/{{seed}}"),
    params:
        code=lambda w: code("assemble", *(r.module for r in recipes(w.system, w.language))),
        targets=lambda w: targets(w.system, w.language),
        xpos=uses_xpos,
        device=config["device"],
    log:
        f"{RESULTS}/logs/assemble/{{system}}/{{language}}/{{seed}}.log",
    threads: 1
    resources:
        mem_mb=memory(2500, 60),
        runtime=minutes(20, 1),
        gpu=GPUS,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/assemble.py"


rule bundled_model:
    """The English model in the package, from UD English-EWT 2.16."""
    input:
        train=lambda w: ewt("train"),
        dev=lambda w: ewt("dev"),
    output:
        directory(f"{RESULTS}/bundled/en"),
    params:
        code=code("bundled_model", *(r.training_module for r in recipes("tree", "en"))),
        content=lambda w: contents(ewt("train") + ewt("dev")),
        device=config["device"],
    log:
        f"{RESULTS}/logs/bundled_model/en.log",
    benchmark:
        f"{RESULTS}/benchmarks/bundled_model.tsv"
    threads: config["threads"]
    resources:
        mem_mb=memory(2000, 80),
        runtime=minutes(20, 2),
        gpu=GPUS,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/bundled_model.py"
