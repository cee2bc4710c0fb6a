// Making more days, with a bar that shows how far it has come.
import { openDialog } from "../base/dialogs.js";
import { element, form } from "../base/dom.js";
import { addDays, capitalised, dateline } from "../base/wording.js";
import { act, pulse, pulses } from "../changes.js";

const USUAL_DAYS = 7;
const MOST_DAYS = 366;

/** @param {QueueView} view */
export function openGenerate({ today, runway }) {
  const last = today && (runway && runway.last >= today ? runway.last : addDays(today, -1));
  const limits = { min: "1", max: `${MOST_DAYS}`, value: `${USUAL_DAYS}` };
  const days = element("input", { type: "number", required: true, autofocus: true, ...limits });
  const until = () => last && addDays(last, days.valueAsNumber);
  const summary = element("p", { class: "message", role: "status" });
  const bar = element("progress", { hidden: true, "aria-label": "Packs made" });
  const start = element("button", { class: "pill strong" }, "Generate");

  function describe() {
    const end = days.validity.valid && until();
    const packs = end ? `Every missing day up to ${dateline(end)} is made.` : "Every missing pack is made.";
    summary.textContent = `${packs} No written pack changes.`;
  }

  function showProgress() {
    if (!pulse.progress || bar.hidden) return;
    bar.max = pulse.progress.total;
    bar.value = pulse.progress.done;
    summary.textContent = `Made ${pulse.progress.done} of ${pulse.progress.total}…`;
  }

  async function generate() {
    bar.hidden = false;
    start.disabled = true;
    const failed = (/** @type {string} */ message) => (summary.textContent = capitalised(message));
    if (await act({ do: "generate", until: until() }, { doing: "Generating…", failed })) dialog.close();
    bar.hidden = true;
    start.disabled = false;
  }

  const field = last && element("label", {}, "More days", days);
  const dialog = openDialog("Generate", "", form({}, generate, field, summary, bar, element("footer", {}, start)));
  days.addEventListener("input", describe);
  pulses.addEventListener("pulse", showProgress);
  dialog.addEventListener("close", () => pulses.removeEventListener("pulse", showProgress));
  describe();
}
