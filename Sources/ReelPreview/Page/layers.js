// The tree of layers, and the one that is selected.
import * as player from "./player.js"
import {ask, byId, element} from "./support.js"

const tree = byId("tree")

let scene = null
let isAsking = false
let isStale = false

/** The row's index, or undefined. */
export let selected

/** Each row's layer at the time shown. */
export let shown = []
export const events = new EventTarget()

export function load(facts) {
  const before = scene?.rows[selected]
  const isSame = row => row && row.id === before.id && row.type === before.type
  scene = facts
  shown = []
  tree.replaceChildren(...scene.rows.map(makeRow))
  // An edit may have moved it.
  const index = !before ? -1 : isSame(scene.rows[selected]) ? selected : before.id ? scene.rows.findIndex(isSame) : -1
  select(index < 0 ? undefined : index)
}

export function select(index) {
  tree.children[selected]?.setAttribute("aria-selected", false)
  selected = index
  const row = scene.rows[index]
  tree.children[index]?.setAttribute("aria-selected", true)
  tree.children[index]?.scrollIntoView({block: "nearest"})
  tree.setAttribute("aria-activedescendant", row ? `row-${index}` : "")
  byId("selection").textContent = row ? row.id ?? row.type : "Layer"
  byId("place").textContent = row ? `${row.type} · ${row.place ?? "no file"}` : "Click the picture or a row to select one."
  refresh()
}

export async function sample() {
  const answer = await (await ask("layers", {time: player.time, selected})).json()
  if (answer.scene !== scene.number) return
  shown = answer.shown
  byId("values").replaceChildren(...answer.values.flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]))
  events.dispatchEvent(new Event("change"))
}

/** One request at a time, and one more if anything has changed meanwhile. */
async function refresh() {
  isStale = true
  if (isAsking) return
  isAsking = true
  while (isStale) {
    isStale = false
    await sample().catch(() => {})
  }
  isAsking = false
}

function makeRow(row, index) {
  const share = seconds => 100 * Math.min(1, Math.max(0, (seconds - scene.start) / (scene.duration || 1)))
  const bars = row.stretches.filter(([from, to]) => to >= scene.start && from <= scene.start + scene.duration).map(([from, to]) => {
    const bar = element("i")
    Object.assign(bar.style, {left: `${share(from)}%`, width: `${share(to) - share(from)}%`})
    return bar
  })
  const name = element("span", {class: "name"}, row.id ?? row.type, row.id ? element("small", {}, row.type) : "")
  name.style.setProperty("--depth", row.depth)
  const attributes = {id: `row-${index}`, class: "track", role: "treeitem", "aria-level": row.depth + 1, "aria-selected": false}
  const item = element("div", attributes, name, element("span", {class: "bars"}, ...bars))
  item.addEventListener("click", () => select(index))
  return item
}

tree.addEventListener("keydown", event => {
  const last = tree.children.length - 1
  const wanted = {ArrowDown: (selected ?? -1) + 1, ArrowUp: (selected ?? 1) - 1, Home: 0, End: last}[event.key]
  if (wanted === undefined || last < 0) return
  event.preventDefault()
  select(Math.min(last, Math.max(0, wanted)))
})
player.events.addEventListener("frame", () => selected !== undefined && refresh())
