// The drawing pad. Python prepares and reads each picture: see docs/_scenes/handwriting.py.

import { call, onStatus } from "../python/client.js";
import { Answer } from "./answer.js";
import { fromPixels, openFile } from "./pictures.js";
import { Sheet } from "./sheet.js";

const INVITATION = "Write a digit or a number, large and upright.";

/** @typedef {() => Promise<CanvasRenderingContext2D | undefined>} Source */

/** Bring a pad to life. Its figure is optional. @param {HTMLElement} pad */
export function mountPad(pad) {
  /** @param {string} selector @returns {any} */
  const part = (selector) => pad.querySelector(selector);
  const [progress, retry, picker] = ["progress", "[data-do=retry]", "input"].map(part);
  const answer = new Answer(pad);
  const sheet = new Sheet(part("canvas"), () => request(), 0.045);

  /** @type {{source?: Source}} The reader's latest wish. Answers to earlier ones are dropped. */
  let wanted = {};
  /** @type {any} The last reading. Lifting the pen changes no pixel, so it needs no other. */
  let last;
  let samples = 0;
  let whenEmpty = INVITATION;

  /** Read the sheet, after filling it from `source` if there is one. @param {Source} [source] */
  async function request(source) {
    wanted = { source };
    whenEmpty = INVITATION;
    pad.classList.add("used");
    if (pad.ariaBusy) return; // one call at a time; the loop below will pick this up
    pad.ariaBusy = "true";
    retry.hidden = true;
    const stopListening = onStatus((status) => {
      progress.hidden = status.state !== "loading";
      progress.value = status.progress;
      if (status.state === "loading") answer.say(status.message);
    });
    try {
      for (let done; done !== wanted;) {
        done = wanted;
        await fulfil(done);
      }
    } catch (error) {
      answer.say(/** @type {Error} */ (error).message);
      retry.hidden = false;
    } finally {
      stopListening();
      pad.ariaBusy = null;
    }
  }

  /** @param {typeof wanted} wish */
  async function fulfil(wish) {
    if (wish.source) {
      const picture = await wish.source();
      if (wish !== wanted) return;
      sheet.replace(picture);
    }
    if (sheet.empty) {
      answer.say(whenEmpty);
      if (!answer.drawing) return; // an empty sheet is no reason to download Python
    }
    const { version } = sheet;
    if (last?.version !== version) {
      last = { version, ...(await call("_scenes.handwriting.read", sheet.pixels())) };
    }
    const { text, words, boxes, drawing } = last;
    if (wish !== wanted && !sheet.drawing) return;
    answer.draw(drawing);
    sheet.mark(sheet.drawing ? [] : boxes);
    pad.classList.add("answered");
    // Half a digit is no digit yet, and is nothing to complain about.
    if (sheet.drawing) answer.say("Reading as you draw…", text);
    else if (!sheet.empty) answer.say(words, text);
  }

  /** @param {File | undefined} file */
  function open(file) {
    if (!file) return;
    request(() =>
      openFile(file, Number(pad.dataset.mostPixels)).catch((error) => {
        whenEmpty = error.message;
        return undefined;
      }),
    );
  }

  part("[data-do=clear]").addEventListener("click", () => {
    sheet.replace();
    request();
  });
  const undo = () => sheet.undo() && request();
  part("[data-do=undo]").addEventListener("click", undo);
  // Drawing gives the pad the focus, so that the key does not reach an editor on the page.
  pad.tabIndex = -1;
  pad.addEventListener("pointerdown", () => pad.focus({ preventScroll: true }));
  pad.addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() !== "z" || event.shiftKey || !(event.ctrlKey || event.metaKey))
      return;
    event.preventDefault();
    undo();
  });
  part("[data-do=sample]").addEventListener("click", () => {
    const number = samples++;
    request(async () => fromPixels(await call("_scenes.handwriting.sample", { number })));
  });
  part("[data-do=photo]").addEventListener("click", () => picker.click());
  retry.addEventListener("click", () => request(wanted.source));
  picker.addEventListener("change", () => {
    open(picker.files[0]);
    picker.value = ""; // or picking the same file again would do nothing
  });
  pad.addEventListener("dragover", (event) => event.preventDefault());
  pad.addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  pad.classList.add("ready");
}
