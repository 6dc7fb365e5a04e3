"""The step after MkDocs. It works on finished HTML, so blocks and Markdown are treated alike."""
