"""What every script does around its work."""

import gc
import logging
import sys
import traceback
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from unparser.errors import UnparserError


@contextmanager
def logged(snakemake, warn=False):
    """Send all output to the job's log. The console shows a failure, and with `warn` warnings."""
    if warn:
        console = logging.StreamHandler()
        console.setLevel(logging.WARNING)
        logging.getLogger("unparser").addHandler(console)
    gc.set_threshold(200_000)  # A treebank is millions of small objects, and no cycles.
    with open(snakemake.log[0], "w", encoding="utf-8", buffering=1) as log:
        logging.basicConfig(stream=log, format="%(asctime)s %(message)s")
        logging.getLogger("unparser").setLevel(logging.INFO)
        try:
            with redirect_stdout(log), redirect_stderr(log):
                yield
        except UnparserError as error:
            print(f"error: {error}", file=log)
            sys.exit(f"error: {error}")
        except Exception:
            traceback.print_exc(file=log)
            raise


def device(snakemake):
    """It is no param, since where a job ran is not a reason to run it again."""
    return snakemake.config["device"] if snakemake.params.get("network", True) else "cpu"
