// Typing a number of one's own picks "Other".
document.addEventListener("input", (event) => {
  const other = event.target.closest(".other");
  if (other) other.querySelector("[type=radio]").checked = true;
});
