// The recording's own timeline, and the lines of `edits` for what is dragged out on it and on the picture.
import * as player from "./player.js"
import * as stage from "./stage.js"
import {announce, ask, byId, copy, element} from "./support.js"

const strip = byId("footage")
const film = strip.querySelector("canvas")

/** In pixels: a press that moves further is a drag, and the ruler's labels are at least this far apart. */
const [clickReach, tickDistance] = [4, 64]

let footage = null
let thumbnails = []
let press = null

/** The seconds, and the one or two points in the file's pixels, that were last marked. */
let range = null
let points = null

export function load(scene) {
  const before = footage
  footage = scene.footage
  byId("footage-track").hidden = byId("edits-section").hidden = !footage
  if (!footage) return
  byId("edit-bars").replaceChildren(...makeBars(footage.edits))
  const fetched = [ask("activity", {}).then(response => response.json()).then(({idle}) => byId("idle").replaceChildren(...idle.map(during => place(element("i", {title: "Idle"}), during))))]
  if (before?.version !== footage.version) fetched.push(fetchThumbnails())
  Promise.all(fetched).catch(error => announce(error.message))
  draw()
}

async function fetchThumbnails() {
  const [width, height] = footage.thumbnail
  const bytes = new Uint8ClampedArray(await (await ask("filmstrip", {})).arrayBuffer())
  const whole = new ImageData(bytes, width)
  thumbnails = await Promise.all(Array.from({length: whole.height / height}, (_, index) => createImageBitmap(whole, 0, index * height, width, height)))
  draw()
}

function place(node, [from, to]) {
  Object.assign(node.style, {left: `${100 * from / footage.length}%`, width: `${100 * (to - from) / footage.length}%`})
  return node
}

/** Each in the first lane that is free. */
function makeBars(edits) {
  const laneEnds = []
  const bars = edits.toSorted((a, b) => a.during[0] - b.during[0]).map(({name, during}) => {
    const free = laneEnds.findIndex(end => end <= during[0])
    const lane = free < 0 ? laneEnds.length : free
    laneEnds[lane] = Math.max(during[1], during[0] + footage.length / 100)
    const bar = place(element("i", {class: name, title: `${name} ${during.map(seconds).join("..")}`}, name), during)
    bar.style.top = `${lane * 17}px`
    return bar
  })
  byId("edit-bars").style.height = `${Math.min(laneEnds.length, 5) * 17}px`
  return bars
}

function draw() {
  if (!footage) return
  const width = strip.clientWidth
  const step = [0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 300, 1800].find(step => step / footage.length * width >= tickDistance) ?? footage.length
  byId("ruler").replaceChildren(...Array.from({length: Math.ceil(footage.length / step)}, (_, index) =>
    place(element("span", {}, `${seconds(index * step)} s`), [index * step, Math.min((index + 1) * step, footage.length)])))
  const [cellWidth, height] = footage.thumbnail
  Object.assign(film, {width: Math.round(width * height / film.clientHeight), height})
  for (let x = 0; x < film.width && thumbnails.length; x += cellWidth + 2) {
    const share = Math.min((x + cellWidth / 2) / film.width, 0.999)
    film.getContext("2d").drawImage(thumbnails[Math.floor(share * thumbnails.length)], x, 0)
  }
}

const seconds = time => +time.toFixed(1)

function fileTime() {
  const [begin, end, from, to] = footage.segments.findLast(([begin]) => begin <= player.time) ?? footage.segments[0]
  return from + (to - from) * Math.min(Math.max((player.time - begin) / (end - begin), 0), 1)
}

function seek(time) {
  const [begin, end, from, to] = footage.segments.find(segment => segment[3] > time) ?? footage.segments.at(-1)
  player.seek(begin + (end - begin) * Math.min(Math.max((time - from) / (to - from) || 0, 0), 1))
}

function showLines() {
  const during = range ? `, during: ${range.join("..")}` : ""
  const at = `at: ${seconds(fileTime())}`
  const lines = range ? [`cut: ${range.join("..")}`, `speed: 4${during}`, `caption: Text${during}`] : []
  if (points?.length === 1) lines.push(`tap: [${points[0].join(", ")}], ${at}`, `click: [${points[0].join(", ")}], ${at}`, `arrow: [${points[0].join(", ")}]${during}`)
  if (points?.length === 2) lines.push(...["zoom", "spotlight", "redact"].map(name => `${name}: [${stage.span(points).join(", ")}]${during}`))
  byId("edit-lines").replaceChildren(...lines.map(line => {
    const button = element("button", {class: "code", title: "Copy"}, `- {${line}}`)
    button.addEventListener("click", () => copy(button.textContent))
    return button
  }))
}

function timeOf(event) {
  const box = strip.getBoundingClientRect()
  return Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1) * footage.length
}

strip.addEventListener("pointerdown", event => {
  strip.setPointerCapture(event.pointerId)
  press = event
  seek(timeOf(event))
})
strip.addEventListener("pointermove", event => {
  if (!press || Math.abs(event.clientX - press.clientX) <= clickReach) return
  const ends = [press, event].map(timeOf).map(seconds).sort((a, b) => a - b)
  range = ends[0] < ends[1] ? ends : null
  place(byId("range"), ends)
  seek(timeOf(event))
  showLines()
})
strip.addEventListener("pointerup", () => (press = null))
stage.events.addEventListener("mark", async ({detail}) => {
  if (!footage) return
  const map = await (await ask("placement", {time: player.time})).json()
  points = detail.map(point => stage.apply(map, point).map((value, axis) => Math.round(Math.min(Math.max(value, 0), footage.size[axis]))))
  showLines()
})
player.events.addEventListener("frame", () => footage && place(byId("playhead"), [fileTime(), fileTime()]))
new ResizeObserver(draw).observe(strip)
