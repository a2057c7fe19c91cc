// The settings that are lists: addresses, blocks, apps, tokens and webhooks.
import { api, myName } from "../lib/api.js";
import { awaitedCode } from "../lib/awaited-code.js";
import { $, badge, fill, h } from "../lib/dom.js";
import { button, confirm, copy, onSubmit, toast } from "../lib/forms.js";
import { dropStaleNotices, keepWhile } from "../lib/notices.js";
import { profile } from "../lib/seats.js";
import { day, moment } from "../lib/words.js";

const HOUR = 3_600_000;

// Each list's way to show itself again, since revoking a token takes entries from several.
const lists = [];

/**
 * Fill a section from `path`. `line` is given an item and `action`, which makes a button that changes the list. An
 * action that cannot be undone has a `question` to ask first. If `add` gives the `id` of what it made and a `notice`,
 * that is shown for as long as the item is listed.
 */
async function setUpList(section, path, line, add) {
  let items;
  async function show() {
    items = await api.all(path);
    fill(
      $(".items", section),
      items
        .map((item) => line(item, action))
        .filter(Boolean)
        .map((parts) => h("li", {}, parts)),
    );
    dropStaleNotices();
  }
  lists.push(show);
  const action = (label, work, question) => {
    const change = () => work().then(show);
    const ask = () => confirm({ ...question, yes: label, danger: true }, change);
    return button(label, question ? ask : change, { class: "small" });
  };
  if (add)
    onSubmit($("form", section), async (fields) => {
      const made = await add(fields);
      $("form", section).reset();
      await show();
      const isListed = () => items.some(({ id }) => id === made.id);
      if (made?.notice) fill($("[role=status]", section), keepWhile(isListed, made.notice));
    });
  await show();
}

export const showLists = () => Promise.all(lists.map((show) => show()));

function secretNotice(what, secret) {
  return h(
    "div.notice.secret",
    {},
    h("p", {}, `Copy this ${what} now. It will not be shown again.`),
    h("code", {}, secret),
    button("Copy", () => copy(secret), { class: "small" }),
  );
}

const addressCode = awaitedCode(`an address of ${myName}`);

function askForCode(email) {
  const input = h("input.code", { name: "code", inputmode: "numeric", autocomplete: "one-time-code", required: true });
  const dialog = confirm(
    {
      title: "Confirm the address",
      text: `We sent a code to ${email}.`,
      fields: h("label", {}, "Code", input),
      yes: "Confirm",
    },
    ({ code }) => api.post("/me/addresses", { email, code: code.value }).then(showLists),
  );
  dialog.addEventListener("close", addressCode.forget);
}

export function setUpAddresses() {
  if (addressCode.email) askForCode(addressCode.email);
  const line = ({ id, email, main, paused_at, made_by }, action) => [
    h(
      "span",
      {},
      email,
      paused_at && h("small", {}, "Mail to it bounced and is paused. Sign in with it to resume."),
      madeBy(made_by),
    ),
    main
      ? badge("main", "accent")
      : [
          action("Make main", () => api.put(`/me/addresses/${id}/main`)),
          action("Remove", () => api.delete(`/me/addresses/${id}`), {
            title: `Remove ${email}?`,
            text: "It can no longer sign in or play for you.",
          }),
        ],
  ];
  return setUpList($("#addresses"), "/me/addresses", line, async ({ email: { value: email } }) => {
    const { expires_in } = await api.post("/me/address-codes", { email });
    addressCode.remember(email, expires_in);
    askForCode(email);
  });
}

export function setUpBlocks() {
  const line = ({ name }, action) => [
    profile(name),
    action("Unblock", () => api.delete(`/me/blocks/${encodeURIComponent(name)}`)),
  ];
  return setUpList($("#blocks"), "/me/blocks", line, ({ name }) => api.post("/me/blocks", { name: name.value }));
}

const madeBy = (maker) => maker && h("small", {}, "Made by ", h("bdi", {}, maker.label || "a token with no label"));

/** A token's line, or nothing if it belongs in the other list. */
const tokenLine = (ofApps, verb, title) => (token, action) =>
  Boolean(token.app) === ofApps && [
    h(
      "span",
      {},
      token.label || "No label",
      token.app && h("small", {}, token.app.redirect_uri ?? "Connected with a code"),
      h(
        "small",
        {},
        `${token.scopes.join(", ")} · since `,
        day(token.created_at),
        token.last_used_at ? [" · last used ", day(token.last_used_at)] : " · never used",
        token.expires_at && !token.app && [" · until ", moment(token.expires_at)],
        token.game && [" · for ", h("a", { href: `/games/${token.game}` }, "one game")],
      ),
      madeBy(token.made_by),
    ),
    action(verb, () => api.delete(`/me/tokens/${token.id}`).then(showLists), {
      title,
      text:
        "It stops working at once. So do the tokens, webhooks and replay links that it made, " +
        "and any address that it added, other than your main one.",
    }),
  ];

export function setUpApps() {
  return setUpList($("#apps"), "/me/tokens", tokenLine(true, "Disconnect", "Disconnect this app?"));
}

export async function setUpTokens() {
  const line = tokenLine(false, "Revoke", "Revoke this token?");
  const named = ({ title, map, seats }) => `${title || map.name}: ${seats.map(({ name }) => name).join(", ")}`;
  const games = await api.all("/game-summaries?status=playing");
  $("#tokens [name=game]").append(...games.map((game) => h("option", { value: game.id }, named(game))));
  return setUpList($("#tokens"), "/me/tokens", line, async ({ label, scopes, days, game }) => {
    // A whole hour, so that a repeat of the request is the same request.
    const hours = Math.ceil(Date.now() / HOUR) + 24 * days.value;
    const { id, token } = await api.post("/me/tokens", {
      label: label.value,
      scopes: scopes.value.split(" "),
      expires_at: days.value ? new Date(hours * HOUR) : null,
      game: game.value || null,
    });
    return { id, notice: secretNotice("token", token) };
  });
}

async function showDeliveries(path) {
  const { results } = await api.page(`${path}/deliveries?limit=20`);
  const line = ({ event_type, delivered, status, error, created_at }) =>
    h(
      "li",
      {},
      h("span", {}, event_type, h("small", {}, moment(created_at), error && ` · ${error}`)),
      badge(status ?? "no answer", delivered ? "" : "urgent"),
    );
  const fields = results.length ? h("ul.items", {}, results.map(line)) : h("p", {}, "Nothing has been sent yet.");
  confirm({ title: "Latest deliveries", fields, yes: "Done", cancel: false }, () => {});
}

export function setUpWebhooks() {
  const line = ({ id, url, format, enabled, failing_since, made_by, game, competition }, action) => {
    const path = `/me/webhooks/${id}`;
    const subject = game ? `/games/${game}` : competition && `/competitions/${competition}`;
    return [
      h(
        "span",
        {},
        format === "webpush" ? `A device, through ${new URL(url).hostname}` : url,
        h(
          "small",
          {},
          format,
          subject && [" · the channel of ", h("a", { href: subject }, game ? "a game" : "a competition")],
          !enabled && " · turned off",
          failing_since && [" · failing since ", moment(failing_since)],
        ),
        madeBy(made_by),
      ),
      enabled &&
        action("Test", () => api.post(`${path}/pings`).then(() => toast("A test is on its way. See Deliveries."))),
      action("Deliveries", () => showDeliveries(path)),
      action(enabled ? "Turn off" : "Turn on", () => api.patch(path, { enabled: !enabled })),
      action("Remove", () => api.delete(path), { title: "Remove this webhook?", text: url }),
    ];
  };
  return setUpList($("#webhooks"), "/me/webhooks", line, async ({ url, types }) => {
    const { id, secret } = await api.post("/me/webhooks", {
      url: url.value,
      ...(types.value && { types: types.value.split(" ") }),
    });
    return { id, notice: secretNotice("signing secret", secret) };
  });
}
