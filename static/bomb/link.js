// The connection to a round or a room: it notices silence, reconnects, and keeps a round's time.

const PING_EVERY = 5_000;
const SILENCE = 12_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 5_000;

/** @template {object} Message */
export class Link {
  #address;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Ends the listeners of the present socket. */
  #connection = new AbortController();
  #wanted = false;
  #retryAfter = FIRST_RETRY;
  #retry = 0;
  #pings = 0;
  #silence = 0;
  #offset = 0;

  /**
   * @param {string} path
   * @param {{message(message: Message): void, dropped(): void}} listener
   * @param {AbortSignal} signal Closes the link for good.
   */
  constructor(path, listener, signal) {
    const origin = location.origin.replace("http", "ws");
    this.#address = `${origin}${path}`;
    this.#listener = listener;
    const hurry = () => {
      if (this.#wanted && !this.#socket && !document.hidden) this.open();
    };
    addEventListener("online", hurry, { signal });
    document.addEventListener("visibilitychange", hurry, { signal });
    signal.addEventListener("abort", () => this.close());
  }

  /** The round's time. It runs one trip behind the server's, so a stamp is never in its future. */
  now() {
    return Math.floor(performance.now() + this.#offset);
  }

  /** Connects, and keeps reconnecting until `close`. */
  open() {
    this.#hangUp();
    this.#wanted = true;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const socket = (this.#socket = new WebSocket(this.#address));
    let greatestOffset = -Infinity;

    /** @param {MessageEvent<string>} event */
    const receive = ({ data }) => {
      /** @type {Message} */
      const message = JSON.parse(data);
      if ("now" in message && typeof message.now === "number") {
        // The message that was quickest on its way gives the greatest offset.
        this.#offset = greatestOffset = Math.max(greatestOffset, message.now - performance.now());
        }
      this.#retryAfter = FIRST_RETRY;
      this.#awaitWord();
      this.#listener.message(message);
    };
    socket.addEventListener("message", receive, { signal });
    socket.addEventListener("close", () => this.#drop(), { signal });
    this.#pings = setInterval(
      () => this.send({ ping: Math.floor(performance.now()) }),
      PING_EVERY,
    );
    this.#awaitWord();
  }

  close() {
    this.#wanted = false;
    this.#hangUp();
  }

  /** @param {object | string} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #awaitWord() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#drop(), SILENCE);
  }

  #drop() {
    this.#hangUp();
    // Jitter keeps a restarted server's players from all coming back at once.
    this.#retry = setTimeout(() => this.open(), this.#retryAfter * (0.5 + Math.random() / 2));
    this.#retryAfter = Math.min(2 * this.#retryAfter, LONGEST_RETRY);
    this.#listener.dropped();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    clearInterval(this.#pings);
    this.#connection.abort();
    this.#socket?.close();
    this.#socket = undefined;
  }
}
