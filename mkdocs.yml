# Build with scripts/build: korttipoyta_site/pages.py adds the bundle's names and the card pictures.
site_name: Korttipöytä
site_description: Suomalaisten korttipelien säännöt. Lue, katso esimerkki ja pelaa heti.
# Optional. The site works at any address; knowing it adds canonical links and a sitemap.
site_url: !ENV [KORTTIPOYTA_SITE_URL, ""]

theme:
  name: null
  custom_dir: pygame_src/korttipoyta_site/theme

plugins: []

# Data that is built into the pages that show it.
exclude_docs: |
  /examples/
  /sanasto.yml

# korttipoyta_site/finish/checks.py checks the finished HTML, which has the blocks' links too.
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
