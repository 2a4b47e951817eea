// The connection to a round or a room: it notices silence, finds out why, reconnects, loads a new
// build's scripts, and keeps a round's time.

import { ROOT } from "./dom.js";
import { say } from "./language.js";

const PING_EVERY = 5_000;
/** The server says something at least every 4 s. */
const SILENCE = 10_000;
/** How long a request may go unanswered before the player is told. */
const PATIENCE = 1_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 3_000;
const PROBE_TIME = 3_000;
/** While replicas of two builds take turns, a page reloads at most this often. */
const RELOAD_EVERY = 20_000;

/**
 * Why there is no connection just now. The link keeps trying in every case.
 * @typedef {object} Trouble
 * @property {string} text For the player.
 * @property {boolean} isOutage Whether the cause seems to be the server's, so that a round's timer stands.
 */

/** @satisfies {Record<string, Trouble>} */
const TROUBLES = {
  lost: { text: say("link-lost"), isOutage: false },
  offline: { text: say("link-offline"), isOutage: false },
  restarting: { text: say("link-restarting"), isOutage: true },
  silent: { text: say("link-silent"), isOutage: true },
  unavailable: { text: say("link-unavailable"), isOutage: true },
  blocked: { text: say("link-blocked"), isOutage: false },
};

/**
 * What the server says on any link.
 * @typedef {{type: "hello", assets: string}
 *   | {type: "busy", message: string}
 *   | {type: "pong", echo: number}
 *   | {type: "alive" | "restarting" | "unavailable"}} Common
 */

/** @template {{type: string}} Message */
export class Link {
  #address;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Ends the listeners of the present socket, or the probe that follows it. */
  #attempt = new AbortController();
  #wanted = false;
  /** @type {Trouble | undefined} */
  #trouble;
  /** How many probes have reached the server since a socket last did. */
  #reached = 0;
  #retryAfter = FIRST_RETRY;
  #retry = 0;
  #pings = 0;
  #silence = 0;
  #offset = 0;
  #echo = 0;
  /** @type {Map<number, (isAnswered: boolean) => void>} By the ping that follows each request. */
  #asked = new Map();

  /**
   * @param {string} path From the site's root.
   * @param {{message(message: Message): void, trouble(trouble: Trouble): void}} listener
   * @param {AbortSignal} signal Closes the link for good.
   */
  constructor(path, listener, signal) {
    this.#address = `${location.origin}${ROOT}${path}`;
    this.#listener = listener;
    const hurry = () => {
      if (this.#wanted && !this.#socket && !document.hidden) this.open();
    };
    addEventListener("online", hurry, { signal });
    addEventListener("offline", () => this.#wanted && this.#drop(TROUBLES.offline), { signal });
    document.addEventListener("visibilitychange", hurry, { signal });
    signal.addEventListener("abort", () => this.close());
  }

  /** The round's time. It runs one trip behind the server's, so a stamp is never in its future. */
  now() {
    return Math.floor(performance.now() + this.#offset);
  }

  /** Connects, and keeps reconnecting until `close`. */
  open() {
    const signal = this.#hangUp();
    this.#wanted = true;
    const socket = (this.#socket = new WebSocket(this.#address.replace("http", "ws")));
    let greatestOffset = -Infinity;

    /** @param {MessageEvent<string>} event */
    const receive = ({ data }) => {
      const message = JSON.parse(data);
      if (typeof message.now === "number") {
        // The message that was quickest on its way gives the greatest offset.
        this.#offset = greatestOffset = Math.max(greatestOffset, message.now - performance.now());
      }
      this.#awaitWord();
      if (this.#takeCommon(message)) return;
      this.#retryAfter = FIRST_RETRY;
      this.#trouble = undefined;
      this.#listener.message(message);
    };
    socket.addEventListener("message", receive, { signal });
    socket.addEventListener("close", () => this.#drop(), { signal });
    this.#pings = setInterval(() => this.#ping(), PING_EVERY);
    this.#awaitWord();
  }

  close() {
    this.#wanted = false;
    this.#hangUp();
  }

  /**
   * Says whether there was a socket to send it on.
   * @param {object | string} message
   */
  send(message) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket?.send(JSON.stringify(message));
    return isOpen;
  }

  /**
   * Sends a request, and says whether the server has answered it. It answers in order, so whatever
   * came of the request has arrived by then. One that is cut off may or may not have been met.
   * @param {object | string} request
   * @param {() => void} onOverdue Hears if the answer is slow to come.
   * @returns {Promise<boolean>}
   */
  async ask(request, onOverdue) {
    if (!this.send(request)) return false;
    const patience = setTimeout(onOverdue, PATIENCE);
    const isAnswered = await new Promise((resolve) => this.#asked.set(this.#ping(), resolve));
    clearTimeout(patience);
    return isAnswered;
  }

  #ping() {
    this.send({ ping: (this.#echo += 1) });
    return this.#echo;
  }

  /**
   * Says whether the message was the link's own.
   * @param {Common} message
   */
  #takeCommon(message) {
    switch (message.type) {
      case "hello":
        this.#reached = 0;
        if (import.meta.url.includes(message.assets) || !mayReload()) return true;
        this.close();
        location.reload();
        return true;
      case "pong":
        this.#asked.get(message.echo)?.(true);
        this.#asked.delete(message.echo);
        return true;
      case "busy":
        this.#drop({ text: say("trying-again", { cause: message.message }), isOutage: false });
        return true;
      case "restarting":
      case "unavailable":
        this.#drop(TROUBLES[message.type]);
        return true;
      default:
        return message.type === "alive";
    }
  }

  #awaitWord() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#drop(), SILENCE);
  }

  /** @param {Trouble} [known] */
  #drop(known) {
    const signal = this.#hangUp();
    this.#report(known ?? this.#trouble ?? TROUBLES.lost);
    const retry = () => {
      // Jitter keeps a restarted server's players from all coming back at once.
      this.#retry = setTimeout(() => this.open(), this.#retryAfter * (0.5 + Math.random() / 2));
      this.#retryAfter = Math.min(2 * this.#retryAfter, LONGEST_RETRY);
    };
    if (known) return retry();
    void this.#probe().then((trouble) => {
      if (signal.aborted) return;
      this.#report(trouble);
      retry();
    });
  }

  /**
   * A browser does not say why a socket failed, so this asks the same address without one.
   * @returns {Promise<Trouble>}
   */
  async #probe() {
    const signal = AbortSignal.timeout(PROBE_TIME);
    const answer = await fetch(this.#address, { method: "HEAD", signal }).catch(() => undefined);
    const isReached = answer !== undefined && answer.status < 500;
    this.#reached = isReached ? this.#reached + 1 : 0;
    if (isReached) return this.#reached >= 3 ? TROUBLES.blocked : TROUBLES.lost;
    if (!navigator.onLine) return TROUBLES.offline;
    // A bad network is slow to fail, and a port with no server behind it is quick.
    if (signal.aborted) return TROUBLES.lost;
    return this.#trouble?.isOutage ? this.#trouble : TROUBLES.silent;
  }

  /** @param {Trouble} trouble */
  #report(trouble) {
    if (trouble !== this.#trouble) this.#listener.trouble((this.#trouble = trouble));
  }

  /** Ends the present attempt, and gives the signal of the next. */
  #hangUp() {
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    clearInterval(this.#pings);
    this.#attempt.abort();
    this.#socket?.close();
    this.#socket = undefined;
    this.#asked.forEach((resolve) => resolve(false));
    this.#asked.clear();
    return (this.#attempt = new AbortController()).signal;
  }
}

function mayReload() {
  try {
    if (Date.now() - Number(sessionStorage.getItem("fusebook:reloaded")) < RELOAD_EVERY) return false;
    sessionStorage.setItem("fusebook:reloaded", String(Date.now()));
    return true;
  } catch {
    // Without storage, the page's own age has to do.
    return performance.now() > RELOAD_EVERY;
  }
}
