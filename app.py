"""Starts Hysteri from a clone: `python app.py`. Any Python can run this far, even 2.7."""

import sys

if sys.version_info < (3, 10):
    sys.exit(
        "Hysteri needs Python 3.10 or newer and this is %d.%d: install the latest from "
        "https://www.python.org/downloads/ and run `python3 app.py`." % sys.version_info[:2]
    )

if __name__ == "__main__":
    from hysteri.bootstrap import main

    main(sys.argv[1:])
