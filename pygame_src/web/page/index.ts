/** What the text pages do with JavaScript. Every page works without it too. */
import { copyHeadingLinks } from "./anchors.ts";
import { closeDropdowns, followReading } from "./navigation.ts";
import { explainTerms } from "./terms.ts";

copyHeadingLinks();
closeDropdowns();
followReading();
explainTerms();

// iOS shows `:active` styles only where something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });
