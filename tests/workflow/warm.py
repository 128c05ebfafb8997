"""Import Snakemake once, and fork for each command. The import is most of a dry run's time."""

import json
import os
import sys

import pandas  # noqa: F401
from snakemake.cli import get_argument_parser, main

get_argument_parser()  # Imports every plugin.
for line in sys.stdin:
    folder, arguments, environment, output = json.loads(line)
    if child := os.fork():
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
        continue
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    file = os.open(output, os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(file, stream.fileno())
    sys.argv[1:] = arguments
    sys.exit(main())
