# Build with scripts/build: korttipoyta_site/pages.py adds the bundle's names and the card pictures.
site_name: Korttipöytä
site_description: Suomalaisten korttipelien säännöt. Lue, katso esimerkki ja pelaa heti.

theme:
  name: null
  custom_dir: pygame_src/korttipoyta_site/theme

plugins: []

# Examples are built into the pages that show them.
exclude_docs: |
  /examples/

# korttipoyta_site/checks.py checks the finished HTML instead, which covers the blocks' links too.
validation:
  links:
    not_found: ignore
    unrecognized_links: ignore
    anchors: ignore

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - korttipoyta_site.extension
