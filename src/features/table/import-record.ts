/** Records from outside. The readers, with their libraries, load only when one comes in. */
import { refusalLine, say } from '../../board/narration.ts';
import type { Translate } from '../../common/messages/translator.ts';
import { loadKit, type Kit } from '../../play/game-assets.ts';
import { describeProblem } from '../../records/describe-problem.ts';
import { LIMITS } from '../../records/limits.ts';
import { failure, type Parsed } from '../../records/problem.ts';
import { bareRecord, type GameRecord } from '../../records/record.ts';
import { replay } from '../../records/replay.ts';

const SHOWN_PROBLEMS = 4;

export interface Reader {
  readonly language: string;
  readonly t: Translate;
}

export type Incoming =
  | { readonly ok: true; readonly record: GameRecord; readonly kit: Kit }
  | { readonly ok: false; readonly reasons: readonly string[] };

async function admit(
  parsed: Parsed<GameRecord>,
  { language, t }: Reader,
  locate: (text: string, line: number) => string,
): Promise<Incoming> {
  if (!parsed.ok) {
    const shown = parsed.problems.slice(0, SHOWN_PROBLEMS);
    const reasons = shown.map((problem) => locate(describeProblem(t, problem), problem.line));
    const count = parsed.problems.length - shown.length;
    return {
      ok: false,
      reasons: count ? [...reasons, t('table.notice.more', { count })] : reasons,
    };
  }
  const record = bareRecord(parsed.value);
  const kit = await loadKit(language, record.expansions);
  const { refused } = replay(record, kit.expansions);
  if (!refused) return { ok: true, record, kit };

  const { move, refusal } = refused;
  const why = say(kit.t, refusalLine(refusal));
  const [text, path] =
    move === undefined
      ? [t('replay.impossible', { why }), ['position', ...(refusal.path ?? [])]]
      : [t('replay.refused', { move: move + 1, why }), ['moves', move]];
  return { ok: false, reasons: [locate(text, parsed.lineOf(path))] };
}

export async function readLink(fragment: string, reader: Reader): Promise<Incoming> {
  const { parseFragment } = await import('../../records/share-link-reader.ts');
  return admit(await parseFragment(fragment), reader, (text) => text);
}

export async function readFile(file: Blob, reader: Reader): Promise<Incoming> {
  const { t } = reader;
  if (file.size > LIMITS.bytes)
    return admit(failure('too-large', 1, { limit: LIMITS.bytes / 1000 }), reader, (text) => text);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { ok: false, reasons: [t('table.notice.unread-file')] };
  const { parseRecord } = await import('../../records/parse.ts');
  return admit(parseRecord(new Uint8Array(bytes)), reader, (text, line) =>
    t('table.notice.line', { line, text }),
  );
}
