// The sheet in which a member is added, changed or removed.

import { Form } from "../../calculator/form.js";
import { differences } from "../../calculator/saved.js";
import { houseFor } from "../../house/house.js";
import { ask } from "../../python/core.js";
import { openDialog } from "../../ui/dialog.js";
import { make, makeButton, one } from "../../ui/dom.js";
import { crowded, identity, MOST_LETTERS, MOST_MEMBERS, tidy, usable } from "./format.js";
import { party } from "./store.js";

/**
 * What was typed into a sheet that then closed unsaved, by whom it was for. It lasts for the visit.
 * @type {Map<string, Values>}
 */
const drafts = new Map();

/**
 * @param {HTMLTemplateElement} template the form for one kind of member
 * @param {string} game
 * @param {Member} [old] the member to change
 * @param {() => void} [onRemove]
 * @returns {HTMLDialogElement}
 */
export function edit(template, game, old, onRemove) {
  const { kind = "", label = "" } = template.dataset;
  const element = one(document.importNode(template.content, true), "form");
  const notice = make("div", { className: "fw-notice", role: "alert" });
  const save = make("button", { className: "fw-button fw-primary" }, "Save");
  const buttons = make("div", { className: "fw-buttons" }, save);
  element.append(notice, buttons);
  const title = old ? `Edit ${old.name}` : `New ${label.toLowerCase()}`;
  const dialog = openDialog(title, element);
  const whom = old ? identity(old) : `${game} ${kind}`;
  const form = new Form(element, () => {
    notice.replaceChildren();
    drafts.set(whom, differences(form.values, opened));
  });
  form.fill(old ? { ...old.values, name: old.name } : {});
  const opened = form.values;
  const draft = drafts.get(whom) ?? {};
  if (Object.keys(draft).length) {
    form.fill(draft);
    const note = make("div", { className: "fw-said" }, make("span", {}, "This is not saved yet."));
    const discard = () => {
      drafts.delete(whom);
      form.fill(opened);
      note.remove();
    };
    note.append(makeButton("Discard", discard));
    element.prepend(note);
  }
  if (onRemove) {
    const remove = () => {
      dialog.close();
      onRemove();
    };
    buttons.prepend(makeButton("Remove", remove));
  } else {
    one(element, "input").focus();
  }

  // Python can be starting while the reader types. If it cannot, Save will say why.
  ask(element, { op: "party_check", members: [] }).catch(() => {});

  element.addEventListener("submit", async () => {
    // Another tab may have changed this member since the sheet opened. Those changes stay.
    const now = party.items.find((each) => identity(each) === whom);
    const theirs = old && now ? differences(now.values, old.values) : {};
    const { name, ...values } = { ...opened, ...theirs, ...differences(form.values, opened) };
    const member = { game, kind, name: tidy(name), values };
    save.textContent = "Checking…";
    try {
      /** @type {CheckReply | null} */
      const reply = await ask(dialog, {
        op: "party_check",
        members: [member],
        house: houseFor(game),
      });
      if (!reply || !dialog.open) return;
      const members = withMember(member, old);
      const problems = [...nameProblems(member, members), ...(reply.problems ?? [])];
      const unplaced = form.settle({ options: {}, settled: {}, problems });
      notice.innerHTML = unplaced.map((html) => `<span>${html}</span>`).join("");
      if (problems.length) {
        /** @type {HTMLElement | null} */ (element.querySelector("[aria-invalid]"))?.focus();
      } else {
        party.items = members;
        drafts.delete(whom);
        dialog.close();
      }
    } catch (error) {
      const why = /** @type {Error} */ (error).message;
      notice.replaceChildren(make("span", {}, `${why} Nothing is saved yet: try Save again.`));
    } finally {
      save.textContent = "Save";
    }
  });
  return dialog;
}

/**
 * The party as it would be. A changed member keeps its place.
 * @param {Member} member
 * @param {Member} [old]
 */
function withMember(member, old) {
  const members = party.items;
  const place = old ? members.findIndex((each) => identity(each) === identity(old)) : -1;
  return place < 0 ? [...members, member] : members.with(place, member);
}

/**
 * @param {Member} member
 * @param {Member[]} members
 */
function nameProblems(member, members) {
  if (!usable(member.name)) {
    return [{ field: "name", html: `Enter a name of 1 to ${MOST_LETTERS} characters.` }];
  }
  if (members.filter((each) => identity(each) === identity(member)).length > 1) {
    return [{ field: "name", html: "Someone in the party has that name. Enter another." }];
  }
  const full = `A party holds ${MOST_MEMBERS} members. Remove one first.`;
  return crowded(members) ? [{ field: "", html: full }] : [];
}
