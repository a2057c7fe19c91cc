// The settings that are fields of the account itself. Each set-up gives a function that shows the account.
import { api } from "../lib/api.js";
import { $, $$, fill, h } from "../lib/dom.js";
import { button, onSubmit, secondsIn } from "../lib/forms.js";
import { savesChanges } from "../lib/saving.js";
import { StandingOrders } from "../lib/standing-orders.js";
import { counted, duration, moment } from "../lib/words.js";

const USUAL_REMINDERS = [1, 6, 12, 24, 48].map((hours) => hours * 3600);

export function setUpProfile() {
  const form = $("#profile form");
  fill(
    $("#zones"),
    Intl.supportedValuesOf("timeZone").map((value) => h("option", { value })),
  );
  form.addEventListener("input", () => {
    const { sleep_start, sleep_end } = form.elements;
    sleep_start.required = sleep_end.required = Boolean(sleep_start.value || sleep_end.value);
  });
  return savesChanges(form, "/me", {
    read({ name, time_zone, is_bot, sleep_start: { value: start }, sleep_end: { value: end } }) {
      const sleeping_hours = start && end ? { start, end } : null;
      return { name: name.value, time_zone: time_zone.value, is_bot: is_bot.checked, sleeping_hours };
    },
    write(me, { name, time_zone, is_bot, sleep_start, sleep_end }) {
      name.value = me.name;
      time_zone.value = me.time_zone;
      sleep_start.value = me.sleeping_hours?.start ?? "";
      sleep_end.value = me.sleeping_hours?.end ?? "";
      sleep_start.required = sleep_end.required = Boolean(me.sleeping_hours);
      is_bot.checked = me.is_bot;
      $("a", form).href = `/players/${encodeURIComponent(me.name)}`;
    },
  });
}

/** A game's own choice comes before the account's, so "No mail" alone does not stop those games' mail. */
function showMailedAnyway(games) {
  async function stop() {
    for (const id of games) await api.patch(`/games/${id}/seats/me`, { mail: null });
    showMailedAnyway([]);
  }
  const words = `You still get mail from ${counted(games.length, "game")} for which you made a separate choice.`;
  fill($("#mailed-anyway"), games.length > 0 && [words, button("Stop that too", stop, { class: "small" })]);
}

export function setUpMail() {
  return savesChanges($("#mail form"), "/me", {
    read: ({ mail, mail_reminders, invitations, passes_chat, ends_turns, coach }) => ({
      mail: mail.value,
      mail_reminders: mail_reminders.checked,
      mail_invitations: invitations.checked,
      passes_chat: passes_chat.checked,
      ends_turns: ends_turns.checked,
      coach: coach.checked,
      reminders: $$("#reminders :checked").map(({ value }) => Number(value)),
    }),
    write(me, { mail, mail_reminders, invitations, passes_chat, ends_turns, coach }) {
      const leads = [...new Set([...USUAL_REMINDERS, ...me.reminders])].sort((one, other) => one - other);
      const box = (seconds) => h("input", { type: "checkbox", value: seconds, checked: me.reminders.includes(seconds) });
      fill(
        $("#reminders"),
        leads.map((seconds) => h("label.check", {}, box(seconds), `${duration(seconds)} before`)),
      );
      showMailedAnyway(me.games_mailed_anyway);
      mail.value = me.mail;
      mail_reminders.checked = me.mail_reminders;
      invitations.checked = me.mail_invitations;
      passes_chat.checked = me.passes_chat;
      ends_turns.checked = me.ends_turns;
      coach.checked = me.coach;
    },
  });
}

export function setUpStandingOrders() {
  const form = $("#standing-orders form");
  const orders = new StandingOrders(form);
  return savesChanges(form, "/me", {
    read: () => ({ standing_orders: orders.value }),
    write: (me) => (orders.value = me.standing_orders),
  });
}

export function setUpVacation() {
  const form = $("#vacation form");

  function show({ until, seconds_left }) {
    form.hidden = Boolean(until);
    fill(
      $("#away"),
      h(
        "span",
        {},
        until && ["You are away until ", moment(until), ". "],
        `You have ${duration(seconds_left)} left this year.`,
      ),
      until && button("Come back now", () => api.delete("/me/vacation").then(show)),
    );
  }

  onSubmit(form, (fields) => api.post("/me/vacation", { seconds: secondsIn(fields, "span") }).then(show));
  return (me) => show(me.vacation);
}
