// A match's last round is measured after its end sheet is made, so the sheet asks for the figure.
import { $, on } from "./page.js";

const LONGEST_MS = 15_000;

async function ask(line, pause) {
  if (!line.isConnected) return;
  const answer = !document.hidden && (await fetch(line.dataset.ask).catch(() => {}));
  if (answer?.status === 200) line.innerHTML = await answer.text();
  else setTimeout(ask, pause, line, Math.min(2 * pause, LONGEST_MS));
}

let asked;
function look() {
  const line = $("#strength[data-ask]");
  if (line && line !== asked) ask((asked = line), 500);
}
on("table:shown", look);
look();
