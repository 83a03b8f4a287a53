"""The rulebook's additions to running text: figures, links to rules and sources, and glossary terms."""
