// What the page and the program say to each other. The Go side is in ../../program.

/** A part of the screen, in characters. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Button {
  label: string;
  key?: string;
  reply?: string;
  opensField?: boolean;
}

export interface Group {
  help: string;
  buttons: Button[];
}

export interface Frame {
  handled: number;
  lines: string[];
  pictures: (Box & { covered: number; svg: string })[];
  zones: Box[];
  groups: Group[];
  field: { label: string; text: string; isSelected: boolean } | null;
  least: Box;
  presenting: boolean;
  fragment: string | null;
  onTable: string;
  isMenu: boolean;
}

export interface Link {
  title: string;
  fragment: string;
}

export type FromProgram =
  | { kind: "begun" | "ready" | "stopped" | "choose" | "paste" | "screen" | "plain" | "listen" }
  | { kind: "frame"; frame: Frame }
  | { kind: "copy" | "print" | "hold"; text: string }
  | { kind: "download"; name: string; text: string }
  | { kind: "store"; path: string; text: string | null }
  | { kind: "links"; links: Link[] };

export type ToProgram =
  | { kind: "up" | "down" | "unstored" }
  | { kind: "key" | "paste" | "field" | "reply" | "line"; text: string }
  | { kind: "link"; text: string; table: string }
  | { kind: "click" | "size"; x: number; y: number }
  | { kind: "look"; text: string; aspect: number }
  | { kind: "stored"; path: string; text: string | null };

/** The first message to the worker. */
export interface Start {
  program: string;
  setup: string;
}
