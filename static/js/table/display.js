// Visning. A choice shows at once, and is sent until the server has it.
import { $, chosen, on, table } from "./page.js";
import { state } from "./requests.js";

const fields = [...document.querySelectorAll("#display :is([type=checkbox], [type=radio])")];
const wordOf = (field) => (field.type === "radio" ? field.value : field.name);
const words = () => fields.filter((field) => field.checked).map(wordOf).join(" ");
const was = $("#display [name=was]");
let sent;

function paint() {
  document.documentElement.dataset.theme = $("#display [name=theme]:checked").value;
  document.documentElement.toggleAttribute("data-four-colours", chosen("four_colours"));
}

function send() {
  if (!state.unsaved || state.changing) return;
  sent = words();
  htmx.trigger("#display-form", "submit");
}

// The server's word is last, since another tab may have chosen something too.
function follow() {
  if (state.unsaved) return;
  was.value = table().dataset.choices;
  for (const field of fields) field.checked = was.value.split(" ").includes(wordOf(field));
  paint();
}

on("change", ({ target }) => {
  if (!fields.includes(target)) return;
  paint();
  state.unsaved = true;
  send();
});

on("htmx:configRequest", ({ detail }) => {
  const { phase, shown } = table().dataset;
  if (detail.elt.id === "display-form" && phase === "wait") detail.parameters.vist = shown;
});

on("table:frames", ({ detail: frames }) => {
  table().dataset.choices = frames.content.firstElementChild.dataset.choices;
});

on("table:idle", ({ detail: { cause, ok } }) => {
  if (ok && cause === "visning") {
    was.value = sent;
    state.unsaved = sent !== words();
  }
  if (!ok) return;
  follow();
  send();
});

follow(); // a browser may have put back what the fields showed before a reload
