"""What every script does around its work."""

import gc
import logging
import sys
import traceback
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from unparser.errors import UnparserError


@contextmanager
def logged(snakemake):
    """Send all output to the job's log. A failure is shown on the console too."""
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
