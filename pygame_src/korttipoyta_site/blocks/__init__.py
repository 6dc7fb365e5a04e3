"""A page's line `::: name arg arg` becomes the HTML of `render(args)` in the module `name`."""
