import sys

from benchmarks.strength import main

main(sys.argv[1:])
