// What the teacher has typed and the kernel has not yet saved. It outlives the boxes, which change with the student.

const TYPING_PAUSE = 500; // milliseconds after which a comment is saved, even if its box keeps the focus

// In a notebook's output, Enter in a box does not reliably send its form, report its change or start a line.
function onEnter(box, action) {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    action();
  });
}

// `isListed` says whether a student still has that place in the class. `onChange` is given the student concerned.
function typedCells(link, isListed, onChange) {
  const unsaved = new Map(); // each is { student, line, value, state }, where the state is "typed", "sent" or "refused"
  const boxes = new Map(); // the latest box for each cell
  const refused = () => [...unsaved.values()].filter((each) => each.state === "refused");
  window.addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault(), { signal: link.signal });

  // A box for one cell of the adjustments file. `saved` is what the kernel has there.
  function box(tag, student, line, cell, saved, attributes) {
    const key = JSON.stringify([student.name, line, cell]);
    const element = html(tag, { ...attributes, "aria-invalid": String(unsaved.get(key)?.state === "refused") });
    element.value = unsaved.get(key)?.value ?? saved;
    boxes.set(key, element);
    let timer;
    function oninput() {
      unsaved.set(key, { student, line, value: element.value, state: "typed", wasRefused: element.getAttribute("aria-invalid") === "true" });
      onChange(student);
      clearTimeout(timer);
      if (cell === "comment") timer = setTimeout(save, TYPING_PAUSE);
    }
    async function save() {
      const entry = unsaved.get(key);
      if (!entry || entry.state === "sent" || !isListed(student)) return;
      entry.wasRefused ||= entry.state === "refused";
      entry.state = "sent";
      onChange(student);
      const isLatest = () => unsaved.get(key) === entry;
      const values = { place: student.place, line, cells: { [cell]: entry.value } };
      const reply = await link.ask("change", values, { about: "Not saved. ", again: () => isLatest() && isListed(student) });
      if (!isLatest()) return;
      if (reply) unsaved.delete(key);
      else entry.state = "refused";
      boxes.get(key).setAttribute("aria-invalid", String(!reply));
      if (reply && entry.wasRefused && !refused().length) link.tell("");
      onChange(student);
    }
    listen(element, { input: oninput, change: save, blur: save });
    if (cell === "points") onEnter(element, () => (save(), element.select()));
    else onEnter(element, () => (element.setRangeText("\n", element.selectionStart, element.selectionEnd, "end"), oninput()));
    return element;
  }

  // After a line or a student has gone, there is no box in which to mend what was refused.
  function keepOnly(names, lines) {
    for (const [key, { student, line, state }] of unsaved) {
      if (state === "refused" && !(names.includes(student.name) && ["", ...lines].includes(line))) unsaved.delete(key);
    }
  }

  const refusedNames = () => [...new Set(refused().map((each) => each.student.name))];

  function status(student) {
    if (refused().length) return `Not saved: ${refusedNames().join("; ")}.`;
    if ([...unsaved.values()].some((each) => each.state === "sent")) return "Saving…";
    if (unsaved.size) return "Typing…";
    return student.is_excused ? `Saved, but ${student.name} stays excused in the import.` : "Saved.";
  }

  return { box, keepOnly, refusedNames, status };
}
