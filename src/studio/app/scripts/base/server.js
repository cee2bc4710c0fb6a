// Talking to the studio's server. When it does not answer, the page says so until it does again.
import { retract, setBanner, toast } from "./notices.js";

/** With two, one slow search that is no longer wanted does not hold up the next. */
const MOST_IN_FLIGHT = 2;
const NOT_RUNNING = "The studio is not running.";
const STOPPED =
  "The studio has stopped, so nothing can be saved. Run “wordmill studio” again; what you typed is kept here.";

/**
 * @param {string} path
 * @param {object} [body]
 */
async function call(path, body) {
  try {
    const response = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
    const value = await response.json();
    setBanner("");
    retract(NOT_RUNNING);
    return value;
  } catch {
    setBanner(STOPPED);
    return null;
  }
}

/**
 * @param {"ask" | "do"} what
 * @param {object} body
 * @returns {Promise<Reply>}
 */
export async function post(what, body) {
  return (await call(`api/${what}`, body)) ?? { refusal: "failed", message: NOT_RUNNING };
}

/**
 * The answer to a question, or why there is none.
 * @param {object} question
 * @returns {Promise<{ answer: any, failure?: undefined } | { answer?: undefined, failure: string }>}
 */
export async function ask(question) {
  const reply = await post("ask", question);
  if (reply.refusal) return { failure: "message" in reply ? reply.message : "The file has changed." };
  if (reply.warnings.length > 0) toast("warning", "Something needs a look.", reply.warnings);
  return { answer: reply.answer };
}

/** @returns {Promise<Pulse | null>} */
export function takePulse() {
  return call("api/pulse");
}

/**
 * Asks few questions at a time, skips all but the newest of those that wait, and drops an outdated answer.
 * @param {(result: Awaited<ReturnType<typeof ask>>) => void} receive
 */
export function askLatest(receive) {
  /** @type {object | undefined} */
  let newest;
  let isSent = false;
  let inFlight = 0;
  return async (/** @type {object} */ question) => {
    newest = question;
    isSent = false;
    while (!isSent && inFlight < MOST_IN_FLIGHT) {
      /** @type {object} */
      const asked = newest;
      isSent = true;
      inFlight += 1;
      const result = await ask(asked);
      inFlight -= 1;
      if (asked === newest) receive(result);
    }
  };
}
