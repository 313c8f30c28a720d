import PostalMime from 'postal-mime';
import { decodeText } from '../../../../domain/encoding.js';
import type { Member } from '../../../../domain/skill.js';
import { withPlainNames } from '../members.js';
import { type Reader, Refusal, type Source } from '../reader.js';
import { readPage } from './html.js';
import { readPlainText } from './text.js';

interface Mail {
  /** The sender's address. */
  from: string;
  html?: string;
  text?: string;
  attachments: (Member & { inline: boolean })[];
}

/** An inline picture below this size is a logo in a signature; a larger one may be a photo of a resume. */
const LARGEST_LOGO = 40_000;
/** A message this long, or with a range of dates, may be the resume or the cover letter, whatever else is attached. */
const SHORTEST_LETTER = 400;
const SIGNATURE_FILES = /\.(p7s|asc|vcf|ics)$/i;

function open({ from, html, text = '', attachments }: Mail, source: Source): Awaited<ReturnType<Reader>> {
  const members: Member[] = attachments
    .filter(({ inline, bytes, name }) => !(inline && bytes.length < LARGEST_LOGO) && !SIGNATURE_FILES.test(name))
    .map(({ name, bytes }) => ({ name, bytes }));
  const body = html ? readPage(html, source) : readPlainText(text, source);
  if (!members.length) {
    // Last, since the sender may be a job board; it serves only where the text has no address of its own.
    const sender = readPlainText(from, source).lines.map((line) => ({ ...line, block: -2 }));
    return { ...body, lines: body.lines.length ? [...body.lines, ...sender] : [] };
  }
  if (
    body.lines.reduce((sum, line) => sum + line.text.length, 0) >= SHORTEST_LETTER ||
    body.lines.some((line) => /\b(19|20)\d\d\b.{1,14}(\b(19|20)\d\d\b|present|至今)/i.test(line.text))
  ) {
    members.push({
      name: html ? 'message.html' : 'message.txt',
      bytes: Buffer.from(html ? `<!doctype html>${html}` : text),
    });
  }
  if (members.length > source.limits.archiveMembers)
    throw new Refusal(
      'too-large',
      `It has more than ${source.limits.archiveMembers} attachments (limits.archiveMembers).`,
    );
  return { members: withPlainNames(members) };
}

export const readEml: Reader = async (source) => {
  const { from, html, text, attachments } = await PostalMime.parse(source.bytes, { rfc822Attachments: true });
  const files = attachments.map(({ filename, mimeType, content, related, disposition }) => ({
    name: filename ?? `attachment.${mimeType === 'message/rfc822' ? 'eml' : mimeType.split('/')[1]}`,
    bytes: typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content),
    inline: mimeType.startsWith('image/') && (Boolean(related) || disposition === 'inline'),
  }));
  return open({ from: from?.address ?? '', html, text, attachments: files }, source);
};

export const readMsg: Reader = async (source) => {
  const { default: library } = await import('@kenjiuno/msgreader');
  const message = new library.default(Uint8Array.from(source.bytes).buffer);
  const { error, senderSmtpAddress, senderEmail, body, bodyHtml, html, attachments = [] } = message.getFileData();
  if (error) throw new Refusal('corrupt', 'The Outlook message is damaged.');
  const files = attachments.map((attachment) => {
    const { fileName, content } = message.getAttachment(attachment);
    return {
      name: fileName || 'attachment',
      bytes: content,
      inline: Boolean(attachment.pidContentId) && /\.(png|jpe?g|gif)$/i.test(fileName),
    };
  });
  return open(
    {
      from: senderSmtpAddress ?? senderEmail ?? '',
      text: body,
      html: bodyHtml ?? (html && decodeText(html)),
      attachments: files,
    },
    source,
  );
};
