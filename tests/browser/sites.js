// Exports sites with the real binary, and serves them on loopback for what `file://` cannot do.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { LADDER, MINI, RECIPE, WORDS } from "./packs.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const scratch = mkdtempSync(join(tmpdir(), "wordmill-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * `packs` has each pack's own keys by its name, and `files` any further inputs. Giving an earlier site's
 * `folder` exports over it.
 */
export function exportSite({
  packs = { "2027-01-01": {} },
  files = {},
  flags = ["--today", "2027-01-01"],
  folder = mkdtempSync(join(scratch, "series-")),
  binary = process.env.WORDMILL,
} = {}) {
  mkdirSync(join(folder, "packs"), { recursive: true });
  const inputs = { "wordmill.yaml": RECIPE, "words.txt": WORDS, "clues.tsv": "COLD\tChilly\n", ...files };
  for (const [name, keys] of Object.entries(packs)) {
    const origin = name.startsWith("seed-") ? { seed: name.slice(5) } : { date: name, seed: "private" };
    const pack = { format: 1, ...origin, title: "Test Pack", puzzles: [MINI, LADDER], ...keys };
    inputs[`packs/${name}.yaml`] = JSON.stringify(pack);
  }
  for (const [name, text] of Object.entries(inputs)) writeFileSync(join(folder, name), text);
  execFileSync(binary, ["export", "--format", "site", "--to", "site", ...flags], { cwd: folder, stdio: "pipe" });
  return { folder, url: pathToFileURL(join(folder, "site/index.html")).href };
}

/** A site of one day with these puzzles. */
export function siteOf(puzzles, options) {
  return exportSite({ packs: { "2027-01-01": { puzzles } }, ...options });
}

/** Pages that are one file each, in one folder. `lists` has each one's words and clues, by its title. */
export function makePages(lists) {
  const cwd = mkdtempSync(join(scratch, "pages-"));
  return Object.entries(lists).map(([title, list]) => {
    writeFileSync(join(cwd, "words.tsv"), list);
    execFileSync(process.env.WORDMILL, ["make", "words.tsv", "--title", title, "--to", `${title}.html`], { cwd });
    return { url: pathToFileURL(join(cwd, `${title}.html`)).href };
  });
}

/** The keys under which the browser keeps a pack's puzzles. */
export function progressKeys(site, name) {
  const script = readFileSync(join(site.folder, `site/data/${name}.js`), "utf8");
  return [...script.matchAll(/"fingerprint": ?"(\w+)"/g)].map(([, fingerprint]) => `wordmill:${name}:${fingerprint}`);
}

/** Serves a site's folder. Each request waits for `hold`, which is given its path. */
export async function serve(t, site, hold = () => {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = join(site.folder, "site", path);
    await hold(path);
    const found = existsSync(file);
    response.writeHead(found ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "text/plain",
      "cache-control": "no-store",
    });
    response.end(found ? readFileSync(file) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { ...site, url: `http://127.0.0.1:${server.address().port}/`, stop };
}
