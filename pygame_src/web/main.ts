/** Every page loads this. It fetches a widget's code only if the page has that widget. */
import "./styles/index.css";

const tags = new Set([...document.querySelectorAll(":not(:defined)")].map((e) => e.localName));
for (const tag of tags) {
  if (tag.startsWith("kp-")) void import(`./widgets/${tag}.ts`);
}
