// Damages a link in seeded ways, and counts what the decoder (`links`) makes of each.
async (text) => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const junk = ["", "A", "-", "=", "%", "%20", "\n", ".", "ä", "v9.", "\ud800", "AAAA"];
  const whole = await globalThis.links.encodeLink(text);
  const counts = {};
  for (let round = 0; round < 1500; round++) {
    const at = below(10) ? below(whole.length) : below(4);
    const rest = below(4) ? whole.slice(at + below(3)) : "";
    const damaged = whole.slice(0, at) + junk[below(junk.length)] + rest;
    const decoded = await globalThis.links.decodeLink(damaged, 1e6);
    const kind = decoded.problem ?? (decoded.text === text ? "same" : `misread: ${damaged}`);
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
};
