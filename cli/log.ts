import { sayJson, speakAsJson, tell } from './terminal.js';

type Level = 'info' | 'warn' | 'error';
type Sink = (entry: { level: Level; event: string; message?: string }) => void;

const toStandardError: Sink = (entry) =>
  sayJson({ time: new Date().toISOString(), ...entry }, undefined, process.stderr);

let sink: Sink | undefined;

/** From now on, all that is told is an entry of a log, and names no candidate and no application's file. */
export function useStructuredLog(write: Sink = toStandardError): void {
  sink = write;
  speakAsJson((message) =>
    write({ level: /^(warning|error)/i.test(message) ? 'warn' : 'info', event: 'message', message }),
  );
}

export const isStructured = (): boolean => sink !== undefined;

/** One happening: as `fields` in a structured log, and otherwise as `lines` for a person. */
export function log(level: Level, event: string, fields: object, ...lines: string[]): void {
  if (sink) sink({ level, event, ...fields });
  else if (lines.length) tell(...lines);
}

export const warn = (message: string): void => log('warn', 'notice', { message }, `Warning: ${message}`);
