// A copy of the learner's record, and merging one in. Each rule picks the better of two by a fixed order, so merging
// twice, or both ways round, changes nothing more.
(() => {
  const { answers, reviews } = tutorProgress;
  const MARKS = ["tried", "helped", "clean"];
  const HELP = ["shown", "own"];
  const RECENT = 10;
  const isObject = (value) => value?.constructor === Object;
  const entriesOf = (value) => (isObject(value) ? Object.entries(value) : []).filter(([name]) => name !== "__proto__");
  const only = (isSound) => (value) => (isSound(value) ? value : undefined);
  const text = (pattern) => only((value) => typeof value === "string" && pattern.test(value));
  const whole = (most) => only((value) => Number.isInteger(value) && value >= 0 && value <= most);
  const [name, time, small] = [text(/^[^\s/]{1,200}$/), whole(8e15), whole(99)];

  // What comes from outside is rebuilt field by field. An entry that makes no sense is null.
  function soundResult(given) {
    const { id, source, at, outcome, idea, level, bid, books, bags } = given ?? {};
    const start = { id: text(/^[0-9a-z]{8}$/)(id), source: text(/^[a-z]{1,20}$/)(source), at: time(at) };
    if (Object.values(start).includes(undefined)) return null;
    if (source === "hand") return { ...start, bid: small(bid), books: small(books), bags: small(bags) };
    return ["right", "missed", "helped", "hinted"].includes(outcome) ? { ...start, outcome, idea: name(idea), level: small(level) } : null;
  }
  function soundReview(given) {
    const { id, passed, due, at, missed, href } = given ?? {};
    const start = { id: text(/^(lesson|drill|idea|position)\/\S{1,400}$/)(id), passed: whole(tutorProgress.GAPS.length)(passed), due: due === null ? null : whole(1e6)(due), at: time(at) };
    return Object.values(start).includes(undefined) ? null : { ...start, missed: missed === true, href: text(/^[a-z-]+\/\S{0,8000}$/)(href) };
  }

  const greater = (one, other, rank) => {
    const [ours, theirs] = [rank(one), rank(other)];
    const at = ours.findIndex((part, index) => part !== theirs[index]);
    return at >= 0 && theirs[at] > ours[at] ? other : one;
  };
  // A finished answer beats one that a hint left open, and then the first stands. Of two reviews, the later does.
  const resultRank = (result) => [result.outcome !== "hinted", -result.at, JSON.stringify(result)];
  const reviewRank = (review) => [review.at, Boolean(review.href), JSON.stringify(review)];

  function mergeEntries(store, given, sound, rank) {
    let changed = 0;
    for (const entry of (Array.isArray(given) ? given : []).map(sound).filter(Boolean)) {
      const ours = sound(store.get(entry.id));
      if (ours && greater(ours, entry, rank) === ours) continue;
      store.put(entry);
      if (JSON.stringify(store.get(entry.id)) !== JSON.stringify(entry)) throw new Error("unkept");
      changed += 1;
    }
    return changed;
  }

  function mergeLesson(progress, lessonName, theirs) {
    const ours = tutorProgress.lessonIn(progress, lessonName);
    const before = JSON.stringify([ours.at, ours.ended, ours.placed, ours.steps, ours.help]);
    const order = tutorCourse.lessons[lessonName]?.steps ?? [];
    if (name(theirs.at)) ours.at = greater(ours.at ?? theirs.at, theirs.at, (step) => [order.indexOf(step), step]);
    for (const flag of ["ended", "placed"]) if (theirs[flag] === true) ours[flag] = true;
    for (const [step, mark] of entriesOf(theirs.steps)) if (MARKS.indexOf(mark) > MARKS.indexOf(ours.steps[step])) ours.steps[step] = mark;
    for (const [step, help] of entriesOf(theirs.help)) if (HELP.indexOf(help) > HELP.indexOf(ours.help?.[step])) ours.help = { ...ours.help, [step]: help };
    return JSON.stringify([ours.at, ours.ended, ours.placed, ours.steps, ours.help]) !== before;
  }

  // A kind's last ten are its dated results, after any from before results had dates.
  const datedDrills = (kind) => tutorProgress.results("drill")
    .filter(({ idea, outcome }) => idea === kind && ["right", "missed"].includes(outcome)).map(({ outcome }) => Number(outcome === "right"));
  const marksIn = (list) => (Array.isArray(list) ? list.map((mark) => Number(Boolean(mark))).slice(-RECENT) : []);
  const undatedDrills = () => Object.fromEntries(Object.entries(tutorProgress.load().drills)
    .map(([kind, list]) => [kind, marksIn(list).slice(0, Math.max(0, marksIn(list).length - datedDrills(kind).length))])
    .filter(([, list]) => list.length));

  function mergeDrills(progress, ours, theirs) {
    const before = JSON.stringify(progress.drills);
    const dated = tutorProgress.results("drill").map(({ idea }) => idea).filter(Boolean);
    for (const kind of new Set([...dated, ...entriesOf(theirs).map(([key]) => key)])) {
      const undated = greater(marksIn(ours[kind]), marksIn(theirs?.[kind]), (list) => [[...list].reverse().join("")]);
      const list = [...undated, ...datedDrills(kind)].slice(-RECENT);
      if (list.length) progress.drills[kind] = list;
    }
    return JSON.stringify(progress.drills) !== before;
  }

  // Gives how much was new. Throws if the browser would not keep it.
  function merge(copy) {
    const undated = undatedDrills();
    const news = { lessons: 0, results: 0, reviews: 0 };
    let written;
    try {
      news.reviews = mergeEntries(reviews, copy.reviews, soundReview, reviewRank);
      news.results = mergeEntries(answers, copy.results, soundResult, resultRank);
    } finally {
      tutorProgress.change((progress) => {
        news.lessons = entriesOf(copy.lessons).filter(([lesson, theirs]) => isObject(theirs) && mergeLesson(progress, lesson, theirs)).length;
        if (mergeDrills(progress, undated, copy.drills)) news.results ||= 1;
        const rank = ({ last, lastAt }) => [time(lastAt) ?? 0, name(last) ?? ""];
        if (name(copy.last) && greater(progress, copy, rank) === copy) Object.assign(progress, { last: copy.last, lastAt: time(copy.lastAt) });
        written = JSON.stringify(progress);
      });
    }
    if (JSON.stringify(tutorStore.read(tutorProgress.keyOf("progress"))) !== written) throw new Error("unkept");
    return news;
  }

  function copy() {
    const { last, lastAt, lessons } = tutorProgress.load();
    const sound = (store, check) => store.all().map(check).filter(Boolean);
    return { last, lastAt, lessons: { ...lessons }, drills: undatedDrills(), reviews: sound(reviews, soundReview), results: sound(answers, soundResult) };
  }

  window.tutorMerge = { copy, merge, MARKS };
})();
