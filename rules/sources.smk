"""Where each treebank and pretrained model comes from: the user's own files, or a download."""

from unparser.experiment.download import read_pins
from unparser.experiment.sources import fingerprint, is_hub_name
from unparser.formats.download import DownloadError
from unparser.store import registry
from unparser.store.catalogue import treebanks
from unparser.dictionaries.packages import PACKAGES

try:
    RELEASES = {
        "ud-2.0": read_pins(config["download"]["pins"] or PROJECT / "workflow/ud-2.0.tsv"),
        "ewt-2.16": treebanks()["en"].pins,
        "ud-2.16": [pin for language in ("es", "fr", "pt") for pin in treebanks()[language].pins],
    }
except (UnparserError, OSError) as error:
    raise WorkflowError(f"config: download.pins: {error}") from None

HUB = f"{RESULTS}/pretrained/"
#: The user's own files, of those that a rule has asked for.
GIVEN = set()
OFFLINE = (
    "With no network, point the workflow at a local folder of "
    "<language>/{train,dev,test}.conllu: --config treebanks=FOLDER"
)


def stop(message):
    """Snakemake passes over an exception in an input function when an older output exists."""
    sys.exit(f"error: {message}")


def given(path, key):
    """A file or folder of the user's, which the config names under `key`."""
    if not Path(path).exists():
        stop(f"{path} does not exist; check {key} in the config")
    GIVEN.add(str(path))
    return str(path)


def contents(files):
    """A param that changes with the user's files. Snakemake itself misses one with an older date."""
    return [fingerprint(file) for file in files if file in GIVEN]


def pins(language, split, release="ud-2.0"):
    return [pin for pin in RELEASES[release] if (pin.lang, pin.split) == (language, split)]


def downloaded(language, split, release="ud-2.0"):
    return [f"{RESULTS}/downloads/{release}/{pin.file}" for pin in pins(language, split, release)]


def treebank(language, *splits):
    """The files that make these splits. Czech's training data is several."""
    return [file for split in splits for file in split_files(language, split)]


def split_files(language, split):
    if split == "test" and PLAN.has_test_input(language):
        return own_files(language, "test")
    if own_treebank(language):
        return [f"{RESULTS}/treebanks/{language}/{split}.conllu"]
    if folder := config["treebanks"]:
        return [given(Path(folder, language, f"{split}.conllu"), "treebanks and languages")]
    if not pins(language, split):
        stop(f"no {split} file is pinned for {language}: name it under own_treebanks")
    return downloaded(language, split)


def own_files(language, key):
    files = config["own_treebanks"].get(language, {}).get(key, [])
    listed = [files] if isinstance(files, str) else files
    return [given(file, f"own_treebanks.{language}.{key}") for file in listed]


def own_treebank(language):
    """The files that its splits are to be made from, if they are the user's own."""
    source = config["own_treebanks"].get(language, {})
    if "repository" in source:
        return {"release": [f"{RESULTS}/downloads/own/{source['repository']}@{source['tag']}"]}
    splits = ("train", "dev") if PLAN.has_test_input(language) else SPLITS
    return {split: own_files(language, split) for split in splits if split in source}


def own_test_set(wildcards):
    keys = "test_input", "test_references"
    return [file for key in keys for file in own_files(wildcards.language, key)]


def submitted(system, language):
    """The ready-made output of a submission, as a list of one file or none."""
    file = PLAN.submissions.get(system, {}).get(language)
    return [given(file, f"submissions.{system}.{language}")] if file else []


def bundled_treebank(language, *splits):
    if language == "en" and config["ewt"]:
        return [given(Path(config["ewt"], f"{split}.conllu"), "ewt") for split in splits]
    if language != "en" and (folder := config["bundled"]["treebanks"]):
        files = (Path(folder, language, f"{split}.conllu") for split in splits)
        return [given(file, "bundled.treebanks") for file in files]
    release = "ewt-2.16" if language == "en" else "ud-2.16"
    return [file for split in splits for file in downloaded(language, split, release)]


def bundled_tables(language, stage):
    """The files among the dictionaries of a bundled inflector."""
    if stage != "inflect":
        return []
    own = [given(file, "the checkout") for file in PROJECT.glob(f"workflow/forms/{language}.tsv")]
    # SIGMORPHON's French has Old French mixed in, and pyrealb has more verbs.
    if language not in ("es", "pt"):
        return own
    if folder := config["bundled"]["unimorph"]:
        own.insert(0, given(Path(folder, f"{language}-train.tsv"), "bundled.unimorph"))
    return own


def bundled_lexicon(language):
    """The large lexicon of a bundled inflector, as a list of one file or none."""
    folder = language in ("es", "pt") and config["bundled"]["lexicons"]
    return [given(Path(folder, f"{language}.tsv.gz"), "bundled.lexicons")] if folder else []


def bundled_recipe(stage):
    return registry.recipe(stage, registry.SYSTEMS["tree"][STAGES.index(stage)])


def pretrained(source, key):
    """The folder that a Hugging Face name is fetched into, or a local path as it is."""
    return HUB + source if is_hub_name(source) else given(source, key)


def language_model(language):
    return pretrained(PLAN.pretrained(language)["rerank"], f"pretrained.{language}.rerank")


def vectors_of(component, language):
    """The vectors that a component is trained with, as a list of one input or none."""
    recipe = recipe_of(component)
    if component == f"order/{plan.WITH_VECTORS}":
        return [pretrained(PLAN.pretrained(language)["vectors"], f"pretrained.{language}.vectors")]
    if source := recipe.settings.get("vectors"):
        return [pretrained(source, f"the vectors of {component}")]
    if recipe.name != "listnet":
        return []
    if source := config["vectors"].get(language):
        return [pretrained(source, f"vectors.{language}")]
    return [f"{RESULTS}/vectors/{language}.vec"]


def dictionaries_of(wildcards):
    stage, name = wildcards.component.split("/")
    return PLAN.dictionaries_of(name, wildcards.language) if stage == "inflect" else []


def dictionary_files(wildcards):
    files = (source for source in dictionaries_of(wildcards) if source not in PACKAGES)
    return [given(file, f"dictionaries.{wildcards.language}") for file in files]


def component_contents(wildcards):
    """Of its vectors and dictionaries, and of any file that one of its settings names."""
    values = recipe_of(wildcards.component).settings.values()
    named = [value for value in values if isinstance(value, str) and Path(value).is_file()]
    files = vectors_of(wildcards.component, wildcards.language) + dictionary_files(wildcards)
    return [*contents(files), *map(fingerprint, named)]


def everything_remote():
    wanted = [file for language in config["languages"] for file in treebank(language, *SPLITS)]
    compared = {system for pair in config["compare"] for system in pair} - set(PLAN.submissions)
    for system, language, _ in PLAN.runs() + PLAN.runs_of(compared):
        if (orderer := PLAN.trained(system, language)[0]) != plan.GOLD:
            wanted += [v for v in vectors_of(f"order/{orderer}", language) if v.startswith(HUB)]
        if system == plan.RERANKED:
            wanted.append(language_model(language))
    return sorted(set(wanted))


def pin_of(wildcards):
    for pin in RELEASES[wildcards.release]:
        if pin.file == wildcards.name:
            return pin
    raise WorkflowError(f"{wildcards.release} has no file {wildcards.name}")


def fetch_into(output, log, download, *source):
    """A failure goes to the job's log and to the console, with no traceback."""
    try:
        download(*source, Path(output[0]))
    except UnparserError as error:
        message = f"{error}\n{OFFLINE}" if isinstance(error, DownloadError) else str(error)
        Path(log[0]).write_text(f"error: {message}\n", encoding="utf-8")
        raise WorkflowError(message) from None
    Path(log[0]).write_text(f"fetched {output[0]}\n", encoding="utf-8")
