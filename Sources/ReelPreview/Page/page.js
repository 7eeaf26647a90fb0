// Follows the program's state, and hands it to the parts of the page.
import * as footage from "./footage.js"
import * as layers from "./layers.js"
import * as player from "./player.js"
import * as settings from "./settings.js"
import * as stage from "./stage.js"
import {announce, ask, byId, element} from "./support.js"

/** In milliseconds: between two looks at the state, and while the program does not answer. */
const [interval, retryInterval] = [80, 1000]

let version
let sceneNumber

function show(content) {
  const {scene} = content
  document.title = `${content.name} · retroreel`
  byId("name").textContent = content.name
  byId("problems").replaceChildren(...content.problems.map(makeProblem))
  settings.load(content)
  if (!scene || scene.number === sceneNumber) return
  sceneNumber = scene.number
  byId("facts").textContent = `${scene.pixels.join(" × ")} px · ${+scene.duration.toFixed(2)} s · ${+scene.fps.toFixed(2)} fps`
  for (const part of [stage, player, layers, footage]) part.load(scene)
}

async function follow() {
  const state = await ask("state", {version}).then(response => response.json()).catch(() => null)
  setTimeout(follow, state ? interval : retryInterval)
  if (!state) return announce("The preview has stopped")
  version = state.version
  if (state.content) show(state.content)
  settings.showExport(state.export)
}

document.addEventListener("keydown", event => {
  const {target, key} = event
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("textarea, select, input:not([type=range])")) return
  const frames = event.shiftKey ? 10 : 1
  const action = {
    " ": target.matches("button, a") ? undefined : () => player.play(),
    ArrowLeft: () => player.step(-frames),
    ArrowRight: () => player.step(frames),
    Escape: () => layers.selected !== undefined && layers.select(undefined),
    c: stage.copyPlace,
  }[key]
  if (!action) return
  event.preventDefault()
  action()
})

follow()

/** The message wraps. The excerpt does not, so that its marks stay under their words. */
function makeProblem({severity, text}) {
  const [message, ...excerpt] = text.split("\n")
  return element("pre", {role: severity === "note" ? "note" : "alert", class: severity}, message, element("samp", {}, excerpt.join("\n")))
}
