// The clock, and the frames that follow it.
import {announce, ask, byId} from "./support.js"

/** A frame that has taken this many milliseconds is given up when the author scrubs on. */
const patience = 150

const canvas = document.querySelector("canvas")
const slider = byId("time")
const client = Math.random().toString(36).slice(2)

let scene = null
let playing = null // when it began, by the page's clock, and the scene's time then
let shown = {} // the scene and the time that the canvas holds
let pending = null
let turn = 0

export let time = 0
export const events = new EventTarget()

export function load(facts) {
  const isFirst = !scene
  scene = facts
  slider.min = scene.start
  slider.max = scene.start + scene.duration
  slider.disabled = byId("toggle").disabled = scene.duration === 0
  if (scene.duration === 0) play(false)
  show(isFirst ? scene.start : time)
  if (isFirst) play(!matchMedia("(prefers-reduced-motion: reduce)").matches)
}

export function play(isOn = !playing) {
  playing = isOn && scene?.duration > 0 ? {since: performance.now(), from: time} : null
  byId("toggle").setAttribute("aria-label", playing ? "Pause" : "Play")
}

export function step(frames) {
  if (!scene) return
  play(false)
  show(scene.start + (Math.round((time - scene.start) * scene.fps) + frames) / scene.fps)
}

export function seek(wanted) {
  play(false)
  show(wanted)
}

function show(wanted) {
  time = Math.min(Math.max(wanted, scene.start), scene.start + scene.duration)
  slider.value = time
  byId("clock").textContent = `${time.toFixed(2)} s · frame ${Math.round((time - scene.start) * scene.fps)}`
  byId("tree").style.setProperty("--played", `${100 * (time - scene.start) / (scene.duration || 1)}%`)
  fetchFrame()
}

async function fetchFrame() {
  const holds = frame => frame?.scene === scene.number && frame.time === time
  if (pending ? holds(pending) || playing || performance.now() - pending.since < patience : holds(shown)) return
  const request = (pending = {scene: scene.number, time, since: performance.now()})
  try {
    const parameters = {time, from: shown.time, scene: shown.scene, client, turn: ++turn, playing: playing ? 1 : undefined}
    const response = await ask("frame", parameters)
    const bytes = new Uint8ClampedArray(await response.arrayBuffer())
    if (pending !== request) return
    const [number, x, y, width, height] = (response.headers.get("X-Patch") ?? "").split(" ").map(Number)
    // A frame of a scene that the page has yet to hear of is asked for again.
    if (number === scene.number) {
      if (canvas.width !== scene.pixels[0] || canvas.height !== scene.pixels[1]) [canvas.width, canvas.height] = scene.pixels
      if (width > 0) canvas.getContext("2d").putImageData(new ImageData(bytes, width, height), x, y)
      shown = {scene: number, time: request.time}
      events.dispatchEvent(new Event("frame"))
    }
    pending = null
  } catch (error) {
    if (pending !== request) return
    // It stays pending, so the same frame is not tried again and again.
    play(false)
    announce(error.message)
  }
}

function tick(now) {
  if (playing) {
    // In the scene's seconds: forwards, the rest at the end, and then perhaps back.
    const turn = scene.duration + scene.hold * scene.speed
    const lap = turn + (scene.bounces ? scene.duration : 0)
    const run = (playing.from - scene.start + Math.max(0, now - playing.since) / 1000 * scene.speed) % lap
    const passed = Math.min(run < turn ? run : lap - run, Math.max(0, scene.duration - 0.5 / scene.fps))
    show(scene.start + Math.floor(passed * scene.fps) / scene.fps)
  } else if (scene) {
    fetchFrame()
  }
  requestAnimationFrame(tick)
}

byId("toggle").addEventListener("click", () => play())
slider.addEventListener("input", () => seek(slider.valueAsNumber))
requestAnimationFrame(tick)
