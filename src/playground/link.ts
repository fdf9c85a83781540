// A link's fragment is `#v=1&work=…`: the work as JSON, gzipped, in base64url. Gzip's checksum catches any damage.

/** What a link can carry: one text a tab. */
interface Work {
  readonly tab?: 'programs' | 'puzzles';
  readonly program?: string;
  readonly puzzle?: string;
}

const VERSION = 1;
const MAX_BYTES = 1_000_000;
const DAMAGED = 'This link is damaged. Part of it may have been lost when it was copied.';
const TOO_LARGE = 'A link can carry at most 1 MB of work.';

/** Gives up at `MAX_BYTES`, since a short link can unpack to a great deal. */
async function transform(input: BlobPart, stream: GenericTransformStream): Promise<Blob | undefined> {
  const reader = new Blob([input]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(stream).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** The fragment that carries the work of the open tab. The other tab's text stays private. */
export async function fragmentFor({ tab, program, puzzle }: Work): Promise<string> {
  const json = new Blob([JSON.stringify(tab === 'programs' ? { tab, program } : { tab, puzzle })]);
  const packed = json.size <= MAX_BYTES && (await transform(json, new CompressionStream('gzip')));
  if (!packed) throw new Error(TOO_LARGE);
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join('');
  return `#v=${VERSION}&work=${btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Keeps only the parts that are sound as work, since a link can hold anything. */
async function unpack(packed: string): Promise<Work | undefined> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const json = await transform(bytes, new DecompressionStream('gzip'));
  if (json === undefined) return undefined;
  const { tab, program, puzzle } = Object(JSON.parse(await json.text()));
  return {
    ...((tab === 'programs' || tab === 'puzzles') && { tab }),
    ...(typeof program === 'string' && { program }),
    ...(typeof puzzle === 'string' && { puzzle }),
  };
}

/** The work in a fragment. An error's message is meant for the user. */
export async function readFragment(fragment: string): Promise<Work> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const version = Number(fields.get('v'));
  if (version > VERSION) {
    throw new Error(`This link is from a newer playground: its format is ${version}, and this one reads ${VERSION}.`);
  }
  if (version !== VERSION) throw new Error(DAMAGED);
  const work = await unpack(fields.get('work') ?? '').catch((cause: unknown) => {
    throw new Error(DAMAGED, { cause });
  });
  if (work === undefined) throw new Error(TOO_LARGE);
  if (work.program === undefined && work.puzzle === undefined) throw new Error(DAMAGED);
  return work;
}
