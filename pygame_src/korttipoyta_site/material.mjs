// Prunes a style sheet for material.py: the task as JSON on standard input, CSS on standard output.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(`${process.argv[2]}/`);
const { PurgeCSS } = require("purgecss");
const { css, used } = JSON.parse(readFileSync(0, "utf8"));
const sheet = require("postcss").parse(css);

// Material's parts are taken, and not its resets, which would restyle the games.
sheet.walkRules((rule) => {
  if (rule.parent.name === "keyframes") return;
  rule.selectors = rule.selectors.filter((one) => one === ":root" || /[.-]md-\w/.test(one));
  if (!rule.selector) rule.remove();
});
sheet.walkAtRules(/^(page|charset)$/, (rule) => rule.remove());
sheet.walkComments((comment) => comment.remove());

// The menu is a drawer at every width, and the list of contents becomes a column at 64em.
sheet.walkAtRules("media", (media) => {
  if (media.params.includes("min-width:76.25em")) media.remove();
  media.params = media.params
    .replace(" and (max-width:76.234375em)", "")
    .replace("max-width:59.984375em", "max-width:63.984375em")
    .replace("min-width:60em", "min-width:64em");
});

// Material's rem is 20 px, and ours is the reader's own text size.
sheet.walkDecls((declaration) => {
  declaration.value = declaration.value.replace(
    /([\d.]+)rem\b/g,
    (_, n) => `${(n * 125) / 100}rem`,
  );
});

const [pruned] = await new PurgeCSS().purge({
  css: [{ raw: sheet.toString() }],
  content: [{ raw: "pages", extension: "html" }],
  defaultExtractor: () => used,
  variables: true,
  keyframes: true,
});
// In a layer, its rules give way to the site's own, whatever their specificity.
process.stdout.write(`@layer material{${pruned.css}}`);
