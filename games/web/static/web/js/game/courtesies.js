// What players do besides moving: time, pauses, claims, substitutes, and ways to stop.
import { $, h } from "../lib/dom.js";
import { button, confirm, options, secondsIn, toast } from "../lib/forms.js";
import { isActivePerson, seatOf, who } from "../lib/seats.js";
import { duration, moment } from "../lib/words.js";
import { invitation, invitationNotice, offerSeat } from "./seating.js";

const lengthField = () => $("#length").content.cloneNode(true);
const notice = (words, ...buttons) => h("div.notice.row.spread", {}, h("p", {}, words), h("div.row", {}, buttons));
const small = (label, work) => button(label, work, { class: "small" });

function activeSeat(game) {
  const seat = seatOf(game, game.you);
  return game.status === "playing" && seat?.status === "taken" ? seat : null;
}

/** What needs the viewer's attention. `act` calls the API on the game, and then refreshes the page. */
export function notices(game, act) {
  if (game.status !== "playing") return [];
  const me = activeSeat(game);
  const claims = me && game.claimable && game.waiting.player !== me.color;
  const vacant = game.seats.filter((seat) => ["resigned", "forfeited"].includes(seat.status));
  return [
    game.invited_as && notice(invitationNotice(game), invitation(game, act)),
    claims &&
      notice(
        [who(seatOf(game, game.waiting.player)), " is out of time."],
        small("Claim the forfeit", () =>
          confirm({ title: "Claim the forfeit?", yes: "Claim", danger: true }, () => act("post", "/claim")),
        ),
      ),
    pauseNotice(game, me, act),
    abandonNotice(game, me, act),
    me &&
      !game.competition &&
      vacant.map((seat) =>
        notice(
          [who(seat), ` has ${seat.status}.`, seat.offered && " A substitute is invited."],
          small("Find a substitute", () => offerSeat(game, seat, act)),
        ),
      ),
  ];
}

function pauseNotice(game, me, act) {
  if (game.paused_until) {
    const resume = me?.wants_pause && small("Ready to resume", () => act("delete", "/pause"));
    return notice(["The clocks are paused until ", moment(game.paused_until), ", or until everyone is ready."], resume);
  }
  const proposal = game.proposals?.find(({ what }) => what === "pause");
  if (!me || !proposal) return null;
  return notice(
    [who(seatOf(game, proposal.player)), ` proposes a pause of ${duration(proposal.seconds)}.`],
    me.wants_pause
      ? small("Withdraw", () => act("delete", "/pause"))
      : small("Agree to pause", () => act("post", "/pause")),
  );
}

function abandonNotice(game, me, act) {
  const proposal = game.proposals?.find(({ what }) => what === "abandon");
  if (!me || !proposal) return null;
  return notice(
    [who(seatOf(game, proposal.player)), " proposes to abandon the game."],
    me.wants_abandon
      ? small("Withdraw", () => act("delete", "/abandonment"))
      : small("Agree to abandon", () => abandon(act)),
  );
}

function abandon(act) {
  const text = "Once every person in it has agreed, it ends with no winner and no change in ratings.";
  confirm({ title: "Abandon this game?", text, yes: "Abandon", danger: true }, () => act("post", "/abandonment"));
}

function giveTime(others, act) {
  const names = Object.fromEntries(others.map((seat) => [seat.color, seat.name]));
  const fields = [h("label", {}, "To", h("select", { name: "to" }, options(names))), lengthField()];
  confirm({ title: "Give time", text: "It costs you none of your own.", fields, yes: "Give" }, async (given) => {
    const seconds = secondsIn(given, "span");
    await act("post", "/time-gifts", { to: given.to.value, seconds });
    toast(`You gave ${names[given.to.value]} ${duration(seconds)}.`);
  });
}

function pause(act) {
  const text = "The clocks stop once every person has agreed. Moves can still be made.";
  confirm({ title: "Pause the clocks", text, fields: lengthField(), yes: "Propose" }, (given) =>
    act("post", "/pause", { seconds: secondsIn(given, "span") }),
  );
}

function resign(game, act) {
  const mayBeVoid = game.rated && !game.competition && game.turn <= game.seats.length;
  const text = mayBeVoid
    ? "If everyone has played a turn, you take the loss. If not, the game is void, and the others are told that you left it."
    : "Your pieces stay on the board, and you can no longer win.";
  confirm({ title: "Resign this game?", text, yes: "Resign", danger: true }, () => act("post", "/resignation"));
}

export function courtesies(game, act) {
  const me = activeSeat(game);
  if (!me) return [];
  const others = game.seats.filter((seat) => seat !== me && isActivePerson(seat));
  return [
    game.agreements && [
      others.length > 0 && small("Give time", () => giveTime(others, act)),
      !game.paused_until && small("Pause", () => pause(act)),
      small("Abandon", () => abandon(act)),
    ],
    button("Resign", () => resign(game, act), { class: "small danger" }),
  ];
}
