// The settings that are fields of the account itself.
import { api } from "../lib/api.js";
import { $, $$, fill, h } from "../lib/dom.js";
import { button, onSubmit, secondsIn, toast } from "../lib/forms.js";
import { StandingOrders } from "../lib/standing-orders.js";
import { duration, moment } from "../lib/words.js";

const USUAL_REMINDERS = [1, 6, 12, 24, 48].map((hours) => hours * 3600);

function saves(form, changes) {
  onSubmit(form, async (fields) => {
    await api.patch("/me", await changes(fields));
    toast("Saved.");
  });
}

export function setUpProfile(me) {
  const form = $("#profile form");
  form.elements.name.value = me.name;
  form.elements.time_zone.value = me.time_zone;
  form.elements.sleep_start.value = me.sleeping_hours?.start ?? "";
  form.elements.sleep_end.value = me.sleeping_hours?.end ?? "";
  form.elements.is_bot.checked = me.is_bot;
  fill(
    $("#zones"),
    Intl.supportedValuesOf("timeZone").map((value) => h("option", { value })),
  );
  form.addEventListener("input", () => {
    const { sleep_start, sleep_end } = form.elements;
    sleep_start.required = sleep_end.required = Boolean(sleep_start.value || sleep_end.value);
  });
  saves(form, ({ name, time_zone, is_bot, sleep_start: { value: start }, sleep_end: { value: end } }) => {
    $("a", form).href = `/players/${encodeURIComponent(name.value)}`;
    const sleeping_hours = start && end ? { start, end } : null;
    return { name: name.value, time_zone: time_zone.value, is_bot: is_bot.checked, sleeping_hours };
  });
}

export function setUpMail(me) {
  const form = $("#mail form");
  const leads = [...new Set([...USUAL_REMINDERS, ...me.reminders])].sort((one, other) => one - other);
  const box = (seconds) => h("input", { type: "checkbox", value: seconds, checked: me.reminders.includes(seconds) });
  form.elements.mail.value = me.mail;
  form.elements.coach.checked = me.coach;
  fill(
    $("#reminders"),
    leads.map((seconds) => h("label.check", {}, box(seconds), `${duration(seconds)} before`)),
  );
  form.elements.invitations.checked = me.mail_invitations;
  form.elements.mail_reminders.checked = me.mail_reminders;
  form.elements.passes_chat.checked = me.passes_chat;
  form.elements.ends_turns.checked = me.ends_turns;
  saves(form, async ({ mail, mail_reminders, invitations, passes_chat, ends_turns, coach }) => {
    // Sending it unchanged would keep a newcomer's coach on for good.
    if (coach.checked !== me.coach) me.coach = (await api.patch("/me", { coach: coach.checked })).coach;
    return {
      mail: mail.value,
      mail_reminders: mail_reminders.checked,
      mail_invitations: invitations.checked,
      passes_chat: passes_chat.checked,
      ends_turns: ends_turns.checked,
      reminders: $$("#reminders :checked").map(({ value }) => Number(value)),
    };
  });
}

export function setUpStandingOrders(me) {
  const form = $("#standing-orders form");
  const orders = new StandingOrders(form);
  orders.value = me.standing_orders;
  saves(form, () => ({ standing_orders: orders.value }));
}

export function setUpVacation(me) {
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
  show(me.vacation);
}
