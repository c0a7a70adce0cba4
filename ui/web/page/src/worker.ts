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
  for (let group = 0; group < digits.length / 5; group++) {
    let value = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++) {
      const code = digits[at] ?? 0;
      value = value * 85 + (code === 126 ? 60 : code) - 40;
    }
    bytes.setUint32(4 * group, value);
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
  void run(event.data).finally(() => self.postMessage(JSON.stringify({ kind: "stopped" })));
};
