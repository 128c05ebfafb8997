import gc
import logging
import os

import pytest
from hypothesis import settings
from mirror import serving
from support import SAMPLES

import unparser

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # Each search for cycles goes through all of torch and spaCy.


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "french_folder" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _plain_logging():
    """The command line points the log at a stream that dies with the command."""
    yield
    logger = logging.getLogger("unparser")
    logger.handlers, logger.propagate = [], True


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_user(tmp_path_factory):
    """No model that the user has installed is found, and no proxy stands before our servers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UNPARSER_HOME", str(tmp_path_factory.mktemp("home")))
        for name in ("no_proxy", "NO_PROXY"):
            patch.setenv(name, ",".join(filter(None, ["127.0.0.1", os.environ.get(name)])))
        yield


@pytest.fixture
def mirror():
    with serving() as server:
        yield server


@pytest.fixture(scope="session")
def english():
    return unparser.load("en")


@pytest.fixture(scope="session")
def french_folder(tmp_path_factory):
    return unparser.train(
        SAMPLES / "fr/train.conllu",
        tmp_path_factory.mktemp("models") / "fr",
        dev=SAMPLES / "fr/dev.conllu",
        settings={
            "order": {"width": 64, "layers": 2, "epochs": 10},
            "inflect": {"transducer_epochs": 10},
        },
    )


@pytest.fixture(scope="session")
def french(french_folder):
    return unparser.load(french_folder)


@pytest.fixture
def write(tmp_path):
    def write(content, name="input.conllu"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
