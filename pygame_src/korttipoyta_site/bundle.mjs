// Runs esbuild for bundle.py: options as JSON on standard input, the metafile on standard output.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const options = JSON.parse(readFileSync(0, "utf8"));
const esbuild = createRequire(import.meta.url)(`${options.nodePaths[0]}/esbuild`);
try {
  const { metafile } = await esbuild.build({ ...options, metafile: true, logLevel: "silent" });
  process.stdout.write(JSON.stringify(metafile));
} catch (failure) {
  const [first] = failure.errors ?? [];
  const place = first?.location ? `${first.location.file}:${first.location.line}: ` : "";
  process.stderr.write(first ? place + first.text : String(failure));
  process.exitCode = 1;
}
