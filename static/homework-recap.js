// At a lesson's end, tells someone whose teacher has not seen the work how to hand it in.
(() => {
  const lesson = document.querySelector("[data-recap]").dataset.recap;
  const isSet = Object.values(tutorProgress.read("set-homework")).some((list) => list?.lessons?.includes?.(lesson));
  const note = document.getElementById(isSet ? "to-hand-in" : "in-no-class");
  if (note) note.hidden = /(^|; )in-class-1=\d/.test(document.cookie);
  // The page may say "Done", where the teacher will see fewer solved.
  const help = tutorProgress.load().lessons[lesson]?.help ?? {};
  if (isSet && Object.values(help).includes("shown")) note?.append(" “Show me” does not count as solving, so try those exercises yourself first.");
})();
