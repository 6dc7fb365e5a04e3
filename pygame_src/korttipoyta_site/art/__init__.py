"""The site's own drawings, as SVG."""
