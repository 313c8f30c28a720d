import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Output } from '../../api.js';
import { Button } from '../parts/button.js';
import { Field, Form, NumberField } from '../parts/form.js';
import { Awaited, Loading, Notice } from '../parts/states.js';
import { useAnswer, useSettled } from '../state/answer.js';
import { useAttempt } from '../state/attempt.js';
import { decide, undo } from '../state/decisions.js';
import { blind } from '../state/preferences.js';
import { mayWrite } from '../state/pulse.js';
import { ask } from '../state/server.js';
import { t } from '../words/language.js';
import { choiceInWords, reasonWord } from '../words/terms.js';
import { CriterionEditor } from './criterion.js';
import { draftOf, type Edit, editOf, edits, faultIn } from './edits.js';
import { Preview } from './preview.js';

function LeftOut({ leftOut }: Pick<Output<'rubric'>, 'leftOut'>): VNode {
  return (
    <section class="card stack">
      <h2>{t('In the posting, but not scored', '职位描述中不计分的内容')}</h2>
      {leftOut.map(({ text, reason, cause }) => (
        <blockquote key={text}>
          {text}
          <small>
            {t(reason, cause === 'protected' ? '涉及受保护的个人特征，不得用于评分。' : '无法从简历中判断。')}
          </small>
        </blockquote>
      ))}
    </section>
  );
}

function Editor({ job, saved }: { job: string; saved: Output<'rubric'> }): VNode {
  const [reason, setReason] = useState('');
  const attempt = useAttempt();
  const changed = edits.value[job];
  const edit = changed ?? editOf(saved);
  const [draft, fault] = [draftOf(edit), faultIn(edit)];
  const typed = changed && !fault ? JSON.stringify(draft) : '';
  const settled = useSettled(typed, 400);
  const question = settled ? { job, blind: blind.value, ...JSON.parse(settled) } : null;
  const first = useAnswer('previewRubric', question && { ...question, quick: true }, false);
  const full = useAnswer('previewRubric', first.data?.estimated ? question : null, false);
  const answer = full.data ? full : first;
  const preview = typed && typed === settled ? answer.data : undefined;
  const total = draft.criteria.reduce((sum, { weight }) => sum + weight, 0) || 1;
  const understood = (text: string, index: number) =>
    preview?.understood[index] ?? saved.understood[saved.criteria.findIndex((each) => each.text === text)];

  function keep(next?: Edit) {
    edits.value = { ...edits.value, [job]: JSON.stringify(next) === JSON.stringify(editOf(saved)) ? undefined : next };
  }
  function add() {
    const key = `new-${Date.now()}`;
    keep({ ...edit, criteria: [...edit.criteria, { key, text: '', required: false, weight: '1', synonyms: '' }] });
    requestAnimationFrame(() => document.getElementById(`criterion-${key}`)?.focus());
  }
  async function save() {
    const said = t('Rubric saved. Everyone is being scored again.', '评分标准已保存，正在重新评分。');
    await decide(() => ask('saveRubric', { job, ...draft, stamp: edit.stamp, reason: reason.trim() || undefined }), {
      said,
    });
    keep();
    setReason('');
  }

  return (
    <div class="rubric">
      <div class="stack">
        {edit.criteria.map((criterion, index) => (
          <CriterionEditor
            key={criterion.key}
            criterion={criterion}
            number={index + 1}
            points={Math.round((1000 * Number(criterion.weight)) / total) / 10}
            understood={understood(criterion.text, index)}
            onChange={(change) => keep({ ...edit, criteria: edit.criteria.with(index, { ...criterion, ...change }) })}
            onRemove={() => keep({ ...edit, criteria: edit.criteria.toSpliced(index, 1) })}
          />
        ))}
        {mayWrite() && (
          <Button icon="plus" onClick={add}>
            {t('Add a criterion', '添加标准')}
          </Button>
        )}
        {saved.leftOut.length > 0 && <LeftOut leftOut={saved.leftOut} />}
      </div>
      <div class="stack rubric-side">
        <fieldset class="card row" aria-label={t('Tiers', '档位')} disabled={!mayWrite()}>
          {(['A', 'B'] as const).map((tier) => (
            <NumberField
              key={tier}
              label={t(`Tier ${tier} from`, `${tier} 档分数线`)}
              value={edit.tiers[tier]}
              onInput={(value) => keep({ ...edit, tiers: { ...edit.tiers, [tier]: value } })}
            />
          ))}
          <small>
            {t('Missing just one requirement never puts anyone in tier C.', '只差一项必备条件的人不会落入 C 档。')}
          </small>
        </fieldset>
        <section class="card stack">
          <h2>{t('Who would move', '谁会受影响')}</h2>
          {edit.stamp !== saved.stamp && (
            <Notice urgent>
              {t(
                'Someone else has changed the rubric since you began. Discard your changes to see theirs.',
                '在你编辑期间，其他人修改了评分标准。放弃你的修改即可查看最新版本。',
              )}
            </Notice>
          )}
          {!changed && (
            <p class="soft">
              {t(
                'Change a criterion, a weight or a tier to see its effect here. Nothing changes until you save.',
                '修改标准、权重或分数线后，可在此预览影响。保存之前不会生效。',
              )}
            </p>
          )}
          {changed && fault && <Notice>{fault}</Notice>}
          {typed &&
            (preview ? <Preview {...preview} /> : typed === settled ? <Awaited answer={answer} /> : <Loading />)}
          {changed && (
            <Form
              attempt={attempt}
              submit={t('Save and score again', '保存并重新评分')}
              ready={Boolean(preview) && edit.stamp === saved.stamp}
              onSubmit={save}
            >
              <Field label={reasonWord()} value={reason} onInput={setReason} />
            </Form>
          )}
          {changed && (
            <Button look="quiet" onClick={() => keep()}>
              {t('Discard changes', '放弃修改')}
            </Button>
          )}
        </section>
      </div>
    </div>
  );
}

export function RubricScreen({ job }: { job: string }): VNode {
  const answer = useAnswer('rubric', { job });
  const saved = answer.data;
  if (!saved) return <Awaited answer={answer} />;
  const { lastAct } = saved;
  return (
    <div class="screen">
      <div class="row spread">
        <div>
          <h1>{t('Rubric', '评分标准')}</h1>
          <p class="soft">
            {t(
              'Everyone is scored by the same criteria. Weights share out 100 points.',
              '所有人按同一套标准评分，100 分按权重分配。',
            )}
          </p>
        </div>
        {lastAct && mayWrite() && (
          <Button onClick={() => undo(lastAct, choiceInWords({ kind: 'rubric', before: '', after: '' }))}>
            {t('Undo the last edit', '撤销上次修改')}
          </Button>
        )}
      </div>
      <Editor job={job} saved={saved} />
    </div>
  );
}
