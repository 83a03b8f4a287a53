"""`python -m toccat` is the `toccat` command."""

from .cli import main

raise SystemExit(main())
