import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import fs from 'fs-extra';
import { z } from 'zod';
import { messageOf, UserError } from '../../domain/errors.js';
import { scheduleOf } from '../../domain/schedule.js';
import { firstBrokenEntry } from '../../memory/audit.js';
import { type Workspace, workspaceAt } from '../../memory/workspace.js';
import { accessOf, hasKey } from '../../model/access.js';
import { requireEncoder } from '../../model/encoder.js';
import { cacheFolder } from '../../model/encoder-files.js';
import { converse } from '../../model/loop.js';
import { priceOf } from '../../model/prices.js';
import { modelsOf } from '../../orchestrator/consult/voice.js';
import { type Kit, poolFor } from '../../orchestrator/desk.js';
import { counted } from '../../report/wording.js';
import { faultOfInstallation } from '../installation.js';
import { describeDiagnostic, inspectKit, type RunOptions } from '../kit.js';
import { reading, type Where } from '../lookup.js';
import { passingGateway } from '../model.js';
import { say, tell } from '../terminal.js';

/** Doctor is for someone who waits at the terminal. */
const QUICK = { patienceSeconds: 3, requestSeconds: 60, answerTokens: 2000 };

function checkWorkspace(workspace: Workspace): string {
  // SQLite's module is loaded only when a database is opened.
  new Database(':memory:').close();
  let folder = workspace.root;
  while (!fs.existsSync(folder)) folder = dirname(folder);
  fs.accessSync(folder, fs.constants.W_OK);
  const { bavail, bsize } = fs.statfsSync(folder);
  const free = `${((bavail * bsize) / 2 ** 30).toFixed(1)} GB free`;
  if (!fs.existsSync(workspace.database)) return `${workspace.root} can be made; ${free}`;
  const broken = reading(workspace.root, firstBrokenEntry);
  if (broken) throw new UserError(`The audit log has been altered at entry ${broken}. Compare it with a backup.`);
  return `${workspace.root}; the audit log is unbroken; ${free}`;
}

async function checkQueue({ settings: { redis } }: Kit): Promise<string> {
  if (redis.url) {
    const { addressOf, connectRedis } = await import('../../queue/redis.js');
    (await connectRedis(redis.url)).disconnect();
    return `Redis answers at ${addressOf(redis.url)}`;
  }
  await (await (await import('../../queue/embedded.js')).embeddedBackend()).close();
  return 'the embedded queue starts';
}

/** A picture of a black bar takes a worker through OCR in every language. */
async function checkReading(kit: Kit): Promise<string> {
  const { default: sharp } = await import('sharp');
  const originals = await fs.mkdtemp(join(tmpdir(), 'secondlook-'));
  const [path, pool] = [join(originals, 'bar.png'), poolFor(kit)];
  try {
    const bar = sharp({ create: { width: 100, height: 20, channels: 3, background: 'black' } });
    await bar.extend({ top: 90, bottom: 90, left: 50, right: 50, background: 'white' }).toFile(path);
    const work = { name: 'bar.png', remedies: ['ocr' as const], asResume: false, known: {} };
    const { anomalies } = await pool.run('ocr', { work, path, originals });
    const fault = anomalies.find(({ kind }) => ['unexpected', 'timeout', 'too-large', 'corrupt'].includes(kind));
    if (fault) throw new UserError(`${fault.reason} Check the limits in the settings, or install Second Look again.`);
    return `${counted(pool.size('text'), 'worker')}; OCR runs`;
  } finally {
    await pool.close();
    await fs.remove(originals);
  }
}

async function checkEncoder({ settings: { encoder: setting } }: Kit): Promise<string> {
  if (setting === 'off') return 'off, so resumes are judged by their words alone';
  const encoder = await requireEncoder(setting, tell);
  await encoder.encode('Ready.');
  return `${encoder.name} runs from ${setting ?? cacheFolder()}`;
}

/** One small request, with no resume in it. */
async function checkModel(kit: Kit, model: string): Promise<string> {
  const settings = { ...kit.settings.model, ...QUICK };
  const gateway = await passingGateway({ ...kit, settings: { ...kit.settings, model: settings } });
  const access = accessOf(settings, process.env);
  const { value, failure } = await converse(gateway as NonNullable<typeof gateway>, {
    voice: { model, effort: settings.effort, instructions: 'This is a test of the connection.' },
    occasion: { jobId: null, documentId: null, skill: 'doctor' },
    opening: [{ type: 'text', text: 'Say whether you are ready.' }],
    answer: { schema: z.object({ ready: z.boolean() }) },
  });
  if (!value) throw new UserError(`Asked for a small JSON object, ${model} ${failure?.reason}. Try another model.`);
  if (settings.batch) {
    const [{ openServer }, { newestBatch }] = await Promise.all([
      import('../../model/server.js'),
      import('../../model/batches.js'),
    ]);
    const { signal } = new AbortController();
    await newestBatch({ server: openServer(settings, access, signal), signal });
  }
  const price = priceOf(model, settings);
  const priced = price ? `$${price.input} in and $${price.output} out for a million tokens` : 'its price is not known';
  return `${model} answers at ${new URL(access.baseURL).origin}${settings.batch ? ', which takes batches' : ''}; ${priced}`;
}

export async function doctor(options: Where & RunOptions): Promise<void> {
  let failures = 0;
  async function check(subject: string, work: () => string | Promise<string>): Promise<void> {
    try {
      say(`ok      ${subject}: ${await work()}`);
    } catch (error) {
      failures++;
      say(`FAILED  ${subject}: ${messageOf(faultOfInstallation(error) ?? error)}`);
    }
  }

  const workspace = workspaceAt(options.workspace);
  await check('Node.js', () => {
    const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
    if (major * 100 + minor < 2019) throw new UserError(`${process.version} is too old. Install 20.19 or later.`);
    return process.version;
  });
  await check('Workspace', () => checkWorkspace(workspace));
  const inspecting = inspectKit(workspace, options);
  await check(
    'Settings',
    async () => (await inspecting) && (fs.existsSync(workspace.settings) ? workspace.settings : 'the defaults'),
  );
  const { kit, diagnostics = [] } = (await inspecting.catch(() => undefined)) ?? {};
  if (kit) {
    await check('Skills', () => {
      const errors = diagnostics.filter(({ level }) => level === 'error');
      if (errors.length) throw new UserError(errors.map(describeDiagnostic).join(' '));
      return `${kit.catalog.skills.length} are in order`;
    });
    say(...diagnostics.filter(({ level }) => level === 'warning').map((each) => `        ${describeDiagnostic(each)}`));
    const { schedule, timezone } = kit.settings;
    if (schedule) await check('Schedule', () => `"${scheduleOf(schedule, timezone).pattern}" can be kept`);
    await check('Queue', () => checkQueue(kit));
    await check('Reading', () => checkReading(kit));
    await check('Encoder', () => checkEncoder(kit));
    if (kit.settings.model.name) for (const model of modelsOf(kit)) await check('Model', () => checkModel(kit, model));
    else {
      await check('Model', async () => {
        await passingGateway(kit);
        return `off, so nothing is sent. --model NAME turns it on${hasKey(process.env) ? '; a key is set' : ''}`;
      });
    }
  }
  if (failures) throw new UserError(`${counted(failures, 'check')} failed.`);
}
