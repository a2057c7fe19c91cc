// The rolls and draws that some events show, in the order in which they were made.

export const rollsIn = (events) =>
  events.flatMap((event) => {
    if (event.type === "fleet_rolled") return event.numbers;
    if (event.type === "ship_rolled") return event.rolls;
    return event.type === "tie_rolled" || (event.type === "combat_rolled" && event.card !== "rational") ? event.roll : [];
  });

export const cardsDrawnIn = (events) => events.filter(({ type }) => type === "card_drawn").map(({ card }) => card);
