"""Models from Hugging Face or a local folder: safetensors only, and never their code."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from unparser.errors import UnparserError, require_extra

_SAFE = {"trust_remote_code": False, "use_safetensors": True}


def causal_model(name: str) -> tuple[Any, Any]:
    """The network and its tokenizer."""
    with _loading(name, "a causal language model") as transformers:
        model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype="float32", **_SAFE)
        architectures = model.config.architectures or []
        if any("MaskedLM" in architecture for architecture in architectures):
            raise ValueError("it is a masked language model")
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    return model.eval(), tokenizer


def subword_embeddings(name: str) -> tuple[np.ndarray, Any]:
    with _loading(name, "a word2vec text file or an encoder") as transformers:
        model = transformers.AutoModel.from_pretrained(name, dtype="float32", **_SAFE)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    return model.get_input_embeddings().weight.detach().numpy(), tokenizer.backend_tokenizer


def fetch(name: str, folder: str) -> None:
    """Copy what the loaders need into a folder, for machines that have no network."""
    with _loading(name, "a model"):
        from huggingface_hub import snapshot_download

        wanted = ["*.safetensors", "*.json", "*.txt", "*.model"]
        snapshot_download(name, local_dir=folder, allow_patterns=wanted, ignore_patterns=["*/*"])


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
