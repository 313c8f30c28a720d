import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Field, Form, Tick, toggled } from '../parts/form.js';
import { Dialog } from '../parts/overlays.js';
import { useAttempt } from '../state/attempt.js';
import { type Cell, cell } from '../state/cell.js';
import { pulse, takePulse } from '../state/pulse.js';
import { go, link } from '../state/route.js';
import { ask } from '../state/server.js';
import { tell } from '../state/toasts.js';
import { counted, t } from '../words/language.js';

export const makingJob: Cell<boolean> = cell(false);

export function NewJob(): VNode | null {
  const [posting, setPosting] = useState('');
  const [from, setFrom] = useState<string[]>([]);
  const [knownBefore, setKnownBefore] = useState<string[]>();
  const attempt = useAttempt();
  const jobs = pulse.value?.jobs ?? [];
  const earlier = jobs.filter(({ files }) => files);

  const arrived = knownBefore && jobs.find(({ name }) => !knownBefore.includes(name))?.name;
  useEffect(() => {
    if (!arrived) return;
    setKnownBefore(undefined);
    go(link('overview', { job: arrived }));
  }, [arrived]);

  async function make() {
    const { name } = await ask('newJob', { posting, from });
    await takePulse();
    if (name) go(link('overview', { job: name }));
    else setKnownBefore(jobs.map((job) => job.name));
    tell(
      name
        ? t('The job is ready.', '职位已创建。')
        : t('The job is being made, and opens when it is ready.', '正在创建职位，完成后会自动打开。'),
    );
    setPosting('');
    setFrom([]);
    makingJob.value = false;
  }

  if (!makingJob.value) return null;
  return (
    <Dialog
      title={t('New job', '新建职位')}
      onClose={() => {
        makingJob.value = false;
      }}
    >
      <Form
        attempt={attempt}
        submit={attempt.busy ? t('Reading the posting…', '正在解析…') : t('Create job', '创建职位')}
        ready={Boolean(posting.trim())}
        onSubmit={make}
      >
        <Field
          rows={12}
          label={t('Job posting', '职位描述')}
          placeholder={t(
            'Paste the whole posting, with its title on the first line.',
            '粘贴完整的职位描述，第一行为职位名称。',
          )}
          value={posting}
          onInput={setPosting}
        />
        {earlier.length > 0 && (
          <fieldset class="stack">
            <legend>{t('Also screen those who applied for', '同时筛选以下职位的申请人')}</legend>
            {earlier.map(({ name, title, files }) => (
              <Tick key={name} checked={from.includes(name)} onChange={() => setFrom(toggled(from, name))}>
                {title} <small>{counted(files, 'file', '个文件')}</small>
              </Tick>
            ))}
          </fieldset>
        )}
      </Form>
    </Dialog>
  );
}
