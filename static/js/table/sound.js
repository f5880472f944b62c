// The table's sounds, made with Web Audio. Nothing plays before a tap, or with the switch off.
import { all } from "../page.js";
import { painted } from "../scheduling.js";

/** @typedef {[semitones: number, start: number, length: number]} Note From middle C, in seconds. */

/** @type {(semitones: number[], gap: number, last: number) => Note[]} */
const run = (semitones, gap, last) =>
  semitones.map((note, n) => [note, n * gap, n === semitones.length - 1 ? last : 2 * gap]);

/** @type {Record<string, Note[]>} */
const FIGURES = {
  chime: run([19, 24], 0.12, 0.5),
  euchre: run([7, 3, 0], 0.16, 0.5),
  march: run([0, 4, 7, 12], 0.11, 0.5),
  "lone-march": run([0, 4, 7, 12, 16, 19], 0.1, 0.6),
  win: [...run([0, 4, 7, 12, 7, 12], 0.12, 0.7), [16, 0.6, 0.7], [19, 0.6, 0.7]],
  loss: run([4, 7, 12], 0.2, 0.6),
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer} */
let noise;
let tapped = false;

const [soundSwitch] = /** @type {HTMLInputElement[]} */ (all("#menu [name$=sound]"));
const wanted = () => soundSwitch.checked;

/** Make the context. That can block for a tenth of a second, so it isn't left to the first tap. */
function prepare() {
  if (audio || !wanted()) return;
  audio = new AudioContext();
  noise = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
}

/** Safari starts a context only during a tap, and stops it again whenever the phone sleeps. */
function wake() {
  if (!wanted()) return;
  prepare();
  tapped = true;
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

/**
 * Play the source through a quick rise and a fall.
 * @param {AudioScheduledSourceNode} source
 * @param {{ start: number, length: number, volume: number, through?: AudioNode }} shape
 */
function sound(source, { start, length, volume, through }) {
  const { context } = source;
  const at = context.currentTime + start;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
  (through ? source.connect(through) : source).connect(envelope).connect(context.destination);
  source.start(at);
  source.stop(at + length);
}

/** A burst of noise round one pitch. @type {(hertz: number, start: number, volume: number) => void} */
function flick(hertz, start, volume) {
  if (!audio) return;
  const through = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
  sound(new AudioBufferSourceNode(audio, { buffer: noise }), {
    start,
    length: 0.07,
    volume,
    through,
  });
}

/**
 * Play a sound, once the move that it goes with has been painted.
 * @param {string} name One of `Sound` in euchre3/features/table/scene.py.
 */
export async function play(name) {
  if (!tapped || !audio || audio.state === "closed" || !wanted()) return;
  await painted();
  if (name === "snap") flick(2200, 0, 0.5);
  if (name === "riffle") for (let n = 0; n < 14; n++) flick(1800 + 90 * n, 0.045 * n, 0.22);
  if (name === "knock") {
    for (const start of [0, 0.13]) {
      sound(new OscillatorNode(audio, { frequency: 190 }), { start, length: 0.08, volume: 0.4 });
      flick(600, start, 0.5);
    }
  }
  for (const [semitones, start, length] of FIGURES[name] ?? []) {
    const frequency = 261.63 * 2 ** (semitones / 12);
    sound(new OscillatorNode(audio, { type: "triangle", frequency }), {
      start,
      length,
      volume: 0.16,
    });
  }
}

addEventListener("click", wake, { capture: true });
soundSwitch.addEventListener("change", wake);
if (navigator.userActivation?.hasBeenActive) wake();
else setTimeout(prepare);
