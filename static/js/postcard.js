// Makes a PNG of the picture that euchre3/app/html/picture.py drew.
import { element } from "./page.js";

const PIXELS_PER_UNIT = 2;

/**
 * @param {SVGSVGElement} drawing
 * @returns {Promise<Blob>}
 */
export async function pngOf(drawing) {
  const { width, height } = drawing.viewBox.baseVal;
  const size = { width: width * PIXELS_PER_UNIT, height: height * PIXELS_PER_UNIT };
  // On its own, the drawing needs its size and the page's card art.
  const whole = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  for (const [name, pixels] of Object.entries(size)) whole.setAttribute(name, `${pixels}`);
  whole.removeAttribute("aria-label");
  whole.prepend(/** @type {Element} */ (document.querySelector(".sprite defs")).cloneNode(true));
  const markup = encodeURIComponent(new XMLSerializer().serializeToString(whole));
  const image = element("img", { src: `data:image/svg+xml,${markup}` });
  await image.decode();
  const canvas = element("canvas", size);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("No picture was made."))));
  });
}
