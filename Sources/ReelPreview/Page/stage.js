// The picture's size and ground, and the pointer on it.
import * as layers from "./layers.js"
import {byId, copy} from "./support.js"

const picture = byId("picture")
const overlay = picture.querySelector("svg")

/** A small picture is fitted up to this many times its size in points. */
const largestFit = 3

/** A press that moves by more pixels than this is a drag. */
const clickReach = 4

let scene = null
let press = null

/** Where the pointer is, and what was last clicked or dragged out: one or two points of the scene. */
let hovered = null
let marked = null

export const events = new EventTarget()

export function load(facts) {
  scene = facts
  picture.hidden = false
  overlay.setAttribute("viewBox", `0 0 ${scene.size.join(" ")}`)
  resize()
}

export function copyPlace() {
  if (hovered ?? marked) copy(byId("pointer").textContent)
}

function resize() {
  if (!scene) return
  const room = byId("stage").getBoundingClientRect()
  const fitted = Math.min((room.width - 50) / scene.size[0], (room.height - 50) / scene.size[1], largestFit)
  const isActual = byId("zoom").querySelector(":checked").value === "actual"
  const [width, height] = isActual ? scene.pixels.map(side => side / devicePixelRatio) : scene.size.map(side => side * fitted)
  Object.assign(picture.style, {width: `${width}px`, height: `${height}px`})
}

export function apply([a, b, c, d, e, f, g, h, i], [x, y]) {
  const depth = g * x + h * y + i
  return [(a * x + b * y + c) / depth, (d * x + e * y + f) / depth]
}

/** The adjugate, which for a projective map serves as the inverse. */
function inverse([a, b, c, d, e, f, g, h, i]) {
  return [e * i - f * h, c * h - b * i, b * f - c * e, f * g - d * i, a * i - c * g, c * d - a * f, d * h - e * g, b * g - a * h, a * e - b * d]
}

/** The rectangle between two points. */
export function span([from, to]) {
  return [0, 1].map(axis => Math.min(from[axis], to[axis])).concat([0, 1].map(axis => Math.abs(to[axis] - from[axis])))
}

function placeOf(event) {
  const box = picture.getBoundingClientRect()
  return [(event.clientX - box.left) / box.width * scene.size[0], (event.clientY - box.top) / box.height * scene.size[1]]
}

/** The front one that draws something there. A second click takes the next one behind it. */
function layerAt(point) {
  const under = [...layers.shown.keys()].reverse().filter(index => {
    const layer = layers.shown[index]
    return layer.isVisible && apply(inverse(layer.transform), point).every((value, axis) => value >= 0 && value <= layer.size[axis])
  })
  const inked = under.filter(index => layers.shown[index].hasInk)
  const choices = inked.length ? inked : under
  const isAgain = marked?.length === 1 && Math.hypot(marked[0][0] - point[0], marked[0][1] - point[1]) < 2
  return choices[isAgain ? (choices.indexOf(layers.selected) + 1) % choices.length : 0]
}

function draw() {
  const layer = layers.shown[layers.selected]
  const [width, height] = layer?.size ?? []
  const corners = layer ? [[0, 0], [width, 0], [width, height], [0, height]].map(corner => apply(layer.transform, corner)) : []
  byId("outline").setAttribute("points", corners.flat().every(Number.isFinite) ? corners.join(" ") : "")

  const box = marked?.length === 2 ? span(marked) : [0, 0, 0, 0]
  for (const [index, name] of ["x", "y", "width", "height"].entries()) byId("marquee").setAttribute(name, box[index])

  const points = (marked?.length === 2 ? marked : hovered ?? marked)?.map(point => (layer ? apply(inverse(layer.transform), point) : point))
  const numbers = points?.length === 2 ? span(points) : points?.[0]
  byId("pointer").textContent = numbers?.every(Number.isFinite) ? `[${numbers.map(Math.round).join(", ")}]` : "–"
}

picture.addEventListener("pointerdown", event => {
  picture.setPointerCapture(event.pointerId)
  press = {event, isDrag: false}
})
picture.addEventListener("pointermove", event => {
  hovered = [placeOf(event)]
  if (press) press.isDrag ||= Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > clickReach
  if (press?.isDrag) marked = [placeOf(press.event), placeOf(event)]
  draw()
})
picture.addEventListener("pointerup", async event => {
  const isClick = press && !press.isDrag
  const point = placeOf(event)
  if (press) events.dispatchEvent(new CustomEvent("mark", {detail: isClick ? [point] : marked}))
  press = null
  if (!isClick) return
  if (!event.shiftKey) {
    await layers.sample().catch(() => {})
    layers.select(layerAt(point))
  }
  marked = [point]
  draw()
})
picture.addEventListener("pointerleave", () => {
  hovered = null
  draw()
})
layers.events.addEventListener("change", draw)
byId("copy-pointer").addEventListener("click", copyPlace)
byId("ground").addEventListener("change", event => (picture.dataset.ground = event.target.value))
byId("zoom").addEventListener("change", resize)
new ResizeObserver(resize).observe(byId("stage"))
