import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { type PGlite, type Results, types } from '@electric-sql/pglite';
import type { PgPool, PgPoolClient, PgQueryResult } from 'bullmq';

/** BullMQ expects what `pg` gives: 64-bit integers as strings. */
const AS_PG = { parsers: { [types.INT8]: (value: string): string => value } };

/** Presents PGlite's single session as the `pg.Pool` that BullMQ's PostgreSQL backend asks for. */
export function poolOver(database: PGlite): PgPool {
  async function query<Row>(text: string, values?: readonly unknown[]): Promise<PgQueryResult<Row>> {
    // PGlite answers without touching the event loop; a chain of queries would starve timers and signals.
    await setImmediate();
    const result = values?.length
      ? await database.query(text, [...values], AS_PG)
      : (await database.exec(text, AS_PG)).at(-1);
    const { rows = [], affectedRows = 0 } = (result ?? {}) as Partial<Results<Row>>;
    return { rows, rowCount: affectedRows || rows.length };
  }

  async function connect(): Promise<PgPoolClient> {
    const client = new EventEmitter();
    const release = database.onNotification((channel, payload) => client.emit('notification', { channel, payload }));
    return Object.assign(client, { query, release });
  }

  return Object.assign(new EventEmitter().setMaxListeners(0), { query, connect, end: async () => {} });
}
