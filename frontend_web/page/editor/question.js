// The page's one dialog. Names of files go into it, so all is set as text.

import { find } from "../ui.js";

const dialog = find("#question", HTMLDialogElement);

/** Ends the last question, unless it has had its answer. @type {(label?: string) => void} */
let answer = () => {};

// This event comes late, when the next question may be open already.
dialog.onclose = () => dialog.open || answer();

/**
 * Resolves to the label that was chosen, or to nothing if the user cancels or another question comes.
 * @param {string} title
 * @param {string} note
 * @param {[label: string, detail?: string][]} answers
 * @returns {Promise<string | undefined>}
 */
export function ask(title, note, answers) {
  answer();
  const buttons = answers.map(([label, detail = ""]) => {
    const button = document.createElement("button");
    button.append(label, Object.assign(document.createElement("small"), { textContent: detail }));
    button.onclick = () => {
      answer(label);
      dialog.close();
    };
    return button;
  });
  find("#question-title", HTMLElement).textContent = title;
  find("#question-note", HTMLElement).textContent = note;
  find("#answers", HTMLElement).replaceChildren(...buttons);
  dialog.showModal();
  return new Promise((resolve) => (answer = resolve));
}
