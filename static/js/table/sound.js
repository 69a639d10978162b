// Lyd. Each sound is made here, so there is nothing to download.
import { chosen, on, table } from "./page.js";

// Each note is its pitch in hertz, or 0 for the rustle of a card, and when it begins.
const SOUNDS = {
  card: [[0, 0]],
  deal: [0, 1, 2, 3, 4, 5].map((card) => [0, card * 0.07]),
  bid: [[440, 0]],
  trump: [[0, 0], [196, 0.05]],
  good: [[0, 0], [659, 0.15], [880, 0.27]],
  bad: [[0, 0], [330, 0.15], [262, 0.3]],
  won: [[523, 0], [659, 0.14], [784, 0.28], [1047, 0.46]],
  lost: [[392, 0], [349, 0.2], [294, 0.4]],
};

let audio;
let rustle;
let heard;

// A browser lets sound begin only in answer to a press.
function wake() {
  if (!chosen("sound")) return;
  audio ||= new AudioContext();
  audio.resume();
  if (rustle) return;
  rustle = audio.createBuffer(1, 1024, 8000);
  rustle.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() - 0.5));
}

function play(name) {
  if (!audio || !chosen("sound")) return;
  for (const [frequency, delay] of SOUNDS[name] || []) {
    const [begins, lasts] = [audio.currentTime + delay, frequency ? 0.45 : 0.09];
    const source = frequency ? audio.createOscillator() : audio.createBufferSource();
    if (frequency) source.frequency.value = frequency;
    else source.buffer = rustle;
    const volume = audio.createGain();
    volume.gain.setValueAtTime(0.001, begins);
    volume.gain.exponentialRampToValueAtTime(frequency ? 0.12 : 0.35, begins + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, begins + lasts);
    source.connect(volume).connect(audio.destination);
    source.start(begins);
    source.stop(begins + lasts);
  }
}

for (const type of ["click", "touchend", "keydown"]) on(type, wake, true);
on("change", ({ target }) => target.name === "sound" && play("good")); // its click has woken it
on("table:leaving", () => (heard = table().dataset.phase === "match-over" && table().dataset.sound));
on("table:shown", () => table().dataset.sound !== heard && play(table().dataset.sound));
