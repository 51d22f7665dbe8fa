import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A way to a server that can be cut, or on which the open connections can fall silent without closing. */
export async function relayTo(url) {
  const pairs = [];
  let isCut = false;
  const relay = createServer((client) => {
    if (isCut) return client.destroy();
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    pairs.push([client, server].map((socket) => socket.on("error", () => {})));
    client.pipe(server).pipe(client);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  function cut() {
    isCut = true;
    for (const socket of pairs.splice(0).flat()) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    relay.close();
  });
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    fallSilent: () => pairs.flat().map((socket) => socket.unpipe()),
    loseReplies: () => pairs.map(([, server]) => server.unpipe()),
    cut,
    mend() {
      isCut = false;
    },
  };
}

/** Holds back what the page sends from now on, until the function that it returns is called. */
export async function holdMessages(page) {
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    const held = [];
    WebSocket.prototype.send = function (message) {
      held.push(() => send.call(this, message));
    };
    window.release = () => {
      WebSocket.prototype.send = send;
      for (const sendNow of held) sendNow();
    };
  });
  return () => page.evaluate(() => window.release());
}
