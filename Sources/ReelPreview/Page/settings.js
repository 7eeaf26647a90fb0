// Variables, the appearance and the language; the command that matches them; and exports.
import * as player from "./player.js"
import {announce, ask, byId, copy, element} from "./support.js"

let content = null
let lastExport = null

/** What the controls were made for. They are kept while that stays, and with them the focus. */
let declared = ""

/** By key, each as YAML. */
let changes = new Map()
let sending = Promise.resolve()

export function load(state) {
  const isFirst = !content
  content = state
  if (isFirst) {
    changes = new Map(content.settings.map(setting => setting.split(/=(.*)/s, 2)))
    byId("format").replaceChildren(...content.formats.map(([name]) => element("option", {value: name}, name === "png" ? "PNG, of this time" : name.toUpperCase())))
  }
  const names = content.variables.map(variable => `vars.${variable.name}`)
  const gone = [...changes.keys()].filter(key => key.startsWith("vars.") && !names.includes(key))
  if (gone.length) change(gone[0], undefined)
  const wanted = JSON.stringify([content.variables, ...["appearance", "language"].map(key => (changes.has(key) ? null : content.scene?.[key]))])
  if (wanted !== declared && !byId("controls").contains(document.activeElement)) {
    declared = wanted
    makeControls()
  }
  showCommand()
}

export function showExport(status) {
  if (JSON.stringify(status) === lastExport) return
  lastExport = JSON.stringify(status)
  const line = byId("exported")
  if (status?.byteCount === undefined) return line.replaceChildren(status ? status.failure ?? `Exporting… ${Math.round(100 * status.progress)}%` : "")
  const size = status.byteCount < 1e6 ? `${(status.byteCount / 1e3).toFixed(1)} KB` : `${(status.byteCount / 1e6).toFixed(2)} MB`
  const name = fileName(status.format)
  line.replaceChildren(element("a", {href: "download", download: name}, `Download ${name}`), ` · ${size}`)
}

function fileName(format) {
  const stem = content.name.replace(/\/+$/, "").split("/").pop().replace(/\.[^.]*$/, "")
  const name = `${stem}.${content.formats.find(([name]) => name === format)[1]}`
  // A recording must not be named as its own output.
  return content.name.endsWith(name) ? `export-${name}` : name
}

function assignments() {
  return [...changes].map(([key, value]) => `${key}=${value}`)
}

function change(key, value) {
  if (value === undefined) changes.delete(key)
  else changes.set(key, value)
  showCommand()
  const set = assignments().join("\n")
  // In order, and of several that wait only the last.
  sending = sending.then(() => set === assignments().join("\n") && ask("settings", {set}, "POST")).catch(error => announce(error.message))
}

function limits() {
  return Object.fromEntries(["width", "maxBytes"].map(key => [key, byId(key).value.trim()]).filter(([, value]) => value))
}

function showCommand() {
  const format = byId("format").value
  const name = fileName(format)
  const choice = format === "png" ? ["--at", +player.time.toFixed(3)] : name.endsWith(`.${format}`) ? [] : ["--format", format]
  const words = [...content.command, ...assignments().flatMap(setting => ["--set", setting]), ...choice, ...Object.entries(limits()).flatMap(([key, value]) => [key === "width" ? "--width" : "--max-bytes", value]), "-o", name].map(String)
  byId("command").textContent = words.map(word => (/^[\w./=:@%+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ")
  byId("reset").hidden = changes.size === 0
}

function makeControls() {
  const rows = [
    ...content.variables.map(variable => [variable.name, variableControl(variable)]),
    ["appearance", bind("appearance", element("select", {}, element("option", {}, "light"), element("option", {}, "dark")), content.scene?.appearance)],
    ["language", bind("language", element("input", {type: "text", placeholder: "such as de or zh-Hans"}), content.scene?.language, text => text.trim() || undefined)],
  ]
  byId("controls").replaceChildren(...rows.flatMap(([name, control], index) => {
    (control.querySelector("input") ?? control).id = `control-${index}`
    return [element("label", {for: `control-${index}`}, name), control]
  }))
}

/** Text that YAML could take for anything else goes in quotes. */
function asYAML(text) {
  return /^[\p{L}#][\p{L}\p{N} *.!?%/-]*$/u.test(text) && text === text.trim() && text !== "null" ? text : JSON.stringify(text)
}

function variableControl({name, kind, value, hex}) {
  const key = `vars.${name}`
  switch (kind) {
    case "boolean": {
      const box = element("input", {type: "checkbox"})
      box.checked = (changes.get(key) ?? value) === "true"
      box.addEventListener("change", () => change(key, String(box.checked)))
      return box
    }
    case "number":
      return bind(key, element("input", {type: "number", step: "any"}), value, text => text || undefined)
    case "yaml":
      return bind(key, element("textarea", {rows: value.length > 24 ? 3 : 1, spellcheck: false}), value, text => text.replaceAll("\n", " "))
    case "color": {
      const field = bind(key, element("input", {type: "text", spellcheck: false}), value, asYAML)
      const picker = element("input", {type: "color", value: hex, "aria-label": `${name} picker`})
      picker.addEventListener("input", () => change(key, (field.value = picker.value)))
      field.addEventListener("change", () => /^#[0-9a-f]{6}$/i.test(field.value) && (picker.value = field.value))
      return element("div", {class: "line"}, field, picker)
    }
    default:
      return bind(key, element("input", {type: "text"}), value, asYAML)
  }
}

function bind(key, control, own, encode = text => text) {
  const changed = changes.get(key)
  control.value = (encode === asYAML && changed?.startsWith('"') ? JSON.parse(changed) : changed) ?? own ?? ""
  control.addEventListener("change", () => change(key, encode(control.value)))
  return control
}

byId("reset").addEventListener("click", () => {
  changes.clear()
  declared = ""
  change("", undefined)
})
for (const id of ["format", "width", "maxBytes"]) byId(id).addEventListener("input", showCommand)
byId("copy-command").addEventListener("click", () => {
  showCommand()
  copy(byId("command").textContent)
})
byId("export").addEventListener("click", () => {
  sending.then(() => ask("export", {format: byId("format").value, time: player.time, ...limits()}, "POST")).catch(error => announce(error.message))
})
