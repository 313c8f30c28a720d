import Anthropic from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  canceled,
  dropConnection,
  expired,
  hang,
  httpError,
  json,
  spendLimit,
  stop,
  text,
  toolUse,
} from './support/anthropic/replies.js';
import { startApi } from './support/anthropic/server.js';

const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });
const says = (...blocks) => ({ messages: [user(blocks)] });
const words = (string, more = {}) => ({ type: 'text', text: string, ...more });
const cached = (string, ttl) => words(string, { cache_control: { type: 'ephemeral', ttl } });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const GOOD = { model: 'claude-sonnet-5-5', max_tokens: 100, messages: [user('Hello')] };
const TOOL = { name: 'look', input_schema: { type: 'object' } };
const CALL = { type: 'tool_use', id: 'a', name: 'look', input: {} };
const result = (id, more = {}) => ({ type: 'tool_result', tool_use_id: id, content: 'Seen', ...more });
const afterCall = (content) => ({ tools: [TOOL], messages: [user('Hello'), assistant([CALL]), user(content)] });

const object = (properties, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
const format = (schema) => ({ output_config: { format: { type: 'json_schema', schema } } });
const field = (schema) => format(object({ field: schema }));
const fields = (count, type) => Object.fromEntries(times(count, (index) => [`field${index}`, { type }]));
const strictTool = (index, schema = object({})) => ({ name: `tool${index}`, strict: true, input_schema: schema });

async function png(width, height) {
  const blank = sharp({ create: { width, height, channels: 3, background: 'white' } });
  return (await blank.png().toBuffer()).toString('base64');
}
const image = (data, media_type = 'image/png') => ({ type: 'image', source: { type: 'base64', media_type, data } });
const [SMALL, WIDE, TOO_WIDE] = await Promise.all([png(280, 280), png(2001, 1), png(8001, 1)]);

async function connect(respond = () => text('Hi'), options = {}) {
  const api = await startApi(respond, options);
  const client = new Anthropic({ apiKey: api.key, baseURL: api.url, maxRetries: 0, timeout: 60_000 });
  const ask = (change = {}, request = {}) => client.messages.create({ ...GOOD, ...change }, request);
  return { api, client, ask, batches: client.messages.batches };
}

describe('a request', () => {
  test.each([
    ['an unknown field', { seed: 1 }, /seed/],
    ['an unknown field in a block', says(words('Hi', { page: 1 })), /content\.0.*page/],
    ['temperature', { temperature: 0 }, /temperature/],
    ['top_p', { top_p: 0.5 }, /top_p/],
    ['top_k', { top_k: 5 }, /top_k/],
    ['thinking', { thinking: { type: 'disabled' } }, /thinking/],
    ['prefill', { messages: [user('Hello'), assistant('{')] }, /prefill/],
    ['a forced tool', { tools: [TOOL], tool_choice: { type: 'any' } }, /forced/],
    ['effort on Haiku 4.5', { model: 'claude-haiku-4-5', output_config: { effort: 'low' } }, /effort/],
    ['an invalid effort', { output_config: { effort: 'least' } }, /effort/],
    ['no max_tokens', { max_tokens: undefined }, /max_tokens/],
    ['too large a max_tokens', { max_tokens: 128_001 }, /max_tokens/],
    ['too long a prompt', { model: 'claude-haiku-4-5', ...says(words('a'.repeat(800_004))) }, /too long/],
    ['no messages', { messages: [] }, /empty/],
    ['no blocks', says(), /empty/],
    ['empty content', { messages: [user('')] }, /empty/],
    ['an empty block', says(words('')), /whitespace/],
    ['a blank system block', { system: [words(' \n')] }, /whitespace/],
    ['a lone surrogate', says(words('😀'.slice(0, 1))), /surrogate/],
    ['a call without a result', afterCall('Go on'), /start with a tool_result/],
    ['text before a result', afterCall([words('Here'), result('a')]), /start with a tool_result/],
    ['a result for no call', afterCall([result('a'), result('b')]), /no tool_use b/],
    ['two results for a call', afterCall([result('a'), result('a')]), /unique/],
    ['an empty error', afterCall([result('a', { is_error: true, content: '' })]), /needs content/],
    ['a repeated tool', { tools: [TOOL, TOOL] }, /unique/],
    ['a bad tool name', { tools: [{ ...TOOL, name: 'look up' }] }, /tools\.0\.name/],
    ['input that is no object', { tools: [{ ...TOOL, input_schema: { type: 'string' } }] }, /input_schema/],
    ['five breakpoints', { system: times(4, () => cached('a')), cache_control: { type: 'ephemeral' } }, /more than 4/],
    ['a long cache after a short one', says(cached('a'), cached('b', '1h')), /cannot follow/],
    ['an open object', field({ type: 'object' }), /additionalProperties/],
    ['an open strict tool', { tools: [{ ...TOOL, strict: true }] }, /additionalProperties/],
    ['a schema without a type', field({}), /needs a type/],
    ['minimum', field({ type: 'number', minimum: 0 }), /minimum/],
    ['maxLength', field({ type: 'array', items: { type: 'string', maxLength: 9 } }), /maxLength/],
    ['minItems over 1', field({ type: 'array', minItems: 2 }), /minItems/],
    ['an unknown string format', field({ type: 'string', format: 'phone' }), /field\.format/],
    ['lookahead', field({ type: 'string', pattern: '(?=a)' }), /pattern/],
    ['an object in an enum', field({ enum: [{}] }), /enum/],
    ['oneOf', field({ oneOf: [{ type: 'string' }] }), /oneOf/],
    ['anyOf beside a type', field({ type: 'string', anyOf: [{ const: 'a' }] }), /beside/],
    ['a conflict in allOf', field({ allOf: [{ type: 'string' }, { type: 'null' }] }), /conflict/],
    ['recursion', field({ $ref: '#' }), /recursive/],
    ['a dangling reference', field({ $ref: '#/$defs/gone' }), /nothing/],
    ['25 optional parameters', format(object(fields(25, 'string'), [])), /25 optional/],
    ['17 unions', format(object(fields(17, ['string', 'null']))), /17 union/],
    ['21 strict tools', { tools: times(21, strictTool) }, /21 strict/],
    ['bad base64', says(image(`data:image/png;base64,${SMALL}`)), /not base64/],
    ['bytes that are no image', says(image('AAAA')), /cannot be read/],
    ['the wrong media type', says(image(SMALL, 'image/jpeg')), /png, not/],
    ['a heavy image', says(image('A'.repeat(11e6))), /10 MB/],
    ['a wide image in a result', afterCall([result('a', { content: [image(TOO_WIDE)] })]), /8000/],
    ['many wide images', says(...times(21, () => image(WIDE))), /2000/],
  ])('with %s is refused', async (_, change, message) => {
    const { api, ask } = await connect();
    await expect(ask(change)).rejects.toMatchObject({ status: 400, type: 'invalid_request_error' });
    expect(api.refused).toEqual([{ path: '/v1/messages', message: expect.stringMatching(message) }]);
    expect(api.asked).toEqual([]);
  });

  const verdict = z.object({ met: z.enum(['yes', 'no']), quote: z.string().max(9).nullable(), lines: z.int().array() });
  test.each([
    ['an emoji and an effort', { ...says(words('😀')), output_config: { effort: 'xhigh' } }],
    ['a result, then text', { ...afterCall([result('a'), words('Go on')]), tool_choice: { type: 'none' } }],
    ['four breakpoints', { system: times(4, () => cached('a')) }],
    ['a format from zod', { output_config: { format: zodOutputFormat(z.object({ a: verdict, b: verdict })) } }],
    ['a property named like a keyword', format(object({ minimum: { type: 'number' } }))],
    ['schemas at the limits', format(object({ ...fields(24, 'string'), ...fields(16, ['string', 'null']) }, []))],
    ['twenty wide images', says(...times(20, () => image(WIDE)))],
  ])('with %s passes', async (_, change) => {
    const { api, ask } = await connect(() => json({ met: true }));
    const { content, usage } = await ask(change);
    expect(content).toMatchObject([{ type: 'thinking' }, { text: '{"met":true}' }]);
    expect(api.requests).toEqual([{ method: 'POST', path: '/v1/messages', body: api.asked[0] }]);
    expect(api.usages).toEqual([{ model: GOOD.model, batch: false, usage }]);
  });

  test.each([
    ['the wrong key', {}, { authorization: 'Bearer wrong' }, 401, 0],
    ['the wrong x-api-key', {}, { authorization: null, 'x-api-key': 'wrong' }, 401, 0],
    ['no key', {}, { authorization: null }, 401, 0],
    ['no version', {}, { 'anthropic-version': null }, 400, 1],
    ['an unknown model', { model: 'claude-sonnet-9' }, {}, 404, 0],
    ['an oversize body', { system: 'a'.repeat(32e6) }, {}, 413, 1],
  ])('with %s fails', async (_, change, headers, status, listed) => {
    const { api, ask } = await connect();
    await expect(ask(change, { headers })).rejects.toMatchObject({ status });
    expect(api.refused).toHaveLength(listed);
  });
});

describe.each([
  ['text', text('Hi'), () => 'Go on'],
  ['a tool call', toolUse([{ name: 'look', input: { page: 1 } }]), (block) => [result(block.id)]],
])('the thinking before %s', (_, reply, next) => {
  async function sendBack(edit, change = {}) {
    const { ask } = await connect(() => reply);
    const { content } = await ask({ system: [cached('Rules')] });
    const messages = [user('Hello'), assistant(edit(content)), user(next(content[1]))];
    return ask({ system: 'Rules', messages, ...change });
  }

  test('passes unchanged', () => sendBack((content) => content));

  test.each([
    ['dropped', (content) => content.slice(1), {}, /dropped/],
    ['moved', (content) => content.toReversed(), {}, /moved/],
    ['edited', ([first, second]) => [{ ...first, thinking: '' }, second], {}, /edited/],
    ['under another system prompt', (content) => content, { system: 'Other rules' }, /edited/],
    ['under other tools', (content) => content, { tools: [TOOL] }, /edited/],
  ])('is refused when %s', (_, edit, change, message) => expect(sendBack(edit, change)).rejects.toThrow(message));
});

describe('a reply', () => {
  test.each([
    [spendLimit(0), Anthropic.ContractSpendLimitReachedError],
    [spendLimit(1), Anthropic.EnforcedSpendLimitReachedError],
    [httpError(529, 'overloaded_error', 'Busy'), Anthropic.OverloadedError],
    [httpError(400, 'invalid_request_error', 'Scripted'), Anthropic.BadRequestError],
    [dropConnection(), Anthropic.APIConnectionError],
  ])('can be a failure (%#)', async (reply, kind) => {
    const { api, ask } = await connect(() => reply);
    await expect(ask()).rejects.toBeInstanceOf(kind);
    expect([api.refused, api.usages]).toEqual([[], []]);
  });

  test.each([
    [stop('refusal'), { content: [], stop_details: { type: 'refusal' } }],
    [stop('max_tokens', '{"a'), { content: [{}, { text: '{"a' }], stop_details: null, usage: { output_tokens: 100 } }],
    [text('a'.repeat(999)), { stop_reason: 'end_turn', usage: { output_tokens: 100 } }],
    [text('Hi', { usage: { output_tokens: 7 } }), { usage: { input_tokens: 2, output_tokens: 7 } }],
  ])('says why it stopped and what it used (%#)', async (reply, expected) => {
    const { ask } = await connect(() => reply);
    expect(await ask()).toMatchObject(expected);
  });

  test('can hang, and counts as in progress until the client gives up', async () => {
    const { api, ask } = await connect(hang);
    const control = new AbortController();
    const hanging = ask({}, { signal: control.signal });
    await vi.waitUntil(() => api.asked.length === 1, 60_000);
    api.respond = () => text('Hi');
    await ask();
    await ask();
    control.abort();
    await expect(hanging).rejects.toBeInstanceOf(Anthropic.APIUserAbortError);
    expect(api.mostAtOnce).toBe(2);
  });

  test('bills a cached prefix as written once for each model, then as read', async () => {
    const { api, ask } = await connect();
    const system = [cached('a'.repeat(400))];
    await ask({ system });
    await ask({ system, ...says(image(SMALL)) });
    await ask({ system, model: 'claude-haiku-5-5' });
    expect(api.usages.map(({ usage }) => usage)).toMatchObject([
      { input_tokens: 2, cache_creation_input_tokens: 100, cache_read_input_tokens: 0 },
      { input_tokens: 100, cache_creation_input_tokens: 0, cache_read_input_tokens: 100 },
      { input_tokens: 2, cache_creation_input_tokens: 100, cache_read_input_tokens: 0 },
    ]);
  });
});

describe('a batch', () => {
  const item = (id, change = {}) => ({ custom_id: id, params: { ...GOOD, messages: [user(id)], ...change } });
  async function all(iterable) {
    const items = [];
    for await (const each of await iterable) items.push(each);
    return items;
  }

  test.each([
    ['no requests', [], /empty/],
    ['a bad id', [item('a:b')], /custom_id/],
    ['a long id', [item('a'.repeat(65))], /custom_id/],
    ['a repeated id', [item('a'), item('a')], /unique/],
    ['a lone surrogate', [item('a', { system: '\ud83d' })], /surrogate/],
  ])('with %s is refused', async (_, requests, message) => {
    const { api, batches } = await connect();
    await expect(batches.create({ requests })).rejects.toMatchObject({ status: 400 });
    expect(api.refused).toEqual([{ path: '/v1/messages/batches', message: expect.stringMatching(message) }]);
    expect(api.batches).toEqual([]);
  });

  test('ends once it is no longer held, with each kind of result and out of order', async () => {
    const replies = { a: text('Hi'), b: spendLimit(1), c: expired(), d: canceled() };
    const { api, batches } = await connect(({ messages }) => replies[messages[0].content]);
    const requests = [...Object.keys(replies).map((id) => item(id)), item('e', { temperature: 0 })];
    api.holdBatches = true;
    const { id } = await batches.create({ requests });
    expect(await batches.retrieve(id)).toMatchObject({ processing_status: 'in_progress', results_url: null });
    api.holdBatches = false;
    const [{ request_counts }] = await Promise.all([batches.retrieve(id), batches.list()]);
    expect(request_counts).toEqual({ processing: 0, succeeded: 1, errored: 2, expired: 1, canceled: 1 });
    const lines = (await all(batches.results(id))).map((line) => `${line.custom_id} ${line.result.type}`);
    expect(lines.toSorted()).toEqual(['a succeeded', 'b errored', 'c expired', 'd canceled', 'e errored']);
    expect(lines).not.toEqual(lines.toSorted());
    expect(api).toMatchObject({ batches: [{ id, requests }], usages: [{ batch: true }], mostAtOnce: 0 });
    expect([api.asked.length, api.refused.length]).toEqual([4, 1]);
  });

  test.each([
    ['beforeBatch', httpError(529, 'overloaded_error', 'Busy'), 0],
    ['onBatchCreated', httpError(500, 'api_error', 'Lost'), 1],
    ['onBatchCreated', dropConnection(), 1],
  ])('can fail in %s (%#)', async (hook, reply, count) => {
    const { api, batches } = await connect();
    api[hook] = async () => reply;
    await expect(batches.create({ requests: [item('a')] })).rejects.toBeInstanceOf(Anthropic.APIError);
    expect(api.batches).toHaveLength(count);
    expect(await all(batches.list())).toHaveLength(count);
  });

  test("is listed among other people's, newest first, page by page", async () => {
    const { api, batches } = await connect();
    const { id } = await batches.create({ requests: [item('a')] });
    const foreign = times(4, () => api.addForeignBatch(2).id);
    const ids = async (query) => (await all(batches.list(query))).map((batch) => batch.id);
    expect(await ids({ limit: 2 })).toEqual([...foreign.toReversed(), id]);
    expect(await ids({ limit: 1, before_id: id })).toEqual(foreign);
    expect(await all(batches.results(foreign[0]))).toHaveLength(2);
    expect([api.batches.length, api.asked.length, api.usages.length]).toEqual([1, 1, 1]);
  });
});

test('an older model answers under its dated id, and does not think', async () => {
  const { ask } = await connect();
  const reply = await ask({ model: 'claude-haiku-4-5' });
  expect(reply).toMatchObject({ model: 'claude-haiku-4-5-20251001', content: [{ text: 'Hi' }] });
  await expect(ask({ model: 'claude-sonnet-9' })).rejects.toMatchObject({ status: 404 });
});

test('a local server takes any key, model and format, and has no other routes', async () => {
  const { ask, batches } = await connect(undefined, { local: true });
  const reply = await ask(
    { model: 'qwen', ...format({ type: 'object' }) },
    { headers: { authorization: 'Bearer any' } },
  );
  expect(reply).toMatchObject({ model: 'qwen', content: [{ text: 'Hi' }] });
  await expect(batches.list()).rejects.toMatchObject({ status: 404 });
});
