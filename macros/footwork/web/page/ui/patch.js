// Changing only what differs, since most of an answer is as it was and need not be laid out again.

/** These have a state that their markup does not show: typed text, or an animation to play. */
const MADE_AFRESH = "input, select, .fw-roll";

/**
 * Make a node's children like those of another, which gives up the ones that are needed.
 * @param {Node} node
 * @param {Node} model
 */
export function patch(node, model) {
  const old = [...node.childNodes];
  const wanted = [...model.childNodes];
  for (const extra of old.slice(wanted.length)) extra.remove();
  for (const [index, fresh] of wanted.entries()) {
    const child = old[index];
    if (!child) node.appendChild(fresh);
    else if (!isAlike(child, fresh)) child.replaceWith(fresh);
    else if (child instanceof Element && fresh instanceof Element) patchElement(child, fresh);
    else if (child.nodeValue !== fresh.nodeValue) child.nodeValue = fresh.nodeValue;
  }
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function isAlike(node, model) {
  return (
    node.nodeName === model.nodeName && !(model instanceof Element && model.matches(MADE_AFRESH))
  );
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function patchElement(element, model) {
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const name of model.getAttributeNames()) {
    const value = model.getAttribute(name) ?? "";
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  patch(element, model);
}
