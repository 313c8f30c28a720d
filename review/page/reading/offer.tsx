import type { VNode } from 'preact';
import { Notice } from '../parts/states.js';
import { link } from '../state/route.js';
import { t } from '../words/language.js';

export function NewReadingOffer(): VNode {
  return (
    <Notice>
      {t(
        'An earlier release read this posting, and may have missed requirements. ',
        '这份职位描述由旧版本解读，可能漏掉了一些要求。',
      )}
      <a href={link('rubric', {}, 'reading')}>{t('See the new reading', '查看新的解读')}</a>
    </Notice>
  );
}
