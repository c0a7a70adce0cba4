// Unpacks the program and runs it. A worker has a thread of its own, so long work never freezes the page.
import { decompress } from "fzstd";
import type { Start } from "./messages";

// The bundler puts Go's own wasm_exec.js before this script.
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare class FileReaderSync {
  readAsArrayBuffer(file: File): ArrayBuffer;
}

/** Reads five characters from "(" upward as four bytes. "~" stands for "<", which could end the element. */
function fromBase85(text: string): Uint8Array {
  const digits = new TextEncoder().encode(text);
  const bytes = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  const values = new Uint8Array(128).map((_, code) => (code === 126 ? 60 : code) - 40);
  for (let at = 0, to = 0; at < digits.length; to += 4) {
    let value = 0;
    for (const end = at + 5; at < end; at++) {
      value = (Math.imul(value, 85) + (values[digits[at] ?? 0] ?? 0)) | 0;
    }
    bytes.setInt32(to, value);
  }
  return new Uint8Array(bytes.buffer);
}

function read(file: File): Uint8Array | null {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  } catch {
    return null; // the program tells the user
  }
}

async function run({ program, setup }: Start): Promise<void> {
  const go = new Go();
  const code = decompress(fromBase85(program)) as Uint8Array<ArrayBuffer>;
  const { instance } = await WebAssembly.instantiate(code, go.importObject);
  Object.assign(self, { snnlabStart: setup, snnlabRead: read });
  await go.run(instance);
}

self.onmessage = (event: MessageEvent<Start>) => {
  self.postMessage(JSON.stringify({ kind: "begun" }));
  void run(event.data).finally(() => self.postMessage(JSON.stringify({ kind: "stopped" })));
};
