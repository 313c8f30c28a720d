import { UsageError } from '../../domain/errors.js';
import { encoderFrom } from '../../model/encoder.js';
import { defaultWorkers } from '../../orchestrator/desk.js';
import { type Hire, workRemotely } from '../../orchestrator/worker/remote.js';
import { addressOf } from '../../queue/redis.js';
import { counted } from '../../report/wording.js';
import { encoderSetting } from '../kit.js';
import { log, useStructuredLog, warn } from '../log.js';
import { untilStopped } from '../stop.js';
import { tell } from '../terminal.js';

export async function worker(options: {
  redis?: string;
  workers?: number;
  only?: string;
  log?: string;
}): Promise<void> {
  const { redis: url = process.env.SECONDLOOK_REDIS_URL, workers = defaultWorkers(), only } = options;
  if ((options.log ?? (process.stderr.isTTY ? 'text' : 'json')) === 'json') useStructuredLog();
  if (!url) throw new UsageError("Name the coordinator's Redis with --redis URL, or in SECONDLOOK_REDIS_URL.");
  if (!workers) throw new UsageError('A worker needs at least one process: --workers 1.');
  const redis = addressOf(url);
  const setting = encoderSetting();
  const encoder = { setting, name: (await encoderFrom(setting, tell)())?.name };
  if (!encoder.name) warn('Without the sentence encoder, this worker gives back the files of jobs that use it.');

  const emit: Hire['emit'] = (event) => {
    switch (event.type) {
      case 'ready':
        return log('info', 'ready', { redis, workers }, `Waiting for work on ${redis}. Ctrl-C stops it.`);
      case 'cut-off':
        return warn(`Redis at ${redis} does not answer. Waiting for it.`);
      case 'reconnected':
        return log('info', 'reconnected', { redis }, `Redis at ${redis} works again.`);
      case 'joined':
        return log('info', 'joined', { workspace: event.workspace }, `Working for workspace ${event.workspace}.`);
      case 'left': {
        const { workspace, files } = event;
        const line = `Done with workspace ${workspace}, after ${counted(files, 'file')}.`;
        return log('info', 'left', { workspace, files }, line);
      }
      case 'passed-over':
        return warn(`Not working for workspace ${event.workspace}. ${event.why}`);
    }
  };
  await untilStopped((signal) => workRemotely({ url, workers, only, encoder, signal, emit }));
}
