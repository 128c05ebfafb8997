"""The test input becomes sentences, with CoNLL-U after each stage.

Each stage has a job of its own, which systems share. Only `tree` and its variants run whole.
"""


rule order:
    """Raw orders as node numbers, and the relexicalised words."""
    input:
        component=lambda w: component_folder("order", w.name, w.language, w.seed),
        trees=f"{RESULTS}/data/{{language}}/test.input.conll",
    output:
        raw=f"{RESULTS}/outputs/{{language}}/{{seed}}/{{name}}/raw.txt",
        words=f"{RESULTS}/outputs/{{language}}/{{seed}}/{{name}}/output.conllu",
    params:
        code=lambda w: code("order", PLAN.recipe("order", w.name).module),
        target=lambda w: PLAN.recipe("order", w.name).target,
        xpos=uses_xpos,
        network=orders_by_network,
    log:
        f"{RESULTS}/logs/order/{{language}}/{{seed}}/{{name}}.log",
    threads: 1
    resources:
        mem_mb=memory(2500, 100),
        runtime=minutes(5, 8),
        gpu=gpus(orders_by_network),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/order.py"


rule decode:
    """Inflection, contraction or detokenisation of what the earlier stages made."""
    input:
        component=lambda w: component_folder(stage_after(w), w.name, w.language, w.seed),
        words=lambda w: output_of(w.earlier.split("/"), w.language, w.seed),
    output:
        f"{RESULTS}/outputs/{{language}}/{{seed}}/{{earlier}}/{{name}}/output.conllu",
    wildcard_constraints:
        earlier=rf"{NAME}(/{NAME}){{0,2}}",
    params:
        code=lambda w: code("decode", PLAN.recipe(stage_after(w), w.name).module),
        target=lambda w: PLAN.recipe(stage_after(w), w.name).target,
        from_gold=lambda w: w.earlier.endswith(plan.GOLD),
        network=decodes_by_network,
    log:
        f"{RESULTS}/logs/decode/{{language}}/{{seed}}/{{earlier}}/{{name}}.log",
    threads: 1
    resources:
        mem_mb=memory(2000, 100),
        runtime=minutes(5, 2),
        gpu=gpus(decodes_by_network),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/decode.py"


rule realise:
    """A model, exactly as `unparser realise` runs it."""
    input:
        model=f"{RESULTS}/models/{{system}}/{{language}}/{{seed}}",
        trees=f"{RESULTS}/data/{{language}}/test.input.conll",
    output:
        **realised("{system}", "{language}", "{seed}"),
    wildcard_constraints:
        system=rf"(?!{re.escape(plan.RERANKED)}/){NAME}",
    params:
        code=lambda w: model_code("realise", w.system, w.language),
        targets=lambda w: targets(w.system, w.language),
        xpos=uses_xpos,
        network=model_has_network,
    log:
        f"{RESULTS}/logs/realise/{{system}}/{{language}}/{{seed}}.log",
    threads: 1
    resources:
        mem_mb=memory(2500, 100),
        runtime=minutes(5, 3),
        gpu=gpus(model_has_network),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/realise.py"


rule rerank:
    """`tree+lm`: the weight is tuned on dev, then a language model chooses."""
    input:
        model=f"{RESULTS}/models/{plan.RERANKED}/{{language}}/{{seed}}",
        language_model=lambda w: language_model(w.language),
        dev=f"{RESULTS}/data/{{language}}/dev.aligned.conllu",
        trees=f"{RESULTS}/data/{{language}}/test.input.conll",
    output:
        **realised(plan.RERANKED, "{language}", "{seed}"),
        model=directory(f"{RESULTS}/tuned/{plan.RERANKED}/{{language}}/{{seed}}"),
    params:
        code=lambda w: model_code("rerank", plan.RERANKED, w.language),
        content=lambda w: contents([language_model(w.language)]),
        targets=lambda w: targets(plan.RERANKED, w.language),
        name=lambda w: PLAN.pretrained(w.language)["rerank"],
        xpos=uses_xpos,
    log:
        f"{RESULTS}/logs/rerank/{{language}}/{{seed}}.log",
    benchmark:
        f"{RESULTS}/benchmarks/rerank/{{language}}/{{seed}}.tsv"
    threads: config["threads"]
    resources:
        mem_mb=memory(4000, 100),
        runtime=minutes(60, 20, 0.2),
        gpu=GPUS,
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/rerank.py"
