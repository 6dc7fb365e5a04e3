"""The bridge as visitors get it: the built site's own worker, in Chromium."""

import json

from tests.support.browser import chromium
from tests.support.server import serving

ASK = """async ([script, orders]) => {
  const worker = new Worker(script, { type: "module" });
  const answers = [];
  for (const order of orders) {
    answers.push(await new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(`The worker failed: ${event.message}`));
      worker.onmessage = ({ data }) => {
        if (data.type === "answer") resolve(data.answer);
        if (data.type === "failure") reject(new Error(`${data.kind}: ${data.cause}`));
      };
      worker.postMessage(order);
    }));
  }
  return answers;
}"""


def run_bridge(site_dir, requests):
    """The bridge's whole answers, {"result": …} or {"error": …}, with every game loaded."""
    (script,) = site_dir.glob("assets/worker-*.js")
    games = [wheel.name.split("-")[0] for wheel in sorted(site_dir.glob("assets/*.whl"))]
    loads = [{"id": 0, "game": game} for game in games if game != "core"]
    asks = [{**loads[0], "request": json.dumps(request)} for request in requests]
    with serving(site_dir) as server, chromium().new_context() as context:
        page = context.new_page()
        page.goto(server.url + "manifest.webmanifest")
        answers = page.evaluate(ASK, [f"{server.url}assets/{script.name}", loads + asks])
    return [json.loads(answer) for answer in answers[len(loads) :]]
