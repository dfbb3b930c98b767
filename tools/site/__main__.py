import argparse
import sys
from pathlib import Path

from operations.rules_file import load_rules
from scoring.rules import DEFAULT_RULES
from tools.site.build import build

parser = argparse.ArgumentParser(
    description="Write the page as static files, with the engine in it."
)
parser.add_argument("folder", type=Path)
parser.add_argument("--rules", help="a rules file, to build in as a server's would be")
arguments = parser.parse_args()
try:
    build(arguments.folder, load_rules(arguments.rules) if arguments.rules else DEFAULT_RULES)
except ValueError as error:
    sys.exit(str(error))
print(f"Copy all of {arguments.folder}/ to any static host.")
