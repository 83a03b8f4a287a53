site_name: Toccategli
site_description: The living rulebook of Toccategli, a dice game of the backgammon family played in Germany around 1800.
copyright: Rulebook CC BY-SA 4.0. Code MIT.
strict: true

theme:
  name: material
  font: false
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features:
    - navigation.instant
    - navigation.footer
    - toc.integrate
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra_css:
  - assets/theme.css
  - assets/screens.css

plugins:
  - search
  - toccat:
      rulebook: true

markdown_extensions:
  - attr_list
  - tables
  # Characters, because Material escapes the entities in a title a second time.
  - smarty:
      substitutions: { left-single-quote: ‘, right-single-quote: ’, left-double-quote: “, right-double-quote: ” }
  - toc: { permalink: "#", permalink_title: Link to this section, toc_depth: 2 }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

not_in_nav: /embed.md

nav:
  - Home: index.md
  - Learn:
      - The course:
          - All lessons: learn/course/index.md
          - learn/course/goal.md
          - learn/course/moving.md
          - learn/course/blocking.md
          - learn/course/hitting.md
          - learn/course/corner.md
          - learn/course/jans.md
          - learn/course/turn.md
          - learn/course/guarded.md
          - learn/course/hard-cases.md
          - learn/course/bearing-off.md
          - learn/course/matches.md
          - learn/course/backgammon.md
      - learn/five-minutes.md
      - learn/backgammon.md
      - learn/trictrac.md
      - learn/boards.md
  - Rules:
      - rules/board.md
      - rules/moving.md
      - rules/corner.md
      - rules/hitting.md
      - rules/jans.md
      - rules/bearing-off.md
      - rules/winning.md
      - rules/laws.md
      - rules/booklet.md
  - sheet.md
  - Play:
      - play/match.md
      - play/referee.md
      - play/school.md
  - strategy.md
  - Examples:
      - examples/source.md
      - examples/whole-match.md
  - Throw tables:
      - tables/dice.md
      - tables/hits.md
      - tables/map.md
  - Reference:
      - reference/glossary.md
      - reference/notation.md
      - reference/readings.md
      - reference/editors-notes.md
      - reference/history.md
      - reference/licences.md
  - For developers:
      - developers/command-line.md
      - developers/python.md
      - developers/writing.md
      - developers/lessons.md
      - developers/deploying.md
      - developers/architecture.md
      - developers/benchmarks.md
