// Banning a word, which reaches beyond the puzzle in hand and so always asks.
import { confirmed } from "./base/dialogs.js";
import { act } from "./changes.js";

/** @param {string} word */
export async function ban(word) {
  const facts = [
    `${word} goes into bans.txt, and no puzzle is made with it again.`,
    "Queued puzzles that have it are refilled round it, or else replaced, and lose any approval. Published ones stay.",
  ];
  if (await confirmed(`Ban ${word}`, facts)) await act({ do: "ban", word }, { doing: "Banning…" });
}
