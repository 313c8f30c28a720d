import { createHmac } from 'node:crypto';

export const TOKEN = 'T0KEN-7f3a9c';
const FEISHU_SECRET = 'feishu-s3cret';
const KEY = Buffer.from('an invented key of thirty-two b.');
const WEBHOOK_SECRET = `whsec_${KEY.toString('base64')}`;

const ageOf = (timestamp) => Math.abs(Date.now() / 1000 - Number(timestamp));

/** Each checks a request as its service does. `taken` is what the service would pass on. */
export const SERVICES = {
  slack: {
    path: `/services/T000/B000/${TOKEN}`,
    unknownHook: { status: 404, body: 'no_service' },
    answer({ json }) {
      if (!json) return { status: 400, body: 'invalid_payload' };
      if (!json.text) return { status: 400, body: 'no_text' };
      return { body: 'ok', taken: json.text.slice(0, 4000) };
    },
  },
  feishu: {
    path: `/open-apis/bot/v2/hook/${TOKEN}`,
    secret: FEISHU_SECRET,
    unknownHook: { body: { code: 19001, msg: 'param invalid: incoming webhook access token invalid' } },
    answer({ raw, json }) {
      if (raw.length > 20_000 || json?.msg_type !== 'text') return { body: { code: 9499, msg: 'Bad Request' } };
      const sign = createHmac('sha256', `${json.timestamp}\n${FEISHU_SECRET}`).update('').digest('base64');
      if (json.sign !== sign || !(ageOf(json.timestamp) < 3600))
        return { body: { code: 19021, msg: 'sign match fail or timestamp is not within one hour from current time' } };
      return { body: { code: 0, data: {}, msg: 'success' }, taken: json.content.text };
    },
  },
  wecom: {
    path: `/cgi-bin/webhook/send?key=${TOKEN}`,
    unknownHook: { body: { errcode: 93000, errmsg: 'invalid webhook url' } },
    answer({ json }) {
      if (json?.msgtype !== 'text') return { body: { errcode: 40008, errmsg: 'invalid message type' } };
      if (Buffer.byteLength(json.text.content) > 2048) return { body: { errcode: 40058, errmsg: 'exceed max length' } };
      return { body: { errcode: 0, errmsg: 'ok' }, taken: json.text.content };
    },
  },
  webhook: {
    path: `/hooks/${TOKEN}`,
    secret: WEBHOOK_SECRET,
    unknownHook: { status: 404, body: `Cannot POST /hooks/${TOKEN}` },
    answer({ raw, json, headers }, earlier) {
      const { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures = '' } = headers;
      const signature = createHmac('sha256', KEY).update(`${id}.${timestamp}.`).update(raw).digest('base64');
      if (!signatures.split(' ').includes(`v1,${signature}`) || !(ageOf(timestamp) < 300)) return { status: 401 };
      if (raw.length > 20_000 || id.includes('.')) return { status: 400 };
      return { status: 204, taken: earlier.some((payload) => payload.id === id) ? undefined : json };
    },
  },
};
