// Typing a number of one's own picks "Other".
document.addEventListener("input", (event) => {
  const other = event.target.closest(".other");
  if (other) other.querySelector("[type=radio]").checked = true;
});

// After each answer: keep it in the address, put away the questions that have no meaning, and unfold any mistake.
document.addEventListener("htmx:afterSettle", () => {
  const { address, putAway } = document.querySelector("[data-put-away]").dataset;
  history.replaceState(history.state, "", address);
  for (const question of document.querySelectorAll(".question")) question.hidden = putAway.split(" ").includes(question.id);
  for (const mistake of document.querySelectorAll("details .field-error")) mistake.closest("details").open = true;
});
