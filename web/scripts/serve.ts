/** usage: serve PAGE PORT. Serves one page on 127.0.0.1, at the first free port from PORT. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const [page = "", firstPort = ""] = process.argv.slice(2);
let port = Number(firstPort);
if (!/^\d+$/.test(firstPort) || port > 65535) {
  console.error(`PORT must be a number from 0 to 65535, not "${firstPort}"`);
  process.exit(2);
}

const server = createServer(async (request, response) => {
  const wanted = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
  const body = wanted ? await readFile(page).catch(() => undefined) : undefined;
  response.writeHead(body ? 200 : 404, {
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-cache",
  });
  response.end(body ?? "Not found");
});

server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EADDRINUSE" || port >= Number(firstPort) + 20) throw error;
  server.listen(++port, "127.0.0.1");
});
server.on("listening", () => {
  console.log(`Open http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops)`);
});
server.listen(port, "127.0.0.1");
