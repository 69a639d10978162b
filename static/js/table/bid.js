// The number between minus and plus. It stays through every swap, until a tip names another.
import { $, announce, on, table } from "./page.js";
import { state } from "./requests.js";

let offer; // the turn, and what the server put in the field
let edited;

function noteOffer() {
  const { address, rounds } = table().dataset;
  offer = [address, rounds, $("#bid")?.defaultValue, Boolean($("#bidding .tipped"))].join();
}

function keep({ aloud = true } = {}) {
  const field = $("#bid");
  edited = { offer, value: field.value };
  field.classList.remove("tipped");
  const warning = $("#overbid");
  const reached = Number(field.value) > Number($("#bidding").dataset.most);
  if (warning?.classList.toggle("reached", reached) && aloud) announce(warning.textContent);
}

on("input", ({ target }) => target.id === "bid" && keep());

on("table:step", ({ detail: step }) => {
  const field = $("#bid");
  field.value = Math.max(field.min, Math.min(13, Math.round(Number(field.value)) + step));
  announce(`Bud: ${field.value}`);
  keep();
});

on("table:shown", () => {
  if (!$("#bid")) return;
  noteOffer();
  if (state.cause === "tip" && $("#bidding .tipped")) edited = null;
  if (edited?.offer !== offer) return;
  $("#bid").value = edited.value;
  keep({ aloud: false }); // the warning was read when the number was chosen
});

noteOffer();
