// The phone's end of the line to the table. server/line.py is the other.

/**
 * @typedef {"connecting" | "seated" | "lost" | "ended" | "put-away" | "taken-back" | "reissued" | "spent"
 *   | "replaced" | "no-code"} Status
 * @typedef {"en" | "de"} Language
 * @typedef {object} Listener
 * @property {(status: Status, language: Language) => void} onStatus
 * @property {(screen: any) => void} onScreen
 */

const BEAT = ".";
const SILENCE_MS = 4000;
const WAKING_MS = 1500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
const SEATLESS_RETRY_MS = 3000;
const STORE = "deepseam-keys";
const KEPT_KEYS = 20;

/** @returns {[code: string, key: string][]} */
function storedKeys() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORE) ?? "[]");
    return stored.filter(Array.isArray);
  } catch {
    return [];
  }
}

function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The key is kept before it is first used, so a lost reply does no harm. The tab's history keeps it too, which
 * carries it over a reload where storage is refused.
 * @param {string} code
 * @returns {string}
 */
function keyFor(code) {
  const stored = storedKeys();
  const inHistory = history.state?.code === code ? history.state.key : undefined;
  const key = inHistory ?? stored.find(([known]) => known === code)?.[1] ?? newKey();
  const others = stored.filter(([known]) => known !== code);
  history.replaceState({ code, key }, "");
  try {
    localStorage.setItem(STORE, JSON.stringify([[code, key], ...others].slice(0, KEPT_KEYS)));
  } catch {
    // The history has it.
  }
  return key;
}

class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {Status} */
    this.status = "connecting";
    /** @type {Language} */
    this.language = navigator.language.startsWith("de") ? "de" : "en";
    /** @type {WebSocket | null} */
    this.socket = null;
    this.hello = "";
    this.album = "";
    this.retryMs = FIRST_RETRY_MS;
    /** While there is a socket, it waits for the table's next word; otherwise for the next try. */
    this.timer = 0;
  }

  /**
   * @param {object} message
   * @returns {boolean} False if the phone has no seat just now. The message is then dropped, never sent late.
   */
  send(message) {
    if (this.status !== "seated" || this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {string} name */
  pictureUrl(name) {
    return `/pictures/${this.album}/${name}`;
  }

  /** Take the seat back from a newer tab. */
  resume() {
    if (this.status === "replaced") this.begin();
  }

  begin() {
    const code = location.hash.slice(1);
    this.hangUp();
    this.hello = code && JSON.stringify({ code, key: keyFor(code) });
    this.report(code ? "connecting" : "no-code");
    if (code) this.dial();
  }

  /** A socket that has slept may be dead without knowing it, so it gets little time to show that it is not. */
  wake() {
    if (document.hidden || !this.hello) return;
    if (this.status === "replaced") this.begin();
    else if (this.socket?.readyState === WebSocket.OPEN) this.after(WAKING_MS, () => this.lose());
    else this.dial();
  }

  dial() {
    this.hangUp();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => socket.send(this.hello);
    socket.onmessage = (event) => this.hear(event.data);
    socket.onclose = () => this.lose();
    this.socket = socket;
    this.after(SILENCE_MS, () => this.lose());
  }

  hangUp() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (this.socket === null) return;
    this.socket.onopen = null;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** @param {string} text */
  hear(text) {
    this.after(SILENCE_MS, () => this.lose());
    if (text === BEAT) {
      // Answering needs no timer, which a browser would slow down in a tab that is out of sight.
      this.socket?.send(BEAT);
      return;
    }
    const message = JSON.parse(text);
    if ("screen" in message) {
      this.listener.onScreen(message.screen);
      return;
    }
    this.language = message.language;
    if (message.status === "seated") {
      this.album = message.album;
      this.retryMs = FIRST_RETRY_MS;
      this.report("seated");
      return;
    }
    this.hangUp();
    if (message.status !== "replaced") this.retryIn(SEATLESS_RETRY_MS);
    if (message.status !== this.status) this.report(message.status);
  }

  lose() {
    this.hangUp();
    if (this.status === "seated" || this.status === "connecting") this.report("lost");
    this.retryIn(this.status === "lost" ? this.retryMs : SEATLESS_RETRY_MS);
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }

  /**
   * A tab that is out of sight waits until it is woken, or it would take the seat from the one in use.
   * @param {number} ms
   */
  retryIn(ms) {
    this.after(ms, () => document.hidden || this.knock());
  }

  /** Browsers hold a socket back after many have failed, so a plain request finds out whether the table is there. */
  knock() {
    this.after(SILENCE_MS, () => this.lose());
    const timer = this.timer;
    fetch(import.meta.url, { cache: "no-cache" }).then(
      () => timer === this.timer && this.dial(),
      () => timer === this.timer && this.lose(),
    );
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  after(ms, act) {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }

  /** @param {Status} status */
  report(status) {
    this.status = status;
    this.listener.onStatus(status, this.language);
  }
}

/**
 * Take the seat whose code is in the address, and keep it. The listener is first called after this has returned.
 * @param {Listener} listener
 * @returns {Pick<Link, "send" | "pictureUrl" | "resume">}
 */
export function connect(listener) {
  const link = new Link(listener);
  addEventListener("hashchange", () => link.begin());
  addEventListener("online", () => link.status === "replaced" || link.wake());
  addEventListener("pageshow", (event) => event.persisted && link.wake());
  document.addEventListener("visibilitychange", () => link.wake());
  Promise.resolve().then(() => link.begin());
  return link;
}
