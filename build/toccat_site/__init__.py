"""The MkDocs plugin that turns the rulebook's pages into its site. Nothing here is public API."""
