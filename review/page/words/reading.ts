import type { Doubt } from '../../../domain/rubric.js';
import { t, type Wording } from './language.js';

const DOUBTS: Record<Doubt['code'], Wording> = {
  'no-requirements': [
    'No requirements were found in the posting, so it is screened on its duties or title.',
    '职位描述中没有找到任职要求，因此按岗位职责或职位名称筛选。',
  ],
  'few-criteria': [
    'Only a few requirements were found, so others may have been missed.',
    '只找到很少几条任职要求，可能还有遗漏。',
  ],
  'long-statements': [
    'These statements are very long, and may each hold several requirements.',
    '以下语句很长，其中可能含有多条要求。',
  ],
  'low-confidence': ['It is unsure whether these statements should be scored.', '不确定以下语句是否应当计分。'],
};

export const doubtInWords = ({ code }: Doubt): string => t(...DOUBTS[code]);
export const doubtTitle = (): string => t('The posting may be misread', '职位描述可能理解有误');
export const readingWord = (): string => t('How the posting was read', '职位描述的解读');
export const roleWord = (): string => t('How near their own jobs are to the role', '过往工作与本职位的接近程度');
export const conditionsWord = (): string => t('Conditions to ask about', '需要询问的条件');
export const unsureWord = (): string => t('Unsure', '不确定');
export const percent = (share: number): string => `${Math.round(100 * share)}%`;
