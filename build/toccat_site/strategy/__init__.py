"""The trials behind the strategy page. `python -m toccat_site.strategy` runs them and writes `results.json`.

A build imports only the modules that need no NumPy: `choice`, `maxims`, `habits`, `estimate`, `results` and
`figures`.
"""
