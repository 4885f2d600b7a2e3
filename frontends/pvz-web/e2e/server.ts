// A static host on the loopback address, for the site that is built beside the page.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, extname, join } from "node:path";

const SITE = join(dirname(process.env.PVZ_PAGE ?? ""), "site");
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

type State = "up" | "down" | "silent" | "failing" | "under maintenance";

export class Host {
  /** What is served in any folder, which a test may change. */
  files = new Map<string, string | Buffer>(
    readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]),
  );
  /** Where it redirects a path to, if anywhere. */
  redirect: (path: string) => string | undefined = () => undefined;
  /** Whether a folder's address gives its `index.html`. */
  hasIndex = true;
  private state: State = "up";
  address = "";

  private server = createServer((request, response) => {
    const path = request.url?.replace(/\?.*/, "") ?? "";
    const name = path.replace(/.*\//, "") || (this.hasIndex ? "index.html" : "");
    const [file, Location] = [this.files.get(name), this.redirect(path)];
    if (this.state === "down") request.socket.destroy();
    else if (this.state === "failing") response.writeHead(503).end();
    else if (this.state === "under maintenance")
      response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Back soon</h1>");
    else if (Location) response.writeHead(301, { Location, "Cache-Control": "no-store" }).end();
    else if (this.state === "up") {
      const headers = {
        "Content-Type": TYPES[extname(name)] ?? "",
        "Cache-Control": "max-age=600",
      };
      response.writeHead(file ? 200 : 404, headers).end(file);
    }
  });

  async start() {
    await new Promise<void>((ready) => this.server.listen(0, "127.0.0.1", ready));
    this.address = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/games/`;
    return this;
  }

  /** Requests that it has left unanswered end with the change. */
  become(state: State) {
    this.state = state;
    this.server.closeAllConnections();
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}
