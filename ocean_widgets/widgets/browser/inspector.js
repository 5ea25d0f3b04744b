// The panel for a chosen actor, sprite or empty cell.

class InspectorPanel {
  #offered = "";

  constructor(link, picture) {
    this.link = link;
    this.picture = picture;
    this.title = html("strong");
    this.text = html("p", { class: "ow-says" });
    this.table = html("table");
    this.actions = html("div", { class: "ow-actions" });
    this.notice = html("p", { class: "ow-notice", role: "status" });
    const close = button("×", () => link.send({ do: "close" }), { class: "ow-quiet", "aria-label": "Close" });
    this.element = html(
      "div",
      { class: "ow-inspector ow-card", role: "group", "aria-label": "Inspector", hidden: true },
      html("div", { class: "ow-heading" }, this.title, close),
      this.text,
      this.table,
      this.actions,
      this.notice,
    );
  }

  update({ inspector }, news) {
    if (!("inspector" in news)) return;
    const hadFocus = this.element.contains(document.activeElement);
    const opening = this.element.hidden && inspector;
    this.element.hidden = !inspector;
    if (inspector) this.#fill(inspector);
    const isBelow = () => this.element.closest(".ow-player")?.clientWidth < SIDE_BY_SIDE;
    if (opening && this.picture.element.matches(":focus") && isBelow()) this.element.scrollIntoView({ block: "nearest" });
    // A button that has gone must not leave the keyboard to the notebook.
    if (hadFocus && (!inspector || !this.element.contains(document.activeElement))) this.picture.element.focus({ preventScroll: true });
  }

  #fill({ title, text = "", own = [], shared = [], methods = [], kinds = [], notice }) {
    setText(this.title, title);
    setText(this.text, text);
    setText(this.notice, notice);
    const heading = html("tr", {}, html("th", { colspan: 2, class: "ow-section" }, "Shared by the class"));
    this.table.replaceChildren(...own.map(variableRow), ...(shared.length ? [heading, ...shared.map(variableRow)] : []));
    // The buttons are kept from step to step, or a click could fall between two sets of them.
    const offered = JSON.stringify([methods, kinds]);
    if (offered === this.#offered) return;
    this.#offered = offered;
    const send = (message) => () => this.link.send(message);
    const row = (label, buttons) => (buttons.length ? [html("p", { class: "ow-section" }, label), html("div", {}, buttons)] : []);
    const others = methods.filter((method) => method !== "act");
    const main = [button("Act once", send({ do: "call", method: "act" })), button("Remove", send({ do: "remove" }))];
    this.actions.replaceChildren(
      ...(methods.length ? [html("div", {}, main)] : []),
      ...row("Call a method", others.map((method) => button(`${method}()`, send({ do: "call", method }), { class: "ow-code" }))),
      ...row("Add here", kinds.map((kind) => button(kind, send({ do: "place", kind }), { class: "ow-code" }))),
    );
  }
}

function variableRow([name, value, changed]) {
  const swatch = /^#[0-9a-f]{6}$/.test(value) && html("span", { class: "ow-swatch", style: `background:${value}` });
  const mark = changed && html("span", { class: "ow-mark" }, "changed");
  return html("tr", { class: changed && "ow-changed" }, html("th", { scope: "row" }, name), html("td", {}, swatch, value, mark));
}
