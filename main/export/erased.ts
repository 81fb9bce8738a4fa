import { InputError, messageOf } from '../../shared/input-error';
import type { Finding } from '../../shared/tables/report';
import { counted } from '../../shared/wording';
import type { StoredRun } from '../journal/reader';
import { markOf, NONE_ERASED, readErased, type Erased } from '../register/erased-file';

/** As a backup's list is, beside that of the folder it was made from. */
function isPartOf({ marks }: Erased, other: Erased): boolean {
  return marks.size > 0 && [...marks].every((mark) => other.marks.has(mark));
}

/** Without the runs that any of the folders has erased, wherever their copies lie. */
export async function leaveOutErased(
  runs: readonly StoredRun[][],
  folders: readonly string[],
  onFinding: (finding: Finding) => void,
): Promise<StoredRun[][]> {
  const read = (data: string): Promise<Erased> =>
    readErased(data).catch((error: unknown) => {
      if (folders.length > 1)
        throw new InputError(`${messageOf(error)}\nWithout that file, a merge could bring erased runs back.`);
      onFinding({ topic: 'damage', message: messageOf(error) });
      return NONE_ERASED;
    });
  const lists = (await Promise.all(folders.map(read)))
    .sort((one, other) => other.marks.size - one.marks.size)
    .filter((list, index, all) => !all.slice(0, index).some((fuller) => isPartOf(list, fuller)));
  for (const { study, condition, count } of lists.flatMap(({ counts }) => counts)) {
    const where = [study && ` from "${study}"`, condition && `, condition ${condition}`].join('');
    onFinding({ topic: 'erased', count, message: `Erased ${counted(count, 'participant')}${where}.` });
  }
  const kept = runs.filter(([{ plan }]) => !lists.some(({ marks }) => marks.has(markOf(plan.run))));
  const count = runs.length - kept.length;
  const message = `Left out ${counted(count, 'erased run')}, of which a folder still holds a copy.`;
  if (count > 0) onFinding({ topic: 'erased', count, message });
  return kept;
}
