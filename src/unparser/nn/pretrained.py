"""Models from Hugging Face or a local folder: safetensors only, and never their code."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from unparser.errors import UnparserError, require_extra

_SAFE = {"trust_remote_code": False, "use_safetensors": True}
_WEIGHTS = ("model.safetensors", "model.safetensors.index.json")


def causal_model(name: str) -> tuple[Any, Any]:
    """The network and its tokenizer."""
    with _loading(name, "a causal language model") as transformers:
        if transformers.AutoConfig.from_pretrained(
            name, trust_remote_code=False
        ).is_encoder_decoder:
            raise ValueError("it is an encoder with a decoder")
        _require_safetensors(transformers, name)
        model, report = transformers.AutoModelForCausalLM.from_pretrained(
            name, dtype="float32", output_loading_info=True, **_SAFE
        )
        if _looks_ahead(model.eval()):
            raise ValueError("it reads a text in both directions, as a masked language model does")
        if report["missing_keys"]:  # They would be random.
            raise ValueError(f"it lacks weights that one needs, as {min(report['missing_keys'])}")
        return model, _tokenizer(transformers, name, model)


def subword_embeddings(name: str) -> tuple[np.ndarray, Any]:
    with _loading(name, "a word2vec text file or an encoder") as transformers:
        _require_safetensors(transformers, name)
        model = transformers.AutoModel.from_pretrained(name, dtype="float32", **_SAFE)
        tokenizer = _tokenizer(transformers, name, model).backend_tokenizer
    # Either may have been saved with it, and would change the pieces of a lemma.
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return model.get_input_embeddings().weight.detach().numpy(), tokenizer


def fetch(name: str, folder: str) -> None:
    """Copy what the loaders need into a folder, for machines that have no network."""
    with _loading(name, "a model") as transformers:
        from huggingface_hub import snapshot_download

        wanted = ["*.safetensors", "*.json", "*.txt", "*.model"]
        snapshot_download(name, local_dir=folder, allow_patterns=wanted, ignore_patterns=["*/*"])
        _require_safetensors(transformers, str(folder))


def _require_safetensors(transformers: Any, name: str) -> None:
    """Else transformers has a service convert the weights, and open a pull request with them."""
    if not any(transformers.utils.has_file(name, weights) for weights in _WEIGHTS):
        raise ValueError("found no safetensors weights; those in .bin files are never loaded")


def _looks_ahead(model: Any) -> bool:
    """Whether a later token changes what it predicts. Its class and config need not tell."""
    import torch

    with torch.inference_mode():
        first, second = model(input_ids=torch.tensor([[4, 5, 6], [4, 7, 8]])).logits[:, 0]
    return bool((first - second).abs().max() > 3e-5 * first.abs().max())


def _tokenizer(transformers: Any, name: str, model: Any) -> Any:
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    ordinary = set(tokenizer.get_vocab().values()) - set(tokenizer.added_tokens_decoder)
    if len(ordinary) < 2:  # Without its files, transformers makes an empty one.
        raise ValueError("its tokenizer's files are missing")
    if max(ordinary) >= len(model.get_input_embeddings().weight):
        raise ValueError("its tokenizer has tokens that its network lacks")
    return tokenizer


@contextmanager
def _loading(name: str, kind: str) -> Iterator[Any]:
    require_extra("transformers", "pretrained", f"Loading {name!r} as {kind}")
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        yield transformers
    except Exception as error:  # The hub and its HTTP client raise many unrelated types.
        cause = str(error).strip().partition("\n")[0]
        raise UnparserError(
            f"cannot load {name!r} as {kind}: {cause}\nCheck the name on huggingface.co. With no "
            "network, download the model elsewhere and give its folder. It needs safetensors "
            "weights, and no code of its own."
        ) from error
