import type { VNode } from 'preact';
import type { TierLimits } from '../../../domain/rubric.js';
import { Button } from '../parts/button.js';
import { NumberField } from '../parts/form.js';
import { mayWrite } from '../state/pulse.js';
import { t } from '../words/language.js';
import { roleWord } from '../words/reading.js';
import { type Edit, typedLimits } from './edits.js';

interface Props {
  edit: Edit;
  onChange: (change: Partial<Edit>) => void;
}

/** `shown` are the limits as they are fitted. Typing over one sets both. */
export function TierEditor({ edit, shown, onChange }: Props & { shown: TierLimits }): VNode {
  const tiers = edit.tiers ?? typedLimits(shown);
  return (
    <fieldset class="card row" aria-label={t('Tiers', '档位')} disabled={!mayWrite()}>
      {(['A', 'B'] as const).map((tier) => (
        <NumberField
          key={tier}
          label={t(`Tier ${tier} from`, `${tier} 档分数线`)}
          value={tiers[tier]}
          onInput={(value) => onChange({ tiers: { ...tiers, [tier]: value } })}
        />
      ))}
      {edit.tiers && mayWrite() && (
        <Button onClick={() => onChange({ tiers: null })}>{t('Fit to the job', '自动设定')}</Button>
      )}
      <small>
        {edit.tiers
          ? t('You have set these limits. ', '分数线由你设定。')
          : t(
              'These limits are fitted to the job, until you type your own. ',
              '分数线按本职位自动设定，也可以自行填写。',
            )}
        {t(
          'Missing just one of three or more requirements never puts anyone in tier C.',
          '必备条件有三项或更多时，只差一项的人不会落入 C 档。',
        )}
      </small>
    </fieldset>
  );
}

/** `shown` is the weight that follows from the criteria's. */
export function RoleEditor({ edit, shown, points, onChange }: Props & { shown: number; points: number }): VNode {
  return (
    <fieldset class="card row role" aria-label={roleWord()} disabled={!mayWrite()}>
      <div class="grows">
        <b>{roleWord()}</b>
        <small>
          {t(`${points} points`, `${points} 分`)} ·{' '}
          {t(
            'Their job titles and work, held against the posting. 0 leaves it out.',
            '将其职位名称和工作内容与职位描述对照。填 0 则不计分。',
          )}
        </small>
      </div>
      {edit.role !== null && mayWrite() && (
        <Button look="quiet" onClick={() => onChange({ role: null })}>
          {t('Use the default', '恢复默认')}
        </Button>
      )}
      <NumberField
        label={t('Weight', '权重')}
        value={edit.role ?? String(shown)}
        onInput={(role) => onChange({ role })}
      />
    </fieldset>
  );
}
