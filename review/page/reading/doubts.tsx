import type { VNode } from 'preact';
import type { Doubt } from '../../../domain/rubric.js';
import { Button } from '../parts/button.js';
import { Icon } from '../parts/icon.js';
import { decide } from '../state/decisions.js';
import { mayWrite } from '../state/pulse.js';
import { link, route } from '../state/route.js';
import { ask } from '../state/server.js';
import { tellTrouble } from '../state/toasts.js';
import { t } from '../words/language.js';
import { doubtInWords, doubtTitle, readingWord } from '../words/reading.js';
import { choiceInWords } from '../words/terms.js';

const FEW_TEXTS = 3;

function Texts({ texts }: Pick<Doubt, 'texts'>): VNode {
  const quoted = texts.map((text, index) => <blockquote key={index}>{text}</blockquote>);
  const more = texts.length - FEW_TEXTS;
  return (
    <>
      {quoted.slice(0, FEW_TEXTS)}
      {more > 0 && (
        <details>
          <summary>{t(`${more} more`, `另有 ${more} 条`)}</summary>
          <div class="stack">{quoted.slice(FEW_TEXTS)}</div>
        </details>
      )}
    </>
  );
}

/** The job's own flag: why its tiers are provisional, and the ways to end that. */
export function Doubts({ job, doubts }: { job: string; doubts: Doubt[] }): VNode | null {
  if (!doubts.length) return null;
  const confirm = () =>
    decide(() => ask('confirmRubric', { job }), { said: choiceInWords({ kind: 'reading' }) }).catch(tellTrouble);
  return (
    <section class="card calls doubts" aria-labelledby="doubts-title">
      <div class="stack">
        <h2 id="doubts-title">
          <Icon name="flag" /> {doubtTitle()}
        </h2>
        {doubts.map((doubt) => (
          <div key={doubt.code} class="stack">
            <p>{doubtInWords(doubt)}</p>
            <Texts texts={doubt.texts} />
          </div>
        ))}
      </div>
      <div class="stack">
        <p>
          {t(
            'Every tier is provisional until a person confirms the rubric, or corrects the reading.',
            '在有人确认评分标准或更正解读之前，所有档位均为暂定。',
          )}
        </p>
        <div class="row">
          {route.value.screen !== 'rubric' && (
            <a class="button" href={link('rubric')}>
              {t('Check the rubric', '检查评分标准')}
            </a>
          )}
          {route.value.screen !== 'rubric' && (
            <a class="button" href={link('rubric', {}, 'reading')}>
              {readingWord()}
            </a>
          )}
          {mayWrite() && (
            <Button look="primary" icon="check" onClick={confirm}>
              {t('Confirm the rubric', '确认评分标准')}
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}
