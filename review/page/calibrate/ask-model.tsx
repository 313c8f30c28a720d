import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../parts/form.js';
import { useAnswer } from '../state/answer.js';
import { useAttempt } from '../state/attempt.js';
import { decide } from '../state/decisions.js';
import { mayWrite } from '../state/pulse.js';
import { ask } from '../state/server.js';
import { counted, dollars, figure, t } from '../words/language.js';

const LEAST_COST = 0.01;

/** Offers the model for the verdicts that are unsure, unless it already judges the job. */
export function AskModel({ job }: { job: string }): VNode | null {
  const { data } = useAnswer('unsure', { job }, false);
  const [asked, setAsked] = useState(false);
  const attempt = useAttempt();
  if (!data?.verdicts || data.judged || asked) return null;
  const { model, verdicts, resumes, cost, readsPosting } = data;
  const price = cost === null ? undefined : dollars(Math.max(cost, LEAST_COST));

  async function send() {
    await decide(() => ask('judgeUnsure', { job }), { said: t('The model is being asked.', '正在询问模型。') });
    setAsked(true);
  }

  return (
    <section class="card stack">
      <h2>{t('Unsure verdicts', '不确定的判定')}</h2>
      <p>
        {t(
          `${counted(verdicts, 'verdict', '')} in ${counted(resumes, 'resume', '')}.`,
          `${figure(resumes)} 份简历中共有 ${figure(verdicts)} 项。`,
        )}{' '}
        {model &&
          (price
            ? t(`Asking ${model} costs about ${price}.`, `询问 ${model} 约需 ${price}。`)
            : t(`The price of ${model} is not known.`, `${model} 的价格未知。`))}
      </p>
      <small>
        {model
          ? t(
              'The text of those resumes leaves this machine, without names and contact details. Later applications to this job are judged the same way.',
              '这些简历的文字（不含姓名和联系方式）会发送到本机之外。本职位之后收到的申请也按此方式判定。',
            )
          : t(
              'A language model can judge them: set model.name in secondlook.yaml, and start Second Look with ANTHROPIC_API_KEY.',
              '可以交给语言模型判定：在 secondlook.yaml 中设置 model.name，并在启动前设置 ANTHROPIC_API_KEY。',
            )}
      </small>
      {readsPosting && (
        <small>
          {t(
            'The model first reads the posting, which may change the criteria and the cost.',
            '模型会先解读职位描述，标准和费用可能因此变化。',
          )}
        </small>
      )}
      {model && mayWrite() && (
        <Form
          attempt={attempt}
          submit={t('Ask the model about the unsure verdicts', '请模型判定不确定项')}
          onSubmit={send}
        />
      )}
    </section>
  );
}
