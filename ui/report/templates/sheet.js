// Keeps what a student types on this device, and saves it as the file to hand in.
const form = /** @type {HTMLFormElement} */ (document.getElementById("sheet"));
const copy = /** @type {HTMLTextAreaElement} */ (document.getElementById("copy"));
const note = /** @type {HTMLElement} */ (document.getElementById("status"));
const fields = [...form.querySelectorAll("input")];
const { id, name, stamp, file } = form.dataset;
let isKept = true;

/**
 * Runs an action on the place where one answer is kept.
 * @param {HTMLInputElement} field
 * @param {(key: string) => void} action
 */
function withKey(field, action) {
  try {
    action(`snnlab-homework/${stamp}/${id}/${field.name}`);
  } catch {
    isKept = false;
  }
}

function update() {
  const answers = fields.map((field) => `${field.name}. ${field.dataset.ask} = ${field.value.trim()}`);
  copy.value = [`ID: ${id}`, `Name: ${name}`, `Sheet: ${stamp}`, "", ...answers, ""].join("\n");
  const count = fields.filter((field) => field.value.trim() !== "").length;
  note.textContent = `You have answered ${count} of ${fields.length}.`;
  if (!isKept) {
    note.textContent += " This browser does not keep them, so save them before you close the page.";
  }
}

function restore() {
  for (const field of fields) {
    withKey(field, (key) => (field.value = localStorage.getItem(key) ?? field.value));
  }
  update();
}

for (const [at, field] of fields.entries()) {
  field.addEventListener("input", () => {
    withKey(field, (key) => localStorage.setItem(key, field.value));
    update();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      (fields[at + 1] ?? document.getElementById("save"))?.focus();
    }
  });
}

document.getElementById("save")?.addEventListener("click", () => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([copy.value], { type: "text/plain" }));
  link.download = file ?? "";
  link.click();
  update();
  note.textContent += ` Hand in ${file}, from your downloads.`;
});
addEventListener("beforeunload", (event) => {
  if (!isKept && fields.some((field) => field.value !== "")) {
    event.preventDefault();
  }
});
addEventListener("storage", restore);
restore();
