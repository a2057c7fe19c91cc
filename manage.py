#!/usr/bin/env python
"""The same as the `quantum` command."""

from quantum_site.cli import main

if __name__ == "__main__":
    main()
