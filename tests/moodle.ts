/**
 * SCORM 1.2 as Moodle 4.1 behaves. A commit sends only values that have changed, marks them as sent beforehand, and
 * answers "true" even if the request fails. The server stores whatever it gets, in any mode. Scores are compared as
 * numbers. It uses nothing from outside, so that a test can also run it in a page.
 */
export function moodleApi(server, launch = {}) {
  const given = { student_id: "7", lesson_mode: "normal", credit: "credit", lesson_status: "not attempted", ...launch };
  const values = {
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`cmi.core.${name}`, value])),
    ...server.stored,
  };
  const sent = { ...values };
  let isOpen = false;
  const commit = () => {
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, values);
    if (isOpen && !server.isDown) Object.assign(server.stored, Object.fromEntries(changed));
    return String(isOpen);
  };
  return {
    LMSInitialize() {
      isOpen = true;
      return "true";
    },
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue(name, text) {
      const isScore = name.startsWith("cmi.core.score.");
      const fits = isScore ? /^\d{1,3}(\.\d*)?$/.test(text) && Number(text) <= 100 : text.length <= 4096;
      if (isOpen && fits) values[name] = isScore ? Number(text) : text;
      return String(isOpen && fits);
    },
    LMSCommit: commit,
    LMSFinish() {
      const answer = commit();
      isOpen = false;
      return answer;
    },
  };
}
