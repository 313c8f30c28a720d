// Reads the labelled postings, and lays each out as it might be pasted.
import fs from 'fs-extra';

const BULLET = /^(?:[•*·~▪●○➢✓✔►–-]|o(?= ))\s*/u;
const NUMBER = /^(?:[(（]?(?:\d{1,2}|[a-h]|[一二三四五六七八九十])(?:[.．](?!\d)|[、)）])|[①-⑩])\s*/u;

/** `own` is the label that a statement would have without the heading over it. */
export function readPostings(folder, preferredCues) {
  return fs
    .readdirSync(folder)
    .sort()
    .flatMap((file) =>
      fs
        .readFileSync(new URL(file, folder), 'utf8')
        .split(/^=== */m)
        .slice(1),
    )
    .map((block) => {
      const [language, ...lines] = block.split('\n').filter((line) => line.trim());
      let heading;
      const statements = lines.map((line) => {
        const [, joined, label, written] = /^(\+?)(\S+) (.*)$/.exec(line);
        const marker = (BULLET.exec(written) ?? NUMBER.exec(written))?.[0] ?? '';
        if (label.startsWith('h-')) heading = label;
        const own = label === 'pref' && heading === 'h-pref' && !preferredCues.in(written) ? 'req' : label;
        return { label, own, joined: Boolean(joined), marker, text: written.slice(marker.length).trim() };
      });
      return { language: language.trim(), statements };
    });
}

const wrap = (text, columns) =>
  text.replace(new RegExp(`(.{1,${columns}})(?: |$)`, 'gm'), '$1\n').replace(/\n\n/g, '\n');

/** Each gives what stands before a statement that began a line. */
const LAYOUTS = {
  written: ({ marker, label }) => `${label.startsWith('h-') ? '\n' : ''}\n${marker}`,
  bare: (_, { airy }) => (airy ? '\n\n' : '\n'),
  glued: ({ marker }, { chinese, random }) => `${random() < 0.1 ? '\n' : ''}${chinese ? marker : ''}`,
  spaced: ({ marker }, { chinese, random }) => `${random() < 0.05 ? '\n' : ' '}${chinese ? marker : ''}`,
  signs: ({ marker }, { sign, chinese }) => (chinese ? marker : ` ${marker && (NUMBER.test(marker) ? marker : sign)}`),
  wrapped: ({ marker }) => `\n${marker}`,
  headless: ({ marker }) => `\n${marker}`,
  brief: ({ label }) => (label.startsWith('h-') ? '\n\n' : '\n- '),
};

/** What a recruiter types in a minute: a title, a heading, and a few of the statements under it in any order. */
function shorten(all, random) {
  const heading = all.findIndex(({ label }) => label === 'h-req');
  const end = all.findIndex(({ label }, at) => at > heading && label.startsWith('h-'));
  const section = heading < 0 ? [] : all.slice(heading + 1, end < 0 ? undefined : end);
  const asked = section.filter(({ label, joined }) => !joined && /^(req|pref|soft|cond|prot)$/.test(label));
  const chosen = asked
    .map((each) => [random(), each])
    .sort(([a], [b]) => a - b)
    .slice(0, 1 + Math.floor(random() * 4));
  const title = all.filter(({ label }) => label === 'title').slice(0, 1);
  return asked.length ? [...title, { ...all[heading], joined: false }, ...chosen.map(([, each]) => each)] : all;
}

export function layOut({ language, statements: all }, random) {
  const chinese = language === 'zh';
  return [...Object.entries(LAYOUTS), ['brief', LAYOUTS.brief], ['brief', LAYOUTS.bare]].map(([layout, before]) => {
    const signs = ['? ', '· ', '- ', '-', '* ', '• ', '•'];
    const choices = { chinese, random, airy: random() < 0.4, sign: signs[Math.floor(random() * signs.length)] };
    const [unstopped, untitled] = [random() < 0.5, random() < 0.1];
    // Without its heading, nothing would say that a list is only preferred.
    const statements = (layout === 'brief' ? shorten(all, random) : all)
      .filter(({ label }) => !(layout === 'headless' && /^h-(?!pref)/.test(label) && random() < 0.7))
      .filter(({ label }) => !(untitled && label === 'title'))
      .map((each, at, kept) =>
        unstopped && each.marker && !kept[at + 1]?.joined
          ? { ...each, text: each.text.replace(/[.;；。]$/, '') }
          : each,
      );
    const text = statements
      .map((statement, at) => {
        if (statement.joined) return `${chinese ? '' : ' '}${statement.marker}${statement.text}`;
        const afterTitle = at === 1 && statements[0].label === 'title' && random() < 0.85;
        return `${afterTitle ? `\n\n${statement.marker}` : before(statement, choices)}${statement.text}`;
      })
      .join('');
    return { layout, statements, text: layout === 'wrapped' ? wrap(text, 60 + Math.floor(random() * 50)) : text };
  });
}
