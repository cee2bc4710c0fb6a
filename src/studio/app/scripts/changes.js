// Sending actions, one at a time, and watching the files. "Saved" is said only after the server has written.
import { confirmed } from "./base/dialogs.js";
import { clearToast, setStatus, toast } from "./base/notices.js";
import { post, takePulse } from "./base/server.js";
import { forgetDrawn, refresh } from "./session.js";

const STALE = "The file was changed elsewhere, so this was not saved.";
const STALE_HELP = "The page now shows the file as it is. What you typed is kept: look, and save again.";
const PROGRESS_POLL = 250;

/** @type {Pulse} */
export let pulse = { stamp: "", progress: null, undo: null, redo: null };
/** Sends `pulse` after each look at the server. */
export const pulses = new EventTarget();
/** @type {Promise<boolean> | undefined} */
let underWay;

/** Looks at the server, and shows what has changed on disk. */
export async function checkFiles() {
  const now = await takePulse();
  // An action refreshes the page itself, and its files may be half way there.
  const isIdle = !underWay;
  const hasChanged = now?.stamp !== pulse.stamp;
  pulse = now ? { ...now, stamp: isIdle ? now.stamp : pulse.stamp } : { ...pulse, stamp: "" };
  pulses.dispatchEvent(new Event("pulse"));
  if (!now) forgetDrawn();
  if (now && hasChanged && isIdle) await refresh();
}

export function isSaving() {
  return underWay !== undefined;
}

/**
 * @typedef {object} Manner
 * @property {() => PuzzleView} [on] The puzzle, as it is shown when the action's turn comes.
 * @property {string} [verb] What a question offers to do.
 * @property {string} [doing] The status meanwhile.
 * @property {() => void} [saved] Runs before the new state is drawn.
 * @property {(message: string) => void} [failed] Shows a refusal where it was caused.
 */

/**
 * Does an action, and says whether it was done. One that waits is dropped if the one before it fails.
 * @param {object} action
 * @param {Manner} manner
 */
export function act(action, manner = {}) {
  const turn = (underWay ?? Promise.resolve(true)).then((mayGoOn) => mayGoOn && perform(action, manner));
  underWay = turn;
  return turn.finally(() => {
    if (underWay === turn) underWay = undefined;
  });
}

/**
 * @param {object} action
 * @param {Manner} manner
 */
async function perform(action, { on, verb = "Change it", doing = "Saving…", saved, failed }) {
  const view = on?.();
  const order = { action, puzzle: view && { pack: view.pack, id: view.id, version: view.version } };
  clearToast();
  let reply = await send({ ...order, agreed: false }, doing);
  if (reply.refusal === "ask") {
    setStatus("");
    if (!(await confirmed(verb, reply.facts, reply.losses))) return false;
    reply = await send({ ...order, agreed: true }, doing);
  }
  if (!reply.refusal) saved?.();
  await checkFiles();
  await refresh();
  setStatus(reply.refusal ? "Not saved" : "Saved");
  if (!reply.refusal) report(reply.answer, reply.warnings);
  else if (reply.refusal === "failed") (failed ?? ((message) => toast("error", message)))(reply.message);
  else toast("warning", STALE, failed ? [] : [STALE_HELP]);
  return !reply.refusal;
}

/**
 * @param {object} order
 * @param {string} doing
 */
async function send(order, doing) {
  setStatus(doing);
  const watch = setInterval(checkFiles, PROGRESS_POLL);
  const reply = await post("do", order);
  clearInterval(watch);
  return reply;
}

/**
 * @param {Outcome} outcome
 * @param {string[]} warnings
 */
function report({ said, notes }, warnings) {
  toast(warnings.length > 0 ? "warning" : "news", said, [...notes, ...warnings]);
}
