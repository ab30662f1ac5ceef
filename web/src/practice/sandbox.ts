/**
 * A worker for code that is not ours. It is started by a sandboxed frame, so it has an origin of its
 * own, and none of the page's IndexedDB, caches, files, locks or channels is within its reach or
 * that of any worker it starts. The page's policy holds there too, so it has no network.
 */
import { make } from "../base/dom";

const START_LIMIT_MS = 15_000;

type News = { started: boolean } | { data: unknown } | { message?: string; line: number };

/** This runs in the frame, from its text, so it must use nothing outside itself. */
function relay(): void {
  window.onmessage = ({ data: source, ports: [page], source: sender }) => {
    if (sender !== parent || !page) return;
    const tell = (news: News) => page.postMessage(news);
    try {
      const worker = new Worker(
        URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
      );
      worker.onerror = (event) => {
        event.preventDefault();
        tell({ message: event.message, line: event.lineno });
      };
      worker.onmessage = ({ data }) => tell({ data });
      page.onmessage = ({ data, ports }) => worker.postMessage(data, [...ports]);
      tell({ started: true });
    } catch {
      tell({ started: false });
    }
  };
}

export interface Sandbox {
  /** False if the worker could not be started, or was closed first. */
  started: Promise<boolean>;
  /** The worker gets the data in a message event, with the port to answer on. */
  post(data: unknown, answers: MessagePort): void;
  close(): void;
}

export interface Listeners {
  error(message: string | undefined, line: number): void;
  /** What the worker posts of its own accord. */
  message(data: unknown): void;
}

export function openSandbox(source: string, on: Listeners): Sandbox {
  const { port1, port2 } = new MessageChannel();
  const iframe = make("iframe", {
    sandbox: "allow-scripts",
    hidden: "",
    srcdoc: `<script>(${relay})()</script>`,
  });
  let settle = (_started: boolean) => {};
  const started = new Promise<boolean>((resolve) => {
    settle = resolve;
  });
  window.setTimeout(() => settle(false), START_LIMIT_MS);
  port1.onmessage = ({ data: news }: MessageEvent<News>) => {
    if ("started" in news) settle(news.started);
    else if ("data" in news) on.message(news.data);
    else on.error(news.message, news.line);
  };
  iframe.addEventListener("load", () => iframe.contentWindow?.postMessage(source, "*", [port2]), {
    once: true,
  });
  document.body.append(iframe);

  return {
    started,
    post: (data, answers) => port1.postMessage(data, [answers]),
    close() {
      settle(false);
      port1.close();
      iframe.remove(); // Its workers end with it.
    },
  };
}
