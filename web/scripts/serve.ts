/** usage: serve PAGE PORT [HOST]. Serves one page and nothing else, at the first free port from PORT. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { gzipSync } from "node:zlib";

const [page = "", firstPort = "", host = "127.0.0.1"] = process.argv.slice(2);
let port = Number(firstPort);
if (!/^\d+$/.test(firstPort) || port > 65535) {
  console.error(`PORT must be a number from 0 to 65535, not "${firstPort}"`);
  process.exit(2);
}

const server = createServer(async ({ method = "", url = "", headers }, response) => {
  const wanted = ["GET", "HEAD"].includes(method) && /^\/(index\.html)?(\?|$)/.test(url);
  const body = wanted ? await readFile(page).catch(() => undefined) : undefined;
  const zipped = body && /\bgzip\b/.test(String(headers["accept-encoding"])) && gzipSync(body);
  response.writeHead(body ? 200 : 404, {
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-cache",
    ...(zipped ? { "content-encoding": "gzip" } : {}),
  });
  response.end(zipped || (body ?? "Not found"));
});

/** The addresses at which other machines reach this one. */
function ownAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE" && port < Math.min(65535, Number(firstPort) + 20)) {
    server.listen(++port, host);
    return;
  }
  console.error(`Cannot serve on HOST=${host} and PORT=${port}: ${error.message}`);
  process.exit(1);
});
server.on("listening", () => {
  const at = (name: string) =>
    `http://${name.includes(":") ? `[${name}]` : name}:${(server.address() as AddressInfo).port}/`;
  const everywhere = host === "0.0.0.0" || host === "::";
  const lines = [`Open ${at(everywhere ? "127.0.0.1" : host)} (Ctrl+C stops)`];
  if (everywhere) {
    const others = ownAddresses().map((address) => `For the classroom: ${at(address)}`);
    lines.push(...(others.length > 0 ? others : ["This machine is on no network."]));
  }
  console.log(lines.join("\n"));
});
server.listen(port, host);
