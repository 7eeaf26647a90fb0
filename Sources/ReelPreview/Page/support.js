export const byId = id => document.getElementById(id)

/** Children that are strings become text, so nothing from a preset is ever read as markup. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value)
  made.append(...children)
  return made
}

export async function ask(path, parameters, method = "GET") {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined)
  const response = await fetch(`${path}?${new URLSearchParams(given)}`, {method})
  if (!response.ok) throw new Error(await response.text())
  return response
}

let statusTimer

export function announce(text) {
  byId("status").textContent = text
  clearTimeout(statusTimer)
  statusTimer = setTimeout(() => (byId("status").textContent = ""), 3000)
}

export function copy(text) {
  navigator.clipboard.writeText(text).then(() => announce("Copied"), () => announce("The browser did not allow copying"))
}
