// Brings elements up to date in place, so that a button stays under the finger and keeps the focus.

const template = document.createElement("template")
const filled = new WeakMap()

function parse(html) {
  template.innerHTML = html
  return [...template.content.childNodes]
}

function mend(parent, node, model) {
  if (!node) return parent.append(model)
  if (node.isEqualNode(model)) return
  if (node.nodeName !== model.nodeName || !node.attributes) return node.replaceWith(model)
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name)
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value)
  const models = [...model.childNodes]
  models.forEach((child, index) => mend(node, node.childNodes[index], child))
  while (node.childNodes.length > models.length) node.lastChild.remove()
}

// `items` is a list of HTML elements, as text.
export function fill(parent, items) {
  const earlier = filled.get(parent) ?? []
  items.forEach((html, index) => html === earlier[index] || mend(parent, parent.children[index], parse(html)[0]))
  while (parent.children.length > items.length) parent.lastElementChild.remove()
  filled.set(parent, items)
}

export function write(parent, html) {
  if (filled.get(parent) !== html) parent.innerHTML = html
  filled.set(parent, html)
}
